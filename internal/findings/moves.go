package findings

import (
	"fmt"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// namedAppliers is how many nested ones a finding names.
const namedAppliers = 10

// Moves tells objects that only change hands from those that may be deleted on the way.
// Those that move together, as they do when a Kustomization is renamed, share one finding, unless they are few and safe.
func Moves(moves []kustomization.Move) (found []v1alpha1.Finding) {
	together := map[kustomization.Route][]kustomization.Move{}
	var routes []kustomization.Route
	for _, move := range moves {
		if together[move.Route] == nil {
			routes = append(routes, move.Route)
		}
		together[move.Route] = append(together[move.Route], move)
	}
	for _, route := range routes {
		const few = 3
		size := len(together[route])
		if !route.MayBePruned && size <= few {
			size = 1
		}
		for some := range slices.Chunk(together[route], size) {
			found = append(found, moved(route, some)...)
		}
	}
	return found
}

func moved(route kustomization.Route, moves []kustomization.Move) (found []v1alpha1.Finding) {
	const advice = "Turn pruning off in an earlier merge."
	var names, holdData, nested []string
	releases := ""
	for _, move := range moves {
		key := move.Key
		if names = append(names, key.String()); HoldsData(key) {
			holdData = append(holdData, key.String())
		}
		for _, below := range move.Nested {
			nested = append(nested, below.String())
		}
		if slices.ContainsFunc(append([]manifest.Key{key}, move.Nested...), func(key manifest.Key) bool { return key.Kind == helmv2.HelmReleaseKind }) {
			releases = " A release that is deleted is uninstalled, with its claims."
		}
	}
	object, subject, are := names[0], "It moves", "is"
	if len(names) > 1 {
		object, subject, are = route.From.String(), fmt.Sprintf("%d objects (%s) move", len(names), Few(names, 3)), "are"
	}
	to := route.To.NamespacedName().String()
	if route.To.Kind != route.From.Kind {
		to = route.To.Kind + " " + to
	}
	way := fmt.Sprintf("from %s %s to %s", route.From.Kind, route.From.NamespacedName(), to)
	if !route.MayBePruned {
		return []v1alpha1.Finding{about(v1alpha1.KeptObject, object, "%s %s, and %s not deleted.", subject, way, are)}
	}
	if len(nested) > 0 {
		releases = fmt.Sprintf(" That takes along %s, with all that each applies.%s", Few(nested, namedAppliers), releases)
	}
	when := "deleted and made anew if the first prunes before the second applies"
	if route.PassedOver {
		when = "deleted, since ssa: IfNotPresent keeps the second from taking over. That makes a new one at its next run"
	}
	found = append(found, about(v1alpha1.Race, object, "%s %s, and %s %s.%s %s", subject, way, are, when, releases, advice))
	if len(holdData) > 0 {
		found = append(found, about(v1alpha1.DataLoss, holdData[0], "If the move %s deletes %s, the data goes too. %s", way, list(holdData), advice))
	}
	return found
}
