package cluster

import (
	"context"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// content is what a source holds after the merge.
type content struct {
	provenance
	snapshot *source.Snapshot
	// previewed is set where that is the previewed repository itself.
	previewed bool
	// tainted is set if the files hold secrets, or their fakes, in plain text.
	tainted bool
	// withheld is set where the live artifact stands although the merge changes its Producer. The findings say why.
	withheld bool
}

// Snapshot returns the content of a source after the merge.
func (c *State) Snapshot(ctx context.Context, ref source.Ref) (*source.Snapshot, error) {
	from, err := settle(ctx, c, func() (*content, error) { return c.content(ctx, ref) })
	if err != nil {
		return nil, err
	}
	return from.snapshot, nil
}

func (c *State) content(ctx context.Context, ref source.Ref) (*content, error) {
	return memo(c.contents, ref, func() (*content, error) {
		production, err := c.base.live(ctx, sourceID(c.base.production))
		if err != nil {
			return nil, err
		}
		if ref == c.base.production {
			return c.previewedContent(ctx, production, provenance{})
		}
		if ref.Kind == sourcev1.ExternalArtifactKind {
			if from, err := c.produced(ctx, ref); from != nil || err != nil {
				return from, err
			}
			return c.generated(ctx, ref)
		}
		s, err := c.resolve(ctx, sourceID(ref))
		if err != nil {
			return nil, err
		}
		if followsSame(s.object, production) {
			notes := s.provenance
			if !sameField(s.object, production, "spec", "ignore") || !sameField(s.object, production, "spec", "sparseCheckout") {
				notes.note(v1alpha1.NotChecked, s.id, "%s follows the production branch with other ignore rules, and was read with those of the previewed source", s.id)
			}
			return c.previewedContent(ctx, s.object, notes)
		}
		if from, err := c.originContent(ctx, s); from != nil || err != nil {
			return from, err
		}
		return c.otherContent(ctx, ref, s)
	})
}

// previewedContent is the branch, unless the source that would fetch the merge is suspended.
func (c *State) previewedContent(ctx context.Context, object *unstructured.Unstructured, notes provenance) (*content, error) {
	from := &content{provenance: notes, previewed: true}
	from.linked = true
	current, err := c.artifact(ctx, refOf(object))
	suspended := field[bool](object, "spec", "suspend")
	if suspended {
		from.note(v1alpha1.Suspended, manifest.KeyOf(object), "%s is suspended, so the merge is not fetched until it is resumed", manifest.KeyOf(object))
	}
	if c.branch == nil || suspended {
		from.snapshot = current
		return from, err
	}
	branch := *c.branch
	branch.Changed = branch.Changed || err != nil || branch.Digest != current.Digest || branch.Revision != current.Revision
	from.snapshot = &branch
	return from, c.addIncludes(ctx, object, from, true)
}

// artifact returns what a source holds in production.
func (c *State) artifact(ctx context.Context, ref source.Ref) (*source.Snapshot, error) {
	if c.productionFiles != nil && ref == c.base.production {
		return c.productionFiles, nil
	}
	typed, err := c.base.liveSource(ctx, ref)
	if err != nil {
		return nil, err
	}
	return c.base.simulator.options.Store.Snapshot(typed)
}

// liveSource is decoded once, and must not be changed.
func (st *Base) liveSource(ctx context.Context, ref source.Ref) (sourcev1.Source, error) {
	if known, ok := st.sources.Load(ref); ok {
		return known.(sourcev1.Source), nil
	}
	live, err := st.live(ctx, sourceID(ref))
	if err != nil {
		return nil, err
	}
	typed, err := typedSource(ctx, ref, live)
	if err == nil {
		st.sources.Store(ref, typed)
	}
	return typed, err
}

func typedSource(ctx context.Context, ref source.Ref, object *unstructured.Unstructured) (sourcev1.Source, error) {
	return source.Get(ctx, oneObject{id: sourceID(ref), object: object}, ref)
}

// contentFields are those of a source's spec that decide what it holds.
var contentFields = []string{"url", "ref", "ignore", "include", "recurseSubmodules", "sparseCheckout", "layerSelector", "type",
	"endpoint", "bucketName", "prefix", "chart", "version", "sourceRef", "valuesFiles"}

func sameSource(a, b *unstructured.Unstructured) bool {
	return a != nil && b != nil && !slices.ContainsFunc(contentFields, func(name string) bool { return !sameField(a, b, "spec", name) })
}

func (c *State) otherContent(ctx context.Context, ref source.Ref, s *fate) (from *content, err error) {
	from = &content{provenance: s.provenance}
	if s.object == nil {
		_, err := typedSource(ctx, ref, nil)
		return nil, err
	}
	if err := c.refuseDerived(s); err != nil {
		return nil, err
	}
	suspended := s.live != nil && field[bool](s.object, "spec", "suspend")
	if c.branch == nil || suspended || sameSource(s.object, s.live) || sameSource(s.object, c.baseline(ctx, s)) {
		if suspended && !sameSource(s.object, s.live) {
			from.note(v1alpha1.Suspended, s.id, "%s is suspended, so its new spec is not fetched until it is resumed", s.id)
		}
		if from.snapshot, err = c.artifact(ctx, ref); err != nil {
			return nil, err
		}
		return from, c.addIncludes(ctx, s.object, from, true)
	}
	if err := c.refuseFakeRequest(s); err != nil {
		return nil, err
	}
	typed, err := typedSource(ctx, ref, s.object)
	if err != nil {
		return nil, err
	}
	downloader := c.base.simulator.options.Downloader
	if downloader == nil {
		return nil, problem.Unable(v1alpha1.RefusedReason, "the branch adds or changes %s, and downloads are turned off", s.id)
	}
	if from.snapshot, err = downloader.Snapshot(ctx, c.base.access(), typed); err != nil {
		return nil, err
	}
	return from, c.addIncludes(ctx, s.object, from, false)
}

func (st *Base) access() source.Access { return source.Access{Live: st.Live, Namespace: st.Namespace} }

// remotes lets a build load remote bases and files, under the rules for any download.
func (st *Base) remotes() kustomize.Remotes {
	remotes, downloader := kustomize.Remotes{NoBases: st.Flux.Kustomize.NoRemoteBases}, st.simulator.options.Downloader
	if downloader != nil {
		remotes.Load = func(ctx context.Context, remote kustomize.Remote) (*source.Snapshot, error) {
			if remote.IsBase {
				return downloader.RemoteBase(ctx, st.access(), remote.URL, remote.Ref)
			}
			return downloader.RemoteFile(ctx, st.access(), remote.URL)
		}
	}
	return remotes
}

// refuseDerived stops at a HelmChart that is read as files, and that source-controller packs from the previewed source.
func (c *State) refuseDerived(s *fate) error {
	if c.branch != nil && s.id.Kind == sourcev1.HelmChartKind && slices.Contains(inputsOf(s.object), sourceID(c.base.production)) {
		return problem.Finding(v1alpha1.NotModelled, "%s is assembled from the previewed source, which a preview does not repeat", s.id).About(s.id.String())
	}
	return nil
}

// checkProductionSource reports a branch that points the production source elsewhere.
func (c *State) checkProductionSource(ctx context.Context, notes *provenance) error {
	id := sourceID(c.base.production)
	live, err := c.base.live(ctx, id)
	if err != nil || c.branch == nil {
		return err
	}
	if owner, err := c.base.tenant.Owner(ctx, live); owner == nil {
		return err
	}
	// A build that fails changes nothing.
	if s, err := c.resolve(ctx, id); err == nil && !sameSource(s.object, s.live) && !sameSource(s.object, c.baseline(ctx, s)) {
		notes.note(v1alpha1.NotModelled, id, "the branch changes or removes %s itself, so after the merge production would not read the merged files as they were previewed", id)
	}
	return ctx.Err()
}
