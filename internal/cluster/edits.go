package cluster

import (
	"context"
	"slices"

	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// edits is how a Kustomization's build differs from production's.
type edits struct {
	// before is production's build, or nil if there is none.
	before *output
	// objects are those that the merge adds, changes or drops.
	objects map[manifest.Key]bool
	// any is also set if the merge only changes how they are applied.
	any bool
}

func (c *State) editsOf(ctx context.Context, out *output) *edits {
	if known := c.edits[out.node.id]; known != nil {
		return known
	}
	n, before := out.node, c.previous(ctx, out.node)
	e := &edits{before: before, objects: map[manifest.Key]bool{}}
	old := map[manifest.Key]string{}
	if before != nil {
		alike := equal(before.node.spec.CommonMetadata, n.spec.CommonMetadata) && equal(before.node.spec.Ignore, n.spec.Ignore)
		for i := range before.objects {
			entry := &before.objects[i]
			if old[before.idOf(entry)] = entry.Digest; !alike || entry.Sealed && !equal(before.variables, out.variables) {
				old[before.idOf(entry)] = ""
			}
		}
		was := before.node.spec
		e.any = was.Force != n.spec.Force || was.Prune != n.spec.Prune || was.ServiceAccountName != n.spec.ServiceAccountName || before.node.gone != n.gone
	}
	for i := range out.objects {
		id := out.idOf(&out.objects[i])
		// That code builds the same as production's real secrets do would confirm a guess.
		if old[id] != out.objects[i].Digest || out.isCode(&out.objects[i]) {
			e.objects[c.scoped(id)] = true
		}
		delete(old, id)
	}
	for dropped := range old {
		e.objects[c.scoped(dropped)] = !out.idle
	}
	e.any = !out.idle && (e.any || before == nil || len(e.objects) > 0)
	c.edits[n.id] = e
	return e
}

// hasApplied reports whether Flux has got through with production's build.
func (e *edits) hasApplied() bool { return e.reports("lastAppliedRevision") }

// hasTried reports whether Flux has at least started on it.
func (e *edits) hasTried() bool { return e.hasApplied() || e.reports("lastAttemptedRevision") }

func (e *edits) reports(status string) bool {
	before := e.before
	if before != nil && before.node.applier != nil {
		return !before.idle && hasReconciled(before.node.live, status == "lastAppliedRevision")
	}
	return before != nil && !before.idle &&
		(before.node.id == folderID || before.from != nil && field[string](before.node.live, "status", status) == before.from.snapshot.Revision)
}

// edited returns the objects of a build that production's build lacks, has otherwise, or has not applied.
func (c *State) edited(ctx context.Context, out *output) (ids []manifest.Key) {
	edits := c.editsOf(ctx, out)
	pending := !edits.hasApplied()
	for i := range out.objects {
		if id := out.idOf(&out.objects[i]); pending || len(edits.objects) > 0 && edits.objects[c.scoped(id)] {
			ids = append(ids, id)
		}
	}
	return ids
}

// deliverers returns the Kustomizations that bring the merge's edits to what an answer was worked out from.
func (c *State) deliverers(ctx context.Context, t provenance) (names []manifest.Key) {
	for _, id := range t.via {
		s, err := c.resolve(ctx, id)
		if err != nil {
			continue
		}
		out := s.applier
		if out == nil && s.previousApplier != nil {
			out, _ = c.build(ctx, s.previousApplier.id) // It was built to find that it drops the object.
		}
		// What is the same as the live object is no edit, which spares most previews production's builds.
		if out == nil || out.node.id == folderID || !out.node.writes() || slices.Contains(names, out.node.id) || !s.refused && sameContent(s.object, s.live) {
			continue
		}
		if edits := c.editsOf(ctx, out); edits.objects[id] || !edits.hasApplied() {
			names = append(names, out.node.id)
		}
	}
	return names
}

// hasReconciled reports whether a live applier's controller has met its spec and, if ready is set, got through with it.
func hasReconciled(live *unstructured.Unstructured, ready bool) bool {
	return slices.ContainsFunc(entries(live, "status", "conditions"), func(condition *unstructured.Unstructured) bool {
		return field[string](condition, "type") == meta.ReadyCondition && field[int64](condition, "observedGeneration") == live.GetGeneration() &&
			field[string](condition, "reason") != meta.DependencyNotReadyReason && (!ready || field[string](condition, "status") == string(metav1.ConditionTrue))
	})
}
