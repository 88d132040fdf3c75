package redact

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/report"
)

// Random stands in a name or body for what differs on every render.
const Random = "(random)"

// built is one object as the two runs built it, on one side of the merge.
type built struct {
	shown, control *unstructured.Unstructured
	// namespace and name may be shown. They are empty if the control run lacks the object.
	namespace, name string
}

// find also pairs an object whose name holds a secret with the control run's.
func (r *Redactor) find(key manifest.Key, shown, control plan.Objects) built {
	b := built{shown: shown[key]}
	if b.control = control[key]; b.control != nil {
		b.namespace, b.name = key.Namespace, key.Name
		return b
	}
	candidates := map[string]manifest.Key{}
	for other := range control {
		if _, inNamespace := r.markers.name(key.Namespace, other.Namespace); other.GroupKind == key.GroupKind && shown[other] == nil && inNamespace {
			if known, taken := candidates[other.Name]; !taken || other.Compare(known) < 0 {
				candidates[other.Name] = other
			}
		}
	}
	name, marked, found := r.markers.bestName(key.Name, slices.Collect(maps.Keys(candidates)))
	if !found {
		return b
	}
	b.control, b.name = control[candidates[name]], marked
	b.namespace, _ = r.markers.name(key.Namespace, candidates[name].Namespace)
	// In a run with fakes, a live object has another name than either run's.
	for _, other := range slices.SortedFunc(maps.Keys(shown), manifest.Key.Compare) {
		if b.shown == nil && other.GroupKind == key.GroupKind && control[other] == nil && fits(other.Name, b.name) && fits(other.Namespace, b.namespace) {
			b.shown = shown[other]
		}
	}
	return b
}

// sidesOf returns an object as it was built before and after the merge.
func (r *Redactor) sidesOf(change diff.Change) (before, after built) {
	key := change.Key()
	before, after = r.find(key, r.shown.Before, r.control.Before), r.find(key, r.shown.After, r.control.After)
	if change.Replaces != nil {
		before = r.find(manifest.KeyOf(change.Replaces), r.shown.Before, r.control.Before)
	}
	// No value reaches a chart's crds/, so they are as public as the chart.
	isPublic := r.control == r.shown || change.Static && key.GroupKind == manifest.CRD && r.control.After != nil
	if isPublic && before.shown == nil && after.shown == nil {
		own := built{change.Object, change.Object, key.Namespace, key.Name}
		if change.Action == v1alpha1.ResourceDelete {
			return built{namespace: key.Namespace, name: key.Name}, after
		}
		after = own
	}
	if r.shown.Corrects {
		after = before
	}
	return before, after
}

func (b built) pair() pair {
	if b.shown == nil && b.control != nil {
		return pair{unknown: true}
	}
	return pairOf(contentOf(b.shown), contentOf(b.control))
}

// contentOf returns an object's content, with a Secret's keys where the server stores them.
func contentOf(object *unstructured.Unstructured) map[string]any {
	if object == nil {
		return nil
	}
	content := diff.Content(object)
	if plain, ok := content["stringData"].(map[string]any); ok && manifest.KeyOf(object).GroupKind == manifest.Secret {
		merged := map[string]any{}
		data, _ := content["data"].(map[string]any)
		maps.Copy(merged, data)
		maps.Copy(merged, plain)
		content["data"] = merged
		delete(content, "stringData")
	}
	return content
}

// ID returns an object's identity, less what came from a secret or from chance.
func (r *Redactor) ID(change diff.Change) v1alpha1.ResourceID {
	id, key := manifest.IDOf(change.Object), change.Key()
	before, after := r.sidesOf(change)
	switch known := cmp.Or(after.name, before.name); {
	case id.Name == "" && after.control != nil, r.shown.Varied != nil && r.shown.After[key] != nil && r.shown.Varied[key] == nil && known != "":
		id.Namespace, id.Name = after.namespace, Random
	case known != "":
		id.Namespace, id.Name = cmp.Or(after.namespace, before.namespace), known
	default:
		id.Name = report.Masked
		if id.Namespace != "" && !r.anyInControl(func(other manifest.Key) bool { return other.Namespace == key.Namespace }) {
			id.Namespace = report.Masked
		}
		if !diff.IsBuiltIn(change.Object) && change.Live == nil && !r.anyInControl(func(other manifest.Key) bool { return other.GroupKind == key.GroupKind }) {
			id.APIVersion, id.Kind = report.Masked, report.Masked
		}
	}
	if after.control != nil && change.Action != v1alpha1.ResourceDelete && after.shown != nil && after.shown.GetAPIVersion() != after.control.GetAPIVersion() {
		id.APIVersion = report.Masked
	}
	for _, text := range []*string{&id.APIVersion, &id.Kind, &id.Namespace, &id.Name} {
		*text = r.branch.scrub(*text)
	}
	return id
}

func (r *Redactor) anyInControl(matches func(manifest.Key) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(r.control.After)), matches) || slices.ContainsFunc(slices.Collect(maps.Keys(r.control.Before)), matches)
}

