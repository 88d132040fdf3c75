package e2e

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/agreement"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

var mergesDir = flag.String("merges.dir", "testdata/merges", "The folder of TestMerges's scenarios. Their snapshots are in ../snapshots.")

var diffModes = []v1alpha1.DiffMode{v1alpha1.DiffModeServerSide, v1alpha1.DiffModeReadOnly}

// TestMerges holds a BranchPreview to all that real Flux did to a fleet, in both diff modes.
func TestMerges(t *testing.T) {
	t.Parallel()
	eachScenario(t, runMerge, *mergesDir)
}

func runMerge(t *testing.T, scenario *lab.Scenario) {
	if scenario.Effects == nil {
		t.Fatalf("no effects.yaml: run `make snapshots RUN=%s`", scenario.Name)
	}
	fleet := deploy(t, scenario)
	expect := scenario.Expect
	if len(expect.Message) > 0 {
		must(t, fleet.Subscribe(t.Context()))
	}
	previews := map[v1alpha1.DiffMode]agreement.Preview{}
	for _, mode := range diffModes {
		t.Run(string(mode), func(t *testing.T) {
			silent := len(expect.Message) == 0 || mode == v1alpha1.DiffModeReadOnly
			preview, report := previewFleet(t, fleet, "", v1alpha1.PreviewOptions{DiffMode: mode, Notify: &v1alpha1.Notify{Silent: silent}})
			previews[mode] = preview
			if len(checkAgreement(t, *scenario.Effects, preview, mode).Unchecked) > 0 {
				checkFleetExpectations(t, lab.Expect{NeverShown: expect.NeverShown}, preview, report)
			} else {
				checkFleetExpectations(t, expect, preview, report)
			}
			if !silent {
				expectText(t, awaitDeliveries(t, fleet, 1)[0].Message, expect.Message...)
			}
			if t.Failed() {
				t.Logf("Flux:\n%s\npreview:\n%s", asYAML(scenario.Effects), asYAML(preview))
			}
		})
	}
	if expect.AlsoWithheld {
		withheld, report := previewFleet(t, fleet, "", v1alpha1.PreviewOptions{Secrets: v1alpha1.SecretsWithhold, Notify: &v1alpha1.Notify{Silent: true}})
		checkFleetExpectations(t, lab.Expect{Verdict: expect.Verdict, NeverShown: expect.NeverShown}, withheld, report)
		checkAgreement(t, *scenario.Effects, withheld, v1alpha1.DiffModeServerSide)
	}
	if expect.ReleaseVerdict != "" {
		preview := createPreview(t, fleet)
		if string(preview.Status.Verdict) != expect.ReleaseVerdict {
			t.Errorf("the ReleasePreview's verdict is %s, want %s", preview.Status.Verdict, expect.ReleaseVerdict)
		}
		must(t, bed.Client.Delete(t.Context(), preview))
	}
	if bed.RealFlux() && !t.Failed() {
		effects, err := fleet.MergeAll(t.Context())
		must(t, err)
		for mode, preview := range previews {
			checkAgreement(t, effects, preview, mode)
		}
	}
}

// previewFleet previews the staging branch, at a revision if one is given, and returns the report, read and as text.
// Its preview is deleted when the answer is in, so that it spends no time on production as that moves.
func previewFleet(t *testing.T, fleet *lab.Fleet, revision string, options v1alpha1.PreviewOptions) (agreement.Preview, string) {
	t.Helper()
	controller(t)
	preview := fleet.NewBranchPreview("", lab.StagingSource)
	preview.GenerateName, preview.Spec.Template = "merge-", options
	must(t, bed.Client.Create(t.Context(), preview))
	must(t, bed.AwaitBranchPreview(t.Context(), preview, nil))
	var report []byte
	must(t, bed.AwaitBranchPreview(t.Context(), preview, func() (err error) {
		if revision != "" && preview.Status.Revision != revision {
			return fmt.Errorf("the preview is of %s, not %s", preview.Status.Revision, revision)
		}
		if report, err = bed.StoredReport(t.Context(), fleet.Name, preview.Status.ReportRef); err == nil && report == nil {
			err = fmt.Errorf("no report was stored: %v", preview.Status.Conditions)
		}
		return err
	}))
	if !options.Notify.Silent {
		awaitDeliveries(t, fleet, 1)
	}
	must(t, bed.Client.Delete(t.Context(), preview))
	parsed, err := agreement.Parse(report)
	must(t, err)
	return parsed, string(report) + asYAML(preview.Status)
}

func checkAgreement(t *testing.T, effects lab.Effects, preview agreement.Preview, mode v1alpha1.DiffMode) agreement.Result {
	t.Helper()
	result := agreement.Compare(effects, preview, mode)
	for _, miss := range result.Misses {
		t.Errorf("%s: %s", mode, miss)
	}
	return result
}

func checkFleetExpectations(t *testing.T, expect lab.Expect, preview agreement.Preview, report string) {
	t.Helper()
	whole := preview.Whole()
	if expect.Verdict != "" && string(whole.Verdict) != expect.Verdict {
		t.Errorf("the verdict is %s, want %s", whole.Verdict, expect.Verdict)
	}
	checkFindings(t, expect, whole)
	for code, want := range expect.FindingCounts {
		if got := len(slices.DeleteFunc(slices.Clone(whole.Findings), func(f v1alpha1.Finding) bool { return string(f.Code) != code })); got != want {
			t.Errorf("%d findings are %s, want %d", got, code, want)
		}
	}
	checkChanges(t, "resources", expect.Fields, fieldsOf(whole.Resources))
	checkChanges(t, "drift", expect.Drift, fieldsOf(whole.Drift))
	var rollouts []string
	for _, resource := range whole.Resources {
		if resource.Rollout {
			rollouts = append(rollouts, resource.Kind+"/"+resource.Name)
		}
	}
	if slices.Sort(rollouts); expect.Rollouts != nil && !slices.Equal(rollouts, expect.Rollouts) {
		t.Errorf("the rollouts are %q, want %q", rollouts, expect.Rollouts)
	}
	for _, text := range expect.NeverShown {
		if strings.Contains(report, text) {
			t.Errorf("%q is shown", text)
		}
	}
}

func asYAML(value any) string {
	text, err := yaml.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return string(text)
}
