package redact

import (
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/report"
)

// unlistedObjects passes changes that the report tells in another way. They are no part of its digest.
func (r *Redactor) unlistedObjects(changes []diff.Change) (objects []report.Object) {
	defer func(hidden []any) { r.hidden = hidden }(slices.Clip(r.hidden))
	for _, change := range changes {
		objects = append(objects, report.NewObject(r.resource(change)))
	}
	return objects
}

// Review is what cautions and a policy make of a result that has passed a Redactor.
type Review struct {
	Found []v1alpha1.Finding
	// Unchecked are notes about what could not be asked just now. They come and go, so make no new result.
	Unchecked []v1alpha1.Finding
	Routine   bool
}

// Severities are a policy's own, by code.
type Severities = map[v1alpha1.FindingCode]v1alpha1.PolicySeverity

// reviewed returns a result's findings with the review's, and what its digest must cover besides, or nil.
func (r *Redactor) reviewed(own []v1alpha1.Finding, review Review, severities Severities) (all, added []v1alpha1.Finding) {
	graded := func(found []v1alpha1.Finding) []v1alpha1.Finding {
		found = slices.Clone(found)
		for i, finding := range found {
			if severity, set := severities[finding.Code]; set {
				found[i].Severity = v1alpha1.Severity(severity)
			}
		}
		return found
	}
	lasting := graded(slices.Concat(own, r.Passed(slices.Clone(review.Found))))
	added = findings.Sorted(slices.DeleteFunc(slices.Clone(lasting), func(f v1alpha1.Finding) bool { return slices.Contains(own, f) }))
	return findings.Sorted(append(lasting, graded(r.Passed(slices.Clone(review.Unchecked)))...)), added
}

// withoutFindings is a computed result's verdict before its findings have had their say. One that had a risk still changes something.
func withoutFindings(verdict v1alpha1.Verdict) v1alpha1.Verdict {
	if verdict == v1alpha1.VerdictRisky {
		return v1alpha1.VerdictChanges
	}
	return verdict
}

// ReviewedRelease returns a release's result with its review.
func (r *Redactor) ReviewedRelease(result report.Release, review Review, severities Severities) report.Release {
	var added []v1alpha1.Finding
	result.Findings, added = r.reviewed(result.Findings, review, severities)
	result.Verdict, result.Unlisted = findings.Verdict(withoutFindings(result.Verdict), result.Findings), nil
	result.Routine = review.Routine && result.Verdict == v1alpha1.VerdictChanges
	if result.Summary = report.Summary(result.Result); len(added) > 0 || result.Routine {
		result.Digest = hashOf(nil, result.Digest, added, result.Routine)
	}
	return result
}

// ReviewedBranch returns a branch's report with its reviewed releases, and with the review of its plain objects.
func (r *Redactor) ReviewedBranch(doc report.Document, releases []report.Release, review Review, severities Severities) report.Document {
	var added []v1alpha1.Finding
	var digests []string
	doc.Findings, added = r.reviewed(doc.Findings, review, severities)
	doc.Verdict, doc.Unlisted = findings.Verdict(withoutFindings(doc.Verdict), doc.Findings), nil
	for i, result := range releases {
		if result.Verdict.Rank() > doc.Verdict.Rank() {
			doc.Verdict = result.Verdict
		}
		if result.Digest != doc.Releases[i].Digest {
			digests = append(digests, result.Digest)
		}
	}
	doc.Releases = append([]report.Release{}, releases...)
	sortReleases(doc.Releases)
	doc.Routine = review.Routine && doc.Verdict == v1alpha1.VerdictChanges
	if doc.Summary = report.BranchSummary(doc); len(added)+len(digests) > 0 || doc.Routine {
		doc.Digest = hashOf(nil, doc.Digest, added, digests, doc.Routine)
	}
	return doc
}

// Refused returns a report with nothing in it but why there is none. The words must quote nothing that a run has read.
func Refused(doc report.Document, cause string, finding v1alpha1.Finding) report.Document {
	found, digest := []v1alpha1.Finding{finding}, hashOf(nil, cause)
	if doc.Kind == report.BranchKind {
		doc = report.Document{
			Format: report.Format, Kind: doc.Kind, Revision: doc.Revision, Releases: []report.Release{},
			Verdict: v1alpha1.VerdictUnknown, Error: cause, Findings: found, Digest: digest,
		}
		doc.Summary = report.BranchSummary(doc)
		return doc
	}
	old := doc.Releases[0]
	result := report.Release{Namespace: old.Namespace, Name: old.Name, Error: cause}
	result.Result = v1alpha1.Result{Revision: old.Revision, Production: old.Production, Verdict: v1alpha1.VerdictUnknown, Findings: found, Digest: digest}
	result.Summary = report.Summary(result.Result)
	return report.ForRelease(result)
}
