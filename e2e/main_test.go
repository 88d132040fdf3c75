// Package e2e tests the real controller binary in a lab. See README.md.
package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// All tests share one lab and one controller; each has a namespace of its own.
var (
	bed             *lab.Lab
	startController = sync.OnceValues(func() (*lab.Controller, error) {
		return bed.StartController(context.Background(), lab.ControllerOptions{})
	})
)

func TestMain(m *testing.M) {
	// The tests mostly wait, so run more of them than there are processors. -parallel overrides this.
	err := flag.Set("test.parallel", "8")
	if err == nil {
		bed, err = lab.Start(context.Background())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	if err := errors.Join(checkHarmless(), bed.DataRaces()); err != nil {
		fmt.Fprintln(os.Stderr, "FAIL:", err)
		code = 1
	}
	bed.Stop()
	os.Exit(code)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func controller(t *testing.T) *lab.Controller {
	t.Helper()
	running, err := startController()
	must(t, err)
	if !running.Running() {
		log := running.Log()
		t.Fatalf("the controller has exited:\n%s", log[max(0, len(log)-4000):])
	}
	return running
}

// loadFleet reads testdata/fleets/<name>.txtar.
func loadFleet(t *testing.T, name string) *lab.Scenario {
	t.Helper()
	scenario, err := lab.LoadScenario(filepath.Join("testdata", "fleets", name+".txtar"))
	must(t, err)
	return scenario
}

func deployFleet(t *testing.T, name string) *lab.Fleet {
	t.Helper()
	return deploy(t, loadFleet(t, name))
}

// deploy deletes the fleet's previews when the test ends. Each CRD, policy or role of a later test would wake them all.
func deploy(t *testing.T, scenario *lab.Scenario) *lab.Fleet {
	t.Helper()
	fleet, err := bed.Deploy(t.Context(), scenario)
	must(t, err)
	t.Cleanup(func() {
		for _, kind := range []client.Object{&v1alpha1.BranchTracker{}, &v1alpha1.BranchPreview{}, &v1alpha1.ReleasePreview{}} {
			must(t, bed.Client.DeleteAllOf(context.Background(), kind, client.InNamespace(fleet.Name)))
		}
	})
	return fleet
}

// createPreview creates the fleet's Alert and ReleasePreview, and waits for the first answer.
func createPreview(t *testing.T, fleet *lab.Fleet) *v1alpha1.ReleasePreview {
	t.Helper()
	running := controller(t)
	must(t, fleet.Subscribe(t.Context()))
	preview, err := fleet.NewPreview()
	must(t, err)
	must(t, bed.Client.Create(t.Context(), preview))
	t.Cleanup(func() {
		if t.Failed() {
			status, _ := yaml.Marshal(preview.Status)
			t.Logf("status:\n%s\nlog:\n%s", status, linesAbout(running.Log(), fleet.Name))
		}
	})
	must(t, bed.AwaitPreview(t.Context(), preview, nil))
	return preview
}

func linesAbout(log, namespace string) string {
	var lines []string
	for line := range strings.Lines(log) {
		if strings.Contains(line, `"`+namespace+`"`) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines[max(0, len(lines)-10):], "")
}

// awaitDeliveries waits until the webhook has had at least n messages, and returns them all.
func awaitDeliveries(t *testing.T, fleet *lab.Fleet, n int) []lab.Post {
	t.Helper()
	must(t, lab.Eventually(t.Context(), func() error {
		if got := len(fleet.Delivered()); got < n {
			return fmt.Errorf("%d of %d messages were delivered, and %d sent", got, n, len(fleet.Sent()))
		}
		return nil
	}))
	return fleet.Delivered()
}
