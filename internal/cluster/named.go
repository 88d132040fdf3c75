package cluster

import (
	"context"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// NamedInGit reports whether one of the preview's own Kustomizations builds a live object under that very name. The state must have fakes.
func (c *State) NamedInGit(ctx context.Context, id manifest.Key) bool {
	s, err := settle(ctx, c, func() (*fate, error) { return c.resolve(ctx, id) })
	return err == nil && s.entry != nil && !c.NamedBySecret(ctx, id)
}
