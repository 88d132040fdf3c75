package controllers

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// looks holds what each tracker last saw on its server, for the Courier. It is an event source of the trackers' controller.
type looks struct {
	// done is called after each look that got a whole answer.
	done func(tracker types.NamespacedName)

	mu     sync.Mutex
	queue  workqueue.TypedInterface[reconcile.Request]
	latest map[types.NamespacedName]look
}

type look struct {
	began time.Time
	// commits are those of the heads that have a preview, by its name.
	commits map[string]string
}

// trackerOf returns the tracker that made an object, or no name.
func trackerOf(object client.Object) types.NamespacedName {
	owner := metav1.GetControllerOf(object)
	if owner == nil || owner.Kind != v1alpha1.BranchTrackerKind || owner.APIVersion != v1alpha1.GroupVersion.String() {
		return types.NamespacedName{}
	}
	return types.NamespacedName{Namespace: object.GetNamespace(), Name: owner.Name}
}

// Start implements source.Source.
func (l *looks) Start(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.queue = queue
	return nil
}

func (l *looks) String() string { return "results that wait for a look at the server" }

// possible is false for a tracker that is suspended, or not this shard's.
func (l *looks) possible(ctx context.Context, cached client.Reader, name types.NamespacedName) bool {
	var tracker v1alpha1.BranchTracker
	return cached.Get(ctx, name, &tracker, client.UnsafeDisableDeepCopy) == nil && !tracker.Spec.Suspend
}

// request asks for a look. Before the controller has started, its first one is still to come.
func (l *looks) request(tracker types.NamespacedName) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.queue != nil {
		l.queue.Add(reconcile.Request{NamespacedName: tracker})
	}
}

func (l *looks) record(tracker types.NamespacedName, began time.Time, heads []trackedHead) {
	seen := look{began: began, commits: map[string]string{}}
	for _, head := range heads {
		seen.commits[head.name] = head.commit
	}
	l.mu.Lock()
	if l.latest == nil {
		l.latest = map[types.NamespacedName]look{}
	}
	l.latest[tracker] = seen
	l.mu.Unlock()
	l.done(tracker)
}

func (l *looks) forget(tracker types.NamespacedName) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.latest, tracker)
}

// since returns what a look that began after a time found for a preview. The commit may be unknown.
func (l *looks) since(tracker types.NamespacedName, preview string, after time.Time) (commit string, listed, looked bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	latest := l.latest[tracker]
	commit, listed = latest.commits[preview]
	return commit, listed, !latest.began.Before(after)
}
