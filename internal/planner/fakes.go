package planner

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// fakesNote is said once in a report, and only where a fake went into what the merge writes.
const fakesNote = "Fake secrets took the place of the real ones, as they do for a branch's own code and under secrets: Withhold. Whatever depends on a secret's value was not checked."

// desiredOnBranch is what Flux would compare with its record. With fakes, the branch is compared with
// the baseline instead: held against the record's digests, it could test a guess at a secret.
func (r afterDecision) desiredOnBranch(ctx context.Context) (release.Desired, error) {
	desired := release.Desired{Object: r.branch.object(), ChartName: r.chart.Name, ChartVersion: r.chart.Version, Values: r.branch.composed.Values}
	if !r.secrets.IsFake() || r.live == nil {
		return desired, nil
	}
	old, current := r.baseline.side, r.production.values
	if old.compose(ctx) == nil && current != nil && !old.metSecrets() && !r.branch.metSecrets() {
		return desired, nil
	}
	if old = r.liveInputs(ctx); old == nil {
		desired.Values = unlikeAnyRecord()
		return desired, nil
	}
	if err := old.compose(ctx); err != nil || current == nil {
		if old.metSecrets() || current == nil || current.FromSecret {
			desired.Values = unlikeAnyRecord()
		}
		return desired, unlessProductionsFault(ignoreNoRelease(err))
	}
	desired.Object = desired.Object.DeepCopy()
	spec, before := &desired.Object.Spec, old.object().Spec
	if lru.Key(*spec) == lru.Key(before) {
		desired.Object.Generation = r.live.Generation
	}
	if !r.branch.composed.Incomplete && fieldpath.Equal(old.composed.Values, desired.Values) && postRenderKey(desired.Object) == postRenderKey(old.object()) {
		desired.Values, spec.PostRenderers, spec.CommonMetadata = current.Values, r.live.Spec.PostRenderers, r.live.Spec.CommonMetadata
	} else {
		desired.Values = unlikeAnyRecord()
	}
	return desired, nil
}

func unlikeAnyRecord() map[string]any { return map[string]any{report.Masked: true} }

var errFakeChart = public(problem.Finding(v1alpha1.NotModelled, "The chart's name or version comes from a Secret, and this preview has only fakes. Move it to a ConfigMap."))

// chartIsFake reports whether a fake selects the chart.
func (r afterStage) chartIsFake(ctx context.Context) bool {
	return r.secrets.IsFake() && r.branch.state.MetSecrets() && r.secrets.Quotes(chartOf(ctx, r.branch.state, r.branch.object()).choice)
}

// unchangedFakeChart returns production's chart if the same fake selects it, which serves to tell whether Flux acts at all.
func (r afterProduction) unchangedFakeChart(ctx context.Context) (*chart.Chart, error) {
	old := r.baseline.side
	if r.production.chart == nil || old.load(ctx) != nil || old.object() == nil {
		return nil, errFakeChart
	}
	selection := chartOf(ctx, r.branch.state, r.branch.object())
	if selection.repository == "" || selection != chartOf(ctx, old.state, old.object()) {
		return nil, errFakeChart
	}
	return r.production.chart, nil
}

// withBaseline makes a run with fakes compare fakes with fakes.
func (r afterRender) withBaseline(ctx context.Context, transition diff.Transition) (diff.Transition, error) {
	if !r.secrets.IsFake() {
		return transition, nil
	}
	transition.Fakes, transition.Baseline = r.secrets, plan.Objects{}
	if !r.production.history.Installed() {
		return transition, nil
	}
	if !r.production.history.Settled() {
		transition.Pending = r.renderPending(ctx)
	}
	if r.storedIsBaseline(ctx) {
		transition.Baseline = manifest.Index(r.production.stored)
		return transition, nil
	}
	p := r.production
	transition.BaselineMovedOn = !p.history.Settled() && !r.deployedInputs(ctx).earlier
	// This includes the part of its manifest that a failed upgrade has written.
	var err error
	if transition.Drifted, err = r.differ.AllDrift(ctx, p.stored, p.target); err != nil {
		return transition, err
	}
	baseline, err := r.renderBaseline(ctx)
	if err == nil {
		transition.Baseline = manifest.Index(baseline.objects)
	} else if known := problem.From(err); known.Reason == v1alpha1.LimitExceededReason || known.Reason == v1alpha1.AccessDeniedReason {
		return transition, err
	}
	return transition, nil
}

// usedFakes reports whether a fake went into a render.
func (r run) usedFakes(input helm.Release) bool {
	return r.secrets.IsFake() && (r.branch.lookedUpSecret || r.branch.metSecrets() && r.secrets.Quotes(fieldpath.JSON(input)))
}

var schemaFault = regexp.MustCompile(`- at '([^']*)':`)

