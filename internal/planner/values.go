package planner

import (
	"context"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/values"
)

func (p *Planner) defaultsOf(ctx context.Context, c *chart.Chart) (map[string]any, error) {
	if c == nil {
		return map[string]any{}, nil
	}
	facts, err := p.renderer.Inspect(ctx, helmrelease.Packaged(c))
	if err != nil {
		return nil, err
	}
	return values.Defaults(facts.Defaults)
}

// findValues lays the values over the chart's defaults. It also runs after a failed render, since the values say what caused it.
func (r afterDecision) findValues(ctx context.Context) (*plan.Values, error) {
	defaults, err := r.defaultsOf(ctx, r.chart)
	if err != nil {
		return nil, err
	}
	old, err := r.deployedValues(ctx, defaults)
	if err != nil {
		return nil, err
	}
	found := &plan.Values{Before: values.Effective(old.Defaults, old.Config), Deployed: r.production.values}
	if r.secrets.IsControl() {
		found.Deployed = r.baseline.side.composed
	}
	if r.branch.compose(ctx) != nil {
		return found, ctx.Err()
	}
	if r.action == v1alpha1.ActionUpgrade && r.branch.object().GetUpgrade().PreserveValues {
		defaults = found.Before
	}
	found.After, found.Merged = values.Effective(defaults, r.branch.composed.Values), r.branch.composed
	return found, nil
}

// deployedValues takes the defaults of the chart after the merge.
func (r afterDecision) deployedValues(ctx context.Context, defaults map[string]any) (old helm.Preserved, err error) {
	p := &r.production
	if !p.history.Installed() {
		return helm.Preserved{Defaults: defaults}, nil
	}
	if old, err = r.oldValues(ctx); err != nil {
		return old, err
	}
	// The stored defaults depend on which subcharts were on, and the chart's own do not.
	preserved := p.history.Current.Version > 1 && r.live != nil && r.live.GetUpgrade().PreserveValues
	switch {
	case r.secretOldChart:
		old.Defaults = nil
	case p.chart == nil || p.chart.Version != p.history.Current.ChartVersion || preserved:
	case r.chart != nil && p.chart.Digest == r.chart.Digest:
		old.Defaults = defaults
	default:
		old.Defaults, err = r.defaultsOf(ctx, p.chart)
	}
	return old, err
}

// findUnusedValues renders without each new value that has no default, and sees whether anything changes.
func (r afterRender) findUnusedValues(ctx context.Context, v *plan.Values) (unused []fieldpath.Path) {
	const mostRenders = 4
	var defaults map[string]any
	var suspects []fieldpath.Change
	for _, change := range fieldpath.Diff(v.Before, v.After) {
		if !change.HasTo || !fieldpath.Has(r.branch.composed.Values, change.Path) {
			continue
		}
		if defaults == nil {
			defaults, _ = r.defaultsOf(ctx, r.chart) // They were read a moment ago.
		}
		// Under an empty default, such as annotations, any key is welcome.
		parent, _ := fieldpath.Get(defaults, change.Path.Parent())
		siblings, _ := parent.(map[string]any)
		if !fieldpath.Has(defaults, change.Path) && (len(siblings) > 0 || len(change.Path) == 1) {
			suspects = append(suspects, change)
		}
	}
	for _, suspect := range suspects[:min(len(suspects), mostRenders)] {
		input := r.rendered.input
		input.Values, input.Tape = fieldpath.Without(input.Values, suspect.Path).(map[string]any), r.rendered.output.Tape
		without, err := r.renderWith(ctx, r.chart, input, r.branch)
		if err == nil && sameOutput(without.output, r.rendered.output) {
			unused = append(unused, suspect.Path)
		}
	}
	return unused
}

func sameOutput(a, b *helm.Output) bool {
	return a.Objects.Equal(b.Objects) && slices.Equal(a.CRDFiles, b.CRDFiles) &&
		slices.EqualFunc(a.Hooks, b.Hooks, func(a, b helm.Hook) bool { return a.Objects.Equal(b.Objects) })
}
