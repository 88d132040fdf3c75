package standin

import (
	"encoding/base64"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"
)

func TestShadowSharesNothingWithTheSecret(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		// Drawn from the stand-ins' own letters, so that a chance match is likely.
		secret := make([]byte, 1+random.IntN(24))
		for i := range secret {
			secret[i] = "bcdghBCD"[random.IntN(8)]
		}
		text, lowered := New(Shadow).String("origin", string(secret)), strings.ToLower(string(secret))
		for i := range min(len(text), len(secret)) {
			if len(text) == len(secret) || text[i] == lowered[i] || text[len(text)-1-i] == lowered[len(secret)-1-i] {
				t.Fatalf("%s shares its length or a place with %s", text, secret)
			}
		}
		if _, err := base64.StdEncoding.DecodeString(text); err != nil || validation.IsDNS1035Label(text) != nil {
			t.Fatalf("%s is not valid as base64 and as a name", text)
		}
	}
}

func TestTextKeepsItsType(t *testing.T) {
	for _, secret := range []string{"true", "false", "5432", "-1.5", "word", `"007"`, "'true'"} {
		for _, mode := range []Mode{Shadow, Blind, BlindShadow} {
			var before, after any
			text := New(mode).Text("origin", secret)
			if yaml.Unmarshal([]byte(secret), &before) != nil || yaml.Unmarshal([]byte(text), &after) != nil ||
				reflect.TypeOf(before) != reflect.TypeOf(after) || mode == Shadow && before == after {
				t.Errorf("in mode %d, %s becomes %s", mode, secret, text)
			}
		}
	}
}

func TestBlindDependsOnShapeAlone(t *testing.T) {
	first, second := []byte("{a: one, b: [1, true], c: {d: ''}}"), []byte("{a: another one, b: [22, false], c: {d: x}}")
	blind, shadow := string(New(Blind).Document("o", first)), string(New(BlindShadow).Document("o", first))
	if blind != string(New(Blind).Document("o", second)) || shadow != string(New(BlindShadow).Document("o", second)) {
		t.Error("the stand-ins depend on the secrets")
	}
	for line := range strings.Lines(blind) {
		if !strings.HasSuffix(line, ":\n") && strings.Contains(shadow, line) {
			t.Errorf("both runs have %q", line)
		}
	}
}

func TestSetRemembers(t *testing.T) {
	set := New(Shadow)
	set.Document("o", []byte("{a: word, b: 123456}"))
	if got := set.Replaced(); !slices.Equal(got, []string{"123456", "word"}) || len(set.Issued()) != 1 {
		t.Errorf("replaced %q and issued %q", got, set.Issued())
	}
	if got := string(New(Real).Document("o", []byte("a: b # kept"))); got != "a: b # kept" {
		t.Errorf("the real run met %q", got)
	}
}

func TestBaseName(t *testing.T) {
	for name, want := range map[string]string{"values-7f8g9h2k4m": "values", "values-production": "values-production"} {
		if got := BaseName(name); got != want {
			t.Errorf("BaseName(%s) = %s", name, got)
		}
	}
}
