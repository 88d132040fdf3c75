package e2e

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func TestScenarios(t *testing.T) {
	t.Parallel()
	eachScenario(t, runScenario, "testdata/scenarios", "testdata/cases")
}

// eachScenario runs the scenarios of some folders as parallel subtests.
func eachScenario(t *testing.T, run func(*testing.T, *lab.Scenario), folders ...string) {
	scenarios, err := lab.LoadScenarios(folders...)
	must(t, err)
	helm4, err := bed.Helm4(t.Context())
	must(t, err)
	for _, scenario := range scenarios {
		t.Run(scenario.Name, func(t *testing.T) {
			t.Parallel()
			if !helm4 && scenario.NeedsHelm4() {
				t.Skip("this helm-controller is built on Helm 3")
			}
			if !bed.CanDeploy(scenario) {
				t.Skip("FLUX_BIN has no flux-operator")
			}
			run(t, scenario)
		})
	}
}

func runScenario(t *testing.T, scenario *lab.Scenario) {
	if scenario.Observed == nil {
		t.Fatalf("no observed.yaml: run `make snapshots RUN=%s`", scenario.Name)
	}
	fleet := deploy(t, scenario)
	preview := createPreview(t, fleet)
	result := *preview.Status.Result.DeepCopy()

	recorded, err := fleet.Recorded(t.Context())
	must(t, err)
	checkPrediction(t, "observed.yaml", recorded, result)
	checkExpectations(t, scenario.Expect, result)
	checkNeverShown(t, fleet, preview)
	if ready := apimeta.IsStatusConditionTrue(preview.Status.Conditions, meta.ReadyCondition); ready == (result.Verdict == v1alpha1.VerdictUnknown) {
		t.Errorf("Ready is %t with the verdict %s", ready, result.Verdict)
	}
	if t.Failed() {
		return
	}

	checkNotifiedOnce(t, fleet, preview)
	checkNeverShown(t, fleet, preview)
	if bed.RealFlux() {
		// Suspended, the preview spends no time on production as it moves.
		setSuspend(t, preview.DeepCopy(), true)
		observed, err := fleet.Merge(t.Context())
		must(t, err)
		checkPrediction(t, "Flux", observed, result)
	}
}

// checkPrediction compares a preview with what Flux did.
func checkPrediction(t *testing.T, origin string, want lab.Observed, result v1alpha1.Result) {
	t.Helper()
	if want.Action == "None" && !want.Succeeded {
		// Flux failed before it came to the release, so only the failure counts.
		if result.Verdict != v1alpha1.VerdictWillFail {
			t.Errorf("the verdict is %s, but %s has a failure: %s", result.Verdict, origin, want.Message)
		}
		return
	}
	got := lab.Observed{Action: string(result.Action), Succeeded: result.Verdict != v1alpha1.VerdictWillFail}
	if result.Chart != nil {
		got.ChartVersion = lab.ChartVersion(result.Chart.Version)
	}
	if got.Succeeded {
		for _, resource := range result.Resources {
			entry := lab.Resource{Kind: resource.Kind, Name: resource.Name, Action: string(resource.Action)}
			for _, field := range resource.Fields {
				entry.Fields = append(entry.Fields, field.Path)
			}
			got.Resources = append(got.Resources, entry)
		}
	}
	if diff := want.Diff(got); diff != "" {
		t.Errorf("(-%s +preview)\n%s%s", origin, diff, want.Message)
	}
}

func checkExpectations(t *testing.T, expect lab.Expect, result v1alpha1.Result) {
	t.Helper()
	if string(result.Verdict) != expect.Verdict {
		t.Errorf("the verdict is %s, want %s", result.Verdict, expect.Verdict)
	}
	if want := cmp.Or(expect.State, "InSync"); result.Production == nil || string(result.Production.State) != want {
		t.Errorf("production is %+v, want %s", result.Production, want)
	}
	checkFindings(t, expect, result)

	var hooks []string
	for _, hook := range result.Hooks {
		hooks = append(hooks, hook.Event+" "+hook.Kind+"/"+hook.Name)
	}
	if expect.Hooks != nil && !slices.Equal(hooks, expect.Hooks) {
		t.Errorf("the hooks are %q, want %q", hooks, expect.Hooks)
	}

	var values []change
	for _, value := range result.Values {
		values = append(values, change{ValueChange: value})
	}
	checkChanges(t, "values", expect.Values, values)
	checkChanges(t, "resources", expect.Fields, fieldsOf(result.Resources))
	checkChanges(t, "drift", expect.Drift, fieldsOf(result.Drift))
}

