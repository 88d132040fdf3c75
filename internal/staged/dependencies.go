package staged

import (
	"context"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// findBlockers notes what in dependsOn would keep a Kustomization waiting for good.
func (w *World) findBlockers(ctx context.Context, start *node, notes *trail) error {
	cleared := map[ID]bool{}
	var visit func(n *node, chain []ID) error
	visit = func(n *node, chain []ID) error {
		for _, id := range n.dependencies() {
			if slices.Contains(chain, id) {
				notes.note(v1alpha1.Blocked, start.id, "%s is never applied: the dependsOn of %s and %s form a cycle", start.id, n.id, id)
				continue
			}
			if cleared[id] {
				continue
			}
			cleared[id] = true
			dependency, why, err := w.dependency(ctx, n, id)
			if why != "" {
				notes.note(v1alpha1.Blocked, start.id, "%s is not applied: it waits for %s, which %s", start.id, id, why)
			} else if dependency != nil {
				err = visit(dependency, append(slices.Clip(chain), id))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	if start.gone || start.idle() {
		return nil
	}
	return visit(start, []ID{start.id})
}

// dependency returns why a dependency never gets ready, or else its node if the preview owns it.
func (w *World) dependency(ctx context.Context, waiting *node, id ID) (*node, string, error) {
	live, err := w.stage.live(ctx, id)
	if err != nil {
		return nil, "", err
	}
	if owned, err := w.stage.owns(ctx, live); err != nil || (live != nil && !owned) {
		return nil, "", err
	}
	n, err := w.node(ctx, id)
	if err == nil && n.gone {
		return nil, "would not exist", nil
	}
	if err == nil && n.spec.Suspend && n.sourceRef() == waiting.sourceRef() && n.sourceRef() == w.stage.production {
		return nil, "is suspended and so never reaches the new revision", nil
	}
	if err == nil {
		var out *output
		if out, err = w.buildIf(ctx, id, func(*kustomize.Object) bool { return true }); out != nil {
			err = out.broken
		}
	}
	if err == nil {
		return n, "", nil
	}
	if cause := problem.From(err); cause.Code.Severity() == v1alpha1.SeverityFailure {
		return nil, "fails (" + strings.TrimSuffix(cause.Message, alreadyInProduction) + ")", nil
	}
	// A dependency that we cannot build is taken to be as healthy as it is now.
	return n, "", ctx.Err()
}
