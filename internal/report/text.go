package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// TextOptions adjust Text.
type TextOptions struct {
	// Color adds ANSI colours.
	Color bool
	// ShowAll opens CRDs and changes to labels alone, and lists untouched releases.
	ShowAll bool
	// Context is the number of unchanged lines around a change. A negative number shows whole objects.
	Context int
}

// Text writes the whole document for a terminal. The only escapes in it are its own colours.
func Text(w io.Writer, doc Document, options TextOptions) error {
	if options.Context < 0 {
		options.Context = math.MaxInt32
	}
	t := &terminal{out: bufio.NewWriter(w), TextOptions: options}
	t.line(bold+VerdictColor(doc.Verdict), headline(doc))
	if doc.isBranch() {
		t.line(plain, branchLead(doc))
		t.basis(doc)
		t.branch(doc)
	} else {
		t.line(plain, doc.Releases[0].summary())
		t.basis(doc)
		t.release(doc.Releases[0])
	}
	if t.collapsedObjects > 0 {
		t.blank()
		t.line(dim, count(t.collapsedObjects, "object")+" collapsed; --show-all opens them.")
	}
	return t.out.Flush()
}

func signColor(line string) Color {
	switch line[0] {
	case added:
		return Green
	case removed:
		return Red
	case '~':
		return Yellow
	}
	return plain
}

type terminal struct {
	TextOptions
	// out keeps its first error for Flush.
	out              *bufio.Writer
	collapsedObjects int
}

// line is the one way out, so that no text misses being neutralised.
func (t *terminal) line(c Color, text string) {
	text = visible(text)
	if t.Color {
		text = c.Paint(text)
	}
	_, _ = t.out.WriteString(text + "\n")
}

func (t *terminal) blank() { t.line(plain, "") }

func (t *terminal) heading(title string, items int) {
	if items > 0 {
		t.blank()
		t.line(bold, title)
	}
}

func (t *terminal) basis(doc Document) {
	for _, line := range doc.standingLines() {
		t.line(plain, line)
	}
	if doc.Revision != "" {
		t.line(dim, "Revision:   "+shortRevision(doc.Revision))
	}
	if doc.showsTip() {
		t.line(Yellow, tipWarning(doc))
	}
}

func (t *terminal) branch(doc Document) {
	t.findings(doc.branchFindings())
	var releases []Release
	for _, release := range worstReleasesFirst(doc.Releases) {
		if t.ShowAll || !release.untouched() {
			releases = append(releases, release)
		}
	}
	t.heading("Releases", len(releases))
	width := 0
	for _, release := range releases {
		width = max(width, len(release.id()))
	}
	for _, r := range releases {
		t.line(VerdictColor(r.Verdict), fmt.Sprintf("  %-9s  %-*s  %s", verdictOrUnknown(r.Verdict), min(width, 60), r.id(), r.summary()))
	}
	t.images(doc.Images)
	t.objects("Plain objects", doc.Resources, doc.Bodies)
	t.drift(doc.Drift)
	for _, release := range releases {
		t.blank()
		t.line(bold+VerdictColor(release.Verdict), fmt.Sprintf("━━ %s: %s", release.id(), verdictOrUnknown(release.Verdict)))
		t.release(release)
	}
}

func (t *terminal) release(r Release) {
	for _, fact := range releaseFacts(r) {
		t.line(dim, fmt.Sprintf("%-11s %s", fact[0]+":", fact[1]))
	}
	if r.Error != "" {
		t.heading("Could not be computed", 1)
		t.paragraph("  ", r.Error)
	}
	t.findings(r.Findings)
	t.heading("Values", len(r.Values))
	for _, value := range r.Values {
		t.field(value.FieldChange, sourceNote(value.Source))
	}
	t.images(r.Images)
	t.heading("Hooks that would run", len(r.Hooks))
	for _, hook := range r.Hooks {
		t.line(plain, "  "+hookLine(hook))
	}
	t.objects("Objects", r.Resources, r.Bodies)
	t.drift(r.Drift)
	if r.Truncated {
		t.blank()
		t.line(Yellow, truncatedWarning)
	}
}

