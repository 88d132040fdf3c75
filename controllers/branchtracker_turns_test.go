package controllers

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// TestEveryHeadGetsItsTurn plays the previews' part: each takes a random time to answer, and one never does.
func TestEveryHeadGetsItsTurn(t *testing.T) {
	const stuck = 5
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 2))
		r := rota{limit: 1 + random.IntN(4), previews: map[string]*v1alpha1.BranchPreview{}, lifetime: 24 * time.Hour, Timing: DefaultTiming, now: time.Unix(1e9, 0)}
		r.placed = func(name string) bool { return r.previews[name] != nil }
		open, answers, made := map[int64]trackedHead{}, map[string]string{}, 0
		step := func() {
			r.now = r.now.Add(3 * time.Second)
			assigned := r.assign(slices.Collect(maps.Values(open)))
			if len(assigned.chosen) != min(len(open), r.limit) || len(assigned.chosen)+len(assigned.leftOut) != len(open) {
				t.Fatalf("seed %d: %v became %+v", seed, open, assigned)
			}
			for _, head := range assigned.leftOut {
				if preview := r.previews[head.name]; preview != nil && head.number != stuck && r.last(head).Digest != answers[head.name] {
					t.Fatalf("seed %d: %v lost its place before its answer was stored", seed, head)
				}
			}
			maps.DeleteFunc(r.previews, func(name string, _ *v1alpha1.BranchPreview) bool {
				return !slices.ContainsFunc(assigned.chosen, func(head trackedHead) bool { return head.name == name })
			})
			r.turns = assigned.turns
			for _, head := range assigned.chosen {
				preview := r.previews[head.name]
				if preview == nil {
					r.previews[head.name] = &v1alpha1.BranchPreview{ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(r.now)}}
					made++
				} else if answer := head.commit + r.production; head.number != stuck && random.IntN(3) == 0 && preview.Status.Delivery.Message.Digest != answer {
					preview.Status.Revision, preview.Status.ProductionRevision, preview.Status.Delivery.Message.Digest, answers[head.name] = "sha1:"+head.commit, r.production, answer, answer
					preview.Status.Conditions = []metav1.Condition{{Type: meta.ReadyCondition, Status: metav1.ConditionTrue, LastTransitionTime: metav1.NewTime(r.now)}}
				}
			}
		}
		for i := range 200 {
			switch number := 1 + random.Int64N(12); random.IntN(10) {
			case 0:
				delete(open, number)
			case 1:
				r.production, r.inputs = fmt.Sprint("main", i), fmt.Sprint(i)
			case 2, 3, 4:
				open[number] = trackedHead{name: requestObjectName("t", number), number: number, commit: fmt.Sprint("commit", i), fork: number%3 == 0}
			}
			step()
		}
		for range 1200 {
			step()
		}
		for _, head := range open {
			if head.number != stuck && answers[head.name] != head.commit+r.production {
				t.Errorf("seed %d: %v at %s has the answer %q", seed, head, head.commit, answers[head.name])
			}
		}
		delete(open, stuck)
		step()
		before := made
		for range 200 {
			step()
		}
		if made != before {
			t.Errorf("seed %d: %d previews were made while all were answered", seed, made-before)
		}
	}
}
