package custom

import (
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/releasepreview/releasepreview/internal/apply/openapi"
)

const metadataName = "metadata"

// addObjectFields declares apiVersion, kind and metadata on the root and on embedded objects.
func addObjectFields(s *spec.Schema, isRoot bool) {
	for name, property := range s.Properties {
		addObjectFields(&property, false)
		s.Properties[name] = property
	}
	if s.Items != nil && s.Items.Schema != nil {
		addObjectFields(s.Items.Schema, false)
	}
	if s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil {
		addObjectFields(s.AdditionalProperties.Schema, false)
	}
	if embedded, _ := s.Extensions.GetBool("x-kubernetes-embedded-resource"); embedded || isRoot {
		s.SetProperty("apiVersion", *spec.StringProperty())
		s.SetProperty("kind", *spec.StringProperty())
		s.SetProperty("metadata", *spec.RefSchema(openapi.RefPrefix + metadataName))
	}
}

// metadataSchema says how object metadata merges. Having it here spares a custom resource any OpenAPI download.
func metadataSchema() *spec.Schema {
	owner := stringFields("apiVersion", "kind", "name", "uid")
	owner.SetProperty("controller", *spec.BoolProperty())
	owner.SetProperty("blockOwnerDeletion", *spec.BoolProperty())
	owner.AddExtension("x-kubernetes-map-type", "atomic")
	owners := spec.ArrayProperty(owner)
	owners.AddExtension("x-kubernetes-list-type", "map")
	owners.AddExtension("x-kubernetes-list-map-keys", []any{"uid"})

	finalizers := spec.ArrayProperty(spec.StringProperty())
	finalizers.AddExtension("x-kubernetes-list-type", "set")

	return stringFields("name", "generateName", "namespace", "selfLink", "uid", "resourceVersion", "creationTimestamp", "deletionTimestamp").
		SetProperty("generation", *spec.Int64Property()).
		SetProperty("deletionGracePeriodSeconds", *spec.Int64Property()).
		SetProperty("labels", *spec.MapProperty(spec.StringProperty())).
		SetProperty("annotations", *spec.MapProperty(spec.StringProperty())).
		SetProperty("ownerReferences", *owners).
		SetProperty("finalizers", *finalizers).
		SetProperty("managedFields", *spec.ArrayProperty(stringFields()))
}

func stringFields(names ...string) *spec.Schema {
	object := new(spec.Schema).Typed("object", "")
	for _, name := range names {
		object.SetProperty(name, *spec.StringProperty())
	}
	return object
}
