// Command preview-controller works out what merging a branch would do to the HelmReleases of a cluster.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	helper "github.com/fluxcd/pkg/runtime/controller"
	"github.com/fluxcd/pkg/runtime/logger"
	"github.com/fluxcd/pkg/runtime/metrics"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	crmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/releasepreview/releasepreview/controllers"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/sops/keyservice"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/source/cloudauth"
	"github.com/releasepreview/releasepreview/internal/version"
	"github.com/releasepreview/releasepreview/internal/watch"
	"github.com/releasepreview/releasepreview/internal/worker"
)

const name = "preview-controller"

func main() {
	worker.ServeIfChild(planner.Jobs()...)
	o := parseFlags()
	if o.printVersion {
		fmt.Println(name, version.String())
		return
	}
	tuneMemory(o.profileAddress != "")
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
	if err := o.origin.Check(); err != nil {
		return err
	}
	if err := o.gates.WithLogger(ctrl.Log).SupportedFeatures(map[string]bool{}); err != nil {
		return err
	}
	if err := o.jitter.SetGlobalJitter(flux.JitterRand()); err != nil {
		return err
	}
	shard, err := helper.GetWatchSelector(o.watch)
	if err != nil {
		return fmt.Errorf("--watch-label-selector: %w", err)
	}
	mgr, err := newManager(o, shard)
	if err != nil {
		return err
	}
	index, err := watch.NewIndex(ctx, mgr)
	if err != nil {
		return fmt.Errorf("setting up watches: %w", err)
	}
	digestKey, err := readDigestKey(ctx, mgr.GetAPIReader(), o)
	if err != nil {
		return err
	}
	store, err := source.NewStore(source.StoreOptions{Dir: o.cacheDir})
	if err != nil {
		return fmt.Errorf("--cache-dir: %w", err)
	}
	workers := worker.NewPool(worker.Options{Size: o.workers, MemoryBytes: o.workerMemory.Value(), ReadRoot: store.TreeRoot()})
	defer workers.Close()
	downloader := source.NewDownloader(store, source.DownloaderOptions{AllowedHosts: o.allowedHosts, Flux: o.flux, CloudAuth: cloudauth.New(cloudauth.Options{Client: mgr.GetClient()})})

	crmetrics.Registry.MustRegister(lru.Lookups, planner.StepSeconds)
	clusters := kube.NewClusters(mgr.GetConfig(), mgr.GetScheme(), index)
	previews := planner.New(planner.Options{
		Clusters: clusters, Store: store, Downloader: downloader, Workers: workers, KeyService: keyservice.New(keyservice.Options{Client: mgr.GetClient()}),
		Flux: o.flux, DigestKey: digestKey, DefaultServiceAccount: o.defaultServiceAccount, NoCrossNamespaceRefs: o.acl.NoCrossNamespaceRefs,
	})
	courier := &controllers.Courier{Client: mgr.GetClient(), Timing: o.timing, Notifier: notify.New(notify.Options{
		Address: o.eventsAddress, Reader: mgr.GetClient(), Origin: o.origin,
		Settings: func(ctx context.Context) (flux.Notification, error) {
			own, err := clusters.As(ctx, kube.Identity{}, false)
			if err != nil {
				return flux.Notification{}, err
			}
			settings, err := previews.Settings(ctx, own)
			return settings.Notification, err
		},
	})}
	shared := controllers.Shared{
		Publisher: controllers.Publisher{Client: mgr.GetClient(), Recorder: mgr.GetEventRecorder(name), Courier: courier, ClusterName: o.origin.Cluster},
		Planner:   previews,
		Changes:   index.Changes, Downloader: downloader, Shard: shard, Namespace: o.onlyNamespace(),
		AllowedHosts: o.allowedHosts, NoCrossNamespaceRefs: o.acl.NoCrossNamespaceRefs, ReportUpgrades: o.reportUpgrades,
		Metrics: helper.NewMetrics(mgr, metrics.MustMakeRecorder()),
	}
	queueing := controller.Options{MaxConcurrentReconciles: o.concurrent, RateLimiter: helper.GetRateLimiter(o.limiter)}
	if err := errors.Join(
		courier.SetupWithManager(mgr),
		(&controllers.ReleasePreviewReconciler{Shared: shared}).SetupWithManager(mgr, queueing),
		(&controllers.BranchPreviewReconciler{Shared: shared}).SetupWithManager(mgr, queueing),
		(&controllers.BranchTrackerReconciler{Shared: shared}).SetupWithManager(mgr, queueing),
		(&controllers.LandedReconciler{Shared: shared}).SetupWithManager(mgr, queueing),
	); err != nil {
		return err
	}
	ctrl.Log.Info("starting", "version", version.String())
	go releaseMemoryWhenIdle(ctx)
	return mgr.Start(ctx)
}
