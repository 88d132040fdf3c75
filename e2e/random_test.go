package e2e

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
	"github.com/releasepreview/releasepreview/e2e/randomfleet"
)

var (
	randomMerges = flag.Int("random.merges", 20, "The number of merges in TestRandomMerges.")
	randomSeed   = flag.Uint64("random.seed", 1, "The seed of its first fleet. Each further fleet takes the next.")
)

// mergesPerFleet follow one another, so later ones meet the drift and failures that earlier ones left.
const mergesPerFleet = 10

func TestRandomMerges(t *testing.T) {
	t.Parallel()
	if !bed.RealFlux() {
		t.Skip("it compares previews with real merges: set FLUX_BIN")
	}
	controller(t)
	helm4, err := bed.Helm4(t.Context())
	must(t, err)
	must(t, bed.Apply(t.Context(), randomfleet.Widgets))
	for seed, left := *randomSeed, *randomMerges; left > 0; seed, left = seed+1, left-mergesPerFleet {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			t.Parallel()
			generator := randomfleet.New(seed, helm4)
			fleet, err := bed.Deploy(t.Context(), generator.Scenario(fmt.Sprint("random-", seed)))
			must(t, err)
			for merge := range min(left, mergesPerFleet) {
				branch := generator.Next()
				t.Run(fmt.Sprint("merge-", merge), func(t *testing.T) { checkRandomMerge(t, fleet, branch) })
			}
		})
	}
}

func checkRandomMerge(t *testing.T, fleet *lab.Fleet, branch randomfleet.Branch) {
	for _, edit := range branch.Edits {
		editByHand(t, fleet.Name, edit)
	}
	revision, err := fleet.Push(t.Context(), lab.StagingBranch, branch.Change)
	must(t, err)
	dryRun, readOnly := previewOnce(t, fleet, revision, v1alpha1.DiffModeServerSide), previewOnce(t, fleet, revision, v1alpha1.DiffModeReadOnly)
	observed, err := fleet.Merge(t.Context())
	must(t, err)
	t.Logf("Flux: action=%s succeeded=%t objects=%d; preview: verdict=%s", observed.Action, observed.Succeeded, len(observed.Resources), dryRun.Verdict)

	for origin, result := range map[string]v1alpha1.Result{"Flux, by dry run": dryRun, "Flux, read-only": readOnly} {
		if result.Verdict == v1alpha1.VerdictUnknown {
			t.Errorf("%s: the verdict is Unknown: %s", origin, result.Summary)
		}
		want := asFarAsMasked(observed, result)
		if result.Production != nil && result.Production.State == v1alpha1.StateFailed && result.Chart != nil {
			// The lab starts from the version that failed, and a preview from the one that was last deployed.
			want.ChartVersion.From = result.Chart.Version.From
		}
		if result.DiffMode == v1alpha1.DiffModeReadOnly {
			want, result = withoutNodePorts(want, result)
		}
		checkPrediction(t, origin, want, result)
	}
	if t.Failed() {
		t.Logf("edits: %+v\nbranch: %q\nFlux says: %s\nproduction: %+v\nfindings: %+v\nread-only findings: %+v\n%s",
			branch.Edits, branch.Story, observed.Message, dryRun.Production, dryRun.Findings, readOnly.Findings, branch.Change.Write["apps/release.yaml"])
	}
}

func editByHand(t *testing.T, namespace string, edit randomfleet.Edit) {
	t.Helper()
	object := &unstructured.Unstructured{}
	object.SetAPIVersion(edit.APIVersion)
	object.SetKind(edit.Kind)
	object.SetNamespace(namespace)
	object.SetName(edit.Name)
	patchType := types.StrategicMergePatchType
	if edit.Kind == "Widget" {
		patchType = types.MergePatchType
	}
	var err error
	if edit.Patch == "" {
		err = bed.Client.Delete(t.Context(), object)
	} else {
		err = bed.Client.Patch(t.Context(), object, client.RawPatch(patchType, []byte(edit.Patch)), client.FieldOwner("kubectl-edit"))
	}
	// The chart may not hold the object at present.
	if !apierrors.IsNotFound(err) {
		must(t, err)
	}
}

// previewOnce leaves no preview behind, so that none spends time on production as it moves.
func previewOnce(t *testing.T, fleet *lab.Fleet, revision string, mode v1alpha1.DiffMode) v1alpha1.Result {
	t.Helper()
	preview, err := fleet.NewPreview()
	must(t, err)
	preview.Name, preview.GenerateName, preview.Spec.DiffMode = "", "merge-", mode
	must(t, bed.Client.Create(t.Context(), preview))
	must(t, bed.AwaitRevision(t.Context(), preview, revision))
	must(t, bed.Client.Delete(t.Context(), preview.DeepCopy()))
	return preview.Status.Result
}

// withoutNodePorts drops from both sides what only the API server can allocate.
func withoutNodePorts(observed lab.Observed, result v1alpha1.Result) (lab.Observed, v1alpha1.Result) {
	allocated := func(path string) bool { return strings.HasSuffix(path, ".nodePort") }
	observed.Resources, result = slices.Clone(observed.Resources), *result.DeepCopy()
	for i, resource := range observed.Resources {
		observed.Resources[i].Fields = slices.DeleteFunc(slices.Clone(resource.Fields), allocated)
	}
	for i, resource := range result.Resources {
		result.Resources[i].Fields = slices.DeleteFunc(resource.Fields, func(field v1alpha1.FieldChange) bool { return allocated(field.Path) })
	}
	return observed, result
}

// asFarAsMasked shortens the observed paths within a Secret to the masked one, since a key may be a secret too.
func asFarAsMasked(observed lab.Observed, result v1alpha1.Result) lab.Observed {
	hidden := slices.ContainsFunc(fieldsOf(result.Resources), func(c change) bool { return c.object == "Secret/login" && c.Masked && c.Path == ".data" })
	observed.Resources = slices.Clone(observed.Resources)
	for i, resource := range observed.Resources {
		if !hidden || resource.Kind != "Secret" {
			continue
		}
		fields := slices.Clone(resource.Fields)
		for j, path := range fields {
			// Keys that the preview does name must still match.
			named := slices.ContainsFunc(fieldsOf(result.Resources), func(c change) bool { return c.object == "Secret/login" && c.Path == path })
			if strings.HasPrefix(path, ".data.") && !named {
				fields[j] = ".data"
			}
		}
		slices.Sort(fields)
		observed.Resources[i].Fields = slices.Compact(fields)
	}
	return observed
}
