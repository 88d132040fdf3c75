package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// nearest returns the candidate that was most likely meant, or "" if none is close.
func nearest(typed string, candidates []string) string {
	word := []rune(strings.ToLower(typed))
	allowed := max(1, (len(word)+1)/3)
	best, bestDistance := "", allowed+1
	for _, candidate := range slices.Sorted(slices.Values(candidates)) {
		lower := strings.ToLower(candidate)
		d := distance(word, []rune(lower))
		if len(word) > 2 && strings.HasPrefix(lower, string(word)) {
			d = min(d, allowed)
		}
		if d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// distance counts insertions, deletions, substitutions and swaps of neighbours.
func distance(a, b []rune) int {
	var twoUp, up []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = up[j-1]
			default:
				row[j] = 1 + min(up[j], row[j-1], up[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], twoUp[j-2]+1)
				}
			}
		}
		twoUp, up = up, row
	}
	return up[len(b)]
}

// suggest returns the end of an error that names the nearest candidate, or "".
func suggest(typed string, candidates []string) string {
	return didYouMean(nearest(typed, candidates))
}

func didYouMean(meant string) string {
	if meant == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", meant)
}

// suggestOrList is suggest for a short, fixed list.
func suggestOrList(typed string, candidates []string) string {
	if hint := suggest(typed, candidates); hint != "" {
		return hint
	}
	return "; use one of " + strings.Join(candidates, ", ")
}

// named is an object that a name could mean. prefix is what is typed before its name, such as bp/.
type named struct{ prefix, namespace, name string }

// nearestObject prefers the same name elsewhere to a near name here, and that to a near name elsewhere.
func nearestObject(typed named, candidates []named) (meant named, found bool) {
	here := func(c named) bool { return c.namespace == typed.namespace }
	same := func(c named) bool { return c.name == typed.name }
	for _, eligible := range []func(named) bool{func(c named) bool { return same(c) && here(c) }, same, here, func(named) bool { return true }} {
		byName := map[string]named{}
		for _, c := range candidates {
			if earlier, seen := byName[c.name]; eligible(c) && (!seen || c.prefix == typed.prefix && earlier.prefix != typed.prefix) {
				byName[c.name] = c
			}
		}
		if meant, found = byName[nearest(typed.name, slices.Collect(maps.Keys(byName)))]; found {
			break
		}
	}
	return meant, found
}

// suggestObject spells the nearest object as a command's argument.
func suggestObject(typed named, candidates []named) string {
	meant, found := nearestObject(typed, candidates)
	if found && meant.namespace != typed.namespace {
		return didYouMean(meant.prefix + meant.name + " -n " + meant.namespace)
	}
	return didYouMean(meant.prefix + meant.name)
}

// checkFolder fails, with the nearest folder, unless dir is one.
func checkFolder(flag, dir string) error {
	info, err := os.Stat(dir)
	switch {
	case dir == "":
		return fmt.Errorf("%s is empty; use . for the current folder", flag)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: the folder %q does not exist%s", flag, dir, didYouMean(nearestFolder(filepath.Clean(dir))))
	case err != nil:
		return fmt.Errorf("%s: %w", flag, err)
	case !info.IsDir():
		return fmt.Errorf("%s: %q is a file, not a folder%s", flag, dir, didYouMean(filepath.Dir(dir)))
	}
	return nil
}

// nearestFolder mends a path one element at a time.
func nearestFolder(path string) string {
	if _, err := os.Stat(path); err == nil {
		return path
	}
	if filepath.Dir(path) == path {
		return ""
	}
	parent := nearestFolder(filepath.Dir(path))
	entries, _ := os.ReadDir(parent)
	var names []string
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	if name := nearest(filepath.Base(path), names); name != "" {
		return filepath.Join(parent, name)
	}
	return ""
}
