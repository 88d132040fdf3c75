package kustomize

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	securefs "github.com/fluxcd/pkg/kustomize/filesys"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// remoteBaseName stands in messages for the folder that holds a remote base.
const remoteBaseName = "(remote base)"

// overlay replaces some files of a read-only tree, and notes every path that is asked for.
type overlay struct {
	filesys.FileSystem
	root string
	// bases are the trees of the remote bases, by folder. They are all that can be read outside the root.
	bases    map[string]filesys.FileSystem
	replaced map[string][]byte
	touched  map[string]bool
	// regular has the names of the regular files in each folder that is inside the tree, and reached without a link. It is nil unless the tree is on disk.
	regular map[string]map[string]bool
	// last is the latest file that was asked for, which an error is likely to be about.
	last string
}

func newOverlay(root string, remotes []loadedRemote) (o *overlay, err error) {
	o = &overlay{root: root, bases: map[string]filesys.FileSystem{}, replaced: map[string][]byte{}, touched: map[string]bool{}, regular: map[string]map[string]bool{}}
	for _, remote := range remotes {
		if !remote.IsBase {
			continue
		}
		if o.bases[remote.Dir], err = securefs.MakeFsOnDiskSecure(remote.Dir); err != nil {
			return nil, err
		}
	}
	o.FileSystem, err = securefs.MakeFsOnDiskSecure(root)
	return o, err
}

// baseOf returns the folder of the remote base that holds a path, or "".
func (o *overlay) baseOf(path string) string {
	for folder := range o.bases {
		if inside, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(inside) {
			return folder
		}
	}
	return ""
}

func (o *overlay) diskOf(path string) filesys.FileSystem {
	if base := o.baseOf(path); base != "" {
		return o.bases[base]
	}
	return o.FileSystem
}

// name returns a path as the repository spells it.
func (o *overlay) name(path string) string {
	if base := o.baseOf(path); base != "" {
		return remoteBaseName + filepath.ToSlash(strings.TrimPrefix(filepath.Clean(path), base))
	}
	name, err := filepath.Rel(o.root, path)
	if err != nil {
		return path
	}
	return filepath.ToSlash(name)
}

// withoutBases takes the temporary names of remote bases out of a message.
func (o *overlay) withoutBases(message string) string {
	for folder := range o.bases {
		message = strings.NewReplacer(folder, remoteBaseName, filepath.Base(folder), remoteBaseName).Replace(message)
	}
	return message
}

func (o *overlay) touch(path string) (replacement []byte, replaced bool) {
	if o.baseOf(path) == "" {
		o.touched[o.name(path)] = true
	}
	replacement, replaced = o.replaced[filepath.Clean(path)]
	return replacement, replaced
}

// isRegular lets Flux's confinement check a folder once, where it would follow every step of every file's path.
func (o *overlay) isRegular(path string) bool {
	folder := filepath.Dir(path)
	names, known := o.regular[folder]
	if !known && o.regular != nil {
		names = map[string]bool{}
		if confirmed, file, err := o.diskOf(folder).CleanedAbs(folder); err == nil && file == "" && confirmed.String() == folder {
			entries, _ := os.ReadDir(folder) // Flux's own file system then meets the failure.
			for _, entry := range entries {
				names[entry.Name()] = entry.Type().IsRegular()
			}
		}
		o.regular[folder] = names
	}
	return names[filepath.Base(path)] && path == filepath.Clean(path)
}

func (o *overlay) ReadFile(path string) (_ []byte, err error) {
	data, replaced := o.touch(path)
	if !replaced && o.isRegular(path) {
		data, err = os.ReadFile(filepath.Clean(path))
	} else if !replaced {
		data, err = o.diskOf(path).ReadFile(path)
	}
	// Kustomize tries every name that a kustomization file may have.
	if err == nil || !slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path)) {
		o.last = path
	}
	return data, err
}

func (o *overlay) Exists(path string) bool {
	_, replaced := o.touch(path)
	return replaced || o.isRegular(path) || o.diskOf(path).Exists(path)
}

func (o *overlay) IsDir(path string) bool {
	o.touch(path)
	return !o.isRegular(path) && o.diskOf(path).IsDir(path)
}

func (o *overlay) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	if o.touch(path); o.isRegular(path) {
		return filesys.ConfirmedDir(filepath.Dir(path)), filepath.Base(path), nil
	}
	return o.diskOf(path).CleanedAbs(path)
}
