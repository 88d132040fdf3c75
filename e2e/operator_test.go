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

func TestAProvidersNewInputsWakeAPreview(t *testing.T) {
	t.Parallel()
	scenario, err := lab.LoadScenario("testdata/fleets/provided.txtar")
	must(t, err)
	if !bed.CanDeploy(scenario) {
		t.Skip("FLUX_BIN has no flux-operator")
	}
	fleet, err := bed.Deploy(t.Context(), scenario)
	must(t, err)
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
