package controllers

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/runtime/jitter"
	"github.com/fluxcd/pkg/runtime/predicates"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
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

const (
	// maxAwaitedChildren is how many children's writes the parent's status waits for. With more, it goes first.
	maxAwaitedChildren = 32
	// settleRetry is how soon a result is computed again while Flux applies a commit of production's. No watch tells when it has.
	settleRetry = 3 * time.Second
)

// BranchPreviewReconciler keeps each BranchPreview's result current, and its children's with it.
type BranchPreviewReconciler struct {
	Shared
	scheduler *scheduler
	slots     *slots
	// uncached finds a child that the cache does not have yet.
	uncached client.Reader
}

// SetupWithManager registers the reconciler.
func (r *BranchPreviewReconciler) SetupWithManager(mgr ctrl.Manager, options controller.Options) error {
	r.scheduler, r.uncached = newScheduler(r.Changes), mgr.GetAPIReader()
	// Half of --concurrent is kept for other branches than one with many previews.
	r.slots = newSlots((options.MaxConcurrentReconciles + 1) / 2)
	options.MaxConcurrentReconciles = r.slots.workers()
	changed := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.LabelChangedPredicate{}, predicates.ReconcileRequestedPredicate{})
	return ctrl.NewControllerManagedBy(mgr).
		For(&v1alpha1.BranchPreview{}, builder.WithPredicates(changed)).
		Owns(&v1alpha1.ReleasePreview{}, builder.WithPredicates(r.childNeedsParent())).
		Watches(&v1alpha1.BranchPreview{}, r.scheduler.abandoner()).
		WatchesRawSource(r.scheduler).WatchesRawSource(r.slots).WithOptions(options).Complete(r)
}

// Reconcile computes one branch, and stores, sends and records it.
func (r *BranchPreviewReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	children, err := r.childrenOf(ctx, req.NamespacedName)
	if err != nil {
		return ctrl.Result{}, err
	}
	preview := &v1alpha1.BranchPreview{}
	switch err := r.Client.Get(ctx, req.NamespacedName, preview); {
	case apierrors.IsNotFound(err):
		r.forget(req.NamespacedName)
		r.Metrics.MetricsRecorder.DeleteDuration(objectReference(v1alpha1.BranchPreviewKind, req))
		return ctrl.Result{}, r.deleteChildren(ctx, children)
	case err != nil:
		return ctrl.Result{}, err
	case preview.Spec.Suspend || preview.DeletionTimestamp != nil:
		r.forget(req.NamespacedName)
		return ctrl.Result{}, nil
	}
	request, interval := branchRequest(preview), preview.Spec.Template.GetInterval()
	release, taken := r.slots.take(request.Source, req, false)
	if !taken {
		return ctrl.Result{RequeueAfter: slotRetry}, nil
	}
	defer release()
	defer r.Metrics.RecordDuration(ctx, preview, time.Now())

	asked := requested(preview, &preview.Status.CommonStatus) || children.requested()
	computing, turn := r.scheduler.begin(ctx, req.NamespacedName, watch.Topic(request.Source), interval, asked)
	turn.abandonIfReplaced(ctx, r.Client, preview)
	request.Fresh = turn.fresh
	outcome := r.compute(computing, preview, request, turn.woken)
	if computing.Err() != nil {
		// A newer push or spec is queued, the preview is gone, or the controller is stopping.
		turn.end()
		return ctrl.Result{}, nil
	}
	retry, err := r.publish(ctx, preview, request.Source, outcome, children, turn.fresh)
	// A new Kustomization is not among the reads.
	turn.end(watch.Topic{Kind: kustomizev1.KustomizationKind})
	if err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: soonest(retry, jitter.JitteredIntervalDuration(turn.untilCheck(interval)))}, nil
}

func (r *BranchPreviewReconciler) forget(name types.NamespacedName) {
	r.scheduler.forget(name)
	r.Courier.forget(previewKey{v1alpha1.BranchPreviewKind, name})
}

func (r *BranchPreviewReconciler) write(ctx context.Context, preview, updated *v1alpha1.BranchPreview, l *letter) (time.Duration, error) {
	return r.Courier.publish(ctx, preview, updated, l, func() error { return writeStatus(ctx, r.Client, preview, &preview.Status, &updated.Status) })
}

