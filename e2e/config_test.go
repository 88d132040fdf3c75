package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// TestShippedConfig has a cluster of its own, as it changes the controller's rights.
func TestShippedConfig(t *testing.T) {
	t.Parallel()
	cp, err := controlplane.Start(controlplane.Options{})
	must(t, err)
	t.Cleanup(cp.Stop)
	kubectl := func(t *testing.T, args ...string) string {
		t.Helper()
		out, err := cp.Kubectl(args...).CombinedOutput()
		if err != nil {
			t.Fatalf("kubectl %s: %v\n%s", args, err, out)
		}
		return string(out)
	}
	kubectl(t, "create", "namespace", lab.Namespace)
	kubectl(t, "label", "namespace", lab.Namespace, "pod-security.kubernetes.io/warn=restricted")
	kubectl(t, "apply", "--server-side", "--warnings-as-errors", "--kustomize", "../config/render")

	for _, config := range []string{"read-only", "default"} {
		t.Run(config, func(t *testing.T) {
			kubectl(t, "apply", "--server-side", "--warnings-as-errors", "--kustomize", "../config/"+config)
			checkRights(t, cp, config == "default")
		})
	}

	t.Run("samples", func(t *testing.T) {
		kubectl(t, "apply", "--server-side", "--dry-run=server", "--filename", "../config/samples")
	})

	// Flux before 2.9 lists older versions first.
	kubectl(t, "patch", "crd", alerts, "--type=json", "--patch",
		`[{"op": "add", "path": "/spec/versions/0", "value": {"name": "v1alpha1", "served": false, "storage": false, "schema": {"openAPIV3Schema": {"type": "object"}}}}]`)
	stock := regexp.MustCompile(`(?m)^  resourceVersion: .*\n`).ReplaceAllString(kubectl(t, "get", "crd", alerts, "--output=yaml"), "")
	for name, additions := range map[string]func(dir string) string{
		"alert-kinds": func(dir string) string {
			component, err := filepath.Rel(dir, filepath.Join(bed.Root, "config", "alert-kinds"))
			must(t, err)
			return "components: [" + component + "]"
		},
		// This stands in for Flux Operator, which adds an instance's patches to the kustomization of Flux's manifests.
		"alert-kinds under Flux Operator": func(string) string {
			text, err := os.ReadFile(filepath.Join(bed.Root, "config", "alert-kinds", "flux-instance.yaml"))
			must(t, err)
			var instance struct {
				Spec struct {
					Kustomize struct{ Patches json.RawMessage }
				}
			}
			must(t, yaml.Unmarshal(text, &instance))
			return "patches: " + string(instance.Spec.Kustomize.Patches)
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			for name, content := range map[string]string{
				"flux.yaml": stock + "---\n" + fluxRights, "kustomization.yaml": "resources: [flux.yaml]\n" + additions(dir), "alert.yaml": previewAlert,
			} {
				must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
			}
			await := func(want bool) {
				must(t, lab.Eventually(t.Context(), func() error {
					accepted := cp.Kubectl("create", "--dry-run=server", "--filename", filepath.Join(dir, "alert.yaml")).Run() == nil
					reads := cp.Kubectl("auth", "can-i", "list", "branchpreviews", "--as", controlplane.ServiceAccountUser(lab.Namespace, "notification-controller")).Run() == nil
					if accepted != want || reads != want {
						return fmt.Errorf("want %t: an Alert may name previews: %t; notification-controller may read them: %t", want, accepted, reads)
					}
					return nil
				}))
			}
			kubectl(t, "delete", "clusterrolebinding", "notification-controller-previews", "--ignore-not-found")
			kubectl(t, "apply", "--server-side", "--force-conflicts", "--filename", filepath.Join(dir, "flux.yaml"))
			await(false)
			kubectl(t, "apply", "--server-side", "--force-conflicts", "--kustomize", dir)
			await(true)
		})
	}

	t.Run("check", func(t *testing.T) { checkNamesWhatWillNotWork(t, cp) })
}

