package source

import (
	"archive/tar"
	"context"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
)

func TestASuccessorEqualsAFreshTree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		random, store := rand.New(rand.NewPCG(1, 2)), newStore(t, StoreOptions{})
		pick := func(options ...string) string { return options[random.IntN(len(options))] }
		large := strings.Repeat("x", smallFileBytes+1)
		for round := range 200 {
			content := files{"round": string(rune('0' + round))}
			for range random.IntN(8) {
				name := pick("a", "b") + pick("", "/a", "/b") + pick("", "/a", "/b")
				if !slices.ContainsFunc(slices.Collect(maps.Keys(content)), func(other string) bool {
					return strings.HasPrefix(other+"/", name+"/") || strings.HasPrefix(name, other+"/")
				}) {
					content[name] = pick("one", "one", "two", "", pick("three", large))
				}
			}
			archive := tarball(content, &tar.Header{Name: pick("empty/", "void/"), Typeflag: tar.TypeDir})
			store.options.Fetch = serving(archive)
			if round%10 == 9 {
				archive = archive[:len(archive)-40]
				store.options.Fetch = serving(archive)
			}
			ctx, release := context.WithCancel(t.Context())
			if tree, err := must(store.Snapshot(withArtifact("", archive))).Tree(ctx); err == nil {
				var folders []string
				check(t, fs.WalkDir(os.DirFS(tree.Dir), ".", func(name string, item fs.DirEntry, err error) error {
					if err == nil && item.IsDir() && name != "." {
						folders = append(folders, name)
					}
					return err
				}))
				if !maps.Equal(onDisk(t, tree), content) || !slices.Equal(slices.Sorted(slices.Values(folders)), slices.Sorted(slices.Values(tree.Folders()))) {
					t.Fatalf("round %d: the disk has %v and the folders %v, want %v and %v", round, slices.Sorted(maps.Keys(tree.Files)), folders, slices.Sorted(maps.Keys(content)), tree.Folders())
				}
			} else if round%10 != 9 {
				t.Fatalf("round %d: %v", round, err)
			}
			release()
			synctest.Wait()
		}
		if kept := len(must(os.ReadDir(store.TreeRoot()))); kept > 2 {
			t.Errorf("%d trees of one source are kept, want the last two", kept)
		}
		if store.evictWhile(func() bool { return true }); store.blobs.size() != 0 || len(store.blobs.held) != 0 {
			t.Errorf("without any tree, %d blobs are held", len(store.blobs.held))
		}
	})
}
