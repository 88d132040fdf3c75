package controllers

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/planner"
)

const (
	// landedField is the part of a ReleasePreview's status that the LandedReconciler writes.
	landedField  = "landed"
	releaseIndex = "landed.release"
)

// hearer is somebody who is told of a release's upgrades: a preview or, under --report-upgrades, the release itself.
type hearer struct {
	// Either preview or branch is set, or neither for the release itself.
	preview     *v1alpha1.ReleasePreview
	branch      *branchEntry
	subject     notify.LandedPreview
	request     planner.Request
	heard       v1alpha1.LandedRelease
	predictions []v1alpha1.Prediction
	// deployed is set by admit.
	deployed *planner.Deployed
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
func (r *LandedReconciler) hearers(ctx context.Context, release *helmv2.HelmRelease) ([]*hearer, error) {
	key := client.ObjectKeyFromObject(release)
	var previews v1alpha1.ReleasePreviewList
	if err := r.Client.List(ctx, &previews, client.MatchingFields{releaseIndex: key.String()}); err != nil {
		return nil, err
	}
	hearers, err := r.branchHearers(ctx, release, previews.Items)
	if err != nil {
		return nil, err
	}
	for i := range previews.Items {
		switch preview := &previews.Items[i]; {
		case isChild(preview):
		case listens(preview.Spec.Suspend, preview.Spec.Notify):
			hearers = append(hearers, previewHearer(preview))
		default:
			// It starts afresh when it listens again.
			if err := r.advance(ctx, release, previewHearer(preview), v1alpha1.LandedRelease{}); err != nil {
				return nil, err
			}
		}
	}
	slices.SortFunc(hearers, func(first, second *hearer) int {
		a, b := first.subject.Preview, second.subject.Preview
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()), cmp.Compare(a.GetUID(), b.GetUID()))
	})
	if !r.ReportUpgrades || !r.Shard.Matches(labels.Set(release.Labels)) || r.Namespace != "" && r.Namespace != release.Namespace {
		return hearers, nil
	}
	heard, err := r.reported.get(ctx, key)
	return append(hearers, &hearer{request: planner.Request{Namespace: release.Namespace, Release: key}, heard: heard}), err
}

func listens(suspended bool, options *v1alpha1.Notify) bool {
	return !suspended && (options == nil || !options.Silent)
}

// prediction returns what the hearer expected of the upgrade after a record.
func (h *hearer) prediction(from v1alpha1.LandedRelease) (v1alpha1.Prediction, bool) {
	for _, version := range []int{from.ReleaseVersion, from.Restores} {
		for _, p := range h.predictions {
			if p.RecordID == (v1alpha1.RecordID{Installation: from.Installation, ReleaseVersion: version}) {
				return p, true
			}
		}
	}
	return v1alpha1.Prediction{}, false
}

// admit returns the hearers that may see the release.
func (r *LandedReconciler) admit(ctx context.Context, release *helmv2.HelmRelease, hearers []*hearer) (admitted []*hearer, err error) {
	for _, h := range hearers {
		if h.deployed, err = r.Planner.Deployed(ctx, h.request, release); err == nil {
			admitted = append(admitted, h)
		} else if !planner.Refused(err) {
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

// advance records how far a hearer has been told. The ledgers are saved when the reconciliation ends.
func (r *LandedReconciler) advance(ctx context.Context, release *helmv2.HelmRelease, h *hearer, heard v1alpha1.LandedRelease) error {
	if heard.Public = planner.StoredProof(heard.Public); heard == h.heard {
		return nil
	}
	h.heard = heard
	switch {
	case h.branch != nil:
		return nil
	case h.preview == nil:
		r.reported.put(client.ObjectKeyFromObject(release), heard)
		return nil
	}
	value, err := json.Marshal(heard)
	if err != nil {
		return err
	}
	return patchStatus(ctx, r.Client, h.preview, operation{Op: "add", Path: "/status/" + landedField, Value: value})
}
