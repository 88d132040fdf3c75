package planner

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// Deployed is a look at a release's records, through what one preview may see of production.
type Deployed struct {
	*merge
	object  *helmv2.HelmRelease
	cluster *kube.Cluster
	target  release.Target

	// current are the live values, and replaced the same from production's sources in a control run.
	current  *values.Composed
	replaced map[string]any
	secrets  *secrets.Source
	// publicChart is set once the chart's name and version are known not to come from a secret.
	publicChart bool
}

// Deployed admits a request to a release as Preview does, and reads nothing of its branch. Errors are masked.
func (p *Planner) Deployed(ctx context.Context, request Request, object *helmv2.HelmRelease) (*Deployed, error) {
	d := &Deployed{merge: &merge{Planner: p, Request: request}, object: object, secrets: secrets.New(secrets.Control)}
	d.target, _ = release.DeployedTarget(object)
	return d, within(ctx, request, d.admit)
}

func (d *Deployed) admit(ctx context.Context) (err error) {
	if err := d.readRedaction(d.Options); err != nil {
		return err
	}
	if err := d.checkReferences(); err != nil {
		return err
	}
	if d.own, err = d.options.Clusters.As(ctx, kube.Identity{}, false); err != nil {
		return err
	}
	if d.flux, err = d.Settings(ctx, d.own); err != nil {
		return err
	}
	if d.base, err = d.stageOf(ctx, d.object); err != nil {
		return err
	}
	if d.cluster, err = d.clusterFor(ctx, d.object, nil); err != nil {
		return err
	}
	_, err = d.storage.History(ctx, d.cluster, d.target)
	return err
}

// Refused reports whether an error from Deployed lasts until somebody changes the preview or its rights.
func Refused(err error) bool {
	if err == nil {
		return false
	}
	failure := problem.From(err)
	return failure.Code != "" || slices.Contains([]string{v1alpha1.AccessDeniedReason, v1alpha1.InvalidSpecReason, v1alpha1.RefusedReason}, failure.Reason)
}

// errRecordLags is returned while the watch on Helm's records trails the one on HelmReleases.
var errRecordLags = errors.New("the record that the HelmRelease names has not been seen yet")

// Prove returns the proof of which of a record's values are public.
func (d *Deployed) Prove(ctx context.Context, version int) (proof string, err error) {
	err = within(ctx, d.Request, func(ctx context.Context) error {
		record, err := d.storage.Version(ctx, d.cluster, d.target, version)
		if record == nil {
			return cmp.Or(err, errRecordLags)
		}
		if err = d.compose(ctx); err == nil {
			proof = d.proofOf(record, nil)
		}
		return err
	})
	return proof, err
}

func (d *Deployed) proofOf(record *release.Record, earlier []string) string {
	stored := record.Config()
	var current map[string]any
	if d.current != nil {
		current = d.current.Values
	}
	// These fakes replace public values too, so must stay out of the run's ledger.
	scratch := secrets.New(secrets.Control)
	witnesses := []any{witness(stored, current, d.replaced, scratch)}
	for _, proof := range earlier {
		witnesses = append(witnesses, underProof(stored, proof, scratch))
	}
	return prove(stored, witnesses...)
}

// compose returns only errors that may pass. After any other, less is shown to be public.
func (d *Deployed) compose(ctx context.Context) (err error) {
	if d.replaced != nil {
		return nil
	}
	control := &releaseInputs{state: d.base.Production(d.secrets), secrets: d.secrets, inProduction: true}
	if d.current, err = values.Compose(ctx, d.own, d.object, values.Using(secrets.New(secrets.Real))); err == nil {
		err = control.compose(ctx)
	}
	switch {
	case err == nil && control.needsControl():
		d.replaced, d.publicChart = control.composed.Values, !control.state.MetSecrets() || chartOf(ctx, control.state, control.object()).choice == chartOf(ctx, d.own, d.object).choice
	case err == nil:
		// The sources may be a commit ahead of the live objects.
		d.replaced, d.publicChart = d.current.Values, true
	case errors.Is(err, errNoRelease):
	case slices.Contains([]string{v1alpha1.ClusterErrorReason, v1alpha1.ArtifactFailedReason}, problem.From(err).Reason):
		return problem.Unable(problem.From(err).Reason, "production's sources cannot be read")
	}
	return ctx.Err()
}

// Step asks for the upgrade that followed a record.
type Step struct {
	From v1alpha1.LandedRelease
	// Beyond is a later version to go past, so that several of Flux's upgrades are described as one.
	Beyond int
	// Proofs are those that were made of From.
	Proofs []string
	// Causes were read when the latest upgrade began.
	Causes Causes
	// Options are those of every preview of the release. All their redactions apply.
	Options []v1alpha1.PreviewOptions
}

// Landing is an upgrade that has happened. Its exported fields are masked.
type Landing struct {
	report.Upgrade
	Metadata map[string]string
	// To is the new record.
	To v1alpha1.LandedRelease
	// Restored is set for the rollback of a failed upgrade, which leaves production as it was.
	Restored bool

	deployed *Deployed
	cause    cause
	// configured are those of Values that the chart's defaults do not explain.
	configured []v1alpha1.ValueChange
	objects    []*unstructured.Unstructured
}

