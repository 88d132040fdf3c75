package helm

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// Tape maps each call of a random function, with its arguments, to its result as
// JSON. Two renders with one tape differ only where their inputs do.
type Tape map[string][]byte

// Signature returns what the calls of one function with the same arguments share. Such calls sort in the order in which they were made.
func Signature(call string) string {
	signature, _, _ := strings.Cut(call, "#")
	return signature
}

// ReadsClock reports whether a call on a tape asked for the time, and not for a random value.
func ReadsClock(call string) bool {
	return strings.HasPrefix(call, "now/") || strings.HasPrefix(call, "ago/")
}

func (t Tape) covers(other Tape) bool {
	for call := range other {
		if t[call] == nil {
			return false
		}
	}
	return true
}

var randomFunctions = []string{
	"randAlphaNum", "randAlpha", "randAscii", "randNumeric", "randBytes", "randInt", "shuffle", "uuidv4",
	"bcrypt", "htpasswd", "encryptAES", "genPrivateKey",
	"genCA", "genCAWithKey", "genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey",
}

// clockShift changes every part of a date.
const clockShift = (400*24+1)*time.Hour + 61*time.Second

// recorder replaces the template functions whose results change from call to call.
type recorder struct {
	replayed, recorded Tape
	calls              map[string]int
	vary               bool
	seed               string

	volatile, readClock, resolvedHosts bool
}

func newRecorder(release Release) *recorder {
	return &recorder{replayed: release.Tape, recorded: Tape{}, calls: map[string]int{}, vary: release.Vary, seed: release.Seed}
}

func (r *recorder) functions() template.FuncMap {
	now := r.taped("now", func() time.Time {
		r.readClock = true
		if r.vary {
			return time.Now().Add(clockShift)
		}
		return time.Now()
	})
	functions := template.FuncMap{
		"now":           now,
		"keys":          r.keys,
		"values":        r.values,
		"getHostByName": func(string) string { r.resolvedHosts = true; return "" },
	}
	originals := sprig.TxtFuncMap()
	if r.seed != "" {
		maps.Copy(originals, seededFunctions(r.seed))
		functions["now"] = r.taped("now", originals["now"])
	}
	for _, name := range append([]string{"ago"}, randomFunctions...) {
		functions[name] = r.taped(name, originals[name])
	}
	return functions
}

// taped wraps a function that returns one value, and perhaps an error.
func (r *recorder) taped(name string, function any) any {
	original := reflect.ValueOf(function)
	signature := original.Type()
	return reflect.MakeFunc(signature, func(arguments []reflect.Value) []reflect.Value {
		r.volatile = true
		call := r.nextCall(name, arguments)
		if result := reflect.New(signature.Out(0)); json.Unmarshal(r.replayed[call], result.Interface()) == nil {
			r.recorded[call] = r.replayed[call]
			return []reflect.Value{result.Elem(), reflect.Zero(reflect.TypeFor[error]())}[:signature.NumOut()]
		}
		results := original.Call(arguments)
		if len(results) == 1 || results[1].IsNil() {
			// A result that cannot be recorded differs in the replay, and so is masked.
			r.recorded[call], _ = json.Marshal(results[0].Interface())
		}
		return results
	}).Interface()
}

func (r *recorder) nextCall(name string, arguments []reflect.Value) string {
	texts := make([]json.RawMessage, len(arguments))
	for i, argument := range arguments {
		texts[i], _ = json.Marshal(argument.Interface())
	}
	signature := name + "/" + lru.Key(texts)[:24]
	r.calls[signature]++
	return fmt.Sprintf("%s#%06d", signature, r.calls[signature])
}

// keys has a fixed order, where Sprig's has Go's random one.
func (r *recorder) keys(dictionaries ...map[string]any) []string {
	keys := []string{}
	for _, dictionary := range dictionaries {
		sorted := slices.Sorted(maps.Keys(dictionary))
		if r.vary {
			slices.Reverse(sorted)
		}
		r.volatile = r.volatile || len(sorted) > 1
		keys = append(keys, sorted...)
	}
	return keys
}

func (r *recorder) values(dictionary map[string]any) []any {
	values := []any{}
	for _, key := range r.keys(dictionary) {
		values = append(values, dictionary[key])
	}
	return values
}
