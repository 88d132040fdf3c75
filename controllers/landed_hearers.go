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
	preview *v1alpha1.ReleasePreview
	subject notify.LandedPreview
	request plan.Request
	heard   v1alpha1.LandedRelease
	// gone is when a BranchPreview's child was found to be deleted.
	gone time.Time
	// deployed is set by admit.
	deployed *plan.Deployed
}

func (h *hearer) predictions() []v1alpha1.Prediction {
	if h.preview == nil {
		return nil
	}
	return h.preview.Status.Predictions
}

func releaseOf(preview client.Object) types.NamespacedName {
	return objectKey(preview.(*v1alpha1.ReleasePreview).Spec.ReleaseRef, preview.GetNamespace())
}

func previewHearer(preview *v1alpha1.ReleasePreview) *hearer {
	request := requestFor(preview)
	return &hearer{
		preview: preview, request: request, heard: preview.Status.Landed,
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
		h := previewHearer(&previews.Items[i])
		uid := h.preview.UID
		present[uid] = true
		listens, err := r.listens(ctx, h, memory.children[uid])
		if delete(memory.children, uid); err == nil && !listens {
			// It starts afresh when it listens again.
			err = r.advance(ctx, release, h, v1alpha1.LandedRelease{})
		}
		if err != nil {
			return nil, err
		}
		if listens {
			hearers = append(hearers, h)
		}
		if listens && h.subject.PreviewKind == v1alpha1.BranchPreviewKind {
			memory.children[uid] = h
		}
	}
	hearers = append(hearers, memory.goneChildren(present)...)
	slices.SortFunc(hearers, func(a, b *hearer) int {
		return cmp.Or(cmp.Compare(a.preview.Namespace, b.preview.Namespace), cmp.Compare(a.preview.Name, b.preview.Name), cmp.Compare(a.preview.UID, b.preview.UID))
	})
	if !r.ReportUpgrades || !r.Shard.Matches(labels.Set(release.Labels)) {
		return hearers, nil
	}
	heard, err := r.ledger.get(ctx, key)
	return append(hearers, &hearer{request: plan.Request{Namespace: release.Namespace, Release: key}, heard: heard}), err
}

// listens reports whether a preview wants events. It makes a child's BranchPreview the subject.
func (r *LandedReconciler) listens(ctx context.Context, h, earlier *hearer) (bool, error) {
	options, suspended := h.preview.Spec.Notify, h.preview.Spec.Suspend
	if owner := metav1.GetControllerOf(h.preview); owner != nil && owner.Kind == v1alpha1.BranchPreviewKind {
		parent := &v1alpha1.BranchPreview{}
		err := r.Client.Get(ctx, client.ObjectKey{Namespace: h.preview.Namespace, Name: owner.Name}, parent)
		switch {
		case client.IgnoreNotFound(err) != nil:
			return false, err
		case parent.UID == owner.UID:
		case earlier != nil:
			parent = earlier.subject.Preview.(*v1alpha1.BranchPreview)
		default:
			return false, nil
		}
		h.subject.Preview, h.subject.PreviewKind = parent, v1alpha1.BranchPreviewKind
		options, suspended = parent.Spec.Template.Notify, parent.Spec.Suspend
		h.request.Options.Notify = options
	}
	return !suspended && (options == nil || !options.Silent), nil
}

func (f *followed) goneChildren(present map[types.UID]bool) []*hearer {
	gone := only(slices.Collect(maps.Values(f.children)), func(h *hearer) bool { return !present[h.preview.UID] })
	for _, h := range gone {
		h.gone = cmp.Or(h.gone, time.Now())
	}
	slices.SortFunc(gone, func(a, b *hearer) int { return b.gone.Compare(a.gone) })
	var kept []*hearer
	for _, h := range gone {
		awaits := slices.ContainsFunc(h.predictions(), func(p v1alpha1.Prediction) bool { return p.RecordID == h.heard.RecordID })
		if awaits && len(kept) < maxGoneChildren && time.Since(h.gone) < childMemory {
			kept = append(kept, h)
		} else {
			delete(f.children, h.preview.UID)
		}
	}
	return kept
}

// admit returns the hearers that may see the release, and the errors of those for whom that is not known yet.
func (r *LandedReconciler) admit(ctx context.Context, release *helmv2.HelmRelease, hearers []*hearer) (admitted []*hearer, failures []error) {
	for _, h := range hearers {
		deployed, err := r.Planner.Deployed(ctx, h.request, release)
		switch {
		case err == nil:
			h.deployed, admitted = deployed, append(admitted, h)
		case !plan.Refused(err):
			failures = append(failures, err)
		}
	}
	return admitted, failures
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
	others, failures := r.admit(ctx, release, others)
	return others, cmp.Or(failures...)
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
	case !h.gone.IsZero():
		return nil
	}
	value, err := json.Marshal(heard)
	if err != nil {
		return err
	}
	return patchStatus(ctx, r.Client, h.preview, operation{Op: "add", Path: "/status/" + landedField, Value: value})
}
