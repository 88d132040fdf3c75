package cluster

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// findReleases adds the live releases whose own object stays, but whose inputs may not.
func (v *scanner) findReleases(ctx context.Context) error {
	releases, err := v.base.tenant.Owned(ctx, releaseKind, "")
	if err != nil {
		return err
	}
	inputs := v.newInputCheck()
	// Where the scan is narrowed, a Kustomization outside it may supply an input.
	inputs.changed, inputs.complete = v.changed, len(v.base.Kustomizations) == 0
	defer func() { v.notes.linked = v.notes.linked || inputs.linked }()
	for _, release := range releases {
		id := manifest.NewKey(releaseKind, release.GetNamespace(), release.GetName())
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
			candidate.NamespacedName, candidate.Removed = id.NamespacedName(), v.pruned[id.Namespace]
			v.releases[id] = candidate
		}
	}
	return cmp.Or(v.noteUnownedReleases(ctx, releases, inputs), ctx.Err())
}

// covers reports whether a release lies below the Kustomizations that the request names, or uses an object that they change.
func (v *scanner) covers(ctx context.Context, release *unstructured.Unstructured) (bool, error) {
	if len(v.base.Kustomizations) == 0 || slices.ContainsFunc(append(valuesOf(release), inputsOf(release)...), func(id manifest.Key) bool { return v.changed[id] }) {
		return true, nil
	}
	owner, err := v.base.tenant.Maker(ctx, release)
	for depth := 0; err == nil && owner != nil && depth < maxDepth; depth++ {
		if v.visited[manifest.KeyOf(owner)] {
			return true, nil
		}
		owner, err = v.base.tenant.Maker(ctx, owner)
	}
	return false, err
}

// expandReleases adds the new releases that the candidates render, and returns the Kustomizations and Writers that they do.
// Live releases need no such help: their labels lead to what renders them.
func (v *scanner) expandReleases(ctx context.Context, expanded map[manifest.Key]bool) (writers []manifest.Key, more bool) {
	for _, release := range sortedIDs(v.releases) {
		if expanded[release] {
			continue
		}
		expanded[release] = true
		for _, id := range v.nested(ctx, release) {
			s, err := v.resolve(ctx, id)
			if err != nil || s.object == nil || s.applier == nil || s.applier.node.id != release {
				continue
			}
			if allowed, _ := v.base.tenant.Owns(ctx, s.live); !allowed && s.live != nil {
				continue
			}
			v.changed[id], more = true, true
			if _, known := v.releases[id]; id.GroupKind == releaseKind && !known {
				v.releases[id] = Candidate{NamespacedName: id.NamespacedName(), Added: s.live == nil, Digest: s.entry.Digest}
			} else if v.base.writes(id.GroupKind) {
				writers = append(writers, id)
			}
		}
	}
	return writers, more
}
