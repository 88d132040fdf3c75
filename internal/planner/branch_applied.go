package planner

import (
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// fieldSet is a level of an object's managedFields. An empty one stands for all that lies below it.
type fieldSet map[string]fieldSet

// appliedBy cuts a live object down to what one field manager applied. The rest was never in Git, and anybody may have put a secret there.
func appliedBy(manager string, live *unstructured.Unstructured) *unstructured.Unstructured {
	return manifest.ObjectOf(fluxFields(manager, live).keep(live.Object))
}

func fluxFields(manager string, live *unstructured.Unstructured) fieldSet {
	owned := fieldSet{}
	for _, entry := range live.GetManagedFields() {
		if entry.Manager == manager && entry.Operation == "Apply" && entry.Subresource == "" && entry.FieldsV1 != nil {
			raw, _ := entry.FieldsV1.MarshalJSON()
			_ = json.Unmarshal(raw, &owned) // What cannot be read is not shown.
		}
	}
	metadata := fieldSet{"f:name": {}, "f:namespace": {}}
	for _, key := range []string{"f:labels", "f:annotations"} {
		if fields := owned["f:metadata"][key]; len(fields) > 0 {
			metadata[key] = fields
		}
	}
	owned["f:apiVersion"], owned["f:kind"], owned["f:metadata"] = fieldSet{}, fieldSet{}, metadata
	return owned
}

// keep returns the parts of a value that are in the set.
func (s fieldSet) keep(value any) any {
	if len(s) == 0 {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		kept := map[string]any{}
		for key, item := range value {
			if below := s["f:"+key]; below != nil {
				kept[key] = below.keep(item)
			}
		}
		return kept
	case []any:
		kept := []any{}
		for _, item := range value {
			if below := s.item(item); below != nil {
				kept = append(kept, below.keep(item))
			}
		}
		return kept
	default:
		return value
	}
}

// item finds a list's item in the set, by its keys or its value.
func (s fieldSet) item(item any) fieldSet {
	for key, below := range s {
		var named any
		kind, text, _ := strings.Cut(key, ":")
		if json.Unmarshal([]byte(text), &named) != nil {
			continue
		}
		if keys, isKeyed := named.(map[string]any); isKeyed && kind == "k" && hasKeys(item, keys) || fieldpath.JSON(item) == fieldpath.JSON(named) {
			return below
		}
	}
	return nil
}

func hasKeys(item any, keys map[string]any) bool {
	fields, _ := item.(map[string]any)
	for key, want := range keys {
		if fieldpath.JSON(fields[key]) != fieldpath.JSON(want) {
			return false
		}
	}
	return true
}
