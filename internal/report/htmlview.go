package report

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"k8s.io/client-go/util/workqueue"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// page is what html/report.js reads.
type page struct {
	Verdict  string `json:"verdict"`
	Headline string `json:"headline"`
	Summary  string `json:"summary"`
	// Standing is what the verdict does not say.
	Standing []string    `json:"standing,omitempty"`
	Routine  bool        `json:"routine,omitempty"`
	Warning  string      `json:"warning,omitempty"`
	Groups   []pageGroup `json:"groups"`
}

// pageGroup is a release, or the branch's own findings and plain objects.
type pageGroup struct {
	// ID is what a link to the group has as its hash.
	ID       string        `json:"id"`
	Name     string        `json:"name"`
	Verdict  string        `json:"verdict"`
	Summary  string        `json:"summary"`
	Routine  bool          `json:"routine,omitempty"`
	Facts    [][2]string   `json:"facts,omitempty"`
	Findings []pageFinding `json:"findings,omitempty"`
	Images   []pageImage   `json:"images,omitempty"`
	Cards    []pageCard    `json:"cards,omitempty"`
}

type pageFinding struct {
	pageFlag
	Object string `json:"object,omitempty"`
	// Link is the ID of the object's card, if it has one.
	Link    string `json:"link,omitempty"`
	Message string `json:"message"`
}

// pageFlag is a finding in brief.
type pageFlag struct {
	Severity v1alpha1.Severity `json:"severity"`
	Code     string            `json:"code"`
}

