package redact

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

const (
	// minExact is the shortest secret that is recognised where it is a whole value of a live object.
	minExact = 4
	// minSought is the shortest that is sought in other text for its name alone.
	minSought = 12
)

// scrubber is the last check, after the comparison. It catches the patterns of spec.redact, and known secrets
// where they were pasted. A Secret also holds names and words, so only what cannot be one of those is sought in other text.
type scrubber struct {
	// known has every secret, and sought those that are looked for, as they were added.
	known, sought map[string]bool
	// forms are the sought secrets in their encodings, in lower case.
	forms    []string
	patterns []*regexp.Regexp
	// hashes end the names of generated Secrets.
	hashes []string
	// data are the entries of Secrets.
	data []string
}

func newScrubber(patterns []*regexp.Regexp) *scrubber {
	return &scrubber{known: map[string]bool{}, sought: map[string]bool{}, patterns: patterns}
}

func (s *scrubber) addMet(met map[string]string) {
	for secret, key := range met {
		s.addEntry(key, secret)
	}
}

func (s *scrubber) addEntry(key, secret string) {
	if secret = strings.TrimSpace(secret); len(secret) >= minExact {
		s.known[secret] = true
	}
	// Masking a weak password where a branch wrote it would pick it from a whole list of guesses.
	if secrets.LooksRandom(secret) || secrets.NamesCredential(key) && len(secret) >= minSought {
		s.add(secret)
	}
}

func (s *scrubber) add(secret string) {
	if s.sought[secret] || !secrets.IsDistinctive(secret) {
		return
	}
	s.sought[secret] = true
	quoted := fieldpath.JSON(secret)
	// The last base64 characters depend on what follows the secret.
	aligned := []byte(secret)[:len(secret)/3*3]
	forms := []string{
		secret, quoted[1 : len(quoted)-1], url.QueryEscape(secret), hex.EncodeToString([]byte(secret)),
		base64.StdEncoding.EncodeToString([]byte(secret)), base64.StdEncoding.EncodeToString(aligned), base64.URLEncoding.EncodeToString(aligned),
	}
	for i, form := range forms {
		if !slices.Contains(forms[:i], form) {
			s.forms = append(s.forms, lower(form))
		}
	}
}

var secretFields = []string{"data", "stringData"}

func (s *scrubber) addData(sets ...plan.Objects) {
	for _, objects := range sets {
		for key, object := range objects {
			if key.GroupKind == manifest.Secret {
				for name, text := range entriesOf(object.Object) {
					s.addEntry(name, text)
					s.data = append(s.data, text)
				}
			}
		}
	}
}

// entriesOf returns a Secret's data, decoded.
func entriesOf(secret map[string]any) map[string]string {
	entries := map[string]string{}
	for _, field := range secretFields {
		fieldpath.Leaves(secret[field], func(name string, leaf any) {
			text := fmt.Sprint(leaf)
			if decoded, err := base64.StdEncoding.DecodeString(text); err == nil && field == "data" {
				text = string(decoded)
			}
			if leaf != nil {
				entries[name] = text
			}
		})
	}
	return entries
}

func (s *scrubber) addGeneratedNames(sets ...plan.Objects) {
	for _, objects := range sets {
		for key := range objects {
			if base := secrets.BaseName(key.Name); key.GroupKind == manifest.Secret && base != key.Name {
				s.hashes = append(s.hashes, key.Name[len(base):])
			}
		}
	}
}

// lower keeps every byte in its place, unlike strings.ToLower.
func lower(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= 'A' && r <= 'Z' }) {
		return text
	}
	folded := []byte(text)
	for i, c := range folded {
		if c >= 'A' && c <= 'Z' {
			folded[i] = c | 0x20
		}
	}
	return string(folded)
}

// scrub replaces whatever is caught in a message or name.
func (s *scrubber) scrub(text string) string {
	text = s.withoutHashes(text)
	hidden := s.caught(text)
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

func (s *scrubber) withoutHashes(text string) string {
	for _, hash := range s.hashes {
		text = strings.ReplaceAll(text, hash, "-"+report.Masked)
	}
	return text
}

// caught marks the bytes that belong to a secret. It returns nil if none does.
func (s *scrubber) caught(text string) (hidden []bool) {
	hide := func(start, end int) {
		if hidden == nil {
			hidden = make([]bool, len(text))
		}
		for i := start; i < end; i++ {
			hidden[i] = true
		}
	}
	folded := lower(text)
	for _, form := range s.forms {
		for from := 0; ; {
			at := strings.Index(folded[from:], form)
			if at < 0 {
				break
			}
			from += at + len(form)
			hide(from-len(form), from)
		}
	}
	for _, pattern := range s.patterns {
		for _, match := range pattern.FindAllStringIndex(text, -1) {
			hide(match[0], match[1])
		}
	}
	return hidden
}

// sift returns a tree with each line masked in which something is caught, since the rest of it may be reshaped from the same secret.
func (s *scrubber) sift(tree any) any {
	if len(s.forms)+len(s.patterns)+len(s.hashes) == 0 || !s.catchesIn(tree) {
		return tree
	}
	switch typed := tree.(type) {
	case map[string]any:
		sifted := make(map[string]any, len(typed))
		for key, value := range typed {
			if scrubbed := s.scrub(key); scrubbed != key {
				sifted[scrubbed] = report.Masked
			} else {
				sifted[key] = s.sift(value)
			}
		}
		return sifted
	case []any:
		sifted := make([]any, len(typed))
		for i, item := range typed {
			sifted[i] = s.sift(item)
		}
		return sifted
	case string:
		return s.siftText(s.withoutHashes(typed))
	}
	return report.Masked
}

// catchesIn looks at the keys too.
func (s *scrubber) catchesIn(tree any) bool {
	catches := func(text string) bool { return s.withoutHashes(text) != text || s.caught(text) != nil }
	switch typed := tree.(type) {
	case map[string]any:
		for key, value := range typed {
			if catches(key) || s.catchesIn(value) {
				return true
			}
		}
		return false
	case []any:
		return slices.ContainsFunc(typed, s.catchesIn)
	case string:
		return catches(typed)
	default:
		return s.caught(fieldpath.JSON(tree)) != nil
	}
}

func (s *scrubber) siftText(text string) string {
	hidden := s.caught(text)
	if hidden == nil {
		return text
	}
	lines, start := strings.Split(text, "\n"), 0
	for i, line := range lines {
		if slices.Contains(hidden[start:start+len(line)], true) {
			lines[i] = report.Masked
		}
		start += len(line) + 1
	}
	return strings.Join(slices.CompactFunc(lines, func(a, b string) bool { return a == report.Masked && b == a }), "\n")
}

// feedsSecret reports whether a Helm value is an entry of a Secret, or a token inside one.
func (s *scrubber) feedsSecret(value string) bool {
	if len(value) < minExact || secrets.IsSetting(nil, value, false) {
		return false
	}
	token := secrets.LooksRandom(value)
	return slices.ContainsFunc(s.data, func(entry string) bool {
		return strings.TrimSpace(entry) == strings.TrimSpace(value) || token && strings.Contains(entry, value)
	})
}

func withoutCredentials(text string) string {
	return secrets.ReplaceInText(text, func(string) string { return report.Masked })
}
