package redact

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

func object(t *testing.T, kind, fields string) *unstructured.Unstructured {
	t.Helper()
	if fields == "" {
		return nil
	}
	parsed := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(fmt.Sprintf("{apiVersion: v1, kind: %s, metadata: {name: a}, %s}", kind, fields)), &parsed.Object); err != nil {
		t.Fatal(err)
	}
	return parsed
}

func only(object *unstructured.Unstructured) Objects {
	if object == nil {
		return nil
	}
	return Objects{manifest.KeyOf(object): object}
}

func newGate(t *testing.T, options v1alpha1.PreviewOptions) *Gate {
	t.Helper()
	gate, err := NewGate(options)
	if err != nil {
		t.Fatal(err)
	}
	return gate
}

// In these tables every secret holds HIDDEN, and no net knows it.
func TestResource(t *testing.T) {
	for _, test := range []struct {
		name, kind                                          string
		old, oldShadow, next, nextShadow, predicted, varied string
		want                                                string
	}{
		{
			name: "a public change beside a secret one",
			old:  "data: {a: x, s: HIDDEN1}", oldShadow: "data: {a: x, s: _}", next: "data: {a: z, s: HIDDEN2}", nextShadow: "data: {a: z, s: _}",
			want: `.data.a "x" "z"; .data.s masked`,
		},
		{
			name: "a secret that becomes public",
			old:  "data: {s: HIDDEN}", oldShadow: "data: {s: _}", next: "data: {s: plain}", nextShadow: "data: {s: plain}",
			want: ".data.s masked",
		},
		{
			name: "secret keys",
			old:  "data: {HIDDEN1: v, a: x}", oldShadow: "data: {_: v, a: x}", next: "data: {HIDDEN2: v, a: z}", nextShadow: "data: {_: v, a: z}",
			want: `.data.a "x" "z"; .data masked`,
		},
		{
			name: "a secret item name",
			old:  "l: [{name: HIDDEN, v: 1}]", oldShadow: "l: [{name: _, v: 1}]", next: "l: [{name: HIDDEN, v: 2}]", nextShadow: "l: [{name: _, v: 2}]",
			want: ".l masked",
		},
		{
			name: "a default that copies a secret",
			old:  "spec: {a: b}", oldShadow: "spec: {a: b}", next: "spec: {a: b, account: HIDDEN}", nextShadow: "spec: {a: b, account: _}", predicted: "spec: {a: b, account: HIDDEN, alias: HIDDEN}",
			want: ".spec.account masked; .spec.alias masked",
		},
		{
			name: "a copy inside a public list",
			old:  "s: HIDDEN", oldShadow: "s: _", next: "s: HIDDEN, l: [{a: 1}]", nextShadow: "s: _, l: [{a: 1}]", predicted: "s: HIDDEN, l: [{a: 1, b: HIDDEN}]",
			want: ".l masked",
		},
		{name: "no stand-in run of the branch", old: "data: {a: x}", oldShadow: "data: {a: x}", next: "data: {a: HIDDEN, HIDDEN: v}", want: ".data.a masked; .data masked"},
		{name: "no stand-in run of production", old: "data: {a: HIDDEN, HIDDEN: v}", next: "data: {a: x}", nextShadow: "data: {a: x}", want: ".data.a masked; .data masked"},
		{
			name: "a Secret's literal data", kind: "Secret",
			old: "data: {k: HIDDEN1}", oldShadow: "data: {k: HIDDEN1}", next: "stringData: {k: HIDDEN2}", nextShadow: "stringData: {k: HIDDEN2}", predicted: "data: {k: HIDDEN2}",
			want: ".data.k masked",
		},
		{
			name: "a random value",
			old:  "data: {r: HIDDEN}", oldShadow: "data: {r: other}", next: "data: {r: HIDDEN2}", nextShadow: "data: {r: HIDDEN2}", varied: "data: {r: again}",
			want: ".data.r volatile",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			build := func(fields string) *unstructured.Unstructured {
				return object(t, cmp.Or(test.kind, "ConfigMap"), fields)
			}
			gate := newGate(t, v1alpha1.PreviewOptions{})
			gate.Old, gate.New = Runs{only(build(test.old)), only(build(test.oldShadow))}, Runs{only(build(test.next)), only(build(test.nextShadow))}
			gate.Varied = only(build(test.varied))
			change := diff.Change{Object: build(test.next), Live: build(test.old), Action: v1alpha1.ResourceUpdate, Refusal: errors.New("the server quotes HIDDEN")}
			change.Fields = diff.Compare(change.Live, build(cmp.Or(test.predicted, test.next)))

			resource, body := gate.Resource(change)
			var fields []string
			for _, field := range resource.Fields {
				shown := map[bool]string{true: "masked"}[field.Masked] + map[bool]string{true: "volatile"}[field.Volatile] + strings.TrimSpace(field.From+" "+field.To)
				fields = append(fields, field.Path+" "+shown)
			}
			if got := strings.Join(fields, "; "); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
			_, created := gate.Resource(diff.Change{Object: change.Object, Action: v1alpha1.ResourceCreate})
			_, deleted := gate.Resource(diff.Change{Object: change.Live, Action: v1alpha1.ResourceDelete})
			if all := fieldpath.JSON([]any{resource, body, created, deleted, gate.Refusal(change)}); strings.Contains(all, "HIDDEN") {
				t.Errorf("a secret is shown: %s", all)
			}
			if string(body.Before) == string(body.After) {
				t.Errorf("the bodies show no change: %s", body.After)
			}
		})
	}
}

