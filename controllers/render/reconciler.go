// Package render is render-controller's reconciler: it publishes each RenderedChart as an ExternalArtifact.
//
// A render takes effect by one write, that of its state. The file and the ExternalArtifact only ever follow
// the stored state, so a kill at any moment leaves the old artifact or the new one, and a lost disk loses nothing.
package render

import (
	"context"
	"errors"
	"time"

	"github.com/fluxcd/pkg/runtime/events"
	"github.com/fluxcd/pkg/runtime/jitter"
	"github.com/fluxcd/pkg/runtime/metrics"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/watch"
)

// Options are what a Reconciler works with.
type Options struct {
	// Client has no cache.
	Client client.Client
	// Clusters reads the inputs, and Changes tells when they change.
	Clusters *kube.Clusters
	Changes  *watch.Changes
	Charts   *chart.Resolver
	Renderer *helm.Renderer
	Storage  *Storage
	// Namespace holds the states, and FluxNamespace Flux's Deployments.
	Namespace, FluxNamespace string
	Lockdown                 flux.Lockdown
	// Events records on a RenderedChart. ArtifactEvents repeats that for its ExternalArtifact, which a stock Alert can name.
	Events, ArtifactEvents events.Recorder
}

// Reconciler reconciles RenderedCharts.
type Reconciler struct {
	Options
	waker     *waker
	settings  *lru.Cache[flux.Settings]
	durations *metrics.Recorder
}

// Setup adds the controller to a manager.
func Setup(mgr ctrl.Manager, options Options, queueing controller.Options) error {
	r := &Reconciler{Options: options, settings: lru.New[flux.Settings]("flux-settings", 8<<10), durations: metrics.MustMakeRecorder()}
	r.waker = newWaker(options.Changes, r.storedOwners)
	requested := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	return ctrl.NewControllerManagedBy(mgr).For(&v1alpha1.RenderedChart{}, builder.WithPredicates(requested)).
		WatchesRawSource(r.waker).WithOptions(queueing).Complete(r)
}

// Reconcile implements reconcile.Reconciler.
func (r *Reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	object := &v1alpha1.RenderedChart{}
	err := r.Client.Get(ctx, request.NamespacedName, object)
	if apierrors.IsNotFound(err) && !r.waker.follows(request.NamespacedName) {
		if wait, err := r.awaitsRestore(ctx, request.NamespacedName); err != nil || wait > 0 {
			return ctrl.Result{RequeueAfter: wait}, err
		}
	}
	if apierrors.IsNotFound(err) || err == nil && object.DeletionTimestamp != nil {
		return ctrl.Result{}, r.remove(ctx, request.NamespacedName)
	} else if err != nil {
		return ctrl.Result{}, err
	}
	defer r.durations.RecordDuration(referenceTo(request.NamespacedName), time.Now())

	mark := r.Changes.Mark()
	ctx, reads := kube.RecordReads(ctx)
	p := &publication{Reconciler: r, object: object, reported: object.DeepCopy()}
	defer func() { r.waker.follow(request.NamespacedName, mark, append(reads.Topics(), p.awaited...)) }()

	restored, failure := p.resume(ctx)
	switch {
	case failure != nil:
	case restored:
		// After a restart, every artifact is served again before the first is rendered.
		return ctrl.Result{RequeueAfter: time.Millisecond}, nil
	case !object.Spec.Suspend:
		failure = p.renew(ctx)
	}
	if ctx.Err() != nil {
		return ctrl.Result{}, nil
	}
	outcome := outcomeOf(failure)
	if err := p.report(ctx, outcome); err != nil || outcome.retry {
		return ctrl.Result{}, errors.Join(err, outcome.err())
	}
	return jitter.JitteredRequeueInterval(ctrl.Result{RequeueAfter: object.GetInterval()}), nil
}

// remove deletes all that a RenderedChart left. The Kustomization then lacks its source, and so leaves the workload alone.
// There is no finalizer to get stuck: the state goes last, and a restart finds those without an owner.
func (r *Reconciler) remove(ctx context.Context, name types.NamespacedName) error {
	r.durations.DeleteDuration(referenceTo(name))
	forgetMetrics(name)
	if err := errors.Join(r.deleteArtifact(ctx, name), r.Storage.remove(name)); err != nil {
		return err
	}
	if err := r.deleteState(ctx, name); err != nil {
		return err
	}
	r.waker.forget(name)
	return nil
}
