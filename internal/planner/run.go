package planner

import (
	"cmp"
	"context"
	"sync"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// releasePlanner is one evaluation of one release: the one that is shown, or its control. Each step fills in more of it.
type releasePlanner struct {
	*merge
	// The shown run has a control, and the control has the shown run as its lead.
	control, lead *releasePlanner
	secrets       *secrets.Source
	// stateOf returns the cluster after the merge.
	stateOf  func(*secrets.Source) *cluster.State
	branch   *releaseInputs
	baseline *baseline
	// rendersAnyway is set if the release is rendered whatever Flux would do.
	rendersAnyway bool
	// trusted is set if there is no branch, or the user who runs it has asked to see the secrets.
	trusted bool

	live       *helmv2.HelmRelease
	cluster    *kube.Cluster
	differ     *diff.Differ
	production production

	chart  *chart.Chart
	target release.Target
	// history is the one at target, which for a reinstall is not production's.
	history          release.History
	method           release.Method
	rendered, varied *rendering
	// prefetch are the renders for masking that are under way.
	prefetch       *sync.WaitGroup
	controlStarted bool
	// crds are the files that Flux looks at.
	crds crdFiles

	facts findings.Facts
	// found quote what the run read, so are compared with the control's. notes are in fixed words.
	found, notes []v1alpha1.Finding
	hooks        []plan.Hook
	// around are about the release's Kustomizations, and have passed a redactor. toHold are those that apply nothing.
	around []v1alpha1.Finding
	toHold []manifest.Key
	// corrected is the drift that Flux would start to correct.
	corrected []diff.Change
	before    plan.Objects
	values    *plan.Values
	// These are set in the control if a secret selects the chart, after the merge and before it.
	secretChart, secretOldChart bool

	// compared is set once the control run has repeated the shown one.
	compared bool
	failure  error
	// failedOnInput is set if the failure may quote what the run read.
	failedOnInput bool
	redactor      *redact.Redactor
}

func (p *Planner) newRun(request Request) *releasePlanner {
	r := &releasePlanner{merge: &merge{Planner: p, Request: request}, prefetch: &sync.WaitGroup{}}
	r.stateOf = func(source *secrets.Source) *cluster.State { return r.base.Branch(r.merged.Snapshot, source) }
	return r
}

// Preview works out what merging would do to the release that the request names.
func (p *Planner) Preview(ctx context.Context, request Request) Outcome {
	_, outcome := p.preview(ctx, request)
	return outcome
}

// preview adds to the release's own result what its Kustomizations make of it.
func (p *Planner) preview(ctx context.Context, request Request) (*releasePlanner, Outcome) {
	r, outcome := p.previewRelease(ctx, request)
	around := r.around
	if len(r.toHold) > 0 {
		request.held, request.partOfBranch = r.toHold, true
		r, outcome = p.previewRelease(ctx, request)
	}
	if len(around) > 0 && outcome.Problem == nil {
		outcome.Document = withResult(outcome.Document, r.redactor.WithFindings(outcome.Document.Releases[0], around))
	}
	return r, r.review(ctx, outcome)
}

func (p *Planner) previewRun(ctx context.Context, request Request) (*releasePlanner, Outcome) {
	r := p.newRun(request)
	return r, r.finish(within(ctx, request, r.compute))
}

// within runs a computation under the preview's timeout, and turns a panic into an error.
func within(ctx context.Context, request Request, compute func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(worker.ForBranch(ctx, request.Source.String()), request.Options.GetTimeout())
	defer cancel()
	return recovering(func() error { return compute(ctx) })
}

func (r *releasePlanner) compute(ctx context.Context) error {
	return r.steps(ctx, []namedStep{
		{"source", r.ownWords(r.open)},
		{"stage", r.stageRelease},
		{"production", r.ownWords(r.readProduction)},
		{"decide", r.decide},
		{"render", func(ctx context.Context) error {
			r.prefetchControl(ctx)
			return r.render(ctx)
		}},
		{"diff", r.ownWords(func(ctx context.Context) error {
			r.prefetchRest(ctx)
			if err := r.predict(ctx); err != nil {
				return err
			}
			return r.addUnseenChanges(ctx)
		})},
		{"findings", r.ownWords(r.gatherFacts)},
		{"kustomizations", r.ownWords(r.checkKustomizations)},
	})
}

type namedStep struct {
	name string
	work func(context.Context) error
}

// ownWords marks work whose errors quote nothing that a secret can reach. Any other error is shown only as far as the control run has it too.
func (r *releasePlanner) ownWords(work func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		err := work(ctx)
		r.failedOnInput = err == nil
		return err
	}
}

// steps masks whatever was computed, also after a failure: production's part of the result still stands.
func (r *releasePlanner) steps(ctx context.Context, steps []namedStep) error {
	r.failedOnInput = true
	for _, step := range steps {
		if r.failure = r.step(step.name, func() error { return step.work(ctx) }); r.failure != nil {
			break
		}
	}
	if r.control == nil || ctx.Err() != nil {
		return cmp.Or(r.failure, ctx.Err())
	}
	return cmp.Or(r.failure, r.step("mask", func() error { return r.compare(ctx) }))
}

// stageRelease leaves a fault of the branch for decide, so that production is read first.
func (r *releasePlanner) stageRelease(ctx context.Context) error {
	r.begin(r.newSource())
	live := &helmv2.HelmRelease{}
	if err := r.own.Get(ctx, r.Release, live); err == nil {
		r.live = live
	} else if !apierrors.IsNotFound(err) {
		return err
	}
	if err := r.branch.load(ctx); err != nil && (r.live == nil || problem.From(err).Code == "") {
		return err
	}
	return nil
}

// fixedWords is text that is written in the source, and so holds nothing that a run has read.
type fixedWords string

func (r *releasePlanner) note(code v1alpha1.FindingCode, message fixedWords) {
	r.notes = append(r.notes, v1alpha1.NewFinding(code, "", string(message)))
}

// applies reports whether Helm writes a new manifest.
func (r *releasePlanner) applies() bool {
	action := r.facts.Action
	return action == v1alpha1.ActionInstall || action == v1alpha1.ActionUpgrade || action == v1alpha1.ActionReinstall
}
