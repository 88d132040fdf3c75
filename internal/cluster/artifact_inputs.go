package cluster

import (
	"context"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/source"
)

// No Kustomization applies an ExternalArtifact, so an applier that looks for some is answered from the generators.

// generatedArtifacts returns those of one generator, as artifactsOf does, and adds to notes what they come from.
func (c *State) generatedArtifacts(ctx context.Context, generator *fate, notes *provenance) (map[string]*unstructured.Unstructured, error) {
	from := &content{provenance: generator.provenance}
	var inputs map[string]*source.Snapshot
	var err error
	if alias, _ := patternOf(generator.object); alias != "" {
		if inputs, _, err = c.generatorInputs(ctx, generator, from); err != nil {
			return nil, err
		}
	}
	notes.add(from.provenance)
	artifacts, err := artifactsOf(ctx, generator.object, inputs)
	if err != nil {
		return nil, generatorFails(generator.id, err)
	}
	return artifacts, nil
}

// artifactKeys names the live ExternalArtifacts, and those that the preview's generators add.
func (r *applierReader) artifactKeys(ctx context.Context, list manifest.Key) ([]manifest.Key, error) {
	live, err := r.base.list(ctx, list.GroupKind, list.Namespace)
	ids := map[manifest.Key]bool{}
	for _, object := range live {
		ids[manifest.KeyOf(object)] = true
	}
	if err != nil || r.branch == nil {
		return sortedIDs(ids), err
	}
	generators, err := r.idsOfKind(ctx, generatorKind, list.Namespace)
	if err != nil {
		return nil, err
	}
	for _, id := range generators {
		generator, err := r.resolve(ctx, id)
		if err != nil {
			return nil, err
		}
		if owned, _ := r.base.tenant.Owns(ctx, generator.live); generator.object == nil || generator.live != nil && !owned {
			continue
		}
		artifacts, err := r.generatedArtifacts(ctx, generator, &r.notes)
		if err != nil {
			return nil, err
		}
		for name := range artifacts {
			ids[manifest.NewKey(list.GroupKind, id.Namespace, name)] = true
		}
	}
	return sortedIDs(ids), nil
}

// artifactInput returns an ExternalArtifact with the labels that its generator would give it.
func (r *applierReader) artifactInput(ctx context.Context, id manifest.Key) (in applier.Input, err error) {
	if in.Live, err = r.base.live(ctx, id); err != nil || r.branch == nil {
		in.Object, in.Before = in.Live, in.Live
		return in, err
	}
	in.Before = in.Live
	if in.Object, err = r.visible(ctx, id); err != nil {
		return in, err
	}
	generator, err := r.generatorOf(ctx, source.Ref{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name})
	if err != nil || generator == nil {
		return in, err
	}
	artifacts, err := r.generatedArtifacts(ctx, generator, &r.notes)
	if err != nil {
		return in, err
	}
	if artifact := artifacts[id.Name]; artifact != nil && in.Object != nil && (in.Live == nil || r.differs(ctx, generator)) {
		const generatorLabel = "source.extensions.fluxcd.io/generator"
		labels := map[string]string{"app.kubernetes.io/managed-by": "source-watcher"}
		if generator.live != nil {
			labels[generatorLabel] = string(generator.live.GetUID())
		}
		common, _, _ := unstructured.NestedStringMap(generator.object.Object, "spec", "commonMetadata", "labels")
		maps.Copy(labels, common)
		maps.Copy(labels, artifact.GetLabels())
		in.Object, in.Built, in.Tainted = in.Object.DeepCopy(), true, generator.tainted
		in.Object.SetLabels(labels)
	}
	if r.tainted = r.tainted || in.Tainted; r.allows != nil && !sameObject(in.Object, in.Live) {
		r.refused = true
		return in, errNotAllowed
	}
	return in, nil
}
