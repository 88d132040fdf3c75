// Package caution says what a change means: who gains access, what becomes reachable, what will not start.
// It reads only objects that have passed the redactor, so it can neither tell a secret nor send one anywhere.
package caution

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
)

// Part is one release's result, or the plain objects of a branch.
type Part struct {
	// Release is nil for plain objects.
	Release *report.Release
	Objects []report.Object
	// Dormant are the hooks that the merge does not run. They get no caution.
	Dormant []report.Object
	Images  []v1alpha1.ImageChange
	Cluster Cluster
}

// Cluster is what cautions ask beyond the merge. Each question comes on behalf of an object,
// and is answered with the rights of whoever applies that. Errors are in words that may be shown.
type Cluster interface {
	// Input describes a Secret, ConfigMap or claim as it will be after the merge.
	Input(ctx context.Context, asker report.Object, key manifest.Key) (Input, error)
	// Workloads lists the live ones in the asker's namespace.
	Workloads(ctx context.Context, asker report.Object) ([]Workload, error)
	// Image reports whether a registry has one of the asker's images.
	Image(ctx context.Context, asker report.Object, image string) (bool, error)
}

// Merge is every change that the merge makes in one cluster.
type Merge struct {
	byKey       map[manifest.Key][]report.Object
	byKind      map[schema.GroupKind][]report.Object
	inNamespace map[string][]report.Object
	effects     map[manifest.Key][]effect
	// charts are the changes of version that releases tell.
	charts []v1alpha1.Transition
	// Incomplete is set if there may be more changes, so that nothing can be called missing.
	Incomplete bool
}

// NewMerge indexes the changes of all parts.
func NewMerge(parts ...Part) *Merge {
	m := &Merge{
		byKey: map[manifest.Key][]report.Object{}, byKind: map[schema.GroupKind][]report.Object{},
		inNamespace: map[string][]report.Object{}, effects: map[manifest.Key][]effect{},
	}
	for _, part := range parts {
		for _, object := range part.Objects {
			key := KeyOf(object)
			m.byKey[key] = append(m.byKey[key], object)
			m.byKind[key.GroupKind] = append(m.byKind[key.GroupKind], object)
			m.inNamespace[key.Namespace] = append(m.inNamespace[key.Namespace], object)
			for _, e := range effectsOf(object) {
				m.effects[e.key] = append(m.effects[e.key], e)
			}
		}
		if part.Release != nil && part.Release.Chart != nil {
			m.charts = append(m.charts, part.Release.Chart.Version)
		}
	}
	return m
}

// KeyOf returns an object's identity as it is shown.
func KeyOf(object report.Object) manifest.Key {
	return manifest.NewKey(object.GroupKind(), object.Namespace, object.Name)
}

func deleted(object report.Object) bool { return object.Action == v1alpha1.ResourceDelete }

// written finds an object that the merge creates or updates. One applier may delete what another writes.
func (m *Merge) written(key manifest.Key) (report.Object, bool) {
	i := slices.IndexFunc(m.byKey[key], func(object report.Object) bool { return !deleted(object) })
	if i < 0 {
		return report.Object{}, false
	}
	return m.byKey[key][i], true
}

func (m *Merge) deletes(key manifest.Key) bool {
	_, written := m.written(key)
	return !written && len(m.byKey[key]) > 0
}

func (m *Merge) deletesNamespace(name string) bool {
	return m.deletes(manifest.Key{GroupKind: manifest.Namespace, Name: name})
}

// siblings returns the changed objects of the same kind and namespace, the object itself included.
func (m *Merge) siblings(object report.Object) (siblings []report.Object) {
	for _, other := range m.byKind[object.GroupKind()] {
		if other.Namespace == object.Namespace {
			siblings = append(siblings, other)
		}
	}
	return siblings
}

// predecessors returns what the object was, or for a new one, what the deleted objects were whose place it may take.
func (m *Merge) predecessors(object report.Object) (before []map[string]any) {
	if object.Before() != nil {
		return []map[string]any{object.Before()}
	}
	for _, other := range m.siblings(object) {
		if deleted(other) {
			before = append(before, other.Before())
		}
	}
	return before
}

// Result is what Check found.
type Result struct {
	Found []v1alpha1.Finding
	// Unchecked are notes about what the cluster or a registry could not be asked.
	Unchecked []v1alpha1.Finding
}

// Check returns a part's cautions. The merge includes the part.
func Check(ctx context.Context, part Part, merge *Merge) (result Result) {
	for _, object := range part.Objects {
		if object.Action == "" {
			continue
		}
		for _, rule := range []struct {
			code  v1alpha1.FindingCode
			judge func(*Merge, report.Object) string
		}{
			{v1alpha1.WiderAccess, widerAccess}, {v1alpha1.WeakerPodSecurity, weakerPodSecurity},
			{v1alpha1.NetworkPolicyRemoved, networkPolicyRemoved}, {v1alpha1.Exposed, exposed}, {v1alpha1.ScaledToZero, scaledToZero},
		} {
			if message := rule.judge(merge, object); message != "" {
				result.add(rule.code, object, "%s", message)
			}
		}
	}
	result.Found = append(result.Found, versionCautions(part, merge)...)
	result.checkReferences(ctx, part, merge)
	result.checkImages(ctx, part)
	return result
}

func (r *Result) add(code v1alpha1.FindingCode, object report.Object, format string, args ...any) {
	r.Found = append(r.Found, v1alpha1.NewFinding(code, object.String(), fmt.Sprintf(format, args...)))
}

// doubts are things that could not be checked, by the cause.
type doubts map[string][]string

func (r *Result) note(d doubts) {
	for cause, things := range d {
		r.Unchecked = append(r.Unchecked, v1alpha1.NewFinding(v1alpha1.NotChecked, "", fmt.Sprintf("The preview could not look for %s: %s.", few(things), cause)))
	}
}

// few lists some items, sorted and without repeats.
func few(items []string) string {
	return findings.Few(slices.Compact(slices.Sorted(slices.Values(items))), 4)
}
