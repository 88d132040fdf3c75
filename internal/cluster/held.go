package cluster

import "context"

// leaveAsBuilt lets an object stand that its applier no longer writes: that is held, suspended or refused, or skips or drops it.
// If it is what production builds, that build tells where its secrets are. Taken for secret as a whole, it would seem to change all that reads it.
func (c *State) leaveAsBuilt(ctx context.Context, s *fate) (*fate, error) {
	if _, err := c.leaveLive(ctx, s); err != nil || !s.tainted || c.branch == nil {
		return s, err
	}
	built := func(p *State) *fate {
		if before, err := settle(ctx, p, func() (*fate, error) { return p.resolve(ctx, s.id) }); err == nil && before.applier != nil && !before.skipped {
			return before
		}
		return nil
	}
	// No code of the branch's takes part in this.
	actual, before := built(c.actual()), built(c.before)
	if actual == nil || before == nil || !sameContent(actual.object, s.live) {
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
