package tenancy

import (
	"slices"

	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Inventory returns what a live applier applied last. It takes nil.
func Inventory(applier *unstructured.Unstructured) (keys []manifest.Key) {
	for _, entry := range inventoryEntries(applier) {
		if parsed, err := object.ParseObjMetadata(idOf(entry)); err == nil {
			keys = append(keys, manifest.NewKey(parsed.GroupKind, parsed.Namespace, parsed.Name))
		}
	}
	return keys
}

// longInventory is the length from which looking through one for each of its objects costs more than an index.
const longInventory = 32

// Inventories keeps an index of each long inventory. It may be nil.
type Inventories struct{ sets *lru.Cache[map[string]bool] }

// NewInventories returns an empty cache.
func NewInventories() *Inventories {
	return &Inventories{lru.NewBrief[map[string]bool]("inventories", 8<<20)}
}

func (i *Inventories) has(applier *unstructured.Unstructured, key manifest.Key) bool {
	wanted := object.ObjMetadata{GroupKind: key.GroupKind, Namespace: key.Namespace, Name: key.Name}.String()
	entries := inventoryEntries(applier)
	if i == nil || len(entries) < longInventory || applier.GetUID() == "" {
		return slices.ContainsFunc(entries, func(entry any) bool { return idOf(entry) == wanted })
	}
	version := string(applier.GetUID()) + "@" + applier.GetResourceVersion()
	set, known := i.sets.Get(version)
	if !known {
		set = make(map[string]bool, len(entries))
		for _, entry := range entries {
			set[idOf(entry)] = true
		}
		i.sets.Put(version, set, 100*len(set))
	}
	return set[wanted]
}

func inventoryEntries(applier *unstructured.Unstructured) []any {
	if applier == nil {
		return nil
	}
	list, _, _ := unstructured.NestedFieldNoCopy(applier.Object, "status", "inventory", "entries")
	entries, _ := list.([]any)
	return entries
}

func idOf(entry any) string {
	fields, _ := entry.(map[string]any)
	id, _ := fields["id"].(string)
	return id
}
