// Package tenancy says what a preview's namespace owns, and as whom the preview acts.
package tenancy

import (
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// maxDepth bounds a chain of owners, which may be a loop.
const maxDepth = 32

var (
	kustomizationKind = schema.GroupKind{Group: kustomizev1.GroupVersion.Group, Kind: kustomizev1.KustomizationKind}
	releaseKind       = schema.GroupKind{Group: helmv2.GroupVersion.Group, Kind: helmv2.HelmReleaseKind}
	resourceSetKind   = schema.GroupKind{Group: "fluxcd.controlplane.io", Kind: "ResourceSet"}
)

// Reader reads production. Its objects are shared, so must not be changed.
type Reader interface {
	// Object returns nil for one that does not exist.
	Object(ctx context.Context, key manifest.Key) (*unstructured.Unstructured, error)
	// Objects lists a kind in one namespace, or in all.
	Objects(ctx context.Context, kind schema.GroupKind, namespace string) ([]*unstructured.Unstructured, error)
}

// Tenant is a preview's namespace. It owns the objects in it, and those that its Kustomizations
// and ResourceSets apply through any ancestors. Without a namespace it owns all that Live can read.
type Tenant struct {
	Namespace string
	Live      Reader
}

// The prefixes of the labels that name an object's applier.
const (
	kustomizationPrefix = "kustomize.toolkit.fluxcd.io/"
	resourceSetPrefix   = "resourceset.fluxcd.controlplane.io/"
)

var appliers = []struct {
	kind   schema.GroupKind
	prefix string
}{{kustomizationKind, kustomizationPrefix}, {resourceSetKind, resourceSetPrefix}}

// ClaimedOwners returns the live appliers that an object's labels name. Anyone can write such labels.
func (t Tenant) ClaimedOwners(ctx context.Context, object *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	var owners []*unstructured.Unstructured
	for _, applier := range appliers {
		name := label(object, applier.prefix+"name")
		namespace := label(object, applier.prefix+"namespace")
		if name == "" || namespace == "" {
			continue
		}
		owner, err := t.Live.Object(ctx, manifest.NewKey(applier.kind, namespace, name))
		if err != nil {
			return nil, err
		}
		if owner != nil {
			owners = append(owners, owner)
		}
	}
	return owners, nil
}

// Owner returns the Kustomization or ResourceSet that applies a live object, or nil.
// Its inventory must confirm the object's labels, and be about this cluster.
func (t Tenant) Owner(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	owners, err := t.ClaimedOwners(ctx, object)
	for _, owner := range owners {
		if !fieldpath.Has(owner.Object, fieldpath.Keys("spec", "kubeConfig")) && inInventory(owner, manifest.KeyOf(object)) {
			return owner, nil
		}
	}
	return nil, err
}

// Owns reports whether a live object is in the preview's namespace, or is applied from it through any ancestors.
func (t Tenant) Owns(ctx context.Context, object *unstructured.Unstructured) (bool, error) {
	for depth := 0; object != nil && depth < maxDepth; depth++ {
		if t.Namespace == "" || object.GetNamespace() == t.Namespace {
			return true, nil
		}
		var err error
		if object, err = t.Owner(ctx, object); err != nil {
			return false, err
		}
	}
	return false, nil
}

// Owned lists the live objects of a kind that the preview owns.
func (t Tenant) Owned(ctx context.Context, kind schema.GroupKind, namespace string) ([]*unstructured.Unstructured, error) {
	objects, err := t.Live.Objects(ctx, kind, namespace)
	if err != nil {
		return nil, err
	}
	if kind == kustomizationKind && namespace == "" && t.Namespace != "" {
		objects = t.claimed(objects)
	}
	var owned []*unstructured.Unstructured
	for _, object := range objects {
		if owns, err := t.Owns(ctx, object); err != nil {
			return nil, err
		} else if owns {
			owned = append(owned, object)
		}
	}
	return owned, nil
}

// claimed narrows all Kustomizations to those whose labels may lead to the namespace. That saves reading every other tenant's inventory.
func (t Tenant) claimed(all []*unstructured.Unstructured) []*unstructured.Unstructured {
	byKey := manifest.Index(all)
	return slices.DeleteFunc(slices.Clone(all), func(object *unstructured.Unstructured) bool {
		for depth := 0; object != nil && depth < maxDepth; depth++ {
			if object.GetNamespace() == t.Namespace || label(object, resourceSetPrefix+"name") != "" {
				return false
			}
			object = byKey[manifest.NewKey(kustomizationKind, label(object, kustomizationPrefix+"namespace"), label(object, kustomizationPrefix+"name"))]
		}
		return true
	})
}

// Reaches reports whether production already lets the preview's namespace use the
// Secrets of another, by running a Kustomization or a release there.
func (t Tenant) Reaches(ctx context.Context, namespace string) (bool, error) {
	if t.Namespace == "" || namespace == t.Namespace {
		return true, nil
	}
	for _, kind := range []schema.GroupKind{kustomizationKind, releaseKind} {
		if owned, err := t.Owned(ctx, kind, namespace); err != nil || len(owned) > 0 {
			return err == nil, err
		}
	}
	return false, nil
}

// MayUse refuses a live object that only the branch would bring within the preview's reach.
func (t Tenant) MayUse(ctx context.Context, user manifest.Key, live *unstructured.Unstructured) error {
	if live == nil {
		return nil
	}
	allowed, err := t.Owns(ctx, live)
	if err == nil && !allowed {
		allowed, err = t.Reaches(ctx, live.GetNamespace())
	}
	if err == nil && !allowed {
		return problem.Unable(v1alpha1.AccessDeniedReason, "%s would use %s, and namespace %s applies no Kustomization or release in that namespace yet; preview it from there",
			user, manifest.KeyOf(live), t.Namespace)
	}
	return err
}

// label takes a nil object.
func label(object *unstructured.Unstructured, name string) string {
	if object == nil {
		return ""
	}
	value, _, _ := unstructured.NestedString(object.Object, "metadata", "labels", name)
	return value
}
