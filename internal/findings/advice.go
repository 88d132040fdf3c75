package findings

import (
	"cmp"

	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// immutableAdvice says how to get past a field that cannot change. Each way out but the first deletes the object, so its cost is stated.
func immutableAdvice(change diff.Change, otherWay string) string {
	if key := change.Key(); key.Group == "apps" && key.Kind == "StatefulSet" {
		return "Keep the old value, or first run kubectl delete --cascade=orphan on it, which leaves its pods and claims. Renaming it starts it on new, empty claims, and a plain deletion " + cost(change) + "."
	}
	return "Keep the old value. Renaming the object, or " + otherWay + ", " + cost(change) + "."
}

// cost says what deleting an object does, to follow a subject such as "Deleting it".
func cost(change diff.Change) string {
	switch key := change.Key(); {
	case key.GroupKind == manifest.Namespace:
		return "destroys everything in the namespace, data included"
	case key.GroupKind == manifest.CRD:
		return "destroys every object of its kind, and any data that those hold"
	case HoldsData(key):
		return "destroys the volume's data, so back that up or copy it to a new claim first"
	case deletesClaims(change):
		return "stops its pods and destroys its claims' data"
	case key.Group == "apps" || key.Group == "" && key.Kind == "Pod":
		return "stops its pods until new ones are ready"
	case key.Group == "batch":
		return "stops any run that is under way, and a Job then runs again"
	case key.Group == "" && key.Kind == "Service":
		return "drops its connections and may change its address"
	case !diff.IsBuiltIn(change.Object):
		return "deletes it, and its operator may destroy what it manages, data included"
	default:
		return "deletes it, and whatever uses it goes without until it is back"
	}
}

// deletesClaims finds a StatefulSet whose claims go with it.
func deletesClaims(change diff.Change) bool {
	retention, _ := fieldpath.Get(cmp.Or(change.Live, change.Object).Object, fieldpath.Keys("spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted"))
	return change.Key().Group == "apps" && change.Key().Kind == "StatefulSet" && retention == "Delete"
}
