package planner

import (
	"context"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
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
	if !r.chartFilesChange() && !r.method.AdoptsOwnFields {
		return all, nil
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
	all.ValuesFirst = r.tryInterim(ctx, p.chart, r.branch)
	// Only a chart in Git changes without waiting for a Kustomization. It may be code, so the old values are this run's, and not the live ones.
	if template, old := r.live.Spec.Chart, r.baseline.side; template != nil && template.Spec.SourceRef.Kind == sourcev1.GitRepositoryKind && old.compose(ctx) == nil {
		all.ChartFirst = r.tryInterim(ctx, r.chart, old)
	}
	for _, change := range r.changes {
		if change.Action == v1alpha1.ResourceDelete && p.history.NeverDeployed() {
			all.Forgotten = append(all.Forgotten, change)
		}
	}
	return all, ctx.Err()
}

// tryInterim renders a chart with one side's values.
func (r afterRender) tryInterim(ctx context.Context, c *chart.Chart, side *releaseInputs) (interim findings.Interim) {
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
	return interim
}
