package merge

import (
	"bytes"
	"slices"
)

// Text merges two edits of a file line by line. Edits that differ and overlap or
// touch are a conflict, and so is any binary file.
func Text(base, ours, theirs []byte) (merged []byte, clean bool) {
	if isBinary(base) || isBinary(ours) || isBinary(theirs) {
		return nil, false
	}
	table := lineTable{numbers: map[string]int{}}
	baseLines := table.split(base)
	var sides [2]edit
	for i, content := range [][]byte{ours, theirs} {
		sides[i].lines = table.split(content)
		if sides[i].hunks, clean = diff(baseLines, sides[i].lines); !clean {
			return nil, false
		}
	}
	var lines []int
	copied := 0
	for len(sides[0].hunks)+len(sides[1].hunks) > 0 {
		region, taken := nextRegion(&sides)
		replacement, clean := resolve(region, sides, taken)
		if !clean {
			return nil, false
		}
		lines = append(append(lines, baseLines[copied:region.start]...), replacement...)
		copied = region.end
	}
	for _, line := range append(lines, baseLines[copied:]...) {
		merged = append(merged, table.texts[line]...)
	}
	return merged, true
}

// edit is one side's lines, and the hunks that are still to be merged.
type edit struct {
	lines []int
	hunks []hunk
}

// nextRegion takes the first hunk, and all of either side that touch what is taken.
func nextRegion(sides *[2]edit) (region span, taken [2][]hunk) {
	first := 0
	if len(sides[0].hunks) == 0 || len(sides[1].hunks) > 0 && sides[1].hunks[0].from < sides[0].hunks[0].from {
		first = 1
	}
	region = span{sides[first].hunks[0].from, sides[first].hunks[0].from}
	for grew := true; grew; {
		grew = false
		for i := range sides {
			if hunks := sides[i].hunks; len(hunks) > 0 && hunks[0].from <= region.end {
				region.end = max(region.end, hunks[0].to)
				taken[i], sides[i].hunks, grew = append(taken[i], hunks[0]), hunks[1:], true
			}
		}
	}
	return region, taken
}

// resolve returns the lines that replace a region of the base.
func resolve(region span, sides [2]edit, taken [2][]hunk) (lines []int, clean bool) {
	var versions [][]int
	for i, hunks := range taken {
		if len(hunks) > 0 {
			first, last := hunks[0], hunks[len(hunks)-1]
			versions = append(versions, sides[i].lines[first.start-(first.from-region.start):last.end+(region.end-last.to)])
		}
	}
	return versions[0], slices.Equal(versions[0], versions[len(versions)-1])
}

type lineTable struct {
	numbers map[string]int
	texts   [][]byte
}

// split keeps each line's ending, so a last line without one is a different line.
func (t *lineTable) split(content []byte) []int {
	var lines []int
	for line := range bytes.Lines(content) {
		number, ok := t.numbers[string(line)]
		if !ok {
			number = len(t.texts)
			t.numbers[string(line)], t.texts = number, append(t.texts, line)
		}
		lines = append(lines, number)
	}
	return lines
}

// isBinary is Git's test.
func isBinary(content []byte) bool {
	return bytes.IndexByte(content[:min(len(content), 8000)], 0) >= 0
}
