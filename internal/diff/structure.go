package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// A CRD that a branch wrote is code: whether its rules, patterns and enums pass would spell out a secret in an
// object of its kind. Where a secret may lie, the object meets only those that production's CRD has in the same place.

// fieldSet is a manager's fields, as in metadata.managedFields. An empty one stands for all that lies below it.
type fieldSet map[string]fieldSet

// private are the places in an object that may hold a secret.
type private []fieldSet

var everything = private{{}}

// privateFields returns everything for a write that holds a secret, and else the fields that someone other than Flux set.
func privateFields(write apply.Write) (fields private) {
	if write.Sensitive {
		return everything
	}
	if write.Live == nil {
		return nil
	}
	for _, entry := range write.Live.GetManagedFields() {
		var set fieldSet
		if entry.Manager == write.Manager || entry.Subresource != "" || entry.FieldsV1 == nil {
			continue
		}
		unreadable := json.Unmarshal(entry.FieldsV1.GetRawBytes(), &set) != nil
		delete(set, "f:metadata") // A rule sees only the name.
		delete(set, "f:status")
		// A conversion may have moved the fields of another version.
		if unreadable || len(set) > 0 && entry.APIVersion != write.Object.GetAPIVersion() {
			return everything
		}
		if len(set) > 0 {
			fields = append(fields, set)
		}
	}
	return fields
}

func (p private) below(property string) (fields private) {
	for _, set := range p {
		if len(set) == 0 {
			return everything
		}
		if inner, found := set["f:"+property]; found {
			fields = append(fields, inner)
		}
	}
	return fields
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

// discreet returns the definitions as a write may meet them.
func (d *Differ) discreet(ctx context.Context, write apply.Write, crds ...*unstructured.Unstructured) []*unstructured.Unstructured {
	if len(crds) == 0 || IsBuiltIn(write.Object) {
		return crds
	}
	write.Sensitive = write.Sensitive || d.IsSensitive != nil && d.IsSensitive(write)
	return privateFields(write).withoutNewRules(ctx, crds, d.Cluster.APIs.Local)
}

func (p private) withoutNewRules(ctx context.Context, crds []*unstructured.Unstructured, present *apply.Local) (bare []*unstructured.Unstructured) {
	if len(p) == 0 {
		return crds
	}
	for _, crd := range crds {
		crd = crd.DeepCopy()
		kind := manifest.DefinitionOf(crd).GroupKind
		value, _ := fieldpath.Get(crd.Object, fieldpath.Keys("spec", "versions"))
		versions, _ := value.([]any)
		for _, version := range versions {
			fields, _ := version.(map[string]any)
			name, _ := fields["name"].(string)
			root, _ := fieldpath.Get(version, fieldpath.Keys("schema", "openAPIV3Schema"))
			// One that cannot be converted vouches for no rule.
			known, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(cmp.Or(present.Schema(ctx, kind.WithVersion(name)), &apiextensionsv1.JSONSchemaProps{}))
			p.dropNewRules(root, known)
		}
		bare = append(bare, crd)
	}
	return bare
}

// structural are the keywords of a schema that say nothing about a value.
var structural = []string{"type", "properties", "items", "additionalProperties", "required", "default", "nullable", "description", "title", "example",
	"x-kubernetes-preserve-unknown-fields", "x-kubernetes-int-or-string", "x-kubernetes-map-type"}

const listType, listMapKeys, celRules = "x-kubernetes-list-type", "x-kubernetes-list-map-keys", "x-kubernetes-validations"

// dropNewRules edits a schema, given production's for the same place. A list's type counts as a rule: a set refuses an item that equals another.
func (p private) dropNewRules(node, known any) {
	schema, _ := node.(map[string]any)
	if len(p) == 0 || schema == nil {
		return
	}
	present, _ := known.(map[string]any)
	stays := func(keyword string) bool { return fieldpath.Equal(schema[keyword], present[keyword]) }
	if !stays(listType) || !stays(listMapKeys) {
		delete(schema, listType)
		delete(schema, listMapKeys)
	}
	rules, _ := schema[celRules].([]any)
	presentRules, _ := present[celRules].([]any)
	maps.DeleteFunc(schema, func(keyword string, _ any) bool { return !slices.Contains(structural, keyword) && !stays(keyword) })
	if rules = slices.DeleteFunc(rules, func(rule any) bool {
		return !slices.ContainsFunc(presentRules, func(old any) bool { return fieldpath.Equal(rule, old) })
	}); len(rules) > 0 {
		schema[celRules] = rules
	}
	properties, _ := schema["properties"].(map[string]any)
	presentProperties, _ := present["properties"].(map[string]any)
	for name, property := range properties {
		p.below(name).dropNewRules(property, presentProperties[name])
	}
	for _, keyword := range []string{"items", "additionalProperties"} {
		everything.dropNewRules(schema[keyword], present[keyword])
	}
}