// afterFailureWithFakes decides whether the fakes are to blame for a failed render, and goes on without the schema if only they break it.
func (r afterRender) afterFailureWithFakes(ctx context.Context, input helm.Release, failure error) (afterRender, error) {
	if failsSchema(failure) {
		faults := schemaFault.FindAllStringSubmatch(failure.Error(), -1)
		if len(faults) == 0 || slices.ContainsFunc(faults, func(fault []string) bool { return !r.holdsFake(input.Values, "", fault[1]) }) {
			return r, failure
		}
		input.SkipSchema = true
		if r, failure = r.renderBranch(ctx, input); !problem.Is(failure, v1alpha1.RenderFailed) {
			return r, failure
		}
	}
	blamed := r.secrets.Quotes(failure.Error())
	// Templates are parsed before they meet any value.
	if !blamed && r.production.history.Installed() && !strings.Contains(failure.Error(), "parse error at") {
		_, err := r.renderBaseline(ctx)
		blamed = problem.Is(err, v1alpha1.RenderFailed)
	}
	if !blamed {
		return r, failure
	}
	return r, blameFakes(failure)
}

func blameFakes(failure error) error {
	return problem.Finding(v1alpha1.NotModelled, "The chart does not render, perhaps only because fakes take the place of secrets: %v", failure)
}

// holdsFake looks at the value that a schema's pointer names. In a subchart's schema, that lacks the subchart's own key.
func (r run) holdsFake(tree any, at, pointer string) bool {
	fields, isMap := tree.(map[string]any)
	if !isMap {
		return pointer != "" && (strings.HasSuffix(at, pointer) || strings.HasPrefix(pointer, at+"/")) && r.secrets.Quotes(fieldpath.JSON(tree))
	}
	for key, value := range fields {
		if r.holdsFake(value, at+"/"+key, pointer) {
			return true
		}
	}
	return false
}

// withUnseenChanges adds what two renders with fakes cannot show: fields that any upgrade would change,
// because a secret was rotated or a lookup now finds what the install made up. It renders
// production's own chart with the real secrets, so the branch has no part in it.
func (r afterRender) withUnseenChanges(ctx context.Context, changes []diff.Change) ([]diff.Change, error) {
	p := &r.production
	if r.action != v1alpha1.ActionUpgrade || p.chart == nil || p.values == nil || r.storedIsBaseline(ctx) || r.baseline.rendered == nil {
		return changes, nil
	}
	input := helmrelease.Input(r.live, p.chart, p.values.Values, r.flux)
	input.Revision, input.SkipSchema = p.history.Last.Version+1, true
	again, err := r.renderWith(ctx, p.chart, input, &releaseInputs{secrets: secrets.New(secrets.Real), inProduction: true})
	if err != nil {
		return changes, ctx.Err()
	}
	now, baseline, rendered := again.index(), r.baseline.rendered.index(), r.rendered.index()
	pending := sync.OnceValue(func() plan.Objects { return r.renderPending(ctx) })
	for _, stored := range p.stored {
		key := manifest.KeyOf(stored)
		if now[key] == nil || baseline[key] == nil || rendered[key] == nil {
			continue
		}
		for _, field := range diff.Compare(stored, now[key]) {
			before, _ := fieldpath.Get(baseline[key].Object, field.Path)
			if after, found := fieldpath.Get(rendered[key].Object, field.Path); !found || !fieldpath.Equal(before, after) {
				continue
			}
			// What production has yet to deploy shows with fakes too, and here the branch takes it back.
			if object := pending()[key]; object != nil {
				if value, _ := fieldpath.Get(object.Object, field.Path); !fieldpath.Equal(before, value) {
					continue
				}
			}
			changes = withUnseen(changes, diff.Change{Object: rendered[key]}, field.Path)
		}
	}
	return changes, nil
}

// renderPending renders the live HelmRelease as the baseline was. It is nil if that is what was deployed, or does not render.
func (r afterRender) renderPending(ctx context.Context) plan.Objects {
	p := r.production
	if p.history.Settled() && !r.deployedInputs(ctx).earlier || p.chart == nil {
		return nil
	}
	side := cmp.Or(r.liveInputs(ctx), r.baseline.side)
	if side.compose(ctx) != nil {
		return nil
	}
	input := helmrelease.Input(side.object(), p.chart, side.composed.Values, r.flux)
	input.Revision, input.SkipSchema = p.history.Current.Version, true
	if baseline := r.baseline.rendered; baseline != nil {
		input.Tape = baseline.output.Tape
	}
	rendered, _ := r.renderWith(ctx, p.chart, input, side)
	return rendered.index()
}

func withUnseen(changes []diff.Change, change diff.Change, path fieldpath.Path) []diff.Change {
	if change.Key().GroupKind == manifest.Secret && path[0].Key == "stringData" {
		path = slices.Concat(fieldpath.Keys("data"), path[1:])
	}
	i := slices.IndexFunc(changes, func(other diff.Change) bool { return other.Key() == change.Key() })
	if i < 0 {
		i, changes = len(changes), append(changes, change)
	}
	if known := &changes[i]; known.Action != v1alpha1.ResourceCreate && !known.Touches(path) {
		known.Action = v1alpha1.ResourceUpdate
		known.Fields = append(known.Fields, fieldpath.Change{Path: path, From: diff.Unseen{}, To: diff.Unseen{}, HasFrom: true, HasTo: true})
	}
	return changes
}
