// Command demo shows the real controller at work on an embedded control plane.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func main() {
	keep := flag.Bool("keep", false, "Leave everything running until interrupted.")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *keep)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

type demo struct {
	lab     *lab.Lab
	fleet   *lab.Fleet
	change  lab.Change
	preview *v1alpha1.ReleasePreview

	// The second part previews a whole branch of another fleet.
	platform *lab.Fleet
	branch   *v1alpha1.BranchPreview
}

func run(ctx context.Context, keep bool) error {
	step("Starting kube-apiserver, etcd, a Git server and preview-controller")
	l, err := lab.Start(ctx)
	if err != nil {
		return err
	}
	defer l.Stop()
	if _, err := l.StartController(ctx, lab.ControllerOptions{}); err != nil {
		return err
	}
	d := &demo{lab: l}
	for _, act := range []func(context.Context) error{d.deploy, d.createPreview, d.push, d.show, d.previewBranch, d.pruneNamespace} {
		if err := act(ctx); err != nil {
			return err
		}
	}
	if !keep {
		return nil
	}
	page, err := d.startPage(ctx)
	if err != nil {
		return err
	}
	defer page.stop()
	d.explain(page)
	<-ctx.Done()
	return nil
}

func (d *demo) scenario(name string) (*lab.Scenario, error) {
	return lab.LoadScenario(filepath.Join(d.lab.Root, "e2e", "testdata", "fleets", name+".txtar"))
}

func (d *demo) deploy(ctx context.Context) error {
	step("Deploying the storefront from main")
	if d.lab.RealFlux() {
		fmt.Println("The real Flux controllers from FLUX_BIN deploy it. No pod runs, as there is no kubelet.")
	} else {
		fmt.Println("Production is restored from a recording of real Flux. Stand-ins play source-controller")
		fmt.Println("and notification-controller, and no pod runs. Set FLUX_BIN to run Flux itself.")
	}
	scenario, err := d.scenario("shop")
	if err != nil {
		return err
	}
	// Hold the change back, to push it once the preview is watching.
	d.change, scenario.Staging = scenario.Staging, lab.Change{}
	d.fleet, err = d.lab.Deploy(ctx, scenario)
	return err
}

func (d *demo) createPreview(ctx context.Context) (err error) {
	step("Applying a ReleasePreview, and an Alert for the chat channel")
	if d.preview, err = d.fleet.NewPreview(); err != nil {
		return err
	}
	if err := errors.Join(showSpec(d.preview.Spec), d.fleet.Subscribe(ctx), d.lab.Client.Create(ctx, d.preview)); err != nil {
		return err
	}
	if err := d.lab.AwaitPreview(ctx, d.preview, nil); err != nil {
		return err
	}
	return d.list(d.fleet, "releasepreviews")
}

func (d *demo) push(ctx context.Context) error {
	step("Pushing to staging: a new image, a third replica, a feature flag and a new password")
	revision, err := d.fleet.Push(ctx, lab.StagingBranch, d.change)
	if err != nil {
		return err
	}
	if err := d.lab.AwaitRevision(ctx, d.preview, revision); err != nil {
		return err
	}
	return d.list(d.fleet, "releasepreviews")
}

func (d *demo) show(ctx context.Context) error {
	return showMessage(ctx, d.fleet, d.preview.Status.Revision)
}

func showMessage(ctx context.Context, fleet *lab.Fleet, revision string) error {
	step("The chat channel receives")
	return lab.Eventually(ctx, func() error {
		for _, post := range fleet.Delivered() {
			if post.Metadata["revision"] != revision || post.ReportingController == "source-controller" {
				continue
			}
			fmt.Printf("%s\n\n", indent(post.Message))
			for _, key := range slices.Sorted(maps.Keys(post.Metadata)) {
				fmt.Println(indent(key + ": " + post.Metadata[key]))
			}
			return nil
		}
		return fmt.Errorf("no message about %s has arrived", revision)
	})
}

func (d *demo) list(fleet *lab.Fleet, kind string) error {
	fmt.Printf("\n$ kubectl get %s -n %s\n", kind, fleet.Name)
	kubectl := d.lab.Kubectl("get", kind, "-n", fleet.Name)
	kubectl.Stdout, kubectl.Stderr = os.Stdout, os.Stderr
	return kubectl.Run()
}

const exploring = `In another terminal:

  export KUBECONFIG=%[1]s PATH=%[2]s:%[7]s:$PATH
  kubectl -n %[3]s get releasepreview %[4]s -o yaml
  kubectl preview list -A

Push a change of your own:

  git clone --branch staging %[5]s && cd %[3]s
  $EDITOR apps/storefront.yaml && git commit -am 'Try a change' && git push
  kubectl -n %[3]s annotate --overwrite gitrepository %[6]s reconcile.fluxcd.io/requestedAt="$(date +%%s)"
  kubectl -n %[3]s get releasepreviews --watch

Read the previews in a browser:

  %[8]s

Ctrl-C stops everything.
`

func (d *demo) explain(page *page) {
	step("Still running")
	fmt.Printf(exploring, d.lab.Kubeconfig, d.lab.BinDir, d.fleet.Name, d.preview.Name, d.fleet.Repository.URL, lab.StagingSource, page.pluginDir, page.address)
}

func showSpec[T any](spec T) error {
	text, err := yaml.Marshal(map[string]T{"spec": spec})
	fmt.Println(indent(string(text)))
	return err
}

func step(title string) { fmt.Printf("\n==> %s\n", title) }

func indent(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight("    "+line, " ")
	}
	return strings.Join(lines, "\n")
}
