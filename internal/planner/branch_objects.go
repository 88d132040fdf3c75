package planner

import (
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
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// plainChange is a change to an object that a Kustomization applies itself.
type plainChange struct {
	diff.Change
	id            manifest.Key
	kustomization manifest.Key
}

// afterObjects has the plain objects that the report names, and both runs' builds of them.
type afterObjects struct {
	afterKustomizations
	objects []plainChange
	// unlisted are the HelmReleases that Helm acts on, if the policy has rules for them.
	unlisted   []diff.Change
	drift      []diff.Change
	autoscaled map[manifest.Key]bool
	// contents says what the namespaces and definitions that are pruned hold now.
	contents   map[manifest.Key]string
	redeclared []findings.Redeclared
	// faked are the objects into which a fake went.
	faked   map[manifest.Key]bool
	crowded crowding
}

// compareObjects picks the plain objects to list, and has both runs build them.
func (k afterKustomizations) compareObjects(ctx context.Context) (b afterObjects, err error) {
	b.afterKustomizations = k
	if b.crowded, err = k.checkRoom(ctx); err != nil {
		return b, err
	}
	var subjects, unlisted []cluster.Subject
	acting, listed := k.actingReleases(), map[manifest.Key]bool{}
	hasRules := k.Options.Policy != nil && len(k.Options.Policy.Rules) > 0
	for _, r := range k.reconciled.results {
		for _, change := range r.Changes {
			key := change.Key()
			subject := cluster.Subject{ID: key, Writer: r.Name, Live: change.Live}
			switch change, toBeListed := toList(change, acting); {
			case change.Action == v1alpha1.ResourceCreate && change.Refusal == nil && listed[key]:
				// Two appliers add it. The scan has a finding unless they add the same.
			case toBeListed:
				listed[key] = true
				b.objects, subjects = append(b.objects, plainChange{Change: change, id: key, kustomization: r.Name}), append(subjects, subject)
			case hasRules && change.Action != "" && key.GroupKind == releaseKind:
				// The report tells it as a release, and a policy's rules get it less its values.
				b.unlisted, unlisted = append(b.unlisted, withoutValueFields(change)), append(unlisted, subject)
			}
		}
		for _, drifted := range r.Drift {
			if drifted.Key().GroupKind != releaseKind {
				b.drift = append(b.drift, drifted)
				subjects = append(subjects, cluster.Subject{ID: drifted.Key(), Writer: r.Name, Live: drifted.Live, Drifted: true})
			}
		}
	}
	subjects = slices.Concat(subjects, k.reconciled.troubled(), unlisted)
	b.shown = b.shown.built(ctx, subjects)
	if b.control, err = b.scanControl(ctx); err != nil {
		return b, err
	}
	if b.control == nil && len(b.redaction.Values) > 0 {
		b.control = &scanned{Scan: b.shown.Scan, state: b.shown.state, secrets: b.shown.secrets.NewControl()}
	}
	if b.control != nil {
		b.control = b.control.builtAsControl(ctx, subjects, b.redaction)
		b.reconciled = b.reconciled.withSecretNames(ctx, b.control.state)
	}
	b.objects, b.faked = b.shown.withGeneratedPaired(b.objects), b.findFaked()
	b.autoscaled, b.contents, b.redeclared = autoscaled(ctx, b.own, b.drift), b.countContents(ctx), b.findRedeclared(ctx)
	return b, ctx.Err()
}

// actingReleases are those on which Helm acts.
func (b afterReleases) actingReleases() map[manifest.Key]bool {
	acting := map[manifest.Key]bool{}
	for _, one := range b.releases {
		acting[one.id()] = one.result().Action != v1alpha1.ActionNone
	}
	return acting
}

// toList leaves out of a change what is told elsewhere: a move between Kustomizations, and what Helm acts on.
func toList(change diff.Change, actingReleases map[manifest.Key]bool) (_ diff.Change, listed bool) {
	if change.Refusal != nil {
		return change, true
	}
	editsMetadata := change.Action == v1alpha1.ResourceUpdate && slices.ContainsFunc(change.Fields, func(field fieldpath.Change) bool {
		return field.Path.Within(fieldpath.Keys("metadata")) && !kustomization.IsOwnerLabel(field.Path)
	})
	// An edit that Helm does not act on, such as a new interval or annotation, is listed like any other object's.
	if !editsMetadata && actingReleases[change.Key()] {
		return change, false
	}
	if change.Action != v1alpha1.ResourceUpdate || change.Opaque || change.Recreated {
		return change, true
	}
	if change.Key().GroupKind == releaseKind {
		change = withoutValueFields(change)
	}
	return change, slices.ContainsFunc(change.Fields, func(field fieldpath.Change) bool { return !kustomization.IsOwnerLabel(field.Path) })
}

var valuesPath = fieldpath.Keys("spec", "values")

func withoutValueFields(release diff.Change) diff.Change {
	release.Fields = slices.DeleteFunc(slices.Clone(release.Fields), func(field fieldpath.Change) bool { return field.Path.Within(valuesPath) })
	return release
}

// withGeneratedPaired gives a generated ConfigMap the lines in which it differs from the one that it replaces.
func (s *scanned) withGeneratedPaired(objects []plainChange) []plainChange {
	generated := func(object plainChange) (manifest.Key, bool) {
		id := object.id
		id.Name = secrets.BaseName(id.Name)
		return id, id != object.id && id.GroupKind == schema.GroupKind{Kind: "ConfigMap"} && object.Refusal == nil
	}
	deleted := map[manifest.Key]*unstructured.Unstructured{}
	for _, object := range objects {
		if id, ok := generated(object); ok && object.deletes() {
			deleted[id] = object.Live
		}
	}
	objects = slices.Clone(objects)
	for i, object := range objects {
		id, ok := generated(object)
		// Fakes are compared only with fakes.
		if !ok || object.Action != v1alpha1.ResourceCreate || deleted[id] == nil || object.Faked && !s.secrets.IsFake() {
			continue
		}
		before, after := s.before[manifest.KeyOf(deleted[id])], s.after[object.Key()]
		if before != nil && after != nil && before != deleted[id] {
			objects[i].Replaces = deleted[id]
			objects[i].Fields = slices.DeleteFunc(diff.Compare(before, after), func(field fieldpath.Change) bool { return field.Path.Within(fieldpath.Keys("metadata")) })
		}
	}
	return objects
}

func (b afterObjects) findFaked() map[manifest.Key]bool {
	faked := map[manifest.Key]bool{}
	for _, object := range b.objects {
		built := b.shown.after[object.Key()]
		if object.Faked && built != nil && object.id.GroupKind != manifest.Secret && b.control != nil && !reflect.DeepEqual(built, b.control.after[object.Key()]) {
			faked[object.Key()] = true
		}
	}
	return faked
}

// built returns the scan with the subjects as its run has them before and after the merge.
func (s *scanned) built(ctx context.Context, subjects []cluster.Subject) *scanned {
	s = new(*s)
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
	return s
}

// withoutValues leaves a HelmRelease's values to its own result. It takes nil.
func withoutValues(object *unstructured.Unstructured) *unstructured.Unstructured {
	if object == nil || manifest.KeyOf(object).GroupKind != releaseKind {
		return object
	}
	return manifest.ObjectOf(fieldpath.Without(object.Object, valuesPath))
}

// builtAsControl is built, and also differs wherever a value that spec.redact names could come from: in any ConfigMap, or in what an applier passes on.
func (s *scanned) builtAsControl(ctx context.Context, subjects []cluster.Subject, redaction redact.Options) *scanned {
	if s = s.built(ctx, subjects); len(redaction.Values) == 0 {
		return s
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
	return s
}

// countContents looks into what is pruned as the Kustomization that prunes it.
func (b afterObjects) countContents(ctx context.Context) map[manifest.Key]string {
	deleted := map[manifest.Key][]diff.Change{}
	for _, object := range b.objects {
		if kind := object.id.GroupKind; object.Live != nil && (kind == manifest.Namespace || kind == manifest.CRD) {
			deleted[object.kustomization] = append(deleted[object.kustomization], object.Change)
		}
	}
	contents := map[manifest.Key]string{}
	for name, changes := range deleted {
		maps.Copy(contents, contentsOf(ctx, b.reconciled.clusters[name], changes))
	}
	return contents
}
