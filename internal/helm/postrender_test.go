package helm

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
)

func TestLabellingByDocumentChangesNothing(t *testing.T) {
	const head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: NAME}\n"
	documents := []string{
		head, head + "data:\n  kept: |+\n    text\n\n", head + "data:\n  clipped: |\n    text", head + "data: {a: &x 1e3, b: *x, c: yes, d: 2001-01-01, e: null}\n",
		head + "data:\n  nested: |\n    ---\n    a\n", strings.ReplaceAll(head, "\n", "\r\n"), head + "data: {a: *x}\n", head + "...\n",
		"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: NAME, namespace: default}\n", "apiVersion: v1\nkind: Namespace\nmetadata: {name: NAME, namespace: other}\n",
		"apiVersion: v1\nkind: Secret\nmetadata: {name: NAME, annotations: {config.kubernetes.io/local-config: 'true'}}\n",
		"apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Secret, metadata: {name: NAME}}\n", "apiVersion: v1\nkind: List\nitems: []\n",
		"apiVersion: v1\nkind: ResourceList\nitems:\n- {apiVersion: v1, kind: ConfigMap, metadata: {name: NAME}}\nfunctionConfig: {}\n",
		"", "\n", "# a comment\n", "null\n", "text\n", "kind: Nameless\n",
	}
	separators := []string{"---\n", "---\n", "---\n", "\n---\n", "--- # a comment\n", "---\r\n", "---\n---\n"}
	random, shortcuts := rand.New(rand.NewPCG(1, 2)), 0
	for range 3000 {
		var stream strings.Builder
		for i := range 1 + random.IntN(4) {
			if i > 0 || random.IntN(2) == 0 {
				stream.WriteString(separators[random.IntN(len(separators))])
			}
			stream.WriteString(strings.ReplaceAll(documents[random.IntN(len(documents))], "NAME", fmt.Sprint("n", random.IntN(4))))
		}
		p := postRenderer{Release{OwnerNamespace: "flux", OwnerName: fmt.Sprint("app", random.IntN(2))}}
		if random.IntN(2) == 0 {
			p.release.CommonMetadata = &helmv2.CommonMetadata{Annotations: map[string]string{"team": fmt.Sprint(random.IntN(2))}}
		}
		got, ok := p.labelEach([]byte(stream.String()))
		if !ok {
			continue
		}
		shortcuts++
		if want, err := p.label([]byte(stream.String())); err != nil || !bytes.Equal(got, want.text) {
			t.Fatalf("%q gives\n%s\nand as a whole (%v)\n%s", &stream, got, err, want.text)
		}
	}
	if shortcuts < 500 {
		t.Errorf("only %d streams took the shortcut", shortcuts)
	}
}
