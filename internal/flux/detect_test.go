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
		{[]string{"--override-manager=a", "--override-manager", "b"}, Controller{OverrideManagers: []string{"a", "b"}}},
		{[]string{"--feature-gates=A=true, B=true", "--feature-gates", "B=false"}, Controller{Gates: map[string]bool{"A": true, "B": false}}},
	} {
		if diff := cmp.Diff(tt.want, parseArgs(tt.args, "flux-system", map[string]bool{}), cmpopts.EquateEmpty()); diff != "" {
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
