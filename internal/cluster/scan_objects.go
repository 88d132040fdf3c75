package cluster

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// object records what becomes of one object that a Kustomization edits or drops.
func (v *scanner) object(ctx context.Context, n *node, id manifest.Key) error {
	if v.seen[id] {
		v.noteRival(ctx, n, id)
		return nil
	}
	v.seen[id] = true
	live, err := v.base.live(ctx, id)
	if err != nil {
		return err
	}
	if allowed, err := v.mayApply(ctx, n, live); err != nil {
		return err
	} else if !allowed {
		return v.foreign(ctx, n, id)
	}
	s, err := v.resolve(ctx, id)
	if err != nil {
		// Its users are worth a preview, which will say why it is unknown.
		v.changed[id] = true
		if id.GroupKind == releaseKind {
			v.releases[id] = Candidate{NamespacedName: id.NamespacedName(), Added: live == nil}
		}
		return err
	}
	v.note(s.provenance)
	switch {
	case s.applier != nil && s.previousApplier != nil:
		v.scan.Moves = append(v.scan.Moves, v.moveOf(ctx, s))
	case s.previousApplier != nil && s.kept != "":
		v.notes.note(v1alpha1.KeptObject, id, "%s is removed from Git but stays, because %s", id, s.kept)
	case s.applier != nil && s.applier.node.id != n.id && v.holds(ctx, n, id):
		v.noteBoth(n, s)
	}
	v.record(ctx, n, s)
	if v.base.isProducer(id.GroupKind) && v.changed[id] && s.object != nil {
		// No Kustomization need read its artifact yet.
		_, err = v.build(ctx, id)
	}
	return err
}

// noteRival looks at an object that another applier's visit has settled, and that this one may build otherwise.
func (v *scanner) noteRival(ctx context.Context, n *node, id manifest.Key) {
	out, err := v.build(ctx, n.id)
	if err != nil || out.find(id) == nil || !v.editsOf(ctx, out).objects[id] {
		return
	}
	s, err := v.resolve(ctx, id)
	if err != nil || s.applier == nil || s.applier.node.id == n.id {
		return
	}
	// That two builds are equal must not confirm a guess at a secret in one.
	if entry := out.find(id); entry.Digest != s.entry.Digest || s.tainted || out.taints(entry) {
		v.noteBoth(n, s)
	}
}

func (v *scanner) noteBoth(n *node, s *fate) {
	v.notes.note(v1alpha1.NotModelled, s.id, "both %s and %s apply %s, so each would undo the other; keep it in one", n, s.applier.node, s.id)
}

func (v *scanner) holds(ctx context.Context, n *node, id manifest.Key) bool {
	out, err := v.build(ctx, n.id)
	return err == nil && out.find(id) != nil
}

// foreign says nothing of a live object that the preview does not own, beyond that the branch applies it.
func (v *scanner) foreign(ctx context.Context, n *node, id manifest.Key) error {
	if v.holds(ctx, n, id) {
		v.notes.note(v1alpha1.NotModelled, id, "%s would take over %s, which exists and is not shown, as namespace %s does not own it", n, id, v.base.Namespace)
	}
	return ctx.Err()
}

func (v *scanner) record(ctx context.Context, n *node, s *fate) {
	before := v.baseline(ctx, s)
	if before == nil {
		before = s.live
	}
	if sameObject(withoutOwnerLabels(s.object), withoutOwnerLabels(before)) && !v.hiddenEdit(ctx, s) {
		return
	}
	v.changed[s.id] = true
	if s.applier != nil {
		n = s.applier.node
	}
	if !slices.Contains(v.scan.Changing, n.id) {
		v.scan.Changing = append(v.scan.Changing, n.id)
	}
	if s.id.GroupKind == releaseKind {
		candidate := Candidate{NamespacedName: s.id.NamespacedName(), Added: s.live == nil, Removed: s.object == nil}
		if s.entry != nil {
			candidate.Digest = s.entry.Digest
		}
		v.releases[s.id] = candidate
		return
	}
	if s.id.GroupKind == namespaceKind && s.object == nil {
		v.pruned[s.id.Name] = true
	}
}

// hiddenEdit reports an edit to an object that is built with fakes. That it leaves the live object as it is could confirm a guess.
func (c *State) hiddenEdit(ctx context.Context, s *fate) bool {
	if !c.secrets.IsFake() && !s.code || s.entry == nil || s.skipped {
		return false
	}
	before := c.productionState(ctx, s)
	if before == nil || before.entry == nil {
		return true
	}
	if before.entry.Digest == s.entry.Digest {
		return false
	}
	// Held against itself, the object lists just what could be a guess.
	was, wasErr := before.entry.Parse()
	is, isErr := s.entry.Parse()
	return wasErr != nil || isErr != nil || len(diff.Change{Object: is, Live: is}.WithFakes(was, nil, c.secrets).Fields) > 0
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

// isPassedOver reports whether a marker keeps the applier from writing an object for as long as that exists.
func (s *fate) isPassedOver() bool { return s.skipped && !s.refused }

// mayBePruned reports whether nothing makes the old owner of a moving object wait for the new one to take it over.
func (st *Base) mayBePruned(s *fate) bool {
	return s.previousApplier != nil && s.applier != nil && s.kept == "" &&
		(s.isPassedOver() || s.previousApplier.gone || !slices.Contains(st.dependencies(s.previousApplier), s.applier.node.id))
}
