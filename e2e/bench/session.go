package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
	"github.com/releasepreview/releasepreview/internal/reportstore"
)

const pushTimeout = 30 * time.Minute

// session is a fleet with previews of one kind: a ReleasePreview for each release, or one BranchPreview.
type session struct {
	*bench
	*fleet
	kind string
}

// timing runs from a new artifact to the last new status: of the previews of the changed releases, and of all.
type timing struct{ changed, all time.Duration }

// answer is what a preview's status says once it is ready.
type answer struct {
	name, revision string
	verdict        v1alpha1.Verdict
	// release is empty for a BranchPreview.
	release string
	upgrade bool
}

func answerOf(object runtime.Object) (a answer, err error) {
	var conditions []metav1.Condition
	switch preview := object.(type) {
	case *v1alpha1.ReleasePreview:
		status := preview.Status
		a, conditions = answer{name: preview.Name, revision: status.Revision, verdict: status.Verdict, release: preview.Spec.ReleaseRef.Name}, status.Conditions
		a.upgrade = status.Action == v1alpha1.ActionUpgrade && status.Totals.Update > 0
	case *v1alpha1.BranchPreview:
		a, conditions = answer{name: preview.Name, revision: preview.Status.Revision, verdict: preview.Status.Verdict}, preview.Status.Conditions
	default:
		return a, fmt.Errorf("a watch ended: %v", object)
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
	revision, err := f.commit(ctx, b.branch, lab.ProductionBranch, nil)
	if err != nil {
		return err
	}
	if _, err = s.await(ctx, revision, nil, 0, func() error { return errors.Join(s.fetchNow(ctx, revision), s.create(ctx)) }); err == nil {
		err = work(s)
	}
	return errors.Join(err, b.deletePreviews(ctx, f))
}

// deletePreviews deletes the reports too, since nothing collects garbage here. That is left to the last contender.
func (b *bench) deletePreviews(ctx context.Context, f *fleet) error {
	selector, err := labels.Parse(b.selector)
	if err != nil {
		return err
	}
	inFleet, own := client.InNamespace(f.name), client.MatchingLabelsSelector{Selector: selector}
	err = errors.Join(b.lab.Client.DeleteAllOf(ctx, &v1alpha1.BranchPreview{}, inFleet, own), b.lab.Client.DeleteAllOf(ctx, &v1alpha1.ReleasePreview{}, inFleet, own))
	if err != nil || b.binary != "" {
		return err
	}
	return b.lab.Client.DeleteAllOf(ctx, &corev1.ConfigMap{}, inFleet, client.HasLabels{reportstore.Label})
}

func (s *session) previewNamed(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: s.name, Name: s.prefix + name, Labels: s.shard}
}

func (s *session) create(ctx context.Context) error {
	branch := v1alpha1.SourceReference{Kind: sourcev1.GitRepositoryKind, Name: s.source}
	// Each interval asks the API server again for everything, which would be charged to whatever is timed then.
	options := v1alpha1.PreviewOptions{Interval: &metav1.Duration{Duration: 24 * time.Hour}}
	if s.kind == v1alpha1.BranchPreviewKind {
		return s.lab.Client.Create(ctx, &v1alpha1.BranchPreview{ObjectMeta: s.previewNamed("staging"), Spec: v1alpha1.BranchPreviewSpec{SourceRef: branch, Template: options}})
	}
	for _, r := range s.releases {
		if err := s.lab.Client.Create(ctx, &v1alpha1.ReleasePreview{
			ObjectMeta: s.previewNamed(r.Name),
			Spec:       v1alpha1.ReleasePreviewSpec{SourceRef: branch, ReleaseRef: v1alpha1.ObjectReference{Namespace: r.Namespace, Name: r.Name}, PreviewOptions: options},
		}); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) fetch(ctx context.Context) error {
	_, err := s.lab.RequestReconcile(ctx, &sourcev1.GitRepository{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: s.source}})
	return err
}

// fetchNow returns once the source has the revision. The branch is force-pushed, so the commit of an older artifact may be gone.
func (s *session) fetchNow(ctx context.Context, revision string) error {
	if err := s.fetch(ctx); err != nil {
		return err
	}
	return lab.Eventually(ctx, func() error {
		var source sourcev1.GitRepository
		if err := s.lab.Client.Get(ctx, client.ObjectKey{Namespace: s.name, Name: s.source}, &source); err != nil || source.GetArtifact().HasRevision(revision) {
			return err
		}
		return fmt.Errorf("the source is not at %s", revision)
	})
}

// push commits a new value for the changed releases on top of parent. The branch then upgrades that many.
func (s *session) push(ctx context.Context, parent string, changed []release, upgrades int) (timing, error) {
	revision, err := s.commit(ctx, s.branch, parent, changed)
	if err != nil {
		return timing{}, err
	}
	return s.await(ctx, revision, changed, upgrades, func() error { return s.fetch(ctx) })
}

// await fails unless the previews show as many upgrades as were made, so that no wrong answer is timed.
func (s *session) await(ctx context.Context, revision string, changed []release, upgrades int, start func() error) (timing, error) {
	ctx, cancel := context.WithTimeout(ctx, pushTimeout)
	defer cancel()
	expected := len(s.releases)
	if s.kind == v1alpha1.BranchPreviewKind {
		expected = 1 + upgrades
	}
	var watches [3]<-chan watch.Event
	for i, list := range []client.ObjectList{&sourcev1.GitRepositoryList{}, &v1alpha1.ReleasePreviewList{}, &v1alpha1.BranchPreviewList{}} {
		started, err := s.watchFromNow(ctx, list)
		if err != nil {
			return timing{}, err
		}
		defer started.Stop()
		watches[i] = started.ResultChan()
	}
	if err := start(); err != nil {
		return timing{}, err
	}
	var stored, lastChanged, last time.Time
	answered, shown := map[string]bool{}, 0
	for stored.IsZero() || len(answered) < expected {
		var event watch.Event
		select {
		case event = <-watches[0]:
		case event = <-watches[1]:
		case event = <-watches[2]:
		}
		if source, ok := event.Object.(*sourcev1.GitRepository); ok {
			if stored.IsZero() && source.GetArtifact().HasRevision(revision) {
				stored = time.Now()
			}
			continue
		}
		a, err := answerOf(event.Object)
		if err != nil {
			return timing{}, err
		}
		if a.revision != revision || answered[a.name] {
			continue
		}
		answered[a.name], last = true, time.Now()
		if a.upgrade {
			shown++
		}
		if a.release == "" || slices.ContainsFunc(changed, func(r release) bool { return r.Name == a.release }) {
			lastChanged = last
		}
	}
	if shown != upgrades {
		return timing{}, fmt.Errorf("the previews show %d upgrades, and the branch has %d", shown, upgrades)
	}
	s.lastPush = last
	return timing{changed: lastChanged.Sub(stored), all: last.Sub(stored)}, nil
}

func (s *session) watchFromNow(ctx context.Context, list client.ObjectList) (watch.Interface, error) {
	if err := s.watcher.List(ctx, list, client.InNamespace(s.name), client.Limit(1)); err != nil {
		return nil, err
	}
	return s.watcher.Watch(ctx, list, client.InNamespace(s.name), &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: list.GetResourceVersion()}})
}
