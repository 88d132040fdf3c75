package secrets

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/lru"
)

var (
	wordBreak = regexp.MustCompile(`[A-Z]+[a-z]*|[a-z]+`)
	// credentialName and referenceName match a name's words, in lower case and each followed by a space.
	credentialName = regexp.MustCompile(`(passwords?|passwd|passphrase|secret|token|apikey|credentials?|\b(pass|pwd|pw|psk|salt|pin|authorization|bearer)` +
		`|\b(api|secret|private|access|account|encryption|signing|licen[cs]e|auth|master|app|client|session|ssh|shared|admin|jwt|hmac|routing|service|integration) ?key( base)?)` +
		` ((value|hash|string|plain|base|b|old|new) )?$`)
	referenceName = regexp.MustCompile(`\bexisting |\b(tls|ssl|pull|ca|cert|certificate|external|config|env|from|credentials|create|use) secret $|\bproxy pass $`)
	// Under these names stands a credential as often as the name of a Secret or of its key.
	ambiguousName = regexp.MustCompile(`\b(secret|secret key|credentials?) $`)
	secretsName   = regexp.MustCompile(`(?i)^([a-z]+[-_.])*(secrets?|tls|certs?|creds|credentials|key|password|token|config|auth)([-_.][a-z]+)*$`)
	// noValue matches what only switches, points to a credential, or stands for one.
	noValue = regexp.MustCompile(`^(?is:true|false|null|none|yes|no|on|off|enabled|disabled|\d{1,3}|\d+(ms|s|m|h|d)|[|>][-+]?|\{\}|\[\]` +
		`|\$\(?\w+\)?|\$+\{.*\}|\$__\w+\{.*\}|\{\{.*|(file://)?(/[a-z0-9._-]+){2,}|‹[^›]*›|\(masked(, changed)?\)|\(random\))$`)
)

// Most texts have none of these, which is much quicker to find than that no pattern matches.
var (
	// credentialStems has a part of everything that credentialName matches.
	credentialStems = []string{"pass", "pw", "psk", "secret", "token", "key", "credential", "salt", "pin", "auth", "bearer"}
	// embeddedStems has a part of everything that ReplaceInText replaces, but for a login in a URL.
	embeddedStems = append([]string{"basic", "@tcp(", "@unix(", "hooks", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "xox", "akia", "eyj"}, credentialStems...)
)

func mentions(text string, stems []string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(text, stem) })
}

func wordsOf(name string) string {
	return strings.ToLower(strings.Join(wordBreak.FindAllString(name, -1), " ")) + " "
}

// NamesCredential reports whether a key or variable is named like a credential, and not like a reference to one.
func NamesCredential(name string) bool {
	if !mentions(name, credentialStems) {
		return false
	}
	words := wordsOf(name)
	return credentialName.MatchString(words) && !referenceName.MatchString(words)
}

func isCredential(name, value string) bool {
	value = strings.TrimSpace(value)
	return value != "" && NamesCredential(name) && !noValue.MatchString(value) && !namesSecret(name, value)
}

func namesSecret(name, value string) bool {
	// An annotation whose name ends in "secret" names one.
	return ambiguousName.MatchString(wordsOf(name)) && (strings.Contains(name, "/") || name != strings.ToUpper(name) && secretsName.MatchString(value))
}

// Replacer gives what takes the place of a credential at a path. The path holds only during the call.
type Replacer func(at fieldpath.Path, credential string) string

// ReplaceCredentials returns JSON-like data without what looks like a credential, wherever it
// was written. at is the data's own path. The original is left unchanged, and shares the rest.
func ReplaceCredentials(data any, at fieldpath.Path, replace Replacer) any {
	const usualDepth = 16
	replaced, _ := replace.within(data, slices.Grow(slices.Clip(at), usualDepth))
	return replaced
}

// within writes the paths of the data's parts into the spare room of at.
func (replace Replacer) within(data any, at fieldpath.Path) (_ any, changed bool) {
	switch typed := data.(type) {
	case map[string]any:
		out := typed
		for key, item := range typed {
			step := fieldpath.Step{Key: key}
			if key == "data" && typed["kind"] == "Secret" {
				step.Key = "stringData"
			}
			if replaced, differs := replace.within(item, append(at, step)); differs {
				if !changed {
					out, changed = maps.Clone(typed), true
				}
				out[key] = replaced
			}
		}
		return out, changed
	case []any:
		var out []any
		for i, item := range typed {
			if replaced, differs := replace.within(item, appendItemStep(at, typed, i)); differs {
				if out == nil {
					out = slices.Clone(typed)
				}
				out[i] = replaced
			}
		}
		if out != nil {
			return out, true
		}
		return data, false
	case nil, bool:
		return data, false
	default:
		return replace.leaf(data, at)
	}
}

func (replace Replacer) leaf(data any, at fieldpath.Path) (_ any, changed bool) {
	text, isText := data.(string)
	if !isText {
		text = fieldpath.JSON(data)
	}
	inSecret := len(at) > 1 && at[len(at)-2].Key == "stringData" && text != "" && !noValue.MatchString(text)
	if inSecret || isCredential(nameAt(at), text) {
		return replace(at, text), true
	}
	if isText {
		if replaced := ReplaceInText(text, func(credential string) string { return replace(at, credential) }); replaced != text {
			return replaced, true
		}
	}
	return data, false
}

var lonelyFlag = regexp.MustCompile(`^--?[\w.-]+$`)

