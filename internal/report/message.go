package report

import (
	"slices"
	"sort"
)

// message is a text for people, before it is given a markup and a size.
type message struct {
	headline string
	// lead and footer are never left out.
	lead     []string
	sections []*section
	folds    []*fold
	// foldedAway counts releases that have no fold because there are too many.
	foldedAway int
	footer     string
	// link is our own address, so is neither escaped nor clipped.
	link string
}

// section is a list whose tail can be left out.
type section struct {
	title string
	code  bool
	// total counts the nouns that there are, entries or not.
	total   int
	noun    string
	entries []*entry
}

// fold holds the sections of one release, or of several alike. A comment shows it collapsed.
type fold struct {
	entry
	title    string
	sections []*section
	// tight drops the titles of the sections, and joins their code blocks.
	tight bool
}

// entry is the unit that is shown or left out.
type entry struct {
	lines []string
	// counts is how many of the section's nouns the entry stands for.
	counts int
	// rank orders entries across sections: the highest are left out first.
	rank  int
	shown bool
}

const (
	maxCodeLine  = 200
	maxProseLine = 500
)

// fit returns as much of the message as the limit holds.
func (m *message) fit(markup Markup, limit Size) string {
	entries := m.entries()
	write := func(n, width int) string {
		for i, e := range entries {
			e.shown = i < n
		}
		return (&writer{markup: markup, width: width}).message(m)
	}
	if text := write(len(entries), maxProseLine); limit.Holds(text) {
		return text
	}
	for width := maxProseLine; width >= 8; width /= 2 {
		// The search keeps the last size that it saw fit, so it needs no strict order of sizes.
		best := ""
		sort.Search(len(entries)+1, func(n int) bool {
			text := write(n, width)
			if !limit.Holds(text) {
				return true
			}
			best = text
			return false
		})
		if best != "" {
			return best
		}
	}
	for width := maxCodeLine; width > 0; width /= 2 {
		if text := markup.Field(m.headline, width); limit.Holds(text) {
			return text
		}
	}
	return ""
}

func (m *message) entries() []*entry {
	var all []*entry
	for _, s := range m.sections {
		all = append(all, s.entries...)
	}
	for _, f := range m.folds {
		all = append(all, &f.entry)
		for _, s := range f.sections {
			all = append(all, s.entries...)
		}
	}
	slices.SortStableFunc(all, func(a, b *entry) int { return a.rank - b.rank })
	return all
}

type writer struct {
	markup Markup
	// width is the length at which a line is clipped.
	width int
	lines []string
}

func (w *writer) message(m *message) string {
	w.add(w.markup.bold(clip(m.headline, w.width)))
	for _, line := range m.lead {
		w.paragraph(line)
	}
	for _, s := range m.sections {
		w.section(s)
	}
	hidden := m.foldedAway
	for _, f := range m.folds {
		if f.shown {
			w.fold(f)
		} else {
			hidden += f.counts
		}
	}
	if hidden > 0 {
		w.blank()
		w.paragraph(more(hidden, "release"))
	}
	if m.footer != "" {
		w.blank()
		w.paragraph(m.footer)
	}
	if m.link != "" {
		if w.markup == Comment || m.footer == "" {
			w.blank()
		}
		w.add(w.markup.link(m.link))
	}
	return w.markup.join(w.lines)
}

func (w *writer) add(lines ...string) { w.lines = append(w.lines, lines...) }

func (w *writer) blank() {
	if w.lines[len(w.lines)-1] != "" {
		w.add("")
	}
}

func (w *writer) paragraph(text string) {
	if w.markup == Comment {
		w.blank()
	}
	w.add(w.markup.prose(clip(text, w.width)))
}

func (w *writer) fold(f *fold) {
	w.blank()
	title := clip(f.title, w.width)
	if w.markup == Comment {
		w.add("<details>", "<summary>"+htmlText(title)+"</summary>")
	} else {
		w.add(w.markup.bold(title))
	}
	for _, line := range f.lines {
		w.paragraph(line)
	}
	var block []string
	for _, s := range f.sections {
		if !f.tight {
			w.section(s)
		} else if lines := s.shownLines(); len(lines) > 0 {
			block = append(append(block, ""), lines...)
		}
	}
	if len(block) > 0 {
		w.code(block[1:])
	}
	if w.markup == Comment {
		w.blank()
		w.add("</details>")
	}
}

// shownLines returns the entries that are shown and a count of the rest, or nothing if none is shown.
func (s *section) shownLines() []string {
	var lines []string
	hidden := s.total
	for _, e := range s.entries {
		if e.shown {
			lines, hidden = append(lines, e.lines...), hidden-e.counts
		}
	}
	if len(lines) > 0 && hidden > 0 {
		lines = append(lines, more(hidden, s.noun))
	}
	return lines
}

func (w *writer) section(s *section) {
	lines := s.shownLines()
	if len(lines) == 0 {
		if s.total > 0 {
			w.paragraph("… " + count(s.total, s.noun) + " not shown")
		}
		return
	}
	w.blank()
	if s.title != "" {
		w.add(w.markup.bold(s.title))
	}
	if s.code {
		w.code(lines)
		return
	}
	for _, line := range lines {
		w.paragraph(line)
	}
}

func (w *writer) code(lines []string) {
	for i, line := range lines {
		lines[i] = clip(line, min(w.width, maxCodeLine))
	}
	w.add(w.markup.code(lines)...)
}
