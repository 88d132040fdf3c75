package manifest

import (
	"reflect"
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

func TestDecoderSharesOnlyEqualObjects(t *testing.T) {
	same, old, edited := []byte(`{"kind":"Service"}`), []byte(`{"data":"old"}`), []byte(`{"data":"new"}`)
	var decoder Decoder
	before, err := decoder.Decode(EncodeJSON(same, old))
	if err != nil {
		t.Fatal(err)
	}
	after, err := decoder.Decode(EncodeJSON(edited, same))
	if err != nil {
		t.Fatal(err)
	}
	if reflect.ValueOf(before[0].Object).UnsafePointer() != reflect.ValueOf(after[1].Object).UnsafePointer() {
		t.Error("the same object was decoded twice")
	}
	if before[1].Object["data"] != "old" || after[0].Object["data"] != "new" {
		t.Errorf("got %v, and then %v", before[1], after[0])
	}
}
