package source

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/opencontainers/go-digest"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func withArtifact(url string, archive []byte) *sourcev1.GitRepository {
	return &sourcev1.GitRepository{
		ObjectMeta: metav1.ObjectMeta{Namespace: "apps", Name: "fleet"},
		Status:     sourcev1.GitRepositoryStatus{Artifact: &meta.Artifact{URL: url, Digest: digest.FromBytes(archive).String()}},
	}
}

func serving(archive []byte) func(context.Context, string) (io.ReadCloser, error) {
	return func(context.Context, string) (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(archive)), nil
	}
}

func TestArtifactIsDownloadedOnce(t *testing.T) {
	content := files{"a/b.yaml": "b", "c.yaml": "b", "large": strings.Repeat("x", smallFileBytes+1), "large2": strings.Repeat("x", smallFileBytes+1)}
	archive := tarball(content, &tar.Header{Name: "empty/", Typeflag: tar.TypeDir})
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = w.Write(archive)
	}))
	defer server.Close()
	t.Setenv("SOURCE_CONTROLLER_LOCALHOST", server.Listener.Addr().String())

	snapshot := must(newStore(t, StoreOptions{}).Snapshot(withArtifact("http://source-controller.invalid/a.tar.gz", archive)))
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { must(snapshot.Tree(t.Context())) })
	}
	group.Wait()
	wantContent(t, snapshot, content)
	if requests.Load() != 1 {
		t.Errorf("%d downloads, want 1", requests.Load())
	}
	if _, err := os.Stat(filepath.Join(must(snapshot.Tree(t.Context())).Dir, "empty")); err != nil {
		t.Errorf("the empty folder is lost: %v", err)
	}
	if !bytes.Equal(must(snapshot.Archive(t.Context())), archive) {
		t.Error("Archive is not the artifact")
	}

	server.Close()
	_, err := must(newStore(t, StoreOptions{}).Snapshot(withArtifact(server.URL, archive))).Tree(t.Context())
	wantProblem(t, err, v1alpha1.ArtifactFailedReason, "cannot download the artifact of GitRepository/apps/fleet: connection refused")
}

func TestBadArtifacts(t *testing.T) {
	const failed, limit = v1alpha1.ArtifactFailedReason, v1alpha1.LimitExceededReason
	good := tarball(files{"a": "a"})
	many, sameFolder := files{}, make([]*tar.Header, 3000)
	for i := range 21 {
		many[fmt.Sprint(i)] = ""
	}
	for i := range sameFolder {
		sameFolder[i] = &tar.Header{Name: "a/", Typeflag: tar.TypeDir}
	}
	for _, test := range []struct {
		name         string
		archive      []byte
		digest       string
		reason, text string
	}{
		{"wrong digest", good, digest.FromString("other").String(), failed, "does not match its digest"},
		{"no digest", good, "sha256:", failed, "not a valid"},
		{"not an archive", []byte("<html>an error page</html>"), "", failed, "not a complete tar.gz"},
		{"cut short", good[:len(good)/2], "", failed, "not a complete tar.gz"},
		{"parent path", tarball(files{"a/../../b": ""}), "", failed, "not inside its folder"},
		{"absolute path", tarball(files{"/b": ""}), "", failed, "not inside its folder"},
		{"link", tarball(nil, &tar.Header{Name: "l", Typeflag: tar.TypeSymlink, Linkname: ".."}), "", failed, "neither a regular file"},
		{"file and folder", tarball(files{"a": "", "a/b": ""}), "", failed, "both as a file and as a folder"},
		{"download", bytes.Repeat([]byte("x"), 50_001), "", limit, "download limit of 50000 bytes"},
		{"bomb", tarball(nil, &tar.Header{Name: "zeros", Size: 1 << 40}), "", limit, "1 MiB of content"},
		{"header bomb", tarball(nil, sameFolder...), "", limit, "1 MiB of content"},
		{"files", tarball(many), "", limit, "20 files"},
		{"depth", tarball(files{"1/2/3/4/5/6": ""}), "", limit, "5 levels"},
	} {
		t.Run(test.name, func(t *testing.T) {
			store := newStore(t, StoreOptions{Fetch: serving(test.archive), MaxDownloadBytes: 50_000, MaxUnpackedBytes: 1 << 20, MaxFiles: 20, MaxDepth: 5})
			obj := withArtifact("", test.archive)
			if test.digest != "" {
				obj.Status.Artifact.Digest = test.digest
			}
			_, err := must(store.Snapshot(obj)).Tree(t.Context())
			wantProblem(t, err, test.reason, test.text)
			if left := must(filepath.Glob(filepath.Join(store.options.Dir, "*", "*"))); len(left) > 0 {
				t.Errorf("left behind: %v", left)
			}
		})
	}
}

