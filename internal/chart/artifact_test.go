package chart

import (
	"fmt"
	"strings"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/problem"
)

var manifestDigest = "sha256:0123456789ab" + strings.Repeat("f", 52)

func chartRef(kind, revision, version string, gates ...string) func(*world) {
	return func(w *world) {
		artifact := w.artifact(revision, packed("shop", version, "old"))
		w.live.put(&sourcev1.OCIRepository{ObjectMeta: nameOf("shop"), Status: sourcev1.OCIRepositoryStatus{Artifact: artifact}})
		w.live.put(&sourcev1.ExternalArtifact{ObjectMeta: nameOf("shop"), Status: sourcev1.ExternalArtifactStatus{Artifact: artifact}})
		w.release.Spec.ChartRef = &helmv2.CrossNamespaceSourceReference{Kind: kind, Name: "shop"}
		w.flux.Helm.Gates = map[string]bool{}
		for _, gate := range gates {
			w.flux.Helm.Gates[gate] = true
		}
	}
}

func TestChartRef(t *testing.T) {
	const oci, external = "OCIRepository", "ExternalArtifact"
	newTag := func(edit func(*sourcev1.OCIRepositorySpec)) func(*world) {
		return func(w *world) {
			chartRef(oci, "1.0.0@"+manifestDigest, "1.0.0")(w)
			staged := &sourcev1.OCIRepository{}
			check(w.live.Get(w.Context(), client.ObjectKey{Namespace: "apps", Name: "shop"}, staged))
			edit(&staged.Spec)
			w.staged.put(staged)
			w.change(oci, "shop", "1.1.0@sha256:"+strings.Repeat("e", 64), packed("shop", "1.1.0", "new"))
		}
	}
	run(t, []scenario{
		{"tag", chartRef(oci, "1.0.0@"+manifestDigest, "1.0.0"), outcome{version: "1.0.0+0123456789ab"}},
		{"digest only", chartRef(oci, manifestDigest, "1.0.0"), outcome{version: "1.0.0+0123456789ab"}},
		{"tag that is no version", chartRef(oci, "latest@"+manifestDigest, "1.0.0"), outcome{version: "1.0.0+0123456789ab"}},
		{"tag with build metadata", chartRef(oci, "v1.0.0_x@"+manifestDigest, "1.0.0+x"), outcome{version: "1.0.0+0123456789ab"}},
		{"tag of another version", chartRef(oci, "1.1.0@"+manifestDigest, "1.0.0"), outcome{problem: "BuildFailed", says: "the tag 1.1.0 holds version 1.0.0"}},
		{"tracking off", chartRef(oci, "1.0.0@"+manifestDigest, "1.0.0", flux.GateDisableChartDigestTracking), outcome{version: "1.0.0"}},
		{"tracking off, tag of another version", chartRef(oci, "1.1.0@"+manifestDigest, "1.0.0", flux.GateDisableChartDigestTracking), outcome{problem: "BuildFailed"}},
		{"new tag, signed", newTag(func(spec *sourcev1.OCIRepositorySpec) { spec.Verify = &sourcev1.OCIRepositoryVerification{} }),
			outcome{version: "1.1.0+eeeeeeeeeeee", files: marked("new"), notes: []v1alpha1.FindingCode{v1alpha1.NotChecked}}},
		{"new tag, suspended", newTag(func(spec *sourcev1.OCIRepositorySpec) { spec.Suspend = true }),
			outcome{version: "1.0.0+0123456789ab", files: marked("old"), notes: []v1alpha1.FindingCode{v1alpha1.Suspended}}},
		{"external, gate off", chartRef(external, "1.0.0", "1.0.0"), outcome{problem: "ChartNotFound", says: "feature gate"}},
		{"external with a version", chartRef(external, "7.0.0", "1.0.0", flux.GateExternalArtifact), outcome{version: "1.0.0"}},
		{"external with a digest", chartRef(external, "latest@"+manifestDigest, "1.0.0", flux.GateExternalArtifact), outcome{version: "1.0.0+0123456789ab"}},
		{"external, generated from the branch", func(w *world) {
			chartRef(external, "1.0.0", "1.0.0", flux.GateExternalArtifact)(w)
			w.change(external, "shop", "latest@"+manifestDigest, packed("shop", "1.0.0", "new")).Archive = nil
		}, outcome{version: "1.0.0+0123456789ab", files: marked("new")}},
		{"no chart at all", func(*world) {}, outcome{problem: "ChartNotFound", says: "exactly one"}},
	})
}

