package planner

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
	got := appliedBy("kustomize-controller", live(`{args: [x], token: secret, env: [{name: A, value: a, injected: secret}, {name: B, value: secret}]}`))
	if want := parse("{metadata: {name: web}, spec: {args: [x], env: [{name: A, value: a}]}}"); !fieldpath.Equal(got.Object, want.Object) {
		t.Errorf("got %v, want %v", got.Object, want.Object)
	}
}
