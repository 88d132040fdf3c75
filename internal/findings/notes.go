package findings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
)

func chartNotBumped(f Facts) []v1alpha1.Finding {
	return when(f.ChartNotBumped != "", v1alpha1.ChartNotBumped, "%s", NotBumped(f.ChartNotBumped))
}

// NotBumped is the message of the finding ChartNotBumped.
func NotBumped(version string) string {
	return "The chart's files change but its version stays " + version + ", so Flux keeps the old chart. Raise the version, or set reconcileStrategy: Revision."
}

func unusedValues(f Facts) []v1alpha1.Finding {
	return when(len(f.UnusedValues) > 0, v1alpha1.UnusedValue,
		"The chart has no default for %s, and renders the same without. Check the spelling and the indentation.", list(f.UnusedValues))
}

func suspended(f Facts) []v1alpha1.Finding {
	return when(f.Suspended, v1alpha1.Suspended,
		"The release is suspended, so Flux will neither upgrade nor uninstall it. Changes take effect once it is resumed.")
}

func staleCRDs(f Facts) []v1alpha1.Finding {
	return when(len(f.StaleCRDs) > 0, v1alpha1.CRDsNotUpgraded,
		"The chart changes %s under crds/, and Flux will not apply that. Set upgrade.crds: CreateReplace, or apply the definitions yourself; either way, stored objects lose the fields that the new schema drops.", list(f.StaleCRDs))
}

func keptObjects(f Facts) []v1alpha1.Finding {
	return f.perChange(func(change diff.Change) (v1alpha1.FindingCode, string) {
		if !change.Kept {
			return "", ""
		}
		if change.Undeletable {
			return v1alpha1.KeptObject, "This object leaves the release, and stays in the cluster because Flux's account may not delete it. Deleting it by hand " + cost(change) + "."
		}
		if change.Abandoned {
			return v1alpha1.KeptObject, "This object keeps running outside any release: it names no namespace, so Flux looks for it in the new targetNamespace when it uninstalls. Deleting it by hand " + cost(change) + "."
		}
		return v1alpha1.KeptObject, "This object leaves the release, and its resource policy keeps it in the cluster. Deleting it by hand " + cost(change) + "."
	})
}

func productionNotReady(f Facts) []v1alpha1.Finding {
	troubled := slices.Contains([]v1alpha1.ProductionState{v1alpha1.StateFailed, v1alpha1.StateLocked, v1alpha1.StateUnmanaged, v1alpha1.StateOutOfSync, v1alpha1.StateUnknown}, f.Production.State)
	return slices.Concat(
		when(f.OutOfRetries, v1alpha1.ProductionNotReady,
			"Flux has run out of retries for this release, and the branch changes nothing that makes it try again. Fix the cause, or reconcile with --reset."),
		when(troubled && !f.OutOfRetries, v1alpha1.ProductionNotReady,
			"Production is %s: %s. The preview starts from the live objects, so it may include changes that are not the branch's.", f.Production.State, f.Production.Reason),
		when(f.Dependencies.CycleIsOpen, v1alpha1.ProductionNotReady,
			"dependsOn runs in a circle (%s). Flux carries on while one of these releases is ready, and stops for good once none is. Remove one of the links.", strings.Join(f.Dependencies.Cycle, " → ")),
		when(len(f.Dependencies.NotReady) > 0, v1alpha1.ProductionNotReady,
			"Flux will first wait for %s, which is not ready now.", list(f.Dependencies.NotReady)),
	)
}

func notChecked(f Facts) []v1alpha1.Finding {
	var unchecked, guarded, apart []string
	kinds := map[string]int{}
	for _, change := range f.Changes {
		if change.Guarded && change.Action == v1alpha1.ResourceDelete {
			guarded = append(guarded, f.Redactor.ID(change).String())
		}
		if change.Apart && change.Action != "" && change.Refusal == nil {
			apart = append(apart, f.Redactor.ID(change).String())
		}
		if change.Unchecked && change.Action != "" {
			kinds[f.Redactor.ID(change).Kind]++
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		unchecked = append(unchecked, fmt.Sprintf("%d %s", kinds[kind], kind))
	}
	return slices.Concat(
		when(f.ReadOnly && (f.Action != v1alpha1.ActionNone && f.Action != "" || len(f.Changes) > 0) && f.Action != v1alpha1.ActionUninstall, v1alpha1.NotChecked,
			"No dry run was made, so admission webhooks, policies, quotas and some of the API server's validation were not checked. Grant the dry-run rights to have them checked."),
		when(len(guarded) > 0, v1alpha1.NotChecked,
			"An admission policy or webhook may refuse the deletion of %s. A preview sends no deletion, not even as a dry run.", list(slices.Sorted(slices.Values(guarded)))),
		when(len(apart) > 0, v1alpha1.NotChecked,
			"Immutable fields and other rules for updates were not checked for %s: that would test the branch against a secret in the live object.", list(slices.Sorted(slices.Values(apart)))),
		when(len(f.Dependencies.Conditional) > 0, v1alpha1.NotChecked,
			"Flux will first wait until the readyExpr holds for %s, and the preview takes it that it will.", list(f.Dependencies.Conditional)),
		when(!f.ReadOnly && len(unchecked) > 0, v1alpha1.NotChecked,
			"Admission was not checked for %s: a dry run needs a namespace, definition, right or other object that only the merge brings.", list(unchecked)),
	)
}
