package plan

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

func TestAppliedDropsWhatOthersWrote(t *testing.T) {
	parse := func(text string) *unstructured.Unstructured {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(text), &object.Object); err != nil {
			t.Fatal(err)
		}
		return object
	}
	live := func(spec string) *unstructured.Unstructured {
		return parse(`
metadata:
  name: web
  annotations: {pasted: secret}
  managedFields:
  - {manager: kustomize-controller, operation: Apply, fieldsV1: {"f:spec": {"f:args": {}, "f:env": {'k:{"name":"A"}': {".": {}, "f:name": {}, "f:value": {}}}}}}
  - {manager: operator, operation: Apply, fieldsV1: {"f:spec": {"f:token": {}}}}
spec: ` + spec)
	}
	const before = `{args: [x], token: secret, env: [{name: A, value: a, injected: secret}, {name: B, value: secret}]}`
	for name, tt := range map[string]struct{ after, want string }{
		"deleted":      {"", `{args: [x], env: [{name: A, value: a}]}`},
		"item changed": {`{args: [x], token: secret, env: [{name: A, value: b, injected: secret}, {name: B, value: secret}]}`, `{args: [x], env: [{name: A, value: b}]}`},
		"added":        {`{args: [x, z], token: secret, new: {a: 1}, env: [{name: B, value: secret}, {name: C}]}`, `{args: [x, z], new: {a: 1}, env: [{name: C}]}`},
	} {
		got := pair{before: live(before)}.applied().before
		if tt.after != "" {
			got = pair{live(before), live(tt.after)}.applied().after
		}
		if want := parse("{metadata: {name: web}, spec: " + tt.want + "}"); !fieldpath.Equal(got.Object, want.Object) {
			t.Errorf("%s: got %v, want %v", name, got.Object, want.Object)
		}
	}
}
