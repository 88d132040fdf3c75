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

// body builds both sides from the rendered object and the shown fields. The live
// object never serves as context: anybody may have put a secret in it.
func (g *Gate) body(c covers, change diff.Change, id v1alpha1.ResourceID, fields []shownField) report.Body {
	switch change.Action {
	case v1alpha1.ResourceCreate:
		return report.Body{After: encode(veiled(c, c.after, change, id, g.Branch))}
	case v1alpha1.ResourceDelete:
		return report.Body{Before: encode(veiled(c, c.before, change, id, g.Live))}
	}
	context := identity(id)
	// A definition's schema can run to megabytes.
	if !change.Static {
		context = veiled(c, c.after, change, id, g.Branch)
	}
	before, after := context, context
	for _, field := range fields {
		from, to := field.Change.From, field.Change.To
		if field.Masked {
			from, to = report.Masked, maskedChanged
		} else if field.Volatile {
			from, to = Random, randomChanged
		}
		if path := field.Change.Path; field.shortened {
			before, after = mark(before, path, from.(string)), mark(after, path, to.(string))
		} else {
			before, after = place(before, path, from, field.HasFrom), place(after, path, to, field.HasTo)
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

func identity(id v1alpha1.ResourceID) any {
	metadata := map[string]any{"name": id.Name}
	if id.Namespace != "" {
		metadata["namespace"] = id.Namespace
	}
	return map[string]any{"apiVersion": id.APIVersion, "kind": id.Kind, "metadata": metadata}
}

func veiled(c covers, cover Cover, change diff.Change, id v1alpha1.ResourceID, net *Net) any {
	if cover.whole || id.Name == Random {
		return mark(identity(id), nil, report.Masked)
	}
	content := cover.real
	if content == nil {
		content = tree(change.Object)
	}
	content = c.chance.veil(cover.veil(content, report.Masked), Random)
	content = fieldpath.Without(content, lastApplied)
	for _, field := range secretFields {
		path := fieldpath.Keys(field)
		if data, found := fieldpath.Get(content, path); found && c.isSecret {
			content = fieldpath.With(content, path, maskEntries(data))
		}
	}
	return net.sift(content)
}

func maskEntries(data any) any {
	entries, ok := data.(map[string]any)
	if !ok {
		return report.Masked
	}
	masked := make(map[string]any, len(entries))
	for key := range entries {
		masked[key] = report.Masked
	}
	return masked
}

func encode(tree any) json.RawMessage {
	for _, field := range []string{"labels", "annotations"} {
		path := fieldpath.Keys("metadata", field)
		if found, _ := fieldpath.Get(tree, path); fieldpath.Equal(found, map[string]any{}) {
			tree = fieldpath.Without(tree, path)
		}
	}
	return json.RawMessage(fieldpath.JSON(tree))
}
