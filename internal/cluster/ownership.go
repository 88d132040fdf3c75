package cluster

import (
	"context"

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
