package staged

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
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
	v.note(s.trail)
	switch {
	case s.supplier != nil && s.dropper != nil:
		v.survey.Moves = append(v.survey.Moves, kustomization.Move{Key: manifest.Key(id), From: s.dropper.id.Key(), To: s.supplier.node.id.Key(), MayBePruned: s.mayBePruned()})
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
	if !slices.Contains(v.survey.Changing, n.id.Key()) {
		v.survey.Changing = append(v.survey.Changing, n.id.Key())
	}
	if s.id.GroupKind == releaseKind {
		candidate := Candidate{NamespacedName: s.id.Key(), Kustomization: n.id.Key(), Added: s.live == nil, Removed: s.object == nil}
		if s.entry != nil {
			candidate.Digest = s.entry.Digest
		}
		v.releases[s.id] = candidate
		return
	}
	if s.id.GroupKind == namespaceKind && s.object == nil {
		v.pruned[s.id.Name] = true
	}
	if s.id.GroupKind == resourceSetKind || s.id.GroupKind == inputProviderKind {
		v.notes.note(v1alpha1.NotModelled, s.id, "the branch changes %s, and a preview cannot expand a ResourceSet", s.id)
	}
}

// hiddenEdit reports an edit to an object that is built with fakes. That it leaves the live object as it is could confirm a guess.
func (w *World) hiddenEdit(ctx context.Context, s *state) bool {
	if !w.secrets.IsFake() && !s.code || s.entry == nil || s.skipped {
		return false
	}
	before := w.productionState(ctx, s)
	if before == nil || before.entry == nil {
		return true
	}
	if before.entry.Digest == s.entry.Digest {
		return false
	}
	// Held against itself, the object lists just what could be a guess.
	was, wasErr := before.entry.Parse()
	is, isErr := s.entry.Parse()
	return wasErr != nil || isErr != nil || len(diff.Change{Object: is, Live: is}.WithFakes(was, w.secrets).Fields) > 0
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
