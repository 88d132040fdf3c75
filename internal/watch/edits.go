package watch

import (
	"encoding/binary"
	"hash/maphash"
	"maps"
	"slices"
	"strings"

	fluxmeta "github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// slimmed starts a generateName that no object can have.
const slimmed = "/"

var seed = maphash.MakeSeed()

// slim keeps of an object's metadata only what says which version it is, and whether that differs from another
// in more than status. It drops annotations too: kubectl keeps a copy of a Secret's data in one.
func slim(watched any) (any, error) {
	object, ok := watched.(*metav1.PartialObjectMetadata)
	if !ok || strings.HasPrefix(object.GenerateName, slimmed) {
		return watched, nil
	}
	kept := metav1.ObjectMeta{Name: object.Name, Namespace: object.Namespace, ResourceVersion: object.ResourceVersion}
	kept.GenerateName = markOf(object).encode()
	if labels := object.Labels; labels["owner"] == "helm" {
		kept.UID, kept.Labels = object.UID, map[string]string{"name": labels["name"], "version": labels["version"], "status": labels["status"]}
	}
	object.ObjectMeta = kept
	return object, nil
}

// mark tells an edit from a write to the status, by metadata alone.
type mark struct {
	// sum covers the generation, and the metadata that people and controllers set.
	sum uint64
	// whole is set if an edit that led to this version would have changed sum.
	whole bool
}

func (m mark) encode() string {
	text := binary.BigEndian.AppendUint64([]byte(slimmed), m.sum)
	if m.whole {
		text = append(text, 1)
	}
	return string(text)
}

func markOf(object metav1.Object) mark {
	if encoded, ok := strings.CutPrefix(object.GetGenerateName(), slimmed); ok {
		return mark{sum: binary.BigEndian.Uint64([]byte(encoded)), whole: len(encoded) > 8}
	}
	var sum maphash.Hash
	sum.SetSeed(seed)
	add := func(texts ...string) {
		for _, text := range texts {
			maphash.WriteComparable(&sum, text)
		}
	}
	maphash.WriteComparable(&sum, object.GetGeneration())
	maphash.WriteComparable(&sum, object.GetDeletionTimestamp() != nil)
	add(string(object.GetUID()))
	for _, entries := range []map[string]string{object.GetLabels(), object.GetAnnotations()} {
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			if key != fluxmeta.ReconcileRequestAnnotation {
				add(key, entries[key])
			}
		}
		add("")
	}
	add(object.GetFinalizers()...)
	for _, owner := range object.GetOwnerReferences() {
		add(string(owner.UID))
	}
	if object.GetGeneration() > 0 {
		return mark{sum: sum.Sum64(), whole: true}
	}
	// Services, claims and others have no generation. Their managers' times, in seconds, tell who wrote last.
	var lastEdit, lastStatus int64
	for _, entry := range object.GetManagedFields() {
		switch {
		case entry.Time == nil:
		case entry.Subresource == "status":
			lastStatus = max(lastStatus, entry.Time.Unix())
		default:
			lastEdit = max(lastEdit, entry.Time.Unix())
			maphash.WriteComparable(&sum, entry.Time.Unix())
			if entry.FieldsV1 != nil {
				add(entry.FieldsV1.String())
			}
		}
	}
	return mark{sum: sum.Sum64(), whole: lastStatus > lastEdit}
}

// edited reports whether more than the status may have changed.
func edited(before, after metav1.Object) bool {
	updated := markOf(after)
	return !updated.whole || updated.sum != markOf(before).sum
}
