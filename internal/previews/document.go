package previews

import (
	"cmp"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

// WithRevisions fills in what a stored report leaves to the status.
func (p Preview) WithRevisions(doc report.Document) report.Document {
	doc.Revision = p.Revision
	one, _ := p.Object.(*v1alpha1.ReleasePreview)
	for i := range doc.Releases {
		release := &doc.Releases[i]
		release.Revision = p.Revision
		if one != nil && one.Status.Production != nil && release.Production != nil {
			release.Production.Revision = one.Status.Production.Revision
		}
	}
	return doc
}

// ChildReader returns the ReleasePreview of that name in a BranchPreview's namespace, or nil if it cannot be had.
type ChildReader func(name string) *v1alpha1.ReleasePreview

// FromStatus returns as much of the report as the status holds: changed fields, and no whole objects.
func (p Preview) FromStatus(child ChildReader) (doc report.Document) {
	switch typed := p.Object.(type) {
	case *v1alpha1.ReleasePreview:
		doc = report.ForRelease(releaseFromStatus(typed))
	case *v1alpha1.BranchPreview:
		status := typed.Status
		doc = report.Document{
			Revision: status.Revision, Basis: status.Basis, Verdict: status.Verdict, Routine: status.Routine, Summary: status.Summary, Digest: status.Digest,
			Resources: status.Resources, Images: status.Images, Drift: status.Drift, Findings: status.Findings, Error: p.Failure(),
		}
		for _, affected := range status.Releases {
			doc.Releases = append(doc.Releases, affectedRelease(typed, affected, child))
		}
	}
	doc.Cluster, doc.Kind, doc.Namespace, doc.Name = p.Cluster, p.Kind, p.GetNamespace(), p.GetName()
	return doc
}

func releaseFromStatus(object *v1alpha1.ReleasePreview) report.Release {
	ref := object.Spec.ReleaseRef
	return report.Release{Namespace: cmp.Or(ref.Namespace, object.Namespace), Name: ref.Name, Result: object.Status.Result, Error: Of(object).Failure()}
}

// affectedRelease takes the details from the release's own preview, if that tells of the same result.
func affectedRelease(parent *v1alpha1.BranchPreview, affected v1alpha1.AffectedRelease, read ChildReader) report.Release {
	if affected.PreviewRef != nil {
		if child := read(affected.PreviewRef.Name); child != nil && child.Status.Revision == parent.Status.Revision && child.Status.Verdict == affected.Verdict {
			return releaseFromStatus(child)
		}
	}
	return report.Release{Namespace: affected.Namespace, Name: affected.Name, Result: v1alpha1.Result{
		Revision: parent.Status.Revision, Verdict: affected.Verdict, Action: affected.Action, Summary: "details are not available", Truncated: true,
	}}
}
