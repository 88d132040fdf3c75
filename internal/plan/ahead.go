package plan

import (
	"context"

	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// Workers make the renders for masking ahead of that step. They only fill
// the cache, which checks each answer again when the mask step asks for it.

// renderShadowAlongside starts the stand-in render with the real one, if the release's last preview needed it and it drew no random value.
func (r *run) renderShadowAlongside(ctx context.Context) {
	if !r.applies() {
		return
	}
	if _, r.shadowStarted = r.shadowed.Get(r.shadowKey()); r.shadowStarted {
		r.startShadow(ctx)
	}
}

// renderAhead starts the others, to run while the API server is asked for the diff.
func (r *run) renderAhead(ctx context.Context) {
	if r.rendered == nil {
		return
	}
	output := r.rendered.output
	untaped := r.branch.metSecrets() && len(output.Tape) == 0
	if r.shadowed.Remove(r.shadowKey()); untaped {
		r.shadowed.Put(r.shadowKey(), struct{}{}, 0)
	}
	// A render that reads the clock does not keep.
	if output.ReadClock {
		return
	}
	if output.Volatile {
		r.startRender(ctx, r.variedInput(), r.branch)
	}
	if r.branch.metSecrets() && (!untaped || !r.shadowStarted) {
		r.startShadow(ctx)
	}
}

func (r *run) shadowKey() string {
	return lru.Key(r.Namespace, r.Release, r.chart.Digest, r.Options.Secrets)
}

func (r *run) startShadow(ctx context.Context) {
	if len(r.shadow.redacted) > 0 {
		return // Its input depends on the chart's defaults too.
	}
	if input, err := r.shadowInput(ctx); err == nil {
		r.startRender(ctx, input, r.shadow)
	}
}

func (r *run) startRender(ctx context.Context, input helm.Release, like *side) {
	// The copy, with a side of its own, keeps the lookups from sharing anything that the next steps change.
	still := *r
	lookup := still.lookup(&side{set: standin.New(like.set.Mode())}, input.Namespace)
	r.ahead.Go(func() {
		_ = within(ctx, still.Request, func(ctx context.Context) error {
			_, err := still.renderer.Render(ctx, packaged(still.chart), input, still.capabilities(), lookup)
			return err
		})
	})
}
