package redact

import (
	"encoding/json"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

const (
	maskedChanged = "(masked, changed)"
	randomChanged = "(random, changed)"
)

// body builds both sides from the built object and the shown fields. The live
// object never serves as context: anybody may have put a secret in it.
func (s sides) body(change diff.Change, id v1alpha1.ResourceID, fields []shownField) report.Body {
	switch change.Action {
	case v1alpha1.ResourceCreate:
		return report.Body{After: encode(s.to.whole(id, s.random))}
	case v1alpha1.ResourceDelete:
		return report.Body{Before: encode(s.from.whole(id, nil))}
	}
	context := identity(id)
	// A definition's schema can run to megabytes.
	if !change.Static {
		context = s.to.whole(id, s.random)
	}
	before, after := context, context
	for _, field := range fields {
		from, to := field.change.From, field.change.To
		if field.Masked {
			from, to = report.Masked, maskedChanged
		} else if field.Volatile {
			from, to = Random, randomChanged
		}
		if path := field.change.Path; field.shortened {
			before, after = mark(before, path, from), mark(after, path, to)
		} else {
			before, after = place(before, path, from, field.change.HasFrom), place(after, path, to, field.change.HasTo)
		}
	}
	return report.Body{Before: encode(before), After: encode(after)}
}

func place(tree any, path fieldpath.Path, value any, present bool) any {
	if !present {
		return fieldpath.Without(tree, path)
	}
	if text, isMarker := value.(string); isMarker && len(path) > 0 && path[len(path)-1].Item {
		value = map[string]any{"name": path[len(path)-1].Key, "value": text}
	}
	return fieldpath.With(tree, path, value)
}

// mark notes in a map or list that one of its entries is not shown.
func mark(tree any, container fieldpath.Path, marker any) any {
	found, _ := fieldpath.Get(tree, container)
	if _, isList := found.([]any); isList {
		return fieldpath.With(tree, container.Child(fieldpath.Step{Key: report.Masked, Item: true}).Child(fieldpath.Step{Key: "value"}), marker)
	}
	return fieldpath.With(tree, container.Child(fieldpath.Step{Key: report.Masked}), marker)
}

func identity(id v1alpha1.ResourceID) any {
	metadata := map[string]any{"name": id.Name}
	if id.Namespace != "" {
		metadata["namespace"] = id.Namespace
	}
	return map[string]any{"apiVersion": id.APIVersion, "kind": id.Kind, "metadata": metadata}
}

// whole returns what may be shown of the built object.
func (v view) whole(id v1alpha1.ResourceID, random []fieldpath.Change) any {
	if v.root.unknown || !v.root.present || id.Name == Random {
		return mark(identity(id), nil, report.Masked)
	}
	return v.show(fieldpath.Without(withoutRandom(v.root.shown, random), lastApplied), v.root, nil)
}

func withoutRandom(tree any, random []fieldpath.Change) any {
	for _, spot := range random {
		switch {
		case !fieldpath.Has(tree, spot.Path):
		case spot.HasTo:
			tree = fieldpath.With(tree, spot.Path, veiled(Random))
		default:
			tree = mark(fieldpath.Without(tree, spot.Path), spot.Path.Parent(), veiled(Random))
		}
	}
	return tree
}

func encode(tree any) json.RawMessage {
	return json.RawMessage(fieldpath.JSON(withoutEmptyMetadata(tree)))
}

func withoutEmptyMetadata(tree any) any {
	for _, field := range []string{"labels", "annotations"} {
		path := fieldpath.Keys("metadata", field)
		if found, _ := fieldpath.Get(tree, path); fieldpath.Equal(found, map[string]any{}) {
			tree = fieldpath.Without(tree, path)
		}
	}
	return tree
}
