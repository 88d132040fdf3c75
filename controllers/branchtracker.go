package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/jitter"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/forge"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/policy"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// minTrackerRetry spares a forge that is failing.
const minTrackerRetry = 10 * time.Second

// BranchTrackerReconciler keeps a GitRepository and a BranchPreview for each branch or pull request.
type BranchTrackerReconciler struct {
	Shared
	forges *forge.Client
	// uncached sees what was made a moment ago, and what still has another shard's labels.
	uncached client.Reader
}

// SetupWithManager registers the reconciler.
func (r *BranchTrackerReconciler) SetupWithManager(mgr ctrl.Manager, options controller.Options) error {
	r.forges, r.uncached = forge.New(r.Client, r.AllowedHosts), mgr.GetAPIReader()
	edited := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.LabelChangedPredicate{})
	// Every reconcile asks the server, so the tracker's own creations start none.
	existing := predicate.Funcs{CreateFunc: func(event.CreateEvent) bool { return false }}
	// A merge moves production, and often deletes the branch. Looking at once frees the preview's place.
	moved := orSourceUpdate(edited, func(old, now *sourcev1.GitRepository) bool {
		return now.GetArtifact() != nil && !old.GetArtifact().HasRevision(now.GetArtifact().Revision)
	})
	broke := orSourceUpdate(edited, func(old, now *sourcev1.GitRepository) bool {
		failing := func(r *sourcev1.GitRepository) bool {
			return apimeta.IsStatusConditionTrue(r.Status.Conditions, sourcev1.FetchFailedCondition)
		}
		return failing(now) && !failing(old)
	})
	turnEnded := predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		old, now := e.ObjectOld.(*v1alpha1.BranchPreview), e.ObjectNew.(*v1alpha1.BranchPreview)
		moved := old.Status.Revision != now.Status.Revision || old.Status.ProductionRevision != now.Status.ProductionRevision
		var tracker v1alpha1.BranchTracker
		return answered(now) && (moved || !answered(old)) &&
			r.Client.Get(context.Background(), trackerOf(now), &tracker, client.UnsafeDisableDeepCopy) == nil && tracker.Status.Waiting > 0
	}}
	return ctrl.NewControllerManagedBy(mgr).
		For(&v1alpha1.BranchTracker{}, builder.WithPredicates(predicate.Or[client.Object](edited, predicate.AnnotationChangedPredicate{}))).
		Owns(&v1alpha1.BranchPreview{}, builder.WithPredicates(existing, predicate.Or[client.Object](edited, turnEnded))).
		Owns(&sourcev1.GitRepository{}, builder.WithPredicates(existing, broke)).
		Watches(&sourcev1.GitRepository{}, handler.EnqueueRequestsFromMapFunc(r.trackersOf), builder.WithPredicates(moved)).
		WatchesRawSource(&r.Courier.looks).WithOptions(options).Complete(r)
}

func orSourceUpdate(other predicate.Predicate, matters func(old, now *sourcev1.GitRepository) bool) predicate.Predicate {
	return predicate.Or(other, predicate.Predicate(predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		return matters(e.ObjectOld.(*sourcev1.GitRepository), e.ObjectNew.(*sourcev1.GitRepository))
	}}))
}

func (r *BranchTrackerReconciler) trackersOf(ctx context.Context, production client.Object) []ctrl.Request {
	var trackers v1alpha1.BranchTrackerList
	if err := r.Client.List(ctx, &trackers, client.UnsafeDisableDeepCopy); err != nil {
		log.FromContext(ctx).Error(err, "listing BranchTrackers")
	}
	var requests []ctrl.Request
	for _, tracker := range trackers.Items {
		if trackedRepository(&tracker).Key() == client.ObjectKeyFromObject(production) {
			requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(&tracker)})
		}
	}
	return requests
}

