package apply

import (
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/releasepreview/releasepreview/internal/apply/openapi"
)

// rules are what differs between built-in kinds and custom resources. They may change their arguments, bar old.
type rules interface {
	// Load returns a stored object as the server would read it in this version.
	Load(stored *unstructured.Unstructured) (*unstructured.Unstructured, error)
	// Decode reads a request's body: it drops unknown fields, which it lists, and fills in defaults.
	Decode(object *unstructured.Unstructured) (unknown []string, err error)
	// Default completes the result of a server-side merge.
	Default(object *unstructured.Unstructured) error
	// StrategicMerge applies a strategic merge patch.
	StrategicMerge(live, patch []byte) ([]byte, error)
	// Admit gives the object its stored form and validates it. On create, old is nil.
	Admit(ctx context.Context, object, old *unstructured.Unstructured) (field.ErrorList, error)
}

// model is all that is needed to write one version of one kind.
type model struct {
	openapi.Resource
	rules  rules
	fields *managedfields.FieldManager
}

// newModel takes, as versions, the other API versions that types knows and that differ from this one in name only.
func newModel(resource openapi.Resource, types managedfields.TypeConverter, kindRules rules, versions ...string) (*model, error) {
	var reset map[fieldpath.APIVersion]fieldpath.Filter
	if resource.HasStatus {
		reset = fieldpath.NewExcludeFilterSetMap(map[fieldpath.APIVersion]*fieldpath.Set{
			fieldpath.APIVersion(resource.GroupVersion().String()): fieldpath.NewSet(fieldpath.MakePathOrDie("status")),
		})
	}
	scheme := renamingScheme{append(slices.Clip(versions), resource.Version)}
	fields, err := managedfields.NewDefaultFieldManager(types, scheme, scheme, scheme,
		resource.GroupVersionKind, resource.GroupVersion(), "", reset)
	if err != nil {
		return nil, err
	}
	return &model{Resource: resource, rules: kindRules, fields: fields}, nil
}

func (m *model) empty() *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(m.GroupVersionKind)
	return object
}

// renamingScheme stands in for the server's scheme. It converts between its versions as the strategy None
// does, by changing apiVersion. Fields that were claimed in any other are taken to have the same paths.
type renamingScheme struct{ versions []string }

func (s renamingScheme) ConvertToVersion(in runtime.Object, to runtime.GroupVersioner) (runtime.Object, error) {
	object, isGeneric := in.(*unstructured.Unstructured)
	from := in.GetObjectKind().GroupVersionKind()
	kind, ok := to.KindForGroupVersionKinds([]schema.GroupVersionKind{from})
	if !isGeneric || !ok || kind == from || !slices.Contains(s.versions, kind.Version) {
		return in, nil
	}
	renamed := &unstructured.Unstructured{Object: maps.Clone(object.Object)}
	renamed.SetGroupVersionKind(kind)
	return renamed, nil
}

func (renamingScheme) Convert(_, _, _ any) error {
	return errors.New("objects are not converted locally")
}

func (renamingScheme) ConvertFieldLabel(_ schema.GroupVersionKind, label, value string) (string, string, error) {
	return label, value, nil
}

// Default is left to the rules, which can report an error.
func (renamingScheme) Default(runtime.Object) {}

func (renamingScheme) New(gvk schema.GroupVersionKind) (runtime.Object, error) {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(gvk)
	return object, nil
}
