package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// pluginTemplateApplies has the API server and Kustomize judge the masked output.
func pluginTemplateApplies(t *testing.T, u pluginUser) {
	u = u.inClone(t, lab.StagingBranch, nil)
	// In an empty namespace, no live field makes up for a missing one.
	must(t, bed.Apply(t.Context(), "{apiVersion: v1, kind: Namespace, metadata: {name: plugin--empty}}"))
	for _, args := range [][]string{{"template", "app"}, {"template", "app", "--path", "."}} {
		got := u.run(t, args...)
		got.want(t, 0, "left out of what can be applied", "--verbose")
		// The last is how the password's SHA-1 begins.
		for _, secret := range []string{"badger", "marmot", "26257", "3ab0d4585666"} {
			if strings.Contains(strings.ToLower(got.String()), secret) {
				t.Errorf("%v shows %q:\n%s", args, secret, got)
			}
		}
		if strings.Contains(got.stdout, "migration") {
			t.Errorf("%v shows a hook that nobody asked for", args)
		}
		// Applied over the real release, the output must touch nothing that holds a secret.
		over := bed.Kubectl("apply", "--server-side", "--force-conflicts", "--dry-run=server", "--filename=-", "--output=name")
		over.Stdin = strings.NewReader(got.stdout)
		if out, err := over.CombinedOutput(); err != nil || !strings.Contains(string(out), "persistentvolumeclaim/app-data") || strings.Contains(string(out), "secret/") || strings.Contains(string(out), "deployment") {
			t.Errorf("%v applies: %v\n%s", args, err, out)
		}
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "app.yaml"), []byte(strings.ReplaceAll(got.stdout, "  namespace: plugin\n", "  namespace: plugin--empty\n")), 0o600))
		must(t, os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte("resources: [app.yaml]\n"), 0o600))
		for _, from := range []string{"--filename=" + filepath.Join(dir, "app.yaml"), "--kustomize=" + dir} {
			if out, err := bed.Kubectl("apply", "--server-side", "--force-conflicts", "--dry-run=server", from).CombinedOutput(); err != nil {
				t.Errorf("%v cannot be applied with %s: %v\n%s", args, from, err, out)
			}
		}
	}
}

// pluginTemplateEqualsFlux compares the unmasked output with the manifest that helm-controller stored.
func pluginTemplateEqualsFlux(t *testing.T, u pluginUser) {
	var record corev1.Secret
	must(t, bed.Client.Get(t.Context(), client.ObjectKey{Namespace: u.fleet.Name, Name: "sh.helm.release.v1.app.v1"}, &record))
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(record.Data["release"])))
	must(t, err)
	var release struct{ Manifest string }
	must(t, json.NewDecoder(unzipped).Decode(&release))

	byName := func(stream string) map[string]map[string]any {
		objects := map[string]map[string]any{}
		for document := range strings.SplitSeq("\n"+stream, "\n---\n") {
			var object unstructured.Unstructured
			must(t, yaml.Unmarshal([]byte(document), &object.Object))
			if kind := object.GetKind(); kind != "" && kind != "CustomResourceDefinition" {
				objects[kind+"/"+object.GetName()] = object.Object
			}
		}
		return objects
	}
	want := byName(release.Manifest)
	for _, object := range want {
		(&unstructured.Unstructured{Object: object}).SetNamespace(u.fleet.Name)
	}
	got := u.run(t, "template", "app", "--show-secrets")
	got.want(t, 0, "quiet-badger-7731")
	if difference := cmp.Diff(want, byName(got.stdout)); difference != "" || got.stderr != "" {
		t.Errorf("(-Flux +template):\n%s%s", difference, got.stderr)
	}
}
