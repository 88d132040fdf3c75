package controllers

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
)

// concurrentChildWrites stays well below what the API server's fairness rules queue for one user.
const concurrentChildWrites = 16

// children are a BranchPreview's ReleasePreviews by name. They belong to the cache, and must not be changed.
type children map[string]*v1alpha1.ReleasePreview

func (c children) requested() bool {
	for _, child := range c {
		if requested(child, &child.Status.CommonStatus) {
			return true
		}
	}
	return false
}

// childrenOf goes by the parent's name, so also finds what an earlier one of that name left behind.
func (r *BranchPreviewReconciler) childrenOf(ctx context.Context, parent types.NamespacedName) (children, error) {
	var list v1alpha1.ReleasePreviewList
	if err := r.Client.List(ctx, &list, client.InNamespace(parent.Namespace), client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	found := children{}
	for i := range list.Items {
		if child := &list.Items[i]; isChildOf(child, parent.Name) {
			found[child.Name] = child
		}
	}
	return found, nil
}

func isChildOf(child *v1alpha1.ReleasePreview, parent string) bool {
	return isChild(child) && metav1.GetControllerOf(child).Name == parent
}

// childNeedsParent passes over the parent's own writes, each of which would compute the branch again.
func (r *BranchPreviewReconciler) childNeedsParent() predicate.Predicate {
	// parentOf returns nil for a parent that is gone.
	parentOf := func(child client.Object) *v1alpha1.BranchPreview {
		owner, parent := metav1.GetControllerOf(child), &v1alpha1.BranchPreview{}
		if owner == nil || r.Client.Get(context.Background(), types.NamespacedName{Namespace: child.GetNamespace(), Name: owner.Name}, parent, client.UnsafeDisableDeepCopy) != nil {
			return nil
		}
		return parent
	}
	return predicate.Funcs{
		CreateFunc: func(e event.CreateEvent) bool { return parentOf(e.Object) == nil },
		UpdateFunc: func(e event.UpdateEvent) bool {
			old, child := e.ObjectOld.(*v1alpha1.ReleasePreview), e.ObjectNew.(*v1alpha1.ReleasePreview)
			if parent := parentOf(child); parent != nil && old.Generation != child.Generation {
				return !equality.Semantic.DeepEqual(child.Spec, childSpec(parent, old.Spec.ReleaseRef))
			}
			return requested(child, &child.Status.CommonStatus) && !maps.Equal(old.Annotations, child.Annotations)
		},
		DeleteFunc: func(e event.DeleteEvent) bool {
			parent := parentOf(e.Object)
			return parent != nil && (parent.Status.Truncated || slices.ContainsFunc(parent.Status.Releases, func(release v1alpha1.AffectedRelease) bool {
				return release.PreviewRef != nil && release.PreviewRef.Name == e.Object.GetName()
			}))
		},
	}
}

// childName is short enough for a label, and unique through its hash.
func childName(parent string, release report.Release) string {
	sum := sha256.Sum256([]byte(parent + "/" + release.Namespace + "/" + release.Name))
	clip := func(name string) string { return strings.TrimRight(name[:min(len(name), 26)], ".-") }
	if name := fmt.Sprintf("%s-%s-%x", clip(parent), clip(release.Name), sum[:4]); len(validation.IsDNS1123Subdomain(name)) == 0 {
		return name
	}
	// The branch may give a release a name that the API server will refuse.
	return fmt.Sprintf("%s-%x", clip(parent), sum[:4])
}

func childSpec(parent *v1alpha1.BranchPreview, release v1alpha1.ObjectReference) v1alpha1.ReleasePreviewSpec {
	from := parent.Spec.DeepCopy()
	spec := v1alpha1.ReleasePreviewSpec{SourceRef: from.SourceRef, ProductionSourceRef: from.ProductionSourceRef, BuiltFrom: from.BuiltFrom, ReleaseRef: release, PreviewOptions: from.Template}
	spec.Notify = &v1alpha1.Notify{Silent: true}
	return spec
}

func newChild(parent *v1alpha1.BranchPreview, release report.Release) *v1alpha1.ReleasePreview {
	labels := maps.Clone(parent.Labels)
	// Whoever applied the parent did not apply the child.
	maps.DeleteFunc(labels, func(key, _ string) bool { return strings.Contains(key, ".toolkit.fluxcd.io/") })
	const maxName, maxNamespace = 253, 63
	return &v1alpha1.ReleasePreview{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: parent.Namespace, Name: childName(parent.Name, release), Labels: labels,
			OwnerReferences: []metav1.OwnerReference{{
				APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.BranchPreviewKind, Name: parent.Name, UID: parent.UID, Controller: new(true),
			}},
		},
		Spec: childSpec(parent, v1alpha1.ObjectReference{
			Namespace: release.Namespace[:min(len(release.Namespace), maxNamespace)], Name: release.Name[:min(len(release.Name), maxName)],
		}),
	}
}

