package secrets

import (
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

var (
	// measure matches counts, quantities, durations, percentages, versions and times.
	measure = regexp.MustCompile(`^(|true|false|null|-?\d{1,5}(\.\d{1,3})?([KMGT]i?|k|%)?|(\d{1,5}(ms|s|m|h|d)){1,3}|v?\d{1,4}\.\d{1,3}\.\d{1,3}|\d{4}-\d\d-\d\dT[\d:.]+(Z|[-+][\d:]+))$`)
	image   = regexp.MustCompile(`^[a-z0-9][a-z0-9._/-]*(:\d+/[a-z0-9._/-]+)?(:[\w.-]+)?(@sha256:[0-9a-f]{64})?$`)

	// Kubernetes fills the fields of the first kind from a fixed list, and those of the second with names.
	choiceField = regexp.MustCompile(`(Policy|Mode|Affinity|[sS]trategy)$|^(type|protocol|operator|effect|scheme|scope|kind|apiVersion|apiGroup|ipFamilies|accessModes|schedulerName|terminationMessagePath|fieldPath|verbs|finalizers)$`)
	choice      = regexp.MustCompile(`^[A-Za-z][A-Za-z./-]{0,60}(\d([a-z]+\d)?)?$|^/dev/termination-log$|^\*$`)
	nameField   = regexp.MustCompile(`^(name|namespace|serviceAccount|mountPath|clusterIPs?|[a-z][A-Za-z]*Name)$`)
	nameLabel   = regexp.MustCompile(`^(app|(app\.kubernetes\.io|(meta\.)?helm\.sh|[a-z]+\.toolkit\.fluxcd\.io|batch\.kubernetes\.io|kubernetes\.io)/[\w.-]+)$`)
	plainName   = regexp.MustCompile(`^[\w./:+-]{1,100}$`)

	freeForm = []string{"data", "stringData", "binaryData", "annotations", "labels", "matchLabels", "selector", "values"}
)

// IsSetting reports whether a leaf of an object is plainly a setting: a number, quantity, image or the like.
// Text that only a live object holds is shown only then. With names set, the names of things count too.
func IsSetting(at fieldpath.Path, leaf any, names bool) bool {
	text, isText := leaf.(string)
	if !isText {
		text = fieldpath.JSON(leaf)
	}
	key := ""
	if len(at) > 0 {
		key = at[len(at)-1].Key
	}
	switch {
	case isCredential(nameAt(at), text):
		return false
	case measure.MatchString(text):
		return true
	case slices.ContainsFunc(at.Parent(), func(step fieldpath.Step) bool { return !step.Item && slices.Contains(freeForm, step.Key) }):
		return names && nameLabel.MatchString(key) && plainName.MatchString(text)
	case !isText:
		return strings.HasSuffix(key, "Seconds") || strings.HasPrefix(key, "runAs") || key == "fsGroup"
	case key == "image":
		return names && image.MatchString(text)
	case choiceField.MatchString(key):
		return choice.MatchString(text)
	default:
		return names && nameField.MatchString(key) && plainName.MatchString(text)
	}
}

var (
	alphanumeric = regexp.MustCompile(`[A-Za-z0-9]{8,}`)
	numbered     = regexp.MustCompile(`^[^\s./]*\d{4}[^\s./]*$`)
	caseChange   = regexp.MustCompile(`[a-z][A-Z]`)
	digitRun     = regexp.MustCompile(`\d+`)
)

// LooksRandom tells a token from words, names and addresses, which a Secret holds too and which also stand elsewhere for good reason.
func LooksRandom(text string) bool {
	if len(text) >= 8 && numbered.MatchString(text) {
		return true
	}
	return slices.ContainsFunc(alphanumeric.FindAllString(text, -1), func(run string) bool {
		return len(digitRun.FindAllString(run, 3)) == 3 || 4*len(caseChange.FindAllString(run, -1)) >= len(run)
	})
}

// IsDistinctive reports whether a text is too long or too mixed to be an ordinary word.
func IsDistinctive(text string) bool {
	const mixed, word = 6, 12
	return len(text) >= word || len(text) >= mixed && strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz") != ""
}

// WorthGuessing reports whether a leaf that a branch writes could be a guess at a secret in the same place of a live object.
func WorthGuessing(at fieldpath.Path, leaf any) bool {
	text, isText := leaf.(string)
	if !isText {
		text = fieldpath.JSON(leaf)
	}
	return !IsSetting(at, leaf, true) && (IsDistinctive(text) || NamesCredential(nameAt(at)))
}
