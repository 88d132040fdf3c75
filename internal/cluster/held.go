package cluster

import (
	"context"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// leaveAsBuilt lets an object stand that its applier no longer writes: that is held, suspended or refused, or skips or drops it.
// If it is what production builds, or built when it was last written, that build tells where its secrets are. Taken for secret as a whole, it would seem to change all that reads it.
func (c *State) leaveAsBuilt(ctx context.Context, s *fate) (*fate, error) {
	if _, err := c.leaveLive(ctx, s); err != nil || !s.tainted || c.branch == nil {
		return s, err
	}
	before := explained(ctx, s, c.actual(), c.before)
	if owner, _ := c.base.tenant.Owner(ctx, s.live); before == nil && owner != nil {
		before = explained(ctx, s, c.actual().lastWritten(ctx, manifest.KeyOf(owner)), c.lastWritten(ctx, manifest.KeyOf(owner)))
	}
	if before == nil {
		return s, ctx.Err()
	}
	var err error
	s.standing = false
	// Whoever reads a tainted object that has no applier takes its secrets as replaced, also those that are not in Git.
	if s.object, s.tainted = before.object, before.tainted; s.tainted {
		s.object, _, err = c.asInput(ctx, before)
	}
	return s, err
}

// explained returns an object's fate in own, if the same production builds the live object with its actual secrets.
// No code of the branch's takes part in this. Either state may be nil.
func explained(ctx context.Context, s *fate, actual, own *State) *fate {
	built := func(p *State) *fate {
		if p == nil {
			return nil
		}
		if before, err := settle(ctx, p, func() (*fate, error) { return p.resolve(ctx, s.id) }); err == nil && before.applier != nil && !before.skipped {
			return before
		}
		return nil
	}
	withSecrets, before := built(actual), built(own)
	if withSecrets == nil || !sameContent(withSecrets.object, s.live) {
		return nil
	}
	return before
}