func checkFindings(t *testing.T, expect lab.Expect, result v1alpha1.Result) {
	t.Helper()
	for _, code := range expect.Findings {
		if finding(result, code) == nil {
			t.Errorf("no finding %s", code)
		}
	}
	for _, code := range expect.AbsentFindings {
		if found := finding(result, code); found != nil {
			t.Errorf("unwanted finding %+v", *found)
		}
	}
	for _, part := range expect.FindingText {
		if !slices.ContainsFunc(result.Findings, func(f v1alpha1.Finding) bool { return strings.Contains(f.Message, part) }) {
			t.Errorf("no finding says %q", part)
		}
	}
}

func finding(result v1alpha1.Result, code string) *v1alpha1.Finding {
	for _, found := range result.Findings {
		if string(found.Code) == code {
			return &found
		}
	}
	return nil
}

// change is a reported value, or a field of an object.
type change struct {
	object string
	v1alpha1.ValueChange
}

func fieldsOf(resources []v1alpha1.ResourceChange) []change {
	var changes []change
	for _, resource := range resources {
		for _, field := range resource.Fields {
			changes = append(changes, change{resource.Kind + "/" + resource.Name, v1alpha1.ValueChange{FieldChange: field}})
		}
	}
	return changes
}

func checkChanges(t *testing.T, list string, expected []lab.ExpectedChange, reported []change) {
	t.Helper()
	agrees := func(want *string, got string) bool { return want == nil || *want == got }
	for _, want := range expected {
		if !slices.ContainsFunc(reported, func(got change) bool {
			hidden := got.Masked || got.Volatile
			return got.object == want.Object && got.Path == want.Path && got.Masked == want.Masked && got.Volatile == want.Volatile &&
				agrees(want.From, got.From) && agrees(want.To, got.To) && agrees(want.Source, got.Source) && (!hidden || got.From+got.To == "")
		}) {
			text, _ := yaml.Marshal(want)
			t.Errorf("status.%s lacks:\n%s", list, text)
		}
	}
}

func checkNeverShown(t *testing.T, fleet *lab.Fleet, preview *v1alpha1.ReleasePreview) {
	t.Helper()
	if len(fleet.Expect.NeverShown) == 0 {
		return
	}
	outputs, err := fleet.Outputs(t.Context(), controller(t), preview)
	must(t, err)
	if outputs["report"] == "" && preview.Status.Verdict != v1alpha1.VerdictUnknown {
		t.Error("there is no stored report to search")
	}
	for name, text := range outputs {
		for _, secret := range fleet.Expect.NeverShown {
			if strings.Contains(text, secret) {
				t.Errorf("%q is shown in the %s", secret, name)
			}
		}
	}
}

// checkNotifiedOnce counts what the controller sent as well as what arrived,
// since notification-controller would hide a repeat.
func checkNotifiedOnce(t *testing.T, fleet *lab.Fleet, preview *v1alpha1.ReleasePreview) {
	t.Helper()
	want := 1
	if preview.Status.Verdict == v1alpha1.VerdictNoChanges && preview.Status.Production.State != v1alpha1.StateDrifted {
		want = 0
	}
	awaitDeliveries(t, fleet, want)
	digest := preview.Status.Digest
	must(t, bed.Recheck(t.Context(), preview))
	if digest == "" || preview.Status.Digest != digest {
		t.Errorf("a re-check took the digest from %q to %q", digest, preview.Status.Digest)
	}
	sent, delivered := fleet.Sent(), fleet.Delivered()
	if len(sent) != want || len(delivered) != want {
		t.Fatalf("%d messages were sent and %d delivered, want %d: %+v", len(sent), len(delivered), want, sent)
	}
	if want == 0 && len(fleet.Expect.Message) > 0 {
		t.Error("expect.yaml has message text, but this result sends none")
	}
	for _, post := range delivered {
		if post.Severity != "info" || post.Metadata["verdict"] != string(preview.Status.Verdict) || post.Metadata["revision"] != preview.Status.Revision {
			t.Errorf("the message has severity %s and metadata %v", post.Severity, post.Metadata)
		}
		for _, part := range fleet.Expect.Message {
			if !strings.Contains(post.Message, part) {
				t.Errorf("the message lacks %q:\n%s", part, post.Message)
			}
		}
	}
}
