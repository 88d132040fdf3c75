package diff

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Refusals that come from Helm rather than from the API server.
var (
	ErrUnknownKind   = errors.New("the cluster does not serve this kind at this API version")
	ErrKindTooNew    = errors.New("the same install or upgrade adds its kind, and Flux does not see that in time")
	ErrWithdrawnKind = errors.New("the merge changes or deletes its CRD, so that this API version is no longer served")
	ErrNoNamespace   = errors.New("it names no namespace")
	ErrNotOwned      = errors.New("the object exists, and belongs to something else")
	ErrRemovedKind   = errors.New("the deployed release holds it at an API version that the cluster no longer serves")
	ErrHookExists    = errors.New("the hook's last run left it in the cluster")
	ErrBadName       = errors.New("its name or namespace holds a slash or a percent sign, or is only dots")
	ErrNoPatch       = errors.New("no patch can be computed for it; look for list items that lack or repeat their key")
)

// prediction is a stored object, or the refusal that Flux would meet.
type prediction struct {
	object    *unstructured.Unstructured
	refusal   error
	unchecked bool
}

// predict returns an error only where we could not find out. siblings are the objects that are written before this one.
func (d *Differ) predict(ctx context.Context, write apply.Write, siblings []*unstructured.Unstructured) (prediction, error) {
	kind := write.Object.GroupVersionKind()
	if !addressable(write.Object) {
		return prediction{refusal: ErrBadName}, nil
	}
	if d.templated.withdraws(kind) || d.Own.withdraws(kind) {
		return prediction{refusal: ErrWithdrawnKind}, nil
	}
	crd := cmp.Or(d.templated.definition(kind), d.Own.definition(kind))
	if !d.served(write.Object) {
		var err error
		if crd == nil {
			crd, err = d.arrivingDefinition(kind)
		}
		if err != nil || crd == nil {
			return prediction{refusal: ErrUnknownKind}, err
		}
		return d.locally(ctx, write, crd)
	}
	now, err := d.predictNow(ctx, write, siblings)
	if err != nil || IsBuiltIn(write.Object) || kind.GroupKind() == manifest.CRD {
		return now, err
	}
	// Asking for the rest of the merge is costly, so it takes a sign that the present definition does not fit.
	if crd == nil && (now.refusal != nil || lacksFieldOf(now.object.Object, withoutMetadata(write.Object))) {
		crd, err = d.arrivingDefinition(kind)
	}
	if err != nil || crd == nil {
		return now, err
	}
	return d.redefined(ctx, write, now, crd)
}

// predictNow uses the definitions that the cluster has.
func (d *Differ) predictNow(ctx context.Context, write apply.Write, siblings []*unstructured.Unstructured) (prediction, error) {
	kind := write.Object.GroupVersionKind()
	if d.Mode == v1alpha1.DiffModeReadOnly {
		return d.readOnly(ctx, write)
	}
	object, err := d.Cluster.Predict(ctx, write)
	switch {
	case err == nil:
		return prediction{object: object}, nil
	case apply.IsDenied(err):
		return d.afterDenial(ctx, write, err)
	case apierrors.IsAlreadyExists(err), write.Replaces && heldByPredecessor.MatchString(err.Error()):
		// The server checked the object before it found the one that will be deleted first.
		result, err := d.locally(ctx, write)
		result.unchecked = false
		return result, err
	case missesNamespace(err):
		if arrives, failure := d.namespaceArrives(write.Object.GetNamespace()); !arrives {
			return prediction{refusal: err}, failure
		}
		return d.locally(ctx, write)
	case missingObject.MatchString(err.Error()):
		return d.afterMissingObject(ctx, write, siblings, err)
	case apply.IsRefusal(err):
		return prediction{refusal: err}, nil
	case ctx.Err() != nil:
		return prediction{}, ctx.Err()
	default:
		// The server's words may quote the object.
		return prediction{}, problem.Unable(v1alpha1.ClusterErrorReason,
			"the API server gave no verdict on the dry run of a %s (%s); check it and its admission webhooks, or set diffMode to ReadOnly", kind.Kind, reasonOf(err))
	}
}

// heldByPredecessor matches a refusal for an address, port or share of a quota that the object's deletion frees.
var heldByPredecessor = regexp.MustCompile(`is already allocated|exceeded quota`)

