package planner

import (
	"cmp"
	"context"
	"sync"

	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/redact"
)

// releasePreview is what the steps of one release's preview have returned. Those that were not reached leave zero values.
type releasePreview struct {
	afterFacts
	around surroundings
	// failure is what ended the steps.
	failure error
	// compared is nil unless the control run has repeated the shown one.
	compared *comparison
	redactor *redact.Redactor
}

// Preview works out what merging would do to the release that the request names.
func (p *Planner) Preview(ctx context.Context, request Request) Outcome {
	_, outcome := guessing(ctx, request, p.preview)
	return outcome
}

// preview adds to the release's own result what its Kustomizations make of it.
func (p *Planner) preview(ctx context.Context, request Request) (*releasePreview, Outcome) {
	r, outcome := p.previewRelease(ctx, request)
	around := r.around
	if len(around.toHold) > 0 {
		request.held, request.partOfBranch = around.toHold, true
		r, outcome = p.previewRelease(ctx, request)
	}
	if len(around.found) > 0 && outcome.Problem == nil {
		outcome.Document = withResult(outcome.Document, r.redactor.WithFindings(outcome.Document.Releases[0], around.found))
	}
	return r, r.review(ctx, outcome)
}

func (p *Planner) newReleasePreview(request Request) *releasePreview {
	r := &releasePreview{}
	r.merge = &merge{Planner: p, Request: request}
	return r
}

func (p *Planner) previewRun(ctx context.Context, request Request) (*releasePreview, Outcome) {
	r := p.newReleasePreview(request)
	return r, r.finish(within(ctx, request, r.compute))
}

func (r *releasePreview) compute(ctx context.Context) error {
	var ahead prefetch
	var beside sync.WaitGroup
	defer beside.Wait()
	var check surroundingsCheck
	r.failure = r.steps(append(r.firstSteps(ctx),
		namedStep{"decide", func() (err error) {
			r.afterDecision, err = r.afterProduction.decide(ctx)
			return err
		}},
		namedStep{"render", func() (err error) {
			check = r.startSurroundings(ctx, &beside)
			ahead.control(ctx, r.afterDecision)
			r.afterRender, err = r.afterDecision.render(ctx)
			return err
		}},
		namedStep{"diff", func() (err error) {
			ahead.rest(ctx, r.afterRender)
			r.afterDiff, err = r.afterRender.predict(ctx)
			return public(err)
		}},
		namedStep{"findings", func() (err error) {
			r.afterFacts, err = r.afterDiff.gatherFacts(ctx)
			return public(err)
		}},
		namedStep{"kustomizations", func() (err error) {
			r.around, err = check(diff.Enabling(r.changes))
			return public(err)
		}},
	)...)
	return r.mask(ctx, &ahead)
}

// firstSteps are those that a preview shares with a template.
func (r *releasePreview) firstSteps(ctx context.Context) []namedStep {
	return []namedStep{
		{"source", func() (err error) {
			r.merge, err = r.open(ctx, r.Request)
			return public(err)
		}},
		{"stage", func() (err error) {
			r.afterStage, err = r.merge.stage(ctx)
			return err
		}},
		{"production", func() (err error) {
			r.afterProduction, err = r.afterStage.readProduction(ctx)
			return public(err)
		}},
	}
}

// mask is the last step, also after a failure: production's part of the result still stands.
func (r *releasePreview) mask(ctx context.Context, ahead *prefetch) error {
	if r.branch == nil || ctx.Err() != nil {
		return cmp.Or(r.failure, ctx.Err())
	}
	return cmp.Or(r.failure, r.step("mask", func() error {
		ahead.renders.Wait()
		compared, err := r.afterFacts.compare(ctx, r.failure)
		r.compared = &compared
		return err
	}))
}
