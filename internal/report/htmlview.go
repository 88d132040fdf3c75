package report

import (
	"math"
	"regexp"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// page is what html/page.js reads.
type page struct {
	Verdict  string      `json:"-"`
	Headline string      `json:"-"`
	Summary  string      `json:"-"`
	Warning  string      `json:"warning,omitempty"`
	Groups   []pageGroup `json:"groups"`
}

// pageGroup is a release, or the branch's own findings and plain objects.
type pageGroup struct {
	Name     string        `json:"name"`
	Verdict  string        `json:"verdict"`
	Summary  string        `json:"summary"`
	Facts    [][2]string   `json:"facts,omitempty"`
	Findings []pageFinding `json:"findings,omitempty"`
	Cards    []pageCard    `json:"cards,omitempty"`
}

type pageFinding struct {
	Severity string `json:"severity"`
	Title    string `json:"title"`
	Message  string `json:"message"`
}

// pageCard is one box with a diff: the values, the images, or an object.
type pageCard struct {
	// Kind is Create, Update, Delete, Drift or Values.
	Kind      string    `json:"kind"`
	Title     string    `json:"title"`
	Short     string    `json:"short,omitempty"`
	Note      string    `json:"note,omitempty"`
	Collapsed bool      `json:"collapsed,omitempty"`
	Rows      []pageRow `json:"rows,omitempty"`
}

// pageRow has one of: a heading, an unchanged line, folded lines, or the two sides of a change.
type pageRow struct {
	Heading string   `json:"h,omitempty"`
	Note    string   `json:"n,omitempty"`
	Same    *string  `json:"s,omitempty"`
	Folded  []string `json:"f,omitempty"`
	// Left and Right alternate between unchanged and changed words.
	Left  []string `json:"l,omitempty"`
	Right []string `json:"r,omitempty"`
}

const pageContext = 3

func pageOf(doc Document) page {
	p := page{Verdict: string(verdictOrUnknown(doc.Verdict)), Headline: visible(headline(doc)), Groups: []pageGroup{}}
	if p.Summary = branchLead(doc); !doc.isBranch() {
		p.Summary = visible(doc.Releases[0].summary())
	}
	if doc.Revision != "" {
		p.Summary += " · " + visible(shortRevision(doc.Revision))
	}
	if doc.Basis == v1alpha1.BasisTip {
		p.Warning = visible(tipWarning(doc))
	}
	if len(doc.Resources)+len(doc.branchFindings()) > 0 {
		p.Groups = append(p.Groups, plainGroup(doc))
	}
	for _, release := range worstReleasesFirst(doc.Releases) {
		p.Groups = append(p.Groups, releaseGroup(release))
	}
	return p
}

func plainGroup(doc Document) pageGroup {
	verdict := v1alpha1.VerdictNoChanges
	if len(doc.Resources) > 0 {
		verdict = v1alpha1.VerdictChanges
	}
	for _, f := range doc.branchFindings() {
		if raised := f.Severity.Verdict(); raised.Rank() > verdict.Rank() {
			verdict = raised
		}
	}
	return pageGroup{
		Name: "Outside releases", Verdict: string(verdict), Summary: objectCounts(totalsOf(v1alpha1.Result{Resources: doc.Resources})),
		Findings: pageFindings(doc.branchFindings()), Cards: changeCards(Release{Result: doc.plain(), Bodies: doc.Bodies}),
	}
}

func releaseGroup(r Release) pageGroup {
	g := pageGroup{Name: visible(r.id()), Verdict: string(verdictOrUnknown(r.Verdict)), Summary: visible(r.summary())}
	for _, fact := range releaseFacts(r) {
		g.Facts = append(g.Facts, [2]string{fact[0], visible(fact[1])})
	}
	for _, hook := range r.Hooks {
		g.Facts = append(g.Facts, [2]string{"Hook", visible(hookLine(hook))})
	}
	if r.Error != "" {
		g.Findings = append(g.Findings, pageFinding{string(v1alpha1.SeverityUnknown), "Could not be computed", visibleText(r.Error)})
	}
	g.Findings = append(g.Findings, pageFindings(r.Findings)...)
	if r.Truncated {
		g.Findings = append(g.Findings, pageFinding{string(v1alpha1.SeverityNote), "Incomplete", truncatedWarning})
	}
	g.Cards = changeCards(r)
	return g
}

func changeCards(r Release) []pageCard {
	cards := append(valueCards(r), objectCards(r.Resources, r.Bodies)...)
	for _, change := range r.Drift {
		card := objectCard(diffObject(change, Body{}))
		card.Kind, card.Note, card.Collapsed = "Drift", "drift: released → live", false
		if change.Action == v1alpha1.ResourceDelete {
			card.Note = "drift: missing from the cluster"
		}
		cards = append(cards, card)
	}
	return cards
}

func visibleText(text string) string {
	lines := splitLines(text)
	for i, line := range lines {
		lines[i] = visible(line)
	}
	return strings.Join(lines, "\n")
}

func pageFindings(findings []v1alpha1.Finding) []pageFinding {
	var out []pageFinding
	for _, f := range worstFirst(findings) {
		out = append(out, pageFinding{string(f.Severity), visible(strings.TrimSpace(string(f.Code) + " " + f.Object)), visibleText(f.Message)})
	}
	return out
}

func valueCards(r Release) []pageCard {
	values, images := pageCard{Kind: "Values", Title: "Values"}, pageCard{Kind: "Values", Title: "Images"}
	for _, value := range r.Values {
		values.Rows = append(values.Rows, fieldRows(value.FieldChange, sourceNote(value.Source))...)
	}
	for _, image := range r.Images {
		images.Rows = append(images.Rows, pageRow{Heading: visible(image.Name)})
		images.Rows = append(images.Rows, changedRows(strings.Fields(image.From), strings.Fields(image.To))...)
	}
	var cards []pageCard
	for _, card := range []pageCard{values, images} {
		if len(card.Rows) > 0 {
			cards = append(cards, card)
		}
	}
	return cards
}

func objectCards(changes []v1alpha1.ResourceChange, bodies []Body) []pageCard {
	var cards []pageCard
	for i, change := range changes {
		cards = append(cards, objectCard(diffObject(change, bodyAt(bodies, i))))
	}
	return cards
}

func objectCard(d objectDiff) pageCard {
	card := pageCard{Kind: string(d.Action), Title: visible(d.String()), Short: visible(d.Kind + "/" + d.Name), Note: collapsed(d.ResourceChange)}
	if card.Collapsed = card.Note != ""; d.Rollout {
		card.Note = "restarts pods"
	}
	card.Rows = diffRows(d.edits, visibleLines(d.edits, pageContext))
	for _, f := range d.unseen {
		card.Rows = append(card.Rows, fieldRows(f, "")...)
	}
	return card
}

func fieldRows(f v1alpha1.FieldChange, note string) []pageRow {
	heading := pageRow{Heading: visible(f.Path), Note: visible(note)}
	edits := fieldEdits(f, math.MaxInt32)
	if len(edits) == 1 && edits[0].sign == '~' {
		heading.Note = strings.TrimSpace(heading.Note + " " + edits[0].text)
		return []pageRow{heading}
	}
	return append([]pageRow{heading}, diffRows(edits, nearChanges(edits, pageContext))...)
}

func diffRows(edits []edit, shown []bool) []pageRow {
	var rows []pageRow
	for i := 0; i < len(edits); {
		var left, right, folded []string
		for ; i < len(edits) && edits[i].sign != kept; i++ {
			if edits[i].sign == removed {
				left = append(left, edits[i].text)
			} else {
				right = append(right, edits[i].text)
			}
		}
		rows = append(rows, changedRows(left, right)...)
		for ; i < len(edits) && !shown[i]; i++ {
			folded = append(folded, visible(edits[i].text))
		}
		if len(folded) == 1 {
			rows = append(rows, pageRow{Same: &folded[0]})
		} else if len(folded) > 1 {
			rows = append(rows, pageRow{Folded: folded})
		}
		for ; i < len(edits) && shown[i] && edits[i].sign == kept; i++ {
			rows = append(rows, pageRow{Same: new(visible(edits[i].text))})
		}
	}
	return rows
}

// changedRows sets removed and added lines side by side.
func changedRows(left, right []string) []pageRow {
	rows := make([]pageRow, max(len(left), len(right)))
	for i := range rows {
		switch {
		case i >= len(right):
			rows[i].Left = []string{visible(left[i])}
		case i >= len(left):
			rows[i].Right = []string{visible(right[i])}
		default:
			rows[i].Left, rows[i].Right = markWords(visible(left[i]), visible(right[i]))
		}
	}
	return rows
}

var word = regexp.MustCompile(`[\pL\pN_]+| +|.`)

func markWords(a, b string) (left, right []string) {
	const maxLine = 2000
	if len(a)+len(b) > maxLine {
		return []string{a}, []string{b}
	}
	left, right = []string{""}, []string{""}
	extend := func(parts []string, changed bool, text string) []string {
		if inChange := len(parts)%2 == 0; inChange != changed {
			return append(parts, text)
		}
		parts[len(parts)-1] += text
		return parts
	}
	for _, e := range diff(word.FindAllString(a, -1), word.FindAllString(b, -1)) {
		if e.sign != added {
			left = extend(left, e.sign == removed, e.text)
		}
		if e.sign != removed {
			right = extend(right, e.sign == added, e.text)
		}
	}
	return left, right
}
