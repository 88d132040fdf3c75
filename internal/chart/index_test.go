package chart

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const sampleIndex = `apiVersion: v1
entries:
  before:
  - name: before
    version: 7.0.0
    description: |
      shop:

      entries:
    urls: &urls [a.tgz]
  shop:
  # Invalid entries are skipped.
  - {name: shop, version: 9.0.0, type: odd}
  - {name: shop, version: 1.0.0+old, created: "2024-01-01T00:00:00Z"}
  - {name: shop, version: 1.0.0+new, created: "2025-01-01T00:00:00Z", urls: [a.tgz]}
  - {name: shop, version: "5.0"}
  -
  shop-two:
  - {name: shop-two, version: 8.0.0}
generated: "2025-01-01T00:00:00Z"
`

func TestIndexesReadAlikeInEveryForm(t *testing.T) {
	for form, index := range map[string]string{
		"YAML":           sampleIndex,
		"JSON":           string(must(yaml.YAMLToJSON([]byte(sampleIndex)))),
		"BOM and CRLF":   "\ufeff" + strings.ReplaceAll(sampleIndex, "\n", "\r\n"),
		"quoted key":     strings.Replace(sampleIndex, "\n  shop:", "\n  \"shop\":", 1),
		"foreign anchor": strings.Replace(sampleIndex, "urls: [a.tgz]", "urls: *urls", 1),
	} {
		versions, err := readIndex(indexQuery{Index: []byte(index), Chart: "shop"}, nil)
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		if got, err := choose(versions, "*"); err != nil || got.Version != "1.0.0+new" || got.URL != "a.tgz" {
			t.Errorf("%s: got %+v, %v; want 1.0.0+new at a.tgz", form, got, err)
		}
	}
}

func TestOtherChartsAreNotParsed(t *testing.T) {
	kept := string(withoutOtherCharts([]byte(sampleIndex), "shop"))
	if strings.Contains(kept, "before") || strings.Contains(kept, "shop-two") || !strings.Contains(kept, "generated") {
		t.Errorf("kept:\n%s", kept)
	}
}

func TestInvalidIndexes(t *testing.T) {
	for _, index := range []string{"", "<html>secret</html>", "entries: {}", `{"apiVersion": "v1", "entries": {"shop": "secret"}}`} {
		_, err := readIndex(indexQuery{Index: []byte(index), Chart: "shop"}, nil)
		if !problem.Is(err, v1alpha1.ChartNotFound) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", index, err)
		}
	}
}
