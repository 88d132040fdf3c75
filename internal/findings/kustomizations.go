package findings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// Kustomizations holds the rules about what kustomize-controller does.
type Kustomizations struct {
	Redactor Redactor
	Results  []*kustomization.Result
	// Name returns "Kustomization namespace/name", or less where that is secret.
	Name func(manifest.Key) string
	// ReadOnly is set if no dry runs were made. Partial are the Kustomizations of which some objects could not be read.
	ReadOnly bool
	Partial  []manifest.Key
}

// Standings says which Kustomizations fail or recover, and whether that is the branch's doing.
func (k Kustomizations) Standings() (found []v1alpha1.Finding) {
	for _, r := range k.Results {
		found = slices.Concat(found, k.failures(r), k.orphans(r), k.waits(r), k.repairs(r), k.earlyRun(r))
		for _, rival := range r.Rivals {
			found = append(found, about(v1alpha1.Race, "", "There is no room for the objects of both %s and %s, and the one that Flux comes to last fails.", k.Name(r.Name), k.Name(rival)))
		}
	}
	for _, name := range k.Partial {
		found = append(found, about(v1alpha1.NotChecked, "", "%s has objects that the preview may not read or decrypt, so whether the API server accepts them was not checked.", k.Name(name)))
	}
	return found
}

// Effects says what else a reviewer should know about the plain objects that change.
func (k Kustomizations) Effects(changes, drift []diff.Change, autoscaled map[manifest.Key]bool) (found []v1alpha1.Finding) {
	all := Facts{Redactor: k.Redactor, ReadOnly: k.ReadOnly, Changes: changes, Drift: drift, Autoscaled: autoscaled}
	for _, r := range k.Results {
		found = append(found, k.recreations(r)...)
	}
	return slices.Concat(found, overwritesDrift(all), notChecked(all))
}

func about(code v1alpha1.FindingCode, object, format string, args ...any) v1alpha1.Finding {
	return v1alpha1.NewFinding(code, object, fmt.Sprintf(format, args...))
}

func (k Kustomizations) failures(r *kustomization.Result) (found []v1alpha1.Finding) {
	for _, refused := range r.Failures {
		object, name := k.Redactor.ID(refused).String(), k.Name(r.Name)
		code, cause, advice := k.explain(refused)
		switch inherited := r.Inherited(refused); {
		case inherited && !r.Edited:
			found = append(found, about(v1alpha1.ProductionNotReady, object, "%s fails in production too, and the branch changes none of its objects: %s.", name, cause))
		case inherited:
			found = append(found, about(code, object, "%s will fail, and the cause is already in production: %s.%s Repair that first, or in this branch.", name, cause, k.holdsBack(r)))
		default:
			found = append(found, about(code, object, "%s will fail: %s.%s %s", name, cause, k.holdsBack(r), advice))
		}
	}
	return found
}

// orphans finds the objects whose CRD their own Kustomization prunes. Its run on the merge gets through, and every later one fails.
func (k Kustomizations) orphans(r *kustomization.Result) (found []v1alpha1.Finding) {
	for _, crd := range diff.Withdrawn(r.Changes) {
		kind := manifest.DefinitionOf(crd).GroupKind
		if slices.ContainsFunc(r.After.Objects, func(o kustomization.Object) bool {
			return manifest.KeyOf(o.Desired).GroupKind == kind && !kustomization.Skips(o.Desired, nil)
		}) {
			object := k.Redactor.ID(diff.Change{Object: crd, Live: crd, Action: v1alpha1.ResourceDelete}).String()
			found = append(found, about(v1alpha1.Rejected, object, "%s will delete this CRD and then fail, since it still applies objects of that kind. Remove those too, or keep the CRD.", k.Name(r.Name)))
		}
	}
	return found
}

func (k Kustomizations) explain(refused diff.Change) (code v1alpha1.FindingCode, cause, advice string) {
	const refuses = "the API server refuses this object ("
	switch err := refused.Refusal; {
	case refused.Recreated:
		return v1alpha1.Rejected, "force makes Flux delete this object, and then " + refuses + k.Redactor.Refusal(refused) + ")", "Correct it before merging: the deletion " + cost(refused) + "."
	case errors.Is(err, diff.ErrUnknownKind):
		return v1alpha1.Rejected, err.Error(), "Correct apiVersion and kind, or bring the CRD from a Kustomization that does not wait for this one."
	case errors.Is(err, diff.ErrWithdrawnKind):
		return v1alpha1.Rejected, err.Error(), "Move the object to a version that stays, or remove it too."
	case errors.Is(err, diff.ErrNoNamespace):
		return v1alpha1.Rejected, "this object names no namespace", "Set one, or spec.targetNamespace."
	case apply.IsDenied(err):
		return v1alpha1.Rejected, "its account lacks a right to this object (" + k.Redactor.Refusal(refused) + ")", "Grant it first."
	case apply.IsImmutable(err):
		return v1alpha1.ImmutableField, "the change touches a field that cannot be changed (" + k.Redactor.Refusal(refused) + ")", immutableAdvice(refused, "letting force recreate it")
	default:
		return v1alpha1.Rejected, refuses + k.Redactor.Refusal(refused) + ")", "Correct it in Git."
	}
}

