package cluster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// generated returns an ExternalArtifact's content, following the ArtifactGenerator that makes it.
func (c *State) generated(ctx context.Context, ref source.Ref) (from *content, err error) {
	generator, err := c.generatorOf(ctx, ref)
	if err != nil {
		return nil, err
	}
	from = &content{}
	if generator == nil {
		from.snapshot, err = c.artifact(ctx, ref)
		return from, err
	}
	from.add(generator.provenance)
	if c.generating == maxDepth {
		return nil, generatorFails(generator.id, errors.New("it reads an artifact that is made from its own"))
	}
	c.generating++
	defer func() { c.generating-- }()
	inputs, changed, err := c.generatorInputs(ctx, generator, from)
	if err != nil {
		return nil, err
	}
	current, err := c.artifact(ctx, ref)
	if c.branch == nil || (!changed && sameContent(generator.object, c.baseline(ctx, generator))) {
		from.snapshot = current
		return from, err
	}
	artifacts, err := artifactsOf(ctx, generator.object, inputs)
	if err != nil {
		return nil, generatorFails(generator.id, err)
	}
	artifact := artifacts[ref.Name]
	if artifact == nil {
		_, err := typedSource(ctx, ref, nil)
		return nil, err
	}
	files, err := copyFiles(ctx, c.base.simulator.options.Store, artifact, inputs)
	if err != nil {
		return nil, generatorFails(generator.id, err)
	}
	from.snapshot, err = c.snapshotOf(ctx, files, inputs[strings.TrimPrefix(field[string](artifact, "revision"), "@")], current)
	return from, err
}

func generatorFails(id manifest.Key, cause error) error {
	if known, ok := errors.AsType[*problem.Error](cause); ok && (known.Code == "" || known.Object != "") {
		return known
	}
	return problem.Finding(v1alpha1.BuildFailed, "%s: %v", id, cause).About(id.String())
}

// makes reports whether a generator has an artifact of that name. If its pattern cannot be matched, it is taken to, so that the cause is told.
func (c *State) makes(ctx context.Context, generator *fate, name string) bool {
	alias, _ := patternOf(generator.object)
	fits := slices.ContainsFunc(entries(generator.object, "spec", "artifacts"), func(artifact *unstructured.Unstructured) bool {
		template := field[string](artifact, "name")
		matches, _ := path.Match(capture.ReplaceAllString(template, "*"), name)
		return template == name || alias != "" && matches
	})
	if !fits || alias == "" {
		return fits
	}
	sources := entries(generator.object, "spec", "sources")
	i := slices.IndexFunc(sources, func(input *unstructured.Unstructured) bool { return field[string](input, "alias") == alias })
	// Another generator's artifact is not followed here, since it may lead back to this one.
	if i < 0 || sources[i].GetKind() == sourcev1.ExternalArtifactKind {
		return true
	}
	from, err := c.generatorInput(ctx, generator, sources[i])
	if err != nil {
		return true
	}
	artifacts, err := artifactsOf(ctx, generator.object, map[string]*source.Snapshot{alias: from.snapshot})
	return err != nil || artifacts[name] != nil
}

// generatorOf returns nil for an artifact that some other controller makes.
func (c *State) generatorOf(ctx context.Context, ref source.Ref) (*fate, error) {
	live, err := c.base.live(ctx, sourceID(ref))
	if err != nil {
		return nil, err
	}
	var former *fate
	if live != nil {
		makers := inputsOf(live)
		if len(makers) == 0 {
			return nil, nil
		}
		if former, err = c.resolve(ctx, makers[0]); err != nil || c.makes(ctx, former, ref.Name) {
			return former, err
		}
	}
	found, err := c.resolve(ctx, manifest.NewKey(generatorSearch, ref.Namespace, ref.Name))
	if err != nil || found.object != nil {
		return found, err
	}
	return former, nil
}

// searchGenerator answers a generatorSearch with the fate of the generator that makes the artifact.
func (c *State) searchGenerator(ctx context.Context, artifact manifest.Key) (*fate, error) {
	ids, err := c.idsOfKind(ctx, generatorKind, artifact.Namespace)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if s, err := c.resolve(ctx, id); err != nil || c.makes(ctx, s, artifact.Name) {
			return s, err
		}
	}
	return &fate{id: artifact}, nil
}

func (c *State) generatorInput(ctx context.Context, generator *fate, input *unstructured.Unstructured) (*content, error) {
	ref := source.Ref{Kind: input.GetKind(), Namespace: cmp.Or(field[string](input, "namespace"), generator.id.Namespace), Name: field[string](input, "name")}
	if !slices.Contains(inputsOf(cmp.Or(generator.live, &unstructured.Unstructured{})), sourceID(ref)) && ref != c.base.production {
		if err := c.mayAddInput(ctx, generator.id, ref); err != nil {
			return nil, err
		}
	}
	return c.content(ctx, ref)
}

func (c *State) generatorInputs(ctx context.Context, generator *fate, from *content) (inputs map[string]*source.Snapshot, changed bool, err error) {
	inputs = map[string]*source.Snapshot{}
	for _, input := range entries(generator.object, "spec", "sources") {
		files, err := c.generatorInput(ctx, generator, input)
		if err != nil {
			return nil, false, err
		}
		from.add(files.provenance)
		inputs[field[string](input, "alias")], changed = files.snapshot, changed || files.snapshot.Changed
	}
	return inputs, changed, nil
}

func (c *State) mayAddInput(ctx context.Context, generator manifest.Key, ref source.Ref) error {
	if !c.base.Flux.Kustomize.NoCrossNamespaceRefs {
		return nil
	}
	live, err := c.base.live(ctx, sourceID(ref))
	if err != nil {
		return err
	}
	return c.base.tenant.MayUse(ctx, generator, live)
}

// snapshotOf returns production's artifact if the files, and the revision that they are given, are the same.
func (c *State) snapshotOf(ctx context.Context, files map[string]copied, revisionFrom, current *source.Snapshot) (*source.Snapshot, error) {
	digests := make(map[string]string, len(files))
	for name, file := range files {
		digests[name] = file.digest
	}
	if current != nil && (revisionFrom == nil || revisionFrom.Revision == current.Revision) {
		tree, err := current.Tree(ctx)
		if err != nil {
			return nil, err
		}
		if maps.Equal(tree.Files, digests) {
			return current, nil
		}
	}
	digest := "sha256:" + lru.Key(digests)
	snapshot := &source.Snapshot{Revision: "latest@" + digest, Digest: digest, Changed: true}
	if revisionFrom != nil {
		snapshot.Revision = revisionFrom.Revision
	}
	snapshot.Tree = func(ctx context.Context) (*source.Tree, error) {
		contents := make(map[string][]byte, len(files))
		for name, file := range files {
			var err error
			if contents[name], err = file.read(ctx); err != nil {
				return nil, err
			}
		}
		return c.base.simulator.options.Store.FromFiles(ctx, contents)
	}
	return snapshot, nil
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
