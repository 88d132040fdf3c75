package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Options size a Pool. Zero values mean the defaults.
type Options struct {
	// Size is the most children that there are at any time, idle ones included; DefaultSize by default.
	Size int
	// MemoryBytes caps each child; DefaultMemoryBytes by default.
	MemoryBytes int64
	// ReadRoot is the folder below which jobs with ReadsFiles may read. It must exist.
	ReadRoot string
	// IdleTimeout is how long an unused child is kept; 30 seconds by default.
	IdleTimeout time.Duration
}

const (
	// DefaultSize lets builds and renders, which need children that are confined differently, both keep some.
	DefaultSize = 4
	// DefaultMemoryBytes is several times what the largest public charts need.
	DefaultMemoryBytes = 512 << 20
)

// Pool starts children on demand and reuses them.
type Pool struct {
	options Options
	queue   *queue

	mu sync.Mutex
	// idle children are oldest first.
	idle   []*process
	busy   int
	closed bool
}

// NewPool returns a pool without children.
func NewPool(options Options) *Pool {
	options.Size = cmp.Or(options.Size, DefaultSize)
	options.MemoryBytes = cmp.Or(options.MemoryBytes, DefaultMemoryBytes)
	options.IdleTimeout = cmp.Or(options.IdleTimeout, 30*time.Second)
	return &Pool{options: options, queue: &queue{size: options.Size}}
}

// Close ends the idle children. Busy ones end with their job.
func (p *Pool) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.closed = true; len(p.idle) > 0; {
		p.stopIdle(0)
	}
}

func (p *Pool) call(ctx context.Context, job string, readsFiles bool, in []byte, answer Ask) ([]byte, error) {
	// late holds the answers that came after an eviction. The next attempt gets them at once, and so gets further.
	late := map[string][]byte{}
	for again := false; ; again = true {
		t, err := p.queue.take(ctx, again)
		if err != nil && again {
			return nil, interrupted(ctx, job)
		} else if err != nil {
			return nil, err
		}
		out, err := p.attempt(t, message{Job: job, Data: in}, readsFiles, func(question []byte) ([]byte, error) {
			if data, known := late[string(question)]; known {
				return data, nil
			} else if answer == nil {
				return nil, fmt.Errorf("the %s asked a question that nobody answers", job)
			}
			defer t.asking()()
			data, err := answer(question)
			if err == nil && t.ctx.Err() != nil {
				late[string(question)] = data
			}
			return data, err
		})
		switch {
		case err != nil && ctx.Err() != nil:
			return nil, interrupted(ctx, job)
		case !errors.Is(err, errEvicted):
			return out, err
		}
	}
}

func interrupted(ctx context.Context, job string) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return problem.Unable(v1alpha1.LimitExceededReason, "the %s ran out of time; look for an endless loop, or raise spec.timeout", job)
	}
	return ctx.Err()
}

// attempt ends the turn only when its child is idle or gone, so that the next one's never adds to it.
func (p *Pool) attempt(t *turn, request message, readsFiles bool, answer Ask) ([]byte, error) {
	defer t.end()
	child, err := p.take(readsFiles)
	if err != nil {
		return nil, problem.Unable(v1alpha1.InternalErrorReason, "cannot start a worker: %v", err)
	}
	discard := sync.OnceFunc(func() { p.discard(child) })
	// This does not wait for answer to return, which may take another turn.
	spare := context.AfterFunc(t.ctx, func() {
		discard()
		t.end()
	})
	reply, err := child.exchange(request, answer)
	spared := spare()
	if spared && err == nil {
		p.giveBack(child)
	} else {
		discard()
	}
	switch broken := errors.As(err, &brokenPipe{}); {
	case broken && !spared:
		return nil, context.Cause(t.ctx)
	case broken:
		return nil, child.causeOfDeath(request.Job, p.options.MemoryBytes)
	case err != nil:
		return nil, err
	case reply.Problem != nil:
		return nil, reply.Problem
	}
	return reply.Data, nil
}

// take prefers the child that worked last: its caches are warm, and the others can time out.
func (p *Pool) take(readsFiles bool) (*process, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, child := range slices.Backward(p.idle) {
		if child.readsFiles == readsFiles {
			p.idle = slices.Delete(p.idle, i, i+1)
			child.idleTimer.Stop()
			p.busy++
			return child, nil
		}
	}
	if p.busy+len(p.idle) >= p.options.Size {
		p.stopIdle(0)
	}
	child, err := startProcess(p.options, readsFiles)
	if err == nil {
		p.busy++
	}
	return child, err
}

func (p *Pool) discard(child *process) {
	child.stop()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.busy--
}

func (p *Pool) giveBack(child *process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.busy--; p.closed {
		child.stop()
		return
	}
	p.idle = append(p.idle, child)
	child.idleTimer = time.AfterFunc(p.options.IdleTimeout, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if i := slices.Index(p.idle, child); i >= 0 {
			p.stopIdle(i)
		}
	})
}

// stopIdle runs under the lock, so that no child starts before this one is gone.
func (p *Pool) stopIdle(i int) {
	p.idle[i].idleTimer.Stop()
	p.idle[i].stop()
	p.idle = slices.Delete(p.idle, i, i+1)
}
