package source

import (
	"io"
	"path"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/sourceignore"
	"github.com/fluxcd/pkg/sourceignore/gitignore"
)

// entry is something in a checkout that Flux's ignore rules have yet to pass.
type entry struct {
	path string
	// id, if set, identifies the content.
	id string
	// open is nil for a folder and for a link, which only keeps its folder alive.
	open  func() (content io.ReadCloser, length int64, err error)
	isDir bool
}

const maxIgnoreFileBytes = 1 << 20

// addFiltered stores the entries that source-controller would put in an artifact.
func (b *builder) addFiltered(entries []entry, ignore *string) error {
	matcher, err := ignoreMatcher(entries, ignore)
	if err != nil {
		return err
	}
	return b.addUnless(entries, matcher)
}

// addAll stores entries under no ignore rules.
func (b *builder) addAll(entries []entry) error {
	return b.addUnless(entries, sourceignore.NewMatcher(nil))
}

func (b *builder) addUnless(entries []entry, matcher gitignore.Matcher) error {
	seen := map[string]bool{".": true}
	for _, e := range entries {
		dir := e.path
		if !e.isDir {
			dir = path.Dir(e.path)
		}
		// A folder outlives its ignored files.
		for ; !seen[dir]; dir = path.Dir(dir) {
			seen[dir] = true
			if matcher.Match(strings.Split(dir, "/"), true) {
				continue
			}
			if err := b.addDir(dir); err != nil {
				return err
			}
		}
		if e.open == nil || matcher.Match(strings.Split(e.path, "/"), false) {
			continue
		}
		if err := b.addEntry(e); err != nil {
			return err
		}
	}
	return nil
}

// ignoreMatcher ranks patterns as Flux does: a folder's own file before those of
// its subfolders, and spec.ignore last. Any pattern turns the defaults off.
func ignoreMatcher(entries []entry, ignore *string) (gitignore.Matcher, error) {
	var files []entry
	for _, e := range entries {
		if e.open != nil && path.Base(e.path) == sourceignore.IgnoreFile {
			files = append(files, e)
		}
	}
	slices.SortFunc(files, func(a, b entry) int { return slices.Compare(folders(a.path), folders(b.path)) })
	var patterns []gitignore.Pattern
	for _, file := range files {
		content, _, err := file.open()
		if err != nil {
			return nil, err
		}
		patterns = append(patterns, sourceignore.ReadPatterns(io.LimitReader(content, maxIgnoreFileBytes), folders(file.path))...)
		_ = content.Close()
	}
	if ignore != nil {
		patterns = append(patterns, sourceignore.ReadPatterns(strings.NewReader(*ignore), nil)...)
	}
	if len(patterns) == 0 {
		return sourceignore.NewDefaultMatcher(nil, nil), nil
	}
	return sourceignore.NewMatcher(append(sourceignore.VCSPatterns(nil), patterns...)), nil
}

// folders returns the elements of a path but the last.
func folders(name string) []string {
	elements := strings.Split(name, "/")
	return elements[:len(elements)-1]
}
