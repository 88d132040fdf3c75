package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

func externalSecret(spec string) string {
	return object("external-secrets.io/v1", "ExternalSecret", "private", "spec: {"+spec+"}")
}

func (b *bed) installPromisers() {
	b.installKind("externalsecrets", secrets.ExternalSecretKind)
	b.installKind("sealedsecrets", secrets.SealedSecretKind)
	b.installKind("certificates", secrets.CertificateKind)
}

// composed returns the release's values as the planner gets them, with FAKE for each fake, and its findings or failure.
func (b *bed) composed(changes files) (text string, findings []string) {
	state := b.state(b.request(), secrets.Real, changes)
	got, err := state.Release(b.ctx)
	if err == nil && got.HasCode {
		state = state.ForCode()
		got, err = state.Release(b.ctx)
	}
	var composed *values.Composed
	if err == nil {
		composed, err = values.Compose(b.ctx, state, got.Object, state.SecretSource)
	}
	if err != nil {
		return err.Error(), []string{string(problem.From(err).Code)}
	}
	encoded, _ := json.Marshal(composed.Values)
	text = regexp.MustCompile(`[b-z]{3}\d[b-z]{12}`).ReplaceAllString(string(encoded), "FAKE")
	if composed.Incomplete {
		text += " and more"
	}
	return text, codes(got.Findings)
}

const (
	fetchesWord = "data: [{secretKey: word, remoteRef: {key: db}}]"
	extracts    = "dataFrom: [{extract: {key: db}}]"
	readsWord   = "valuesFrom: [{kind: Secret, name: private, valuesKey: word, targetPath: word}]"
	readsFile   = "valuesFrom: [{kind: Secret, name: private}]"
)

func TestPromisedSecret(t *testing.T) {
	b := newBed(t, root, nested)
	b.installPromisers()
	reading := func(from, promiser string) files {
		return files{"apps/app.yaml": release("app", from), "apps/promise.yaml": promiser}
	}
	substituting := func(values, promiser string) files {
		return files{"root/apps.yaml": kustomizationOf("apps", fromPrivate) + kustomizationOf("vault"), "vault/promise.yaml": promiser, "apps/app.yaml": release("app", values)}
	}
	for name, test := range map[string]struct {
		branch        files
		want, finding string
	}{
		"a named key":          {reading(readsWord, externalSecret(fetchesWord)), `{"word":"FAKE"}`, "NotChecked"},
		"any key":              {reading(readsWord, externalSecret(extracts)), `{"word":"FAKE"}`, "NotChecked"},
		"a sealed key":         {reading(readsWord, object("bitnami.com/v1", "SealedSecret", "private", "spec: {encryptedData: {word: AgB1}}")), `{"word":"FAKE"}`, "NotChecked"},
		"a certificate":        {reading(strings.Replace(readsWord, "word", "tls.crt", 1), object("cert-manager.io/v1", "Certificate", "web", "spec: {secretName: private}")), `{"word":"-----BEGIN CERTIFICATE-----\nFAKE\n`, "NotChecked"},
		"an unknown file":      {reading(readsFile, externalSecret(extracts)), `{} and more`, "NotChecked"},
		"a templated file":     {reading(readsFile, externalSecret(extracts+`, target: {template: {data: {values.yaml: "db: {type: postgres, word: '{{ .word }}'}"}}}`)), `{"db":{"type":"postgres","word":"FAKE"}}`, "NotChecked"},
		"another key":          {reading(readsFile, externalSecret(fetchesWord)), "has no key values.yaml", "RenderFailed"},
		"another Secret":       {reading(readsWord, externalSecret(fetchesWord+", target: {name: other}")), "does not exist", "RenderFailed"},
		"it creates none":      {reading(readsWord, externalSecret(fetchesWord+", target: {creationPolicy: Merge}")), "does not exist", "RenderFailed"},
		"a named variable":     {substituting(`values: {a: "${word}"}`, externalSecret(fetchesWord)), `{"a":"FAKE"}`, "NotChecked"},
		"any variable":         {substituting(`values: {a: "${word}", b: "${size:=small}", c: "$${kept}"}`, externalSecret(extracts)), `{"a":"FAKE","b":"small","c":"${kept}"}`, "NotChecked"},
		"another variable":     {substituting(`values: {a: "${other}"}`, externalSecret(fetchesWord)), "other, which is not set", "BuildFailed"},
		"it waits for its own": {files{"root/apps.yaml": kustomizationOf("apps", fromPrivate), "apps/promise.yaml": externalSecret(fetchesWord)}, "would not exist", "BuildFailed"},
	} {
		if got, findings := b.composed(test.branch); !strings.Contains(got, test.want) || !slices.Equal(findings, []string{test.finding}) {
			t.Errorf("%s: %s, %v", name, got, findings)
		}
	}
}