func TestStoreEvictsOnlyReleasedTrees(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := newStore(t, StoreOptions{MaxDiskBytes: 350})
		put := func(ctx context.Context, letter string) (*Tree, error) {
			return store.FromFiles(ctx, map[string][]byte{"shared": make([]byte, 100), "own": bytes.Repeat([]byte(letter), 100)})
		}
		short, release := context.WithCancel(t.Context())
		defer release()
		first, second := must(put(short, "a")), must(put(t.Context(), "b"))
		if !os.SameFile(must(os.Stat(first.Dir+"/shared")), must(os.Stat(second.Dir+"/shared"))) {
			t.Error("equal content is stored twice")
		}
		_, err := put(t.Context(), "c")
		wantProblem(t, err, v1alpha1.LimitExceededReason, "disk limit")

		release()
		synctest.Wait()
		must(put(t.Context(), "c"))
		if _, err := os.Stat(first.Dir); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("the released tree is still there: %v", err)
		}
		if got := onDisk(t, second); len(got["shared"]) != 100 || got["own"][0] != 'b' {
			t.Errorf("the pinned tree was harmed: %q", got)
		}

		must(NewStore(StoreOptions{Dir: store.options.Dir}))
		if left := must(os.ReadDir(store.TreeRoot())); len(left) > 0 {
			t.Errorf("a new store kept %v", left)
		}
	})
}

func TestTree(t *testing.T) {
	tree := must(newStore(t, StoreOptions{}).FromFiles(t.Context(), map[string][]byte{
		"app/x": []byte("1"), "app-2/x": []byte("2"), "copy/of/x": []byte("1"), "renamed/y": []byte("1"),
	}))
	for other, same := range map[string]bool{"./app/": true, "copy/of": true, "app-2": false, "renamed": false, ".": false, "missing": false} {
		if got := tree.DirDigest("app") == tree.DirDigest(other); got != same {
			t.Errorf("app and %s have the same digest: %v, want %v", other, got, same)
		}
	}
	if got := string(must(tree.ReadFile("../../app/./x"))); got != "1" {
		t.Errorf("read %q", got)
	}
	if _, err := tree.ReadFile("app"); !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), tree.Dir) {
		t.Errorf("reading a folder: %v", err)
	}
}

func TestGetAndCurrent(t *testing.T) {
	c := newCluster(t)
	c.create(&sourcev1.HelmRepository{ObjectMeta: c.named("charts"), Spec: sourcev1.HelmRepositorySpec{URL: "oci://charts.invalid", Type: "oci"}})
	check(t, Current(must(Get(t.Context(), c, Ref{"HelmRepository", c.namespace, "charts"}))))
	_, err := Get(t.Context(), c, Ref{"Bucket", c.namespace, "charts"})
	wantProblem(t, err, v1alpha1.SourceNotFoundReason, "Bucket/"+c.namespace+"/charts")

	condition := func(kind string, status metav1.ConditionStatus) []metav1.Condition {
		return []metav1.Condition{{Type: kind, Status: status, Reason: "GitOperationFailed", Message: password}}
	}
	for want, change := range map[string]func(*sourcev1.GitRepository){
		"":                    func(r *sourcev1.GitRepository) { r.Status.Conditions = condition("Ready", "Unknown") },
		"(GitOperationFailed": func(r *sourcev1.GitRepository) { r.Status.Conditions = condition("Ready", "False") },
		"is not ready":        func(r *sourcev1.GitRepository) { r.Status.Conditions = condition("FetchFailed", "True") },
		"not fetched yet":     func(r *sourcev1.GitRepository) { r.Generation++ },
		"no artifact":         func(r *sourcev1.GitRepository) { r.Status.Artifact = nil },
	} {
		repo := withArtifact("", nil)
		if change(repo); want == "" {
			check(t, Current(repo))
		} else {
			wantProblem(t, Current(repo), v1alpha1.SourceNotReadyReason, want)
		}
	}
}

func fleetOf(count int) files {
	content := files{}
	for i := range count {
		content[fmt.Sprintf("apps/team-%d/release-%d.yaml", i/20, i)] = strings.Repeat(fmt.Sprintf("key: value %d\n", i), 40)
	}
	return content
}

// BenchmarkNewRevision unpacks 1,000 files of which one is new, against the same with all of them new.
func BenchmarkNewRevision(b *testing.B) {
	for _, name := range []string{"one-changed", "all-new"} {
		b.Run(name, func(b *testing.B) {
			content, store := fleetOf(1000), newStore(b, StoreOptions{})
			for i := 0; b.Loop(); i++ {
				b.StopTimer()
				content["changed"] = fmt.Sprint(i)
				archive := tarball(content)
				if name == "all-new" {
					store = newStore(b, StoreOptions{})
				}
				store.options.Fetch = serving(archive)
				b.StartTimer()
				must(must(store.Snapshot(withArtifact("", archive))).Tree(b.Context()))
			}
		})
	}
}
