package planner

import (
	"context"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// oneSource answers for any source with the same spec.
type oneSource struct {
	client.Reader
	spec string
}

func (s oneSource) Get(_ context.Context, _ client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	return yaml.Unmarshal([]byte("spec: {"+s.spec+"}"), into)
}

func TestSettingsFollowTheChartsOrigin(t *testing.T) {
	for _, test := range []struct {
		kind, before, after string
		same                bool
	}{
		{"OCIRepository", "url: oci://a/x, ref: {tag: 1.0.0}", "url: oci://a/x, ref: {tag: 1.1.0}", true},
		{"OCIRepository", "url: oci://a/x, ref: {tag: 1.0.0}", "url: oci://b/x, ref: {tag: 1.1.0}", false},
		{"OCIRepository", "url: oci://a/x, verify: {provider: cosign}", "url: oci://a/x", false},
		{"HelmRepository", "url: https://a", "url: https://b", false},
		{"GitRepository", "url: https://a, ref: {tag: v1.0.0}", "url: https://a, ref: {tag: v1.1.0}", true},
		{"GitRepository", "url: https://a, ref: {branch: main}", "url: https://a, ref: {branch: other}", false},
	} {
		object := &helmv2.HelmRelease{Spec: helmv2.HelmReleaseSpec{Chart: &helmv2.HelmChartTemplate{}}}
		object.Spec.Chart.Spec.SourceRef = helmv2.CrossNamespaceObjectReference{Kind: test.kind, Name: "charts"}
		if same := settingsOf(t.Context(), oneSource{spec: test.before}, object) == settingsOf(t.Context(), oneSource{spec: test.after}, object); same != test.same {
			t.Errorf("%s from {%s} to {%s}: the same: %t", test.kind, test.before, test.after, same)
		}
	}
}
