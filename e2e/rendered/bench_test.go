package rendered

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// addNeighbours adds RenderedCharts beside shop, each with a ConfigMap of its own, and waits for them all.
func (s shop) addNeighbours(count int) {
	s.Helper()
	for i := range count {
		name := fmt.Sprint("neighbour-", i)
		s.apply(fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: NAMESPACE}, data: {values.yaml: 'greeting: %[1]s'}}", name),
			strings.NewReplacer("{name: shop, namespace", "{name: "+name+", namespace", "name: settings", "name: "+name).Replace(renderedShop))
	}
	eventually(s, func() error {
		// Listing them all takes more than a render does.
		if last := s.find(fmt.Sprint("ExternalArtifact/neighbour-", count-1)); last == nil {
			return errors.New("the last neighbour is not published")
		}
		var all v1alpha1.RenderedChartList
		err := bed.Client.List(s.Context(), &all, client.InNamespace(s.namespace))
		for _, object := range all.Items {
			if !conditions.IsReady(&object) {
				return fmt.Errorf("%s is not ready: %v", object.Name, object.Status.Conditions)
			}
		}
		return err
	})
}

// reconciliations counts those of the RenderedCharts whose labels hold a text.
func reconciliations(t testing.TB, labels string) (total int) {
	t.Helper()
	metrics, err := controller.Metrics(t.Context())
	must(t, err)
	for line := range strings.Lines(metrics) {
		if strings.HasPrefix(line, "gotk_reconcile_duration_seconds_count") && strings.Contains(line, labels) {
			count, err := strconv.Atoi(strings.Fields(line)[1])
			must(t, err)
			total += count
		}
	}
	return total
}

func (s shop) changeAndAwait(step int) {
	s.Helper()
	before := s.announced().Revision
	s.setValues(fmt.Sprint("greeting: step-", step))
	// A ConfigMap that keeps changing wakes its readers only every few seconds.
	_, err := bed.RequestReconcile(s.Context(), s.named("RenderedChart/shop"))
	must(s, err)
	eventually(s, func() error {
		if s.announced().Revision == before {
			return fmt.Errorf("step %d is not published", step)
		}
		return nil
	})
}

// TestAChangeWakesOneChart is not parallel, since another test's CRD would wake them all.
func TestAChangeWakesOneChart(t *testing.T) {
	s := openShop(t, "neighbours")
	s.addNeighbours(3)
	step := 0
	// The first attempts may meet the last work of the neighbours' own start.
	eventually(t, func() error {
		before := reconciliations(t, `name="neighbour-`)
		step++
		s.changeAndAwait(step)
		s.reconcile(meta.SucceededReason)
		if woken := reconciliations(t, `name="neighbour-`) - before; woken > 0 || before == 0 {
			return fmt.Errorf("%d reconciliations of neighbours, after %d", woken, before)
		}
		return nil
	})
}

// BenchmarkOneAmong500 compares the processor time of a change to one RenderedChart, alone and among 500. Run it with -benchtime 1x.
func BenchmarkOneAmong500(b *testing.B) {
	const changes, total = 40, 500
	s := newShop(b, "bench")
	s.publish(nil)
	s.apply(ociSource, renderedShop)
	s.await(meta.SucceededReason)
	step := 0
	costOfOne := func() float64 {
		var began time.Duration
		for i := -3; i < changes; i++ {
			if step++; i == 0 {
				began = settledProcessorTime(b)
			}
			s.changeAndAwait(step)
		}
		return (settledProcessorTime(b) - began).Seconds() * 1000 / changes
	}
	alone := costOfOne()
	b.Logf("alone: %.1f ms", alone)
	began := settledProcessorTime(b)
	s.addNeighbours(total - 1)
	b.ReportMetric((settledProcessorTime(b) - began).Seconds(), "cpu-s/first-500")
	among := costOfOne()
	b.ReportMetric(alone, "cpu-ms/alone")
	b.ReportMetric(among, "cpu-ms/among-500")
	b.ReportMetric(among/alone, "ratio")

	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", controller.PID()))
	must(b, err)
	var kibibytes float64
	_, rest, _ := strings.Cut(string(status), "RssAnon:")
	_, err = fmt.Sscan(rest, &kibibytes)
	must(b, err)
	b.ReportMetric(kibibytes/1024, "MiB")

	artifact := s.announced()
	must(b, controller.LoseDisk())
	must(b, controller.Restart(b.Context()))
	eventually(b, func() error {
		if files, _ := filepath.Glob(filepath.Join(controller.Storage, "renderedchart", "bench", "*", "*.tar.gz")); len(files) < total {
			return fmt.Errorf("%d artifacts are back", len(files))
		}
		_, err := lab.Download(b.Context(), artifact)
		return err
	})
	b.ReportMetric(processorTime().Seconds(), "cpu-s/lost-disk")
	b.ReportMetric(0, "ns/op")
}

// settledProcessorTime waits until the controller has next to nothing to do.
func settledProcessorTime(t testing.TB) time.Duration {
	for before := processorTime(); ; {
		time.Sleep(time.Second)
		now := processorTime()
		if now-before <= 20*time.Millisecond || t.Context().Err() != nil {
			return now
		}
		before = now
	}
}

// processorTime is what the controller and its workers, those that have ended too, have used so far.
func processorTime() (total time.Duration) {
	const parentField, firstTimeField, timeFields, tick = 3, 13, 4, 10 * time.Millisecond
	pid := strconv.Itoa(controller.PID())
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, name := range stats {
		stat, _ := os.ReadFile(name) // A process that has just ended has no file.
		if fields := strings.Fields(string(stat)); len(fields) > firstTimeField+timeFields && (fields[0] == pid || fields[parentField] == pid) {
			for _, field := range fields[firstTimeField:][:timeFields] {
				ticks, _ := strconv.Atoi(field)
				total += time.Duration(ticks) * tick
			}
		}
	}
	return total
}
