package builtin

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func admitDefinition(crd, old *apiextensionsv1.CustomResourceDefinition) field.ErrorList {
	var r report
	spec := &crd.Spec
	r.invalidIf(old == nil && crd.Name != spec.Names.Plural+"."+spec.Group, field.NewPath("metadata", "name"), crd.Name, `must be spec.names.plural+"."+spec.group`)
	var names, stored []string
	for _, version := range spec.Versions {
		names = append(names, version.Name)
		if version.Storage {
			stored = append(stored, version.Name)
		}
	}
	r.invalidIf(len(stored) != 1, specPath.Child("versions"), names, "must have exactly one version marked as storage version")
	if len(stored) > 0 && !slices.Contains(crd.Status.StoredVersions, stored[0]) {
		crd.Status.StoredVersions = append(crd.Status.StoredVersions, stored[0])
	}
	for i, version := range crd.Status.StoredVersions {
		r.invalidIf(!slices.Contains(names, version), field.NewPath("status", "storedVersions").Index(i), version,
			fmt.Sprintf("missing from spec.versions; %s was once a storage version", version))
	}
	if !spec.PreserveUnknownFields && (old == nil || !same(spec.Versions, old.Spec.Versions)) {
		r.versionSchemas(spec.Versions)
	}
	if old != nil {
		r.immutable(specPath.Child("group"), spec.Group, old.Spec.Group)
		r.immutable(specPath.Child("names", "plural"), spec.Names.Plural, old.Spec.Names.Plural)
	}
	if old != nil && apihelpers.IsCRDConditionTrue(old, apiextensionsv1.Established) {
		r.immutable(specPath.Child("scope"), spec.Scope, old.Spec.Scope)
		r.immutable(specPath.Child("names", "kind"), spec.Names.Kind, old.Spec.Names.Kind)
	}
	return r.errs
}

func (r *report) versionSchemas(versions []apiextensionsv1.CustomResourceDefinitionVersion) {
	// The server reports on a schema that all versions share under spec.validation.
	shared := !slices.ContainsFunc(versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return !same(v.Schema, versions[0].Schema)
	})
	for i, version := range versions {
		path := specPath.Child("versions").Index(i).Child("schema", "openAPIV3Schema")
		if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
			r.add(field.Required(path, ""))
			continue
		}
		if shared {
			r.structural(specPath.Child("validation", "openAPIV3Schema"), version.Schema.OpenAPIV3Schema)
			return
		}
		r.structural(path, version.Schema.OpenAPIV3Schema)
	}
}

func (r *report) structural(path *field.Path, schema *apiextensionsv1.JSONSchemaProps) {
	props := &apiextensions.JSONSchemaProps{}
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(schema, props, nil)
	var s *structural.Structural
	if err == nil {
		s, err = structural.NewStructural(props)
	}
	if err != nil {
		r.add(field.Invalid(path, "", err.Error()))
		return
	}
	invalid := structural.ValidateStructural(path, s)
	if len(invalid) == 0 {
		// The cost limit of CEL rules bounds this, so it needs no deadline.
		if invalid, err = defaulting.ValidateDefaults(context.Background(), path, s, true, true); err != nil {
			r.add(field.Invalid(path, "", err.Error()))
		}
	}
	r.add(invalid...)
}
