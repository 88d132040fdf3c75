package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Summary puts a result in one short line, such as "+1 ~2 -0, 1 value, podinfo 6.5.0 → 6.6.1".
func Summary(r v1alpha1.Result) string {
	totals := totalsOf(r)
	parts := actionParts(r, totals)
	codes := findingCodes(r.Findings)
	switch {
	case len(parts) > 0 && r.Action != v1alpha1.ActionNone:
		parts = append(parts, codes...)
	case len(codes) > 0:
		parts = codes
	case r.Action == v1alpha1.ActionNone && r.Verdict != v1alpha1.VerdictUnknown && r.Verdict != v1alpha1.VerdictWillFail:
		parts = append(parts, heldBack(r.Findings)...)
	default:
		parts = []string{"not computed"}
	}
	if totals.Drifted > 0 {
		parts = append(parts, fmt.Sprintf("%d drifted", totals.Drifted))
	}
	return visible(strings.Join(parts, ", "))
}

func actionParts(r v1alpha1.Result, totals v1alpha1.Totals) []string {
	var parts []string
	switch r.Action {
	case "":
		return nil
	case v1alpha1.ActionNone:
		return []string{"no changes"}
	case v1alpha1.ActionInstall, v1alpha1.ActionReinstall, v1alpha1.ActionUninstall:
		parts = append(parts, strings.ToLower(string(r.Action)))
	}
	// Zeros after a failed render would read as "nothing changes".
	incomplete := r.Verdict == v1alpha1.VerdictWillFail || r.Verdict == v1alpha1.VerdictUnknown
	if !incomplete || totals.Create+totals.Update+totals.Delete > 0 {
		parts = append(parts, objectCounts(totals))
	}
	if totals.Values > 0 && r.Action != v1alpha1.ActionUninstall {
		parts = append(parts, count(totals.Values, "value"))
	}
	if c := r.Chart; c != nil && c.Version.From != c.Version.To {
		parts = append(parts, chartText(*c))
	}
	return parts
}

func objectCounts(t v1alpha1.Totals) string {
	return fmt.Sprintf("+%d ~%d -%d", t.Create, t.Update, t.Delete)
}

func chartText(c v1alpha1.ChartChange) string {
	return strings.TrimSpace(clip(c.Name, 40) + " " + arrow(clip(c.Version.From, 40), clip(c.Version.To, 40)))
}

// findingCodes names the two worst kinds of finding that the action does not already name.
func findingCodes(findings []v1alpha1.Finding) []string {
	var codes []string
	for _, f := range worstFirst(findings) {
		implied := f.Code == v1alpha1.Uninstall || f.Code == v1alpha1.Reinstall
		if f.Severity != v1alpha1.SeverityNote && !implied && !slices.Contains(codes, string(f.Code)) {
			codes = append(codes, string(f.Code))
		}
	}
	return codes[:min(len(codes), 2)]
}

// heldBack names the note that explains why an edit has no effect.
func heldBack(findings []v1alpha1.Finding) []string {
	for _, f := range findings {
		if f.Code == v1alpha1.ChartNotBumped || f.Code == v1alpha1.Suspended {
			return []string{string(f.Code)}
		}
	}
	return nil
}

func worstFirst(findings []v1alpha1.Finding) []v1alpha1.Finding {
	sorted := slices.Clone(findings)
	slices.SortStableFunc(sorted, func(a, b v1alpha1.Finding) int {
		return cmp.Compare(b.Severity.Verdict().Rank(), a.Severity.Verdict().Rank())
	})
	return sorted
}

// totalsOf returns the result's totals, or counts its lists if it has none.
func totalsOf(r v1alpha1.Result) v1alpha1.Totals {
	if r.Totals != nil {
		return *r.Totals
	}
	totals := v1alpha1.Totals{Values: len(r.Values), Drifted: len(r.Drift)}
	for _, change := range r.Resources {
		switch change.Action {
		case v1alpha1.ResourceCreate:
			totals.Create++
		case v1alpha1.ResourceDelete:
			totals.Delete++
		default:
			totals.Update++
		}
	}
	return totals
}

