package lab

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const maxSettleRounds = 20

// fluxKinds lists Flux's kinds in the order in which a change flows through them.
func fluxKinds() []schema.GroupVersionKind {
	return append([]schema.GroupVersionKind{
		sourcev1.GroupVersion.WithKind(sourcev1.GitRepositoryKind),
		kustomizev1.GroupVersion.WithKind(kustomizev1.KustomizationKind),
		sourcev1.GroupVersion.WithKind(sourcev1.OCIRepositoryKind),
		sourcev1.GroupVersion.WithKind(sourcev1.HelmRepositoryKind),
		sourcev1.GroupVersion.WithKind(sourcev1.HelmChartKind),
		helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind),
	}, operatorKinds()...)
}

// fetchedKinds lists the kinds that the source stand-in reconciles.
func fetchedKinds() []schema.GroupVersionKind {
	return slices.DeleteFunc(fluxKinds(), func(kind schema.GroupVersionKind) bool { return !strings.HasSuffix(kind.Kind, "Repository") })
}

// fluxObject holds the fields that show how far any Flux object has got.
type fluxObject struct {
	Spec struct {
		Suspend   bool   `json:"suspend"`
		Type      string `json:"type"`
		SourceRef struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"sourceRef"`
		DependsOn []meta.NamespacedObjectReference `json:"dependsOn"`
	} `json:"spec"`
	Status struct {
		Conditions      []metav1.Condition `json:"conditions"`
		LastHandled     string             `json:"lastHandledReconcileAt"`
		LastAttempted   string             `json:"lastAttemptedRevision"`
		Artifact        meta.Artifact      `json:"artifact"`
		History         []helmv2.Snapshot  `json:"history"`
		InstallFailures int64              `json:"installFailures"`
		UpgradeFailures int64              `json:"upgradeFailures"`
	} `json:"status"`
}

// Settle returns once real Flux has nothing left to do: every object of the
// fleet was asked to reconcile, in order, and none of them changed.
func (f *Fleet) Settle(ctx context.Context) error {
	if err := f.Fetch(ctx, ProductionBranch); err != nil {
		return err
	}
	var state string
	for range maxSettleRounds {
		before, err := f.awaitIdle(ctx, f.kinds()...)
		if err != nil {
			return err
		}
		for _, kind := range f.kinds()[1:] {
			if err := f.reconcileAll(ctx, kind); err != nil {
				return err
			}
		}
		if state, err = f.awaitIdle(ctx, f.kinds()...); err != nil || state == before {
			return err
		}
	}
	return fmt.Errorf("after %d rounds Flux still changes things:\n%s", maxSettleRounds, state)
}

// reconcileAll asks those that depend on others last, since a request makes an object not ready for a moment.
func (f *Fleet) reconcileAll(ctx context.Context, kind schema.GroupVersionKind) error {
	var independent, dependent []*unstructured.Unstructured
	if err := f.eachActive(ctx, []schema.GroupVersionKind{kind}, func(object *unstructured.Unstructured, flux fluxObject) error {
		if len(flux.Spec.DependsOn) == 0 {
			independent = append(independent, object)
		} else {
			dependent = append(dependent, object)
		}
		return nil
	}); err != nil {
		return err
	}
	for _, batch := range [][]*unstructured.Unstructured{independent, dependent} {
		for _, object := range batch {
			if _, err := f.lab.RequestReconcile(ctx, object); client.IgnoreNotFound(err) != nil {
				return err
			}
		}
		if len(batch) > 0 {
			if _, err := f.awaitIdle(ctx, kind); err != nil {
				return err
			}
		}
	}
	return nil
}

// awaitIdle waits until no object of these kinds has work under way, and returns their state.
func (f *Fleet) awaitIdle(ctx context.Context, kinds ...schema.GroupVersionKind) (state string, err error) {
	var busy *unstructured.Unstructured
	err = Eventually(ctx, func() (err error) {
		// Until the one that was busy moves, nothing else needs to be read.
		if busy != nil {
			current := &metav1.PartialObjectMetadata{}
			current.SetGroupVersionKind(busy.GroupVersionKind())
			if f.lab.Client.Get(ctx, client.ObjectKeyFromObject(busy), current) == nil && current.ResourceVersion == busy.GetResourceVersion() {
				return fmt.Errorf("%s is still busy: %v", describe(busy), busy.Object["status"])
			}
		}
		state, busy, err = f.idleState(ctx, kinds)
		return err
	})
	return state, err
}

// idleState returns the state of all objects of these kinds, or else an error and the object that must move first.
func (f *Fleet) idleState(ctx context.Context, kinds []schema.GroupVersionKind) (state string, busy *unstructured.Unstructured, err error) {
	revisions, failures := map[string]string{}, map[string]string{}
	if err := f.eachActive(ctx, kinds, func(object *unstructured.Unstructured, flux fluxObject) error {
		line, err := idleLine(object, flux)
		if state += line; err != nil {
			busy = object
			return err
		}
		revisions[idOf(object)] = flux.Status.Artifact.Revision
		if object.GetKind() != kustomizev1.KustomizationKind {
			return nil
		}
		failures[idOf(object)] = failure(object)
		source := flux.Spec.SourceRef
		revision := revisions[source.Kind+"/"+object.GetNamespace()+"/"+source.Name]
		if source.Name == ProductionSource && revision != "" && failure(object) == "" && revision != flux.Status.LastAttempted {
			return fmt.Errorf("%s has not met %s", describe(object), revision)
		}
		return nil
	}); err != nil {
		return "", busy, err
	}
	// A dependency that is missing, suspended or failing stays so.
	for id, message := range failures {
		if message, active := failures[awaitedDependency(message)]; active && message == "" {
			return "", nil, fmt.Errorf("%s waits for a dependency that is ready", id)
		}
	}
	return state, nil, nil
}

var dependencyMessage = regexp.MustCompile(`^dependency '([^']+)'`)

