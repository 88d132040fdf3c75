package plan

import (
	"context"
	"maps"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// prepareGate makes the stand-in runs that the gate compares with. One that fails leaves its part masked whole.
func (r *run) prepareGate(ctx context.Context) error {
	if r.rendered != nil {
		r.coverBranch(ctx)
	}
	if r.production.history.Installed() && (len(r.facts.Changes) > 0 || len(r.facts.Drift) > 0 || len(r.hooks) > 0) {
		if err := r.coverProduction(ctx); err != nil {
			return err
		}
	}
	if r.rendered == nil {
		// Drift correction puts production's own objects back.
		r.gate.New, r.gate.Corrects = r.gate.Old, true
	}
	r.explainWholeMasks()
	r.coverNames(ctx)
	if r.chart != nil && r.branch.metSecrets() {
		r.coverChart(ctx)
	}
	r.gate.Live.AddRendered(r.production.stored...)
	err := r.compareValues(ctx)
	r.rememberSecrets()
	if err != nil {
		return err
	}
	return ctx.Err()
}

// coverNames hides the names in the HelmRelease's own spec that were substituted from a secret.
func (r *run) coverNames(ctx context.Context) {
	if r.branch.err != nil || r.branch.object() == nil || !r.branch.world.MetSecrets() {
		return
	}
	var shadow helmv2.HelmReleaseSpec
	if r.shadow.load(ctx) == nil && r.shadow.object() != nil {
		shadow = r.shadow.object().Spec
	}
	spec := r.branch.object().Spec
	for i, change := range r.facts.Changes {
		if change.Key().GroupKind == manifest.Namespace && spec.TargetNamespace != shadow.TargetNamespace {
			r.facts.Changes[i].Static = false
		}
	}
	if !slices.Equal(spec.DependsOn, shadow.DependsOn) {
		d := r.facts.Dependencies
		for _, names := range [][]string{d.Missing, d.NotReady, d.Conditional, d.Cycle} {
			for i := range names {
				names[i] = report.Masked
			}
		}
	}
}

func (r *run) explainWholeMasks() {
	if r.rendered != nil && r.gate.New.Shadow == nil {
		r.note(v1alpha1.NotChecked, "The branch does not render with stand-ins for its secrets, so nothing shows which fields are free of them, and all are masked. Look for a template that parses or checks a secret's value.")
	}
	if len(r.production.stored) > 0 && len(r.facts.Changes)+len(r.facts.Drift) > 0 && r.gate.Old.Shadow == nil {
		r.note(v1alpha1.NotChecked, "Production's release cannot be rendered again with stand-ins for its secrets, so its old values are masked. Check that production's Kustomization and chart are ready.")
	}
}

func (r *run) rememberSecrets() {
	if r.branch != nil {
		r.remember(r.branch.set, r.shadow.set)
	}
	for _, replay := range r.production.replays {
		r.remember(replay.side.set)
	}
}

func (r *run) coverBranch(ctx context.Context) {
	r.ahead.Wait()
	objects := r.rendered.index()
	r.gate.New = redact.Runs{Real: objects, Shadow: objects}
	r.gate.Branch.AddRendered(slices.Collect(maps.Values(objects))...)
	if r.branch.metSecrets() {
		r.gate.New.Shadow = nil
		if input, err := r.shadowInput(ctx); err == nil {
			shadow, _ := r.renderWith(ctx, r.chart, input, r.shadow)
			r.gate.New.Shadow = shadow.index()
		}
	}
	if r.rendered.output.Volatile {
		varied, _ := r.renderWith(ctx, r.chart, r.variedInput(), r.branch)
		r.gate.Varied = varied.index()
	}
}

// shadowInput repeats the branch's render with stand-ins, and the same random values.
func (r *run) shadowInput(ctx context.Context) (helm.Release, error) {
	input, err := r.branchInput(ctx, r.shadow)
	if input.SkipSchema = true; r.rendered != nil {
		input.Tape = r.rendered.output.Tape
	}
	return input, err
}

// variedInput repeats it with the same secrets, and other random values.
func (r *run) variedInput() helm.Release {
	input := r.rendered.input
	input.SkipSchema, input.Vary = true, true
	return input
}

func (r *run) coverProduction(ctx context.Context) error {
	p := &r.production
	hooks, err := r.hookObjects(p.history.Current.Hooks, p.target.Namespace)
	if err != nil {
		return err
	}
	stored := manifest.Index(slices.Concat(hooks, p.stored))
	r.gate.Old = redact.Runs{Real: stored}
	if p.history.Last != p.history.Current {
		attempted, err := r.differ.Objects(p.history.Last.Objects, p.target.Namespace)
		if err != nil {
			return err
		}
		r.gate.Attempted = manifest.Index(attempted)
		r.gate.Live.AddRendered(attempted...)
	}
	mode := r.shadow.set.Mode()
	if r.productionIsPublic(ctx, mode) {
		r.gate.Old.Shadow = stored
		return nil
	}
	if r.withholds() {
		// The real manifest would make the masks depend on the real secrets.
		blind, _ := r.replayRender(ctx, r.replay(standin.Blind), false)
		r.gate.Old.Real = blind.index()
	}
	shadow, _ := r.replayRender(ctx, r.replay(mode), false)
	r.gate.Old.Shadow = shadow.index()
	return nil
}

// coverChart hides a chart whose name or version was substituted from a secret.
func (r *run) coverChart(ctx context.Context) {
	if r.shadow.load(ctx) != nil || r.shadow.object() == nil {
		return
	}
	real, shadow := r.branch.object().Spec.Chart, r.shadow.object().Spec.Chart
	if real != nil && shadow != nil && lru.Key(real.Spec.Chart, real.Spec.Version) != lru.Key(shadow.Spec.Chart, shadow.Spec.Version) {
		r.secretChart = true
		r.gate.New.Shadow, r.gate.Old.Shadow = nil, nil
		r.note(v1alpha1.NotChecked, "The chart's name or version comes from a Secret, so everything that it renders is masked. Move it to a ConfigMap to see the changes.")
	}
}
