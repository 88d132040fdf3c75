package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// detail bounds a message however much room there is: a chat message is for a glance.
type detail struct {
	entries, fields, lines int
}

var (
	chatDetail    = detail{entries: 15, fields: 2, lines: 10}
	glanceDetail  = detail{entries: 4, fields: 1, lines: 6}
	commentDetail = detail{entries: 200, fields: 20, lines: 60}
)

// lesser is the detail for what follows from the values and findings.
func (d detail) lesser() detail {
	if d == chatDetail {
		d.entries = 6
	}
	return d
}

// Ranks of the first entry in each kind of section.
const (
	rankFinding = iota * 3
	rankFold
	rankValue
	rankImage
	rankObject
	rankDrift
	rankNote
	rankDefault
)

// list makes a section of the first items. Each entry ranks below the one before.
func list[T any](s section, rank int, d detail, items []T, lines func(T) []string) *section {
	s.total = max(s.total, len(items))
	for i, item := range items[:min(len(items), d.entries)] {
		s.entries = append(s.entries, &entry{lines: lines(item), counts: 1, rank: rank + 2*i})
	}
	return &s
}

func icon(verdict v1alpha1.Verdict) string {
	switch verdict {
	case v1alpha1.VerdictNoChanges:
		return "✅"
	case v1alpha1.VerdictChanges:
		return "🔵"
	case v1alpha1.VerdictRisky:
		return "🟠"
	case v1alpha1.VerdictWillFail:
		return "🔴"
	}
	return "❔"
}

func findingText(f v1alpha1.Finding) string {
	label := string(f.Code)
	if f.Object != "" {
		label += " " + f.Object
	}
	object, _, _ := strings.Cut(f.Object, " ")
	return label + ": " + oneLine(strings.TrimPrefix(f.Message, object+": "))
}

func findingLines(f v1alpha1.Finding) []string {
	if f.Severity == v1alpha1.SeverityNote {
		return []string{"ℹ️ " + findingText(f)}
	}
	return []string{icon(f.Severity.Verdict()) + " " + findingText(f)}
}

// splitNotes returns the findings that raise the verdict, worst first, and the others.
func splitNotes(findings []v1alpha1.Finding) (serious, notes []v1alpha1.Finding) {
	for _, f := range worstFirst(findings) {
		if f.Severity == v1alpha1.SeverityNote {
			notes = append(notes, f)
		} else {
			serious = append(serious, f)
		}
	}
	return serious, notes
}

func findingSection(findings []v1alpha1.Finding, d detail) *section {
	return list(section{noun: "finding"}, rankFinding, d, findings, findingLines)
}

func noteSection(notes []v1alpha1.Finding, d detail) *section {
	return list(section{noun: "note"}, rankNote, d.lesser(), notes, findingLines)
}

// valueSections returns what people wrote apart from the defaults that a new chart brings.
func valueSections(values []v1alpha1.ValueChange, total int, d detail) (written, defaults *section) {
	var own, fromChart []v1alpha1.ValueChange
	for _, v := range values {
		if v.Source == "chart" {
			fromChart = append(fromChart, v)
		} else {
			own = append(own, v)
		}
	}
	lines := func(v v1alpha1.ValueChange) []string { return fieldLines(v.FieldChange, d.lines) }
	written = list(section{title: "Values", code: true, noun: "value", total: total - len(fromChart)}, rankValue, d, own, lines)
	// A new chart adds many defaults, and few of them change anything.
	shown, added := d.setAside(len(fromChart), func(i int) bool { return fromChart[i].From == "" && withheld(fromChart[i].FieldChange) == "" })
	defaults = list(section{title: "Chart defaults", code: true, noun: "chart default", total: len(fromChart)}, rankDefault, d.lesser(), shown,
		func(i int) []string { return lines(fromChart[i]) })
	defaults.sumUp(added, rankDefault+1, "+ "+count(added, "new default"))
	return written, defaults
}

// setAside returns the indexes of the items to list. Chat only counts the minor ones, if there are several. A comment lists them last.
func (d detail) setAside(items int, minor func(int) bool) (shown []int, counted int) {
	const several = 3
	var rest []int
	for i := range items {
		if minor(i) {
			rest = append(rest, i)
		} else {
			shown = append(shown, i)
		}
	}
	if d == commentDetail || len(rest) < several {
		return append(shown, rest...), 0
	}
	return shown, len(rest)
}

// sumUp adds one line that stands for n of the section's nouns.
func (s *section) sumUp(n, rank int, line string) {
	if n > 0 {
		s.entries = append(s.entries, &entry{lines: []string{line}, counts: n, rank: rank})
	}
}

