package cluster

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/secrets"
)

func TestFakesShowAnEditToASecretInGit(t *testing.T) {
	b := newBed(t, secret("private", "TOKEN: plum-otter")+kustomizationOf("root", fromPrivate), files{
		"root/app.yaml":    release("app", "valuesFrom: [{kind: Secret, name: values}]"),
		"root/values.yaml": secret("values", `values.yaml: "{replicas: 2, password: ${TOKEN}}"`),
	})
	got, text, err := b.payload(b.state(b.request(), secrets.Fake, files{"root/values.yaml": strings.Replace(b.main["root/values.yaml"], "2", "3", 1)}))
	if err != nil || len(got.Findings) > 0 || !strings.Contains(text, "replicas: 3") || strings.Contains(text, "plum-otter") {
		t.Errorf("got %s, %v, %v", text, got, err)
	}
}

func TestValuesThatAnotherReleaseRenders(t *testing.T) {
	b := newBed(t, kustomizationOf("root")+configMap("name: shared, labels: {helm.toolkit.fluxcd.io/name: maker, helm.toolkit.fluxcd.io/namespace: NS}", "values.yaml: 'a: 1'"), files{
		"root/app.yaml":   release("app", "valuesFrom: [{kind: ConfigMap, name: shared}]"),
		"root/maker.yaml": release("maker", "values: {a: 1}"),
	})
	branch := files{"root/maker.yaml": release("maker", "values: {a: 2}")}
	for want, branch := range map[string]files{"": {"README.md": "notes"}, "NotModelled": branch} {
		got, err := b.state(b.request(), secrets.Real, branch).Release(b.ctx)
		if err != nil || strings.Join(codes(got.Findings), "") != want {
			t.Errorf("got %v, %v, want %q", got, err, want)
		}
	}
	request := b.request()
	request.Release = types.NamespacedName{}
	scan, err := b.state(request, secrets.Real, branch).Scan(b.ctx)
	if err != nil || len(scan.Releases) != 2 {
		t.Errorf("the survey is %+v, %v", scan, err)
	}
}

func madeBy(maker, name string) string {
	return "name: " + name + ", labels: {helm.toolkit.fluxcd.io/name: " + maker + ", helm.toolkit.fluxcd.io/namespace: NS}"
}

func TestInputsThatAnotherReleaseRenders(t *testing.T) {
	const fromGit = "chart: {spec: {chart: ./charts/%s, sourceRef: {kind: GitRepository, name: fleet}}}"
	maker := func(value string) string {
		return release("maker", fmt.Sprintf(fromGit, "maker"), "values: {a: "+value+"}",
			"valuesFrom: [{kind: ConfigMap, name: plain}, {kind: Secret, name: hidden}, {kind: ConfigMap, name: chained}, {kind: ConfigMap, name: shared}]")
	}
	makers := files{
		"root/maker.yaml": maker("1"), "charts/maker/Chart.yaml": "version: 1.0.0", "root/first.yaml": release("first", "values: {a: 1}"),
		"root/plain.yaml": configMap("plain", "values.yaml: 'b: 1'"), "root/hidden.yaml": secret("hidden", "values.yaml: 'c: 1'"),
	}
	rendered := kustomizationOf("root") + configMap(madeBy("maker", "shared"), "A: one") + configMap(madeBy("first", "chained"), "values.yaml: 'd: 1'")
	for use, fleet := range map[string]struct {
		cluster string
		main    files
	}{
		"values":      {"", files{"root/app.yaml": release("app", "valuesFrom: [{kind: ConfigMap, name: shared, valuesKey: A, targetPath: a}]")}},
		"the release": {release(madeBy("maker", "app"), fmt.Sprintf(fromGit, "app")), files{"charts/app/Chart.yaml": "version: 1.0.0"}},
		"the chart's source": {
			object("source.toolkit.fluxcd.io/v1", "HelmRepository", madeBy("maker", "other"), "spec: {url: 'https://charts.invalid'}"),
			files{"root/app.yaml": release("app", "chart: {spec: {chart: app, sourceRef: {kind: HelmRepository, name: other}}}")},
		},
		"variables": {
			kustomizationOf("apps", "postBuild: {substituteFrom: [{kind: ConfigMap, name: shared}]}"),
			files{"apps/app.yaml": release("app", "values: {a: '${A}'}")},
		},
	} {
		b := newBed(t, rendered+fleet.cluster, makers.with(fleet.main))
		for change, branch := range map[string]files{
			"nothing":                 {"README.md": "notes"},
			"the maker":               {"root/maker.yaml": maker("2")},
			"its chart":               {"charts/maker/Chart.yaml": "version: 1.1.0"},
			"its ConfigMap":           {"root/plain.yaml": configMap("plain", "values.yaml: 'b: 2'")},
			"its Secret":              {"root/hidden.yaml": secret("hidden", "values.yaml: 'c: 2'")},
			"the maker of its values": {"root/first.yaml": release("first", "values: {a: 2}")},
		} {
			for _, mode := range []secrets.Mode{secrets.Real, secrets.Fake} {
				want, request := change != "nothing", b.request()
				got, err := b.state(request, mode, branch).Release(b.ctx)
				if err != nil || slices.Contains(codes(got.Findings), "NotModelled") != want {
					t.Errorf("%s, with a change to %s in mode %v: got %v, %v", use, change, mode, got, err)
				}
				request.Release = types.NamespacedName{}
				scan, err := b.state(request, mode, branch).Scan(b.ctx)
				b.must(err)
				if listed := slices.ContainsFunc(scan.Releases, func(c Candidate) bool { return c.Name == "app" }); (listed || slices.Contains(codes(scan.Findings), "NotModelled")) != want {
					t.Errorf("%s, with a change to %s in mode %v: the survey has %v and %v", use, change, mode, scan.Releases, scan.Findings)
				}
			}
		}
	}
}

