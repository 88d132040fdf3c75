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
	// This dump holds nothing, and the cause follows it.
	message = strings.ReplaceAll(message, "map[string]interface {}(nil): ", "")
	message = quotedScalar.ReplaceAllString(message, "")
	if at := dumpedObject.FindStringIndex(message); at != nil {
		message = message[:at[0]]
	}
	message = strings.Join(strings.Fields(message), " ")
	// Helm puts the template first, and the cause last.
	const half = 750
	if len(message) > 2*half {
		message = strings.ToValidUTF8(message[:half]+" … "+message[len(message)-half:], "")
	}
	return message
}
