package redact

import (
	"cmp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/values"
)

func (r *Redactor) valueViews() sides {
	shown, control := cmp.Or(r.shown.Values, &plan.Values{}), cmp.Or(r.control.Values, &plan.Values{})
	return sides{from: r.viewOf(pairOf(shown.Before, control.Before), r.live), to: r.viewOf(pairOf(shown.After, control.After), r.branch)}
}

// Value passes one change between the Plan's values.
func (r *Redactor) Value(change fieldpath.Change) v1alpha1.FieldChange {
	return r.value(r.valueViews(), change).FieldChange
}

func (r *Redactor) value(s sides, change fieldpath.Change) shownField {
	change.From, change.To = r.withoutFed(change.From, change.Path), r.withoutFed(change.To, change.Path)
	_, wasSecret := change.From.(veiled)
	field := s.field(change)
	if wasSecret && change.HasFrom {
		field.FieldChange, field.partial = v1alpha1.FieldChange{Path: field.Path, Masked: true}, true
	}
	return field
}

// withoutFed veils what spec.redact.values names, and what the chart puts in a Secret.
func (r *Redactor) withoutFed(value any, at fieldpath.Path) any {
	if slices.ContainsFunc(r.options.Values, at.Within) {
		return veiled(report.Masked)
	}
	switch typed := value.(type) {
	case map[string]any:
		kept := make(map[string]any, len(typed))
		for key, item := range typed {
			kept[key] = r.withoutFed(item, at.Child(fieldpath.Step{Key: key}))
		}
		return kept
	case []any:
		kept := make([]any, len(typed))
		for i, item := range typed {
			name, _ := nameOf(item)
			kept[i] = r.withoutFed(item, at.Child(fieldpath.Step{Key: name, Item: true}))
		}
		return kept
	case string:
		// Only the control run's Secrets are searched: a part of a real one could be guessed a letter at a time.
		if r.branch.feedsSecret(typed) {
			r.fed = append(r.fed, typed)
			return veiled(report.Masked)
		}
	}
	return value
}

func (r *Redactor) valueChanges() (changes []v1alpha1.ValueChange) {
	v := r.shown.Values
	if v == nil || v.After == nil {
		return nil
	}
	s, seen := r.valueViews(), map[string]bool{}
	for _, change := range fieldpath.Diff(v.Before, v.After) {
		field := r.value(s, change)
		if field.partial {
			r.hidden = append(r.hidden, change.To)
		}
		if !seen[field.Path] {
			seen[field.Path] = true
			changes = append(changes, v1alpha1.ValueChange{FieldChange: field.FieldChange, Source: r.sourceOf(change)})
		}
	}
	return changes
}

func (r *Redactor) sourceOf(change fieldpath.Change) string {
	shown, control := r.shown.Values, cmp.Or(r.control.Values, &plan.Values{})
	source := shown.Merged.SourceOf(change.Path)
	if source == "" && !change.HasTo {
		source = shown.Deployed.SourceOf(change.Path)
	}
	if source != "" && !control.Merged.HasSource(source) && !control.Deployed.HasSource(source) {
		return report.Masked
	}
	return r.Text(cmp.Or(source, values.SourceChart))
}

// unusedValues leaves out those that are masked: whether a secret matters is itself something about it.
func (r *Redactor) unusedValues() (paths []string) {
	for _, path := range cmp.Or(r.shown.Values, &plan.Values{}).Unused {
		value, _ := fieldpath.Get(r.shown.Values.After, path)
		if field := r.Value(fieldpath.Change{Path: path, To: value, HasTo: true}); !field.Masked {
			paths = append(paths, field.Path)
		}
	}
	return paths
}

// Metadata returns the scalar values that notify.valuesAsMetadata selects, unless any part of them is masked.
func (r *Redactor) Metadata() map[string]string {
	if r.options.notify == nil {
		return nil
	}
	selected, s := map[string]string{}, r.valueViews()
	for text, key := range r.options.notify.ValuesAsMetadata {
		path, err := fieldpath.Parse("." + strings.TrimPrefix(text, "."))
		value, found := fieldpath.Get(s.to.root.shown, path)
		if err != nil || !found || isContainer(value) {
			continue
		}
		if field := r.value(s, fieldpath.Change{Path: path, To: value, HasTo: true}); !field.partial {
			if selected[string(key)], found = value.(string); !found {
				selected[string(key)] = field.To
			}
		}
	}
	return selected
}
