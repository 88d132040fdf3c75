// Command render-controller publishes charts, rendered with the cluster's values, for Kustomizations to apply.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	artifactserver "github.com/fluxcd/pkg/artifact/server"
	runtimeclient "github.com/fluxcd/pkg/runtime/client"
	helper "github.com/fluxcd/pkg/runtime/controller"
	"github.com/fluxcd/pkg/runtime/events"
	"github.com/fluxcd/pkg/runtime/logger"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	crmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/releasepreview/releasepreview/controllers/render"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/version"
	"github.com/releasepreview/releasepreview/internal/watch"
	"github.com/releasepreview/releasepreview/internal/worker"
)

const name = flux.RenderController

func main() {
	worker.ServeIfChild(slices.Concat(chart.Jobs(), helm.Jobs())...)
	o := parseFlags()
	if o.printVersion {
		fmt.Println(name, version.String())
		return
	}
	logger.SetLogger(logger.NewLogger(o.log))
	if err := run(ctrl.SetupSignalHandler(), o); err != nil {
		ctrl.Log.Error(err, "the controller stopped")
		os.Exit(1)
	}
}

func run(ctx context.Context, o *options) error {
	if o.workers < 0 || o.workerMemory.Sign() < 0 {
		return errors.New("--workers and --worker-memory cannot be negative")
	}
	if err := o.jitter.SetGlobalJitter(flux.JitterRand()); err != nil {
		return err
	}
	storage, err := render.NewStorage(o.storage)
	if err != nil {
		return err
	}
	store, err := source.NewStore(source.StoreOptions{Dir: o.cacheDir})
	if err != nil {
		return fmt.Errorf("--cache-dir: %w", err)
	}
	workers := worker.NewPool(worker.Options{Size: o.workers, MemoryBytes: o.workerMemory.Value(), ReadRoot: store.TreeRoot()})
	defer workers.Close()

	namespace := cmp.Or(os.Getenv(helper.EnvRuntimeNamespace), "flux-system")
	mgr, err := newManager(o, namespace)
	if err != nil {
		return err
	}
	index, err := watch.NewIndex(ctx, mgr)
	if err != nil {
		return fmt.Errorf("setting up watches: %w", err)
	}
	uncached, clientErr := client.New(mgr.GetConfig(), client.Options{HTTPClient: mgr.GetHTTPClient(), Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper(), FieldOwner: name})
	// An outage of notification-controller must not hold up the renders for long.
	retryOnce := events.WithRetryMax(1)
	recorder, recorderErr := events.NewRecorder(ctrl.Log, o.eventsAddress, name, events.WithManager(mgr), retryOnce)
	artifactRecorder, _ := events.NewRecorder(ctrl.Log, o.eventsAddress, name, events.WithScheme(mgr.GetScheme()), retryOnce) // It fails as the first does.
	if err := errors.Join(clientErr, recorderErr); err != nil {
		return err
	}
	crmetrics.Registry.MustRegister(lru.Lookups, render.Ready)
	if err := render.Setup(mgr, render.Options{
		Client: uncached, Clusters: kube.NewClusters(mgr.GetConfig(), mgr.GetScheme(), index), Changes: index.Changes,
		Charts: chart.NewResolver(chart.Options{Store: store, Workers: workers}), Renderer: helm.NewRenderer(workers), Storage: storage,
		Namespace: namespace, FluxNamespace: cmp.Or(o.fluxNamespace, namespace),
		Lockdown: flux.Lockdown{DefaultServiceAccount: o.defaultServiceAccount, NoCrossNamespaceRefs: o.acl.NoCrossNamespaceRefs},
		Events:   recorder, ArtifactEvents: artifactRecorder,
	}, controller.Options{MaxConcurrentReconciles: o.concurrent, RateLimiter: helper.GetRateLimiter(o.limiter)}); err != nil {
		return err
	}
	// Only the leader has the files, so only it listens, and passes the readiness probe.
	if err := mgr.Add(manager.RunnableFunc(func(ctx context.Context) error { return artifactserver.Start(ctx, &o.storage) })); err != nil {
		return err
	}
	ctrl.Log.Info("starting", "version", version.String())
	return mgr.Start(ctx)
}

func newManager(o *options, namespace string) (ctrl.Manager, error) {
	mgr, err := ctrl.NewManager(runtimeclient.GetConfigOrDie(o.client), ctrl.Options{
		Scheme:                 kube.NewScheme(),
		Metrics:                metricsserver.Options{BindAddress: o.metricsAddress},
		HealthProbeBindAddress: o.healthAddress,
		Cache:                  cache.Options{DefaultTransform: cache.TransformStripManagedFields()},

		LeaderElection: o.election.Enable, LeaderElectionID: name + "-leader-election", LeaderElectionNamespace: namespace,
		LeaderElectionReleaseOnCancel: o.election.ReleaseOnCancel,
		LeaseDuration:                 &o.election.LeaseDuration, RenewDeadline: &o.election.RenewDeadline, RetryPeriod: &o.election.RetryPeriod,
	})
	if err != nil {
		return nil, err
	}
	return mgr, errors.Join(mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("ping", healthz.Ping))
}
