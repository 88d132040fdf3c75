package redact

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// In these tests every secret holds HIDDEN, and no scrubber knows it. A control run has FAKE for the variable vars/V, or _ for what it reshaped.
var ledger = secrets.Ledger{Fakes: map[string]string{"FAKE": "vars/V"}}

func object(t *testing.T, kind, fields string) *unstructured.Unstructured {
	t.Helper()
	if fields == "" {
		return nil
	}
	if !strings.Contains(fields, "metadata") {
		fields += ", metadata: {name: a}"
	}
	parsed := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(fmt.Sprintf("{apiVersion: v1, kind: %s, %s}", kind, fields)), &parsed.Object); err != nil {
		t.Fatal(err)
	}
	return parsed
}

func just(object *unstructured.Unstructured) plan.Objects {
	if object == nil {
		return nil
	}
	return plan.Objects{manifest.KeyOf(object): object}
}

func describe(fields []v1alpha1.FieldChange) string {
	var all []string
	for _, field := range fields {
		shown := map[bool]string{true: "masked"}[field.Masked] + map[bool]string{true: "volatile"}[field.Volatile] + strings.TrimSpace(field.From+" "+field.To)
		all = append(all, field.Path+" "+shown)
	}
	return strings.Join(all, "; ")
}

func TestResource(t *testing.T) {
	for _, test := range []struct {
		name, kind                                                  string
		old, oldControl, live, next, nextControl, predicted, varied string
		want                                                        string
	}{
		{
			name: "a public change beside a secret one",
			old:  "data: {a: x, s: HIDDEN1}", oldControl: "data: {a: x, s: FAKE}", next: "data: {a: z, s: HIDDEN2}", nextControl: "data: {a: z, s: FAKE}",
			want: `.data.a "x" "z"; .data.s masked`,
		},
		{
			name: "a secret that becomes public",
			old:  "data: {s: HIDDEN}", oldControl: "data: {s: _}", next: "data: {s: plain}", nextControl: "data: {s: plain}",
			want: ".data.s masked",
		},
		{
			name: "text around a variable, in a list",
			old:  "l: [hass.HIDDEN, b]", oldControl: "l: [hass.FAKE, b]", next: "l: [ha.HIDDEN, b]", nextControl: "l: [ha.FAKE, b]",
			want: `.l ["hass.‹vars/V›","b"] ["ha.‹vars/V›","b"]`,
		},
		{
			name: "only the variable changes",
			old:  "url: a.HIDDEN1/b", oldControl: "url: a.FAKE/b", next: "url: a.HIDDEN2/b", nextControl: "url: a.FAKE/b",
			want: `.url "a.‹vars/V›/b" "a.‹vars/V, changed›/b"`,
		},
		{
			name: "a file with a reshaped secret in one line",
			old:  `f: "a: 1\nsum: HIDDEN\n"`, oldControl: `f: "a: 1\nsum: _\n"`, next: `f: "a: 2\nsum: HIDDEN\n"`, nextControl: `f: "a: 2\nsum: _\n"`,
			want: `.f "a: 1\nsum: (masked)\n" "a: 2\nsum: (masked)\n"`,
		},
		{
			name: "secret keys",
			old:  "data: {HIDDEN1: v, a: x}", oldControl: "data: {_: v, a: x}", next: "data: {HIDDEN2: v, a: z}", nextControl: "data: {_: v, a: z}",
			want: `.data.a "x" "z"; .data masked`,
		},
		{
			name: "a variable in an item's name",
			old:  "l: [{name: n-HIDDEN, v: 1}]", oldControl: "l: [{name: n-FAKE, v: 1}]", next: "l: [{name: n-HIDDEN, v: 2}]", nextControl: "l: [{name: n-FAKE, v: 2}]",
			want: `.l[name="n-‹vars/V›"].v 1 2`,
		},
		{
			name: "a reshaped item name",
			old:  "l: [{name: HIDDEN, v: 1}]", oldControl: "l: [{name: _, v: 1}]", next: "l: [{name: HIDDEN, v: 2}]", nextControl: "l: [{name: _, v: 2}]",
			want: ".l masked",
		},
		{
			name: "a default that copies a secret",
			old:  "spec: {a: b}", oldControl: "spec: {a: b}", next: "spec: {a: b, port: 4711}", nextControl: "spec: {a: b, port: 2}", predicted: "spec: {a: b, port: 4711, targetPort: 4711, protocol: TCP}",
			want: `.spec.port masked; .spec.protocol "TCP"; .spec.targetPort masked`,
		},
		{
			name: "a copy inside a public list",
			old:  "s: HIDDEN", oldControl: "s: _", next: "s: HIDDEN, l: [{a: 1}]", nextControl: "s: _, l: [{a: 1}]", predicted: "s: HIDDEN, l: [{a: 1, b: HIDDEN}]",
			want: `.l [{"a":1,"b":"(masked)"}]`,
		},
		{
			name: "text that was set by hand",
			old:  "a: x, count: 1, args: [p]", oldControl: "a: x, count: 1, args: [p]", live: "a: HIDDEN, count: 5, args: [HIDDEN, p], extra: HIDDEN",
			next: "a: z, count: 1, args: [p]", nextControl: "a: z, count: 1, args: [p]",
			want: `.a "(masked)" "z"; .args ["(masked)","p"] ["p"]; .count 5 1; .extra masked`,
		},
		{
			name: "credentials in Git",
			old:  "data: {DB_PASSWORD: HIDDEN1, DSN: 'postgres://app:HIDDEN1@db/app'}", oldControl: "data: {DB_PASSWORD: HIDDEN1, DSN: 'postgres://app:HIDDEN1@db/app'}",
			next: "data: {DB_PASSWORD: HIDDEN2, DSN: 'postgres://app:HIDDEN2@db/app'}", nextControl: "data: {DB_PASSWORD: HIDDEN2, DSN: 'postgres://app:HIDDEN2@db/app'}",
			want: `.data.DB_PASSWORD masked; .data.DSN "postgres://app:(masked)@db/app" "postgres://app:(masked, changed)@db/app"`,
		},
		{name: "no control run of the branch", old: "data: {a: x}", oldControl: "data: {a: x}", next: "data: {a: HIDDEN, HIDDEN: v}", want: ".data.a masked; .data masked"},
		{name: "no control run of production", old: "data: {a: HIDDEN, HIDDEN: v}", next: "data: {a: x}", nextControl: "data: {a: x}", want: ".data.a masked; .data masked"},
		{
			name: "a Secret's literal data", kind: "Secret",
			old: "data: {k: HIDDEN1}", oldControl: "data: {k: HIDDEN1}", next: "stringData: {k: HIDDEN2}", nextControl: "stringData: {k: HIDDEN2}", predicted: "data: {k: HIDDEN2}",
			want: ".data.k masked",
		},
		{
			name: "a random value",
			old:  "data: {r: HIDDEN}", oldControl: "data: {r: other}", next: "data: {r: HIDDEN2}", nextControl: "data: {r: HIDDEN2}", varied: "data: {r: again}",
			want: ".data.r volatile",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			build := func(fields string) *unstructured.Unstructured {
				return object(t, cmp.Or(test.kind, "ConfigMap"), fields)
			}
			r := New(Options{},
				&plan.Plan{Before: just(build(test.old)), After: just(build(test.next)), Varied: just(build(test.varied))},
				&plan.Plan{Before: just(build(test.oldControl)), After: just(build(test.nextControl)), Secrets: ledger})
			change := diff.Change{Object: build(test.next), Live: build(cmp.Or(test.live, test.old)), Action: v1alpha1.ResourceUpdate}
			change.Fields = diff.Compare(change.Live, build(cmp.Or(test.predicted, test.next)))
			resource, body := r.resource(change)
			if got := describe(resource.Fields); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
			_, created := r.resource(diff.Change{Object: change.Object, Action: v1alpha1.ResourceCreate})
			_, deleted := r.resource(diff.Change{Object: change.Live, Action: v1alpha1.ResourceDelete})
			change.Refusal = errors.New("the server quotes " + fieldpath.JSON([]any{change.Object, change.Live}))
			if all := fieldpath.JSON([]any{resource, body, created, deleted, r.Refusal(change)}); strings.Contains(all, "HIDDEN") {
				t.Errorf("a secret is shown: %s", all)
			}
			if string(body.Before) == string(body.After) {
				t.Errorf("the bodies show no change: %s", body.After)
			}
		})
	}
}

