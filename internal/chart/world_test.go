package chart

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-containerregistry/pkg/registry"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild(Jobs()...)
	os.Exit(m.Run())
}

const (
	mainRevision   = "main@sha1:aaaaaaaaaaaa0000000000000000000000000000"
	branchRevision = "staging@sha1:bbbbbbbbbbbb0000000000000000000000000000"
)

type files map[string]string

// with returns a copy with other files laid over it.
func (f files) with(others ...files) files {
	merged := files{}
	for _, layer := range append([]files{f}, others...) {
		maps.Copy(merged, layer)
	}
	return merged
}

func (f files) under(folder string) files {
	moved := files{}
	for name, content := range f {
		moved[folder+"/"+name] = content
	}
	return moved
}

// stamp gives each archive other times, as source-controller does.
var stamp atomic.Int64

func (f files) tgz() string {
	var buffer bytes.Buffer
	zipped := gzip.NewWriter(&buffer)
	writer := tar.NewWriter(zipped)
	modified := time.Unix(stamp.Add(1), 0)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		check(writer.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(f[name])), ModTime: modified}))
		must(io.WriteString(writer, f[name]))
	}
	check(writer.Close())
	check(zipped.Close())
	return buffer.String()
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func metadata(name, version string) string {
	return fmt.Sprintf("apiVersion: v2\nname: %s\nversion: %s\n", name, version)
}

// sample is a chart whose only template holds a marker.
func sample(name, version, marker string) files {
	return files{"Chart.yaml": metadata(name, version), "values.yaml": "size: 1\n", "templates/a.yaml": marker}
}

func packed(name, version, marker string) string {
	return sample(name, version, marker).under(name).tgz()
}

// standInCluster stands in for a cluster and for the staged view of one.
type standInCluster struct {
	objects   map[source.Ref]client.Object
	snapshots map[source.Ref]*source.Snapshot
	// below answers for what this one lacks.
	below *standInCluster
	store *source.Store
}

func (c *standInCluster) put(object client.Object) {
	c.objects[source.RefOf(object.(sourcev1.Source))] = object
}

func (c *standInCluster) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	object, ok := c.objects[source.Ref{Kind: reflect.TypeOf(into).Elem().Name(), Namespace: key.Namespace, Name: key.Name}]
	switch {
	case ok:
		reflect.ValueOf(into).Elem().Set(reflect.ValueOf(object.DeepCopyObject()).Elem())
		return nil
	case c.below != nil:
		return c.below.Get(ctx, key, into)
	}
	return apierrors.NewNotFound(schema.GroupResource{}, key.Name)
}

func (c *standInCluster) List(_ context.Context, into client.ObjectList, options ...client.ListOption) error {
	namespace := (&client.ListOptions{}).ApplyOptions(options).Namespace
	all := maps.Clone(cmp.Or(c.below, c).objects)
	maps.Copy(all, c.objects)
	items := reflect.ValueOf(into).Elem().FieldByName("Items")
	for ref, object := range all {
		if ref.Kind == items.Type().Elem().Name() && cmp.Or(namespace, ref.Namespace) == ref.Namespace {
			items.Set(reflect.Append(items, reflect.ValueOf(object.DeepCopyObject()).Elem()))
		}
	}
	return nil
}

func (c *standInCluster) Snapshot(ctx context.Context, ref source.Ref) (*source.Snapshot, error) {
	if snapshot, ok := c.snapshots[ref]; ok {
		return snapshot, nil
	}
	object, err := source.Get(ctx, c, ref)
	if err != nil {
		return nil, err
	}
	return c.store.Snapshot(object)
}

// world is production, a branch, and one loopback server for artifacts, repositories and a registry.
type world struct {
	testing.TB
	*Resolver
	live, staged *standInCluster
	release      *helmv2.HelmRelease
	flux         flux.Settings

	url      string
	served   sync.Map
	requests atomic.Int64
}

// newResolver returns a Resolver that many worlds can share, which also tests its caches.
func newResolver(t testing.TB) *Resolver {
	store := must(source.NewStore(source.StoreOptions{Dir: t.TempDir()}))
	workers := worker.NewPool(worker.Options{ReadRoot: store.TreeRoot()})
	t.Cleanup(workers.Close)
	downloader := source.NewDownloader(store, source.DownloaderOptions{Freshness: time.Nanosecond})
	return NewResolver(Options{Store: store, Workers: workers, Downloader: downloader})
}

