package planner

import (
	"context"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

// previewRelease lets a branch answer only for what it changes. Where production
// may be failing, it judges production by the same plan, and compares.
func (p *Planner) previewRelease(ctx context.Context, request Request) (*releasePreview, Outcome) {
	r, outcome := p.previewRun(ctx, request)
	if outcome.Problem != nil || r.live == nil || r.branch.err != nil && r.branch.release == nil {
		return r, outcome
	}
	result := outcome.Document.Releases[0]
	fails, healthy := result.Verdict == v1alpha1.VerdictWillFail, slices.Contains(healthyStates, r.production.status.State)
	// A healthy release can only share a failure that comes before Helm.
	if healthy && (!fails || r.applies()) || !fails && !r.applies() {
		return r, outcome
	}
	before, err := p.failuresInProduction(ctx, r)
	if err != nil || len(before) == 0 {
		return r, outcome
	}
	edited := true
	_ = within(ctx, request, func(ctx context.Context) error { // An error leaves the branch to answer.
		edited = r.branch.state.EditsRelease(ctx)
		return nil
	})
	outcome.Document = withResult(outcome.Document, r.redactor.AgainstProduction(result, before, edited))
	return r, outcome
}

var healthyStates = []v1alpha1.ProductionState{v1alpha1.StateInSync, v1alpha1.StateDrifted, v1alpha1.StateUntested}

// failuresInProduction previews a branch that changes nothing.
func (p *Planner) failuresInProduction(ctx context.Context, r *releasePreview) ([]v1alpha1.Finding, error) {
	production, err := source.Get(ctx, r.own, r.base.ProductionRef())
	if err != nil {
		return nil, err
	}
	request := r.Request
	if request.Local, err = p.options.Store.Snapshot(production); err != nil {
		return nil, err
	}
	request.ProductionSource, request.Progress, request.partOfBranch, request.retries = new(r.base.ProductionRef()), nil, true, true
	// The source was admitted for the branch, so is no reference that this preview makes.
	planner := *p
	planner.options.NoCrossNamespaceRefs = false
	_, outcome := planner.previewRun(ctx, request)
	return slices.DeleteFunc(outcome.Document.Releases[0].Findings, func(f v1alpha1.Finding) bool { return f.Severity != v1alpha1.SeverityFailure }), nil
}

// withResult returns a release's document with another result.
func withResult(doc report.Document, result report.Release) report.Document {
	doc.Verdict, doc.Summary, doc.Digest, doc.Routine, doc.Releases = result.Verdict, result.Summary, result.Digest, result.Routine, []report.Release{result}
	return doc
}
