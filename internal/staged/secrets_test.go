package staged

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/standin"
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
func (b *bed) payload(world *World) (*Release, string, error) {
	got, err := world.Release(b.ctx)
	if err != nil {
		return nil, "", err
	}
	text := valuesJSON(b, got)
	for _, id := range valuesOf(got.Raw) {
		var values corev1.Secret
		if err := world.Get(b.ctx, id.Key(), &values); err != nil {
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
		"variables": {main: files{"root/apps.yaml": kustomization("apps", fromPrivate) + kustomization("vault", decrypts), "apps/app.yaml": release("app", `values: {a: "${PASSWORD}"}`)},
			file: "vault/secret.yaml", fixture: "secret#.yaml", inline: true},
	} {
		t.Run(name, func(t *testing.T) {
			version := func(n string) files { return files{test.file: "sops:" + strings.Replace(test.fixture, "#", n, 1)} }
			b := newBed(t, root, nested.with(files{"root/apps.yaml": kustomization("apps", decrypts)}).with(test.main).with(version("1")))
			beside := files{"apps/app.yaml": b.main["apps/app.yaml"] + "  maxHistory: 3\n"}

			for _, mode := range []standin.Mode{standin.Real, standin.Shadow, standin.Blind} {
				world := b.world(b.request(), mode, beside)
				got, text, err := b.payload(world)
				b.must(err)
				if strings.Contains(text, oldSecret) != (mode == standin.Real || !test.inline) || strings.Contains(text, "ENC[") || !world.MetSecrets() || len(got.Findings) > 0 {
					t.Errorf("unchanged, without a key, in mode %d: %s, %v", mode, text, got.Findings)
				}
				if mode == standin.Real && !sameField(got.Raw, b.live(idOf(got.Raw)), "spec", "valuesFrom") {
					t.Errorf("the reference became %v", got.Object.Spec.ValuesFrom)
				}
				if mode != standin.Real && test.inline && !slices.Contains(world.secrets.Replaced(), oldSecret) {
					t.Errorf("the set met only %v", world.secrets.Replaced())
				}
			}
			_, _, err := b.payload(b.world(b.request(), standin.Real, version("2")))
			wantProblem(t, err, "NotModelled")

			b.installKeys()
			withheld := b.world(b.request(), standin.Blind, version("2"))
			_, _, err = b.payload(withheld)
			wantProblem(t, err, "NotModelled", "Withhold")
			if slices.Contains(withheld.stage.Reads(), Read{"Secret", b.ns, "keys"}) {
				t.Error("the keys were read under Withhold")
			}
			_, text, err := b.payload(b.world(b.request(), standin.Shadow, version("2")))
			if err != nil || strings.Contains(text, newSecret) == test.inline {
				t.Errorf("changed, with stand-ins: %s, %v", text, err)
			}
			world := b.world(b.request(), standin.Real, version("2"))
			got, text, err := b.payload(world)
			if err != nil || !strings.Contains(text, newSecret) {
				t.Fatalf("changed: %s, %v", text, err)
			}
			b.compareWithMerge(world, got, version("2"))
		})
	}
}

func TestKeysAreProductions(t *testing.T) {
	b := newBed(t, root, nested.with(files{"root/apps.yaml": kustomization("apps", decrypts), "apps/secret.yaml": "sops:secret1.yaml"}))
	b.installKeys()
	_, err := b.world(b.request(), standin.Real, files{"apps/secret.yaml": "sops:stranger.yaml"}).Release(b.ctx)
	wantProblem(t, err, "BuildFailed", "not encrypted for any of the age keys")

	world := b.world(b.request(), standin.Real, files{"apps/secret.yaml": "sops:secret2.yaml", "root/apps.yaml": kustomization("apps", "decryption: {provider: sops, secretRef: {name: other}}")})
	wantProblem(t, world.Get(b.ctx, types.NamespacedName{Namespace: b.ns, Name: "private"}, &corev1.Secret{}), "NotModelled", "uses its keys")
	if slices.Contains(world.stage.Reads(), Read{"Secret", b.ns, "other"}) {
		t.Error("the branch chose the keys")
	}
}

func TestStandInsForVariables(t *testing.T) {
	main := nested.with(files{"root/apps.yaml": kustomization("apps", fromPrivate), "apps/app.yaml": release("app", `values: {part: "${TOKEN:0:4}", port: "${PORT}", open: a}`)})
	b := newBed(t, root+secret("private", "TOKEN: plum-otter, PORT: '8443'"), main)
	values := func(mode standin.Mode, production bool) string {
		world := b.world(b.request(), mode, files{})
		if production {
			world = world.stage.Production(standin.New(mode))
		}
		got, err := world.Release(b.ctx)
		b.must(err)
		if _, isNumber := field[any](got.Raw, "spec", "values", "port").(int64); !isNumber || !world.MetSecrets() || (mode != standin.Real && len(world.secrets.Replaced()) != 2) {
			t.Errorf("mode %d: %s, having met %v", mode, valuesJSON(t, got), world.secrets.Replaced())
		}
		return valuesJSON(t, got)
	}
	if actual := values(standin.Real, false); actual != `{"open":"a","part":"plum","port":8443}` {
		t.Errorf("real values: %s", actual)
	}
	if shadow := values(standin.Shadow, false); strings.Contains(shadow, "plum") || strings.Contains(shadow, "8443") || shadow != values(standin.Shadow, true) {
		t.Errorf("stand-ins: %s", shadow)
	}
	without := b.world(b.request(), standin.Real, nested)
	if _, err := without.Release(b.ctx); err != nil || !without.MetSecrets() {
		t.Errorf("the old values are secret although the branch uses none: %v", err)
	}
	blind := values(standin.Blind, false)
	b.apply("operator", secret("private", "TOKEN: something-else, PORT: '1'"))
	if other := values(standin.Blind, false); other != blind {
		t.Errorf("withheld values follow the secret: %s, then %s", blind, other)
	}
}

func TestFromGit(t *testing.T) {
	b := newBed(t, root+secret("private", "TOKEN: x1"), nested.with(files{
		"root/apps.yaml":    kustomization("apps", fromPrivate, decrypts),
		"apps/secrets.yaml": secret("plain", "a: b") + secret("filled", `a: "${TOKEN}"`) + secret("extended", "a: b") + secret("seeded", "a: b"),
	}))
	b.apply("operator", secret("extended", "hidden: c"))
	world := b.world(b.request(), standin.Blind, files{"apps/secrets.yaml": strings.Replace(b.main["apps/secrets.yaml"],
		"name: seeded", "name: seeded, labels: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}", 1)})
	for name, want := range map[string]bool{"plain": true, "filled": false, "extended": false, "seeded": false, "private": false, "absent": false} {
		if got, err := world.FromGit(b.ctx, types.NamespacedName{Namespace: b.ns, Name: name}); got != want || err != nil {
			t.Errorf("%s: %t, %v", name, got, err)
		}
	}
}
