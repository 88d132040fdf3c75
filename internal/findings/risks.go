package findings

import (
	"slices"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

func removal(f Facts) []v1alpha1.Finding {
	return slices.Concat(
		when(f.Action == v1alpha1.ActionUninstall, v1alpha1.Uninstall,
			"Flux will uninstall the release and delete its objects. To keep them running, suspend the HelmRelease before it is removed."),
		when(f.Action == v1alpha1.ActionReinstall, v1alpha1.Reinstall,
			"The %s changes, so Flux will uninstall the release and install it anew, with downtime in between. Keep the old %[1]s to upgrade in place.", f.Moved),
	)
}

// HoldsData reports whether deleting an object of this kind destroys more than can be applied again.
func HoldsData(key manifest.Key) bool {
	return key.GroupKind == manifest.Namespace || key.GroupKind == manifest.CRD ||
		key.Group == "" && (key.Kind == "PersistentVolumeClaim" || key.Kind == "PersistentVolume")
}

// Loss says what deleting a live object destroys, or returns "". contents is what a namespace or definition holds.
func Loss(change diff.Change, contents string) string {
	switch key := change.Key(); {
	case change.Action != v1alpha1.ResourceDelete && !change.Recreated:
		return ""
	case key.GroupKind == manifest.Namespace:
		return "This namespace will be deleted with everything in it (" + contents + ")."
	case key.GroupKind == manifest.CRD:
		return "This definition will be deleted with every object of its kind (" + contents + ")."
	case HoldsData(key):
		return "This volume will be deleted, and its data with it unless the reclaim policy is Retain."
	case deletesClaims(change):
		return "This StatefulSet will be deleted, and its retention policy deletes its volume claims too."
	default:
		return ""
	}
}

func dataLoss(f Facts) []v1alpha1.Finding {
	return f.perChange(func(change diff.Change) (v1alpha1.FindingCode, string) {
		loss := Loss(change, f.Contents[change.Key()])
		if loss != "" {
			loss += " To keep it, first release it with the annotation helm.sh/resource-policy: keep."
		}
		return v1alpha1.DataLoss, loss
	})
}

func takesOwnership(f Facts) []v1alpha1.Finding {
	return f.perChange(func(change diff.Change) (v1alpha1.FindingCode, string) {
		if !change.Foreign || change.Refusal != nil {
			return "", ""
		}
		return v1alpha1.TakesOwnership, "This object exists and does not belong to the release. Helm will overwrite it, and delete it with the release. If that is not meant, rename it in the chart."
	})
}

func overwritesDrift(f Facts) []v1alpha1.Finding {
	replicas := fieldpath.Keys("spec", "replicas")
	return f.perChange(func(change diff.Change) (v1alpha1.FindingCode, string) {
		i := slices.IndexFunc(f.Drift, func(drifted diff.Change) bool { return drifted.Key() == change.Key() })
		if i < 0 || change.Action == v1alpha1.ResourceDelete {
			return "", ""
		}
		// A Job that is gone has usually just expired.
		if change.Action == v1alpha1.ResourceCreate && change.Key().Kind != "Job" {
			return v1alpha1.OverwritesDrift, "This object was deleted from the cluster, and will come back. If it should stay away, remove it from Git."
		}
		change.Fields = slices.DeleteFunc(slices.Clone(change.Fields), func(field fieldpath.Change) bool {
			return !f.Drift[i].Touches(field.Path) || f.Autoscaled[change.Key()] && field.Path.Within(replicas)
		})
		if len(change.Fields) == 0 {
			return "", ""
		}
		return v1alpha1.OverwritesDrift, "Changes made in the cluster will be overwritten at " + list(f.Redactor.Paths(change)) + ". To keep them, put them in Git."
	})
}

func interimOverwritesDrift(f Facts) (found []v1alpha1.Finding) {
	for _, drifted := range slices.Concat(f.Interim.ValuesFirst.Overwrites, f.Interim.ChartFirst.Overwrites) {
		found = append(found, v1alpha1.NewFinding(v1alpha1.IntermediateUpgrade, f.Redactor.ID(drifted).String(),
			"Flux may first upgrade with the old chart or the old values. That overwrites changes made in the cluster at "+list(f.Redactor.Paths(drifted))+
				", which the release then stops setting. To keep them, suspend the HelmRelease until both have arrived."))
	}
	return found
}

func (i Interim) harms() bool { return i.Fails || len(i.Deletes) > 0 }

func intermediateUpgrade(f Facts) []v1alpha1.Finding {
	remedy := "Merge the chart first, and the values after it."
	if f.Interim.ChartFirst.harms() {
		if remedy = "Merge the values first, and the chart after them."; f.Interim.ValuesFirst.harms() {
			remedy = "First merge a chart that takes both the old and the new values."
		}
	}
	names := func(changes []diff.Change) string {
		var ids []string
		for _, change := range changes {
			ids = append(ids, f.Redactor.ID(change).String())
		}
		return list(ids)
	}
	const valuesFirst = "The new values may reach Flux before the new chart does, and with the old chart they"
	const chartFirst = "The new chart may reach Flux before the new values do, and with the old values it"
	return slices.Concat(
		when(f.Interim.ValuesFirst.Fails, v1alpha1.IntermediateUpgrade, "%s fail to render. %s", valuesFirst, remedy),
		when(len(f.Interim.ValuesFirst.Deletes) > 0, v1alpha1.IntermediateUpgrade, "%s delete %s. %s", valuesFirst, names(f.Interim.ValuesFirst.Deletes), remedy),
		when(f.Interim.ChartFirst.Fails, v1alpha1.IntermediateUpgrade, "%s fails to render. %s", chartFirst, remedy),
		when(len(f.Interim.ChartFirst.Deletes) > 0, v1alpha1.IntermediateUpgrade, "%s deletes %s. %s", chartFirst, names(f.Interim.ChartFirst.Deletes), remedy),
		when(len(f.Interim.Forgotten) > 0, v1alpha1.IntermediateUpgrade,
			"The chart and the values reach Flux separately, and the release has never been deployed. If a try with only one of them fails, Helm may forget %s, and never delete it. Repair the release first.",
			names(f.Interim.Forgotten)),
		when(f.NullFirst, v1alpha1.IntermediateUpgrade,
			"A map in spec.values becomes {}, and Kubernetes may store null there until Flux applies the HelmRelease again. The null also removes what the chart and valuesFrom set there, so the release is upgraded without that first. Delete the key instead."),
		when(f.Interim.ResetsDefaults, v1alpha1.NotChecked,
			"The chart and the values reach Flux separately, and this is the first server-side upgrade. Defaults such as imagePullPolicy are chosen anew, and follow whichever comes first."),
	)
}
