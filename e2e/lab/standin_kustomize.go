package lab

import (
	"context"
	"errors"
	"maps"
	"path"
	"slices"

	"github.com/fluxcd/cli-utils/pkg/object"
	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	"github.com/fluxcd/pkg/ssa"
	"github.com/fluxcd/pkg/ssa/normalize"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

func (l *Lab) addApplierStandIns(mgr manager.Manager) error {
	requested := builder.WithPredicates(predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{}))
	// A source wakes all of a kind in its namespace.
	beside := func(empty client.ObjectList) handler.EventHandler {
		return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, source client.Object) (requests []reconcile.Request) {
			list := empty.DeepCopyObject().(client.ObjectList)
			_ = l.Client.List(ctx, list, client.InNamespace(source.GetNamespace())) // It fails only as the lab stops.
			items, _ := apimeta.ExtractList(list)
			for _, item := range items {
				requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(item.(client.Object))})
			}
			return requests
		})
	}
	return errors.Join(
		builder.ControllerManagedBy(mgr).For(&sourcev1.HelmChart{}, requested).Watches(&sourcev1.GitRepository{}, beside(&sourcev1.HelmChartList{})).
			Complete(reconcile.AsReconciler[*sourcev1.HelmChart](l.Client, chartStandIn{l})),
		builder.ControllerManagedBy(mgr).For(&helmv2.HelmRelease{}).Complete(reconcile.AsReconciler[*helmv2.HelmRelease](l.Client, releaseStandIn{l.Client})),
		builder.ControllerManagedBy(mgr).For(&kustomizev1.Kustomization{}, requested).
			Watches(&sourcev1.GitRepository{}, beside(&kustomizev1.KustomizationList{})).Watches(&sourcev1.ExternalArtifact{}, beside(&kustomizev1.KustomizationList{})).
			Complete(reconcile.AsReconciler[*kustomizev1.Kustomization](l.Client, kustomizeStandIn{l})))
}

// kustomizeStandIn stands in for kustomize-controller. It applies and prunes a folder's YAML files with
// Flux's own library, and decrypts with age keys. It runs no Kustomize, and substitutes nothing.
type kustomizeStandIn struct{ lab *Lab }

func (s kustomizeStandIn) Reconcile(ctx context.Context, k *kustomizev1.Kustomization) (result reconcile.Result, err error) {
	applier := ssa.NewResourceManager(s.lab.Client, nil, ssa.Owner{Field: "kustomize-controller", Group: kustomizev1.GroupVersion.Group})
	patch := client.MergeFrom(k.DeepCopy())
	if k.DeletionTimestamp != nil {
		if err := prune(ctx, applier, k, nil); err != nil {
			return result, err
		}
		k.Finalizers = nil
		return result, client.IgnoreNotFound(s.lab.Client.Patch(ctx, k, patch))
	}
	if k.Spec.Suspend {
		return result, nil
	}
	if len(k.Finalizers) == 0 {
		k.Finalizers = []string{kustomizev1.KustomizationFinalizer}
		if err := s.lab.Client.Patch(ctx, k, patch); err != nil {
			return result, client.IgnoreNotFound(err)
		}
	}
	if err := s.apply(ctx, applier, k); err != nil {
		conditions.MarkFalse(k, meta.ReadyCondition, meta.ReconciliationFailedReason, "%v", err)
		result.RequeueAfter = standInRetry
	} else {
		conditions.MarkTrue(k, meta.ReadyCondition, meta.ReconciliationSucceededReason, "Applied revision: %s", k.Status.LastAppliedRevision)
	}
	k.Status.ObservedGeneration, k.Status.LastHandledReconcileAt = k.Generation, k.Annotations[meta.ReconcileRequestAnnotation]
	return result, client.IgnoreNotFound(s.lab.Client.Status().Patch(ctx, k, patch))
}

