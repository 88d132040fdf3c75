package renderedchart

import (
	"context"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
)

// drawMemory does for one preview what its state does for the controller. The renders of production and of the merge
// share made-up values, so a field that would keep its real password keeps its made-up one.
type drawMemory struct {
	mu    sync.Mutex
	lines map[drawKey]*drawLine
}

type drawKey struct {
	chart types.NamespacedName
	// A control run has other values, and so does a render after a request to reset them.
	control, reset bool
}

type drawLine struct {
	sync.Mutex
	draws []rendered.Draw
}

func (m *drawMemory) line(key drawKey) *drawLine {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.lines == nil {
		m.lines = map[drawKey]*drawLine{}
	}
	if m.lines[key] == nil {
		m.lines[key] = &drawLine{}
	}
	return m.lines[key]
}

// withDraws renders, and has the generated values count as secrets if there are any.
func (r *run) withDraws(ctx context.Context, input rendered.Input) (rendered.Result, error) {
	key := drawKey{chart: client.ObjectKeyFromObject(r.object), reset: r.resets()}
	if r.live != nil && r.live.Spec.Encryption != nil {
		key.control = r.in.Secrets().IsControl()
	}
	result, err := r.continuing(ctx, key, input)
	if err != nil || !result.DependsOnDraws() || !r.in.Secrets().IsControl() || key.control {
		return result, err
	}
	key.control = true
	return r.continuing(ctx, key, input)
}

func (r *run) continuing(ctx context.Context, key drawKey, input rendered.Input) (rendered.Result, error) {
	line := r.draws.line(key)
	line.Lock()
	defer line.Unlock()
	input.Last, input.Seed = rendered.Result{Draws: line.draws}, fmt.Sprint(key)
	result, err := rendered.Render(ctx, r.Renderer, input)
	if err == nil {
		line.draws = result.Draws
	} else if problem.From(err).Reason == v1alpha1.RefusedReason {
		// What this code refuses, the controller does too.
		err = rendered.Refuse(v1alpha1.RenderFailedReason, "%v", err)
	}
	return result, err
}
