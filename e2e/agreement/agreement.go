// Package agreement compares a BranchPreview with what real Flux did after the merge.
// Like the lab, it imports none of the code that predicts. docs/accuracy.md lists its rules.
package agreement

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// Result says how a preview and Flux differ. They agree if there is no miss.
type Result struct {
	Misses []string
	// Raced are differences in what the preview said would depend on Flux's order.
	Raced []string
	// Unchecked are refusals that only the API server can give, and that a read-only preview said it did not check.
	Unchecked []string
}

// comparison holds the two sides, and what is known of them so far.
type comparison struct {
	Result
	flux     lab.Effects
	preview  Preview
	findings []v1alpha1.Finding
	readOnly bool
	// stopped are the Kustomizations and releases whose failure the preview foresaw, or said it could not.
	// It may list what they would have changed.
	stopped map[string]bool
}

// Compare holds a preview, made in the given mode, to what Flux did.
func Compare(flux lab.Effects, preview Preview, mode v1alpha1.DiffMode) Result {
	if preview.Verdict.Rank() == v1alpha1.VerdictUnknown.Rank() {
		return Result{Misses: []string{"the verdict is Unknown"}}
	}
	c := &comparison{
		flux: flux, preview: preview, findings: preview.Whole().Findings,
		readOnly: mode == v1alpha1.DiffModeReadOnly, stopped: map[string]bool{},
	}
	c.compareKustomizations()
	c.compareReleases()
	c.compareObjects()
	c.compareFieldLosses()
	c.checkVerdict()
	return c.Result
}

// differ records a difference that concerns the given objects and appliers.
func (c *comparison) differ(ids []string, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if slices.ContainsFunc(ids, c.races) {
		c.Raced = append(c.Raced, text)
	} else {
		c.Misses = append(c.Misses, text)
	}
}

// isRace is true of the findings that say that the outcome depends on Flux's order.
func isRace(finding v1alpha1.Finding) bool {
	return finding.Code == v1alpha1.Race || finding.Code == v1alpha1.IntermediateUpgrade ||
		finding.Code == v1alpha1.NotChecked && strings.Contains(finding.Message, "reach Flux separately")
}

func (c *comparison) races(id string) bool {
	return slices.ContainsFunc(c.findings, func(f v1alpha1.Finding) bool { return isRace(f) && names(f, id) }) ||
		slices.ContainsFunc(c.preview.Releases, func(r Release) bool { return r.id() == id && slices.ContainsFunc(r.Findings, isRace) })
}

// onlyTheServerKnows matches refusals by admission and by RBAC.
var onlyTheServerKnows = regexp.MustCompile(`ValidatingAdmissionPolicy|violates PodSecurity|exceeded quota|forbidden: [Uu]ser`)

func (c *comparison) excusedAsUnchecked(id, message string) bool {
	said := slices.ContainsFunc(c.findings, func(f v1alpha1.Finding) bool { return f.Code == v1alpha1.NotChecked })
	if !c.readOnly || !said || !onlyTheServerKnows.MatchString(message) {
		return false
	}
	c.Unchecked, c.stopped[id] = append(c.Unchecked, id+": "+message), true
	return true
}

func isFailure(finding v1alpha1.Finding) bool { return finding.Severity == v1alpha1.SeverityFailure }

// explains reports whether a finding is about a failed Kustomization or one of its objects.
func explains(finding v1alpha1.Finding, failure lab.Failure) bool {
	return names(finding, failure.ID) || finding.Object != "" && (slices.Contains(failure.Holds, finding.Object) || mentions(failure.Message, finding.Object))
}

func (c *comparison) compareKustomizations() {
	for _, failure := range c.flux.Failures {
		said := func(is func(v1alpha1.Finding) bool) bool {
			return slices.ContainsFunc(c.findings, func(f v1alpha1.Finding) bool { return is(f) && explains(f, failure) })
		}
		switch {
		case said(isFailure):
			c.stopped[failure.ID] = true
		case c.excusedAsUnchecked(failure.ID, failure.Message):
		case failure.Already || c.failure(failure.WaitsFor) != nil:
			// Whether that blocks a change shows in the objects.
		case !said(func(f v1alpha1.Finding) bool { return f.Code == v1alpha1.ProductionNotReady }):
			c.differ([]string{failure.ID}, "%s fails, and the preview does not say so: %s", failure.ID, failure.Message)
		}
	}
	for range c.flux.Failures {
		for _, failure := range c.flux.Failures {
			c.stopped[failure.ID] = c.stopped[failure.ID] || c.stopped[failure.WaitsFor]
		}
	}
	for _, finding := range c.preview.Findings {
		if isFailure(finding) && !c.cameTrue(finding) {
			c.differ(c.namedIn(finding), "Flux had no such failure: %s %s: %s", finding.Code, finding.Object, finding.Message)
		}
	}
}

