package cluster

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	inventory "github.com/fluxcd/cli-utils/pkg/object"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

func (b *bed) installOperatorKinds() {
	for _, kind := range []string{"ResourceSet", "ResourceSetInputProvider", "FluxInstance"} {
		b.installKind(strings.ToLower(kind)+"s", schema.GroupKind{Group: operator.Group, Kind: kind})
	}
}

func operatorObject(kind, name, spec string) string {
	return object(operator.Group+"/v1", kind, "name: "+name+", namespace: NS", "spec: {"+spec+"}")
}

// operate stands in for Flux Operator: it applies manifests that the test wrote out, as the objects of one applier.
func (b *bed) operate(kind, name, manifests string) {
	b.Helper()
	prefix := map[string]string{"ResourceSet": "resourceset."}[kind] + operator.Prefix
	objects, err := ssautil.ReadObjects(strings.NewReader(b.expand(manifests)))
	b.must(err)
	ssautil.SetCommonMetadata(objects, map[string]string{prefix + "name": name, prefix + "namespace": b.ns}, nil)
	text, err := ssautil.ObjectsToYAML(objects)
	b.must(err)
	b.apply("flux-operator", text)
	var entries []any
	for _, made := range objects {
		entries = append(entries, map[string]any{"id": inventory.UnstructuredToObjMetadata(made).String()})
	}
	id := manifest.NewKey(schema.GroupKind{Group: operator.Group, Kind: kind}, b.ns, name)
	ready := map[string]any{"type": "Ready", "status": "True", "observedGeneration": b.live(id).GetGeneration()}
	b.setStatus(id, map[string]any{"inventory": map[string]any{"entries": entries}, "conditions": []any{ready}})
}

