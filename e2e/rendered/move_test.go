package rendered

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// guideBlocks returns the code blocks under a heading of the guide, by language.
func guideBlocks(t *testing.T, heading string) map[string][]string {
	t.Helper()
	guide, err := os.ReadFile("../../docs/guide-rendered-charts.md")
	must(t, err)
	_, section, _ := strings.Cut(string(guide), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	blocks := map[string][]string{}
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(section, -1) {
		blocks[block[1]] = append(blocks[block[1]], block[2])
	}
	return blocks
}

var movedObjects = []string{"Deployment/shop", "Service/shop", "Secret/shop", "ConfigMap/shop", "PersistentVolumeClaim/shop", "ServiceAccount/shop"}

// withoutMarks returns the live objects without what Helm, Flux and the API server note on them. The UID stays.
func (s shop) withoutMarks() map[string]map[string]any {
	s.Helper()
	objects := map[string]map[string]any{}
	for _, id := range movedObjects {
		object := s.find(id)
		if object == nil {
			s.Fatalf("%s does not exist", id)
		}
		object.SetManagedFields(nil)
		object.SetResourceVersion("")
		// A Deployment counts a new annotation as a generation.
		object.SetGeneration(0)
		for field, keys := range map[string][]string{
			"labels":      {"app.kubernetes.io/managed-by", "helm.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/namespace", "kustomize.toolkit.fluxcd.io/name", "kustomize.toolkit.fluxcd.io/namespace"},
			"annotations": {"meta.helm.sh/release-name", "meta.helm.sh/release-namespace"},
		} {
			for _, key := range keys {
				unstructured.RemoveNestedField(object.Object, "metadata", field, key)
			}
			if left, _, _ := unstructured.NestedMap(object.Object, "metadata", field); len(left) == 0 {
				unstructured.RemoveNestedField(object.Object, "metadata", field)
			}
		}
		objects[id] = object.Object
	}
	return objects
}

// TestMovingAHelmRelease follows the guide, command by command. The real helm-controller made the release, now or for the snapshot.
// In the end only the RenderedChart's fields are left, so equal objects also show that it renders what the HelmRelease did.
func TestMovingAHelmRelease(t *testing.T) {
	t.Parallel()
	scenario, err := lab.LoadScenario("../testdata/fleets/rendered-move.txtar")
	must(t, err)
	_, err = bed.Deploy(t.Context(), scenario)
	must(t, err)
	s := shop{t, scenario.Name}
	before := s.withoutMarks()
	s.apply(keySecret(t, s.namespace))

	inFleet := strings.NewReplacer("namespace: apps", "namespace: "+s.namespace, "-n apps", "-n "+s.namespace)
	commands := guideBlocks(t, "Move a live HelmRelease")["sh"]
	if len(commands) != 3 {
		t.Fatalf("the guide has %d blocks of commands", len(commands))
	}
	run := func(block string) {
		t.Helper()
		shell := exec.CommandContext(t.Context(), "sh", "-ec", inFleet.Replace(block))
		shell.Env = []string{"PATH=" + bed.BinDir + ":" + os.Getenv("PATH"), "KUBECONFIG=" + bed.Kubeconfig, "HOME=" + t.TempDir()}
		if out, err := shell.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", block, err, out)
		}
	}
	run(commands[0])
	s.apply(inFleet.Replace(guideBlocks(t, "Render a chart")["yaml"][0]))
	s.patch("RenderedChart/shop", `spec:
  postRenderers:
  - kustomize:
      images: [{name: example.com/shop, newName: mirror.example.com/shop}]
      patches: [{target: {kind: Service}, patch: '[{"op": "add", "path": "/metadata/labels/patched", "value": "yes"}]'}]`)
	s.awaitApplied()
	run(commands[1])
	run(commands[2])

	if diff := cmp.Diff(before, s.withoutMarks()); diff != "" {
		t.Errorf("(-HelmRelease +RenderedChart)\n%s", diff)
	}
	left := s.kubectl("get", "helmreleases,secrets,deployments,services,configmaps,persistentvolumeclaims,serviceaccounts", "--output=yaml", "--show-managed-fields")
	if trace := regexp.MustCompile(`.*(helm\.toolkit|helm\.sh/release|helm-controller).*`).FindString(left); trace != "" {
		t.Errorf("Helm has left %s", trace)
	}
	// A field that Helm had written can now be removed.
	s.patch("RenderedChart/shop", "spec: {values: {debug: false}}")
	s.awaitApplied()
	if _, kept, _ := unstructured.NestedString(s.find("ConfigMap/shop").Object, "data", "debug"); kept {
		t.Error("a dropped field stays")
	}
}
