package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func branchEffect(doc Document) string {
	changed := 0
	for _, release := range doc.Releases {
		if release.Verdict != v1alpha1.VerdictNoChanges {
			changed++
		}
	}
	var what []string
	if changed > 0 {
		what = append(what, count(changed, "release"))
	}
	if n := len(doc.Resources); n > 0 {
		what = append(what, count(n, "plain object"))
	}
	switch {
	case len(what) > 0:
		return "affects " + strings.Join(what, " and ")
	case doc.Verdict == v1alpha1.VerdictNoChanges:
		return "leaves production as it is"
	case doc.Verdict == v1alpha1.VerdictWillFail:
		return "would fail"
	case doc.Verdict.Rank() == v1alpha1.VerdictUnknown.Rank():
		return "has an unknown effect"
	}
	return "affects production"
}

func branchMessage(doc Document, d detail) *message {
	m := &message{lead: []string{branchLead(doc)}}
	groups := groupReleases(doc.Releases)
	each := d
	if d == chatDetail && len(groups) > 1 {
		each = glanceDetail
	}
	serious, notes := splitNotes(doc.branchFindings())
	for i, g := range groups {
		serious = append(serious, g.findings()...)
		if i >= d.entries {
			m.foldedAway += len(g)
		} else if f := g.fold(i, each); !f.empty() || len(g.findings()) == 0 {
			m.folds = append(m.folds, f)
		}
	}
	serious = worstFirst(serious)
	grave := slices.DeleteFunc(slices.Clone(serious), func(f v1alpha1.Finding) bool { return !isGrave(f) })
	m.sections = []*section{
		findingSection(append(grave, slices.DeleteFunc(serious, isGrave)...), d),
		imageSection(doc.Images, each),
		objectSection("Plain objects", doc.Resources, 0, each),
		driftSection(doc.plain(), each),
		noteSection(notes, each),
	}
	return m
}

// branchLead is the summary without the deletions that the headline has named.
func branchLead(doc Document) string {
	summary := BranchSummary(doc)
	if summary == "not computed" && doc.Summary != "" {
		return visible(doc.Summary) // The verdict is known, and the details are not at hand.
	}
	if grave := graveFindings(doc); len(grave) > 0 {
		return strings.TrimPrefix(summary, visible(graveText(grave))+", ")
	}
	return summary
}

// group holds releases whose changes differ only by name or namespace. The first stands for all.
type group []Release

func (g group) sameIn() string { return fmt.Sprintf(" (the same in %d releases)", len(g)) }

func (g group) name() string {
	if len(g) == 1 {
		return g[0].id()
	}
	return fmt.Sprintf("%s and %d more", g[0].id(), len(g)-1)
}

// findings returns what must be seen without opening the group, with the group's name.
func (g group) findings() []v1alpha1.Finding {
	serious, _ := splitNotes(g[0].Findings)
	if g[0].Error != "" {
		serious = append(serious, v1alpha1.Finding{Code: "Unknown", Severity: v1alpha1.SeverityUnknown, Message: g[0].Error})
	}
	for i, f := range serious {
		if !isGrave(f) {
			serious[i].Object = strings.TrimSpace(f.Object + " in " + g.name())
		} else if len(g) > 1 {
			serious[i].Message += g.sameIn()
		}
	}
	return serious
}

func (g group) fold(index int, d detail) *fold {
	const maxNames = 5
	first := g[0]
	f := &fold{entry: entry{counts: len(g), rank: rankFold + index/4}}
	f.title = icon(first.Verdict) + " " + first.id() + ": " + first.summary()
	if len(g) > 1 {
		f.title += g.sameIn()
		var names []string
		for _, release := range g[1:min(len(g), 1+maxNames)] {
			names = append(names, release.id())
		}
		if rest := len(g) - 1 - len(names); rest > 0 {
			names[len(names)-1] += fmt.Sprintf(" and %d more", rest)
		}
		f.lines = []string{"Also: " + strings.Join(names, ", ")}
	}
	serious, notes := splitNotes(first.Findings)
	if f.tight = d == glanceDetail; f.tight {
		f.sections = glanceSections(first.Result)
	} else {
		f.sections = append(changeSections(first.Result, d), noteSection(notes, d))
	}
	// A collapsed section is read by itself, so it repeats its findings.
	if d == commentDetail {
		f.sections = append([]*section{list(section{noun: "finding"}, rankNote, d, serious, findingLines)}, f.sections...)
		if first.Error != "" {
			f.lines = append(f.lines, "Cause: "+oneLine(first.Error))
		}
	}
	for _, s := range f.sections {
		for _, e := range s.entries {
			e.rank += index
		}
	}
	return f
}

