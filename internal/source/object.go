package source

import (
	"context"
	"fmt"
	"reflect"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// object is what all source kinds have in common.
type object interface {
	client.Object
	sourcev1.Source
	GetConditions() []metav1.Condition
}

func newObject(kind string) object {
	switch kind {
	case sourcev1.GitRepositoryKind:
		return &sourcev1.GitRepository{}
	case sourcev1.OCIRepositoryKind:
		return &sourcev1.OCIRepository{}
	case sourcev1.BucketKind:
		return &sourcev1.Bucket{}
	case sourcev1.HelmRepositoryKind:
		return &sourcev1.HelmRepository{}
	case sourcev1.HelmChartKind:
		return &sourcev1.HelmChart{}
	case sourcev1.ExternalArtifactKind:
		return &sourcev1.ExternalArtifact{}
	default:
		return nil
	}
}

// Get reads a source of any kind as its typed object.
func Get(ctx context.Context, reader client.Reader, ref Ref) (sourcev1.Source, error) {
	obj := newObject(ref.Kind)
	if obj == nil {
		return nil, problem.Unable(v1alpha1.NotModelledReason, "%s is not a kind of source that previews know", ref).About(ref.String())
	}
	err := reader.Get(ctx, ref.Key(), obj)
	if apierrors.IsNotFound(err) || apimeta.IsNoMatchError(err) {
		return nil, problem.Unable(v1alpha1.SourceNotFoundReason, "%s does not exist; create it or correct the reference", ref).About(ref.String())
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", ref, err)
	}
	return obj, nil
}

// RefOf names a typed source. Clients leave the kind of such objects empty.
func RefOf(obj sourcev1.Source) Ref {
	ref := Ref{Kind: reflect.TypeOf(obj).Elem().Name()}
	if named, ok := obj.(metav1.Object); ok {
		ref.Namespace, ref.Name = named.GetNamespace(), named.GetName()
	}
	return ref
}

// Current fails unless the source's artifact is that of its present spec and its
// last fetch worked, so that an old artifact is never taken for the branch.
func Current(src sourcev1.Source) error {
	obj, ok := src.(object)
	if !ok {
		return notReady(src, "has no status")
	}
	if repo, ok := obj.(*sourcev1.HelmRepository); ok && repo.Spec.Type == sourcev1.HelmRepositoryTypeOCI {
		return nil // Flux keeps neither a status nor an artifact for these.
	}
	// Only a condition's reason is quoted: its message can hold a URL with a password.
	ready := apimeta.FindStatusCondition(obj.GetConditions(), meta.ReadyCondition)
	if ready != nil && ready.Status == metav1.ConditionFalse {
		return notReady(obj, "is not ready ("+ready.Reason+")")
	}
	fetch := apimeta.FindStatusCondition(obj.GetConditions(), sourcev1.FetchFailedCondition)
	if fetch != nil && fetch.Status == metav1.ConditionTrue {
		return notReady(obj, "is not ready ("+fetch.Reason+")")
	}
	if observedGeneration(obj, ready) < obj.GetGeneration() {
		return notReady(obj, "has a spec that Flux has not fetched yet")
	}
	if obj.GetArtifact() == nil {
		return notReady(obj, "has no artifact yet")
	}
	return nil
}

func observedGeneration(obj object, ready *metav1.Condition) int64 {
	switch typed := obj.(type) {
	case *sourcev1.GitRepository:
		return typed.Status.ObservedGeneration
	case *sourcev1.OCIRepository:
		return typed.Status.ObservedGeneration
	case *sourcev1.Bucket:
		return typed.Status.ObservedGeneration
	case *sourcev1.HelmRepository:
		return typed.Status.ObservedGeneration
	case *sourcev1.HelmChart:
		return typed.Status.ObservedGeneration
	}
	// An ExternalArtifact has it only on its condition, if its producer sets it.
	if ready != nil && ready.ObservedGeneration != 0 {
		return ready.ObservedGeneration
	}
	return obj.GetGeneration()
}

func notReady(obj sourcev1.Source, state string) error {
	ref := RefOf(obj)
	return problem.Unable(v1alpha1.SourceNotReadyReason, "%s %s; see its status", ref, state).About(ref.String())
}
