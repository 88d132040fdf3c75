package helm

import (
	"slices"
	"strconv"
)

// integerPaths lists where values hold integers, which JSON would turn into floats.
func integerPaths(values map[string]any) []string {
	var paths []string
	mapLeaves("", values, func(path string, leaf any) (any, bool) {
		if _, ok := leaf.(int64); ok {
			paths = append(paths, path)
		}
		return nil, false
	})
	slices.Sort(paths)
	return paths
}

func restoreIntegers(values map[string]any, paths []string) {
	if len(paths) == 0 {
		return
	}
	mapLeaves("", values, func(path string, leaf any) (any, bool) {
		number, isNumber := leaf.(float64)
		_, listed := slices.BinarySearch(paths, path)
		return int64(number), isNumber && listed
	})
}

func mapLeaves(path string, value any, change func(path string, leaf any) (replacement any, replace bool)) (any, bool) {
	switch container := value.(type) {
	case map[string]any:
		for key, item := range container {
			if replacement, replace := mapLeaves(path+"\x00"+key, item, change); replace {
				container[key] = replacement
			}
		}
	case []any:
		for i, item := range container {
			if replacement, replace := mapLeaves(path+"\x00"+strconv.Itoa(i), item, change); replace {
				container[i] = replacement
			}
		}
	default:
		return change(path, value)
	}
	return nil, false
}
