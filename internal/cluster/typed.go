package cluster

import (
	"reflect"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/lru"
)

// Every preview of a fleet reads the same sources and Kustomizations, and a copy takes a tenth of the time of a conversion.
var (
	typedObjects       = lru.NewBrief[runtime.Object]("typed-objects", 4<<20)
	kustomizationSpecs = lru.NewBrief[*kustomizev1.KustomizationSpec]("kustomization-specs", 2<<20)
)

// convertCommon is convert for a typed object that many previews read.
func convertCommon(content map[string]any, into runtime.Object) error {
	content = withoutManagedFields(content)
	key := lru.ObjectKey(reflect.TypeOf(into).String(), content)
	if known, found := typedObjects.Get(key); found && reflect.TypeOf(known) == reflect.TypeOf(into) {
		reflect.ValueOf(into).Elem().Set(reflect.ValueOf(known.DeepCopyObject()).Elem())
		return nil
	}
	err := convert(content, into)
	if err == nil {
		typedObjects.Put(key, into.DeepCopyObject(), sizeOf(content))
	}
	return err
}

func withoutManagedFields(content map[string]any) map[string]any {
	return fieldpath.Without(content, fieldpath.Keys("metadata", "managedFields")).(map[string]any)
}

// decodeKustomization is decodeSpec for a Kustomization. Only a spec without faults is kept.
func decodeKustomization(object *unstructured.Unstructured, spec *kustomizev1.KustomizationSpec, notes *provenance) error {
	content := field[map[string]any](object, "spec")
	key := lru.ObjectKey(content)
	if known, found := kustomizationSpecs.Get(key); found {
		known.DeepCopyInto(spec)
		return nil
	}
	if runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(content, spec, true) != nil {
		return decodeSpec(object, spec, notes)
	}
	kustomizationSpecs.Put(key, spec.DeepCopy(), sizeOf(content))
	return nil
}
