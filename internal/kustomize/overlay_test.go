package kustomize

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	securefs "github.com/fluxcd/pkg/kustomize/filesys"
)

func TestTheOverlayIsConfinedAsFluxIs(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	root, outside := filepath.Join(dir, "root"), filepath.Join(dir, "outside")
	if err := errors.Join(err, os.MkdirAll(root+"/app", 0o700), os.MkdirAll(outside, 0o700),
		os.WriteFile(root+"/app/a.yaml", []byte("a"), 0o600), os.WriteFile(outside+"/a.yaml", []byte("private"), 0o600),
		os.Symlink("a.yaml", root+"/app/near.yaml"), os.Symlink(outside+"/a.yaml", root+"/app/far.yaml"),
		os.Symlink("app", root+"/near"), os.Symlink(outside, root+"/far")); err != nil {
		t.Fatal(err)
	}
	ours, oursErr := newOverlay(root, nil)
	fluxs, fluxsErr := securefs.MakeFsOnDiskSecure(root)
	if err := errors.Join(oursErr, fluxsErr); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"app/a.yaml": "a", "app/near.yaml": "a", "near/a.yaml": "a", "app/../app/a.yaml": "a",
		"app": "", "app/none.yaml": "", "app/a.yaml/a.yaml": "", "app/far.yaml": "", "far/a.yaml": "", "../outside/a.yaml": "",
	} {
		path := root + "/" + name
		if got, _ := ours.ReadFile(path); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
		folder, file, _ := ours.CleanedAbs(path)
		wantFolder, wantFile, _ := fluxs.CleanedAbs(path)
		if folder != wantFolder || file != wantFile || ours.Exists(path) != fluxs.Exists(path) || ours.IsDir(path) != fluxs.IsDir(path) {
			t.Errorf("%s is not seen as Flux sees it", name)
		}
	}
	if got, err := ours.ReadFile(outside + "/a.yaml"); err == nil {
		t.Errorf("read %q outside the tree", got)
	}
}