func (r *BranchPreviewReconciler) compute(ctx context.Context, preview *v1alpha1.BranchPreview, request planner.Request, woken bool) planner.Outcome {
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
	outcome := r.Planner.Branch(ctx, request)
	outcome.Document.Cluster, outcome.Document.Namespace, outcome.Document.Name = r.ClusterName, preview.Namespace, preview.Name
	return outcome
}

// publish writes the children while the parent's report is stored, and returns how soon to try again.
func (r *BranchPreviewReconciler) publish(ctx context.Context, preview *v1alpha1.BranchPreview, branch source.Ref, outcome planner.Outcome, existing children, fresh bool) (time.Duration, error) {
	document := outcome.Document
	writes, stale := planChildren(preview, document, existing, fresh)
	written := sync.OnceValues(func() (time.Duration, error) { return r.writeChildren(ctx, writes) })
	go written() //nolint:errcheck // Its result is read below.

	status := branchStatus(preview, document, outcome.ProductionRevision)
	retry := conclude(preview, &status.CommonStatus, document.Summary, outcome.Problem)
	var storeAgain time.Duration
	status.ReportRef, storeAgain = r.store(ctx, preview, status.ReportRef, document)
	r.record(preview, preview.Spec.Template.Notify, preview.Status.Digest, outcome)
	if len(writes) <= maxAwaitedChildren {
		_, _ = written()
	}
	updated := &v1alpha1.BranchPreview{ObjectMeta: preview.ObjectMeta, Spec: preview.Spec, Status: *status}
	recompute, err := r.write(ctx, preview, updated, newLetter(preview, branch, preview.Spec.Template, preview.Spec.ChangeRequest, outcome))
	childrenAgain, childErr := written()
	if err == nil {
		// Only now that the status has dropped them does their deletion not wake the parent.
		err = r.deleteChildren(ctx, stale)
	}
	if outcome.Provisional {
		retry = soonest(retry, settleRetry)
	}
	return soonest(retry, storeAgain, recompute, outcome.Recheck, childrenAgain, preview.Spec.Template.GetInterval()), errors.Join(err, childErr)
}

// branchStatus also lists the findings by which a release sets the verdict.
func branchStatus(preview *v1alpha1.BranchPreview, document report.Document, productionRevision string) *v1alpha1.BranchPreviewStatus {
	previous := preview.Status.DeepCopy()
	status := &v1alpha1.BranchPreviewStatus{
		CommonStatus: previous.CommonStatus, LastNotifiedDigest: previous.LastNotifiedDigest, Delivery: previous.Delivery, ReportRef: previous.ReportRef,
		Revision: document.Revision, ProductionRevision: productionRevision, Branch: flux.BranchOf(document.Revision), Basis: document.Basis,
		Cluster: document.Cluster, Verdict: document.Verdict, Routine: document.Routine, Summary: document.Summary, Digest: document.Digest,
		Resources: document.Resources, Images: document.Images, Drift: document.Drift, Findings: slices.Clone(document.Findings),
	}
	seen := map[v1alpha1.Finding]bool{}
	for _, release := range document.Releases {
		status.Releases = append(status.Releases, v1alpha1.AffectedRelease{
			Namespace: release.Namespace, Name: release.Name, Verdict: release.Verdict, Action: release.Action,
			PreviewRef: &v1alpha1.ObjectReference{Name: childName(preview.Name, release)},
		})
		for _, finding := range release.Findings {
			finding.Object = cmp.Or(finding.Object, "HelmRelease/"+release.Namespace+"/"+release.Name)
			if finding.Severity != v1alpha1.SeverityNote && !seen[finding] {
				seen[finding], status.Findings = true, append(status.Findings, finding)
			}
		}
	}
	slices.SortStableFunc(status.Findings, func(a, b v1alpha1.Finding) int { return b.Severity.Verdict().Rank() - a.Severity.Verdict().Rank() })
	report.FitBranchStatus(status)
	return status
}

func branchRequest(preview *v1alpha1.BranchPreview) planner.Request {
	spec := preview.Spec
	request := planner.Request{Namespace: preview.Namespace, Source: sourceRef(spec.SourceRef, preview.Namespace), Options: spec.Template}
	request.BuiltFrom = builtFrom(spec.BuiltFrom, preview.Namespace)
	if spec.ProductionSourceRef != nil {
		request.ProductionSource = new(sourceRef(*spec.ProductionSourceRef, preview.Namespace))
	}
	for _, reference := range spec.KustomizationRefs {
		request.Kustomizations = append(request.Kustomizations, objectKey(reference, preview.Namespace))
	}
	return request
}