func (r *Redactor) viewsOf(change diff.Change) sides {
	before, after := r.sidesOf(change)
	s := sides{from: r.viewOf(before.pair(), r.live), to: r.viewOf(after.pair(), r.branch)}
	if r.shown.Corrects {
		s.to.scrubber, s.to.stored = r.live, true
	}
	// An object that neither run accounts for may be anything.
	if before.shown == nil && after.shown == nil && r.control != r.shown {
		s.from.root.unknown, s.to.root.unknown = true, true
	}
	for _, v := range []*view{&s.from, &s.to} {
		v.isSecret, v.earlier = change.Key().GroupKind == manifest.Secret, s.from.root.control
	}
	if varied := r.shown.Varied[change.Key()]; varied != nil {
		s.random = fieldpath.Diff(s.to.root.shown, contentOf(varied))
	}
	return s
}

func (s sides) fieldsOf(change diff.Change) []shownField {
	if change.Opaque {
		return []shownField{{FieldChange: v1alpha1.FieldChange{Path: ".", Masked: true}, shortened: true, partial: true}}
	}
	return s.fields(change.Fields)
}

// Paths returns the paths of some of an object's fields.
func (r *Redactor) Paths(change diff.Change) (paths []string) {
	for _, field := range r.viewsOf(change).fieldsOf(change) {
		paths = append(paths, field.Path)
	}
	return paths
}

// IsPublic reports whether nothing in a new object depends on a secret or on chance.
func (r *Redactor) IsPublic(change diff.Change) bool {
	s := r.viewsOf(change)
	return r.ID(change) == manifest.IDOf(change.Object) && len(s.random) == 0 && fieldpath.Equal(s.to.show(s.to.root.shown, s.to.root, nil), contentOf(change.Object))
}

// Object returns what may be shown of a new object, and whether that is more than its kind.
func (r *Redactor) Object(change diff.Change) (*unstructured.Unstructured, bool) {
	s := r.viewsOf(change)
	return manifest.ObjectOf(withoutEmptyMetadata(s.to.whole(r.ID(change), s.random))), s.to.root.present && !s.to.root.unknown
}

// resource passes one object's change, and returns its bodies too.
func (r *Redactor) resource(change diff.Change) (v1alpha1.ResourceChange, report.Body) {
	s := r.viewsOf(change)
	fields := s.fieldsOf(change)
	resource := v1alpha1.ResourceChange{ResourceID: r.ID(change), Action: change.Action, Rollout: change.Rollout(), Fields: plain(fields)}
	if change.Action == v1alpha1.ResourceCreate && resource.Name != Random && !r.IsPublic(change) || slices.ContainsFunc(fields, func(f shownField) bool { return f.partial }) {
		r.hidden = append(r.hidden, hiddenContent(s, change))
	}
	body := s.body(change, resource.ResourceID, fields)
	if old := change.Replaces; old != nil {
		id := r.ID(diff.Change{Object: old, Live: old, Action: v1alpha1.ResourceDelete})
		resource.Replaces, body.Before = id.Name, encode(s.from.whole(id, nil))
	}
	return resource, body
}

// hiddenContent is what the merge writes, as it was built: the API server adds things that differ each time.
func hiddenContent(s sides, change diff.Change) any {
	content := withoutRandom(s.to.root.shown, s.random)
	if change.Action == v1alpha1.ResourceCreate || change.Opaque {
		return content
	}
	var written []any
	for _, field := range change.Fields {
		if value, found := fieldpath.Get(content, field.Path); found {
			written = append(written, value)
		}
	}
	return written
}

// drift passes one object's drift, both sides of which are production's.
func (r *Redactor) drift(change diff.Change) v1alpha1.ResourceChange {
	s := r.viewsOf(change)
	s.to, s.random = s.from, nil
	s.from.stored = true
	return v1alpha1.ResourceChange{ResourceID: r.ID(change), Action: change.Action, Fields: plain(s.fieldsOf(change))}
}

// resources sorts after masking, so that the order says nothing about a hidden name.
func (r *Redactor) resources() (resources []v1alpha1.ResourceChange, bodies []report.Body) {
	type shown struct {
		resource v1alpha1.ResourceChange
		body     report.Body
	}
	all := make([]shown, len(r.shown.Changes))
	for i, change := range r.shown.Changes {
		all[i].resource, all[i].body = r.resource(change)
	}
	slices.SortStableFunc(all, func(a, b shown) int { return compareResources(a.resource, b.resource) })
	for _, one := range all {
		resources, bodies = append(resources, one.resource), append(bodies, one.body)
	}
	return resources, bodies
}

func (r *Redactor) allDrift() (drift []v1alpha1.ResourceChange) {
	for _, change := range r.shown.Drift {
		drift = append(drift, r.drift(change))
	}
	slices.SortStableFunc(drift, compareResources)
	return drift
}

func compareResources(a, b v1alpha1.ResourceChange) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Action, b.Action))
}