// appendItemStep names a list's item as a variable, or as the argument of the flag before it.
func appendItemStep(list fieldpath.Path, items []any, i int) fieldpath.Path {
	if fields, _ := items[i].(map[string]any); fields != nil {
		for _, key := range []string{"name", "key"} {
			if name, named := fields[key].(string); named {
				return append(list, fieldpath.Step{Key: name, Item: true})
			}
		}
	}
	if text, isText := items[i].(string); isText && i > 0 && !strings.HasPrefix(text, "-") {
		if flag, _ := items[i-1].(string); lonelyFlag.MatchString(flag) {
			return append(list, fieldpath.Step{Key: flag})
		}
	}
	return list
}

// nameAt returns the name that a leaf goes by: its key or, for a "value", that of what holds it.
func nameAt(at fieldpath.Path) string {
	if n := len(at); n > 1 && at[n-1].Key == "value" {
		return at[n-2].Key
	} else if n > 0 {
		return at[n-1].Key
	}
	return ""
}

// In each of these, the last group that matches is the credential.
var (
	embedded = []*regexp.Regexp{
		regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s*(.+?)\s*(?:-----END|$)`),
		regexp.MustCompile(`://[^\s/:@"']*:((?:\d*[^\s"'/\d][^\s"']*|\d+))@[\w‹\[$]`),
		regexp.MustCompile(`://([\w-]{16,})@`),
		regexp.MustCompile(`\b\w+:([^\s@"']+)@(?:tcp|unix)\(`),
		regexp.MustCompile(`\b(?:Bearer|Basic) +([\w.~+/-]*[\d_.+/-][\w.~+/-]{6,}=*)`),
		regexp.MustCompile(`(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/([\w/-]+)`),
		regexp.MustCompile(`\b(gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}|AKIA[A-Z0-9]{16}|AGE-SECRET-KEY-\w+|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)`),
	}
	// In each of these, the first group is a name.
	assigned = []*regexp.Regexp{
		regexp.MustCompile(`(?m)^[ \t]*(?:- +|export +)?([\w.-]+)[ \t]*(?::[ \t]|=)[ \t]*([^\s"'][^\r\n]*?)[ \t\r]*$`),
		regexp.MustCompile(`([\w.-]+)\\?["']?[ \t]*[:=][ \t]*\\?(?:"((?:[^"\\\n]|\\[^"])+)|'([^'\n]+))`),
		regexp.MustCompile(`([\w.-]+)=([^\s"'&;]+)`),
		regexp.MustCompile(`[{,][ \t]*([\w.-]+): +([^\s"',{}\[\]]+)`),
		regexp.MustCompile(`(?:^|\s)(--[\w.-]+) +([^\s"'-]\S*)`),
		regexp.MustCompile(`\bname: +["']?([\w.-]+)["']?,?\s+value: +["']?([^\s"',}]+)`),
		regexp.MustCompile(`<([\w.-]+)>([^<\s]+)</`),
		regexp.MustCompile(`(?m)^[ \t]*(requirepass|masterauth)[ \t]+(\S+)`),
	}
)

// ReplaceInText replaces the credentials inside a text, such as a URL's password or a line of a configuration file.
func ReplaceInText(text string, replace func(credential string) string) string {
	if mayLogIn := strings.Contains(text, "@") && strings.Contains(text, "://"); !mayLogIn && !mentions(text, embeddedStems) {
		return text
	}
	var out strings.Builder
	spans, done := credentialsIn(text), 0
	for i := 0; i < len(spans); i++ {
		start, end := spans[i][0], spans[i][1]
		for ; i+1 < len(spans) && spans[i+1][0] < end; i++ {
			end = max(end, spans[i+1][1])
		}
		out.WriteString(text[done:start])
		out.WriteString(replace(text[start:end]))
		done = end
	}
	return out.String() + text[done:]
}

// searched has the places of the credentials in long texts, by digest. A chart's dashboards come with every push.
var searched = lru.New[[][2]int]("searched-texts", 1<<20)

func credentialsIn(text string) [][2]int {
	const worthKeeping = 256
	if len(text) < worthKeeping {
		return search(text)
	}
	key := lru.ObjectKey(text)
	spans, known := searched.Get(key)
	if !known {
		spans = search(text)
		searched.Put(key, spans, 16*len(spans))
	}
	return spans
}

// search returns where each credential starts and ends, in order. They may overlap.
func search(text string) (spans [][2]int) {
	for _, pattern := range embedded {
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			if span := lastGroup(match); !noValue.MatchString(text[span[0]:span[1]]) {
				spans = append(spans, span)
			}
		}
	}
	for _, pattern := range assigned {
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			name, span := text[match[2]:match[3]], lastGroup(match)
			if value := text[span[0]:span[1]]; isCredential(name, value) && !strings.ContainsAny(value[:1], "{[") || name == "requirepass" || name == "masterauth" {
				spans = append(spans, span)
			}
		}
	}
	slices.SortFunc(spans, func(a, b [2]int) int { return a[0] - b[0] })
	return spans
}

func lastGroup(match []int) [2]int {
	i := len(match) - 2
	for match[i] < 0 {
		i -= 2
	}
	return [2]int{match[i], match[i+1]}
}

// HasCredentials reports whether anything in JSON-like data looks like a credential.
func HasCredentials(data any) (found bool) {
	ReplaceCredentials(data, nil, func(fieldpath.Path, string) string { found = true; return "" })
	return found
}

// WithoutCredentials returns data with fakes for the credentials that are written into it, so that a control run finds where they go.
func (s *Source) WithoutCredentials(data map[string]any) map[string]any {
	return ReplaceCredentials(data, nil, func(at fieldpath.Path, credential string) string {
		if s.Quotes(credential) {
			return credential
		}
		return s.String(Origin{place: "credential" + at.String(), key: "password"}, credential)
	}).(map[string]any)
}
