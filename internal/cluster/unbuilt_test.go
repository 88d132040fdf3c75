package cluster

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"

	"github.com/releasepreview/releasepreview/internal/applier/operator"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

func operatorKey(kind, namespace, name string) manifest.Key {
	return manifest.NewKey(schema.GroupKind{Group: operator.Group, Kind: kind}, namespace, name)
}

// predictLocally merges as the controller does, once the server has published the schemas of these live objects.
func (b *bed) predictLocally(ids ...manifest.Key) {
	discoverer, err := discovery.NewDiscoveryClientForConfig(shared.plane.Config)
	b.must(err)
	for unknown := true; unknown; b.must(b.ctx.Err()) {
		b.predictor = apply.NewLocal(apply.LocalOptions{OpenAPI: discoverer.OpenAPIV3()})
		unknown = slices.ContainsFunc(ids, func(id manifest.Key) bool {
			object := b.live(id)
			object.SetManagedFields(nil)
			_, err := b.predictor.Predict(b.ctx, apply.Write{Method: apply.ServerSide, Manager: "test", Object: object, Live: b.live(id)})
			return err != nil
		})
	}
}

func TestWhatStaysOfALiveObjectMeetsNoCode(t *testing.T) {
	const (
		word     = "plum-otter"
		plain    = "resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: << inputs.provider.name >>, namespace: NS}, data: {token: '<< inputs.token >>'}}]"
		spells   = "resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: spelt, namespace: NS}, data: {token: 'x<< inputs.token | upper >>'}}]"
		isPaused = ", annotations: {fluxcd.controlplane.io/reconcile: disabled}"
	)
	set := func(name, spec string) files {
		return files{"apps/set-" + name + ".yaml": operatorObject("ResourceSet", name, spec)}
	}
	provider := func(name, metadata, spec string) files {
		return files{"apps/provider-" + name + ".yaml": object(operator.Group+"/v1", "ResourceSetInputProvider", "name: "+name+", namespace: NS"+metadata, "spec: {type: Static, "+spec+"}")}
	}
	ignoring := func(kind, path string) files {
		return files{"root/apps.yaml": kustomizationOf("apps", fromPrivate, "ignore: [{paths: ["+path+"], target: {kind: "+kind+"}}]")}
	}
	encoded := base64.StdEncoding.EncodeToString([]byte(word))
	b := newBed(t, root+secret("private", "TOKEN: "+word)+object("v1", "ConfigMap", "binary", "binaryData: {a: "+encoded+"}"), files{
		"root/apps.yaml": kustomizationOf("apps", fromPrivate), "apps/filled.yaml": configMap("filled", "a: '${TOKEN}'"),
	})
	b.installOperatorKinds()
	b.apply("operator", object("v1", "ConfigMap", "filled", "binaryData: {b: "+encoded+"}"))
	const inline = "inputs: [{name: a}], resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: << inputs.name >>, namespace: NS}, data: {token: 'TOKEN'}}]"
	b.apply("operator", operatorObject("ResourceSet", "by-hand", "inputs: [{token: "+word+"}]")+
		operatorObject("ResourceSet", "written", strings.NewReplacer("TOKEN", word, "{name: a}", "{name: b}").Replace(inline))+
		operatorObject("ResourceSetInputProvider", "by-hand", "type: Static, defaultValues: {token: "+word+"}"))
	b.merge(set("own", "inputs: [{token: '${TOKEN}'}], "+plain).with(set("inline", strings.Replace(inline, "TOKEN", "${TOKEN}", 1))).
		with(provider("given", "", "defaultValues: {token: '${TOKEN}'}")).with(set("reader", "inputsFrom: [{name: given}], "+plain)))
	b.operate("ResourceSet", "own", configMap("name: own, namespace: NS", "token: "+word))
	b.operate("ResourceSet", "reader", configMap("name: given, namespace: NS", "token: "+word))
	b.operate("ResourceSet", "inline", configMap("name: a, namespace: NS", "token: "+word))
	b.operate("ResourceSet", "written", configMap("name: b, namespace: NS", "token: "+word))
	given := operatorKey("ResourceSetInputProvider", b.ns, "given")
	b.setStatus(given, map[string]any{
		"exportedInputs": []any{map[string]any{"id": "1", "token": word}},
		"conditions":     []any{map[string]any{"type": "Ready", "status": "True", "observedGeneration": b.live(given).GetGeneration()}},
	})
	b.predictLocally(given, operatorKey("ResourceSet", b.ns, "own"))
	copying := func(from string) files {
		return set("copier", "resources: [{apiVersion: v1, kind: ConfigMap, metadata: {name: spelt, namespace: NS, annotations: {fluxcd.controlplane.io/copyFrom: NS/"+from+"}}}]")
	}
	reading := func(name string) files { return set("reader", "inputsFrom: [{name: "+name+"}], "+spells) }
	request := b.request()
	request.Release = types.NamespacedName{}

	for name, branch := range map[string]files{
		"ignored inputs":              ignoring("ResourceSet", "/spec/inputs").with(set("own", "inputs: [{token: '${TOKEN}'}], "+spells)),
		"ignored inputs that it cuts": ignoring("ResourceSet", "/spec/inputs").with(set("own", spells)),
		"one ignored input":           ignoring("ResourceSet", "/spec/inputs/0/token").with(set("own", "inputs: [{other: a}], "+spells)),
		"ignored default values":      ignoring("ResourceSetInputProvider", "/spec/defaultValues").with(provider("given", "", "")).with(reading("given")),
		"a paused provider":           provider("given", isPaused, "").with(reading("given")),
		"a set made by hand":          set("by-hand", spells),
		"a provider made by hand":     provider("by-hand", "", "").with(reading("by-hand")),
		"binaryData made by hand":     copying("binary"),
		"binaryData that stays live":  copying("filled").with(files{"apps/filled.yaml": configMap("name: filled, labels: {kustomize.toolkit.fluxcd.io/ssa: Ignore}", "")}),
	} {
		for _, mode := range []secrets.Mode{secrets.Real, secrets.Control, secrets.Fake} {
			state := b.state(request, mode, branch)
			got, err := state.Object(b.ctx, manifest.NewKey(configMapKind, b.ns, "spelt"))
			if err != nil || got == nil {
				t.Errorf("%s, in mode %d: got %v, %v", name, mode, got, err)
			} else if text := fieldpath.JSON(got.Object); strings.Contains(strings.ToLower(text), word) || strings.Contains(text, encoded) || !state.MetSecrets() {
				t.Errorf("%s, in mode %d: MetSecrets is %t, with %s", name, mode, state.MetSecrets(), text)
			}
		}
	}

	// A template has no fake, so one that stays live is not given other inputs.
	for name, branch := range map[string]files{
		"ignored templates":      ignoring("ResourceSet", "/spec/resources").with(set("inline", "inputs: [{name: spelt}]")),
		"templates made by hand": set("written", "inputs: [{name: spelt}]"),
	} {
		for _, mode := range []secrets.Mode{secrets.Real, secrets.Fake} {
			state := b.state(request, mode, branch)
			scan, err := state.Scan(b.ctx)
			b.must(err)
			if got, _ := state.Object(b.ctx, manifest.NewKey(configMapKind, b.ns, "spelt")); got != nil || !slices.Contains(codes(scan.Findings), "NotModelled") {
				t.Errorf("%s, in mode %d: got %v, %v", name, mode, got, scan.Findings)
			}
		}
	}

	t.Run("a pause alone changes nothing else", func(t *testing.T) {
		state := b.state(request, secrets.Real, provider("given", isPaused, "defaultValues: {token: '${TOKEN}'}"))
		scan, err := state.Scan(b.ctx)
		b.must(err)
		if got := b.summary(state, scan); !slices.Equal(got, []string{"Update ResourceSetInputProvider given by apps"}) {
			t.Errorf("got %q", got)
		}
	})
}