func TestNames(t *testing.T) {
	named := func(name string) *unstructured.Unstructured {
		return object(t, "ConfigMap", "data: {k: v}, metadata: {namespace: shop, name: "+name+"}")
	}
	for control, want := range map[string]string{"tls-FAKE": "ConfigMap/shop/tls-‹vars/V›", "tls-_": "ConfigMap/shop/(masked)", "other-FAKE": "ConfigMap/shop/(masked)"} {
		r := New(Options{}, &plan.Plan{After: just(named("tls-HIDDEN"))}, &plan.Plan{After: just(named(control)), Secrets: ledger})
		resource, body := r.resource(diff.Change{Object: named("tls-HIDDEN"), Action: v1alpha1.ResourceCreate})
		if resource.String() != want || strings.Contains(string(body.After), "HIDDEN") {
			t.Errorf("beside %s: %s: %s", control, resource, body.After)
		}
	}
}

// fill puts a text in every string that a value can hold, so that the test below covers fields that do not exist yet.
func fill(value reflect.Value, text string) {
	switch kind := value.Type(); {
	case kind == reflect.TypeFor[string]():
		value.SetString(text)
	case kind == reflect.TypeFor[diff.Change]():
		value.Set(reflect.ValueOf(diff.Change{
			Object: manifest.ObjectOf(map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"namespace": text, "name": text}}),
			Action: v1alpha1.ResourceUpdate, Fields: []fieldpath.Change{{Path: fieldpath.Keys("data"), HasFrom: true}},
		}))
	case kind.Kind() == reflect.Pointer:
		value.Set(reflect.New(kind.Elem()))
		fill(value.Elem(), text)
	case kind.Kind() == reflect.Slice && kind.Elem() != reflect.TypeFor[diff.Change]():
		value.Set(reflect.MakeSlice(kind, 1, 1))
		fill(value.Index(0), text)
	case kind.Kind() == reflect.Struct:
		for i := range kind.NumField() {
			if kind.Field(i).IsExported() {
				fill(value.Field(i), text)
			}
		}
	}
}

