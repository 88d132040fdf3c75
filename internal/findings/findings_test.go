package findings

import (
	"errors"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// openGate stands in for the gate, and masks nothing.
type openGate struct{}

func (openGate) ID(c diff.Change) v1alpha1.ResourceID { return manifest.IDOf(c.Object) }
func (openGate) Refusal(c diff.Change) string         { return c.Refusal.Error() }
func (openGate) Paths(c diff.Change) (paths []string) {
	for _, changed := range c.Fields {
		paths = append(paths, changed.Path.String())
	}
	return paths
}

func object(apiVersion, kind string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"name": "web"}}}
}

func TestRules(t *testing.T) {
	deployment, claim, namespace := object("apps/v1", "Deployment"), object("v1", "PersistentVolumeClaim"), object("v1", "Namespace")
	one := func(change diff.Change) []diff.Change { return []diff.Change{change} }
	refused := func(err error) Facts { return Facts{Changes: one(diff.Change{Object: deployment, Refusal: err})} }
	updated := func(key string) []diff.Change {
		return one(diff.Change{Object: deployment, Action: v1alpha1.ResourceUpdate, Fields: []fieldpath.Change{{Path: fieldpath.Keys("spec", key)}}})
	}
	did := func(action v1alpha1.ResourceAction, to *unstructured.Unstructured) []diff.Change {
		return one(diff.Change{Object: to, Action: action})
	}
	const created, deleted = v1alpha1.ResourceCreate, v1alpha1.ResourceDelete
	immutable := apierrors.NewInvalid(schema.GroupKind{}, "web", field.ErrorList{field.Invalid(field.NewPath("spec"), "x", "field is immutable")})
	autoscaled := map[manifest.Key]bool{manifest.KeyOf(deployment): true}
	job := object("batch/v1", "Job")

	for _, tt := range []struct {
		name  string
		facts Facts
		code  v1alpha1.FindingCode
		says  string
	}{
		{"a plain update", Facts{Changes: updated("replicas")}, "", ""},
		{"not owned", refused(diff.ErrNotOwned), v1alpha1.OwnershipConflict, "disableTakeOwnership"},
		{"unknown kind", refused(diff.ErrUnknownKind), v1alpha1.Rejected, "Install its CRD"},
		{"removed kind", refused(diff.ErrRemovedKind), v1alpha1.Rejected, "no longer serves"},
		{"hook left over", refused(diff.ErrHookExists), v1alpha1.Rejected, "before-hook-creation"},
		{"immutable", refused(immutable), v1alpha1.ImmutableField, "Keep the old value"},
		{"other refusal", refused(errors.New("over quota")), v1alpha1.Rejected, "over quota"},
		{"missing dependency", Facts{Dependencies: Dependencies{Missing: []string{"apps/db"}}}, v1alpha1.Blocked, "apps/db"},
		{"cycle", Facts{Dependencies: Dependencies{Cycle: []string{"a", "b", "a"}}}, v1alpha1.Blocked, "a → b → a"},
		{"cycle through a ready release", Facts{Dependencies: Dependencies{Cycle: []string{"a", "b", "a"}, CycleIsOpen: true}}, v1alpha1.ProductionNotReady, "a → b → a"},
		{"broken CEL", Facts{BrokenExpressions: []string{"spec.x"}}, v1alpha1.Blocked, "spec.x"},
		{"uninstall", Facts{Action: v1alpha1.ActionUninstall, ReadOnly: true}, v1alpha1.Uninstall, "suspend"},
		{"reinstall", Facts{Action: v1alpha1.ActionReinstall, Moved: "chart name"}, v1alpha1.Reinstall, "Keep the old chart name"},
		{"claim deleted", Facts{Changes: did(deleted, claim)}, v1alpha1.DataLoss, "volume"},
		{"claim made anew", Facts{Changes: one(diff.Change{Object: claim, Recreated: true})}, v1alpha1.DataLoss, "volume"},
		{"namespace deleted", Facts{Changes: did(deleted, namespace), Contents: map[manifest.Key]string{manifest.KeyOf(namespace): "now 2 Service"}}, v1alpha1.DataLoss, "now 2 Service"},
		{"workload deleted", Facts{Changes: did(deleted, deployment)}, "", ""},
		{"adopted", Facts{Changes: one(diff.Change{Object: deployment, Foreign: true})}, v1alpha1.TakesOwnership, "overwrite"},
		{"drift overwritten", Facts{Changes: updated("replicas"), Drift: updated("replicas")}, v1alpha1.OverwritesDrift, ".spec.replicas"},
		{"drift elsewhere", Facts{Changes: updated("replicas"), Drift: updated("paused")}, "", ""},
		{"autoscaled replicas", Facts{Changes: updated("replicas"), Drift: updated("replicas"), Autoscaled: autoscaled}, "", ""},
		{"other drift under an autoscaler", Facts{Changes: updated("paused"), Drift: updated("paused"), Autoscaled: autoscaled}, v1alpha1.OverwritesDrift, ".spec.paused"},
		{"object comes back", Facts{Changes: did(created, deployment), Drift: did(deleted, deployment)}, v1alpha1.OverwritesDrift, "come back"},
		{"expired Job comes back", Facts{Changes: did(created, job), Drift: did(deleted, job)}, "", ""},
		{"interim fails", Facts{Interim: Interims{ValuesFirst: Interim{Fails: true}}}, v1alpha1.IntermediateUpgrade, "fail to render"},
		{"interim deletes", Facts{Interim: Interims{ValuesFirst: Interim{Deletes: did(deleted, claim)}}}, v1alpha1.IntermediateUpgrade, "PersistentVolumeClaim"},
		{"the chart fails without its values", Facts{Interim: Interims{ChartFirst: Interim{Fails: true}}}, v1alpha1.IntermediateUpgrade, "fails to render. Merge the values first"},
		{"interim overwrites drift", Facts{Interim: Interims{ChartFirst: Interim{Overwrites: updated("replicas")}}}, v1alpha1.IntermediateUpgrade, "in the cluster at .spec.replicas"},
		{"null comes first", Facts{NullFirst: true}, v1alpha1.IntermediateUpgrade, "Delete the key instead"},
		{"interim forgets", Facts{Interim: Interims{Forgotten: did(deleted, claim)}}, v1alpha1.IntermediateUpgrade, "may forget PersistentVolumeClaim"},
		{"not bumped", Facts{ChartNotBumped: "1.0.0"}, v1alpha1.ChartNotBumped, "stays 1.0.0"},
		{"unused values", Facts{UnusedValues: strings.Fields(".a .b .c .d .e .f .g")}, v1alpha1.UnusedValue, ".e and 2 more"},
		{"suspended", Facts{Suspended: true}, v1alpha1.Suspended, "resumed"},
		{"stale definitions", Facts{StaleCRDs: []string{"widgets"}}, v1alpha1.CRDsNotUpgraded, "widgets"},
		{"kept", Facts{Changes: one(diff.Change{Object: claim, Kept: true})}, v1alpha1.KeptObject, "by hand"},
		{"failed", Facts{Production: v1alpha1.Production{State: v1alpha1.StateFailed}}, v1alpha1.ProductionNotReady, "is Failed"},
		{"out of retries", Facts{Production: v1alpha1.Production{State: v1alpha1.StateFailed}, OutOfRetries: true}, v1alpha1.ProductionNotReady, "--reset"},
		{"dependency not ready", Facts{Dependencies: Dependencies{NotReady: []string{"apps/db"}}}, v1alpha1.ProductionNotReady, "apps/db"},
		{"read-only", Facts{ReadOnly: true, Action: v1alpha1.ActionUpgrade}, v1alpha1.NotChecked, "No dry run"},
		{"read-only drift correction", Facts{ReadOnly: true, Action: v1alpha1.ActionNone, Changes: updated("replicas")}, v1alpha1.NotChecked, "No dry run"},
		{"read-only with nothing to do", Facts{ReadOnly: true, Action: v1alpha1.ActionNone}, "", ""},
		{"no dry run for one", Facts{Changes: one(diff.Change{Object: job, Action: created, Unchecked: true})}, v1alpha1.NotChecked, "1 Job"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tt.facts.Redactor = openGate{}
			found := For(tt.facts)
			if tt.code == "" && len(found) > 0 || tt.code != "" && (len(found) != 1 || found[0].Code != tt.code || !strings.Contains(found[0].Message, tt.says)) {
				t.Errorf("got %+v, want %s saying %q", found, tt.code, tt.says)
			}
		})
	}
}

func TestTheWorstFindingComesFirstAndSetsTheVerdict(t *testing.T) {
	note, risk, failure := v1alpha1.NewFinding(v1alpha1.KeptObject, "", ""), v1alpha1.NewFinding(v1alpha1.DataLoss, "", ""), v1alpha1.NewFinding(v1alpha1.Rejected, "", "")
	sorted := Sorted([]v1alpha1.Finding{note, risk, failure, note})
	if !slices.Equal(sorted, []v1alpha1.Finding{failure, risk, note}) {
		t.Fatalf("got %+v", sorted)
	}
	for i, want := range []v1alpha1.Verdict{v1alpha1.VerdictWillFail, v1alpha1.VerdictRisky, v1alpha1.VerdictChanges} {
		if got := Verdict(v1alpha1.VerdictChanges, sorted[i:]); got != want {
			t.Errorf("%+v: got %s, want %s", sorted[i:], got, want)
		}
	}
}
