package main

import (
	"os"
	"path/filepath"

	artifactconfig "github.com/fluxcd/pkg/artifact/config"
	"github.com/fluxcd/pkg/runtime/acl"
	runtimeclient "github.com/fluxcd/pkg/runtime/client"
	helper "github.com/fluxcd/pkg/runtime/controller"
	"github.com/fluxcd/pkg/runtime/jitter"
	"github.com/fluxcd/pkg/runtime/leaderelection"
	"github.com/fluxcd/pkg/runtime/logger"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/releasepreview/releasepreview/internal/worker"
)

type options struct {
	metricsAddress, healthAddress, eventsAddress string
	concurrent, workers                          int
	workerMemory                                 resource.QuantityValue
	cacheDir, defaultServiceAccount              string
	fluxNamespace                                string
	printVersion                                 bool

	storage  artifactconfig.Options
	client   runtimeclient.Options
	log      logger.Options
	election leaderelection.Options
	acl      acl.Options
	limiter  helper.RateLimiterOptions
	jitter   jitter.IntervalOptions
}

func parseFlags() *options {
	o, flags := &options{}, pflag.CommandLine
	o.workerMemory.Quantity = *resource.NewQuantity(worker.DefaultMemoryBytes, resource.BinarySI)
	flags.StringVar(&o.metricsAddress, "metrics-addr", ":8080", "Address of the metrics endpoint.")
	flags.StringVar(&o.healthAddress, "health-addr", ":9440", "Address of the health endpoint.")
	flags.StringVar(&o.eventsAddress, "events-addr", "", "URL of notification-controller. Without it nothing is sent.")
	flags.IntVar(&o.concurrent, "concurrent", 4, "Number of RenderedCharts that are reconciled at once.")
	flags.IntVar(&o.workers, "workers", 2, "The most processes that there are for renders.")
	flags.Var(&o.workerMemory, "worker-memory", "Memory that one render may use.")
	flags.StringVar(&o.cacheDir, "cache-dir", filepath.Join(os.TempDir(), name), "Folder for downloads. It is not served.")
	flags.StringVar(&o.defaultServiceAccount, "default-service-account", "", "Account that limits what a RenderedChart without one may read; that of helm-controller or kustomize-controller if empty.")
	flags.StringVar(&o.fluxNamespace, "flux-namespace", "", "Namespace of the Flux Deployments, whose tenant lockdown is read; the controller's own if empty.")
	flags.BoolVar(&o.printVersion, "version", false, "Print the version and exit.")
	for _, shared := range []interface{ BindFlags(*pflag.FlagSet) }{&o.storage, &o.client, &o.log, &o.election, &o.acl, &o.limiter, &o.jitter} {
		shared.BindFlags(flags)
	}
	pflag.Parse()
	return o
}
