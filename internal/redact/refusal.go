package redact

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
)

const maxQuotedRefusal = 600

// Refusal says why a write would fail. The API server and its webhooks quote the new object
// and the live one, so their words are passed on only if nothing that is masked of either is in them.
func (r *Redactor) Refusal(change diff.Change) string {
	err := change.Refusal
	if slices.ContainsFunc([]error{diff.ErrUnknownKind, diff.ErrNotOwned, diff.ErrRemovedKind, diff.ErrNoPatch, diff.ErrBadName, diff.ErrWithdrawnKind, diff.ErrNoNamespace}, func(own error) bool { return errors.Is(err, own) }) {
		return err.Error()
	}
	s := r.viewsOf(change)
	if text, safe := s.words(change, err.Error()); safe {
		if text = strings.Join(strings.Fields(r.Text(text)), " "); len(text) > maxQuotedRefusal {
			text = strings.ToValidUTF8(text[:maxQuotedRefusal], "") + "…"
		}
		return text
	}
	cause := "it is not accepted"
	if apply.IsDenied(err) {
		cause = "Flux's account may not write it"
	}
	var fields []string
	for _, field := range apply.RefusedFields(err) {
		// Only the part that the control run has too is known to be no secret.
		plain, _, _ := strings.Cut(strings.TrimPrefix(field, "."), "[")
		path := fieldpath.Keys(strings.Split(plain, ".")...)
		for len(path) > 0 && !fieldpath.Has(s.to.root.control, path) {
			path = path.Parent()
		}
		if len(path) > 0 {
			fields = append(fields, path.String())
		}
	}
	if slices.Sort(fields); len(fields) > 0 {
		cause = "the fault is in " + strings.Join(slices.Compact(fields), ", ")
	}
	return r.Text(cause) + " (the server's words are withheld, since they may quote a secret)"
}

var token = regexp.MustCompile(`[\pL\pN]{3,}`)

// words masks the hidden texts that a message quotes whole. It is not safe if any part of one is left.
func (s sides) words(change diff.Change, message string) (text string, safe bool) {
	if s.to.root.unknown || change.Live != nil && s.from.root.unknown {
		return "", false
	}
	// What the branch wrote counts as public first, so that no guess in it is told from another.
	var public, written []string
	look := func(v view, object *unstructured.Unstructured) {
		if object == nil {
			return
		}
		content := contentOf(object)
		texts(v.show(withoutRandom(content, s.random), v.root, nil), func(text string) { public = append(public, text) })
		texts(content, func(text string) { written = append(written, text) })
		if manifest.KeyOf(object).GroupKind == manifest.Secret {
			written = slices.AppendSeq(written, maps.Values(entriesOf(object.Object)))
		}
	}
	look(s.to, change.Object)
	look(s.from, change.Live)
	allPublic := strings.Join(public, "\n")
	hidden := slices.DeleteFunc(written, func(text string) bool { return strings.Contains(allPublic, text) })
	slices.SortFunc(hidden, func(a, b string) int { return len(b) - len(a) })
	text = s.to.markers.mark(message)
	for _, secret := range hidden {
		text = strings.ReplaceAll(text, strconv.Quote(secret), strconv.Quote(report.Masked))
	}
	publicTokens, said := tokensOf(allPublic), tokensOf(marker.ReplaceAllString(text, " "))
	for _, secret := range hidden {
		if len(secret) >= minExact && strings.Contains(text, secret) {
			return "", false
		}
		for part := range tokensOf(secret) {
			if said[part] && !publicTokens[part] {
				return "", false
			}
		}
	}
	return text, true
}

// texts visits a tree's keys and leaves.
func texts(tree any, visit func(string)) {
	switch typed := tree.(type) {
	case map[string]any:
		for key, item := range typed {
			visit(key)
			texts(item, visit)
		}
	case []any:
		for _, item := range typed {
			texts(item, visit)
		}
	case string:
		visit(typed)
	default:
		visit(fieldpath.JSON(typed))
	}
}

func tokensOf(text string) map[string]bool {
	tokens := map[string]bool{}
	for _, part := range token.FindAllString(strings.ToLower(text), -1) {
		tokens[part] = true
	}
	return tokens
}
