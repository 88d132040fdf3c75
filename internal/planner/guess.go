package planner

import (
	"context"
	"sync"
	"sync/atomic"
)

// guess lets a preview start while Git is still asked whether the branch has all of production's commits, as it had last time.
type guess struct {
	// ctx outlasts the step that makes the guess.
	ctx     context.Context
	abandon context.CancelFunc
	checks  sync.WaitGroup
	wrong   atomic.Bool
}

// check runs beside the preview, and abandons that if the guess does not hold.
func (g *guess) check(request Request, holds func(context.Context) bool) {
	g.checks.Go(func() {
		held := false
		// After any failure the preview starts again, and meets it itself.
		_ = within(g.ctx, request, func(ctx context.Context) error {
			held = holds(ctx)
			return nil
		})
		if !held {
			g.wrong.Store(true)
			g.abandon()
		}
	})
}

// guessing computes once with a guess, and again without one if that was wrong.
func guessing[T any](ctx context.Context, request Request, compute func(context.Context, Request) (T, Outcome)) (T, Outcome) {
	ahead, abandon := context.WithCancel(ctx)
	defer abandon()
	hopeful := request
	hopeful.guess = &guess{ctx: ahead, abandon: abandon}
	run, outcome := compute(ahead, hopeful)
	if hopeful.guess.checks.Wait(); hopeful.guess.wrong.Load() {
		return compute(ctx, request)
	}
	return run, outcome
}
