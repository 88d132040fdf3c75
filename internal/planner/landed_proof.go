package planner

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// A proof says which parts of a record's values are public. It has to be made while the record is
// deployed, since the next commit takes its evidence away. Helm never changes a record's values, so
// a proof holds nothing of them: it has one mark for each place, in the order of a walk by sorted keys.
const (
	// markPublic is a value that is public with all that is in it.
	markPublic = 'p'
	// markKey is a value whose key is public. The marks of its parts follow.
	markKey = 'k'
	// markHidden is a value of which not even the key is public.
	markHidden = 'x'

	// maxStoredProof cuts a proof short; a place without a mark is hidden.
	maxStoredProof = 1024
)

// StoredProof returns as much of a proof as a status has room for.
func StoredProof(proof string) string { return proof[:min(len(proof), maxStoredProof)] }

// witness returns stored values with fakes for what production's present sources do not show to be public,
// and without the keys that they lack.
func witness(stored, current, replaced map[string]any, source *secrets.Source) any {
	return onlyKeysOf(replaced, values.Reproduce(stored, current, replaced, source))
}

func onlyKeysOf(known, tree any) any {
	switch container := tree.(type) {
	case map[string]any:
		fields, _ := known.(map[string]any)
		kept := map[string]any{}
		for key, value := range container {
			if model, found := fields[key]; found {
				kept[key] = onlyKeysOf(model, value)
			}
		}
		return kept
	case []any:
		items, _ := known.([]any)
		kept := make([]any, min(len(container), len(items)))
		for i := range kept {
			kept[i] = onlyKeysOf(items[i], container[i])
		}
		return kept
	default:
		return tree
	}
}

// prove marks as public what any of the witnesses reproduces.
func prove(stored any, witnesses ...any) string {
	if len(witnesses) == 0 {
		return string(markHidden)
	}
	if slices.ContainsFunc(witnesses, func(w any) bool { return fieldpath.Equal(stored, w) }) {
		return string(markPublic)
	}
	var marks strings.Builder
	descend := func(value any, pick func(witness any) (any, bool)) {
		var below []any
		for _, w := range witnesses {
			if part, found := pick(w); found {
				below = append(below, part)
			}
		}
		marks.WriteString(prove(value, below...))
	}
	switch container := stored.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(container)) {
			descend(container[key], func(w any) (any, bool) { return fieldpath.Get(w, fieldpath.Keys(key)) })
		}
	case []any:
		for i, item := range container {
			descend(item, func(w any) (any, bool) {
				if items, _ := w.([]any); i < len(items) {
					return items[i], true
				}
				return nil, false
			})
		}
	}
	if marks.Len() > 0 && strings.Trim(marks.String(), string(markPublic)) == "" {
		return string(markPublic)
	}
	return string(markKey) + marks.String()
}

// underProof returns stored values with fakes for all that the proof does not show to be public.
func underProof(stored map[string]any, proof string, source *secrets.Source) map[string]any {
	if control, found := follow("stored", stored, strings.NewReader(proof), source); found {
		return control.(map[string]any)
	}
	return map[string]any{}
}

func follow(origin string, stored any, marks *strings.Reader, source *secrets.Source) (control any, found bool) {
	// The end of the marks reads as 0.
	switch mark, _ := marks.ReadByte(); mark {
	case markPublic:
		return stored, true
	case markKey:
	default:
		return nil, false
	}
	switch container := stored.(type) {
	case map[string]any:
		fields := map[string]any{}
		for _, key := range slices.Sorted(maps.Keys(container)) {
			if value, found := follow(origin+"."+key, container[key], marks, source); found {
				fields[key] = value
			}
		}
		return fields, true
	case []any:
		items, complete := []any{}, true
		for i, item := range container {
			// Items are known by position, so none may move up.
			value, found := follow(origin+"."+strconv.Itoa(i), item, marks, source)
			if complete = complete && found; complete {
				items = append(items, value)
			}
		}
		return items, true
	default:
		return source.Value(secrets.Unnamed(origin), stored), true
	}
}
