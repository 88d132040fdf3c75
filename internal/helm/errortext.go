package helm

import (
	"regexp"
	"strings"
)

var (
	quotedScalar = regexp.MustCompile(" `[^`]*`")
	dumpedObject = regexp.MustCompile(`node contents:|map\[|\{"apiVersion"|\n\s*(apiVersion|kind|metadata|data|stringData):|: *apiVersion:`)
)

// withoutContent drops the parts of an error in which YAML libraries quote
// rendered text, which may be a Secret's data.
func withoutContent(message string) string {
	message = quotedScalar.ReplaceAllString(message, "")
	if at := dumpedObject.FindStringIndex(message); at != nil {
		message = message[:at[0]]
	}
	message = strings.Join(strings.Fields(message), " ")
	const limit = 1500
	if len(message) > limit {
		message = strings.ToValidUTF8(message[:limit], "") + "…"
	}
	return message
}
