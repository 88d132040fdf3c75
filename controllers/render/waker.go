package render

import (
	"context"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/releasepreview/releasepreview/internal/watch"
)

// waker queues a RenderedChart when something that it read changes, and no other. It is the controller's event source.
type waker struct {
	changes *watch.Changes
	// atStart lists those to queue once, which may have been deleted while the controller was down.
	atStart func(context.Context) ([]types.NamespacedName, error)

	mu            sync.Mutex
	queue         workqueue.TypedRateLimitingInterface[reconcile.Request]
	subscriptions map[types.NamespacedName]*watch.Subscription
}

func newWaker(changes *watch.Changes, atStart func(context.Context) ([]types.NamespacedName, error)) *waker {
	return &waker{changes: changes, atStart: atStart, subscriptions: map[types.NamespacedName]*watch.Subscription{}}
}

// Start implements source.Source.
func (w *waker) Start(ctx context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = queue
	names, err := w.atStart(ctx)
	if err != nil {
		return fmt.Errorf("listing the states: %w", err)
	}
	for _, name := range names {
		queue.Add(reconcile.Request{NamespacedName: name})
	}
	return nil
}

func (w *waker) String() string { return "changes to what RenderedCharts read" }

// follow replaces what wakes a RenderedChart with what it has read since the mark.
func (w *waker) follow(name types.NamespacedName, mark uint64, topics []watch.Topic) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if queue := w.queue; w.subscriptions[name] == nil {
		w.subscriptions[name] = w.changes.Subscribe(func(watch.Topic) { queue.Add(reconcile.Request{NamespacedName: name}) })
	}
	w.subscriptions[name].Follow(mark, topics...)
}

// follows reports whether this process has met the RenderedChart.
func (w *waker) follows(name types.NamespacedName) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.subscriptions[name] != nil
}

func (w *waker) forget(name types.NamespacedName) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if subscription := w.subscriptions[name]; subscription != nil {
		subscription.Follow(0)
		delete(w.subscriptions, name)
	}
}
