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
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// maxDepth bounds a chain of owners, which may be a loop.
const maxDepth = 32

var (
	kustomizationKind = schema.GroupKind{Group: kustomizev1.GroupVersion.Group, Kind: kustomizev1.KustomizationKind}
	releaseKind       = schema.GroupKind{Group: helmv2.GroupVersion.Group, Kind: helmv2.HelmReleaseKind}
)

// Reader reads production. Its objects are shared, so must not be changed.
type Reader interface {
	// Object returns nil for one that does not exist.
	Object(ctx context.Context, key manifest.Key) (*unstructured.Unstructured, error)
	// Objects lists a kind in one namespace, or in all.
	Objects(ctx context.Context, kind schema.GroupKind, namespace string) ([]*unstructured.Unstructured, error)
}

// Tenant is a preview's namespace. It owns the objects in it, and those that its Kustomizations and
// other appliers make through any ancestors. Without a namespace it owns all that Live can read.
type Tenant struct {
	Namespace string
	Live      Reader
	// Appliers are the kinds besides Kustomization. Those that are Claimants lend ownership.
	Appliers    []applier.Applier
	Inventories *Inventories
	// Owners may be nil. It must not outlast Live's answers.
	Owners *Owners
}

const kustomizationLabels applier.OwnerLabels = "kustomize.toolkit.fluxcd.io/"

// claims returns the appliers that an object's labels name, a release last.
func (t Tenant) claims(object *unstructured.Unstructured) (keys []manifest.Key) {
	if name, claimed := kustomizationLabels.Claim(object); claimed {
		keys = append(keys, manifest.NewKey(kustomizationKind, name.Namespace, name.Name))
	}
	var releases []manifest.Key
	for _, one := range t.Appliers {
		if claimant, ok := one.(applier.Claimant); ok {
			if name, claimed := claimant.Claim(object); claimed && one.Kind() == releaseKind {
				releases = append(releases, manifest.NewKey(releaseKind, name.Namespace, name.Name))
			} else if claimed {
				keys = append(keys, manifest.NewKey(one.Kind(), name.Namespace, name.Name))
			}
		}
	}
	return append(keys, releases...)
}

// ClaimedOwners returns the live appliers, other than releases, that an object's labels name. Anyone can write such labels.
func (t Tenant) ClaimedOwners(ctx context.Context, object *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	var owners []*unstructured.Unstructured
	for _, key := range t.claims(object) {
		if key.GroupKind == releaseKind {
			continue
		}
		owner, err := t.Live.Object(ctx, key)
		if err != nil {
			return nil, err
		}
		if owner != nil {
			owners = append(owners, owner)
		}
	}
	return owners, nil
}

// Owner returns the Kustomization or Writer that applies a live object, or nil.
func (t Tenant) Owner(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return t.knownOwner(ctx, question{object: object})
}

// Maker is Owner, but also finds the release that renders an object.
func (t Tenant) Maker(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return t.knownOwner(ctx, question{object: object, releases: true})
}

// firstOwner finds an applier whose inventory confirms the object's labels, and is about this cluster.
func (t Tenant) firstOwner(ctx context.Context, object *unstructured.Unstructured, releases bool) (*unstructured.Unstructured, error) {
	for _, key := range t.claims(object) {
		if key.GroupKind == releaseKind && !releases {
			continue
		}
		owner, err := t.Live.Object(ctx, key)
		if err != nil {
			return nil, err
		}
		if owner != nil && !fieldpath.Has(owner.Object, fieldpath.Keys("spec", "kubeConfig")) && t.Inventories.has(owner, manifest.KeyOf(object)) {
			return owner, nil
		}
	}
	return nil, nil
}

// Owns reports whether a live object is in the preview's namespace, or is made from it through any ancestors.
func (t Tenant) Owns(ctx context.Context, object *unstructured.Unstructured) (bool, error) {
	for depth := 0; object != nil && depth < maxDepth; depth++ {
		if t.Namespace == "" || object.GetNamespace() == t.Namespace {
			return true, nil
		}
		var err error
		if object, err = t.Maker(ctx, object); err != nil {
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
			claims := t.claims(object)
			if object.GetNamespace() == t.Namespace || slices.ContainsFunc(claims, func(key manifest.Key) bool { return key.GroupKind != kustomizationKind }) {
				return false
			}
			if object = nil; len(claims) > 0 {
				object = byKey[claims[0]]
			}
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