// Reconcile looks at the server once, and makes and deletes objects to match.
func (r *BranchTrackerReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	tracker := &v1alpha1.BranchTracker{}
	switch err := r.Client.Get(ctx, req.NamespacedName, tracker); {
	case apierrors.IsNotFound(err):
		r.Metrics.MetricsRecorder.DeleteDuration(objectReference(v1alpha1.BranchTrackerKind, req))
		r.Courier.looks.forget(req.NamespacedName)
		return ctrl.Result{}, r.deleteLeftovers(ctx, req.NamespacedName)
	case err != nil:
		return ctrl.Result{}, err
	}
	if err := r.removeFinalizer(ctx, tracker); err != nil || tracker.Spec.Suspend || tracker.DeletionTimestamp != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	defer r.Metrics.RecordDuration(ctx, tracker, time.Now())

	status := tracker.Status.DeepCopy()
	message, again, err := r.track(ctx, tracker, status)
	if ctx.Err() != nil {
		return ctrl.Result{}, nil
	}
	next := r.concludeTracking(tracker, status, message, err)
	if err := writeStatus(ctx, r.Client, tracker, &tracker.Status, status); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: soonest(next, again)}, nil
}

// track deletes nothing unless the server has given a whole answer. again is when a turn is due, or 0.
func (r *BranchTrackerReconciler) track(ctx context.Context, tracker *v1alpha1.BranchTracker, status *v1alpha1.BranchTrackerStatus) (message string, again time.Duration, err error) {
	production, err := r.productionOf(ctx, tracker)
	if err != nil {
		return "", 0, err
	}
	made, err := r.madeBy(ctx, client.ObjectKeyFromObject(tracker), func(owner types.UID) bool { return owner == tracker.UID }, client.MatchingLabels{v1alpha1.TrackerLabel: tracker.Name})
	if err != nil {
		return "", 0, err
	}
	began := time.Now()
	heads, err := r.findHeads(ctx, tracker, production, made)
	if err != nil {
		return "", 0, err
	}
	turns := rota{
		limit: tracker.Spec.GetLimit(), previews: made.previews, placed: made.has, turns: tracker.Status.Turns, annotations: tracker.Annotations,
		lifetime: max(tracker.Spec.Template.GetInterval(), time.Minute), Timing: r.Courier.Timing, now: time.Now(),
	}
	if artifact := production.GetArtifact(); artifact != nil {
		turns.production = artifact.Revision
	}
	turns.inputs = lru.Key(turns.production, tracker.Generation)[:8]
	assigned := turns.assign(heads)
	r.Courier.looks.record(client.ObjectKeyFromObject(tracker), began, assigned.chosen)
	kept, err := r.keepForLanded(ctx, made, heads)
	if kept {
		assigned.again = soonest(assigned.again, max(r.Courier.Timing.Patience/4, time.Second))
	}
	failures := []error{err, r.deleteExcept(ctx, made, assigned.chosen)}
	status.Previews, status.LeftOut, status.Waiting, status.Turns = nil, len(assigned.leftOut), len(assigned.waiting), assigned.turns
	if status.Inputs = ""; len(status.Turns) > 0 {
		status.Inputs = turns.inputs
	}
	for _, head := range assigned.chosen {
		err := r.ensure(ctx, tracker, production, head, made)
		if failures = append(failures, err); err == nil {
			status.Previews = append(status.Previews, head.status())
		}
	}
	// The previews are made all the same, and each fails its request.
	if _, err := policy.Compile(tracker.Spec.Template.Policy); err != nil {
		failures = append(failures, problem.Unable(v1alpha1.InvalidSpecReason, "spec.template.%v", err))
	}
	status.Summary, message = describeTracking(len(status.Previews), assigned)
	return message, assigned.again, errors.Join(failures...)
}

func describeTracking(previews int, assigned places) (summary, message string) {
	const named = 8
	if summary = fmt.Sprintf("%d previews", previews); previews == 1 {
		summary = "1 preview"
	}
	if len(assigned.leftOut) == 0 {
		return summary, summary
	}
	if summary += fmt.Sprintf(", %d over the limit", len(assigned.leftOut)); len(assigned.waiting) == 0 {
		return summary, summary + "; all have had their turn"
	}
	var names []string
	for _, head := range assigned.waiting[:min(len(assigned.waiting), named)] {
		names = append(names, head.String())
	}
	if len(assigned.waiting) > named {
		names = append(names, "…")
	}
	return summary, fmt.Sprintf("%s: %s; they wait their turn, which a higher spec.limit brings sooner", summary, strings.Join(names, ", "))
}