func (t *terminal) images(images []v1alpha1.ImageChange) {
	t.heading("Images", len(images))
	for _, image := range images {
		t.line(signColor(imageLine(image)), imageLine(image))
	}
}

func (t *terminal) drift(drift []v1alpha1.ResourceChange) {
	t.heading(driftTitle, len(drift))
	for _, change := range drift {
		t.line(bold+magenta, driftLine(change))
		for _, f := range change.Fields {
			t.line(magenta, "!   "+f.Path)
			for _, e := range fieldEdits(f, t.Context) {
				t.line(magenta, "!   "+e.String())
			}
		}
	}
}

const truncatedWarning = "The lists were cut short. The summary counts everything."

// releaseFacts returns labels and texts that set the scene.
func releaseFacts(r Release) [][2]string {
	var facts [][2]string
	if c := r.Chart; c != nil {
		text := chartText(*c)
		if app := arrow(c.AppVersion.From, c.AppVersion.To); app != "" {
			text += ", app " + app
		}
		facts = append(facts, [2]string{"Chart", text})
	}
	if p := r.Production; p != nil {
		text := string(p.State)
		if p.ReleaseVersion > 0 {
			text += fmt.Sprintf(", release %d", p.ReleaseVersion)
		}
		if p.Revision != "" {
			text += ", " + shortRevision(p.Revision)
		}
		if p.Reason != "" {
			text += " (" + oneLine(p.Reason) + ")"
		}
		facts = append(facts, [2]string{"Production", text})
	}
	return facts
}

func sourceNote(source string) string {
	switch source {
	case "", "inline":
		return ""
	case "chart":
		return "chart default"
	}
	return "from " + source
}

func (t *terminal) paragraph(indent, text string) {
	for _, line := range splitLines(text) {
		t.line(plain, indent+line)
	}
}

func (t *terminal) findings(findings []v1alpha1.Finding) {
	t.heading("Findings", len(findings))
	for _, f := range worstFirst(findings) {
		c := VerdictColor(f.Severity.Verdict())
		if f.Severity == v1alpha1.SeverityNote {
			c = plain
		}
		severity := cmp.Or(f.Severity, f.Code.Severity())
		t.line(c, strings.TrimRight(fmt.Sprintf("  %s: %s %s", severity, f.Code, f.Object), " "))
		t.paragraph("    ", f.Message)
	}
}

func (t *terminal) field(f v1alpha1.FieldChange, note string) {
	if note != "" {
		note = "  (" + note + ")"
	}
	t.line(plain, f.Path+note)
	t.edits(fieldEdits(f, t.Context))
}

func (t *terminal) edits(edits []edit) {
	for _, e := range edits {
		c := signColor(e.String())
		if e.sign == skipped {
			c = dim
		}
		t.line(c, e.String())
	}
}

func (t *terminal) objects(title string, changes []v1alpha1.ResourceChange, bodies []Body) {
	t.heading(title, len(changes))
	const mostListed = 5
	relabelled := 0
	for _, change := range changes {
		if collapsed(change) == labelsOnly && !t.ShowAll {
			relabelled++
		}
	}
	spaced := false
	for i, change := range changes {
		head, reason := objectLine(change), collapsed(change)
		if reason == labelsOnly && relabelled > mostListed {
			continue
		}
		open := reason == "" || t.ShowAll
		if i > 0 && (open || spaced) {
			t.blank()
		}
		if spaced = open; !open {
			t.collapsedObjects++
			t.line(signColor(head), head+" ("+reason+")")
			continue
		}
		t.line(bold+signColor(head), head)
		d := diffObject(change, bodyAt(bodies, i))
		t.edits(keepOnly(d.edits, visibleLines(d.edits, t.Context)))
		for _, f := range d.unseen {
			t.field(f, "")
		}
	}
	if relabelled > mostListed {
		if spaced {
			t.blank()
		}
		t.collapsedObjects += relabelled
		t.line(Yellow, fmt.Sprintf("~ %s (%s)", count(relabelled, "object"), labelsOnly))
	}
}
