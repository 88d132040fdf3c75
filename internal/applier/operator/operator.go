// Package operator holds what the kinds of Flux Operator have in common.
package operator

import (
	"strings"

	"github.com/fluxcd/pkg/ssa"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
)

const (
	// Group is the API group of the operator's kinds.
	Group = "fluxcd.controlplane.io"
	// Prefix begins its annotations.
	Prefix = Group + "/"
)

// Annotated reports whether one of the operator's annotations has the value, in any case.
func Annotated(object *unstructured.Unstructured, name, value string) bool {
	return strings.EqualFold(object.GetAnnotations()[Prefix+name], value)
}

// Policy returns what holds for every kind. overridden are further field managers whose changes it undoes.
func Policy(spec *unstructured.Unstructured, overridden []string) applier.Policy {
	const apply, update = metav1.ManagedFieldsOperationApply, metav1.ManagedFieldsOperationUpdate
	cleanup := ssa.ApplyCleanupOptions{
		Labels:      []string{kustomization.MarkerPrefix + "name", kustomization.MarkerPrefix + "namespace"},
		Annotations: []string{"meta.helm.sh/release-name", "meta.helm.sh/release-namespace", corev1.LastAppliedConfigAnnotation},
	}
	takeOver := func(name string, exact bool, operations ...metav1.ManagedFieldsOperationType) {
		for _, operation := range operations {
			cleanup.FieldManagers = append(cleanup.FieldManagers, ssa.FieldManager{Name: name, OperationType: operation, ExactMatch: exact})
		}
	}
	takeOver(kustomization.FieldManager, true, apply)
	takeOver("helm", true, update)
	takeOver("kubectl", false, update, apply)
	takeOver("before-first-apply", false, update)
	for _, name := range overridden {
		takeOver(name, true, apply, update)
	}
	return applier.Policy{Manager: "flux-operator", Suspended: Annotated(spec, "reconcile", "disabled"), Cleanup: cleanup, PruneMarker: Prefix + "prune"}
}

// Label gives objects the owner labels of their applier, and then its spec.commonMetadata.
func Label(objects []*unstructured.Unstructured, spec *unstructured.Unstructured, owner applier.OwnerLabels) {
	labels, _, _ := unstructured.NestedStringMap(spec.Object, "spec", "commonMetadata", "labels")
	annotations, _, _ := unstructured.NestedStringMap(spec.Object, "spec", "commonMetadata", "annotations")
	ssautil.SetCommonMetadata(objects, owner.Of(spec), nil)
	ssautil.SetCommonMetadata(objects, labels, annotations)
}

// Field returns the value at a path, uncopied, or the zero value. The object may be nil.
func Field[T any](object *unstructured.Unstructured, path ...string) (value T) {
	if object != nil {
		found, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...)
		value, _ = found.(T)
	}
	return value
}
