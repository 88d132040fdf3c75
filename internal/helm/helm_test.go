package helm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	fluxkustomize "github.com/fluxcd/pkg/apis/kustomize"
	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

var workers *worker.Pool

func TestMain(m *testing.M) {
	worker.ServeIfChild(Jobs()...)
	workers = worker.NewPool(worker.Options{Size: 1})
	defer workers.Close()
	m.Run()
}

type files map[string]string

func must(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func chartOf(t *testing.T, content files) Chart {
	chart := &chartv2.Chart{Metadata: &chartv2.Metadata{APIVersion: "v2", Name: "app", Version: "1.0.0"}}
	for name, text := range content {
		chart.Files = append(chart.Files, &common.File{Name: name, Data: []byte(text)})
	}
	path, err := chartutil.Save(chart, t.TempDir())
	must(t, err)
	archive, err := os.ReadFile(path)
	must(t, err)
	return Chart{Digest: lru.Key(content), Archive: archive}
}

// showing returns a chart whose only object holds the result of a template.
func showing(template string) files {
	return files{
		"values.yaml":      "{size: small, nested: {kept: a, dropped: b}}",
		"templates/_s.tpl": `{{ define "shown" }}` + template + `{{ end }}`,
		"templates/a.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  shown: {{ include \"shown\" . | quote }}\n",
	}
}

// rig renders with one engine, on a cluster that holds one ConfigMap.
type rig struct {
	*testing.T
	renderer     *Renderer
	release      Release
	capabilities Capabilities
	live         string
}

func eachEngine(t *testing.T, test func(*rig)) {
	for _, major := range []int{3, 4} {
		t.Run(fmt.Sprint("Helm ", major), func(t *testing.T) {
			test(&rig{
				T: t, renderer: NewRenderer(workers), live: "found",
				release:      Release{Helm4: major == 4, ChartVersion: "1.0.0+abc", Name: "web", Namespace: "apps", Revision: 1, Values: map[string]any{}, OwnerName: "owner", OwnerNamespace: "flux"},
				capabilities: Capabilities{GitVersion: "v1.31.2", Major: "1", Minor: "31", APIVersions: []string{"example.com/v1", "v1"}},
			})
		})
	}
}

var errOutage = errors.New("the cluster is down")

func (b *rig) render(content files) (*Output, error) {
	return b.renderer.Render(b.Context(), chartOf(b.T, content), b.release, b.capabilities, func(_ context.Context, query Query) (Answer, error) {
		object := map[string]any{"data": map[string]any{"key": b.live}}
		switch query.Name {
		case "live":
			return Answer{Object: object}, nil
		case "":
			return Answer{Object: map[string]any{"items": []any{object}}}, nil
		case "forbidden":
			return Answer{Failure: "not allowed"}, nil
		case "outage":
			return Answer{}, errOutage
		}
		return Answer{}, nil
	})
}

func (b *rig) show(template string) (string, *Output) {
	b.Helper()
	output, err := b.render(showing(template))
	must(b.T, err)
	var object struct{ Data struct{ Shown string } }
	must(b.T, json.Unmarshal(output.Objects.JSON()[0], &object))
	return object.Data.Shown, output
}

func TestWhatTemplatesSee(t *testing.T) {
	const release = `{{ .Release.Revision }} {{ .Release.IsInstall }} {{ .Release.IsUpgrade }}`
	for _, test := range []struct {
		template, want string
		edit           func(*Release)
	}{
		{`{{ .Release.Namespace }}/{{ .Release.Name }} {{ .Chart.Version }}`, "apps/web 1.0.0+abc", nil},
		{release, "1 true false", nil},
		{release, "7 false true", func(r *Release) { r.Revision = 7 }},
		{`{{ with .Capabilities }}{{ .KubeVersion.Version }} {{ .APIVersions.Has "example.com/v1" }} {{ .APIVersions.Has "apps/v1" }}{{ end }}`, "v1.31.2 true false", nil},
		{`{{ toJson .Values.nested }}`, `{"kept":"a"}`, func(r *Release) { r.Values = map[string]any{"nested": map[string]any{"dropped": nil}} }},
		{`{{ .Values.set }} {{ .Values.parsed }}`, "10000000 1e+07", func(r *Release) { r.Values = map[string]any{"set": int64(1e7), "parsed": 1e7} }},
		{`{{ .Values.size }} {{ .Values.old }} {{ .Values.both }}`, "stored kept new", func(r *Release) {
			r.Revision, r.Values = 2, map[string]any{"both": "new"}
			r.Preserved = &Preserved{Defaults: map[string]any{"size": "stored"}, Config: map[string]any{"old": "kept", "both": "old"}}
		}},
		{`{{ (lookup "v1" "ConfigMap" "apps" "live").data.key }} {{ lookup "v1" "ConfigMap" "apps" "absent" }}`, "found map[]", nil},
		{`{{ range (lookup "v1" "ConfigMap" "apps" "").items }}{{ .data.key }}{{ end }}`, "found", nil},
		{`[{{ getHostByName "localhost" }}]`, "[]", nil},
	} {
		eachEngine(t, func(b *rig) {
			if test.edit != nil {
				test.edit(&b.release)
			}
			if got, output := b.show(test.template); got != test.want || output.Volatile {
				b.Errorf("%s gives %q, want %q; volatile: %t", test.template, got, test.want, output.Volatile)
			}
		})
	}
}

func TestFailures(t *testing.T) {
	const secret = "hunter2"
	secretManifest := "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {password: " + secret + "}\n"
	for _, test := range []struct {
		files
		want problem.Error
	}{
		{showing(`{{ required "size is required" .Values.absent }}`), problem.Error{Code: v1alpha1.RenderFailed, Message: "size is required"}},
		{showing(`{{ lookup "v1" "Secret" "apps" "forbidden" }}`), problem.Error{Code: v1alpha1.RenderFailed, Message: "not allowed"}},
		{showing(`{{ include "shown" . }}`), problem.Error{Code: v1alpha1.RenderFailed, Message: "nested reference"}},
		{showing(`{{ env "HOME" }}`), problem.Error{Code: v1alpha1.RenderFailed, Message: `"env" not defined`}},
		{showing(`{{ range until 1001 }}{{ lookup "v1" "Secret" "apps" (print .) }}{{ end }}`), problem.Error{Reason: v1alpha1.LimitExceededReason, Message: "1000 different lookups"}},
		{files{"templates/a.yaml": secretManifest + "---\n" + secretManifest}, problem.Error{Code: v1alpha1.RenderFailed, Message: "already registered"}},
		{files{"templates/a.yaml": strings.Replace(secretManifest, "kind: Secret\n", "", 1)}, problem.Error{Code: v1alpha1.RenderFailed, Message: "kind"}},
		{files{"templates/a.yaml": secretManifest + "stringData: {}\n"}, problem.Error{Code: v1alpha1.RenderFailed, Message: `"stringData" already defined`}},
		{files{"templates/a.yaml": secret}, problem.Error{Code: v1alpha1.RenderFailed}},
		{files{"values.schema.json": `{"required": ["replicas"]}`}, problem.Error{Code: v1alpha1.RenderFailed, Message: "replicas"}},
	} {
		eachEngine(t, func(b *rig) {
			_, err := b.render(test.files)
			got, ok := errors.AsType[*problem.Error](err)
			if !ok || got.Code != test.want.Code || got.Reason != test.want.Reason || !strings.Contains(got.Message, test.want.Message) || strings.Contains(got.Message, secret) {
				b.Errorf("got %#v, want %+v", err, test.want)
			}
		})
	}
	eachEngine(t, func(b *rig) {
		if _, err := b.render(showing(`{{ lookup "v1" "Secret" "apps" "outage" }}`)); !errors.Is(err, errOutage) {
			b.Errorf("an outage is blamed on the chart: %v", err)
		}
	})
}

func TestTapeReplaysWhatVaries(t *testing.T) {
	for _, template := range []string{
		`{{ randAlphaNum 20 }} {{ randAlphaNum 20 }}`, `{{ tpl "{{ uuidv4 }}" . }}`, `{{ now | date "2006-01-02T15" }}`,
		`{{ keys .Values.nested }}`, `{{ (genCAWithKey "a" 1 (genPrivateKey "ecdsa")).Cert }}`,
	} {
		eachEngine(t, func(b *rig) {
			first, output := b.show(template)
			b.release.Vary = true
			if varied, _ := b.show(template); varied == first || !output.Volatile {
				b.Errorf("%s gives %q twice, or is not volatile", template, first)
			}
			b.release.Vary, b.release.Tape, b.release.Values = false, output.Tape, map[string]any{"size": "large"}
			if replayed, _ := b.show(template); replayed != first {
				b.Errorf("%s gives %q, and its replay %q", template, first, replayed)
			}
		})
	}
}

func TestCacheFollowsEveryInput(t *testing.T) {
	const template = `{{ .Values.size }} {{ .Chart.Version }} {{ .Release.Revision }} {{ .Capabilities.KubeVersion.Version }} {{ .Capabilities.APIVersions.Has "z/v1" }}
{{- (lookup "v1" "ConfigMap" "apps" "live").data.key }}`
	eachEngine(t, func(b *rig) {
		_, last := b.show(template)
		for i, change := range []func(){
			func() { b.release.Values = map[string]any{"size": 1e7} },
			func() { b.release.Values = map[string]any{"size": int64(1e7)} },
			func() { b.release.ChartVersion = "1.0.1" },
			func() { b.release.Revision++ },
			func() { b.release.CommonMetadata = &helmv2.CommonMetadata{Labels: map[string]string{"a": "b"}} },
			func() { b.release.OwnerName = "another" },
			func() { b.capabilities.GitVersion = "v1.31.3" },
			func() { b.capabilities.APIVersions = append(b.capabilities.APIVersions, "z/v1") },
			func() { b.live = "edited" },
		} {
			if _, again := b.show(template); again != last {
				b.Errorf("change %d: rendered again for nothing", i)
			}
			change()
			cold := *b
			cold.renderer = NewRenderer(workers)
			_, want := cold.show(template)
			_, got := b.show(template)
			if !reflect.DeepEqual(got, want) || reflect.DeepEqual(got, last) {
				b.Errorf("change %d: got %s, want %s", i, got.Objects.JSON(), want.Objects.JSON())
			}
			last = got
		}
	})
}

func TestFailureLastsOnlyWhileItsCauseDoes(t *testing.T) {
	const template = `{{ if eq (lookup "v1" "ConfigMap" "apps" "live").data.key "found" }}{{ fail "found" }}{{ end }}`
	eachEngine(t, func(b *rig) {
		for range 2 {
			if _, err := b.render(showing(template)); !problem.Is(err, v1alpha1.RenderFailed) {
				b.Errorf("got %v", err)
			}
		}
		b.live = "mended"
		b.show(template)
		_, first := b.render(showing(`{{ fail uuidv4 }}`))
		if _, second := b.render(showing(`{{ fail uuidv4 }}`)); first == nil || second == nil || first.Error() == second.Error() {
			b.Errorf("a random failure gave %v, then %v", first, second)
		}
	})
}

func TestPostRenderStrategies(t *testing.T) {
	chart := showing("text")
	chart["templates/hook.yaml"] = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: hook, annotations: {helm.sh/hook: pre-install, helm.sh/hook-weight: '3'}}\n"
	const patched = `"labels":{"helm.toolkit.fluxcd.io/name":"owner","helm.toolkit.fluxcd.io/namespace":"flux","patch":"yes","team":"common"}`
	for strategy, reachesHooks := range map[helmv2.PostRenderStrategy]bool{"combined": true, "separate": true, "nohooks": false} {
		eachEngine(t, func(b *rig) {
			b.release.PostRenderStrategy = strategy
			b.release.CommonMetadata = &helmv2.CommonMetadata{Labels: map[string]string{"team": "common", "helm.toolkit.fluxcd.io/name": "common"}}
			b.release.PostRenderers = []helmv2.PostRenderer{{Kustomize: &helmv2.Kustomize{Patches: []fluxkustomize.Patch{{
				Target: &fluxkustomize.Selector{Kind: "ConfigMap"}, Patch: `- {op: add, path: /metadata/labels, value: {patch: "yes", team: patch}}`,
			}}}}}
			output, err := b.render(chart)
			must(b.T, err)
			hooks := HooksFor(output.Hooks, "pre-install")
			if len(output.Objects.JSON()) != 1 || len(hooks) != 1 || hooks[0].Weight != 3 {
				b.Fatalf("%s: got %s and %+v", strategy, output.Objects.JSON(), output.Hooks)
			}
			if hook := string(hooks[0].Objects.JSON()[0]); !strings.Contains(string(output.Objects.JSON()[0]), patched) || strings.Contains(hook, patched) != (reachesHooks && b.release.Helm4) {
				b.Errorf("%s: got %s and the hook %s", strategy, output.Objects.JSON(), hook)
			}
		})
	}
}