func TestWhatTheControlRunLacksIsMasked(t *testing.T) {
	filled := func(text string, failure *problem.Error) *plan.Plan {
		p := &plan.Plan{Problem: failure, Findings: []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.NotChecked, text, "about "+text)}}
		fill(reflect.ValueOf(&p.Facts).Elem(), text)
		p.Changes = []diff.Change{{Object: object(t, "ConfigMap", "metadata: {namespace: "+text+", name: "+text+"}"), Action: v1alpha1.ResourceCreate}}
		p.After = just(p.Changes[0].Object)
		p.Values = &plan.Values{Before: map[string]any{}, After: map[string]any{text: text}}
		return p
	}
	for _, failure := range []*problem.Error{nil, problem.Finding(v1alpha1.ChartNotFound, "no version HIDDEN").About("HIDDEN"), problem.Unable(v1alpha1.RefusedReason, "host HIDDEN")} {
		for _, control := range []*plan.Plan{{}, filled("other", nil), filled("other", problem.Finding(v1alpha1.ChartNotFound, "no version other"))} {
			r := New(Options{}, filled("HIDDEN", failure), control)
			release, inability := r.Release()
			branch, _ := r.Branch(nil, nil)
			if text := fieldpath.JSON([]any{release, inability, branch}); strings.Contains(text, "HIDDEN") {
				t.Errorf("shown: %s", text)
			}
		}
	}
	if doc, _ := New(Options{}, filled("public", nil), filled("public", nil)).Release(); strings.Contains(fieldpath.JSON(doc), "masked") || doc.Releases[0].Chart.Version.To != "public" {
		t.Errorf("what both runs have is masked: %s", fieldpath.JSON(doc))
	}
}

func TestEachFindingIsToldInItsTwinsWords(t *testing.T) {
	found := func(secret string) (all []v1alpha1.Finding) {
		for _, verb := range []string{"too long", "not a number", "taken"} {
			all = append(all, v1alpha1.NewFinding(v1alpha1.Rejected, "ConfigMap/a/"+verb[:3], "host-"+secret+" is "+verb))
		}
		return all
	}
	got := New(Options{}, &plan.Plan{Findings: found("HIDDEN")}, &plan.Plan{Findings: found("FAKE"), Secrets: ledger}).findings()
	if want := found("‹vars/V›"); !reflect.DeepEqual(got, want) {
		t.Errorf("want %v, got %v", want, got)
	}
}

