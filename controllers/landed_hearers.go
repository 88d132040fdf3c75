package controllers

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/plan"
)

const (
	// landedField is the part of a ReleasePreview's status that the LandedReconciler writes.
	landedField  = "landed"
	releaseIndex = "landed.release"
	// A deleted child is remembered for longer than an upgrade takes, and only the latest of a release.
	childMemory     = time.Hour
	maxGoneChildren = 32
)

// hearer is somebody who is told of a release's upgrades: a preview or, under --report-upgrades, the release itself.
type hearer struct {
	// preview is nil for the release itself.
	preview     *v1alpha1.ReleasePreview
	subject     notify.LandedPreview
	request     plan.Request
	heard       v1alpha1.LandedRelease
	predictions []v1alpha1.Prediction
	// gone is when a BranchPreview's child was found to be deleted.
	gone time.Time
	// deployed is set by admit.
	deployed *plan.Deployed
}

func releaseOf(preview client.Object) types.NamespacedName {
	return objectKey(preview.(*v1alpha1.ReleasePreview).Spec.ReleaseRef, preview.GetNamespace())
}

func previewHearer(preview *v1alpha1.ReleasePreview) *hearer {
	request := requestFor(preview)
	return &hearer{
		preview: preview, request: request, heard: preview.Status.Landed, predictions: preview.Status.Predictions,
		subject: notify.LandedPreview{Preview: preview, PreviewKind: v1alpha1.ReleasePreviewKind, Source: request.Source},
	}
}

// hearers returns those of this shard, in a steady order. They are not admitted yet.
func (r *LandedReconciler) hearers(ctx context.Context, release *helmv2.HelmRelease, memory *followed) ([]*hearer, error) {
	key := client.ObjectKeyFromObject(release)
	var previews v1alpha1.ReleasePreviewList
	if err := r.Client.List(ctx, &previews, client.MatchingFields{releaseIndex: key.String()}); err != nil {
		return nil, err
	}
	var hearers []*hearer
	present := map[types.UID]bool{}
	for i := range previews.Items {
		preview := &previews.Items[i]
		h := previewHearer(preview)
		present[preview.UID] = true
		var err error
		if isChild(preview) {
			h, err = r.childHearer(ctx, release, h, memory)
		} else if !listens(preview.Spec.Suspend, preview.Spec.Notify) {
			// It starts afresh when it listens again.
			h, err = nil, r.advance(ctx, release, h, v1alpha1.LandedRelease{})
		}
		if err != nil {
			return nil, err
		}
		if h != nil {
			hearers = append(hearers, h)
		}
	}
	hearers = append(hearers, memory.goneChildren(present)...)
	slices.SortFunc(hearers, func(a, b *hearer) int {
		return cmp.Or(cmp.Compare(a.preview.Namespace, b.preview.Namespace), cmp.Compare(a.preview.Name, b.preview.Name), cmp.Compare(a.preview.UID, b.preview.UID))
	})
	if !r.ReportUpgrades || !r.Shard.Matches(labels.Set(release.Labels)) || r.Namespace != "" && r.Namespace != release.Namespace {
		return hearers, nil
	}
	heard, err := r.ledger.get(ctx, key)
	return append(hearers, &hearer{request: plan.Request{Namespace: release.Namespace, Release: key}, heard: heard}), err
}

func listens(suspended bool, options *v1alpha1.Notify) bool {
	return !suspended && (options == nil || !options.Silent)
}

