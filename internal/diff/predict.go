package diff

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Refusals that come from Helm rather than from the API server.
var (
	ErrUnknownKind = errors.New("the cluster does not serve this kind at this API version")
	ErrNotOwned    = errors.New("the object exists, and belongs to something else")
	ErrRemovedKind = errors.New("the deployed release holds it at an API version that the cluster no longer serves")
	ErrNoPatch     = errors.New("no patch can be computed for it; look for list items that lack or repeat their key")
)

// prediction is a stored object, or the refusal that Flux would meet.
type prediction struct {
	object    *unstructured.Unstructured
	refusal   error
	unchecked bool
}

// predict returns an error only where we could not find out. siblings are the names of the objects that are written with this one.
func (d *Differ) predict(ctx context.Context, write apply.Write, siblings []string) (prediction, error) {
	kind := write.Object.GroupVersionKind()
	if d.Own.definition(kind) != nil || !d.served(write.Object) {
		crd, err := d.arrivingDefinition(kind)
		if err != nil || crd == nil {
			return prediction{refusal: ErrUnknownKind}, err
		}
		return d.locally(ctx, write, crd)
	}
	if d.Mode == v1alpha1.DiffModeReadOnly {
		return d.readOnly(ctx, write)
	}
	object, err := d.Cluster.Predict(ctx, write)
	switch {
	case err == nil:
		return prediction{object: object}, nil
	case apply.IsDenied(err):
		return d.afterDenial(ctx, write, err)
	case apierrors.IsAlreadyExists(err):
		// The server checked the object before it found the one that will be deleted first.
		result, err := d.locally(ctx, write)
		result.unchecked = false
		return result, err
	case missesNamespace(err):
		if arrives, failure := d.namespaceArrives(write.Object.GetNamespace()); !arrives {
			return prediction{refusal: err}, failure
		}
		return d.locally(ctx, write)
	case missesSibling(err, siblings):
		return d.locally(ctx, write)
	case apply.IsRefusal(err):
		return d.afterRefusal(ctx, write, prediction{refusal: err})
	case ctx.Err() != nil:
		return prediction{}, ctx.Err()
	default:
		// The server's words may quote the object.
		return prediction{}, problem.Unable(v1alpha1.ClusterErrorReason,
			"the API server gave no verdict on the dry run of a %s (%s); check it and its admission webhooks, or set diffMode to ReadOnly", kind.Kind, reasonOf(err))
	}
}

func reasonOf(err error) string {
	if reason := apierrors.ReasonForError(err); reason != "" {
		return string(reason)
	}
	return "no answer"
}

// DeniedToFlux reports whether Flux would meet the same denial.
func (d *Differ) DeniedToFlux(err error) bool {
	return d.Cluster.Identity.IsFlux && apply.IsDenied(err) && !strings.Contains(err.Error(), "cannot impersonate")
}

func (d *Differ) afterDenial(ctx context.Context, write apply.Write, denial error) (prediction, error) {
	if d.DeniedToFlux(denial) {
		return prediction{refusal: denial}, nil
	}
	if d.Mode == v1alpha1.DiffModeServerSide {
		return prediction{}, problem.Unable(v1alpha1.AccessDeniedReason,
			"the preview's identity may not make a dry run of a %s; grant it create, patch and update, or set diffMode to Auto", write.Object.GetKind())
	}
	d.denied.Store(true)
	return d.readOnly(ctx, write)
}

// afterRefusal tries again with the definition that the merge brings, if it changes the kind's.
func (d *Differ) afterRefusal(ctx context.Context, write apply.Write, refused prediction) (prediction, error) {
	kind := write.Object.GroupVersionKind()
	if !strings.Contains(kind.Group, ".") || builtIn(write.Object) != nil {
		return refused, nil
	}
	crd, err := d.arrivingDefinition(kind)
	if crd = cmp.Or(Arrivals{CRDs: d.Templated}.definition(kind), crd); err != nil || crd == nil {
		return refused, err
	}
	// A refusal that the present definition does not explain comes from admission, and stands.
	if present, err := d.locally(ctx, write); err != nil || present.refusal == nil {
		return refused, err
	}
	return d.locally(ctx, write, crd)
}

func (d *Differ) readOnly(ctx context.Context, write apply.Write) (prediction, error) {
	if name := write.Object.GetNamespace(); name != "" && write.Live == nil {
		// An identity that may not read namespaces has to assume its own.
		if live, err := d.Cluster.Find(ctx, NewNamespace(name)); err == nil && live == nil {
			if arrives, err := d.namespaceArrives(name); !arrives {
				return prediction{refusal: apierrors.NewNotFound(schema.GroupResource{Resource: "namespaces"}, name)}, err
			}
		}
	}
	result, err := d.locally(ctx, write)
	if err == nil && result.refusal != nil {
		result, err = d.afterRefusal(ctx, write, result)
	}
	result.unchecked = false
	return result, err
}

// NewNamespace returns the namespace as Helm creates it for a release.
func NewNamespace(name string) *unstructured.Unstructured {
	return objectOf(map[string]any{"apiVersion": "v1", "kind": "Namespace", "metadata": map[string]any{"name": name, "labels": map[string]any{"name": name}}})
}

func (d *Differ) locally(ctx context.Context, write apply.Write, crds ...*unstructured.Unstructured) (prediction, error) {
	local := d.Cluster.APIs.Local
	if len(crds) > 0 {
		local = local.WithCRDs(crds...)
	}
	object, err := local.Predict(ctx, write)
	if err != nil && apply.IsRefusal(err) {
		return prediction{refusal: err}, nil
	}
	if err != nil && ctx.Err() == nil {
		err = problem.Unable(v1alpha1.ClusterErrorReason, "the change to a %s could not be computed without a dry run (%s)", write.Object.GetKind(), reasonOf(err))
	}
	return prediction{object: object, unchecked: true}, err
}

func missesNamespace(err error) bool {
	var status apierrors.APIStatus
	return apierrors.IsNotFound(err) && errors.As(err, &status) && status.Status().Details != nil && status.Status().Details.Kind == "namespaces"
}

// missesSibling finds a dry run that failed for want of an object which Helm creates first, such as a pod's account.
func missesSibling(err error, siblings []string) bool {
	text := err.Error()
	return slices.ContainsFunc(siblings, func(name string) bool {
		return strings.Contains(text, `"`+name+`" not found`) || strings.Contains(text, "with name "+name+" was found")
	})
}
