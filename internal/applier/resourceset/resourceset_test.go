package resourceset

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild(Job)
	os.Exit(m.Run())
}

// The scenarios resourceset-* hold the rest to what the real operator wrote.
func TestExpansion(t *testing.T) {
	workers := worker.NewPool(worker.Options{Size: 1})
	defer workers.Close()
	a := Applier{Sandbox: applier.NewSandbox(workers)}
	named := func(name, metadata string) string {
		return "{apiVersion: v1, kind: Namespace, metadata: {name: '" + name + "', " + metadata + "}}"
	}
	stream := func(text string) string { return fmt.Sprintf("resourcesTemplate: %q", text) }
	const disabled = "annotations: {fluxcd.controlplane.io/reconcile: disabled}"
	for name, test := range map[string]struct{ spec, want string }{
		"once without inputs":           {"resources: [" + named("a", "") + "], " + stream(named("b", "")), "a b"},
		"each template for each input":  {"inputs: [{v: a}, {v: b}], resources: [" + named("x<< inputs.v >>", "") + ", " + named("y<< inputs.v >>", "") + "]", "xa xb ya yb"},
		"the first of a name wins":      {"inputs: [{v: a}, {v: b}], resources: [" + named("one", "") + "]", "one"},
		"disabled":                      {"inputs: [{v: a}], resources: [" + named("a", disabled) + "]", ""},
		"disabled, but without inputs":  {"resources: [" + named("a", disabled) + "], " + stream(named("b", disabled)), "a"},
		"CRLF, comments, empty parts":   {stream("# one\r\n---\r\n---\r\n" + named("a", "") + "\r\n---\r\n"), "a"},
		"an object in two steps":        {"steps: [{name: p, resources: [" + named("a", "") + "]}, {name: q, resources: [" + named("a", "") + "]}]", "BuildFailed: the steps p and q both make Namespace/a"},
		"steps beside resources":        {"steps: [{name: p}], resources: [" + named("a", "") + "]", "BuildFailed: spec.steps cannot stand beside"},
		"a function that it lacks":      {stream(`<< env "HOME" >>`), `BuildFailed: spec.resourcesTemplate:1: function "env" not defined`},
		"a missing input":               {"inputs: [{v: a}], resources: [" + named("<< inputs.w >>", "") + "]", "BuildFailed: spec.resources[0]:4:"},
		"text that is no YAML":          {"inputs: [{v: a}, {v: '['}], " + stream("apiVersion: v1\nkind: Namespace\nmetadata:\n  name: << inputs.v >>"), "BuildFailed: spec.resourcesTemplate does not render to valid YAML with an apiVersion and a kind for input 2 of 2"},
		"output without end":            {stream(`<< range until 100 >><< repeat 1000000 "#" >><< end >>`), "LimitExceeded: a ResourceSet renders more than 32 MiB"},
		"a strategy from a later day":   {"inputStrategy: {name: Zip}, " + stream(named("a", "")), "NotModelled: "},
		"a field from a later operator": {"colour: red, " + stream(named("a", "")), "a NotModelled"},
	} {
		set := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte("apiVersion: fluxcd.controlplane.io/v1\nkind: ResourceSet\nmetadata: {name: set, namespace: ns}\nspec: {"+test.spec+"}"), &set.Object); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		output, err := a.Run(t.Context(), nil, set)
		var words []string
		for _, object := range output.Objects {
			words = append(words, object.GetName())
		}
		for _, finding := range output.Findings {
			words = append(words, string(finding.Code))
		}
		got := strings.Join(words, " ")
		if err != nil {
			cause := problem.From(err)
			got = string(cause.Code) + cause.Reason + ": " + cause.Message
		}
		if got != test.want && (err == nil || !strings.Contains(test.want, ":") || !strings.HasPrefix(got, test.want)) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestPermutations(t *testing.T) {
	of := func(name string, count int) provider { return provider{name: name, sets: make([]inputSet, count)} }
	for want, test := range map[string]struct {
		providers    []provider
		includeEmpty bool
	}{
		"6 <nil>": {[]provider{of("set", 2), of("none", 0), of("b", 3)}, false},
		"0 <nil>": {[]provider{of("set", 2), of("none", 0), of("b", 3)}, true},
		"0 with the inputs of b there are more than 10000 permutations": {[]provider{of("a", 101), of("b", 100)}, false},
	} {
		sets, err := permute(test.providers, test.includeEmpty)
		if got := fmt.Sprint(len(sets), " ", err); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
