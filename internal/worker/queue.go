package worker

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// slowAfter is when a job may have to make way for another branch's, and stuckAfter for any.
	slowAfter  = 2 * time.Second
	stuckAfter = 10 * time.Second
	// linger keeps one worker from slow branches between the jobs of a quick preview.
	linger = time.Second
	// reviewPeriod is how often the waiting jobs are looked at while none ends.
	reviewPeriod = 100 * time.Millisecond
)

var errEvicted = errors.New("the job has made way for another")

type branchKey struct{}

// ForBranch names whom the jobs under the returned context work for. Branches share the workers evenly.
func ForBranch(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, branchKey{}, name)
}

// queue hands out a fixed number of turns. A worker cannot be paused without keeping its memory, so
// a slow job that holds up others is evicted: it is ended, and later starts again. Jobs have no side effects.
type queue struct {
	size int

	mu sync.Mutex
	// Both are oldest first.
	running, waiting []*turn
	// lastQuick is when a branch that is not slow last ended a job.
	lastQuick time.Time
	review    *time.Timer
}

// turn is one attempt at a job.
type turn struct {
	queue  *queue
	branch string
	// again is set if an earlier attempt was evicted.
	again   bool
	granted chan struct{}
	// ctx ends with the caller's, or with the cause errEvicted.
	ctx    context.Context
	cancel context.CancelCauseFunc

	// asked is when the question was put whose answer the job is waiting for, if any.
	started, asked time.Time
	// heir is the turn for which this one is being evicted.
	heir *turn
}

// take waits for a turn, which must be ended.
func (q *queue) take(ctx context.Context, again bool) (*turn, error) {
	t := &turn{queue: q, again: again, granted: make(chan struct{})}
	t.branch, _ = ctx.Value(branchKey{}).(string)
	t.ctx, t.cancel = context.WithCancelCause(ctx)
	q.change(func() { q.waiting = append(q.waiting, t) })
	select {
	case <-t.granted:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		t.end()
		return nil, ctx.Err()
	}
	return t, nil
}

// end may be called more than once.
func (t *turn) end() {
	q := t.queue
	t.cancel(nil)
	q.change(func() {
		at := slices.Index(q.running, t)
		if at < 0 {
			q.waiting = slices.DeleteFunc(q.waiting, func(other *turn) bool { return other == t })
			return
		}
		if !q.isSlow(t.branch) {
			q.lastQuick = time.Now()
		}
		if q.running = slices.Delete(q.running, at, at+1); slices.Contains(q.waiting, t.heir) {
			q.grant(t.heir)
		}
	})
}

// asking notes that the job waits for its caller, until answered is called.
func (t *turn) asking() (answered func()) {
	set := func(asked time.Time) {
		t.queue.mu.Lock()
		defer t.queue.mu.Unlock()
		t.asked = asked
	}
	set(time.Now())
	return func() { set(time.Time{}) }
}

// change makes an edit under the lock, and then serves whoever can be.
func (q *queue) change(edit func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	edit()
	for len(q.running) < q.size {
		next := q.next()
		if next == nil {
			break
		}
		q.grant(next)
	}
	if len(q.running) == q.size {
		q.makeWay()
	}
	if len(q.waiting) > 0 && q.review == nil {
		q.review = time.AfterFunc(reviewPeriod, func() { q.change(func() { q.review = nil }) })
	}
}

func (q *queue) grant(t *turn) {
	q.waiting = slices.DeleteFunc(q.waiting, func(other *turn) bool { return other == t })
	q.running, t.started = append(q.running, t), time.Now()
	close(t.granted)
}

// held counts a branch's workers.
func (q *queue) held(branch string) (count int) {
	for _, t := range q.running {
		if t.branch == branch {
			count++
		}
	}
	return count
}

func (q *queue) isSlow(branch string) bool {
	return slices.ContainsFunc(q.running, func(t *turn) bool { return t.branch == branch && (t.again || t.isOlderThan(slowAfter)) }) ||
		slices.ContainsFunc(q.waiting, func(t *turn) bool { return t.branch == branch && t.again })
}

func (t *turn) isOlderThan(age time.Duration) bool { return time.Since(t.started) >= age }

// inOrder returns the waiting turns, those of the branches with the fewest workers first.
func (q *queue) inOrder() []*turn {
	return slices.SortedStableFunc(slices.Values(q.waiting), func(a, b *turn) int { return cmp.Compare(q.held(a.branch), q.held(b.branch)) })
}

// next returns who gets a free worker, or nil.
func (q *queue) next() *turn {
	heldBySlow := 0
	for _, t := range q.running {
		if q.isSlow(t.branch) {
			heldBySlow++
		}
	}
	reserved := heldBySlow >= q.size-1 && time.Since(q.lastQuick) < linger
	for _, t := range q.inOrder() {
		if !reserved || !q.isSlow(t.branch) {
			return t
		}
	}
	return nil
}

// makeWay evicts at most one job at a time, and none while a worker may soon come free by itself.
func (q *queue) makeWay() {
	if len(q.waiting) == 0 || slices.ContainsFunc(q.running, func(t *turn) bool { return t.heir != nil || !t.isOlderThan(slowAfter) }) {
		return
	}
	for _, heir := range q.inOrder() {
		if victim := q.victimFor(heir); victim != nil {
			victim.heir = heir
			victim.cancel(errEvicted)
			return
		}
	}
}

func (q *queue) victimFor(heir *turn) *turn {
	// The answer to a question may itself need a worker.
	for _, t := range q.running {
		if !t.asked.IsZero() && time.Since(t.asked) >= slowAfter {
			return t
		}
	}
	// The youngest job of the branch with the most workers goes, so that the older ones get to finish.
	victim := q.running[0]
	for _, t := range q.running {
		if q.held(t.branch) >= q.held(victim.branch) {
			victim = t
		}
	}
	unfair := q.held(victim.branch) > q.held(heir.branch)+1
	// A branch can need the result of a job that another has queued, so even a slow branch's new jobs get a try.
	stuck := !heir.again && victim.isOlderThan(stuckAfter)
	if unfair || stuck || !q.isSlow(heir.branch) {
		return victim
	}
	return nil
}
