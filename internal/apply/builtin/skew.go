package builtin

import (
	"errors"
	"strconv"

	strictjson "sigs.k8s.io/json"
	smdschema "sigs.k8s.io/structured-merge-diff/v6/schema"
)

func childPath(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func itemPath(path string, index int) string { return path + "[" + strconv.Itoa(index) + "]" }

// prune removes the fields that a schema does not declare, and returns their paths.
func prune(schema *smdschema.Schema, ref smdschema.TypeRef, value any, path string) (unknown []string) {
	switch value := value.(type) {
	case map[string]any:
		atom, _ := schema.Resolve(ref)
		if atom.Map == nil || atom.Scalar != nil {
			return nil
		}
		for key, child := range value {
			childRef := atom.Map.ElementType
			if declared, ok := atom.FindField(key); ok {
				childRef = declared.Type
			}
			if childRef == (smdschema.TypeRef{}) {
				delete(value, key)
				unknown = append(unknown, childPath(path, key))
				continue
			}
			unknown = append(unknown, prune(schema, childRef, child, childPath(path, key))...)
		}
	case []any:
		if atom, _ := schema.Resolve(ref); atom.List != nil {
			for i, item := range value {
				unknown = append(unknown, prune(schema, atom.List.ElementType, item, itemPath(path, i))...)
			}
		}
	}
	return unknown
}

func pathsOf(unknown []error) map[string]bool {
	paths := make(map[string]bool, len(unknown))
	for _, err := range unknown {
		var fieldErr strictjson.FieldError
		if errors.As(err, &fieldErr) {
			paths[fieldErr.FieldPath()] = true
		}
	}
	return paths
}

// graft copies the fields at the given paths from one object to another of the same shape.
func graft(to, from any, path string, paths map[string]bool) {
	switch from := from.(type) {
	case map[string]any:
		target, ok := to.(map[string]any)
		if !ok {
			return
		}
		for key, child := range from {
			if at := childPath(path, key); paths[at] {
				target[key] = child
			} else {
				graft(target[key], child, at, paths)
			}
		}
	case []any:
		target, _ := to.([]any)
		for i := range min(len(from), len(target)) {
			graft(target[i], from[i], itemPath(path, i), paths)
		}
	}
}

// keepNullTimestamps restores the "creationTimestamp: null" that servers before 1.34 write into templates.
func keepNullTimestamps(object, old any) {
	switch old := old.(type) {
	case map[string]any:
		target, ok := object.(map[string]any)
		if !ok {
			return
		}
		for key, child := range old {
			if _, set := target[key]; !set && key == "creationTimestamp" && child == nil {
				target[key] = nil
			} else if key != "managedFields" {
				keepNullTimestamps(target[key], child)
			}
		}
	case []any:
		target, _ := object.([]any)
		for i := range min(len(old), len(target)) {
			keepNullTimestamps(target[i], old[i])
		}
	}
}