func (k Kustomizations) holdsBack(r *kustomization.Result) string {
	var names []string
	for _, change := range r.Held {
		names = append(names, k.Redactor.ID(change).String())
	}
	if slices.Sort(names); len(names) == 0 {
		return ""
	}
	return " That holds back " + Few(names, 3) + "."
}

func (k Kustomizations) waits(r *kustomization.Result) []v1alpha1.Finding {
	switch {
	case r.Blocker != nil && r.Standing == kustomization.HeldByProduction:
		return when(true, v1alpha1.Blocked, "%s will not be applied: it waits for %s, which fails, and the cause is already in production.%s Repair that first, or in this branch.", k.Name(r.Name), k.Name(r.Blocker.Name), k.holdsBack(r))
	case r.Blocker != nil:
		return when(r.Edited, v1alpha1.Blocked, "%s will not be applied: it waits for %s, which will fail.%s", k.Name(r.Name), k.Name(r.Blocker.Name), k.holdsBack(r))
	case r.Unready != nil:
		return when(true, v1alpha1.ProductionNotReady, "%s will first wait for %s, which is not ready now.", k.Name(r.Name), k.Name(r.Unready.Name))
	default:
		return nil
	}
}

func (k Kustomizations) repairs(r *kustomization.Result) []v1alpha1.Finding {
	if r.Deleted {
		return when(r.Standing == kustomization.Repaired, v1alpha1.Repairs, "%s fails in production, and the merge removes it.", k.Name(r.Name))
	}
	return when(r.Standing == kustomization.Repaired, v1alpha1.Repairs,
		"%s fails in production, and the merge removes the cause. Flux will then also apply all that the failure has held back.", k.Name(r.Name))
}

func (k Kustomizations) recreations(r *kustomization.Result) []v1alpha1.Finding {
	return Facts{Redactor: k.Redactor, Changes: r.Changes}.perChange(func(change diff.Change) (v1alpha1.FindingCode, string) {
		const forced = "The API server refuses the update, so force makes Flux delete and recreate this "
		switch {
		case !change.Recreated:
			return "", ""
		case change.Action == v1alpha1.ResourceDelete && (change.Refusal == nil || len(r.Failures) > 1):
			return v1alpha1.Race, k.Name(r.Name) + " deletes this object under force, unless it fails on another one first, and then does not make it again."
		case change.Action == v1alpha1.ResourceDelete:
			return "", ""
		case change.Key().Kind == "Job" && change.Key().Group == "batch":
			return v1alpha1.Rerun, forced + "Job, and it runs again."
		default:
			return v1alpha1.Recreate, forced + "object. That " + cost(change) + "."
		}
	})
}

// Blocks is the finding for a release that depends on a Kustomization which does not get through.
func (k Kustomizations) Blocks(r *kustomization.Result) v1alpha1.Finding {
	cause := ""
	if r.Standing == kustomization.HeldByProduction {
		cause = " The cause is already in production."
	}
	return about(v1alpha1.Blocked, "", "%s will not get through, so Flux does not apply what it holds for this release.%s", k.Name(r.Name), cause)
}

func (k Kustomizations) earlyRun(r *kustomization.Result) (found []v1alpha1.Finding) {
	const advice = "Merge the change to the Kustomization first, and its files after that."
	var deleted, written, kept []string
	for _, change := range r.Early {
		object := k.Redactor.ID(change).String()
		if change.Kept {
			kept = append(kept, object)
			continue
		}
		if change.Action != v1alpha1.ResourceDelete && !change.Recreated {
			written = append(written, object)
			continue
		}
		if deleted = append(deleted, object); HoldsData(change.Key()) || deletesClaims(change) {
			found = append(found, about(v1alpha1.DataLoss, object, "%s may run before its own change arrives, and delete this object, which %s. %s", k.Name(r.Name), cost(change), advice))
		}
	}
	var effects []string
	if len(deleted) > 0 {
		effects = append(effects, "deletes "+list(deleted))
	}
	if len(written) > 0 {
		effects = append(effects, "writes "+list(written)+" in a way that it does not undo")
	}
	if len(kept) > 0 {
		effects = append(effects, "keeps "+list(kept)+" from being pruned")
	}
	if r.FailsEarly {
		effects = append(effects, "fails, which leaves it not ready for as long as it is suspended")
	}
	return append(found, when(len(effects) > 0, v1alpha1.Race,
		"%s may run on the new files before its new spec or variables arrive, and then %s. %s", k.Name(r.Name), strings.Join(effects, ", and "), advice)...)
}
