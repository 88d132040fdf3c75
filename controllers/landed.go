package controllers

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	helper "github.com/fluxcd/pkg/runtime/controller"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/plan"
)

// LandedReconciler sends one event for each upgrade of a HelmRelease. It never writes to one:
// how far each release has been reported is kept by its previews, and in the ledger.
type LandedReconciler struct {
	Shared
	// server is asked for what this shard's cache does not hold.
	server client.Reader
	ledger *ledger

	mu       sync.Mutex
	releases map[types.NamespacedName]*followed
}

// followed is what is held in memory about one release.
type followed struct {
	// children are the previews of branches. They are deleted about when their upgrade ends, so their status would not last.
	children map[types.UID]*hearer
	// causes were read when attempt was first seen.
	attempt attempt
	causes  plan.Causes
}

// attempt changes when helm-controller starts on an upgrade.
type attempt struct {
	generation           int64
	revision, configHash string
}

func attemptOf(release *helmv2.HelmRelease) attempt {
	return attempt{release.Status.LastAttemptedGeneration, release.Status.LastAttemptedRevision, release.Status.LastAttemptedConfigDigest}
}

// deployedRecord names the latest record, unless that is not deployed.
func deployedRecord(release *helmv2.HelmRelease) (v1alpha1.RecordID, bool) {
	latest := plan.LatestSnapshot(release)
	if latest == nil || latest.Status != "deployed" {
		return v1alpha1.RecordID{}, false
	}
	return v1alpha1.RecordID{Installation: plan.Installation(release), ReleaseVersion: latest.Version}, true
}

// SetupWithManager registers the reconciler, and the metrics about previews.
func (r *LandedReconciler) SetupWithManager(mgr ctrl.Manager, options controller.Options) error {
	r.server, r.releases = mgr.GetAPIReader(), map[types.NamespacedName]*followed{}
	r.ledger = newLedger(r.Client, r.server, os.Getenv(helper.EnvRuntimeNamespace), r.Shard)
	if err := errors.Join(
		registerMetrics(mgr),
		mgr.GetFieldIndexer().IndexField(context.Background(), &v1alpha1.ReleasePreview{}, releaseIndex, func(object client.Object) []string {
			return []string{releaseOf(object).String()}
		}),
	); err != nil {
		return err
	}
	// The shared limiter counts failures by name, which a release and its preview often have in common.
	options.RateLimiter = workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](100*time.Millisecond, 30*time.Second)
	return ctrl.NewControllerManagedBy(mgr).Named("landed").WithOptions(options).
		For(&helmv2.HelmRelease{}, builder.WithPredicates(predicate.Funcs{UpdateFunc: releaseMoved})).
		Watches(&v1alpha1.ReleasePreview{}, handler.EnqueueRequestsFromMapFunc(func(_ context.Context, preview client.Object) []ctrl.Request {
			return []ctrl.Request{{NamespacedName: releaseOf(preview)}}
		}), builder.WithPredicates(predicate.Funcs{UpdateFunc: previewMoved})).
		Complete(r)
}

func releaseMoved(e event.UpdateEvent) bool {
	before, after := e.ObjectOld.(*helmv2.HelmRelease), e.ObjectNew.(*helmv2.HelmRelease)
	was, _ := deployedRecord(before)
	is, _ := deployedRecord(after)
	return was != is || attemptOf(before) != attemptOf(after) || !maps.Equal(before.Labels, after.Labels)
}

func previewMoved(e event.UpdateEvent) bool {
	before, after := e.ObjectOld.(*v1alpha1.ReleasePreview), e.ObjectNew.(*v1alpha1.ReleasePreview)
	// A change of production's state may follow from new rights or a new owner, which decide who is admitted.
	return before.Generation != after.Generation || !equality.Semantic.DeepEqual(before.Status.Production, after.Status.Production) ||
		isChild(after) && (before.Status.Digest != after.Status.Digest || before.Status.Revision != after.Status.Revision)
}

// Reconcile reports the upgrades that somebody has yet to hear of.
func (r *LandedReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	release := &helmv2.HelmRelease{}
	if err := r.Client.Get(ctx, req.NamespacedName, release); apierrors.IsNotFound(err) {
		r.forget(req.NamespacedName)
		return ctrl.Result{}, nil
	} else if err != nil {
		return ctrl.Result{}, err
	}
	memory := r.follow(req.NamespacedName)
	hearers, err := r.hearers(ctx, release, memory)
	if err != nil {
		return ctrl.Result{}, err
	}
	if len(hearers) == 0 {
		r.forget(req.NamespacedName)
		return ctrl.Result{}, nil
	}
	if current := attemptOf(release); memory.causes == nil || memory.attempt != current {
		memory.attempt, memory.causes = current, r.Planner.Causes(ctx, release)
	}
	if latest, deployed := deployedRecord(release); deployed {
		err = r.catchUp(ctx, &upgrades{release: release, latest: latest, causes: memory.causes, hearers: hearers})
	}
	for _, h := range hearers {
		// It holds secrets, and a child is kept.
		h.deployed = nil
	}
	return ctrl.Result{}, err
}

