package staged

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// work finds who applies an object after the merge, and with what result.
func (w *World) work(ctx context.Context, id ID) (*state, error) {
	live, err := w.stage.live(ctx, id)
	if err != nil {
		return nil, err
	}
	s := &state{id: id, live: live}
	owner, err := w.stage.owner(ctx, live)
	if err != nil {
		return nil, err
	}
	if owner == nil {
		return w.withoutOwner(ctx, s)
	}
	owned, err := w.stage.owns(ctx, owner)
	switch {
	case err != nil:
		return nil, err
	case !owned:
		return w.fromAbove(ctx, s, owner)
	case owner.GetKind() == resourceSetKind.Kind:
		return w.fromResourceSet(ctx, s, owner)
	case w.isHeld(idOf(owner), id):
		s.linked = true
		return w.leaveLive(ctx, s)
	}
	out, err := w.build(ctx, idOf(owner))
	if w.branch == nil && problem.Is(err, v1alpha1.BuildFailed) {
		return w.lastApplied(ctx, s, owner, err)
	} else if err != nil {
		return nil, err
	}
	s.add(out.trail)
	if out.idle || out.standsFor[id] {
		return w.leaveLive(ctx, s)
	}
	if entry := out.find(id); entry != nil {
		return w.apply(ctx, s, out, entry)
	}
	s.add(trail{via: []ID{id}})
	s.dropper, s.kept = out.node, kustomization.WhyKept(out.node.id.String(), &out.node.spec, out.node.gone, live)
	return w.withoutOwner(ctx, s)
}

// isHeld reports whether a Kustomization is known not to get as far as an object.
func (w *World) isHeld(applier, object ID) bool {
	held := slices.Contains(w.stage.Held, applier.Key()) || w.branch != nil && slices.Contains(w.stage.holding, applier.Key())
	return held && object.GroupKind != namespaceKind && object.GroupKind != crdKind
}

// lastApplied lets the live object stand for production where Flux fails to apply main, so that
// the branch which repairs it is not masked whole. The owner's spec must be the one that
// last applied the object, and must show that no secret went in.
func (w *World) lastApplied(ctx context.Context, s *state, owner *unstructured.Unstructured, failure error) (*state, error) {
	if owner == nil || !appliedItsSpec(owner) || len(entries(owner, "spec", "postBuild", "substituteFrom")) > 0 {
		return nil, failure
	}
	if secret, err := w.stage.madeWithSecrets(ctx, s.live, map[ID]bool{}); secret || err != nil {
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
func (w *World) withoutOwner(ctx context.Context, s *state) (*state, error) {
	out, err := w.search(ctx, s)
	switch {
	case err != nil:
		return nil, err
	case out != nil && w.isHeld(out.node.id, s.id) && (s.dropper == nil || s.kept != ""):
		s.linked, s.refused = true, true
		return w.leaveLive(ctx, s)
	case out != nil && !w.isHeld(out.node.id, s.id):
		s.add(out.trail)
		if s.supplier = out; s.id.GroupKind == releaseKind && s.mayBePruned() {
			s.note(v1alpha1.Race, s.id, "%s moves from %s to %s, and is uninstalled if the first prunes it before the second applies it; turn pruning off for it in an earlier merge",
				s.id, s.dropper.id, out.node.id)
		}
		return w.apply(ctx, s, out, out.find(s.id))
	case s.dropper != nil && s.kept == "":
		return s, nil
	default:
		return w.fromApplier(ctx, s)
	}
}

// fromAbove reads live an object whose applier the preview does not own.
func (w *World) fromAbove(ctx context.Context, s *state, owner *unstructured.Unstructured) (*state, error) {
	if out, err := w.searchFolder(ctx, s.id); err != nil {
		return nil, err
	} else if out != nil {
		s.add(out.trail)
		return w.apply(ctx, s, out, out.find(s.id))
	}
	if w.branch != nil && owner.GetKind() == kustomizationKind.Kind && w.editedAbove(ctx, s.id, owner) {
		s.linked = true
		s.note(v1alpha1.NotModelled, s.id, "the branch may change %s, which is applied by a Kustomization that namespace %s does not own; preview it from that Kustomization's namespace", s.id, w.stage.Namespace)
	}
	return w.leaveLive(ctx, s)
}

// editedAbove compares the object's text on both sides, which takes neither the owner's keys nor its variables.
func (w *World) editedAbove(ctx context.Context, id ID, owner *unstructured.Unstructured) bool {
	n := &node{id: idOf(owner)}
	if decodeSpec(owner, &n.spec, &trail{}) != nil || n.sourceRef() != w.stage.production {
		return false
	}
	production, err := w.artifact(ctx, w.stage.production)
	if err != nil {
		return true
	}
	before, errBefore := w.kustomize(ctx, n, production)
	after, errAfter := w.kustomize(ctx, n, w.branch)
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

// fromResourceSet reads live an object of a ResourceSet, which holds only while that stays as it is.
func (w *World) fromResourceSet(ctx context.Context, s *state, set *unstructured.Unstructured) (*state, error) {
	inputs := []ID{idOf(set)}
	if len(entries(set, "spec", "inputsFrom")) > 0 {
		providers, err := w.idsOfKind(ctx, inputProviderKind, set.GetNamespace())
		if err != nil {
			return nil, err
		}
		named := entries(set, "spec", "inputsFrom")
		inputs = append(inputs, slices.DeleteFunc(providers, func(provider ID) bool {
			return !slices.ContainsFunc(named, func(from *unstructured.Unstructured) bool {
				name := field[string](from, "name")
				return name == "" || name == provider.Name
			})
		})...)
	}
	if namespace, name, ok := strings.Cut(s.live.GetAnnotations()[resourceSetKind.Group+"/copyFrom"], "/"); ok {
		inputs = append(inputs, ID{s.id.GroupKind, namespace, name})
	}
	for _, id := range inputs {
		input, err := w.resolve(ctx, id)
		if err != nil {
			return nil, err
		}
		s.add(input.trail)
		if w.branch != nil && !sameContent(input.object, w.baseline(ctx, input)) {
			return nil, problem.Finding(v1alpha1.NotModelled, "%s comes from %s, and the branch changes %s; a preview cannot expand a ResourceSet", s.id, idOf(set), id).About(id.String())
		}
	}
	return w.leaveLive(ctx, s)
}