// BranchSummary puts a whole branch in one short line, such as "12 releases (1 risky), +1 ~24 -0".
func BranchSummary(doc Document) string {
	sum := totalsOf(doc.plain())
	byRank := map[int]int{}
	for _, release := range doc.Releases {
		t := totalsOf(release.Result)
		sum.Create, sum.Update, sum.Delete = sum.Create+t.Create, sum.Update+t.Update, sum.Delete+t.Delete
		sum.Drifted += t.Drifted
		byRank[release.Verdict.Rank()]++
	}
	var parts []string
	if grave := graveFindings(doc); len(grave) > 0 {
		parts = append(parts, graveText(grave))
	}
	if changed := len(doc.Releases) - byRank[v1alpha1.VerdictNoChanges.Rank()]; changed > 0 {
		parts = append(parts, count(changed, "release")+troubled(byRank))
	}
	if sum.Create+sum.Update+sum.Delete > 0 {
		parts = append(parts, objectCounts(sum))
	}
	parts = append(parts, findingCodes(doc.Findings)...)
	if len(parts) == 0 {
		parts = []string{"not computed"}
		if doc.Verdict == v1alpha1.VerdictNoChanges {
			parts = []string{"no changes"}
		}
	}
	if sum.Drifted > 0 {
		parts = append(parts, fmt.Sprintf("%d drifted", sum.Drifted))
	}
	return visible(strings.Join(parts, ", "))
}

func troubled(byRank map[int]int) string {
	var parts []string
	for _, v := range []struct {
		verdict v1alpha1.Verdict
		words   string
	}{{v1alpha1.VerdictWillFail, "will fail"}, {v1alpha1.VerdictUnknown, "unknown"}, {v1alpha1.VerdictRisky, "risky"}} {
		if n := byRank[v.verdict.Rank()]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, v.words))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// graveFindings returns the deletions that must lead every report: Flux itself, and namespaces.
func graveFindings(doc Document) []v1alpha1.Finding {
	var grave []v1alpha1.Finding
	collect := func(findings []v1alpha1.Finding, changes []v1alpha1.ResourceChange) {
		for _, f := range findings {
			if isGrave(f) {
				grave = append(grave, f)
			}
		}
		// The finding about a deleted namespace may name an object inside it instead.
		for _, c := range changes {
			if c.Action == v1alpha1.ResourceDelete && c.APIVersion == "v1" && c.Kind == "Namespace" {
				grave = append(grave, v1alpha1.NewFinding(v1alpha1.DataLoss, c.String(), ""))
			}
		}
	}
	collect(doc.Findings, doc.Resources)
	for _, release := range doc.Releases {
		collect(release.Findings, release.Resources)
	}
	return grave
}

func isGrave(f v1alpha1.Finding) bool {
	return (f.Code == v1alpha1.Prune || f.Code == v1alpha1.DataLoss) &&
		(aboutFlux(f) || strings.HasPrefix(f.Object, "Namespace/"))
}

func aboutFlux(f v1alpha1.Finding) bool {
	kind, rest, _ := strings.Cut(f.Object, "/")
	name := rest[strings.LastIndex(rest, "/")+1:]
	switch {
	case strings.Contains(f.Message, "Flux itself"):
		return true
	case kind == "CustomResourceDefinition":
		return strings.HasSuffix(name, ".toolkit.fluxcd.io")
	case kind == "Deployment":
		return slices.Contains([]string{"source-controller", "kustomize-controller", "helm-controller", "notification-controller"}, name)
	}
	return name == "flux-system" && (kind == "Namespace" || kind == "Kustomization" || kind == "GitRepository")
}

func graveText(grave []v1alpha1.Finding) string {
	var victims, namespaces []string
	for _, f := range grave {
		if aboutFlux(f) {
			victims = []string{"Flux itself"}
		} else {
			namespaces = append(namespaces, clip(strings.TrimLeft(strings.TrimPrefix(f.Object, "Namespace"), "/"), 63))
		}
	}
	slices.Sort(namespaces)
	switch namespaces = slices.Compact(namespaces); {
	case len(namespaces) == 1:
		victims = append(victims, "namespace "+namespaces[0])
	case len(namespaces) == 2:
		victims = append(victims, "namespaces "+namespaces[0]+" and "+namespaces[1])
	case len(namespaces) > 2:
		victims = append(victims, count(len(namespaces), "namespace"))
	}
	return "deletes " + strings.Join(victims, " and ")
}
