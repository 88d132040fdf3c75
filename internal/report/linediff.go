package report

import (
	"slices"
	"sort"
)

// Signs of a diff line.
const (
	kept    = ' '
	removed = '-'
	added   = '+'
	skipped = '…'
)

// edit is one line, or one word, of a diff.
type edit struct {
	sign rune
	text string
}

const (
	// maxExactEdits bounds the exact algorithm, and maxAnchorDepth the recursion
	// of the fast one. Past both, a stretch shows as replaced whole.
	maxExactEdits  = 400
	maxAnchorDepth = 8
)

// diff returns edits that turn a into b, in time close to linear. The usual
// libraries are quadratic, or give up by the clock, which would make messages vary.
func diff(a, b []string) []edit { return appendDiff(nil, a, b, maxAnchorDepth) }

func appendDiff(out []edit, a, b []string, depth int) []edit {
	if len(a) > 0 && len(b) > 0 && depth > 0 {
		if edits, ok := shortestEdits(a, b); ok {
			return append(out, edits...)
		}
		if run := anchors(a, b); len(run) > 0 {
			i, j := 0, 0
			for _, at := range run {
				out = append(appendDiff(out, a[i:at.a], b[j:at.b], depth-1), edit{kept, a[at.a]})
				i, j = at.a+1, at.b+1
			}
			return appendDiff(out, a[i:], b[j:], depth-1)
		}
	}
	return appendAll(appendAll(out, removed, a), added, b)
}

func appendAll(out []edit, sign rune, texts []string) []edit {
	for _, text := range texts {
		out = append(out, edit{sign, text})
	}
	return out
}

// frontier holds how far into a one gets with a given number of edits, by how many of them are removals.
type frontier []int

// step returns where the best path with this many removals stands after its next edit, and that edit's sign.
func (f frontier) step(removals int) (int, rune) {
	if removals == 0 || removals < len(f) && f[removals-1] < f[removals] {
		return f[removals], added
	}
	return f[removals-1] + 1, removed
}

// shortestEdits is Myers's algorithm. It gives up past maxExactEdits.
func shortestEdits(a, b []string) ([]edit, bool) {
	var history []frontier
	for edits := 0; edits <= maxExactEdits; edits++ {
		next := make(frontier, edits+1)
		for removals := range next {
			i := 0
			if edits > 0 {
				i, _ = history[edits-1].step(removals)
			}
			j := i - removals + (edits - removals)
			for i < len(a) && j < len(b) && a[i] == b[j] {
				i, j = i+1, j+1
			}
			if next[removals] = i; i == len(a) && j == len(b) {
				return retrace(a, b, history, removals), true
			}
		}
		history = append(history, next)
	}
	return nil, false
}

func retrace(a, b []string, history []frontier, removals int) []edit {
	var out []edit
	i, j := len(a), len(b)
	keepBackTo := func(start int) {
		for ; i > start; i, j = i-1, j-1 {
			out = append(out, edit{kept, a[i-1]})
		}
	}
	for _, f := range slices.Backward(history) {
		start, sign := f.step(removals)
		if keepBackTo(start); sign == removed {
			out, i, removals = append(out, edit{removed, a[i-1]}), i-1, removals-1
		} else {
			out, j = append(out, edit{added, b[j-1]}), j-1
		}
	}
	keepBackTo(0)
	slices.Reverse(out)
	return out
}

type position struct{ a, b int }

// anchors returns the longest ordered run of lines that occur once on each side.
func anchors(a, b []string) []position {
	inA, inB := uniqueLines(a), uniqueLines(b)
	var pairs []position
	var previous, tails []int
	for i, line := range a {
		j, ok := inB[line]
		if !ok || j < 0 || inA[line] < 0 {
			continue
		}
		length := sort.Search(len(tails), func(k int) bool { return pairs[tails[k]].b > j })
		before := -1
		if length > 0 {
			before = tails[length-1]
		}
		if length == len(tails) {
			tails = append(tails, 0)
		}
		tails[length] = len(pairs)
		pairs, previous = append(pairs, position{i, j}), append(previous, before)
	}
	run := make([]position, len(tails))
	if len(tails) > 0 {
		for k, at := len(run)-1, tails[len(tails)-1]; k >= 0; k, at = k-1, previous[at] {
			run[k] = pairs[at]
		}
	}
	return run
}

// uniqueLines maps a line to its index, or to -1 if it repeats.
func uniqueLines(lines []string) map[string]int {
	index := make(map[string]int, len(lines))
	for i, line := range lines {
		if _, seen := index[line]; seen {
			i = -1
		}
		index[line] = i
	}
	return index
}

// nearChanges marks the edits that lie within context lines of a change.
func nearChanges(edits []edit, context int) []bool {
	near := make([]bool, len(edits))
	marked := 0
	for i, e := range edits {
		if e.sign == kept {
			continue
		}
		end := min(len(edits), i+min(context, len(edits))+1)
		for k := max(marked, i-context); k < end; k++ {
			near[k] = true
		}
		marked = end
	}
	return near
}

// keepOnly replaces each stretch of two or more lines that are not shown by one skipped edit.
func keepOnly(edits []edit, shown []bool) []edit {
	var out []edit
	for i, e := range edits {
		first, last := i == 0 || shown[i-1], i == len(edits)-1 || shown[i+1]
		switch {
		case shown[i] || first && last:
			out = append(out, e)
		case first:
			out = append(out, edit{sign: skipped})
		}
	}
	return out
}

func (e edit) String() string {
	if e.sign == skipped {
		return "  …"
	}
	return string(e.sign) + " " + e.text
}
