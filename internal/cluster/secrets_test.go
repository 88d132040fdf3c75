package cluster

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// The encrypted files in testdata come from the sops program, and NAME.plain from `sops -d`.
// Those numbered 1 hold oldSecret, and those numbered 2 newSecret.
const (
	oldSecret = "amber-lynx"
	newSecret = "coral-wren"
	decrypts  = "decryption: {provider: sops, secretRef: {name: keys}}"
)

func (b *bed) installKeys() {
	b.apply("operator", object("v1", "Secret", "keys", "data: {test.agekey: "+base64.StdEncoding.EncodeToString([]byte(b.fixture("test.agekey")))+"}"))
}

// payload returns the release's values together with the data of what it refers to.
func (b *bed) payload(state *State) (*Release, string, error) {
	got, err := state.Release(b.ctx)
	if err != nil {
		return nil, "", err
	}
	text := valuesJSON(b, got)
	for _, id := range valuesOf(got.untyped()) {
		var values corev1.Secret
		if err := state.Get(b.ctx, id.NamespacedName(), &values); err != nil {
			return nil, "", err
		}
		for _, value := range values.Data {
			text += string(value)
		}
	}
	return got, text, nil
}

func TestSOPS(t *testing.T) {
	fromSecret := func(fields ...string) string {
		return release("app", append(fields, "valuesFrom: [{kind: Secret, name: private}]")...)
	}
	generator := func(source string) files {
		return files{"apps/app.yaml": fromSecret(), "apps/names.txt": nameReferences,
			"apps/kustomization.yaml": "resources: [app.yaml]\nconfigurations: [names.txt]\nsecretGenerator: [{name: private, " + source + "}]"}
	}
	for name, test := range map[string]struct {
		main          files
		file, fixture string
		// inline is set where the secret ends up in the release itself.
		inline bool
	}{
		"Secret":         {main: files{"apps/app.yaml": fromSecret()}, file: "apps/secret.yaml", fixture: "secret#.yaml"},
		"generator file": {main: generator("files: [values.yaml]"), file: "apps/values.yaml", fixture: "values#.yaml"},
		"generator env":  {main: generator("envs: [vars.env]"), file: "apps/vars.env", fixture: "vars#.env"},
		"patch":          {main: files{"apps/kustomization.yaml": "resources: [app.yaml]\npatches: [{path: patch.yaml}]"}, file: "apps/patch.yaml", fixture: "patch#.yaml", inline: true},
		"variables": {main: files{"root/apps.yaml": kustomizationOf("apps", fromPrivate) + kustomizationOf("vault", decrypts), "apps/app.yaml": release("app", `values: {a: "${PASSWORD}"}`)},
			file: "vault/secret.yaml", fixture: "secret#.yaml", inline: true},
	} {
		t.Run(name, func(t *testing.T) {
			version := func(n string) files { return files{test.file: "sops:" + strings.Replace(test.fixture, "#", n, 1)} }
			b := newBed(t, root, nested.with(files{"root/apps.yaml": kustomizationOf("apps", decrypts)}).with(test.main).with(version("1")))
			beside := files{"apps/app.yaml": b.main["apps/app.yaml"] + "  maxHistory: 3\n"}

			for _, mode := range []secrets.Mode{secrets.Real, secrets.Control, secrets.Fake} {
				state := b.state(b.request(), mode, beside)
				got, text, err := b.payload(state)
				b.must(err)
				if strings.Contains(text, oldSecret) != (mode == secrets.Real) || strings.Contains(text, "ENC[") || !state.MetSecrets() || len(got.Findings) > 0 {
					t.Errorf("unchanged, without a key, in mode %d: %s, %v", mode, text, got.Findings)
				}
				if mode == secrets.Real && !sameField(got.untyped(), b.live(manifest.KeyOf(got.untyped())), "spec", "valuesFrom") {
					t.Errorf("the reference became %v", got.Object.Spec.ValuesFrom)
				}
				if met := state.secrets.Ledger().Met; mode != secrets.Real && met[oldSecret] == "" {
					t.Errorf("the source met only %v", met)
				}
			}
			_, unchanged, err := b.payload(b.state(b.request(), secrets.Fake, beside))
			b.must(err)
			// Without a key, the ciphertext alone tells that the entry changes.
			got, text, err := b.payload(b.state(b.request(), secrets.Real, version("2")))
			if err != nil || !got.HasCode || text == unchanged || strings.Contains(text, oldSecret) || len(got.Findings) != 1 || got.Findings[0].Code != v1alpha1.NotChecked {
				t.Errorf("changed, without a key: %s, %+v, %v", text, got, err)
			}

			b.installKeys()
			for _, mode := range []secrets.Mode{secrets.Control, secrets.Fake} {
				got, text, err = b.payload(b.state(b.request(), mode, version("2")))
				if err != nil || text == unchanged || strings.Contains(text, newSecret) || len(got.Findings) > 0 {
					t.Errorf("changed, in mode %d: %s, %+v, %v", mode, text, got, err)
				}
			}
			state := b.state(b.request(), secrets.Real, version("2"))
			got, text, err = b.payload(state)
			if err != nil || got.HasCode || !strings.Contains(text, newSecret) {
				t.Fatalf("changed: %s, %v", text, err)
			}
			b.compareWithMerge(state, got, version("2"))
		})
	}
}

