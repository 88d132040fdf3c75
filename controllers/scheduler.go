package controllers

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/watch"
)

// grace lets a computation that a push has overtaken finish if it nearly has, so that a busy branch still gets results.
const grace = 2 * time.Second

// scheduler wakes a controller's objects when what they read changes. It is the controller's event source.
type scheduler struct {
	changes *watch.Changes
	// order, if set, queues the objects that one push wakes.
	order func(ctx context.Context, woken []types.NamespacedName, queue func(types.NamespacedName))
	// pushed is set by Start, and does not block.
	pushed func(branch watch.Topic, name types.NamespacedName)

	mu      sync.Mutex
	queue   workqueue.TypedRateLimitingInterface[reconcile.Request]
	objects map[types.NamespacedName]*scheduled
}

// scheduled is what is remembered of one object between computations.
type scheduled struct {
	subscription *watch.Subscription
	// checked is when the API server was last asked for everything.
	checked time.Time

	mu       sync.Mutex
	branch   watch.Topic
	overtake func()
	// changed is set if something that the object read has changed since its last computation began.
	changed bool
	// cancel ends the latest computation, which is for version.
	cancel  func()
	version specVersion
}

func newScheduler(changes *watch.Changes) *scheduler {
	return &scheduler{changes: changes, objects: map[types.NamespacedName]*scheduled{}}
}

// Start implements source.Source.
func (s *scheduler) Start(ctx context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = queue
	add := func(name types.NamespacedName) { queue.Add(reconcile.Request{NamespacedName: name}) }
	s.pushed = func(_ watch.Topic, name types.NamespacedName) { add(name) }
	if s.order != nil {
		s.pushed = s.changes.Gather(func(woken []types.NamespacedName) { s.order(ctx, woken, add) })
	}
	return nil
}

func (s *scheduler) String() string { return "changes to what previews read" }

func (s *scheduler) entry(name types.NamespacedName) *scheduled {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.objects[name] == nil {
		entry, queue, pushed := &scheduled{checked: time.Now()}, s.queue, s.pushed
		entry.subscription = s.changes.Subscribe(func(topic watch.Topic) {
			entry.mu.Lock()
			defer entry.mu.Unlock()
			if entry.changed = true; topic != entry.branch {
				queue.Add(reconcile.Request{NamespacedName: name})
				return
			}
			pushed(topic, name)
			if entry.overtake != nil {
				time.AfterFunc(grace, entry.overtake)
				entry.overtake = nil
			}
		})
		s.objects[name] = entry
	}
	return s.objects[name]
}

// forget stops waking an object.
func (s *scheduler) forget(name types.NamespacedName) {
	s.mu.Lock()
	entry := s.objects[name]
	delete(s.objects, name)
	s.mu.Unlock()
	if entry != nil {
		entry.subscription.Follow(0)
	}
}

// abandoner ends the computation for an object that is deleted, or whose spec changes. The queue cannot: it waits for that computation.
func (s *scheduler) abandoner() handler.EventHandler {
	abandon := func(object client.Object) {
		s.mu.Lock()
		entry := s.objects[client.ObjectKeyFromObject(object)]
		s.mu.Unlock()
		if entry == nil {
			return
		}
		entry.mu.Lock()
		defer entry.mu.Unlock()
		// The event may trail the computation that has the new spec already.
		if entry.cancel != nil && entry.version == versionOf(object) {
			entry.cancel()
		}
	}
	type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]
	return handler.Funcs{
		DeleteFunc: func(_ context.Context, e event.DeleteEvent, _ queue) { abandon(e.Object) },
		UpdateFunc: func(_ context.Context, e event.UpdateEvent, _ queue) {
			if versionOf(e.ObjectOld) != versionOf(e.ObjectNew) {
				abandon(e.ObjectOld)
			}
		},
	}
}

// specVersion tells apart an object's specs. A deletion that finalizers hold up raises the generation too.
type specVersion struct {
	uid        types.UID
	generation int64
}

func versionOf(object client.Object) specVersion {
	return specVersion{object.GetUID(), object.GetGeneration()}
}

// abandonIfReplaced ties the computation to the object's spec. It ends it if the abandoner's event has gone by already.
func (t *turn) abandonIfReplaced(ctx context.Context, cached client.Reader, object client.Object) {
	t.mu.Lock()
	t.version = versionOf(object)
	t.mu.Unlock()
	latest := keyOf(object).empty()
	if err := cached.Get(ctx, client.ObjectKeyFromObject(object), latest, client.UnsafeDisableDeepCopy); client.IgnoreNotFound(err) == nil && versionOf(latest) != versionOf(object) {
		t.cancel()
	}
}

// turn is one computation for one object.
type turn struct {
	*scheduled
	mark  uint64
	reads *kube.Reads
	// fresh is set if watches are not to be trusted: on request, and once an interval.
	fresh bool
	// woken is set if a change has called for it.
	woken bool
}

// begin starts a computation. Its context ends soon after the branch moves on.
func (s *scheduler) begin(ctx context.Context, name types.NamespacedName, branch watch.Topic, interval time.Duration, requested bool) (context.Context, *turn) {
	t := &turn{scheduled: s.entry(name), mark: s.changes.Mark()}
	// The requeue may be jittered to come a little early.
	if t.fresh = requested || time.Since(t.checked) > interval*8/10; t.fresh {
		t.checked = time.Now()
	}
	ctx, t.reads = kube.RecordReads(ctx)
	ctx, cancel := context.WithCancel(ctx)
	t.mu.Lock()
	t.branch, t.overtake, t.cancel, t.version = branch, cancel, cancel, specVersion{}
	t.woken, t.changed = t.changed, false
	t.mu.Unlock()
	if len(t.subscription.Topics()) == 0 {
		t.subscription.Follow(t.mark, branch)
	}
	return ctx, t
}

// end has the object woken when anything that it read changes, or has changed meanwhile.
func (t *turn) end(more ...watch.Topic) {
	t.mu.Lock()
	t.overtake = nil
	t.mu.Unlock()
	t.cancel()
	t.subscription.Follow(t.mark, append(append(more, t.branch), t.reads.Topics()...)...)
}

// untilCheck is how long until the next interval is due. Other wake-ups do not put it off.
func (t *turn) untilCheck(interval time.Duration) time.Duration {
	return max(interval-time.Since(t.checked), time.Second)
}
