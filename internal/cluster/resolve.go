package cluster

import (
	"cmp"
	"context"
	"slices"

	"github.com/fluxcd/pkg/apis/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// work finds who applies an object after the merge, and with what result.
func (c *State) work(ctx context.Context, id manifest.Key) (*fate, error) {
	live, err := c.base.live(ctx, id)
	if err != nil {
		return nil, err
	}
	s := &fate{id: id, live: live}
	owner, err := c.base.tenant.Owner(ctx, live)
	if err != nil {
		return nil, err
	}
	if owner == nil {
		return c.withoutOwner(ctx, s)
	}
	owned, err := c.base.tenant.Owns(ctx, owner)
	switch {
	case err != nil:
		return nil, err
	case !owned:
		return c.fromAbove(ctx, s, owner)
	case c.branch != nil && slices.Contains(c.base.forcedOut, id):
		s.linked, s.refused = true, true
		return s, nil
	case c.isHeld(manifest.KeyOf(owner), id):
		s.linked = true
		return c.leaveAsBuilt(ctx, s)
	}
	out, err := c.build(ctx, manifest.KeyOf(owner))
	if c.branch == nil && problem.Is(err, v1alpha1.BuildFailed) {
		return c.lastApplied(ctx, s, owner, err)
	} else if err != nil {
		return nil, err
	}
	s.add(out.provenance)
	if out.idle && (out.node.changed || out.broken != nil) {
		return c.leaveAsBuilt(ctx, s)
	}
	if out.idle || out.standsFor[id] {
		return c.leaveLive(ctx, s)
	}
	if entry := out.find(id); entry != nil {
		return c.apply(ctx, s, out, entry)
	}
	s.add(provenance{via: []manifest.Key{id}})
	s.previousApplier, s.kept = out.node, c.base.input(out.node).WhyKept(out.node.id.String(), out.node.gone, live)
	return c.withoutOwner(ctx, s)
}

// isHeld reports whether a Kustomization is known not to get as far as an object.
func (c *State) isHeld(applier, object manifest.Key) bool {
	held := slices.Contains(c.base.Held, applier) || c.branch != nil && slices.Contains(c.base.holding, applier)
	return held && object.GroupKind != namespaceKind && object.GroupKind != crdKind
}

// lastApplied lets the live object stand for production where Flux fails to apply main, so that
// the branch which repairs it is not masked whole. The owner's spec must be the one that
// last applied the object, and must show that no secret went in.
func (c *State) lastApplied(ctx context.Context, s *fate, owner *unstructured.Unstructured, failure error) (*fate, error) {
	if owner != nil && c.base.isWriter(manifest.KeyOf(owner).GroupKind) {
		s.linked = true
		return c.leaveLive(ctx, s)
	}
	if owner == nil || !appliedItsSpec(owner) || len(entries(owner, "spec", "postBuild", "substituteFrom")) > 0 {
		return nil, failure
	}
	if secret, err := c.base.madeWithSecrets(ctx, s.live, map[manifest.Key]bool{}); secret || err != nil {
		return nil, cmp.Or(err, failure)
	}
	s.object, s.linked = s.live, true
	return s, nil
}

// appliedItsSpec relies on kustomize-controller observing a generation only when it succeeds or stalls.
func appliedItsSpec(kustomization *unstructured.Unstructured) bool {
	stalled := slices.ContainsFunc(entries(kustomization, "status", "conditions"), func(condition *unstructured.Unstructured) bool {
		return field[string](condition, "type") == meta.StalledCondition
	})
	return !stalled && field[int64](kustomization, "status", "observedGeneration") == kustomization.GetGeneration()
}

// withoutOwner handles an object that is new, applied by hand, or dropped by its Kustomization.
func (c *State) withoutOwner(ctx context.Context, s *fate) (*fate, error) {
	out, err := c.search(ctx, s)
	switch {
	case err != nil:
		return nil, err
	case out != nil && c.isHeld(out.node.id, s.id) && (s.previousApplier == nil || s.kept != ""):
		s.linked, s.refused = true, true
		return c.leaveLive(ctx, s)
	case out != nil && !c.isHeld(out.node.id, s.id):
		s.add(out.provenance)
		applied, err := c.apply(ctx, s, out, out.find(s.id))
		if applied == s {
			c.noteRiskyMove(ctx, s)
		}
		return applied, err
	case s.previousApplier != nil && s.kept == "":
		return s, nil
	default:
		return c.fromRelease(ctx, s)
	}
}

// fromAbove reads live an object whose applier the preview does not own.
func (c *State) fromAbove(ctx context.Context, s *fate, owner *unstructured.Unstructured) (*fate, error) {
	if out, err := c.searchFolder(ctx, s.id); err != nil {
		return nil, err
	} else if out != nil {
		s.add(out.provenance)
		return c.apply(ctx, s, out, out.find(s.id))
	}
	if c.branch != nil && c.editedAbove(ctx, s.id, owner) {
		s.linked = true
		s.note(v1alpha1.NotModelled, s.id, "the branch may change %s, which is applied by a %s that namespace %s does not own; preview it from that %[2]s's namespace", s.id, owner.GetKind(), c.base.Namespace)
	}
	return c.leaveLive(ctx, s)
}

// editedAbove compares the object's text on both sides, which takes neither the owner's keys nor its variables.
func (c *State) editedAbove(ctx context.Context, id manifest.Key, owner *unstructured.Unstructured) bool {
	// What a Writer makes changes with its own text.
	for depth := 0; owner.GetKind() != kustomizationKind.Kind; depth++ {
		above, err := c.base.tenant.Owner(ctx, owner)
		if above == nil || depth == maxDepth {
			return err != nil
		}
		id, owner = manifest.KeyOf(owner), above
	}
	n := &node{id: manifest.KeyOf(owner)}
	if decodeKustomization(owner, &n.spec, &provenance{}) != nil || n.sourceRef() != c.base.production {
		return false
	}
	production, err := c.artifact(ctx, c.base.production)
	if err != nil {
		return true
	}
	before, errBefore := c.kustomize(ctx, n, production)
	after, errAfter := c.kustomize(ctx, n, c.branch)
	if errBefore != nil || errAfter != nil {
		return true
	}
	digests := func(result *kustomize.Result) (all []string) {
		for i := range result.Objects {
			if mayBe(&result.Objects[i], id) {
				all = append(all, result.Objects[i].Digest)
			}
		}
		return all
	}
	return before.Key != after.Key && (after.Problem != nil || !slices.Equal(digests(before), digests(after)))
}
