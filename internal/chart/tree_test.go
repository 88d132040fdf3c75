package chart

import (
	"strings"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

var (
	fleet  = sample("shop", "1.0.0", "old").under("charts/shop").with(files{"env/prod.yaml": "size: 2\n"})
	edited = files{"charts/shop/templates/a.yaml": "new"}
	bumped = edited.with(files{"charts/shop/Chart.yaml": metadata("shop", "1.1.0")})
)

// git deploys charts/shop from a GitRepository, and lays the branch's files over production's.
type git struct {
	main, branch files
	strategy     string
	valuesFiles  []string
	// deployed is the version of production's artifact.
	deployed string
	then     func(w *world)
}

func (g git) arrange(w *world) {
	repository := &sourcev1.GitRepository{ObjectMeta: nameOf("fleet")}
	repository.Status.Artifact = w.artifact(mainRevision, fleet.with(g.main).tgz())
	w.live.put(repository)
	if g.deployed == "" {
		g.deployed = "1.0.0"
	}
	w.deploy(helmv2.HelmChartTemplateSpec{
		Chart: "./charts/shop", ReconcileStrategy: g.strategy, ValuesFiles: g.valuesFiles,
		SourceRef: helmv2.CrossNamespaceObjectReference{Kind: "GitRepository", Name: "fleet"},
	}, mainRevision, packed("shop", g.deployed, "old"))
	if g.branch != nil {
		w.change("GitRepository", "fleet", branchRevision, fleet.with(g.main, g.branch).tgz()).Archive = nil
	}
	if g.then != nil {
		g.then(w)
	}
}

func newInterval(w *world) { w.release.Spec.Interval.Duration = time.Minute }

func chartAt(path string) func(*world) { return func(w *world) { w.template().Chart = path } }

func useValues(paths ...string) func(*world) {
	return func(w *world) { w.template().ValuesFiles = paths }
}

func TestVersionsOfChartsInGit(t *testing.T) {
	prod := []string{"env/prod.yaml"}
	kept := outcome{version: "1.0.0", files: marked("old")}
	notBumped := outcome{version: "1.0.0", files: marked("old"), notBumped: true}
	rebuilt := outcome{version: "1.0.0", files: marked("new")}
	run(t, []scenario{
		{"another repository is previewed", git{}.arrange, kept},
		{"unrelated file", git{branch: files{"README.md": "x"}}.arrange, kept},
		{"new version", git{branch: bumped}.arrange, outcome{version: "1.1.0", files: marked("new")}},
		{"edit without a new version", git{branch: edited}.arrange, notBumped},
		{"the edit is main's, not the branch's", git{main: edited, branch: files{"README.md": "x"}}.arrange, kept},
		{"edit to an ignored file", git{main: files{"charts/shop/.helmignore": "*.md\n"}, branch: files{"charts/shop/a.md": "x"}}.arrange, kept},
		{"broken values go unnoticed without a new version", git{branch: files{"charts/shop/values.yaml": "a: ["}}.arrange, notBumped},
		{"new name", git{branch: edited.with(files{"charts/shop/Chart.yaml": metadata("store", "1.0.0")})}.arrange, rebuilt},
		{"a new interval forces a build", git{branch: edited, then: newInterval}.arrange, rebuilt},
		{"a forced build ships main's edit", git{main: edited, then: newInterval}.arrange, rebuilt},
		{"the chart's own interval shields it", git{branch: edited, then: func(w *world) {
			w.template().Interval = &metav1.Duration{Duration: time.Hour}
			newInterval(w)
		}}.arrange, notBumped},
		{"defaults written out", git{branch: edited, then: func(w *world) {
			w.template().Version, w.template().ReconcileStrategy = "*", "ChartVersion"
		}}.arrange, notBumped},
		{"generation not yet observed", git{main: edited, then: func(w *world) { w.helmChart().Generation++ }}.arrange, rebuilt},
		{"revision", git{strategy: "Revision", deployed: "1.0.0+aaaaaaaaaaaa", branch: edited}.arrange,
			outcome{version: "1.0.0+bbbbbbbbbbbb", files: marked("new")}},
		{"revision replaces build metadata", git{strategy: "Revision", branch: files{"charts/shop/Chart.yaml": metadata("shop", "v2.0.0-rc.1+x")}}.arrange,
			outcome{version: "2.0.0-rc.1+bbbbbbbbbbbb"}},
		{"revision with values files", git{strategy: "Revision", valuesFiles: prod, deployed: "1.0.0+aaaaaaaaaaaa.3", branch: edited}.arrange,
			outcome{version: "1.0.0+bbbbbbbbbbbb.3", files: files{"values.yaml": "size: 2\n"}}},
		{"values file edited", git{valuesFiles: prod, deployed: "1.0.0+3", branch: files{"env/prod.yaml": "size: 3\n"}}.arrange,
			outcome{version: "1.0.0+3", notBumped: true}},
		{"values file added", git{then: useValues(prod...)}.arrange, outcome{version: "1.0.0+4", files: files{"values.yaml": "size: 2\n"}}},
		{"a lone values.yaml counts for none", git{then: useValues("./values.yaml")}.arrange, outcome{version: "1.0.0", files: files{"values.yaml": "size: 1\n"}}},
		{"source in another namespace", git{valuesFiles: prod, deployed: "1.0.0+3", then: func(w *world) {
			moved := &sourcev1.GitRepository{ObjectMeta: metav1.ObjectMeta{Namespace: "shared", Name: "fleet"}}
			moved.Status.Artifact = w.artifact(mainRevision, fleet.tgz())
			w.live.put(moved)
			w.template().SourceRef.Namespace = "shared"
		}}.arrange, outcome{version: "1.0.0+1"}},
		{"bucket", git{strategy: "Revision", then: func(w *world) {
			bucket := &sourcev1.Bucket{ObjectMeta: nameOf("fleet")}
			bucket.Status.Artifact = w.artifact("sha256:"+strings.Repeat("c", 64), fleet.tgz())
			w.live.put(bucket)
			w.template().SourceRef.Kind = "Bucket"
		}}.arrange, outcome{version: "1.0.0+cccccccccccc"}},
		{"suspended HelmChart", git{branch: bumped, then: func(w *world) { w.helmChart().Spec.Suspend = true }}.arrange,
			outcome{version: "1.0.0", files: marked("old"), notes: []v1alpha1.FindingCode{v1alpha1.Suspended}}},
		{"chartRef to a HelmChart that the branch edits", git{branch: edited, then: func(w *world) {
			staged := w.helmChart().DeepCopy()
			staged.Spec.ValuesFiles = prod
			w.staged.put(staged)
			w.release.Spec.Chart, w.release.Spec.ChartRef = nil, &helmv2.CrossNamespaceSourceReference{Kind: "HelmChart", Name: "apps-shop"}
		}}.arrange, outcome{version: "1.0.0+4", files: marked("new")}},
	})
}

func TestPackagingOfChartsInGit(t *testing.T) {
	run(t, []scenario{
		{"helmignore", git{branch: bumped.with(files{
			"charts/shop/.helmignore": "# notes\r\n*.md\r\nci/\r\n", "charts/shop/a.md": "x", "charts/shop/ci/a.yaml": "x",
			"charts/shop/templates/.swap": "x", "charts/shop/files/a.txt": "kept",
		})}.arrange, outcome{version: "1.1.0", files: files{"files/a.txt": "kept"}, absent: []string{"a.md", "ci/a.yaml", "templates/.swap"}}},
		{"BOM and CRLF", git{then: useValues("env/prod.yaml", "env/empty.yaml"), branch: files{
			"charts/shop/Chart.yaml":       "\ufeffapiVersion: v2\r\nname: shop\r\nversion: 1.1.0\r\n",
			"charts/shop/templates/a.yaml": "\ufeffa: b\r\n", "env/prod.yaml": "\ufeff---\r\nsize: 5\r\n", "env/empty.yaml": "# none\r\n",
		}}.arrange, outcome{version: "1.1.0+4", files: files{"templates/a.yaml": "a: b\r\n", "values.yaml": "size: 5\n"}}},
		{"values files merge in order and replace the defaults", git{then: useValues("a.yaml", "../b.yaml"), branch: files{
			"a.yaml": "map: {k: 1, l: 1}\nlist: [1, 2]\n", "b.yaml": "map: {l: 2}\nlist: [3]\n",
		}}.arrange, outcome{version: "1.0.0+4", files: files{"values.yaml": "list:\n- 3\nmap:\n  k: 1\n  l: 2\n"}}},
		{"all values files missing and ignored", git{then: func(w *world) {
			w.template().ValuesFiles, w.template().IgnoreMissingValuesFiles = []string{"none.yaml"}, true
		}}.arrange, outcome{version: "1.0.0+4", files: files{"values.yaml": ""}}},
		{"chart at the root", git{branch: sample("top", "2.0.0", "top").with(files{".helmignore": "charts/\n"}), then: chartAt("./")}.arrange,
			outcome{version: "2.0.0", files: files{"templates/a.yaml": "top", "env/prod.yaml": "size: 2\n"}}},
		{"package", git{branch: files{"shop.tgz": packed("shop", "3.0.0", "packed")}, then: chartAt("shop.tgz")}.arrange,
			outcome{version: "3.0.0", files: marked("packed")}},
		{"package with values files", git{valuesFiles: []string{"env/prod.yaml"}, branch: files{"shop.tgz": packed("shop", "3.0.0", "packed")}, then: chartAt("shop.tgz")}.arrange,
			outcome{version: "3.0.0+4", files: files{"values.yaml": "size: 2\n"}}},
	})
}

func TestFaultsOfChartsInGit(t *testing.T) {
	bomb := files{"shop/Chart.yaml": metadata("shop", "3.0.0"), "shop/zeros": strings.Repeat("0", maxUnpackedBytes+1)}.tgz()
	run(t, []scenario{
		{"no such path", git{then: chartAt("charts/shap")}.arrange, outcome{problem: "ChartNotFound", says: "chart charts/shap in GitRepository/apps/fleet"}},
		{"absolute path", git{then: chartAt("/charts/shop")}.arrange, outcome{problem: "ChartNotFound", says: "relative"}},
		{"no such source", git{then: func(w *world) { w.template().SourceRef.Name = "flet" }}.arrange, outcome{problem: "ChartNotFound", says: "GitRepository/apps/flet"}},
		{"no such values file", git{then: useValues("prod.yaml")}.arrange, outcome{problem: "ChartNotFound", says: "values file prod.yaml"}},
		{"broken values file", git{branch: files{"a.yaml": "a: ["}, then: useValues("a.yaml")}.arrange, outcome{problem: "BuildFailed", says: "values file a.yaml"}},
		{"no values.yaml to replace", git{valuesFiles: []string{"env/prod.yaml"}, branch: files{"bare/Chart.yaml": metadata("bare", "1.0.0")}, then: chartAt("bare")}.arrange,
			outcome{problem: "BuildFailed", says: "values.yaml to replace"}},
		{"bad version", git{branch: files{"charts/shop/Chart.yaml": metadata("shop", "one")}}.arrange, outcome{problem: "BuildFailed", says: "Chart.yaml"}},
		{"broken defaults", git{branch: bumped.with(files{"charts/shop/values.yaml": "a: ["})}.arrange, outcome{problem: "BuildFailed", says: "values.yaml"}},
		{"broken schema", git{branch: bumped.with(files{"charts/shop/values.schema.json": "{"})}.arrange, outcome{problem: "BuildFailed", says: "values.schema.json"}},
		{"not a package", git{then: chartAt("env/prod.yaml")}.arrange, outcome{problem: "BuildFailed", says: "not a packaged Helm chart"}},
		{"large file", git{branch: bumped.with(files{"charts/shop/big": strings.Repeat("0", maxFileBytes+1)})}.arrange,
			outcome{problem: "LimitExceeded", says: "charts/shop/big is larger than the limit of 5 MiB"}},
		{"package that unpacks past the limit", git{branch: files{"shop.tgz": bomb}, then: chartAt("shop.tgz")}.arrange, outcome{problem: "LimitExceeded", says: "100 MiB"}},
		{"cross-namespace reference", git{then: func(w *world) {
			w.template().SourceRef.Namespace, w.flux.Helm.NoCrossNamespaceRefs = "shared", true
		}}.arrange, outcome{problem: "ChartNotFound", says: "--no-cross-namespace-refs"}},
	})
}

func umbrella(version, dependencies string) files {
	return files{"charts/shop/Chart.yaml": metadata("shop", version) + "dependencies: [" + dependencies + "]\n"}
}

func TestLocalDependencies(t *testing.T) {
	const onCache = `{name: cache, version: ^0.1.0, repository: "file://../cache"}`
	cache := sample("cache", "0.1.0", "cache").under("charts/cache")
	main := cache.with(umbrella("1.0.0", onCache))
	edit := files{"charts/cache/templates/a.yaml": "edited"}
	const inPackage = "charts/cache/templates/a.yaml"
	run(t, []scenario{
		{"edit under Revision", git{main: main, branch: edit, strategy: "Revision"}.arrange, outcome{version: "1.0.0+bbbbbbbbbbbb", files: files{inPackage: "edited"}}},
		{"edit under ChartVersion", git{main: main, branch: edit}.arrange, outcome{version: "1.0.0", notBumped: true}},
		{"aliases", git{main: cache, branch: umbrella("1.1.0", onCache+`, {name: cache, alias: queue, version: "*", repository: "file://../cache"}`)}.arrange,
			outcome{version: "1.1.0", files: files{inPackage: "cache", "charts/queue/Chart.yaml": metadata("queue", "0.1.0")}}},
		{"a full charts folder is trusted", git{main: main, branch: umbrella("1.1.0", onCache).with(files{"charts/shop/charts/other.tgz": packed("other", "9.0.0", "vendored")})}.arrange,
			outcome{version: "1.1.0", files: files{"charts/other/templates/a.yaml": "vendored"}, absent: []string{inPackage}}},
		{"only one level is built", git{main: main, branch: umbrella("1.1.0", onCache).with(files{
			"charts/cache/Chart.yaml": metadata("cache", "0.1.0") + `dependencies: [{name: gone, version: 1.0.0, repository: "file://../gone"}]`,
		})}.arrange, outcome{version: "1.1.0", files: files{inPackage: "cache"}}},
		{"requirements.yaml", git{main: cache, branch: files{
			"charts/shop/Chart.yaml": "name: shop\nversion: 1.1.0\n", "charts/shop/requirements.yaml": "dependencies: [" + onCache + "]",
		}}.arrange, outcome{version: "1.1.0", files: files{inPackage: "cache"}}},
		{"the path stays in the source", git{main: cache, branch: umbrella("1.1.0", `{name: cache, version: "*", repository: "file://../../../../charts/cache"}`)}.arrange,
			outcome{version: "1.1.0", files: files{inPackage: "cache"}}},
		{"stale lock", git{main: main, branch: umbrella("1.1.0", onCache).with(files{
			"charts/shop/Chart.lock": `dependencies: [{name: cache, version: 0.0.9, repository: "file://../cache"}]`,
		})}.arrange, outcome{problem: "ChartNotFound", says: `charts/cache has version 0.1.0, but "0.0.9" is required`}},
		{"missing", git{branch: umbrella("1.1.0", onCache)}.arrange, outcome{problem: "ChartNotFound", says: `dependency cache: the source has nothing at "charts/cache"`}},
	})
}
