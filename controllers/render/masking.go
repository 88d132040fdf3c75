package render

import (
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/rendered"
)

const masked = "(masked)"

// location matches a word that says where a template or a schema failed: (shop/templates/db.yaml:4:12): or '/db/port':
var location = regexp.MustCompile(`^\(?[\w./-]*/templates/[\w./-]+:\d+(:\d+)?\)?:?$|^'(/[\w.-]+)+':$`)

// withoutSecrets keeps of a failure the words that a render with fake secrets fails with too, and those that say where it is.
// Searching for the secrets instead would miss one that a template has reshaped. control is nil if the fakes render.
func withoutSecrets(failure, control error) error {
	var public, words []string
	if control != nil {
		public = strings.Fields(control.Error())
	}
	previous := ""
	for word := range strings.FieldsSeq(failure.Error()) {
		isLocation := (previous == "at" || previous == "template:" || previous == "") && location.MatchString(word)
		if previous = word; !isLocation && !slices.Contains(public, word) {
			word = masked
		}
		words = append(words, word)
	}
	message := strings.Join(slices.CompactFunc(words, func(a, b string) bool { return a == masked && b == masked }), " ")
	if control == nil {
		message = "the chart fails on the value of a secret: " + message
	}
	return rendered.Refuse(outcomeOf(failure).reason, "%s", message)
}
