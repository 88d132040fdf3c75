package values

import (
	"maps"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Effective lays values over defaults: maps merge, anything else replaces, and
// a null removes. The result shares the inputs' parts.
func Effective(defaults, values map[string]any) map[string]any {
	merged := make(map[string]any, len(defaults)+len(values))
	maps.Copy(merged, defaults)
	maps.Copy(merged, values)
	for key, value := range merged {
		switch value := value.(type) {
		case nil:
			delete(merged, key)
		case map[string]any:
			below, _ := defaults[key].(map[string]any)
			above, _ := values[key].(map[string]any)
			if len(value) > 0 || len(below) > 0 {
				merged[key] = Effective(below, above)
			}
		}
	}
	return merged
}

// Reproduce returns the values of a stored release as a run without its secrets has them: with fakes wherever they cannot be
// shown to be public. current are production's values now, and replaced the same in that run; either is nil if it could not be had.
func Reproduce(stored, current, replaced map[string]any, source *secrets.Source) map[string]any {
	return reproduceAt(nil, stored, current, replaced, source).(map[string]any)
}

func reproduceAt(path fieldpath.Path, stored any, current, replaced map[string]any, source *secrets.Source) any {
	now, _ := fieldpath.Get(current, path)
	fake, reproduced := fieldpath.Get(replaced, path)
	if reproduced = reproduced && replaced != nil; reproduced && fieldpath.Equal(stored, now) {
		return fake
	}
	if fields, ok := stored.(map[string]any); ok {
		out := make(map[string]any, len(fields))
		for key, value := range fields {
			// A key that the run lacks, though production has it, was made from a secret.
			if child := path.Child(fieldpath.Step{Key: key}); !reproduced || fieldpath.Has(replaced, child) || !fieldpath.Has(current, child) {
				out[key] = reproduceAt(child, value, current, replaced, source)
			}
		}
		return out
	}
	// The value has moved on since it was stored, as after a failed upgrade, so its origin is lost.
	if reproduced && fieldpath.Equal(now, fake) && secrets.IsSetting(path, stored, false) && secrets.IsSetting(path, now, false) {
		return stored
	}
	return source.Value(secrets.Unnamed("stored"+path.String()), stored)
}
