package plan

import (
	"encoding/base64"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/report"
)

// Placeholder takes the place of masked text in a manifest. It passes as a name, a label value and base64.
const Placeholder = "redacted"

// addMasked passes an object through the gate, and swaps the gate's markers for values that the API server accepts.
func (m *Manifests) addMasked(gate *redact.Gate, change diff.Change) error {
	resource, body := gate.Resource(change)
	shadow := change.Object
	if !change.Static {
		shadow = gate.New.Shadow[change.Key()]
	}
	if shadow == nil {
		m.Withheld = append(m.Withheld, resource.ResourceID)
		return nil
	}
	var masked map[string]any
	if err := utiljson.Unmarshal(body.After, &masked); err != nil {
		return err
	}
	f := &filler{gate: gate}
	var secretData map[string]any
	if change.Key().GroupKind == manifest.Secret {
		secretData, _ = masked["data"].(map[string]any)
		delete(masked, "data")
	}
	object := &unstructured.Unstructured{Object: f.fillMap(nil, masked, change.Object.Object, shadow.Object)}
	if secretData != nil {
		object.Object["data"] = f.secretData(secretData)
	}
	m.Objects, m.Placeholders = append(m.Objects, object), m.Placeholders+f.count
	return nil
}

// filler replaces markers. Of the real tree it shows types, and what the stand-in run has too.
type filler struct {
	gate  *redact.Gate
	count int
}

func (f *filler) secretData(masked map[string]any) map[string]any {
	data := map[string]any{}
	for key := range masked {
		f.count++
		text := Placeholder
		if key == corev1.DockerConfigJsonKey || key == corev1.DockerConfigKey {
			// The API server parses these.
			text = "{}"
		}
		if !strings.Contains(key, report.Masked) {
			data[key] = base64.StdEncoding.EncodeToString([]byte(text))
		}
	}
	return data
}

func (f *filler) fill(path []string, masked, actual, shadow any) any {
	switch typed := masked.(type) {
	case map[string]any:
		return f.fillMap(path, typed, actual, shadow)
	case []any:
		filled := make([]any, 0, len(typed))
		for i, item := range typed {
			actualItem := counterpart(actual, typed, i)
			if named, _ := item.(map[string]any); actualItem == nil && (item == report.Masked || named["name"] == report.Masked) {
				f.count++
				continue
			}
			filled = append(filled, f.fill(path, item, actualItem, counterpart(shadow, typed, i)))
		}
		return filled
	case string:
		if typed == report.Masked {
			return f.replace(path, actual, shadow)
		}
	}
	return masked
}

func (f *filler) fillMap(path []string, masked map[string]any, actual, shadow any) map[string]any {
	actualMap, _ := actual.(map[string]any)
	shadowMap, _ := shadow.(map[string]any)
	filled := make(map[string]any, len(masked))
	for key, value := range masked {
		if strings.Contains(key, report.Masked) {
			f.count++
			continue
		}
		filled[key] = f.fill(append(path, key), value, actualMap[key], shadowMap[key])
	}
	return filled
}

// counterpart finds a masked list's item in another list, by name or else by position.
func counterpart(other any, masked []any, i int) any {
	items, _ := other.([]any)
	if named, _ := masked[i].(map[string]any); named["name"] != nil && named["name"] != report.Masked {
		same := func(item any) bool {
			candidate, _ := item.(map[string]any)
			return fieldpath.Equal(candidate["name"], named["name"])
		}
		if len(items) == len(masked) && same(items[i]) {
			return items[i]
		}
		if at := slices.IndexFunc(items, same); at >= 0 {
			return items[at]
		}
		return nil
	}
	if named, _ := masked[i].(map[string]any); len(items) != len(masked) || named["name"] == report.Masked && named["value"] == report.Masked {
		return nil
	}
	return items[i]
}

// replace returns what stands for a masked value. The gate masks a list without names whole,
// so inside one the entries that the stand-in run has too are kept.
func (f *filler) replace(path []string, actual, shadow any) any {
	switch actual.(type) {
	case map[string]any, []any:
		return f.shared(path, actual, shadow)
	}
	f.count++
	switch actual.(type) {
	case bool:
		return false
	case int64, float64:
		return int64(1)
	}
	if len(path) > 1 && (path[len(path)-2] == "limits" || path[len(path)-2] == "requests") {
		return "1"
	}
	return Placeholder
}

func (f *filler) shared(path []string, actual, shadow any) any {
	switch typed := actual.(type) {
	case map[string]any:
		shadowMap, _ := shadow.(map[string]any)
		kept := map[string]any{}
		for key, value := range typed {
			if other, both := shadowMap[key]; both && f.gate.Text(key) == key {
				kept[key] = f.shared(append(path, key), value, other)
			} else {
				f.count++
			}
		}
		return kept
	case []any:
		shadowList, _ := shadow.([]any)
		kept := []any{}
		if len(shadowList) != len(typed) {
			f.count++
			return kept
		}
		for i, item := range typed {
			kept = append(kept, f.shared(path, item, shadowList[i]))
		}
		return kept
	}
	if fieldpath.Equal(actual, shadow) && f.passesNet(actual) {
		return actual
	}
	return f.replace(path, actual, shadow)
}

// passesNet reports whether a leaf is free of known secrets, such as a rendered Secret's data.
func (f *filler) passesNet(leaf any) bool {
	alone := map[string]any{"v": leaf}
	cover := redact.Compare(alone, alone)
	return !f.gate.Value(fieldpath.Change{Path: fieldpath.Keys("v"), To: leaf, HasTo: true}, cover, cover).Masked
}
