package fieldpath

import (
	"maps"
	"reflect"
	"slices"
)

// Change is one place where two trees differ.
type Change struct {
	Path           Path
	From, To       any
	HasFrom, HasTo bool
}

// Diff lists the changes, keys in sorted order. It reports the shallowest path
// that is added or removed, and enters a list only if its items have unique
// names and keep their order.
func Diff(from, to any) []Change { return appendChanges(nil, nil, from, to) }

func appendChanges(changes []Change, path Path, from, to any) []Change {
	if Equal(from, to) {
		return changes
	}
	before, after, keys, item := children(from, to)
	if keys == nil {
		return append(changes, Change{Path: path, From: from, To: to, HasFrom: true, HasTo: true})
	}
	for _, key := range keys {
		child := path.Child(Step{Key: key, Item: item})
		from, hasFrom := before[key]
		to, hasTo := after[key]
		if hasFrom && hasTo {
			changes = appendChanges(changes, child, from, to)
		} else {
			changes = append(changes, Change{Path: child, From: from, To: to, HasFrom: hasFrom, HasTo: hasTo})
		}
	}
	return changes
}

// children pairs up the parts of two containers. keys is nil if they cannot be entered.
func children(from, to any) (before, after map[string]any, keys []string, item bool) {
	before, fromIsMap := from.(map[string]any)
	after, toIsMap := to.(map[string]any)
	if fromIsMap && toIsMap {
		keys = slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
		slices.Sort(keys)
		return before, after, slices.Compact(keys), false
	}
	before, beforeOrder := byName(from)
	after, afterOrder := byName(to)
	if before == nil || after == nil || !slices.Equal(among(beforeOrder, after, true), among(afterOrder, before, true)) {
		return nil, nil, nil, false
	}
	return before, after, append(among(beforeOrder, after, false), afterOrder...), true
}

func byName(value any) (items map[string]any, order []string) {
	list, ok := value.([]any)
	if !ok {
		return nil, nil
	}
	items = make(map[string]any, len(list))
	for _, item := range list {
		name, named := nameOf(item)
		if _, repeated := items[name]; !named || repeated {
			return nil, nil
		}
		items[name], order = item, append(order, name)
	}
	return items, order
}

func among(names []string, items map[string]any, present bool) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, found := items[name]
		return found != present
	})
}

// Equal compares JSON-like data. A number equals itself however it was decoded.
func Equal(a, b any) bool {
	switch x := a.(type) {
	case map[string]any:
		y, ok := b.(map[string]any)
		// Trees share what With and Without leave alone.
		return ok && len(x) == len(y) && (reflect.ValueOf(x).UnsafePointer() == reflect.ValueOf(y).UnsafePointer() || maps.EqualFunc(x, y, Equal))
	case []any:
		y, ok := b.([]any)
		return ok && slices.EqualFunc(x, y, Equal)
	case int64:
		if y, ok := b.(float64); ok {
			return float64(x) == y
		}
	case float64:
		if y, ok := b.(int64); ok {
			return x == float64(y)
		}
	}
	return a == b
}
