package plan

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
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/standin"
	"github.com/releasepreview/releasepreview/internal/values"
)

// Deployed is a look at a release's records, through what one preview may see of production.
type Deployed struct {
	*merge
	object  *helmv2.HelmRelease
	cluster *kube.Cluster
	target  release.Target

	// current are the live values, and standIns the same from production's sources with set's stand-ins.
	current  *values.Composed
	standIns map[string]any
	set      *standin.Set
	// publicChart is set once the chart's name and version are known not to come from a secret.
	publicChart bool
}

// Deployed admits a request to a release as Preview does, and reads nothing of its branch. Errors are masked.
func (p *Planner) Deployed(ctx context.Context, request Request, object *helmv2.HelmRelease) (*Deployed, error) {
	d := &Deployed{merge: &merge{Planner: p, Request: request}, object: object, set: standin.New(standin.Shadow)}
	d.target, _ = release.DeployedTarget(object)
	return d, within(ctx, request, d.admit)
}

func (d *Deployed) admit(ctx context.Context) (err error) {
	if d.gate, err = redact.NewGate(d.Options); err != nil {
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
	if d.stage, err = d.stageOf(ctx, d.object); err != nil {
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
	// These stand-ins replace public values too, so must stay out of the net.
	scratch := standin.New(standin.Shadow)
	witnesses := []any{witness(stored, current, d.standIns, scratch)}
	for _, proof := range earlier {
		witnesses = append(witnesses, underProof(stored, proof, scratch))
	}
	return prove(stored, witnesses...)
}

// compose returns only errors that may pass. After any other, less is shown to be public.
func (d *Deployed) compose(ctx context.Context) (err error) {
	if d.standIns != nil {
		return nil
	}
	shadow := &side{world: d.stage.Production(d.set), set: d.set, inProduction: true}
	if d.current, err = values.Compose(ctx, d.own, d.object, values.Using(standin.New(standin.Real))); err == nil {
		err = shadow.compose(ctx)
	}
	switch {
	case err == nil && shadow.metSecrets():
		d.standIns, d.publicChart = shadow.composed.Values, chartSpec(shadow.object()) == chartSpec(d.object)
	case err == nil:
		// The sources may be a commit ahead of the live objects.
		d.standIns, d.publicChart = d.current.Values, true
	case errors.Is(err, errNoRelease):
	case slices.Contains([]string{v1alpha1.ClusterErrorReason, v1alpha1.ArtifactFailedReason}, problem.From(err).Reason):
		return problem.Unable(problem.From(err).Reason, "production's sources cannot be read")
	}
	return ctx.Err()
}

func chartSpec(object *helmv2.HelmRelease) [2]string {
	if object.Spec.Chart == nil {
		return [2]string{}
	}
	return [2]string{object.Spec.Chart.Spec.Chart, object.Spec.Chart.Spec.Version}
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
	gate, err := redact.NewGate(combined(step.Options))
	if err != nil {
		return nil, err
	}
	gate.Live.Add(d.set.Replaced()...)
	l := &Landing{deployed: d, Upgrade: report.Upgrade{Namespace: d.object.Namespace, Name: d.object.Name, ReleaseVersion: after.Version}}
	l.To = v1alpha1.LandedRelease{RecordID: v1alpha1.RecordID{Installation: step.From.Installation, ReleaseVersion: after.Version}, Generation: step.From.Generation}
	if l.objects, err = d.objectsOf(after, gate); err != nil {
		return nil, err
	}
	l.To.Public = d.proofOf(after, nil)
	if before == nil {
		l.Values = []v1alpha1.ValueChange{{FieldChange: v1alpha1.FieldChange{Path: ".", Masked: true}}}
	} else if err := l.compare(gate, before, after, d.proofOf(before, step.Proofs)); err != nil {
		return nil, err
	}
	read, cover := d.effective(after, l.To.Public)
	l.Metadata = metadata(gate, combined(step.Options).Notify, read, cover)
	l.describeChart(gate, before, after)
	if latest := LatestSnapshot(d.object); latest.Version == after.Version {
		l.To.Generation = d.object.Status.LastAttemptedGeneration
		l.findCommit(ctx, gate, step, latest)
	}
	return l, ctx.Err()
}

// objectsOf also makes a record's Secrets known to the gate.
func (d *Deployed) objectsOf(record *release.Record, gate *redact.Gate) ([]*unstructured.Unstructured, error) {
	for _, hook := range record.Hooks {
		objects, err := hook.Objects.Decode()
		if err != nil {
			return nil, err
		}
		gate.Live.AddRendered(objects...)
	}
	differ := &diff.Differ{Cluster: d.cluster, Merge: func() (diff.Arrivals, error) { return diff.Arrivals{}, nil }}
	objects, err := differ.Objects(record.Objects, d.target.Namespace)
	gate.Live.AddRendered(objects...)
	return objects, err
}

// effective returns what the chart read, and how much of that may be shown.
func (d *Deployed) effective(record *release.Record, proof string) (map[string]any, redact.Cover) {
	set := standin.New(standin.Shadow)
	defaults, config := record.Defaults(), record.Config()
	read := values.Effective(defaults, config)
	if record.Version > 1 && d.object.GetUpgrade().PreserveValues {
		// Helm has stored earlier values as if they were the chart's.
		defaults = nil
	}
	return read, redact.Compare(read, values.Effective(defaults, underProof(config, proof, set)))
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
