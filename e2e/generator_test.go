package e2e

import (
	"strings"
	"testing"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const splitter = `apiVersion: source.extensions.fluxcd.io/v1beta1
kind: ArtifactGenerator
metadata: {name: splitter, namespace: generator}
spec:
  sources: [{alias: repo, kind: GitRepository, name: fleet}]
  artifacts:
  - name: apps
    copy:
    - {from: "@repo/apps/base/**", to: "@artifact/base/"}
    - {from: "@repo/apps/production/**", to: "@artifact/production/"}
`

func TestReleaseBehindAnArtifactGenerator(t *testing.T) {
	t.Parallel()
	if bed.RealFlux() {
		t.Skip("FLUX_BIN holds no source-watcher")
	}
	fleet := deployFleet(t, "generator")
	copied := lab.Files{}
	for name, content := range fleet.Main.Write {
		if inner, found := strings.CutPrefix(name, "apps/"); found {
			copied[inner] = content
		}
	}
	must(t, bed.Apply(t.Context(), lab.GeneratorCRDStandIn+"---\n"+splitter))
	must(t, fleet.GenerateArtifact(t.Context(), "splitter", "apps", copied))
	root := &kustomizev1.Kustomization{}
	root.Namespace, root.Name = fleet.Name, "root"
	must(t, bed.Client.Patch(t.Context(), root, client.RawPatch(types.MergePatchType,
		[]byte(`{"spec": {"path": "./production", "sourceRef": {"kind": "ExternalArtifact", "name": "apps"}}}`))))

	preview := createPreview(t, fleet)
	checkPrediction(t, "observed.yaml", *fleet.Observed, preview.Status.Result)

	const overlay = "apps/production/"
	for _, step := range []struct {
		name  string
		files lab.Files
		want  v1alpha1.Verdict
	}{
		{"only a folder that is not copied differs", lab.Files{
			overlay + "values.yaml": fleet.Main.Write[overlay+"values.yaml"], "apps/extra/kustomization.yaml": "resources: [../base]\n",
		}, v1alpha1.VerdictNoChanges},
		{"the overlay needs that folder", lab.Files{overlay + "kustomization.yaml": "resources: [../extra]\n"}, v1alpha1.VerdictWillFail},
	} {
		revision, err := fleet.Push(t.Context(), lab.StagingBranch, lab.Change{Write: step.files})
		must(t, err)
		must(t, bed.AwaitRevision(t.Context(), preview, revision))
		if preview.Status.Verdict != step.want {
			t.Fatalf("%s: the verdict is %s, want %s", step.name, preview.Status.Verdict, step.want)
		}
	}
}
