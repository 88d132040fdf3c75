package cluster

import (
	"context"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

func hasIncludes(object *unstructured.Unstructured) bool {
	return len(entries(object, "spec", "include")) > 0
}

// addIncludes lays over a GitRepository's content what its spec.include brings after the merge.
// holdsLive is set if the content has what the includes bring in production.
func (c *State) addIncludes(ctx context.Context, object *unstructured.Unstructured, from *content, holdsLive bool) error {
	if c.branch == nil || !hasIncludes(object) || field[bool](object, "spec", "suspend") && holdsLive {
		return nil
	}
	id, repo := manifest.KeyOf(object), &sourcev1.GitRepository{}
	if err := convert(object.Object, repo); err != nil {
		return err
	}
	if slices.Contains(c.including, id) && len(c.resolving) == c.includingAt {
		return problem.Finding(v1alpha1.NotModelled, "%s includes itself, through other GitRepositories", id).About(id.String())
	}
	// An include may lead back here through a Kustomization that applies it, which is no loop.
	outer, outerAt := c.including, c.includingAt
	if len(c.resolving) != outerAt {
		c.including = nil
	}
	c.including, c.includingAt = append(slices.Clip(c.including), id), len(c.resolving)
	defer func() { c.including, c.includingAt = outer, outerAt }()

	var included []*source.Snapshot
	for _, include := range repo.Spec.Include {
		other, err := c.content(ctx, source.Ref{Kind: sourcev1.GitRepositoryKind, Namespace: id.Namespace, Name: include.GitRepositoryRef.Name})
		if err != nil {
			return err
		}
		from.add(other.provenance)
		included = append(included, other.snapshot)
	}
	var stale []sourcev1.GitRepositoryInclude
	if holdsLive {
		if stale = repo.Spec.Include; !slices.ContainsFunc(included, func(s *source.Snapshot) bool { return s.Changed }) {
			return nil
		}
	}
	from.snapshot = c.base.simulator.options.Store.WithIncludes(repo, from.snapshot, stale, included)
	return nil
}
