package fieldpath

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func decode(t *testing.T, text string) (tree any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &tree); err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestDiff(t *testing.T) {
	for _, test := range []struct{ name, from, to, want string }{
		{"equal", `{"a":[1,{"b":null}]}`, `{"a":[1,{"b":null}]}`, ""},
		{"shallowest addition", `{}`, `{"a":{"b":{"c":1}}}`, ".a"},
		{"null is a value", `{"a":null}`, `{}`, ".a"},
		{"odd keys", `{"a":{"x/y":1,"":1,"é":1}}`, `{"a":{"x/y":2,"":2,"é":2}}`, `.a[""] .a["x/y"] .a["é"]`},
		{"named items", `{"l":[{"name":"a","v":1},{"name":"b"}]}`, `{"l":[{"name":"c"},{"name":"a","v":2}]}`, ".l[name=b] .l[name=c] .l[name=a].v"},
		{"reordered items", `{"l":[{"name":"a"},{"name":"b"}]}`, `{"l":[{"name":"b"},{"name":"a"}]}`, ".l"},
		{"repeated names", `{"l":[{"name":"a"},{"name":"a"}]}`, `{"l":[{"name":"a"}]}`, ".l"},
		{"unnamed items", `{"l":[{"port":1}]}`, `{"l":[{"port":2}]}`, ".l"},
		{"an odd name", `{"l":[]}`, `{"l":[{"name":"a]b"}]}`, `.l[name="a]b"]`},
		{"another type", `{"a":{}}`, `{"a":[]}`, ".a"},
	} {
		var paths []string
		for _, change := range Diff(decode(t, test.from), decode(t, test.to)) {
			paths = append(paths, change.Path.String())
		}
		if got := strings.Join(paths, " "); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
	if !Equal(int64(3), 3.0) || Equal(int64(3), "3") || Equal("a", map[string]any{}) {
		t.Error("Equal compares numbers by type, or other things by value")
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, at := range map[string]string{"": "1", "a": "1", ".a.": "3", ".a/b": "3", `.a["b`: "3", ".a[0]": "3", ".a[name=]": "3"} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), "at character "+at+":") {
			t.Errorf("Parse(%q) gives %v, want a fault at %s", text, err, at)
		}
	}
}

func randomTree(random *rand.Rand, depth int) any {
	switch kind := random.IntN(4); {
	case depth == 0 || kind == 0:
		return []any{nil, true, 1.0, "x", []any{1.0}}[random.IntN(5)]
	case kind == 1:
		list := []any{}
		for _, name := range []string{"a", "b", "c"} {
			if random.IntN(3) > 0 {
				list = append(list, map[string]any{"name": name, "v": randomTree(random, depth-1)})
			}
		}
		return list
	default:
		fields := map[string]any{}
		for _, key := range []string{"a", "b.c", "d"} {
			if random.IntN(4) > 0 {
				fields[key] = randomTree(random, depth-1)
			}
		}
		return fields
	}
}

// Added items go to the end of their list, so the order of named items is not compared.
func TestChangesLeadFromOneTreeToTheOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		from, to := randomTree(random, 4), randomTree(random, 4)
		original, tree := JSON(from), from
		for _, change := range Diff(from, to) {
			path, err := Parse(change.Path.String())
			if err != nil {
				t.Fatal(err)
			}
			if change.HasTo {
				tree = With(tree, path, change.To)
			} else {
				tree = Without(tree, path)
			}
		}
		if JSON(from) != original || !Equal(sortedByName(decode(t, JSON(tree))), to) {
			t.Fatalf("from %s to %s gave %s, and left %s", original, JSON(to), JSON(tree), JSON(from))
		}
	}
}

func sortedByName(tree any) any {
	switch container := tree.(type) {
	case map[string]any:
		for _, value := range container {
			sortedByName(value)
		}
	case []any:
		slices.SortStableFunc(container, func(a, b any) int {
			first, _ := nameOf(a)
			second, _ := nameOf(b)
			return strings.Compare(first, second)
		})
		for _, item := range container {
			sortedByName(item)
		}
	}
	return tree
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{".", ".a.b", `.metadata.labels["helm.sh/chart"]`, `.env[name=A].value`, `["a\"b"][name="]"]`, `.["a"]`, "[name="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var paths []Path
		if utf8.ValidString(text) {
			paths = append(paths, Path{{Key: text}, {Key: text, Item: true}})
		}
		if parsed, err := Parse(text); err == nil {
			paths = append(paths, parsed)
		}
		for _, path := range paths {
			if again, err := Parse(path.String()); err != nil || !slices.Equal(again, path) {
				t.Errorf("%q reads back as %q, %v", path, again, err)
			}
		}
	})
}
