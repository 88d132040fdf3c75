package planner

import (
	"cmp"
	"context"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// isBuilt reports whether production syncs from an OCI artifact that CI pushes from Git.
func (m *merge) isBuilt() bool { return m.BuiltFrom.Repository.Name != "" }

// twinOfProduction is the source whose kind and address tell which is production's. An artifact shares neither with its branch.
func (m *merge) twinOfProduction() source.Ref {
	if m.isBuilt() {
		return source.Ref{}
	}
	return m.Source
}

func (m *merge) mergeBuilt(ctx context.Context, production, branch sourcev1.Source) error {
	if err := m.base.MayRead(ctx, m.BuiltFrom.Repository); err != nil {
		return err
	}
	origin, err := source.Get(ctx, m.own, m.BuiltFrom.Repository)
	if err != nil {
		return err
	}
	artifact, isOCI := production.(*sourcev1.OCIRepository)
	theirs, isGit := branch.(*sourcev1.GitRepository)
	if !isOCI || !isGit {
		return problem.Unable(v1alpha1.InvalidSpecReason, "spec.builtFrom is for an OCIRepository in production and a branch in Git, but these are %s and %s; set spec.productionSourceRef",
			source.RefOf(production), source.RefOf(branch))
	}
	if fetched := origin.GetArtifact(); fetched != nil {
		m.originRevision = fetched.Revision
	}
	merged, err := m.options.Downloader.MergeBuilt(ctx, m.own, artifact, origin.(*sourcev1.GitRepository), theirs, m.BuiltFrom.Path, m.Options.Basis)
	if err == nil {
		m.merged = *merged
	}
	return err
}

// mergedInto is the revision that the branch was merged into.
func (m *merge) mergedInto() string { return cmp.Or(m.originRevision, m.productionRevision) }

// isContained reports whether production's history holds the branch's commit.
func (m *merge) isContained() bool {
	snapshot := m.merged.Snapshot
	if snapshot != nil && snapshot.Origin != nil {
		snapshot = snapshot.Origin.Snapshot
	}
	return snapshot != nil && !snapshot.Changed
}
