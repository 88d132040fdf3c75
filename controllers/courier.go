package controllers

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/retry"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	ctrlsource "sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
)

const (
	// concurrentSends mostly wait for notification-controller.
	concurrentSends = 16
	// alertLag lets notification-controller's cache see an Alert that ours has seen.
	alertLag = time.Second
	// recordTimeout is for storing what was sent, which goes ahead even while the controller stops.
	recordTimeout = 5 * time.Second
)

// Timing says how long a result must last before people hear of it.
type Timing struct {
	// Quiet is the pause that ends a burst of results.
	Quiet time.Duration
	// Patience is how long a state that often passes by itself is kept from people.
	Patience time.Duration
}

// DefaultTiming outlasts a restart of source-controller.
var DefaultTiming = Timing{Quiet: 5 * time.Second, Patience: 2 * time.Minute}

// Courier brings previews' results to people. It has a queue of its own, so that neither a
// wait nor a slow forge holds up a status. It owns status.delivery and the Notified condition.
type Courier struct {
	Client   client.Client
	Notifier *notify.Notifier
	Timing   Timing

	failures notify.Failures
	looks    looks
	// awaitsUpgrade is the LandedReconciler's method, for the trackers.
	awaitsUpgrade func(ctx context.Context, preview types.NamespacedName) bool

	mu        sync.Mutex
	queue     workqueue.TypedRateLimitingInterface[previewKey]
	mailboxes map[previewKey]*mailbox
}

// previewKey names a preview of either kind.
type previewKey struct {
	kind string
	types.NamespacedName
}

// notifyStatus points to the parts of either kind's status that the Courier writes.
type notifyStatus struct {
	*v1alpha1.CommonStatus
	delivery   *v1alpha1.Delivery
	lastDigest *string
}

func notifyStatusOf(preview client.Object) notifyStatus {
	if branch, ok := preview.(*v1alpha1.BranchPreview); ok {
		return notifyStatus{&branch.Status.CommonStatus, &branch.Status.Delivery, &branch.Status.LastNotifiedDigest}
	}
	status := &preview.(*v1alpha1.ReleasePreview).Status
	return notifyStatus{&status.CommonStatus, &status.Delivery, &status.LastNotifiedDigest}
}

func keyOf(preview client.Object) previewKey {
	if _, ok := preview.(*v1alpha1.BranchPreview); ok {
		return previewKey{v1alpha1.BranchPreviewKind, client.ObjectKeyFromObject(preview)}
	}
	return previewKey{v1alpha1.ReleasePreviewKind, client.ObjectKeyFromObject(preview)}
}

func (k previewKey) empty() client.Object {
	if k.kind == v1alpha1.BranchPreviewKind {
		return &v1alpha1.BranchPreview{}
	}
	return &v1alpha1.ReleasePreview{}
}

// SetupWithManager registers the Courier's queue and what wakes it.
func (c *Courier) SetupWithManager(mgr ctrl.Manager) error {
	c.mailboxes = map[previewKey]*mailbox{}
	c.looks.done = func(tracker types.NamespacedName) {
		c.wake(0, func(l *letter) bool { return l.tracker == tracker })
	}
	events, err := cache.New(mgr.GetConfig(), cache.Options{
		HTTPClient: mgr.GetHTTPClient(), Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper(),
		DefaultFieldSelector: notify.FailureEvents, DefaultTransform: cache.TransformStripManagedFields(),
	})
	if err != nil {
		return err
	}
	type queue = workqueue.TypedRateLimitingInterface[previewKey]
	noteFailure := func(failure *corev1.Event) {
		if subject := c.failures.Note(failure); subject != "" {
			c.wake(0, func(l *letter) bool { return slices.Contains(l.Subjects(), subject) })
		}
	}
	return errors.Join(mgr.Add(events), builder.TypedControllerManagedBy[previewKey](mgr).Named("courier").
		WatchesRawSource(ctrlsource.TypedFunc[previewKey](func(ctx context.Context, q queue) error {
			c.mu.Lock()
			c.queue = q
			c.mu.Unlock()
			c.wake(0, func(*letter) bool { return true })
			return c.watchAlerts(ctx, mgr.GetCache())
		})).
		WatchesRawSource(ctrlsource.TypedKind(events, &corev1.Event{}, handler.TypedFuncs[*corev1.Event, previewKey]{
			CreateFunc: func(_ context.Context, e event.TypedCreateEvent[*corev1.Event], _ queue) { noteFailure(e.Object) },
			UpdateFunc: func(_ context.Context, e event.TypedUpdateEvent[*corev1.Event], _ queue) { noteFailure(e.ObjectNew) },
		})).
		WithOptions(controller.TypedOptions[previewKey]{
			MaxConcurrentReconciles: concurrentSends,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[previewKey](100*time.Millisecond, 10*time.Second),
		}).Complete(c))
}

