package apply

import (
	"context"
	"errors"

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

func newModel(resource openapi.Resource, types managedfields.TypeConverter, kindRules rules) (*model, error) {
	var reset map[fieldpath.APIVersion]fieldpath.Filter
	if resource.HasStatus {
		reset = fieldpath.NewExcludeFilterSetMap(map[fieldpath.APIVersion]*fieldpath.Set{
			fieldpath.APIVersion(resource.GroupVersion().String()): fieldpath.NewSet(fieldpath.MakePathOrDie("status")),
		})
	}
	fields, err := managedfields.NewDefaultFieldManager(types, oneVersion{}, oneVersion{}, oneVersion{},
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

// oneVersion stands in for the server's scheme. It converts nothing, so fields that
// were claimed in another API version are taken to have the same paths in this one.
type oneVersion struct{}

func (oneVersion) ConvertToVersion(in runtime.Object, _ runtime.GroupVersioner) (runtime.Object, error) {
	return in, nil
}

func (oneVersion) Convert(_, _, _ any) error {
	return errors.New("objects are not converted locally")
}

func (oneVersion) ConvertFieldLabel(_ schema.GroupVersionKind, label, value string) (string, string, error) {
	return label, value, nil
}

// Default is left to the rules, which can report an error.
func (oneVersion) Default(runtime.Object) {}

func (oneVersion) New(gvk schema.GroupVersionKind) (runtime.Object, error) {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(gvk)
	return object, nil
}
