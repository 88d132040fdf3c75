package plan

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan/plan"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/staged"
)

// compareObjects finds the fields that change in each plain object, and has both runs build it.
func (b *branchRun) compareObjects(ctx context.Context) error {
	changes := slices.Clone(b.shown.Objects)
	// An edit to a HelmRelease that Helm does not act on, such as a new interval, is listed like any other object's.
	for _, release := range b.releases {
		if release.Kustomization.Name == "" || release.result().Action != v1alpha1.ActionNone {
			continue
		}
		change, err := b.shown.world.Change(ctx, release.id(), release.Kustomization)
		if err != nil {
			return err
		}
		if change.Live != nil || change.Predicted != nil {
			change.Live, change.Predicted = withoutValues(change.Live), withoutValues(change.Predicted)
			changes = append(changes, change)
		}
	}
	b.shown.build(ctx, changes)
	if err := b.surveyControl(ctx); err != nil {
		return err
	}
	if b.control == nil && len(b.redaction.Values) > 0 {
		b.control = &surveyed{Survey: b.shown.Survey, world: b.shown.world, secrets: b.shown.secrets.NewControl()}
	}
	if b.control != nil {
		b.control.build(ctx, changes)
		b.control.hideValueSources(b.redaction)
	}
	for _, change := range changes {
		b.addObject(ctx, change)
	}
	return b.countContents(ctx)
}

// build finds the changed objects as this run has them before and after the merge.
func (s *surveyed) build(ctx context.Context, changes []staged.Change) {
	s.before, s.after = s.world.Built(ctx, changes)
	for _, change := range changes {
		key := manifest.Key(change.ID)
		switch {
		case change.Live == nil || s.before[key] != nil:
		case !change.FromSecrets:
			s.before[key] = appliedByFlux(change.Live)
		case !s.secrets.IsControl() && s.after[key] != nil:
			// Production does not build it, so nothing says which of its text is secret.
			s.before[key] = change.Live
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
	return manifest.ObjectOf(fieldpath.Without(object.Object, fieldpath.Keys("spec", "values")))
}

// hideValueSources makes a control run differ wherever a value that spec.redact names could come from: in any ConfigMap or Kustomization.
func (s *surveyed) hideValueSources(redaction redact.Options) {
	if len(redaction.Values) == 0 {
		return
	}
	sources := map[string][]fieldpath.Path{
		"ConfigMap":                   {fieldpath.Keys("data"), fieldpath.Keys("binaryData")},
		kustomizev1.KustomizationKind: {fieldpath.Keys("spec", "patches"), fieldpath.Keys("spec", "postBuild", "substitute")},
	}
	for _, objects := range []plan.Objects{s.before, s.after} {
		for key, object := range objects {
			objects[key] = manifest.ObjectOf(withFakes(object.Object, sources[key.Kind], secrets.New(secrets.Control)))
		}
	}
}

func (b *branchRun) addObject(ctx context.Context, change staged.Change) {
	key, s := manifest.Key(change.ID), b.shown
	shown := diff.Change{Object: cmp.Or(change.Predicted, change.Live), Live: change.Live, Action: change.Action, Recreated: change.Recreated}
	if built := s.after[key]; built != nil && change.Predicted != nil {
		shown.Object = built
	}
	if change.Action == v1alpha1.ResourceUpdate {
		if shown.Fields = diff.Compare(change.Live, change.Predicted); change.Faked {
			baseline := s.before[key]
			if baseline == change.Live {
				baseline = nil
			}
			shown = shown.WithFakes(baseline, s.secrets)
		}
		if len(shown.Fields) == 0 {
			return
		}
	}
	if change.Faked && s.after[key] != nil && key.GroupKind != manifest.Secret && b.control != nil && !reflect.DeepEqual(s.after[key], b.control.after[key]) {
		if s.faked == nil {
			s.faked = map[manifest.Key]bool{}
		}
		s.faked[key] = true
	}
	s.ciphertexts = append(s.ciphertexts, change.Ciphertexts...)
	secretApplier := b.control != nil && change.Action == v1alpha1.ResourceDelete && !b.control.world.Builds(ctx, change.Kustomization)
	b.objects = append(b.objects, plainChange{Change: shown, id: change.ID, kustomization: change.Kustomization, secretApplier: secretApplier})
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
