package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// deployWithOperator is deployFleet for a fleet that has objects of Flux Operator's.
func deployWithOperator(t *testing.T, name string) *lab.Fleet {
	t.Helper()
	scenario, err := lab.LoadScenario("testdata/fleets/" + name + ".txtar")
	must(t, err)
	if !bed.CanDeploy(scenario) {
		t.Skip("FLUX_BIN has no flux-operator")
	}
	fleet := deploy(t, scenario)
	return fleet
}

func TestAFluxInstanceMovesItsPath(t *testing.T) {
	t.Parallel()
	fleet := deployWithOperator(t, "instance")
	// The lab does not let the operator install Flux, so the test writes the instance's status.
	instance := &unstructured.Unstructured{}
	instance.SetAPIVersion("fluxcd.controlplane.io/v1")
	instance.SetKind("FluxInstance")
	instance.SetNamespace(fleet.Name)
	instance.SetName("flux")
	status := fmt.Appendf(nil, `{"status": {"conditions": [{"type": "Ready", "status": "True", "observedGeneration": 1}], "inventory": {"entries": [
		{"id": "%s_fleet_source.toolkit.fluxcd.io_GitRepository"}, {"id": "%[1]s_fleet_kustomize.toolkit.fluxcd.io_Kustomization"}]}}}`, fleet.Name)
	must(t, bed.Client.Status().Patch(t.Context(), instance, client.RawPatch(types.MergePatchType, status)))

	preview, _ := previewFleet(t, fleet, "", v1alpha1.PreviewOptions{Notify: &v1alpha1.Notify{Silent: true}})
	var changes []string
	for _, change := range preview.Resources {
		changes = append(changes, fmt.Sprint(change.Action, " ", change.Kind, " ", change.Name))
	}
	slices.Sort(changes)
	want := []string{"Create ConfigMap shop", "Delete ConfigMap web", "Update FluxInstance flux", "Update Kustomization fleet"}
	if preview.Verdict != v1alpha1.VerdictRisky || !slices.Equal(changes, want) {
		t.Errorf("the preview is:\n%s", asYAML(preview))
	}
}

func TestAProvidersNewInputsWakeAPreview(t *testing.T) {
	t.Parallel()
	fleet := deployWithOperator(t, "provided")
	controller(t)
	preview := fleet.NewBranchPreview("tagged", lab.StagingSource)
	must(t, bed.Client.Create(t.Context(), preview))
	must(t, bed.AwaitBranchPreview(t.Context(), preview, nil))

	provider := &unstructured.Unstructured{}
	provider.SetAPIVersion("fluxcd.controlplane.io/v1")
	provider.SetKind("ResourceSetInputProvider")
	provider.SetNamespace(fleet.Name)
	provider.SetName("tags")
	for _, tag := range []string{"first", "second"} {
		status := fmt.Appendf(nil, `{"status": {"exportedInputs": [{"id": "1", "tag": %q}]}}`, tag)
		must(t, bed.Client.Status().Patch(t.Context(), provider, client.RawPatch(types.MergePatchType, status)))
		must(t, bed.AwaitBranchPreview(t.Context(), preview, func() error {
			if !slices.ContainsFunc(preview.Status.Resources, func(change v1alpha1.ResourceChange) bool { return change.Name == "for-"+tag }) {
				return fmt.Errorf("the preview lists %v", preview.Status.Resources)
			}
			return nil
		}))
	}

	// A value that spec.redact names may be written anywhere in a set's templates.
	redacted, _ := previewFleet(t, fleet, "", v1alpha1.PreviewOptions{Redact: &v1alpha1.Redact{Values: []v1alpha1.FieldPath{".license"}}, Notify: &v1alpha1.Notify{Silent: true}})
	if text := asYAML(redacted.Resources); !strings.Contains(text, ".spec.resourcesTemplate") || strings.Contains(text, "nothing yet") {
		t.Errorf("the templates are not masked:\n%s", text)
	}
}
