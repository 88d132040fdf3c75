package tenancy

import (
	"iter"

	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Inventory returns what a live applier applied last. It takes nil.
func Inventory(applier *unstructured.Unstructured) (keys []manifest.Key) {
	for id := range inventoryIDs(applier) {
		if parsed, err := object.ParseObjMetadata(id); err == nil {
			keys = append(keys, manifest.NewKey(parsed.GroupKind, parsed.Namespace, parsed.Name))
		}
	}
	return keys
}

func inInventory(applier *unstructured.Unstructured, key manifest.Key) bool {
	wanted := object.ObjMetadata{GroupKind: key.GroupKind, Namespace: key.Namespace, Name: key.Name}.String()
	for id := range inventoryIDs(applier) {
		if id == wanted {
			return true
		}
	}
	return false
}

func inventoryIDs(applier *unstructured.Unstructured) iter.Seq[string] {
	return func(yield func(string) bool) {
		if applier == nil {
			return
		}
		list, _, _ := unstructured.NestedFieldNoCopy(applier.Object, "status", "inventory", "entries")
		entries, _ := list.([]any)
		for _, entry := range entries {
			fields, _ := entry.(map[string]any)
			if id, _ := fields["id"].(string); !yield(id) {
				return
			}
		}
	}
}
