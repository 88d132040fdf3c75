package faults

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
)

// endless loops for days, in little memory.
const endless = `{{ $steps := until 1000 }}{{ range $steps }}{{ range $steps }}{{ range $steps }}{{ range $steps }}{{ range $steps }}{{ end }}{{ end }}{{ end }}{{ end }}{{ end }}`

// outages is one preview that meets one fault after another. Each result has a tag of its own.
type outages struct {
	site
	preview *v1alpha1.ReleasePreview
	tags    []string
	// inDoubt are the tags whose event was under way at a kill.
	inDoubt []string
}

// next pushes a sound branch, and returns the wait for its result.
func (o *outages) next(t *testing.T) (await func()) {
	t.Helper()
	tag := fmt.Sprintf("2.%d.0", len(o.tags))
	o.tags = append(o.tags, tag)
	change := o.withTag(tag)
	change.Remove, change.Write["charts/app/Chart.yaml"] = []string{"charts/app/templates/endless.yaml"}, o.Main.Write["charts/app/Chart.yaml"]
	revision := o.push(t, change)
	return func() { t.Helper(); awaitTag(t, o.preview, revision, tag) }
}

// hang pushes a branch whose render does not end, and waits until it is under way.
func (o *outages) hang(t *testing.T) {
	t.Helper()
	o.push(t, o.withChartFile("templates/endless.yaml", endless+strconv.Itoa(len(o.tags))))
	awaitComputing(t, o.preview)
}

func TestOutages(t *testing.T) {
	o := &outages{site: deploy(t, "same-quantity")}
	// The timeout outlasts the lab's patience, so no test passes by running into it.
	o.preview = o.create(t, func(p *v1alpha1.ReleasePreview) { p.Spec.Timeout = &metav1.Duration{Duration: 15 * time.Minute} })
	o.next(t)()

	t.Run("a push during a computation", func(t *testing.T) {
		o.hang(t)
		o.next(t)()
	})
	t.Run("killed during a render", o.testKilledInRender)
	t.Run("killed at any step", func(t *testing.T) {
		for _, delay := range []time.Duration{0, 15, 40, 100} {
			await := o.next(t)
			time.Sleep(delay * time.Millisecond)
			controller.Kill()
			if must(t, refresh(t, o.preview)); o.preview.Status.Delivery.Message.Digest == "" {
				o.inDoubt = append(o.inDoubt, o.tags[len(o.tags)-1])
			}
			must(t, controller.Restart(t.Context()))
			await()
		}
	})
	t.Run("notification-controller is down, and the controller restarts", func(t *testing.T) {
		bed.Events.SetDown(true)
		defer bed.Events.SetDown(false)
		await := o.next(t)
		awaitReason(t, o.preview, v1alpha1.NotifiedCondition, v1alpha1.DeliveryFailedReason)
		awaitMetric(t, controller, `releasepreview_undelivered{kind="ReleasePreview",name="app",namespace="`+o.Name+`"}`, 1)
		must(t, controller.Restart(t.Context()))
		bed.Events.SetDown(false)
		await()
	})
	t.Run("the artifact server is down", func(t *testing.T) {
		await := o.withoutArtifacts(t)
		if status := o.preview.Status; status.Verdict != v1alpha1.VerdictUnknown || len(status.Values) > 0 {
			t.Errorf("an older answer stands: %s", status.Summary)
		}
		bed.Artifacts.SetDown(false)
		await()
	})
	t.Run("the API server is down", func(t *testing.T) {
		await := o.withoutArtifacts(t)
		bed.StopAPIServer()
		// The retry that is due now gets further, and meets no API server.
		bed.Artifacts.SetDown(false)
		time.Sleep(1500 * time.Millisecond)
		must(t, bed.StartAPIServer())
		await()
		o.next(t)()
	})
	t.Run("a preview is deleted during a render", o.testDeletedInRender)
	t.Run("each result was sent once", o.checkMessages)
	t.Run("nothing is left over", o.checkLeftovers)
	t.Run("idle", o.testIdle)
}

func (o *outages) withoutArtifacts(t *testing.T) (await func()) {
	t.Helper()
	bed.Artifacts.SetDown(true)
	t.Cleanup(func() { bed.Artifacts.SetDown(false) })
	await = o.next(t)
	awaitReason(t, o.preview, meta.ReadyCondition, v1alpha1.ArtifactFailedReason)
	return await
}

func busyWorkers(t *testing.T) []string {
	return processes(t, func(state, parent string) bool { return state == "R" && parent == strconv.Itoa(controller.PID()) })
}

func awaitBusyWorkers(t *testing.T) (workers []string) {
	eventually(t, func() error {
		if workers = busyWorkers(t); len(workers) == 0 {
			return errors.New("no worker is busy")
		}
		return nil
	})
	return workers
}

