package diff

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/kube"
)

func TestNewRulesMeetNoSecret(t *testing.T) {
	crd := func(spec string) *unstructured.Unstructured {
		return parse(t, "spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, schema: {openAPIV3Schema: {type: object, properties: {spec: {"+spec+"}}}}}]}")
	}
	setBy := func(manager, version, fields string) apply.Write {
		live := parse(t, "apiVersion: example.com/v1, kind: Widget, metadata: {managedFields: [{manager: "+manager+", apiVersion: example.com/"+version+", fieldsV1: {"+fields+"}}]}")
		return apply.Write{Manager: "flux", Object: live, Live: live}
	}
	const (
		keyed    = "{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name]}"
		oldRule  = "x-kubernetes-validations: [{rule: has(self.limit)}], "
		twoRules = "x-kubernetes-validations: [{rule: self.word < 'm'}, {rule: has(self.limit)}], "
		bounded  = "properties: {limit: {maximum: 5}, word: {pattern: ^a}}"
		bare     = "properties: {limit: {}, word: {}}"
	)
	secret, word := apply.Write{Sensitive: true}, setBy("hand", "v1", "f:spec: {f:word: {}}")
	for _, tt := range []struct {
		name                   string
		write                  apply.Write
		present, written, want string
	}{
		{"new keywords", secret, "",
			"properties: {word: {type: string, pattern: ^a, enum: [a], default: a}, list: {items: {maxLength: 3}}, map: {additionalProperties: {not: {enum: [1]}}}}",
			"properties: {word: {type: string, default: a}, list: {items: {}}, map: {additionalProperties: {}}}"},
		{"production's keywords", secret, bounded, bounded, bounded},
		{"a changed bound", secret, "properties: {limit: {maximum: 9}, word: {pattern: ^a}}", bounded, "properties: {limit: {}, word: {pattern: ^a}}"},
		{"a rule from another place", secret, "properties: {other: {pattern: ^a}}", "properties: {word: {pattern: ^a}}", "properties: {word: {}}"},
		{"a further expression", secret, oldRule + bare, twoRules + bare, oldRule + bare},
		{"list types", secret, "properties: {same: " + keyed + ", rekeyed: " + keyed + "}",
			"properties: {same: " + keyed + ", rekeyed: {x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [value]}, set: {x-kubernetes-list-type: set}}",
			"properties: {same: " + keyed + ", rekeyed: {}, set: {}}"},
		{"only Flux's fields", setBy("flux", "v1", "f:spec: {f:word: {}}"), "", twoRules + bounded, twoRules + bounded},
		{"another's labels", setBy("hand", "v1", "f:metadata: {f:labels: {}}"), "", twoRules + bounded, twoRules + bounded},
		{"one field set by hand", word, "", twoRules + bounded, "properties: {limit: {maximum: 5}, word: {}}"},
		{"that field as a map's entry", word, "", "additionalProperties: {pattern: ^a}", "additionalProperties: {}"},
		{"the whole spec set by hand", setBy("hand", "v1", "f:spec: {}"), "", bounded, bare},
		{"a field set in another version", setBy("hand", "v2", "f:spec: {f:renamed: {}}"), "", bounded, bare},
	} {
		written, present := crd(tt.written), apply.NewLocal(apply.LocalOptions{}).WithCRDs(crd(tt.present))
		got := privateFields(tt.write).withoutNewRules(t.Context(), []*unstructured.Unstructured{written}, present)[0]
		if difference := cmp.Diff(crd(tt.want), got) + cmp.Diff(crd(tt.written), written); difference != "" {
			t.Errorf("%s: %s", tt.name, difference)
		}
	}
}

func TestNewRulesMeetNoFieldThatFluxTakesOver(t *testing.T) {
	crd := func(rules string) *unstructured.Unstructured {
		return parse(t, `spec: {group: example.com, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema:
			{type: object, properties: {spec: {type: object, x-kubernetes-validations: [`+rules+`], properties: {word: {type: string}, size: {type: integer}}}}}}}]}`)
	}
	live := func(manager, operation string) *unstructured.Unstructured {
		return parse(t, "apiVersion: example.com/v1, kind: Widget, spec: {word: heron}, metadata: {name: one, resourceVersion: '1', managedFields: [{manager: "+manager+
			", operation: "+operation+", apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:word: {}}}}]}")
	}
	d := &Differ{Cluster: &kube.Cluster{APIs: &kube.APIs{Local: apply.NewLocal(apply.LocalOptions{}).WithCRDs(crd(""))}}}
	sent := parse(t, "apiVersion: example.com/v1, kind: Widget, metadata: {name: one}, spec: {size: 1}")
	write := apply.Write{Method: apply.ServerSide, Manager: "flux", Object: sent, Live: live("kubectl", "Update")}
	dryRun, err := d.locally(t.Context(), write)
	if err != nil {
		t.Fatal(err)
	}
	guess := crd(`{rule: "has(self.word) || !oldSelf.word.startsWith('he')"}`)
	got, err := d.withAdoption(t.Context(), write, dryRun, live("flux", "Apply"), []*unstructured.Unstructured{guess})
	if err != nil || got.refusal != nil {
		t.Fatalf("the rule has tested the word: %v, %v", got.refusal, err)
	}
	if difference := cmp.Diff(sent.Object["spec"], got.object.Object["spec"]); difference != "" {
		t.Error(difference)
	}
}
