package planner

import (
	"context"

	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// Workers make the renders that masking needs ahead of that step. They only fill
// the cache, which checks each answer again when the mask step asks for it.

// prefetchControl starts the control render with the shown one, if the release's last preview needed it and it drew no random value.
func (r *releasePlanner) prefetchControl(ctx context.Context) {
	if !r.applies() {
		return
	}
	if _, r.controlStarted = r.controlled.Get(r.controlKey()); r.controlStarted {
		r.startControl(ctx)
	}
}

// prefetchRest starts the others, to run while the API server is asked for the diff.
func (r *releasePlanner) prefetchRest(ctx context.Context) {
	if r.rendered == nil {
		return
	}
	output := r.rendered.output
	untaped := r.branch.needsControl() && len(output.Tape) == 0
	if r.controlled.Remove(r.controlKey()); untaped {
		r.controlled.Put(r.controlKey(), struct{}{}, 0)
	}
	// A render that reads the clock does not keep.
	if output.ReadClock {
		return
	}
	if output.Volatile {
		r.startRender(ctx, r.variedInput(), r.secrets.Mode())
	}
	if r.branch.needsControl() && (!untaped || !r.controlStarted) {
		r.startControl(ctx)
	}
}

func (r *releasePlanner) controlKey() string {
	return lru.Key(r.Namespace, r.Release, r.chart.Digest, r.secrets.Mode())
}

func (r *releasePlanner) startControl(ctx context.Context) {
	if len(r.redaction.Values) > 0 {
		return // Its input depends on the chart's defaults too.
	}
	r.control.follow()
	if input, err := r.control.controlInput(ctx); err == nil {
		r.startRender(ctx, input, r.control.secrets.Mode())
	}
}

func (r *releasePlanner) startRender(ctx context.Context, input helm.Release, mode secrets.Mode) {
	// The copy, with a side of its own, keeps the lookups from sharing anything that the next steps change.
	still := *r
	lookup := still.lookup(&releaseInputs{secrets: secrets.New(mode)}, input.Namespace)
	r.prefetch.Go(func() {
		_ = within(ctx, still.Request, func(ctx context.Context) error {
			_, err := still.renderer.Render(ctx, helmrelease.Packaged(still.chart), input, still.capabilities(), lookup)
			return err
		})
	})
}
