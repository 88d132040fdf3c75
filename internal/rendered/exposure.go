package rendered

import (
	"encoding/base64"
	"encoding/hex"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// This file finds the secrets in names and keys, which SOPS leaves readable.

const (
	// shortestCredential is the length below which any name holds a text by chance.
	shortestCredential = 4
	// telling is how much of a credential counts as all of it.
	telling = 12
	// longestExcerpted spares certificates and whole files the search for their parts.
	longestExcerpted = 256
)

// Handled is what a render has read from Secrets.
type Handled struct {
	// Secret is set if it read any.
	Secret bool
	// Control renders with fakes in their place. A name that it has too holds a credential only by chance, as "postgres" may.
	Control func() (Result, error)

	// credentials leave out the hosts and user names that a Secret holds too, and that names are made of.
	credentials []string
	// tokens are the keys of documents that look random. They are structure, so a render with fakes has them too.
	tokens []string
}

// AddEntry notes one entry of a Secret. key is its name, and targetKeys are the values that it is set as.
func (h *Handled) AddEntry(text, key string, targetKeys ...string) {
	h.Secret = true
	fakes := secrets.New(secrets.Fake)
	fakes.Entry(secrets.KeyOf("", key), text)
	for leaf, name := range fakes.Ledger().Met {
		h.addLeaf(leaf, name)
	}
	for _, name := range targetKeys {
		h.addLeaf(text, name)
	}
	var document map[string]any
	if yaml.Unmarshal([]byte(text), &document) == nil {
		eachKey(document, func(key string) {
			if isToken(key) {
				h.tokens = append(h.tokens, key)
			}
		})
	}
}

func (h *Handled) addLeaf(text, key string) {
	text = strings.TrimSpace(text)
	if secrets.LooksRandom(text) || secrets.NamesCredential(key) && (len(text) >= telling || secrets.HasCredentials(map[string]any{key: text})) {
		h.credentials = append(h.credentials, text)
	}
	secrets.ReplaceInText(text, func(credential string) string { h.credentials = append(h.credentials, credential); return "" })
}

// AddValues notes the credentials that were substituted into the values. Others there are as often the names of Secrets.
func (h *Handled) AddValues(values map[string]any) {
	secrets.ReplaceCredentials(values, nil, func(_ fieldpath.Path, credential string) string {
		if secrets.LooksRandom(credential) {
			h.credentials = append(h.credentials, credential)
		}
		return ""
	})
}

// HoldsToken reports whether a text holds a secret that no fake replaces.
func (h *Handled) HoldsToken(text string) bool {
	return slices.ContainsFunc(h.tokens, func(token string) bool { return holds(text, formsOf(token)) })
}

var (
	longWord  = regexp.MustCompile(`[A-Za-z0-9]{8,}`)
	camelCase = regexp.MustCompile(`^[A-Za-z][a-z]+([A-Z][a-z]+|[A-Z]{2,4}s?$)*\d{0,5}$`)
	separator = regexp.MustCompile(`[^\pL\pN]+`)
)

// isToken spares a field such as runAsNonRoot, which changes case as often as a token does.
func isToken(key string) bool {
	return slices.ContainsFunc(longWord.FindAllString(key, -1), func(word string) bool { return secrets.LooksRandom(word) && !camelCase.MatchString(word) })
}

// bare undoes what templates do to make a valid name of a text.
func bare(text string) string { return strings.ToLower(separator.ReplaceAllString(text, "")) }

// formsOf returns the texts that give a secret away: itself, encoded or cut short.
func formsOf(secret string) (forms []string) {
	plain := bare(secret)
	if len(plain) < shortestCredential {
		return nil
	}
	if forms = []string{plain}; len(secret) > longestExcerpted {
		return forms
	}
	for i := 0; i+telling <= len(plain); i++ {
		forms = append(forms, plain[i:i+telling])
	}
	for _, encoded := range []string{bare(base64.StdEncoding.EncodeToString([]byte(secret))), hex.EncodeToString([]byte(secret))} {
		forms = append(forms, encoded[:min(len(encoded), 2*telling)])
	}
	return forms
}

func holds(text string, forms []string) bool {
	text = bare(text)
	return slices.ContainsFunc(forms, func(form string) bool { return strings.Contains(text, form) })
}

// readable maps each name and key of some objects to the kind of one that has it.
type readable struct{ names, keys map[string]string }

func readableIn(objects Objects) readable {
	all := readable{map[string]string{}, map[string]string{}}
	for _, object := range objects {
		all.names[object.GetName()], all.names[object.GetNamespace()] = object.GetKind(), object.GetKind()
		eachKey(object.Object, func(key string) { all.keys[key] = object.GetKind() })
	}
	return all
}

func eachKey(value any, visit func(string)) {
	switch typed := value.(type) {
	case map[string]any:
		for key, item := range typed {
			visit(key)
			eachKey(item, visit)
		}
	case []any:
		for _, item := range typed {
			eachKey(item, visit)
		}
	}
}

// checkExposure refuses a result that has a secret in a name or key.
func (r Result) checkExposure(handled Handled) error {
	own := readableIn(r.Templated)
	control := sync.OnceValue(func() *readable {
		if handled.Control == nil {
			return nil
		}
		faked, err := handled.Control()
		if err != nil {
			return nil
		}
		return new(readableIn(faked.Templated))
	})
	inNames, inKeys := newSearch(own.names), newSearch(own.keys)
	refuse := func(what, kind string) error {
		return Refuse(v1alpha1.SecretExposedReason, "the chart puts %s into the name or a key of a %s, and SOPS encrypts neither", what, kind)
	}
	for _, credential := range handled.credentials {
		forms := formsOf(credential)
		for _, text := range slices.Concat(inNames.holding(forms), inKeys.holding(forms)) {
			if public := control(); public != nil && public.kindOf(text) == "" || public == nil && secrets.IsDistinctive(credential) && holds(text, forms[:1]) {
				return refuse("a credential from a Secret", own.kindOf(text))
			}
		}
	}
	for _, token := range handled.tokens {
		if forms := formsOf(token); len(forms) > 0 {
			if found := slices.Concat(inNames.holding(forms[:1]), inKeys.holding(forms[:1])); len(found) > 0 {
				return refuse("what looks like a token from a Secret", own.kindOf(found[0]))
			}
		}
	}
	for _, draw := range r.Draws {
		text := textOf(draw)
		if len(text) < shortestUnique || len(text) > longestExcerpted {
			continue
		}
		found := inKeys.holding(formsOf(text))
		// Many a chart names a Job at random.
		if named := inNames.holding(formsOf(text)); len(named) > 0 && slices.ContainsFunc(r.Templated, func(object *unstructured.Unstructured) bool { return hasCredential(object, text) }) {
			found = named
		}
		if len(found) > 0 {
			return refuse("a generated password", own.kindOf(found[0]))
		}
	}
	return nil
}

func (r readable) kindOf(text string) string {
	if kind := r.names[text]; kind != "" {
		return kind
	}
	return r.keys[text]
}

// search holds texts in order, beside their bare forms.
type search struct{ texts, bare []string }

func newSearch(texts map[string]string) (s search) {
	s.texts = slices.Sorted(maps.Keys(texts))
	for _, text := range s.texts {
		s.bare = append(s.bare, bare(text))
	}
	return s
}

func (s search) holding(forms []string) (found []string) {
	for i, text := range s.bare {
		if slices.ContainsFunc(forms, func(form string) bool { return strings.Contains(text, form) }) {
			found = append(found, s.texts[i])
		}
	}
	return found
}

// hasCredential reports whether a text serves an object as a credential.
func hasCredential(object *unstructured.Unstructured, text string) (found bool) {
	forms := formsOf(text)
	secrets.ReplaceCredentials(object.Object, nil, func(_ fieldpath.Path, credential string) string {
		if decoded, err := base64.StdEncoding.DecodeString(credential); err == nil && manifest.KeyOf(object).GroupKind == manifest.Secret {
			found = found || holds(string(decoded), forms)
		}
		found = found || holds(credential, forms)
		return ""
	})
	return found
}
