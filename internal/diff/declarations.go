package diff

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// The API server reads each stored object through its CRD. So an object loses a field that the CRD stops declaring,
// though nothing writes it, and has it again if the CRD declares it before anything has.

// Declaration is a field that a CRD starts or stops declaring.
type Declaration struct {
	// Change is to the CRD.
	fieldpath.Change
	// route leads to the field in an object. "" stands for each item of a list or entry of a map.
	route []string
}

// Declarations returns those that an update drops from a CRD's storage version, and adds to it. Status is left to its controller.
// The keys of a free-form map do not count: they may be secret, and a branch could test guesses at them.
func (c Change) Declarations() (kind schema.GroupVersionKind, dropped, added []Declaration) {
	versions := fieldpath.Keys("spec", "versions")
	if c.Key().GroupKind != manifest.CRD || c.Action != v1alpha1.ResourceUpdate || c.Refusal != nil || c.Recreated || c.Live == nil || !c.Touches(versions) {
		return kind, nil, nil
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
			added = undeclared(after, before, root, nil)
			for i, field := range added {
				added[i].Change = fieldpath.Change{Path: field.Path, To: field.From, HasTo: true}
			}
			return definition.WithVersion(name), undeclared(before, after, root, nil), added
		}
	}
	return kind, nil, nil
}

// undeclared returns the fields of one schema that another prunes.
func undeclared(before, after any, at fieldpath.Path, route []string) (fields []Declaration) {
	old, _ := before.(map[string]any)
	next, _ := after.(map[string]any)
	follow := func(declaration, successor any, key string, steps ...string) {
		path, inObject := slices.Concat(at, fieldpath.Keys(steps...)), append(slices.Clip(route), key)
		if _, isSchema := successor.(map[string]any); isSchema {
			fields = append(fields, undeclared(declaration, successor, path, inObject)...)
		} else if key != "" && successor != true && next["x-kubernetes-preserve-unknown-fields"] != true {
			fields = append(fields, Declaration{fieldpath.Change{Path: path, From: declaration, HasFrom: true}, inObject})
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
func (d Declaration) String() (text string) {
	for _, key := range d.route {
		if key == "" {
			text += "[*]"
		} else {
			text += fieldpath.Keys(key).String()
		}
	}
	return text
}

// SetIn reports whether an object has the field, with other than its default.
func (d Declaration) SetIn(object *unstructured.Unstructured) bool {
	preset, _ := fieldpath.Get(d.From, fieldpath.Keys("default"))
	return reaches(object.Object, d.route, "", func(value any) bool { return !fieldpath.Equal(value, preset) })
}

// OnceSetIn reports whether an object's managed fields name the field, as they do even while it is pruned.
func (d Declaration) OnceSetIn(object *unstructured.Unstructured) bool {
	return reaches(object.Object, []string{"metadata", "managedFields", "", "fieldsV1"}, "", func(claimed any) bool {
		return reaches(claimed, d.route, "f:", func(any) bool { return true })
	})
}

// reaches reports whether a route leads to a value that passes the test. The tree's keys have the prefix.
func reaches(tree any, route []string, prefix string, test func(any) bool) bool {
	if len(route) == 0 {
		return tree != nil && test(tree)
	}
	below, _ := tree.([]any)
	if entries, _ := tree.(map[string]any); route[0] != "" {
		below = []any{entries[prefix+route[0]]}
	} else if entries != nil {
		below = slices.Collect(maps.Values(entries))
	}
	return slices.ContainsFunc(below, func(child any) bool { return reaches(child, route[1:], prefix, test) })
}