const (
	alerts       = "alerts.notification.toolkit.fluxcd.io"
	previewAlert = `{apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Alert, metadata: {name: previews},
  spec: {providerRef: {name: chat}, eventSources: [{kind: ReleasePreview, name: "*"}, {kind: BranchPreview, name: "*"}, {kind: RenderedChart, name: "*"}]}}`
	fluxRights = `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: crd-controller-flux-system}, rules: [{apiGroups: [""], resources: [events], verbs: [create]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: crd-controller-flux-system},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: crd-controller-flux-system}, subjects: [{kind: ServiceAccount, name: notification-controller, namespace: flux-system}]}
`
)

func checkNamesWhatWillNotWork(t *testing.T, cp *controlplane.ControlPlane) {
	run := func(input string, args ...string) {
		command := cp.Kubectl(append([]string{"--namespace", lab.Namespace}, args...)...)
		command.Stdin = strings.NewReader(input)
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	for name, container := range map[string]string{
		"source-controller":       "image: sc:v1.5.0, args: [--default-service-account=tenant]",
		"kustomize-controller":    "image: kc:v1.12.0, args: [--insecure-kubeconfig-exec]",
		"helm-controller":         "image: hc:v1.6.3, args: [--default-service-account=tenant, --no-cross-namespace-refs=true]",
		"helm-controller-blue":    "image: hc:v1.6.3",
		"helm-controller-green":   "image: hc:v1.6.3, args: [--default-service-account=tenant, --no-cross-namespace-refs=true, --watch-label-selector=a]",
		"notification-controller": "image: nc:v1.7.5, args: [--watch-all-namespaces=false]",
	} {
		run(fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s}, spec: {selector: {matchLabels: {app: flux}},
  template: {metadata: {labels: {app: flux}}, spec: {containers: [{name: manager, %s}]}}}}`, name, container), "create", "--filename=-")
	}
	run("", "delete", "clusterrolebinding", "preview-controller-dry-run")
	run("", "patch", "deployment", "preview-controller", "--type=json", "--patch", `[{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--workers=8"}]`)
	binary, err := buildPlugin()
	must(t, err)
	got := pluginUser{binary: binary, kubeconfig: cp.Kubeconfig}.exec(t, binary, "check")
	got.want(t, 2,
		"✘ source-controller v1.5.0 is older than Flux 2.6",
		"! kustomize-controller v1.12.0 is newer than this program knows",
		"! kustomize-controller takes a kubeconfig that runs programs",
		"✔ helm-controller v1.6.3, with --no-cross-namespace-refs --default-service-account=tenant",
		"! the shard helm-controller-blue differs",
		"! notification-controller is older than 1.8",
		"! notification-controller watches only the namespace flux-system",
		"may take 4096 MiB",
		"every release is Unknown",
		"may not take on cloud identities")
	if strings.Contains(got.stdout, "green") {
		t.Errorf("a shard with the same settings is named: %s", got)
	}
}

func checkRights(t *testing.T, cp *controlplane.ControlPlane, dryRuns bool) {
	t.Helper()
	for request, want := range map[string]bool{
		"get secrets -n apps":          true,
		"create events -n apps":        true,
		"update leases -n flux-system": true,
		"patch releasepreviews.releasepreview.dev --subresource=status -n apps": true,

		"patch deployments -n apps":           dryRuns,
		"patch helmreleases -n apps":          dryRuns,
		"create configmaps -n flux-system":    dryRuns,
		"impersonate serviceaccounts -n apps": dryRuns,
		"patch renderedcharts -n apps":        dryRuns,

		"delete deployments -n apps":    false,
		"delete secrets -n apps":        false,
		"delete renderedcharts -n apps": false,
		"impersonate users":             false,
	} {
		user := controlplane.ServiceAccountUser(lab.Namespace, lab.ServiceAccount)
		// A refusal is an answer, although kubectl exits with 1.
		out, _ := cp.Kubectl(append([]string{"auth", "can-i", "--as", user}, strings.Fields(request)...)...).Output()
		if answer := strings.TrimSpace(string(out)); answer != map[bool]string{true: "yes", false: "no"}[want] {
			t.Errorf("can the controller %s? %q", request, answer)
		}
	}
}
