package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Effects is all that real Flux did to a fleet after a merge. An ID is Kind/namespace/name, or Kind/name.
type Effects struct {
	Failures []Failure       `json:"failures,omitempty"`
	Releases []ReleaseEffect `json:"releases,omitempty"`
	Objects  []ObjectEffect  `json:"objects,omitempty"`
}

// Failure is a Kustomization or ResourceSet that is not ready after the merge.
type Failure struct {
	ID      string `json:"id"`
	Message string `json:"message"`
	// Already is set if it was not ready before the merge either.
	Already bool `json:"already,omitempty"`
	// WaitsFor is the dependency that holds it back.
	WaitsFor string `json:"waitsFor,omitempty"`
	// Holds are the objects that carry its labels, before or after.
	Holds []string `json:"holds,omitempty"`
}

// ReleaseEffect is a HelmRelease for which Helm ran, or that began to fail.
type ReleaseEffect struct {
	ID           string `json:"id"`
	Action       string `json:"action"`
	ChartVersion string `json:"chartVersion,omitempty"`
	// Failure is Flux's message, and empty after a success.
	Failure string `json:"failure,omitempty"`
}

// ObjectEffect is an object that changed, or that was edited by hand just before the merge.
type ObjectEffect struct {
	ID string `json:"id"`
	// By is the applier whose labels it carries.
	By string `json:"by,omitempty"`
	// Action is Create, Update, Recreate or Delete, and empty if the merge itself did nothing.
	Action string   `json:"action,omitempty"`
	Fields []string `json:"fields,omitempty"`
	// GoneWith is the CRD whose deletion, in the same merge, takes all objects of its kind along.
	GoneWith string `json:"goneWith,omitempty"`
	// Edited are the paths of a plain object that were edited by hand since Flux last reconciled. "." is its deletion.
	Edited []string `json:"edited,omitempty"`
	// Undone are the paths that only returned to their state before that edit.
	Undone []string `json:"undone,omitempty"`
}

// WholeObject is the path that overlaps all others.
const WholeObject = "."

// Diff returns "" if got has the same effects, whatever Flux's words, and else a "-want +got" text.
func (want Effects) Diff(got Effects) string {
	return gocmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(Failure{}, "Message"),
		gocmp.Transformer("failed", func(r ReleaseEffect) string {
			return fmt.Sprint(r.ID, " ", r.Action, " ", r.ChartVersion, " ", r.Failure != "")
		}))
}

// MergeAll merges staging into main and reports all that real Flux then does.
func (f *Fleet) MergeAll(ctx context.Context) (Effects, error) {
	unedited := f.unedited
	f.unedited = cluster{}
	before, after, err := f.merge(ctx)
	if err != nil {
		return Effects{}, err
	}
	var effects Effects
	all := maps.Clone(unedited)
	maps.Copy(all, before)
	maps.Copy(all, after)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		switch object := all[key]; object.GroupVersionKind().GroupKind() {
		case helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind).GroupKind():
			release, err := f.releaseEffect(object, before, after)
			if err != nil {
				return effects, err
			}
			if release.Action != "None" || release.Failure != "" {
				effects.Releases = append(effects.Releases, release)
			}
		case kustomizev1.GroupVersion.WithKind(kustomizev1.KustomizationKind).GroupKind(), schema.GroupKind{Group: operatorGroup, Kind: resourceSetKind}:
			// One that was suspended as it waited for a dependency keeps that condition, though it has not failed.
			if message := failure(after[key]); message != "" && (awaitedDependency(message) == "" || !isSuspended(after[key]) || failure(before[key]) != "") {
				effects.Failures = append(effects.Failures, Failure{
					ID: idOf(object), Message: f.portable(message), Already: failure(before[key]) != "",
					WaitsFor: awaitedDependency(message), Holds: heldBy(idOf(object), before, after),
				})
			}
		}
		if effect := objectEffect(unedited[key], before[key], after[key]); !isBookkeeping(all[key]) && effect.Action+strings.Join(effect.Edited, "") != "" {
			if effect.Action == "Delete" {
				effect.GoneWith = deletedDefinition(all[key], before, after)
			}
			if slices.Contains(effect.Undone, WholeObject) && buildsAsBefore(effect.By, before, after) {
				// It would have come back just so without the merge.
				effect.Action, effect.Fields = "", nil
			}
			effects.Objects = append(effects.Objects, effect)
		}
	}
	return effects, nil
}

