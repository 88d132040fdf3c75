package fieldpath

import (
	"maps"
	"slices"
)

// Get returns the value at a path.
func Get(tree any, path Path) (any, bool) {
	for _, step := range path {
		var ok bool
		if step.Item {
			list, _ := tree.([]any)
			i := indexOf(list, step.Key)
			if ok = i >= 0; ok {
				tree = list[i]
			}
		} else {
			fields, _ := tree.(map[string]any)
			tree, ok = fields[step.Key]
		}
		if !ok {
			return nil, false
		}
	}
	return tree, true
}

// Has reports whether the tree has anything, null included, at a path.
func Has(tree any, path Path) bool {
	_, ok := Get(tree, path)
	return ok
}

// With returns the tree with a value at a path. The original is left unchanged, and shares the rest.
func With(tree any, path Path, value any) any {
	if len(path) == 0 {
		return value
	}
	step := path[0]
	if !step.Item {
		original, _ := tree.(map[string]any)
		fields := make(map[string]any, len(original)+1)
		maps.Copy(fields, original)
		fields[step.Key] = With(fields[step.Key], path[1:], value)
		return fields
	}
	list, _ := tree.([]any)
	list = slices.Clone(list)
	i := indexOf(list, step.Key)
	if i < 0 {
		i, list = len(list), append(list, map[string]any{"name": step.Key})
	}
	list[i] = With(list[i], path[1:], value)
	return list
}

// Without returns the tree less whatever is at a path. The original is left unchanged.
func Without(tree any, path Path) any {
	if len(path) == 0 {
		return nil
	}
	if !Has(tree, path) {
		return tree
	}
	parent, _ := Get(tree, path.Parent())
	key := path[len(path)-1].Key
	switch container := parent.(type) {
	case []any:
		i := indexOf(container, key)
		parent = slices.Delete(slices.Clone(container), i, i+1)
	case map[string]any:
		container = maps.Clone(container)
		delete(container, key)
		parent = container
	}
	return With(tree, path.Parent(), parent)
}

// Leaves calls visit for every scalar in the tree, with the map key that it stands under.
func Leaves(tree any, visit func(key string, leaf any)) { leaves("", tree, visit) }

func leaves(key string, tree any, visit func(string, any)) {
	switch container := tree.(type) {
	case map[string]any:
		for name, value := range container {
			leaves(name, value, visit)
		}
	case []any:
		for _, item := range container {
			leaves(key, item, visit)
		}
	default:
		visit(key, tree)
	}
}

func nameOf(item any) (string, bool) {
	fields, _ := item.(map[string]any)
	name, ok := fields["name"].(string)
	return name, ok
}

func indexOf(list []any, name string) int {
	return slices.IndexFunc(list, func(item any) bool {
		found, ok := nameOf(item)
		return ok && found == name
	})
}
