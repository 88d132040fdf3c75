package plan

import (
	"context"

	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// renderAhead has workers make the renders for masking while the API server is asked for the diff.
// It only fills the cache, which checks each answer again when the mask step asks for it.
func (r *run) renderAhead(ctx context.Context) {
	// A render that reads the clock does not keep.
	if r.rendered == nil || r.rendered.output.ReadClock {
		return
	}
	// The copy, with sides of its own, keeps the lookups from sharing anything that the next steps change.
	still := *r
	start := func(input helm.Release, like *side) {
		lookup := still.lookup(&side{set: standin.New(like.set.Mode())}, input.Namespace)
		r.ahead.Go(func() {
			_ = within(ctx, still.Request, func(ctx context.Context) error {
				_, err := still.renderer.Render(ctx, packaged(still.chart), input, still.capabilities(), lookup)
				return err
			})
		})
	}
	if r.rendered.output.Volatile {
		start(r.variedInput(), r.branch)
	}
	if r.branch.metSecrets() && len(r.shadow.redacted) == 0 {
		if input, err := r.shadowInput(ctx); err == nil {
			start(input, r.shadow)
		}
	}
}

// pending is work in the background. Unlike a sync.WaitGroup, it may be copied with its run.
type pending []chan struct{}

func (p *pending) Go(work func()) {
	done := make(chan struct{})
	*p = append(*p, done)
	go func() {
		defer close(done)
		work()
	}()
}

func (p *pending) Wait() {
	for _, done := range *p {
		<-done
	}
}