func TestDeployed(t *testing.T) {
	resolver := newResolver(t)
	for name, test := range map[string]struct {
		arrange         func(*world)
		version, reason string
	}{
		"HelmChart":      {arrange: git{deployed: "1.0.0+3", branch: bumped}.arrange, version: "1.0.0+3"},
		"OCIRepository":  {arrange: chartRef("OCIRepository", manifestDigest, "1.0.0"), version: "1.0.0+0123456789ab"},
		"no artifact":    {arrange: git{then: func(w *world) { w.helmChart().Status.Artifact = nil }}.arrange, reason: "SourceNotReady"},
		"mismatched tag": {arrange: chartRef("OCIRepository", "2.0.0@"+manifestDigest, "1.0.0"), reason: "SourceNotReady"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, resolver)
			test.arrange(w)
			var version, reason string
			chart, err := w.Deployed(t.Context(), w.live, w.release, w.flux)
			if err != nil {
				reason = problem.From(err).Reason
			} else {
				version = chart.Version
			}
			if version != test.version || reason != test.reason {
				t.Errorf("got version %q and error %v, want %q and %q", version, err, test.version, test.reason)
			}
		})
	}
}

func TestDigestFollowsContent(t *testing.T) {
	resolver := newResolver(t)
	digest := func(g git) string {
		w := newWorld(t, resolver)
		g.strategy, g.deployed = "Revision", "1.0.0+aaaaaaaaaaaa"
		g.arrange(w)
		return must(w.resolve()).Digest
	}
	deployed := digest(git{})
	if rebuilt := digest(git{branch: files{"README.md": "x"}}); rebuilt != deployed {
		t.Errorf("the same files under another suffix have the digest %s, not %s", rebuilt, deployed)
	}
	if respelled := digest(git{branch: files{"charts/shop/Chart.yaml": metadata("shop", "v1.0+x")}}); respelled != deployed {
		t.Errorf("a version that Flux respells gives the digest %s, not %s", respelled, deployed)
	}
	seen := map[string]bool{deployed: true}
	for name, content := range map[string]string{
		"templates/a.yaml": "new", "templates/b.yaml": "", "values.yaml": "size: 2\n", "values.schema.json": "{}", "crds/a.yaml": "",
		"Chart.yaml": metadata("shop", "1.0.0") + "appVersion: x\n", "charts/db.tgz": packed("db", "1.0.0", ""),
	} {
		got := digest(git{branch: files{"charts/shop/" + name: content}})
		if seen[got] {
			t.Errorf("%s leaves the digest alone", name)
		}
		seen[got] = true
	}
}

func TestWarmAnswersNeedNoServerOrWorker(t *testing.T) {
	for name, arrange := range map[string]func(*world){
		"kept": git{branch: edited}.arrange, "built": git{branch: bumped}.arrange, "HTTP": overHTTP("1.x"), "OCI": overOCI("1.x"),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, newResolver(t))
			now := w.now()
			w.now = func() time.Time { return now }
			arrange(w)
			cold := must(w.resolve())
			requests := w.requests.Load()
			w.Workers = nil
			if warm := must(w.resolve()); warm.Digest != cold.Digest || w.requests.Load() != requests {
				t.Errorf("got digest %s after %d requests, want %s after none", warm.Digest, w.requests.Load()-requests, cold.Digest)
			}
		})
	}
}

func TestCopiesOfAChartAreLoadedOnce(t *testing.T) {
	w := newWorld(t, newResolver(t))
	git{}.arrange(w)
	first := must(w.resolve())
	w.helmChart().Status.Artifact = w.artifact("", packed("shop", "1.0.0", "old"))
	if second := must(w.resolve()); &second.Archive[0] != &first.Archive[0] {
		t.Error("a copy that differs only in its times was loaded again")
	}
	w.helmChart().Status.Artifact = w.artifact("", packed("shop", "1.0.0", "other"))
	w.expect(outcome{version: "1.0.0", files: marked("other")})
}

func BenchmarkResolve(b *testing.B) {
	for name, arrange := range map[string]func(*world){"kept": git{branch: edited}.arrange, "built": git{branch: bumped}.arrange, "pulled": overHTTP("1.x")} {
		for _, warm := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/warm=%t", name, warm), func(b *testing.B) {
				w := newWorld(b, newResolver(b))
				arrange(w)
				must(w.resolve())
				for b.Loop() {
					if !warm {
						w.Resolver = NewResolver(w.Options)
					}
					must(w.resolve())
				}
			})
		}
	}
}
