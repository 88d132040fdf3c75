package planner

import (
	"context"
	"slices"
	"time"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/redact"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// merge is a branch set against production: what a preview of one release and one of a whole branch both start from.
type merge struct {
	*Planner
	Request
	redaction redact.Options
	ignore    diff.Ignore

	own  *kube.Cluster
	flux flux.Settings
	base *cluster.Base
	// merged is the tree that production's source would hold.
	merged                       source.Merged
	revision, productionRevision string
	productionMoved              time.Time
	// originRevision is that of the GitRepository from which production's source is built, if any.
	originRevision string
}

func (m *merge) withholds() bool { return m.Options.Secrets == v1alpha1.SecretsWithhold }

// newSource returns the secrets of the run that is shown. Under Mask, a release with code then switches to fakes.
func (m *merge) newSource() *secrets.Source {
	if m.withholds() {
		return secrets.New(secrets.Fake)
	}
	return secrets.New(secrets.Real)
}

// newPlan returns the part of a Plan that every run has. source is nil if the run ended before it had one.
func (m *merge) newPlan(failure error, source *secrets.Source) *plan.Plan {
	p := &plan.Plan{Facts: plan.Facts{Revision: m.revision, ProductionRevision: m.productionRevision, Basis: m.merged.Basis, BasisReason: m.merged.Reason}}
	if failure != nil {
		p.Problem = problem.From(failure)
	}
	if source != nil {
		p.Secrets, p.HasCode = source.Ledger(), source.IsFake()
	}
	return p
}

func (m *merge) readRedaction(options v1alpha1.PreviewOptions) (err error) {
	m.redaction, err = redact.NewOptions(options)
	m.redaction.DigestKey = m.options.DigestKey
	return err
}

// open is the first step of every preview. After a failure, the merge has as much as was found.
func (p *Planner) open(ctx context.Context, request Request) (*merge, error) {
	m := &merge{Planner: p, Request: request}
	return m, m.read(ctx)
}

func (m *merge) read(ctx context.Context) (err error) {
	if err := m.readRedaction(m.Options); err != nil {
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
	m.base, err = m.simulator.Open(ctx, cluster.Request{
		Live: m.own, Predictor: m.own.APIs.Local, Schemas: m.own.APIs.Epoch(), Mapper: m.own.APIs.Mapper, Flux: m.flux,
		Namespace: m.Namespace, Release: m.Release, Kustomizations: m.Kustomizations, Path: m.Path, Held: m.held,
		Appliers:  m.appliers(),
		BranchRef: m.twinOfProduction(), ProductionRef: m.ProductionSource,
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
	if foreign(m.Source.Namespace) || foreign(m.Release.Namespace) || foreign(m.BuiltFrom.Repository.Namespace) || m.ProductionSource != nil && foreign(m.ProductionSource.Namespace) ||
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
	if ref := m.base.ProductionRef(); ref.Name != "" {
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
	case m.isBuilt():
		if err := m.mergeBuilt(ctx, production, branch); err != nil {
			return err
		}
	case m.Options.Basis == v1alpha1.BasisTip:
		tip, err := m.options.Downloader.Tip(production, branch)
		if err != nil {
			return err
		}
		m.merged = *tip
	default:
		if m.guess != nil {
			if guessed, holds := m.options.Downloader.GuessMerge(m.own, production, branch); guessed != nil {
				m.guess.check(m.Request, holds)
				m.merged = *guessed
				return nil
			}
		}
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