func (c *comparison) failure(id string) *lab.Failure {
	return find(c.flux.Failures, func(f lab.Failure) bool { return f.ID == id })
}

func (c *comparison) cameTrue(finding v1alpha1.Finding) bool {
	return slices.ContainsFunc(c.flux.Failures, func(f lab.Failure) bool { return explains(finding, f) }) ||
		slices.ContainsFunc(c.flux.Releases, func(r lab.ReleaseEffect) bool { return r.Failure != "" && names(finding, r.ID) }) ||
		// Flux names only the first of several refused objects, and one that was never made has no labels.
		c.neverMade(finding.Object)
}

// namedIn returns a finding's object, and those appliers of changed objects that it names.
func (c *comparison) namedIn(finding v1alpha1.Finding) []string {
	ids := []string{finding.Object}
	for _, object := range c.flux.Objects {
		if object.ID == finding.Object || names(finding, object.By) {
			ids = append(ids, object.By)
		}
	}
	return ids
}

func (c *comparison) compareReleases() {
	for _, release := range c.preview.Releases {
		did := find(c.flux.Releases, func(r lab.ReleaseEffect) bool { return r.ID == release.id() })
		if did == nil {
			did = &lab.ReleaseEffect{ID: release.id(), Action: string(v1alpha1.ActionNone)}
		}
		c.compareRelease(*did, release)
	}
	for _, did := range c.flux.Releases {
		if !slices.ContainsFunc(c.preview.Releases, func(r Release) bool { return r.id() == did.ID }) {
			c.compareRelease(did, Release{Result: v1alpha1.Result{Action: v1alpha1.ActionNone}})
		}
	}
}

func (c *comparison) compareRelease(did lab.ReleaseEffect, said Release) {
	ids, willFail := []string{did.ID}, said.Verdict == v1alpha1.VerdictWillFail
	// Its Kustomization failed, so Helm got nothing or only a part of the merge.
	heldBack := c.heldBack(did.ID) || did.Action == string(v1alpha1.ActionNone) && c.anyStopped() && said.Action == v1alpha1.ActionInstall
	switch {
	case heldBack && did.Action != string(v1alpha1.ActionUninstall) && (willFail || len(c.Unchecked) > 0):
		c.stopped[did.ID] = true
	case did.Failure != "" && !willFail:
		if !c.excusedAsUnchecked(did.ID, did.Failure) {
			c.differ(ids, "%s fails, and the preview does not say so: %s", did.ID, did.Failure)
		}
		c.stopped[did.ID] = true
	case did.Failure == "" && willFail && did.Action == string(v1alpha1.ActionNone) && c.anyStopped() && slices.ContainsFunc(said.Findings, c.cameTrue):
		c.stopped[did.ID] = true
	case did.Failure == "" && willFail && did.Action != string(v1alpha1.ActionUninstall):
		c.differ(ids, "%s: the preview says WillFail, and Flux's action %s did not fail", did.ID, did.Action)
		c.stopped[did.ID] = true
	case did.Failure != "" && did.Action == string(v1alpha1.ActionNone):
		c.stopped[did.ID] = true
	case did.Action != string(said.Action):
		c.differ(ids, "%s: Flux's action is %s, and the preview's %s", did.ID, did.Action, said.Action)
	case did.Failure != "":
		c.stopped[did.ID] = true
	case did.ChartVersion != "" && (said.Chart == nil || lab.WithoutHash(said.Chart.Version.To) != did.ChartVersion):
		c.differ(ids, "%s: Flux's chart is %s, and the preview's %+v", did.ID, did.ChartVersion, said.Chart)
	}
}

// heldBack reports whether an object belongs to a Kustomization that is stopped.
func (c *comparison) heldBack(id string) bool {
	return slices.ContainsFunc(c.flux.Failures, func(f lab.Failure) bool { return c.stopped[f.ID] && slices.Contains(f.Holds, id) })
}

func (c *comparison) anyStopped() bool {
	return slices.ContainsFunc(c.flux.Failures, func(f lab.Failure) bool { return c.stopped[f.ID] })
}

// checkVerdict holds the verdict to the rest of the preview, which the other checks hold to Flux.
func (c *comparison) checkVerdict() {
	fails, changes := slices.ContainsFunc(c.findings, isFailure), len(c.preview.Whole().Resources) > 0
	if verdict := c.preview.Verdict; fails != (verdict == v1alpha1.VerdictWillFail) || changes && verdict == v1alpha1.VerdictNoChanges {
		c.differ(nil, "the verdict %s does not fit the findings and changes", verdict)
	}
}

func find[T any](items []T, match func(T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return &items[i]
	}
	return nil
}