// hookSection keeps the order in which the hooks run.
func hookSection(hooks []v1alpha1.Hook, d detail) *section {
	shown, supporting := d.setAside(len(hooks), func(i int) bool { return hooks[i].Kind != "Job" && hooks[i].Kind != "Pod" })
	slices.Sort(shown)
	s := list(section{title: "Hooks that would run", code: true, noun: "hook", total: len(hooks)}, rankNote, d, shown,
		func(i int) []string { return []string{hookLine(hooks[i])} })
	s.sumUp(supporting, rankNote+1, count(supporting, "supporting object"))
	return s
}

// changeSections returns all that a result says, but for its findings.
func changeSections(r v1alpha1.Result, d detail) []*section {
	totals := totalsOf(r)
	values, defaults := valueSections(r.Values, totals.Values, d)
	d = d.lesser()
	return []*section{
		values,
		defaults,
		imageSection(r.Images, d),
		objectSection("Objects", r.Resources, totals.Create+totals.Update+totals.Delete, d),
		hookSection(r.Hooks, d),
		driftSection(r, d),
	}
}

// glanceSections returns the cause of a change, or its effect if no value is the cause. Deletions always show.
func glanceSections(r v1alpha1.Result) []*section {
	values, _ := valueSections(r.Values, totalsOf(r).Values, glanceDetail)
	objects := r.Resources
	if len(values.entries) > 0 {
		objects = slices.DeleteFunc(slices.Clone(objects), func(c v1alpha1.ResourceChange) bool { return c.Action != v1alpha1.ResourceDelete })
	}
	drift := list(section{noun: "drifted object", total: totalsOf(r).Drifted}, rankDrift, glanceDetail, r.Drift,
		func(c v1alpha1.ResourceChange) []string { return []string{"! " + c.String() + " has drifted"} })
	return []*section{values, objectSection("", objects, 0, glanceDetail), drift}
}

func imageSection(images []v1alpha1.ImageChange, d detail) *section {
	return list(section{title: "Images", code: true, noun: "image"}, rankImage, d, images,
		func(image v1alpha1.ImageChange) []string { return []string{imageLine(image)} })
}

func driftSection(r v1alpha1.Result, d detail) *section {
	return list(section{title: driftTitle, code: true, noun: "drifted object", total: totalsOf(r).Drifted}, rankDrift, d, r.Drift,
		func(c v1alpha1.ResourceChange) []string { return objectLines(driftLine(c), c.Fields, d) })
}

const driftTitle = "Drift in production (released → live)"

func objectSection(title string, changes []v1alpha1.ResourceChange, total int, d detail) *section {
	shown, folded := foldVersionLabels(changes)
	definitions := 0
	if d != commentDetail {
		shown, definitions = foldSchemas(shown)
	}
	groups := groupObjects(deletionsFirst(shown))
	s := list(section{title: title, code: true, noun: "object", total: max(total, len(changes))}, rankObject, d, groups,
		func(g objectGroup) []string { return g.lines(d) })
	for i, e := range s.entries {
		e.counts = len(groups[i])
	}
	s.sumUp(definitions, rankObject+1, fmt.Sprintf("~ %s: schema or metadata only", count(definitions, "CRD")))
	s.sumUp(folded, rankObject+1, fmt.Sprintf("~ %s: version labels only", count(folded, "object")))
	return s
}

// foldSchemas drops schema text from the changes to CRDs, and counts those that have no other.
func foldSchemas(changes []v1alpha1.ResourceChange) (rest []v1alpha1.ResourceChange, folded int) {
	for _, c := range changes {
		if c.Kind == "CustomResourceDefinition" && len(c.Fields) > 0 {
			c.Fields = slices.DeleteFunc(slices.Clone(c.Fields), func(f v1alpha1.FieldChange) bool {
				return strings.Contains(f.Path, "].schema") || strings.HasPrefix(f.Path, ".metadata.")
			})
			if len(c.Fields) == 0 {
				folded++
				continue
			}
		}
		rest = append(rest, c)
	}
	return rest, folded
}

// foldVersionLabels drops version labels from the changes, and counts the objects that have no other.
func foldVersionLabels(changes []v1alpha1.ResourceChange) (rest []v1alpha1.ResourceChange, folded int) {
	for _, c := range changes {
		fields := slices.DeleteFunc(slices.Clone(c.Fields), func(f v1alpha1.FieldChange) bool { return isVersionLabel(f.Path) })
		switch {
		case len(fields) > 0 || len(c.Fields) == 0:
			c.Fields = fields
		case !c.Rollout:
			folded++
			continue
		}
		rest = append(rest, c)
	}
	return rest, folded
}

func objectLines(head string, fields []v1alpha1.FieldChange, d detail) []string {
	const indent = "    "
	lines := []string{head}
	for i, f := range fields {
		if i == d.fields {
			return append(lines, indent+more(len(fields)-i, "field"))
		}
		// The sign stays in the first column, where a diff block gives it a colour.
		for k, line := range fieldLines(f, d.lines) {
			if k == 0 {
				line = "  " + line
			}
			lines = append(lines, line[:1]+indent[2:]+line[1:])
		}
	}
	return lines
}
