package kustomization

import (
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	ssaerrors "github.com/fluxcd/pkg/ssa/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// MarkerPrefix begins the labels and annotations that kustomize-controller sets and obeys.
const MarkerPrefix = "kustomize.toolkit.fluxcd.io/"

// marked reports whether a label or annotation has the value. The object may be nil.
func marked(object *unstructured.Unstructured, marker, value string) bool {
	if object == nil {
		return false
	}
	return slices.ContainsFunc([]string{"labels", "annotations"}, func(field string) bool {
		text, _, _ := unstructured.NestedString(object.Object, "metadata", field, MarkerPrefix+marker)
		return strings.EqualFold(text, value)
	})
}

func excluded(object *unstructured.Unstructured) bool {
	return marked(object, "reconcile", kustomizev1.DisabledValue) || marked(object, "ssa", kustomizev1.IgnoreValue)
}

// Skips reports whether a marker keeps Flux from applying an object. live may be nil.
func Skips(desired, live *unstructured.Unstructured) bool {
	return excluded(desired) || excluded(live) || live != nil && marked(desired, "ssa", kustomizev1.IfNotPresentValue)
}

// Forces reports whether Flux answers a refusal by deleting the live object and trying
// again. Its test for an immutable field holds for any answer of Invalid or Conflict.
func Forces(spec *kustomizev1.KustomizationSpec, desired, live *unstructured.Unstructured, refusal error) bool {
	forced := spec.Force || marked(desired, "force", kustomizev1.EnabledValue) || marked(live, "force", kustomizev1.EnabledValue)
	return forced && live != nil && refusal != nil && ssaerrors.IsImmutableError(refusal)
}

// WhyKept returns why an object that a Kustomization no longer builds stays in the cluster, or "".
// deleted says that the Kustomization itself goes.
func WhyKept(name string, spec *kustomizev1.KustomizationSpec, deleted bool, live *unstructured.Unstructured) string {
	policy := kustomizev1.Kustomization{Spec: *spec}.GetDeletionPolicy()
	switch {
	case marked(live, "prune", kustomizev1.DisabledValue) || excluded(live):
		return "a label or annotation on it turns pruning off"
	case deleted && spec.Suspend:
		return name + " is suspended when it is deleted"
	case deleted && policy == kustomizev1.DeletionPolicyOrphan:
		return name + " has deletionPolicy: Orphan"
	case !spec.Prune && (!deleted || policy == kustomizev1.DeletionPolicyMirrorPrune):
		return name + " has prune: false"
	default:
		return ""
	}
}

// Move is an object that passes from one applier to another.
type Move struct {
	Key manifest.Key
	Route
	// Nested are the appliers, releases too, that are deleted with it.
	Nested []manifest.Key
}

// Route is the way that a moving object takes.
type Route struct {
	From, To manifest.Key
	// MayBePruned is set if From could delete the object before To applies it.
	MayBePruned bool
	// PassedOver is set if it is pruned in any order, because the new applier leaves alone what exists.
	PassedOver bool
}

// IsOwnerLabel reports whether a path is that of a label which names an object's Kustomization.
func IsOwnerLabel(path fieldpath.Path) bool {
	return path.Within(fieldpath.Keys("metadata", "labels", MarkerPrefix+"name")) || path.Within(fieldpath.Keys("metadata", "labels", MarkerPrefix+"namespace"))
}
