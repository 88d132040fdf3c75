package staged

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// object records what becomes of one object that a Kustomization edits or drops.
func (v *surveyor) object(ctx context.Context, n *node, id ID) error {
	if v.seen[id] {
		return nil
	}
	v.seen[id] = true
	live, err := v.stage.live(ctx, id)
	if err != nil {
		return err
	}
	if owned, err := v.stage.owns(ctx, live); err != nil {
		return err
	} else if live != nil && !owned {
		return v.foreign(ctx, n, id)
	}
	s, err := v.resolve(ctx, id)
	if err != nil {
		// Its users are worth a preview, which will say why it is unknown.
		v.changed[id] = true
		if id.GroupKind == releaseKind {
			v.releases[id] = Candidate{NamespacedName: id.Key(), Kustomization: n.id.Key(), Added: live == nil}
		}
		return err
	}
	v.notes.add(s.trail)
	if s.unchecked {
		v.unknownKinds = append(v.unknownKinds, s)
	}
	switch {
	case s.supplier != nil && s.dropper != nil:
		v.survey.Moves = append(v.survey.Moves, Move{ID: id, From: s.dropper.id.Key(), To: s.supplier.node.id.Key(), MayBePruned: s.mayBePruned()})
	case s.dropper != nil && s.kept != "":
		v.notes.note(v1alpha1.KeptObject, id, "%s is removed from Git but stays, because %s", id, s.kept)
	case s.supplier != nil && s.supplier.node.id != n.id && v.holds(ctx, n, id):
		v.notes.note(v1alpha1.NotModelled, id, "both %s and %s apply %s, so each would undo the other; keep it in one", n, s.supplier.node, id)
	}
	v.record(ctx, n, s)
	return nil
}

func (v *surveyor) holds(ctx context.Context, n *node, id ID) bool {
	out, err := v.build(ctx, n.id)
	return err == nil && out.find(id) != nil
}

// foreign says nothing of a live object that the preview does not own, beyond that the branch applies it.
func (v *surveyor) foreign(ctx context.Context, n *node, id ID) error {
	if v.holds(ctx, n, id) {
		v.notes.note(v1alpha1.NotModelled, id, "%s would take over %s, which exists and is not shown, as namespace %s does not own it", n, id, v.stage.Namespace)
	}
	return ctx.Err()
}

func (v *surveyor) record(ctx context.Context, n *node, s *state) {
	before := v.baseline(ctx, s)
	if before == nil {
		before = s.live
	}
	if sameObject(withoutOwnerLabels(s.object), withoutOwnerLabels(before)) && !v.hiddenEdit(ctx, s) {
		return
	}
	v.changed[s.id] = true
	if s.supplier != nil {
		n = s.supplier.node
	}
	if s.id.GroupKind == releaseKind {
		candidate := Candidate{NamespacedName: s.id.Key(), Kustomization: n.id.Key(), Added: s.live == nil, Removed: s.object == nil}
		if s.entry != nil {
			candidate.Digest = s.entry.Digest
		}
		v.releases[s.id] = candidate
		return
	}
	change := Change{ID: s.id, Kustomization: n.id.Key(), Action: v1alpha1.ResourceUpdate, Live: before.DeepCopy(), Predicted: s.object.DeepCopy(), Recreated: s.recreated}
	change.Opaque = v.opaque(ctx, s)
	if s.live == nil {
		change.Action = v1alpha1.ResourceCreate
	} else if s.object == nil {
		change.Action = v1alpha1.ResourceDelete
	}
	v.survey.Objects = append(v.survey.Objects, change)
	if s.id.GroupKind == resourceSetKind || s.id.GroupKind == inputProviderKind {
		v.notes.note(v1alpha1.NotModelled, s.id, "the branch changes %s, and a preview cannot expand a ResourceSet", s.id)
	}
}

func (v *surveyor) opaque(ctx context.Context, s *state) bool {
	if secret, err := v.stage.madeWithSecrets(ctx, s.live, map[ID]bool{}); !secret && err == nil {
		return false
	}
	v.metSecrets.Store(true)
	before, err := inProduction(ctx, v.World, func(p *World) (*state, error) { return p.resolve(ctx, s.id) })
	return err != nil || before.supplier == nil || before.skipped || len(before.supplier.node.spec.Ignore) > 0
}

// hiddenEdit reports a change that withheld secrets could hide: two unlike Secrets may both be stood in for alike.
func (w *World) hiddenEdit(ctx context.Context, s *state) bool {
	if !w.secrets.Withholds() || s.id.GroupKind != secretKind || s.entry == nil || s.skipped {
		return false
	}
	before, err := inProduction(ctx, w, func(p *World) (*state, error) { return p.resolve(ctx, s.id) })
	return err != nil || before.entry == nil || before.entry.Digest != s.entry.Digest
}

func withoutOwnerLabels(object *unstructured.Unstructured) *unstructured.Unstructured {
	if object == nil {
		return nil
	}
	labels := object.GetLabels()
	delete(labels, markerPrefix+"name")
	delete(labels, markerPrefix+"namespace")
	bare := &unstructured.Unstructured{Object: map[string]any{}}
	for key, value := range object.Object {
		if key != "metadata" {
			bare.Object[key] = value
		}
	}
	if len(labels) > 0 {
		bare.SetLabels(labels)
	}
	bare.SetAnnotations(object.GetAnnotations())
	return bare
}

// mayBePruned reports whether nothing makes the old owner of a moving object wait for the new one.
func (s *state) mayBePruned() bool {
	return s.dropper != nil && s.supplier != nil && s.kept == "" && (s.dropper.gone || !slices.Contains(s.dropper.dependencies(), s.supplier.node.id))
}
