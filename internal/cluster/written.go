package cluster

import (
	"context"
	"maps"
	"slices"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// A Kustomization that fails, waits or is suspended leaves its objects as an earlier commit made them.
// Only a build of that commit tells which of their text is secret, and what a build with fakes must be held against.

// lastWritten returns production as it was when a Kustomization last wrote its objects, with this state's
// secrets. It is nil if production's source is still at that commit, or the commit cannot be had.
func (c *State) lastWritten(ctx context.Context, applier manifest.Key) *State {
	revision := writtenRevision(c.base.readsProduction(ctx, applier))
	if state, known := c.before.earlier.Load(revision); known {
		return state.(*State)
	}
	state := c.base.ProductionAt(ctx, revision, c.secrets)
	c.before.earlier.Store(revision, state)
	return state
}

// readsProduction returns a live Kustomization if it reads the production source, and else nil.
func (st *Base) readsProduction(ctx context.Context, applier manifest.Key) *unstructured.Unstructured {
	// What cannot be read leaves production's present build to answer.
	live, _ := st.live(ctx, applier)
	if n := (&node{id: applier}); live == nil || applier.GroupKind != kustomizationKind || n.decode(live) != nil || n.sourceRef() != st.production {
		return nil
	}
	return live
}

// repository returns the production source if its history can be read, and else nil.
func (st *Base) repository(ctx context.Context) *sourcev1.GitRepository {
	live, _ := st.live(ctx, sourceID(st.production))
	typed, err := typedSource(ctx, st.production, live)
	if repository, isGit := typed.(*sourcev1.GitRepository); err == nil && isGit && repository.GetArtifact() != nil && st.simulator.options.Downloader != nil {
		return repository
	}
	return nil
}

// ProductionAt returns the cluster as an earlier commit of the production source would make it. It is nil for the present one, or if the commit cannot be had.
func (st *Base) ProductionAt(ctx context.Context, revision string, from *secrets.Source) *State {
	repository := st.repository(ctx)
	if revision == "" || repository == nil || revision == repository.GetArtifact().Revision {
		return nil
	}
	files, err := st.simulator.options.Downloader.AtRevision(ctx, st.Live, repository, revision)
	if err != nil {
		return nil
	}
	state := st.Production(from)
	state.productionFiles = files
	return state
}

// RecentRevisions returns the production source's last few, and those from which the previewed release's Kustomization has its latest builds.
func (st *Base) RecentRevisions(ctx context.Context) (revisions []string) {
	const ancestors = 5
	repository := st.repository(ctx)
	if repository == nil {
		return nil
	}
	revisions, _ = st.simulator.options.Downloader.Ancestors(ctx, st.Live, repository, ancestors) // The Kustomization may still know one.
	for _, entry := range entries(st.releasesKustomization(ctx), "status", "history") {
		if revision := field[string](entry, "metadata", "revision"); !slices.Contains(revisions, revision) {
			revisions = append(revisions, revision)
		}
	}
	return revisions
}

// ReleaseLags reports whether the previewed release's Kustomization last wrote its objects from an earlier commit of the production source.
func (st *Base) ReleaseLags(ctx context.Context) bool {
	source, _ := st.live(ctx, sourceID(st.production))
	revision := writtenRevision(st.releasesKustomization(ctx))
	return revision != "" && revision != field[string](source, "status", "artifact", "revision")
}

func (st *Base) releasesKustomization(ctx context.Context) *unstructured.Unstructured {
	release, _ := st.live(ctx, st.releaseID())
	owner, _ := st.tenant.Owner(ctx, release)
	if owner == nil {
		return nil
	}
	return st.readsProduction(ctx, manifest.KeyOf(owner))
}

// afterApply are the outcomes of a reconciliation that has written its objects.
var afterApply = []string{meta.ReconciliationSucceededReason, meta.HealthCheckFailedReason, meta.PruneFailedReason}

// writtenRevision is later than lastAppliedRevision where only the health checks failed. It takes nil.
func writtenRevision(kustomization *unstructured.Unstructured) string {
	for _, condition := range entries(kustomization, "status", "conditions") {
		reason := field[string](condition, "reason")
		// Health checks that are under way have the reason Progressing, as an apply has.
		if kind := field[string](condition, "type"); kind == meta.ReadyCondition && slices.Contains(afterApply, reason) || kind == meta.HealthyCondition && reason == meta.ProgressingReason {
			return field[string](kustomization, "status", "lastAttemptedRevision")
		}
	}
	for _, entry := range entries(kustomization, "status", "history") {
		if status := field[string](entry, "lastReconciledStatus"); status == meta.ReconciliationSucceededReason {
			break
		} else if slices.Contains(afterApply, status) {
			return field[string](entry, "metadata", "revision")
		}
	}
	return field[string](kustomization, "status", "lastAppliedRevision")
}

// builtBefore is production's build of the wanted objects, as they were last written.
func (c *State) builtBefore(ctx context.Context, wanted map[manifest.Key][]manifest.Key) map[manifest.Key]*unstructured.Unstructured {
	objects := c.before.built(ctx, wanted)
	for applier, ids := range wanted {
		if written := c.lastWritten(ctx, applier); written != nil {
			maps.Copy(objects, written.built(ctx, map[manifest.Key][]manifest.Key{applier: ids}))
		}
	}
	return objects
}
