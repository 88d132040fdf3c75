package cluster

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// A Kustomization that fails, waits or is suspended leaves its objects as an earlier commit made them.
// Only a build of that commit tells which of their text is secret, and what a build with fakes must be held against.

// lastWritten returns production as it was when a Kustomization last wrote its objects, with this state's
// secrets. It is nil if that is how production is now, or the commit cannot be had.
func (c *State) lastWritten(ctx context.Context, applier manifest.Key) *State {
	production := cmp.Or(c.before, c)
	return production.written.load(applier, func() *State {
		live := c.base.readsProduction(ctx, applier)
		revision := writtenRevision(live)
		state := production.earlier.load(revision, func() *State { return c.base.productionAt(ctx, revision, c.secrets) })
		if written := cmp.Or(state, production); revision != "" && written.writesNothing(ctx, applier) {
			return cmp.Or(written.withEarlierSpec(ctx, applier, revision), state)
		}
		return state
	})
}

// pastStates remembers a State, or nil, for each key.
type pastStates[K comparable] struct{ known sync.Map }

func (s *pastStates[K]) load(key K, find func() *State) *State {
	state, known := s.known.Load(key)
	if !known {
		state, _ = s.known.LoadOrStore(key, find())
	}
	return state.(*State)
}

// writesNothing reports whether a Kustomization is suspended, removed, or fails to build.
func (c *State) writesNothing(ctx context.Context, applier manifest.Key) bool {
	out, err := settle(ctx, c, func() (*output, error) { return c.build(ctx, applier) })
	return problem.Is(err, v1alpha1.BuildFailed) || err == nil && (out.node.gone || out.node.spec.Suspend)
}

// withEarlierSpec is for a Kustomization that wrote this state's revision, though in this state it writes nothing. So it ran before that
// commit's change to its spec or variables had arrived. The result has its files from this state and all else from an ancestor, or is nil.
func (c *State) withEarlierSpec(ctx context.Context, applier manifest.Key, revision string) *State {
	files, err := c.artifact(ctx, c.base.production)
	if err != nil {
		return nil
	}
	ancestors := c.base.ancestorRevisions(ctx)
	for _, ancestor := range ancestors[slices.Index(ancestors, revision)+1:] {
		if state := c.base.productionAt(ctx, ancestor, c.secrets); state != nil {
			if state.ownFiles = map[manifest.Key]*source.Snapshot{applier: files}; !state.writesNothing(ctx, applier) {
				return state
			}
		}
	}
	return nil
}

// readsProduction returns a live Kustomization if it reads the production source, and else nil.
func (st *Base) readsProduction(ctx context.Context, applier manifest.Key) *unstructured.Unstructured {
	// What cannot be read leaves production's present build to answer.
	live, _ := st.live(ctx, applier)
	if live == nil || applier.GroupKind != kustomizationKind || !slices.Equal(inputsOf(live), []manifest.Key{sourceID(st.production)}) {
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

// productionAt returns the cluster as an earlier commit of the production source would make it. It is nil for the present one, or if the commit cannot be had.
func (st *Base) productionAt(ctx context.Context, revision string, from *secrets.Source) *State {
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

// ancestorRevisions returns the few before the production source's present one, latest first. It leaves out what cannot be had.
func (st *Base) ancestorRevisions(ctx context.Context) (revisions []string) {
	const count = 5
	if repository := st.repository(ctx); repository != nil {
		revisions, _ = st.simulator.options.Downloader.Ancestors(ctx, st.Live, repository, count)
	}
	return revisions
}

// ReleaseAt returns the cluster in which the previewed release's Kustomization writes a commit's files, or nil.
// A commit that stops that Kustomization leaves the live release standing, which would match any record and explain none.
func (st *Base) ReleaseAt(ctx context.Context, revision string, from *secrets.Source) *State {
	state := st.productionAt(ctx, revision, from)
	if revision == st.presentRevision(ctx) {
		state = st.Production(from)
	}
	if owner := st.releasesKustomization(ctx); state != nil && owner != nil && state.writesNothing(ctx, manifest.KeyOf(owner)) {
		return state.withEarlierSpec(ctx, manifest.KeyOf(owner), revision)
	}
	return state
}

func (st *Base) presentRevision(ctx context.Context) string {
	source, _ := st.live(ctx, sourceID(st.production))
	return field[string](source, "status", "artifact", "revision")
}

// RecentRevisions returns the production source's last few, and those from which the previewed release's Kustomization has its latest builds.
// The present one is among them only while that is suspended.
func (st *Base) RecentRevisions(ctx context.Context) (revisions []string) {
	owner := st.releasesKustomization(ctx)
	if field[bool](owner, "spec", "suspend") {
		revisions = append(revisions, st.presentRevision(ctx))
	}
	revisions = append(revisions, st.ancestorRevisions(ctx)...)
	for _, entry := range entries(owner, "status", "history") {
		if revision := field[string](entry, "metadata", "revision"); revision != st.presentRevision(ctx) && !slices.Contains(revisions, revision) {
			revisions = append(revisions, revision)
		}
	}
	return revisions
}

// ReleaseLags reports whether the previewed release's Kustomization is suspended, or last wrote its objects from an earlier commit of the production source.
func (st *Base) ReleaseLags(ctx context.Context) bool {
	owner := st.releasesKustomization(ctx)
	revision := writtenRevision(owner)
	return revision != "" && (revision != st.presentRevision(ctx) || field[bool](owner, "spec", "suspend"))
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
