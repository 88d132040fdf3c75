package main

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	runtimeclient "github.com/fluxcd/pkg/runtime/client"
	helper "github.com/fluxcd/pkg/runtime/controller"
	"github.com/fluxcd/pkg/runtime/leaderelection"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/reportstore"
)

func newManager(o *options, shard labels.Selector) (ctrl.Manager, error) {
	// A shard sees only its own previews, and all of production.
	own := func() cache.ByObject {
		scope := cache.ByObject{Label: shard, Transform: cache.TransformStripManagedFields()}
		if namespace := o.onlyNamespace(); namespace != "" {
			scope.Namespaces = map[string]cache.Config{namespace: {}}
		}
		return scope
	}
	electionID := name + "-leader-election"
	if o.watch.LabelSelector != "" {
		electionID = leaderelection.GenerateID(electionID, o.watch.LabelSelector)
	}
	mgr, err := ctrl.NewManager(runtimeclient.GetConfigOrDie(o.client), ctrl.Options{
		Scheme:                 kube.NewScheme(),
		Metrics:                metricsserver.Options{BindAddress: o.metricsAddress},
		HealthProbeBindAddress: o.healthAddress,
		PprofBindAddress:       o.profileAddress,

		LeaderElection: o.election.Enable, LeaderElectionID: electionID, LeaderElectionNamespace: os.Getenv(helper.EnvRuntimeNamespace),
		LeaderElectionReleaseOnCancel: o.election.ReleaseOnCancel,
		LeaseDuration:                 &o.election.LeaseDuration, RenewDeadline: &o.election.RenewDeadline, RetryPeriod: &o.election.RetryPeriod,

		Client: client.Options{Cache: &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}, &corev1.ServiceAccount{}, &appsv1.Deployment{}}}},
		Cache: cache.Options{DefaultTransform: cache.TransformStripManagedFields(), ByObject: map[client.Object]cache.ByObject{
			&v1alpha1.ReleasePreview{}: own(),
			&v1alpha1.BranchPreview{}:  own(),
			&v1alpha1.BranchTracker{}:  own(),
			&corev1.ConfigMap{}:        {Label: labels.SelectorFromSet(labels.Set{reportstore.Label: "true"}), Transform: cache.TransformStripManagedFields()},
		}},
	})
	if err != nil {
		return nil, err
	}
	return mgr, errors.Join(mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("watches", func(request *http.Request) error {
		ctx, cancel := context.WithTimeout(request.Context(), time.Second)
		defer cancel()
		if !mgr.GetCache().WaitForCacheSync(ctx) {
			return errors.New("the watches have not caught up")
		}
		return nil
	}))
}
