package controllers

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const (
	// maxTurns keeps a tracker well within what etcd stores. A head that is not remembered is always due.
	maxTurns = 3000
	// longestTurn ends a turn that has long made no progress towards an answer.
	longestTurn = 15 * time.Minute
	shortCommit = 12
)

// rota shares a tracker's places between more heads than there are places.
type rota struct {
	limit int
	// previews are the tracker's, by name. placed also knows of a head that has only its source.
	previews map[string]*v1alpha1.BranchPreview
	placed   func(name string) bool
	// turns are those that the tracker's status has stored.
	turns []v1alpha1.Turn
	// annotations are the tracker's, among which somebody may ask for a turn.
	annotations map[string]string
	// An answer is stale once production's revision or the tracker's generation changes, or after its lifetime.
	// inputs is a digest of the two.
	production, inputs string
	lifetime           time.Duration
	// An answered preview stays for Quiet: for whoever polls it, and for notification-controller to report a failure.
	Timing
	now time.Time
}

// places is what a rota decides.
type places struct {
	// chosen have a preview, and leftOut have none. waiting are those of leftOut that are due, the next first.
	chosen, leftOut, waiting []trackedHead
	turns                    []v1alpha1.Turn
	// again is how soon the decision may differ although nothing has changed, or 0.
	again time.Duration
}

// answered reports whether a preview has a result for its spec, and nothing left to send.
func answered(preview *v1alpha1.BranchPreview) bool {
	ready := apimeta.FindStatusCondition(preview.Status.Conditions, meta.ReadyCondition)
	notified := apimeta.FindStatusCondition(preview.Status.Conditions, v1alpha1.NotifiedCondition)
	return ready != nil && ready.Status != metav1.ConditionUnknown && ready.ObservedGeneration == preview.Generation &&
		(notified == nil || notified.Reason != meta.ProgressingReason && notified.Reason != v1alpha1.DeliveryFailedReason)
}

// ended returns the turn of a head that has a place, if that may be given up.
func (r rota) ended(head trackedHead) (v1alpha1.Turn, bool) {
	preview := r.previews[head.name]
	if preview == nil {
		return v1alpha1.Turn{}, false
	}
	status, idle, faulty := preview.Status, r.now.Sub(preview.CreationTimestamp.Time), false
	for _, condition := range status.Conditions {
		idle, faulty = min(idle, r.now.Sub(condition.LastTransitionTime.Time)), faulty || slices.Contains(oftenPassing, condition.Reason)
	}
	turn := v1alpha1.Turn{Name: head.name, Digest: status.Delivery.Message.Digest, Heard: status.Delivery.Message.Verdict, Time: metav1.NewTime(r.now).Rfc3339Copy()}
	turn.Commented = commented(status.Delivery)
	upToDate := (status.Revision == "" || strings.HasSuffix(status.Revision, head.commit)) && (status.ProductionRevision == "" || status.ProductionRevision == r.production)
	if !answered(preview) || !upToDate || faulty && idle < r.Patience {
		return turn, idle > longestTurn
	}
	turn.Commit, turn.Inputs, turn.Standing = head.shortCommit(), r.inputs, status.Standing()
	return turn, true
}

func (r rota) last(head trackedHead) v1alpha1.Turn {
	if at, found := slices.BinarySearchFunc(r.turns, head.name, func(turn v1alpha1.Turn, name string) int { return cmp.Compare(turn.Name, name) }); found {
		return r.turns[at]
	}
	return v1alpha1.Turn{}
}

// shortCommit is never empty: GitLab lists a new request before it knows the commit.
func (h trackedHead) shortCommit() string {
	return cmp.Or(h.commit[:min(len(h.commit), shortCommit)], "unknown")
}

// The needs of a head without a place, the most pressing first.
const (
	unanswered = iota
	stale
	current
)

func (r rota) need(head trackedHead) int {
	switch last := r.last(head); {
	case last.Commit != head.shortCommit(), r.requested(last):
		return unanswered
	case last.Inputs != r.inputs || r.now.Sub(last.Time.Time) >= r.lifetime:
		return stale
	}
	return current
}

