// Package controllers holds the reconcilers. They watch, call internal/plan and write status.
package controllers

import (
	"cmp"
	"context"
	"time"

	helper "github.com/fluxcd/pkg/runtime/controller"
	"github.com/fluxcd/pkg/runtime/jitter"
	"github.com/fluxcd/pkg/runtime/predicates"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/watch"
)

// Shared is what every reconciler is given.
type Shared struct {
	Publisher
	Planner *planner.Planner
	Changes *watch.Changes
	Metrics helper.Metrics
	// Downloader reaches Git servers with a live source's credentials.
	Downloader *source.Downloader
	// AllowedHosts, NoCrossNamespaceRefs and ReportUpgrades are the flags of those names.
	AllowedHosts                         []string
	NoCrossNamespaceRefs, ReportUpgrades bool
	// Shard selects the objects that this process serves.
	Shard labels.Selector
	// Namespace is the only one that this process serves, or "" for all.
	Namespace string
}

// specOrRequest passes over the status writes that we make ourselves.
var specOrRequest = builder.WithPredicates(predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicates.ReconcileRequestedPredicate{}))

// ReleasePreviewReconciler keeps each ReleasePreview's result current.
type ReleasePreviewReconciler struct {
	Shared
	scheduler *scheduler
	slots     *slots
	triage    *triage
}

// SetupWithManager registers the reconciler.
func (r *ReleasePreviewReconciler) SetupWithManager(mgr ctrl.Manager, options controller.Options) error {
	r.scheduler, r.slots, r.triage = newScheduler(r.Changes), newSlots(options.MaxConcurrentReconciles), newTriage(r.Planner.Touched)
	r.scheduler.order = r.triage.order
	options.MaxConcurrentReconciles = r.slots.workers()
	return ctrl.NewControllerManagedBy(mgr).For(&v1alpha1.ReleasePreview{}, specOrRequest).
		Watches(&v1alpha1.ReleasePreview{}, r.scheduler.abandoner()).WatchesRawSource(r.scheduler).WatchesRawSource(r.slots).WithOptions(options).Complete(r)
}

// Reconcile computes one preview, and stores, sends and records it.
func (r *ReleasePreviewReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	preview := &v1alpha1.ReleasePreview{}
	err := r.Client.Get(ctx, req.NamespacedName, preview)
	if apierrors.IsNotFound(err) || err == nil && (preview.Spec.Suspend || preview.DeletionTimestamp != nil || isChild(preview)) {
		r.scheduler.forget(req.NamespacedName)
		r.triage.forget(req.NamespacedName)
		r.Courier.forget(previewKey{v1alpha1.ReleasePreviewKind, req.NamespacedName})
		if err != nil {
			r.Metrics.MetricsRecorder.DeleteDuration(objectReference(v1alpha1.ReleasePreviewKind, req))
		}
		return ctrl.Result{}, nil
	} else if err != nil {
		return ctrl.Result{}, err
	}
	request, interval := requestFor(preview), preview.Spec.GetInterval()
	served := r.triage.enter(req.NamespacedName, request)
	release, taken := r.slots.take(request.Source, req, served != nil)
	if !taken {
		return ctrl.Result{RequeueAfter: slotRetry}, nil
	}
	defer release()
	if served != nil {
		defer served()
	}
	defer r.Metrics.RecordDuration(ctx, preview, time.Now())

	computing, turn := r.scheduler.begin(ctx, req.NamespacedName, watch.Topic(request.Source), interval, requested(preview, &preview.Status.CommonStatus))
	turn.abandonIfReplaced(ctx, r.Client, preview)
	request.Fresh = turn.fresh
	outcome, forecast := r.compute(computing, preview, request, turn.woken)
	if computing.Err() != nil {
		// A newer push or spec is queued, the preview is gone, or the controller is stopping.
		turn.end()
		return ctrl.Result{}, nil
	}
	turn.end()
	retry, err := r.publish(ctx, preview, request.Source, outcome, forecast)
	if err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: soonest(retry, jitter.JitteredIntervalDuration(turn.untilCheck(interval)))}, nil
}

