// Package previews reads the three kinds of preview as one, for the plugin and the page.
package previews

import (
	"cmp"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Kind is one of the three kinds, with its short name.
type Kind struct {
	Name, Short string
	Object      client.Object
	List        client.ObjectList
}

// Kinds returns the kinds with empty objects to read into.
func Kinds() []Kind {
	return []Kind{
		{v1alpha1.ReleasePreviewKind, "rp", &v1alpha1.ReleasePreview{}, &v1alpha1.ReleasePreviewList{}},
		{v1alpha1.BranchPreviewKind, "bp", &v1alpha1.BranchPreview{}, &v1alpha1.BranchPreviewList{}},
		{v1alpha1.BranchTrackerKind, "bt", &v1alpha1.BranchTracker{}, &v1alpha1.BranchTrackerList{}},
	}
}

// Preview is what the three kinds have in common.
type Preview struct {
	client.Object
	v1alpha1.CommonStatus
	Kind, Short string
	Suspended   bool
	// Source always has its namespace.
	Source v1alpha1.SourceReference

	Revision, Branch, Summary, Digest string
	Verdict                           v1alpha1.Verdict
	Report                            *v1alpha1.ReportReference

	Cluster  string
	Policy   *v1alpha1.Policy
	Standing v1alpha1.Standing
}

// Of takes an object of one of the Kinds.
func Of(object client.Object) Preview {
	p := Preview{Object: object}
	switch typed := object.(type) {
	case *v1alpha1.ReleasePreview:
		s := typed.Status
		p.Kind, p.Short, p.CommonStatus, p.Suspended, p.Source = v1alpha1.ReleasePreviewKind, "rp", s.CommonStatus, typed.Spec.Suspend, typed.Spec.SourceRef
		p.Revision, p.Branch, p.Summary, p.Digest, p.Verdict, p.Report = s.Revision, s.Branch, s.Summary, s.Digest, s.Verdict, s.ReportRef
		p.Cluster, p.Policy, p.Standing = s.Cluster, typed.Spec.Policy, s.Standing()
	case *v1alpha1.BranchPreview:
		s := typed.Status
		p.Kind, p.Short, p.CommonStatus, p.Suspended, p.Source = v1alpha1.BranchPreviewKind, "bp", s.CommonStatus, typed.Spec.Suspend, typed.Spec.SourceRef
		p.Revision, p.Branch, p.Summary, p.Digest, p.Verdict, p.Report = s.Revision, s.Branch, s.Summary, s.Digest, s.Verdict, s.ReportRef
		p.Cluster, p.Policy, p.Standing = s.Cluster, typed.Spec.Template.Policy, s.Standing()
	case *v1alpha1.BranchTracker:
		p.Kind, p.Short, p.CommonStatus, p.Suspended = v1alpha1.BranchTrackerKind, "bt", typed.Status.CommonStatus, typed.Spec.Suspend
		p.Summary, p.Source = typed.Status.Summary, typed.Spec.ProductionSourceRef
	}
	p.Source.Namespace = cmp.Or(p.Source.Namespace, object.GetNamespace())
	return p
}

func (p Preview) String() string { return p.Short + "/" + p.GetName() }

// Ready returns that condition, which is Unknown if the controller has not set it.
func (p Preview) Ready() metav1.Condition {
	return *cmp.Or(apimeta.FindStatusCondition(p.Conditions, meta.ReadyCondition), &metav1.Condition{Status: metav1.ConditionUnknown})
}

// Failure says why the controller could not compute the preview, or is "".
func (p Preview) Failure() string {
	if ready := p.Ready(); ready.Status == metav1.ConditionFalse {
		return cmp.Or(ready.Message, ready.Reason)
	}
	return ""
}

// Outdated says why the status is not the answer to the present spec, or is "".
func (p Preview) Outdated() string {
	requested, asked := meta.ReconcileAnnotationValue(p.GetAnnotations())
	switch {
	case p.Suspended:
		return "it is suspended"
	case p.GetDeletionTimestamp() != nil:
		return "it is being deleted"
	case len(p.Conditions) == 0:
		return "the controller has not seen it yet"
	case p.Ready().Status == metav1.ConditionUnknown:
		return "a new result is being computed"
	case p.ObservedGeneration != p.GetGeneration():
		return "its spec has changed since the last result"
	case asked && requested != p.LastHandledReconcileAt:
		return "a new result was requested"
	}
	return ""
}

// CurrentVerdict is Unknown unless the status is a finished answer to the present spec.
func (p Preview) CurrentVerdict() v1alpha1.Verdict {
	if p.Outdated() != "" || p.Failure() != "" || p.Verdict == "" {
		return v1alpha1.VerdictUnknown
	}
	return p.Verdict
}