func TestFluxInstance(t *testing.T) {
	instance := func(path, ref, rest string) string {
		return operatorObject("FluxInstance", "flux", fmt.Sprintf(
			"commonMetadata: {labels: {NS: bed}}, sync: {name: fleet, kind: GitRepository, url: 'https://git.invalid/fleet', ref: refs/heads/%s, path: %s}, %s", ref, path, rest))
	}
	const version = "distribution: {version: 2.8.x}"
	const marks = `name: fleet, namespace: NS, annotations: {kustomize.toolkit.fluxcd.io/ssa: Ignore, kustomize.toolkit.fluxcd.io/prune: Disabled},
  labels: {NS: bed, app.kubernetes.io/managed-by: flux-operator, app.kubernetes.io/instance: NS, app.kubernetes.io/part-of: flux}`
	inNamespace := func(name string) string { return configMap("name: "+name+", namespace: NS", "") }
	b := newBed(t, "", files{
		"a/flux.yaml": instance("a", "main", version), "a/web.yaml": inNamespace("web"),
		"b/flux.yaml": instance("b", "main", version), "b/shop.yaml": inNamespace("shop"), "bare/shop.yaml": inNamespace("shop"),
	})
	b.installOperatorKinds()
	b.apply("kustomize-controller", instance("a", "main", version))
	b.operate("FluxInstance", "flux", object("v1", "ServiceAccount", "name: source-controller, namespace: NS", "")+
		object("source.toolkit.fluxcd.io/v1", "GitRepository", marks, "spec: {interval: 1m0s, url: 'https://git.invalid/fleet', ref: {name: refs/heads/main}}")+
		object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", marks, "spec: {interval: 10m0s, prune: true, path: a, sourceRef: {kind: GitRepository, name: fleet}}"))
	b.reconcile()
	patching := func(kind, operation string) string {
		return instance("a", "main", version+", kustomize: {patches: [{target: {kind: "+kind+"}, patch: '- {"+operation+"}'}]}")
	}
	const edited, said = "Update FluxInstance flux by fleet", " FluxInstance/flux"
	moved := []string{"Create ConfigMap shop by fleet", "Delete ConfigMap web by fleet"}
	for name, test := range map[string]struct {
		flux string
		want []string
	}{
		"unchanged":                {instance("a", "main", version), nil},
		"another path":             {instance("b", "main", version), append(moved, edited, "Update Kustomization fleet by flux")},
		"a path that lacks it":     {instance("bare", "main", version), append(moved, "Delete FluxInstance flux by fleet", "Update Kustomization fleet by flux", "Prune"+said)},
		"removed":                  {deleted, []string{"Delete FluxInstance flux by fleet", "Prune" + said}},
		"another branch":           {instance("a", "next", version), []string{edited, "Update GitRepository fleet by flux", "NotModelled GitRepository/fleet"}},
		"another version":          {instance("a", "main", "distribution: {version: 2.9.x}"), []string{edited, "NotChecked" + said}},
		"fewer components":         {instance("a", "main", version+", components: [source-controller, kustomize-controller, notification-controller]"), []string{edited, "DataLoss" + said, "NotChecked" + said}},
		"a patch for the root":     {patching("Kustomization", "op: add, path: /spec/timeout, value: 5m"), []string{edited, "Update Kustomization fleet by flux"}},
		"a patch for its objects":  {patching("Kustomization", "op: add, path: /spec/commonMetadata, value: {labels: {team: a}}"), []string{"Update ConfigMap web by fleet", edited, "Update Kustomization fleet by flux"}},
		"a patch for the source":   {patching("GitRepository", "op: replace, path: /spec/interval, value: 5m"), []string{edited, "Update GitRepository fleet by flux"}},
		"a patch for a controller": {patching("Deployment", "op: add, path: /spec/replicas, value: 2"), []string{edited, "NotChecked" + said}},
		"a patch that fails":       {patching("Kustomization", "op: remove, path: /spec/absent"), []string{"BuildFailed" + said}},
		"other rules":              {instance("a", "main", version+", sharding: {shards: [one]}"), []string{edited, "NotModelled" + said}},
	} {
		request := b.request()
		request.Release = types.NamespacedName{}
		state := b.state(request, secrets.Real, files{"a/flux.yaml": test.flux})
		scan, err := state.Scan(b.ctx)
		b.must(err)
		if diff := cmp.Diff(test.want, b.summary(state, scan)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestAResourceSetsTemplatesMeetNoSecret(t *testing.T) {
	set := func(level, data string, more ...string) files {
		made := "{apiVersion: v1, kind: ConfigMap, metadata: {name: made, namespace: NS}, data: {level: '<< inputs.level >>', " + data + "}}"
		return files{"root/set.yaml": operatorObject("ResourceSet", "set", "inputs: [{level: "+level+", token: '${TOKEN}'}], resources: ["+made+"], "+strings.Join(more, ","))}
	}
	other := func(spec string) files { return files{"root/other.yaml": operatorObject("ResourceSet", "other", spec)} }
	copying := func(from string) files {
		return other("resources: [{apiVersion: v1, kind: Secret, metadata: {name: copy, namespace: NS, annotations: {fluxcd.controlplane.io/copyFrom: " + from + "}}}]")
	}
	printing := func(provider string) files {
		return other("inputsFrom: [{name: " + provider + "}], resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: copy, namespace: NS}, data: {all: '<< inputs.word | upper >>'}}]")
	}
	const token = "token: '<< inputs.token >>'"
	b := newBed(t, namespace("NS-b")+secret("private", "TOKEN: plum-otter")+secret("name: theirs, namespace: NS-b", "a: plum-otter")+kustomizationOf("root", fromPrivate), files{"root/a.yaml": configMap("a", "")})
	b.installOperatorKinds()
	b.apply("operator", operatorObject("ResourceSetInputProvider", "by-hand", "type: Static, defaultValues: {word: plum-otter}"))
	b.merge(set("info", token))
	b.operate("ResourceSet", "set", configMap("name: made, namespace: NS", "level: info, token: plum-otter"))
	made := manifest.NewKey(configMapKind, b.ns, "made")
	for name, test := range map[string]struct {
		branch files
		id     manifest.Key
		isReal bool
	}{
		"unchanged":                  {files{}, made, true},
		"another input":              {set("debug", token), made, true},
		"a template that computes":   {set("info", "token: '<< inputs.token | upper >>'"), made, false},
		"another template beside it": {set("info", token+", more: text"), made, false},
		"a new copy":                 {copying("NS/private"), manifest.NewKey(secretKind, b.ns, "copy"), false},
		"a provider outside Git":     {printing("by-hand"), manifest.NewKey(configMapKind, b.ns, "copy"), false},
	} {
		state := b.state(b.request(), secrets.Real, test.branch)
		got, err := state.Object(b.ctx, test.id)
		if err != nil || got == nil {
			t.Errorf("%s: got %v, %v", name, got, err)
			continue
		}
		text := strings.ToLower(fieldpath.JSON(got.Object["data"]))
		if isReal := strings.Contains(text, "plum-otter") || strings.Contains(text, "cgx1bs1vdhrlcg"); isReal != test.isReal || !state.MetSecrets() {
			t.Errorf("%s: the data is %s, and MetSecrets %t", name, text, state.MetSecrets())
		}
	}

	request := b.request()
	request.Release = types.NamespacedName{}
	for want, branch := range map[string]files{
		"applies no Kustomization or release in that namespace": copying("NS-b/theirs"),
		"does not call its service":                             printing("tags").with(files{"root/tags.yaml": operatorObject("ResourceSetInputProvider", "tags", "type: OCIArtifactTag, url: 'oci://registry.invalid/a'")}),
	} {
		scan, err := b.state(request, secrets.Real, branch).Scan(b.ctx)
		if err != nil || !slices.Equal(codes(scan.Findings), []string{"NotModelled"}) || !strings.Contains(scan.Findings[0].Message, want) {
			t.Errorf("got %+v, %v, want %q", scan, err, want)
		}
	}
}

func TestAResourceSetLendsOwnershipAndItsAccount(t *testing.T) {
	set := func(names string) files {
		return files{"root/set.yaml": operatorObject("ResourceSet", "set", "serviceAccountName: tenant, inputs: ["+names+"], resourcesTemplate: "+
			fieldpath.JSON(release("name: << inputs.name >>, namespace: NS-a")))}
	}
	b := newBed(t, namespace("NS-a")+kustomizationOf("root"), files{"root/a.yaml": configMap("a", "")})
	b.installOperatorKinds()
	b.merge(set("{name: old}"))
	b.operate("ResourceSet", "set", release("name: old, namespace: NS-a"))
	for name, isPruned := range map[string]bool{"old": true, "new": false} {
		request := b.request()
		request.Release = types.NamespacedName{Namespace: b.ns + "-a", Name: name}
		got, err := b.state(request, secrets.Real, set("{name: new}")).Release(b.ctx)
		if err != nil || got.Pruned != isPruned || got.Lent.Name != "tenant" || got.Writer.Kind != "ResourceSet" || len(got.Findings) > 0 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAResourceSetFollowsGeneratedArtifacts(t *testing.T) {
	const selecting = "type: ExternalArtifact, selectors: [{matchLabels: {role: app}}]"
	b := newBed(t, kustomizationOf("root"), files{"root/a.yaml": configMap("a", ""), "apps/old/a.yaml": configMap("old", "")})
	b.installOperatorKinds()
	b.installKind("artifactgenerators", generatorKind)
	b.merge(files{"root/apps.yaml": operatorObject("ResourceSetInputProvider", "apps", selecting) +
		operatorObject("ResourceSet", "apps", "inputsFrom: [{name: apps}], resourcesTemplate: "+
			fieldpath.JSON(kustomizationOf("<< inputs.app >>", "path: ./", "sourceRef: {kind: ExternalArtifact, name: << inputs.name >>}"))) +
		object(generatorKind.Group+"/v1", generatorKind.Kind, "apps", `spec: {commonMetadata: {labels: {role: app}}, pathPattern: "@repo/apps/{app}",
  sources: [{alias: repo, kind: GitRepository, name: fleet}], artifacts: [{name: "app-{app}", copy: [{from: "@repo/apps/{app}/**", to: "@artifact/"}]}]}`)})
	b.apply("operator", object("source.toolkit.fluxcd.io/v1", "ExternalArtifact", "name: app-old, labels: {role: app, app: old}",
		"spec: {sourceRef: {apiVersion: "+generatorKind.Group+"/v1, kind: ArtifactGenerator, name: apps}}"))
	b.publishAs(source.Ref{Kind: "ExternalArtifact", Namespace: b.ns, Name: "app-old"}, files{"a.yaml": configMap("old", "")})
	b.operate("ResourceSet", "apps", kustomizationOf("old", "path: ./", "sourceRef: {kind: ExternalArtifact, name: app-old}"))
	b.reconcile()
	for name, test := range map[string]struct {
		branch files
		want   []string
	}{
		"unchanged":        {files{"README.md": "notes"}, nil},
		"a new folder":     {files{"apps/new/a.yaml": configMap("new", "")}, []string{"Create ConfigMap new by new", "Create Kustomization new by apps"}},
		"a removed folder": {files{"apps/old/a.yaml": deleted, "apps/README.md": "notes"}, []string{"Delete ConfigMap old by old", "Delete Kustomization old by apps"}},
	} {
		request := b.request()
		request.Release = types.NamespacedName{}
		state := b.state(request, secrets.Real, test.branch)
		scan, err := state.Scan(b.ctx)
		b.must(err)
		if diff := cmp.Diff(test.want, b.summary(state, scan)); diff != "" {
			t.Errorf("%s (-want +got):\n%s%v", name, diff, scan.Findings)
		}
	}
}

func TestAResourceSetCopiesAPromisedSecret(t *testing.T) {
	b := newBed(t, kustomizationOf("root"), files{"root/a.yaml": configMap("a", "")})
	b.installOperatorKinds()
	set := files{"root/set.yaml": operatorObject("ResourceSet", "set",
		"resources: [{apiVersion: v1, kind: Secret, type: kubernetes.io/tls, metadata: {name: copy, namespace: NS, annotations: {fluxcd.controlplane.io/copyFrom: NS/wildcard}}}]")}
	certificate := files{"root/certificate.yaml": object("cert-manager.io/v1", "Certificate", "wildcard", "spec: {secretName: wildcard}")}
	for want, branch := range map[string]files{"BuildFailed": set, "NotChecked": set.with(certificate)} {
		request := b.request()
		request.Release = types.NamespacedName{}
		scan, err := b.state(request, secrets.Real, branch).Scan(b.ctx)
		if err != nil || !slices.Equal(codes(scan.Findings), []string{want}) {
			t.Errorf("got %+v, %v, want %s", scan, err, want)
		}
	}
}
