package packed

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// Delta is an object, held as its difference from another. The zero value is no difference.
type Delta struct {
	// An edit is JSON: a list of one value replaces what is there, and null removes it. A map holds the edits of a map's keys, or of a list's indexes.
	edit     []byte
	isPacked bool
}

// NewDelta returns what makes base into object.
func NewDelta(base, object map[string]any) (Delta, error) {
	// Unpacking has a fixed cost, which a few changed fields do not repay.
	const worthPacking = 512
	if fieldpath.Equal(base, object) {
		return Delta{}, nil
	}
	edit, err := json.Marshal(editOf(base, object))
	if len(edit) < worthPacking {
		return Delta{edit: edit}, err
	}
	return Delta{edit: Pack(edit), isPacked: true}, err
}

// Size is in bytes, and 0 if there is no difference.
func (d Delta) Size() int { return len(d.edit) }

// On returns the object, given the same base. The two share what is equal, so neither may be changed.
func (d Delta) On(base map[string]any) (map[string]any, error) {
	if d.Size() == 0 {
		return base, nil
	}
	text := d.edit
	if d.isPacked {
		text = Bytes(text).Unpack()
	}
	var edit map[string]any
	if err := utiljson.Unmarshal(text, &edit); err != nil {
		return nil, err
	}
	return edited(base, edit).(map[string]any), nil
}

func editOf(from, to any) any {
	edits := map[string]any{}
	switch after := to.(type) {
	case map[string]any:
		before, isMap := from.(map[string]any)
		if !isMap {
			break
		}
		for key, value := range after {
			if old, found := before[key]; !found || !fieldpath.Equal(old, value) {
				edits[key] = editOf(old, value)
			}
		}
		for key := range before {
			if _, stays := after[key]; !stays {
				edits[key] = nil
			}
		}
		return edits
	case []any:
		before, isList := from.([]any)
		if !isList || len(before) != len(after) {
			break
		}
		for i, item := range after {
			if !fieldpath.Equal(before[i], item) {
				edits[strconv.Itoa(i)] = editOf(before[i], item)
			}
		}
		return edits
	}
	return []any{to}
}

func edited(base, edit any) any {
	edits, isPartial := edit.(map[string]any)
	if !isPartial {
		return edit.([]any)[0]
	}
	if list, isList := base.([]any); isList {
		items := slices.Clone(list)
		for index, edit := range edits {
			i, _ := strconv.Atoi(index) // editOf wrote it.
			items[i] = edited(items[i], edit)
		}
		return items
	}
	original := base.(map[string]any)
	fields := make(map[string]any, len(original))
	maps.Copy(fields, original)
	for key, edit := range edits {
		if edit == nil {
			delete(fields, key)
		} else {
			fields[key] = edited(fields[key], edit)
		}
	}
	return fields
}
