package chart

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// publish serves versions of a chart below a folder, marked with it, and returns their index.
func (w *world) publish(folder, chart string, versions ...string) string {
	var entries []map[string]any
	for _, version := range versions {
		file := fmt.Sprintf("%s-%s.tgz", chart, version)
		content := sample(chart, version, folder).with(files{"large.yaml": "size: 9\nextra: true\n"})
		w.served.Store("/"+folder+"/"+file, content.under(chart).tgz())
		entries = append(entries, map[string]any{"name": chart, "version": version, "urls": []string{file}})
	}
	index := must(json.Marshal(map[string]any{"apiVersion": "v1", "entries": map[string]any{chart: entries}}))
	w.served.Store("/"+folder+"/index.yaml", string(must(yaml.JSONToYAML(index))))
	return string(index)
}

func (w *world) push(chart string, versions ...string) {
	for _, version := range versions {
		base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), "application/vnd.cncf.helm.config.v1+json")
		layer := static.NewLayer([]byte(packed(chart, version, "registry")), "application/vnd.cncf.helm.chart.content.v1.tar+gzip")
		tag := fmt.Sprintf("%s/charts/%s:%s", strings.TrimPrefix(w.url, "http://"), chart, strings.ReplaceAll(version, "+", "_"))
		check(remote.Write(must(name.NewTag(tag, name.Insecure)), must(mutate.AppendLayers(base, layer))))
	}
}

func (w *world) httpRepository(folder, index string) *sourcev1.HelmRepository {
	repository := &sourcev1.HelmRepository{ObjectMeta: nameOf("charts"), Spec: sourcev1.HelmRepositorySpec{URL: w.url + "/" + folder}}
	repository.Status.Artifact = w.artifact("index", index)
	return repository
}

func (w *world) ociRepository() *sourcev1.HelmRepository {
	address := "oci://" + strings.TrimPrefix(w.url, "http://") + "/charts"
	return &sourcev1.HelmRepository{ObjectMeta: nameOf("charts"), Spec: sourcev1.HelmRepositorySpec{URL: address, Type: "oci", Insecure: true}}
}

func (w *world) deployFromRepository() {
	w.deploy(helmv2.HelmChartTemplateSpec{
		Chart: "shop", Version: "1.0.0", SourceRef: helmv2.CrossNamespaceObjectReference{Kind: "HelmRepository", Name: "charts"},
	}, "index", packed("shop", "1.0.0", "old"))
}

var versionsOnOffer = []string{"1.0.0", "1.2.0", "1.10.0", "2.0.0+build", "3.0.0-rc.1"}

func overHTTP(version string, then ...func(*world)) func(*world) {
	return func(w *world) {
		w.live.put(w.httpRepository("stable", w.publish("stable", "shop", versionsOnOffer...)))
		w.deployFromRepository()
		w.template().Version = version
		for _, step := range then {
			step(w)
		}
	}
}

func overOCI(version string, then ...func(*world)) func(*world) {
	return func(w *world) {
		w.push("shop", versionsOnOffer...)
		w.live.put(w.ociRepository())
		w.deployFromRepository()
		w.template().Version = version
		for _, step := range then {
			step(w)
		}
	}
}

func TestVersionsInRepositories(t *testing.T) {
	var scenarios []scenario
	for protocol, over := range map[string]func(string, ...func(*world)) func(*world){"HTTP": overHTTP, "OCI": overOCI} {
		for wanted, want := range map[string]outcome{
			"1.0.0":       {version: "1.0.0", files: marked("old")},
			"1.2.0":       {version: "1.2.0"},
			"1.x":         {version: "1.10.0"},
			"":            {version: "2.0.0+build"},
			"2.0.0+build": {version: "2.0.0+build"},
			">=1.0.0-0":   {version: "3.0.0-rc.1"},
			"9.9.9":       {problem: "ChartNotFound", says: "9.9.9"},
			"9.x":         {problem: "ChartNotFound", says: `chart shop in HelmRepository/apps/charts: no version matches "9.x"`},
			"latest":      {problem: "ChartNotFound", says: "neither a version nor a range"},
		} {
			scenarios = append(scenarios, scenario{protocol + " " + wanted, over(wanted), want})
		}
		scenarios = append(scenarios,
			scenario{protocol + " no such chart", over("*", chartAt("shap")), outcome{problem: "ChartNotFound", says: "no chart of that name"}},
			scenario{protocol + " invalid name", over("*", chartAt("../Shop")), outcome{problem: "ChartNotFound", says: "lower-case"}})
	}
	run(t, scenarios)
}

