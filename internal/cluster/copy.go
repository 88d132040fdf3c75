package cluster

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/fluxcd/pkg/chartutil"
	"github.com/fluxcd/pkg/sourceignore"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

const maxGeneratedFiles = 100_000

// copied is a file of a generated artifact, which is read only when needed.
type copied struct {
	digest string
	read   func(context.Context) ([]byte, error)
}

// copier runs one copy operation of an ArtifactGenerator.
type copier struct {
	files    map[string]copied
	from     *source.Snapshot
	tree     *source.Tree
	excludes []string
	merges   bool
}

func copyFiles(ctx context.Context, store *source.Store, artifact *unstructured.Unstructured, inputs map[string]*source.Snapshot) (map[string]copied, error) {
	files := map[string]copied{}
	for _, operation := range entries(artifact, "copy") {
		alias, pattern, _ := strings.Cut(strings.TrimPrefix(field[string](operation, "from"), "@"), "/")
		c := copier{files: files, from: inputs[alias], merges: field[string](operation, "strategy") == "Merge"}
		if c.from == nil {
			return nil, fmt.Errorf("it has no source with the alias %s", alias)
		}
		c.excludes, _, _ = unstructured.NestedStringSlice(operation.Object, "exclude")
		var err error
		if c.tree, err = c.from.VerifiedTree(ctx); err != nil {
			return nil, problem.From(err)
		}
		to := field[string](operation, "to")
		switch target := path.Clean(strings.TrimPrefix(to, "@artifact/")); {
		case !fs.ValidPath(target):
			err = fmt.Errorf("%s lies outside the artifact", to)
		case field[string](operation, "strategy") == "Extract":
			err = c.extract(ctx, store, pattern, target)
		default:
			err = c.run(ctx, pattern, target, strings.HasSuffix(to, "/"))
		}
		if err != nil {
			return nil, err
		}
		if len(files) > maxGeneratedFiles {
			return nil, problem.Unable(v1alpha1.LimitExceededReason, "a generated artifact has more than %d files", maxGeneratedFiles)
		}
	}
	// source-watcher packs an artifact under Flux's default ignore rules.
	ignored := sourceignore.NewDefaultMatcher(nil, nil)
	maps.DeleteFunc(files, func(name string, _ copied) bool { return ignored.Match(strings.Split(name, "/"), false) })
	return files, nil
}

const globCharacters = "*?[]"

// matching returns the paths that a pattern selects and no exclude does, and the folder at which it starts.
func (c copier) matching(pattern string, glob func(fs.FS, string) ([]string, error)) (matches []string, base string, err error) {
	matches, _ = glob(os.DirFS(c.tree.Dir), pattern)
	base = path.Dir(pattern[:strings.IndexAny(pattern, globCharacters)] + "x")
	if matches = slices.DeleteFunc(matches, func(match string) bool { return match == "." || c.excluded(match, base) }); len(matches) == 0 {
		return nil, "", fmt.Errorf("no file matches %s", pattern)
	}
	return matches, base, nil
}

// extract unpacks archives into a folder. Unlike in a copy, ** matches any number of levels.
func (c copier) extract(ctx context.Context, store *source.Store, pattern, target string) (err error) {
	isArchive := func(name string) bool {
		return c.tree.Files[name] != "" && (strings.HasSuffix(strings.ToLower(name), ".tar.gz") || strings.HasSuffix(strings.ToLower(name), ".tgz"))
	}
	names := []string{path.Clean(pattern)}
	switch {
	case strings.ContainsAny(pattern, globCharacters):
		if names, _, err = c.matching(pattern, func(files fs.FS, pattern string) ([]string, error) { return doublestar.Glob(files, pattern) }); err != nil {
			return err
		}
	case c.tree.Files[names[0]] != "" && c.excluded(names[0], "."):
		return nil
	case !isArchive(names[0]):
		return fmt.Errorf("%s is no .tar.gz or .tgz file, which the strategy Extract needs", names[0])
	}
	for _, name := range names {
		if !isArchive(name) {
			continue
		}
		archive := copier{from: store.Extracted(c.from, name)}
		if archive.tree, err = archive.from.Tree(ctx); err != nil {
			return problem.From(err)
		}
		for member := range archive.tree.Files {
			c.files[path.Join(target, member)] = archive.file(member)
		}
		if len(c.files) > maxGeneratedFiles {
			break
		}
	}
	return nil
}

