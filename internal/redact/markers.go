package redact

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// A marker stands in text for a secret, and names its origin: ‹cluster-secrets/DOMAIN›.
var marker = regexp.MustCompile(`‹[^›]*›|` + regexp.QuoteMeta(report.Masked))

// markers turn the fakes in a text into markers.
type markers []fakeMarker

type fakeMarker struct{ outline, marker string }

func newMarkers(ledgers ...secrets.Ledger) (all markers) {
	for _, ledger := range ledgers {
		for fake, label := range ledger.Fakes {
			text := report.Masked
			if label != "" {
				text = "‹" + label + "›"
			}
			all = append(all, fakeMarker{outline(fake), text})
		}
	}
	slices.SortFunc(all, func(a, b fakeMarker) int {
		return cmp.Or(len(b.outline)-len(a.outline), cmp.Compare(a.outline, b.outline), cmp.Compare(a.marker, b.marker))
	})
	return slices.Compact(all)
}

// outline ignores case and punctuation, which templates and variables often change, and keeps every byte in its place.
func outline(text string) string {
	folded := []byte(lower(text))
	for i, c := range folded {
		if !isDigit(c) && (c < 'a' || c > 'z') {
			folded[i] = '.'
		}
	}
	return string(folded)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func (m markers) mark(text string) string {
	if len(m) == 0 {
		return text
	}
	shape := outline(text)
	for _, fake := range m {
		for from := 0; ; {
			at := strings.Index(shape[from:], fake.outline)
			if at < 0 {
				break
			}
			start, end := from+at, from+at+len(fake.outline)
			// Five digits also turn up inside hashes and longer numbers.
			if isDigit(shape[start]) && (start > 0 && shape[start-1] != '.' || end < len(shape) && isDigit(shape[end])) {
				from = start + 1
				continue
			}
			text = text[:start] + fake.marker + text[end:]
			shape = shape[:start] + strings.Repeat("\x00", len(fake.marker)) + shape[end:]
			from = start + len(fake.marker)
		}
	}
	return text
}

// fits reports whether a text is what a marked one could stand for.
func fits(text, marked string) bool {
	pieces := marker.Split(marked, -1)
	if len(pieces) == 1 {
		return text == marked
	}
	rest, ok := strings.CutPrefix(text, pieces[0])
	for _, piece := range pieces[1 : len(pieces)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, piece)
		}
	}
	return ok && strings.HasSuffix(rest, pieces[len(pieces)-1])
}

// name returns the control run's name with markers, if it fits the shown run's.
func (m markers) name(shown, control string) (string, bool) {
	// The hash in a generated name follows the content.
	if base := secrets.BaseName(shown); base != shown && control != base && base == secrets.BaseName(control) && shown != control {
		return base + "-" + report.Masked, true
	}
	marked := m.mark(control)
	return marked, fits(shown, marked)
}

// common returns as much of a text as the control run's has too. Every word of it is taken from the control run's.
func (m markers) common(shown, control string) string {
	marked, whole := m.name(shown, control)
	if whole {
		return marked
	}
	lines, words := strings.Split(shown, "\n"), strings.Fields(shown)
	kept := strings.Split(marked, "\n")
	for i, line := range kept {
		if !fitsAny(lines, line) {
			kept[i] = word.ReplaceAllStringFunc(line, func(w string) string {
				if fitsAny(words, w) {
					return w
				}
				return report.Masked
			})
		}
	}
	text := strings.Join(kept, "\n")
	if !marker.MatchString(text) {
		// The shown text has more.
		return strings.TrimSpace(text + " " + report.Masked)
	}
	return text
}

var word = regexp.MustCompile(`\S+`)

func fitsAny(texts []string, marked string) bool {
	if !marker.MatchString(marked) {
		return slices.Contains(texts, marked)
	}
	return slices.ContainsFunc(texts, func(text string) bool { return fits(text, marked) })
}

// bestName pairs a name that only the shown run has with one of those that only the control run has.
func (m markers) bestName(shown string, candidates []string) (control, marked string, found bool) {
	best := -1
	for _, candidate := range slices.Sorted(slices.Values(candidates)) {
		text, ok := m.name(shown, candidate)
		if !ok {
			continue
		}
		switch literal := len(marker.ReplaceAllString(text, "")); {
		case literal > best:
			best, control, marked = literal, candidate, text
		case literal == best:
			// Either could be meant, so the marker names neither.
			marked = marker.ReplaceAllString(marked, report.Masked)
		}
	}
	return control, marked, best >= 0
}

// isHidden reports whether nothing is left of a value but a marker.
func isHidden(value any) bool {
	if item, _ := value.(map[string]any); len(item) == 2 && item["name"] != nil {
		value = item["value"]
	}
	text, _ := value.(string)
	return text != "" && strings.TrimSpace(marker.ReplaceAllString(text, "")) == "" && marker.MatchString(text)
}
