package staged

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/standin"
)

func TestWithholdAdmitsAnEditedSecret(t *testing.T) {
	b := newBed(t, secret("private", "TOKEN: plum-otter")+kustomization("root", fromPrivate), files{
		"root/app.yaml":    release("app", "valuesFrom: [{kind: Secret, name: values}]"),
		"root/values.yaml": secret("values", `values.yaml: "{replicas: 2, password: ${TOKEN}}"`),
	})
	for want, branch := range map[string]files{
		"":            {"README.md": "notes"},
		"NotModelled": {"root/values.yaml": strings.Replace(b.main["root/values.yaml"], "2", "3", 1)},
	} {
		got, err := b.world(b.request(), standin.Blind, branch).Release(b.ctx)
		if err != nil || strings.Join(codes(got.Findings), "") != want {
			t.Errorf("got %v, %v, want %q", got, err, want)
		}
	}
}

func TestValuesThatAnotherReleaseRenders(t *testing.T) {
	b := newBed(t, kustomization("root")+configMap("name: shared, labels: {helm.toolkit.fluxcd.io/name: maker, helm.toolkit.fluxcd.io/namespace: NS}", "values.yaml: 'a: 1'"), files{
		"root/app.yaml":   release("app", "valuesFrom: [{kind: ConfigMap, name: shared}]"),
		"root/maker.yaml": release("maker", "values: {a: 1}"),
	})
	branch := files{"root/maker.yaml": release("maker", "values: {a: 2}")}
	for want, branch := range map[string]files{"": {"README.md": "notes"}, "NotModelled": branch} {
		got, err := b.world(b.request(), standin.Real, branch).Release(b.ctx)
		if err != nil || strings.Join(codes(got.Findings), "") != want {
			t.Errorf("got %v, %v, want %q", got, err, want)
		}
	}
	request := b.request()
	request.Release = types.NamespacedName{}
	survey, err := b.world(request, standin.Real, branch).Survey(b.ctx)
	if err != nil || len(survey.Releases) != 2 {
		t.Errorf("the survey is %+v, %v", survey, err)
	}
}

func TestSurveyAdmitsAnUnownedRelease(t *testing.T) {
	b := newBed(t, namespace("NS-b")+kustomization("root")+
		release("name: web, namespace: NS-b", "chart: {spec: {chart: ./charts/web, sourceRef: {kind: GitRepository, name: fleet, namespace: NS}}}"),
		files{"root/a.yaml": configMap("a", ""), "charts/web/Chart.yaml": "version: 1.0.0"})
	request := b.request()
	request.Release = types.NamespacedName{}
	for want, branch := range map[string]files{"": {"README.md": "notes"}, "NotModelled": {"charts/web/Chart.yaml": "version: 1.1.0"}} {
		survey, err := b.world(request, standin.Real, branch).Survey(b.ctx)
		if err != nil || strings.Join(codes(survey.Findings), "") != want || len(survey.Releases) > 0 {
			t.Errorf("got %+v, %v, want %q", survey, err, want)
		}
	}
}

func TestAFolderProvesNoOwnership(t *testing.T) {
	b, request := newTenants(t)
	request.Release, request.Path = types.NamespacedName{Namespace: b.ns + "-b", Name: "new"}, "./folder"
	b.push(files{"folder/new.yaml": release("new")})
	_, err := shared.stager.Open(b.ctx, request)
	wantProblem(t, err, "AccessDenied")
}

func TestATenantLooksOnlyIntoItsOwnReleases(t *testing.T) {
	b, request := newTenants(t)
	stage := b.world(request, standin.Real, files{"README.md": "notes"}).stage
	if !stage.MayLookInto(b.ctx, request.Release) || stage.MayLookInto(b.ctx, types.NamespacedName{Namespace: b.ns + "-b", Name: "app"}) {
		t.Error("the tenant's release is not told apart from its neighbour's")
	}
}

func TestAHigherOwnersSecretsInPostRenderers(t *testing.T) {
	b := newBed(t, namespace("NS-a")+secret("private", "TOKEN: plum-otter")+kustomization("root", "targetNamespace:", fromPrivate), files{
		"root/tenant.yaml": kustomizationIn("NS-a", "apps", `patches: [{target: {kind: HelmRelease}, patch: '[{"op": "add", "path": "/spec/commonMetadata", "value": {"labels": {"a": "${TOKEN}"}}}]'},
    {target: {kind: HelmRelease}, patch: '[{"op": "add", "path": "/spec/postRenderers", "value": [{"kustomize": {"images": [{"name": "a", "newTag": "${TOKEN}"}]}}]}]'}]`),
		"apps/app.yaml": release("app"),
	})
	request := b.request()
	request.Namespace, request.Release.Namespace = b.ns+"-a", b.ns+"-a"
	var counts []int
	for _, mode := range []standin.Mode{standin.Real, standin.Shadow} {
		got, err := b.world(request, mode, files{"README.md": "notes"}).Release(b.ctx)
		b.must(err)
		spec, err := json.Marshal(got.Object.Spec)
		b.must(err)
		counts = append(counts, strings.Count(string(spec), "plum-otter"))
	}
	if !slices.Equal(counts, []int{2, 0}) {
		t.Errorf("the real and the stand-in run hold the secret %v times", counts)
	}
}
