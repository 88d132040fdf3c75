package lab

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/sourceignore"
	"github.com/fluxcd/pkg/sourceignore/gitignore"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"
)

func (l *Lab) fetchGit(repository *sourcev1.GitRepository) (*fetched, error) {
	spec := repository.Spec
	if spec.Suspend {
		return nil, nil
	}
	name, served := strings.CutPrefix(spec.URL, l.Sources.URL+"/git/")
	if !served {
		return nil, fmt.Errorf("the lab serves no Git repository at %s", spec.URL)
	}
	var ref sourcev1.GitRepositoryRef
	if spec.Reference != nil {
		ref = *spec.Reference
	}
	if ref.SemVer != "" || len(spec.Include)+len(spec.SparseCheckout) > 0 {
		return nil, errors.New("the stand-in has no ref.semver, include or sparseCheckout; set FLUX_BIN")
	}
	commit, files, err := readTree(l.path("git", name), cmp.Or(ref.Commit, ref.Name, ref.Tag, ref.Branch, "master"))
	if err != nil {
		return nil, fmt.Errorf("failed to checkout and determine revision: %w", err)
	}
	revision := cmp.Or(ref.Name, ref.Tag, ref.Branch, "master") + "@sha1:" + commit
	if ref.Commit != "" && ref.Branch == "" {
		revision = "sha1:" + commit
	}
	data, err := Archive(withoutIgnored(files, spec.Ignore))
	return &fetched{revision: revision, extension: ".tar.gz", data: data}, err
}

func readTree(dir, revision string) (string, Files, error) {
	repository, err := git.PlainOpen(dir)
	if err != nil {
		return "", nil, err
	}
	hash, err := repository.ResolveRevision(plumbing.Revision(revision))
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", revision, err)
	}
	commit, err := repository.CommitObject(*hash)
	if err != nil {
		return "", nil, err
	}
	entries, err := commit.Files()
	if err != nil {
		return "", nil, err
	}
	files := Files{}
	err = entries.ForEach(func(file *object.File) (err error) {
		if file.Mode != filemode.Symlink {
			files[file.Name], err = file.Contents()
		}
		return err
	})
	return hash.String(), files, err
}

// withoutIgnored applies Flux's ignore rules. A directory outlives its ignored files.
func withoutIgnored(files Files, ignore *string) Files {
	var patterns []gitignore.Pattern
	shallowFirst := func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }
	for _, name := range slices.SortedFunc(maps.Keys(files), shallowFirst) {
		if parts := strings.Split(name, "/"); parts[len(parts)-1] == sourceignore.IgnoreFile {
			patterns = append(patterns, sourceignore.ReadPatterns(strings.NewReader(files[name]), parts[:len(parts)-1])...)
		}
	}
	if ignore != nil {
		patterns = append(patterns, sourceignore.ReadPatterns(strings.NewReader(*ignore), nil)...)
	}
	matcher := sourceignore.NewDefaultMatcher(nil, nil)
	if len(patterns) > 0 {
		matcher = sourceignore.NewMatcher(append(sourceignore.VCSPatterns(nil), patterns...))
	}

	kept := Files{}
	for name, content := range files {
		if !matcher.Match(strings.Split(name, "/"), false) {
			kept[name] = content
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if !matcher.Match(strings.Split(dir, "/"), true) {
				kept[dir+"/"] = ""
			}
		}
	}
	return kept
}
