package cluster

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

func (b *bed) summary(state *State, scan *Scan) (lines []string) {
	for _, r := range scan.Releases {
		lines = append(lines, "release "+r.Name+map[bool]string{true: " added"}[r.Added]+map[bool]string{true: " removed"}[r.Removed])
	}
	var objects []string
	for _, r := range b.reconciled(state, scan.Kustomizations...) {
		for _, c := range r.Changes {
			action := string(c.Action)
			if c.Refusal != nil {
				action = "Refuse"
			}
			moves := slices.ContainsFunc(scan.Moves, func(m kustomization.Move) bool { return m.Key == c.Key() })
			if c.Key().GroupKind != releaseKind && !moves {
				objects = append(objects, fmt.Sprintf("%s %s %s by %s", action, c.Key().Kind, secrets.BaseName(c.Key().Name), r.Name.Name))
			}
		}
	}
	lines = append(lines, slices.Sorted(slices.Values(objects))...)
	for _, m := range scan.Moves {
		lines = append(lines, fmt.Sprintf("move %s %s>%s", m.Key.Name, m.From.Name, m.To.Name))
	}
	for _, f := range scan.Findings {
		lines = append(lines, string(f.Code)+" "+strings.Replace(f.Object, b.ns+"/", "", 1))
	}
	return lines
}

func TestScan(t *testing.T) {
	service := func(fields string) string {
		return object("v1", "Service", "web", "spec: {"+fields+", selector: {a: b}, ports: [{port: 80}]}")
	}
	b := newBed(t, root, files{
		"root/all.yaml":         kustomizationOf("apps", fromSettings) + kustomizationOf("infra", decrypts),
		"root/team.yaml":        kustomizationOf("team"),
		"root/settings.yaml":    configMap(settings, "TAG: v1"),
		"apps/app.yaml":         release("app", `values: {tag: "${TAG}"}`),
		"apps/others.yaml":      release("valued", "valuesFrom: [{kind: ConfigMap, name: values}]") + release("local", fleetChart) + release("idle"),
		"infra/values.yaml":     configMap("values", "a: b"),
		"infra/web.yaml":        service("clusterIP: None"),
		"infra/secret.yaml":     "sops:secret1.yaml",
		"team/nested.yaml":      kustomizationOf("deep"),
		"deep/all.yaml":         release("deep") + configMap("name: kept, labels: {kustomize.toolkit.fluxcd.io/prune: disabled}", ""),
		"charts/app/Chart.yaml": "dependencies: [{name: lib, repository: 'file://../lib'}]", "charts/lib/Chart.yaml": "name: lib",
	})
	for name, test := range map[string]struct {
		branch files
		only   string
		want   []string
	}{
		"elsewhere":     {branch: files{"README.md": "new"}},
		"variables":     {branch: files{"root/settings.yaml": configMap(settings, "TAG: v2")}, want: []string{"release app", "Update ConfigMap settings by root"}},
		"values":        {branch: files{"infra/values.yaml": configMap("values", "a: c")}, want: []string{"release valued", "Update ConfigMap values by infra"}},
		"subchart":      {branch: files{"charts/lib/values.yaml": "a: b"}, want: []string{"release local"}},
		"plain object":  {branch: files{"infra/web.yaml": service("clusterIP: None, publishNotReadyAddresses: true")}, want: []string{"Update Service web by infra"}},
		"only defaults": {branch: files{"infra/web.yaml": service("clusterIP: None, type: ClusterIP")}},
		"immutable":     {branch: files{"infra/web.yaml": service("clusterIP: 10.0.0.9")}, want: []string{"Refuse Service web by infra"}},
		"added": {branch: files{"team/more.yaml": kustomizationOf("more"), "more/all.yaml": release("new") + configMap("new", "")},
			want: []string{"release new added", "Create ConfigMap new by more", "Create Kustomization more by team"}},
		"removed": {branch: files{"root/team.yaml": deleted},
			want: []string{"release deep removed", "Delete Kustomization deep by team", "Delete Kustomization team by root", "KeptObject ConfigMap/kept"}},
		"moved":       {branch: files{"infra/values.yaml": deleted, "apps/values.yaml": configMap("values", "a: b")}, want: []string{"move values infra>apps"}},
		"one broken":  {branch: files{"infra/values.yaml": "a: [", "deep/new.yaml": release("new")}, want: []string{"release new added", "BuildFailed Kustomization/infra"}},
		"undecrypted": {branch: files{"infra/secret.yaml": "sops:secret2.yaml"}, want: []string{"Update Secret private by infra", "NotChecked Secret/private"}},
		"unknown kind": {branch: files{"infra/w.yaml": object("nowhere.example.com/v1", "Gadget", "g", "")},
			want: []string{"Refuse Gadget g by infra"}},
		"narrowed": {only: "team", branch: files{"deep/new.yaml": release("new"), "apps/new.yaml": release("unseen")}, want: []string{"release new added"}},
	} {
		for _, mode := range []secrets.Mode{secrets.Real, secrets.Fake} {
			t.Run(fmt.Sprint(name, mode), func(t *testing.T) {
				request := b.request()
				request.Release = types.NamespacedName{}
				if test.only != "" {
					request.Kustomizations = []types.NamespacedName{{Namespace: b.ns, Name: test.only}}
				}
				state := b.state(request, mode, test.branch)
				scan, err := state.Scan(b.ctx)
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(test.want, b.summary(state, scan)); diff != "" {
					t.Errorf("%s%v", diff, scan.Findings)
				}
			})
		}
	}
}

