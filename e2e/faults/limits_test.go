package faults

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// aliasBomb is a YAML mapping of ten lines that stands for a billion values.
func aliasBomb(indent string) string {
	lines := []string{indent + "l0: &l0 [lol]"}
	for level := 1; level <= 9; level++ {
		lines = append(lines, fmt.Sprintf("%sl%d: &l%[2]d [%s]", indent, level, strings.Repeat(fmt.Sprintf("*l%d, ", level-1), 9)+fmt.Sprintf("*l%d", level-1)))
	}
	return strings.Join(lines, "\n") + "\n"
}

// archiveBomb is about 1 MiB, and unpacks to one file of 1 GiB.
func archiveBomb(t *testing.T, name string) []byte {
	t.Helper()
	zip := func(data []byte) []byte {
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		_, err := zipper.Write(data)
		must(t, err)
		must(t, zipper.Close())
		return packed.Bytes()
	}
	var header bytes.Buffer
	must(t, tar.NewWriter(&header).WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: 1 << 30}))
	// The last piece is the archive's end.
	return append(zip(header.Bytes()), bytes.Repeat(zip(make([]byte, 1<<20)), 1<<10+1)...)
}

func TestBombs(t *testing.T) {
	t.Parallel()
	s := deploy(t, "misspelt-key")
	pid := controller.PID()
	template := func(text string) lab.Change { return s.withChartFile("templates/bomb.yaml", text) }
	const configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: bomb}\ndata:\n"
	release, _, _ := strings.Cut(s.Main.Write[lab.ReleaseFile], "  values:\n")
	const expands = `alias|memory`

	t.Run("each", func(t *testing.T) {
		for _, tt := range []struct {
			name    string
			change  lab.Change
			says    string
			timeout time.Duration
		}{
			{"endless-template", template(endless), `out of time`, 4 * time.Second},
			{"memory-bomb", template(`{{ $s := repeat 1000 "x" }}{{ range until 40 }}{{ $s = print $s $s }}{{ end }}`), `more than 192 MiB of memory`, 0},
			{"recursive-template", template(`{{ define "again" }}{{ include "again" . }}{{ end }}{{ include "again" . }}`), `bomb.yaml.*include "again"`, 0},
			{"subchart-archive", s.withChartFile("charts/bomb-1.0.0.tgz", string(archiveBomb(t, "bomb/Chart.yaml"))), `larger than|limit|maximum`, 0},
			{"alias-in-manifest", lab.Change{Write: lab.Files{"apps/bomb.yaml": configMap + aliasBomb("  ")}}, expands, 0},
			{"alias-in-inline-values", lab.Change{Write: lab.Files{lab.ReleaseFile: release + "  values:\n" + aliasBomb("    ")}}, expands, 0},
			{"alias-in-values-from", lab.Change{Write: lab.Files{
				lab.ReleaseFile:  release + "  valuesFrom: [{kind: ConfigMap, name: bomb}]\n",
				"apps/bomb.yaml": configMap + "  values.yaml: |\n" + aliasBomb("    "),
			}}, `ConfigMap/bomb .*values.yaml`, 0},
			{"alias-in-chart-values", s.withChartFile("values.yaml", aliasBomb("")), expands, 0},
			{"alias-in-chart-template", template(configMap + aliasBomb("  ")), expands, 0},
		} {
			t.Run(tt.name, func(t *testing.T) {
				t.Parallel()
				revision := s.branch(t, tt.name, tt.change)
				checkRefusal(t, revision, tt.says, s.create(t, func(p *v1alpha1.ReleasePreview) {
					p.Name, p.Spec.SourceRef.Name = tt.name, tt.name
					if tt.timeout > 0 {
						p.Spec.Timeout = &metav1.Duration{Duration: tt.timeout}
					}
				}))
			})
		}
		t.Run("artifact-archive, and a sound branch", func(t *testing.T) {
			t.Parallel()
			revision, err := s.ForgeArtifact(t.Context(), archiveBomb(t, "apps/bomb.yaml"), "")
			must(t, err)
			preview := s.create(t, nil)
			checkRefusal(t, revision, `limit`, preview)
			awaitTag(t, preview, s.push(t, s.withTag("2.0.0")), "2.0.0")
		})
	})
	if !controller.Running() || controller.PID() != pid {
		t.Error("the controller did not survive")
	}
}

// checkRefusal accepts either verdict for a bomb: our limit gives Unknown, and one that Flux shares gives WillFail.
func checkRefusal(t *testing.T, revision, says string, preview *v1alpha1.ReleasePreview) {
	t.Helper()
	must(t, bed.AwaitRevision(t.Context(), preview, revision))
	status := preview.Status
	ready := apimeta.FindStatusCondition(status.Conditions, meta.ReadyCondition)
	message := ready.Message
	switch {
	case status.Verdict == v1alpha1.VerdictWillFail:
		message = status.Findings[0].Message
	case status.Verdict != v1alpha1.VerdictUnknown || ready.Reason != v1alpha1.LimitExceededReason:
		t.Errorf("got %s with the reason %s", status.Verdict, ready.Reason)
	}
	t.Logf("%s: %.300s", status.Verdict, message)
	if !regexp.MustCompile(says).MatchString(message) {
		t.Errorf("want a message that matches %q", says)
	}
}

