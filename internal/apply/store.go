package apply

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/releasepreview/releasepreview/internal/apply/builtin"
)

// store turns a decoded object into the stored one, or refuses it. On create, live is nil.
func (m *model) store(ctx context.Context, object, live *unstructured.Unstructured) error {
	if !m.Namespaced {
		object.SetNamespace("")
	}
	if err := m.checkIdentity(object, live); err != nil {
		return err
	}
	keepSystemFields(object, live)
	if m.HasStatus {
		keep(object, live, "status")
	}
	invalid, err := m.rules.Admit(ctx, object, live)
	if err != nil {
		return err
	}
	if invalid = append(m.validateMetadata(object, live), invalid...); len(invalid) > 0 {
		return apierrors.NewInvalid(m.GroupKind(), object.GetName(), invalid)
	}
	if live != nil && live.GetGeneration() > 0 && !sameSpec(object, live, m.HasStatus) {
		object.SetGeneration(live.GetGeneration() + 1)
	}
	return nil
}

func (m *model) checkIdentity(object, live *unstructured.Unstructured) error {
	switch version := object.GetResourceVersion(); {
	case live == nil:
		return nil
	case object.GetName() != live.GetName():
		return apierrors.NewBadRequest(fmt.Sprintf("the name of the object (%s) does not match the name on the URL (%s)", object.GetName(), live.GetName()))
	case version != "" && version != live.GetResourceVersion():
		return apierrors.NewConflict(m.GroupResource(), live.GetName(), errors.New("the object has been modified"))
	}
	return nil
}

func keepSystemFields(object, live *unstructured.Unstructured) {
	for _, name := range []string{"resourceVersion", "generation", "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "selfLink"} {
		keep(object, live, "metadata", name)
	}
	if live == nil || object.GetUID() == "" {
		keep(object, live, "metadata", "uid")
	}
}

// keep gives a field the value that it has in live, or removes it.
func keep(object, live *unstructured.Unstructured, path ...string) {
	unstructured.RemoveNestedField(object.Object, path...)
	if live == nil {
		return
	}
	if value, ok, _ := unstructured.NestedFieldNoCopy(live.Object, path...); ok {
		// This fails only if metadata is no map, which decoding has ruled out.
		_ = unstructured.SetNestedField(object.Object, value, path...)
	}
}

func (m *model) validateMetadata(object, live *unstructured.Unstructured) field.ErrorList {
	path := field.NewPath("metadata")
	named := object
	if object.GetName() == "" && object.GetGenerateName() != "" {
		named = object.DeepCopy()
		named.SetName(fmt.Sprintf("%.58sxxxxx", object.GetGenerateName()))
	}
	if live == nil {
		return apivalidation.ValidateObjectMetaAccessor(named, m.Namespaced, builtin.NameRule(m.GroupVersionKind), path)
	}
	anyName := func(string, bool) []string { return nil }
	invalid := apivalidation.ValidateObjectMetaAccessor(named, m.Namespaced, anyName, path)
	if live.GetDeletionTimestamp() != nil {
		invalid = append(invalid, apivalidation.ValidateNoNewFinalizers(object.GetFinalizers(), live.GetFinalizers(), path.Child("finalizers"))...)
	}
	return append(invalid, apivalidation.ValidateImmutableField(object.GetUID(), live.GetUID(), path.Child("uid"))...)
}

func sameSpec(object, live *unstructured.Unstructured, hasStatus bool) bool {
	for _, side := range []map[string]any{object.Object, live.Object} {
		for key := range side {
			if key != "metadata" && (key != "status" || !hasStatus) && !reflect.DeepEqual(object.Object[key], live.Object[key]) {
				return false
			}
		}
	}
	return true
}
