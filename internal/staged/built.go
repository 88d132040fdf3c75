package staged

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Subject is an object that a report may speak of.
type Subject struct {
	ID            ID
	Kustomization types.NamespacedName
	// Live is nil for a new object.
	Live *unstructured.Unstructured
	// Drifted is set if Live lacks some of what Flux gave it.
	Drifted bool
}

// Builds are some objects as production and the merge build them, before the API server has seen them.
type Builds struct {
	// Before lacks the objects of which Live says as much: those that are not drifted, and not FromSecrets.
	Before, After map[manifest.Key]*unstructured.Unstructured
	// FromSecrets holds the live objects in which Flux may have put a secret.
	FromSecrets map[ID]bool
	// Ciphertexts are digests of the changed, encrypted values that the objects are made from.
	Ciphertexts []string
}

// Built returns the subjects' builds. Objects of the same kinds whose names
// may differ between runs come too, so that each can be paired with another run's.
func (w *World) Built(ctx context.Context, subjects []Subject) Builds {
	builds := Builds{FromSecrets: map[ID]bool{}}
	wantedBefore, wantedAfter := map[ID][]ID{}, map[ID][]ID{}
	for _, subject := range subjects {
		applier := ID{kustomizationKind, subject.Kustomization.Namespace, subject.Kustomization.Name}
		wantedAfter[applier] = append(wantedAfter[applier], subject.ID)
		if owner, _ := w.stage.owner(ctx, subject.Live); owner != nil && owner.GetKind() == kustomizationKind.Kind {
			applier = idOf(owner)
		}
		if secret, err := w.stage.madeWithSecrets(ctx, subject.Live, map[ID]bool{}); secret || err != nil {
			builds.FromSecrets[subject.ID] = true
			w.metSecrets.Store(true)
		}
		if builds.FromSecrets[subject.ID] || subject.Drifted {
			wantedBefore[applier] = append(wantedBefore[applier], subject.ID)
		}
	}
	builds.Before, builds.After = w.before.built(ctx, wantedBefore), w.built(ctx, wantedAfter)
	if w.MetSecrets() {
		builds.Ciphertexts, _ = settle(ctx, w, func() (all []string, _ error) {
			for _, subject := range subjects {
				if s, err := w.resolve(ctx, subject.ID); err == nil {
					all = append(all, s.ciphertexts...)
				}
			}
			return all, nil
		})
	}
	return builds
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

// HasKustomization reports whether this world has a Kustomization of that name, before or after the merge.
func (w *World) HasKustomization(ctx context.Context, kustomization types.NamespacedName) bool {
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
