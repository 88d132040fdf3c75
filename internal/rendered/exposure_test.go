package rendered

import (
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func withKey(key string) Result {
	return Result{Templated: Objects{&unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": "shop-postgres"}, "data": map[string]any{key: "x"},
	}}}}
}

func TestSecretsInKeys(t *testing.T) {
	for name, c := range map[string]struct {
		entry, text, target, key string
		exposed                  bool
	}{
		"named by its targetPath":  {"value", "plum-otter-lantern", "token", "plum-otter-lantern", true},
		"short":                    {"password", "plum-otter7", "", "user-plum-otter7", true},
		"a word":                   {"password", "lantern", "", "lantern", true},
		"random under any name":    {"value", "x7Kq9ZtB2mWc", "", "x7kq9ztb2mwc", true},
		"cut short":                {"token", "x7Kq9ZtB2mWc4LpR8dVn", "", "id-x7Kq9ZtB2mWc4", true},
		"encoded":                  {"token", "plum-otter7", "", "cGx1bS1vdHRlcjc", true},
		"in a document":            {"values.yaml", "db: {password: plum_otter}", "", "plum-otter", true},
		"in an address":            {"dsn", "postgres://shop:plum-otter@db/shop", "", "plum-otter", true},
		"a random key":             {"values.yaml", "clients: {x7Kq9ZtB2mWc: ann}", "", "x7Kq9ZtB2mWc", true},
		"in a name by chance":      {"password", "postgres", "", "other", false},
		"a user":                   {"values.yaml", "user: ann-marie", "", "ann-marie", false},
		"a field of a pod":         {"values.yaml", "context: {runAsNonRoot: true}", "", "runAsNonRoot", false},
		"the name of a Secret":     {"values.yaml", "existingSecret: shop-db-login", "", "shop-db-login", false},
		"a host beside a password": {"values.yaml", "{host: db.example.com, password: plum-otter7}", "", "db.example.com", false},
	} {
		// A fake takes the place of a value, and leaves keys alone.
		faked := "fake"
		if c.key == "runAsNonRoot" || name == "a random key" {
			faked = c.key
		}
		handled := Handled{Control: func() (Result, error) { return withKey(faked), nil }}
		handled.AddEntry(c.text, c.entry, c.target)
		if got := reasonOf(withKey(c.key).CheckSecrecy(handled, true)); (got == v1alpha1.SecretExposedReason) != c.exposed {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestSecretsInKeysWhereFakesDoNotRender(t *testing.T) {
	for password, exposed := range map[string]bool{"postgres": false, "plum-otter7": true} {
		handled := Handled{Control: func() (Result, error) { return Result{}, errors.New("no") }}
		handled.AddEntry(password, "password")
		if got := reasonOf(withKey(password).CheckSecrecy(handled, true)); (got == v1alpha1.SecretExposedReason) != exposed {
			t.Errorf("%s gives %q", password, got)
		}
	}
}

func TestGeneratedValuesInNamesAndKeys(t *testing.T) {
	for template, exposed := range map[string]bool{
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {x{{ $p }}: ann}}`:                         true,
		`{apiVersion: v1, kind: Secret, metadata: {name: x{{ lower $p }} }, data: {a: "{{ b64enc $p }}" }}`:      true,
		`{apiVersion: v1, kind: Secret, metadata: {name: x{{ lower $p }} }, stringData: {a: x{{ uuidv4 }} }}`:    false,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: x{{ lower $p }}, labels: {run: x{{ lower $p }} } }}`: false,
	} {
		h := &history{T: t}
		must(t, h.try(map[string]string{"templates/a.yaml": "{{ $p := randAlphaNum 11 }}" + template}))
		if got := reasonOf(h.state.CheckSecrecy(Handled{}, true)); (got == v1alpha1.SecretExposedReason) != exposed {
			t.Errorf("%s gives %q", template, got)
		}
	}
}