func TestAnEmptyGateShowsOnlyTheKind(t *testing.T) {
	secretly := object(t, "ConfigMap", "data: {k: HIDDEN}")
	secretly.SetNamespace("HIDDEN")
	resource, body := newGate(t, v1alpha1.PreviewOptions{}).Resource(diff.Change{Object: secretly, Action: v1alpha1.ResourceCreate})
	if resource.String() != "ConfigMap/(masked)/(masked)" || strings.Contains(string(body.After), "HIDDEN") {
		t.Errorf("got %s: %s", resource, body.After)
	}
}

func TestNet(t *testing.T) {
	const secret = "old/walrus-4417"
	gate := newGate(t, v1alpha1.PreviewOptions{Redact: &v1alpha1.Redact{Patterns: []string{`\d{12}`}}})
	gate.Branch.Add(secret, "postgres", "true", "8080", "1.2.3")
	for text, want := range map[string]string{
		"a " + strings.ToUpper(secret) + " b":                       "a (masked) b",
		"q=old%2Fwalrus-4417":                                       "q=(masked)",
		base64.StdEncoding.EncodeToString([]byte(secret + ":more")): "(masked)Om1vcmU=",
		fmt.Sprintf("%x", secret):                                   "(masked)",
		"İ arn:111122223333:role":                                   "İ arn:(masked):role",
		"postgres:1.2.3 on 8080 is true":                            "postgres:1.2.3 on 8080 is true",
	} {
		if got := gate.Text(text); got != want {
			t.Errorf("%s becomes %s, want %s", text, got, want)
		}
	}
	if !gate.Branch.catches([]any{"postgres"}) || gate.Branch.catches([]any{"postgresql", 8080.0}) {
		t.Error("a word is not caught exactly where it is a whole value")
	}
}

func TestAValueThatFeedsASecretIsMasked(t *testing.T) {
	gate := newGate(t, v1alpha1.PreviewOptions{})
	gate.Branch.AddRendered(object(t, "Secret", `stringData: {url: "db://admin:letmein@db"}`))
	tree := map[string]any{"password": "letmein", "greeting": "welcome"}
	for key, masked := range map[string]bool{"password": true, "greeting": false} {
		if got := gate.Value(fieldpath.Change{Path: fieldpath.Keys(key), To: tree[key], HasTo: true}, Compare(tree, tree), Compare(tree, tree)); got.Masked != masked {
			t.Errorf("got %+v", got)
		}
	}
}

func TestWithholdShowsNoStoredValueThatItsRunsLack(t *testing.T) {
	gate := newGate(t, v1alpha1.PreviewOptions{Secrets: v1alpha1.SecretsWithhold})
	blind, stored, live := object(t, "ConfigMap", "data: {a: '--auth=', b: x}"), object(t, "ConfigMap", "data: {a: --auth=HIDDEN, b: x}"), object(t, "ConfigMap", "data: {a: --auth=HIDDEN -v, b: z}")
	gate.Old = Runs{only(blind), only(blind)}
	got := gate.Drift(diff.Change{Object: stored, Live: live, Action: v1alpha1.ResourceUpdate, Fields: diff.Compare(stored, live)}).Fields
	if text := fieldpath.JSON(got); text != `[{"path":".data.a","masked":true},{"path":".data.b","from":"\"x\"","to":"\"z\""}]` {
		t.Errorf("got %s", text)
	}
}

func TestWithholdConfirmsNoGuessInARefusal(t *testing.T) {
	gate := newGate(t, v1alpha1.PreviewOptions{Secrets: v1alpha1.SecretsWithhold})
	gate.Live.Add("right-guess-1")
	created := object(t, "ConfigMap", "data: {}")
	gate.New = Runs{only(created), only(created)}
	const text = "invalid value right-guess-1 wrong-guess-2"
	if got := gate.Refusal(diff.Change{Object: created, Refusal: errors.New(text)}); got != text {
		t.Errorf("got %s", got)
	}
}
