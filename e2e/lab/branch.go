package lab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const branchSource = `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: %[2]s, namespace: %[1]s}
spec: {interval: 1h, url: "%[3]s", ref: {branch: %[2]s}}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: %[2]s, namespace: %[1]s}
spec:
  providerRef: {name: chat}
  eventSources: [{kind: GitRepository, name: %[2]s}]
`

// OpenBranch commits a change on top of parent, and makes a GitRepository and an Alert of the branch's name. It needs Subscribe.
func (f *Fleet) OpenBranch(ctx context.Context, branch, parent string, change Change) error {
	if _, err := f.Repository.Commit(ctx, branch, parent, change); err != nil {
		return err
	}
	if err := f.lab.Apply(ctx, fmt.Sprintf(branchSource, f.Name, branch, f.Repository.URL)); err != nil {
		return err
	}
	return f.Fetch(ctx, branch)
}

// NewBranchPreview returns the smallest BranchPreview of one of the fleet's GitRepositories. It does not create it.
func (f *Fleet) NewBranchPreview(name, source string) *v1alpha1.BranchPreview {
	return &v1alpha1.BranchPreview{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.Name, Name: name},
		Spec:       v1alpha1.BranchPreviewSpec{SourceRef: v1alpha1.SourceReference{Kind: "GitRepository", Name: source}},
	}
}

// AwaitBranchPreview is AwaitPreview for a BranchPreview.
func (l *Lab) AwaitBranchPreview(ctx context.Context, preview *v1alpha1.BranchPreview, check func() error) error {
	key := client.ObjectKeyFromObject(preview)
	return Eventually(ctx, func() error {
		var latest v1alpha1.BranchPreview
		if err := l.Client.Get(ctx, key, &latest); err != nil {
			return err
		}
		*preview = latest
		ready := apimeta.FindStatusCondition(latest.Status.Conditions, meta.ReadyCondition)
		switch {
		case ready == nil || ready.Status == metav1.ConditionUnknown || ready.ObservedGeneration != latest.Generation:
			return fmt.Errorf("BranchPreview %s has no answer: %v", key, ready)
		case latest.Status.LastHandledReconcileAt != latest.Annotations[meta.ReconcileRequestAnnotation]:
			return fmt.Errorf("BranchPreview %s has not handled a reconcile request", key)
		case check != nil:
			return check()
		}
		return sawItsSource(key, ready)
	})
}

// BranchEffects is what a merge does to a fleet, as sorted lines.
type BranchEffects struct {
	// Releases are "Upgrade namespace/name".
	Releases []string
	// Objects are "Delete Kind/namespace/name", for what Kustomizations apply but HelmReleases.
	Objects []string
}

// MergeBranch is MergeAll in short.
func (f *Fleet) MergeBranch(ctx context.Context) (short BranchEffects, err error) {
	effects, err := f.MergeAll(ctx)
	for _, release := range effects.Releases {
		short.Releases = append(short.Releases, release.Action+" "+strings.TrimPrefix(release.ID, "HelmRelease/"))
	}
	for _, object := range effects.Objects {
		if strings.HasPrefix(object.By, "Kustomization/") && !strings.HasPrefix(object.ID, "HelmRelease/") {
			short.Objects = append(short.Objects, object.Action+" "+object.ID)
		}
	}
	slices.Sort(short.Releases)
	slices.Sort(short.Objects)
	return short, err
}
