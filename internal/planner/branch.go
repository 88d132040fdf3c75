package planner

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/report"
)

// branchPreview is what the steps of a whole branch's preview have returned. Those that were not reached leave zero values.
type branchPreview struct {
	afterObjects
	// redactor is there once the runs are complete.
	redactor *redact.Redactor
}

// Branch works out what merging would do to every release and plain object. The timeout
// holds for the scan, and again for each release. Request.Release and Request.Path are ignored.
func (p *Planner) Branch(ctx context.Context, request Request) Outcome {
	_, outcome := guessing(ctx, request, func(ctx context.Context, request Request) (*branchPreview, Outcome) {
		b, outcome := p.branch(ctx, request)
		// The scans hold each changed object decoded, and the review reads only the report.
		b.shown, b.control = nil, nil
		return b, b.review(ctx, outcome)
	})
	return outcome
}

func (p *Planner) branch(ctx context.Context, request Request) (*branchPreview, Outcome) {
	request.Release, request.Path = types.NamespacedName{}, ""
	b := &branchPreview{}
	b.merge = &merge{Planner: p, Request: request}
	limited := func(name string, work func(context.Context) error) namedStep {
		return namedStep{name, func() error { return within(ctx, request, work) }}
	}
	endPrefetch := func() {}
	defer func() { endPrefetch() }()
	return b, b.conclude(request.steps(
		limited("source", func(ctx context.Context) (err error) {
			b.merge, err = p.open(ctx, request)
			return err
		}),
		limited("survey", func(ctx context.Context) (err error) {
			b.afterScan, err = b.merge.scan(ctx)
			return err
		}),
		namedStep{"releases", func() (err error) {
			endPrefetch = b.afterScan.prefetchDryRuns(ctx)
			b.afterReleases, err = b.afterScan.previewReleases(ctx)
			return err
		}},
		namedStep{"kustomizations", func() error {
			err := within(ctx, request, func(ctx context.Context) (err error) {
				b.afterKustomizations, err = b.afterReleases.predictKustomizations(ctx)
				return err
			})
			if err == nil {
				b.releases, err = b.afterKustomizations.holdReleases(ctx)
			}
			return err
		}},
		limited("objects", func(ctx context.Context) (err error) {
			b.afterObjects, err = b.afterKustomizations.compareObjects(ctx)
			return err
		}),
	))
}

// conclude turns the run into its outcome. Everything in it passes the redactor here, or has in a release's run.
func (b *branchPreview) conclude(err error) Outcome {
	outcome := Outcome{ProductionRevision: b.mergedInto(), Provisional: b.settling, Settling: b.settling}
	outcome.Merged = b.isContained()
	for _, release := range b.releases {
		outcome.Settling = outcome.Settling || release.outcome.Settling
		outcome.Lagging = outcome.Lagging || release.outcome.Lagging
	}
	b.redactor = b.newRedactor(err)
	if err != nil {
		outcome.Document, outcome.Problem = b.redactor.Branch(nil, nil)
		return outcome
	}
	rules := b.reconciled.rules(b.redactor)
	removals := b.removals()
	found := slices.Concat(rules.Standings(), rules.Effects(b.changes(), b.ignore.Filter(b.drift), b.autoscaled),
		b.prunes(), b.losses(), findings.Redeclarations(b.redactor, b.redeclared), b.objectRaces(removals), b.fluxRemoval())
	var results []report.Release
	for _, release := range b.releases {
		// These are the findings that only the whole branch shows.
		around := slices.Concat(b.blockers(release), b.crowding(release), removals.races(release))
		if len(around) == 0 && !release.affected() {
			continue
		}
		results = append(results, b.resultOf(release, around))
		first, failure := outcome.Problem, release.outcome.Problem
		if failure != nil && (first == nil || failure.Reason == v1alpha1.ClusterErrorReason && first.Reason != failure.Reason) {
			outcome.Problem = problem.Unable(failure.Reason, "HelmRelease %s: %s", release.NamespacedName, failure.Message)
		}
	}
	outcome.Document, _ = b.redactor.Branch(results, append(found, b.noteFakesOnce(results)...))
	return outcome
}

// newRedactor compares the two scans. err is what ended the preview.
func (b *branchPreview) newRedactor(err error) *redact.Redactor {
	shown := b.plan(b.shown, err)
	shown.Changes, shown.Drift = b.ignore.Filter(b.changes()), b.ignore.Filter(b.drift)
	shown.Unlisted = b.unlisted
	var control *plan.Plan
	if b.control != nil {
		// The steps after the scans fail in our own words.
		if b.shown.err != nil || b.control.err != nil && errors.Is(err, b.control.err) {
			err = b.control.err
		}
		control = b.plan(b.control, err)
	}
	redactor := redact.New(b.redaction, shown, control)
	for _, release := range b.releases {
		redactor.Hide(release.fed...)
	}
	redactor.Hide(b.reconciled.writtenSecrets()...)
	return redactor
}

// plan takes a nil scan if the preview ended before there was one.
func (b afterScan) plan(s *scanned, failure error) *plan.Plan {
	if s == nil {
		return b.newPlan(failure, nil)
	}
	p := b.planOf(s, failure)
	if failure == nil {
		p.Findings = slices.Concat(s.Findings, findings.Moves(s.Moves), b.notes)
	}
	return p
}

// planOf returns one run's account of the plain objects.
func (m *merge) planOf(s *scanned, failure error) *plan.Plan {
	p := m.newPlan(failure, s.secrets)
	p.Before, p.After, p.Ciphertexts = s.before, s.after, s.ciphertexts
	p.HasCode = p.HasCode || s.state.MetCode()
	return p
}

func (b afterObjects) changes() (changes []diff.Change) {
	for _, object := range b.objects {
		changes = append(changes, object.Change)
	}
	return changes
}

// noteFakesOnce takes the note about fakes from the releases if more than one place has it, and returns the branch's own.
func (b *branchPreview) noteFakesOnce(results []report.Release) []v1alpha1.Finding {
	note := v1alpha1.NewFinding(v1alpha1.NotChecked, "", fakesNote)
	var users []string
	for _, result := range results {
		if slices.Contains(result.Findings, note) {
			users = append(users, "HelmRelease/"+result.Namespace+"/"+result.Name)
		}
	}
	if len(users) == 1 && len(b.faked) == 0 {
		return nil
	}
	for i := range results {
		results[i].Findings = slices.DeleteFunc(slices.Clone(results[i].Findings), func(f v1alpha1.Finding) bool { return f == note })
	}
	for _, object := range b.objects {
		if b.faked[object.Key()] {
			users = append(users, b.redactor.ID(object.Change).String())
		}
	}
	if slices.Sort(users); len(users) == 0 {
		return nil
	}
	note.Message += " This concerns " + findings.Few(users, namedObjects) + "."
	return []v1alpha1.Finding{note}
}
