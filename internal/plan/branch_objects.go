package plan

import (
	"cmp"
	"context"
	"maps"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/staged"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// pair is an object before and after the merge. Either may be nil.
type pair struct{ before, after *unstructured.Unstructured }

func (p pair) each(edit func(*unstructured.Unstructured) *unstructured.Unstructured) pair {
	if p.before != nil {
		p.before = edit(p.before)
	}
	if p.after != nil {
		p.after = edit(p.after)
	}
	return p
}

// compareObjects gives the gate each plain object, and the same from stand-ins.
func (b *branchRun) compareObjects(ctx context.Context) error {
	b.gate.New = redact.Runs{Real: redact.Objects{}, Shadow: redact.Objects{}}
	b.gate.Old = redact.Runs{Real: redact.Objects{}, Shadow: redact.Objects{}}
	changes, err := b.withoutPhantoms(ctx, b.primary.Objects)
	if err != nil {
		return err
	}
	if len(changes) > 0 {
		b.rememberReleases()
	}
	for _, change := range changes {
		b.addObject(change, b.standInsFor(ctx, change))
	}
	for _, release := range b.releases {
		if release.Kustomization.Name != "" && release.result().Action == v1alpha1.ActionNone {
			if err := b.addReleaseObject(ctx, release); err != nil {
				return err
			}
		}
	}
	if b.withholds() && b.shadow != nil && len(b.objects) > 0 {
		b.report(v1alpha1.NotChecked, "", "Stand-ins took the place of secrets, so whatever depends on a secret's value was not checked.")
	}
	return b.countContents(ctx)
}

// rememberReleases keeps a plain object from showing a value that a release masks because it ends up in a Secret.
func (b *branchRun) rememberReleases() {
	b.valueSources = map[types.NamespacedName]bool{}
	for _, release := range b.releases {
		b.gate.Branch.AddRendered(release.rendered...)
		b.gate.Live.AddRendered(release.stored...)
		for _, name := range release.valueSources {
			b.valueSources[types.NamespacedName{Namespace: release.Namespace, Name: standin.BaseName(name)}] = true
		}
	}
}

// standInsFor returns as much of an object as is known to hold no secret.
func (b *branchRun) standInsFor(ctx context.Context, change staged.Change) pair {
	if b.shadow == nil {
		return pair{change.Live, change.Predicted}
	}
	twin, listed := b.shadow.changes[change.ID]
	if listed && twin.Action == change.Action {
		if twin.Opaque || change.Opaque {
			return pair{after: twin.Predicted}.each(identityOf)
		}
		return pair{twin.Live, twin.Predicted}
	}
	if listed || change.Action != v1alpha1.ResourceUpdate || change.Opaque || b.shadow.kept[change.ID.String()] {
		return pair{}
	}
	// Only a secret changes, so the stand-in runs agree with each other. One that gives the live object has not built it.
	object, err := b.shadow.world.Object(ctx, change.ID)
	if err != nil || object == nil {
		return pair{}
	}
	if len(diff.Compare(object, change.Live)) == 0 {
		object = identityOf(object)
	}
	return pair{object, object}
}

func (b *branchRun) addObject(change staged.Change, shadow pair) {
	b.rememberSecret(change)
	real := pair{change.Live, change.Predicted}.each(withoutNameHash)
	shown := diff.Change{Object: cmp.Or(real.after, real.before), Live: real.before, Action: change.Action, Recreated: change.Recreated}
	if change.Action == v1alpha1.ResourceUpdate {
		// Under Withhold, which keys of a Secret differ would confirm a guess.
		shown.Opaque = change.Opaque || b.withholds() && change.ID.GroupKind == manifest.Secret
		if !shown.Opaque {
			if shown.Fields = diff.Compare(real.before, real.after); len(shown.Fields) == 0 {
				return
			}
		}
	}
	key := shown.Key()
	real, shadow = real.applied(), shadow.each(withoutNameHash).applied().each(b.withoutUnproven)
	putObject(b.gate.Old.Real, key, real.before)
	putObject(b.gate.Old.Shadow, key, shadow.before)
	putObject(b.gate.New.Real, key, real.after)
	putObject(b.gate.New.Shadow, key, shadow.after)
	b.objects = append(b.objects, plainChange{Change: shown, id: change.ID, kustomization: change.Kustomization})
}

func putObject(objects redact.Objects, key manifest.Key, object *unstructured.Unstructured) {
	if object != nil {
		objects[key] = object
	}
}

// rememberSecret puts a Secret's data in the gate's nets, and its name if that is a hash of the data.
func (b *branchRun) rememberSecret(change staged.Change) {
	if change.ID.GroupKind != manifest.Secret {
		return
	}
	// Both may hold what the cluster has, and so go in the net that the branch cannot probe.
	b.gate.Live.AddRendered(change.Live, change.Predicted)
	if name := change.ID.Name; name != standin.BaseName(name) {
		if change.Live != nil {
			b.gate.Live.Add(name)
		} else {
			b.gate.Branch.Add(name)
		}
	}
}

func withoutNameHash(object *unstructured.Unstructured) *unstructured.Unstructured {
	base := standin.BaseName(object.GetName())
	if manifest.KeyOf(object).GroupKind != manifest.Secret || base == object.GetName() {
		return object
	}
	return manifest.ObjectOf(fieldpath.With(object.Object, fieldpath.Keys("metadata", "name"), base+"-"+report.Masked))
}

// withoutUnproven takes from a stand-in object what may be secret although it is equal in both runs.
func (b *branchRun) withoutUnproven(object *unstructured.Unstructured) *unstructured.Unstructured {
	var paths []fieldpath.Path
	switch kind := object.GetKind(); {
	case kind == manifest.Secret.Kind && b.shadow != nil:
		// SOPS can encrypt these too, and a Secret gets no stand-ins.
		paths = []fieldpath.Path{fieldpath.Keys("metadata", "annotations"), fieldpath.Keys("metadata", "labels")}
	// Any ConfigMap or Kustomization may be where a value that spec.redact names comes from.
	case kind == "ConfigMap" && (len(b.gate.Values) > 0 || b.valueSources[types.NamespacedName{Namespace: object.GetNamespace(), Name: standin.BaseName(object.GetName())}]):
		paths = []fieldpath.Path{fieldpath.Keys("data"), fieldpath.Keys("binaryData")}
	case kind == kustomizev1.KustomizationKind && len(b.gate.Values) > 0:
		paths = []fieldpath.Path{fieldpath.Keys("spec", "patches"), fieldpath.Keys("spec", "postBuild", "substitute")}
	}
	if len(paths) == 0 {
		return object
	}
	return manifest.ObjectOf(withStandIns(object.Object, paths, standin.New(standin.Shadow)))
}

func identityOf(object *unstructured.Unstructured) *unstructured.Unstructured {
	bare := &unstructured.Unstructured{}
	bare.SetGroupVersionKind(object.GroupVersionKind())
	bare.SetNamespace(object.GetNamespace())
	bare.SetName(object.GetName())
	return bare
}

// addReleaseObject lists an edit to a HelmRelease that Helm does not act on, such as a new interval.
func (b *branchRun) addReleaseObject(ctx context.Context, release *previewed) (err error) {
	var real pair
	if real.after, err = b.primary.world.Object(ctx, release.id()); err != nil {
		return err
	}
	if real.before, err = b.releaseInProduction(ctx, release); err != nil || real == (pair{}) {
		return err
	}
	shadow := real
	if b.shadow != nil {
		shadow = pair{before: real.before}.each(identityOf)
		shadow.after, _ = b.shadow.world.Object(ctx, release.id()) // Without it, all is masked.
	}
	// Values are the release's to show.
	withoutValues := func(object *unstructured.Unstructured) *unstructured.Unstructured {
		return manifest.ObjectOf(fieldpath.Without(object.Object, fieldpath.Keys("spec", "values")))
	}
	real = real.each(withoutValues)
	change := staged.Change{ID: release.id(), Kustomization: release.Kustomization, Action: v1alpha1.ResourceUpdate, Live: real.before, Predicted: real.after}
	if real.before == nil {
		change.Action = v1alpha1.ResourceCreate
	} else if real.after == nil {
		change.Action = v1alpha1.ResourceDelete
	}
	b.addObject(change, shadow.each(withoutValues))
	return nil
}

func (b *branchRun) releaseInProduction(ctx context.Context, release *previewed) (*unstructured.Unstructured, error) {
	if release.Added {
		return nil, nil
	}
	if b.withholds() && b.shadow != nil {
		return b.stage.Production(b.primary.set).Object(ctx, release.id())
	}
	live := &unstructured.Unstructured{}
	live.SetGroupVersionKind(helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind))
	if err := b.own.Get(ctx, release.NamespacedName, live); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return live, nil
}

// countContents looks into what is pruned as the Kustomization that prunes it.
func (b *branchRun) countContents(ctx context.Context) error {
	deleted := map[types.NamespacedName][]diff.Change{}
	for _, object := range b.objects {
		if kind := object.id.GroupKind; object.Live != nil && (kind == manifest.Namespace || kind == manifest.CRD) {
			deleted[object.kustomization] = append(deleted[object.kustomization], object.Change)
		}
	}
	b.contents = map[manifest.Key]string{}
	for name, changes := range deleted {
		applier := &kustomizev1.Kustomization{}
		if err := b.own.Get(ctx, name, applier); client.IgnoreNotFound(err) != nil {
			return err
		}
		applier.Namespace = name.Namespace
		cluster, err := b.clusterFor(ctx, nil, applier)
		if err != nil {
			return err
		}
		maps.Copy(b.contents, contentsOf(ctx, cluster, changes))
	}
	return ctx.Err()
}
