package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const pushTimeout = 10 * time.Minute

// session is a fleet with previews of one kind: a ReleasePreview for each release, or one BranchPreview.
type session struct {
	*bench
	*fleet
	kind string
}

// answer is what a preview's status says once it is ready.
type answer struct {
	name, revision string
	verdict        v1alpha1.Verdict
	// upgrades counts the releases that it shows to be upgraded, or is -1 if its list is cut short.
	upgrades int
}

func answerOf(object any) (a answer, err error) {
	var conditions []metav1.Condition
	switch preview := object.(type) {
	case *v1alpha1.ReleasePreview:
		a, conditions = answer{name: preview.Name, revision: preview.Status.Revision, verdict: preview.Status.Verdict}, preview.Status.Conditions
		if preview.Status.Action == v1alpha1.ActionUpgrade && preview.Status.Totals.Update > 0 {
			a.upgrades++
		}
	case *v1alpha1.BranchPreview:
		a, conditions = answer{name: preview.Name, revision: preview.Status.Revision, verdict: preview.Status.Verdict}, preview.Status.Conditions
		for _, release := range preview.Status.Releases {
			if release.Action == v1alpha1.ActionUpgrade {
				a.upgrades++
			}
		}
		if preview.Status.Truncated {
			a.upgrades = -1
		}
	default:
		return a, fmt.Errorf("the watch on previews ended: %v", object)
	}
	ready := apimeta.FindStatusCondition(conditions, meta.ReadyCondition)
	if ready == nil || ready.Status == metav1.ConditionUnknown {
		return answer{}, nil
	}
	if a.verdict != v1alpha1.VerdictChanges && a.verdict != v1alpha1.VerdictNoChanges {
		return a, fmt.Errorf("the preview %s is %s: %s", a.name, a.verdict, ready.Message)
	}
	return a, nil
}

// with runs work while the fleet has its previews, and they have answered once.
func (b *bench) with(ctx context.Context, f *fleet, kind string, work func(*session) error) error {
	s := &session{b, f, kind}
	revision, err := f.commit(ctx, lab.ProductionBranch, nil)
	if err != nil {
		return err
	}
	if _, err = s.await(ctx, revision, 0, func() error { return errors.Join(s.fetch(ctx), s.create(ctx)) }); err == nil {
		err = work(s)
	}
	// Nothing collects garbage here.
	own := client.InNamespace(f.name)
	return errors.Join(err, b.lab.Client.DeleteAllOf(ctx, &v1alpha1.BranchPreview{}, own), b.lab.Client.DeleteAllOf(ctx, &v1alpha1.ReleasePreview{}, own))
}

func (s *session) create(ctx context.Context) error {
	branch := v1alpha1.SourceReference{Kind: sourcev1.GitRepositoryKind, Name: lab.StagingSource}
	if s.kind == v1alpha1.BranchPreviewKind {
		return s.lab.Client.Create(ctx, &v1alpha1.BranchPreview{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "staging"}, Spec: v1alpha1.BranchPreviewSpec{SourceRef: branch}})
	}
	for _, r := range s.releases {
		if err := s.lab.Client.Create(ctx, &v1alpha1.ReleasePreview{
			ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: r.Name},
			Spec:       v1alpha1.ReleasePreviewSpec{SourceRef: branch, ReleaseRef: v1alpha1.ObjectReference{Namespace: r.Namespace, Name: r.Name}},
		}); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) fetch(ctx context.Context) error {
	_, err := s.lab.RequestReconcile(ctx, &sourcev1.GitRepository{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: lab.StagingSource}})
	return err
}

// push commits a new value for the releases on top of parent, and returns the time from the new artifact to the last new status.
func (s *session) push(ctx context.Context, parent string, changed []release) (time.Duration, error) {
	revision, err := s.commit(ctx, parent, changed)
	if err != nil {
		return 0, err
	}
	return s.await(ctx, revision, len(changed), func() error { return s.fetch(ctx) })
}

// await fails unless the previews show as many upgrades as were made, so that no wrong answer is timed.
func (s *session) await(ctx context.Context, revision string, upgrades int, start func() error) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, pushTimeout)
	defer cancel()
	list, expected := client.ObjectList(&v1alpha1.ReleasePreviewList{}), len(s.releases)
	if s.kind == v1alpha1.BranchPreviewKind {
		list, expected = &v1alpha1.BranchPreviewList{}, 1
	}
	previews, err := s.watchFromNow(ctx, list)
	if err != nil {
		return 0, err
	}
	defer previews.Stop()
	sources, err := s.watchFromNow(ctx, &sourcev1.GitRepositoryList{})
	if err != nil {
		return 0, err
	}
	defer sources.Stop()
	if err := start(); err != nil {
		return 0, err
	}
	var stored, last time.Time
	answered, shown := map[string]bool{}, 0
	for stored.IsZero() || len(answered) < expected {
		select {
		case event := <-sources.ResultChan():
			source, ok := event.Object.(*sourcev1.GitRepository)
			if !ok {
				return 0, fmt.Errorf("the watch on sources ended: %v", event.Object)
			}
			if stored.IsZero() && source.GetArtifact().HasRevision(revision) {
				stored = time.Now()
			}
		case event := <-previews.ResultChan():
			a, err := answerOf(event.Object)
			if err != nil {
				return 0, err
			}
			if a.revision == revision && !answered[a.name] {
				answered[a.name], shown, last = true, shown+a.upgrades, time.Now()
			}
		}
	}
	if shown != upgrades && shown != -1 {
		return 0, fmt.Errorf("the previews show %d upgrades, and the branch has %d", shown, upgrades)
	}
	return last.Sub(stored), nil
}

func (s *session) watchFromNow(ctx context.Context, list client.ObjectList) (watch.Interface, error) {
	if err := s.watcher.List(ctx, list, client.InNamespace(s.name), client.Limit(1)); err != nil {
		return nil, err
	}
	return s.watcher.Watch(ctx, list, client.InNamespace(s.name), &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: list.GetResourceVersion()}})
}