func TestEveryPreviewOfACrowdFollowsAPush(t *testing.T) {
	t.Parallel()
	s := deploy(t, "drift-overwritten")
	var crowd []*v1alpha1.ReleasePreview
	for i := range 20 {
		crowd = append(crowd, s.create(t, func(p *v1alpha1.ReleasePreview) { p.Name = fmt.Sprint("app-", i) }))
	}
	// The first push may come before they all follow the branch. The last touches no release.
	for _, change := range []lab.Change{s.withTag("2.0.0"), s.withTag("3.0.0"), {Write: lab.Files{"README.md": "notes"}}} {
		revision := s.push(t, change)
		for _, preview := range crowd {
			must(t, bed.AwaitRevision(t.Context(), preview, revision))
		}
	}
	for _, preview := range crowd {
		awaitTag(t, preview, crowd[0].Status.Revision, "3.0.0")
	}
	if surveys, _ := metric(t, controller, `releasepreview_step_duration_seconds_count{step="triage"}`); surveys < 2 {
		t.Errorf("%v pushes were surveyed", surveys)
	}
}

// TestSlowBranchStarvesNobody takes every slot, so runs alone.
func TestSlowBranchStarvesNobody(t *testing.T) {
	s := deploy(t, "suspended")
	s.branch(t, "slow", s.withChartFile("templates/endless.yaml", endless))
	var slow []*v1alpha1.ReleasePreview
	for i := range 3 * concurrent {
		slow = append(slow, s.create(t, func(p *v1alpha1.ReleasePreview) {
			p.Name, p.Spec.SourceRef.Name, p.Spec.Timeout = fmt.Sprint("slow-", i), "slow", &metav1.Duration{Duration: 15 * time.Minute}
		}))
	}
	wholeBranch := func(name, source string) *v1alpha1.BranchPreview {
		preview := s.NewBranchPreview(name, source)
		preview.Spec.Template.Timeout = &metav1.Duration{Duration: 15 * time.Minute}
		must(t, bed.Client.Create(t.Context(), preview))
		t.Cleanup(func() { _ = bed.Client.Delete(context.Background(), preview) })
		return preview
	}
	for i := range 2 * concurrent {
		wholeBranch(fmt.Sprint("slow-", i), "slow")
	}
	awaitComputing(t, slow[concurrent-1])
	revision := s.push(t, s.withTag("2.0.0"))
	awaitTag(t, s.create(t, nil), revision, "2.0.0")
	quick := wholeBranch("quick", lab.StagingSource)
	if must(t, bed.AwaitBranchPreview(t.Context(), quick, nil)); quick.Status.Verdict != v1alpha1.VerdictChanges {
		t.Errorf("the quick branch has %s: %v", quick.Status.Verdict, quick.Status.Conditions)
	}

	// Once it is mended, those that waited get their turn too.
	revision, err := s.Push(t.Context(), "slow", lab.Change{Remove: []string{"charts/app/templates/endless.yaml"}})
	must(t, err)
	for _, preview := range slow {
		must(t, bed.AwaitRevision(t.Context(), preview, revision))
	}
}

func TestHugeDiff(t *testing.T) {
	t.Parallel()
	const objects, keys, keyBytes = 50, 100, 1024
	s := deploy(t, "chart-bumped")
	revision := s.push(t, s.withChartFile("templates/many.yaml", fmt.Sprintf(`{{ range $object := until %d }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: many-{{ $object }}}
data:
{{- range $key := until %d }}
  key-{{ $key }}: "{{ repeat %d (sha256sum (print $object "/" $key)) }}"
{{- end }}
{{ end }}`, objects, keys, keyBytes/64)))
	preview := s.create(t, nil)
	must(t, bed.AwaitRevision(t.Context(), preview, revision))

	status, err := json.Marshal(preview.Status)
	must(t, err)
	if totals := preview.Status.Totals; len(status) > 64<<10 || totals == nil || totals.Create != objects {
		t.Fatalf("the status has %d bytes and the totals %+v: %v", len(status), totals, preview.Status.Conditions)
	}
	stored, err := bed.Report(t.Context(), preview)
	must(t, err)
	if found := strings.Count(string(stored), `"key-`); len(stored) < 5_000_000 || !json.Valid(stored) || found != objects*keys {
		t.Errorf("the report has %d bytes and %d of %d keys", len(stored), found, objects*keys)
	}
	eventually(t, func() error {
		posts := ours(s.Delivered(), sourceKind, "Preview")
		if len(posts) != 1 || len(posts[0].Message) > 64<<10 || !strings.Contains(posts[0].Message, fmt.Sprintf("+%d ~1 -0", objects)) {
			return fmt.Errorf("want one short message with the true totals, got %.2000v", posts)
		}
		return nil
	})
}