// watchAlerts has each result offered again when an Alert or a Provider changes. A cluster may lack their kinds.
func (c *Courier) watchAlerts(ctx context.Context, from cache.Cache) error {
	changed := func(any) { c.wake(alertLag, func(*letter) bool { return true }) }
	for _, kind := range []client.Object{&notificationv1.Alert{}, &notificationv1.Provider{}} {
		informer, err := from.GetInformer(ctx, kind)
		if err == nil {
			_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{AddFunc: changed, UpdateFunc: func(_, now any) { changed(now) }})
		}
		if err != nil && !apimeta.IsNoMatchError(err) {
			return err
		}
	}
	return nil
}

// wake queues the previews whose letters match. It does not block.
func (c *Courier) wake(after time.Duration, matches func(*letter) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for key, box := range c.mailboxes {
		if l := box.letter.Load(); l != nil && c.queue != nil && matches(l) {
			c.queue.AddAfter(key, after)
		}
	}
}

// forget drops what is left to send for a preview.
func (c *Courier) forget(key previewKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.mailboxes, key)
}

// mailboxOf starts from what the preview's status has stored.
func (c *Courier) mailboxOf(ctx context.Context, preview client.Object) *mailbox {
	c.mu.Lock()
	box := c.mailboxes[keyOf(preview)]
	c.mu.Unlock()
	if box != nil && box.uid == preview.GetUID() {
		return box
	}
	status := notifyStatusOf(preview)
	box = &mailbox{Timing: c.Timing, uid: preview.GetUID(), delivery: *status.delivery.DeepCopy(), lastDigest: *status.lastDigest}
	if notified := apimeta.FindStatusCondition(status.Conditions, v1alpha1.NotifiedCondition); notified != nil {
		box.notified = *notified
	}
	if equality.Semantic.DeepEqual(box.delivery, v1alpha1.Delivery{}) {
		box.delivery = c.inherited(ctx, preview, box)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.mailboxes[keyOf(preview)] = box
	return box
}

// inherited is what people have heard of a preview that has no receipts: by its lastNotifiedDigest, or in its last turn.
func (c *Courier) inherited(ctx context.Context, preview client.Object, box *mailbox) v1alpha1.Delivery {
	if box.lastDigest != "" {
		receipt := v1alpha1.Receipt{Digest: box.lastDigest}
		if alerts, delivered := strings.CutPrefix(box.notified.Message, sentTo); delivered {
			receipt.Verdict, receipt.Alerts = verdictOf(preview), strings.Split(alerts, ", ")
		}
		return v1alpha1.Delivery{Message: receipt, Comment: receipt}
	}
	var tracker v1alpha1.BranchTracker
	if key := trackerOf(preview); key.Name != "" && c.Client.Get(ctx, key, &tracker, client.UnsafeDisableDeepCopy) == nil {
		for _, turn := range tracker.Status.Turns {
			if turn.Name == preview.GetName() {
				heard := v1alpha1.Delivery{Message: v1alpha1.Receipt{Digest: turn.Digest, Verdict: turn.Heard}}
				if turn.Commented {
					heard.Comment.Verdict = cmp.Or(turn.Verdict, v1alpha1.VerdictUnknown)
				}
				return heard
			}
		}
	}
	return v1alpha1.Delivery{}
}

func verdictOf(preview client.Object) v1alpha1.Verdict {
	if branch, ok := preview.(*v1alpha1.BranchPreview); ok {
		return branch.Status.Verdict
	}
	return preview.(*v1alpha1.ReleasePreview).Status.Verdict
}

// publish has write store the status of preview, a copy of stored, after filling in the Courier's part. A letter,
// unless nil, is the result in that status. It returns how soon the result should be computed again, or 0.
func (c *Courier) publish(ctx context.Context, stored, preview client.Object, l *letter, write func() error) (time.Duration, error) {
	box := c.mailboxOf(ctx, stored)
	box.mu.Lock()
	defer box.mu.Unlock()
	if l == nil {
		box.stamp(preview)
		return 0, write()
	}
	box.receive(l, time.Now())
	next, err := c.decide(ctx, box)
	if err != nil {
		box.waiting("finding the Alerts")
	}
	box.stamp(preview)
	err = write()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.queue != nil && (err != nil || next.recompute == 0 && !next.settled) {
		c.queue.Add(keyOf(preview))
	}
	return next.recompute, err
}

// Reconcile sends what is due for one preview, and stores that.
func (c *Courier) Reconcile(ctx context.Context, key previewKey) (ctrl.Result, error) {
	c.mu.Lock()
	box := c.mailboxes[key]
	c.mu.Unlock()
	if box == nil || box.letter.Load() == nil {
		return ctrl.Result{}, nil
	}
	box.mu.Lock()
	defer box.mu.Unlock()
	for {
		next, err := c.decide(ctx, box)
		if err != nil || next.dispatch == nil || ctx.Err() != nil {
			return ctrl.Result{RequeueAfter: next.wait}, cmp.Or(err, ignoreGone(c.store(ctx, key, box)))
		}
		// The doubt is stored first: after a crash, nobody could tell that an event had gone out.
		l, before := box.letter.Load(), box.doubt(*next.dispatch)
		if err := c.store(ctx, key, box); err != nil {
			box.delivery = before
			return ctrl.Result{}, ignoreGone(err)
		}
		// Hanging up would cancel the event, so a controller that is stopping waits for the answer.
		began := time.Now()
		box.sending = true
		box.mu.Unlock()
		progress, err := next.dispatch.Send(context.WithoutCancel(ctx))
		box.mu.Lock()
		box.sending = false
		if box.sent(l, *next.dispatch, before, progress, began, err); err != nil {
			log.FromContext(ctx).Error(err, "sending the result", "kind", key.kind, "namespace", key.Namespace, "name", key.Name)
		}
	}
}

// errGone stands for a preview that was deleted or suspended, so that nothing more is sent for it.
var errGone = errors.New("the preview is gone")

func ignoreGone(err error) error {
	if errors.Is(err, errGone) {
		return nil
	}
	return err
}

// store writes the Courier's part of a status, if it differs.
func (c *Courier) store(ctx context.Context, key previewKey, box *mailbox) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
	defer cancel()
	// A failed test in a patch is reported as invalid.
	return retry.OnError(retry.DefaultBackoff, apierrors.IsInvalid, func() error {
		preview := key.empty()
		if err := c.Client.Get(ctx, key.NamespacedName, preview); client.IgnoreNotFound(err) != nil {
			return err
		}
		if preview.GetUID() != box.uid || !active(preview) {
			return errGone
		}
		stamped := preview.DeepCopyObject().(client.Object)
		if box.stamp(stamped); equality.Semantic.DeepEqual(preview, stamped) {
			return nil
		}
		status := notifyStatusOf(stamped)
		conditions, err := json.Marshal(append([]metav1.Condition{}, status.Conditions...))
		if err != nil {
			return err
		}
		delivery, err := json.Marshal(status.delivery)
		if err != nil {
			return err
		}
		return patchStatus(ctx, c.Client, preview,
			operation{Op: "test", Path: "/metadata/resourceVersion", Value: strconv.AppendQuote(nil, preview.GetResourceVersion())},
			operation{Op: "add", Path: "/status/conditions", Value: conditions},
			operation{Op: "add", Path: "/status/delivery", Value: delivery},
			operation{Op: "add", Path: "/status/lastNotifiedDigest", Value: strconv.AppendQuote(nil, *status.lastDigest)})
	})
}

// active is false for a preview that is suspended or being deleted.
func active(preview client.Object) bool {
	if branch, ok := preview.(*v1alpha1.BranchPreview); ok {
		return !branch.Spec.Suspend && branch.DeletionTimestamp == nil
	}
	return !preview.(*v1alpha1.ReleasePreview).Spec.Suspend && preview.GetDeletionTimestamp() == nil
}