// childHearer makes a child's BranchPreview the subject, and remembers it. It returns nil if that does not listen.
func (r *LandedReconciler) childHearer(ctx context.Context, release *helmv2.HelmRelease, h *hearer, memory *followed) (*hearer, error) {
	owner, parent, earlier := metav1.GetControllerOf(h.preview), &v1alpha1.BranchPreview{}, memory.children[h.preview.UID]
	if err := r.Client.Get(ctx, client.ObjectKey{Namespace: h.preview.Namespace, Name: owner.Name}, parent, client.UnsafeDisableDeepCopy); client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	// Each child keeps a copy, and the status lists them all.
	parent.Status = v1alpha1.BranchPreviewStatus{}
	parent = parent.DeepCopy()
	if earlier != nil {
		h.heard, h.predictions = earlier.heard, earlier.predictions
		if parent.UID != owner.UID {
			parent = earlier.subject.Preview.(*v1alpha1.BranchPreview)
		}
	}
	if parent.UID != owner.UID || !listens(parent.Spec.Suspend, parent.Spec.Template.Notify) {
		delete(memory.children, h.preview.UID)
		return nil, nil
	}
	h.subject.Preview, h.subject.PreviewKind, h.request.Options.Notify = parent, v1alpha1.BranchPreviewKind, parent.Spec.Template.Notify
	h.predictions = r.Planner.ForecastOf(ctx, h.preview.Status.Result, release).Update(h.predictions)
	h.preview.Status = v1alpha1.ReleasePreviewStatus{}
	memory.children[h.preview.UID] = h
	return h, nil
}

func (f *followed) goneChildren(present map[types.UID]bool) []*hearer {
	gone := only(slices.Collect(maps.Values(f.children)), func(h *hearer) bool { return !present[h.preview.UID] })
	for _, h := range gone {
		h.gone = cmp.Or(h.gone, time.Now())
	}
	slices.SortFunc(gone, func(a, b *hearer) int { return b.gone.Compare(a.gone) })
	var kept []*hearer
	for _, h := range gone {
		awaits := slices.ContainsFunc(h.predictions, func(p v1alpha1.Prediction) bool { return p.RecordID == h.heard.RecordID })
		if awaits && len(kept) < maxGoneChildren && time.Since(h.gone) < childMemory {
			kept = append(kept, h)
		} else {
			delete(f.children, h.preview.UID)
		}
	}
	return kept
}

// admit returns the hearers that may see the release.
func (r *LandedReconciler) admit(ctx context.Context, release *helmv2.HelmRelease, hearers []*hearer) (admitted []*hearer, err error) {
	for _, h := range hearers {
		if h.deployed, err = r.Planner.Deployed(ctx, h.request, release); err == nil {
			admitted = append(admitted, h)
		} else if !plan.Refused(err) {
			return nil, err
		}
	}
	return admitted, nil
}

// inOtherShards returns the release's previews that other processes serve. They
// send their own events, and their redactions and predictions count for ours too.
func (r *LandedReconciler) inOtherShards(ctx context.Context, release *helmv2.HelmRelease) ([]*hearer, error) {
	if r.Shard.Empty() {
		return nil, nil
	}
	var previews v1alpha1.ReleasePreviewList
	if err := r.server.List(ctx, &previews); err != nil {
		return nil, err
	}
	var others []*hearer
	for i := range previews.Items {
		if preview := &previews.Items[i]; releaseOf(preview) == client.ObjectKeyFromObject(release) && !r.Shard.Matches(labels.Set(preview.Labels)) {
			others = append(others, previewHearer(preview))
		}
	}
	return r.admit(ctx, release, others)
}

// advance records how far a hearer has been told.
func (r *LandedReconciler) advance(ctx context.Context, release *helmv2.HelmRelease, h *hearer, heard v1alpha1.LandedRelease) error {
	if heard.Public = plan.StoredProof(heard.Public); heard == h.heard {
		return nil
	}
	h.heard = heard
	switch {
	case h.preview == nil:
		return r.ledger.put(ctx, client.ObjectKeyFromObject(release), heard)
	case isChild(h.preview):
		return nil
	}
	value, err := json.Marshal(heard)
	if err != nil {
		return err
	}
	return patchStatus(ctx, r.Client, h.preview, operation{Op: "add", Path: "/status/" + landedField, Value: value})
}
