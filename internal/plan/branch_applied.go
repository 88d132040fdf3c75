package plan

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// fieldSet is a level of an object's managedFields. An empty one stands for all that lies below it.
type fieldSet map[string]fieldSet

// applied cuts both sides down to what Flux applied and what changes. The
// rest is in the live object only, where anybody may have put a secret.
func (p pair) applied() pair {
	if p.before == nil {
		return p
	}
	owned := fluxFields(p.before)
	if p.after == nil {
		return pair{before: manifest.ObjectOf(owned.keep(p.before.Object, p.before.Object))}
	}
	return pair{manifest.ObjectOf(owned.keep(p.before.Object, p.after.Object)), manifest.ObjectOf(owned.keep(p.after.Object, p.before.Object))}
}

func fluxFields(live *unstructured.Unstructured) fieldSet {
	owned := fieldSet{}
	for _, entry := range live.GetManagedFields() {
		if entry.Manager == "kustomize-controller" && entry.Operation == "Apply" && entry.Subresource == "" && entry.FieldsV1 != nil {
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

// keep returns the parts of value that are in the set, or that differ from other. A nil set holds nothing.
func (s fieldSet) keep(value, other any) any {
	if s != nil && len(s) == 0 {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		others, _ := other.(map[string]any)
		kept := map[string]any{}
		for key, item := range value {
			if below := s["f:"+key]; below != nil || !fieldpath.Equal(item, others[key]) {
				kept[key] = below.keep(item, others[key])
			}
		}
		return kept
	case []any:
		others, _ := other.([]any)
		kept := []any{}
		for _, item := range value {
			below, same := s.item(item)
			if at := slices.IndexFunc(others, same); at < 0 {
				kept = append(kept, item)
			} else if below != nil || s == nil {
				kept = append(kept, below.keep(item, others[at]))
			}
		}
		return kept
	default:
		return value
	}
}

// item finds a list's item in the set, and returns a test for the same item in another list.
func (s fieldSet) item(item any) (fieldSet, func(any) bool) {
	for key, below := range s {
		var named any
		kind, text, _ := strings.Cut(key, ":")
		if json.Unmarshal([]byte(text), &named) != nil {
			continue
		}
		same := func(other any) bool { return fieldpath.JSON(other) == fieldpath.JSON(named) }
		if keys, isKeyed := named.(map[string]any); isKeyed && kind == "k" {
			same = func(other any) bool { return hasKeys(other, keys) }
		}
		if same(item) {
			return below, same
		}
	}
	return nil, func(other any) bool { return fieldpath.Equal(item, other) }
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
