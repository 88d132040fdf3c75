package agreement

import (
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func TestCompare(t *testing.T) {
	const (
		updated   = "objects: [{id: ConfigMap/a/b, by: Kustomization/a/k, action: Update, fields: [.data.x]}]"
		undone    = "objects: [{id: ConfigMap/a/b, by: Kustomization/a/k, action: Update, fields: [.data.x], edited: [.data.y], undone: [.data.y]}]"
		updates   = "resources: [{kind: ConfigMap, namespace: a, name: b, action: Update, fields: [{path: .data.x}]}]"
		failed    = "failures: [{id: Kustomization/a/k, message: refused, holds: [ConfigMap/a/b]}]"
		denied    = "failures: [{id: Kustomization/a/k, message: ValidatingAdmissionPolicy denied, holds: [ConfigMap/a/b]}]"
		rejects   = "verdict: WillFail\nfindings: [{code: Rejected, severity: Failure, object: ConfigMap/a/b}]\n"
		unchecked = "verdict: Changes\nfindings: [{code: NotChecked, severity: Note}]\n"
		upgraded  = "releases: [{id: HelmRelease/a/r, action: Upgrade, chartVersion: 1.1.0}]"
		redefined = "objects:\n- {id: CustomResourceDefinition/gadgets.a, action: Update, fields: [.spec.versions]}\n"
		loses     = "verdict: Risky\nresources: [{kind: CustomResourceDefinition, name: gadgets.a, action: Update, fields: [{path: .spec.versions}]}]\n" +
			"findings: [{code: FieldLoss, severity: Risk, object: CustomResourceDefinition/gadgets.a, message: It drops .spec.tier.}]"
	)
	upgrades := func(verdict, version string) string {
		return "verdict: Changes\nreleases: [{namespace: a, name: r, action: Upgrade, verdict: " + verdict + ", chart: {version: {to: " + version + "}}}]"
	}
	race := func(message string) string {
		return "verdict: Risky\nfindings: [{code: Race, severity: Risk, message: " + message + "}]"
	}
	for name, tt := range map[string]struct {
		flux, preview    string
		readOnly, agrees bool
	}{
		"the same update":          {flux: updated, preview: "verdict: Changes\n" + updates, agrees: true},
		"silence":                  {flux: updated, preview: "verdict: NoChanges"},
		"unknown":                  {preview: "verdict: Unknown"},
		"a change too many":        {preview: "verdict: Changes\n" + updates},
		"a verdict too mild":       {flux: updated, preview: "verdict: NoChanges\n" + updates},
		"another field":            {flux: "objects: [{id: ConfigMap/a/b, action: Update, fields: [.data.y]}]", preview: "verdict: Changes\n" + updates},
		"another action":           {flux: "objects: [{id: ConfigMap/a/b, action: Delete}]", preview: "verdict: Changes\n" + updates},
		"recreated without a word": {flux: "objects: [{id: ConfigMap/a/b, action: Recreate, fields: [.data.x]}]", preview: "verdict: Changes\n" + updates},
		"a failure foreseen":       {flux: failed, preview: rejects + updates, agrees: true},
		"a failure missed":         {flux: failed, preview: "verdict: Changes\n" + updates},
		"a failure imagined":       {flux: updated, preview: rejects + updates},
		"another's failure":        {flux: "failures: [{id: Kustomization/a/other, message: refused}]", preview: rejects},
		"an old failure blocks":    {flux: "failures: [{id: Kustomization/a/k, already: true, holds: [ConfigMap/a/b]}]", preview: "verdict: Changes\n" + updates},
		"deleted on the way":       {flux: failed + "\nobjects: [{id: ConfigMap/a/b, action: Delete}]", preview: rejects + updates},
		"admission, read-only":     {flux: denied, preview: unchecked + updates, readOnly: true, agrees: true},
		"admission, by dry run":    {flux: denied, preview: unchecked + updates},
		"admission, with no note":  {flux: denied, preview: "verdict: Changes\n" + updates, readOnly: true},
		"validation, read-only":    {flux: failed, preview: unchecked + updates, readOnly: true},
		"drift listed":             {flux: undone, preview: "verdict: Changes\ndrift: [{kind: ConfigMap, namespace: a, name: b, action: Update, fields: [{path: .data.y}]}]\n" + updates, agrees: true},
		"drift unlisted":           {flux: undone, preview: "verdict: Changes\n" + updates},
		"a declared race":          {flux: updated, preview: race("Kustomization a/k may be first."), agrees: true},
		"another's race":           {flux: updated, preview: race("Kustomization a/k2 may be first.")},
		"a pruned field":           {flux: redefined + "- {id: Gadget/a/b, action: Update, fields: [.spec.tier]}", preview: loses, agrees: true},
		"a field besides that":     {flux: redefined + "- {id: Gadget/a/b, action: Update, fields: [.spec.size, .spec.tier]}", preview: loses},
		"a pruned field imagined":  {flux: redefined, preview: loses},
		"the same upgrade":         {flux: upgraded, preview: upgrades("Changes", "1.1.0"), agrees: true},
		"another version":          {flux: upgraded, preview: upgrades("Changes", "1.2.0")},
		"an upgrade missed":        {flux: upgraded, preview: "verdict: NoChanges"},
		"an upgrade imagined":      {preview: upgrades("Changes", "1.1.0")},
		"a failed upgrade missed":  {flux: "releases: [{id: HelmRelease/a/r, action: Upgrade, failure: refused}]", preview: upgrades("Changes", "1.1.0")},
	} {
		t.Run(name, func(t *testing.T) {
			var flux lab.Effects
			var preview Preview
			if err := yaml.UnmarshalStrict([]byte(tt.flux), &flux); err != nil {
				t.Fatal(err)
			}
			if err := yaml.UnmarshalStrict([]byte(tt.preview), &preview); err != nil {
				t.Fatal(err)
			}
			mode := v1alpha1.DiffModeServerSide
			if tt.readOnly {
				mode = v1alpha1.DiffModeReadOnly
			}
			if result := Compare(flux, preview, mode); (len(result.Misses) == 0) != tt.agrees {
				t.Errorf("got %+v", result)
			}
		})
	}
}
