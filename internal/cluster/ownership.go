package cluster

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	markerPrefix = kustomization.MarkerPrefix
	// maxDepth bounds every chain of owners, which may be a loop.
	maxDepth = 32
)

// mayLearnAbsence reports whether an answer may give away that the release does not exist.
func (st *Base) mayLearnAbsence(ctx context.Context) bool {
	if reaches, _ := st.tenant.Reaches(ctx, st.Release.Namespace); reaches || !st.unproven {
		return true
	}
	namespace, err := st.live(ctx, manifest.Key{GroupKind: namespaceKind, Name: st.Release.Namespace})
	return err == nil && namespace == nil
}

// denied reads the same whether or not the release exists.
func (st *Base) denied() error {
	return problem.Unable(v1alpha1.AccessDeniedReason, "namespace %s may preview only its own releases and those that its Kustomizations apply, and %s is not one of them",
		st.Namespace, st.Release)
}

// mayApply reports whether a Kustomization's object is new, or the preview's own. An apply that fails
// half way leaves objects that no inventory has; their labels and production's build speak for those.
func (c *State) mayApply(ctx context.Context, n *node, live *unstructured.Unstructured) (bool, error) {
	if owned, err := c.base.tenant.Owns(ctx, live); err != nil || owned || live == nil {
		return err == nil, err
	}
	claimed, err := c.base.tenant.ClaimedOwners(ctx, live)
	if err != nil || n.live == nil || !slices.Contains(claimed, n.live) {
		return false, err
	}
	before, err := inProduction(ctx, c, func(p *State) (*output, error) { return p.build(ctx, n.id) })
	if failure, isFlawed := errors.AsType[*flawed](err); isFlawed {
		before = failure.built
	}
	return before != nil && before.find(manifest.KeyOf(live)) != nil, nil
}
