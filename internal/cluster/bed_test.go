package cluster

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	fluxkustomize "github.com/fluxcd/pkg/kustomize"
	"github.com/fluxcd/pkg/ssa"
	"github.com/fluxcd/pkg/ssa/normalize"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/fluxinstance"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/applier/resourceset"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

var shared struct {
	plane     *controlplane.ControlPlane
	client    client.Client
	predictor apply.Predictor
	clusters  *kube.Clusters
	store     *source.Store
	simulator *Simulator
	sandbox   *applier.Sandbox
	artifacts sync.Map
	beds      atomic.Int64
}

func TestMain(m *testing.M) {
	worker.ServeIfChild(append(Jobs(), resourceset.Job, fluxinstance.Job)...)
	log.SetLogger(logr.Discard())
	code, err := runTests(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func runTests(m *testing.M) (code int, err error) {
	if shared.plane, err = controlplane.Start(controlplane.Options{}); err != nil {
		return 0, err
	}
	defer shared.plane.Stop()
	if shared.client, err = client.New(shared.plane.Config, client.Options{Scheme: scheme()}); err != nil {
		return 0, err
	}
	discoverer, err := discovery.NewDiscoveryClientForConfig(shared.plane.Config)
	if err != nil {
		return 0, err
	}
	shared.predictor = apply.NewLocal(apply.LocalOptions{OpenAPI: discoverer.OpenAPIV3()})
	shared.clusters = kube.NewClusters(shared.plane.Config, scheme(), nil)
	dir, err := os.MkdirTemp("", "staged-")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	shared.store, err = source.NewStore(source.StoreOptions{Dir: dir, Fetch: func(_ context.Context, url string) (io.ReadCloser, error) {
		data, _ := shared.artifacts.Load(url)
		return io.NopCloser(bytes.NewReader(data.([]byte))), nil
	}})
	if err != nil {
		return 0, err
	}
	workers := worker.NewPool(worker.Options{ReadRoot: shared.store.TreeRoot()})
	defer workers.Close()
	shared.sandbox = applier.NewSandbox(workers)
	shared.simulator = New(Options{Store: shared.store, Workers: workers})
	return m.Run(), nil
}

// files is a repository, or changes to one. NS stands for the test's namespace.
type files map[string]string

const deleted = "\x00"

func (f files) with(changes files) files {
	merged := maps.Clone(f)
	maps.Copy(merged, changes)
	maps.DeleteFunc(merged, func(_, content string) bool { return content == deleted })
	return merged
}

// bed is a namespace with the sources fleet and fleet-staging. Its methods stand in for
// source-controller and kustomize-controller, with Flux's libraries and none of this package's code.
type bed struct {
	testing.TB
	ctx       context.Context
	ns        string
	main      files
	predictor apply.Predictor
	charts    applier.Installer
	// trees holds each source's files as Flux has them once they are decrypted.
	trees     map[string]files
	revisions map[string]string
}

func newBed(t testing.TB, cluster string, main files) *bed {
	b := &bed{TB: t, ctx: t.Context(), ns: fmt.Sprintf("bed%d", shared.beds.Add(1)), main: main, predictor: shared.predictor, charts: unreadableCharts{}, trees: map[string]files{}, revisions: map[string]string{}}
	// No informer serves these tests, so each would ask the server for the owners of all that the earlier ones left.
	t.Cleanup(func() {
		for _, kind := range []client.Object{&kustomizev1.Kustomization{}, &helmv2.HelmRelease{}} {
			if err := shared.client.DeleteAllOf(context.WithoutCancel(b.ctx), kind, client.InNamespace(b.ns)); err != nil {
				t.Error(err)
			}
		}
	})
	b.apply("operator", namespace("NS")+repository("fleet", "fleet", "main")+repository("fleet-staging", "fleet", "staging")+cluster)
	b.publish("fleet", main)
	b.reconcile()
	return b
}

func (b *bed) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *bed) expand(text string) string {
	if strings.Contains(text, "ENC[") {
		return text
	}
	return strings.ReplaceAll(text, "NS", b.ns)
}

func (b *bed) apply(manager, manifests string) {
	b.Helper()
	objects, err := ssautil.ReadObjects(strings.NewReader(b.expand(manifests)))
	b.must(err)
	for _, object := range objects {
		if kind := object.GetKind(); kind != "Namespace" && kind != crdKind.Kind {
			object.SetNamespace(cmp.Or(object.GetNamespace(), b.ns))
		}
		b.must(shared.client.Apply(b.ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner(manager), client.ForceOwnership))
	}
}

// live returns nil for an object that does not exist.
func (b *bed) live(id manifest.Key) *unstructured.Unstructured {
	b.Helper()
	mapping, err := shared.client.RESTMapper().RESTMapping(id.GroupKind)
	b.must(err)
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(mapping.GroupVersionKind)
	if err := shared.client.Get(b.ctx, id.NamespacedName(), object); err != nil {
		b.must(client.IgnoreNotFound(err))
		return nil
	}
	return object
}

func (b *bed) setStatus(id manifest.Key, status map[string]any) {
	b.Helper()
	object := b.live(id)
	object.Object["status"] = status
	b.must(shared.client.Status().Update(b.ctx, object))
}

func (b *bed) ref(name string) source.Ref {
	return source.Ref{Kind: "GitRepository", Namespace: b.ns, Name: name}
}

func (b *bed) publish(name string, tree files) { b.publishAs(b.ref(name), tree) }

func (b *bed) publishAs(ref source.Ref, tree files) {
	b.Helper()
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive, plain := tar.NewWriter(zipped), files{}
	for _, path := range slices.Sorted(maps.Keys(tree)) {
		content := b.expand(tree[path])
		plain[path] = content
		if fixture, ok := strings.CutPrefix(content, "sops:"); ok {
			content = b.fixture(fixture)
			if decrypted, err := os.ReadFile("testdata/" + fixture + ".plain"); err == nil {
				plain[path] = string(decrypted)
			}
		}
		b.must(archive.WriteHeader(&tar.Header{Name: path, Mode: 0o644, Size: int64(len(content))}))
		_, err := io.WriteString(archive, content)
		b.must(err)
	}
	b.must(cmp.Or(archive.Close(), zipped.Close()))
	digest := digestOf(packed.Bytes())
	url := "http://source-controller.invalid/" + digest
	shared.artifacts.Store(url, packed.Bytes())
	b.trees[ref.Name], b.revisions[ref.Name] = plain, "main@sha1:"+digest[:40]
	b.setStatus(sourceID(ref), map[string]any{"artifact": map[string]any{
		"url": url, "path": digest, "digest": "sha256:" + digest, "revision": b.revisions[ref.Name], "lastUpdateTime": "2026-01-01T00:00:00Z",
	}})
}

func (b *bed) fixture(name string) string {
	data, err := os.ReadFile("testdata/" + name)
	b.must(err)
	return string(data)
}

// reconcile applies every Kustomization of the bed until nothing changes. It deletes nothing.
func (b *bed) reconcile() {
	b.Helper()
	var failure error
	for changed := true; changed; {
		changed, failure = false, nil
		list := &unstructured.UnstructuredList{}
		list.SetAPIVersion("kustomize.toolkit.fluxcd.io/v1")
		list.SetKind("KustomizationList")
		b.must(shared.client.List(b.ctx, list, client.HasLabels{b.ns}))
		for i := range list.Items {
			applied, err := b.reconcileOne(&list.Items[i])
			changed, failure = changed || applied, cmp.Or(failure, err)
		}
	}
	b.must(failure)
}

func (b *bed) reconcileOne(k *unstructured.Unstructured) (changed bool, err error) {
	if field[bool](k, "spec", "suspend") {
		return false, nil
	}
	objects, err := b.build(k)
	if err != nil {
		return false, err
	}
	manager := ssa.NewResourceManager(shared.client, nil, ssa.Owner{Field: "kustomize-controller", Group: kustomizationKind.Group})
	manager.SetOwnerLabels(objects, k.GetName(), k.GetNamespace())
	b.must(normalize.UnstructuredList(objects))
	labels, _, _ := unstructured.NestedStringMap(k.Object, "spec", "commonMetadata", "labels")
	ssautil.SetCommonMetadata(objects, labels, nil)
	options := ssa.DefaultApplyOptions()
	options.Cleanup.FieldManagers = []ssa.FieldManager{{Name: "kubectl", OperationType: "Apply"}}
	slices.SortStableFunc(objects, func(x, y *unstructured.Unstructured) int { return cmp.Compare(x.GetNamespace(), y.GetNamespace()) })
	inventory := []any{}
	for _, object := range objects {
		entry, err := manager.Apply(b.ctx, object, options)
		if err != nil {
			return changed, err
		}
		changed = changed || entry.Action != ssa.UnchangedAction
		inventory = append(inventory, map[string]any{"id": entry.ObjMetadata.String(), "v": entry.GroupVersion})
	}
	b.setStatus(manifest.KeyOf(k), map[string]any{"inventory": map[string]any{"entries": inventory}, "lastAppliedRevision": b.revisions[field[string](k, "spec", "sourceRef", "name")]})
	return changed, nil
}

func (b *bed) build(k *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	root := b.TempDir()
	for path, content := range b.trees[field[string](k, "spec", "sourceRef", "name")] {
		b.must(os.MkdirAll(filepath.Dir(filepath.Join(root, path)), 0o755))
		b.must(os.WriteFile(filepath.Join(root, path), []byte(content), 0o644))
	}
	folder := filepath.Join(root, field[string](k, "spec", "path"))
	if _, err := os.Stat(folder); err != nil {
		return nil, nil
	}
	if _, err := fluxkustomize.NewGenerator(root, *k).WriteFile(folder); err != nil {
		return nil, err
	}
	resources, err := fluxkustomize.SecureBuild(root, folder, false)
	if err != nil {
		return nil, err
	}
	for _, resource := range resources.Resources() {
		if _, err := fluxkustomize.SubstituteVariables(b.ctx, shared.client, *k, resource, fluxkustomize.SubstituteWithStrict(true)); err != nil {
			return nil, err
		}
	}
	text, err := resources.AsYaml()
	b.must(err)
	return ssautil.ReadObjects(bytes.NewReader(text))
}

func (b *bed) request() Request {
	return Request{
		Live: shared.client, Predictor: b.predictor, Mapper: shared.client.RESTMapper(),
		Namespace: b.ns, Release: types.NamespacedName{Namespace: b.ns, Name: "app"}, BranchRef: b.ref("fleet-staging"),
		Appliers: []applier.Applier{b.charts, resourceset.Applier{Sandbox: shared.sandbox}, fluxinstance.Applier{Sandbox: shared.sandbox}, fileProducer{}},
	}
}

func (b *bed) push(changes files) *source.Snapshot {
	b.Helper()
	b.publish("fleet-staging", b.main.with(changes))
	object, err := source.Get(b.ctx, shared.client, b.ref("fleet-staging"))
	b.must(err)
	snapshot, err := shared.store.Snapshot(object)
	b.must(err)
	return snapshot
}

func (b *bed) state(request Request, mode secrets.Mode, changes files) *State {
	b.Helper()
	branch := b.push(changes)
	base, err := shared.simulator.Open(b.ctx, request)
	b.must(err)
	return base.Branch(branch, secrets.New(mode))
}

// reconciled predicts Kustomizations by dry run, as the planner does.
func (b *bed) reconciled(state *State, names ...manifest.Key) (results []*kustomization.Result) {
	b.Helper()
	all, err := state.Reconciliations(b.ctx, names, nil)
	b.must(err)
	cluster, err := shared.clusters.As(b.ctx, kube.Identity{}, true)
	b.must(err)
	differ := func() *diff.Differ { return &diff.Differ{Cluster: cluster, Merge: diff.NothingArrives} }
	for _, r := range all {
		result, err := kustomization.Predict(b.ctx, r.Reconciliation, differ(), differ())
		b.must(err)
		results = append(results, result)
	}
	kustomization.Judge(results)
	return results
}

func (b *bed) merge(changes files) {
	b.Helper()
	b.main = b.main.with(changes)
	b.publish("fleet", b.main)
	b.reconcile()
}

func object(apiVersion, kind, metadata, body string) string {
	if !strings.Contains(metadata, ":") {
		metadata = "name: " + metadata
	}
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {%s}\n%s\n", apiVersion, kind, metadata, body)
}

func namespace(name string) string { return object("v1", "Namespace", name, "") }

func configMap(metadata, data string) string {
	return object("v1", "ConfigMap", metadata, "data: {"+data+"}")
}

func secret(metadata, data string) string {
	return object("v1", "Secret", metadata, "stringData: {"+data+"}")
}

func repository(name, path, branch string) string {
	return object("source.toolkit.fluxcd.io/v1", "GitRepository", name, "spec: {interval: 1h, url: 'https://git.invalid/"+path+"', ref: {branch: "+branch+"}}")
}

// kustomizationOf builds the folder of its name, unless the fields, which override its defaults, say otherwise.
func kustomizationOf(name string, fields ...string) string {
	return kustomizationIn("NS", name, fields...)
}

func kustomizationIn(namespace, name string, fields ...string) string {
	defaults := []string{"interval: 1h", "prune: true", "path: ./" + name, "targetNamespace: " + namespace, "sourceRef: {kind: GitRepository, name: fleet, namespace: NS}"}
	return object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "name: "+name+", namespace: "+namespace+", labels: {NS: bed}", spec(defaults, fields))
}

func release(metadata string, fields ...string) string {
	defaults := []string{"interval: 1h", "chart: {spec: {chart: app, sourceRef: {kind: HelmRepository, name: charts}}}"}
	return object("helm.toolkit.fluxcd.io/v2", "HelmRelease", metadata, spec(defaults, fields))
}

func spec(defaults, fields []string) string {
	lines := map[string]string{}
	for _, line := range append(defaults, fields...) {
		key, value, _ := strings.Cut(line, ":")
		if lines[key] = line; value == "" {
			delete(lines, key)
		}
	}
	return "spec:\n  " + strings.Join(slices.Sorted(maps.Values(lines)), "\n  ")
}
