package renderedchart

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/rendered"
	"github.com/releasepreview/releasepreview/internal/source"
)

// These are the reasons, besides the render, for which the controller publishes nothing.

func (r *run) checkArtifact(ctx context.Context) error {
	external := &sourcev1.ExternalArtifact{}
	if err := r.Live.Get(ctx, client.ObjectKeyFromObject(r.object), external); err != nil {
		return client.IgnoreNotFound(err)
	}
	return rendered.CheckProducer(external)
}

// checkKey looks at the names of the entries alone, since their content may be a fake.
func (r *run) checkKey(ctx context.Context) error {
	encryption := r.object.Spec.Encryption
	if encryption == nil {
		return nil
	}
	var secret corev1.Secret
	if err := r.in.Get(ctx, client.ObjectKey{Namespace: r.object.Namespace, Name: encryption.SecretRef.Name}, &secret); client.IgnoreNotFound(err) != nil {
		return err
	}
	if slices.ContainsFunc(slices.Collect(maps.Keys(secret.Data)), func(name string) bool { return path.Ext(name) == ".agekey" }) {
		return nil
	}
	_, err := rendered.ParseKeys(encryption.SecretRef.Name, nil)
	return err
}

func (r *run) checkState(result rendered.Result) error {
	if r.live != nil && conditions.GetReason(r.live, meta.ReadyCondition) == v1alpha1.StateLostReason && result.Generated() > 0 && !r.resets() {
		return rendered.Refuse(v1alpha1.StateLostReason, "its generated values are lost, so nothing is published until they are restored or reset")
	}
	return nil
}

// noteAdoption speaks of a new RenderedChart that takes the place of a HelmRelease, or of an earlier one.
func (r *run) noteAdoption(ctx context.Context, result rendered.Result) {
	if slices.ContainsFunc(result.Templated, func(object *unstructured.Unstructured) bool {
		if object.GetNamespace() != r.object.Namespace {
			return false // Whether another namespace has an object is not for this preview to tell.
		}
		live, _ := r.Live.Find(ctx, object) // A failure shows when the object is compared.
		return live != nil
	}) {
		r.note(v1alpha1.NotChecked, "The new RenderedChart's objects exist already. It keeps their generated values, which may be listed as changed, and publishes nothing if it cannot.")
	}
}

// resets reports whether the object asks for new generated values.
func (r *run) resets() bool {
	request := r.object.Annotations[v1alpha1.ResetRequestAnnotation]
	return r.live != nil && request != "" && request != r.live.Status.LastHandledResetAt
}

// noteDenials names the references that the account may not read now. The same merge may grant the right, so that is no failure yet.
func (r *run) noteDenials(ctx context.Context, chart source.Ref) error {
	account := rendered.Account(r.object, r.lockdown)
	switch {
	case account.Name == "":
		return nil
	case r.live == nil:
		r.note(v1alpha1.NotChecked, fmt.Sprintf("The new RenderedChart reads as ServiceAccount %s. Check that this account may get its values.", account))
		return nil
	case account != rendered.Account(r.live, r.lockdown):
		return nil // The change of account has its own note.
	}
	if conditions.GetReason(r.live, meta.ReadyCondition) == v1alpha1.AccessDeniedReason {
		r.note(v1alpha1.NotChecked, fmt.Sprintf("ServiceAccount %s lacks a right in production. Unless the merge grants that or ends the need, nothing new is published.", account))
	}
	var added []manifest.Key
	for _, reference := range r.object.Spec.ValuesFrom {
		if !slices.ContainsFunc(r.live.Spec.ValuesFrom, func(old meta.ValuesReference) bool { return old.Kind == reference.Kind && old.Name == reference.Name }) {
			added = append(added, manifest.NewKey(schema.GroupKind{Kind: reference.Kind}, r.object.Namespace, reference.Name))
		}
	}
	if chart.Namespace != r.object.Namespace && r.object.Spec.ChartRef != r.live.Spec.ChartRef {
		added = append(added, manifest.NewKey(sourcev1.GroupVersion.WithKind(chart.Kind).GroupKind(), chart.Namespace, chart.Name))
	}
	for _, key := range added {
		allowed, err := r.mayGet(ctx, key)
		if err != nil {
			return err
		} else if !allowed {
			r.note(v1alpha1.NotChecked, fmt.Sprintf("ServiceAccount %s may not get %s. Unless the merge grants that, nothing new is published.", account, key))
		}
	}
	return nil
}

func (r *run) mayGet(ctx context.Context, key manifest.Key) (bool, error) {
	mapping, err := r.Live.APIs.Mapping(key.GroupKind)
	if err != nil {
		return false, err
	}
	cluster, err := r.As(ctx, r.asLiveRelease())
	if err != nil {
		return false, err
	}
	return cluster.Allows(ctx, "get", mapping.Resource.GroupResource(), key.NamespacedName())
}
