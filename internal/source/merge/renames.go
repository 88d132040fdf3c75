package merge

import (
	"maps"
	"path"
	"slices"

	"github.com/go-git/go-git/v5/plumbing"
)

// side is one of the two versions, with what it removed from the base and added to it.
type side struct {
	base, files Files
	scorer      *scorer
	// removed and added leave out empty files, which Git never pairs.
	removed, added []string

	// copies holds, for a removed file, the added ones with the same content.
	copies map[string][]string
	// moved holds the pairs among those that leave Git no choice.
	moved map[string]string
	// sources and targets are what may be left for pairing by similarity.
	sources, targets []string
	// doubtful are the targets that Git may have used for an exact copy.
	doubtful map[string]bool
}

// rename is where a removed file went. It has no candidates if it was deleted.
type rename struct {
	candidates []string
	// sure is set if Git certainly picks the one candidate.
	sure bool
}

func newSide(base, files Files, scorer *scorer) *side {
	s := &side{base: base, files: files, scorer: scorer, copies: map[string][]string{}, moved: map[string]string{}, doubtful: map[string]bool{}}
	s.removed, s.added = onlyIn(base, files), onlyIn(files, base)
	removedAs, addedAs := byContent(s.removed, base), byContent(s.added, files)
	for _, from := range s.removed {
		content := contentOf(base[from])
		rivals, copies := removedAs[content], addedAs[content]
		s.copies[from] = copies
		if to, ok := exactMove(from, rivals, copies); ok {
			s.moved[from] = to
		} else if len(copies) < len(rivals) {
			s.sources = append(s.sources, from)
		}
	}
	for _, to := range s.added {
		content := contentOf(files[to])
		if originals := removedAs[content]; len(originals) < len(addedAs[content]) {
			s.targets = append(s.targets, to)
			s.doubtful[to] = len(originals) > 0
		}
	}
	return s
}

func onlyIn(files, other Files) []string {
	empty := plumbing.ComputeHash(plumbing.BlobObject, nil)
	var names []string
	for name, file := range files {
		if !other[name].Exists() && file.Hash != empty {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// contentOf ignores the executable bit.
func contentOf(file File) File {
	if file.Regular() {
		file.Mode = 0
	}
	return file
}

func byContent(names []string, files Files) map[File][]string {
	groups := map[File][]string{}
	for _, name := range names {
		groups[contentOf(files[name])] = append(groups[contentOf(files[name])], name)
	}
	return groups
}

// exactMove pairs equal files if there is one of each, or if their names pair them all off.
func exactMove(from string, rivals, copies []string) (string, bool) {
	if len(rivals) == 1 && len(copies) == 1 {
		return copies[0], true
	}
	const maxGroup = 100 // Git looks no further.
	if len(rivals) != len(copies) || len(copies) > maxGroup {
		return "", false
	}
	byName := map[string]string{}
	for _, to := range copies {
		byName[path.Base(to)] = to
	}
	unclaimed := maps.Clone(byName)
	for _, rival := range rivals {
		delete(unclaimed, path.Base(rival))
	}
	return byName[path.Base(from)], len(byName) == len(copies) && len(unclaimed) == 0
}

// follow finds out what became of a file that this side no longer has.
func (s *side) follow(from string) rename {
	if to, ok := s.moved[from]; ok {
		return rename{[]string{to}, true}
	}
	copies, removed := s.copies[from]
	if !removed {
		return rename{}
	}
	found := rename{candidates: slices.Clone(copies)}
	best, bestScore := "", 0.0
	for _, to := range s.targets {
		score := s.score(from, to)
		if score >= renameScore-margin || s.scorer.gaveUp {
			found.candidates = append(found.candidates, to)
		}
		if score > bestScore {
			best, bestScore = to, score
		}
	}
	if len(copies) > 0 || bestScore < renameScore+margin {
		return found
	}
	to, sure := s.namesake(from)
	if !sure {
		to, sure = best, s.unrivalled(from, best, bestScore)
	}
	if sure && !s.doubtful[to] && !s.scorer.gaveUp {
		return rename{[]string{to}, true}
	}
	return found
}

func (s *side) score(from, to string) float64 { return s.scorer.score(s.base[from], s.files[to]) }

func sameName(a, b string) bool { return path.Base(a) == path.Base(b) }

// namesake is the very similar target with a name that only it and from have.
func (s *side) namesake(from string) (string, bool) {
	differs := func(name string) bool { return !sameName(name, from) }
	sources, targets := slices.DeleteFunc(slices.Clone(s.sources), differs), slices.DeleteFunc(slices.Clone(s.targets), differs)
	if len(sources) != 1 || len(targets) != 1 {
		return "", false
	}
	return targets[0], s.score(from, targets[0]) >= sameNameScore+margin
}

// unrivalled reports whether the two are each other's best match by any of Git's rules.
func (s *side) unrivalled(from, to string, score float64) bool {
	rivals := func(source, target string) bool {
		other := s.score(source, target)
		return other > score-margin || sameName(source, target) && other > sameNameScore-margin
	}
	return !slices.ContainsFunc(s.targets, func(target string) bool { return target != to && rivals(from, target) }) &&
		!slices.ContainsFunc(s.sources, func(source string) bool { return source != from && rivals(source, to) })
}

// movedFolders returns the folders that this side has left, taking some file along,
// and that hold one of the given paths.
func (s *side) movedFolders(paths []string) map[string]bool {
	kept, asked, moved := foldersOf(maps.Keys(s.files)), foldersOf(slices.Values(paths)), map[string]bool{}
	for _, from := range s.removed {
		for dir := path.Dir(from); dir != "." && !kept[dir]; dir = path.Dir(dir) {
			if asked[dir] && !moved[dir] && len(s.follow(from).candidates) > 0 {
				moved[dir] = true
			}
		}
	}
	return moved
}