func (s kustomizeStandIn) apply(ctx context.Context, applier *ssa.ResourceManager, k *kustomizev1.Kustomization) error {
	objects, err := s.build(ctx, k)
	if err == nil {
		err = normalize.UnstructuredList(objects)
	}
	if err != nil {
		return err
	}
	if common := k.Spec.CommonMetadata; common != nil {
		ssautil.SetCommonMetadata(objects, common.Labels, common.Annotations)
	}
	applier.SetOwnerLabels(objects, k.Name, k.Namespace)
	options := ssa.DefaultApplyOptions()
	for _, operation := range []metav1.ManagedFieldsOperationType{metav1.ManagedFieldsOperationApply, metav1.ManagedFieldsOperationUpdate} {
		options.Cleanup.FieldManagers = append(options.Cleanup.FieldManagers, ssa.FieldManager{Name: "kubectl", OperationType: operation})
	}
	if _, err := applier.ApplyAll(ctx, objects, options); err != nil {
		return err
	}
	inventory := &kustomizev1.ResourceInventory{}
	for _, applied := range objects {
		inventory.Entries = append(inventory.Entries, kustomizev1.ResourceRef{ID: object.UnstructuredToObjMetadata(applied).String(), Version: applied.GroupVersionKind().Version})
	}
	if err := prune(ctx, applier, k, inventory.Entries); err != nil {
		return err
	}
	k.Status.Inventory, k.Status.LastAppliedRevision = inventory, k.Status.LastAttemptedRevision
	return nil
}

func (s kustomizeStandIn) build(ctx context.Context, k *kustomizev1.Kustomization) (objects []*unstructured.Unstructured, err error) {
	var from source = &sourcev1.GitRepository{}
	if k.Spec.SourceRef.Kind == sourcev1.ExternalArtifactKind {
		from = &sourcev1.ExternalArtifact{}
	}
	if err := s.lab.Client.Get(ctx, client.ObjectKey{Namespace: k.Namespace, Name: k.Spec.SourceRef.Name}, from); err != nil {
		return nil, err
	}
	files, err := Download(ctx, from.GetArtifact())
	if err != nil {
		return nil, err
	}
	k.Status.LastAttemptedRevision, files = from.GetArtifact().Revision, files.below(k.Spec.Path)
	var keys corev1.Secret
	if k.Spec.Decryption != nil {
		if err := s.lab.Client.Get(ctx, client.ObjectKey{Namespace: k.Namespace, Name: k.Spec.Decryption.SecretRef.Name}, &keys); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Ext(name) != ".yaml" || name == "kustomization.yaml" {
			continue
		}
		parsed, err := Decrypt(files[name], keys.Data)
		if err != nil {
			return nil, err
		}
		objects = append(objects, parsed...)
	}
	for _, built := range objects {
		if k.Spec.TargetNamespace != "" {
			built.SetNamespace(k.Spec.TargetNamespace)
		}
	}
	return objects, nil
}

func prune(ctx context.Context, applier *ssa.ResourceManager, k *kustomizev1.Kustomization, kept []kustomizev1.ResourceRef) error {
	if !k.Spec.Prune || k.Status.Inventory == nil {
		return nil
	}
	var dropped []*unstructured.Unstructured
	for _, entry := range k.Status.Inventory.Entries {
		id, err := object.ParseObjMetadata(entry.ID)
		if err != nil {
			return err
		}
		if !slices.Contains(kept, entry) {
			stale := &unstructured.Unstructured{}
			stale.SetGroupVersionKind(id.GroupKind.WithVersion(entry.Version))
			stale.SetNamespace(id.Namespace)
			stale.SetName(id.Name)
			dropped = append(dropped, stale)
		}
	}
	_, err := applier.DeleteAll(ctx, dropped, ssa.DeleteOptions{
		PropagationPolicy: metav1.DeletePropagationBackground, Inclusions: applier.GetOwnerLabels(k.Name, k.Namespace),
		Exclusions: map[string]string{kustomizev1.GroupVersion.Group + "/prune": kustomizev1.DisabledValue},
	})
	return err
}