func (o *outages) testDeletedInRender(t *testing.T) {
	o.branch(t, "doomed", o.withChartFile("templates/endless.yaml", endless+"doomed"))
	long := &metav1.Duration{Duration: 15 * time.Minute}
	branch := o.NewBranchPreview("doomed", "doomed")
	branch.Spec.Template.Timeout = long
	must(t, bed.Client.Create(t.Context(), branch))
	release := o.create(t, func(p *v1alpha1.ReleasePreview) {
		p.Name, p.Spec.SourceRef.Name, p.Spec.Timeout = "doomed", "doomed", long
	})
	awaitComputing(t, release)
	awaitBusyWorkers(t)
	must(t, errors.Join(bed.Client.Delete(t.Context(), release), bed.Client.Delete(t.Context(), branch)))
	for _, kind := range []string{"releasepreview", "branchpreview"} {
		awaitMetric(t, controller, `controller_runtime_active_workers{controller="`+kind+`"}`, 0)
	}
	eventually(t, func() error {
		if workers := busyWorkers(t); len(workers) > 0 {
			return fmt.Errorf("the workers %v render on", workers)
		}
		return nil
	})
}

func (o *outages) testKilledInRender(t *testing.T) {
	o.hang(t)
	workers := awaitBusyWorkers(t)
	// Controller.Kill would end the workers too.
	must(t, syscall.Kill(controller.PID(), syscall.SIGKILL))
	eventually(t, func() error {
		alive := processes(t, func(state, _ string) bool { return state != "Z" })
		if slices.ContainsFunc(workers, func(pid string) bool { return slices.Contains(alive, pid) }) {
			return fmt.Errorf("one of the workers %v outlives the controller", workers)
		}
		return nil
	})
	await := o.next(t)
	must(t, controller.Restart(t.Context()))
	await()
}

// processes returns the IDs of those that keep accepts.
func processes(t *testing.T, keep func(state, parent string) bool) (ids []string) {
	t.Helper()
	files, _ := filepath.Glob("/proc/[0-9]*/stat")
	if len(files) == 0 {
		t.Skip("there is no /proc to find workers in")
	}
	for _, file := range files {
		// A process may end at any moment.
		data, _ := os.ReadFile(file)
		if fields := strings.Fields(string(data[strings.LastIndex(string(data), ")")+1:])); len(fields) > 1 && keep(fields[0], fields[1]) {
			ids = append(ids, filepath.Base(filepath.Dir(file)))
		}
	}
	return ids
}

// checkMessages allows one repeat for each kill that came between an event and the record of it.
func (o *outages) checkMessages(t *testing.T) {
	var got []string
	for _, post := range ours(o.Sent(), sourceKind, "Preview") {
		_, rest, _ := strings.Cut(post.Message, tagChange("1.0.0", ""))
		tag, _, _ := strings.Cut(rest, "\n")
		if !slices.Contains(o.inDoubt, tag) || len(got) == 0 || got[len(got)-1] != tag {
			got = append(got, tag)
		}
	}
	if !slices.Equal(got, o.tags) {
		t.Errorf("sent %q, want %q", got, o.tags)
	}
}

func (o *outages) checkLeftovers(t *testing.T) {
	var reports corev1.ConfigMapList
	must(t, bed.Client.List(t.Context(), &reports, client.InNamespace(o.Name), client.HasLabels{"releasepreview.dev/report"}))
	if ref := o.preview.Status.ReportRef; ref == nil || len(reports.Items) != ref.Parts {
		t.Errorf("%d ConfigMaps hold the report %+v", len(reports.Items), ref)
	}
	report, err := bed.Report(t.Context(), o.preview)
	must(t, err)
	if last := o.tags[len(o.tags)-1]; !strings.Contains(string(report), last) {
		t.Errorf("the report is not about %s:\n%s", last, report)
	}
	must(t, filepath.WalkDir(filepath.Join(cacheDir, "downloads"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			t.Errorf("%s is left over", path)
		}
		return err
	}))
}

// testIdle has the controller restart and check again on its interval, while nothing changes.
func (o *outages) testIdle(t *testing.T) {
	patch := client.MergeFrom(o.preview.DeepCopy())
	o.preview.Spec.Interval = &metav1.Duration{Duration: time.Second}
	must(t, bed.Client.Patch(t.Context(), o.preview, patch))
	must(t, bed.AwaitPreview(t.Context(), o.preview, nil))
	controller.Kill()
	before, err := bed.AuditLog()
	must(t, err)
	sent := len(o.Sent())

	must(t, controller.Restart(t.Context()))
	eventually(t, func() error {
		if checks, _ := metric(t, controller, `gotk_reconcile_duration_seconds_count{kind="ReleasePreview",name="app",namespace="`+o.Name+`"}`); checks < 3 {
			return fmt.Errorf("only %v checks so far", checks)
		}
		return nil
	})
	after, err := bed.AuditLog()
	must(t, err)
	requests := after[len(before):]
	if !slices.ContainsFunc(requests, controlplane.AuditEvent.IsDryRun) {
		t.Error("the audit log shows no dry run, so cannot have seen the checks")
	}
	for _, request := range requests {
		if request.IsWrite() && !request.IsDryRun() {
			t.Errorf("while idle: %s %s", request.Verb, request.RequestURI)
		}
	}
	if posts := o.Sent()[sent:]; len(posts) > 0 {
		t.Errorf("while idle, it sent %v", posts)
	}
}
