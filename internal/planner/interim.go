package planner

import (
	"context"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// An interim is an upgrade that Flux may make on the way, with only the new values or only the new chart.

// chartArrivesApart reports a chart that changes behind the HelmRelease. Flux waits only for one that its own spec changes.
// A new version of the same files counts, such as each commit makes under reconcileStrategy: Revision.
func (r afterDecision) chartArrivesApart() bool {
	p, spec := r.production, r.branch.object().Spec
	return r.live != nil && p.chart != nil && p.values != nil && (r.chartFilesChange() || p.chart.Version != r.chart.Version) &&
		lru.Key(spec.Chart, spec.ChartRef) == lru.Key(r.live.Spec.Chart, r.live.Spec.ChartRef)
}

func (r afterDecision) chartFilesChange() bool { return r.production.chart.Digest != r.chart.Digest }

// settingsMayComeLate reports whether it matters that the chart may be applied with the old spec. New upgrade settings
// start no upgrade of their own. New post-renderers do, so they only matter if the old ones meet other files.
func (r afterDecision) settingsMayComeLate() bool {
	spec, live := r.branch.object().Spec, r.live.Spec
	return lru.Key(spec.Upgrade) != lru.Key(live.Upgrade) ||
		r.chartFilesChange() && lru.Key(spec.PostRenderers, spec.CommonMetadata) != lru.Key(live.PostRenderers, live.CommonMetadata)
}

func (r afterDiff) tryInterims(ctx context.Context) (all findings.Interims, err error) {
	spared, err := r.sparedDrift(ctx)
	if err == nil && len(spared) > 0 && !r.chartFilesChange() {
		// With the same files, the chart alone renders what is deployed.
		var deployed beforeMerge
		deployed, err = r.shownBefore(ctx)
		all.ChartFirst.Overwrites = overwrittenBy(deployed.objects, spared)
	}
	if err != nil || !r.chartFilesChange() && !r.method.AdoptsOwnFields {
		return all, err
	}
	p := r.production
	current := p.values.Values
	if !r.usesStoredValues(ctx) {
		old, err := r.oldValues(ctx)
		if current = old.Config; err != nil {
			return all, err
		}
	}
	if fieldpath.Equal(current, r.branch.composed.Values) {
		return all, nil
	}
	// With the same files, one interim renders what is deployed and the other what is final.
	if all.ResetsDefaults = r.method.AdoptsOwnFields; !r.chartFilesChange() {
		return all, nil
	}
	all.ValuesFirst = r.tryInterim(ctx, p.chart, r.branch, spared)
	// Only a chart in Git changes without waiting for a Kustomization. It may be code, so the old values are this run's, and not the live ones.
	if template, old := r.live.Spec.Chart, r.baseline.side; template != nil && template.Spec.SourceRef.Kind == sourcev1.GitRepositoryKind && old.compose(ctx) == nil {
		all.ChartFirst = r.tryInterim(ctx, r.chart, old, spared)
	}
	for _, change := range r.changes {
		if change.Action == v1alpha1.ResourceDelete && p.history.NeverDeployed() {
			all.Forgotten = append(all.Forgotten, change)
		}
	}
	return all, ctx.Err()
}

// tryInterim renders a chart with one side's values.
func (r afterRender) tryInterim(ctx context.Context, c *chart.Chart, side *releaseInputs, spared []diff.Change) (interim findings.Interim) {
	input := r.rendered.input
	input.ChartVersion, input.Values, input.Tape = c.Version, side.composed.Values, r.rendered.output.Tape
	rendered, err := r.renderWith(ctx, c, input, r.branch)
	if err != nil {
		return findings.Interim{Fails: problem.Is(err, v1alpha1.RenderFailed)}
	}
	final, meanwhile := r.rendered.index(), rendered.index()
	for _, stored := range r.production.stored {
		if key := manifest.KeyOf(stored); final[key] != nil && meanwhile[key] == nil && !diff.KeptOnUninstall(stored) {
			interim.Deletes = append(interim.Deletes, diff.Change{Object: stored})
		}
	}
	interim.Overwrites = overwrittenBy(meanwhile, spared)
	return interim
}

// sparedDrift returns the manual edits of fields that the final upgrade no longer sets, and so leaves alone.
// Only a server-side apply does: a patch would delete the field.
func (r afterDiff) sparedDrift(ctx context.Context) ([]diff.Change, error) {
	if !r.method.ServerSide {
		return nil, nil
	}
	final := r.rendered.index()
	shrinking := slices.DeleteFunc(slices.Clone(r.production.stored), func(stored *unstructured.Unstructured) bool {
		next := final[manifest.KeyOf(stored)]
		return next == nil || !slices.ContainsFunc(fieldpath.Diff(stored.Object, next.Object), func(field fieldpath.Change) bool { return !field.HasTo })
	})
	drift, err := r.differ.AllDrift(ctx, shrinking, r.production.target)
	return withFields(r.ignore.Filter(drift), func(key manifest.Key, field fieldpath.Change) bool {
		return field.HasTo && !slices.ContainsFunc(r.changes, func(change diff.Change) bool { return change.Key() == key && change.Touches(field.Path) })
	}), err
}

// overwrittenBy returns the part of the drift for which an upgrade to these objects sets a value.
func overwrittenBy(objects plan.Objects, drift []diff.Change) []diff.Change {
	return withFields(drift, func(key manifest.Key, field fieldpath.Change) bool {
		return objects[key] != nil && fieldpath.Has(objects[key].Object, field.Path)
	})
}

// withFields narrows changes to the fields that pass, and drops those that are left with none.
func withFields(changes []diff.Change, passes func(manifest.Key, fieldpath.Change) bool) (narrowed []diff.Change) {
	for _, change := range changes {
		change.Fields = slices.DeleteFunc(slices.Clone(change.Fields), func(field fieldpath.Change) bool { return !passes(change.Key(), field) })
		if len(change.Fields) > 0 {
			narrowed = append(narrowed, change)
		}
	}
	return narrowed
}
