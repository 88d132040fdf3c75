package redact

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
)

// A Secret also holds words such as "admin" and "true", which must not blank out all the text that has them.
const (
	// minExact is the shortest secret that is caught where it is a whole value.
	minExact = 4
	// minMixed and minWord are the shortest that are caught inside other text: one with a digit or sign, and one without.
	minMixed = 6
	minWord  = 12
)

// Net catches known secrets, plain or encoded, and the patterns of spec.redact. It is the last check, after masking by origin.
type Net struct {
	exact    map[string]bool
	parts    []string
	patterns []*regexp.Regexp
	// payloads are the data of rendered Secrets.
	payloads []string
}

// NewNet returns a net that knows no secret yet.
func NewNet(patterns []*regexp.Regexp) *Net {
	return &Net{exact: map[string]bool{}, patterns: patterns}
}

var ordinary = regexp.MustCompile(`^(true|false|null|[0-9]{1,5}|v?[0-9]+(\.[0-9]+){1,2}|[0-9]{1,4}[KMGT]i)$`)

// Add makes secrets known.
func (n *Net) Add(secrets ...string) {
	for _, secret := range secrets {
		secret = strings.TrimSpace(secret)
		if len(secret) < minExact || ordinary.MatchString(secret) || n.exact[secret] {
			continue
		}
		n.exact[secret], n.exact[base64.StdEncoding.EncodeToString([]byte(secret))] = true, true
		if !distinctive(secret) {
			continue
		}
		quoted := fieldpath.JSON(secret)
		// The last base64 characters depend on what follows the secret.
		aligned := []byte(secret)[:len(secret)/3*3]
		forms := []string{
			secret, quoted[1 : len(quoted)-1], url.QueryEscape(secret), hex.EncodeToString([]byte(secret)),
			base64.StdEncoding.EncodeToString([]byte(secret)), base64.StdEncoding.EncodeToString(aligned), base64.URLEncoding.EncodeToString(aligned),
		}
		for i, form := range forms {
			if !slices.Contains(forms[:i], form) {
				n.parts = append(n.parts, lower(form))
			}
		}
	}
}

func distinctive(text string) bool {
	return len(text) >= minWord || len(text) >= minMixed && strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// lower keeps every byte in its place, unlike strings.ToLower.
func lower(text string) string {
	folded := []byte(text)
	for i, c := range folded {
		if c >= 'A' && c <= 'Z' {
			folded[i] = c | 0x20
		}
	}
	return string(folded)
}

// AddRendered makes the data of the Secrets among the objects known.
func (n *Net) AddRendered(objects ...*unstructured.Unstructured) {
	for _, object := range objects {
		if object == nil || manifest.KeyOf(object).GroupKind != manifest.Secret {
			continue
		}
		for _, field := range secretFields {
			fieldpath.Leaves(object.Object[field], func(_ string, leaf any) {
				text := fmt.Sprint(leaf)
				if decoded, err := base64.StdEncoding.DecodeString(text); err == nil && field == "data" {
					text = string(decoded)
				}
				if leaf != nil {
					n.Add(text)
					n.payloads = append(n.payloads, text)
				}
			})
		}
	}
}

var secretFields = []string{"data", "stringData"}

// Scrub replaces whatever is caught in a message or name.
func (n *Net) Scrub(text string) string {
	folded := lower(text)
	var hidden []bool
	hide := func(start, end int) {
		if hidden == nil {
			hidden = make([]bool, len(text))
		}
		for i := start; i < end; i++ {
			hidden[i] = true
		}
	}
	for _, part := range n.parts {
		for from := 0; ; {
			at := strings.Index(folded[from:], part)
			if at < 0 {
				break
			}
			from += at + len(part)
			hide(from-len(part), from)
		}
	}
	for _, pattern := range n.patterns {
		for _, match := range pattern.FindAllStringIndex(text, -1) {
			hide(match[0], match[1])
		}
	}
	if hidden == nil {
		return text
	}
	var scrubbed strings.Builder
	for i := range len(text) {
		if !hidden[i] {
			scrubbed.WriteByte(text[i])
		} else if i == 0 || !hidden[i-1] {
			scrubbed.WriteString(report.Masked)
		}
	}
	return scrubbed.String()
}

func (n *Net) empty() bool { return len(n.exact) == 0 && len(n.patterns) == 0 }

func (n *Net) catchesLeaf(leaf any) bool {
	text, isText := leaf.(string)
	if !isText {
		text = fieldpath.JSON(leaf)
	}
	return n.exact[strings.TrimSpace(text)] || n.Scrub(text) != text
}

// catches reports whether anything in a value, keys included, is caught.
func (n *Net) catches(value any) bool { return !n.empty() && !fieldpath.Equal(value, n.sift(value)) }

// feedsSecret reports whether a Helm value ends up in a rendered Secret.
func (n *Net) feedsSecret(value any) (found bool) {
	fieldpath.Leaves(value, func(_ string, leaf any) {
		if text, _ := leaf.(string); len(text) >= minMixed && !ordinary.MatchString(text) && !found {
			found = slices.ContainsFunc(n.payloads, func(payload string) bool { return strings.Contains(payload, text) })
		}
	})
	return found
}

// sift returns the tree with every caught leaf and key masked.
func (n *Net) sift(tree any) any {
	if n.empty() {
		return tree
	}
	switch container := tree.(type) {
	case map[string]any:
		sifted := make(map[string]any, len(container))
		for key, value := range container {
			if scrubbed := n.Scrub(key); scrubbed != key {
				sifted[scrubbed] = report.Masked
			} else {
				sifted[key] = n.sift(value)
			}
		}
		return sifted
	case []any:
		sifted := make([]any, len(container))
		for i, item := range container {
			sifted[i] = n.sift(item)
		}
		return sifted
	default:
		if n.catchesLeaf(tree) {
			return report.Masked
		}
		return tree
	}
}
