package cluster

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// lookup follows keys and list indexes through JSON-like data.
func lookup(data any, path ...string) (any, bool) {
	for _, step := range path {
		switch container := data.(type) {
		case map[string]any:
			var found bool
			if data, found = container[step]; !found {
				return nil, false
			}
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(container) {
				return nil, false
			}
			data = container[i]
		default:
			return nil, false
		}
	}
	return data, true
}

// field returns the value at a path, uncopied, or the zero value. The object may be nil.
func field[T any](object *unstructured.Unstructured, path ...string) (value T) {
	if object != nil {
		found, _ := lookup(object.Object, path...)
		value, _ = found.(T)
	}
	return value
}

// entries returns the mappings in the list at a path, so that field can read them.
func entries(object *unstructured.Unstructured, path ...string) []*unstructured.Unstructured {
	var items []*unstructured.Unstructured
	for _, item := range field[[]any](object, path...) {
		if mapping, ok := item.(map[string]any); ok {
			items = append(items, &unstructured.Unstructured{Object: mapping})
		}
	}
	return items
}

// put sets the value at a path, making the mappings that lead to it.
func put(data map[string]any, path []string, value any) {
	last := len(path) - 1
	parent, found := lookup(data, path[:last]...)
	if !found || parent == nil {
		parent = map[string]any{}
		put(data, path[:last], parent)
	}
	switch container := parent.(type) {
	case map[string]any:
		container[path[last]] = value
	case []any:
		if i, err := strconv.Atoi(path[last]); err == nil && i >= 0 && i < len(container) {
			container[i] = value
		}
	}
}

func remove(data map[string]any, path []string) {
	last := len(path) - 1
	switch parent, _ := lookup(data, path[:last]...); container := parent.(type) {
	case map[string]any:
		delete(container, path[last])
	case []any:
		if i, err := strconv.Atoi(path[last]); err == nil && i >= 0 && i < len(container) {
			put(data, path[:last], slices.Delete(container, i, i+1))
		}
	}
}

// mapLeaves returns a copy of JSON-like data in which change has replaced each leaf.
func mapLeaves(data any, change func(leaf any) any) any {
	switch typed := data.(type) {
	case map[string]any:
		fields := make(map[string]any, len(typed))
		for key, item := range typed {
			fields[key] = mapLeaves(item, change)
		}
		return fields
	case []any:
		items := make([]any, len(typed))
		for i, item := range typed {
			items[i] = mapLeaves(item, change)
		}
		return items
	default:
		return change(data)
	}
}

func child(path []string, step string) []string { return append(slices.Clip(path), step) }

// sameContent compares two objects, either of which may be nil, apart from metadata and status.
func sameContent(a, b *unstructured.Unstructured) bool {
	if a == nil || b == nil || a == b {
		return a == b
	}
	differs := func(key string) bool {
		return key != "metadata" && key != "status" && key != "apiVersion" && !fieldpath.Equal(a.Object[key], b.Object[key])
	}
	for key := range a.Object {
		if differs(key) {
			return false
		}
	}
	for key := range b.Object {
		if _, compared := a.Object[key]; !compared && differs(key) {
			return false
		}
	}
	return true
}

func equal[T any](a, b T) bool { return reflect.DeepEqual(a, b) }

func sameField(a, b *unstructured.Unstructured, path ...string) bool {
	return reflect.DeepEqual(field[any](a, path...), field[any](b, path...))
}

// sameObject compares labels and annotations too.
func sameObject(a, b *unstructured.Unstructured) bool {
	return sameContent(a, b) && sameField(a, b, "metadata", "labels") && sameField(a, b, "metadata", "annotations")
}

// decodeSpec fills spec, and notes in the provenance the fields that its type lacks.
func decodeSpec(object *unstructured.Unstructured, spec any, notes *provenance) error {
	id := manifest.KeyOf(object)
	err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(field[map[string]any](object, "spec"), spec, true)
	if unknown, ok := runtime.AsStrictDecodingError(err); ok {
		var names []string
		for _, cause := range unknown.Errors() {
			names = append(names, "spec."+strings.Trim(strings.TrimPrefix(cause.Error(), "unknown field "), `"`))
		}
		slices.Sort(names)
		notes.note(v1alpha1.NotModelled, id, "%s sets %s, which this version of ReleasePreview does not know; upgrade it", id, strings.Join(names, ", "))
		return nil
	}
	if err != nil {
		return problem.Finding(v1alpha1.Rejected, "%s has a field that its controller cannot read; check its durations", id).About(id.String())
	}
	return nil
}
