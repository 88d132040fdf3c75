package cluster

import (
	"context"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// findBlockers notes what in dependsOn would keep a Kustomization waiting for good.
func (c *State) findBlockers(ctx context.Context, start *node, notes *provenance) error {
	cleared := map[manifest.Key]bool{}
	var visit func(n *node, chain []manifest.Key) error
	visit = func(n *node, chain []manifest.Key) error {
		for _, id := range n.dependencies() {
			if slices.Contains(chain, id) {
				notes.note(v1alpha1.Blocked, start.id, "%s is never applied: the dependsOn of %s and %s form a cycle", start.id, n.id, id)
				continue
			}
			if cleared[id] {
				continue
			}
			cleared[id] = true
			dependency, why, err := c.dependency(ctx, n, id)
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
	return visit(start, []manifest.Key{start.id})
}

// dependency returns why a dependency never gets ready, or else its node if the preview owns it.
func (c *State) dependency(ctx context.Context, waiting *node, id manifest.Key) (*node, string, error) {
	live, err := c.base.live(ctx, id)
	if err != nil {
		return nil, "", err
	}
	if owned, err := c.base.tenant.Owns(ctx, live); err != nil || (live != nil && !owned) {
		return nil, "", err
	}
	n, err := c.node(ctx, id)
	if err == nil && n.gone {
		return nil, "would not exist", nil
	}
	if err == nil && n.spec.Suspend && n.sourceRef() == waiting.sourceRef() && n.sourceRef() == c.base.production {
		return nil, "is suspended and so never reaches the new revision", nil
	}
	if err == nil {
		var out *output
		if out, err = c.buildIf(ctx, id, func(*kustomize.Object) bool { return true }); out != nil {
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
