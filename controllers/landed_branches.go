package controllers

import (
	"context"
	"slices"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/release"
)

// A branch that no longer lists a release is remembered for longer than an upgrade takes, and only the latest of a release.
const (
	branchMemory    = time.Hour
	maxGoneBranches = 32
)

// branchEntry is what a ledger holds about a BranchPreview and one release. Their
// status cannot: a merge deletes the preview, or its child, about when the upgrade ends.
type branchEntry struct {
	Namespace string            `json:"namespace"`
	Name      string            `json:"name"`
	UID       types.UID         `json:"uid"`
	Labels    map[string]string `json:"labels,omitempty"`
	// Spec is the child's, with the BranchPreview's notify.
	Spec v1alpha1.ReleasePreviewSpec `json:"spec"`
	// Request is set for a pull request or a tracked branch, which ends with its merge.
	Request       bool   `json:"request,omitempty"`
	ChangeRequest string `json:"changeRequest,omitempty"`

	Heard       v1alpha1.LandedRelease `json:"heard,omitzero"`
	Predictions []v1alpha1.Prediction  `json:"predictions,omitempty"`
	// Gone is when the child was found to be deleted, and Closed when the BranchPreview was.
	Gone   metav1.Time `json:"gone,omitzero"`
	Closed metav1.Time `json:"closed,omitzero"`
}

func (e branchEntry) hearer() *hearer {
	identity := metav1.ObjectMeta{Namespace: e.Namespace, Name: e.Name, UID: e.UID, Labels: e.Labels}
	request := requestFor(&v1alpha1.ReleasePreview{ObjectMeta: identity, Spec: e.Spec})
	return &hearer{
		branch: &e, request: request, heard: e.Heard, predictions: e.Predictions,
		subject: notify.LandedPreview{Preview: &metav1.PartialObjectMetadata{ObjectMeta: identity}, PreviewKind: v1alpha1.BranchPreviewKind, Source: request.Source},
	}
}

// branchEntries returns what is to be remembered of the hearers that are branches.
func branchEntries(hearers []*hearer) (entries []branchEntry) {
	for _, h := range hearers {
		if _, awaits := h.prediction(h.heard); h.branch != nil && (awaits || h.branch.Gone.IsZero()) {
			entry := *h.branch
			entry.Heard, entry.Predictions = h.heard, h.predictions
			entries = append(entries, entry)
		}
	}
	return entries
}

// branchHearers returns the BranchPreviews that list the release, and those that lately did.
func (r *LandedReconciler) branchHearers(ctx context.Context, release *helmv2.HelmRelease, previews []v1alpha1.ReleasePreview) (hearers []*hearer, err error) {
	remembered, err := r.branches.get(ctx, client.ObjectKeyFromObject(release))
	if err != nil {
		return nil, err
	}
	remembered = slices.Clone(remembered)
	for i := range previews {
		child := &previews[i]
		if !isChild(child) {
			continue
		}
		owner := metav1.GetControllerOf(child)
		parent, err := r.parent(ctx, child.Namespace, owner.Name, owner.UID)
		if err != nil {
			return nil, err
		}
		if parent == nil {
			continue
		}
		var earlier branchEntry
		if at := slices.IndexFunc(remembered, func(e branchEntry) bool { return e.UID == parent.UID }); at >= 0 {
			earlier = remembered[at]
			remembered = slices.Delete(remembered, at, at+1)
		}
		if listens(parent.Spec.Suspend, parent.Spec.Template.Notify) {
			hearers = append(hearers, r.entryOf(ctx, release, parent, child, earlier).hearer())
		}
	}
	now := metav1.Now().Rfc3339Copy()
	for i := range remembered {
		entry := &remembered[i]
		if entry.Gone.IsZero() {
			entry.Gone = now
		}
		if parent, err := r.parent(ctx, entry.Namespace, entry.Name, entry.UID); err != nil {
			return nil, err
		} else if parent == nil && entry.Closed.IsZero() {
			entry.Closed = now
		}
	}
	slices.SortStableFunc(remembered, func(a, b branchEntry) int { return b.Gone.Compare(a.Gone.Time) })
	for _, entry := range remembered[:min(len(remembered), maxGoneBranches)] {
		if time.Since(entry.Gone.Time) < branchMemory {
			hearers = append(hearers, entry.hearer())
		}
	}
	return hearers, nil
}

// entriesOf returns what is remembered of the BranchPreviews of a name, by release. A ledger that cannot be read has nothing.
func (r *LandedReconciler) entriesOf(ctx context.Context, preview types.NamespacedName) map[types.NamespacedName]branchEntry {
	all, _ := r.branches.all(ctx)
	found := map[types.NamespacedName]branchEntry{}
	for release, entries := range all {
		for _, entry := range entries {
			if entry.Namespace == preview.Namespace && entry.Name == preview.Name {
				found[release] = entry
			}
		}
	}
	return found
}

// awaitsUpgrade reports whether a request that has closed may yet turn out to be merged, by an upgrade that it predicted.
func (r *LandedReconciler) awaitsUpgrade(ctx context.Context, preview types.NamespacedName) bool {
	patience := r.Courier.Timing.Patience
	for key, entry := range r.entriesOf(ctx, preview) {
		var live helmv2.HelmRelease
		prediction, _ := entry.hearer().prediction(entry.Heard)
		if prediction.Action != v1alpha1.ActionUpgrade || r.Client.Get(ctx, key, &live, client.UnsafeDisableDeepCopy) != nil {
			continue
		}
		latest, closed := planner.LatestSnapshot(&live), time.Since(entry.Closed.Time)
		busy := release.InProgress(&live) || latest != nil && latest.Version > entry.Heard.ReleaseVersion
		if entry.Closed.IsZero() || closed < patience || busy && closed < branchMemory {
			return true
		}
	}
	return false
}

// parent returns nil for one that is gone. It belongs to the cache.
func (r *LandedReconciler) parent(ctx context.Context, namespace, name string, uid types.UID) (*v1alpha1.BranchPreview, error) {
	parent := &v1alpha1.BranchPreview{}
	err := r.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, parent, client.UnsafeDisableDeepCopy)
	if apierrors.IsNotFound(err) || err == nil && parent.UID != uid {
		return nil, nil
	}
	return parent, err
}

func (r *LandedReconciler) entryOf(ctx context.Context, release *helmv2.HelmRelease, parent *v1alpha1.BranchPreview, child *v1alpha1.ReleasePreview, earlier branchEntry) branchEntry {
	entry := branchEntry{
		Namespace: parent.Namespace, Name: parent.Name, UID: parent.UID, Labels: parent.Labels, Spec: child.Spec,
		Request: parent.Spec.ChangeRequest != "" || trackerOf(parent).Name != "", ChangeRequest: parent.Spec.ChangeRequest,
		Heard: earlier.Heard, Predictions: r.Planner.ForecastOf(ctx, child.Status.Result, release).Update(earlier.Predictions),
	}
	entry.Spec.Notify = parent.Spec.Template.Notify
	// A crash may have come before the ledger was saved. The child's result still tells which release it knew.
	if known, latest := child.Status.Production, planner.LatestSnapshot(release); earlier.UID == "" && known != nil && latest != nil && 0 < known.ReleaseVersion && known.ReleaseVersion < latest.Version {
		entry.Heard.RecordID = v1alpha1.RecordID{Installation: planner.Installation(release), ReleaseVersion: known.ReleaseVersion}
	}
	return entry
}