func (r rota) requested(after v1alpha1.Turn) bool {
	key, value := after.Request()
	return r.annotations[key] == value
}

func newestFirst(a, b trackedHead) int {
	return cmp.Or(cmp.Compare(b.number, a.number), cmp.Compare(a.branch, b.branch))
}

// queueOrder puts first the most pressing need, then the longest wait, then the repository's own and the newest.
func (r rota) queueOrder(a, b trackedHead) int {
	fork := map[bool]int{true: 1}
	return cmp.Or(r.need(a)-r.need(b), r.last(a).Time.Compare(r.last(b).Time.Time), fork[a.fork]-fork[b.fork], newestFirst(a, b))
}

// assign takes a place from a head only once the tracker's status has stored its turn, so that no crash forgets it.
func (r rota) assign(heads []trackedHead) (p places) {
	if len(heads) <= r.limit {
		// A turn is kept until its head has a preview again, which starts from it.
		for _, turn := range r.turns {
			if preview := r.previews[turn.Name]; (preview == nil || !answered(preview)) && slices.ContainsFunc(heads, func(h trackedHead) bool { return h.name == turn.Name }) {
				p.turns = append(p.turns, turn)
			}
		}
		p.chosen = slices.SortedFunc(slices.Values(heads), newestFirst)
		return p
	}
	soon := func(at time.Time) {
		p.again = min(cmp.Or(p.again, longestTurn), max(at.Sub(r.now), time.Millisecond))
	}
	var busy, done, queue []trackedHead
	for _, head := range slices.SortedFunc(slices.Values(heads), r.queueOrder) {
		turn := r.last(head)
		if !r.placed(head.name) {
			queue = append(queue, head)
		} else if now, over := r.ended(head); !over {
			busy = append(busy, head)
			soon(r.now.Add(r.Patience))
		} else {
			// A preview in its place is kept current, so its turn is stored anew before it would be stale.
			if then := turn; r.now.Sub(then.Time.Time) > r.Quiet+r.lifetime/2 || !sameAnswer(then, now) || then.Time.Before(&r.previews[head.name].CreationTimestamp) {
				turn = now
			}
			if leaves := turn.Time.Add(r.Quiet); !turn.Time.Equal(new(r.last(head).Time)) || !sameAnswer(turn, r.last(head)) || r.now.Before(leaves) {
				busy = append(busy, head)
				soon(leaves)
			} else {
				done = append(done, head)
			}
		}
		if turn.Name != "" && len(p.turns) < maxTurns {
			p.turns = append(p.turns, turn)
		}
	}
	slices.SortFunc(p.turns, func(a, b v1alpha1.Turn) int { return cmp.Compare(a.Name, b.Name) })
	due := len(queue)
	if first := slices.IndexFunc(queue, func(h trackedHead) bool { return r.need(h) == current }); first >= 0 {
		due = first
	}
	// Of the answered, the one that has had its place for longest leaves first.
	slices.SortStableFunc(done, func(a, b trackedHead) int {
		return r.previews[b.name].CreationTimestamp.Compare(r.previews[a.name].CreationTimestamp.Time)
	})
	order := slices.Concat(busy, queue[:due], done, queue[due:])
	p.chosen, p.leftOut = order[:r.limit], order[r.limit:]
	next := time.Time{}
	for _, head := range p.leftOut {
		if r.need(head) != current {
			p.waiting = append(p.waiting, head)
		} else if expires := r.last(head).Time.Add(r.lifetime); next.IsZero() || expires.Before(next) {
			next = expires
		}
	}
	if len(p.waiting) == 0 {
		p.again = 0
	}
	if !next.IsZero() {
		soon(next)
	}
	slices.SortFunc(p.chosen, newestFirst)
	return p
}

func sameAnswer(a, b v1alpha1.Turn) bool {
	a.Time = b.Time
	return a == b
}
