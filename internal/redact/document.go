package redact

import (
	"cmp"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
)

// Release returns the report of a release's Plan, and our own inability if that is why its verdict is Unknown.
func (r *Redactor) Release() (report.Document, *problem.Error) {
	facts := r.Facts()
	result := report.Release{Namespace: facts.Namespace, Name: facts.Name}
	result.Revision, result.Basis = facts.Revision, facts.Basis
	if facts.Evidence != nil {
		result.Production = new(facts.Evidence.Production)
	}
	found, inability := r.Findings()
	if inability != nil {
		result.Error, result.Verdict = inability.Message, v1alpha1.VerdictUnknown
	} else {
		if facts.Evidence != nil {
			found = append(found, r.describe(facts, &result)...)
		}
		base := v1alpha1.VerdictChanges
		if result.Action == v1alpha1.ActionNone && len(result.Resources)+len(result.Hooks) == 0 {
			base = v1alpha1.VerdictNoChanges
		}
		result.Findings = findings.Sorted(found)
		result.Verdict = findings.Verdict(base, result.Findings)
	}
	result.Summary = report.Summary(result.Result)
	result.Digest = r.withHidden(digestOf(result, facts.Revision, facts.ProductionRevision))
	doc := report.ForRelease(result)
	doc.BasisReason = facts.BasisReason
	return doc, inability
}

// Findings returns the Plan's own findings, with the fault that ended the run. An inability of ours is returned in their place.
func (r *Redactor) Findings() (found []v1alpha1.Finding, inability *problem.Error) {
	failure := r.Problem()
	if failure != nil && failure.Code == "" {
		return nil, problem.Unable(failure.Reason, "%s", failure.Message)
	}
	if found = r.findings(); failure != nil {
		found = append(found, v1alpha1.NewFinding(failure.Code, failure.Object, failure.Message))
	}
	return found, nil
}

// describe fills in all that was computed, and returns the rules' findings.
func (r *Redactor) describe(facts plan.Facts, result *report.Release) []v1alpha1.Finding {
	evidence := *facts.Evidence
	result.Action, result.DiffMode, result.Chart = evidence.Action, facts.DiffMode, facts.Chart
	result.Values, result.Metadata = r.valueChanges(), r.Metadata()
	result.Resources, result.Bodies = r.resources()
	result.Images, result.Drift = imageChanges(result.Bodies), r.allDrift()
	for _, hook := range r.shown.Hooks {
		id := r.ID(hook.Change())
		result.Hooks = append(result.Hooks, v1alpha1.Hook{Kind: id.Kind, Name: id.Name, Event: hook.Event})
	}
	result.Unlisted = r.hookObjects()
	result.Totals = totalsOf(result.Resources)
	result.Totals.Values, result.Totals.Drifted = len(result.Values), len(result.Drift)
	evidence.Redactor, evidence.UnusedValues = r, r.unusedValues()
	return r.Passed(findings.For(evidence))
}

// Passed checks findings that rules made of what the Redactor gave them.
func (r *Redactor) Passed(found []v1alpha1.Finding) []v1alpha1.Finding {
	for i := range found {
		found[i].Message, found[i].Object = r.Text(found[i].Message), r.branch.scrub(found[i].Object)
	}
	return found
}

func totalsOf(resources []v1alpha1.ResourceChange) *v1alpha1.Totals {
	totals := &v1alpha1.Totals{}
	for _, resource := range resources {
		switch resource.Action {
		case v1alpha1.ResourceCreate:
			totals.Create++
		case v1alpha1.ResourceUpdate:
			totals.Update++
		case v1alpha1.ResourceDelete:
			totals.Delete++
		}
	}
	return totals
}

// WithFindings returns a release's result with findings that only the whole branch shows.
func (r *Redactor) WithFindings(result report.Release, found []v1alpha1.Finding) report.Release {
	result.Findings = findings.Sorted(slices.Concat(result.Findings, r.Passed(slices.Clone(found))))
	result.Verdict = findings.Verdict(result.Verdict, result.Findings)
	result.Summary = report.Summary(result.Result)
	result.Digest = hashOf(nil, result.Digest, news(result.Findings))
	return result
}

// Branch returns the report of a whole branch: its own Plan, the results of the releases that it affects,
// and what rules found across them with the Redactor's help. The error is our own inability.
func (r *Redactor) Branch(releases []report.Release, found []v1alpha1.Finding) (report.Document, *problem.Error) {
	facts := r.Facts()
	doc := report.Document{
		Format: report.Format, Kind: report.BranchKind, Releases: []report.Release{},
		Revision: facts.Revision, Basis: facts.Basis, BasisReason: facts.BasisReason,
	}
	own, inability := r.Findings()
	if inability != nil {
		doc.Error, doc.Verdict = inability.Message, v1alpha1.VerdictUnknown
	} else {
		doc.Releases = append(doc.Releases, releases...)
		r.describeBranch(&doc, slices.Concat(own, r.Passed(found)))
	}
	doc.Summary = report.BranchSummary(doc)
	doc.Digest = r.withHidden(branchDigest(doc, facts.Revision, facts.ProductionRevision))
	return doc, inability
}

func (r *Redactor) describeBranch(doc *report.Document, found []v1alpha1.Finding) {
	doc.Resources, doc.Bodies = r.resources()
	doc.Images, doc.Drift = imageChanges(doc.Bodies), r.allDrift()
	doc.Unlisted = r.unlistedObjects(r.shown.Unlisted)
	doc.Verdict = v1alpha1.VerdictNoChanges
	if len(doc.Resources) > 0 {
		doc.Verdict = v1alpha1.VerdictChanges
	}
	told := map[v1alpha1.Finding]bool{}
	for _, result := range doc.Releases {
		if result.Verdict.Rank() > doc.Verdict.Rank() {
			doc.Verdict = result.Verdict
		}
		for _, finding := range result.Findings {
			told[finding] = true
		}
	}
	sortReleases(doc.Releases)
	doc.Findings = findings.Sorted(slices.DeleteFunc(found, func(f v1alpha1.Finding) bool { return told[f] }))
	doc.Verdict = findings.Verdict(doc.Verdict, doc.Findings)
}

func sortReleases(releases []report.Release) {
	slices.SortStableFunc(releases, func(a, b report.Release) int {
		return cmp.Or(b.Verdict.Rank()-a.Verdict.Rank(), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}
