package manifest

import (
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	const object = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n"
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"empty":                        {"", nil},
		"empty documents and comments": {"---\n# nothing\n---\n" + object + "---\n\n", []string{"a"}},
		"BOM and CRLF":                 {"\ufeff" + strings.ReplaceAll(object+"---\n"+object, "\n", "\r\n"), []string{"a", "a"}},
		"a list":                       {"{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Secret, metadata: {name: b}}]}", []string{"b"}},
		"a kind that ends in List":     {"{apiVersion: example.com/v1, kind: AllowList, metadata: {name: c}}", []string{"c"}},
	} {
		encoded, err := Parse(test.text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		objects, err := encoded.Decode()
		var names []string
		for _, object := range objects {
			names = append(names, object.GetName())
		}
		if err != nil || !slices.Equal(names, test.want) {
			t.Errorf("%s: got %q, %v", name, names, err)
		}
	}
}

func TestParseQuotesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"apiVersion: v1\nkind: A\n---\ndata: {token: hidden}": "document 2 lacks apiVersion or kind",
		"token: *hidden": "document 1 is not valid YAML",
	} {
		if _, err := Parse(text); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
