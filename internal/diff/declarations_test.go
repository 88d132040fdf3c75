package diff

import (
	"slices"
	"testing"
)

func TestDeclarations(t *testing.T) {
	definition := func(root string) string {
		return `apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gadgets.example.com}, spec: {group: example.com,
names: {kind: Gadget}, versions: [{name: v0, served: true}, {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {properties: ` + root + `}}}]}`
	}
	const tier = "{spec: {properties: {tier: {type: string}}}}"
	for name, tt := range map[string]struct {
		before, after, stored string
		lost                  []string
	}{
		"a field":             {tier, "{spec: {}}", "spec: {tier: gold}", []string{".spec.tier"}},
		"its parent":          {tier, "{}", "spec: {tier: gold}", []string{".spec"}},
		"not set":             {tier, "{spec: {}}", "spec: {size: 1}", nil},
		"another type":        {tier, "{spec: {properties: {tier: {type: integer}}}}", "spec: {tier: gold}", nil},
		"unknown fields stay": {tier, "{spec: {x-kubernetes-preserve-unknown-fields: true}}", "spec: {tier: gold}", nil},
		"a map takes it":      {tier, "{spec: {additionalProperties: {type: string}}}", "spec: {tier: gold}", nil},
		"only its default":    {"{spec: {properties: {tier: {default: tin}}}}", "{spec: {}}", "spec: {tier: tin}", nil},
		"not its default":     {"{spec: {properties: {tier: {default: tin}}}}", "{spec: {}}", "spec: {tier: gold}", []string{".spec.tier"}},
		"in a list":           {"{parts: {items: {properties: {tier: {}}}}}", "{parts: {items: {}}}", "parts: [{}, {tier: gold}]", []string{".parts[*].tier"}},
		"in a map":            {"{parts: {additionalProperties: {properties: {tier: {}}}}}", "{parts: {additionalProperties: {}}}", "parts: {a: {tier: gold}}", []string{".parts[*].tier"}},
		"a guess at a key":    {"{parts: {additionalProperties: {}}}", "{parts: {properties: {guess: {}}}}", "parts: {hidden: x}", nil},
		"metadata and status": {"{metadata: {}, status: {}}", "{}", "metadata: {name: a}, status: {ready: true}", nil},
	} {
		t.Run(name, func(t *testing.T) {
			kind, fields, _ := update(t, definition(tt.before), definition(tt.after)).Declarations()
			var lost []string
			for _, field := range fields {
				if field.SetIn(parse(t, tt.stored)) {
					lost = append(lost, field.String())
				}
			}
			if kind.Version != "v1" || !slices.Equal(lost, tt.lost) {
				t.Errorf("version %q loses %q, want v1 and %q", kind.Version, lost, tt.lost)
			}
		})
	}

	_, _, added := update(t, definition("{parts: {items: {}}}"), definition("{parts: {items: {properties: {tier: {}, size: {}}}}}")).Declarations()
	stored := parse(t, `metadata: {managedFields: [{fieldsV1: {"f:parts": {'k:{"name":"a"}': {"f:tier": {}}}}}]}`)
	added = slices.DeleteFunc(added, func(field Declaration) bool { return !field.OnceSetIn(stored) })
	if len(added) != 1 || added[0].String() != ".parts[*].tier" {
		t.Errorf("%v may come back, want only .parts[*].tier", added)
	}
}
