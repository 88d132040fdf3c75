package cluster

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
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
	pruned := map[manifest.Key]bool{}
	if c.base.addPrunedWith(ctx, s.live, pruned); len(pruned) == 0 {
		return
	}
	// They are counted and not named, since a live name may hold a secret.
	code, counts := v1alpha1.Prune, map[string]int{}
	for id := range pruned {
		if counts[id.Kind]++; findings.HoldsData(id) {
			code = v1alpha1.DataLoss
		}
	}
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		kinds = append(kinds, fmt.Sprint(counts[kind], " ", kind))
	}
	s.note(code, s.id, "if %s is deleted on its way from %s to %s, all that it applies is deleted and made anew too (%s); turn pruning off for it in an earlier merge",
		s.id, from, to, findings.Few(kinds, len(kinds)))
}

// addPrunedWith adds what the deletion of a live Kustomization or Writer deletes, to any depth.
func (st *Base) addPrunedWith(ctx context.Context, live *unstructured.Unstructured, pruned map[manifest.Key]bool) {
	n := &node{id: manifest.KeyOf(live), live: live}
	if n.applier = st.applierOf(n.id.GroupKind); !st.writes(n.id.GroupKind) || n.decode(live) != nil || n.spec.KubeConfig != nil {
		return
	}
	for _, id := range tenancy.Inventory(live) {
		// What cannot be read is not the preview's to count.
		if made, _ := st.live(ctx, id); made != nil && !pruned[id] && st.input(n).WhyKept(n.String(), true, made) == "" {
			pruned[id] = true
			st.addPrunedWith(ctx, made, pruned)
		}
	}
}