func (f *fold) empty() bool {
	return len(f.lines) == 0 && !slices.ContainsFunc(f.sections, func(s *section) bool { return s.total > 0 })
}

// worstReleasesFirst sorts a copy by verdict, then by name.
func worstReleasesFirst(releases []Release) []Release {
	sorted := slices.Clone(releases)
	slices.SortStableFunc(sorted, func(a, b Release) int {
		return cmp.Or(b.Verdict.Rank()-a.Verdict.Rank(), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return sorted
}

func (r Release) untouched() bool {
	return r.Verdict == v1alpha1.VerdictNoChanges && len(r.Findings)+totalsOf(r.Result).Drifted == 0
}

// groupReleases returns groups, worst first. Releases with nothing to tell are left out.
func groupReleases(releases []Release) []group {
	var groups []group
	var texts []string
	buckets := map[string][]int{}
	for _, release := range worstReleasesFirst(releases) {
		if release.untouched() {
			continue
		}
		exact, text := signature(release)
		at := slices.IndexFunc(buckets[exact], func(i int) bool { return alike(texts[i], text, groups[i][0].owner(), release.owner()) })
		if at >= 0 {
			i := buckets[exact][at]
			groups[i] = append(groups[i], release)
			continue
		}
		buckets[exact] = append(buckets[exact], len(groups))
		groups, texts = append(groups, group{release}), append(texts, text)
	}
	return groups
}

// signature returns the part of a result that must be equal in a group, and the part that may hold names.
func signature(r Release) (exact, named string) {
	resources, _ := foldVersionLabels(r.Resources)
	text := func(result v1alpha1.Result) string {
		data, _ := json.Marshal(result) // Strings and numbers always encode.
		return string(data)
	}
	return text(v1alpha1.Result{Verdict: r.Verdict, Action: r.Action, Totals: r.Totals, Chart: r.Chart, Images: r.Images}),
		text(v1alpha1.Result{Summary: r.Error, Values: r.Values, Resources: resources, Hooks: r.Hooks, Drift: r.Drift, Findings: r.Findings})
}

// owner is the release or object that a text describes.
type owner struct{ Namespace, Name string }

func (r Release) owner() owner { return owner{r.Namespace, r.Name} }

// alike reports whether a and b are equal, except where each has its own owner's name or namespace.
func alike(a, b string, ofA, ofB owner) bool {
	pairs := [][2]string{{ofA.Name, ofB.Name}, {ofA.Namespace, ofB.Namespace}}
	if len(ofA.Namespace)+len(ofB.Namespace) > len(ofA.Name)+len(ofB.Name) {
		slices.Reverse(pairs)
	}
	wordStart := true
next:
	for a != "" && b != "" {
		for _, pair := range pairs {
			if wordStart && startsWithName(a, pair[0]) && startsWithName(b, pair[1]) {
				a, b = a[len(pair[0]):], b[len(pair[1]):]
				continue next
			}
		}
		if a[0] != b[0] {
			return false
		}
		wordStart, a, b = !inWord(a[0]), a[1:], b[1:]
	}
	return a == b
}

// startsWithName takes no number for a name, so that replicas 1 and 2 never pass for releases "1" and "2".
func startsWithName(s, name string) bool {
	return strings.HasPrefix(s, name) && (len(s) == len(name) || !inWord(s[len(name)])) && strings.Trim(name, "0123456789.") != ""
}

func inWord(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}
