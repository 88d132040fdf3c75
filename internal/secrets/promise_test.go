package secrets

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

func promiser(t *testing.T, kind schema.GroupKind, spec string) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	text := fmt.Sprintf("{apiVersion: %s/v1, kind: %s, metadata: {name: app, namespace: shop}, spec: %s}", kind.Group, kind.Kind, spec)
	if err := yaml.Unmarshal([]byte(text), object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestPromisedBy(t *testing.T) {
	const data = "data: [{secretKey: user, remoteRef: {key: db}}]"
	for _, test := range []struct {
		kind       schema.GroupKind
		spec, want string
	}{
		{ExternalSecretKind, "{" + data + "}", "shop/app [user]"},
		{ExternalSecretKind, "{target: {name: db, template: {type: Opaque}}, dataFrom: [{extract: {key: db}}], " + data + "}", "shop/db [user] open"},
		{ExternalSecretKind, "{target: {template: {data: {dsn: x}}}, dataFrom: [{extract: {key: db}}], " + data + "}", "shop/app [dsn]"},
		{ExternalSecretKind, "{target: {template: {mergePolicy: Merge, data: {dsn: x}}}, " + data + "}", "shop/app [dsn user]"},
		{ExternalSecretKind, "{target: {template: {templateFrom: [{literal: x}]}}, " + data + "}", "shop/app [] open"},
		{ExternalSecretKind, "{target: {creationPolicy: Merge}, " + data + "}", "shop/app [user] merges"},
		{ExternalSecretKind, "{target: {creationPolicy: None}, " + data + "}", ""},
		{ExternalSecretKind, "{target: {manifest: {kind: ConfigMap}}, " + data + "}", ""},
		{ExternalSecretKind, "{data: text}", ""},
		{SealedSecretKind, "{encryptedData: {a: AgB1}, template: {data: {b: x}}}", "shop/app [a b]"},
		{CertificateKind, "{secretName: tls, keystores: {jks: {create: false}, pkcs12: {create: true}}, additionalOutputFormats: [{type: DER}]}",
			"shop/tls [ca.crt key.der keystore.p12 tls.crt tls.key truststore.p12]"},
		{CertificateKind, "{}", ""},
		{schema.GroupKind{Group: "example.com", Kind: "Certificate"}, "{secretName: tls}", ""},
	} {
		got := ""
		if promise, found := PromisedBy(promiser(t, test.kind, test.spec)); found {
			got = fmt.Sprint(promise.Secret, promise.Keys()) + map[bool]string{true: " open"}[promise.Open] + map[bool]string{true: " merges"}[promise.Merges]
		}
		if got != test.want {
			t.Errorf("%s %s promises %q, want %q", test.kind.Kind, test.spec, got, test.want)
		}
	}
}

func TestPlaceholderFollowsItsOrigin(t *testing.T) {
	entries := func(key string) map[string]string {
		promise, _ := PromisedBy(promiser(t, ExternalSecretKind, `{target: {template: {data: {a: "{{ .user }}", b: "{{ .word }}"}}},
			data: [{secretKey: user, remoteRef: {key: db}}, {secretKey: word, remoteRef: {key: `+key+`}}]}`))
		return promise.Entries
	}
	if before, after := entries("old"), entries("new"); before["a"] != after["a"] || before["b"] == after["b"] || !HasPlaceholder(after["b"]) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestExternalSecretIn(t *testing.T) {
	for spec, want := range map[string]bool{
		"namespaces: [web]": true, "namespaceSelector: {}": true, "namespaceSelectors: [{matchLabels: {tier: front}}]": true,
		"namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: web}}": true,
		"namespaceSelectors: [{matchLabels: {tier: back}}]":                    false, "namespaces: [db]": false,
	} {
		made := ExternalSecretIn(promiser(t, ClusterExternalSecretKind, "{externalSecretName: pull, externalSecretSpec: {}, "+spec+"}"), "web", map[string]string{"tier": "front"})
		if promise, found := PromisedBy(made); found != want || found && promise.Secret.String() != "web/pull" {
			t.Errorf("%s: %v, %t", spec, promise, found)
		}
	}
}

func TestATemplateFollowsDataFrom(t *testing.T) {
	promise := func(keys ...string) Promise {
		var extracts string
		for _, key := range keys {
			extracts += "{extract: {key: " + key + "}}, "
		}
		promise, _ := PromisedBy(promiser(t, ExternalSecretKind, `{target: {template: {data: {a: "{{ .user }}", b: "{{ .word }}"}}},
			data: [{secretKey: user, remoteRef: {key: db}}], dataFrom: [`+extracts+`]}`))
		return promise
	}
	was := promise("a", "b")
	if more := promise("a", "c", "b"); more.Repoints(was) || !more.Extends(was) || !promise("b", "a").Repoints(was) || !promise("a").Repoints(was) || was.Extends(was) {
		t.Error("only further entries leave the stored values")
	}
	if old := was.Outdated(); old.Entries["a"] != was.Entries["a"] || old.Entries["b"] == was.Entries["b"] {
		t.Errorf("%v became %v", was.Entries, old.Entries)
	}
}
