package plan

import (
	"context"
	"slices"
	"time"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/staged"
	"github.com/releasepreview/releasepreview/internal/standin"
)

// merge is a branch set against production: what a preview of one release and one of a whole branch both start from.
type merge struct {
	*Planner
	Request
	gate   *redact.Gate
	ignore diff.Ignore

	own   *kube.Cluster
	flux  flux.Settings
	stage *staged.Stage
	// merged is the tree that production's source would hold.
	merged                       source.Merged
	revision, productionRevision string
	productionMoved              time.Time
}

func (m *merge) withholds() bool { return m.Options.Secrets == v1alpha1.SecretsWithhold }

// standIns returns the sets of the run that is shown, and of the one that it is compared with.
func (m *merge) standIns() (primary, shadow *standin.Set) {
	if m.withholds() {
		return standin.New(standin.Blind), standin.New(standin.BlindShadow)
	}
	return standin.New(standin.Real), standin.New(standin.Shadow)
}

func (m *merge) open(ctx context.Context) (err error) {
	if m.gate, err = redact.NewGate(m.Options); err != nil {
		return err
	}
	if m.ignore, err = diff.NewIgnore(m.Options.Ignore); err != nil {
		return err
	}
	if err := m.checkReferences(); err != nil {
		return err
	}
	if m.own, err = m.options.Clusters.As(ctx, kube.Identity{}, m.Fresh); err != nil {
		return err
	}
	if m.flux, err = m.Settings(ctx, m.own); err != nil {
		return err
	}
	branch, err := m.branchSource(ctx)
	if err != nil {
		return err
	}
	m.stage, err = m.stager.Open(ctx, staged.Request{
		Live: m.own, Predictor: m.own.APIs.Local, Mapper: m.own.APIs.Mapper, Flux: m.flux,
		Namespace: m.Namespace, Release: m.Release, Kustomizations: m.Kustomizations, Path: m.Path,
		BranchRef: m.Source, ProductionRef: m.ProductionSource,
	})
	if err != nil {
		return err
	}
	return m.mergeWithProduction(ctx, branch)
}

func (m *merge) checkReferences() error {
	if !m.options.NoCrossNamespaceRefs || m.Namespace == "" {
		return nil
	}
	foreign := func(namespace string) bool { return namespace != "" && namespace != m.Namespace }
	if foreign(m.Source.Namespace) || foreign(m.Release.Namespace) || m.ProductionSource != nil && foreign(m.ProductionSource.Namespace) ||
		slices.ContainsFunc(m.Kustomizations, func(name types.NamespacedName) bool { return foreign(name.Namespace) }) {
		return problem.Unable(v1alpha1.AccessDeniedReason, "cross-namespace references are blocked by --no-cross-namespace-refs; create the preview beside what it refers to")
	}
	return nil
}

func (m *merge) branchSource(ctx context.Context) (sourcev1.Source, error) {
	if m.Local != nil {
		m.revision = m.Local.Revision
		return nil, nil
	}
	branch, err := source.Get(ctx, m.own, m.Source)
	if err == nil {
		err = source.Current(branch)
	}
	if err != nil {
		return nil, err
	}
	m.revision = branch.GetArtifact().Revision
	return branch, nil
}

func (m *merge) mergeWithProduction(ctx context.Context, branch sourcev1.Source) error {
	var production sourcev1.Source
	if ref := m.stage.ProductionRef(); ref.Name != "" {
		var err error
		if production, err = source.Get(ctx, m.own, ref); err != nil {
			return err
		}
		if artifact := production.GetArtifact(); artifact != nil {
			m.productionRevision, m.productionMoved = artifact.Revision, artifact.LastUpdateTime.Time
		}
	}
	switch {
	case m.Local != nil:
		m.merged = source.Merged{Snapshot: m.Local, Basis: v1alpha1.BasisTip, Reason: "a local folder is previewed as it stands"}
	case production == nil:
		snapshot, err := m.options.Store.Snapshot(branch)
		m.merged = source.Merged{Snapshot: snapshot, Basis: v1alpha1.BasisTip, Reason: "production has no source to merge with"}
		return err
	case m.Options.Basis == v1alpha1.BasisTip:
		tip, err := m.options.Downloader.Tip(production, branch)
		if err != nil {
			return err
		}
		m.merged = *tip
	default:
		merged, err := m.options.Downloader.Merge(ctx, m.own, production, branch)
		if err != nil {
			return err
		}
		m.merged = *merged
	}
	if conflicts := m.merged.Conflicts; len(conflicts) > 0 {
		return problem.Finding(v1alpha1.MergeConflict, "The branch conflicts with production in %s. Merge production into the branch, and resolve that first.", findings.Few(conflicts, 10))
	}
	return nil
}

// remember puts what the stand-in runs replaced, and what they handed out, in the gate's nets.
func (m *merge) remember(sets ...*standin.Set) {
	for _, set := range sets {
		m.gate.Live.Add(set.Replaced()...)
		m.gate.Branch.Add(set.Issued()...)
	}
}

// text passes a message through the gate. Before there is one, nothing secret has been read.
func (m *merge) text(message string) string {
	if m.gate == nil {
		return message
	}
	return m.gate.Text(message)
}
