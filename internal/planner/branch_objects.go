package planner

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// predictKustomizations first takes it that every Kustomization gets through. Others may have counted
// on one that does not, so it starts again with that one's objects left as they are, until the same ones fail.
func (b *branchPlanner) predictKustomizations(ctx context.Context) error {
	const maxRounds = 4
	var held []manifest.Key
	for round := 1; ; round++ {
		if err := b.reconcileAll(ctx); err != nil {
			return err
		}
		failing := slices.Concat(b.shown.Failing, b.reconciled.failing())
		slices.SortFunc(failing, manifest.Key.Compare)
		if failing = slices.Compact(failing); slices.Equal(failing, held) || round > maxRounds {
			return b.findRaces(ctx, b.reconciled, b.shown.secrets)
		}
		held, b.base, b.control = failing, b.base.Holding(failing, b.reconciled.forcedOut()...), nil
		if round == maxRounds {
			// They do not settle, so go back to the first round, which has every failure.
			b.base = b.base.Holding(nil)
		}
		if b.shown = b.scanWith(ctx, b.merged.Snapshot, b.shown.secrets); b.shown.err != nil {
			return cmp.Or(b.scanControl(ctx), b.shown.err)
		}
	}
}

// reconcileAll follows the releases, whose charts may bring what a plain object needs.
func (b *branchPlanner) reconcileAll(ctx context.Context) (err error) {
	var known []cluster.Arrival
	for _, one := range b.releases {
		if len(one.enabling) > 0 {
			needs, err := b.shown.state.Needs(ctx, one.deliverers)
			if err != nil {
				return err
			}
			known = append(known, cluster.Arrival{Objects: one.enabling, Needs: needs})
		}
	}
	if len(b.shown.Kustomizations) > 0 {
		plain, err := b.shown.state.Arriving(ctx, false)
		if err != nil {
			return err
		}
		known = append(known, plain...)
	}
	if b.reconciled, err = b.reconcile(ctx, b.shown.state, b.shown.Kustomizations, known, noArrivals); err != nil {
		return err
	}
	withdrawn, err := b.reconciled.withdrawals(ctx, b.shown.state)
	if err == nil && len(withdrawn) > 0 {
		b.reconciled, err = b.reconcile(ctx, b.shown.state, b.shown.Kustomizations, append(known, withdrawn...), noArrivals)
	}
	return err
}

// compareObjects picks the plain objects to list, and has both runs build them.
func (b *branchPlanner) compareObjects(ctx context.Context) error {
	var subjects []cluster.Subject
	for _, r := range b.reconciled.results {
		for _, change := range r.Changes {
			if change, listed := b.toList(change); listed {
				b.objects = append(b.objects, plainChange{Change: change, id: change.Key(), kustomization: r.Name})
				subjects = append(subjects, cluster.Subject{ID: change.Key(), Writer: r.Name, Live: change.Live})
			}
		}
		for _, drifted := range r.Drift {
			if drifted.Key().GroupKind != releaseKind {
				b.drift = append(b.drift, drifted)
				subjects = append(subjects, cluster.Subject{ID: drifted.Key(), Writer: r.Name, Live: drifted.Live, Drifted: true})
			}
		}
	}
	subjects = slices.Concat(subjects, b.reconciled.troubled(), b.findUnlisted())
	b.shown.build(ctx, subjects)
	if err := b.scanControl(ctx); err != nil {
		return err
	}
	if b.control == nil && len(b.redaction.Values) > 0 {
		b.control = &scanned{Scan: b.shown.Scan, state: b.shown.state, secrets: b.shown.secrets.NewControl()}
	}
	if b.control != nil {
		b.control.build(ctx, subjects)
		b.control.hideValueSources(b.redaction)
		b.reconciled.hideSecretNames(ctx, b.control.state)
	}
	b.pairGenerated()
	b.noteFaked()
	b.autoscaled = autoscaled(ctx, b.own, b.drift)
	return b.countContents(ctx)
}

// toList leaves out of a change what is told elsewhere: a move between Kustomizations, and what Helm acts on.
func (b *branchPlanner) toList(change diff.Change) (_ diff.Change, listed bool) {
	if change.Refusal != nil {
		return change, true
	}
	isRelease := change.Key().GroupKind == releaseKind
	editsMetadata := change.Action == v1alpha1.ResourceUpdate && slices.ContainsFunc(change.Fields, func(field fieldpath.Change) bool {
		return field.Path.Within(fieldpath.Keys("metadata")) && !kustomization.IsOwnerLabel(field.Path)
	})
	// An edit that Helm does not act on, such as a new interval or annotation, is listed like any other object's.
	if isRelease && !editsMetadata && slices.ContainsFunc(b.releases, func(one *previewed) bool {
		return one.id() == change.Key() && one.result().Action != v1alpha1.ActionNone
	}) {
		return change, false
	}
	if change.Action != v1alpha1.ResourceUpdate || change.Opaque || change.Recreated {
		return change, true
	}
	if isRelease {
		change.Fields = slices.DeleteFunc(slices.Clone(change.Fields), func(field fieldpath.Change) bool { return field.Path.Within(valuesPath) })
	}
	return change, slices.ContainsFunc(change.Fields, func(field fieldpath.Change) bool { return !kustomization.IsOwnerLabel(field.Path) })
}

