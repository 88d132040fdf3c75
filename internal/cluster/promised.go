package cluster

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// A promiser is an object for which an operator writes a Secret, such as an ExternalSecret.
// This file finds the promiser of a Secret that is missing, or that the merge would have written anew.

var promiserKinds = append(slices.Clip(secrets.PromiserKinds), secrets.ClusterExternalSecretKind)

// promised is a Secret that its operator has yet to write, to change or to delete.
type promised struct {
	secret, promiser *fate
	// now is the promise after the merge. was is the one that the stored Secret fulfils, if any.
	now, was secrets.Promise
	// gone is set if the Secret is deleted with its promiser.
	gone bool
	// repointed is set if the entries that it does not name are to come from elsewhere.
	repointed bool
}

// promiseOf returns nil for an object that is read as it is stored.
func (c *State) promiseOf(ctx context.Context, s *fate) (*promised, error) {
	if s.id.GroupKind != secretKind || s.object != nil && (c.branch == nil || s.rendered) {
		return nil, nil
	}
	live, err := c.livePromiser(ctx, s.id)
	if err != nil {
		return nil, err
	}
	p, found := &promised{secret: s}, false
	if live != nil {
		if p.promiser, err = c.resolve(ctx, manifest.KeyOf(live)); isFailure(err) {
			return nil, nil // A broken build leaves it as it is.
		} else if err != nil {
			return nil, err
		}
		p.was, _ = c.promiseFor(ctx, s.id, c.baseline(ctx, p.promiser))
		p.now, found = c.promiseFor(ctx, s.id, p.promiser.object)
		if found && equal(p.now, p.was) && s.object != nil || found && s.object == nil && isUnready(live) && !c.differs(ctx, p.promiser) {
			return nil, nil
		}
	}
	if !found && c.branch != nil && (s.object == nil || s.applier == nil && c.servesPromisers()) {
		if p.promiser, err = c.resolve(ctx, manifest.NewKey(promiserSearch, s.id.Namespace, s.id.Name)); err != nil {
			return nil, err
		}
		if p.now, found = c.promiseFor(ctx, s.id, p.promiser.object); !found && live != nil {
			p.promiser, _ = c.resolve(ctx, manifest.KeyOf(live)) // It was resolved above.
		}
	}
	if s.object == nil {
		p.was, found = secrets.Promise{}, found && !p.now.Merges
	}
	if p.repointed = p.now.Repoints(p.was); p.repointed {
		p.was = p.was.Outdated()
	}
	if p.gone = !found && live != nil && s.applier == nil && isControlledBy(s.object, live); !found && !p.gone {
		return nil, nil
	}
	return p, nil
}

// isControlledBy reports whether the garbage collector deletes an object with its owner.
func isControlledBy(object, owner *unstructured.Unstructured) bool {
	return slices.ContainsFunc(entries(object, "metadata", "ownerReferences"), func(reference *unstructured.Unstructured) bool {
		return field[string](reference, "uid") == string(owner.GetUID())
	})
}

func (c *State) servesPromisers() bool {
	return slices.ContainsFunc(promiserKinds, func(kind schema.GroupKind) bool {
		_, err := c.base.Mapper.RESTMapping(kind)
		return err == nil
	})
}

// promiseFor returns what an object, which may be nil, promises of one Secret.
func (c *State) promiseFor(ctx context.Context, secret manifest.Key, object *unstructured.Unstructured) (secrets.Promise, bool) {
	if object != nil && manifest.KeyOf(object).GroupKind == secrets.ClusterExternalSecretKind {
		// Its namespace is worked out only if the name fits.
		if secret.Name != cmp.Or(field[string](object, "spec", "externalSecretSpec", "target", "name"), field[string](object, "spec", "externalSecretName"), object.GetName()) {
			return secrets.Promise{}, false
		}
		var labels map[string]string
		if namespace, err := c.resolve(ctx, manifest.Key{GroupKind: namespaceKind, Name: secret.Namespace}); err == nil && namespace.object != nil {
			labels = namespace.object.GetLabels()
		}
		object = secrets.ExternalSecretIn(object, secret.Namespace, labels)
	}
	if promise, found := secrets.PromisedBy(object); found && promise.Secret == secret.NamespacedName() {
		return promise, true
	}
	return secrets.Promise{}, false
}

// livePromiser returns nil unless the preview owns it. A ClusterExternalSecret comes before the ExternalSecret that it made.
func (c *State) livePromiser(ctx context.Context, secret manifest.Key) (*unstructured.Unstructured, error) {
	for _, kind := range slices.Backward(promiserKinds) {
		namespace := secret.Namespace
		if kind == secrets.ClusterExternalSecretKind {
			namespace = ""
		}
		objects, err := c.base.list(ctx, kind, namespace)
		if ignoreForbidden(err) != nil {
			return nil, err
		}
		for _, object := range objects {
			if _, found := c.promiseFor(ctx, secret, object); !found {
				continue
			}
			live, err := c.base.live(ctx, manifest.KeyOf(object))
			if err != nil {
				return nil, err
			}
			if owned, err := c.base.tenant.Owns(ctx, live); owned || err != nil {
				return live, err
			}
		}
	}
	return nil, nil
}