func TestEditsThatNoOwnedKustomizationShows(t *testing.T) {
	inTenant := func(name string) string { return "name: " + name + ", namespace: NS-a" }
	madeIn := func(namespace string) string {
		return configMap(inTenant("shared")+", labels: {helm.toolkit.fluxcd.io/name: maker, helm.toolkit.fluxcd.io/namespace: "+namespace+"}", "values.yaml: 'a: 1'")
	}
	app := release(inTenant("app"), "valuesFrom: [{kind: ConfigMap, name: shared}]")
	for name, test := range map[string]struct {
		cluster      string
		main, branch files
	}{
		"a maker, from above": {
			madeIn("NS-a"), files{"apps/app.yaml": app, "root/maker.yaml": release(inTenant("maker"))},
			files{"root/maker.yaml": release(inTenant("maker"), "values: {a: 2}")},
		},
		"values, from above": {
			"", files{"apps/app.yaml": app, "root/values.yaml": configMap(inTenant("shared"), "values.yaml: 'a: 1'")},
			files{"root/values.yaml": configMap(inTenant("shared"), "values.yaml: 'a: 2'")},
		},
		"the release, from above": {
			"", files{"apps/other.yaml": configMap(inTenant("other"), ""), "root/app.yaml": release(inTenant("app"), fleetChart)},
			files{"root/app.yaml": release(inTenant("app"), fleetChart, "values: {a: 2}")},
		},
		"a maker that the branch adopts": {
			madeIn("NS") + release("maker"), files{"apps/app.yaml": app},
			files{"apps/maker.yaml": release("name: maker, namespace: NS", "values: {a: 2}")},
		},
	} {
		b := newBed(t, namespace("NS-a")+kustomizationOf("root", "targetNamespace:")+test.cluster,
			test.main.with(files{"root/tenant.yaml": kustomizationIn("NS-a", "apps", "targetNamespace:")}))
		for want, branch := range map[bool]files{false: {"README.md": "notes"}, true: test.branch} {
			request := b.request()
			request.Namespace, request.Release.Namespace, request.ProductionRef = b.ns+"-a", b.ns+"-a", new(b.ref("fleet"))
			got, err := b.state(request, secrets.Real, branch).Release(b.ctx)
			// A release that nothing joins to the branch is Unknown too.
			if unknown := err != nil || slices.Contains(codes(got.Findings), "NotModelled"); want && !unknown || !want && err == nil && unknown {
				t.Errorf("%s, edited %t: got %v, %v", name, want, got, err)
			}
			request.Release = types.NamespacedName{}
			scan, err := b.state(request, secrets.Real, branch).Scan(b.ctx)
			b.must(err)
			if listed := slices.ContainsFunc(scan.Releases, func(c Candidate) bool { return c.Name == "app" }); listed != want {
				t.Errorf("%s, edited %t: the survey has %v", name, want, scan.Releases)
			}
		}
	}
}

