// Package faults has the tests that kill the controller or stop a shared server, and those that
// need flags of their own. They have their own lab. Tests that stop anything run one at a time.
package faults

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const (
	shardLabel = "sharding.fluxcd.io/key"
	concurrent = 3
	// alertKinds lets an Alert name a BranchPreview.
	alertKinds = `[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/eventSources/items/properties/kind/enum/-","value":"BranchPreview"}]`
)

var (
	bed        *lab.Lab
	controller *lab.Controller
	cacheDir   string
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	// The tests mostly wait, so run more of them than there are processors. -parallel overrides this.
	if err := flag.Set("test.parallel", "12"); err != nil {
		return err
	}
	if cacheDir, err = os.MkdirTemp("", "faults-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(cacheDir) }()
	if bed, err = lab.Start(context.Background()); err != nil {
		return err
	}
	defer bed.Stop()
	if out, err := bed.Kubectl("patch", "crd", "alerts.notification.toolkit.fluxcd.io", "--type=json", "--patch", alertKinds).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	controller, err = bed.StartController(context.Background(), lab.ControllerOptions{Flags: []string{
		"--report-upgrades", "--watch-label-selector=!" + shardLabel, "--concurrent=" + strconv.Itoa(concurrent), "--worker-memory=192Mi", "--cache-dir=" + cacheDir,
		"--notify-quiet-period=100ms",
	}})
	if err == nil {
		m.Run()
	}
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, check func() error) {
	t.Helper()
	must(t, lab.Eventually(t.Context(), check))
}

// site is a scenario's production. The tests push their own branches, so each takes any scenario with the usual chart.
type site struct{ *lab.Fleet }

func deploy(t *testing.T, name string) site {
	t.Helper()
	scenario, err := lab.LoadScenario(filepath.Join("..", "testdata", "scenarios", name+".txtar"))
	must(t, err)
	scenario.Staging = lab.Change{Write: lab.Files{"README.md": "A branch that changes nothing.\n"}}
	fleet, err := bed.DeployUnedited(t.Context(), scenario)
	must(t, err)
	must(t, fleet.Subscribe(t.Context()))
	t.Cleanup(func() {
		if t.Failed() {
			lines := slices.DeleteFunc(strings.Split(controller.Log(), "\n"), func(line string) bool { return !strings.Contains(line, name) })
			t.Logf("log:\n%s", strings.Join(lines[max(0, len(lines)-8):], "\n"))
		}
	})
	return site{fleet}
}

// withValues sets the release's inline values.
func (s site) withValues(values string) lab.Change {
	release, _, _ := strings.Cut(s.Main.Write[lab.ReleaseFile], "  values:\n")
	return lab.Change{Write: lab.Files{lab.ReleaseFile: release + "  values: " + values + "\n"}}
}

func (s site) withTag(tag string) lab.Change { return s.withValues("{image: {tag: " + tag + "}}") }

// withChartFile adds a file to the chart, and bumps its version so that the file ships.
func (s site) withChartFile(name, content string) lab.Change {
	const metadata = "charts/app/Chart.yaml"
	return lab.Change{Write: lab.Files{"charts/app/" + name: content, metadata: strings.Replace(s.Main.Write[metadata], "version: 1.0.0", "version: 1.1.0", 1)}}
}

func (s site) push(t *testing.T, change lab.Change) string {
	t.Helper()
	revision, err := s.Push(t.Context(), lab.StagingBranch, change)
	must(t, err)
	return revision
}

const branchSource = `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: %[1]s, namespace: %[2]s}
spec: {interval: 1h, url: "%[3]s", ref: {branch: %[1]s}}`

// branch makes a branch from main, and a source of the same name. It returns their revision.
func (s site) branch(t *testing.T, name string, change lab.Change) string {
	t.Helper()
	commit, err := s.Repository.Commit(t.Context(), name, lab.ProductionBranch, change)
	must(t, err)
	must(t, bed.Apply(t.Context(), fmt.Sprintf(branchSource, name, s.Name, s.Repository.URL)))
	must(t, s.Fetch(t.Context(), name))
	return name + "@sha1:" + commit
}

// create makes a preview that lasts as long as the test.
func (s site) create(t *testing.T, adjust func(*v1alpha1.ReleasePreview)) *v1alpha1.ReleasePreview {
	t.Helper()
	preview, err := s.NewPreview()
	must(t, err)
	if adjust != nil {
		adjust(preview)
	}
	must(t, bed.Client.Create(t.Context(), preview))
	t.Cleanup(func() { _ = bed.Client.Delete(context.Background(), preview) })
	return preview
}

// awaitTag waits until the preview is of a revision that sets the image's tag, and has been sent.
func awaitTag(t *testing.T, preview *v1alpha1.ReleasePreview, revision, tag string) {
	t.Helper()
	must(t, bed.AwaitPreview(t.Context(), preview, func() error {
		status := preview.Status
		sets := slices.ContainsFunc(status.Values, func(v v1alpha1.ValueChange) bool { return v.Path == ".image.tag" && v.To == strconv.Quote(tag) })
		if status.Revision != revision || !sets || status.Verdict != v1alpha1.VerdictChanges || status.LastNotifiedDigest != status.Digest {
			return fmt.Errorf("want the tag %s at %s, got %s at %s: %v", tag, revision, status.Summary, status.Revision, status.Conditions)
		}
		return nil
	}))
}

func awaitReason(t *testing.T, preview *v1alpha1.ReleasePreview, condition, reason string) {
	t.Helper()
	eventually(t, func() error {
		if err := refresh(t, preview); err != nil {
			return err
		}
		if found := apimeta.FindStatusCondition(preview.Status.Conditions, condition); found == nil || found.Reason != reason {
			return fmt.Errorf("want %s to have the reason %s, got %v", condition, reason, found)
		}
		return nil
	})
}

func awaitComputing(t *testing.T, preview *v1alpha1.ReleasePreview) {
	t.Helper()
	awaitReason(t, preview, meta.ReadyCondition, meta.ProgressingReason)
}

func refresh(t *testing.T, preview *v1alpha1.ReleasePreview) error {
	var latest v1alpha1.ReleasePreview
	err := bed.Client.Get(t.Context(), client.ObjectKeyFromObject(preview), &latest)
	if err == nil {
		*preview = latest
	}
	return err
}

// ours returns the controller's events about a kind whose reason has the prefix.
func ours(posts []lab.Post, kind, reason string) []lab.Post {
	return slices.DeleteFunc(posts, func(p lab.Post) bool {
		return p.ReportingController != lab.ServiceAccount || p.InvolvedObject.Kind != kind || !strings.HasPrefix(p.Reason, reason)
	})
}

// metric returns the value of a series, written as the controller writes it.
func metric(t *testing.T, from *lab.Controller, series string) (value float64, found bool) {
	t.Helper()
	text, err := from.Metrics(t.Context())
	must(t, err)
	match := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (\S+)$`).FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	value, err = strconv.ParseFloat(match[1], 64)
	must(t, err)
	return value, true
}

func awaitMetric(t *testing.T, from *lab.Controller, series string, want float64) {
	t.Helper()
	eventually(t, func() error {
		if got, found := metric(t, from, series); !found || got != want {
			return fmt.Errorf("%s is %v (present: %v), want %v", series, got, found, want)
		}
		return nil
	})
}
