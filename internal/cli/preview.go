package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/source"
)

// previewKind is one of the three kinds, with its short name.
type previewKind struct {
	name, short string
	object      client.Object
	list        client.ObjectList
}

// previewKinds returns the kinds with empty objects to read into.
func previewKinds() []previewKind {
	return []previewKind{
		{v1alpha1.ReleasePreviewKind, "rp", &v1alpha1.ReleasePreview{}, &v1alpha1.ReleasePreviewList{}},
		{v1alpha1.BranchPreviewKind, "bp", &v1alpha1.BranchPreview{}, &v1alpha1.BranchPreviewList{}},
		{v1alpha1.BranchTrackerKind, "bt", &v1alpha1.BranchTracker{}, &v1alpha1.BranchTrackerList{}},
	}
}

// prefix is what stands before a name of this kind on the command line.
func (k previewKind) prefix() string {
	if k.name == v1alpha1.ReleasePreviewKind {
		return ""
	}
	return k.short + "/"
}

// parsePreview reads NAME or KIND/NAME.
func parsePreview(text string) (kind previewKind, name string, err error) {
	typed, name, qualified := strings.Cut(text, "/")
	if !qualified {
		typed, name = "rp", text
	}
	if name == "" || strings.Contains(name, "/") {
		return kind, "", fmt.Errorf("%q is neither NAME nor KIND/NAME", text)
	}
	spelling := strings.TrimSuffix(strings.ToLower(typed), "."+v1alpha1.GroupVersion.Group)
	for _, kind := range previewKinds() {
		if full := strings.ToLower(kind.name); slices.Contains([]string{kind.short, full, full + "s"}, spelling) {
			return kind, name, nil
		}
	}
	return kind, "", fmt.Errorf("%q is no kind of preview; use NAME, bp/NAME or bt/NAME, and -n for the namespace", typed)
}

// preview is what the three kinds have in common.
type preview struct {
	client.Object
	v1alpha1.CommonStatus
	kind, short string
	suspended   bool
	source      source.Ref

	revision, branch, summary, digest string
	verdict                           v1alpha1.Verdict
	report                            *v1alpha1.ReportReference

	cluster  string
	policy   *v1alpha1.Policy
	standing v1alpha1.Standing
	// turn is set if a tracker's record stands for the preview.
	turn *pastTurn
}

func previewOf(object client.Object) preview {
	p := preview{Object: object}
	var from v1alpha1.SourceReference
	switch typed := object.(type) {
	case *v1alpha1.ReleasePreview:
		s := typed.Status
		p.kind, p.short, p.CommonStatus, p.suspended, from = v1alpha1.ReleasePreviewKind, "rp", s.CommonStatus, typed.Spec.Suspend, typed.Spec.SourceRef
		p.revision, p.branch, p.summary, p.digest, p.verdict, p.report = s.Revision, s.Branch, s.Summary, s.Digest, s.Verdict, s.ReportRef
		p.cluster, p.policy, p.standing = s.Cluster, typed.Spec.Policy, s.Standing()
	case *v1alpha1.BranchPreview:
		s := typed.Status
		p.kind, p.short, p.CommonStatus, p.suspended, from = v1alpha1.BranchPreviewKind, "bp", s.CommonStatus, typed.Spec.Suspend, typed.Spec.SourceRef
		p.revision, p.branch, p.summary, p.digest, p.verdict, p.report = s.Revision, s.Branch, s.Summary, s.Digest, s.Verdict, s.ReportRef
		p.cluster, p.policy, p.standing = s.Cluster, typed.Spec.Template.Policy, s.Standing()
	case *v1alpha1.BranchTracker:
		p.kind, p.short, p.CommonStatus, p.suspended = v1alpha1.BranchTrackerKind, "bt", typed.Status.CommonStatus, typed.Spec.Suspend
		p.summary, from = typed.Status.Summary, typed.Spec.ProductionSourceRef
	}
	p.source = source.Ref{Kind: from.Kind, Namespace: cmp.Or(from.Namespace, object.GetNamespace()), Name: from.Name}
	return p
}

func (p preview) String() string { return p.short + "/" + p.GetName() }

func (p preview) ready() metav1.Condition {
	return *cmp.Or(apimeta.FindStatusCondition(p.Conditions, meta.ReadyCondition), &metav1.Condition{Status: metav1.ConditionUnknown})
}

// failure says why the controller could not compute the preview, or is "".
func (p preview) failure() string {
	if ready := p.ready(); ready.Status == metav1.ConditionFalse {
		return cmp.Or(ready.Message, ready.Reason)
	}
	return ""
}

// outdated says why the status is not the answer to the present spec, or is "".
func (p preview) outdated() string {
	requested, asked := meta.ReconcileAnnotationValue(p.GetAnnotations())
	switch {
	case p.suspended:
		return "it is suspended"
	case p.turn != nil:
		return p.turn.outdated()
	case p.GetDeletionTimestamp() != nil:
		return "it is being deleted"
	case len(p.Conditions) == 0:
		return "the controller has not seen it yet"
	case p.ready().Status == metav1.ConditionUnknown:
		return "a new result is being computed"
	case p.ObservedGeneration != p.GetGeneration():
		return "its spec has changed since the last result"
	case asked && requested != p.LastHandledReconcileAt:
		return "a new result was requested"
	}
	return ""
}

// currentVerdict is Unknown unless the status is a finished answer to the present spec.
func (p preview) currentVerdict() v1alpha1.Verdict {
	if p.outdated() != "" || p.failure() != "" || p.verdict == "" {
		return v1alpha1.VerdictUnknown
	}
	return p.verdict
}

func (c *cluster) getPreview(ctx context.Context, text string) (preview, error) {
	kind, name, err := parsePreview(text)
	if err != nil {
		return preview{}, err
	}
	if err := c.Get(ctx, client.ObjectKey{Namespace: c.namespace, Name: name}, kind.object); err != nil {
		return preview{}, err
	}
	return previewOf(kind.object), nil
}

// findPreview is getPreview with a suggestion for a name that does not exist.
func (c *cluster) findPreview(ctx context.Context, text string) (preview, error) {
	found, err := c.getPreview(ctx, text)
	if !apierrors.IsNotFound(err) {
		return found, err
	}
	kind, name, _ := parsePreview(text)
	hint := suggestObject(named{kind.prefix(), c.namespace, name}, c.previewNames(ctx))
	if hint == "" && slices.Contains(c.names(ctx, releaseKind(), "", c.namespace), named{"", c.namespace, name}) {
		hint = "; it is a HelmRelease, which \"diff " + name + " --path DIR\" previews from a checkout"
	}
	return found, fmt.Errorf("no %s %q in namespace %q%s", kind.name, name, c.namespace, hint)
}

func (c *cluster) previewNames(ctx context.Context) (all []named) {
	for _, kind := range previewKinds() {
		all = append(all, c.names(ctx, v1alpha1.GroupVersion.WithKind(kind.name), kind.prefix(), c.namespace)...)
	}
	return all
}

// listPreviews returns the previews of every kind in a namespace, or in all if it is "".
func (c *cluster) listPreviews(ctx context.Context, namespace string) (all []preview, err error) {
	for _, kind := range previewKinds() {
		if err := c.List(ctx, kind.list, client.InNamespace(namespace)); err != nil {
			return nil, err
		}
		if err := apimeta.EachListItem(kind.list, func(item runtime.Object) error {
			all = append(all, previewOf(item.(client.Object)))
			return nil
		}); err != nil {
			return nil, err
		}
	}
	return all, nil
}
