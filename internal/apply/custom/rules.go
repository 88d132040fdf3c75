package custom

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/common"
)

// Load returns a stored object as the server would read it under this schema.
func (k *Kind) Load(stored *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if version := stored.GroupVersionKind().Version; version != k.Version && k.needsConversions {
		return nil, fmt.Errorf("only the conversion webhook can turn version %s into %s", version, k.Version)
	}
	stored.SetGroupVersionKind(k.GroupVersionKind)
	_, err := k.Decode(stored)
	return stored, err
}

// Decode drops unknown fields, which it lists, and fills in defaults.
func (k *Kind) Decode(object *unstructured.Unstructured) ([]string, error) {
	unknown, err := coerceMetadata(object)
	if err != nil {
		return nil, err
	}
	if !k.keepsUnknown {
		options := structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}
		unknown = append(unknown, pruning.PruneWithOptions(object.Object, k.schema, true, options)...)
		defaulting.PruneNonNullableNullsWithoutDefaults(object.Object, k.schema)
	}
	invalid, embedded := objectmeta.CoerceWithOptions(nil, object.Object, k.schema, false, objectmeta.CoerceOptions{ReturnUnknownFieldPaths: true})
	if invalid != nil {
		return nil, invalid
	}
	defaulting.Default(object.Object, k.schema)
	return append(unknown, embedded...), nil
}

// coerceMetadata passes metadata through its Go type, bar the managed fields, which are large and checked elsewhere.
func coerceMetadata(object *unstructured.Unstructured) ([]string, error) {
	fields, _ := object.Object["metadata"].(map[string]any)
	managed := fields["managedFields"]
	delete(fields, "managedFields")
	metadata, found, unknown, err := objectmeta.GetObjectMetaWithOptions(object.Object, objectmeta.ObjectMetaOptions{ReturnUnknownFieldPaths: true})
	if err != nil || !found {
		return nil, err
	}
	if err := objectmeta.SetObjectMeta(object.Object, metadata); err != nil {
		return nil, err
	}
	if fields, ok := object.Object["metadata"].(map[string]any); ok && managed != nil {
		fields["managedFields"] = managed
	}
	return unknown, nil
}

// Default completes the result of a server-side merge. Unlike in a decoded body, nulls stay and are validated.
func (k *Kind) Default(object *unstructured.Unstructured) error {
	defaulting.Default(object.Object, k.schema)
	_, err := coerceMetadata(object)
	return err
}

// StrategicMerge fails: custom resources take no such patch.
func (k *Kind) StrategicMerge(_, _ []byte) ([]byte, error) {
	return nil, apierrors.NewGenericServerResponse(http.StatusUnsupportedMediaType, "patch", k.GroupResource(), "", "", 0, false)
}

// Admit validates the object and gives it its stored form. On create, old is nil.
func (k *Kind) Admit(ctx context.Context, object, old *unstructured.Unstructured) (field.ErrorList, error) {
	if old == nil {
		object.SetGeneration(1)
	}
	invalid := k.validate(ctx, object, old)
	if err := ctx.Err(); err != nil {
		return nil, err // An interrupted rule reads like a failed one.
	}
	if len(invalid) > 0 {
		return invalid, nil
	}
	_, err := k.Decode(object)
	return nil, err
}

func (k *Kind) validate(ctx context.Context, object, old *unstructured.Unstructured) field.ErrorList {
	var invalid field.ErrorList
	var previous any
	var options []cel.Option
	if old == nil {
		invalid = validation.ValidateCustomResource(nil, object.Object, k.validator)
	} else {
		// Ratcheting: a value that does not change need not meet a schema that has become stricter.
		unchanged := common.NewCorrelatedObject(object.Object, old.Object, &model.Structural{Structural: k.schema})
		previous, options = old.Object, []cel.Option{cel.WithRatcheting(unchanged)}
		invalid = validation.ValidateCustomResourceUpdate(nil, object.Object, old.Object, k.validator, validation.WithRatcheting(unchanged))
	}
	invalid = append(invalid, objectmeta.Validate(ctx, nil, object.Object, k.schema, false)...)
	if old == nil || len(listtype.ValidateListSetsAndMaps(nil, k.schema, old.Object)) == 0 {
		invalid = append(invalid, listtype.ValidateListSetsAndMaps(nil, k.schema, object.Object)...)
	}
	if k.rules == nil || slices.ContainsFunc(invalid, stopsRules) {
		return invalid
	}
	broken, _ := k.rules.Validate(ctx, nil, k.schema, object.Object, previous, celconfig.RuntimeCELCostBudget, options...)
	return append(invalid, broken...)
}

// stopsRules reports whether an error breaks what CEL rules may assume of their input.
func stopsRules(err *field.Error) bool {
	return slices.Contains([]field.ErrorType{
		field.ErrorTypeNotSupported, field.ErrorTypeRequired, field.ErrorTypeTooLong, field.ErrorTypeTooMany, field.ErrorTypeTypeInvalid,
	}, err.Type)
}
