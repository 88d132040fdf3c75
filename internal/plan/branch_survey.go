package plan

import (
	"cmp"
	"context"
	"slices"
	"time"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/staged"
)

// maxCatchUp is how long after a commit on production a Kustomization is expected to be still applying it.
const maxCatchUp = 2 * time.Minute

// surveyed is the branch in one run.
type surveyed struct {
	staged.Survey
	world   *staged.World
	secrets *secrets.Source
	err     error
	// before and after are the changed objects as they are built, and faked those into which a fake went.
	before, after plan.Objects
	faked         map[manifest.Key]bool
	ciphertexts   []string
}

func (m *merge) newSurveyed(files *source.Snapshot, from *secrets.Source) *surveyed {
	return &surveyed{world: m.stage.Branch(files, from), secrets: from}
}

func (b *branchRun) surveyWith(ctx context.Context, files *source.Snapshot, from *secrets.Source) *surveyed {
	s := b.newSurveyed(files, from)
	survey, err := s.world.Survey(ctx)
	if s.err = err; err == nil {
		s.Survey = *survey
	}
	return s
}

// surveyIdle surveys a branch that changes nothing, and so finds the commits that Flux has yet to apply.
func (b *branchRun) surveyIdle(ctx context.Context, production sourcev1.Source) (*surveyed, error) {
	snapshot, err := b.options.Store.Snapshot(production)
	if err != nil {
		return nil, err
	}
	files := *snapshot
	files.Changed = true
	idle := b.surveyWith(ctx, &files, b.newSource())
	return idle, idle.err
}

func (b *branchRun) survey(ctx context.Context) error {
	b.shown = b.surveyWith(ctx, b.merged.Snapshot, b.newSource())
	if err := b.surveyControl(ctx); b.shown.err != nil || err != nil {
		return cmp.Or(b.shown.err, err)
	}
	for _, candidate := range b.shown.Releases {
		if b.isNamedBySecret(ctx, candidate) {
			b.notes = append(b.notes, v1alpha1.NewFinding(v1alpha1.NotModelled, report.Masked,
				"The branch may affect a HelmRelease whose name or namespace comes from a Secret, so it is not shown. Take the name from a ConfigMap."))
		} else {
			b.candidates = append(b.candidates, candidate)
		}
	}
	b.settling = b.catchingUp(ctx)
	return ctx.Err()
}

// surveyControl makes the control run once a secret has been met. If that fails, everything stays masked; if it could not be made, it is tried again.
func (b *branchRun) surveyControl(ctx context.Context) error {
	if b.control != nil || !b.shown.world.MetSecrets() {
		return nil
	}
	b.control = b.surveyWith(ctx, b.merged.Snapshot, b.shown.secrets.NewControl())
	if err := b.control.err; err != nil && problem.From(err).Code == "" {
		return err
	}
	return nil
}

func (b *branchRun) isNamedBySecret(ctx context.Context, candidate staged.Candidate) bool {
	if b.control == nil {
		return false
	}
	id := staged.ID{GroupKind: releaseKind, Namespace: candidate.Namespace, Name: candidate.Name}
	if !candidate.Added {
		return b.control.world.NamedBySecret(ctx, id)
	}
	return !slices.ContainsFunc(b.control.Releases, func(twin staged.Candidate) bool { return twin.NamespacedName == candidate.NamespacedName })
}

// catchingUp reports whether the survey holds changes of production's own, which Flux is about to apply.
func (b *branchRun) catchingUp(ctx context.Context) bool {
	production, err := source.Get(ctx, b.own, b.stage.ProductionRef())
	if err != nil || production.GetArtifact() == nil || time.Since(production.GetArtifact().LastUpdateTime.Time) > maxCatchUp {
		return false
	}
	behind := func(s *surveyed) bool {
		return slices.ContainsFunc(s.Changing, func(name types.NamespacedName) bool { return b.isBehind(ctx, name) })
	}
	if !behind(b.shown) {
		return false
	}
	idle, err := b.surveyIdle(ctx, production)
	return err == nil && behind(idle)
}

func (b *branchRun) isBehind(ctx context.Context, name types.NamespacedName) bool {
	var live kustomizev1.Kustomization
	if b.own.Get(ctx, name, &live) != nil || live.Spec.SourceRef.Name != b.stage.ProductionRef().Name {
		return false
	}
	failed := live.Status.LastAttemptedRevision == b.productionRevision && apimeta.IsStatusConditionFalse(live.Status.Conditions, meta.ReadyCondition)
	return live.Status.LastAppliedRevision != b.productionRevision && !failed
}
