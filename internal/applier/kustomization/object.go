package kustomization

import (
	"slices"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/ssa"
	"github.com/fluxcd/pkg/ssa/normalize"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	smd "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/releasepreview/releasepreview/internal/flux"
)

// FieldManager is the name under which kustomize-controller writes.
const FieldManager = "kustomize-controller"

// Prepare turns a built object into the one that Flux sends. Without an owner it gets no owner labels.
func Prepare(object *unstructured.Unstructured, owner types.NamespacedName, spec *kustomizev1.KustomizationSpec) error {
	objects := []*unstructured.Unstructured{object}
	if owner.Name != "" {
		ssautil.SetCommonMetadata(objects, map[string]string{MarkerPrefix + "name": owner.Name, MarkerPrefix + "namespace": owner.Namespace}, nil)
	}
	if err := normalize.Unstructured(object); err != nil {
		return err
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "creationTimestamp")
	if common := spec.CommonMetadata; common != nil {
		ssautil.SetCommonMetadata(objects, common.Labels, common.Annotations)
	}
	ssautil.RemoveCABundleFromCRD(object)
	return nil
}

// Adopted returns a live object as kustomize-controller leaves it before it applies, or nil if it leaves it alone.
// It takes over the fields that kubectl and other overridden managers set, so that the apply removes them.
// A live ssa: Merge that Flux itself set only delays this, since the apply removes the marker.
func Adopted(desired, live *unstructured.Unstructured, settings flux.Controller) (*unstructured.Unstructured, error) {
	if live == nil {
		return nil, nil
	}
	adopted := live
	patch := func(patches []ssa.JSONPatch) {
		for _, step := range patches {
			if adopted == live {
				adopted = live.DeepCopy()
			}
			if path := SplitPointer(step.Path); step.Operation == "remove" {
				unstructured.RemoveNestedField(adopted.Object, path...)
			} else {
				adopted.SetManagedFields(step.Value)
			}
		}
	}
	if settings.Gates[gateMigrateAPIVersion] {
		patches, err := ssa.PatchMigrateToVersion(live, desired.GetAPIVersion())
		if err != nil {
			return nil, err
		}
		patch(patches)
	}
	if !marked(desired, "ssa", kustomizev1.MergeValue) && (!marked(live, "ssa", kustomizev1.MergeValue) || !mergeMarkerStays(live)) {
		if managers := overridden(settings); mayHave(adopted, managers) {
			patches, err := ssa.PatchReplaceFieldsManagers(adopted, managers, FieldManager)
			if err != nil {
				return nil, err
			}
			patch(patches)
		}
		patch(ssa.PatchRemoveAnnotations(live, []string{corev1.LastAppliedConfigAnnotation, MarkerPrefix + "checksum", "fluxcd.io/sync-checksum"}))
		patch(ssa.PatchRemoveLabels(live, []string{"fluxcd.io/sync-gc-mark"}))
	}
	if adopted == live {
		return nil, nil
	}
	return adopted, nil
}

const gateMigrateAPIVersion = "MigrateAPIVersion"

// mergeMarkerStays reports whether anyone but Flux has set the live object's ssa marker.
func mergeMarkerStays(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		if entry.FieldsV1 == nil || entry.Manager == FieldManager && entry.Operation == metav1.ManagedFieldsOperationApply {
			return false
		}
		fields, err := ssa.FieldsToSet(*entry.FieldsV1)
		return err != nil || fields.Has(smd.MakePathOrDie("metadata", "annotations", MarkerPrefix+"ssa")) || fields.Has(smd.MakePathOrDie("metadata", "labels", MarkerPrefix+"ssa"))
	})
}

// mayHave spares most objects the decoding of their managed fields.
func mayHave(live *unstructured.Unstructured, managers []ssa.FieldManager) bool {
	list, _, _ := unstructured.NestedFieldNoCopy(live.Object, "metadata", "managedFields")
	entries, _ := list.([]any)
	return slices.ContainsFunc(entries, func(entry any) bool {
		fields, _ := entry.(map[string]any)
		name, _ := fields["manager"].(string)
		return slices.ContainsFunc(managers, func(manager ssa.FieldManager) bool {
			return strings.HasPrefix(name, manager.Name) && fields["operation"] == string(manager.OperationType)
		})
	})
}

func overridden(settings flux.Controller) []ssa.FieldManager {
	managers := []ssa.FieldManager{
		{Name: "before-first-apply", OperationType: metav1.ManagedFieldsOperationUpdate},
		{Name: FieldManager, OperationType: metav1.ManagedFieldsOperationUpdate},
	}
	for _, name := range append([]string{"kubectl"}, settings.OverrideManagers...) {
		managers = append(managers,
			ssa.FieldManager{Name: name, OperationType: metav1.ManagedFieldsOperationApply},
			ssa.FieldManager{Name: name, OperationType: metav1.ManagedFieldsOperationUpdate})
	}
	return managers
}
