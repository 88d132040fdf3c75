package controllers

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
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
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/release"
)

// LandedReconciler sends one event for each upgrade of a HelmRelease. It never writes to one:
// how far each release has been reported is kept by its previews, and in the ledgers.
type LandedReconciler struct {
	Shared
	// server is asked for what this shard's cache does not hold.
	server client.Reader
	// reported is for --report-upgrades, and branches for the BranchPreviews that await an upgrade.
	reported *ledger[v1alpha1.LandedRelease]
	branches *ledger[[]branchEntry]
	outbox   *outbox

	mu       sync.Mutex
	releases map[types.NamespacedName]*followed
}

// followed is what is held in memory about one release.
type followed struct {
	// causes were read when attempt was first seen.
	attempt attempt
	causes  planner.Causes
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
	latest := planner.LatestSnapshot(release)
	if latest == nil || latest.Status != "deployed" {
		return v1alpha1.RecordID{}, false
	}
	return v1alpha1.RecordID{Installation: planner.Installation(release), ReleaseVersion: latest.Version}, true
}

// SetupWithManager registers the reconciler, and the metrics about previews.
func (r *LandedReconciler) SetupWithManager(mgr ctrl.Manager, options controller.Options) error {
	r.server, r.releases = mgr.GetAPIReader(), map[types.NamespacedName]*followed{}
	r.reported = newLedger[v1alpha1.LandedRelease]("preview-controller-landed", r.Client, r.server, r.Shard, func(release *helmv2.HelmRelease) bool {
		return r.Shard.Matches(labels.Set(release.Labels))
	})
	always := func(*helmv2.HelmRelease) bool { return true }
	r.branches = newLedger[[]branchEntry]("preview-controller-branches", r.Client, r.server, r.Shard, always)
	r.outbox = &outbox{courier: r.Courier, ledger: newLedger[[]outboxEntry]("preview-controller-outbox", r.Client, r.server, r.Shard, always)}
	r.Courier.awaitsUpgrade = r.awaitsUpgrade
	if err := errors.Join(
		registerMetrics(mgr), mgr.Add(r.outbox),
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
		Watches(&v1alpha1.BranchPreview{}, handler.Funcs{DeleteFunc: func(ctx context.Context, e event.DeleteEvent, queue workqueue.TypedRateLimitingInterface[ctrl.Request]) {
			for release := range r.entriesOf(ctx, client.ObjectKeyFromObject(e.Object)) {
				queue.Add(ctrl.Request{NamespacedName: release})
			}
		}}).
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
	hearers, err := r.hearers(ctx, release)
	if err != nil {
		return ctrl.Result{}, err
	}
	u := &upgrades{release: release, hearers: hearers}
	if len(hearers) == 0 {
		r.forget(req.NamespacedName)
	} else {
		memory := r.follow(req.NamespacedName)
		if current := attemptOf(release); memory.causes == nil || memory.attempt != current {
			memory.attempt, memory.causes = current, r.Planner.Causes(ctx, release)
		}
		var deployed bool
		if u.latest, deployed = deployedRecord(release); deployed {
			u.causes = memory.causes
			err = r.catchUp(ctx, u)
		}
	}
	// What was sent is recorded even while the controller stops.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
	defer cancel()
	r.branches.put(req.NamespacedName, branchEntries(hearers))
	saveAgain, branchErr := r.branches.flush(ctx, u.sent)
	_, reportedErr := r.reported.flush(ctx, true)
	// The outbox saves again by itself if this has to wait.
	_, outboxErr := r.outbox.ledger.flush(ctx, false)
	if err := errors.Join(err, branchErr, reportedErr, outboxErr); err != nil || saveAgain+u.wait == 0 {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: soonest(saveAgain, u.wait)}, nil
}

func (r *LandedReconciler) follow(release types.NamespacedName) *followed {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.releases[release] == nil {
		r.releases[release] = &followed{}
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
	causes  planner.Causes
	hearers []*hearer

	// sent is set once an event has gone out. wait is how long another upgrade of the same commit is awaited.
	sent bool
	wait time.Duration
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
	for behind := only(u.hearers, isBehind); len(behind) > 0 && u.wait == 0; behind = only(u.hearers, isBehind) {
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
	step := planner.Step{From: hearers[0].heard, Causes: u.causes}
	everyone := slices.Concat(u.hearers, others)
	for _, h := range everyone {
		step.Options = append(step.Options, h.request.Options)
		if h.heard.RecordID == step.From.RecordID {
			step.Proofs = append(step.Proofs, h.heard.Public)
		}
	}
	landing, judged, err := lastUpgrade(ctx, u, step, hearers[0].deployed, everyone)
	if err != nil {
		return err
	}
	if judged.unfinished() {
		// The first of Flux's upgrades is no mismatch, unless no second follows.
		patience := r.Courier.Timing.Patience
		if u.wait = time.Until(planner.LatestSnapshot(u.release).LastDeployed.Add(patience)); u.wait <= 0 && release.InProgress(u.release) {
			u.wait = patience
		}
		if u.wait = max(u.wait, 0); u.wait > 0 {
			return nil
		}
	}
	if landing.Restored {
		landing.To.Restores = cmp.Or(step.From.Restores, step.From.ReleaseVersion)
	} else if err := r.send(ctx, u, landing, hearers, judged.merged(landing.CommitSubject)); err != nil {
		return err
	}
	for _, h := range hearers {
		err = errors.Join(err, r.advance(context.WithoutCancel(ctx), u.release, h, landing.To))
	}
	return err
}

// lastUpgrade describes the upgrade after a record, together with those that follow while a prediction is
// unfinished. Only the latest upgrade has a known commit, so one that seems unrelated may also be the first part of a match.
func lastUpgrade(ctx context.Context, u *upgrades, step planner.Step, deployed *planner.Deployed, hearers []*hearer) (chosen *planner.Landing, kept judgements, err error) {
	predicted := slices.ContainsFunc(hearers, func(h *hearer) bool {
		_, found := h.prediction(step.From)
		return found
	})
	for {
		landing, err := deployed.Next(ctx, step)
		if err != nil {
			return nil, nil, err
		}
		judged := judge(ctx, landing, step.From, hearers)
		if chosen == nil || kept.unfinished() || len(judged) > 0 && judged.mismatch() == "" {
			chosen, kept = landing, judged
		}
		decided := len(kept) > 0 && !kept.unfinished()
		if decided || !predicted || chosen.Restored || landing.To.ReleaseVersion >= u.latest.ReleaseVersion {
			return chosen, kept, nil
		}
		step.Beyond = landing.To.ReleaseVersion
	}
}

func (r *LandedReconciler) send(ctx context.Context, u *upgrades, landing *planner.Landing, hearers []*hearer, merged judgements) error {
	message := notify.Landed{
		Release: u.release, ReleaseVersion: landing.ReleaseVersion, Values: landing.Values, Chart: landing.Chart,
		Commit: landing.Commit, CommitSubject: landing.CommitSubject, Metadata: landing.Metadata,
	}
	var bystanders []notify.LandedPreview
	for _, h := range hearers {
		switch _, own := merged[h]; {
		case h.subject.Preview == nil:
			message.AsRelease = true
		case own:
			message.Previews = append(message.Previews, h.subject)
		// A request hears only of its own merge, as does a branch that no longer affects the release.
		case h.branch == nil || !h.branch.Request && h.branch.Gone.IsZero():
			bystanders = append(bystanders, h.subject)
		}
	}
	// An Alert that selects several hears of it under the first.
	if message.Previews = append(message.Previews, bystanders...); !message.AsRelease && len(message.Previews) == 0 {
		return nil
	}
	outcome := landedUnpreviewed
	if len(merged) > 0 {
		message.Mismatch = merged.mismatch()
		if message.Matched, outcome = new(message.Mismatch == ""), landedMatched; message.Mismatch != "" {
			outcome = landedMismatched
		}
	}
	posted, err := r.Courier.Notifier.SendLanded(context.WithoutCancel(ctx), message)
	if err != nil {
		return err
	}
	r.outbox.keep(context.WithoutCancel(ctx), client.ObjectKeyFromObject(u.release), posted)
	u.sent = true
	landedTotal.WithLabelValues(outcome).Inc()
	return nil
}

func only[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
