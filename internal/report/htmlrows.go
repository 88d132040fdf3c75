package report

import (
	"math"
	"regexp"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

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