func TestScanFollowsARootThatPrunesItself(t *testing.T) {
	self := kustomizationOf("a-root", "path: ./root")
	b := newBed(t, self, nested.with(files{"root/self.yaml": self}))
	request := b.request()
	request.Release = types.NamespacedName{}
	state := b.state(request, secrets.Real, files{"root/self.yaml": deleted})
	scan, err := state.Scan(b.ctx)
	b.must(err)
	if diff := cmp.Diff([]string{"release app removed", "Delete Kustomization a-root by a-root", "Delete Kustomization apps by a-root"}, b.summary(state, scan)); diff != "" {
		t.Error(diff)
	}
}

func TestBuiltLacksWhatProductionCannotRebuild(t *testing.T) {
	account := func(note string) files {
		return files{"apps/app.yaml": object("v1", "ServiceAccount", `name: a, annotations: {note: "`+note+`"}`, "")}
	}
	b := newBed(t, root+secret("private", "TOKEN: plum-otter"), files{"root/apps.yaml": kustomizationOf("apps", fromPrivate)}.with(account("${TOKEN}")))
	request := b.request()
	request.Release = types.NamespacedName{}
	for _, broken := range []bool{false, true} {
		if broken {
			b.publish("fleet", b.main.with(files{"apps/app.yaml": "a: ["}))
		}
		state := b.state(request, secrets.Control, account("open").with(files{"root/apps.yaml": kustomizationOf("apps")}))
		id := manifest.NewKey(schema.GroupKind{Kind: "ServiceAccount"}, b.ns, "a")
		builds := state.Built(b.ctx, []Subject{{ID: id, Writer: manifest.NewKey(kustomizationKind, b.ns, "apps"), Live: b.live(id)}})
		if text := fmt.Sprint(builds.Before); !builds.FromSecrets[id] || (len(builds.Before) == 0) != broken || strings.Contains(text, "plum-otter") || !state.MetSecrets() {
			t.Errorf("broken %t: %+v", broken, builds)
		}
	}
}

