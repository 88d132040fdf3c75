package secrets

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

func parse(t *testing.T, text string) (tree any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &tree); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return tree
}

// In each case, exactly the text between « and » is a credential.
func TestReplaceCredentials(t *testing.T) {
	for _, text := range []string{
		"{DB_PASSWORD: «hunter», PGPASSWORD: «hunter», adminPassword: «x y», db-pass: «hunter», apiKey: «abc», AWS_SECRET_ACCESS_KEY: «a/b+c», clientSecret: «hunter», JWT_SECRET: «my-secret»}",
		"{secret: «supersecret», secretKey: «Zx81kq», password: {value: «hunter»}, passwords: [«one», «two»], SECRET_KEY_BASE: «abc»}",
		"{env: [{name: GITHUB_TOKEN, value: «abc»}, {name: LOG_LEVEL, value: info}, {name: TOKEN_FILE, value: /run/token}]}",
		"{args: [--password, «hunter», '--api-key=«abc»', --token-file, x, --verbose]}",
		"{DSN: 'postgres://app:«p@ss/word»@db/app', cache: 'redis://:«hunter»@cache:6379', go: 'app:«hunter»@tcp(db)/app', git: 'https://«abcdefgh12345678»@git.example/a'}",
		"{url: 'https://api.example/v1?token=«abc»&page=2', ado: 'Server=db;Password=«hunter»;Port=5'}",
		`{file: "host: db\npassword: «correct horse»\nport: 5432\n[main]\napi_key = «abc»\nexport TOKEN='«abc»'\nrequirepass «hunter»\n"}`,
		`{json: '{"user": "app", "password": "«hunter»"}', flow: 'db: {user: app, password: «hunter»}', xml: '<password>«hunter»</password>'}`,
		`{nested: "env:\n- name: DB_PASSWORD\n  value: «hunter»\n", header: 'Authorization: «Bearer abc.def-123»'}`,
		`{tls: "-----BEGIN RSA PRIVATE KEY-----\n«AAAA\nBBBB»\n-----END RSA PRIVATE KEY-----\n"}`,
		"{hook: 'https://hooks.slack.com/services/«T0/B0/xyz»', note: 'use «glpat-abcdefgh12345678xy» here'}",
		"{extra: [{kind: Secret, data: {a: «YQ==»}}], secrets: {main: {stringData: {user: «app»}}}}",
		// References, switches and settings.
		"{secretName: web-tls, existingSecret: db, existingSecretPasswordKey: pw, passwordKey: pw, tlsSecret: web, imagePullSecrets: [{name: registry}], secretKey: password, secret: web-tls}",
		"{secretKeyRef: {name: db, key: password}, passwordFile: /run/secrets/db, password: '', token: '$(TOKEN)', apiKey: '{{ .Values.key }}', usePassword: true, createSecret: 'false'}",
		"{automountServiceAccountToken: false, maxTokens: 4096, tokenTTL: 1h, topologyKey: zone, key: app, bypass: cache, publicKey: abc, nginx.example/auth-secret: basic}",
		`{url: 'https://shop.example:8443/a@b', image: 'registry.example:5000/app@sha256:abc', conf: "proxy_pass http://app;\nauth_basic Basic Authentication;\ntoken:\n  ttl: 5\n"}`,
	} {
		plain := strings.NewReplacer("«", "", "»", "").Replace(text)
		original := parse(t, plain)
		got := ReplaceCredentials(original, nil, func(_ fieldpath.Path, credential string) string { return "«" + credential + "»" })
		if !fieldpath.Equal(original, parse(t, plain)) {
			t.Errorf("the original became %s", fieldpath.JSON(original))
		}
		if want := parse(t, text); !fieldpath.Equal(got, want) {
			t.Errorf("got  %s\nwant %s", fieldpath.JSON(got), fieldpath.JSON(want))
		}
	}
}

func TestReplacerIsToldEachPath(t *testing.T) {
	tree := parse(t, "{db: {password: hunter, user: app}, env: [{name: MODE, value: fast}, {name: API_TOKEN, value: abc}], token: abc}")
	caller := fieldpath.Keys("values", "other")
	got := ReplaceCredentials(tree, caller[:1], func(at fieldpath.Path, _ string) string { return at.String() })
	want := parse(t, "{db: {password: .values.db.password, user: app}, env: [{name: MODE, value: fast}, {name: API_TOKEN, value: '.values.env[name=API_TOKEN].value'}], token: .values.token}")
	if !fieldpath.Equal(got, want) || caller.String() != ".values.other" {
		t.Errorf("got %s, and the caller's path is %s", fieldpath.JSON(got), caller)
	}
}

func TestIsSetting(t *testing.T) {
	for text, want := range map[string]bool{
		".spec.replicas 5": true, ".resources.limits.memory 512Mi": true, ".image registry.example/app:hotfix": true, ".imagePullPolicy Always": true,
		".data.retries '3'": true, ".spec.serviceAccountName builder": true, ".terminationMessagePath /dev/termination-log": true, ".data.enabled 'true'": true,
		".env[name=UPSTREAM].value abc": false, ".data.name abc": false, ".data.image abc": false, ".env[name=DB_PIN].value '4711'": false, ".data.account 12345678": false,
		".metadata.annotations.note abc": false, ".image user:word@registry.example/app": false, ".type a1b2c3d4": false,
	} {
		at, value, _ := strings.Cut(text, " ")
		path, err := fieldpath.Parse(at)
		if got := IsSetting(path, parse(t, value), true); got != want || err != nil {
			t.Errorf("%s: %t, %v", text, got, err)
		}
	}
}

func TestLooksRandom(t *testing.T) {
	for text, want := range map[string]bool{
		"l3uy17k9lpobluli66x6": true, "walrus-8814": true, "aBcDeFgHiJkL": true, "46818579": true,
		"home-assistant": false, "shop.example.com": false, "postgres16-rw": false, "eu-west-1": false, "ReplicationSource": false, "10.0.0.1": false, "8080": false,
	} {
		if LooksRandom(text) != want {
			t.Errorf("%s: %t", text, !want)
		}
	}
}

func TestTemplateTextIsCode(t *testing.T) {
	const before = `{title: 'Hello {{ .Release.Name }}', args: [a, '{{ .Values.b }}'], plain: x}`
	for after, isCode := range map[string]bool{
		`{title: 'Goodbye {{ .Release.Name }}!', args: ['{{ .Values.b }}', c], plain: '{"a": {"b": 1}}'}`: false,
		`{}`:                                false,
		`{title: '{{ .Values.password }}'}`: true, `{plain: '{{ .Release.Name }}'}`: true, `{'{{ .Values.b }}': x}`: true, `{plain: '{{ if'}`: true,
		`{plain: 'a{'}`: true, `{plain: e3sgLlZhbHVlcy5wYXNzd29yZCB9fQ==}`: true,
	} {
		if got := ExpressionsIn(parse(t, after), Actions).Beyond(ExpressionsIn(parse(t, before), Actions)); got != isCode {
			t.Errorf("%s: %t", after, got)
		}
	}
}
