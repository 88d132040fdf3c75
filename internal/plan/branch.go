package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/staged"
)

// branchRun is the preview of a whole branch. Each step fills in more of it.
type branchRun struct {
	*merge
	// primary is the survey that is shown. shadow is the one that it is compared with, or nil if no secret was met.
	primary, shadow *surveyed
	// idle is the survey of a branch that changes nothing. It is made on first use.
	idle *surveyed

	candidates []staged.Candidate
	releases   []*previewed
	objects    []plainChange
	// contents says what the namespaces and definitions that are pruned hold now.
	contents map[manifest.Key]string
	found    []v1alpha1.Finding
	// valueSources are the ConfigMaps, less any hash in their names, whose values may end up in a Secret.
	valueSources map[types.NamespacedName]bool
	settling     bool
}

// plainChange is a change to an object that a Kustomization applies itself.
type plainChange struct {
	diff.Change
	id            staged.ID
	kustomization types.NamespacedName
}

// Branch works out what merging would do to every release and plain object. The timeout
// holds for the survey, and again for each release. Request.Release and Request.Path are ignored.
func (p *Planner) Branch(ctx context.Context, request Request) Outcome {
	request.Release, request.Path = types.NamespacedName{}, ""
	b := &branchRun{merge: &merge{Planner: p, Request: request}}
	err := within(ctx, request, func(ctx context.Context) error {
		if err := b.step("source", func() error { return b.open(ctx) }); err != nil {
			return err
		}
		return b.step("survey", func() error { return b.survey(ctx) })
	})
	if err == nil {
		err = b.step("releases", func() error { return b.previewReleases(ctx) })
	}
	if err == nil {
		err = within(ctx, request, func(ctx context.Context) error {
			return b.step("objects", func() error { return b.compareObjects(ctx) })
		})
	}
	return b.conclude(err)
}

// conclude turns the run into its outcome. Everything in it passes the gate here, or has in a release's run.
func (b *branchRun) conclude(err error) Outcome {
	outcome := Outcome{ProductionRevision: b.productionRevision, Provisional: b.settling, Settling: b.settling}
	outcome.Merged = b.merged.Snapshot != nil && !b.merged.Snapshot.Changed
	doc := report.Document{
		Format: report.Format, Kind: report.BranchKind, Releases: []report.Release{},
		Revision: b.revision, Basis: b.merged.Basis, BasisReason: b.merged.Reason,
	}
	b.rememberSurveys()
	for _, release := range b.releases {
		outcome.Settling = outcome.Settling || release.outcome.Settling
		outcome.Lagging = outcome.Lagging || release.outcome.Lagging
	}
	if err == nil {
		outcome.Problem = b.describeBranch(&doc)
	} else if failure := problem.From(err); failure.Code == "" {
		outcome.Problem = problem.Unable(failure.Reason, "%s", b.text(failure.Message))
		doc.Error, doc.Verdict = outcome.Problem.Message, v1alpha1.VerdictUnknown
	} else {
		doc.Findings = []v1alpha1.Finding{v1alpha1.NewFinding(failure.Code, b.text(failure.Object), b.text(failure.Message))}
		doc.Verdict = findings.Verdict(v1alpha1.VerdictChanges, doc.Findings)
	}
	doc.Summary, doc.Digest = report.BranchSummary(doc), branchDigest(doc, b.revision, b.productionRevision)
	outcome.Document = doc
	return outcome
}

// describeBranch fills in all that was computed. It returns the problem of a release that was not.
func (b *branchRun) describeBranch(doc *report.Document) (first *problem.Error) {
	shown := make([]diff.Change, len(b.objects))
	for i, object := range b.objects {
		shown[i] = object.Change
	}
	doc.Resources, doc.Bodies = shownResources(b.gate, b.ignore.Filter(shown))
	doc.Verdict = v1alpha1.VerdictNoChanges
	if len(doc.Resources) > 0 {
		doc.Verdict = v1alpha1.VerdictChanges
	}
	found := slices.Concat(b.found, b.prunes(), b.losses(), b.races(), b.fluxRemoval())
	for i := range found {
		found[i].Message, found[i].Object = b.text(found[i].Message), b.text(found[i].Object)
	}
	told := map[v1alpha1.Finding]bool{}
	for _, release := range b.releases {
		if !release.affected() {
			continue
		}
		result := release.shown(b.merge)
		doc.Releases = append(doc.Releases, result)
		if result.Verdict.Rank() > doc.Verdict.Rank() {
			doc.Verdict = result.Verdict
		}
		for _, finding := range result.Findings {
			told[finding] = true
		}
		if failure := release.outcome.Problem; failure != nil && (first == nil || failure.Reason == v1alpha1.ClusterErrorReason && first.Reason != failure.Reason) {
			first = problem.Unable(failure.Reason, "HelmRelease %s/%s: %s", result.Namespace, result.Name, failure.Message)
		}
	}
	slices.SortStableFunc(doc.Releases, func(a, b report.Release) int {
		return cmp.Or(b.Verdict.Rank()-a.Verdict.Rank(), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	doc.Findings = findings.Sorted(slices.DeleteFunc(found, func(f v1alpha1.Finding) bool { return told[f] }))
	doc.Verdict = findings.Verdict(doc.Verdict, doc.Findings)
	return first
}

// branchDigest leaves out what a release's does: revisions, and production catching up with itself.
func branchDigest(doc report.Document, revisions ...string) string {
	var releases []string
	for _, release := range doc.Releases {
		releases = append(releases, release.Digest)
	}
	var created []json.RawMessage
	for i, resource := range doc.Resources {
		if resource.Action == v1alpha1.ResourceCreate {
			created = append(created, doc.Bodies[i].After)
		}
	}
	return hashOf(revisions, doc.Error, doc.Verdict, releases, doc.Resources, created, news(doc.Findings))
}
