package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/process"
)

// RenderAccount is render-controller's identity.
const RenderAccount = "render-controller"

// RenderController is the real render-controller binary, acting as its ServiceAccount under config/render.
type RenderController struct {
	// Storage is the folder that it serves.
	Storage string

	lab                    *Lab
	binary, kubeconfig     string
	artifactsAt, metricsAt string
	process                *process.Process
}

// StartRendering starts a lab for RenderedCharts. The real kustomize-controller reads ExternalArtifacts there.
// Without Flux, stand-ins build HelmCharts and apply Kustomizations, so fleets need no snapshot and can be merged.
func StartRendering(ctx context.Context) (*Lab, *RenderController, error) {
	l, err := start(ctx, true)
	if err != nil {
		return nil, nil, err
	}
	c := &RenderController{lab: l, Storage: l.path("rendered")}
	if err := c.start(ctx); err != nil {
		l.Stop()
		return nil, nil, err
	}
	return l, c, nil
}

func (c *RenderController) start(ctx context.Context) (err error) {
	l := c.lab
	if out, err := l.Kubectl("apply", "--server-side", "--warnings-as-errors", "--kustomize", filepath.Join(l.Root, "config", "render")).CombinedOutput(); err != nil {
		return fmt.Errorf("applying config/render: %w\n%s", err, out)
	}
	if c.binary, err = l.Build(ctx, RenderAccount); err != nil {
		return err
	}
	if c.kubeconfig, err = l.ServiceAccountKubeconfig(ctx, Namespace, RenderAccount); err != nil {
		return err
	}
	addresses, err := process.FreeAddresses(2)
	if err != nil {
		return err
	}
	c.artifactsAt, c.metricsAt = addresses[0], addresses[1]
	l.onStop(c.Kill)
	if !l.RealFlux() {
		err = l.runStandIns(l.addApplierStandIns)
	}
	return errors.Join(err, c.Restart(ctx))
}

// Restart kills the controller if it runs, starts it with further flags, and waits until it serves.
func (c *RenderController) Restart(ctx context.Context, flags ...string) (err error) {
	c.Kill()
	cmd := exec.Command(c.binary, append([]string{
		"--events-addr=" + c.lab.Events.URL + "/", "--metrics-addr=" + c.metricsAt, "--health-addr=0", "--kube-api-qps=-1",
		"--storage-addr=" + c.artifactsAt, "--storage-path=" + c.Storage, "--cache-dir=" + c.lab.path("render-cache"),
	}, flags...)...)
	cmd.Env = c.lab.environment(c.kubeconfig)
	if c.process, err = process.Start(cmd, c.lab.path("render-controller.log")); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	return c.process.WaitReady(ctx, func() error {
		_, err := get(ctx, "http://"+c.artifactsAt)
		return err
	})
}

// Kill ends the controller without warning.
func (c *RenderController) Kill() { c.process.Kill() }

// LoseDisk kills the controller, and deletes all its files.
func (c *RenderController) LoseDisk() error {
	c.Kill()
	return os.RemoveAll(c.Storage)
}

// PID returns the controller's process ID.
func (c *RenderController) PID() int { return c.process.PID() }

// Log returns all that the controller has logged, across restarts.
func (c *RenderController) Log() string { return c.process.Log() }

// Metrics returns the controller's metrics in Prometheus's text format.
func (c *RenderController) Metrics(ctx context.Context) (string, error) {
	metrics, err := get(ctx, "http://"+c.metricsAt+"/metrics")
	return string(metrics), err
}

// Download returns the files of an artifact, if it matches its digest.
func Download(ctx context.Context, artifact *meta.Artifact) (Files, error) {
	if artifact == nil {
		return nil, errors.New("there is no artifact")
	}
	data, err := get(ctx, artifact.URL)
	if err != nil {
		return nil, err
	}
	return Unpack(data, artifact.Digest)
}

// Unpack returns the files of an archive, if it has the given digest.
func Unpack(data []byte, digest string) (Files, error) {
	if digestOf(data) != digest {
		return nil, fmt.Errorf("the archive does not match its digest %s", digest)
	}
	return unpack(data)
}

// DeployLive is Deploy without a snapshot, for a lab from StartRendering and a fleet without HelmReleases.
func (l *Lab) DeployLive(ctx context.Context, s *Scenario) (*Fleet, error) {
	f := &Fleet{Scenario: s, lab: l, unedited: cluster{}}
	for _, step := range []func(context.Context) error{f.publish, f.commit, f.deployWithFlux} {
		if err := step(ctx); err != nil {
			return nil, fmt.Errorf("deploying %s: %w", s.Name, err)
		}
	}
	return f, nil
}

// reconciledKinds are those that something in this lab answers for.
func (l *Lab) reconciledKinds() []schema.GroupVersionKind {
	if !l.rendering {
		return fluxKinds()
	}
	return slices.DeleteFunc(append(fluxKinds(), v1alpha1.GroupVersion.WithKind(v1alpha1.RenderedChartKind)), func(kind schema.GroupVersionKind) bool {
		return kind.Kind == helmv2.HelmReleaseKind && !l.RealFlux()
	})
}