func isSuspended(object *unstructured.Unstructured) bool {
	suspended, _, _ := unstructured.NestedBool(object.Object, "spec", "suspend")
	return suspended
}

// buildsAsBefore reports whether a ready Kustomization has kept its spec and the digest of its build.
func buildsAsBefore(id string, before, after cluster) bool {
	build := func(object *unstructured.Unstructured) string {
		var flux fluxObject
		if object == nil || failure(object) != "" || runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &flux) != nil || len(flux.Status.History) == 0 {
			return ""
		}
		return fmt.Sprint(object.GetGeneration(), flux.Status.History[0].Digest)
	}
	for key, object := range before {
		if object.GetKind() == kustomizev1.KustomizationKind && idOf(object) == id {
			return build(object) != "" && build(object) == build(after[key])
		}
	}
	return false
}

func (f *Fleet) releaseEffect(object *unstructured.Unstructured, before, after cluster) (ReleaseEffect, error) {
	var message string
	// A message may name a folder that is new with each try.
	if key := describe(object); f.portable(failure(after[key])) != f.portable(failure(before[key])) {
		message = failure(after[key])
	}
	name := client.ObjectKeyFromObject(object)
	was, wasErr := before.release(name)
	is, isErr := after.release(name)
	// A correction that was due anyway is not the merge's doing.
	if retriesCorrection(is.Status.Conditions) && (was.Spec.Suspend || !gocmp.Equal(was.GetDriftDetection(), is.GetDriftDetection())) {
		message = correctingDrift + " fails"
	}
	observed, err := observeAction(name, before, after, message)
	err = errors.Join(wasErr, isErr, err)
	return ReleaseEffect{ID: idOf(object), Action: observed.Action, ChartVersion: WithoutHash(observed.ChartVersion.To), Failure: f.portable(observed.Message)}, err
}

// WithoutHash replaces the commit or digest in a chart version, which differs from lab to lab.
func WithoutHash(version string) string { return hashSuffix.ReplaceAllString(version, "$1+HASH") }

func objectEffect(unedited, before, after *unstructured.Unstructured) ObjectEffect {
	// Nothing empties a namespace here, so one that was deleted lingers.
	before, after = unlessDeleted(before), unlessDeleted(after)
	object := cmp.Or(after, before, unedited)
	if object == nil {
		return ObjectEffect{}
	}
	effect := ObjectEffect{ID: idOf(object), By: applierOf(object)}
	effect.Action, effect.Fields = transition(before, after)
	// Helm undoes an edit only because of the merge.
	if unedited == nil || effect.By == "" || strings.HasPrefix(effect.By, helmv2.HelmReleaseKind) {
		return effect
	}
	_, effect.Edited = transition(unedited, before)
	if before == nil {
		effect.Edited = []string{WholeObject}
		if after == nil {
			return effect
		}
		effect.Undone, effect.Action = effect.Edited, "Update"
		if _, effect.Fields = transition(unedited, after); len(effect.Fields) == 0 {
			effect.Action = ""
		}
		return effect
	}
	_, lasting := transition(unedited, after)
	effect.Fields = slices.DeleteFunc(effect.Fields, func(path string) bool {
		undone := OverlapsAny(path, effect.Edited) && !OverlapsAny(path, lasting)
		if undone {
			effect.Undone = append(effect.Undone, path)
		}
		return undone
	})
	if effect.Action == "Update" && len(effect.Fields) == 0 {
		effect.Action = ""
	}
	return effect
}

