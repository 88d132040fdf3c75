package lab

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Edit is a change by hand to an object in a fleet's namespace.
type Edit struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
	// Patch is a strategic merge patch, or for a custom resource a JSON merge patch. Without one, the object is deleted.
	Patch json.RawMessage `json:"patch,omitempty"`
	// Manager is the field manager, and kubectl-edit if left out.
	Manager string `json:"manager,omitempty"`
	// Settled edits are part of production: Flux has reconciled since. It meets the others only with the merge.
	Settled bool `json:"settled,omitempty"`
}

// EditByHand makes the edits, passing over objects that do not exist. The next
// MergeAll tells their undoing, which needs no merge, from what the merge does.
func (f *Fleet) EditByHand(ctx context.Context, edits ...Edit) error {
	for _, edit := range edits {
		object := &unstructured.Unstructured{}
		object.SetAPIVersion(edit.APIVersion)
		object.SetKind(edit.Kind)
		err := f.lab.Client.Get(ctx, client.ObjectKey{Namespace: f.Name, Name: edit.Name}, object)
		if client.IgnoreNotFound(err) != nil && !meta.IsNoMatchError(err) {
			return err
		} else if err != nil {
			continue
		}
		if !edit.Settled && f.unedited[describe(object)] == nil {
			f.unedited[describe(object)] = object.DeepCopy()
		}
		if err := f.lab.edit(ctx, object, edit); err != nil {
			return fmt.Errorf("editing %s: %w", describe(object), err)
		}
	}
	return nil
}

func (l *Lab) edit(ctx context.Context, object *unstructured.Unstructured, edit Edit) error {
	if edit.Patch == nil {
		return l.Client.Delete(ctx, object)
	}
	patchType := types.MergePatchType
	if clientgoscheme.Scheme.Recognizes(object.GroupVersionKind()) {
		patchType = types.StrategicMergePatchType
	}
	return l.Client.Patch(ctx, object, client.RawPatch(patchType, edit.Patch), client.FieldOwner(cmp.Or(edit.Manager, "kubectl-edit")))
}
