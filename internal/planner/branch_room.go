package planner

import (
	"context"
	"fmt"
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// crowding is a release whose objects fit a quota, or have their node ports, only if those of its rivals are not applied.
type crowding struct {
	release             *previewed
	rivalReleases       []*previewed
	rivalKustomizations []manifest.Key
}

// checkRoom adds up what the whole merge takes. The Kustomizations fit one another by now, so they go first.
func (b afterKustomizations) checkRoom(ctx context.Context) (crowded crowding, _ error) {
	differ := &diff.Differ{Cluster: b.own, Admission: b.own}
	plain := make([][]diff.Demand, len(b.reconciled.results))
	for i, r := range b.reconciled.results {
		if r.Edited && r.AppliesAll() {
			plain[i] = differ.Demands(r.Changes)
		}
	}
	releases := slices.DeleteFunc(slices.Clone(b.releases), func(one *previewed) bool { return len(one.demands) == 0 })
	if len(releases) == 0 {
		return crowded, nil
	}
	all := slices.Concat(plain...)
	for _, one := range releases {
		all = append(all, one.demands...)
	}
	unmet, err := differ.FirstUnmet(ctx, all)
	if err != nil || unmet == nil {
		return crowded, err
	}
	competes := func(demand diff.Demand) bool { return diff.Competes(demand.Key, unmet.Key) }
	for i, r := range b.reconciled.results {
		if slices.ContainsFunc(plain[i], competes) {
			crowded.rivalKustomizations = append(crowded.rivalKustomizations, r.Name)
		}
	}
	for _, one := range releases {
		if crowded.release == nil && slices.ContainsFunc(one.demands, func(demand diff.Demand) bool { return demand.Key == unmet.Key }) {
			crowded.release = one
		} else if slices.ContainsFunc(one.demands, competes) {
			crowded.rivalReleases = append(crowded.rivalReleases, one)
		}
	}
	return crowded, nil
}

// crowding names no object, since only a release's own runs know which of its names are secret.
func (b afterObjects) crowding(one *previewed) []v1alpha1.Finding {
	if b.crowded.release != one {
		return nil
	}
	var rivals []string
	for _, name := range b.crowded.rivalKustomizations {
		rivals = append(rivals, b.reconciled.name(name))
	}
	for _, rival := range b.crowded.rivalReleases {
		rivals = append(rivals, releaseName(rival.NamespacedName))
	}
	if len(rivals) == 0 {
		return nil
	}
	others := findings.Few(rivals, namedObjects)
	return []v1alpha1.Finding{
		v1alpha1.NewFinding(v1alpha1.Rejected, "", fmt.Sprintf("Together with those of %s, its objects exceed a ResourceQuota or ask for the same node port. Raise the quota first, or choose another port.", others)),
		v1alpha1.NewFinding(v1alpha1.Race, "", fmt.Sprintf("There is no room for the objects of both %s and %s, and the one that Flux comes to last fails.", releaseName(one.NamespacedName), others)),
	}
}
