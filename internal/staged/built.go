package staged

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Built returns the objects of some changes as production and the merge build them, before the API server has seen them.
// Those of the same kinds whose names may differ between runs come too, so that each can be paired with another run's.
func (w *World) Built(ctx context.Context, changes []Change) (before, after map[manifest.Key]*unstructured.Unstructured) {
	wantedBefore, wantedAfter := map[ID][]ID{}, map[ID][]ID{}
	for _, change := range changes {
		applier := ID{kustomizationKind, change.Kustomization.Namespace, change.Kustomization.Name}
		wantedAfter[applier] = append(wantedAfter[applier], change.ID)
		if owner, _ := w.stage.owner(ctx, change.Live); owner != nil && owner.GetKind() == kustomizationKind.Kind {
			applier = idOf(owner)
		}
		if change.FromSecrets {
			wantedBefore[applier] = append(wantedBefore[applier], change.ID)
		}
	}
	return w.before.built(ctx, wantedBefore), w.built(ctx, wantedAfter)
}

// built leaves out what cannot be built. Nothing of that is then shown.
func (w *World) built(ctx context.Context, wanted map[ID][]ID) map[manifest.Key]*unstructured.Unstructured {
	objects, _ := settle(ctx, w, func() (map[manifest.Key]*unstructured.Unstructured, error) {
		objects := map[manifest.Key]*unstructured.Unstructured{}
		for applier, ids := range wanted {
			out, err := w.build(ctx, applier)
			if err != nil {
				continue
			}
			isWanted := map[ID]bool{}
			for _, id := range ids {
				isWanted[id], isWanted[ID{GroupKind: id.GroupKind}] = true, true
			}
			for i := range out.objects {
				id := w.scoped(out.idOf(&out.objects[i]))
				if !isWanted[id] && (!isWanted[ID{GroupKind: id.GroupKind}] || !out.nameVaries(i)) {
					continue
				}
				if object, err := w.builtObject(ctx, out, i, id); err == nil {
					objects[manifest.Key(id)] = object
				}
			}
		}
		return objects, nil
	})
	return objects
}

func (w *World) builtObject(ctx context.Context, out *output, i int, id ID) (object *unstructured.Unstructured, err error) {
	entry := &out.objects[i]
	if !entry.Sealed {
		return out.desired(id, entry)
	}
	if !w.guards() || !out.isCode(entry) {
		if entry, err = w.unseal(ctx, out, entry, &state{}); err == nil {
			return out.desired(id, entry)
		} else if !w.guards() {
			return nil, err
		}
	}
	return inFakes(ctx, w, func(f *World) (*unstructured.Unstructured, error) {
		faked, err := f.build(ctx, out.node.id)
		if err != nil || len(faked.objects) != len(out.objects) {
			return nil, cmp.Or(err, errors.ErrUnsupported)
		}
		return f.builtObject(ctx, faked, i, id)
	})
}

// nameVaries reports whether an object's name comes from a variable, or ends in a hash of what was encrypted.
func (o *output) nameVaries(i int) bool {
	raw := &o.raw.Objects[i]
	return raw.Hashed || strings.Contains(raw.Namespace+raw.Name, "$") || o.node.tainted
}

// Builds reports whether this world has a Kustomization of that name, before or after the merge.
func (w *World) Builds(ctx context.Context, kustomization types.NamespacedName) bool {
	id := ID{kustomizationKind, kustomization.Namespace, kustomization.Name}
	n, err := settle(ctx, w, func() (*node, error) { return w.node(ctx, id) })
	return err == nil && (!n.gone || n.live != nil) && !w.NamedBySecret(ctx, id)
}

// NamedBySecret reports whether a live object has another name in this world.
func (w *World) NamedBySecret(ctx context.Context, id ID) bool {
	live, _ := w.stage.live(ctx, id)
	owner, _ := w.stage.owner(ctx, live)
	if owned, _ := w.stage.owns(ctx, owner); !owned || owner.GetKind() != kustomizationKind.Kind {
		return false
	}
	named, _ := settle(ctx, w, func() (bool, error) {
		n, err := w.node(ctx, idOf(owner))
		if err != nil {
			return false, err
		}
		_, named := w.otherNames(ctx, n)[id]
		return named, nil
	})
	return named
}

// otherNames maps each of a Kustomization's live objects whose name holds a secret to the name that it has in this world.
func (w *World) otherNames(ctx context.Context, n *node) map[ID]ID {
	if w.secrets.Mode() == secrets.Real || n.live == nil {
		return nil
	}
	before := w.previous(ctx, n)
	if before == nil {
		return nil
	}
	var actual *output
	names := map[ID]ID{}
	for i := range before.objects {
		if entry := &before.objects[i]; before.nameVaries(i) && !entry.Hashed && before.taints(entry) {
			if actual == nil {
				// No code of the branch's takes part in this.
				actual, _ = settle(ctx, w.actual(), func() (*output, error) { return w.actual().build(ctx, n.id) })
			}
			if actual == nil || len(actual.objects) != len(before.objects) {
				return nil
			}
			if live, own := w.scoped(actual.idOf(&actual.objects[i])), w.scoped(before.idOf(entry)); live != own {
				names[live] = own
			}
		}
	}
	return names
}

// keepSecretNames keeps an object that is built under another name from seeming dropped. A control run says nothing of any such object.
func (w *World) keepSecretNames(ctx context.Context, out *output) {
	if w.branch == nil {
		return
	}
	for live, own := range w.otherNames(ctx, out.node) {
		out.standsFor[live] = out.find(live) == nil && (w.secrets.IsControl() || out.find(own) != nil)
	}
}

// Change returns what the merge does to one object, whether or not a survey lists it. Its Action is Update where the object stays.
func (w *World) Change(ctx context.Context, id ID, kustomization types.NamespacedName) (Change, error) {
	return settle(ctx, w, func() (Change, error) {
		s, err := w.resolve(ctx, id)
		if err != nil {
			return Change{}, err
		}
		return w.changeOf(ctx, s, cmp.Or(w.baseline(ctx, s), s.live), kustomization), nil
	})
}

func (w *World) changeOf(ctx context.Context, s *state, before *unstructured.Unstructured, kustomization types.NamespacedName) Change {
	change := Change{
		ID: s.id, Kustomization: kustomization, Action: v1alpha1.ResourceUpdate, Live: before.DeepCopy(), Predicted: s.object.DeepCopy(), Recreated: s.recreated,
		Faked: s.code || w.secrets.IsFake(), Ciphertexts: s.ciphertexts,
	}
	secret, err := w.stage.madeWithSecrets(ctx, s.live, map[ID]bool{})
	if change.FromSecrets = secret || err != nil || s.live == nil && before != nil; change.FromSecrets {
		w.metSecrets.Store(true)
	}
	if before == nil {
		change.Action = v1alpha1.ResourceCreate
	} else if s.object == nil {
		change.Action = v1alpha1.ResourceDelete
	}
	return change
}