func TestNarrowScanDoubtsValuesBelowABrokenParent(t *testing.T) {
	b := newBed(t, kustomizationOf("root")+kustomizationOf("apps"), files{
		"root/infra.yaml":   kustomizationOf("infra"),
		"infra/values.yaml": configMap("values", "values.yaml: 'a: 1'"),
		"apps/app.yaml":     release("app", "valuesFrom: [{kind: ConfigMap, name: values}]"),
	})
	request := b.request()
	request.Release, request.Kustomizations = types.NamespacedName{}, []types.NamespacedName{{Namespace: b.ns, Name: "apps"}}
	scan, err := b.state(request, secrets.Real, files{"root/broken.yaml": "a: [", "infra/values.yaml": configMap("values", "values.yaml: 'a: 2'")}).Scan(b.ctx)
	if err != nil || len(scan.Releases) != 1 {
		t.Errorf("the survey is %+v, %v", scan, err)
	}
}

func TestScanAdmitsAnUnownedRelease(t *testing.T) {
	b := newBed(t, namespace("NS-b")+kustomizationOf("root")+
		release("name: web, namespace: NS-b", "chart: {spec: {chart: ./charts/web, sourceRef: {kind: GitRepository, name: fleet, namespace: NS}}}"),
		files{"root/a.yaml": configMap("a", ""), "charts/web/Chart.yaml": "version: 1.0.0"})
	request := b.request()
	request.Release = types.NamespacedName{}
	for want, branch := range map[string]files{"": {"README.md": "notes"}, "NotModelled": {"charts/web/Chart.yaml": "version: 1.1.0"}} {
		scan, err := b.state(request, secrets.Real, branch).Scan(b.ctx)
		if err != nil || strings.Join(codes(scan.Findings), "") != want || len(scan.Releases) > 0 {
			t.Errorf("got %+v, %v, want %q", scan, err, want)
		}
	}
}

func TestAFolderProvesNoOwnership(t *testing.T) {
	b, request := newTenants(t)
	request.Release, request.Path = types.NamespacedName{Namespace: b.ns + "-b", Name: "new"}, "./folder"
	b.push(files{"folder/new.yaml": release("new")})
	_, err := shared.simulator.Open(b.ctx, request)
	wantProblem(t, err, "AccessDenied")
}

func TestATenantLooksOnlyIntoItsOwnReleases(t *testing.T) {
	b, request := newTenants(t)
	base := b.state(request, secrets.Real, files{"README.md": "notes"}).base
	if !base.MayLookInto(b.ctx, request.Release) || base.MayLookInto(b.ctx, types.NamespacedName{Namespace: b.ns + "-b", Name: "app"}) {
		t.Error("the tenant's release is not told apart from its neighbour's")
	}
}

func TestAHigherOwnersSecretsInPostRenderers(t *testing.T) {
	b := newBed(t, namespace("NS-a")+secret("private", "TOKEN: plum-otter")+kustomizationOf("root", "targetNamespace:", fromPrivate), files{
		"root/tenant.yaml": kustomizationIn("NS-a", "apps", `patches: [{target: {kind: HelmRelease}, patch: '[{"op": "add", "path": "/spec/commonMetadata", "value": {"labels": {"a": "${TOKEN}"}}}]'},
    {target: {kind: HelmRelease}, patch: '[{"op": "add", "path": "/spec/postRenderers", "value": [{"kustomize": {"images": [{"name": "a", "newTag": "${TOKEN}"}]}}]}]'}]`),
		"apps/app.yaml": release("app"),
	})
	request := b.request()
	request.Namespace, request.Release.Namespace = b.ns+"-a", b.ns+"-a"
	var counts []int
	for _, mode := range []secrets.Mode{secrets.Real, secrets.Control} {
		got, err := b.state(request, mode, files{"README.md": "notes"}).Release(b.ctx)
		b.must(err)
		spec, err := json.Marshal(got.Object.Spec)
		b.must(err)
		counts = append(counts, strings.Count(string(spec), "plum-otter"))
	}
	if !slices.Equal(counts, []int{2, 0}) {
		t.Errorf("the real and the stand-in run hold the secret %v times", counts)
	}
}
