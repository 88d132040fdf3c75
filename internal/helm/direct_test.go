package helm

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
)

var directCharts = flag.Int("direct.charts", 1500, "The number of charts in TestDirectRenderEqualsHelms.")

// yamlWriter makes up documents, most of them ordinary. One choice in oddity is not.
type yamlWriter struct {
	*rand.Rand
	oddity int
}

func (w yamlWriter) pick(ordinary []string, odd ...string) string {
	if w.IntN(w.oddity) == 0 && len(odd) > 0 {
		return odd[w.IntN(len(odd))]
	}
	return ordinary[w.IntN(len(ordinary))]
}

func (w yamlWriter) scalar() string {
	return w.pick([]string{"a", "two words", `"quoted"`, "'it''s'", "1", "-3", "0644", "0.5", "1.0", "true", `"true"`, `"1"`, "yes", "off", `""`, `"a: b # c"`, "é✓", `"<&>"`, "1.2.3", "100m"},
		"null", "~", "", "0x1f", "0o17", "08", "1_000", "1e3", "1e21", ".inf", "-0.0", "+1", "12345678901234567890", "9007199254740993", "0.1234567890123", "2001-12-14", `"2001-12-14"`, "1:30", "y", "N", "=", "<<", `"<<"`,
		`"0o17"`, `"1_0"`, `"1e3"`, `"~"`, `"\x7f"`, `"\u0085"`, `"\u2028"`, `"\t"`, `" a "`, `"a\n"`, `"\na"`, `"a\n\n"`, `"a \nb"`, `"a\n\tb"`, `"a\n---\nb"`, `"a\r\nb"`, `"a\n "`, `"#a\n#b"`, "😀", "&x a", "*x", "!!str 1", "!!binary YQ==",
		`"`+strings.Repeat("long  text ", 30)+`"`, `"- a"`, `"? a"`, `"---"`, `"@a"`, "http://a:80/#b")
}

func (w yamlWriter) comment() string {
	return w.pick([]string{"", "", "", "", "", "", "", " # c"}, " #", " # c: d")
}

func (w yamlWriter) key() string {
	return w.pick([]string{fmt.Sprint("k", w.IntN(500)), fmt.Sprint("a.b/c", w.IntN(500))}, "1", `"1"`, "y", "true", `"on"`, "null", "<<", `""`, "items", strings.Repeat("k", 130), "'a b'")
}