func newWorld(t testing.TB, resolver *Resolver) *world {
	w := &world{TB: t, Resolver: resolver}
	w.live = &standInCluster{objects: map[source.Ref]client.Object{}}
	w.staged = &standInCluster{objects: map[source.Ref]client.Object{}, snapshots: map[source.Ref]*source.Snapshot{}, below: w.live, store: w.Store}
	w.release = &helmv2.HelmRelease{ObjectMeta: nameOf("shop"), Spec: helmv2.HelmReleaseSpec{Interval: metav1.Duration{Duration: time.Hour}}}
	images := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		w.requests.Add(1)
		switch body, ok := w.served.Load(request.URL.Path); {
		case strings.HasPrefix(request.URL.Path, "/v2"):
			images.ServeHTTP(response, request)
		case strings.HasPrefix(request.URL.Path, "/down/"):
			response.WriteHeader(http.StatusNotImplemented)
		case ok:
			_, _ = io.WriteString(response, body.(string))
		default:
			http.NotFound(response, request)
		}
	}))
	t.Cleanup(server.Close)
	w.url = server.URL
	return w
}

func nameOf(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: "apps", Name: name, Generation: 1}
}

func (w *world) artifact(revision, content string) *meta.Artifact {
	digest := digestOf([]byte(content))
	w.served.Store("/"+digest, content)
	return &meta.Artifact{Revision: revision, Digest: digest, URL: w.url + "/" + digest}
}

// change stages content that is not production's.
func (w *world) change(kind, name, revision, content string) *source.Snapshot {
	holder := &sourcev1.Bucket{Status: sourcev1.BucketStatus{Artifact: w.artifact(revision, content)}}
	snapshot := must(w.Store.Snapshot(holder))
	snapshot.Changed = true
	w.staged.snapshots[source.Ref{Kind: kind, Namespace: "apps", Name: name}] = snapshot
	return snapshot
}

func (w *world) template() *helmv2.HelmChartTemplateSpec { return &w.release.Spec.Chart.Spec }

// deploy gives the release a chart template, and production its HelmChart at generation 3.
func (w *world) deploy(template helmv2.HelmChartTemplateSpec, sourceRevision, archive string) {
	w.release.Spec.Chart = &helmv2.HelmChartTemplate{Spec: template}
	chart := &sourcev1.HelmChart{ObjectMeta: nameOf("apps-shop"), Spec: sourcev1.HelmChartSpec{
		Chart: template.Chart, Version: cmp.Or(template.Version, "*"), Interval: w.release.Spec.Interval,
		SourceRef:         sourcev1.LocalHelmChartSourceReference{Kind: template.SourceRef.Kind, Name: template.SourceRef.Name},
		ReconcileStrategy: cmp.Or(template.ReconcileStrategy, "ChartVersion"), ValuesFiles: template.ValuesFiles,
	}}
	chart.Generation = 3
	chart.Status = sourcev1.HelmChartStatus{ObservedGeneration: 3, ObservedSourceArtifactRevision: sourceRevision, Artifact: w.artifact("", archive)}
	w.live.put(chart)
}

func (w *world) helmChart() *sourcev1.HelmChart {
	return w.live.objects[source.Ref{Kind: "HelmChart", Namespace: "apps", Name: "apps-shop"}].(*sourcev1.HelmChart)
}

func (w *world) resolve() (*Chart, error) {
	return w.Resolve(w.Context(), Request{Live: w.live, Staged: w.staged, Release: w.release, Flux: w.flux})
}

// outcome is either a chart or a problem.
type outcome struct {
	version string
	// files must be in the package with this content; absent must not be in it.
	files     files
	absent    []string
	notBumped bool
	notes     []v1alpha1.FindingCode

	// problem is a finding's code or a Ready reason, and says is part of its message.
	problem, says string
}

func marked(marker string) files { return files{"templates/a.yaml": marker} }

func (w *world) expect(want outcome) {
	w.Helper()
	chart, err := w.resolve()
	if err != nil {
		got := problem.From(err)
		if string(got.Code)+got.Reason != want.problem || !strings.Contains(got.Message, want.says) {
			w.Fatalf("got %s%s: %v\nwant %+v", got.Code, got.Reason, got, want)
		}
		return
	}
	var notes []v1alpha1.FindingCode
	for _, finding := range chart.Findings {
		notes = append(notes, finding.Code)
	}
	if chart.Version != want.version || chart.NotBumped != want.notBumped || !slices.Equal(notes, want.notes) {
		w.Fatalf("got version %s, NotBumped %t, %v\nwant %+v", chart.Version, chart.NotBumped, chart.Findings, want)
	}
	got := files{}
	for _, file := range must(archive.LoadArchiveFiles(bytes.NewReader(chart.Archive))) {
		got[file.Name] = string(file.Data)
	}
	for name, content := range want.files {
		if actual, ok := got[name]; !ok || actual != content {
			w.Errorf("%s should be %q; the package has %q", name, content, got)
		}
	}
	for _, name := range want.absent {
		if _, ok := got[name]; ok {
			w.Errorf("the package has %s", name)
		}
	}
}

type scenario struct {
	name    string
	arrange func(w *world)
	want    outcome
}

// run resolves each scenario twice, since a cached answer must equal the first.
func run(t *testing.T, scenarios []scenario) {
	resolver := newResolver(t)
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			w := newWorld(t, resolver)
			s.arrange(w)
			w.expect(s.want)
			w.expect(s.want)
		})
	}
}
