package secrets

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

// Value returns a copy of JSON-like data with its text and numbers replaced.
// Keys, the lengths of lists, booleans, nulls and emptiness are structure, and stay.
func (s *Source) Value(origin Origin, value any) any {
	if s.mode == Real {
		return value
	}
	switch v := value.(type) {
	case nil, bool:
		return v
	case map[string]any:
		out := make(map[string]any, len(v))
		for key, item := range v {
			out[key] = s.Value(origin.Child(key), item)
		}
		return out
	case []any:
		out := make([]any, len(v))
		for i, item := range v {
			at := origin.Child(strconv.Itoa(i))
			at.key = origin.key
			out[i] = s.Value(at, item)
		}
		return out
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

func (s *Source) number(origin Origin, secret string) int64 {
	n := s.draw(origin, secret).number
	s.record(origin, secret, strconv.FormatInt(n, 10))
	return n
}

// String replaces a string with one of the same form, such as an address or a duration.
func (s *Source) String(origin Origin, secret string) string {
	if s.mode == Real || isStructure(secret) {
		return secret
	}
	if fake, wraps := s.wrapped(origin, secret); wraps {
		return fake
	}
	fake := formOf(secret)(s.draw(origin, secret), secret)
	s.record(origin, secret, fake)
	return fake
}

func isStructure(text string) bool {
	switch strings.TrimSpace(text) {
	case "", "true", "false", "null":
		return true
	}
	return false
}

var numeral = regexp.MustCompile(`^-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?$`)

// Text replaces text that will be parsed as YAML, such as a substitution variable: a number stays a number, and quotes stay.
func (s *Source) Text(origin Origin, secret string) string {
	switch trimmed := strings.TrimSpace(secret); {
	case s.mode == Real:
		return secret
	case numeral.MatchString(trimmed):
		return strconv.FormatInt(s.number(origin, trimmed), 10)
	case len(trimmed) > 1 && (trimmed[0] == '"' || trimmed[0] == '\'') && trimmed[0] == trimmed[len(trimmed)-1]:
		return trimmed[:1] + s.String(origin, trimmed[1:len(trimmed)-1]) + trimmed[:1]
	case strings.HasPrefix(trimmed, "[") && strings.HasSuffix(trimmed, "]") && !json.Valid([]byte(trimmed)):
		var items []any
		if yaml.Unmarshal([]byte(trimmed), &items) == nil {
			return s.asJSON(origin, items)
		}
	}
	return s.String(origin, secret)
}

// Document replaces the leaves of a YAML mapping, such as a values file. Any
// other text becomes a scalar, so it fails to parse wherever the secret does.
func (s *Source) Document(origin Origin, secret string) string {
	if s.mode == Real {
		return secret
	}
	var tree map[string]any
	if json.Valid([]byte(secret)) || yaml.Unmarshal([]byte(secret), &tree) != nil {
		return s.String(origin, secret)
	}
	if len(tree) == 0 {
		return ""
	}
	text, _ := yaml.Marshal(s.Value(origin, tree)) // It came from YAML.
	return string(text)
}

// Entry replaces one entry of a Secret or ConfigMap before it is known who reads it.
func (s *Source) Entry(origin Origin, secret string) string {
	var tree map[string]any
	// A passphrase may hold a colon, and what stands before that is no key.
	if IsDocumentName(origin.key) || !NamesCredential(origin.key) && yaml.Unmarshal([]byte(secret), &tree) == nil && len(tree) > 0 {
		return s.Document(origin, secret)
	}
	return s.Text(origin, secret)
}

// BesideSettings is Entry for text that only a live object holds: what is plainly a setting stays.
func (s *Source) BesideSettings(origin Origin, entry string) (text string, holdsSecret bool) {
	var replace func(at fieldpath.Path, origin Origin, value any) any
	replace = func(at fieldpath.Path, origin Origin, value any) any {
		if mapping, ok := value.(map[string]any); ok {
			for key, item := range mapping {
				mapping[key] = replace(at.Child(fieldpath.Step{Key: key}), origin.Child(key), item)
			}
		} else if !IsSetting(at, value, false) {
			value, holdsSecret = s.Value(origin, value), true
		}
		return value
	}
	var tree map[string]any
	if !IsDocumentName(origin.key) || yaml.Unmarshal([]byte(entry), &tree) != nil {
		if IsSetting(fieldpath.Keys("data", origin.key), entry, false) {
			return entry, false
		}
		return s.Entry(origin, entry), true
	}
	if replace(nil, origin, tree); !holdsSecret || s.mode == Real {
		return entry, holdsSecret
	}
	replaced, _ := yaml.Marshal(tree) // It came from YAML.
	return string(replaced), true
}

// IsDocumentName reports whether an entry is named like a YAML file.
func IsDocumentName(key string) bool {
	extension := path.Ext(key)
	return extension == ".yaml" || extension == ".yml"
}

func (s *Source) asJSON(origin Origin, tree any) string {
	text, _ := json.Marshal(s.Value(origin, tree)) // It came from JSON or YAML.
	return string(text)
}
