package cluster

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// newTenants has a platform in NS, which gives the tenant NS-a a Kustomization with a secret in it. NS-b is a stranger.
func newTenants(t *testing.T) (*bed, Request) {
	b := newBed(t, namespace("NS-a")+namespace("NS-b")+secret("private", "TOKEN: plum-otter")+kustomizationOf("root", "targetNamespace:", fromPrivate)+
		secret("name: private, namespace: NS-b", "TOKEN: other-otter")+release("name: app, namespace: NS-b"), files{
		"root/tenant.yaml": kustomizationIn("NS-a", "apps", "targetNamespace:", `postBuild: {substitute: {INLINE: "${TOKEN}"}, substituteFrom: [{kind: ConfigMap, name: settings}]}`,
			`patches: [{target: {kind: HelmRelease}, patch: '[{"op": "add", "path": "/spec/values/patched", "value": "${TOKEN}"}]'}]`) +
			configMap("name: settings, namespace: NS-a", `MAPPED: "${TOKEN}"`),
		"apps/app.yaml": release("name: app, namespace: NS-a", `values: {a: "${INLINE}", b: "${MAPPED}", tag: v1}`),
	})
	request := b.request()
	request.Namespace, request.Release.Namespace = b.ns+"-a", b.ns+"-a"
	return b, request
}

func TestHigherOwnersAreReadLive(t *testing.T) {
	b, request := newTenants(t)
	branch := files{"apps/app.yaml": strings.Replace(b.main["apps/app.yaml"], "v1}", "v2}", 1)}
	for mode, secrets := range map[secrets.Mode]int{secrets.Real: 3, secrets.Control: 0, secrets.Fake: 0} {
		state := b.state(request, mode, branch)
		got, err := state.Release(b.ctx)
		b.must(err)
		if values := valuesJSON(t, got); strings.Count(values, "plum-otter") != secrets || !strings.Contains(values, `"v2"`) || !strings.Contains(values, "patched") || !state.MetSecrets() || len(got.Findings) > 0 {
			t.Errorf("mode %d: %s, %v", mode, values, got.Findings)
		}
		if state.base.objects[manifest.NewKey(secretKind, b.ns, "private")] != nil {
			t.Error("the tenant read the platform's variables")
		}
	}
	got, err := b.state(request, secrets.Real, files{"root/tenant.yaml": strings.Replace(b.main["root/tenant.yaml"], "MAPPED:", "MORE: x1, MAPPED:", 1)}).Release(b.ctx)
	if err != nil || !slices.Equal(codes(got.Findings), []string{"NotModelled"}) {
		t.Errorf("an edit above the tenant: %v, %v", got, err)
	}
	request.Namespace = b.ns
	if _, err := b.state(request, secrets.Real, branch).Release(b.ctx); err != nil {
		t.Errorf("the platform owns its tenant's release: %v", err)
	}
}

func TestStrangersAreDenied(t *testing.T) {
	b, request := newTenants(t)
	b.apply("operator", release("name: forged, namespace: NS-b, labels: {kustomize.toolkit.fluxcd.io/name: apps, kustomize.toolkit.fluxcd.io/namespace: NS-a}"))
	texts := map[string]bool{}
	for _, branch := range []files{{}, {"apps/app.yaml": "a: ["}} {
		for _, name := range []string{"app", "forged", "absent"} {
			request.Release = types.NamespacedName{Namespace: b.ns + "-b", Name: name}
			snapshot := b.push(branch)
			base, err := shared.simulator.Open(b.ctx, request)
			if err == nil {
				_, err = base.Branch(snapshot, secrets.New(secrets.Real)).Release(b.ctx)
			}
			wantProblem(t, err, "AccessDenied")
			texts[strings.Replace(err.Error(), "/"+name, "", 1)] = true
		}
	}
	if len(texts) != 1 {
		t.Errorf("the refusals differ: %v", texts)
	}
}

func TestBranchBorrowsNoOtherNamespace(t *testing.T) {
	b, request := newTenants(t)
	request.Release.Name = "new"
	_, err := b.state(request, secrets.Real, files{
		"apps/app.yaml":    kustomizationIn("NS-b", "reader", "targetNamespace: NS-a", fromPrivate),
		"reader/new.yaml":  release("new", `values: {a: "${TOKEN}"}`),
		"root/tenant.yaml": b.main["root/tenant.yaml"],
	}).Release(b.ctx)
	wantProblem(t, err, "AccessDenied", "Secret/"+b.ns+"-b/private")

	request.Release.Namespace = b.ns + "-b"
	state := b.state(request, secrets.Real, files{"apps/new.yaml": release("name: new, namespace: NS-b", "values: {}")})
	_, err = state.Object(b.ctx, manifest.NewKey(secretKind, b.ns+"-b", "private"))
	wantProblem(t, err, "AccessDenied")

	request.Release = types.NamespacedName{}
	scan, err := b.state(request, secrets.Real, files{"apps/taken.yaml": secret("name: private, namespace: NS-b", "a: b")}).Scan(b.ctx)
	if err != nil || len(scan.Changing) > 0 || !slices.Equal(codes(scan.Findings), []string{"NotModelled"}) {
		t.Errorf("a survey of a stranger's object: %+v, %v", scan, err)
	}
}

func TestProductionSource(t *testing.T) {
	b := newBed(t, root+repository("other", "other", "main")+repository("fork", "fork", "staging")+repository("stable", "fleet.git", "stable"), nested)
	open := func(change func(*Request)) (source.Ref, error) {
		request := b.request()
		change(&request)
		base, err := shared.simulator.Open(b.ctx, request)
		if err != nil {
			return source.Ref{}, err
		}
		return base.ProductionRef(), nil
	}
	for name, change := range map[string]func(*Request){
		"same address":   func(*Request) {},
		"only candidate": func(r *Request) { r.BranchRef = b.ref("fork") },
		"local folder":   func(r *Request) { r.BranchRef = source.Ref{} },
		"whole branch":   func(r *Request) { r.Release = types.NamespacedName{} },
	} {
		if ref, err := open(change); err != nil || ref != b.ref("fleet") {
			t.Errorf("%s: %v, %v", name, ref, err)
		}
	}
	b.apply("operator", kustomizationOf("second", "sourceRef: {kind: GitRepository, name: stable}"))
	_, err := open(func(r *Request) { r.Release.Name = "new" })
	wantProblem(t, err, "InvalidSpec", "productionSourceRef")
	_, err = open(func(r *Request) {
		r.Flux.Kustomize.NoCrossNamespaceRefs, r.ProductionRef = true, &source.Ref{Kind: "GitRepository", Namespace: "elsewhere", Name: "fleet"}
	})
	wantProblem(t, err, "AccessDenied")
}

// installKind adds a stand-in for the CRD of a controller that is not part of Flux's core.
func (b *bed) installKind(plural string, kind schema.GroupKind) {
	b.apply("operator", crd(plural, kind.Kind, kind.Group))
	b.predictor = apply.DryRun{Client: shared.client} // The shared one may have read the schemas already.
	for {
		if _, err := shared.client.RESTMapper().RESTMapping(kind, "v1"); err == nil {
			return
		}
		b.must(b.ctx.Err())
	}
}