type pageImage struct {
	Name string `json:"name"`
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// pageCard is one box with a diff: the values, the images, or an object.
type pageCard struct {
	// ID is what a link to the card has as its hash.
	ID string `json:"id"`
	// Kind is Create, Update, Delete, Drift, Values or Images.
	Kind  string `json:"kind"`
	Title string `json:"title"`
	// Folder and Name place an object in the tree.
	Folder string `json:"folder,omitempty"`
	Name   string `json:"name,omitempty"`
	// Flags are the findings about the object, worst first.
	Flags     []pageFlag `json:"flags,omitempty"`
	Note      string     `json:"note,omitempty"`
	Collapsed bool       `json:"collapsed,omitempty"`
	Rows      []pageRow  `json:"rows,omitempty"`
}

func pageOf(doc Document) page {
	p := page{Verdict: string(verdictOrUnknown(doc.Verdict)), Headline: visible(headline(doc)), Standing: doc.standingLines(), Routine: doc.Routine, Groups: []pageGroup{}}
	if p.Summary = branchLead(doc); !doc.isBranch() {
		p.Summary = visible(doc.Releases[0].summary())
	}
	if doc.Revision != "" {
		p.Summary += " · " + visible(shortRevision(doc.Revision))
	}
	if doc.showsTip() {
		p.Warning = visible(tipWarning(doc))
	}
	if len(doc.Resources)+len(doc.Drift)+len(doc.branchFindings()) > 0 {
		p.Groups = append(p.Groups, plainGroup(doc))
	}
	releases := worstReleasesFirst(doc.Releases)
	p.Groups = append(p.Groups, inParallel(len(releases), func(i int) pageGroup { return releaseGroup(releases[i]) })...)
	slices.SortStableFunc(p.Groups, func(a, b pageGroup) int {
		return v1alpha1.Verdict(b.Verdict).Rank() - v1alpha1.Verdict(a.Verdict).Rank()
	})
	link(p.Groups)
	return p
}

func inParallel[T any](n int, build func(i int) T) []T {
	built := make([]T, n)
	workqueue.ParallelizeUntil(context.Background(), runtime.GOMAXPROCS(0), n, func(i int) { built[i] = build(i) })
	return built
}

// link makes the IDs unique, which masked names and kinds of two API groups are not, and joins findings to their objects.
func link(groups []pageGroup) {
	taken := map[string]int{"overview": 1}
	unique := func(id string) string {
		for base := id; taken[id] > 0; {
			taken[base]++
			id = fmt.Sprintf("%s~%d", base, taken[base])
		}
		taken[id] = 1
		return id
	}
	for i := range groups {
		g, cards := &groups[i], map[string]*pageCard{}
		g.ID = unique(g.ID)
		for k := range g.Cards {
			card := &g.Cards[k]
			card.ID = unique(card.ID)
			cards[card.Title] = cmp.Or(cards[card.Title], card)
		}
		for k, f := range g.Findings {
			if card := cards[f.Object]; card != nil {
				g.Findings[k].Link = card.ID
				if !slices.Contains(card.Flags, f.pageFlag) {
					card.Flags = append(card.Flags, f.pageFlag)
				}
			}
		}
	}
}

func plainGroup(doc Document) pageGroup {
	verdict := v1alpha1.VerdictNoChanges
	if len(doc.Resources) > 0 {
		verdict = v1alpha1.VerdictChanges
	}
	for _, f := range doc.branchFindings() {
		if raised := f.Verdict(); raised.Rank() > verdict.Rank() {
			verdict = raised
		}
	}
	return pageGroup{
		ID: "plain", Name: "Outside releases", Verdict: string(verdict), Summary: objectCounts(totalsOf(v1alpha1.Result{Resources: doc.Resources})),
		Findings: pageFindings(doc.branchFindings()), Images: pageImages(doc.Images), Cards: changeCards("plain", Release{Result: doc.plain(), Bodies: doc.Bodies}),
	}
}

func releaseGroup(r Release) pageGroup {
	g := pageGroup{ID: visible(r.id()), Name: visible(r.id()), Verdict: string(verdictOrUnknown(r.Verdict)), Summary: visible(r.summary()), Routine: r.Routine}
	for _, fact := range releaseFacts(r) {
		g.Facts = append(g.Facts, [2]string{fact[0], visible(fact[1])})
	}
	for _, hook := range r.Hooks {
		g.Facts = append(g.Facts, [2]string{"Hook", visible(hookLine(hook))})
	}
	if r.Error != "" {
		g.Findings = append(g.Findings, pageFinding{pageFlag: pageFlag{v1alpha1.SeverityUnknown, "Could not be computed"}, Message: visibleText(r.Error)})
	}
	g.Findings = append(g.Findings, pageFindings(r.Findings)...)
	if r.Truncated {
		g.Findings = append(g.Findings, pageFinding{pageFlag: pageFlag{v1alpha1.SeverityNote, "Incomplete"}, Message: truncatedWarning})
	}
	g.Images, g.Cards = pageImages(r.Images), changeCards(g.ID, r)
	return g
}

func changeCards(group string, r Release) []pageCard {
	cards := append(valueCards(group, r), objectCards(r.Namespace, r.Resources, r.Bodies)...)
	for _, change := range r.Drift {
		card := objectCard(r.Namespace, diffObject(change, Body{}))
		card.ID, card.Folder, card.Name = "drift/"+card.ID, "Drift", card.Folder+"/"+card.Name
		card.Kind, card.Note, card.Collapsed = "Drift", "drift: as applied → live", false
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
		out = append(out, pageFinding{pageFlag: pageFlag{f.Severity, visible(string(f.Code))}, Object: visible(f.Object), Message: visibleText(f.Message)})
	}
	return out
}

func pageImages(images []v1alpha1.ImageChange) []pageImage {
	var out []pageImage
	for _, image := range images {
		out = append(out, pageImage{visible(image.Name), visible(image.From), visible(image.To)})
	}
	return out
}

func valueCards(group string, r Release) []pageCard {
	values, images := pageCard{ID: group + "/values", Kind: "Values", Title: "Values"}, pageCard{ID: group + "/images", Kind: "Images", Title: "Images"}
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

// objectCards returns the cards by kind, as the tree has them. Names in the namespace home go without it.
func objectCards(home string, changes []v1alpha1.ResourceChange, bodies []Body) []pageCard {
	cards := inParallel(len(changes), func(i int) pageCard { return objectCard(home, diffObject(changes[i], bodyAt(bodies, i))) })
	slices.SortStableFunc(cards, func(a, b pageCard) int { return cmp.Compare(a.Folder, b.Folder) })
	return cards
}

func objectCard(home string, d objectDiff) pageCard {
	title := visible(d.String())
	card := pageCard{ID: title, Kind: string(d.Action), Title: title, Folder: visible(d.Kind), Name: visible(d.Name), Note: collapsed(d.ResourceChange)}
	if d.Namespace != "" && d.Namespace != home {
		card.Name = visible(d.Namespace + "/" + d.Name)
	}
	if card.Collapsed = card.Note != ""; d.Rollout {
		card.Note = "restarts pods"
	} else if d.Replaces != "" {
		card.Note = "replaces " + visible(d.Replaces)
	}
	card.Rows = diffRows(d.edits, visibleLines(d.edits, pageContext))
	for _, f := range d.unseen {
		card.Rows = append(card.Rows, fieldRows(f, "")...)
	}
	return card
}
