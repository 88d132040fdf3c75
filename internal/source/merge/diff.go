package merge

// The outcome of a merge depends on where a diff puts its hunks, so this file
// makes the choices of Git's: a histogram diff, whose hunks then slide together.

// A line that occurs more often than this anchors nothing.
const maxOccurrences = 64

// hunk replaces the base's lines [from, to) with the side's lines [start, end).
type hunk struct{ from, to, start, end int }

// version is a file whose equal lines have equal numbers.
type version struct {
	lines   []int
	changed []bool
}

type span struct{ start, end int }

func (s span) length() int { return s.end - s.start }

type differ struct {
	old, new version
	// steps bounds the work, which is quadratic for hostile input.
	steps int
}

// diff returns no answer if it would take too long.
func diff(base, side []int) (hunks []hunk, ok bool) {
	d := &differ{
		old:   version{base, make([]bool, len(base))},
		new:   version{side, make([]bool, len(side))},
		steps: 20_000_000,
	}
	for todo := [][2]span{{{0, len(base)}, {0, len(side)}}}; len(todo) > 0; {
		a, b := todo[len(todo)-1][0], todo[len(todo)-1][1]
		todo = todo[:len(todo)-1]
		inOld, inNew := d.anchor(a, b)
		if d.steps < 0 {
			return nil, false
		}
		if inOld.length() == 0 {
			d.old.mark(a)
			d.new.mark(b)
			continue
		}
		todo = append(todo, [2]span{{a.start, inOld.start}, {b.start, inNew.start}}, [2]span{{inOld.end, a.end}, {inNew.end, b.end}})
	}
	d.old.slide(d.new)
	d.new.slide(d.old)
	for i, j := 0, 0; i <= len(base); i, j = i+1, j+1 {
		h := hunk{from: i, to: d.old.runEnd(i), start: j, end: d.new.runEnd(j)}
		if h.to > h.from || h.end > h.start {
			hunks = append(hunks, h)
		}
		i, j = h.to, h.end
	}
	return hunks, true
}

// anchor finds a common run of lines, preferring rare lines and long runs. With
// only frequent lines in common it finds none, which at worst gives a conflict.
func (d *differ) anchor(a, b span) (inOld, inNew span) {
	if a.length() == 0 || b.length() == 0 {
		return inOld, inNew
	}
	d.steps -= a.length() + b.length()
	places := map[int][]int{}
	for i := a.start; i < a.end; i++ {
		places[d.old.lines[i]] = append(places[d.old.lines[i]], i)
	}
	rarest := maxOccurrences + 1
	for j := b.start; j < b.end && d.steps >= 0; {
		next, covered := j+1, a.start
		candidates := places[d.new.lines[j]]
		if len(candidates) > rarest {
			candidates = nil
		}
		for _, i := range candidates {
			if i < covered {
				continue
			}
			x, y := d.extend(i, j, a, b)
			rarity := len(candidates)
			for k := x.start; k < x.end && rarity > 1; k++ {
				rarity = min(rarity, len(places[d.old.lines[k]]))
			}
			if x.length() > max(inOld.length(), 1) || rarity < rarest {
				inOld, inNew, rarest = x, y, rarity
			}
			next, covered = max(next, y.end), x.end
		}
		j = next
	}
	if rarest > maxOccurrences {
		return span{}, span{}
	}
	return inOld, inNew
}

// extend grows the match of two lines in both directions.
func (d *differ) extend(i, j int, a, b span) (x, y span) {
	x, y = span{i, i + 1}, span{j, j + 1}
	for x.start > a.start && y.start > b.start && d.old.lines[x.start-1] == d.new.lines[y.start-1] {
		x.start, y.start = x.start-1, y.start-1
	}
	for x.end < a.end && y.end < b.end && d.old.lines[x.end] == d.new.lines[y.end] {
		x.end, y.end = x.end+1, y.end+1
	}
	d.steps -= x.length()
	return x, y
}

func (v version) mark(lines span) {
	for i := lines.start; i < lines.end; i++ {
		v.changed[i] = true
	}
}

// runEnd is the first unchanged line from i on.
func (v version) runEnd(i int) int {
	for i < len(v.lines) && v.changed[i] {
		i++
	}
	return i
}

// runStart is where the changed lines that end at i begin.
func (v version) runStart(i int) int {
	for i > 0 && v.changed[i-1] {
		i--
	}
	return i
}

// A run is the changed lines, perhaps none, between two unchanged ones. Both
// versions have as many runs, and these step from one to its neighbour.
func (v version) runAfter(run span) span  { return span{run.end + 1, v.runEnd(run.end + 1)} }
func (v version) runBefore(run span) span { return span{v.runStart(run.start - 1), run.start - 1} }

// moveUp shifts a run by one line if that gives the same text, joining any run that it meets.
func (v version) moveUp(run *span) bool {
	if run.start == 0 || v.lines[run.start-1] != v.lines[run.end-1] {
		return false
	}
	v.changed[run.start-1], v.changed[run.end-1] = true, false
	*run = span{v.runStart(run.start - 1), run.end - 1}
	return true
}

func (v version) moveDown(run *span) bool {
	if run.end == len(v.lines) || v.lines[run.start] != v.lines[run.end] {
		return false
	}
	v.changed[run.start], v.changed[run.end] = false, true
	*run = span{run.start + 1, v.runEnd(run.end)}
	return true
}

// slide moves each run of changes as far down as it goes, or else to the lowest
// place where it faces a change of the other version.
func (v version) slide(other version) {
	run, facing := span{0, v.runEnd(0)}, span{0, other.runEnd(0)}
	for {
		canFace := false
		for length := 0; length != run.length(); {
			length = run.length()
			for v.moveUp(&run) {
				facing = other.runBefore(facing)
			}
			canFace = facing.length() > 0
			for v.moveDown(&run) {
				facing = other.runAfter(facing)
				canFace = canFace || facing.length() > 0
			}
		}
		for canFace && facing.length() == 0 && v.moveUp(&run) {
			facing = other.runBefore(facing)
		}
		if run.end == len(v.lines) {
			return
		}
		run, facing = v.runAfter(run), other.runAfter(facing)
	}
}
