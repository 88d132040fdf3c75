package apply

import (
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The API server gives one status code to unrelated causes, so its wording has to tell them apart.
var (
	deniedWording = regexp.MustCompile(`^(?:\S+ (?:"[^"]*" )?is )?forbidden: (?:` +
		`$|User ` + quotedText + ` cannot \S+ (?:resource|path) ` +
		`|user "[^"]*" \(groups=.*\) is attempting to grant RBAC permissions not currently held` +
		`|must have cluster-admin privileges to use the aggregationRule` +
		`|cannot set (?:blockOwnerDeletion|an ownerRef) )`)
	webhookVerdict  = regexp.MustCompile(`^admission webhook "[^"]*" denied the request`)
	unjudgedWording = regexp.MustCompile(`^admission webhook "[^"]*" does not support dry run` +
		`|^(?:Internal error occurred: )?failed calling webhook ` +
		`|is forbidden: (?:not yet ready to handle request|status unknown for quota)`)
	badObjectWording = regexp.MustCompile(`^(?:failed to create typed patch object|failed to convert new object` +
		`|failed to convert new typed object|failed to merge config|duplicate nodePort: )` +
		// An object must also fit the schema of each API version in which a manager once wrote it.
		`|: field not declared in schema` +
		`|^etcdserver: request is too large|trying to send message larger than max`)
	immutableWording = regexp.MustCompile(`(?i)\bimmutable\b|self ?== ?oldSelf|oldSelf ?== ?self` +
		`|\bupdates to .* are forbidden|\bpod updates may not` +
		`|\b(?:may not|cannot|can not|can't|must not) (?:be )?(?:changed?|modified|updated)\b` +
		`|field can not be less than (?:previous value|status\.capacity)`)
)

func statusOf(err error) (metav1.Status, bool) {
	var carrier apierrors.APIStatus
	if !errors.As(err, &carrier) {
		return metav1.Status{}, false
	}
	return carrier.Status(), true
}

func causesOf(status metav1.Status) []metav1.StatusCause {
	if status.Details == nil {
		return nil
	}
	return status.Details.Causes
}

// IsDenied reports whether the caller lacks a right, which says nothing about the object.
func IsDenied(err error) bool {
	status, ok := statusOf(err)
	return ok && status.Code == http.StatusForbidden && deniedWording.MatchString(status.Message)
}

// IsRefusal reports whether the server judged the object and refused it. It is
// false if no judgement was reached: missing rights, an outage, a lost race, a
// missing namespace or kind, or a webhook that is down or allows no dry runs.
func IsRefusal(err error) bool {
	status, ok := statusOf(err)
	switch {
	case !ok:
		return false
	case webhookVerdict.MatchString(status.Message):
		return true // A webhook picks its own status code.
	case IsDenied(err), unjudgedWording.MatchString(status.Message):
		return false
	}
	switch status.Code {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity:
		return true
	case http.StatusInternalServerError:
		return badObjectWording.MatchString(status.Message)
	}
	return false
}

// IsImmutable reports whether a refusal is about a field that cannot change.
func IsImmutable(err error) bool {
	if !IsRefusal(err) {
		return false
	}
	status, _ := statusOf(err)
	causes := causesOf(status)
	if len(causes) == 0 {
		// Admission gives only a sentence. Decoding errors quote values, which may say anything.
		return (status.Code == http.StatusForbidden || webhookVerdict.MatchString(status.Message)) &&
			immutableWording.MatchString(status.Message)
	}
	return slices.ContainsFunc(causes, func(cause metav1.StatusCause) bool {
		return immutableWording.MatchString(withoutValue(cause.Message))
	})
}

// AddsCause reports whether a refusal has a cause that another lacks. Either may be nil.
func AddsCause(refusal, other error) bool {
	known := causeNames(other)
	return slices.ContainsFunc(causeNames(refusal), func(name string) bool { return !slices.Contains(known, name) })
}

// causeNames leaves out the values that a cause quotes.
func causeNames(err error) (names []string) {
	status, _ := statusOf(err)
	for _, cause := range causesOf(status) {
		names = append(names, cause.Field+": "+withoutValue(cause.Message))
	}
	if err != nil && len(names) == 0 {
		return []string{err.Error()}
	}
	return names
}

// withoutValue drops the value that a field error quotes before its explanation.
func withoutValue(message string) string {
	_, rest, _ := strings.Cut(message, ": ")
	if !strings.HasPrefix(message, "Invalid value: ") && !strings.HasPrefix(message, "Unsupported value: ") &&
		!strings.HasPrefix(message, "Duplicate value: ") && !strings.HasPrefix(message, "Not found: ") {
		return message
	}
	depth := 0
	for i := 0; i < len(rest); i++ {
		switch rest[i] {
		case '"':
			if quoted, err := strconv.QuotedPrefix(rest[i:]); err == nil {
				i += len(quoted) - 1
			}
		case '{', '[', '(':
			depth++
		case '}', ']', ')':
			depth--
		case ' ':
			if depth == 0 && i > 0 && rest[i-1] == ':' {
				return rest[i+1:]
			}
			if depth == 0 && !strings.ContainsAny(rest[:i], `"{[(`) {
				return rest // The server left the value out.
			}
		}
	}
	return ""
}

const quotedText = `"(?:[^"\\]|\\.)*"`

var (
	typedPatchField = regexp.MustCompile(`(?m)(?:^failed to create typed patch object \([^)]*\): |^  )` +
		`\.((?:[^\s\["]|\[(?:` + quotedText + `|[^\]"])*\])+): ` +
		`(?:field not declared in schema|expected |duplicate entries|element \d+: |associative list)`)
	listKeys     = regexp.MustCompile(`\[[^\]"=]*=(?:` + quotedText + `|[^\]"])*\]`)
	strictField  = regexp.MustCompile(`(?:strict decoding error: |", )(?:unknown|duplicate) field "([^"]+)`)
	mistypeField = regexp.MustCompile(`json: cannot unmarshal [^"]*? into Go struct field \w*\.(\S+) of type `)
)

// RefusedFields returns the sorted field paths that a refusal names. They hold no
// values: a list item that the server names by its keys appears as [*].
func RefusedFields(err error) []string {
	status, ok := statusOf(err)
	if !ok {
		return nil
	}
	var fields []string
	for _, cause := range causesOf(status) {
		switch cause.Field {
		case "", "<nil>", "[]":
		case "patch":
			fields = append(fields, decodingFields(withoutValue(cause.Message))...)
		default:
			fields = append(fields, cause.Field)
		}
	}
	if len(causesOf(status)) == 0 && !webhookVerdict.MatchString(status.Message) {
		fields = decodingFields(status.Message)
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

func decodingFields(message string) []string {
	var fields []string
	patterns := []*regexp.Regexp{strictField, mistypeField}
	if strings.HasPrefix(message, "failed to create typed patch object") {
		patterns = []*regexp.Regexp{typedPatchField}
		// Here the server prints a value unquoted, so what follows may be the value's own lines.
		message, _, _ = strings.Cut(message, "got &{")
	}
	for _, pattern := range patterns {
		for _, match := range pattern.FindAllStringSubmatch(message, -1) {
			fields = append(fields, listKeys.ReplaceAllString(match[1], "[*]"))
		}
	}
	return fields
}
