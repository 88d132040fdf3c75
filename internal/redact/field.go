package redact

import (
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// sides are the two views of what changes.
type sides struct {
	from, to view
	// random are the places in which another render differs.
	random []fieldpath.Change
}

// shownField is a change after masking.
type shownField struct {
	v1alpha1.FieldChange
	// change has the path and the values that may be shown.
	change fieldpath.Change
	// shortened is set if the path stops above a key that is not shown.
	shortened bool
	// partial is set if anything of the new value is not shown.
	partial bool
}

func (s sides) field(change fieldpath.Change) shownField {
	path, from, to := s.follow(change)
	field := shownField{change: fieldpath.Change{Path: path, HasFrom: change.HasFrom, HasTo: change.HasTo}, shortened: len(path) < len(change.Path)}
	field.Path = path.String()
	if slices.ContainsFunc(s.random, func(spot fieldpath.Change) bool { return spot.Path.Overlaps(change.Path) }) {
		field.Volatile = true
		return field
	}
	if field.shortened {
		field.Masked, field.partial = true, true
		return field
	}
	var before, after any
	if change.HasFrom {
		before = s.from.show(change.From, from, change.Path)
	}
	if change.HasTo {
		after = s.to.show(change.To, to, change.Path)
		field.partial = !fieldpath.Equal(after, change.To)
	}
	// A literal that takes a secret's place, or gives way to one, may well be that secret. Only text set by hand is hidden alone.
	setByHand := !from.sensitive() && !fieldpath.Equal(change.From, from.shown) && change.HasTo
	if field.Masked = isHidden(after) || isHidden(before) && !setByHand; field.Masked {
		field.partial = true
		return field
	}
	if change.HasFrom && change.HasTo {
		after = markChanged(before, after, change.From, change.To)
	}
	field.change.From, field.change.To = before, after
	field.From, field.To = jsonIf(change.HasFrom, before), jsonIf(change.HasTo, after)
	return field
}

// follow returns as much of a change's path as may be shown, and the places that it leads to.
func (s sides) follow(change fieldpath.Change) (path fieldpath.Path, from, to pair) {
	from, to = s.from.root, s.to.root
	for i, step := range change.Path {
		var fromName, toName string
		var inFrom, inTo standing
		from, fromName, inFrom = from.child(s.from.markers, step)
		to, toName, inTo = to.child(s.to.markers, step)
		// Helm's marks are no part of any render.
		if isHelmMark(change.Path[:i+1]) && inTo != public {
			to, inTo, toName = pair{unknown: s.to.root.unknown}, public, step.Key
		}
		switch {
		case inTo == public:
			step.Key = toName
		case inFrom == public:
			step.Key = fromName
		case change.HasTo && inTo == secret, change.HasFrom && inFrom == secret, !s.to.mayName(step.Key):
			return path, from, to
		}
		step.Key = s.to.scrubber.withoutHashes(step.Key)
		isRandom := func(spot fieldpath.Change) bool { return !spot.HasTo && slices.Equal(spot.Path, change.Path[:i+1]) }
		if s.to.scrubber.caught(step.Key) != nil || slices.ContainsFunc(s.random, isRandom) {
			break
		}
		path = append(path, step)
	}
	return path, from, to
}

func jsonIf(present bool, value any) string {
	if !present {
		return ""
	}
	return fieldpath.JSON(value)
}

// markChanged says in the new value which markers stand for something else than in the old one, where nothing else would show it.
func markChanged(before, after, from, to any) any {
	switch typed := after.(type) {
	case map[string]any:
		marked := make(map[string]any, len(typed))
		for key, item := range typed {
			below := func(tree any) any { value, _ := fieldpath.Get(tree, fieldpath.Keys(key)); return value }
			marked[key] = markChanged(below(before), item, below(from), below(to))
		}
		return marked
	case []any:
		marked := make([]any, len(typed))
		for i, item := range typed {
			marked[i] = markChanged(itemAt(before, i), item, itemAt(from, i), itemAt(to, i))
		}
		return marked
	case string:
		if old, isText := before.(string); isText && !fieldpath.Equal(from, to) {
			return markChangedLines(old, typed, from, to)
		}
	}
	return after
}

func itemAt(list any, i int) any {
	if items, _ := list.([]any); i < len(items) {
		return items[i]
	}
	return nil
}

func markChangedLines(before, after string, from, to any) string {
	split := func(value any) []string { text, _ := value.(string); return strings.Split(text, "\n") }
	oldLines, lines, oldReal, real := split(before), split(after), split(from), split(to)
	aligned := len(lines) > 1 && len(lines) == len(real)
	for i, line := range lines {
		if aligned && slices.Contains(oldLines, line) && !slices.Contains(oldReal, real[i]) || !aligned && before == after {
			lines[i] = marker.ReplaceAllStringFunc(line, func(text string) string {
				if text == report.Masked {
					return maskedChanged
				}
				return strings.TrimSuffix(text, "›") + ", changed›"
			})
		}
	}
	return strings.Join(lines, "\n")
}

// fields lists each path once, and those that were shortened last: where a hidden key sorts says something about it.
func (s sides) fields(changes []fieldpath.Change) (shown []shownField) {
	var shortened []shownField
	seen := map[string]bool{}
	for _, change := range changes {
		field := s.field(change)
		switch {
		case seen[field.Path]:
		case field.shortened:
			shortened = append(shortened, field)
		default:
			shown = append(shown, field)
		}
		seen[field.Path] = true
	}
	slices.SortFunc(shortened, func(a, b shownField) int { return strings.Compare(a.Path, b.Path) })
	return append(shown, shortened...)
}

func plain(fields []shownField) (changes []v1alpha1.FieldChange) {
	for _, field := range fields {
		changes = append(changes, field.FieldChange)
	}
	return changes
}
