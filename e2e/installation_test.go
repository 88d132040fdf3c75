package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// TestInstallation has a lab of its own, since it changes what all previews in a cluster share.
func TestInstallation(t *testing.T) {
	t.Parallel()
	own, err := lab.Start(t.Context())
	must(t, err)
	t.Cleanup(own.Stop)
	_, err = own.StartController(t.Context(), lab.ControllerOptions{Config: "read-only"})
	must(t, err)
	helm4, err := own.Helm4(t.Context())
	must(t, err)

	t.Run("read-only", func(t *testing.T) {
		scenarios, err := lab.LoadScenarios("testdata/scenarios", "testdata/cases")
		must(t, err)
		for _, scenario := range scenarios {
			if helm4 || !scenario.NeedsHelm4() {
				t.Run(scenario.Name, func(t *testing.T) {
					t.Parallel()
					checkReadOnly(t, own, scenario)
				})
			}
		}
	})
	t.Run("flux", func(t *testing.T) {
		scenario, err := lab.LoadScenario("testdata/fleets/newer-flux.txtar")
		must(t, err)
		fleet, preview := deployAndPreview(t, own, scenario)
		if helm4 {
			t.Run("feature gate", func(t *testing.T) { checkFeatureGate(t, own, fleet, preview) })
		}
		t.Run("newer field", func(t *testing.T) { checkNewerField(t, own, fleet, preview) })
	})
}

func deployAndPreview(t *testing.T, l *lab.Lab, scenario *lab.Scenario) (*lab.Fleet, *v1alpha1.ReleasePreview) {
	t.Helper()
	fleet, err := l.Deploy(t.Context(), scenario)
	must(t, err)
	preview, err := fleet.NewPreview()
	must(t, err)
	must(t, l.Client.Create(t.Context(), preview))
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("findings: %+v\nconditions: %+v", preview.Status.Findings, preview.Status.Conditions)
		}
	})
	must(t, l.AwaitPreview(t.Context(), preview, nil))
	return fleet, preview
}

// checkReadOnly holds a preview without write rights to all that TestScenarios asks of a dry run.
func checkReadOnly(t *testing.T, l *lab.Lab, scenario *lab.Scenario) {
	fleet, preview := deployAndPreview(t, l, scenario)
	must(t, l.Client.Delete(t.Context(), preview.DeepCopy()))
	result := preview.Status.Result
	production := &helmv2.HelmRelease{}
	must(t, client.IgnoreNotFound(l.Client.Get(t.Context(), fleet.Release, production)))
	if production.Spec.ServiceAccountName != "" {
		// The right to impersonate an account is the right to write as it, so config/read-only lacks it.
		if !apimeta.IsStatusConditionFalse(preview.Status.Conditions, meta.ReadyCondition) || result.Verdict != v1alpha1.VerdictUnknown {
			t.Errorf("the release has an account of its own, and the verdict is %s", result.Verdict)
		}
		return
	}
	recorded, err := fleet.Recorded(t.Context())
	must(t, err)
	checkPrediction(t, "observed.yaml", recorded, result)
	expect := scenario.Expect
	expect.AbsentFindings = slices.DeleteFunc(slices.Clone(expect.AbsentFindings), func(code string) bool { return code == string(v1alpha1.NotChecked) })
	checkExpectations(t, expect, result)

	writes := slices.ContainsFunc(result.Resources, func(r v1alpha1.ResourceChange) bool { return r.Action != v1alpha1.ResourceDelete })
	if writes && result.Verdict != v1alpha1.VerdictWillFail && finding(result, string(v1alpha1.NotChecked)) == nil {
		t.Errorf("diffMode is %s, and no finding says what was not checked", result.DiffMode)
	}
}

const plainRelease = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: app}
spec:
  interval: 1h
  chart: {spec: {chart: ./charts/app, sourceRef: {kind: GitRepository, name: fleet}}}
`

const gatedHelmController = `apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system}
spec:
  selector: {matchLabels: {app: helm-controller}}
  template:
    metadata: {labels: {app: helm-controller}}
    spec:
      containers: [{name: manager, image: "registry.example.com/helm-controller:v1.6.3", args: ["--feature-gates=UseHelm3Defaults=true"]}]
`

// checkFeatureGate installs a chart with a misspelt field, which only a client-side apply lets pass.
func checkFeatureGate(t *testing.T, l *lab.Lab, fleet *lab.Fleet, preview *v1alpha1.ReleasePreview) {
	revision, err := fleet.Push(t.Context(), lab.StagingBranch, lab.Change{Write: lab.Files{"apps/release.yaml": plainRelease}})
	must(t, err)
	must(t, l.AwaitRevision(t.Context(), preview, revision))
	if preview.Status.Verdict != v1alpha1.VerdictWillFail {
		t.Errorf("without the gate, the verdict is %s", preview.Status.Verdict)
	}
	must(t, l.Apply(t.Context(), gatedHelmController))
	must(t, l.Recheck(t.Context(), preview))
	if preview.Status.Verdict != v1alpha1.VerdictChanges {
		t.Errorf("with UseHelm3Defaults, the verdict is %s: %+v", preview.Status.Verdict, preview.Status.Findings)
	}
}

func checkNewerField(t *testing.T, l *lab.Lab, fleet *lab.Fleet, preview *v1alpha1.ReleasePreview) {
	crd := &apiextensionsv1.CustomResourceDefinition{}
	must(t, l.Client.Get(t.Context(), client.ObjectKey{Name: "helmreleases.helm.toolkit.fluxcd.io"}, crd))
	version := slices.IndexFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool { return v.Name == "v2" })
	patch := fmt.Appendf(nil, `[{"op":"add","path":"/spec/versions/%d/schema/openAPIV3Schema/properties/spec/properties/canary","value":{"type":"boolean"}}]`, version)
	must(t, l.Client.Patch(t.Context(), crd, client.RawPatch(types.JSONPatchType, patch)))

	revision, err := fleet.Push(t.Context(), lab.StagingBranch, lab.Change{Write: lab.Files{
		"apps/release.yaml":             plainRelease + "  canary: true\n",
		"charts/app/templates/web.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: web}}\n",
	}})
	must(t, err)
	must(t, l.AwaitRevision(t.Context(), preview, revision))
	found := finding(preview.Status.Result, string(v1alpha1.NotModelled))
	if preview.Status.Verdict != v1alpha1.VerdictUnknown || found == nil || !strings.Contains(found.Message, "spec.canary") {
		t.Errorf("the verdict is %s, with %+v", preview.Status.Verdict, preview.Status.Findings)
	}
}
