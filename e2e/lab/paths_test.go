package lab

import (
	"slices"
	"testing"
)

func TestChangedFields(t *testing.T) {
	tests := []struct {
		name, before, after string
		want                []string
	}{
		{"the server's own fields", "{metadata: {generation: 1}, status: {a: 1}}", "{metadata: {generation: 2}}", nil},
		{"the shallowest addition", "{metadata: {}, a: {}}", "{metadata: {}, a: {b: {c: 1}}}", []string{".a.b"}},
		{"a first label", "{metadata: {}}", "{metadata: {labels: {a/b: c}}}", []string{`.metadata.labels["a/b"]`}},
		{"named items", "{metadata: {}, l: [{name: a, v: 1}, {name: b}]}", "{metadata: {}, l: [{name: c}, {name: a, v: 2}]}",
			[]string{".l[name=a].v", ".l[name=b]", ".l[name=c]"}},
		{"reordered items", "{metadata: {}, l: [{name: a}, {name: b}]}", "{metadata: {}, l: [{name: b}, {name: a}]}", []string{".l"}},
		{"repeated names", "{metadata: {}, l: [{name: a}]}", "{metadata: {}, l: [{name: a}, {name: a}]}", []string{".l"}},
		{"plain items", "{metadata: {}, l: [1]}", "{metadata: {}, l: [2]}", []string{".l"}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			objects, err := parseObjects(tt.before + "\n---\n" + tt.after)
			if err != nil {
				t.Fatal(err)
			}
			if got := changedFields(objects[0], objects[1]); !slices.Equal(got, tt.want) {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}
