package main

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/fluxcd/pkg/runtime/acl"
	runtimeclient "github.com/fluxcd/pkg/runtime/client"
	helper "github.com/fluxcd/pkg/runtime/controller"
	"github.com/fluxcd/pkg/runtime/features"
	"github.com/fluxcd/pkg/runtime/jitter"
	"github.com/fluxcd/pkg/runtime/leaderelection"
	"github.com/fluxcd/pkg/runtime/logger"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/releasepreview/releasepreview/controllers"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

type options struct {
	metricsAddress, healthAddress, eventsAddress string
	profileAddress                               string
	concurrent                                   int
	cacheDir                                     string
	workers                                      int
	workerMemory                                 resource.QuantityValue
	allowedHosts                                 []string
	defaultServiceAccount                        string
	flux                                         flux.Installation
	origin                                       report.Origin
	timing                                       controllers.Timing
	reportUpgrades, printVersion                 bool

	client   runtimeclient.Options
	log      logger.Options
	election leaderelection.Options
	acl      acl.Options
	limiter  helper.RateLimiterOptions
	watch    helper.WatchOptions
	jitter   jitter.IntervalOptions
	gates    features.FeatureGates
}

func parseFlags() *options {
	o, flags := &options{}, pflag.CommandLine
	o.workerMemory.Quantity = *resource.NewQuantity(worker.DefaultMemoryBytes, resource.BinarySI)
	fluxNamespace := cmp.Or(os.Getenv(helper.EnvRuntimeNamespace), "flux-system")
	flags.StringVar(&o.metricsAddress, "metrics-addr", ":8080", "Address of the metrics endpoint.")
	flags.StringVar(&o.healthAddress, "health-addr", ":9440", "Address of the health endpoint.")
	flags.StringVar(&o.eventsAddress, "events-addr", "", "URL of notification-controller. Without it nothing is sent.")
	flags.StringVar(&o.origin.Cluster, "cluster-name", "", "Name of this cluster in every heading, report and event.")
	flags.StringVar(&o.origin.ExternalURL, "external-url", "", "Address of the page, to which messages and comments then link.")
	flags.StringVar(&o.profileAddress, "pprof-addr", "", "Address of the Go profiler; off by default.")
	flags.IntVar(&o.concurrent, "concurrent", 8, "Number of previews that are computed at once.")
	flags.StringVar(&o.cacheDir, "cache-dir", filepath.Join(os.TempDir(), "preview-controller"), "Folder for unpacked artifacts and Git history.")
	flags.IntVar(&o.workers, "workers", worker.DefaultSize, "The most processes that there are for builds and renders.")
	flags.Var(&o.workerMemory, "worker-memory", "Memory that one build or render may use.")
	flags.StringSliceVar(&o.allowedHosts, "allowed-source-hosts", source.DefaultAllowedHosts, "Hosts that a branch may download from, besides those of production's sources.")
	flags.StringVar(&o.defaultServiceAccount, "default-service-account", "", "Account, in the preview's namespace, to impersonate where Flux uses none for the release.")
	flags.StringVar(&o.flux.Namespace, "flux-namespace", fluxNamespace, "Namespace of the Flux Deployments, whose flags and feature gates are read.")
	flags.StringArrayVar(&o.flux.HelmArgs, "helm-controller-arg", nil, "An argument to assume for helm-controller, over those of its Deployment. Repeat it for more.")
	flags.StringArrayVar(&o.flux.KustomizeArgs, "kustomize-controller-arg", nil, "An argument to assume for kustomize-controller, over those of its Deployment. Repeat it for more.")
	flags.StringArrayVar(&o.flux.SourceArgs, "source-controller-arg", nil, "An argument to assume for source-controller, over those of its Deployment. Repeat it for more.")
	flags.StringArrayVar(&o.flux.NotificationArgs, "notification-controller-arg", nil, "An argument to assume for notification-controller, over those of its Deployment. Repeat it for more.")
	flags.StringVar(&o.flux.HelmControllerVersion, "helm-controller-version", "", "Version of helm-controller, where its image tag does not tell.")
	flags.DurationVar(&o.timing.Quiet, "notify-quiet-period", controllers.DefaultTiming.Quiet, "Pause that ends a burst of results. Only the first and the last of a burst are sent.")
	flags.DurationVar(&o.timing.Patience, "notify-patience", controllers.DefaultTiming.Patience, "How long an outage, or a source that is on its way, must last before it is sent as a result.")
	flags.BoolVar(&o.reportUpgrades, "report-upgrades", false, "Send a Landed event for every HelmRelease that upgrades, previewed or not.")
	flags.BoolVar(&o.printVersion, "version", false, "Print the version and exit.")
	for _, shared := range []interface{ BindFlags(*pflag.FlagSet) }{&o.client, &o.log, &o.election, &o.acl, &o.limiter, &o.watch, &o.jitter, &o.gates} {
		shared.BindFlags(flags)
	}
	pflag.Parse()
	return o
}

// onlyNamespace returns the one namespace whose previews are served, or "" for all.
func (o *options) onlyNamespace() string {
	if o.watch.AllNamespaces {
		return ""
	}
	return cmp.Or(os.Getenv(helper.EnvRuntimeNamespace), o.flux.Namespace)
}