// searchPromiser answers a promiserSearch with the fate of the promiser that the merge applies.
func (c *State) searchPromiser(ctx context.Context, id manifest.Key) (*fate, error) {
	secret := manifest.NewKey(secretKind, id.Namespace, id.Name)
	outputs, err := c.builtOfKind(ctx, func(kind schema.GroupKind) bool { return slices.Contains(promiserKinds, kind) })
	if err != nil {
		return nil, err
	}
	if c.base.Path != "" {
		if folder, err := c.build(ctx, folderID); err == nil {
			outputs = append(outputs, folder)
		}
	}
	for _, out := range outputs {
		for i := range out.objects {
			entry := &out.objects[i]
			if !slices.Contains(promiserKinds, entry.GroupKind) {
				continue
			}
			candidate := c.scoped(out.idOf(entry))
			built, _ := out.desired(candidate, entry) // What Flux cannot apply promises nothing.
			if _, found := c.promiseFor(ctx, secret, built); !found {
				continue
			}
			if s, err := c.resolve(ctx, candidate); err == nil && s.object != nil && !s.skipped {
				if allowed, _ := c.mayApply(ctx, out.node, s.live); allowed {
					return s, nil
				}
			}
		}
	}
	if s, err := c.searchRenderedPromiser(ctx, secret); s != nil || err != nil {
		return s, err
	}
	return &fate{id: id}, ctx.Err()
}

// searchRenderedPromiser returns the promiser of a missing Secret that a new or changed release renders, or nil.
func (c *State) searchRenderedPromiser(ctx context.Context, secret manifest.Key) (*fate, error) {
	if stored, err := c.base.live(ctx, secret); stored != nil || err != nil || c.base.applierOf(releaseKind) == nil {
		return nil, err
	}
	for _, maker := range likeliestMakers(c.changes(ctx).releases, secret) {
		out := c.ownedOutput(ctx, maker)
		for i := 0; out != nil && i < len(out.objects); i++ {
			entry := &out.objects[i]
			if !slices.Contains(promiserKinds, entry.GroupKind) {
				continue
			}
			s := &fate{id: c.scoped(out.idOf(entry)), provenance: out.provenance, applier: out, entry: entry, rendered: true}
			s.object, _ = out.desired(s.id, entry) // What Helm cannot apply promises nothing.
			if _, found := c.promiseFor(ctx, secret, s.object); found {
				s.linked = true
				return s, nil
			}
		}
	}
	return nil, nil
}

// promiseChanges reports whether the merge has an operator write an object anew.
func (c *State) promiseChanges(ctx context.Context, id manifest.Key) bool {
	if id.GroupKind != secretKind || !c.servesPromisers() {
		return false
	}
	s, err := c.resolve(ctx, id)
	if err != nil {
		return true
	}
	p, err := c.promiseOf(ctx, s)
	return err != nil || p != nil && (p.gone || p.promiser.live == nil || c.differs(ctx, p.promiser))
}

// rewrites reports whether the operator writes, changes or removes one entry. It takes a nil receiver.
func (p *promised) rewrites(key string) bool {
	if p == nil {
		return false
	}
	now, isNamed := p.now.Entries[key]
	was, wasNamed := p.was.Entries[key]
	_, isStored := lookup(field[map[string]any](p.secret.object, "data"), key)
	switch {
	case p.gone:
		return true
	case isNamed:
		return now != was || !isStored
	case p.now.Open:
		return !isStored || p.repointed
	default:
		return wasNamed || isStored && !p.now.Merges
	}
}

// noteExtension says what is assumed of the stored entries where the promiser fetches more. It takes a nil receiver.
func (p *promised) noteExtension(notes *provenance) {
	if p != nil && p.secret.object != nil && p.now.Extends(p.was) {
		notes.add(p.promiser.provenance)
		notes.note(v1alpha1.NotChecked, p.secret.id, "%s fetches more for %s; that this replaces none of the stored values was not checked", p.promiser.id, p.secret.id)
	}
}

// use adds to the provenance of something that reads the Secret, and says what could not be checked.
// What the operator will write has no real value yet, so everything that follows from it is worked out with fakes.
func (p *promised) use(notes *provenance, withFakes bool) {
	notes.add(p.promiser.provenance)
	if p.gone {
		return
	}
	notes.code = notes.code || withFakes
	verb, unchecked := "create", "the values"
	if p.secret.object != nil {
		verb, unchecked = "change", "the new values"
	}
	if p.now.Open {
		unchecked += ", the keys that it does not name"
	}
	notes.note(v1alpha1.NotChecked, p.secret.id, "the operator of %s has yet to %s %s, so fakes stand for that; %s and whether the operator succeeds were not checked",
		p.promiser.id, verb, p.secret.id, unchecked)
}