func (c copier) run(ctx context.Context, pattern, target string, intoFolder bool) error {
	if !strings.ContainsAny(pattern, globCharacters) {
		return c.copyNamed(ctx, path.Clean(pattern), target, intoFolder)
	}
	// As in source-watcher, ** matches one level, and each folder that matches is copied whole.
	matches, base, err := c.matching(pattern, fs.Glob)
	if err != nil {
		return err
	}
	for _, match := range matches {
		name := match
		if folder, ok := strings.CutSuffix(pattern, "/**"); ok {
			name = strings.TrimPrefix(match, folder+"/")
		}
		if err := c.copy(ctx, match, path.Join(target, name), base); err != nil {
			return err
		}
	}
	return nil
}

func (c copier) copyNamed(ctx context.Context, name, target string, intoFolder bool) error {
	if c.tree.Files[name] == "" {
		if !holdsFolder(c.tree.Files, name) {
			return fmt.Errorf("%s does not exist", name)
		}
		return c.copy(ctx, name, path.Join(target, path.Base(name)), name)
	}
	if c.excluded(name, ".") {
		return nil
	}
	if intoFolder || holdsFolder(c.files, target) {
		target = path.Join(target, path.Base(name))
	}
	return c.copy(ctx, name, target, ".")
}

func holdsFolder[T any](files map[string]T, folder string) bool {
	return folder == "." || slices.ContainsFunc(slices.Collect(maps.Keys(files)), func(name string) bool { return strings.HasPrefix(name, folder+"/") })
}

func (c copier) copy(ctx context.Context, name, target, base string) error {
	if c.tree.Files[name] != "" {
		if existing, ok := c.files[target]; ok && c.merges {
			return c.merge(ctx, existing, c.file(name), target)
		}
		c.files[target] = c.file(name)
		return nil
	}
	return fs.WalkDir(os.DirFS(c.tree.Dir), name, func(found string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || found == name:
			return err
		case c.excluded(found, base) && entry.IsDir():
			return fs.SkipDir
		case !c.excluded(found, base) && !entry.IsDir():
			c.files[path.Join(target, strings.TrimPrefix(found, name+"/"))] = c.file(found)
		}
		return nil
	})
}

func (c copier) file(name string) copied {
	return copied{digest: c.tree.Files[name], read: func(ctx context.Context) ([]byte, error) {
		tree, err := c.from.Tree(ctx)
		if err != nil {
			return nil, err
		}
		return tree.ReadFile(name)
	}}
}

func (c copier) excluded(name, base string) bool {
	return slices.ContainsFunc(c.excludes, func(pattern string) bool {
		return doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(pattern, strings.TrimPrefix(name, base+"/")) ||
			(!strings.Contains(pattern, "/") && doublestar.MatchUnvalidated(pattern, path.Base(name)))
	})
}

func (c copier) merge(ctx context.Context, under, over copied, target string) error {
	values := map[string]any{}
	for _, file := range []copied{under, over} {
		data, err := file.read(ctx)
		if err != nil {
			return problem.From(err)
		}
		for document := range strings.SplitSeq(string(data), "\n---") {
			var layer map[string]any
			if yaml.Unmarshal([]byte(document), &layer) != nil {
				return fmt.Errorf("a file that is merged into %s is not a YAML mapping", target)
			}
			values = chartutil.MergeMaps(values, layer)
		}
	}
	data, err := yaml.Marshal(values)
	c.files[target] = copied{digest: digestOf(data), read: func(context.Context) ([]byte, error) { return data, nil }}
	return err
}
