// Command bench times the real controller against helm-diff, on one API server
// and on releases that real Flux has deployed. docs/performance.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

type options struct {
	helm, helmDiff, charts, profiles   string
	earlier                            string
	parts                              *regexp.Regexp
	releases, objects, samples, pushes int
	largest, requests                  int
}

// bench is one contender's view of a run.
type bench struct {
	*shared
	contender
	controller *lab.Controller
	profileAt  string
	// lastPush is when the controller last answered one.
	lastPush time.Time
}

// shared is a lab, and the figures so far.
type shared struct {
	options
	lab       *lab.Lab
	watcher   client.WithWatch
	peer      peer
	generated []*chart
	fleets    map[string]*fleet
	figures   []figure
	// copiedServices counts the addresses that were handed out.
	copiedServices int
}

func main() {
	var o options
	flag.StringVar(&o.helm, "helm", "helm", "The helm binary.")
	flag.StringVar(&o.helmDiff, "helm-diff", "", "Path of the helm-diff binary.")
	flag.StringVar(&o.charts, "charts", "", "A folder with podinfo, traefik or kube-prometheus-stack, packaged or not, at any depth.")
	flag.StringVar(&o.profiles, "profiles", "", "A folder for the controller's CPU and heap profiles. Profiling slows it.")
	flag.StringVar(&o.earlier, "earlier", "", "Path of an earlier controller, to time in turn with this one on the same cluster: for one release, wide, fleet, pushes and charts.")
	flag.IntVar(&o.releases, "releases", 500, "Releases in the large fleet, a multiple of 100. The small one has a tenth.")
	flag.IntVar(&o.largest, "largest", 5000, "Releases in the largest fleet, a multiple of 100.")
	flag.IntVar(&o.requests, "requests", 100, "Open requests under which production moves.")
	flag.IntVar(&o.objects, "objects", 2000, "Plain objects in the large Kustomization. The small one has a tenth.")
	flag.IntVar(&o.samples, "samples", 9, "Timings behind each median. Commits that take seconds get a third as many.")
	flag.IntVar(&o.pushes, "pushes", 1000, "Pushes over which memory is followed.")
	parts := flag.String("run", "", "A regular expression that selects among the parts: plugin, wide, fleet, plain, requests, pushes, charts, largest-one and largest-all. One release is always timed.")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.check(*parts)
	if err == nil {
		err = run(ctx, o)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (o *options) check(parts string) (err error) {
	switch {
	case controlplane.FluxBin() == "":
		return errors.New("set FLUX_BIN: real Flux deploys the releases (see e2e/README.md)")
	case o.helmDiff == "":
		return errors.New("set HELM_DIFF to the path of the helm-diff binary")
	case o.releases < 100 || o.releases%100 != 0 || o.largest < 100 || o.largest%100 != 0:
		return errors.New("-releases and -largest must be multiples of 100")
	case o.objects < 10:
		return errors.New("-objects must be at least 10")
	case o.samples < 1 || o.pushes < checkpoints:
		return fmt.Errorf("-samples must be at least 1, and -pushes at least %d", checkpoints)
	}
	o.parts, err = regexp.Compile(parts)
	return err
}

func run(ctx context.Context, o options) error {
	dir, err := os.MkdirTemp("", "bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	b := &bench{shared: &shared{options: o, fleets: map[string]*fleet{}}}
	if b.peer, err = installPeer(ctx, dir, o.helm, o.helmDiff); err != nil {
		return err
	}
	progress("starting a control plane and Flux")
	if b.lab, err = lab.Start(ctx); err != nil {
		return err
	}
	defer b.lab.Stop()
	b.peer.kubeconfig = b.lab.Kubeconfig
	if b.watcher, err = client.NewWithWatch(b.lab.Config, client.Options{Scheme: b.lab.Client.Scheme()}); err != nil {
		return err
	}
	if b.generated, err = generateCharts(dir); err != nil {
		return err
	}
	defer func() { printFigures(os.Stdout, b.figures) }()
	return b.measure(ctx)
}

// part is selected by any of its names.
type part struct {
	names []string
	run   func(context.Context) error
	// compared is set if an earlier controller runs it too.
	compared bool
}

func (b *bench) measure(ctx context.Context) error {
	// Every figure is taken on the same cluster, so the fleets come first.
	if b.parts.MatchString("fleet") {
		if _, _, err := b.deployFleets(ctx); err != nil {
			return err
		}
	}
	return b.measureInTurn(ctx)
}

func (b *bench) measureController(ctx context.Context) error {
	if err := b.startController(ctx); err != nil {
		return err
	}
	defer b.controller.Kill()
	if err := pause(ctx, 5*time.Second); err != nil {
		return err
	}
	if err := b.addIdleMemory(ctx, "No previews: "); err != nil {
		return err
	}
	if err := b.timeRelease(ctx, b.generated[0]); err != nil {
		return err
	}
	for _, part := range []part{
		{[]string{"plugin"}, b.timePlugin, false},
		{[]string{"wide"}, b.timeWideChart, true},
		{[]string{"fleet"}, b.timeFleets, true},
		{[]string{"plain"}, b.timePlainObjects, false},
		{[]string{"requests"}, b.countForRequests, false},
		{[]string{"pushes"}, b.followMemory, true},
		{[]string{"charts"}, b.timeCharts, true},
		{[]string{"largest-one", "largest-all"}, b.timeLargestFleet, false},
	} {
		b.handOver()
		if !slices.ContainsFunc(part.names, b.parts.MatchString) || b.binary != "" && !part.compared {
			continue
		}
		if err := part.run(ctx); err != nil {
			return fmt.Errorf("%s: %w", part.names[0], err)
		}
	}
	return nil
}

func progress(format string, args ...any) {
	fmt.Fprintln(os.Stderr, time.Now().Format(time.TimeOnly), fmt.Sprintf(format, args...))
}
