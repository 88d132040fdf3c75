package watch

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestSubscriptions(t *testing.T) {
	a, b := Topic{Kind: "Secret", Name: "a"}, Topic{Kind: "Secret", Name: "b"}
	for name, test := range map[string]struct {
		script func(*Changes, *Subscription)
		wakes  int
	}{
		"a followed topic":  {func(c *Changes, s *Subscription) { s.Follow(c.Mark(), a); c.announce(a); c.announce(b) }, 1},
		"a dropped topic":   {func(c *Changes, s *Subscription) { s.Follow(0, a); s.Follow(0, b); c.announce(a) }, 0},
		"before the mark":   {func(c *Changes, s *Subscription) { c.announce(a); s.Follow(c.Mark(), a) }, 0},
		"since the mark":    {func(c *Changes, s *Subscription) { c.announce(a); s.Follow(0, a) }, 1},
		"heard of already":  {func(c *Changes, s *Subscription) { s.Follow(0, a); c.announce(a); s.Follow(0, a, b) }, 1},
		"another's, missed": {func(c *Changes, s *Subscription) { c.announce(b); s.Follow(0, a) }, 0},
		"a burst, once": {func(c *Changes, s *Subscription) {
			s.Follow(0, a, b)
			c.announceDamped(a, b, a)
			s.Follow(c.Mark(), a, b)
		}, 1},
		"during the run that it woke": {func(c *Changes, s *Subscription) {
			s.Follow(0, a)
			c.announceDamped(a)
			began := c.Mark()
			c.announceDamped(a)
			s.Follow(began, a)
		}, 2},
		"during another run": {func(c *Changes, s *Subscription) { s.Follow(0, a); c.announceDamped(a); s.Follow(0, a) }, 1},
		"too long ago to tell": {func(c *Changes, s *Subscription) {
			c.announce(a)
			for range remembered {
				c.announce(b)
			}
			s.Follow(0, a)
		}, 1},
	} {
		changes, wakes := newChanges(), 0
		subscription := changes.Subscribe(func(Topic) { wakes++ })
		if test.script(changes, subscription); wakes != test.wakes {
			t.Errorf("%s: woken %d times, want %d", name, wakes, test.wakes)
		}
		if subscription.Follow(0); len(changes.subscribers) > 0 {
			t.Errorf("%s: topics are left over: %v", name, changes.subscribers)
		}
	}
}

func TestEndlessChangesCostFewRunsAndNoneIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		changes, topic, queued := newChanges(), Topic{Kind: "Deployment", Name: "web"}, make(chan struct{}, 1)
		subscription := changes.Subscribe(func(Topic) { queued <- struct{}{} })
		subscription.Follow(0, topic)
		runs, seen := 0, uint64(0)
		pass := func(period time.Duration) {
			time.Sleep(period)
			if synctest.Wait(); len(queued) > 0 {
				<-queued
				runs, seen = runs+1, changes.Mark()
				subscription.Follow(seen, topic)
			}
		}
		for range 600 {
			changes.announceDamped(topic)
			pass(100 * time.Millisecond)
		}
		pass(dampedPeriod)
		if most := dampedBurst + 1 + int(time.Minute/dampedPeriod); runs > most || seen != changes.Mark() {
			t.Errorf("%d runs, of at most %d, saw %d of %d changes", runs, most, seen, changes.Mark())
		}
	})
}

func TestOnlyNewsMatters(t *testing.T) {
	handled := meta.ReconcileRequestStatus{LastHandledReconcileAt: "now"}
	for name, test := range map[string]struct {
		before, after client.Object
		want          bool
	}{
		"a new spec":        {&helmv2.HelmRelease{}, &helmv2.HelmRelease{ObjectMeta: metav1.ObjectMeta{Generation: 2}}, true},
		"an upgrade":        {&helmv2.HelmRelease{}, &helmv2.HelmRelease{Status: helmv2.HelmReleaseStatus{History: helmv2.Snapshots{{Version: 2}}}}, true},
		"a quiet release":   {&helmv2.HelmRelease{}, &helmv2.HelmRelease{Status: helmv2.HelmReleaseStatus{ReconcileRequestStatus: handled}}, false},
		"a new artifact":    {&sourcev1.GitRepository{}, &sourcev1.GitRepository{Status: sourcev1.GitRepositoryStatus{Artifact: &meta.Artifact{Revision: "b"}}}, true},
		"a quiet source":    {&sourcev1.GitRepository{}, &sourcev1.GitRepository{Status: sourcev1.GitRepositoryStatus{ReconcileRequestStatus: handled}}, false},
		"a new inventory":   {&kustomizev1.Kustomization{}, &kustomizev1.Kustomization{Status: kustomizev1.KustomizationStatus{Inventory: &kustomizev1.ResourceInventory{}}}, true},
		"a quiet reapplier": {&kustomizev1.Kustomization{}, &kustomizev1.Kustomization{Status: kustomizev1.KustomizationStatus{ReconcileRequestStatus: handled}}, false},
	} {
		if got := matters(test.before, test.after); got != test.want {
			t.Errorf("%s: matters is %t", name, got)
		}
	}
}

func TestSlimKeepsNoContent(t *testing.T) {
	watched, err := slim(&metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{
		Name: "a", ResourceVersion: "7", Labels: map[string]string{"name": "not Helm's"},
		Annotations: map[string]string{"kubectl.kubernetes.io/last-applied-configuration": "hunter2"}, ManagedFields: []metav1.ManagedFieldsEntry{{}},
	}})
	if kept := watched.(client.Object); err != nil || kept.GetResourceVersion() != "7" || len(kept.GetAnnotations())+len(kept.GetLabels())+len(kept.GetManagedFields()) > 0 {
		t.Errorf("kept %+v, %v", kept, err)
	}
}

func TestGatherHandsOverAllWhoWokeForATopic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		changes, batches := newChanges(), make(chan int, 4)
		gather := changes.Gather(func(woken []types.NamespacedName) { batches <- len(woken) })
		crowded, lonely := Topic{Kind: "GitRepository", Name: "a"}, Topic{Kind: "GitRepository", Name: "b"}
		for _, topic := range append(slices.Repeat([]Topic{crowded}, 500), lonely) {
			changes.Subscribe(func(topic Topic) { gather(topic, types.NamespacedName{}) }).Follow(0, topic)
		}
		for _, round := range []struct {
			topic Topic
			want  int
		}{{crowded, 500}, {lonely, 1}, {crowded, 500}} {
			changes.announce(round.topic)
			if synctest.Wait(); len(batches) != 1 || <-batches != round.want {
				t.Fatalf("want one batch of %d", round.want)
			}
		}
	})
}

func TestARequestToReconcileMattersOnlyForARelease(t *testing.T) {
	for _, test := range []struct {
		object     client.Object
		annotation string
		want       bool
	}{
		{&sourcev1.GitRepository{}, meta.ReconcileRequestAnnotation, false},
		{&kustomizev1.Kustomization{}, meta.ReconcileRequestAnnotation, false},
		{&helmv2.HelmRelease{}, meta.ReconcileRequestAnnotation, true},
		{&sourcev1.GitRepository{}, "kustomize.toolkit.fluxcd.io/prune", true},
	} {
		annotated := test.object.DeepCopyObject().(client.Object)
		annotated.SetAnnotations(map[string]string{test.annotation: "now"})
		if got := matters(test.object, annotated); got != test.want {
			t.Errorf("%s on a %T: got %t", test.annotation, test.object, got)
		}
	}
}
