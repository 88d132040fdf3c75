package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/releasepreview/releasepreview/internal/rendered"
)

const masked = "(masked)"

// These match a word that says where a template or a schema failed: (shop/templates/db.yaml:4:12): and '/db/port':
var (
	location = regexp.MustCompile(`^\(?([\w./-]+):(\d+)(?::(\d+))?\)?:?$`)
	pointer  = regexp.MustCompile(`^'((?:/[\w.-]+)+)':$`)
)

// publicFacts are what a failure may tell, since no secret has a part in them.
type publicFacts struct {
	// failure is that of a render with fake secrets, or nil if the fakes render.
	failure error
	// values have fakes too.
	values    map[string]any
	templates templates
	// holdsToken finds the secrets that fakes leave in place.
	holdsToken func(string) bool
}

// withoutSecrets keeps of a failure the words that a render with fake secrets fails with too, and those that say where it is.
// Searching for the secrets instead would miss one that a template has reshaped.
func withoutSecrets(failure error, public publicFacts) error {
	var shared, words []string
	if public.failure != nil {
		shared = strings.Fields(public.failure.Error())
	}
	previous := ""
	for word := range strings.FieldsSeq(failure.Error()) {
		isPlace := (previous == "at" || previous == "template:" || previous == "") && public.isPlace(word)
		if previous = word; !isPlace && !slices.Contains(shared, word) || public.holdsToken(word) {
			word = masked
		}
		words = append(words, word)
	}
	message := strings.Join(slices.CompactFunc(words, func(a, b string) bool { return a == masked && b == masked }), " ")
	if public.failure == nil {
		message = "the chart fails on the value of a secret: " + message
	}
	return rendered.Refuse(outcomeOf(failure).reason, "%s", message)
}

// isPlace is true only of a place that exists, since a chart can put a secret in a word of the same shape.
func (p publicFacts) isPlace(word string) bool {
	if parts := pointer.FindStringSubmatch(word); parts != nil {
		return resolvesBelow(p.values, strings.Split(parts[1], "/")[1:])
	}
	parts := location.FindStringSubmatch(word)
	return parts != nil && p.templates.has(parts[1], parts[2], parts[3])
}

// resolvesBelow also tries each mapping in the values, as the pointers of a subchart start at its own.
func resolvesBelow(values map[string]any, steps []string) bool {
	for _, value := range values {
		if below, isMapping := value.(map[string]any); isMapping && resolvesBelow(below, steps) {
			return true
		}
	}
	return resolves(values, steps)
}

func resolves(value any, steps []string) bool {
	if len(steps) == 0 {
		return true
	}
	switch typed := value.(type) {
	case map[string]any:
		item, found := typed[steps[0]]
		return found && resolves(item, steps[1:])
	case []any:
		i, isIndex := numberBelow(steps[0], len(typed))
		return isIndex && resolves(typed[i], steps[1:])
	}
	return false
}

func numberBelow(text string, limit int) (int, bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil && strconv.Itoa(number) == text && 0 <= number && number < limit
}