func TestSchemaReferencesAreRefused(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer server.Close()
	file := filepath.Join(t.TempDir(), "schema.json")
	must(t, os.WriteFile(file, []byte("{}"), 0o600))
	for schema, refused := range map[string]bool{
		`{"$ref": "` + server.URL + `/schema.json"}`:                   true,
		`{"$schema": "` + server.URL + `/draft"}`:                      true,
		`{"properties": {"size": {"$ref": "file://` + file + `#/a"}}}`: true,
		`{"$ref": "#/$defs/any", "$defs": {"any": {}}}`:                false,
	} {
		for _, chart := range []files{
			{"values.schema.json": schema},
			{"charts/sub/Chart.yaml": "{apiVersion: v2, name: sub, version: 1.0.0}", "charts/sub/values.schema.json": schema},
		} {
			eachEngine(t, func(b *rig) {
				if _, err := b.render(chart); (err != nil) != refused || refused && problem.From(err).Reason != v1alpha1.RefusedReason {
					b.Errorf("%v: got %v", chart, err)
				}
				b.release.SkipSchema = true
				_, err := b.render(chart)
				must(b.T, err)
			})
		}
	}
	if requests.Load() > 0 {
		t.Error("a schema was downloaded")
	}
}

func TestInspect(t *testing.T) {
	chart := showing("text")
	chart["crds/good.yaml"], chart["crds/bad.yaml"] = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}", "{"
	chart["charts/sub/Chart.yaml"], chart["charts/sub/values.yaml"] = "{apiVersion: v2, name: sub, version: 1.0.0}", "port: 80"
	facts, err := NewRenderer(workers).Inspect(t.Context(), chartOf(t, chart))
	must(t, err)
	if !facts.Pure || len(facts.CRDs["app/crds/good.yaml"].Objects.JSON()) != 1 || facts.CRDs["app/crds/bad.yaml"].Fault == "" || !strings.Contains(string(facts.Defaults), `"port":80`) {
		t.Errorf("got %+v with the defaults %s", facts, facts.Defaults)
	}
	for _, function := range slices.Concat([]string{"lookup", "tpl", "now"}, randomFunctions[:1]) {
		chart["charts/sub/templates/a.yaml"] = "{{ " + function + " }}"
		if facts, err := NewRenderer(workers).Inspect(t.Context(), chartOf(t, chart)); err != nil || facts.Pure {
			t.Errorf("a subchart that calls %s counts as pure; error: %v", function, err)
		}
	}
}
