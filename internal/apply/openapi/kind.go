package openapi

import (
	"encoding/json"
	"fmt"
	"regexp"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/kube-openapi/pkg/validation/spec"
)

// RefPrefix starts a reference to a named schema.
const RefPrefix = "#/components/schemas/"

var reference = regexp.MustCompile(`"\$ref":\s*"` + RefPrefix + `([^"]+)"`)

// Resource says how one version of a kind is served.
type Resource struct {
	schema.GroupVersionKind
	Plural     string
	Namespaced bool
	// HasStatus means that status is a subresource, which other writes leave alone.
	HasStatus bool
}

// GroupResource is the name that status errors use.
func (r Resource) GroupResource() schema.GroupResource {
	return schema.GroupResource{Group: r.Group, Resource: r.Plural}
}

// Kind is a resource and its published schema.
type Kind struct {
	Resource
	root    string
	schemas map[string]json.RawMessage
}

// TypeConverter compiles the kind's schema and those that it refers to. The cost estimates its memory.
func (k *Kind) TypeConverter() (types managedfields.TypeConverter, cost int, err error) {
	needed := map[string]*spec.Schema{}
	for queue := []string{k.root}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if needed[name] != nil {
			continue
		}
		text := k.schemas[name]
		needed[name] = &spec.Schema{}
		if err := needed[name].UnmarshalJSON(text); err != nil {
			return nil, 0, fmt.Errorf("schema %q: %w", name, err)
		}
		cost += len(text)
		for _, match := range reference.FindAllSubmatch(text, -1) {
			queue = append(queue, string(match[1]))
		}
	}
	types, err = managedfields.NewTypeConverter(needed, false)
	return types, cost, err
}

// AsCRD rebuilds the definition behind a custom resource, whose published schema is complete
// and refers to nothing but object metadata. For any other kind it returns nil.
func (k *Kind) AsCRD() *apiextensionsv1.CustomResourceDefinition {
	root := &apiextensionsv1.JSONSchemaProps{}
	if err := json.Unmarshal(k.schemas[k.root], root); err != nil {
		return nil
	}
	root.XEmbeddedResource = true
	selfContained := inlineMetadata(root)
	root.XEmbeddedResource = false
	if !selfContained {
		return nil
	}
	version := apiextensionsv1.CustomResourceDefinitionVersion{
		Name: k.Version, Served: true, Schema: &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: root},
	}
	if k.HasStatus {
		version.Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
	}
	scope := apiextensionsv1.ClusterScoped
	if k.Namespaced {
		scope = apiextensionsv1.NamespaceScoped
	}
	return &apiextensionsv1.CustomResourceDefinition{Spec: apiextensionsv1.CustomResourceDefinitionSpec{
		Group:    k.Group,
		Names:    apiextensionsv1.CustomResourceDefinitionNames{Kind: k.Kind, Plural: k.Plural},
		Scope:    scope,
		Versions: []apiextensionsv1.CustomResourceDefinitionVersion{version},
		// How versions convert is not published, so no conversion is assumed to be trivial.
		Conversion: &apiextensionsv1.CustomResourceConversion{Strategy: apiextensionsv1.WebhookConverter},
	}}
}

// inlineMetadata removes the references to object metadata, and reports whether there are no others.
func inlineMetadata(s *apiextensionsv1.JSONSchemaProps) bool {
	if s.Ref != nil || len(s.AllOf) > 0 && s.AllOf[0].Ref != nil {
		return false
	}
	for name, property := range s.Properties {
		if s.XEmbeddedResource && name == "metadata" {
			delete(s.Properties, name)
			continue
		}
		if !inlineMetadata(&property) {
			return false
		}
		s.Properties[name] = property
	}
	if s.Items != nil && s.Items.Schema != nil && !inlineMetadata(s.Items.Schema) {
		return false
	}
	return s.AdditionalProperties == nil || s.AdditionalProperties.Schema == nil || inlineMetadata(s.AdditionalProperties.Schema)
}