// concludeTracking sets the conditions, and returns when to look again.
func (r *BranchTrackerReconciler) concludeTracking(tracker *v1alpha1.BranchTracker, status *v1alpha1.BranchTrackerStatus, message string, err error) time.Duration {
	var failure *problem.Error
	paused, isPaused := errors.AsType[*forge.Paused](err)
	if isPaused {
		failure = problem.Unable(v1alpha1.RateLimitedReason, "%v", paused)
	} else if err != nil {
		failure = problem.From(err)
	}
	before := apimeta.FindStatusCondition(tracker.Status.Conditions, meta.ReadyCondition)
	if failure != nil && (before == nil || before.Reason != failure.Reason) {
		r.Recorder.Eventf(tracker, nil, corev1.EventTypeWarning, failure.Reason, "Track", "%.500s", failure.Message)
	}
	retry := conclude(tracker, &status.CommonStatus, message, failure)
	interval := jitter.JitteredIntervalDuration(tracker.Spec.GetInterval())
	switch {
	case isPaused:
		return max(time.Until(paused.Until), time.Second)
	case retry > 0:
		return min(interval, max(retry, minTrackerRetry))
	default:
		return interval
	}
}

// trackedRepository is production's source, or the GitRepository that it is built from.
func trackedRepository(tracker *v1alpha1.BranchTracker) source.Ref {
	return cmp.Or(builtFrom(tracker.Spec.BuiltFrom, tracker.Namespace).Repository, sourceRef(tracker.Spec.ProductionSourceRef, tracker.Namespace))
}

// productionOf returns the tracked repository, if the tracker may copy it.
func (r *BranchTrackerReconciler) productionOf(ctx context.Context, tracker *v1alpha1.BranchTracker) (*sourcev1.GitRepository, error) {
	ref := trackedRepository(tracker)
	foreign := ref.Namespace != tracker.Namespace
	if foreign && r.NoCrossNamespaceRefs {
		return nil, problem.Unable(v1alpha1.AccessDeniedReason, "%s is in another namespace, and --no-cross-namespace-refs is set", ref)
	}
	found, err := source.Get(ctx, r.Client, ref)
	if err != nil {
		return nil, err
	}
	production, ok := found.(*sourcev1.GitRepository)
	switch {
	case !ok:
		return nil, problem.Unable(v1alpha1.InvalidSpecReason, "spec.productionSourceRef must be a GitRepository, or an OCIRepository with spec.builtFrom")
	case foreign && boundToNamespace(production.Spec):
		return nil, problem.Unable(v1alpha1.AccessDeniedReason,
			"%s uses credentials or other objects of its namespace, which stay there; put the tracker beside it", ref)
	case production.Spec.RecurseSubmodules && !tracker.Spec.TrustSubmodules:
		return nil, problem.Unable(v1alpha1.RefusedReason,
			"%s has recurseSubmodules, so a branch could send Flux and its credentials to any host; set spec.trustSubmodules if all who push may", ref)
	}
	return production, nil
}

func boundToNamespace(spec sourcev1.GitRepositorySpec) bool {
	return spec.SecretRef != nil || spec.ProxySecretRef != nil || spec.ServiceAccountName != "" || len(spec.Include) > 0 ||
		spec.Provider != "" && spec.Provider != sourcev1.GitProviderGeneric || strings.Contains(spec.URL, "@")
}

// deleteLeftovers does at once what the garbage collector would, so that a deleted tracker's previews send nothing more.
func (r *BranchTrackerReconciler) deleteLeftovers(ctx context.Context, name types.NamespacedName) error {
	// The tracker may only have passed to another shard, or been made anew.
	var live v1alpha1.BranchTracker
	if err := r.uncached.Get(ctx, name, &live); client.IgnoreNotFound(err) != nil {
		return err
	}
	made, err := r.madeBy(ctx, name, func(owner types.UID) bool { return owner != live.UID })
	if err == nil {
		err = r.deleteExcept(ctx, made, nil)
	}
	if err != nil && problem.From(err).Reason == v1alpha1.AccessDeniedReason {
		return nil
	}
	return err
}

func (r *BranchTrackerReconciler) removeFinalizer(ctx context.Context, tracker *v1alpha1.BranchTracker) error {
	before := tracker.DeepCopy()
	if !controllerutil.RemoveFinalizer(tracker, v1alpha1.TrackerFinalizer) {
		return nil
	}
	return r.Client.Patch(ctx, tracker, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
}
