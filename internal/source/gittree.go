package source

import (
	"bytes"
	"io"
	"maps"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	gitobject "github.com/go-git/go-git/v5/plumbing/object"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source/merge"
)

// files lists a commit. The limits apply here already, since a few trees that
// repeat each other can stand for billions of paths.
func (m *mirror) files(commit plumbing.Hash, subject string, limits StoreOptions) (merge.Files, error) {
	decoded, err := m.commit(commit)
	if err != nil {
		return nil, err
	}
	files, seen := merge.Files{}, 0
	var walk func(hash plumbing.Hash, prefix string, depth int) error
	walk = func(hash plumbing.Hash, prefix string, depth int) error {
		if depth > limits.MaxDepth {
			return tooMany(subject, limits.MaxDepth, "levels of folders")
		}
		tree, err := gitobject.GetTree(m.holder(hash), hash)
		if err != nil {
			return err
		}
		if seen += len(tree.Entries); seen > limits.MaxFiles {
			return tooMany(subject, limits.MaxFiles, "files and folders")
		}
		for _, item := range tree.Entries {
			if item.Name == "" || item.Name == "." || item.Name == ".." || strings.Contains(item.Name, "/") {
				return problem.Unable(v1alpha1.ArtifactFailedReason, "%s holds the name %.200q, which Git does not allow", subject, item.Name)
			}
			if item.Mode != filemode.Dir {
				files[prefix+item.Name] = merge.File{Mode: item.Mode, Hash: item.Hash}
			} else if err := walk(item.Hash, prefix+item.Name+"/", depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return files, walk(decoded.TreeHash, "", 1)
}

// gitBlobs are a mirror's files, those that a merge has made, and those that only a work tree has.
type gitBlobs struct {
	mirror *mirror
	made   map[plumbing.Hash][]byte
	onDisk map[plumbing.Hash]entry
}

func (g gitBlobs) open(hash plumbing.Hash) (io.ReadCloser, int64, error) {
	if data, ok := g.made[hash]; ok {
		return io.NopCloser(bytes.NewReader(data)), int64(len(data)), nil
	}
	if file, ok := g.onDisk[hash]; ok {
		return file.open()
	}
	blob, err := g.mirror.holder(hash).EncodedObject(plumbing.BlobObject, hash)
	if err != nil {
		return nil, 0, err
	}
	content, err := blob.Reader()
	return content, blob.Size(), err
}

func (g gitBlobs) Read(hash plumbing.Hash, limit int64) ([]byte, error) {
	content, length, err := g.open(hash)
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	if length > limit {
		return nil, merge.ErrTooLarge
	}
	return io.ReadAll(content)
}

func (g gitBlobs) Write(content []byte) plumbing.Hash {
	hash := plumbing.ComputeHash(plumbing.BlobObject, content)
	g.made[hash] = content
	return hash
}

// entries lists a checkout, in which a submodule is an empty folder.
func (g gitBlobs) entries(files merge.Files) (entries []entry) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file := files[name]
		e := entry{path: name, id: "git " + file.Hash.String(), isDir: file.Mode == filemode.Submodule}
		if file.Regular() {
			e.open = func() (io.ReadCloser, int64, error) { return g.open(file.Hash) }
		}
		entries = append(entries, e)
	}
	return entries
}

// addCheckout stores files as source-controller would for repo, with the foreign ones that other repositories bring.
func (b *builder) addCheckout(files merge.Files, blobs gitBlobs, repo *sourcev1.GitRepository, foreign ...entry) error {
	var sparse []string
	for _, dir := range repo.Spec.SparseCheckout {
		sparse = append(sparse, strings.TrimPrefix(dir, "./"))
	}
	entries := foreign
	for _, e := range blobs.entries(files) {
		// Flux's Git client compares text, so "app" also brings "apps".
		if len(sparse) > 0 && !slices.ContainsFunc(sparse, func(dir string) bool { return strings.HasPrefix(e.path, dir) }) {
			continue
		}
		if e.isDir && repo.Spec.RecurseSubmodules {
			return notModelled(repo, "has submodules, which previews do not fetch")
		}
		entries = append(entries, e)
	}
	for _, dir := range sparse {
		dir = rooted(dir)
		if dir != "" && !slices.ContainsFunc(entries, func(e entry) bool { return strings.HasPrefix(e.path+"/", dir+"/") }) {
			return invalid(RefOf(repo), "lists "+dir+" in spec.sparseCheckout, but the commit has no such folder")
		}
	}
	return b.addFiltered(entries, repo.Spec.Ignore)
}
