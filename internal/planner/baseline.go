package planner

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// baseline is the deployed release, made again with what a run has in the place of secrets.
type baseline struct {
	side     *releaseInputs
	deployed *deployedInputs
	values   *helm.Preserved
	rendered *rendering
	err      error
	// tape, if set, has the random values to render with.
	tape helm.Tape
}

// beforeMerge is the deployed release, as far as a run can account for it.
type beforeMerge struct {
	objects plan.Objects
	hooks   []plan.ChartHook
	// isStored is set if both are as Helm stored them.
	isStored bool
}

// usesStoredValues reports whether the run takes production's values as Helm stored them. A run with fakes does if they hold no secret.
func (r afterProduction) usesStoredValues(ctx context.Context) bool {
	side := r.baseline.side
	if r.secrets.Mode() != secrets.Fake {
		return r.secrets.Mode() == secrets.Real
	}
	// Preserved values may have come from Secrets that nothing refers to any more.
	preserves := func(object *helmv2.HelmRelease) bool { return object != nil && object.GetUpgrade().PreserveValues }
	// A missing ConfigMap keeps the values from being composed, and says nothing of secrets.
	if side.compose(ctx) != nil && (side.release == nil || side.object() == nil ||
		slices.ContainsFunc(side.object().Spec.ValuesFrom, func(from helmv2.ValuesReference) bool { return from.Kind == "Secret" })) {
		return false
	}
	return !side.metSecrets() && !preserves(r.live) && !preserves(r.branch.object())
}

// oldValues returns the defaults and values of the deployed release.
func (r afterProduction) oldValues(ctx context.Context) (helm.Preserved, error) {
	p, b := &r.production, r.baseline
	if b.values != nil {
		return *b.values, nil
	}
	old := helm.Preserved{Defaults: p.history.Current.Defaults(), Config: p.history.Current.Config()}
	if r.usesStoredValues(ctx) {
		return old, nil
	}
	var current, replaced map[string]any
	deployed := r.deployedInputs(ctx)
	if deployed.earlier {
		current, replaced = old.Config, deployed.composed.Values
	} else if p.values != nil && deployed.compose(ctx) == nil {
		// What a commit has changed since must not pass for the old value, or its change would go unseen.
		if current, replaced = p.values.Values, deployed.composed.Values; deployed.ahead != nil {
			current = deployed.ahead.composed.Values
		}
	}
	old.Config = values.Reproduce(old.Config, current, replaced, r.secrets)
	if p.history.Current.Version > 1 {
		// An upgrade with preserveValues stores earlier values as if they were the chart's.
		pristine, err := r.defaultsOf(ctx, deployed.chart)
		if err != nil {
			return old, err
		}
		// Most of these are no secret, so the run's ledger must not hear of them.
		old.Defaults = values.Reproduce(old.Defaults, pristine, pristine, secrets.New(r.secrets.Mode()))
	}
	b.values = &old
	return old, ctx.Err()
}

var (
	errNoChart         = errors.New("production's chart cannot be read")
	errNoPostRenderers = errors.New("the deployed post-renderers are in no commit that can be read")
)

// renderBaseline renders the deployed release, once.
func (r afterRender) renderBaseline(ctx context.Context) (*rendering, error) {
	b := r.baseline
	if b.rendered == nil && b.err == nil {
		var input helm.Release
		if input, b.err = r.baselineInput(ctx); b.err == nil {
			b.rendered, b.err = r.renderWith(ctx, r.deployedInputs(ctx).chart, input, b.side)
		}
	}
	return b.rendered, b.err
}

func (r afterProduction) baselineInput(ctx context.Context) (helm.Release, error) {
	p, side := &r.production, r.deployedInputs(ctx)
	if side.chart == nil || r.secretOldChart {
		return helm.Release{}, errNoChart
	}
	if side.ahead != nil && postRenderKey(side.ahead.object()) != postRenderKey(r.live) {
		return helm.Release{}, errNoPostRenderers
	}
	old, err := r.oldValues(ctx)
	if _ = side.load(ctx); err != nil || side.release == nil {
		return helm.Release{}, cmp.Or(err, side.err)
	}
	if side.object() == nil {
		return helm.Release{}, errNoRelease
	}
	record := p.history.Current
	input := helmrelease.Input(side.object(), side.chart, old.Config, r.flux)
	input.ChartVersion, input.Revision, input.SkipSchema = record.ChartVersion, record.Version, true
	if record.Version > 1 && r.live.GetUpgrade().PreserveValues {
		input.Preserved = &helm.Preserved{Defaults: old.Defaults}
	}
	input.Tape = r.baseline.tape
	return input, nil
}

