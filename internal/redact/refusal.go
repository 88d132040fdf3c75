package redact

import (
	"errors"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
)

const maxQuotedRefusal = 600

// Refusal says why a write would fail. The API server quotes the new object and
// the live one, so its words are passed on only if neither holds a secret.
func (g *Gate) Refusal(change diff.Change) string {
	err := change.Refusal
	if slices.ContainsFunc([]error{diff.ErrUnknownKind, diff.ErrNotOwned, diff.ErrRemovedKind, diff.ErrNoPatch, diff.ErrBadName, diff.ErrWithdrawnKind, diff.ErrNoNamespace}, func(own error) bool { return errors.Is(err, own) }) {
		return err.Error()
	}
	c := g.coversOf(change)
	if !c.isSecret && c.after.clean() && c.chance.clean() && (change.Live == nil || c.before.clean() && !g.withholds()) {
		text := strings.Join(strings.Fields(g.Text(err.Error())), " ")
		if len(text) > maxQuotedRefusal {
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
		// Only the part that the stand-in run has too is known to be no secret.
		plain, _, _ := strings.Cut(strings.TrimPrefix(field, "."), "[")
		path := fieldpath.Keys(strings.Split(plain, ".")...)
		if length := c.after.provenLength(path); length > 0 {
			fields = append(fields, path[:length].String())
		}
	}
	if slices.Sort(fields); len(fields) > 0 {
		cause = "the fault is in " + strings.Join(slices.Compact(fields), ", ")
	}
	return g.Text(cause) + " (the server's words are withheld, since they may quote a secret)"
}
