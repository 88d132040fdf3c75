package manifest

import "github.com/releasepreview/releasepreview/internal/lru"

var fieldSets = lru.NewBrief[any]("field-sets", 2<<20)

// ShareFieldSets takes a newly decoded object that nothing will change. Its managed fields, which
// are half of its size, then use the memory of any other object's that name the same fields.
func ShareFieldSets(content map[string]any) {
	const typicalSize = 8 << 10
	metadata, _ := content["metadata"].(map[string]any)
	entries, _ := metadata["managedFields"].([]any)
	for _, item := range entries {
		entry, _ := item.(map[string]any)
		if entry["fieldsV1"] == nil {
			continue
		}
		key := lru.ObjectKey(entry["fieldsV1"])
		if known, ok := fieldSets.Get(key); ok {
			entry["fieldsV1"] = known
		} else {
			fieldSets.Put(key, entry["fieldsV1"], typicalSize)
		}
	}
}
