package staged

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Arrival is something that the merge adds or changes, and on which the API server's answer to other writes may depend.
type Arrival struct {
	// Objects are of the kinds that diff.Enables.
	Objects []*unstructured.Unstructured
	// Needs are the Kustomizations that must get through before it comes. It is of no use to those.
	Needs []types.NamespacedName
}

// ArrivalsFor returns what a Kustomization can count on, since Flux tries it again until that is there. Without a name it returns all.
func ArrivalsFor(name types.NamespacedName, all []Arrival) (arrivals diff.Arrivals) {
	for _, one := range all {
		if !slices.Contains(one.Needs, name) {
			arrivals.Add(one.Objects...)
		}
	}
	return arrivals
}

// Arriving returns the objects that the owned Kustomizations bring, and with appliers set those
// that the other appliers bring, bar the previewed release. That renders each one that the merge may change.
func (w *World) Arriving(ctx context.Context, appliers bool) ([]Arrival, error) {
	if appliers && w.guards() {
		return w.ForCode().Arriving(ctx, true)
	}
	wanted := func(kind schema.GroupKind) bool {
		return diff.Enables(kind) || appliers && w.stage.applierOf(kind) != nil
	}
	return settle(ctx, w, func() (arrivals []Arrival, err error) {
		outputs, err := w.builtOfKind(ctx, wanted)
		if err != nil {
			return nil, err
		}
		ids := map[ID]bool{}
		for _, out := range outputs {
			for _, id := range w.edited(ctx, out) {
				if wanted(id.GroupKind) {
					ids[w.scoped(id)] = false
				}
			}
		}
		if appliers {
			if err := w.addReleasesWithNewInputs(ctx, ids); err != nil {
				return nil, err
			}
		}
		for _, id := range sortedIDs(ids) {
			// What Flux would fail to apply does not arrive.
			s, err := w.resolve(ctx, id)
			if err != nil || s.object == nil || id == w.stage.releaseID() || !ids[id] && sameContent(s.object, s.live) {
				continue
			}
			arrival, err := w.arrive(ctx, s)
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
func (w *World) addReleasesWithNewInputs(ctx context.Context, ids map[ID]bool) error {
	owned, err := w.stage.owned(ctx, releaseKind, "")
	inputs := w.newInputCheck()
	for _, release := range owned {
		if inputs.chartChanges(ctx, release) || inputs.valuesChange(ctx, release) {
			ids[idOf(release)] = true
		}
	}
	return err
}

func (w *World) arrive(ctx context.Context, s *state) (Arrival, error) {
	notes, objects := s.trail, []*unstructured.Unstructured{s.object.DeepCopy()}
	if w.stage.applierOf(s.id.GroupKind) != nil {
		if w.stage.mayUse(ctx, s.id, s.live) != nil || w.followInputs(ctx, s.object, &notes) != nil {
			return Arrival{}, ctx.Err()
		}
		output, err := w.run(ctx, s)
		// One that Flux would fail on brings nothing, and has a preview of its own to say why.
		if err != nil && problem.From(err).Code == "" {
			return Arrival{}, cmp.Or(ctx.Err(), error(problem.Finding(v1alpha1.NotModelled,
				"Something is needed that the cluster lacks, and the chart of another release in the merge, which may bring it, cannot be read. Merge that one first.")))
		}
		objects = slices.DeleteFunc(slices.Clone(output.Objects), func(o *unstructured.Unstructured) bool { return !diff.Enables(idOf(o).GroupKind) })
	}
	return Arrival{Objects: objects, Needs: w.withDependencies(ctx, w.deliverers(ctx, notes))}, nil
}

// withDependencies adds all that the Kustomizations wait for, as far as the preview owns them.
func (w *World) withDependencies(ctx context.Context, names []types.NamespacedName) []types.NamespacedName {
	names = slices.Clone(names)
	for i := 0; i < min(len(names), maxKustomizations); i++ {
		if n := w.ownedNode(ctx, names[i]); n != nil {
			for _, name := range n.awaited() {
				if !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

// ownedNode returns nil for a Kustomization that is another's, or that cannot be worked out. That is reported where it is built.
func (w *World) ownedNode(ctx context.Context, name types.NamespacedName) *node {
	id := ID{kustomizationKind, name.Namespace, name.Name}
	live, err := w.stage.live(ctx, id)
	if owned, _ := w.stage.owns(ctx, live); err != nil || live != nil && !owned {
		return nil
	}
	n, _ := w.node(ctx, id)
	if n == nil || n.gone && n.live == nil {
		return nil
	}
	return n
}

// Needs returns the Kustomizations, and all that they wait for.
func (w *World) Needs(ctx context.Context, names []types.NamespacedName) ([]types.NamespacedName, error) {
	return settle(ctx, w, func() ([]types.NamespacedName, error) { return w.withDependencies(ctx, names), nil })
}
