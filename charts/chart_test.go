// Package charts checks the Helm chart against config/.
package charts

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/worker"
)

// objects holds YAML documents by "Kind namespace/name".
type objects map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, manifests string) objects {
	t.Helper()
	nodes, err := kio.FromBytes([]byte(manifests))
	must(t, err)
	parsed := objects{}
	for _, node := range nodes {
		parsed[node.GetKind()+" "+node.GetNamespace()+"/"+node.GetName()] = node.MustString()
	}
	return parsed
}

func decode[T any](t *testing.T, all objects, key string) (object T) {
	t.Helper()
	if all[key] == "" {
		t.Fatalf("no %s among %q", key, slices.Sorted(maps.Keys(all)))
	}
	must(t, yaml.UnmarshalStrict([]byte(all[key]), &object))
	return object
}

func render(t *testing.T, namespace, valuesFile string) (objects, error) {
	t.Helper()
	chart, err := loader.Load("releasepreview")
	must(t, err)
	values, err := chartutil.ReadValues([]byte(valuesFile))
	must(t, err)
	scope, err := chartutil.ToRenderValues(chart, values, chartutil.ReleaseOptions{Name: "any", Namespace: namespace}, nil)
	if err != nil {
		return nil, err
	}
	files, err := engine.Render(chart, scope)
	return parse(t, strings.Join(slices.Collect(maps.Values(files)), "\n---\n")), err
}

func TestChartEqualsConfig(t *testing.T) {
	for values, folders := range map[string][]string{
		"mode: default": {"default"}, "mode: read-only": {"read-only"}, "render: {enabled: true}": {"default", "render"},
	} {
		t.Run(values, func(t *testing.T) {
			config := objects{}
			for _, folder := range folders {
				built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), "../config/"+folder)
				must(t, err)
				text, err := built.AsYaml()
				must(t, err)
				maps.Copy(config, parse(t, string(text)))
			}
			chart, err := render(t, "flux-system", "{crds: {keep: false}, "+values+"}")
			must(t, err)
			if diff := cmp.Diff(slices.Sorted(maps.Keys(config)), slices.Sorted(maps.Keys(chart))); diff != "" {
				t.Fatalf("(-config +chart)\n%s", diff)
			}
			for key := range config {
				if diff := cmp.Diff(decode[map[string]any](t, config, key), decode[map[string]any](t, chart, key)); diff != "" {
					t.Errorf("%s (-config +chart); for a CRD, run `make generate`\n%s", key, diff)
				}
			}
		})
	}
}

// TestPodSuitsOpenShift stands in for the constraint restricted-v2, which refuses any ID outside the range that it gives a namespace.
func TestPodSuitsOpenShift(t *testing.T) {
	chart, err := render(t, "flux-system", "")
	must(t, err)
	pod := decode[appsv1.Deployment](t, chart, "Deployment flux-system/preview-controller").Spec.Template.Spec
	want := &corev1.PodSecurityContext{RunAsNonRoot: new(true), SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault}}
	if diff := cmp.Diff(want, pod.SecurityContext); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	for _, container := range pod.Containers {
		if own := container.SecurityContext; own.RunAsUser != nil || own.RunAsGroup != nil || own.SELinuxOptions != nil || len(own.Capabilities.Add) > 0 {
			t.Errorf("%s has %+v", container.Name, own)
		}
	}
}

func TestWorkersFitTheMemoryLimit(t *testing.T) {
	chart, err := render(t, "flux-system", "")
	must(t, err)
	container := decode[appsv1.Deployment](t, chart, "Deployment flux-system/preview-controller").Spec.Template.Spec.Containers[0]
	at := slices.IndexFunc(container.Env, func(variable corev1.EnvVar) bool { return variable.Name == "GOMEMLIMIT" })
	own := resource.MustParse(strings.TrimSuffix(container.Env[at].Value, "B"))
	if sum := own.Value() + worker.DefaultSize*worker.DefaultMemoryBytes; sum > container.Resources.Limits.Memory().Value() {
		t.Errorf("the controller and its workers may take %d MiB, and the limit is %s", sum>>20, container.Resources.Limits.Memory())
	}
}

