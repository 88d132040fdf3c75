package findings

import (
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// maskingGate stands in for the redactor, and shows no path in full.
type maskingGate struct{ openGate }

func (maskingGate) Paths(diff.Change) []string { return []string{".spec"} }

func TestRedeclarations(t *testing.T) {
	removal := diff.Change{Object: object("apiextensions.k8s.io/v1", "CustomResourceDefinition"), Fields: []fieldpath.Change{{Path: fieldpath.Keys("spec", "tier")}}}
	fields := []DeclaredField{{Name: ".spec.tier", Change: removal}}
	for name, tt := range map[string]struct {
		redactor Redactor
		fact     Redeclared
		code     v1alpha1.FindingCode
		says     string
	}{
		"counted":      {openGate{}, Redeclared{Fields: fields, Objects: 2}, v1alpha1.FieldLoss, "declares .spec.tier, so the API server prunes that from stored objects (2 of them)"},
		"read in part": {openGate{}, Redeclared{Fields: fields, Objects: 2, Incomplete: true}, v1alpha1.FieldLoss, "(at least 2 of them)"},
		"not read":     {openGate{}, Redeclared{Fields: fields, Incomplete: true}, v1alpha1.NotChecked, "declares .spec.tier."},
		"masked":       {maskingGate{}, Redeclared{Fields: fields, Objects: 2}, v1alpha1.FieldLoss, "declares a masked field, so"},
	} {
		found := Redeclarations(tt.redactor, []Redeclared{tt.fact})
		if len(found) != 1 || found[0].Code != tt.code || !strings.Contains(found[0].Message, tt.says) {
			t.Errorf("%s: got %+v, want %s and %q", name, found, tt.code, tt.says)
		}
	}
}
