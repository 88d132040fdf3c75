package packed

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
)

// Keys that are numbers, and lists of one item, look like the parts of an edit.
var keys = []string{"a", "b", "0", "1", ""}

func randomValue(random *rand.Rand, depth int) any {
	switch choice := random.IntN(4); {
	case depth == 0 || choice == 0:
		leaves := []any{nil, true, int64(0), int64(1) << 60, 0.5, "", "<text>", strings.Repeat("long ", 200)}
		return leaves[random.IntN(len(leaves))]
	case choice == 1:
		items := make([]any, random.IntN(3))
		for i := range items {
			items[i] = randomValue(random, depth-1)
		}
		return items
	default:
		return randomObject(random, depth-1)
	}
}

func randomObject(random *rand.Rand, depth int) map[string]any {
	fields := map[string]any{}
	for range random.IntN(len(keys)) {
		fields[keys[random.IntN(len(keys))]] = randomValue(random, depth)
	}
	return fields
}

func TestDeltaGivesTheObjectAndLeavesItsBase(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		base, object := randomObject(random, 3), randomObject(random, 3)
		original := runtime.DeepCopyJSON(base)
		delta, err := NewDelta(base, object)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := delta.On(base); err != nil || !reflect.DeepEqual(got, object) {
			t.Fatalf("from %v: got %v (%v), want %v", original, got, err, object)
		}
		if !reflect.DeepEqual(base, original) {
			t.Fatalf("the base %v became %v", original, base)
		}
		if same := reflect.DeepEqual(base, object); same != (delta.Size() == 0) {
			t.Fatalf("the delta from %v to %v has %d bytes", base, object, delta.Size())
		}
	}
}

func TestDeltaHoldsOnlyWhatDiffers(t *testing.T) {
	withImage := func(image string) map[string]any {
		return map[string]any{"containers": []any{map[string]any{"image": image, "script": strings.Repeat("echo\n", 20)}}}
	}
	delta, err := NewDelta(withImage("shop:1"), withImage("shop:2"))
	if want := `{"containers":{"0":{"image":["shop:2"]}}}`; err != nil || string(delta.edit) != want {
		t.Errorf("got %s (%v), want %s", delta.edit, err, want)
	}
}

func TestDeltaFromNothing(t *testing.T) {
	object := map[string]any{"kind": "ConfigMap"}
	delta, err := NewDelta(nil, object)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := delta.On(nil); err != nil || !reflect.DeepEqual(got, object) {
		t.Errorf("got %v (%v)", got, err)
	}
}