func TestKeysAreProductions(t *testing.T) {
	b := newBed(t, root, nested.with(files{"root/apps.yaml": kustomizationOf("apps", decrypts), "apps/secret.yaml": "sops:secret1.yaml"}))
	b.installKeys()
	_, err := b.state(b.request(), secrets.Real, files{"apps/secret.yaml": "sops:stranger.yaml"}).Release(b.ctx)
	wantProblem(t, err, "BuildFailed", "not encrypted for any of the age keys")

	state := b.state(b.request(), secrets.Real, files{"apps/secret.yaml": "sops:secret2.yaml", "root/apps.yaml": kustomizationOf("apps", "decryption: {provider: sops, secretRef: {name: other}}")})
	var private corev1.Secret
	b.must(state.Get(b.ctx, types.NamespacedName{Namespace: b.ns, Name: "private"}, &private))
	if text := fmt.Sprintf("%s", private.Data); strings.Contains(text, newSecret) || !state.MetCode() {
		t.Errorf("it was decrypted: %s", text)
	}
	if state.base.objects[manifest.NewKey(secretKind, b.ns, "other")] != nil {
		t.Error("the branch chose the keys")
	}
}

func TestFakesForVariables(t *testing.T) {
	main := nested.with(files{"root/apps.yaml": kustomizationOf("apps", fromPrivate), "apps/app.yaml": release("app", `values: {part: "${TOKEN:0:4}", port: "${PORT}", open: a}`)})
	b := newBed(t, root+secret("private", "TOKEN: plum-otter, PORT: '8443'"), main)
	values := func(mode secrets.Mode, production bool) string {
		state := b.state(b.request(), mode, files{})
		if production {
			state = state.base.Production(secrets.New(mode))
		}
		got, err := state.Release(b.ctx)
		b.must(err)
		if _, isNumber := field[any](got.untyped(), "spec", "values", "port").(int64); !isNumber || !state.MetSecrets() || (mode != secrets.Real && len(state.secrets.Ledger().Met) != 2) {
			t.Errorf("mode %d: %s, having met %v", mode, valuesJSON(t, got), state.secrets.Ledger().Met)
		}
		return valuesJSON(t, got)
	}
	if actual := values(secrets.Real, false); actual != `{"open":"a","part":"plum","port":8443}` {
		t.Errorf("real values: %s", actual)
	}
	if control := values(secrets.Control, false); strings.Contains(control, "plum") || strings.Contains(control, "8443") || control != values(secrets.Control, true) {
		t.Errorf("the control run has %s", control)
	}
	without := b.state(b.request(), secrets.Real, nested)
	if _, err := without.Release(b.ctx); err != nil || !without.MetSecrets() {
		t.Errorf("the old values are secret although the branch uses none: %v", err)
	}
	faked := values(secrets.Fake, false)
	b.apply("operator", secret("private", "TOKEN: something-else, PORT: '1'"))
	if other := values(secrets.Fake, false); other != faked {
		t.Errorf("fakes follow the secret: %s, then %s", faked, other)
	}
}

