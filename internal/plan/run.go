package plan

import (
	"context"
	"sync"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// run is the preview of one release. Each step fills in more of it.
type run struct {
	*merge
	// branch is the run that is shown, and shadow the one that it is compared with.
	branch, shadow *side
	live           *helmv2.HelmRelease
	cluster        *kube.Cluster
	differ         *diff.Differ
	production     production

	chart  *chart.Chart
	target release.Target
	// history is the one at target, which for a reinstall is not production's.
	history  release.History
	method   release.Method
	rendered *rendering
	// ahead are the renders for masking that are under way.
	ahead         *sync.WaitGroup
	shadowStarted bool
	// crds are the files that Flux looks at.
	crds crdFiles

	facts findings.Facts
	found []v1alpha1.Finding
	hooks []hookRun
	// corrected is the drift that Flux would start to correct.
	corrected []diff.Change
	values    valuesReport
	// secretChart is set if even the choice of chart depends on a secret.
	secretChart bool
}

func (p *Planner) newRun(request Request) *run {
	return &run{merge: &merge{Planner: p, Request: request}, ahead: &sync.WaitGroup{}}
}

// Preview works out what merging would do to the release that the request names.
func (p *Planner) Preview(ctx context.Context, request Request) Outcome {
	_, outcome := p.previewRun(ctx, request)
	return outcome
}

func (p *Planner) previewRun(ctx context.Context, request Request) (*run, Outcome) {
	r := p.newRun(request)
	return r, r.finish(within(ctx, request, r.compute))
}

// within runs a computation under the preview's timeout, and turns a panic into an error.
func within(ctx context.Context, request Request, compute func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(worker.ForBranch(ctx, request.Source.String()), request.Options.GetTimeout())
	defer cancel()
	defer func() {
		if recovered := recover(); recovered != nil {
			err = internalError(recovered)
		}
	}()
	return compute(ctx)
}

func (r *run) compute(ctx context.Context) error {
	return r.steps(ctx, []namedStep{
		{"source", r.open},
		{"stage", r.stageRelease},
		{"production", r.readProduction},
		{"decide", r.decide},
		{"render", func(ctx context.Context) error {
			r.renderShadowAlongside(ctx)
			return r.render(ctx)
		}},
		{"diff", func(ctx context.Context) error {
			r.renderAhead(ctx)
			if err := r.predict(ctx); err != nil {
				return err
			}
			return r.addUnseenChanges(ctx)
		}},
		{"findings", r.gatherFacts},
	})
}

type namedStep struct {
	name string
	work func(context.Context) error
}

// steps masks whatever was computed, also after a failure: production's part of the result still stands.
func (r *run) steps(ctx context.Context, steps []namedStep) (err error) {
	for _, step := range steps {
		if err = r.step(step.name, func() error { return step.work(ctx) }); err != nil {
			break
		}
	}
	if r.differ == nil || ctx.Err() != nil {
		return err
	}
	if maskErr := r.step("mask", func() error { return r.prepareGate(ctx) }); err == nil {
		err = maskErr
	}
	return err
}

// stageRelease leaves a fault of the branch for decide, so that production is read first.
func (r *run) stageRelease(ctx context.Context) error {
	primary, shadow := r.standIns()
	r.branch = &side{world: r.stage.Branch(r.merged.Snapshot, primary), set: primary, redacted: r.gate.Values}
	r.shadow = &side{world: r.stage.Branch(r.merged.Snapshot, shadow), set: shadow, redacted: r.gate.Values}
	live := &helmv2.HelmRelease{}
	if err := r.own.Get(ctx, r.Release, live); err == nil {
		r.live = live
	} else if !apierrors.IsNotFound(err) {
		return err
	}
	if err := r.branch.load(ctx); err != nil && (r.live == nil || problem.From(err).Code == "") {
		return r.stagingFailure(ctx)
	}
	return nil
}

func (r *run) stagingFailure(ctx context.Context) error {
	return reworded(r.branch.err, r.branch, func() error { return r.shadow.compose(ctx) })
}

func (r *run) note(code v1alpha1.FindingCode, message string) {
	r.found = append(r.found, v1alpha1.NewFinding(code, "", message))
}

// applies reports whether Helm writes a new manifest.
func (r *run) applies() bool {
	action := r.facts.Action
	return action == v1alpha1.ActionInstall || action == v1alpha1.ActionUpgrade || action == v1alpha1.ActionReinstall
}
