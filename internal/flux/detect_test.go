package flux

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// objects stands in for a cluster, with YAML by name.
type objects struct {
	client.Reader
	byName map[string]string
}

func (o objects) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	text, found := o.byName[key.Name]
	if !found {
		return apierrors.NewNotFound(schema.GroupResource{}, key.Name)
	}
	return yaml.Unmarshal([]byte(text), into)
}

func TestParseArgs(t *testing.T) {
	for _, tt := range []struct {
		args []string
		want Controller
	}{
		{[]string{"--no-cross-namespace-refs", "--no-remote-bases=true"}, Controller{NoCrossNamespaceRefs: true, NoRemoteBases: true}},
		{[]string{"--no-cross-namespace-refs", "--no-cross-namespace-refs=false"}, Controller{}},
		{[]string{"--default-service-account", "tenant", "--sops-age-secret=keys"}, Controller{DefaultServiceAccount: "tenant", SOPSAgeSecret: "flux-system/keys"}},
		{[]string{"--watch-all-namespaces=false", "--insecure-kubeconfig-exec"}, Controller{OnlyNamespace: "flux-system", InsecureKubeConfig: true}},
		{[]string{"--watch-all-namespaces=false", "--watch-all-namespaces"}, Controller{}},
		{[]string{"--override-manager=a", "--override-manager", "b"}, Controller{OverrideManagers: []string{"a", "b"}}},
		{[]string{"--feature-gates=A=true, B=true", "--feature-gates", "B=false"}, Controller{Gates: map[string]bool{"A": true, "B": false}}},
	} {
		if diff := cmp.Diff(tt.want, command{namespace: "flux-system", args: tt.args}.controller(map[string]bool{}), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%q: %s", tt.args, diff)
		}
	}
}

func TestDetect(t *testing.T) {
	const helm4CRD = `spec: {versions: [{storage: true, schema: {openAPIV3Schema: {properties: {spec: {properties: {install: {properties: {serverSideApply: {}}}}}}}}}]}`
	const helm3CRD = `spec: {versions: [{storage: true, schema: {openAPIV3Schema: {properties: {spec: {properties: {install: {}}}}}}}]}`
	for _, tt := range []struct {
		crd, image         string
		in                 Installation
		helm4, updatesCRDs bool
		account            string
	}{
		{crd: helm3CRD, image: "hc:v1.4.5", account: "tenant"},
		{crd: helm4CRD, image: "hc:v1.6.4", helm4: true, updatesCRDs: true, account: "tenant"},
		{crd: helm4CRD, image: "mirror:5000/hc:v1.6.5@sha256:00", helm4: true, account: "tenant"},
		{crd: helm4CRD, image: "hc:20260101", helm4: true, updatesCRDs: true, account: "tenant"},
		{crd: helm4CRD, image: "hc", in: Installation{HelmControllerVersion: "1.7.0", HelmArgs: []string{"--default-service-account=other"}}, helm4: true, account: "other"},
	} {
		got, err := Detect(t.Context(), objects{byName: map[string]string{
			"helmreleases.helm.toolkit.fluxcd.io": tt.crd,
			"helm-controller":                     `spec: {template: {spec: {containers: [{name: proxy}, {name: manager, args: [--default-service-account=tenant], image: "` + tt.image + `"}]}}}`,
		}}, tt.in)
		if err != nil || got.Helm4 != tt.helm4 || got.CreateUpdatesCRDs != tt.updatesCRDs || got.Helm.DefaultServiceAccount != tt.account {
			t.Errorf("%s: got %+v, %v", tt.image, got, err)
		}
	}
}

func deployment(image, args string) string {
	return `spec: {template: {spec: {containers: [{name: manager, image: "` + image + `", args: [` + args + `], env: [{name: ACCOUNT, value: tenant}]}]}}}`
}

func TestDetectNotification(t *testing.T) {
	providers := func(types string) string {
		return `spec: {versions: [{storage: true, schema: {openAPIV3Schema: {properties: {spec: {properties: {type: {enum: [` + types + `]}}}}}}}]}`
	}
	for _, tt := range []struct {
		image, types string
		everyEvent   bool
	}{
		{image: "nc:v1.7.5", types: "github", everyEvent: true},
		{image: "nc:v1.8.0", types: "githubpullrequestcomment"},
		{image: "mirror:5000/nc:v1.8.0-fips.2@sha256:00", types: "githubpullrequestcomment"},
		{image: "mirror:5000/nc@sha256:00", types: "github", everyEvent: true},
		{image: "mirror:5000/nc@sha256:00", types: "github, githubpullrequestcomment"},
	} {
		got, err := DetectNotification(t.Context(), objects{byName: map[string]string{
			"providers.notification.toolkit.fluxcd.io": providers(tt.types),
			NotificationController:                     deployment(tt.image, "--no-cross-namespace-refs=true"),
		}}, Installation{})
		if err != nil || got.EveryEventSetsStatus != tt.everyEvent || !got.NoCrossNamespaceRefs {
			t.Errorf("%s with %s: got %+v, %v", tt.image, tt.types, got, err)
		}
	}
}

func TestExternalArtifactGate(t *testing.T) {
	const generators, crd = "artifactgenerators.source.extensions.fluxcd.io", `spec: {versions: [{storage: true, schema: {openAPIV3Schema: {type: object}}}]}`
	for name, tt := range map[string]struct {
		cluster map[string]string
		want    bool
	}{
		"unset":                             {map[string]string{KustomizeController: deployment("kc", ""), generators: crd}, false},
		"set":                               {map[string]string{KustomizeController: deployment("kc", "--feature-gates=ExternalArtifact=true")}, true},
		"no Deployment":                     {nil, false},
		"no Deployment, but source-watcher": {map[string]string{generators: crd}, true},
	} {
		got, err := Detect(t.Context(), objects{byName: tt.cluster}, Installation{})
		if on, known := got.Kustomize.Gates[GateExternalArtifact]; err != nil || !known || on != tt.want {
			t.Errorf("%s: got %v, %v", name, got.Kustomize.Gates, err)
		}
	}
}

func TestArgumentsTakeVariables(t *testing.T) {
	got, err := DetectSource(t.Context(), objects{byName: map[string]string{SourceController: deployment("sc", `"--default-service-account=$(ACCOUNT)"`)}}, Installation{})
	if err != nil || got.DefaultServiceAccount != "tenant" {
		t.Errorf("got %+v, %v", got, err)
	}
}
