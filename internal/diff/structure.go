package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// A CRD that a branch wrote is code: whether its rules, patterns and enums pass would spell out a
// secret in an object of its kind. Such an object meets only the CRD's fields, types and defaults.

// mustMeetNoRules reports whether the write holds a secret, or fields that someone other than Flux set.
func mustMeetNoRules(write apply.Write) bool {
	return write.Sensitive || write.Live != nil && slices.ContainsFunc(write.Live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		var fields map[string]json.RawMessage
		if entry.Manager == write.Manager || entry.Subresource != "" || entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.GetRawBytes(), &fields) != nil {
			return false
		}
		delete(fields, "f:metadata") // A rule sees only the name.
		delete(fields, "f:status")
		return len(fields) > 0
	})
}

// withoutStatus keeps from the rules what a controller wrote.
func withoutStatus(live *unstructured.Unstructured) (rest *unstructured.Unstructured, status any) {
	if live == nil || live.Object["status"] == nil {
		return live, nil
	}
	content := maps.Clone(live.Object)
	delete(content, "status")
	return &unstructured.Unstructured{Object: content}, runtime.DeepCopyJSONValue(live.Object["status"])
}

// WithoutRules returns the arrivals with definitions that test no value. present has the cluster's definitions.
func (a Arrivals) WithoutRules(ctx context.Context, present *apply.Local) Arrivals {
	a.CRDs = withoutRules(ctx, a.CRDs, present)
	return a
}

func withoutRules(ctx context.Context, crds []*unstructured.Unstructured, present *apply.Local) (bare []*unstructured.Unstructured) {
	for _, crd := range crds {
		crd = crd.DeepCopy()
		kind := manifest.DefinitionOf(crd).GroupKind
		value, _ := fieldpath.Get(crd.Object, fieldpath.Keys("spec", "versions"))
		versions, _ := value.([]any)
		for _, version := range versions {
			fields, _ := version.(map[string]any)
			name, _ := fields["name"].(string)
			root, _ := fieldpath.Get(version, fieldpath.Keys("schema", "openAPIV3Schema"))
			keepStructure(root, present.Schema(ctx, kind.WithVersion(name)))
		}
		bare = append(bare, crd)
	}
	return bare
}

// structural are the keywords of a schema that say nothing about a value.
var structural = []string{"type", "properties", "items", "additionalProperties", "required", "default", "nullable",
	"x-kubernetes-preserve-unknown-fields", "x-kubernetes-int-or-string", "x-kubernetes-map-type"}

const listType, listMapKeys = "x-kubernetes-list-type", "x-kubernetes-list-map-keys"

// keepStructure also keeps a list's type where the present schema, which may be nil, has the same. It decides
// whether others' items survive an apply. A new one would be a rule: a set refuses an item that equals another.
func keepStructure(node any, present *apiextensionsv1.JSONSchemaProps) {
	schema, _ := node.(map[string]any)
	present = cmp.Or(present, &apiextensionsv1.JSONSchemaProps{})
	keys, _, _ := unstructured.NestedStringSlice(schema, listMapKeys)
	sameList := present.XListType != nil && schema[listType] == *present.XListType && slices.Equal(keys, present.XListMapKeys)
	maps.DeleteFunc(schema, func(keyword string, _ any) bool {
		return !slices.Contains(structural, keyword) && (!sameList || keyword != listType && keyword != listMapKeys)
	})
	properties, _ := schema["properties"].(map[string]any)
	for name, property := range properties {
		keepStructure(property, new(present.Properties[name]))
	}
	if items := schema["items"]; items != nil {
		keepStructure(items, cmp.Or(present.Items, &apiextensionsv1.JSONSchemaPropsOrArray{}).Schema)
	}
	if values := schema["additionalProperties"]; values != nil {
		keepStructure(values, cmp.Or(present.AdditionalProperties, &apiextensionsv1.JSONSchemaPropsOrBool{}).Schema)
	}
}