var valuesPath = fieldpath.Keys("spec", "values")

// pairGenerated gives a generated ConfigMap the lines in which it differs from the one that it replaces.
func (b *branchPlanner) pairGenerated() {
	generated := func(object plainChange) (manifest.Key, bool) {
		id := object.id
		id.Name = secrets.BaseName(id.Name)
		return id, id != object.id && id.GroupKind == schema.GroupKind{Kind: "ConfigMap"} && object.Refusal == nil
	}
	deleted := map[manifest.Key]*unstructured.Unstructured{}
	for _, object := range b.objects {
		if id, ok := generated(object); ok && object.deletes() {
			deleted[id] = object.Live
		}
	}
	for i, object := range b.objects {
		id, ok := generated(object)
		// Fakes are compared only with fakes.
		if !ok || object.Action != v1alpha1.ResourceCreate || deleted[id] == nil || object.Faked && !b.shown.secrets.IsFake() {
			continue
		}
		before, after := b.shown.before[manifest.KeyOf(deleted[id])], b.shown.after[object.Key()]
		if before != nil && after != nil && before != deleted[id] {
			b.objects[i].Replaces = deleted[id]
			b.objects[i].Fields = slices.DeleteFunc(diff.Compare(before, after), func(field fieldpath.Change) bool { return field.Path.Within(fieldpath.Keys("metadata")) })
		}
	}
}

// noteFaked finds the objects into which a fake went.
func (b *branchPlanner) noteFaked() {
	b.shown.faked = map[manifest.Key]bool{}
	for _, object := range b.objects {
		built := b.shown.after[object.Key()]
		if object.Faked && built != nil && object.id.GroupKind != manifest.Secret && b.control != nil && !reflect.DeepEqual(built, b.control.after[object.Key()]) {
			b.shown.faked[object.Key()] = true
		}
	}
}

// build finds the subjects as this run has them before and after the merge.
func (s *scanned) build(ctx context.Context, subjects []cluster.Subject) {
	builds := s.state.Built(ctx, subjects)
	s.before, s.after, s.ciphertexts = builds.Before, builds.After, builds.Ciphertexts
	for _, subject := range subjects {
		key := subject.ID
		switch {
		case subject.Live == nil || s.before[key] != nil:
		case !builds.FromSecrets[subject.ID]:
			s.before[key] = appliedBy(s.state.Manager(ctx, subject.Writer), subject.Live)
		case !s.secrets.IsControl() && s.after[key] != nil:
			// Production does not build it, so nothing says which of its text is secret.
			s.before[key] = subject.Live
		}
	}
	for _, objects := range []plan.Objects{s.before, s.after} {
		for key, object := range objects {
			objects[key] = withoutValues(object)
		}
	}
}

// withoutValues leaves a HelmRelease's values to its own result. It takes nil.
func withoutValues(object *unstructured.Unstructured) *unstructured.Unstructured {
	if object == nil || manifest.KeyOf(object).GroupKind != releaseKind {
		return object
	}
	return manifest.ObjectOf(fieldpath.Without(object.Object, valuesPath))
}

// hideValueSources makes a control run differ wherever a value that spec.redact names could come from: in any ConfigMap, or in what an applier passes on.
func (s *scanned) hideValueSources(redaction redact.Options) {
	if len(redaction.Values) == 0 {
		return
	}
	sources := map[string][]fieldpath.Path{
		"ConfigMap":                   {fieldpath.Keys("data"), fieldpath.Keys("binaryData")},
		"ResourceSet":                 {fieldpath.Keys("spec", "inputs"), fieldpath.Keys("spec", "resources"), fieldpath.Keys("spec", "resourcesTemplate"), fieldpath.Keys("spec", "steps")},
		"ResourceSetInputProvider":    {fieldpath.Keys("spec", "defaultValues")},
		v1alpha1.RenderedChartKind:    {valuesPath},
		kustomizev1.KustomizationKind: {fieldpath.Keys("spec", "patches"), fieldpath.Keys("spec", "postBuild", "substitute")},
	}
	for _, objects := range []plan.Objects{s.before, s.after} {
		for key, object := range objects {
			objects[key] = manifest.ObjectOf(withFakes(object.Object, sources[key.Kind], secrets.New(secrets.Control)))
		}
	}
}

// countContents looks into what is pruned as the Kustomization that prunes it.
func (b *branchPlanner) countContents(ctx context.Context) error {
	deleted := map[manifest.Key][]diff.Change{}
	for _, object := range b.objects {
		if kind := object.id.GroupKind; object.Live != nil && (kind == manifest.Namespace || kind == manifest.CRD) {
			deleted[object.kustomization] = append(deleted[object.kustomization], object.Change)
		}
	}
	b.contents = map[manifest.Key]string{}
	for name, changes := range deleted {
		maps.Copy(b.contents, contentsOf(ctx, b.reconciled.clusters[name], changes))
	}
	return ctx.Err()
}