func (r *LandedReconciler) follow(release types.NamespacedName) *followed {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.releases[release] == nil {
		r.releases[release] = &followed{children: map[types.UID]*hearer{}}
	}
	return r.releases[release]
}

func (r *LandedReconciler) forget(release types.NamespacedName) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.releases, release)
}

// upgrades is one pass over a release's new records.
type upgrades struct {
	release *helmv2.HelmRelease
	latest  v1alpha1.RecordID
	causes  plan.Causes
	hearers []*hearer
}

func (r *LandedReconciler) catchUp(ctx context.Context, u *upgrades) error {
	// A newcomer hears of nothing that came before it, and a new install is no upgrade.
	isNew := func(h *hearer) bool { return h.heard.Installation != u.latest.Installation }
	isBehind := func(h *hearer) bool { return !isNew(h) && h.heard.ReleaseVersion < u.latest.ReleaseVersion }
	if !slices.ContainsFunc(u.hearers, func(h *hearer) bool { return isNew(h) || isBehind(h) || h.heard.Public == "" }) {
		return nil
	}
	var err error
	if u.hearers, err = r.admit(ctx, u.release, u.hearers); err != nil {
		return err
	}
	for behind := only(u.hearers, isBehind); len(behind) > 0; behind = only(u.hearers, isBehind) {
		oldest := slices.MinFunc(behind, func(a, b *hearer) int { return a.heard.ReleaseVersion - b.heard.ReleaseVersion }).heard
		if err := r.report(ctx, u, only(behind, func(h *hearer) bool { return h.heard.RecordID == oldest.RecordID })); err != nil {
			return err
		}
	}
	var failures []error
	for _, h := range only(u.hearers, func(h *hearer) bool { return isNew(h) || h.heard.Public == "" }) {
		heard := v1alpha1.LandedRelease{RecordID: u.latest, Generation: u.release.Status.LastAttemptedGeneration}
		// Without a proof the record is still noted, so that an upgrade during an outage is not lost.
		heard.Public, err = h.deployed.Prove(ctx, u.latest.ReleaseVersion)
		failures = append(failures, err, r.advance(ctx, u.release, h, heard))
	}
	return errors.Join(failures...)
}

// report tells the hearers, which have all heard of the same record, of the upgrade after it.
func (r *LandedReconciler) report(ctx context.Context, u *upgrades, hearers []*hearer) error {
	others, err := r.inOtherShards(ctx, u.release)
	if err != nil {
		return err
	}
	step := plan.Step{From: hearers[0].heard, Causes: u.causes}
	everyone := slices.Concat(u.hearers, others)
	for _, h := range everyone {
		step.Options = append(step.Options, h.request.Options)
		if h.heard.RecordID == step.From.RecordID {
			step.Proofs = append(step.Proofs, h.heard.Public)
		}
	}
	landing, err := hearers[0].deployed.Next(ctx, step)
	if err != nil {
		return err
	}
	if !landing.Restored {
		if err := r.send(ctx, u.release, landing, hearers, judge(ctx, landing, step.From.RecordID, everyone)); err != nil {
			return err
		}
	}
	for _, h := range hearers {
		err = errors.Join(err, r.advance(ctx, u.release, h, landing.To))
	}
	return err
}

// judge returns what differed, or "", for each hearer that previewed the upgrade.
func judge(ctx context.Context, landing *plan.Landing, from v1alpha1.RecordID, hearers []*hearer) map[*hearer]string {
	mismatches := map[*hearer]string{}
	for _, h := range hearers {
		if i := slices.IndexFunc(h.predictions, func(p v1alpha1.Prediction) bool { return p.RecordID == from }); i >= 0 {
			if previewed, mismatch := landing.Judge(ctx, h.predictions[i]); previewed {
				mismatches[h] = mismatch
			}
		}
	}
	return mismatches
}

func (r *LandedReconciler) send(ctx context.Context, release *helmv2.HelmRelease, landing *plan.Landing, hearers []*hearer, mismatches map[*hearer]string) error {
	message := notify.Landed{
		Release: release, ReleaseVersion: landing.ReleaseVersion, Values: landing.Values, Chart: landing.Chart,
		Commit: landing.Commit, CommitSubject: landing.CommitSubject, Metadata: landing.Metadata,
	}
	for _, h := range hearers {
		// A branch that no longer affects the release hears only of its own merge.
		if _, previewed := mismatches[h]; h.preview == nil {
			message.AsRelease = true
		} else if previewed || h.gone.IsZero() {
			message.Previews = append(message.Previews, h.subject)
		}
	}
	if !message.AsRelease && len(message.Previews) == 0 {
		return nil
	}
	outcome := landedUnpreviewed
	if len(mismatches) > 0 {
		// Of several branches with a change in common, the one that matches was merged.
		message.Mismatch = slices.Min(slices.Collect(maps.Values(mismatches)))
		if message.Matched, outcome = new(message.Mismatch == ""), landedMatched; message.Mismatch != "" {
			outcome = landedMismatched
		}
	}
	if err := r.Courier.Notifier.SendLanded(ctx, message); err != nil {
		return err
	}
	landedTotal.WithLabelValues(outcome).Inc()
	return nil
}

func only[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
