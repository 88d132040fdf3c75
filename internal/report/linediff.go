package report

import "sort"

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
	// maxExactCells bounds the table of the exact algorithm, and maxAnchorDepth the
	// recursion of the fast one. Past both, a stretch shows as replaced whole.
	maxExactCells  = 1 << 16
	maxAnchorDepth = 12
)

// diff returns edits that turn a into b, in time close to linear.
func diff(a, b []string) []edit { return appendDiff(nil, a, b, maxAnchorDepth) }

func appendDiff(out []edit, a, b []string, depth int) []edit {
	head := 0
	for head < len(a) && head < len(b) && a[head] == b[head] {
		head++
	}
	out, a, b = appendAll(out, kept, a[:head]), a[head:], b[head:]
	tail := 0
	for tail < len(a) && tail < len(b) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	suffix := a[len(a)-tail:]
	a, b = a[:len(a)-tail], b[:len(b)-tail]

	switch {
	case len(a) == 0 || len(b) == 0 || depth == 0:
		out = appendAll(appendAll(out, removed, a), added, b)
	case len(a)*len(b) <= maxExactCells:
		out = appendExact(out, a, b)
	default:
		i, j := 0, 0
		for _, at := range anchors(a, b) {
			out = append(appendDiff(out, a[i:at.a], b[j:at.b], depth-1), edit{kept, a[at.a]})
			i, j = at.a+1, at.b+1
		}
		if i == 0 {
			depth = 1
		}
		out = appendDiff(out, a[i:], b[j:], depth-1)
	}
	return appendAll(out, kept, suffix)
}

func appendAll(out []edit, sign rune, texts []string) []edit {
	for _, text := range texts {
		out = append(out, edit{sign, text})
	}
	return out
}

// appendExact follows the longest common subsequence.
func appendExact(out []edit, a, b []string) []edit {
	width := len(b) + 1
	common := make([]int32, (len(a)+1)*width)
	for i := len(a) - 1; i >= 0; i-- {
		for j := len(b) - 1; j >= 0; j-- {
			if a[i] == b[j] {
				common[i*width+j] = common[(i+1)*width+j+1] + 1
			} else {
				common[i*width+j] = max(common[(i+1)*width+j], common[i*width+j+1])
			}
		}
	}
	i, j := 0, 0
	for i < len(a) && j < len(b) {
		switch {
		case a[i] == b[j]:
			out = append(out, edit{kept, a[i]})
			i, j = i+1, j+1
		case common[(i+1)*width+j] >= common[i*width+j+1]:
			out = append(out, edit{removed, a[i]})
			i++
		default:
			out = append(out, edit{added, b[j]})
			j++
		}
	}
	return appendAll(appendAll(out, removed, a[i:]), added, b[j:])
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