func fleet(kustomizations, releases int) files {
	tree := files{}
	for k := range kustomizations {
		tree[fmt.Sprintf("root/k%d.yaml", k)] = kustomizationOf(fmt.Sprint("k", k))
		for r := range releases {
			tree[fmt.Sprintf("k%d/r%d.yaml", k, r)] = release(fmt.Sprintf("k%d-r%d", k, r), "values: {tag: v1}")
		}
	}
	return tree
}

// counter counts the requests that cost the most.
type counter struct {
	client.Reader
	apply.Predictor
	calls []string
}

func (c *counter) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	c.calls = append(c.calls, fmt.Sprintf("list %T", list))
	return c.Reader.List(ctx, list, options...)
}

func (c *counter) Predict(ctx context.Context, w apply.Write) (*unstructured.Unstructured, error) {
	c.calls = append(c.calls, "predict "+w.Object.GetName())
	return c.Predictor.Predict(ctx, w)
}

func TestWarmPreviewNeitherListsNorPredicts(t *testing.T) {
	charts := object("source.toolkit.fluxcd.io/v1", "HelmRepository", "name: charts, namespace: NS", "spec: {url: 'https://charts.invalid'}")
	b := newBed(t, root, fleet(3, 2).with(files{"root/charts.yaml": charts}))
	request := b.request()
	count := &counter{Reader: request.Live, Predictor: request.Predictor}
	request.Live, request.Predictor, request.Release.Name = count, count, "k1-r1"
	for _, commit := range []string{"first", "second"} {
		count.calls = nil
		_, err := b.state(request, secrets.Real, files{"README.md": commit}).Release(b.ctx)
		b.must(err)
		if slices.Contains(count.calls, "predict k1-r1") != (commit == "first") || (commit == "second" && len(count.calls) > 0) {
			t.Errorf("the %s commit made %v", commit, count.calls)
		}
	}
}

// BenchmarkWarmRelease previews one of 500 releases in 50 Kustomizations, from informers.
func BenchmarkWarmRelease(b *testing.B) {
	charts := object("source.toolkit.fluxcd.io/v1", "HelmRepository", "name: charts, namespace: NS", "spec: {url: 'https://charts.invalid'}")
	bed := newBed(b, root, fleet(50, 10).with(files{"root/charts.yaml": charts, "k7/manual.yaml": release("manual", "valuesFrom: [{kind: Secret, name: outside}]")}))
	bed.apply("operator", secret("outside", "a: b"))
	branch := bed.push(files{"README.md": "new"})
	informers, err := cache.New(shared.plane.Config, cache.Options{Scheme: scheme()})
	bed.must(err)
	go func() { _ = informers.Start(bed.ctx) }()
	informers.WaitForCacheSync(bed.ctx)
	for name, release := range map[string]string{"inputs from Git": "k7-r3", "a Secret made by hand": "manual"} {
		b.Run(name, func(b *testing.B) {
			request := bed.request()
			request.Live, request.Release.Name = informers, release
			preview := func() {
				base, err := shared.simulator.Open(bed.ctx, request)
				bed.must(err)
				_, err = base.Branch(branch, secrets.New(secrets.Real)).Release(bed.ctx)
				bed.must(err)
			}
			preview()
			for b.Loop() {
				preview()
			}
		})
	}
}

func TestCandidateDigestFollowsOnlyItsOwnObject(t *testing.T) {
	b := newBed(t, kustomizationOf("root"), files{"root/app.yaml": release("app"), "root/other.yaml": release("other")})
	request := b.request()
	request.Release = types.NamespacedName{}
	digest := func(app, other string) string {
		branch := files{"root/app.yaml": release("app", "values: {a: "+app+"}"), "root/other.yaml": release("other", "values: {a: "+other+"}")}
		scan, err := b.state(request, secrets.Real, branch).Scan(b.ctx)
		b.must(err)
		return scan.Releases[0].Digest
	}
	if first := digest("1", "1"); first != digest("1", "2") || first == digest("2", "1") {
		t.Error("the digest does not tell an edit of the release from one beside it")
	}
}
