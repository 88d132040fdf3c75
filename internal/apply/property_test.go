package apply_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/internal/apply"
)

var (
	seed   = flag.Uint64("seed", 1, "seed of the random edits")
	rounds = flag.Int("rounds", 6, "random edits of each object")
)

// place is one value inside an object.
type place struct {
	path  string
	value any
	set   func(any)
	drop  func()
}

func places(path string, value any, set func(any)) (all []place) {
	visit := func(p place) { all = append(append(all, p), places(p.path, p.value, p.set)...) }
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			visit(place{path + "." + key, value[key], func(v any) { value[key] = v }, func() { delete(value, key) }})
		}
	case []any:
		for i := range value {
			visit(place{fmt.Sprintf("%s[%d]", path, i), value[i], func(v any) { value[i] = v }, func() { set(slices.Delete(value, i, i+1)) }})
		}
	}
	return all
}

// mutate makes one random edit, as a chart might, and describes it.
func mutate(random *rand.Rand, object *unstructured.Unstructured) string {
	candidates := slices.DeleteFunc(places("", object.Object, nil), func(p place) bool {
		return slices.Contains([]string{".apiVersion", ".kind", ".metadata", ".metadata.name", ".metadata.namespace"}, p.path)
	})
	if len(candidates) == 0 {
		return "nothing"
	}
	p := candidates[random.IntN(len(candidates))]
	switch roll := random.IntN(10); {
	case roll < 3:
		p.drop()
		return "drop " + p.path
	case roll == 3 && p.path[len(p.path)-1] != ']':
		p.set(nil)
		return "null " + p.path
	}
	var options []any
	switch value := p.value.(type) {
	case string:
		options = []any{value + "2", value + "2", "other", "", int64(7)}
	case int64:
		options = []any{value + 1, value * 2, int64(0), "7"}
	case bool:
		options = []any{!value}
	case map[string]any:
		extended := maps.Clone(value)
		extended["extra"] = "1"
		options = []any{map[string]any{}, extended}
	case []any:
		reversed := slices.Clone(value)
		slices.Reverse(reversed)
		options = []any{[]any{}, reversed, slices.Concat(value, value[:min(1, len(value))])}
	default:
		options = []any{0.25}
	}
	choice := options[random.IntN(len(options))]
	p.set(runtime.DeepCopyJSONValue(choice))
	return fmt.Sprintf("set %s to %.80s", p.path, fmt.Sprint(choice))
}

// Local runs only the common validation of built-in kinds, so may accept what the
// server refuses, but rarely. It may never refuse more, or store anything else.
func TestRandomEdits(t *testing.T) {
	installWidgets(t)
	local := newLocal(nobody(t), false)
	random := rand.New(rand.NewPCG(*seed, 0))
	var total, refused, missed int
	for _, s := range samples(t, namespace(t, "random")) {
		live := s.install(t)
		if s.Others != nil {
			s.editAsOthers(t, live)
		}
		for range *rounds * (1 + len(encode(s.Object))/250) {
			next := s.Object.DeepCopy()
			edits := []string{mutate(random, next)}
			if random.IntN(3) == 0 {
				edits = append(edits, mutate(random, next))
			}
			for method, w := range writes(s.Object, next, live) {
				want, serverErr := ask(t, apply.DryRun{Client: admin}, w)
				got, localErr := ask(t, local, w)
				what := fmt.Sprintf("%s, %s, %v", s.name(), method, edits)
				total++
				if serverErr != nil {
					refused++
				}
				switch {
				case serverErr == nil && localErr == nil:
					if diff := cmp.Diff(want, got); diff != "" {
						t.Errorf("%s (-server +local):\n%s", what, diff)
					}
				case serverErr != nil && localErr == nil && want.Refused && !want.Immutable && next.GetKind() != "Widget":
					missed++
					t.Logf("%s: only the server refuses: %.200v", what, serverErr)
				case want.Refused != got.Refused || want.Immutable != got.Immutable:
					t.Errorf("%s\nserver: %.400v\nlocal: %.400v", what, serverErr, localErr)
				}
			}
		}
	}
	t.Logf("%d writes, of which the server refused %d; Local accepted %d of those", total, refused, missed)
	if missed*5 > refused {
		t.Errorf("Local misses over a fifth of the refusals")
	}
}
