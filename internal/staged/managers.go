package staged

import (
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// undoManualEdits removes the fields that Flux takes from kubectl and other overridden
// managers and then leaves out, and reports whether there were any. With fluxToo it also
// removes those that Flux itself set, as an apply would.
func (w *World) undoManualEdits(object, desired, live *unstructured.Unstructured, fluxToo bool) (removed bool) {
	cleans := !marked(desired, "ssa", "Merge") && !marked(live, "ssa", "Merge")
	var taken []metav1.ManagedFieldsEntry
	var others []map[string]any
	managers := live.GetManagedFields()
	for _, entry := range managers {
		if isFlux(entry) && fluxToo || cleans && w.overrides(entry) {
			taken = append(taken, entry)
		}
	}
	if len(taken) == 0 {
		return false
	}
	for _, entry := range managers {
		if !isFlux(entry) && !slices.Contains(taken, entry) {
			others = append(others, fieldsOf(entry))
		}
	}
	if cleans {
		remove(object.Object, []string{"metadata", "annotations", corev1.LastAppliedConfigAnnotation})
	}
	for _, entry := range taken {
		removed = dropFields(object.Object, desired.Object, fieldsOf(entry), others, nil) || removed
	}
	return removed
}

func isFlux(entry metav1.ManagedFieldsEntry) bool {
	return entry.Manager == fluxManager && entry.Operation == metav1.ManagedFieldsOperationApply
}

func (w *World) overrides(entry metav1.ManagedFieldsEntry) bool {
	names := append([]string{"kubectl", "before-first-apply"}, w.stage.Flux.Kustomize.OverrideManagers...)
	return entry.Subresource == "" && slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(entry.Manager, name) })
}

func fieldsOf(entry metav1.ManagedFieldsEntry) (fields map[string]any) {
	if entry.FieldsV1 != nil {
		if raw, err := json.Marshal(entry.FieldsV1); err == nil && json.Unmarshal(raw, &fields) == nil {
			return fields
		}
	}
	return nil
}

// dropFields removes from data the fields in the set that are neither desired nor in another manager's set.
func dropFields(data, desired any, set map[string]any, others []map[string]any, at []string) (removed bool) {
	mapping, _ := data.(map[string]any)
	for step, inner := range set {
		name, isField := strings.CutPrefix(step, "f:")
		value, present := mapping[name]
		if !isField || !present {
			continue
		}
		path := child(at, step)
		wanted, isWanted := lookup(desired, name)
		innerSet, _ := inner.(map[string]any)
		switch value := value.(type) {
		case map[string]any:
			removed = dropFields(value, wanted, innerSet, others, path) || removed
			if len(innerSet) > 0 && len(value) > 0 {
				continue
			}
		case []any:
			if len(innerSet) > 0 {
				kept := dropItems(value, wanted, innerSet, others, path)
				if mapping[name], removed = kept, removed || len(kept) < len(value); len(kept) > 0 {
					continue
				}
			}
		}
		if !isWanted && !managedByAny(others, path) {
			delete(mapping, name)
			removed = true
		}
	}
	return removed
}

// dropItems does the same for a list whose items have keys.
func dropItems(items []any, desired any, set map[string]any, others []map[string]any, at []string) []any {
	wanted, _ := desired.([]any)
	kept := slices.Clone(items)
	for step := range set {
		var key map[string]json.RawMessage
		if text, keyed := strings.CutPrefix(step, "k:"); !keyed || json.Unmarshal([]byte(text), &key) != nil {
			continue
		}
		// A desired item may leave out a part of its key that has a default.
		matches := func(item any) bool {
			for name, value := range key {
				actual, found := lookup(item, name)
				if encoded, _ := json.Marshal(actual); found && string(encoded) != string(value) {
					return false
				}
			}
			return true
		}
		if !slices.ContainsFunc(wanted, matches) && !managedByAny(others, child(at, step)) {
			kept = slices.DeleteFunc(kept, matches)
		}
	}
	return kept
}

func managedByAny(sets []map[string]any, path []string) bool {
	return slices.ContainsFunc(sets, func(set map[string]any) bool {
		_, found := lookup(set, path...)
		return found
	})
}
