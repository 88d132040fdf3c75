package cluster

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/tenancy"
)

// noteRiskyMove says what is lost if an object's old applier prunes it before the new one applies it.
func (c *State) noteRiskyMove(ctx context.Context, s *fate) {
	if !c.base.mayBePruned(s) {
		return
	}
	from, to := s.previousApplier.id, s.applier.node.id
	if s.id.GroupKind == releaseKind {
		s.note(v1alpha1.Race, s.id, "%s moves from %s to %s, and is uninstalled if the first prunes it before the second applies it; turn pruning off for it in an earlier merge", s.id, from, to)
	}
	pruned := c.prunedWith(ctx, s.live)
	if len(pruned) == 0 {
		return
	}
	code, counts, holders := v1alpha1.Prune, map[string]int{}, []string{}
	for _, id := range sortedIDs(pruned) {
		if counts[id.Kind]++; !findings.HoldsData(id) {
			continue
		}
		if code = v1alpha1.DataLoss; c.hasPublicName(ctx, id, pruned[id]) {
			holders = append(holders, id.String())
		}
	}
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		kinds = append(kinds, fmt.Sprint(counts[kind], " ", kind))
	}
	among := ""
	if len(holders) > 0 {
		among = ", and the data of " + findings.Few(holders, 5) + " is lost"
	}
	s.note(code, s.id, "if %s is deleted on its way from %s to %s, all that it applies is deleted and made anew too (%s)%s; turn pruning off for it in an earlier merge",
		s.id, from, to, findings.Few(kinds, len(kinds)), among)
}

// moveOf describes an object that has both an applier and a previous one.
func (c *State) moveOf(ctx context.Context, s *fate) kustomization.Move {
	move := kustomization.Move{Key: s.id, Route: kustomization.Route{From: s.previousApplier.id, To: s.applier.node.id, MayBePruned: c.base.mayBePruned(s)}}
	if !move.MayBePruned {
		return move
	}
	move.PassedOver = s.isPassedOver()
	pruned := c.prunedWith(ctx, s.live)
	for _, id := range sortedIDs(pruned) {
		if (c.base.writes(id.GroupKind) || id.GroupKind == releaseKind) && c.hasPublicName(ctx, id, pruned[id]) {
			move.Nested = append(move.Nested, id)
		}
	}
	return move
}

// prunedWith maps what the deletion of a live Kustomization or Writer deletes, to any depth, to its applier.
func (c *State) prunedWith(ctx context.Context, live *unstructured.Unstructured) map[manifest.Key]*node {
	pruned := map[manifest.Key]*node{}
	for queue := []*unstructured.Unstructured{live}; len(queue) > 0; queue = queue[1:] {
		n := &node{id: manifest.KeyOf(queue[0]), live: queue[0]}
		if n.applier = c.base.applierOf(n.id.GroupKind); !c.base.writes(n.id.GroupKind) || n.decode(n.live) != nil || n.spec.KubeConfig != nil {
			continue
		}
		for _, id := range tenancy.Inventory(n.live) {
			// What cannot be read is not the preview's to count.
			if made, _ := c.base.live(ctx, id); made != nil && pruned[id] == nil && c.base.input(n).WhyKept(n.String(), true, made) == "" {
				pruned[id], queue = n, append(queue, made)
			}
		}
	}
	return pruned
}

// hasPublicName reports whether a live object is the preview's own, and no secret can be in its name.
func (c *State) hasPublicName(ctx context.Context, id manifest.Key, applier *node) bool {
	live, _ := c.base.live(ctx, id)
	if owned, _ := c.base.tenant.Owns(ctx, live); !owned {
		return false
	}
	if secret, err := c.base.madeWithSecrets(ctx, live, map[manifest.Key]bool{}); !secret && err == nil {
		return true
	}
	before := c.previous(ctx, applier)
	if before == nil {
		return false
	}
	entry := before.find(id)
	return entry != nil && !before.nameVaries(before.indexOf(entry))
}