// productionIsPublic reports whether the stored manifest is free of secrets and of chance, without rendering it again.
func (r afterProduction) productionIsPublic(ctx context.Context) bool {
	p, side := &r.production, r.baseline.side
	record := p.history.Current
	if p.chart == nil || record.LooksUp || p.chart.Name != record.ChartName || p.chart.Version != record.ChartVersion || r.live.GetUpgrade().PreserveValues {
		return false
	}
	old, err := r.oldValues(ctx)
	if err != nil || side.err != nil || side.needsControl() || !fieldpath.Equal(old.Config, record.Config()) || r.live.Status.ObservedGeneration != r.live.Generation {
		return false
	}
	facts, err := r.renderer.Inspect(ctx, helmrelease.Packaged(p.chart))
	return err == nil && facts.Pure
}

// storedIsBaseline reports whether the shown run compares with the stored manifest itself: it has the real secrets, or production has none.
func (r afterRender) storedIsBaseline(ctx context.Context) bool {
	if !r.secrets.IsFake() {
		return true
	}
	if !r.usesStoredValues(ctx) || r.productionIsPublic(ctx) {
		return r.usesStoredValues(ctx)
	}
	_, err := r.renderBaseline(ctx)
	return !r.baseline.side.metSecrets() && !r.deployedInputs(ctx).metSecrets() && (err == nil || !r.production.history.Current.LooksUp)
}

// needsBefore reports whether the report will speak of the deployed objects or hooks.
func (r afterDiff) needsBefore() bool {
	p := r.production
	return p.history.Installed() && (r.rendered != nil && len(p.history.Current.Hooks) > 0 || len(r.changes)+len(p.drift)+len(r.hooks) > 0)
}

// shownBefore falls back on the stored objects. The control run then has nothing that could match them.
func (r afterRender) shownBefore(ctx context.Context) (beforeMerge, error) {
	if !r.storedIsBaseline(ctx) {
		if before := r.renderedBefore(ctx); before.objects != nil {
			return before, nil
		}
	}
	return r.storedBefore()
}

func (r afterRender) controlBefore(ctx context.Context, shown afterRender) (beforeMerge, error) {
	if r.productionIsPublic(ctx) {
		return r.storedBefore()
	}
	// Where the shown run has a baseline too, the two are compared, so must draw the same random values.
	if shown.baseline.rendered != nil && !shown.storedIsBaseline(ctx) {
		r.baseline.tape = shown.baseline.rendered.output.Tape
	}
	return r.renderedBefore(ctx), nil
}

// onlyInFailedRecord returns the objects that a failed upgrade has added, and an uninstall deletes.
func (r afterDiff) onlyInFailedRecord() (keys []manifest.Key) {
	if r.production.history.Settled() {
		return nil
	}
	stored := manifest.Index(r.production.stored)
	for _, change := range r.changes {
		if change.Action == v1alpha1.ResourceDelete && stored[change.Key()] == nil {
			keys = append(keys, change.Key())
		}
	}
	return keys
}

// with adds those objects of a render that have these keys. An empty account stays so.
func (b beforeMerge) with(keys []manifest.Key, rendered plan.Objects) beforeMerge {
	b.objects = maps.Clone(b.objects)
	for _, key := range keys {
		if b.objects != nil && b.objects[key] == nil && rendered[key] != nil {
			b.objects[key] = rendered[key]
		}
	}
	return b
}

// renderedBefore is empty if the render fails.
func (r afterRender) renderedBefore(ctx context.Context) beforeMerge {
	rendered, _ := r.renderBaseline(ctx)
	if rendered == nil {
		return beforeMerge{}
	}
	return beforeMerge{objects: rendered.index(), hooks: rendered.chartHooks}
}

func (r afterProduction) storedBefore() (beforeMerge, error) {
	p := r.production
	hooks, objects, err := r.chartHooks(p.history.Current.Hooks, p.target.Namespace)
	return beforeMerge{objects: manifest.Index(slices.Concat(objects, p.stored)), hooks: hooks, isStored: true}, err
}
