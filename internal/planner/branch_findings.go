package planner

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// namedObjects is how many a message names.
const namedObjects = 3

// keepAdvice says how to keep an object, or one of several, that an applier prunes.
func (b afterKustomizations) keepAdvice(which string, applier manifest.Key) string {
	var in kustomization.Input
	for _, r := range b.reconciled.results {
		if r.Name == applier && r.After != nil {
			in = *r.After
		}
	}
	return fmt.Sprintf("To keep %s, first merge the annotation %s: disabled.", which, in.PruneMarker())
}

func (o plainChange) deletes() bool { return o.Action == v1alpha1.ResourceDelete }

// prunes gives one finding for each Kustomization. A generated object that only gets a new hash is no loss.
func (b *branchPreview) prunes() (found []v1alpha1.Finding) {
	base := func(id manifest.Key) manifest.Key {
		id.Name = secrets.BaseName(id.Name)
		return id
	}
	regenerated := map[manifest.Key]bool{}
	for _, object := range b.objects {
		if object.Action == v1alpha1.ResourceCreate && object.id.Group == "" && (object.id.Kind == "ConfigMap" || object.id.Kind == "Secret") {
			regenerated[base(object.id)] = true
		}
	}
	pruned := map[manifest.Key][]string{}
	for _, object := range b.objects {
		if object.deletes() && !object.Recreated && !regenerated[base(object.id)] && findings.Loss(object.Change, "") == "" {
			pruned[object.kustomization] = append(pruned[object.kustomization], b.redactor.ID(object.Change).String())
		}
	}
	for id, names := range pruned {
		applier := b.reconciled.name(id)
		if slices.Sort(names); len(names) == 1 {
			found = append(found, v1alpha1.NewFinding(v1alpha1.Prune, names[0], applier+" will delete it. "+b.keepAdvice("it", id)))
		} else {
			found = append(found, v1alpha1.NewFinding(v1alpha1.Prune, "", fmt.Sprintf("%s will delete %s. %s", applier, findings.Few(names, namedObjects), b.keepAdvice("one", id))))
		}
	}
	return found
}

func (b *branchPreview) losses() (found []v1alpha1.Finding) {
	for _, object := range b.objects {
		if loss := findings.Loss(object.Change, b.contents[object.Key()]); loss != "" {
			// No annotation saves an object from the deletion of its namespace.
			_, doomed := b.contents[manifest.Key{GroupKind: manifest.Namespace, Name: object.id.Namespace}]
			if object.deletes() && !object.Recreated && !doomed {
				loss += " " + b.keepAdvice("it", object.kustomization)
			}
			found = append(found, v1alpha1.NewFinding(v1alpha1.DataLoss, b.redactor.ID(object.Change).String(), loss))
		}
	}
	return found
}

var fluxControllers = []string{"source-controller", "kustomize-controller", "helm-controller", "notification-controller"}

// fluxRemoval finds the deletion, by a Kustomization or by Helm, of something without which Flux stops.
func (b *branchPreview) fluxRemoval() []v1alpha1.Finding {
	production := b.base.ProductionRef()
	var victims []string
	consider := func(id v1alpha1.ResourceID) {
		if id.Kind == "Deployment" && slices.Contains(fluxControllers, id.Name) ||
			id.Kind == manifest.CRD.Kind && strings.HasSuffix(id.Name, ".toolkit.fluxcd.io") ||
			id.Kind == manifest.Namespace.Kind && id.Name == b.options.Flux.Namespace ||
			id.Kind == production.Kind && id.Namespace == b.options.Flux.Namespace && id.Namespace == production.Namespace && id.Name == production.Name {
			victims = append(victims, id.String())
		}
	}
	for _, object := range b.objects {
		if object.deletes() {
			consider(b.redactor.ID(object.Change))
		}
	}
	for _, release := range b.releases {
		for _, resource := range release.result().Resources {
			if resource.Action == v1alpha1.ResourceDelete {
				consider(resource.ResourceID)
			}
		}
	}
	if slices.Sort(victims); len(victims) == 0 {
		return nil
	}
	return []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.Prune, "",
		"The merge deletes Flux itself ("+findings.Few(victims, namedObjects)+"), so a revert would not be applied. Keep Flux's own manifests in the path that the cluster reads.")}
}

// removals name who deletes each object, and who uninstalls each Helm release.
type removals struct {
	objects  map[manifest.Key]string
	releases map[release.Target]string
}

func recordsOf(target release.Target) release.Target {
	return release.Target{Name: target.Name, StorageNamespace: target.StorageNamespace}
}

func (b afterObjects) removals() removals {
	r := removals{map[manifest.Key]string{}, map[release.Target]string{}}
	for _, object := range b.objects {
		if object.deletes() {
			r.objects[object.id] = b.reconciled.name(object.kustomization)
		}
	}
	for _, one := range b.releases {
		for _, key := range one.deletes {
			r.objects[key] = releaseName(one.NamespacedName)
		}
		if one.leaves.Name != "" {
			r.releases[recordsOf(one.leaves)] = releaseName(one.NamespacedName)
		}
	}
	return r
}

// races finds what another party deletes while a release applies it.
func (r removals) races(one *previewed) (found []v1alpha1.Finding) {
	const order = "Flux does both at once, and if the deletion comes last they are gone."
	self, shared := releaseName(one.NamespacedName), map[string]int{}
	for _, key := range one.holds {
		shared[r.objects[key]]++
	}
	race := func(format string, args ...any) {
		found = append(found, v1alpha1.NewFinding(v1alpha1.Race, "", fmt.Sprintf(format, args...)))
	}
	if other := r.releases[recordsOf(one.keeps)]; other != "" && other != self {
		race("%s uninstalls the Helm release that this one takes over, and its objects. %s To rename a HelmRelease, suspend the old one in an earlier merge.", other, order)
		delete(shared, other)
	}
	for other, n := range shared {
		if other != "" && other != self {
			race("%s deletes objects that this release installs (%d of them). %s Remove them in one merge, and add them in the next.", other, n, order)
		}
	}
	return found
}

// objectRaces finds what another party deletes while a Kustomization applies it.
func (b *branchPreview) objectRaces(r removals) (found []v1alpha1.Finding) {
	for _, object := range b.objects {
		if other := r.objects[object.id]; other != "" && !object.deletes() {
			found = append(found, v1alpha1.NewFinding(v1alpha1.Race, b.redactor.ID(object.Change).String(),
				other+" deletes this object while a Kustomization applies it. If the deletion comes last, it is gone until the Kustomization next runs. First release it with the annotation helm.sh/resource-policy: keep."))
		}
	}
	return found
}

func releaseName(name types.NamespacedName) string { return "HelmRelease " + name.String() }

// blockers fails a release whose Kustomizations do not get through.
func (b *branchPreview) blockers(one *previewed) []v1alpha1.Finding {
	if stopped := b.reconciled.find(one.kustomizations, kustomization.Standing.Stops); stopped != nil && one.affected() {
		return []v1alpha1.Finding{b.reconciled.rules(b.redactor).Blocks(stopped)}
	}
	return nil
}