// awaitedDependency returns the ID of the Kustomization that a failure's message waits for, or "".
func awaitedDependency(message string) string {
	if match := dependencyMessage.FindStringSubmatch(message); match != nil {
		return kustomizev1.KustomizationKind + "/" + match[1]
	}
	return ""
}

func idleLine(object *unstructured.Unstructured, flux fluxObject) (string, error) {
	status := flux.Status
	ready := apimeta.FindStatusCondition(status.Conditions, meta.ReadyCondition)
	switch {
	case object.GetDeletionTimestamp() != nil:
		return "", fmt.Errorf("%s is being deleted: %v", describe(object), ready)
	case ready == nil || ready.Status == metav1.ConditionUnknown && !retriesCorrection(status.Conditions) || !observesGeneration(status.Conditions, object.GetGeneration()):
		return "", fmt.Errorf("%s is in progress: %v", describe(object), ready)
	case status.LastHandled != object.GetAnnotations()[meta.ReconcileRequestAnnotation]:
		return "", fmt.Errorf("%s has not answered a reconcile request: %v", describe(object), ready)
	}
	version, build := 0, ""
	for _, snapshot := range status.History {
		version = max(version, snapshot.Version)
	}
	if object.GetKind() == kustomizev1.KustomizationKind && len(status.History) > 0 {
		build = status.History[0].Digest
	}
	if object.GroupVersionKind().Group == operatorGroup {
		build = text(object, "status", "lastAppliedRevision") + text(object, "status", "lastExportedRevision")
	}
	return fmt.Sprintln(describe(object), object.GetGeneration(), ready.Status, ready.Reason, status.LastAttempted,
		status.Artifact.Revision, version, build, status.InstallFailures, status.UpgradeFailures), nil
}

const correctingDrift = "correcting cluster drift"

// retriesCorrection reports a release whose drift correction has failed. Flux leaves it neither ready nor failed.
func retriesCorrection(conditions []metav1.Condition) bool {
	reconciling := apimeta.FindStatusCondition(conditions, meta.ReconcilingCondition)
	return reconciling != nil && reconciling.Reason == meta.ProgressingWithRetryReason && reconciling.Message == correctingDrift
}

func observesGeneration(conditions []metav1.Condition, generation int64) bool {
	return slices.ContainsFunc(conditions, func(c metav1.Condition) bool { return c.ObservedGeneration == generation })
}

// eachActive visits the fleet's objects of some kinds, except those that Flux leaves alone.
func (f *Fleet) eachActive(ctx context.Context, kinds []schema.GroupVersionKind, visit func(*unstructured.Unstructured, fluxObject) error) error {
	namespaces, err := f.namespaces(ctx)
	if err != nil {
		return err
	}
	for _, kind := range kinds {
		objects, err := f.lab.list(ctx, kind, namespaces)
		if err != nil {
			return err
		}
		for _, object := range objects {
			var flux fluxObject
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &flux); err != nil {
				return err
			}
			suspended := flux.Spec.Suspend || object.GetAnnotations()[operatorGroup+"/reconcile"] == "disabled"
			if flux.Spec.Type == sourcev1.HelmRepositoryTypeOCI || suspended && object.GetDeletionTimestamp() == nil {
				continue
			}
			if err := visit(&object, flux); err != nil {
				return err
			}
		}
	}
	return nil
}

// Suspend stops the fleet's Kustomizations, of which one that waits for a dependency would else keep Flux busy.
func (f *Fleet) Suspend(ctx context.Context) error {
	kind := kustomizev1.GroupVersion.WithKind(kustomizev1.KustomizationKind)
	return f.eachActive(ctx, []schema.GroupVersionKind{kind}, func(object *unstructured.Unstructured, _ fluxObject) error {
		return f.lab.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"suspend":true}}`)))
	})
}
