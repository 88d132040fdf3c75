package planner

import (
	"cmp"
	"context"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// The control run repeats, with other values for the secrets, each step of the shown run that can meet one.
// It makes no choices of its own: it takes the action, the chart and the random values from the run that it follows.

// account is all that one run has found.
type account struct {
	afterFacts
	failure error
	before  beforeMerge
	values  *plan.Values
	// varied is the render with other random values, or nil if nothing is random.
	varied *rendering
	// secretChart is set in the control run if a secret selects the chart after the merge.
	secretChart bool
}

// comparison is what the redactor compares.
type comparison struct{ shown, control account }

// asControl returns the control run with what the shown one has read of production, and what it has decided.
func (r afterRender) asControl() afterRender {
	r.run, r.found, r.rendered, r.production.drift = r.control, nil, nil, nil
	return r
}

// unrepeated is the control run before it has repeated anything.
func (r afterFacts) unrepeated() (control account) {
	control.afterRender, control.contents, control.redeclared = r.asControl(), r.contents, r.redeclared
	return control
}

// compare completes the shown run, and makes the control run. What that cannot repeat stays masked. failure is what ended the shown run.
func (r afterFacts) compare(ctx context.Context, failure error) (_ comparison, err error) {
	shown := account{afterFacts: r, failure: failure}
	if r.rendered != nil && r.rendered.output.Volatile {
		shown.varied, _ = r.renderWith(ctx, r.chart, r.variedInput(), r.branch)
	}
	control := account{afterFacts: r}
	if r.branch.needsControl() {
		repeated, err := shown.repeat(ctx)
		control = repeated
		control.failure = err
	} else {
		control.run, control.failure = r.control, failure
		control.branch, control.hooks = r.branch, nil
	}
	if isPublic(failure) {
		control.failure = failure
	}
	if r.differ == nil {
		return comparison{shown, control}, ctx.Err()
	}
	var failed [4]error
	if r.needsBefore() {
		shown.before, failed[0] = r.shownBefore(ctx)
		control.before, failed[1] = control.controlBefore(ctx, r.afterRender)
		if added := r.onlyInFailedRecord(); len(added) > 0 && !control.secretOldChart {
			shown.before, control.before = shown.before.with(added, r.renderPending(ctx)), control.before.with(added, control.renderPending(ctx))
		}
	}
	if r.applies() && r.branch.composed != nil {
		shown.values, failed[2] = r.findValues(ctx)
		control.values, failed[3] = control.findValues(ctx)
	}
	if err = cmp.Or(failed[:]...); err == nil && r.rendered != nil {
		shown.values.Unused = r.findUnusedValues(ctx, shown.values)
	}
	if why := whyAllIsMasked(shown, control); err == nil && why != "" {
		shown.notes = r.notes.with(v1alpha1.NotChecked, why)
		control.notes = shown.notes
	}
	return comparison{shown, control}, cmp.Or(err, ctx.Err())
}

// repeat also returns the control run's own failure, in whose words the shown run's is told.
func (r account) repeat(ctx context.Context) (account, error) {
	c := r.unrepeated()
	if c.secretChart, c.secretOldChart = r.chartChoices(ctx); c.secretChart {
		c.chart = nil
	}
	if old := c.baseline.side; c.secretOldChart && (old.load(ctx) != nil || old.object() == nil) {
		// Production's commit has dropped or broken the release, so the commit that was deployed must tell.
		c.secretOldChart = !c.deployedInputs(ctx).earlier
	}
	if err := c.branch.load(ctx); err != nil || r.branch.release == nil || r.differ == nil {
		return c, err
	}
	c.found = c.branch.release.Findings
	if c.branch.object() == nil || r.branch.object() == nil || r.suspended {
		return c, nil
	}
	c.found, c.brokenExpressions = slices.Concat(c.found, c.uncheckedAccount()), r.brokenExpressions
	// A failure here leaves the names masked.
	c.dependencies, _ = c.followDependencies(ctx)
	if r.chart == nil && !isPublic(r.failure) || c.chart != nil && len(c.chart.Findings) > 0 {
		own, err := c.withChart(ctx)
		if c.found = own.found; r.chart == nil {
			return c, err
		}
	}
	if c.chart != nil {
		c.staleCRDs = r.staleCRDs
	}
	if err := c.branch.compose(ctx); err != nil || c.chart == nil || !r.applies() {
		return c, err
	}
	input, err := c.controlInput(ctx, r.rendered)
	if err != nil {
		return c, err
	}
	if r.rendered != nil {
		c.rendered, err = c.renderWith(ctx, c.chart, input, c.branch)
		return c, err
	}
	// An inability may be that a remote schema cannot be loaded.
	input.SkipSchema = r.method.SkipSchema || !failsSchema(r.failure) && (r.failure == nil || problem.From(r.failure).Reason == "")
	if _, err = c.renderWith(ctx, c.chart, input, c.branch); problem.Is(err, v1alpha1.RenderFailed) && problem.Is(r.failure, v1alpha1.NotModelled) {
		return c, blameFakes(err)
	}
	return c, err
}

// controlInput has the random values of the shown render, which may be nil. Fakes seldom suit a schema, so none is checked.
func (r afterDecision) controlInput(ctx context.Context, shown *rendering) (helm.Release, error) {
	input, err := r.branchInput(ctx)
	if input.SkipSchema = true; shown != nil {
		input.Tape = shown.output.Tape
	}
	return input, err
}

// variedInput repeats the render with the same secrets, and other random values.
func (r afterRender) variedInput() helm.Release {
	input := r.rendered.input
	input.SkipSchema, input.Vary = true, true
	return input
}

// chartChoices reports whether a secret selects the chart, after the merge and before it. All that such a chart holds would give the secret away.
func (r afterStage) chartChoices(ctx context.Context) (isSecret, wasSecret bool) {
	c := r.control
	if !r.branch.state.MetSecrets() {
		return false, false
	}
	differs := func(shown string, control *releaseInputs) bool {
		return control.load(ctx) != nil || control.object() == nil || chartOf(ctx, control.state, control.object()).choice != shown
	}
	if r.branch.release != nil && r.branch.object() != nil {
		isSecret = differs(chartOf(ctx, r.branch.state, r.branch.object()).choice, c.branch)
	}
	if r.live == nil {
		return isSecret, false
	}
	// Production's sources may be a commit ahead of the live objects, or behind them.
	if wasSecret = differs(chartOf(ctx, r.own, r.live).choice, c.baseline.side); wasSecret && r.baseline.side.load(ctx) == nil && r.baseline.side.object() != nil {
		wasSecret = differs(chartOf(ctx, r.baseline.side.state, r.baseline.side.object()).choice, c.baseline.side)
	}
	return isSecret, wasSecret
}

// whyAllIsMasked returns "" if the control run has repeated all that it needed to.
func whyAllIsMasked(shown, control account) fixedWords {
	switch {
	case shown.rendered != nil && control.secretChart && control.branch.err == nil:
		return "The chart's name or version comes from a Secret, so everything that it renders is masked. Move it to a ConfigMap to see the changes."
	case shown.rendered != nil && control.rendered == nil:
		return "The release cannot be built with other values for its secrets, so nothing shows which fields are free of them, and all are masked. Look for a template or field that parses a secret's value."
	case len(shown.before.objects) > 0 && control.before.objects == nil:
		return "Production's release cannot be rendered again with other values for its secrets, so its old values are masked. Check that production's Kustomization and chart are ready."
	default:
		return ""
	}
}