func (r *ReleasePreviewReconciler) compute(ctx context.Context, preview *v1alpha1.ReleasePreview, request planner.Request, woken bool) (planner.Outcome, planner.Forecast) {
	defer ifSlow(func(overdue bool) {
		if stale := woken && overdue; !stale && !r.outdated(ctx, preview, &preview.Status.CommonStatus, request.Source, preview.Status.Revision) {
			return
		}
		marked := preview.DeepCopy()
		markProgress(preview, &marked.Status.CommonStatus)
		if _, err := r.write(ctx, preview, marked, nil); err == nil {
			preview.Status = marked.Status
		}
	})()
	outcome, forecast := r.Planner.Forecast(ctx, request)
	outcome.Document.Kind, outcome.Document.Namespace, outcome.Document.Name = v1alpha1.ReleasePreviewKind, preview.Namespace, preview.Name
	outcome.Document.Cluster = r.ClusterName
	return outcome, forecast
}

// outdated reports whether a status answers an older spec or an older commit.
func (s Shared) outdated(ctx context.Context, object client.Object, status *v1alpha1.CommonStatus, branch source.Ref, revision string) bool {
	current, err := source.Get(ctx, s.Client, branch)
	return status.ObservedGeneration != object.GetGeneration() || err == nil && current.GetArtifact() != nil && current.GetArtifact().Revision != revision
}

// publish stores a result and hands it to the Courier. It returns how soon to try again.
func (r *ReleasePreviewReconciler) publish(ctx context.Context, preview *v1alpha1.ReleasePreview, branch source.Ref, outcome planner.Outcome, forecast planner.Forecast) (time.Duration, error) {
	updated, document := preview.DeepCopy(), outcome.Document
	status := &updated.Status
	status.Result, status.Branch = report.FitStatus(document.Releases[0].Result), flux.BranchOf(document.Revision)
	status.Cluster = document.Cluster
	status.Predictions = forecast.Update(status.Predictions)
	retry := conclude(preview, &status.CommonStatus, document.Summary, outcome.Problem)
	var storeAgain time.Duration
	status.ReportRef, storeAgain = r.store(ctx, preview, status.ReportRef, document)
	r.record(preview, preview.Spec.Notify, preview.Status.Digest, outcome)
	recompute, err := r.write(ctx, preview, updated, newLetter(preview, branch, preview.Spec.PreviewOptions, "", outcome))
	return soonest(retry, storeAgain, recompute, outcome.Recheck, preview.Spec.GetInterval()), err
}

func (r *ReleasePreviewReconciler) write(ctx context.Context, preview, updated *v1alpha1.ReleasePreview, l *letter) (time.Duration, error) {
	return r.Courier.publish(ctx, preview, updated, l, func() error {
		return writeStatus(ctx, r.Client, preview, &preview.Status, &updated.Status, landedField)
	})
}

// isChild finds a preview that a BranchPreview computes as part of its own.
func isChild(preview *v1alpha1.ReleasePreview) bool {
	owner := metav1.GetControllerOf(preview)
	return owner != nil && owner.Kind == v1alpha1.BranchPreviewKind && owner.APIVersion == v1alpha1.GroupVersion.String()
}

func requestFor(preview *v1alpha1.ReleasePreview) planner.Request {
	spec := preview.Spec
	request := planner.Request{
		Namespace: preview.Namespace, Source: sourceRef(spec.SourceRef, preview.Namespace), Release: objectKey(spec.ReleaseRef, preview.Namespace),
		Path: spec.Path, Options: spec.PreviewOptions, BuiltFrom: builtFrom(spec.BuiltFrom, preview.Namespace),
	}
	if spec.ProductionSourceRef != nil {
		request.ProductionSource = new(sourceRef(*spec.ProductionSourceRef, preview.Namespace))
	}
	if spec.KustomizationRef != nil {
		request.Kustomizations = []types.NamespacedName{objectKey(*spec.KustomizationRef, preview.Namespace)}
	}
	return request
}

func sourceRef(reference v1alpha1.SourceReference, namespace string) source.Ref {
	return source.Ref{Kind: reference.Kind, Namespace: cmp.Or(reference.Namespace, namespace), Name: reference.Name}
}

func builtFrom(spec *v1alpha1.BuiltFrom, namespace string) source.BuiltFrom {
	if spec == nil {
		return source.BuiltFrom{}
	}
	name := objectKey(spec.GitRepositoryRef, namespace)
	return source.BuiltFrom{Repository: source.Ref{Kind: sourcev1.GitRepositoryKind, Namespace: name.Namespace, Name: name.Name}, Path: spec.Path}
}

func objectKey(reference v1alpha1.ObjectReference, namespace string) types.NamespacedName {
	return types.NamespacedName{Namespace: cmp.Or(reference.Namespace, namespace), Name: reference.Name}
}

func objectReference(kind string, req ctrl.Request) corev1.ObjectReference {
	return corev1.ObjectReference{Kind: kind, Namespace: req.Namespace, Name: req.Name}
}
