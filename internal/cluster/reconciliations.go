package cluster

import (
	"cmp"
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/tenancy"
)

// Reconciliation is all that the applier needs to predict one Kustomization's next run.
type Reconciliation struct {
	kustomization.Reconciliation
	// Lent is the account of the live applier or, for a new one, of its nearest live ancestor. Account is the one that it names after the merge.
	Lent    *types.NamespacedName
	Account types.NamespacedName
	// Deliverers bring the merge's edits to its spec, its source's spec and its variables.
	Deliverers []manifest.Key
	// StartsEarly is set if it may run on the new revision before those have.
	StartsEarly bool
	// Partial is set if some objects are left out, because the preview may not read them.
	Partial bool
}

// Reconciliations returns those of the named Kustomizations, of all that they wait for, and of
// the owned ones that hold a redefined kind. One that does not build has its finding elsewhere.
func (c *State) Reconciliations(ctx context.Context, names []manifest.Key, redefined []schema.GroupKind) ([]Reconciliation, error) {
	return settle(ctx, c, func() (all []Reconciliation, err error) {
		users, err := c.usersOf(ctx, redefined)
		if err != nil {
			return nil, err
		}
		queue, seen := slices.Concat(names, users), map[manifest.Key]bool{}
		for i := 0; i < len(queue) && len(seen) < maxKustomizations; i++ {
			if seen[queue[i]] {
				continue
			}
			seen[queue[i]] = true
			n := c.ownedNode(ctx, queue[i])
			if n == nil {
				continue
			}
			r, err := c.reconciliation(ctx, n, i < len(names)+len(users), slices.Contains(users, queue[i]))
			if err != nil {
				return nil, err
			}
			all, queue = append(all, r), append(queue, r.WaitsFor...)
		}
		return all, ctx.Err()
	})
}

// usersOf returns the owned Kustomizations whose inventory has one of the kinds.
func (c *State) usersOf(ctx context.Context, kinds []schema.GroupKind) (names []manifest.Key, err error) {
	if len(kinds) == 0 {
		return nil, nil
	}
	ids, err := c.roots(ctx, false)
	for _, id := range ids {
		live, err := c.base.live(ctx, id)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(tenancy.Inventory(live), func(applied manifest.Key) bool { return slices.Contains(kinds, applied.GroupKind) }) {
			names = append(names, id)
		}
	}
	return names, err
}

// HasWork reports, at little cost, whether Reconciliations would have any objects for these Kustomizations.
func (c *State) HasWork(ctx context.Context, names []manifest.Key) bool {
	hasWork, err := settle(ctx, c, func() (bool, error) {
		for i, name := range c.withDependencies(ctx, names) {
			if n := c.ownedNode(ctx, name); n != nil && (isUnready(n.live) || n.changed && n.idle() || c.dueBuild(ctx, n, i < len(names), false) != nil) {
				return true, nil
			}
		}
		return false, nil
	})
	return hasWork || err != nil
}

// dueBuild returns nil for a Kustomization that is ready and unedited, unless its kinds are redefined.
// One that was not named is built only if the merge touches its source or its spec.
func (c *State) dueBuild(ctx context.Context, n *node, named, redefined bool) (out *output) {
	if named {
		out, _ = c.build(ctx, n.id)
	} else {
		out, _ = c.buildIf(ctx, n.id, func(*kustomize.Object) bool { return true })
	}
	if out == nil || out.idle || n.gone && n.spec.KubeConfig != nil {
		return nil
	}
	if edits := c.editsOf(ctx, out); !edits.any && edits.hasApplied() && !isUnready(n.live) && !redefined {
		return nil
	}
	return out
}

