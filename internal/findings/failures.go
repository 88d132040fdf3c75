package findings

import (
	"errors"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/diff"
)

func refusals(f Facts) []v1alpha1.Finding {
	return f.perChange(func(change diff.Change) (v1alpha1.FindingCode, string) {
		switch err := change.Refusal; {
		case err == nil:
			return "", ""
		case errors.Is(err, diff.ErrNotOwned):
			return v1alpha1.OwnershipConflict, "Helm will refuse this object: it exists, it does not belong to this release, and disableTakeOwnership is set. Rename it in the chart. Deleting the existing one works too, but " + cost(change) + "."
		case errors.Is(err, diff.ErrRemovedKind):
			return v1alpha1.Rejected, "Helm will fail on this object: " + err.Error() + ". Map the stored release to a served version first."
		case errors.Is(err, diff.ErrUnknownKind):
			return v1alpha1.Rejected, "Helm will fail on this object: " + err.Error() + ". Install its CRD first, or correct apiVersion and kind."
		case errors.Is(err, diff.ErrWithdrawnKind):
			return v1alpha1.Rejected, "Helm will fail on this object: " + err.Error() + ". Move it to a version that stays."
		case errors.Is(err, diff.ErrKindTooNew):
			return v1alpha1.Rejected, "Helm will fail on this hook: " + err.Error() + ". Move the CRD to crds/, or merge it first."
		case errors.Is(err, diff.ErrHookExists):
			return v1alpha1.Rejected, "Helm will fail on this hook: " + err.Error() + ". Add before-hook-creation to its helm.sh/hook-delete-policy, or delete it before merging; either " + cost(change) + "."
		case errors.Is(err, diff.ErrMaskedPatch):
			return v1alpha1.Rejected, "Drift correction will fail on this object, and the release will stop being ready: " + err.Error() + ". Undo the manual change first, or ignore its path in driftDetection."
		case apply.IsDenied(err):
			return v1alpha1.Rejected, "Flux's account lacks a right to this object: " + f.Redactor.Refusal(change) + ". Grant it first."
		case apply.IsImmutable(err):
			return v1alpha1.ImmutableField, "The change touches a field that cannot be changed: " + f.Redactor.Refusal(change) + ". " + immutableAdvice(change, "deleting it before the merge")
		default:
			return v1alpha1.Rejected, "The API server will refuse this object: " + f.Redactor.Refusal(change) + ". Correct it in the chart or the values."
		}
	})
}

func blocked(f Facts) []v1alpha1.Finding {
	d := f.Dependencies
	return slices.Concat(
		when(len(d.Missing) > 0, v1alpha1.Blocked, "Flux will wait for ever: dependsOn leads to %s, which will not exist after the merge. Add it, or remove the dependency.", list(d.Missing)),
		when(len(d.Cycle) > 0 && !d.CycleIsOpen, v1alpha1.Blocked, "Flux will wait for ever: dependsOn runs in a circle (%s). Remove one of the links.", strings.Join(d.Cycle, " → ")),
		when(len(f.BrokenExpressions) > 0, v1alpha1.Blocked, "Flux will stop before it starts: %s is not a valid CEL expression. Correct it.", list(f.BrokenExpressions)),
	)
}
