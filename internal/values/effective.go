package values

import (
	"maps"
	"regexp"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/standin"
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

// StandInFor returns the values of a stored release with stand-ins wherever
// they cannot be shown to be public. current are production's values now, and
// standIns the same composed from stand-ins; either is nil if it could not be had.
func StandInFor(stored, current, standIns map[string]any, set *standin.Set) map[string]any {
	out := make(map[string]any, len(stored))
	for key, value := range stored {
		out[key] = standInAt(fieldpath.Keys(key), value, current, standIns, set)
	}
	return out
}

func standInAt(path fieldpath.Path, stored any, current, standIns map[string]any, set *standin.Set) any {
	now, _ := fieldpath.Get(current, path)
	standIn, reproduced := fieldpath.Get(standIns, path)
	if reproduced && fieldpath.Equal(stored, now) {
		return standIn
	}
	if fields, ok := stored.(map[string]any); ok {
		out := make(map[string]any, len(fields))
		for key, value := range fields {
			out[key] = standInAt(path.Child(fieldpath.Step{Key: key}), value, current, standIns, set)
		}
		return out
	}
	// The value has moved on since it was stored, as after a failed upgrade, so its origin is lost.
	if reproduced && fieldpath.Equal(now, standIn) && isSetting(stored) && isSetting(now) {
		return stored
	}
	return set.Value("stored"+path.String(), stored)
}

// setting matches booleans, small counts, quantities, durations and versions.
var setting = regexp.MustCompile(`^"?(true|false|\d{1,3}|\d{1,4}(\.\d{1,2})?([KMGT]i?|m|ms|s|h)|v?\d{1,4}\.\d{1,3}(\.\d{1,3})?)"?$`)

func isSetting(value any) bool { return setting.MatchString(fieldpath.JSON(value)) }
