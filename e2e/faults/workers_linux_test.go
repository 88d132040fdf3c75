package faults

import (
	"fmt"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/process"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// TestWorkersStayInsideTheirMemory takes every worker, so runs alone.
func TestWorkersStayInsideTheirMemory(t *testing.T) {
	const each, held = 192 << 20, 100 << 20
	s := deploy(t, "values-files")
	s.branch(t, "greedy", s.withChartFile("templates/greedy.yaml", fmt.Sprintf(`{{ $held := repeat %d "x" }}%s{{ len $held }}`, held, endless)))
	var greedy []*v1alpha1.ReleasePreview
	for i := range 10 {
		greedy = append(greedy, s.create(t, func(p *v1alpha1.ReleasePreview) {
			p.Name, p.Spec.SourceRef.Name, p.Spec.Timeout = fmt.Sprint("greedy-", i), "greedy", &metav1.Duration{Duration: 15 * time.Minute}
		}))
	}
	stop, stopped := make(chan struct{}), make(chan struct{})
	var most int
	var peak int64
	go func() {
		defer close(stopped)
		for {
			count, bytes := process.Children(controller.PID())
			most, peak = max(most, count), max(peak, bytes)
			select {
			case <-stop:
				return
			case <-time.After(50 * time.Millisecond):
			}
		}
	}()
	holding := func(ok func(bytes int64) bool) {
		eventually(t, func() error {
			if _, bytes := process.Children(controller.PID()); !ok(bytes) {
				return fmt.Errorf("the workers hold %d MiB", bytes>>20)
			}
			return nil
		})
	}
	holding(func(bytes int64) bool { return bytes > 2*held })
	revision := s.push(t, s.withTag("2.0.0"))
	awaitTag(t, s.create(t, nil), revision, "2.0.0")
	close(stop)
	<-stopped
	if t.Logf("at most %d workers, and %d MiB", most, peak>>20); most > worker.DefaultSize || peak > worker.DefaultSize*each {
		t.Errorf("the limits are %d workers of %d MiB", worker.DefaultSize, each>>20)
	}
	for _, preview := range greedy {
		must(t, bed.Client.Delete(t.Context(), preview))
	}
	holding(func(bytes int64) bool { return bytes < held })
}

// TestAPassDoesNotStandWhileALongComputationReplacesIt holds a worker, so runs alone.
func TestAPassDoesNotStandWhileALongComputationReplacesIt(t *testing.T) {
	s := deploy(t, "no-change")
	revision := s.push(t, s.withChartFile("templates/switch.yaml", `{{ if lookup "v1" "ConfigMap" .Release.Namespace "switch" }}`+endless+`{{ end }}`))
	preview := s.create(t, func(p *v1alpha1.ReleasePreview) { p.Spec.Timeout = &metav1.Duration{Duration: 15 * time.Minute} })
	must(t, bed.AwaitRevision(t.Context(), preview, revision))
	must(t, bed.Apply(t.Context(), `{apiVersion: v1, kind: ConfigMap, metadata: {name: switch, namespace: `+s.Name+`}}`))
	awaitReason(t, preview, meta.ReadyCondition, meta.ProgressingReason)
}
