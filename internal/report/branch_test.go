package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestFitBranchStatus(t *testing.T) {
	for _, n := range []int{0, 3, 300, 5000} {
		var status v1alpha1.BranchPreviewStatus
		for i := range n {
			name := fmt.Sprint("release-", i)
			status.Releases = append(status.Releases, v1alpha1.AffectedRelease{Namespace: "apps", Name: name, PreviewRef: &v1alpha1.ObjectReference{Name: name}})
			status.Resources = append(status.Resources, object(v1alpha1.ResourceUpdate, "ConfigMap", "apps", name, field(".data.a", `"a"`, `"`+strings.Repeat("<", 900)+`"`)))
			status.Findings = append(status.Findings, v1alpha1.NewFinding(v1alpha1.KeptObject, name, strings.Repeat("word ", 400)))
		}
		status.Resources = append(status.Resources, object(v1alpha1.ResourceDelete, "Namespace", "", "last"))
		status.Findings = append(status.Findings, v1alpha1.NewFinding(v1alpha1.DataLoss, "Namespace/last", "gone"))
		FitBranchStatus(&status)
		if size := jsonSize(status); size > MaxResultBytes || status.Truncated != (n > 3) {
			t.Errorf("%d releases: %d bytes, and truncated is %t", n, size, status.Truncated)
		}
		if n > 3 && (len(status.Releases) < 200 || status.Resources[0].Name != "last" || status.Findings[0].Code != v1alpha1.DataLoss) {
			t.Errorf("%d releases: kept %d, and leads with %v and %v", n, len(status.Releases), status.Resources[0], status.Findings[0].Code)
		}
	}
}

func TestBranchErrorIsShown(t *testing.T) {
	doc := Document{Format: Format, Kind: BranchKind, Verdict: v1alpha1.VerdictUnknown, Error: "the source is down"}
	for name, got := range map[string]string{"chat": Chat(doc, Plain, Size{}), "text": text(t, doc, TextOptions{}), "page": indented(t, pageOf(doc))} {
		if !strings.Contains(got, doc.Error) {
			t.Errorf("%s lacks the cause:\n%s", name, got)
		}
	}
}

func TestLargeChartBumpLeadsWithWhatMatters(t *testing.T) {
	r := bump("apps", "web")
	for i := range 20 {
		name := fmt.Sprint("minor", i)
		r.Values = append(r.Values, v1alpha1.ValueChange{FieldChange: field("."+name, "", "false"), Source: "chart"})
		r.Hooks = append(r.Hooks, v1alpha1.Hook{Event: "pre-upgrade", Kind: "Role", Name: name})
		r.Resources = append(r.Resources,
			object(v1alpha1.ResourceUpdate, "CustomResourceDefinition", "", name, field(".spec.versions[name=v1].schema.openAPIV3Schema.description", `"a"`, `"b"`)),
			object(v1alpha1.ResourceUpdate, "Role", "apps", name, field(chartLabel, `"1"`, `"2"`)))
	}
	r.Values = append(r.Values, v1alpha1.ValueChange{FieldChange: field(".sidecar.tag", `"1"`, `"2"`), Source: "chart"})
	r.Hooks = append(r.Hooks, v1alpha1.Hook{Event: "post-upgrade", Kind: "Job", Name: "patch"})
	r.Resources = append(r.Resources, object(v1alpha1.ResourceUpdate, "CustomResourceDefinition", "", "retired", field(".spec.versions[name=v1].served", "true", "false")))
	doc := named(finish(r))

	chat := Chat(doc, Plain, Size{})
	for _, want := range []string{".sidecar.tag", "+ 20 new defaults", "post-upgrade: Job/patch", "20 supporting objects", "~ 20 CRDs: schema or metadata only", ".served"} {
		if !strings.Contains(chat, want) {
			t.Errorf("chat lacks %q", want)
		}
	}
	if strings.Contains(chat, "minor") {
		t.Errorf("chat lists minor changes:\n%s", chat)
	}
	if comment := Markdown(doc, 0); !strings.Contains(comment, ".minor19") || !strings.Contains(comment, "openAPIV3Schema") {
		t.Errorf("the comment leaves out changes:\n%s", comment)
	}
	if terminal := text(t, doc, TextOptions{}); strings.Count(terminal, labelsOnly) != 1 || !strings.Contains(terminal, "~ 21 objects (labels only)") {
		t.Errorf("the terminal does not count relabelled objects:\n%s", terminal)
	}
}
