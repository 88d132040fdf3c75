package worker

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Options size a Pool. Zero values mean the defaults.
type Options struct {
	// Size is how many quick jobs run at once; the number of CPUs, up to 4, by default.
	Size int
	// MemoryBytes caps each child; DefaultMemoryBytes by default.
	MemoryBytes int64
	// ReadRoot is the folder below which jobs with ReadsFiles may read. It must exist.
	ReadRoot string
	// IdleTimeout is how long an unused child is kept; 30 seconds by default.
	IdleTimeout time.Duration
}

// DefaultMemoryBytes is several times what the largest public charts need.
const DefaultMemoryBytes = 512 << 20

// slowAfter is when a job stops counting against Size, so that it holds up no other.
const slowAfter = 2 * time.Second

// Pool starts children on demand and reuses them.
type Pool struct {
	options Options
	turns   chan struct{}

	mu     sync.Mutex
	idle   []*process
	closed bool
}

// NewPool returns a pool without children.
func NewPool(options Options) *Pool {
	options.Size = cmp.Or(options.Size, min(runtime.GOMAXPROCS(0), 4))
	options.MemoryBytes = cmp.Or(options.MemoryBytes, DefaultMemoryBytes)
	options.IdleTimeout = cmp.Or(options.IdleTimeout, 30*time.Second)
	return &Pool{options: options, turns: make(chan struct{}, options.Size)}
}

// Close ends the idle children. Busy ones end with their job.
func (p *Pool) Close() {
	p.mu.Lock()
	idle := p.idle
	p.idle, p.closed = nil, true
	p.mu.Unlock()
	for _, child := range idle {
		child.idleTimer.Stop()
		child.stop()
	}
}

func (p *Pool) call(ctx context.Context, job string, readsFiles bool, in []byte, answer Ask) ([]byte, error) {
	select {
	case p.turns <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	endTurn := sync.OnceFunc(func() { <-p.turns })
	defer endTurn()
	defer time.AfterFunc(slowAfter, endTurn).Stop()

	child, err := p.take(readsFiles)
	if err != nil {
		return nil, problem.Unable(v1alpha1.InternalErrorReason, "cannot start a worker: %v", err)
	}
	spare := context.AfterFunc(ctx, child.kill)
	reply, err := child.exchange(message{Job: job, Data: in}, answer)
	if spare() && err == nil {
		p.giveBack(child)
		if reply.Problem != nil {
			return nil, reply.Problem
		}
		return reply.Data, nil
	}
	child.stop()
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, problem.Unable(v1alpha1.LimitExceededReason, "the %s ran out of time; look for an endless loop, or raise spec.timeout", job)
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.As(err, &brokenPipe{}):
		return nil, child.causeOfDeath(job, p.options.MemoryBytes)
	default:
		return nil, err
	}
}

// take prefers the child that worked last: its caches are warm, and the others can time out.
func (p *Pool) take(readsFiles bool) (*process, error) {
	p.mu.Lock()
	for i, child := range slices.Backward(p.idle) {
		if child.readsFiles == readsFiles {
			p.idle = slices.Delete(p.idle, i, i+1)
			child.idleTimer.Stop()
			p.mu.Unlock()
			return child, nil
		}
	}
	p.mu.Unlock()
	return startProcess(p.options, readsFiles)
}

func (p *Pool) giveBack(child *process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		child.stop()
		return
	}
	p.idle = append(p.idle, child)
	child.idleTimer = time.AfterFunc(p.options.IdleTimeout, func() { p.retire(child) })
}

func (p *Pool) retire(child *process) {
	p.mu.Lock()
	i := slices.Index(p.idle, child)
	if i >= 0 {
		p.idle = slices.Delete(p.idle, i, i+1)
	}
	p.mu.Unlock()
	if i >= 0 {
		child.stop()
	}
}
