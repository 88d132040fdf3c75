package rendered

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// shortestUnique is the length from which random text is not met by chance.
const shortestUnique = 8

// locate returns the places of each call. Most values stand in the objects as they were drawn.
// One that was reshaped is found by drawing it alone anew, and seeing what changes.
func (r *run) locate(ctx context.Context, result Result, tape helm.Tape) (map[string][]string, error) {
	places, all := map[string][]string{}, fieldsOf(result.Templated)
	for call := range tape {
		places[call] = nil
	}
	// A field that holds a draw may have it from a lookup, or from the values.
	random, err := r.fieldsThatDepend(ctx, all, tape, func(call string) bool { return !helm.ReadsClock(call) })
	if err != nil || len(random) == 0 {
		return places, err
	}
	for call, value := range tape {
		if helm.ReadsClock(call) {
			continue
		}
		found := random.holding(value)
		if len(found) == 0 {
			own, err := r.fieldsThatDepend(ctx, all, tape, func(other string) bool { return other == call })
			if err != nil {
				return nil, err
			}
			found = slices.Collect(maps.Keys(own))
		}
		for _, place := range found {
			places[call] = append(places[call], lru.Key(place)[:16])
		}
		slices.Sort(places[call])
		places[call] = slices.Compact(places[call])
	}
	return places, nil
}

// fieldsThatDepend returns those that change when some calls of a tape are drawn anew.
func (r *run) fieldsThatDepend(ctx context.Context, all fields, tape helm.Tape, redraws func(call string) bool) (fields, error) {
	kept := maps.Clone(tape)
	if maps.DeleteFunc(kept, func(call string, _ []byte) bool { return redraws(call) }); len(kept) == len(tape) {
		return nil, nil
	}
	redrawn, _, err := r.execute(ctx, kept)
	if err != nil {
		return nil, err
	}
	changed, after := maps.Clone(all), fieldsOf(redrawn.Templated)
	maps.DeleteFunc(changed, func(place, text string) bool { return after[place] == text })
	return changed, nil
}

// fields maps each field of some objects to its text. The items of a list go by name, or else count as lines of one field,
// so that a new item moves no other.
type fields map[string]string

func fieldsOf(objects Objects) fields {
	all := fields{}
	for _, object := range objects {
		key := manifest.KeyOf(object)
		identity := fmt.Sprintf("%s/%s/%s", key.GroupKind, key.Namespace, key.Name)
		for name, value := range object.Object {
			entries, _ := value.(map[string]any)
			if key.GroupKind != manifest.Secret || name != "data" && name != "stringData" {
				all.add(identity+"/"+name, value)
				continue
			}
			for entry, text := range entries {
				if decoded, err := base64.StdEncoding.DecodeString(fmt.Sprint(text)); err == nil && name == "data" {
					text = string(decoded)
				}
				all.add(identity+"/data/"+entry, text)
			}
		}
	}
	return all
}

func (f fields) add(place string, value any) {
	switch typed := value.(type) {
	case map[string]any:
		for key, item := range typed {
			f.add(place+"/"+key, item)
		}
	case []any:
		for _, item := range typed {
			named, _ := item.(map[string]any)
			name, _ := named["name"].(string)
			f.add(place+"["+name+"]", item)
		}
	default:
		f[place] += fmt.Sprintln(value)
	}
}

// holding returns the fields in which a draw stands. Each comes again with what precedes the draw on its line, which tells apart the passwords of one file.
func (f fields) holding(draw []byte) (places []string) {
	var value any
	_ = json.Unmarshal(draw, &value) // A draw without a value is found nowhere.
	fieldpath.Leaves(value, func(_ string, leaf any) {
		text, _ := leaf.(string)
		if text = strings.TrimSpace(text); len(text) < shortestUnique {
			return
		}
		for place, content := range f {
			if before, _, found := strings.Cut(content, text); found {
				places = append(places, place, place+"\n"+before[strings.LastIndexByte(before, '\n')+1:])
			}
		}
	})
	return places
}
