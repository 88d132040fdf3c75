package cluster

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Subject is an object that a report may speak of.
type Subject struct {
	ID manifest.Key
	// Writer is the Kustomization or the like that applies it.
	Writer manifest.Key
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
	FromSecrets map[manifest.Key]bool
	// Ciphertexts are digests of the changed, encrypted values that the objects are made from.
	Ciphertexts []string
}

// Built returns the subjects' builds. Objects of the same kinds whose names
// may differ between runs come too, so that each can be paired with another run's.
func (c *State) Built(ctx context.Context, subjects []Subject) Builds {
	builds := Builds{FromSecrets: map[manifest.Key]bool{}}
	wantedBefore, wantedAfter := map[manifest.Key][]manifest.Key{}, map[manifest.Key][]manifest.Key{}
	for _, subject := range subjects {
		applier := subject.Writer
		wantedAfter[applier] = append(wantedAfter[applier], subject.ID)
		if owner, _ := c.base.tenant.Owner(ctx, subject.Live); owner != nil {
			applier = manifest.KeyOf(owner)
		}
		if secret, err := c.base.madeWithSecrets(ctx, subject.Live, map[manifest.Key]bool{}); secret || err != nil {
			builds.FromSecrets[subject.ID] = true
			c.metSecrets.Store(true)
		}
		if builds.FromSecrets[subject.ID] || subject.Drifted {
			wantedBefore[applier] = append(wantedBefore[applier], subject.ID)
		}
	}
	builds.Before, builds.After = c.builtBefore(ctx, wantedBefore), c.built(ctx, wantedAfter)
	maps.Copy(builds.Before, c.producedBefore(ctx, subjects))
	if c.MetSecrets() {
		builds.Ciphertexts, _ = settle(ctx, c, func() (all []string, _ error) {
			for _, subject := range subjects {
				if s, err := c.resolve(ctx, subject.ID); err == nil {
					all = append(all, s.ciphertexts...)
				}
			}
			return all, nil
		})
	}
	return builds
}

// built leaves out what cannot be built. Nothing of that is then shown.
func (c *State) built(ctx context.Context, wanted map[manifest.Key][]manifest.Key) map[manifest.Key]*unstructured.Unstructured {
	objects, _ := settle(ctx, c, func() (map[manifest.Key]*unstructured.Unstructured, error) {
		objects := map[manifest.Key]*unstructured.Unstructured{}
		for applier, ids := range wanted {
			out, err := c.build(ctx, applier)
			if err != nil {
				continue
			}
			isWanted := map[manifest.Key]bool{}
			for _, id := range ids {
				isWanted[id], isWanted[manifest.Key{GroupKind: id.GroupKind}] = true, true
			}
			for i := range out.objects {
				id := c.scoped(out.idOf(&out.objects[i]))
				if !isWanted[id] && (!isWanted[manifest.Key{GroupKind: id.GroupKind}] || !out.nameVaries(i)) {
					continue
				}
				if object, err := c.builtObject(ctx, out, i, id); err == nil {
					objects[id] = object
				}
			}
		}
		return objects, nil
	})
	return objects
}

func (c *State) builtObject(ctx context.Context, out *output, i int, id manifest.Key) (object *unstructured.Unstructured, err error) {
	entry := &out.objects[i]
	if out.factsOf(entry).tainted {
		c.metSecrets.Store(true)
	}
	if !entry.Sealed {
		return out.desired(id, entry)
	}
	if !c.guards() || !out.isCode(entry) {
		if entry, err = c.unseal(ctx, out, entry, &fate{}); err == nil {
			return out.desired(id, entry)
		} else if !c.guards() {
			return nil, err
		}
	}
	return inFakes(ctx, c, func(f *State) (*unstructured.Unstructured, error) {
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
	return raw.Hashed || strings.Contains(raw.Namespace+raw.Name, "$") || o.node.tainted || o.factsOf(raw).tainted || o.from != nil && o.from.tainted
}

// HasApplier reports whether this state has an applier of that name, before or after the merge.
func (c *State) HasApplier(ctx context.Context, id manifest.Key) bool {
	n, err := settle(ctx, c, func() (*node, error) { return c.node(ctx, id) })
	return err == nil && (!n.gone || n.live != nil) && !c.NamedBySecret(ctx, id)
}

// NamedBySecret reports whether a live object has another name in this state.
func (c *State) NamedBySecret(ctx context.Context, id manifest.Key) bool {
	live, _ := c.base.live(ctx, id)
	owner, _ := c.base.tenant.Owner(ctx, live)
	if owned, _ := c.base.tenant.Owns(ctx, owner); !owned {
		return false
	}
	named, _ := settle(ctx, c, func() (bool, error) {
		n, err := c.node(ctx, manifest.KeyOf(owner))
		if err != nil {
			return false, err
		}
		_, named := c.otherNames(ctx, n)[id]
		return named, nil
	})
	return named
}

// otherNames maps each of a Kustomization's live objects whose name holds a secret to the name that it has in this state.
func (c *State) otherNames(ctx context.Context, n *node) map[manifest.Key]manifest.Key {
	if c.secrets.Mode() == secrets.Real || n.live == nil {
		return nil
	}
	before := c.previous(ctx, n)
	if before == nil {
		return nil
	}
	var actual *output
	names := map[manifest.Key]manifest.Key{}
	for i := range before.objects {
		if entry := &before.objects[i]; before.nameVaries(i) && !entry.Hashed && before.taints(entry) {
			if actual == nil {
				// No code of the branch's takes part in this.
				actual, _ = settle(ctx, c.actual(), func() (*output, error) { return c.actual().build(ctx, n.id) })
			}
			if actual == nil || len(actual.objects) != len(before.objects) {
				return nil
			}
			if live, own := c.scoped(actual.idOf(&actual.objects[i])), c.scoped(before.idOf(entry)); live != own {
				names[live] = own
			}
		}
	}
	return names
}

// keepSecretNames keeps an object that is built under another name from seeming dropped. A control run says nothing of any such object.
func (c *State) keepSecretNames(ctx context.Context, out *output) {
	if c.branch == nil {
		return
	}
	for live, own := range c.otherNames(ctx, out.node) {
		out.standsFor[live] = out.find(live) == nil && (c.secrets.IsControl() || out.find(own) != nil)
	}
}

// Manager returns the field manager of a Kustomization or Writer.
func (c *State) Manager(ctx context.Context, writer manifest.Key) string {
	n, err := settle(ctx, c, func() (*node, error) { return c.node(ctx, writer) })
	if err != nil {
		return ""
	}
	return c.base.input(n).Manager()
}
