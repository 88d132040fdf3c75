package planner

import (
	"context"
	"slices"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

// afterFacts has all that the rules for findings look at.
type afterFacts struct {
	afterDiff
	contents          map[manifest.Key]string
	redeclared        []findings.Redeclared
	autoscaled        map[manifest.Key]bool
	brokenExpressions []string
	dependencies      findings.Dependencies
	staleCRDs         []string
	interim           findings.Interims
	nullFirst         bool
}

func (d afterDiff) gatherFacts(ctx context.Context) (r afterFacts, err error) {
	r = afterFacts{afterDiff: d, contents: contentsOf(ctx, d.cluster, d.changes), redeclared: d.findRedeclared(ctx)}
	if len(r.changes) > 0 {
		r.autoscaled = autoscaled(ctx, r.cluster, slices.Concat(r.production.drift, r.corrected))
	}
	if object := r.branch.object(); object != nil && !r.suspended {
		r.brokenExpressions = release.BrokenExpressions(object)
		if r.dependencies, err = r.followDependencies(ctx); err != nil {
			return r, err
		}
		r.nullFirst = r.nullMatters(ctx)
	}
	if r.action != v1alpha1.ActionUpgrade {
		return r, nil
	}
	if r.staleCRDs, err = r.findStaleCRDs(ctx); err != nil || !r.chartArrivesApart() {
		return r, err
	}
	if r.settingsMayComeLate() {
		r.notes = r.notes.with(v1alpha1.NotChecked, "The chart and the release's upgrade settings or post-renderers change together, and reach Flux separately. If the chart comes first, it is applied with the old ones. Merge the settings first to be sure.")
	}
	r.interim, err = r.tryInterims(ctx)
	return r, err
}

// evidence is what the rules make findings of.
func (r afterFacts) evidence() findings.Facts {
	facts := findings.Facts{
		Action: r.action, Moved: r.moved, Production: r.production.status, Suspended: r.suspended, OutOfRetries: r.outOfRetries,
		Changes: r.changes, Drift: r.ignore.Filter(r.production.drift), Autoscaled: r.autoscaled, Contents: r.contents, StaleCRDs: r.staleCRDs, Interim: r.interim,
		NullFirst: r.nullFirst, Redeclared: r.redeclared, BrokenExpressions: r.brokenExpressions, Dependencies: r.dependencies, ReadOnly: r.differ.ModeUsed() == v1alpha1.DiffModeReadOnly,
	}
	if r.chart != nil && r.chart.NotBumped {
		facts.ChartNotBumped = r.chart.Version
	}
	if r.corrected != nil {
		facts.Drift = r.corrected
	}
	return facts
}

// autoscaled errs towards a warning: where autoscalers cannot be listed, there are none.
func autoscaled(ctx context.Context, cluster client.Reader, drift []diff.Change) map[manifest.Key]bool {
	scaled, listed := map[manifest.Key]bool{}, map[string]bool{}
	for _, drifted := range drift {
		namespace := drifted.Key().Namespace
		if listed[namespace] || !drifted.Touches(fieldpath.Keys("spec", "replicas")) {
			continue
		}
		listed[namespace] = true
		var autoscalers autoscalingv2.HorizontalPodAutoscalerList
		_ = cluster.List(ctx, &autoscalers, client.InNamespace(namespace))
		for _, autoscaler := range autoscalers.Items {
			target := autoscaler.Spec.ScaleTargetRef
			scaled[manifest.Key{GroupKind: schema.FromAPIVersionAndKind(target.APIVersion, target.Kind).GroupKind(), Namespace: namespace, Name: target.Name}] = true
		}
	}
	return scaled
}

func (r afterDiff) findStaleCRDs(ctx context.Context) (stale []string, err error) {
	old, files := r.production.chart, r.rendered.output.CRDFiles
	if old == nil || old.Digest == r.chart.Digest || len(files) == 0 || r.method.UpdatesCRDs(r.flux) {
		return nil, nil
	}
	before, err := r.definitions(ctx, old, nil)
	if err != nil {
		return nil, err
	}
	after, err := r.definitions(ctx, r.chart, files)
	previous := manifest.Index(before)
	for _, crd := range after {
		key := manifest.KeyOf(crd)
		created := slices.ContainsFunc(r.changes, func(change diff.Change) bool { return change.Key() == key })
		if !created && (previous[key] == nil || !fieldpath.Equal(previous[key].Object["spec"], crd.Object["spec"])) {
			stale = append(stale, crd.GetName())
		}
	}
	return stale, unlessProductionsFault(err)
}
