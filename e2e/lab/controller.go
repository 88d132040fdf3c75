package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/e2e/process"
)

// ControllerOptions say how to run the controller. The zero value runs it as shipped.
type ControllerOptions struct {
	// Binary, if set, runs in the place of this tree's controller.
	Binary string
	// Config is the folder under config/ that grants its rights; "default" if empty.
	Config string
	// Flags follow the lab's own, and so override them.
	Flags []string
	// Env adds variables, as NAME=value.
	Env []string
}

// Controller is the real preview-controller binary, acting as its ServiceAccount.
type Controller struct {
	lab                 *Lab
	binary, kubeconfig  string
	dir                 string
	flags, env          []string
	metricsAt, healthAt string

	mu      sync.Mutex
	process *process.Process
}

// StartController builds the controller unless CONTROLLER_BIN names one, installs its manifests in place of
// any earlier ones, and runs it. Kill an earlier controller first.
func (l *Lab) StartController(ctx context.Context, opts ControllerOptions) (*Controller, error) {
	binary := cmp.Or(opts.Binary, os.Getenv("CONTROLLER_BIN"))
	if binary == "" {
		var err error
		if binary, err = l.Build(ctx, "preview-controller"); err != nil {
			return nil, err
		}
	}
	if opts.Config == "" {
		opts.Config = "default"
	}
	if err := l.Install(ctx, opts.Config); err != nil {
		return nil, err
	}
	addresses, err := process.FreeAddresses(2)
	if err != nil {
		return nil, err
	}
	c := &Controller{lab: l, binary: binary, flags: opts.Flags, env: opts.Env, metricsAt: addresses[0], healthAt: addresses[1]}
	if c.kubeconfig, err = l.ServiceAccountKubeconfig(ctx, Namespace, ServiceAccount); err != nil {
		return nil, err
	}
	if c.dir, err = os.MkdirTemp(l.dir, "controller-"); err != nil {
		return nil, err
	}
	l.onStop(c.Kill)
	return c, c.Restart(ctx)
}

// Build compiles a command under cmd/ and returns its path. Go skips the work if it is up to date.
func (l *Lab) Build(ctx context.Context, command string) (string, error) {
	binary := filepath.Join(l.Root, ".cache", "lab", command)
	build := exec.CommandContext(ctx, "go", "build", "-ldflags=-s -w", "-o", binary, "./cmd/"+command)
	build.Dir = l.Root
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", command, err, out)
	}
	return binary, nil
}

// Install applies a folder under config/, after revoking what another one granted.
func (l *Lab) Install(ctx context.Context, config string) error {
	shipped := client.MatchingLabels{"app.kubernetes.io/name": ServiceAccount}
	if err := l.Client.DeleteAllOf(ctx, &rbacv1.ClusterRoleBinding{}, shipped); err != nil {
		return err
	}
	out, err := l.Kubectl("apply", "--server-side", "--force-conflicts", "--validate=false",
		"--kustomize", filepath.Join(l.Root, "config", config)).CombinedOutput()
	if err != nil {
		return fmt.Errorf("applying config/%s: %w\n%s", config, err, out)
	}
	return nil
}

const reportBinding = `apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: preview-controller-reports, namespace: %s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: preview-controller-reports}
subjects: [{kind: ServiceAccount, namespace: %s, name: %s}]
`

// AllowReports lets a controller under config/read-only store reports in a namespace.
func (l *Lab) AllowReports(ctx context.Context, namespace string) error {
	return l.Apply(ctx, fmt.Sprintf(reportBinding, namespace, Namespace, ServiceAccount))
}

// Restart kills the controller if it runs, starts it, and waits until it is ready.
func (c *Controller) Restart(ctx context.Context) (err error) {
	c.Kill()
	cmd := exec.Command(c.binary, append([]string{
		"--events-addr=" + c.lab.Events.URL + "/",
		"--metrics-addr=" + c.metricsAt,
		"--health-addr=" + c.healthAt,
		"--allowed-source-hosts=" + c.lab.Sources.Host,
		"--cache-dir=" + filepath.Join(c.dir, "cache"),
		"--log-level=debug",
		"--concurrent=4",
	}, c.flags...)...)
	cmd.Env = append(c.lab.environment(c.kubeconfig), c.env...)
	running, err := process.Start(cmd, filepath.Join(c.dir, "log"))
	if err != nil {
		return err
	}
	c.mu.Lock()
	c.process = running
	c.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	return running.WaitReady(ctx, func() error {
		_, err := get(ctx, "http://"+c.healthAt+"/readyz")
		return err
	})
}

// Kill ends the controller without warning.
func (c *Controller) Kill() { c.current().Kill() }

// Running reports whether the controller is alive.
func (c *Controller) Running() bool { return c.current().Running() }

// PID returns the controller's process ID.
func (c *Controller) PID() int { return c.current().PID() }

// Log returns all that the controller has logged, across restarts.
func (c *Controller) Log() string { return c.current().Log() }

// Metrics returns the controller's metrics in Prometheus's text format.
func (c *Controller) Metrics(ctx context.Context) (string, error) {
	metrics, err := get(ctx, "http://"+c.metricsAt+"/metrics")
	return string(metrics), err
}

func (c *Controller) current() *process.Process {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.process
}

// DataRaces returns what the race detector reported in any of the lab's controllers. `make race` builds them with it.
func (l *Lab) DataRaces() error {
	logs, err := filepath.Glob(l.path("controller-*", "log"))
	for _, name := range logs {
		log, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr)
		for _, report := range raceReport.FindAll(log, -1) {
			err = errors.Join(err, fmt.Errorf("in the controller: %s", report))
		}
	}
	return err
}

var raceReport = regexp.MustCompile(`(?s)WARNING: DATA RACE.*?(?:={18}|\z)`)
