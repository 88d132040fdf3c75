package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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

	for _, config := range []string{"read-only", "default"} {
		t.Run(config, func(t *testing.T) {
			kubectl(t, "apply", "--server-side", "--warnings-as-errors", "--kustomize", "../config/"+config)
			checkRights(t, cp, config == "default")
		})
	}

	t.Run("samples", func(t *testing.T) {
		kubectl(t, "apply", "--server-side", "--dry-run=server", "--filename", "../config/samples")
	})

	t.Run("alert-kinds", func(t *testing.T) {
		dir := t.TempDir()
		component, err := filepath.Rel(dir, filepath.Join(bed.Root, "config", "alert-kinds"))
		must(t, err)
		for name, content := range map[string]string{
			"crd.yaml":           kubectl(t, "get", "crd", "alerts.notification.toolkit.fluxcd.io", "--output=yaml"),
			"kustomization.yaml": "{resources: [crd.yaml], components: [" + component + "]}",
			"alert.yaml": `apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: previews}
spec: {providerRef: {name: chat}, eventSources: [{kind: ReleasePreview, name: "*"}, {kind: BranchPreview, name: "*"}]}`,
		} {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
		}
		createAlert := func() error { return cp.Kubectl("create", "--filename", filepath.Join(dir, "alert.yaml")).Run() }
		if createAlert() == nil {
			t.Fatal("stock Flux accepts our kinds, so the patch is not needed")
		}
		kubectl(t, "apply", "--server-side", "--force-conflicts", "--kustomize", dir)
		must(t, lab.Eventually(t.Context(), createAlert))
	})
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

		"delete deployments -n apps": false,
		"delete secrets -n apps":     false,
		"impersonate users":          false,
	} {
		user := controlplane.ServiceAccountUser(lab.Namespace, lab.ServiceAccount)
		// A refusal is an answer, although kubectl exits with 1.
		out, _ := cp.Kubectl(append([]string{"auth", "can-i", "--as", user}, strings.Fields(request)...)...).Output()
		if answer := strings.TrimSpace(string(out)); answer != map[bool]string{true: "yes", false: "no"}[want] {
			t.Errorf("can the controller %s? %q", request, answer)
		}
	}
}
