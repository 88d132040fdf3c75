package controllers

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/releasepreview/releasepreview/internal/source"
)

// slotRetry covers for a preview that is woken and, having been deleted meanwhile, passes its slot on to nobody.
const slotRetry = 2 * time.Second

// slots shares --concurrent between branches. One branch may use all of them, and any
// other may then still compute one preview at a time, so that a slow branch starves none.
type slots struct {
	limit int

	mu      sync.Mutex
	queue   workqueue.TypedInterface[reconcile.Request]
	total   int
	running map[source.Ref]int
	// waiting previews are oldest first. They hold no worker.
	waiting map[source.Ref][]reconcile.Request
}

func newSlots(limit int) *slots {
	return &slots{limit: max(limit, 1), running: map[source.Ref]int{}, waiting: map[source.Ref][]reconcile.Request{}}
}

// workers leaves as many again for the branches that find every slot taken.
func (s *slots) workers() int { return 2 * s.limit }

// Start implements source.Source.
func (s *slots) Start(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = queue
	return nil
}

func (s *slots) String() string { return "slots that come free" }

// take never blocks. A preview that gets no slot is queued again when one comes free, and an urgent one before the others.
func (s *slots) take(branch source.Ref, preview reconcile.Request, urgent bool) (release func(), taken bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := slices.Index(s.waiting[branch], preview)
	if s.total >= s.limit && s.running[branch] > 0 {
		if at < 0 {
			at, s.waiting[branch] = len(s.waiting[branch]), append(s.waiting[branch], preview)
		}
		if urgent {
			s.waiting[branch] = slices.Insert(slices.Delete(s.waiting[branch], at, at+1), 0, preview)
		}
		return nil, false
	}
	if at >= 0 {
		s.stopWaiting(branch, at)
	}
	s.total++
	s.running[branch]++
	return func() { s.release(branch) }, true
}

func (s *slots) stopWaiting(branch source.Ref, at int) {
	if s.waiting[branch] = slices.Delete(s.waiting[branch], at, at+1); len(s.waiting[branch]) == 0 {
		delete(s.waiting, branch)
	}
}

func (s *slots) release(branch source.Ref) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.total--
	if s.running[branch]--; s.running[branch] == 0 {
		delete(s.running, branch)
	}
	var next source.Ref
	for other := range s.waiting {
		if next.Name == "" || s.running[other] < s.running[next] {
			next = other
		}
	}
	if next.Name != "" && (s.total < s.limit || s.running[next] == 0) {
		s.queue.Add(s.waiting[next][0])
		s.stopWaiting(next, 0)
	}
}
