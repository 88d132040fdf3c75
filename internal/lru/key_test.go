package lru

import (
	"math/rand/v2"
	"testing"
)

func randomValue(random *rand.Rand, depth int) any {
	texts := []string{"", "a", "n", "]", ",", "}", "\x01a"}
	if kind := random.IntN(3); depth > 0 && kind == 0 {
		fields := map[string]any{}
		for range random.IntN(3) {
			fields[texts[random.IntN(len(texts))]] = randomValue(random, depth-1)
		}
		return fields
	} else if depth > 0 && kind == 1 {
		items := []any{}
		for range random.IntN(3) {
			items = append(items, randomValue(random, depth-1))
		}
		return items
	}
	leaves := []any{nil, true, false, int64(1), int64(-1), 0.5, texts[random.IntN(len(texts))], struct{ A int }{random.IntN(2)}}
	return leaves[random.IntN(len(leaves))]
}

func TestObjectKeyTellsApartWhatKeyDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	byObjectKey, byKey := map[string]string{}, map[string]string{}
	for range 20000 {
		value := randomValue(random, 3)
		quick, plain := ObjectKey(value), Key(value)
		if known, seen := byObjectKey[quick]; seen && known != plain {
			t.Fatalf("%#v has the key of another value", value)
		}
		if known, seen := byKey[plain]; seen && known != quick {
			t.Fatalf("%#v has two keys", value)
		}
		byObjectKey[quick], byKey[plain] = plain, quick
	}
}
