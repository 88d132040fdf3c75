package staged

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// findReleases adds the live releases whose own object stays, but whose inputs may not.
func (v *surveyor) findReleases(ctx context.Context) error {
	releases, err := v.stage.owned(ctx, releaseKind, "")
	if err != nil {
		return err
	}
	inputs := v.newInputCheck()
	// Where the survey is narrowed, a Kustomization outside it may supply an input.
	inputs.changed, inputs.complete = v.changed, len(v.stage.Kustomizations) == 0
	defer func() { v.notes.linked = v.notes.linked || inputs.linked }()
	for _, release := range releases {
		id := idOf(release)
		candidate, known := v.releases[id]
		if known && !v.pruned[id.Namespace] {
			continue
		}
		if covered, err := v.covers(ctx, release); err != nil {
			return err
		} else if !covered && !v.pruned[id.Namespace] {
			continue
		}
		if v.pruned[id.Namespace] || inputs.valuesChange(ctx, release) || inputs.chartChanges(ctx, release) || inputs.objectChanges(ctx, id, release) {
			candidate.NamespacedName, candidate.Removed = id.Key(), v.pruned[id.Namespace]
			v.releases[id] = candidate
		}
	}
	return cmp.Or(v.noteUnownedReleases(ctx, releases, inputs), ctx.Err())
}

// covers reports whether a release lies below the Kustomizations that the request names, or uses an object that they change.
func (v *surveyor) covers(ctx context.Context, release *unstructured.Unstructured) (bool, error) {
	if len(v.stage.Kustomizations) == 0 || slices.ContainsFunc(append(valuesOf(release), inputsOf(release)...), func(id ID) bool { return v.changed[id] }) {
		return true, nil
	}
	owner, err := v.stage.owner(ctx, release)
	for depth := 0; err == nil && owner != nil && depth < maxDepth; depth++ {
		if v.visited[idOf(owner)] {
			return true, nil
		}
		owner, err = v.stage.owner(ctx, owner)
	}
	return false, err
}
