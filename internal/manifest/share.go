package manifest

import (
	"crypto/sha256"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// Decoder decodes each object once, however many manifests hold it. The zero value is ready, also for concurrent use.
type Decoder struct {
	mu       sync.Mutex
	contents map[[sha256.Size]byte]map[string]any
}

// Decode returns the objects. Their content is shared, so must not be changed.
func (d *Decoder) Decode(encoded Encoded) ([]*unstructured.Unstructured, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.contents == nil {
		d.contents = map[[sha256.Size]byte]map[string]any{}
	}
	return encoded.decodeWith(func(data []byte) (map[string]any, error) {
		digest := sha256.Sum256(data)
		if content, known := d.contents[digest]; known {
			return content, nil
		}
		content, err := decodeJSON(data)
		if err == nil {
			d.contents[digest] = content
		}
		return content, err
	})
}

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