func (w yamlWriter) flow(depth int) string {
	if depth == 0 || w.IntN(2) == 0 {
		return w.scalar()
	}
	var items []string
	isMap := w.IntN(2) == 0
	for range w.IntN(3) {
		item := w.flow(depth-1) + w.pick([]string{""}, " # c\n          ")
		if isMap {
			item = w.key() + ": " + item
		}
		items = append(items, item)
	}
	if isMap {
		return "{" + strings.Join(items, ", ") + "}"
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// value follows a key's colon or an item's dash, and ends its last line.
func (w yamlWriter) value(indent string, depth int) string {
	inner := indent + "  "
	switch choice := w.IntN(8); {
	case choice == 0:
		text := " " + w.pick([]string{"|", "|-", ">-", ">"}, "|+", ">+", "|2", "| # c") + "\n" + inner + w.pick([]string{"first"}, "", "  first", "\tfirst", "# first") + "\n"
		for range w.IntN(3) {
			text += inner + w.pick([]string{"line", "a: b", "  deeper"}, "", "space ", "\ttab", "---", "# c", "  ") + "\n"
		}
		return text
	case choice < 5 || depth == 0:
		return w.pick([]string{" "}, " # c\n"+inner, "\n"+inner+"# c\n"+inner) + w.flow(2) + w.comment() + "\n"
	}
	text, isList := w.pick([]string{""}, " # c")+"\n", w.IntN(2) == 0
	for range 1 + w.IntN(3) {
		lead := w.key() + ":"
		if isList {
			lead = "-"
		}
		text += w.pick([]string{"", "", "", "", inner + "# c\n"}, "\n", "# c\n", inner+"# c\n\n", "\n"+inner+"    # c\n") + inner + lead + w.value(inner, depth-1)
	}
	return text + w.pick([]string{""}, inner+"# c\n", inner+"# c\n\n")
}

func (w yamlWriter) document() string {
	if w.IntN(10) == 0 {
		return w.pick([]string{"", "# nothing\n"}, "null\n", "{}\n", "[]\n", "text\n", "{apiVersion: v1, kind: Secret, metadata: {name: flow}}\n", "\t\n")
	}
	return w.pick([]string{"", "# head\n"}, "\n\n# head\n\n", "\ufeff") + w.pick([]string{"apiVersion: v1\n"}, "", "apiVersion: 1\n", "apiVersion: a/b/c\n") +
		"kind: " + w.pick([]string{"ConfigMap", "Service", "Namespace", "Widget", "Gadget"}, "List", "AllowList", "ResourceList", "") + "\nmetadata:\n" +
		w.pick([]string{fmt.Sprintf("  name: n%d\n", w.IntN(200))}, "  name: same\n", "  name: same\n", "  name: 1\n", "  generateName: a\n") +
		w.pick([]string{"", "  namespace: shop\n"}, "  namespace:\n", "  namespace: default\n", "  namespace: ''\n") +
		w.pick([]string{"", "  labels:\n    team: a\n", "  labels: {app: b}\n", "  labels:\n", "  labels: {}\n"}, "  labels: []\n", "  labels:\n    team: "+w.scalar()+"\n", "  labels: null\n", "  labels:\n    helm.toolkit.fluxcd.io/name: |\n      x\n") +
		w.pick([]string{"", "  annotations:\n", "  annotations: {}\n", "  annotations:\n    note:" + w.value("    ", 0), "  annotations:\n    helm.sh/hook: pre-install, Post-Upgrade\n    helm.sh/hook-weight: '-2'\n"},
			"  annotations:\n    helm.sh/hook: crd-install\n", "  annotations:\n    config.kubernetes.io/index: '3'\n", "  annotations: null\n", "  annotations: ''\n", "  annotations:\n    helm.sh/hook: test\n    helm.sh/hook-weight: 1\n") +
		w.pick([]string{"spec:", "zone:"}, "items:") + w.value("", 3) + w.pick([]string{""}, "\n\n", "...\n", "# foot")
}

func (w yamlWriter) chart() (map[string]string, Release) {
	content := map[string]string{
		"Chart.yaml":             "{apiVersion: v2, name: app, version: 1.0.0, dependencies: [{name: sub, version: 1.0.0, alias: part, condition: part.enabled, import-values: [data]}]}",
		"values.yaml":            "size: 1\npart: {enabled: true}\nnested: {a: 1}",
		"values.schema.json":     `{"properties": {"size": {"maximum": 5}}}`,
		"templates/_helpers.tpl": `{{ define "x" }}x{{ end }}`, "templates/NOTES.txt": "- a: [",
		"templates/own.yaml":    `{{ $_ := set .Values.nested (print "n" (len .Values.nested)) 2 }}` + "apiVersion: v1\nkind: Secret\nmetadata:\n  name: own\nspec: {{ list .Values .Release .Chart .Capabilities.KubeVersion | toJson | quote }}",
		"charts/sub/Chart.yaml": "{apiVersion: v2, name: sub, version: 1.0.0}", "charts/sub/values.yaml": "exports: {data: {from: sub}}", "charts/sub/crds/a.yaml": "",
		"charts/sub/values.schema.json": `{"properties": {"size": {"type": "string"}}}`,
	}
	for _, name := range []string{"templates/a.yaml", "charts/sub/templates/b.yaml"} {
		content[name] = w.pick([]string{"", "---\n"}, "\n  ") + w.document()
		for range w.IntN(2) {
			content[name] += w.pick([]string{"---\n"}, "--- # c\n", "---", "\n---\n---\n") + w.document()
		}
		content[name] = strings.ReplaceAll(content[name], "{{", "{ {")
	}
	release := Release{
		Helm4: true, ChartVersion: "1.0.1", Name: w.pick([]string{"app"}, "Not Valid"), Namespace: "shop", Revision: 1 + w.IntN(2), Unreleased: w.IntN(5) == 0,
		OwnerName: w.pick([]string{"app"}, "123", "true", "no"), OwnerNamespace: "shop", Values: map[string]any{"part": map[string]any{"enabled": w.IntN(4) > 0}},
	}
	switch w.IntN(w.oddity) {
	case 0:
		release.Values["size"] = 6.0
	case 1:
		release.Values["part"] = map[string]any{"size": 1.0}
	}
	if w.IntN(3) == 0 {
		text := func() map[string]string {
			return map[string]string{w.pick([]string{"team", "note"}, "helm.sh/hook", "1"): w.pick([]string{"b", "1", "yes"}, "", "null", "test", "a\nb", "1e3", "2001-12-14")}
		}
		release.CommonMetadata = &helmv2.CommonMetadata{Labels: text(), Annotations: text()}
	}
	return content, release
}

func TestDirectRenderEqualsHelms(t *testing.T) {
	t.Parallel()
	capabilities, direct := Capabilities{GitVersion: "v1.34.0", Major: "1", Minor: "34"}, 0
	for seed := range *directCharts {
		content, release := yamlWriter{rand.New(rand.NewPCG(uint64(seed), 0)), []int{10, 30, 100}[seed%3]}.chart()
		var files []*archive.BufferedFile
		for name, text := range content {
			files = append(files, &archive.BufferedFile{Name: name, Data: []byte(text)})
		}
		digest := fmt.Sprint("seed-", seed)
		// The second render shows whatever the first has changed in the loaded chart.
		_, _ = renderDirectly(digest, files, release, capabilities, newHost(release, nil))
		got, err := renderDirectly(digest, files, release, capabilities, newHost(release, nil))
		if err != nil {
			continue
		}
		direct++
		want, err := renderByHelm(digest, files, release, capabilities, newHost(release, nil))
		if err != nil || !got.Objects.Equal(want.Objects) || !reflect.DeepEqual(got.Hooks, want.Hooks) || !reflect.DeepEqual(got.CRDFiles, want.CRDFiles) {
			t.Errorf("seed %d: %v\n%s\n====\n%s\ncommon: %v\ndirect: %s\nHelm's: %s", seed, err, content["templates/a.yaml"], content["charts/sub/templates/b.yaml"], release.CommonMetadata, textOf(got), textOf(want))
		}
	}
	if direct < *directCharts/5 {
		t.Errorf("only %d of %d charts were rendered directly", direct, *directCharts)
	}
}

func textOf(output Output) string {
	text := fmt.Sprintf("%s", output.Objects.JSON())
	for _, hook := range output.Hooks {
		text += fmt.Sprintf(" %s %v %d %s", hook.Name, hook.Events, hook.Weight, hook.Objects.JSON())
	}
	return text
}
