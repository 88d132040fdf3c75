package cluster

import (
	"context"
	"maps"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// This file lets a Producer stand for the content of an ExternalArtifact.

func (st *Base) isProducer(kind schema.GroupKind) bool {
	_, is := st.applierOf(kind).(applier.Producer)
	return is
}

// producerOf returns the Producer that a live ExternalArtifact names or, for a new one, that has its name.
func (c *State) producerOf(ctx context.Context, ref source.Ref) (id manifest.Key, found bool, err error) {
	live, err := c.base.live(ctx, sourceID(ref))
	if err != nil {
		return id, false, err
	}
	for _, one := range c.base.Appliers {
		if id = manifest.NewKey(one.Kind(), ref.Namespace, ref.Name); !c.base.isProducer(id.GroupKind) {
			continue
		}
		if live != nil {
			named := schema.FromAPIVersionAndKind(field[string](live, "spec", "sourceRef", "apiVersion"), field[string](live, "spec", "sourceRef", "kind"))
			found = named.GroupKind() == id.GroupKind
		} else if _, unknown := c.base.Mapper.RESTMapping(id.GroupKind); unknown == nil {
			s, err := c.resolve(ctx, id)
			if err != nil {
				return id, false, err
			}
			found = s.object != nil
		}
		if found {
			return id, true, nil
		}
	}
	return id, false, nil
}

// produced returns the content of an ExternalArtifact, or nil if no Producer makes it.
func (c *State) produced(ctx context.Context, ref source.Ref) (*content, error) {
	id, found, err := c.producerOf(ctx, ref)
	if !found {
		return nil, err
	}
	from := &content{}
	runs, err := c.producesAnew(ctx, id, from)
	if err != nil {
		return nil, err
	}
	current, err := c.artifact(ctx, ref)
	if from.snapshot = current; !runs {
		return from, err
	}
	out, err := c.build(ctx, id)
	if err != nil {
		return nil, err
	}
	if live := out.node.live; c.branch == nil && (out.idle || isUnready(live)) {
		// Comparing with a new render would hide all that has been held back.
		return nil, problem.Finding(v1alpha1.NotModelled, "the artifact of %s is older than its inputs", id)
	}
	if out.node.gone {
		_, err := typedSource(ctx, ref, nil)
		return nil, err
	}
	from.add(out.provenance)
	if from.tainted = out.tainted; from.tainted {
		// Its secrets are in plain text, where Kustomize can read them, so they are always fakes.
		c.metSecrets.Store(true)
		c.base.remake(id)
		from.code = from.code || c.guards()
	}
	from.snapshot = c.producedSnapshot(out.files)
	if c.branch == nil && current != nil {
		from.snapshot.Revision = current.Revision
	}
	return from, nil
}

func (c *State) producedSnapshot(files map[string][]byte) *source.Snapshot {
	digest := "sha256:" + lru.Key(files)
	return &source.Snapshot{Revision: digest, Digest: digest, Changed: c.branch != nil, Tree: func(ctx context.Context) (*source.Tree, error) {
		return c.base.simulator.options.Store.FromFiles(ctx, files)
	}}
}

// producesAnew reports whether the live artifact cannot stand for a Producer's output, and notes in from what that was judged by.
func (c *State) producesAnew(ctx context.Context, id manifest.Key, from *content) (bool, error) {
	if c.branch == nil {
		return c.secrets.IsFake() && c.base.isRemade(id), nil
	}
	live, err := c.base.live(ctx, id)
	if err != nil {
		return false, err
	}
	if owned, err := c.base.tenant.Owns(ctx, live); err != nil || live != nil && !owned {
		if err == nil && c.newInputCheck().makerChanges(ctx, id) {
			from.linked, from.withheld = true, true
			from.note(v1alpha1.NotModelled, id, "the branch may change %s, which namespace %s does not own; preview it from its own namespace", id, c.base.Namespace)
		}
		return false, err
	}
	n, err := c.node(ctx, id)
	if err != nil {
		return false, err
	}
	from.add(n.provenance)
	if n.gone {
		return live != nil, nil
	}
	if err := c.followInputs(ctx, n.fate.object, &from.provenance); err != nil {
		return false, err
	}
	changes := live == nil || c.newInputCheck().makerChanges(ctx, id)
	if from.withheld = changes && n.idle(); from.withheld {
		from.note(v1alpha1.Suspended, id, "%s is suspended, so its artifact stays as it is until it is resumed", id)
	}
	if !changes || n.idle() {
		from.code = false
	}
	return changes && !n.idle(), nil
}

// producedObject returns the ExternalArtifact of a Producer, made up if it is new. found is false for any other.
func (c *State) producedObject(ctx context.Context, id manifest.Key) (object *unstructured.Unstructured, found bool, err error) {
	producer, found, err := c.producerOf(ctx, source.Ref{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name})
	if !found {
		return nil, false, err
	}
	if s, err := c.resolve(ctx, producer); err != nil || s.object == nil && s.live != nil {
		return nil, true, err
	}
	if object, err = c.base.live(ctx, id); object == nil && err == nil {
		object = &unstructured.Unstructured{}
		object.SetGroupVersionKind(sourcev1.GroupVersion.WithKind(id.Kind))
		object.SetNamespace(id.Namespace)
		object.SetName(id.Name)
	}
	return object, true, err
}

// producedBefore returns production's side of the subjects that a Producer has made anew with fakes, for their
// changes start from that. Its live artifact may be encrypted throughout, and would have every old value masked.
func (c *State) producedBefore(ctx context.Context, subjects []Subject) map[manifest.Key]*unstructured.Unstructured {
	if !c.guards() || c.base.countRemade() == 0 {
		return nil
	}
	// Drift is told from the real objects.
	drifted := map[manifest.Key]bool{}
	for _, subject := range subjects {
		drifted[subject.ID] = drifted[subject.ID] || subject.Drifted
	}
	wanted := map[manifest.Key][]manifest.Key{}
	for _, subject := range subjects {
		out, err := settle(ctx, c, func() (*output, error) { return c.build(ctx, subject.Writer) })
		if err == nil && out.from != nil && out.from.tainted && subject.Live != nil && !drifted[subject.ID] {
			wanted[subject.Writer] = append(wanted[subject.Writer], subject.ID)
		}
	}
	objects := c.fakes().before.built(ctx, wanted)
	maps.DeleteFunc(objects, func(id manifest.Key, _ *unstructured.Unstructured) bool { return drifted[id] })
	return objects
}
