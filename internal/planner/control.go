package planner

import (
	"cmp"
	"context"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// The control run repeats, with other values for the secrets, each step of the shown run that can meet one.
// It makes no choices of its own: it takes the action, the chart and the random values from the run that it follows.

// begin starts the run, and its control, with a source of secrets.
func (r *releasePlanner) begin(source *secrets.Source) {
	r.control = &releasePlanner{merge: r.merge, lead: r}
	for one, source := range map[*releasePlanner]*secrets.Source{r: source, r.control: source.NewControl()} {
		one.secrets = source
		one.branch = &releaseInputs{state: r.stateOf(source), secrets: source, redacted: r.redaction.Values}
		one.baseline = &baseline{side: &releaseInputs{state: r.base.Production(source), secrets: source, redacted: r.redaction.Values, inProduction: true}}
	}
}

// follow takes what the shown run has read of production, and what it has decided.
func (c *releasePlanner) follow() {
	r := c.lead
	c.live, c.cluster, c.differ, c.production = r.live, r.cluster, r.differ, r.production
	c.chart, c.target, c.history, c.method, c.crds = r.chart, r.target, r.history, r.method, r.crds
	c.facts = findings.Facts{Action: r.facts.Action, Moved: r.facts.Moved, Production: r.facts.Production, Contents: r.facts.Contents}
	c.notes = r.notes
}

// compare completes the shown run, and makes the control run. What that cannot repeat stays masked.
func (r *releasePlanner) compare(ctx context.Context) error {
	r.prefetch.Wait()
	if r.rendered != nil && r.rendered.output.Volatile {
		r.varied, _ = r.renderWith(ctx, r.chart, r.variedInput(), r.branch)
	}
	c := r.control
	if c.follow(); r.branch.needsControl() {
		c.failure = c.repeat(ctx)
	} else {
		c.branch, c.facts, c.found, c.rendered, c.failure = r.branch, r.facts, r.found, r.rendered, r.failure
	}
	if r.compared = true; !r.failedOnInput {
		c.failure = r.failure
	}
	if r.differ == nil {
		return ctx.Err()
	}
	for _, one := range []*releasePlanner{r, c} {
		if err := cmp.Or(one.findBefore(ctx), one.findValues(ctx)); err != nil {
			return err
		}
	}
	r.findUnusedValues(ctx)
	r.explainWholeMasks()
	return ctx.Err()
}

// repeat returns the control run's own failure, in whose words the shown run's is told.
func (c *releasePlanner) repeat(ctx context.Context) error {
	r := c.lead
	if c.secretChart, c.secretOldChart = r.chartChoices(ctx); c.secretChart {
		c.chart = nil
	}
	if err := c.branch.load(ctx); err != nil || r.branch.release == nil || r.differ == nil {
		return err
	}
	c.found = slices.Clone(c.branch.release.Findings)
	object := c.branch.object()
	if object == nil || r.branch.object() == nil || r.facts.Suspended {
		return nil
	}
	c.noteAccount()
	c.facts.BrokenExpressions = r.facts.BrokenExpressions
	// A failure here leaves the names masked.
	_ = c.followDependencies(ctx, object, []string{c.Release.String()}, map[string]bool{})
	if r.chart == nil && r.failedOnInput || c.chart != nil && len(c.chart.Findings) > 0 {
		err := c.resolveChart(ctx)
		if c.chart = r.chart; r.chart == nil {
			return err
		}
	}
	if c.chart != nil {
		c.facts.ChartNotBumped, c.facts.StaleCRDs = r.facts.ChartNotBumped, r.facts.StaleCRDs
	}
	if err := c.branch.compose(ctx); err != nil || c.chart == nil || !r.applies() {
		return err
	}
	input, err := c.controlInput(ctx)
	if err != nil {
		return err
	}
	if r.rendered != nil {
		c.rendered, err = c.renderWith(ctx, c.chart, input, c.branch)
		return err
	}
	// An inability may be that a remote schema cannot be loaded.
	input.SkipSchema = r.method.SkipSchema || !failsSchema(r.failure) && (r.failure == nil || problem.From(r.failure).Reason == "")
	if _, err = c.renderWith(ctx, c.chart, input, c.branch); problem.Is(err, v1alpha1.RenderFailed) && problem.Is(r.failure, v1alpha1.NotModelled) {
		return blameFakes(err)
	}
	return err
}

// controlInput has the shown run's random values. Fakes seldom suit a schema, so none is checked.
func (c *releasePlanner) controlInput(ctx context.Context) (helm.Release, error) {
	input, err := c.branchInput(ctx)
	if input.SkipSchema = true; c.lead.rendered != nil {
		input.Tape = c.lead.rendered.output.Tape
	}
	return input, err
}

// variedInput repeats the render with the same secrets, and other random values.
func (r *releasePlanner) variedInput() helm.Release {
	input := r.rendered.input
	input.SkipSchema, input.Vary = true, true
	return input
}

// chartChoices reports whether a secret selects the chart, after the merge and before it. All that such a chart holds would give the secret away.
func (r *releasePlanner) chartChoices(ctx context.Context) (isSecret, wasSecret bool) {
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

func (r *releasePlanner) explainWholeMasks() {
	switch c := r.control; {
	case r.rendered != nil && c.secretChart && c.branch.err == nil:
		r.note(v1alpha1.NotChecked, "The chart's name or version comes from a Secret, so everything that it renders is masked. Move it to a ConfigMap to see the changes.")
	case r.rendered != nil && c.rendered == nil:
		r.note(v1alpha1.NotChecked, "The release cannot be built with other values for its secrets, so nothing shows which fields are free of them, and all are masked. Look for a template or field that parses a secret's value.")
	case len(r.before) > 0 && c.before == nil:
		r.note(v1alpha1.NotChecked, "Production's release cannot be rendered again with other values for its secrets, so its old values are masked. Check that production's Kustomization and chart are ready.")
	}
	r.control.notes = r.notes
}
