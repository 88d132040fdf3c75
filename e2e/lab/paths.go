package lab

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

var plainKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// changedFields returns the paths at which two states of an object differ,
// leaving out what the API server keeps for itself.
func changedFields(before, after *unstructured.Unstructured) []string {
	paths := changedPaths("", authored(before), authored(after))
	slices.Sort(paths)
	return paths
}

func authored(object *unstructured.Unstructured) map[string]any {
	content := object.DeepCopy().Object
	delete(content, "status")
	metadata, _ := content["metadata"].(map[string]any)
	for _, key := range []string{"creationTimestamp", "generation", "managedFields", "resourceVersion", "uid"} {
		delete(metadata, key)
	}
	// An object's first label or annotation is named like any other.
	for _, key := range []string{"labels", "annotations"} {
		if metadata[key] == nil {
			metadata[key] = map[string]any{}
		}
	}
	return content
}

func changedPaths(path string, before, after any) []string {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	switch old := before.(type) {
	case map[string]any:
		if current, ok := after.(map[string]any); ok {
			return changedChildren(old, current, func(key string) string {
				if plainKey.MatchString(key) {
					return path + "." + key
				}
				return path + "[" + strconv.Quote(key) + "]"
			})
		}
	case []any:
		if current, ok := after.([]any); ok {
			if oldItems, newItems, ok := pairByName(old, current); ok {
				return changedChildren(oldItems, newItems, func(name string) string { return path + "[name=" + name + "]" })
			}
		}
	}
	return []string{path}
}

func changedChildren(before, after map[string]any, pathOf func(string) string) []string {
	all := maps.Clone(before)
	maps.Copy(all, after)
	var paths []string
	for key := range all {
		paths = append(paths, changedPaths(pathOf(key), before[key], after[key])...)
	}
	return paths
}

// pairByName indexes two lists if their items have unique names, and those in both keep their order.
func pairByName(before, after []any) (old, current map[string]any, ok bool) {
	old, oldOrder := byName(before)
	current, newOrder := byName(after)
	if old == nil || current == nil {
		return nil, nil, false
	}
	unpaired := func(name string) bool { return old[name] == nil || current[name] == nil }
	return old, current, slices.Equal(slices.DeleteFunc(oldOrder, unpaired), slices.DeleteFunc(newOrder, unpaired))
}

func byName(list []any) (items map[string]any, order []string) {
	items = map[string]any{}
	for _, item := range list {
		fields, _ := item.(map[string]any)
		name, _ := fields["name"].(string)
		if name == "" || items[name] != nil {
			return nil, nil
		}
		items[name], order = item, append(order, name)
	}
	return items, order
}

// OverlapsAny reports whether a path is at, above or below one of the others.
func OverlapsAny(path string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return Within(path, other) || Within(other, path) })
}

// Within reports whether a path is at or below another.
func Within(path, parent string) bool {
	rest, found := strings.CutPrefix(path, parent)
	return parent == WholeObject || found && (rest == "" || rest[0] == '.' || rest[0] == '[')
}