// childWrite is a child that is missing or out of date.
type childWrite struct {
	// existing is nil for a new child.
	existing, wanted *v1alpha1.ReleasePreview
	document         report.Document
}

// planChildren returns the children to write, and those whose release is no longer affected.
// A fresh result is written to all, which brings back a report that was deleted.
func planChildren(parent *v1alpha1.BranchPreview, branch report.Document, existing children, fresh bool) (writes []childWrite, stale children) {
	stale = maps.Clone(existing)
	for _, release := range branch.Releases {
		w := childWrite{wanted: newChild(parent, release), document: report.ForRelease(release)}
		w.document.Kind, w.document.Namespace, w.document.Name, w.document.BasisReason = v1alpha1.ReleasePreviewKind, parent.Namespace, w.wanted.Name, branch.BasisReason
		w.document.Cluster = branch.Cluster
		w.existing = existing[w.wanted.Name]
		delete(stale, w.wanted.Name)
		if w.existing == nil || fresh || !sameShell(w.existing, w.wanted) || w.existing.Status.ReportRef == nil ||
			!equality.Semantic.DeepEqual(&w.existing.Status, childStatus(w.existing, w.document)) {
			writes = append(writes, w)
		}
	}
	return writes, stale
}

func sameShell(a, b *v1alpha1.ReleasePreview) bool {
	same := equality.Semantic.DeepEqual
	return same(a.Spec, b.Spec) && same(a.Labels, b.Labels) && same(a.OwnerReferences, b.OwnerReferences)
}

func childStatus(child *v1alpha1.ReleasePreview, document report.Document) *v1alpha1.ReleasePreviewStatus {
	status, release := child.Status.DeepCopy(), document.Releases[0]
	status.Result, status.Branch = report.FitStatus(release.Result), flux.BranchOf(document.Revision)
	status.Cluster = document.Cluster
	var failure *problem.Error
	if release.Error != "" {
		failure = problem.Unable(release.ErrorReason, "%s", release.Error)
	}
	// The parent tries again for all.
	conclude(child, &status.CommonStatus, document.Summary, failure)
	return status
}

// writeChildren carries on past a failure, and returns how soon to try again, or 0.
func (r *BranchPreviewReconciler) writeChildren(ctx context.Context, writes []childWrite) (time.Duration, error) {
	var retry atomic.Int64
	var group errgroup.Group
	group.SetLimit(concurrentChildWrites)
	for _, w := range writes {
		group.Go(func() error {
			child, err := r.ensureChild(ctx, w.existing, w.wanted)
			if err != nil {
				return fmt.Errorf("writing ReleasePreview %s: %w", w.wanted.Name, err)
			}
			status := childStatus(child, w.document)
			var again time.Duration
			if status.ReportRef, again = r.store(ctx, child, status.ReportRef, w.document); again > 0 {
				retry.Store(int64(again))
			}
			return writeStatus(ctx, r.Client, child, &child.Status, status)
		})
	}
	err := group.Wait()
	return time.Duration(retry.Load()), err
}

func (r *BranchPreviewReconciler) ensureChild(ctx context.Context, existing, wanted *v1alpha1.ReleasePreview) (*v1alpha1.ReleasePreview, error) {
	if existing == nil {
		created := wanted.DeepCopy()
		if err := r.Client.Create(ctx, created); !apierrors.IsAlreadyExists(err) {
			return created, err
		}
		existing = &v1alpha1.ReleasePreview{}
		if err := r.uncached.Get(ctx, client.ObjectKeyFromObject(wanted), existing); err != nil {
			return nil, err
		}
		if !isChildOf(existing, wanted.OwnerReferences[0].Name) {
			return nil, errNameTaken
		}
	}
	child := existing.DeepCopy()
	if sameShell(child, wanted) {
		return child, nil
	}
	child.Spec, child.Labels, child.OwnerReferences = wanted.Spec, wanted.Labels, wanted.OwnerReferences
	return child, r.Client.Patch(ctx, child, client.MergeFrom(existing))
}

var errNameTaken = errors.New("a ReleasePreview of this name exists and is not the BranchPreview's; delete or rename it")

func (r *BranchPreviewReconciler) deleteChildren(ctx context.Context, stale children) error {
	var group errgroup.Group
	group.SetLimit(concurrentChildWrites)
	for _, child := range stale {
		group.Go(func() error {
			// One that has changed may have passed to another shard, or been orphaned on purpose.
			unchanged := client.Preconditions{UID: &child.UID, ResourceVersion: &child.ResourceVersion}
			return client.IgnoreNotFound(r.Client.Delete(ctx, child.DeepCopy(), unchanged))
		})
	}
	return group.Wait()
}
