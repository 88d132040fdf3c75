package apply

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// maxRequestBytes is the API server's limit on a request's body.
const maxRequestBytes = 3 << 20

// write follows the API server's steps: decode or merge, track ownership, then prepare and validate.
func (m *model) write(ctx context.Context, w Write) (*unstructured.Unstructured, error) {
	var live, object *unstructured.Unstructured
	var err error
	if w.Live != nil && w.Method != Create {
		if live, err = m.rules.Load(w.Live.DeepCopy()); err != nil {
			return nil, fmt.Errorf("reading the live %s: %w", m.Kind, err)
		}
	}
	if live == nil && (w.Method == Replace || w.Method == Patch) {
		return nil, apierrors.NewNotFound(m.GroupResource(), w.Object.GetName())
	}
	switch w.Method {
	case ServerSide:
		object, err = m.merge(w, live)
	case Create, Replace:
		object, err = m.decode(w)
	case Patch:
		object, err = m.patch(w, live)
	default:
		err = fmt.Errorf("unknown write method %q", w.Method)
	}
	if err != nil {
		return nil, err
	}
	if w.Method != ServerSide {
		// The server goes on if this fails. UpdateNoErrors would also log the cause, which quotes values.
		if tracked, err := m.fields.Update(m.orEmpty(live), object, w.Manager); err == nil {
			object = tracked.(*unstructured.Unstructured)
		} else {
			keep(object, live, "metadata", "managedFields")
		}
	}
	if w.Standalone {
		live = nil
	}
	if err := m.store(ctx, object, live); err != nil {
		return nil, err
	}
	if w.Method == Create && w.Live != nil {
		return nil, apierrors.NewAlreadyExists(m.GroupResource(), object.GetName())
	}
	return object, nil
}

func (m *model) orEmpty(live *unstructured.Unstructured) *unstructured.Unstructured {
	if live == nil {
		return m.empty()
	}
	return live
}

// received returns the object as it arrives: a copy, with numbers as JSON has them.
func received(object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	body, err := json.Marshal(object.Object)
	if err != nil {
		return nil, err
	}
	if len(body) > maxRequestBytes {
		return nil, tooLarge()
	}
	return parse(body)
}

func parse(body []byte) (*unstructured.Unstructured, error) {
	object := &unstructured.Unstructured{}
	return object, json.Unmarshal(body, &object.Object)
}

func tooLarge() error {
	return apierrors.NewRequestEntityTooLargeError(fmt.Sprintf("limit is %d", maxRequestBytes))
}

func (m *model) merge(w Write, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	applied, err := received(w.Object)
	if err != nil {
		return nil, err
	}
	merged, err := m.fields.Apply(m.orEmpty(live), applied, w.Manager, true)
	if err != nil {
		return nil, asStatus(err)
	}
	// The merge shares unchanged parts with live.
	object := merged.(*unstructured.Unstructured).DeepCopy()
	if err := m.rules.Default(object); err != nil {
		return nil, asStatus(fmt.Errorf("failed to convert new object (%s/%s; %s) to proper version: %w",
			applied.GetNamespace(), applied.GetName(), m.GroupVersionKind, err))
	}
	return object, nil
}

// asStatus wraps a plain error as the server does.
func asStatus(err error) error {
	if _, ok := statusOf(err); ok {
		return err
	}
	return &apierrors.StatusError{ErrStatus: metav1.Status{
		Status: metav1.StatusFailure, Code: http.StatusInternalServerError, Message: err.Error(),
	}}
}

func (m *model) decode(w Write) (*unstructured.Unstructured, error) {
	object, err := received(w.Object)
	if err != nil {
		return nil, err
	}
	if err := m.decodeFields(object, w.Strict); err != nil {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("%s in version %q cannot be handled as a %s: %v", m.Kind, m.Version, m.Kind, err))
	}
	if w.Method == Replace {
		object.SetResourceVersion(w.Live.GetResourceVersion())
	}
	return object, nil
}

func (m *model) decodeFields(object *unstructured.Unstructured, strict bool) error {
	unknown, err := m.rules.Decode(object)
	if err != nil || !strict || len(unknown) == 0 {
		return err
	}
	for i, path := range unknown {
		unknown[i] = fmt.Sprintf("unknown field %q", path)
	}
	return fmt.Errorf("strict decoding error: %s", strings.Join(unknown, ", "))
}

func (m *model) patch(w Write, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if len(w.Patch) > maxRequestBytes {
		return nil, tooLarge()
	}
	before, err := json.Marshal(live.Object)
	if err != nil {
		return nil, err
	}
	after, err := m.patchJSON(before, w)
	if _, ok := statusOf(err); ok {
		return nil, err
	} else if err != nil {
		return nil, apierrors.NewBadRequest(err.Error())
	}
	object, err := parse(after)
	if err == nil {
		err = m.decodeFields(object, w.Strict)
	}
	if err != nil {
		return nil, apierrors.NewInvalid(m.GroupKind(), live.GetName(), field.ErrorList{
			field.Invalid(field.NewPath("patch"), "", err.Error()),
		})
	}
	return object, nil
}

func (m *model) patchJSON(live []byte, w Write) ([]byte, error) {
	switch w.PatchType {
	case types.StrategicMergePatchType:
		return m.rules.StrategicMerge(live, w.Patch)
	case types.MergePatchType:
		return jsonpatch.MergePatch(live, w.Patch)
	case types.JSONPatchType:
		operations, err := jsonpatch.DecodePatch(w.Patch)
		if err != nil {
			return nil, err
		}
		patched, err := operations.Apply(live)
		if err != nil {
			return nil, apierrors.NewGenericServerResponse(http.StatusUnprocessableEntity, "", m.GroupResource(), "", err.Error(), 0, false)
		}
		return patched, nil
	}
	return nil, apierrors.NewGenericServerResponse(http.StatusUnsupportedMediaType, "patch", m.GroupResource(), "", "", 0, false)
}
