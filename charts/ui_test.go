package charts

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

func renderPage(t *testing.T, values string) objects {
	t.Helper()
	chart, err := render(t, "flux-system", values)
	must(t, err)
	maps.DeleteFunc(chart, func(key, _ string) bool { return !strings.Contains(key, "/preview-ui") })
	return chart
}

func TestPageEqualsConfig(t *testing.T) {
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), "../config/ui")
	must(t, err)
	text, err := built.AsYaml()
	must(t, err)
	config, chart := parse(t, string(text)), renderPage(t, "ui: {enabled: true}")
	if diff := cmp.Diff(slices.Sorted(maps.Keys(config)), slices.Sorted(maps.Keys(chart))); diff != "" {
		t.Fatalf("(-config +chart)\n%s", diff)
	}
	for key := range config {
		if diff := cmp.Diff(decode[map[string]any](t, config, key), decode[map[string]any](t, chart, key)); diff != "" {
			t.Errorf("%s (-config +chart)\n%s", key, diff)
		}
	}
}

func TestPageFlags(t *testing.T) {
	chart := renderPage(t, `{flags: {external-url: "https://a.example"}, ui: {enabled: true, flags: {oidc-scopes: [email, groups], oidc-client-id: page}}}`)
	want := []string{"--external-url=https://a.example", "--oidc-client-id=page", "--oidc-issuer-url=$(OIDC_ISSUER_URL)", "--oidc-scopes=email,groups"}
	if diff := cmp.Diff(want, decode[appsv1.Deployment](t, chart, "Deployment flux-system/preview-ui").Spec.Template.Spec.Containers[0].Args); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestPageReadsConfigMapsOnlyWhereReportsAre(t *testing.T) {
	for values, want := range map[string][]string{
		"{ui: {enabled: true, reportNamespaces: [a]}}":                              {"RoleBinding a/preview-ui-reports"},
		"{ui: {enabled: true}, mode: read-only, readOnly: {reportNamespaces: [b]}}": {"RoleBinding b/preview-ui-reports"},
		"{ui: {enabled: true}, mode: read-only}":                                    nil,
	} {
		chart := renderPage(t, values)
		maps.DeleteFunc(chart, func(key, _ string) bool {
			return !strings.Contains(key, "Binding") || !strings.HasSuffix(key, "-reports")
		})
		if got := slices.Sorted(maps.Keys(chart)); !slices.Equal(got, want) {
			t.Errorf("%s gives %q", values, got)
		}
	}
}