func TestChangedPromise(t *testing.T) {
	template := func(size, more string) files {
		return files{"apps/promise.yaml": externalSecret(fetchesWord + `, target: {template: {data: {values.yaml: "{size: ` + size + `, word: '{{ .word }}'}"` + more + `}}}`)}
	}
	b := newBed(t, root, nested)
	b.installPromisers()
	b.merge(template("small", "").with(files{"apps/app.yaml": release("app", readsFile)}))
	id := manifest.NewKey(secrets.ExternalSecretKind, b.ns, "private")
	owner := fmt.Sprintf("name: private, ownerReferences: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: private, uid: %s}]", b.live(id).GetUID())
	b.apply("operator", secret(owner, `values.yaml: "{size: small, word: `+oldSecret+`}"`))
	for name, test := range map[string]struct {
		branch   files
		want     string
		findings []string
		scanned  bool
	}{
		"untouched":     {files{"README.md": "new"}, oldSecret, nil, false},
		"another entry": {template("small", ", more: text"), oldSecret, nil, true},
		"its template":  {template("large", ""), `{"size":"large","word":"FAKE"}`, []string{"NotChecked"}, true},
		"removed":       {files{"apps/promise.yaml": deleted}, "does not exist", []string{"RenderFailed"}, true},
	} {
		if got, findings := b.composed(test.branch); !strings.Contains(got, test.want) || !slices.Equal(findings, test.findings) {
			t.Errorf("%s: %s, %v", name, got, findings)
		}
		if scan, err := b.state(b.request(), secrets.Real, test.branch).Scan(b.ctx); err != nil || (len(scan.Releases) == 1) != test.scanned {
			t.Errorf("%s: the scan gives %+v, %v", name, scan, err)
		}
	}

	b.must(shared.client.Delete(b.ctx, b.live(manifest.NewKey(secretKind, b.ns, "private"))))
	b.setStatus(id, map[string]any{"conditions": []any{map[string]any{"type": "Ready", "status": "False"}}})
	if got, _ := b.composed(files{"README.md": "new"}); !strings.Contains(got, "does not exist") {
		t.Errorf("where the operator has failed: %s", got)
	}
}

func TestChangedDataFrom(t *testing.T) {
	const store = "secretStoreRef: {name: vault}, "
	promise := func(spec string) files {
		return files{"root/promise.yaml": strings.Replace(externalSecret(spec), "name: private", "name: private, namespace: NS", 1)}
	}
	using := func(values string) files { return files{"apps/app.yaml": release("app", "values: {"+values+"}")} }
	b := newBed(t, root+secret("private", "word: "+oldSecret), nested.with(files{"root/apps.yaml": kustomizationOf("apps", fromPrivate)}).with(using(`a: "${word}"`)))
	b.installPromisers()
	b.merge(promise(store + extracts))
	more := promise(store + "dataFrom: [{extract: {key: db}}, {extract: {key: mail}}]")
	noted := []string{"NotChecked"}
	for name, test := range map[string]struct {
		branch   files
		want     string
		findings []string
	}{
		"its defaults, written out": {promise("secretStoreRef: {name: vault, kind: SecretStore}, dataFrom: [{extract: {key: db, decodingStrategy: None}}]"), oldSecret, nil},
		"a second entry":            {more, oldSecret, noted},
		"a variable from that":      {more.with(using(`b: "${other}"`)), `{"b":"FAKE"}`, noted},
		"another key":               {promise(store + "dataFrom: [{extract: {key: mail}}]"), `{"a":"FAKE"}`, noted},
		"another store":             {promise("secretStoreRef: {name: other}, " + extracts), `{"a":"FAKE"}`, noted},
	} {
		if got, findings := b.composed(test.branch); !strings.Contains(got, test.want) || !slices.Equal(findings, test.findings) {
			t.Errorf("%s: %s, %v", name, got, findings)
		}
	}
	scan, err := b.state(b.request(), secrets.Real, promise(store+"dataFrom: [{extract: {key: mail}}]")).Scan(b.ctx)
	if err != nil || len(scan.Releases) != 1 {
		t.Errorf("the scan gives %+v, %v", scan, err)
	}
}

// inlineCharts stands in for the applier of releases: each renders the objects in its value "objects".
type inlineCharts struct{ unreadableCharts }

func (inlineCharts) Run(_ context.Context, _ applier.Reader, spec *unstructured.Unstructured) (made applier.Output, _ error) {
	for _, object := range entries(spec, "spec", "values", "objects") {
		made.Objects = append(made.Objects, applier.Object{Unstructured: object.DeepCopy()})
	}
	return made, nil
}

func TestARenderedPromise(t *testing.T) {
	b := newBed(t, root, nested)
	b.installPromisers()
	b.charts = inlineCharts{}
	for kind, want := range map[string]string{"ExternalSecret": "NotChecked", "PushSecret": "RenderFailed"} {
		promiser := "{apiVersion: external-secrets.io/v1, kind: " + kind + ", metadata: {name: private, namespace: NS}, spec: {" + fetchesWord + "}}"
		got, findings := b.composed(files{"apps/app.yaml": release("app", readsWord), "apps/vault.yaml": release("vault", "values: {objects: ["+promiser+"]}")})
		if !slices.Equal(findings, []string{want}) || (got == `{"word":"FAKE"}`) != (want == "NotChecked") {
			t.Errorf("%s: %s, %v", kind, got, findings)
		}
	}
}
