package staged

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	markerPrefix = kustomization.MarkerPrefix
	// maxDepth bounds every chain of owners, which may be a loop.
	maxDepth = 32
)

var appliers = []struct {
	kind   schema.GroupKind
	prefix string
}{{kustomizationKind, markerPrefix}, {resourceSetKind, "resourceset.fluxcd.controlplane.io/"}}

// claimedOwners returns the live appliers that an object's labels name. Anyone can write such labels.
func (st *Stage) claimedOwners(ctx context.Context, object *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	var owners []*unstructured.Unstructured
	for _, applier := range appliers {
		name := field[string](object, "metadata", "labels", applier.prefix+"name")
		namespace := field[string](object, "metadata", "labels", applier.prefix+"namespace")
		if name == "" || namespace == "" {
			continue
		}
		owner, err := st.live(ctx, ID{applier.kind, namespace, name})
		if err != nil {
			return nil, err
		}
		if owner != nil {
			owners = append(owners, owner)
		}
	}
	return owners, nil
}

// owner returns the Kustomization or ResourceSet that applies a live object, or nil.
// Its inventory must confirm the object's labels, and be about this cluster.
func (st *Stage) owner(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	owners, err := st.claimedOwners(ctx, object)
	for _, owner := range owners {
		if field[any](owner, "spec", "kubeConfig") == nil && inInventory(owner, idOf(object)) {
			return owner, nil
		}
	}
	return nil, err
}

func inInventory(applier *unstructured.Unstructured, id ID) bool {
	entry := id.Namespace + "_" + strings.ReplaceAll(id.Name, ":", "__") + "_" + id.Group + "_" + id.Kind
	return slices.ContainsFunc(field[[]any](applier, "status", "inventory", "entries"), func(item any) bool {
		found, _ := lookup(item, "id")
		return found == entry
	})
}

func inventoryOf(applier *unstructured.Unstructured) []ID {
	var ids []ID
	for _, entry := range entries(applier, "status", "inventory", "entries") {
		// The colons in an RBAC object's name are written as two underscores.
		parts := strings.Split(field[string](entry, "id"), "_")
		if n := len(parts); n >= 4 {
			name := strings.ReplaceAll(strings.Join(parts[1:n-2], "_"), "__", ":")
			ids = append(ids, ID{schema.GroupKind{Group: parts[n-2], Kind: parts[n-1]}, parts[0], name})
		}
	}
	return ids
}

// owns reports whether a live object is in the preview's namespace, or is applied from it through any ancestors.
func (st *Stage) owns(ctx context.Context, object *unstructured.Unstructured) (bool, error) {
	for depth := 0; object != nil && depth < maxDepth; depth++ {
		if st.Namespace == "" || object.GetNamespace() == st.Namespace {
			return true, nil
		}
		var err error
		if object, err = st.owner(ctx, object); err != nil {
			return false, err
		}
	}
	return false, nil
}

// owned lists the live objects of a kind that the preview owns.
func (st *Stage) owned(ctx context.Context, kind schema.GroupKind, namespace string) ([]*unstructured.Unstructured, error) {
	objects, err := st.list(ctx, kind, namespace)
	if err != nil {
		return nil, err
	}
	var owned []*unstructured.Unstructured
	for _, object := range objects {
		if owns, err := st.owns(ctx, object); err != nil {
			return nil, err
		} else if owns {
			owned = append(owned, object)
		}
	}
	return owned, nil
}

// reaches reports whether production already lets the preview's namespace use the
// Secrets of another, by running a Kustomization or a release there.
func (st *Stage) reaches(ctx context.Context, namespace string) (bool, error) {
	if st.Namespace == "" || namespace == st.Namespace {
		return true, nil
	}
	for _, kind := range []schema.GroupKind{kustomizationKind, releaseKind} {
		if owned, err := st.owned(ctx, kind, namespace); err != nil || len(owned) > 0 {
			return err == nil, err
		}
	}
	return false, nil
}

// mayUse refuses a live object that only the branch would bring within the preview's reach.
func (st *Stage) mayUse(ctx context.Context, user ID, live *unstructured.Unstructured) error {
	if live == nil {
		return nil
	}
	allowed, err := st.owns(ctx, live)
	if err == nil && !allowed {
		allowed, err = st.reaches(ctx, live.GetNamespace())
	}
	if err == nil && !allowed {
		return problem.Unable(v1alpha1.AccessDeniedReason, "%s would use %s, and namespace %s applies no Kustomization or release in that namespace yet; preview it from there",
			user, idOf(live), st.Namespace)
	}
	return err
}

// mayLearnAbsence reports whether an answer may give away that the release does not exist.
func (st *Stage) mayLearnAbsence(ctx context.Context) bool {
	if reaches, _ := st.reaches(ctx, st.Release.Namespace); reaches || !st.unproven {
		return true
	}
	namespace, err := st.live(ctx, ID{GroupKind: namespaceKind, Name: st.Release.Namespace})
	return err == nil && namespace == nil
}

// denied reads the same whether or not the release exists.
func (st *Stage) denied() error {
	return problem.Unable(v1alpha1.AccessDeniedReason, "namespace %s may preview only its own releases and those that its Kustomizations apply, and %s is not one of them",
		st.Namespace, st.Release)
}
