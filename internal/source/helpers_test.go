package source

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// The control plane starts with the first test that needs it.
var (
	started    *controlplane.ControlPlane
	namespaces atomic.Int32
	startOnce  = sync.OnceValue(func() (err error) {
		started, err = controlplane.Start(controlplane.Options{})
		return err
	})
)

func TestMain(m *testing.M) {
	code := m.Run()
	if started != nil {
		started.Stop()
	}
	os.Exit(code)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// cluster is a new namespace on the shared control plane.
type cluster struct {
	client.Client
	t         *testing.T
	namespace string
}

func newClient(config *rest.Config) client.Client {
	scheme := runtime.NewScheme()
	for _, add := range []func(*runtime.Scheme) error{appsv1.AddToScheme, corev1.AddToScheme, rbacv1.AddToScheme, sourcev1.AddToScheme} {
		must(0, add(scheme))
	}
	return must(client.New(config, client.Options{Scheme: scheme}))
}

func newCluster(t *testing.T) *cluster {
	t.Helper()
	check(t, startOnce())
	c := &cluster{newClient(started.Config), t, fmt.Sprint("test-", namespaces.Add(1))}
	check(t, c.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.namespace}}))
	return c
}

func (c *cluster) named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: c.namespace, Name: name}
}

// create removes the object afterwards, since a later test may get the same port.
func (c *cluster) create(obj client.Object) {
	c.t.Helper()
	created := obj.DeepCopyObject().(client.Object)
	check(c.t, c.Create(c.t.Context(), created))
	c.t.Cleanup(func() { check(c.t, c.Delete(context.Background(), created)) })
}

func (c *cluster) secret(name string, data files) {
	c.t.Helper()
	c.create(&corev1.Secret{ObjectMeta: c.named(name), StringData: data})
}

func (c *cluster) access() Access { return Access{Live: c, Namespace: c.namespace} }

type files = map[string]string

func newStore(t testing.TB, options StoreOptions) *Store {
	t.Helper()
	options.Dir = t.TempDir()
	return must(NewStore(options))
}

// newDownloader remembers no answer, so that each step of a test asks the server.
func newDownloader(t testing.TB, allowed ...string) *Downloader {
	t.Helper()
	return NewDownloader(newStore(t, StoreOptions{}), DownloaderOptions{AllowedHosts: allowed, Freshness: 1})
}

// tarball packs files, then members that have only a header.
func tarball(content files, extra ...*tar.Header) []byte {
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	archive := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		must(0, archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(content[name]))}))
		must(archive.Write([]byte(content[name])))
	}
	for _, header := range extra {
		must(0, archive.WriteHeader(header))
	}
	_ = archive.Close() // A header may promise more than follows.
	must(0, zipped.Close())
	return data.Bytes()
}

// onDisk reads a tree as a worker would.
func onDisk(t testing.TB, tree *Tree) files {
	t.Helper()
	found, root := files{}, os.DirFS(tree.Dir)
	check(t, fs.WalkDir(root, ".", func(name string, item fs.DirEntry, err error) error {
		if err == nil && !item.IsDir() {
			found[name] = string(must(fs.ReadFile(root, name)))
		}
		return err
	}))
	if diff := cmp.Diff(slices.Sorted(maps.Keys(found)), slices.Sorted(maps.Keys(tree.Files))); diff != "" {
		t.Errorf("the listing differs from the disk:\n%s", diff)
	}
	return found
}

func wantContent(t testing.TB, snapshot *Snapshot, want files) {
	t.Helper()
	tree, err := snapshot.Tree(t.Context())
	check(t, err)
	if diff := cmp.Diff(want, onDisk(t, tree)); diff != "" {
		t.Errorf("content (-want +got):\n%s", diff)
	}
}

// notFoundClass stands for IsNotFound where a test names a Ready reason or a finding's code.
const notFoundClass = "not found"

func wantProblem(t testing.TB, err error, class, text string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want %s", class)
	}
	known := problem.From(err)
	got := known.Reason + string(known.Code)
	if IsNotFound(err) {
		got = notFoundClass
	}
	if got != class || !strings.Contains(err.Error(), text) {
		t.Errorf("got %s: %v\nwant %s: …%s…", got, err, class, text)
	}
	for _, unfit := range []string{password, os.TempDir() + "/Test", "->"} {
		if strings.Contains(err.Error(), unfit) {
			t.Errorf("the error holds %q: %v", unfit, err)
		}
	}
}

const password = "open-sesame"
