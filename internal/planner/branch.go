package planner

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/report"
)

// branchPlanner is the preview of a whole branch. Each step fills in more of it.
type branchPlanner struct {
	*merge
	// shown is the scan that is shown. control is the one that it is compared with, or nil if no secret was met.
	shown, control *scanned

	candidates []cluster.Candidate
	releases   []*previewed
	reconciled *reconciled
	objects    []plainChange
	// unlisted are the HelmReleases that Helm acts on, if the policy has rules for them.
	unlisted   []diff.Change
	drift      []diff.Change
	autoscaled map[manifest.Key]bool
	// contents says what the namespaces and definitions that are pruned hold now.
	contents map[manifest.Key]string
	crowded  *crowding
	// notes are findings in fixed words.
	notes    []v1alpha1.Finding
	settling bool
	// gate is there once the runs are complete.
	gate *redact.Redactor
}

// plainChange is a change to an object that a Kustomization applies itself.
type plainChange struct {
	diff.Change
	id            manifest.Key
	kustomization manifest.Key
}

// Branch works out what merging would do to every release and plain object. The timeout
// holds for the scan, and again for each release. Request.Release and Request.Path are ignored.
func (p *Planner) Branch(ctx context.Context, request Request) Outcome {
	b, outcome := p.branch(ctx, request)
	return b.review(ctx, outcome)
}

func (p *Planner) branch(ctx context.Context, request Request) (*branchPlanner, Outcome) {
	request.Release, request.Path = types.NamespacedName{}, ""
	b := &branchPlanner{merge: &merge{Planner: p, Request: request}}
	err := within(ctx, request, func(ctx context.Context) error {
		if err := b.step("source", func() error { return b.open(ctx) }); err != nil {
			return err
		}
		return b.step("survey", func() error { return b.scan(ctx) })
	})
	if err == nil {
		err = b.step("releases", func() error { return b.previewReleases(ctx) })
	}
	if err == nil {
		err = within(ctx, request, func(ctx context.Context) error {
			return b.step("kustomizations", func() error { return b.predictKustomizations(ctx) })
		})
	}
	if err == nil {
		err = b.holdReleases(ctx)
	}
	if err == nil {
		err = within(ctx, request, func(ctx context.Context) error {
			if err := b.checkRoom(ctx); err != nil {
				return err
			}
			return b.step("objects", func() error { return b.compareObjects(ctx) })
		})
	}
	return b, b.conclude(err)
}

// conclude turns the run into its outcome. Everything in it passes the redactor here, or has in a release's run.
func (b *branchPlanner) conclude(err error) Outcome {
	outcome := Outcome{ProductionRevision: b.mergedInto(), Provisional: b.settling, Settling: b.settling}
	outcome.Merged = b.isContained()
	for _, release := range b.releases {
		outcome.Settling = outcome.Settling || release.outcome.Settling
		outcome.Lagging = outcome.Lagging || release.outcome.Lagging
	}
	b.gate = b.newRedactor(err)
	if err != nil {
		outcome.Document, outcome.Problem = b.gate.Branch(nil, nil)
		return outcome
	}
	rules := b.reconciled.rules(b.gate)
	b.blockReleases()
	b.noteCrowding()
	found := slices.Concat(rules.Standings(), rules.Effects(b.changes(), b.ignore.Filter(b.drift), b.autoscaled), b.prunes(), b.losses(), b.races(), b.fluxRemoval())
	var results []report.Release
	for _, release := range b.releases {
		if !release.affected() {
			continue
		}
		results = append(results, release.shown(b))
		first, failure := outcome.Problem, release.outcome.Problem
		if failure != nil && (first == nil || failure.Reason == v1alpha1.ClusterErrorReason && first.Reason != failure.Reason) {
			outcome.Problem = problem.Unable(failure.Reason, "HelmRelease %s: %s", release.NamespacedName, failure.Message)
		}
	}
	outcome.Document, _ = b.gate.Branch(results, append(found, b.noteFakesOnce(results)...))
	return outcome
}

// newRedactor compares the two scans. err is what ended the preview.
func (b *branchPlanner) newRedactor(err error) *redact.Redactor {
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
	gate := redact.New(b.redaction, shown, control)
	for _, release := range b.releases {
		gate.Hide(release.fed...)
	}
	gate.Hide(b.reconciled.writtenSecrets()...)
	return gate
}

// plan takes a nil scan if the preview ended before there was one.
func (b *branchPlanner) plan(s *scanned, failure error) *plan.Plan {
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

func (b *branchPlanner) changes() (changes []diff.Change) {
	for _, object := range b.objects {
		changes = append(changes, object.Change)
	}
	return changes
}

// noteFakesOnce takes the note about fakes from the releases if more than one place has it, and returns the branch's own.
func (b *branchPlanner) noteFakesOnce(results []report.Release) []v1alpha1.Finding {
	note := v1alpha1.NewFinding(v1alpha1.NotChecked, "", fakesNote)
	var users []string
	for _, result := range results {
		if slices.Contains(result.Findings, note) {
			users = append(users, "HelmRelease/"+result.Namespace+"/"+result.Name)
		}
	}
	if len(users) == 1 && len(b.shown.faked) == 0 {
		return nil
	}
	for i := range results {
		results[i].Findings = slices.DeleteFunc(slices.Clone(results[i].Findings), func(f v1alpha1.Finding) bool { return f == note })
	}
	for _, object := range b.objects {
		if b.shown.faked[object.Key()] {
			users = append(users, b.gate.ID(object.Change).String())
		}
	}
	if slices.Sort(users); len(users) == 0 {
		return nil
	}
	note.Message += " This concerns " + findings.Few(users, namedObjects) + "."
	return []v1alpha1.Finding{note}
}
