package cluster

import (
	"context"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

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
		for _, id := range c.base.dependencies(n) {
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
	c.findMissing(ctx, start, notes)
	return visit(start, []manifest.Key{start.id})
}

// findMissing looks at the dependencies of a Writer that need only exist, or whose readiness no preview predicts.
func (c *State) findMissing(ctx context.Context, n *node, notes *provenance) {
	for i := 0; n.policy != nil && i < len(n.policy.DependsOn); i++ {
		dependency := n.policy.DependsOn[i]
		if dependency.Ready && c.base.writes(dependency.GroupKind) {
			continue
		}
		// Whether another tenant's object exists is not the preview's to tell.
		id := c.scoped(dependency.Key)
		if reaches, _ := c.base.tenant.Reaches(ctx, id.Namespace); !reaches && id.Namespace != "" {
			continue
		}
		switch s, err := c.resolve(ctx, id); {
		case err != nil || s.object != nil:
		case s.live != nil || c.base.isFluxKind(id) && id.Kind != sourcev1.HelmChartKind && id.Kind != sourcev1.ExternalArtifactKind:
			notes.note(v1alpha1.Blocked, n.id, "%s is not applied: it waits for %s, which would not exist", n.id, id)
		default:
			notes.note(v1alpha1.NotChecked, n.id, "%s waits for %s, which does not exist yet; it is applied only once a chart or an operator has made that", n.id, id)
		}
	}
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
