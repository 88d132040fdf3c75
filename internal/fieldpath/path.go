// Package fieldpath names places in JSON-like data, and finds those where two trees differ.
package fieldpath

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Step selects a key of a map or, with Item set, the list item of that name.
type Step struct {
	Key  string
	Item bool
}

// Path leads from the root to one place. The empty path is the root.
type Path []Step

// Keys returns the path through the given map keys.
func Keys(keys ...string) Path {
	path := make(Path, len(keys))
	for i, key := range keys {
		path[i].Key = key
	}
	return path
}

// Child returns the path one step further down.
func (p Path) Child(step Step) Path { return append(slices.Clip(p), step) }

// Parent returns the path one step up. The root is its own parent.
func (p Path) Parent() Path { return p[:max(len(p)-1, 0)] }

// Within reports whether p is other or lies below it.
func (p Path) Within(other Path) bool {
	return len(p) >= len(other) && slices.Equal(p[:len(other)], other)
}

// Overlaps reports whether one of the paths lies within the other.
func (p Path) Overlaps(other Path) bool { return p.Within(other) || other.Within(p) }

// String writes .key, ["odd/key"] and [name=x] steps, or "." for the root.
func (p Path) String() string {
	if len(p) == 0 {
		return "."
	}
	var text strings.Builder
	for _, step := range p {
		switch {
		case step.Item && isBareName(step.Key):
			text.WriteString("[name=" + step.Key + "]")
		case step.Item:
			text.WriteString("[name=" + JSON(step.Key) + "]")
		case step.Key != "" && bareKeyLength(step.Key) == len(step.Key):
			text.WriteString("." + step.Key)
		default:
			text.WriteString("[" + JSON(step.Key) + "]")
		}
	}
	return text.String()
}

// JSON returns a value as compact JSON text, with <, > and & as they are.
func JSON(value any) string {
	if number, isWhole := value.(int64); isWhole {
		return strconv.FormatInt(number, 10)
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return "null"
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func bareKeyLength(text string) int {
	for i, c := range []byte(text) {
		if isLetter := c|0x20 >= 'a' && c|0x20 <= 'z'; !isLetter && (c < '0' || c > '9') && c != '_' && c != '-' {
			return i
		}
	}
	return len(text)
}

func isBareName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' || r == ']' || r == '"' })
}

// Parse reads what String writes.
func Parse(text string) (Path, error) {
	if text == "." {
		return Path{}, nil
	}
	var path Path
	for rest := text; rest != "" || path == nil; {
		step, after, ok := parseStep(rest)
		if !ok {
			return nil, fmt.Errorf(`path %q is malformed at character %d: write .key, ["odd/key"] or [name=x]`, text, len(text)-len(rest)+1)
		}
		path, rest = append(path, step), after
	}
	return path, nil
}

func parseStep(text string) (step Step, rest string, ok bool) {
	if strings.HasPrefix(text, ".[") {
		text = text[1:]
	}
	if rest, ok = strings.CutPrefix(text, "."); ok {
		length := bareKeyLength(rest)
		return Step{Key: rest[:length]}, rest[length:], length > 0
	}
	if rest, ok = strings.CutPrefix(text, "["); !ok {
		return step, "", false
	}
	rest, step.Item = strings.CutPrefix(rest, "name=")
	if !strings.HasPrefix(rest, `"`) {
		step.Key, rest, ok = strings.Cut(rest, "]")
		return step, rest, ok && step.Item && isBareName(step.Key)
	}
	decoder := json.NewDecoder(strings.NewReader(rest))
	if decoder.Decode(&step.Key) != nil {
		return step, "", false
	}
	rest, ok = strings.CutPrefix(rest[decoder.InputOffset():], "]")
	return step, rest, ok
}