func TestShardsAndFlags(t *testing.T) {
	chart, err := render(t, "gitops", `
shards: [a, "2"]
tolerations: [{key: infra, operator: Exists}]
flags: {concurrent: 20, enable-leader-election: false, events-addr: "", allowed-source-hosts: [], helm-controller-arg: [--x=1, "--y=a: b"]}`)
	must(t, err)
	for name, selector := range map[string]string{
		"preview-controller":   "!sharding.fluxcd.io/key",
		"preview-controller-a": "sharding.fluxcd.io/key=a",
		"preview-controller-2": "sharding.fluxcd.io/key=2",
	} {
		spec := decode[appsv1.Deployment](t, chart, "Deployment gitops/"+name).Spec
		want := []string{
			"--allowed-source-hosts=", "--cache-dir=/tmp/cache", "--concurrent=20", "--enable-leader-election=false", "--events-addr=",
			"--helm-controller-arg=--x=1", "--helm-controller-arg=--y=a: b", "--watch-label-selector=" + selector,
		}
		if diff := cmp.Diff(want, spec.Template.Spec.Containers[0].Args); diff != "" {
			t.Errorf("%s (-want +got)\n%s", name, diff)
		}
		own := map[string]string{"app.kubernetes.io/name": name}
		if !maps.Equal(spec.Selector.MatchLabels, own) || !maps.Equal(spec.Template.Labels, own) || len(spec.Template.Spec.Tolerations) != 1 {
			t.Errorf("%s has the selector %v and the pods %+v", name, spec.Selector, spec.Template)
		}
	}
}

func TestRenderOption(t *testing.T) {
	chart, err := render(t, "gitops", "render: {enabled: true, flags: {concurrent: 9}}")
	must(t, err)
	pod := decode[appsv1.Deployment](t, chart, "Deployment gitops/render-controller").Spec.Template
	if args := pod.Spec.Containers[0].Args; !slices.Contains(args, "--concurrent=9") {
		t.Errorf("the arguments are %q", args)
	}
	policy := decode[networkingv1.NetworkPolicy](t, chart, "NetworkPolicy gitops/render-controller").Spec
	if !maps.Equal(policy.PodSelector.MatchLabels, pod.Labels) {
		t.Errorf("the policy selects %v, and the pod has %v", policy.PodSelector, pod.Labels)
	}
	artifactPort, admitted := pod.Spec.Containers[0].Ports[0].ContainerPort, false
	for _, rule := range policy.Ingress {
		if len(rule.Ports) > 0 && !slices.ContainsFunc(rule.Ports, func(port networkingv1.NetworkPolicyPort) bool { return port.Port.IntVal == artifactPort }) {
			continue
		}
		if admitted = true; len(rule.From) != 1 || rule.From[0].NamespaceSelector != nil || rule.From[0].IPBlock != nil {
			t.Errorf("other namespaces reach the artifacts: %+v", rule)
		}
	}
	if !admitted {
		t.Error("kustomize-controller cannot reach the artifacts")
	}
	open, err := render(t, "gitops", "render: {enabled: true, networkPolicy: false}")
	must(t, err)
	if open["NetworkPolicy gitops/render-controller"] != "" || open["Service gitops/render-controller"] == "" {
		t.Error("render.networkPolicy is ignored")
	}
}

func TestReadOnlyNamespaces(t *testing.T) {
	chart, err := render(t, "gitops", "{mode: read-only, readOnly: {reportNamespaces: [a, b], trackerNamespaces: [b]}}")
	must(t, err)
	for key, role := range map[string]string{"a": "preview-controller-reports", "b": "preview-controller-trackers"} {
		binding := decode[rbacv1.RoleBinding](t, chart, "RoleBinding "+key+"/"+role)
		if binding.RoleRef.Kind != "ClusterRole" || binding.RoleRef.Name != role || binding.Subjects[0].Namespace != "gitops" {
			t.Errorf("%+v", binding)
		}
	}
	if chart["RoleBinding a/preview-controller-trackers"] != "" {
		t.Error("trackers may write in a namespace that is only for reports")
	}
}

func TestCRDOptions(t *testing.T) {
	const key = "CustomResourceDefinition /releasepreviews.releasepreview.dev"
	kept, err := render(t, "gitops", "")
	must(t, err)
	if !strings.Contains(kept[key], "helm.sh/resource-policy: keep") {
		t.Error("uninstalling would delete every preview")
	}
	without, err := render(t, "gitops", "crds: {install: false}")
	must(t, err)
	if without[key] != "" {
		t.Error("crds.install is ignored")
	}
}

func TestBadValues(t *testing.T) {
	for values, want := range map[string]string{
		"mode: readonly":           "mode",
		"mod: read-only":           "mod",
		"shards: [Upper]":          "shards",
		"flags: {--concurrent: 2}": "--concurrent",
		"{shards: [a], flags: {watch-label-selector: x}}": "either shards or",
	} {
		if _, err := render(t, "gitops", values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", values, err)
		}
	}
}