// afterMissingObject lets a refusal lapse if the object that it misses will be there in time.
func (d *Differ) afterMissingObject(ctx context.Context, write apply.Write, siblings []*unstructured.Unstructured, refusal error) (prediction, error) {
	if !missesOneOf(refusal, write.Object, slices.Concat(siblings, d.Own.Others)) {
		if merge, err := d.Merge(); err != nil || !missesOneOf(refusal, write.Object, merge.Others) {
			// Only an account without the right to bind any role is refused a binding to a missing one.
			if err == nil && apierrors.IsNotFound(refusal) && !d.Cluster.Identity.IsFlux {
				return d.locally(ctx, write)
			}
			return prediction{refusal: refusal}, err
		}
	}
	return d.locally(ctx, write)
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
		if granted, err := d.mayBeGranted(); !granted {
			return prediction{refusal: denial}, err
		}
		return d.locally(ctx, write)
	}
	if d.Mode == v1alpha1.DiffModeServerSide {
		return prediction{}, problem.Unable(v1alpha1.AccessDeniedReason,
			"the preview's identity may not make a dry run of a %s; grant it create, patch and update, or set diffMode to Auto", write.Object.GetKind())
	}
	d.denied.Store(true)
	return d.readOnly(ctx, write)
}

// redefined amends a prediction by the difference that a new definition makes.
func (d *Differ) redefined(ctx context.Context, write apply.Write, now prediction, crd *unstructured.Unstructured) (prediction, error) {
	present, err := d.locally(ctx, write)
	if err != nil {
		return now, err
	}
	next, err := d.locally(ctx, write, crd)
	result := now.amended(present, next)
	result.unchecked = result.unchecked || !fieldpath.Equal(d.discreet(ctx, write, crd)[0].Object, crd.Object)
	return result, err
}

// amended applies to p the difference between two local predictions, and so keeps what admission had to say.
func (p prediction) amended(before, after prediction) prediction {
	switch {
	case p.refusal != nil && before.refusal == nil:
		// What the local prediction does not explain comes from admission, and stands.
		return p
	case p.refusal != nil || after.refusal != nil && before.refusal == nil:
		return after
	case before.refusal == nil:
		p.object = withChanges(p.object, Compare(before.object, after.object))
	}
	return p
}

// addressable reports whether a request for the object can be made at all.
func addressable(object *unstructured.Unstructured) bool {
	return len(rest.IsValidPathSegmentName(object.GetName()))+len(rest.IsValidPathSegmentName(object.GetNamespace())) == 0
}

func withoutMetadata(object *unstructured.Unstructured) map[string]any {
	content := Content(object)
	delete(content, "metadata")
	return content
}

// lacksFieldOf reports whether the server dropped a field that was sent, as it does with one that a schema lacks.
func lacksFieldOf(stored, sent any) bool {
	switch sent := sent.(type) {
	case map[string]any:
		fields, _ := stored.(map[string]any)
		for key, value := range sent {
			kept, found := fields[key]
			if value != nil && (!found || lacksFieldOf(kept, value)) {
				return true
			}
		}
	case []any:
		items, _ := stored.([]any)
		for i := range min(len(items), len(sent)) {
			if lacksFieldOf(items[i], sent[i]) {
				return true
			}
		}
	}
	return false
}

// lacksNamespace reports a namespace that neither exists nor arrives. An identity that may not read namespaces has to assume it.
func (d *Differ) lacksNamespace(ctx context.Context, name string) (bool, error) {
	if live, err := d.Cluster.Find(ctx, NewNamespace(name)); err != nil || live != nil {
		return false, ctx.Err()
	}
	arrives, err := d.namespaceArrives(name)
	return !arrives, err
}

func (d *Differ) readOnly(ctx context.Context, write apply.Write) (prediction, error) {
	if name := write.Object.GetNamespace(); name != "" && write.Live == nil {
		if lacks, err := d.lacksNamespace(ctx, name); lacks || err != nil {
			return prediction{refusal: apierrors.NewNotFound(schema.GroupResource{Resource: "namespaces"}, name)}, err
		}
	}
	if denial, err := d.denial(ctx, write.Object, verbsOf(write)...); denial != nil || err != nil {
		return prediction{refusal: denial}, err
	}
	result, err := d.locally(ctx, write)
	result.unchecked = false
	return result, err
}

// NewNamespace returns the namespace as Helm creates it for a release.
func NewNamespace(name string) *unstructured.Unstructured {
	return manifest.ObjectOf(map[string]any{"apiVersion": "v1", "kind": "Namespace", "metadata": map[string]any{"name": name, "labels": map[string]any{"name": name}}})
}

func (d *Differ) locally(ctx context.Context, write apply.Write, crds ...*unstructured.Unstructured) (prediction, error) {
	local := d.Cluster.APIs.Local
	var status any
	if len(crds) > 0 {
		local = local.WithCRDs(d.discreet(ctx, write, crds...)...)
		write.Live, status = withoutStatus(write.Live)
	}
	object, err := local.Predict(ctx, write)
	if object != nil && status != nil {
		object.Object["status"] = status
	}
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
