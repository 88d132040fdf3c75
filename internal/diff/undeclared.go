package diff

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Undeclared is a field that a CRD stops declaring. The API server then prunes it from every stored object, whether or not that is written.
type Undeclared struct {
	// Declaration is the removal, as a change to the CRD.
	Declaration fieldpath.Change
	// route leads to the field in an object. "" stands for each item of a list or entry of a map.
	route []string
}

// Undeclares returns what the update of a CRD prunes from its storage version, and that version. Status is left to its controller.
// Only declared fields count: the keys of a free-form map may be secret, and a branch could test guesses at them.
func (c Change) Undeclares() (kind schema.GroupVersionKind, fields []Undeclared) {
	versions := fieldpath.Keys("spec", "versions")
	if c.Key().GroupKind != manifest.CRD || c.Action != v1alpha1.ResourceUpdate || c.Refusal != nil || c.Recreated || c.Live == nil || !c.Touches(versions) {
		return kind, nil
	}
	definition, updated := manifest.DefinitionOf(c.Live), c.Updated()
	for _, name := range definition.Versions {
		version := versions.Child(fieldpath.Step{Key: name, Item: true})
		if stores, _ := fieldpath.Get(c.Live.Object, version.Child(fieldpath.Step{Key: "storage"})); stores != true {
			continue
		}
		root := slices.Concat(version, fieldpath.Keys("schema", "openAPIV3Schema"))
		before, _ := fieldpath.Get(c.Live.Object, root)
		if after, stays := fieldpath.Get(updated.Object, root); stays {
			return definition.WithVersion(name), undeclared(before, after, root, nil)
		}
	}
	return kind, nil
}

func undeclared(before, after any, at fieldpath.Path, route []string) (fields []Undeclared) {
	old, _ := before.(map[string]any)
	next, _ := after.(map[string]any)
	follow := func(declaration, successor any, key string, steps ...string) {
		path, inObject := slices.Concat(at, fieldpath.Keys(steps...)), append(slices.Clip(route), key)
		if _, isSchema := successor.(map[string]any); isSchema {
			fields = append(fields, undeclared(declaration, successor, path, inObject)...)
		} else if key != "" && successor != true && next["x-kubernetes-preserve-unknown-fields"] != true {
			fields = append(fields, Undeclared{fieldpath.Change{Path: path, From: declaration, HasFrom: true}, inObject})
		}
	}
	properties, _ := old["properties"].(map[string]any)
	kept, _ := next["properties"].(map[string]any)
	isResource := len(route) == 0 || next["x-kubernetes-embedded-resource"] == true
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if isResource && slices.Contains([]string{"apiVersion", "kind", "metadata"}, name) || len(route) == 0 && name == "status" {
			continue
		}
		successor, isKept := kept[name]
		if !isKept {
			successor = next["additionalProperties"]
		}
		follow(properties[name], successor, name, "properties", name)
	}
	for _, each := range []string{"items", "additionalProperties"} {
		if old[each] != nil {
			follow(old[each], next[each], "", each)
		}
	}
	return fields
}

// String names the field, as in .spec.ports[*].name.
func (u Undeclared) String() (text string) {
	for _, key := range u.route {
		if key == "" {
			text += "[*]"
		} else {
			text += fieldpath.Keys(key).String()
		}
	}
	return text
}

// SetIn reports whether an object has the field, with other than its default.
func (u Undeclared) SetIn(object any) bool {
	if len(u.route) == 0 {
		preset, _ := fieldpath.Get(u.Declaration.From, fieldpath.Keys("default"))
		return object != nil && !fieldpath.Equal(object, preset)
	}
	below, _ := object.([]any)
	if entries, _ := object.(map[string]any); u.route[0] != "" {
		below = []any{entries[u.route[0]]}
	} else if entries != nil {
		below = slices.Collect(maps.Values(entries))
	}
	return slices.ContainsFunc(below, Undeclared{u.Declaration, u.route[1:]}.SetIn)
}
