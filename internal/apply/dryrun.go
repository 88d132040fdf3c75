package apply

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// DryRun asks the API server, so its answers include defaults and admission.
type DryRun struct {
	Client client.Client
}

// Predict implements Predictor.
func (d DryRun) Predict(ctx context.Context, w Write) (*unstructured.Unstructured, error) {
	result := w.Object.DeepCopy()
	owner := client.FieldOwner(w.Manager)
	validation := client.FieldValidation(metav1.FieldValidationIgnore)
	if w.Strict {
		validation = metav1.FieldValidationStrict
	}
	var err error
	switch w.Method {
	case ServerSide:
		var body []byte
		if body, err = w.Object.MarshalJSON(); err == nil {
			err = d.Client.Patch(ctx, result, client.RawPatch(types.ApplyPatchType, body), client.DryRunAll, owner, validation, client.ForceOwnership)
		}
	case Create:
		err = d.Client.Create(ctx, result, client.DryRunAll, owner, validation)
	case Replace:
		result.SetResourceVersion(w.Live.GetResourceVersion())
		err = d.Client.Update(ctx, result, client.DryRunAll, owner, validation)
	case Patch:
		err = d.Client.Patch(ctx, result, client.RawPatch(w.PatchType, w.Patch), client.DryRunAll, owner, validation)
	default:
		err = fmt.Errorf("unknown write method %q", w.Method)
	}
	if err != nil {
		return nil, err
	}
	return result, nil
}
