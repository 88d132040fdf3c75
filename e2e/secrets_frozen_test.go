package e2e

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// The API server checks an immutable field before a policy, so only a right guess would meet the policy.
func TestNoRefusalConfirmsAGuess(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "frozen-secrets")
	must(t, fleet.Subscribe(t.Context()))
	reports := map[string][]string{}
	for branch, guess := range map[string]string{"right": "plum-otter-4711", "wrong": "pear-heron-9052"} {
		d := newDraft(t, fleet, 0)
		d.edit("charts/app/Chart.yaml", "1.0.0", "1.0.1")
		d.edit("charts/app/templates/charted.yaml", "{{ .Values.tenant }}", guess)
		d.edit("plain/plain.yaml", "${TENANT}", guess)
		_, outputs := d.outputs(branch, v1alpha1.SecretsWithhold)
		for _, name := range []string{`"charted"`, "/plain"} {
			if !strings.Contains(outputs["report"], name) {
				t.Errorf("%s is not in the report: %s", name, outputs["report"])
			}
		}
		reports[branch] = strings.Split(incidentals.ReplaceAllString(strings.ReplaceAll(outputs["report"], branch, ""), ""), ",")
	}
	if diff := cmp.Diff(reports["right"], reports["wrong"]); diff != "" {
		t.Errorf("the report tells a right guess:\n%s", diff)
	}
}