// transition names what became of an object, or returns "" if nothing did.
func transition(before, after *unstructured.Unstructured) (action string, fields []string) {
	switch {
	case before == nil && after == nil:
		return "", nil
	case before == nil:
		return "Create", nil
	case after == nil:
		return "Delete", nil
	}
	fields = changedFields(withoutMarks(before), withoutMarks(after))
	if before.GetUID() != after.GetUID() {
		return "Recreate", fields
	}
	if len(fields) == 0 {
		return "", nil
	}
	return "Update", fields
}

// withoutMarks leaves out the lab's reconcile requests, the finalizers of Flux's own kinds,
// the labels that name a Kustomization, a DaemonSet's count of its templates, and the UID that a Job copies into its selector.
func withoutMarks(object *unstructured.Unstructured) *unstructured.Unstructured {
	object = object.DeepCopy()
	if text, err := object.MarshalJSON(); err == nil && object.GetKind() == "Job" {
		_ = object.UnmarshalJSON([]byte(strings.ReplaceAll(string(text), string(object.GetUID()), "UID")))
	}
	if slices.Contains(fluxKinds(), object.GroupVersionKind()) {
		object.SetFinalizers(nil)
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", meta.ReconcileRequestAnnotation)
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", appsv1.DeprecatedTemplateGeneration)
	unstructured.RemoveNestedField(object.Object, "metadata", "labels", kustomizeNameLabel)
	unstructured.RemoveNestedField(object.Object, "metadata", "labels", kustomizeNamespaceLabel)
	return object
}

// deletedDefinition returns the ID of an object's CRD if the merge deleted that, and else "".
func deletedDefinition(object *unstructured.Unstructured, before, after cluster) string {
	for key, crd := range before {
		if crd.GetKind() == "CustomResourceDefinition" && unlessDeleted(after[key]) == nil &&
			text(crd, "spec", "group") == object.GroupVersionKind().Group && text(crd, "spec", "names", "kind") == object.GetKind() {
			return idOf(crd)
		}
	}
	return ""
}

func unlessDeleted(object *unstructured.Unstructured) *unstructured.Unstructured {
	if object == nil || object.GetDeletionTimestamp() != nil {
		return nil
	}
	return object
}

// isBookkeeping is true of Helm's records and hooks, the HelmChart that helm-controller makes for itself, and stored reports.
func isBookkeeping(object *unstructured.Unstructured) bool {
	return isHelmRecord(object) || object.GetAnnotations()["helm.sh/hook"] != "" ||
		object.GetKind() == sourcev1.HelmChartKind && object.GetAnnotations()["meta.helm.sh/release-name"] == "" && object.GetLabels()[kustomizeNameLabel] == "" ||
		slices.ContainsFunc(object.GetOwnerReferences(), func(owner metav1.OwnerReference) bool {
			return owner.APIVersion == v1alpha1.GroupVersion.String()
		})
}

func idOf(object *unstructured.Unstructured) string {
	return v1alpha1.ResourceID{Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}.String()
}

func applierOf(object *unstructured.Unstructured) string {
	switch labels := object.GetLabels(); {
	case labels[helmNameLabel] != "":
		return helmv2.HelmReleaseKind + "/" + labels[helmNamespaceLabel] + "/" + labels[helmNameLabel]
	case labels[kustomizeNameLabel] != "":
		return kustomizev1.KustomizationKind + "/" + labels[kustomizeNamespaceLabel] + "/" + labels[kustomizeNameLabel]
	case labels[resourceSetNameLabel] != "":
		return resourceSetKind + "/" + labels[resourceSetNamespaceLabel] + "/" + labels[resourceSetNameLabel]
	}
	return ""
}

func heldBy(applier string, states ...cluster) (ids []string) {
	for _, state := range states {
		for _, object := range state {
			if applierOf(object) == applier {
				ids = append(ids, idOf(object))
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
