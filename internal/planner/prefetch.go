package planner

import (
	"context"
	"sync"

	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// prefetch has workers make the renders that masking needs ahead of that step. They
// only fill the cache, which checks each answer again when the mask step asks for it.
type prefetch struct {
	renders        sync.WaitGroup
	controlStarted bool
}

// control starts the control render with the shown one, if the release's last preview needed it and it drew no random value.
func (p *prefetch) control(ctx context.Context, r afterDecision) {
	if !r.applies() {
		return
	}
	if _, p.controlStarted = r.controlled.Get(r.controlKey()); p.controlStarted {
		p.startControl(ctx, afterRender{afterDecision: r})
	}
}

// rest starts the others, to run while the API server is asked for the diff.
func (p *prefetch) rest(ctx context.Context, r afterRender) {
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
		p.start(ctx, r, r.variedInput(), r.secrets.Mode())
	}
	if r.branch.needsControl() && (!untaped || !p.controlStarted) {
		p.startControl(ctx, r)
	}
}

func (r afterDecision) controlKey() string {
	return lru.Key(r.Namespace, r.Release, r.chart.Digest, r.secrets.Mode())
}

func (p *prefetch) startControl(ctx context.Context, r afterRender) {
	if len(r.redaction.Values) > 0 {
		return // Its input depends on the chart's defaults too.
	}
	if input, err := r.asControl().controlInput(ctx, r.rendered); err == nil {
		p.start(ctx, r, input, r.control.secrets.Mode())
	}
}

func (p *prefetch) start(ctx context.Context, r afterRender, input helm.Release, mode secrets.Mode) {
	// A side of its own keeps the lookups from sharing anything that the next steps change.
	lookup := r.lookup(&releaseInputs{secrets: secrets.New(mode)}, input.Namespace)
	p.renders.Go(func() {
		_ = within(ctx, r.Request, func(ctx context.Context) error {
			_, err := r.renderer.Render(ctx, helmrelease.Packaged(r.chart), input, r.capabilities(), lookup)
			return err
		})
	})
}
