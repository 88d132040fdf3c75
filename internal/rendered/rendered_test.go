package rendered

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/meta/testrestmapper"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/worker"
)

var (
	renderer *helm.Renderer
	mapper   = testrestmapper.TestOnlyStaticRESTMapper(scheme.Scheme)
)

func TestMain(m *testing.M) {
	worker.ServeIfChild(helm.Jobs()...)
	workers := worker.NewPool(worker.Options{Size: 1})
	renderer = helm.NewRenderer(workers)
	code := m.Run()
	workers.Close()
	os.Exit(code)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// history renders one chart after another, each time through a stored state, as across restarts.
type history struct {
	*testing.T
	state State
	seed  string
	// live is the Secret that lookups find.
	live map[string]any
	// applied is the Kustomization's inventory.
	applied     []manifest.Key
	unavailable []string
	adoption    *Adoption
}

func (h *history) try(files map[string]string) error {
	files["Chart.yaml"] = "{apiVersion: v2, name: shop, version: 1.0.0}"
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	writer := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(h.T, writer.WriteHeader(&tar.Header{Name: "shop/" + name, Mode: 0o600, Size: int64(len(files[name]))}))
		_, err := writer.Write([]byte(files[name]))
		must(h.T, err)
	}
	must(h.T, errors.Join(writer.Close(), zipped.Close()))
	result, err := Render(h.Context(), renderer, Input{
		Object: &v1alpha1.RenderedChart{ObjectMeta: metav1.ObjectMeta{Namespace: "apps", Name: "shop"}},
		Chart:  &chart.Chart{Version: "1.0.0", Digest: fmt.Sprintf("%x", sha256.Sum256(archive.Bytes())), Archive: archive.Bytes()},
		Last:   h.state.Result, Seed: h.seed, Adoption: h.adoption,
		Cluster: Cluster{
			Capabilities: helm.Capabilities{GitVersion: "v1.34.0", Major: "1", Minor: "34", APIVersions: []string{"v1"}}, Mapper: mapper,
			Unavailable: h.unavailable, Applied: func(context.Context) ([]manifest.Key, error) { return h.applied, nil },
			Lookup: func(context.Context, *meta.RESTMapping, helm.Query) (helm.Answer, error) {
				return helm.Answer{Object: h.live}, nil
			},
		},
	})
	if err != nil {
		return err
	}
	next, err := h.state.Next(result, "1.0.0", nil)
	must(h.T, err)
	stored, err := next.Encode()
	must(h.T, err)
	h.state, err = DecodeState(stored)
	return err
}

func secretWith(lines ...string) map[string]string {
	return map[string]string{"templates/secret.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: shop}\nstringData:\n  " + strings.Join(lines, "\n  ")}
}

// secret renders a Secret with the given lines, and returns its entries.
func (h *history) secret(lines ...string) map[string]string {
	h.Helper()
	must(h.T, h.try(secretWith(lines...)))
	entries, _, err := unstructured.NestedStringMap(h.state.Templated[0].Object, "stringData")
	must(h.T, err)
	return entries
}

func TestEachEntryKeepsItsValue(t *testing.T) {
	entries := map[string]string{
		"plain":    `{{ randAlphaNum 16 | quote }}`,
		"same":     `{{ randAlphaNum 16 | quote }}`,
		"wrapped":  `"postgres://shop:{{ randAlphaNum 16 }}@db"`,
		"hashed":   `{{ randAlphaNum 16 | sha256sum | quote }}`,
		"encoded":  `{{ randAlphaNum 16 | b64enc | quote }}`,
		"shortest": `{{ randAlpha 7 | lower | quote }}`,
		"derived":  `{{ $key := randAlphaNum 16 }}{{ print $key " " (encryptAES $key "text") | quote }}`,
		"uuid":     `{{ uuidv4 }}`,
	}
	dice, h, first := rand.New(rand.NewPCG(1, 1)), &history{T: t}, map[string]string{}
	for step := range 25 {
		names := slices.Sorted(maps.Keys(entries))
		dice.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		var lines []string
		for _, name := range names[:1+dice.IntN(len(names))] {
			lines = append(lines, name+": "+entries[name])
		}
		for name, value := range h.secret(lines...) {
			if _, seen := first[name]; !seen {
				for other, taken := range first {
					if strings.Contains(value, taken) || strings.Contains(taken, value) {
						t.Fatalf("step %d gives %s the value of %s", step, name, other)
					}
				}
				first[name] = value
			} else if value != first[name] {
				t.Fatalf("step %d changes %s:\n%s", step, name, strings.Join(lines, "\n"))
			}
		}
	}
}

