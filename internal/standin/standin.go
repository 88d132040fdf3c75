// Package standin replaces secrets with harmless values of the same type.
// Whatever differs between a run with secrets and a run with stand-ins depends on a secret.
package standin

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"
)

// Mode selects which values a run meets in place of secrets.
type Mode int

const (
	// Real leaves secrets as they are.
	Real Mode = iota
	// Shadow differs from the real secret in every place. It is compared with Real.
	Shadow
	// Blind depends on a secret's origin and type alone. It replaces Real under Withhold.
	Blind
	// BlindShadow differs from Blind in every place, and is compared with it.
	BlindShadow
)

// Set makes the stand-ins of one run, and remembers what they replaced.
//
// An origin names the place that a secret comes from. The same origin gives the
// same stand-in, so it must be equal on the branch and in production.
type Set struct {
	mode Mode

	mu       sync.Mutex
	replaced map[string]struct{}
	issued   map[string]struct{}
}

// New returns a set for one run.
func New(mode Mode) *Set {
	return &Set{mode: mode, replaced: map[string]struct{}{}, issued: map[string]struct{}{}}
}

// Mode returns the set's mode.
func (s *Set) Mode() Mode { return s.mode }

// Withholds reports whether the run must never meet a real secret.
func (s *Set) Withholds() bool { return s.mode == Blind || s.mode == BlindShadow }

// IsShadow reports whether the run exists only to be compared with another.
func (s *Set) IsShadow() bool { return s.mode == Shadow || s.mode == BlindShadow }

// Replaced returns the secrets that were met so far, as text.
func (s *Set) Replaced() []string { return s.list(s.replaced) }

// Issued returns the text stand-ins that were handed out so far.
func (s *Set) Issued() []string { return s.list(s.issued) }

func (s *Set) list(texts map[string]struct{}) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(texts))
}

func (s *Set) note(in map[string]struct{}, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	in[text] = struct{}{}
}

// Value returns a copy of JSON-like data with every leaf replaced. Keys and the lengths of lists stay.
func (s *Set) Value(origin string, value any) any {
	if s.mode == Real {
		return value
	}
	switch v := value.(type) {
	case nil:
		return nil
	case map[string]any:
		out := make(map[string]any, len(v))
		for key, item := range v {
			out[key] = s.Value(origin+"."+key, item)
		}
		return out
	case []any:
		out := make([]any, len(v))
		for i, item := range v {
			out[i] = s.Value(origin+"."+strconv.Itoa(i), item)
		}
		return out
	case bool:
		return s.boolean(v)
	case int64:
		return s.number(origin, strconv.FormatInt(v, 10))
	case int:
		return int(s.number(origin, strconv.Itoa(v)))
	case float64:
		return float64(s.number(origin, strconv.FormatFloat(v, 'f', -1, 64)))
	case json.Number:
		return json.Number(strconv.FormatInt(s.number(origin, v.String()), 10))
	default:
		return s.String(origin, fmt.Sprint(v))
	}
}

// String replaces a string with one that is valid as a DNS label and as base64.
func (s *Set) String(origin, secret string) string {
	if s.mode == Real || (s.mode == Shadow && secret == "") {
		return secret
	}
	s.note(s.replaced, secret)
	var text string
	switch s.mode {
	case Shadow:
		text = letters(origin, secret)
	case Blind:
		text = letters(origin, "")
	default:
		text = letters(origin, letters(origin, ""))
	}
	s.note(s.issued, text)
	return text
}

// letters differs from other in length and, whatever the case, at each position
// from either end, so that no substring or count of it can pass for public.
func letters(origin, other string) string {
	const alphabet = "bcdghjkmpqrsvwxz"
	length := 16
	if len(other) == length {
		length = 20
	}
	other = strings.ToLower(other)
	sum := sha256.Sum256([]byte(origin))
	text := make([]byte, length)
	for i := range text {
		pick, fromEnd := int(sum[i]), len(other)-length+i
		for text[i] = alphabet[pick%16]; at(other, i) == text[i] || at(other, fromEnd) == text[i]; text[i] = alphabet[pick%16] {
			pick++
		}
	}
	return string(text)
}

func at(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func (s *Set) boolean(secret bool) bool {
	if s.mode == Shadow {
		return !secret
	}
	return s.mode == Blind
}

// number returns one that is also a valid port.
func (s *Set) number(origin, secret string) int64 {
	s.note(s.replaced, secret)
	sum := sha256.Sum256([]byte(origin))
	n := 20000 + int64(binary.BigEndian.Uint16(sum[:]))%9000
	if s.mode == BlindShadow || (s.mode == Shadow && strconv.FormatInt(n, 10) == secret) {
		n += 11111
	}
	return n
}

var numeral = regexp.MustCompile(`^-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?$`)

// Text replaces text that will be parsed as one scalar, such as a substitution
// variable: a number stays a number, a boolean a boolean, and quotes stay.
func (s *Set) Text(origin, secret string) string {
	trimmed := strings.TrimSpace(secret)
	switch {
	case s.mode == Real:
		return secret
	case trimmed == "true" || trimmed == "false":
		return strconv.FormatBool(s.boolean(trimmed == "true"))
	case numeral.MatchString(trimmed):
		return strconv.FormatInt(s.number(origin, trimmed), 10)
	case len(trimmed) > 1 && (trimmed[0] == '"' || trimmed[0] == '\'') && trimmed[0] == trimmed[len(trimmed)-1]:
		return trimmed[:1] + s.String(origin, trimmed[1:len(trimmed)-1]) + trimmed[:1]
	default:
		return s.String(origin, secret)
	}
}

// Document replaces the leaves of a YAML mapping, such as a values file. Any
// other text becomes a scalar, so it fails to parse wherever the secret does.
func (s *Set) Document(origin string, secret []byte) []byte {
	if s.mode == Real {
		return secret
	}
	var tree map[string]any
	if err := yaml.Unmarshal(secret, &tree); err == nil {
		if len(tree) == 0 {
			return []byte{}
		}
		if text, err := yaml.Marshal(s.Value(origin, tree)); err == nil {
			return text
		}
	}
	return []byte(s.String(origin, string(secret)))
}

var generatedSuffix = regexp.MustCompile(`-[2456789bcdfghkmt]{10}$`)

// BaseName drops the suffix that a Kustomize generator adds to a name. The suffix
// is a hash of the content, so belongs neither in an origin nor, for a Secret, in any output.
func BaseName(name string) string { return generatedSuffix.ReplaceAllString(name, "") }
