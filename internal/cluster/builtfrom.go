package cluster

import (
	"context"
	"maps"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/source"
)

// sourceAnnotation is where `flux push artifact --source` notes the repository.
const sourceAnnotation = "org.opencontainers.image.source"

// originContent returns nil unless a source follows the Git branch from which production's artifact is built. The merge moves that too.
func (c *State) originContent(ctx context.Context, s *fate) (*content, error) {
	if c.branch == nil || c.branch.Origin == nil || field[bool](s.object, "spec", "suspend") {
		return nil, nil
	}
	origin, err := c.base.live(ctx, sourceID(c.branch.Origin.Ref))
	if err != nil || origin == nil || !followsSame(s.object, origin) {
		return nil, err
	}
	from := &content{provenance: s.provenance, snapshot: c.branch.Origin.Snapshot, previewed: true}
	from.linked = true
	return from, c.addIncludes(ctx, s.object, from, true)
}

// noteOtherArtifacts keeps a scan from passing in silence over files that CI may push as another of the fleet's artifacts.
func (c *State) noteOtherArtifacts(ctx context.Context, notes *provenance) error {
	if c.branch.Origin == nil {
		return nil
	}
	origin, err := c.base.live(ctx, sourceID(c.branch.Origin.Ref))
	if err != nil {
		return err
	}
	production, err := c.base.live(ctx, sourceID(c.base.production))
	if err != nil {
		return err
	}
	owned, err := c.base.tenant.Owned(ctx, sourceID(source.Ref{Kind: sourcev1.OCIRepositoryKind}).GroupKind, "")
	for _, outline := range owned {
		id := manifest.KeyOf(outline)
		other, err := c.base.live(ctx, id)
		if err != nil {
			return err
		}
		pushedFrom := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"url": field[string](other, "status", "artifact", "metadata", sourceAnnotation)}}}
		if addressOf(pushedFrom) == addressOf(origin) && addressOf(other) != addressOf(production) && c.editsOutsideFolder(ctx) {
			notes.note(v1alpha1.NotChecked, id, "%s is pushed from the same repository, and the branch changes files outside builtFrom.path; what that does to it needs a preview of its own", id)
		}
	}
	return err
}

// editsOutsideFolder errs on the side of yes.
func (c *State) editsOutsideFolder(ctx context.Context) bool {
	origin := c.branch.Origin
	current, err := c.artifact(ctx, origin.Ref)
	if err != nil {
		return true
	}
	var outside [2]map[string]string
	for i, snapshot := range []*source.Snapshot{current, origin.Snapshot} {
		tree, err := snapshot.Tree(ctx)
		if err != nil {
			return true
		}
		outside[i] = maps.Clone(tree.Files)
		maps.DeleteFunc(outside[i], func(name, _ string) bool { return origin.Path == "" || strings.HasPrefix(name, origin.Path+"/") })
	}
	return !maps.Equal(outside[0], outside[1])
}
