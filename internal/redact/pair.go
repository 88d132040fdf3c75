package redact

import (
	"maps"
	"slices"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// pair is one place of an object or of the values, as the two runs built it. The zero value is a place that neither has.
type pair struct {
	shown, control any
	present        bool
	// unknown is set where the control run has nothing to compare with, so that anything may be secret.
	unknown bool
}

func pairOf(shown, control map[string]any) pair {
	if shown == nil {
		return pair{}
	}
	return pair{shown: shown, control: control, present: true, unknown: control == nil}
}

// sensitive reports whether anything at or below the place depends on a secret.
func (p pair) sensitive() bool { return p.unknown || !fieldpath.Equal(p.shown, p.control) }

// isPublicAs reports whether both runs built just this value at the place.
func (p pair) isPublicAs(value any) bool {
	return p.present && fieldpath.Equal(value, p.shown) && !p.sensitive()
}

// standing is what the runs say of a key, or of a list item's name.
type standing int

const (
	// unwritten is a key of the live object or of the API server's, which neither run has.
	unwritten standing = iota
	public
	secret
)

// child steps down, and returns the step's key as it may be shown.
func (p pair) child(m markers, step fieldpath.Step) (pair, string, standing) {
	if p.unknown || p.present && !isContainer(p.shown) && p.sensitive() {
		return pair{unknown: true}, "", secret
	}
	shown, inShown := fieldpath.Get(p.shown, fieldpath.Path{step})
	if control, inControl := fieldpath.Get(p.control, fieldpath.Path{step}); inControl {
		return pair{shown: shown, control: control, present: true, unknown: !inShown}, step.Key, public
	}
	onlyShown, onlyControl := keysBeyond(p.shown, p.control), keysBeyond(p.control, p.shown)
	key, marked, found := m.bestName(step.Key, onlyControl)
	if !found && len(onlyShown) > 0 {
		// In a run with fakes, the live object has the real key, which neither run knows.
		return pair{unknown: true}, "", secret
	} else if !found {
		return pair{}, step.Key, unwritten
	}
	if i := slices.IndexFunc(onlyShown, func(other string) bool { return fits(other, marked) }); !inShown && i >= 0 {
		shown, inShown = fieldpath.Get(p.shown, fieldpath.Path{{Key: onlyShown[i], Item: step.Item}})
	}
	control, _ := fieldpath.Get(p.control, fieldpath.Path{{Key: key, Item: step.Item}})
	return pair{shown: shown, control: control, present: true, unknown: !inShown}, marked, public
}

// item finds the place of a list's item, which the API server or a person may have moved or changed.
func (p pair) item(m markers, value any, i int) pair {
	shown, _ := p.shown.([]any)
	control, _ := p.control.([]any)
	same := func(other any) bool { return fieldpath.Equal(value, other) }
	at := func(j int) pair { return pair{shown: shown[j], control: control[j], present: true} }
	aligned := len(shown) == len(control)
	if j := slices.IndexFunc(shown, same); aligned && i < len(shown) && same(shown[i]) {
		return at(i)
	} else if aligned && j >= 0 {
		return at(j)
	}
	name, named := nameOf(value)
	if aligned && i < len(shown) {
		// Names repeat in some lists, such as volumeMounts.
		if there, _ := nameOf(shown[i]); there == name {
			return at(i)
		}
	}
	switch {
	case named:
		child, _, _ := p.child(m, fieldpath.Step{Key: name, Item: true})
		return child
	case slices.ContainsFunc(control, same):
		return pair{shown: value, control: value, present: true}
	default:
		return pair{unknown: p.sensitive()}
	}
}

func nameOf(item any) (string, bool) {
	fields, _ := item.(map[string]any)
	name, named := fields["name"].(string)
	return name, named
}

func isContainer(value any) bool {
	switch value.(type) {
	case map[string]any, []any:
		return true
	default:
		return false
	}
}

// keysBeyond returns the keys or item names that one container has and the other lacks, in order.
func keysBeyond(container, other any) []string {
	others := keysOf(other)
	return slices.DeleteFunc(keysOf(container), func(key string) bool { _, found := slices.BinarySearch(others, key); return found })
}

func keysOf(container any) (keys []string) {
	if fields, isMap := container.(map[string]any); isMap {
		return slices.Sorted(maps.Keys(fields))
	}
	items, _ := container.([]any)
	for _, item := range items {
		if name, named := nameOf(item); named {
			keys = append(keys, name)
		}
	}
	slices.Sort(keys)
	return keys
}
