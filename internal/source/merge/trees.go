package merge

import (
	"context"
	"errors"
	"hash/maphash"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/sourceignore/gitignore"
	"github.com/go-git/go-git/v5/plumbing"
)

type merger struct {
	ctx                context.Context
	blobs              Blobs
	base, ours, theirs Files

	merged    Files
	conflicts map[string]bool
	// settled are the paths that a rename has dealt with.
	settled map[string]bool
	// special matches the files that .gitattributes does not want merged as text.
	special []gitignore.Pattern
	err     error
}

// Trees merges ours and theirs, which both descend from base. It returns either
// the result or the sorted paths that conflict.
func Trees(ctx context.Context, blobs Blobs, base, ours, theirs Files) (merged Files, conflicts []string, err error) {
	m := &merger{
		ctx: ctx, blobs: blobs, base: base, ours: ours, theirs: theirs,
		merged: make(Files, len(ours)), conflicts: map[string]bool{}, settled: map[string]bool{},
	}
	m.readAttributes()
	scorer := &scorer{merger: m, seed: maphash.MakeSeed(), prints: map[plumbing.Hash]fingerprint{}}
	left, right := newSide(base, ours, scorer), newSide(base, theirs, scorer)
	for _, from := range left.removed {
		if !theirs[from].Exists() {
			m.removedByBoth(from, left.follow(from), right.follow(from))
		}
	}
	for _, pair := range [][2]*side{{left, right}, {right, left}} {
		m.carryEdits(pair[0], pair[1].files)
		m.checkMovedFolders(pair[0], pair[1].files)
	}
	for _, files := range []Files{ours, theirs} {
		for name := range files {
			if !m.settled[name] {
				m.settle(name, base[name], ours[name], theirs[name])
			}
		}
	}
	for dir := range foldersOf(maps.Keys(m.merged)) {
		if m.merged[dir].Exists() {
			m.conflicts[dir] = true
		}
	}
	if err := errors.Join(m.err, ctx.Err()); err != nil || len(m.conflicts) > 0 {
		return nil, slices.Sorted(maps.Keys(m.conflicts)), err
	}
	return m.merged, nil, nil
}

// removedByBoth is clean if both sides deleted the file or moved it to the same place.
func (m *merger) removedByBoth(from string, ours, theirs rename) {
	if ours.sure && theirs.sure && ours.candidates[0] == theirs.candidates[0] {
		to := ours.candidates[0]
		m.settle(to, m.base[from], m.ours[to], m.theirs[to])
		return
	}
	// After a squash or a cherry-pick both sides hold the same files, however they are paired.
	if !slices.Equal(ours.candidates, theirs.candidates) ||
		slices.ContainsFunc(ours.candidates, func(to string) bool { return m.ours[to] != m.theirs[to] }) {
		m.conflicts[from] = true
	}
}

// carryEdits takes the other side's edits along to the files that mover renamed.
func (m *merger) carryEdits(mover *side, other Files) {
	for _, from := range mover.removed {
		if !other[from].Exists() || other[from] == m.base[from] {
			continue
		}
		if moved := mover.follow(from); moved.sure && !other[moved.candidates[0]].Exists() {
			to := moved.candidates[0]
			m.settled[from] = true
			m.settle(to, m.base[from], mover.files[to], other[from])
		}
	}
}

// checkMovedFolders refuses a file added to a folder that mover renamed, as Git does by default.
func (m *merger) checkMovedFolders(mover *side, other Files) {
	var added []string
	for name := range other {
		if !m.base[name].Exists() {
			added = append(added, name)
		}
	}
	moved := mover.movedFolders(added)
	for _, name := range added {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if moved[dir] {
				m.conflicts[name] = true
			}
		}
	}
}

func (m *merger) settle(name string, base, ours, theirs File) {
	m.settled[name] = true
	merged, clean := pick(base, ours, theirs)
	if !clean && base.Regular() && ours.Regular() && theirs.Regular() {
		merged.Mode, _ = pick(base.Mode, ours.Mode, theirs.Mode)
		if merged.Hash, clean = pick(base.Hash, ours.Hash, theirs.Hash); !clean {
			merged.Hash, clean = m.mergeContent(name, base, ours, theirs)
		}
	}
	if !clean {
		m.conflicts[name] = true
	} else if merged.Exists() {
		m.merged[name] = merged
	}
}

// pick takes the side that changed, unless both did in different ways.
func pick[T comparable](base, ours, theirs T) (T, bool) {
	if ours == base {
		return theirs, true
	}
	return ours, theirs == base || theirs == ours
}

func (m *merger) mergeContent(name string, base, ours, theirs File) (plumbing.Hash, bool) {
	if m.ctx.Err() != nil || gitignore.NewMatcher(m.special).Match(strings.Split(name, "/"), false) {
		return plumbing.ZeroHash, false
	}
	var contents [3][]byte
	for i, file := range []File{base, ours, theirs} {
		var ok bool
		if contents[i], ok = m.read(file); !ok {
			return plumbing.ZeroHash, false
		}
	}
	merged, clean := Text(contents[0], contents[1], contents[2])
	if !clean {
		return plumbing.ZeroHash, false
	}
	return m.blobs.Write(merged), true
}

func (m *merger) read(file File) ([]byte, bool) {
	content, err := m.blobs.Read(file.Hash, maxFileBytes)
	if err != nil && !errors.Is(err, ErrTooLarge) {
		m.err = err
	}
	return content, err == nil
}

func (m *merger) readAttributes() {
	setsDriver := func(attribute string) bool {
		return attribute == "binary" || attribute == "-merge" || strings.HasPrefix(attribute, "merge=") && attribute != "merge=text"
	}
	for name, file := range m.ours {
		if path.Base(name) != ".gitattributes" || !file.Regular() {
			continue
		}
		content, _ := m.read(file)
		elements := strings.Split(name, "/")
		for line := range strings.Lines(string(content)) {
			if fields := strings.Fields(line); len(fields) > 1 && slices.ContainsFunc(fields[1:], setsDriver) {
				m.special = append(m.special, gitignore.ParsePattern(fields[0], elements[:len(elements)-1]))
			}
		}
	}
}

// foldersOf returns every folder above the given paths, but the root.
func foldersOf(paths iter.Seq[string]) map[string]bool {
	folders := map[string]bool{}
	for name := range paths {
		for dir := path.Dir(name); dir != "." && dir != "/" && !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return folders
}
