package cluster

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Arrival is something that the merge adds or changes, and on which the API server's answer to other writes may depend.
type Arrival struct {
	// Objects are of the kinds that diff.Enables.
	Objects []*unstructured.Unstructured
	// Needs are the Kustomizations that must get through before it comes. It is of no use to those.
	Needs []manifest.Key
}

// ArrivalsFor returns what a Kustomization can count on, since Flux tries it again until that is there. Without a name it returns all.
func ArrivalsFor(name manifest.Key, all []Arrival) (arrivals diff.Arrivals) {
	for _, one := range all {
		if !slices.Contains(one.Needs, name) {
			arrivals.Add(one.Objects...)
		}
	}
	return arrivals
}

// Arriving returns the objects that the owned Kustomizations bring, and with appliers set those
// that the other appliers bring, bar the previewed release. That renders each one that the merge may change.
func (c *State) Arriving(ctx context.Context, appliers bool) ([]Arrival, error) {
	if appliers && c.guards() {
		return c.ForCode().Arriving(ctx, true)
	}
	wanted := func(kind schema.GroupKind) bool {
		return diff.Enables(kind) || appliers && kind == releaseKind
	}
	return settle(ctx, c, func() (arrivals []Arrival, err error) {
		outputs, err := c.builtOfKind(ctx, wanted)
		if err != nil {
			return nil, err
		}
		ids := map[manifest.Key]bool{}
		for _, out := range outputs {
			for _, id := range c.edited(ctx, out) {
				if wanted(id.GroupKind) {
					ids[c.scoped(id)] = false
				}
			}
		}
		if appliers {
			for _, id := range c.changes(ctx).releases {
				ids[id] = false
			}
			if err := c.addReleasesWithNewInputs(ctx, ids); err != nil {
				return nil, err
			}
		}
		for _, id := range sortedIDs(ids) {
			// What Flux would fail to apply does not arrive.
			s, err := c.resolve(ctx, id)
			if err != nil || s.object == nil || id == c.base.releaseID() || !ids[id] && sameContent(s.object, s.live) {
				continue
			}
			arrival, err := c.arrive(ctx, s)
			if err != nil {
				return nil, err
			}
			if len(arrival.Objects) > 0 {
				arrivals = append(arrivals, arrival)
			}
		}
		return arrivals, ctx.Err()
	})
}

// addReleasesWithNewInputs marks the live releases whose chart or values change, whether or not their own object does.
func (c *State) addReleasesWithNewInputs(ctx context.Context, ids map[manifest.Key]bool) error {
	owned, err := c.base.tenant.Owned(ctx, releaseKind, "")
	inputs := c.newInputCheck()
	for _, release := range owned {
		if inputs.chartChanges(ctx, release) || inputs.valuesChange(ctx, release) {
			ids[manifest.KeyOf(release)] = true
		}
	}
	return err
}

func (c *State) arrive(ctx context.Context, s *fate) (Arrival, error) {
	notes, objects := s.provenance, []*unstructured.Unstructured{s.object.DeepCopy()}
	if s.id.GroupKind == releaseKind {
		if c.base.tenant.MayUse(ctx, s.id, s.live) != nil || c.followInputs(ctx, s.object, &notes) != nil {
			return Arrival{}, ctx.Err()
		}
		out, err := c.build(ctx, s.id)
		// One that Flux would fail on brings nothing, and has a preview of its own to say why.
		if err != nil && problem.From(err).Code == "" {
			return Arrival{}, cmp.Or(ctx.Err(), error(problem.Finding(v1alpha1.NotModelled,
				"Something is needed that the cluster lacks, and the chart of another release in the merge, which may bring it, cannot be read. Merge that one first.")))
		}
		objects = nil
		for i := 0; out != nil && i < len(out.objects); i++ {
			if entry := &out.objects[i]; diff.Enables(entry.GroupKind) {
				object, _ := entry.Parse() // It was made from an object.
				objects = append(objects, object)
			}
		}
	}
	return Arrival{Objects: objects, Needs: c.withDependencies(ctx, c.deliverers(ctx, notes))}, nil
}

// withDependencies adds all that the Kustomizations wait for, as far as the preview owns them.
func (c *State) withDependencies(ctx context.Context, names []manifest.Key) []manifest.Key {
	names = slices.Clone(names)
	for i := 0; i < min(len(names), maxKustomizations); i++ {
		if n := c.ownedNode(ctx, names[i]); n != nil {
			for _, name := range c.base.awaited(n) {
				if !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

// ownedNode returns nil for a Kustomization that is another's, or that cannot be worked out. That is reported where it is built.
func (c *State) ownedNode(ctx context.Context, id manifest.Key) *node {
	live, err := c.base.live(ctx, id)
	if owned, _ := c.base.tenant.Owns(ctx, live); err != nil || live != nil && !owned {
		return nil
	}
	n, _ := c.node(ctx, id)
	if n == nil || n.gone && n.live == nil {
		return nil
	}
	return n
}

// Needs returns the Kustomizations, and all that they wait for.
func (c *State) Needs(ctx context.Context, names []manifest.Key) ([]manifest.Key, error) {
	return settle(ctx, c, func() ([]manifest.Key, error) { return c.withDependencies(ctx, names), nil })
}

// DefinitionsBefore returns the CRDs that the merge is sure to have written by the time that the named Kustomizations get through.
func (c *State) DefinitionsBefore(ctx context.Context, names []manifest.Key) ([]*unstructured.Unstructured, error) {
	return settle(ctx, c, func() (crds []*unstructured.Unstructured, _ error) {
		for _, name := range c.withDependencies(ctx, names) {
			n := c.ownedNode(ctx, name)
			if n == nil {
				continue
			}
			out, _ := c.buildIf(ctx, n.id, func(o *kustomize.Object) bool { return o.GroupKind == crdKind })
			if out == nil {
				continue
			}
			for _, id := range out.ids(crdKind) {
				if id = c.scoped(id); c.editsOf(ctx, out).objects[id] {
					if s, err := c.resolve(ctx, id); err == nil && s.object != nil && !s.skipped {
						crds = append(crds, s.object.DeepCopy())
					}
				}
			}
		}
		return crds, ctx.Err()
	})
}