func (c *State) reconciliation(ctx context.Context, n *node, named, redefined bool) (r Reconciliation, err error) {
	r.Name, r.WaitsFor, r.Unhealthy, r.Tried = n.id, c.base.awaited(n), isUnready(n.live), true
	out := c.dueBuild(ctx, n, named, redefined)
	if named {
		r.Deliverers = c.deliverers(ctx, cmp.Or(out, &output{provenance: n.provenance}).provenance)
		r.StartsEarly, r.Suspended = c.startsEarly(ctx, n, r.Deliverers), n.spec.Suspend && !n.gone
		_, buildErr := c.build(ctx, n.id)
		r.BreaksBuild = isFailure(buildErr) && c.productionFailure(ctx, n) == nil
	}
	if out == nil {
		return r, nil
	}
	edits := c.editsOf(ctx, out)
	r.Edited, r.Tried, r.Deleted = edits.any, edits.hasTried(), n.gone
	r.Unbuildable = n.live != nil && edits.before == nil && r.Unhealthy && c.productionFailure(ctx, n) != nil
	r.Lent, r.Account = c.base.lent(append([]*node{n}, c.appliers(ctx, n.fate)...)), c.base.account(cmp.Or(n.fate.object, n.fate.live))
	if r.After, err = c.inputOf(ctx, out, edits, &r.Partial); err != nil {
		return r, err
	}
	if before := edits.before; before != nil && !before.idle && !before.node.gone {
		r.Before, err = inProduction(ctx, c, func(p *State) (*kustomization.Input, error) { return p.inputOf(ctx, before, nil, new(false)) })
	}
	if err == nil {
		err = c.addStale(ctx, out, &r)
	}
	return r, err
}

// startsEarly reports whether a live Kustomization gets new files, and does not wait for all that change it.
// For one that is removed, a run with the same files matters too: that undoes drift.
func (c *State) startsEarly(ctx context.Context, n *node, deliverers []manifest.Key) bool {
	now := &node{id: n.id, live: n.live}
	if n.live == nil || n.applier != nil || len(deliverers) == 0 || decodeKustomization(n.live, &now.spec, &provenance{}) != nil || now.idle() {
		return false
	}
	awaited := c.withDependencies(ctx, c.base.awaited(now))
	return slices.ContainsFunc(deliverers, func(name manifest.Key) bool { return !slices.Contains(awaited, name) }) && (n.gone || c.filesChange(ctx, now))
}

// lent returns the account of the first node that is live, or nil. Only that may lend one: a branch never chooses.
func (st *Base) lent(nodes []*node) *types.NamespacedName {
	for _, n := range nodes {
		if n.live != nil {
			return new(st.account(n.live))
		}
	}
	return nil
}

// inputOf returns what a build would send. edits is nil in production's state.
func (c *State) inputOf(ctx context.Context, out *output, edits *edits, partial *bool) (*kustomization.Input, error) {
	in := new(c.base.input(out.node))
	pending := edits != nil && !edits.hasApplied()
	isEdited := func(i int) bool { return edits != nil && edits.objects[c.scoped(out.idOf(&out.objects[i]))] }
	var places []int
	for i := range out.objects {
		// A dry run of fakes says nothing about an object that stays as it is.
		if !c.mayHoldFakes(out, &out.objects[i]) || isEdited(i) || pending {
			places = append(places, i)
		}
	}
	c.prefetchSent(ctx, out, places)
	for _, i := range places {
		id := c.scoped(out.idOf(&out.objects[i]))
		if !isEdited(i) && c.isRivals(ctx, out.node, id) {
			continue
		}
		object, err := c.objectToSend(ctx, out, i, id, isEdited(i) || c.mayHoldFakes(out, &out.objects[i]))
		switch {
		case apierrors.IsForbidden(err):
			*partial = true
		case err != nil && problem.From(err).Code == "":
			return nil, err
		case err != nil:
			*partial = true // The scan has the finding.
		case object != nil:
			in.Objects = append(in.Objects, *object)
		}
	}
	return in, nil
}

// isRivals reports whether another applier has the live object, and keeps it. The two then undo each other in production too.
func (c *State) isRivals(ctx context.Context, n *node, id manifest.Key) bool {
	live, _ := c.base.live(ctx, id) // A failure shows again when the object is sent.
	if owner, _ := c.base.tenant.Owner(ctx, live); owner == nil || manifest.KeyOf(owner) == n.id {
		return false
	}
	s, err := c.resolve(ctx, id)
	return err != nil || s.applier == nil || s.applier.node.id != n.id
}

