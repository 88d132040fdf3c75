// Package custom treats custom resources as the API server does: it prunes, defaults and validates them.
package custom

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/releasepreview/releasepreview/internal/apply/openapi"
)

// Rough memory of a compiled schema node and of a compiled CEL rule.
const (
	nodeCost = 2 << 10
	ruleCost = 32 << 10
)

// Kind is one compiled version of a CRD. It is safe for concurrent use.
type Kind struct {
	openapi.Resource
	// Types serves server-side apply.
	Types managedfields.TypeConverter
	// OtherVersions are those that Types knows too, unless only a webhook can convert to them.
	OtherVersions []string
	// Cost estimates the memory held, in bytes.
	Cost int

	schema           *structural.Structural
	validator        validation.SchemaValidator
	rules            *cel.Validator
	keepsUnknown     bool
	needsConversions bool
}

// Serves reports whether the definition serves a version.
func Serves(crd *apiextensionsv1.CustomResourceDefinition, version string) bool {
	return servedIndex(crd, version) >= 0
}

func servedIndex(crd *apiextensionsv1.CustomResourceDefinition, version string) int {
	return slices.IndexFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return v.Name == version && v.Served
	})
}

// Compile prepares a served version of a definition, which it leaves unchanged.
func Compile(crd *apiextensionsv1.CustomResourceDefinition, name string) (*Kind, error) {
	index := servedIndex(crd, name)
	if index < 0 {
		return nil, fmt.Errorf("version %s is not served", name)
	}
	version := crd.Spec.Versions[index].DeepCopy()
	if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
		return nil, errors.New("the definition has no openAPIV3Schema")
	}
	k := &Kind{
		Resource: openapi.Resource{
			GroupVersionKind: schema.GroupVersionKind{Group: crd.Spec.Group, Version: name, Kind: crd.Spec.Names.Kind},
			Plural:           crd.Spec.Names.Plural,
			Namespaced:       crd.Spec.Scope != apiextensionsv1.ClusterScoped,
			HasStatus:        version.Subresources != nil && version.Subresources.Status != nil,
		},
		keepsUnknown:     crd.Spec.PreserveUnknownFields,
		needsConversions: crd.Spec.Conversion != nil && crd.Spec.Conversion.Strategy == apiextensionsv1.WebhookConverter,
	}
	props := &apiextensions.JSONSchemaProps{}
	if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(version.Schema.OpenAPIV3Schema, props, nil); err != nil {
		return nil, err
	}
	if err := k.compile(props); err != nil {
		return nil, err
	}
	return k, k.compileTypes(crd)
}

// compileTypes takes in the other versions, since a merge converts the object to each one in which a field was claimed.
func (k *Kind) compileTypes(crd *apiextensionsv1.CustomResourceDefinition) (err error) {
	schemas := map[string]*spec.Schema{metadataName: metadataSchema()}
	add := func(version string, of *structural.Structural) {
		root := of.ToKubeOpenAPI()
		addObjectFields(root, true)
		root.AddExtension("x-kubernetes-group-version-kind", []any{map[string]any{"group": k.Group, "version": version, "kind": k.Kind}})
		schemas["root."+version] = root
	}
	add(k.Version, k.schema)
	for _, other := range crd.Spec.Versions {
		if other.Name == k.Version || k.needsConversions || other.Schema == nil || other.Schema.OpenAPIV3Schema == nil {
			continue
		}
		props := &apiextensions.JSONSchemaProps{}
		if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(other.Schema.OpenAPIV3Schema, props, nil); err != nil {
			return err
		}
		schema, err := structural.NewStructural(props)
		if err != nil {
			return err
		}
		add(other.Name, schema)
		k.OtherVersions = append(k.OtherVersions, other.Name)
	}
	k.Cost += k.Cost / 3 * len(k.OtherVersions)
	k.Types, err = managedfields.NewTypeConverter(schemas, k.keepsUnknown)
	return err
}

func (k *Kind) compile(props *apiextensions.JSONSchemaProps) (err error) {
	if k.schema, err = structural.NewStructural(props); err != nil {
		return err
	}
	// The libraries below take a structural schema for granted.
	if invalid := structural.ValidateStructural(nil, k.schema); len(invalid) > 0 && !k.keepsUnknown {
		return invalid.ToAggregate()
	}
	k.schema = k.schema.DeepCopy()
	if err := defaulting.PruneDefaults(k.schema); err != nil {
		return err
	}
	if k.validator, _, err = validation.NewSchemaValidator(props); err != nil {
		return err
	}
	k.rules = cel.NewValidator(k.schema, true, celconfig.PerCallLimit)
	measure := structural.Visitor{Structural: func(s *structural.Structural) bool {
		k.Cost += nodeCost + len(s.Description) + ruleCost*len(s.XValidations)
		return false
	}}
	measure.Visit(k.schema)
	return nil
}
