package source

import (
	"context"
	"maps"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source/merge"
)

// hasForeignFiles reports whether an artifact holds files of other repositories.
func hasForeignFiles(repo *sourcev1.GitRepository) bool {
	return len(repo.Spec.Include) > 0 || repo.Spec.RecurseSubmodules
}

// addMerge stores the result of a merge into the commit that production has. What spec.include
// brings, and the submodules that the merge leaves alone, are taken from production's artifact.
func (b *builder) addMerge(ctx context.Context, store *Store, files merge.Files, blobs gitBlobs, production *sourcev1.GitRepository, commit plumbing.Hash) error {
	if !hasForeignFiles(production) {
		return b.addCheckout(files, blobs, production)
	}
	before, err := blobs.mirror.files(commit, RefOf(production).String(), store.options)
	if err != nil {
		return err
	}
	var folders []string
	for _, include := range production.Spec.Include {
		folder := rooted(include.GetToPath())
		inside := func(name string) bool { return isBelow(name, folder) }
		if slices.ContainsFunc(slices.Collect(maps.Keys(files)), inside) || slices.ContainsFunc(slices.Collect(maps.Keys(before)), inside) {
			return problem.Finding(v1alpha1.NotModelled, "the spec.include of %s writes over files in Git; merge production into the branch", RefOf(production))
		}
		folders = append(folders, folder)
	}
	own := maps.Clone(files)
	for name, file := range files {
		if production.Spec.RecurseSubmodules && file.Mode == filemode.Submodule && file == before[name] {
			folders = append(folders, name)
			delete(own, name)
		}
	}
	artifact, err := store.Snapshot(production)
	if err != nil {
		return err
	}
	tree, err := artifact.Tree(ctx)
	if err != nil {
		return err
	}
	var foreign []entry
	for _, name := range tree.paths() {
		if slices.ContainsFunc(folders, func(folder string) bool { return isBelow(name, folder) }) {
			foreign = append(foreign, diskEntry(name, tree.onDisk(name)))
		}
	}
	return b.addCheckout(own, blobs, production, foreign...)
}

func isBelow(name, folder string) bool {
	return folder == "" || strings.HasPrefix(name+"/", folder+"/")
}