// objectToSend returns nil for an object about which the preview may learn nothing.
func (c *State) objectToSend(ctx context.Context, out *output, i int, id manifest.Key, edited bool) (*kustomization.Object, error) {
	live, err := c.base.live(ctx, id)
	if err != nil {
		return nil, err
	}
	if allowed, err := c.mayApply(ctx, out.node, live); !allowed {
		return nil, err
	}
	entry, object := &out.objects[i], &kustomization.Object{Step: out.factsOf(&out.objects[i]).step}
	isCode := out.isCode(entry)
	object.Sensitive = out.taints(entry) && !isCode && !c.secrets.IsFake()
	if entry.Sealed && c.guards() && !isCode {
		// An entry that cannot be decrypted comes from the state with fakes too.
		if s, err := c.resolve(ctx, id); err == nil && s.code {
			if isCode = true; !edited {
				return nil, nil
			}
		}
	}
	if out.isPlain(i) {
		object.Desired, err = c.base.prepared(out, i, id)
	} else {
		object.Desired, err = c.builtObject(ctx, out, i, id)
	}
	if err != nil {
		return nil, err
	}
	if object.Live, err = c.base.inVersion(ctx, live, object.Desired.GroupVersionKind()); err != nil || !edited || !isCode && !c.secrets.IsFake() {
		return object, err
	}
	if c.guards() {
		return inFakes(ctx, c, func(f *State) (*kustomization.Object, error) { return f.withBaseline(ctx, out.node, id, object), nil })
	}
	return c.withBaseline(ctx, out.node, id, object), nil
}

// withBaseline completes an object of a state with fakes by production's build of it.
func (c *State) withBaseline(ctx context.Context, n *node, id manifest.Key, object *kustomization.Object) *kustomization.Object {
	object.Fakes = c.secrets
	from := func(p *State) (done bool, err error) {
		// An object whose name holds a fake is not live, and is found only in a build that has been made.
		if n.live != nil || n.id == folderID {
			_, _ = p.build(ctx, n.id) // A failure shows again when the object is resolved.
		}
		s, err := p.resolve(ctx, id)
		if err != nil || s.applier == nil || s.skipped {
			return false, err
		}
		i := s.applier.indexOf(s.entry)
		object.Baseline, _ = p.builtObject(ctx, s.applier, i, id) // Without it, the change is opaque.
		holdsSecret := p.mayHoldFakes(s.applier, s.entry)
		if object.HoldsSecret = object.HoldsSecret || holdsSecret; object.Live == nil && holdsSecret && !s.entry.Hashed && s.applier.nameVaries(i) {
			object.Live = s.object
		}
		return true, nil
	}
	_, _ = inProduction(ctx, c, from)
	if owner, _ := c.base.tenant.Owner(ctx, object.Live); owner != nil {
		if written := c.lastWritten(ctx, manifest.KeyOf(owner)); written != nil {
			_, _ = settle(ctx, written, func() (bool, error) { return from(written) })
		}
	}
	if object.Baseline == nil && object.Live != nil {
		secret, err := c.base.madeWithSecrets(ctx, object.Live, map[manifest.Key]bool{})
		object.HoldsSecret = secret || err != nil
	}
	return object
}

// indexOf returns the place of one of the output's own entries.
func (o *output) indexOf(entry *kustomize.Object) int {
	for i := range o.objects {
		if &o.objects[i] == entry {
			return i
		}
	}
	return -1
}

// addStale adds what the Kustomization prunes. Those that production's build lacks too are production's to prune as well.
func (c *State) addStale(ctx context.Context, out *output, r *Reconciliation) error {
	out.index()
	for _, id := range tenancy.Inventory(out.node.live) {
		if out.standsFor[id] || out.find(id) != nil {
			continue
		}
		s, err := c.resolve(ctx, id)
		if err != nil || s.live == nil || s.previousApplier == nil || s.previousApplier.id != out.node.id {
			continue // The scan reports an object whose fate cannot be worked out.
		}
		if s.object != nil {
			if c.base.mayBePruned(s) {
				r.Leaving = append(r.Leaving, s.live)
			}
			continue
		}
		r.After.Stale = append(r.After.Stale, s.live)
		if before := c.editsOf(ctx, out).before; r.Before != nil && before.find(id) == nil && before.node.spec.Prune {
			r.Before.Stale = append(r.Before.Stale, s.live)
		}
	}
	return ctx.Err()
}