// Next describes the first successful upgrade after a record, up to the HelmRelease's latest.
func (d *Deployed) Next(ctx context.Context, step Step) (landing *Landing, err error) {
	err = within(ctx, d.Request, func(ctx context.Context) error {
		before, err := d.storage.Version(ctx, d.cluster, d.target, step.From.ReleaseVersion)
		if err != nil {
			return err
		}
		after, err := d.nextRecord(ctx, max(step.From.ReleaseVersion, step.Beyond))
		if err != nil {
			return err
		}
		if err := d.compose(ctx); err != nil {
			return err
		}
		landing, err = d.describe(ctx, step, before, after)
		return err
	})
	return landing, err
}

func (d *Deployed) nextRecord(ctx context.Context, after int) (*release.Record, error) {
	for version := after + 1; version <= LatestSnapshot(d.object).Version; version++ {
		record, err := d.storage.Version(ctx, d.cluster, d.target, version)
		if err != nil || record != nil && (record.Status == "deployed" || record.Status == "superseded") {
			return record, err
		}
	}
	return nil, errRecordLags
}

// describe takes a nil before if Helm has dropped that record.
func (d *Deployed) describe(ctx context.Context, step Step, before, after *release.Record) (*Landing, error) {
	if err := d.readRedaction(combined(step.Options)); err != nil {
		return nil, err
	}
	l := &Landing{deployed: d, Upgrade: report.Upgrade{Namespace: d.object.Namespace, Name: d.object.Name, ReleaseVersion: after.Version}}
	l.To = v1alpha1.LandedRelease{RecordID: v1alpha1.RecordID{Installation: step.From.Installation, ReleaseVersion: after.Version}, Generation: step.From.Generation}
	l.To.Public = d.proofOf(after, nil)
	// Helm's records take the place of two runs: a proof says what a control run reproduced of each.
	shown, control := &plan.Plan{Values: &plan.Values{}}, &plan.Plan{Values: &plan.Values{}, Secrets: d.secrets.Ledger()}
	var oldObjects []*unstructured.Unstructured
	var err error
	if l.objects, shown.After, err = d.objectsOf(after); err != nil {
		return nil, err
	}
	shown.Values.After, control.Values.After = d.effective(after, l.To.Public)
	if before != nil {
		if oldObjects, shown.Before, err = d.objectsOf(before); err != nil {
			return nil, err
		}
		shown.Values.Before, control.Values.Before = d.effective(before, d.proofOf(before, step.Proofs))
	}
	// What has landed was reviewed, so the real Secrets may say which values went into one.
	control.Before, control.After = shown.Before, shown.After
	if shown.Facts.Chart = chartsOf(before, after); d.publicChart {
		control.Facts.Chart = shown.Facts.Chart
	}
	gate := redact.New(d.redaction, shown, control)
	if l.Metadata, l.Chart = gate.Metadata(), *gate.Facts().Chart; !d.publicChart {
		l.Chart = v1alpha1.ChartChange{Name: report.Masked}
	}
	if before == nil {
		l.Values = []v1alpha1.ValueChange{{FieldChange: v1alpha1.FieldChange{Path: ".", Masked: true}}}
	} else {
		l.compare(gate, shown.Values, before, after, oldObjects)
	}
	if latest := LatestSnapshot(d.object); latest.Version == after.Version {
		l.To.Generation = d.object.Status.LastAttemptedGeneration
		l.findCommit(ctx, gate, step, latest)
	}
	return l, ctx.Err()
}

// objectsOf returns a record's manifest, and that with its hooks by key.
func (d *Deployed) objectsOf(record *release.Record) (objects []*unstructured.Unstructured, all plan.Objects, err error) {
	var hooks []*unstructured.Unstructured
	for _, hook := range record.Hooks {
		decoded, err := hook.Objects.Decode()
		if err != nil {
			return nil, nil, err
		}
		hooks = append(hooks, decoded...)
	}
	differ := &diff.Differ{Cluster: d.cluster, Merge: func() (diff.Arrivals, error) { return diff.Arrivals{}, nil }}
	objects, err = differ.Objects(record.Objects, d.target.Namespace)
	return objects, manifest.Index(slices.Concat(hooks, objects)), err
}

// effective returns what the chart read, and the same with fakes for all that is not known to be public.
func (d *Deployed) effective(record *release.Record, proof string) (read, control map[string]any) {
	defaults, config := record.Defaults(), record.Config()
	read = values.Effective(defaults, config)
	// With preserveValues, Helm has stored earlier values as if they were the chart's.
	if record.Version > 1 && d.object.GetUpgrade().PreserveValues || !d.publicChart && d.replaced != nil {
		defaults = nil
	}
	return read, values.Effective(defaults, underProof(config, proof, secrets.New(secrets.Control)))
}

// combined has every redaction, and the first key that is given for each path of valuesAsMetadata.
func combined(all []v1alpha1.PreviewOptions) v1alpha1.PreviewOptions {
	sum := v1alpha1.PreviewOptions{Redact: &v1alpha1.Redact{}, Notify: &v1alpha1.Notify{ValuesAsMetadata: map[string]v1alpha1.MetadataKey{}}}
	taken := map[v1alpha1.MetadataKey]bool{}
	for _, options := range all {
		if options.Redact != nil {
			sum.Redact.Values = append(sum.Redact.Values, options.Redact.Values...)
			sum.Redact.Patterns = append(sum.Redact.Patterns, options.Redact.Patterns...)
		}
		if options.Notify == nil {
			continue
		}
		for _, path := range slices.Sorted(maps.Keys(options.Notify.ValuesAsMetadata)) {
			if key := options.Notify.ValuesAsMetadata[path]; !taken[key] && sum.Notify.ValuesAsMetadata[path] == "" {
				sum.Notify.ValuesAsMetadata[path], taken[key] = key, true
			}
		}
	}
	return sum
}