func TestRepositories(t *testing.T) {
	moved := func(versions ...string) func(*world) {
		return func(w *world) {
			index := w.publish("mirror", "shop", versions...)
			w.staged.put(w.httpRepository("mirror", ""))
			w.change("HelmRepository", "charts", "other", index)
		}
	}
	verify := func(w *world) { w.template().Verify = &helmv2.HelmChartTemplateVerification{} }
	run(t, []scenario{
		{"published after production's index", overHTTP("4.0.0", func(w *world) { w.publish("stable", "shop", "4.0.0") }), outcome{version: "4.0.0"}},
		{"a range goes by production's index", overHTTP("1.x", func(w *world) { w.publish("stable", "shop", "1.11.0") }), outcome{version: "1.10.0"}},
		{"new URL, same version", overHTTP("1.0.0", moved("1.0.0")), outcome{version: "1.0.0", files: marked("old")}},
		{"new URL and interval", overHTTP("1.0.0", moved("1.0.0"), newInterval), outcome{version: "1.0.0", files: marked("mirror")}},
		{"new URL without the version", overHTTP("1.0.0", moved("0.9.0")), outcome{problem: "ChartNotFound", says: "1.0.0"}},
		{"values files", overHTTP("2.0.0", useValues("values.yaml", "./large.yaml")), outcome{version: "2.0.0+4", files: files{"values.yaml": "extra: true\nsize: 9\n"}}},
		{"missing values file", overHTTP("1.2.0", useValues("none.yaml")), outcome{problem: "ChartNotFound", says: "none.yaml is not in the package"}},
		{"the strategy has no say", overHTTP("1.2.0", func(w *world) { w.template().ReconcileStrategy = "Revision" }), outcome{version: "1.2.0"}},
		{"the package's version wins", overHTTP("1.2.0", func(w *world) { w.served.Store("/stable/shop-1.2.0.tgz", packed("shop", "1.2.1", "")) }), outcome{version: "1.2.1"}},
		{"listed but gone", overHTTP("1.2.0", func(w *world) { w.served.Delete("/stable/shop-1.2.0.tgz") }), outcome{problem: "ChartNotFound", says: "no package for version 1.2.0"}},
		{"not a chart", overHTTP("1.2.0", func(w *world) { w.served.Store("/stable/shop-1.2.0.tgz", "<html>") }), outcome{problem: "BuildFailed", says: "version 1.2.0"}},
		{"server down", overHTTP("1.2.0", func(w *world) { w.live.put(w.httpRepository("down", w.publish("down", "shop", "1.2.0"))) }), outcome{problem: "DownloadFailed"}},
		{"server down while production's index lacks the version", overHTTP("1.2.0", func(w *world) {
			w.live.put(w.httpRepository("down", w.publish("down", "shop", "1.0.0")))
		}), outcome{problem: "DownloadFailed"}},
		{"a host that production does not use", overHTTP("1.2.0", func(w *world) {
			other := newWorld(w, w.Resolver)
			w.staged.put(other.httpRepository("stable", other.publish("stable", "shop", "1.2.0")))
		}), outcome{problem: "Refused", says: "--allowed-source-hosts"}},
		{"signature", overOCI("1.2.0", verify), outcome{version: "1.2.0", notes: []v1alpha1.FindingCode{v1alpha1.NotChecked}}},
		{"signature over HTTP", overHTTP("1.2.0", verify), outcome{problem: "BuildFailed", says: "remove verify"}},
	})
}

func TestRemoteDependencies(t *testing.T) {
	depend := func(prepare func(*world) (repository string), lock string) func(*world) {
		return func(w *world) {
			repository := prepare(w)
			branch := umbrella("1.1.0", fmt.Sprintf("{name: db, version: 1.x, repository: %q}", repository))
			if lock != "" {
				branch["charts/shop/Chart.lock"] = fmt.Sprintf("dependencies: [{name: db, version: %s, repository: %q}]", lock, repository)
			}
			git{branch: branch}.arrange(w)
		}
	}
	known := func(w *world) string {
		w.live.put(w.httpRepository("stable", w.publish("stable", "db", "1.0.0", "1.1.0")))
		w.publish("stable", "db", "1.2.0")
		return w.url + "/stable/"
	}
	bare := func(w *world) string {
		known(w)
		w.publish("other", "db", "1.3.0")
		return w.url + "/other"
	}
	registry := func(w *world) string {
		w.push("db", "1.4.0", "2.0.0")
		w.live.put(w.ociRepository())
		return w.ociRepository().Spec.URL
	}
	db := func(version string) outcome {
		return outcome{version: "1.1.0", files: files{"charts/db/Chart.yaml": metadata("db", version)}}
	}
	run(t, []scenario{
		{"through a HelmRepository's index", depend(known, ""), db("1.1.0")},
		{"by the lock file", depend(known, "1.0.0"), db("1.0.0")},
		{"without a HelmRepository", depend(bare, ""), db("1.3.0")},
		{"in a registry", depend(registry, ""), db("1.4.0")},
		{"no such version", depend(known, "1.9.0"), outcome{problem: "ChartNotFound", says: "dependency db"}},
		{"repository alias", depend(func(*world) string { return "@stable" }, ""), outcome{problem: "BuildFailed", says: "aliases"}},
	})
}

func TestLaterPublicationIsFound(t *testing.T) {
	w := newWorld(t, newResolver(t))
	now := time.Now()
	w.now = func() time.Time { return now }
	overOCI("5.x")(w)
	w.expect(outcome{problem: "ChartNotFound"})
	w.push("shop", "5.0.0")
	now = now.Add(freshFor)
	w.expect(outcome{version: "5.0.0"})
}