func TestWhatTheBranchCanReadIsNotFaked(t *testing.T) {
	b := newBed(t, root+secret("private", "TOKEN: x1"), nested.with(files{
		"root/apps.yaml":    kustomizationOf("apps", fromPrivate, decrypts),
		"apps/secrets.yaml": secret("plain", "a: b") + secret("filled", `a: "${TOKEN}"`) + secret("extended", "a: b") + secret("seeded", "a: b"),
	}))
	b.apply("operator", secret("extended", "hidden: c"))
	state := b.state(b.request(), secrets.Fake, files{"apps/secrets.yaml": strings.Replace(b.main["apps/secrets.yaml"],
		"name: seeded", "name: seeded, labels: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}", 1)})
	for entry, want := range map[string]bool{"plain/a": true, "filled/a": true, "extended/a": true, "extended/hidden": false, "seeded/a": false, "private/TOKEN": false, "absent/a": false} {
		name, key, _ := strings.Cut(entry, "/")
		source, err := state.SecretSource(b.ctx, types.NamespacedName{Namespace: b.ns, Name: name}, key)
		if err != nil || source.IsFake() == want {
			t.Errorf("%s: %+v, %v", entry, source, err)
		}
	}
	var filled corev1.Secret
	if b.must(state.Get(b.ctx, types.NamespacedName{Namespace: b.ns, Name: "filled"}, &filled)); !state.secrets.Quotes(string(filled.Data["a"])) {
		t.Errorf("a variable in a Secret is %q", filled.Data["a"])
	}
}

func TestCodeNeverMeetsARealSecret(t *testing.T) {
	const values = `values: {host: "hass.${TOKEN}", args: ["--a=${TOKEN}", b], zone: "${ZONE}"}`
	const from = "postBuild: {substituteFrom: [{kind: ConfigMap, name: public}, {kind: Secret, name: private}]}"
	b := newBed(t, root+secret("private", "TOKEN: plum-otter")+secret("other", "TOKEN: plum-stoat"), nested.with(files{
		"root/apps.yaml": kustomizationOf("apps", from), "root/public.yaml": configMap("name: public, namespace: NS", "ZONE: a"), "apps/app.yaml": release("app", values),
	}))
	edit := func(old, next string) files {
		return files{"apps/app.yaml": release("app", strings.Replace(values, old, next, 1))}
	}
	for name, test := range map[string]struct {
		changes files
		isCode  bool
	}{
		"other text around a variable": {changes: edit("hass.", "ha.")},
		"a list in another order":      {changes: edit(`"--a=${TOKEN}", b`, `c, "--b=${TOKEN}"`)},
		"a variable removed":           {changes: edit(`host: "hass.${TOKEN}", `, "")},
		"a new use of a public one":    {changes: edit("hass.", "${ZONE}.")},
		"a public variable changed":    {changes: files{"root/public.yaml": configMap("name: public, namespace: NS", "ZONE: b")}},
		"code in another object":       {changes: files{"apps/other.yaml": configMap("other", `k: "${TOKEN:0:1}"`)}},
		"a slice":                      {changes: edit("hass.${TOKEN}", "${TOKEN:0:4}"), isCode: true},
		"a new place":                  {changes: edit("${ZONE}", "${TOKEN}"), isCode: true},
		"a key":                        {changes: edit("zone:", `"${TOKEN}":`), isCode: true},
		"a guess in its place":         {changes: edit("hass.${TOKEN}", "hass.guess"), isCode: true},
		"an expression left open":      {changes: edit("b]", `"${ZONE/"]`+`, b: "/x}"`), isCode: true},
		"another Secret":               {changes: files{"root/apps.yaml": kustomizationOf("apps", strings.Replace(from, "private", "other", 1))}, isCode: true},
		"a guess that overrides it":    {changes: files{"root/apps.yaml": kustomizationOf("apps", strings.Replace(from, "]}", "], substitute: {TOKEN: guess}}", 1))}, isCode: true},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := b.state(b.request(), secrets.Real, test.changes).Release(b.ctx)
			if err != nil {
				t.Fatal(err)
			}
			if text := valuesJSON(t, got); got.HasCode != test.isCode || strings.Contains(text, "plum") == test.isCode {
				t.Errorf("HasCode is %t, with %s", got.HasCode, text)
			}
		})
	}
}
