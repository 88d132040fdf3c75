package planner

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
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// maxCatchUp is how long after a commit on production a Kustomization is expected to be still applying it.
const maxCatchUp = 2 * time.Minute

// scanned is the branch in one run.
type scanned struct {
	cluster.Scan
	state   *cluster.State
	secrets *secrets.Source
	err     error
	// before and after are the changed objects as they are built.
	before, after plan.Objects
	ciphertexts   []string
}

func (m *merge) newScanned(files *source.Snapshot, from *secrets.Source) *scanned {
	return &scanned{state: m.base.Branch(files, from), secrets: from}
}

func (m *merge) scanWith(ctx context.Context, files *source.Snapshot, from *secrets.Source) *scanned {
	s := m.newScanned(files, from)
	scan, err := s.state.Scan(ctx)
	if s.err = err; err == nil {
		s.Scan = *scan
	}
	return s
}

// scanIdle scans a branch that changes nothing, and so finds the commits that Flux has yet to apply.
func (b afterScan) scanIdle(ctx context.Context, production sourcev1.Source) (*scanned, error) {
	snapshot, err := b.options.Store.Snapshot(production)
	if err != nil {
		return nil, err
	}
	files := *snapshot
	files.Changed = true
	idle := b.scanWith(ctx, &files, b.newSource())
	return idle, idle.err
}

// afterScan has what the branch may change.
type afterScan struct {
	*merge
	// shown is the scan that is shown. control is the one that it is compared with, or nil if no secret was met.
	shown, control *scanned
	candidates     []cluster.Candidate
	notes          notes
	settling       bool
}

func (m *merge) scan(ctx context.Context) (b afterScan, err error) {
	b = afterScan{merge: m, shown: m.scanWith(ctx, m.merged.Snapshot, m.newSource())}
	if b.control, err = b.scanControl(ctx); b.shown.err != nil || err != nil {
		return b, cmp.Or(b.shown.err, err)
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
	return b, ctx.Err()
}

// scanControl makes the control run once a secret has been met. If that fails, everything stays masked; if it could not be made, it is tried again.
func (b afterScan) scanControl(ctx context.Context) (*scanned, error) {
	if b.control != nil || !b.shown.state.MetSecrets() {
		return b.control, nil
	}
	control := b.scanWith(ctx, b.merged.Snapshot, b.shown.secrets.NewControl())
	if control.err != nil && problem.From(control.err).Code == "" {
		return control, control.err
	}
	return control, nil
}

func (b afterScan) isNamedBySecret(ctx context.Context, candidate cluster.Candidate) bool {
	if b.control == nil {
		return false
	}
	id := manifest.Key{GroupKind: releaseKind, Namespace: candidate.Namespace, Name: candidate.Name}
	if !candidate.Added {
		return b.control.state.NamedBySecret(ctx, id)
	}
	return !slices.ContainsFunc(b.control.Releases, func(twin cluster.Candidate) bool { return twin.NamespacedName == candidate.NamespacedName })
}

// catchingUp reports whether the scan holds changes of production's own, which Flux is about to apply.
func (b afterScan) catchingUp(ctx context.Context) bool {
	production, err := source.Get(ctx, b.own, b.base.ProductionRef())
	if err != nil || production.GetArtifact() == nil || time.Since(production.GetArtifact().LastUpdateTime.Time) > maxCatchUp {
		return false
	}
	behind := func(s *scanned) bool {
		return slices.ContainsFunc(s.Changing, func(id manifest.Key) bool {
			return id.Kind == kustomizev1.KustomizationKind && b.isBehind(ctx, id.NamespacedName())
		})
	}
	if !behind(b.shown) {
		return false
	}
	idle, err := b.scanIdle(ctx, production)
	return err == nil && behind(idle)
}

func (b afterScan) isBehind(ctx context.Context, name types.NamespacedName) bool {
	var live kustomizev1.Kustomization
	if b.own.Get(ctx, name, &live) != nil || live.Spec.SourceRef.Name != b.base.ProductionRef().Name {
		return false
	}
	failed := live.Status.LastAttemptedRevision == b.productionRevision && apimeta.IsStatusConditionFalse(live.Status.Conditions, meta.ReadyCondition)
	return live.Status.LastAppliedRevision != b.productionRevision && !failed
}