func TestScrubber(t *testing.T) {
	const secret = "old/walrus-4417"
	options, err := NewOptions(v1alpha1.PreviewOptions{Redact: &v1alpha1.Redact{Patterns: []string{`\d{12}`}}})
	if err != nil {
		t.Fatal(err)
	}
	met := secrets.Ledger{Met: map[string]string{secret: "TOKEN", "postgres": "PASSWORD", "home-assistant": "DB_USER", "8080": "PORT"}}
	r := New(options, &plan.Plan{}, &plan.Plan{Secrets: met})
	for text, want := range map[string]string{
		"a " + strings.ToUpper(secret) + " b":                       "a (masked) b",
		"q=old%2Fwalrus-4417":                                       "q=(masked)",
		base64.StdEncoding.EncodeToString([]byte(secret + ":more")): "(masked)Om1vcmU=",
		fmt.Sprintf("%x", secret):                                   "(masked)",
		"İ arn:111122223333:role":                                   "İ arn:(masked):role",
		"home-assistant-1.2.3 needs postgres on 8080":               "home-assistant-1.2.3 needs postgres on 8080",
	} {
		if got := r.Text(text); got != want {
			t.Errorf("%s becomes %s, want %s", text, got, want)
		}
	}
	if got := New(options, &plan.Plan{HasCode: true}, &plan.Plan{Secrets: met}).Text(secret); got != secret {
		t.Errorf("code has had its guess confirmed: %s", got)
	}
}

func TestAValueThatFeedsASecretIsMasked(t *testing.T) {
	values := &plan.Values{After: map[string]any{"user": "walter", "word": "letmein-7731", "level": "warning", "probe": "HIDDEN12"}}
	r := New(Options{},
		&plan.Plan{Values: values, After: just(object(t, "Secret", `stringData: {user: walter, config: "warning letmein-7731 HIDDEN1234"}`))},
		&plan.Plan{Values: values, After: just(object(t, "Secret", `stringData: {user: walter, config: "warning letmein-7731 FAKE"}`))})
	for key, masked := range map[string]bool{"user": true, "word": true, "level": false, "probe": false} {
		if got := r.Value(fieldpath.Change{Path: fieldpath.Keys(key), To: values.After[key], HasTo: true}); got.Masked != masked {
			t.Errorf("got %+v", got)
		}
	}
}

func TestDrift(t *testing.T) {
	// With fakes, neither run has the stored object.
	baseline := object(t, "Pod", "a: '--auth=', count: 1, b: x, env: [{name: A, value: a}]")
	stored := object(t, "Pod", "a: --auth=HIDDEN, count: 1, b: x, env: [{name: A, value: a}]")
	live := object(t, "Pod", "a: --auth=HIDDEN -v, count: 3, b: HIDDEN, env: [{name: A, value: a}, {name: UPSTREAM, value: HIDDEN}]")
	r := New(Options{}, &plan.Plan{Before: just(baseline)}, &plan.Plan{Before: just(baseline)})
	got := r.drift(diff.Change{Object: stored, Live: live, Action: v1alpha1.ResourceUpdate, Fields: diff.Compare(stored, live)}).Fields
	if want := ".a masked; .b masked; .count 1 3; .env[name=UPSTREAM] masked"; describe(got) != want {
		t.Errorf("got %s", describe(got))
	}
}

func TestRefusal(t *testing.T) {
	next, control := object(t, "Pod", "memory: 4GB, host: A_HIDDEN, guess: right-guess-1"), object(t, "Pod", "memory: 4GB, host: A_FAKE, guess: right-guess-1")
	live := object(t, "Pod", "pasted: HIDDENTOO, guess: right-guess-1")
	r := New(Options{}, &plan.Plan{After: just(next), HasCode: true}, &plan.Plan{After: just(control), Secrets: ledger})
	const withheld = "it is not accepted (the server's words are withheld, since they may quote a secret)"
	for said, want := range map[string]string{
		`"4GB": quantities must match`:    `"4GB": quantities must match`,
		`host: Invalid value: "A_HIDDEN"`: `host: Invalid value: "(masked)"`,
		`the label hidden is too long`:    withheld,
		`a webhook says HIDDENTOO`:        withheld,
		`right-guess-1 and wrong-guess-2`: `right-guess-1 and wrong-guess-2`,
	} {
		if got := r.Refusal(diff.Change{Object: next, Live: live, Refusal: errors.New(said)}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDigestFollowsMaskedContent(t *testing.T) {
	digest := func(key, password string) string {
		values := &plan.Values{Before: map[string]any{}, After: map[string]any{"password": password}}
		shown := &plan.Plan{Values: values}
		fill(reflect.ValueOf(&shown.Facts).Elem(), "public")
		doc, _ := New(Options{DigestKey: []byte(key)}, shown, nil).Release()
		return doc.Digest
	}
	first := digest("key", "first")
	if first == digest("key", "second") || first != digest("key", "first") || first == digest("another key", "first") || digest("", "first") != digest("", "second") {
		t.Error("a digest must follow what is masked, and only with a key")
	}
}