func TestPasswordsOfOneFileKeepTheirLines(t *testing.T) {
	h := &history{T: t}
	before := h.secret("users: |", "  ann={{ randAlphaNum 16 }}", "  bob={{ randAlphaNum 16 }}")["users"]
	after := h.secret("users: |", "  amy={{ randAlphaNum 16 }}", "  ann={{ randAlphaNum 16 }}", "  bob={{ randAlphaNum 16 }}")["users"]
	if !strings.HasSuffix(after, before) || strings.Contains(before, after[4:20]) {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestALookupThatSparesACallShiftsNoOther(t *testing.T) {
	h := &history{T: t}
	lines := []string{`first: {{ with lookup "v1" "Secret" "apps" "shop" }}{{ b64dec .data.first | quote }}{{ else }}{{ randAlphaNum 16 | quote }}{{ end }}`, `second: {{ randAlphaNum 16 | quote }}`}
	before, revision := h.secret(lines...), h.state.Revision
	for _, h.live = range []map[string]any{{"data": map[string]any{"first": base64.StdEncoding.EncodeToString([]byte(before["first"]))}}, nil} {
		if after := h.secret(lines...); !maps.Equal(before, after) || h.state.Revision != revision {
			t.Errorf("with %v, %v became %v", h.live, before, after)
		}
	}
}

func TestCertificatesAndTheClockAreKept(t *testing.T) {
	h := &history{T: t}
	lines := []string{`{{- $ca := genCAWithKey "ca" 9 (genPrivateKey "ed25519") }}{{ $own := genSignedCertWithKey "shop" nil nil 9 $ca (genPrivateKey "ed25519") }}`,
		`cert: {{ quote $own.Cert }}`, `key: {{ quote $own.Key }}`, `at: {{ now | date "05.000000" | quote }}`}
	before := h.secret(lines...)
	after := h.secret(append([]string{`other: {{ genPrivateKey "ed25519" | quote }}`}, lines...)...)
	if delete(after, "other"); !maps.Equal(before, after) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestASeedGivesTheSameValuesEachTime(t *testing.T) {
	lines := []string{`a: {{ randAlphaNum 16 | sha1sum | quote }}`, `b: {{ randAlphaNum 16 | quote }}`, `c: {{ print uuidv4 (randInt 0 99999) (randBytes 9) now | quote }}`}
	first := (&history{T: t, seed: "one"}).secret(lines...)
	// The comment keeps the cache from answering.
	again, other := (&history{T: t, seed: "one"}).secret(append(lines, "# again")...), (&history{T: t, seed: "two"}).secret(lines...)
	for name := range first {
		if first[name] != again[name] || first[name] == other[name] {
			t.Errorf("%s is %s and then %s, and %s under another seed", name, first[name], again[name], other[name])
		}
	}
}

func TestOnlyRandomValuesThatLandCount(t *testing.T) {
	for template, want := range map[string]int{`{{ $unused := randAlphaNum 16 }}a`: 0, `{{ now | date "2006" | quote }}`: 0, `{{ randAlphaNum 16 | sha1sum | quote }}`: 1} {
		h := &history{T: t}
		if h.secret("entry: " + template); h.state.Generated() != want {
			t.Errorf("%s generates %d values", template, h.state.Generated())
		}
	}
}

func TestDefinitionsAloneAreAChartButNoRemainder(t *testing.T) {
	h := &history{T: t}
	must(t, h.try(map[string]string{"crds/a.yaml": widgetsCRD}))
	must(t, h.try(map[string]string{"crds/a.yaml": widgetsCRD, "templates/a.yaml": "{apiVersion: example.com/v1, kind: Widget, metadata: {name: a, namespace: apps}}"}))
	if widget := h.state.Templated[0]; widget.GetNamespace() != "" || len(widget.GetLabels()) > 0 {
		t.Errorf("the cluster-scoped object is %v", widget)
	}
	if refusal, ok := errors.AsType[*Refusal](h.try(map[string]string{"crds/a.yaml": widgetsCRD})); !ok || refusal.Reason != v1alpha1.EmptyResultReason {
		t.Errorf("dropping every template gives %v", refusal)
	}
}

func TestEncryptedFilesOpenToTheSameObjects(t *testing.T) {
	h := &history{T: t}
	must(t, h.try(map[string]string{"templates/a.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: "no", labels: {name: hidden}},
  data: {name: hidden, "on": "off", "1": "", list: [hidden, hidden, 9007199254740993, 1.5, true, null, {kind: hidden}, []]}}`}))
	var keys sops.Keys
	for range 2 {
		key, err := age.GenerateX25519Identity()
		must(t, err)
		keys = append(keys, key)
	}
	state, err := h.state.Next(h.state.Result, "1.0.0", keys)
	must(t, err)
	again, err := State{}.Next(h.state.Result, "1.0.0", keys)
	if must(t, err); state.Revision != again.Revision || state.Revision == h.state.Revision {
		t.Errorf("the revisions are %s and %s, and %s without a key", state.Revision, again.Revision, h.state.Revision)
	}
	files, err := state.Files()
	must(t, err)
	text, nonces := files["0001-configmap.yaml"], map[string]bool{}
	for _, rest := range strings.Split(string(text), ",iv:")[1:] {
		if nonce, _, _ := strings.Cut(rest, ","); nonces[nonce] || bytes.Contains(text, []byte("hidden")) {
			t.Fatalf("a nonce repeats, or a value is readable:\n%s", text)
		} else {
			nonces[nonce] = true
		}
	}
	for _, key := range keys {
		file, err := sops.Parse(text, sops.YAML)
		must(t, err)
		plain, err := file.Decrypt(sops.Keys{key}, sops.YAML)
		must(t, err)
		encoded, err := manifest.Parse(string(plain))
		must(t, err)
		objects, err := encoded.Decode()
		if must(t, err); !reflect.DeepEqual(objects[0].Object, state.Templated[0].Object) {
			t.Errorf("%v came back as %v", state.Templated[0], objects[0])
		}
	}
}

func TestADamagedStateIsNoState(t *testing.T) {
	h := &history{T: t}
	h.secret("a: b")
	stored, err := h.state.Encode()
	must(t, err)
	for cut := range stored {
		if _, err := DecodeState(stored[:cut]); err == nil {
			t.Fatalf("%d of %d bytes pass for a state", cut, len(stored))
		}
	}
}
