package diff

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// A CRD that a branch wrote is code: whether its rules, patterns and enums pass would spell out a
// secret in an object of its kind. Such an object meets only the CRD's fields, types and defaults.

// WithoutRules returns the arrivals with definitions that test no value.
func (a Arrivals) WithoutRules() Arrivals {
	a.CRDs = withoutRules(a.CRDs)
	return a
}

func withoutRules(crds []*unstructured.Unstructured) (bare []*unstructured.Unstructured) {
	for _, crd := range crds {
		crd = crd.DeepCopy()
		value, _ := fieldpath.Get(crd.Object, fieldpath.Keys("spec", "versions"))
		versions, _ := value.([]any)
		for _, version := range versions {
			root, _ := fieldpath.Get(version, fieldpath.Keys("schema", "openAPIV3Schema"))
			keepStructure(root)
		}
		bare = append(bare, crd)
	}
	return bare
}

// structural are the keywords of a schema that say nothing about a value. A list's type is not
// among them: a set refuses an item that equals another.
var structural = []string{"type", "properties", "items", "additionalProperties", "required", "default", "nullable",
	"x-kubernetes-preserve-unknown-fields", "x-kubernetes-int-or-string", "x-kubernetes-map-type"}

func keepStructure(node any) {
	schema, _ := node.(map[string]any)
	maps.DeleteFunc(schema, func(keyword string, _ any) bool { return !slices.Contains(structural, keyword) })
	properties, _ := schema["properties"].(map[string]any)
	for _, property := range properties {
		keepStructure(property)
	}
	for _, keyword := range []string{"items", "additionalProperties"} {
		if inner := schema[keyword]; inner != nil {
			keepStructure(inner)
		}
	}
}
