package cluster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"slices"
	"strings"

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
	artifact := artifactNamed(generator.object, ref.Name)
	if field[string](generator.object, "spec", "pathPattern") != "" {
		return nil, generatorFails(generator.id, notModelled("spec.pathPattern"))
	} else if artifact == nil {
		_, err := typedSource(ctx, ref, nil)
		return nil, err
	}
	files, err := copyFiles(ctx, artifact, inputs)
	if err != nil {
		return nil, generatorFails(generator.id, err)
	}
	from.snapshot, err = c.snapshotOf(ctx, files, inputs[strings.TrimPrefix(field[string](artifact, "revision"), "@")], current)
	return from, err
}

type notModelled string

func (n notModelled) Error() string {
	return "it uses " + string(n) + ", which a preview does not simulate"
}

func generatorFails(id manifest.Key, cause error) error {
	if known, ok := errors.AsType[*problem.Error](cause); ok {
		return known
	}
	code := v1alpha1.BuildFailed
	if _, ok := errors.AsType[notModelled](cause); ok {
		code = v1alpha1.NotModelled
	}
	return problem.Finding(code, "%s: %v", id, cause).About(id.String())
}

func artifactNamed(generator *unstructured.Unstructured, name string) *unstructured.Unstructured {
	for _, artifact := range entries(generator, "spec", "artifacts") {
		if field[string](artifact, "name") == name {
			return artifact
		}
	}
	return nil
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
		if former, err = c.resolve(ctx, makers[0]); err != nil || artifactNamed(former.object, ref.Name) != nil || field[string](former.object, "spec", "pathPattern") != "" {
			return former, err
		}
	}
	ids, err := c.idsOfKind(ctx, generatorKind, ref.Namespace)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if s, err := c.resolve(ctx, id); err != nil || artifactNamed(s.object, ref.Name) != nil {
			return s, err
		} else if former == nil && field[string](s.object, "spec", "pathPattern") != "" {
			former = s
		}
	}
	return former, nil
}

func (c *State) generatorInputs(ctx context.Context, generator *fate, from *content) (inputs map[string]*source.Snapshot, changed bool, err error) {
	inputs = map[string]*source.Snapshot{}
	for _, input := range entries(generator.object, "spec", "sources") {
		ref := source.Ref{Kind: input.GetKind(), Namespace: cmp.Or(field[string](input, "namespace"), generator.id.Namespace), Name: field[string](input, "name")}
		if !slices.Contains(inputsOf(cmp.Or(generator.live, &unstructured.Unstructured{})), sourceID(ref)) && ref != c.base.production {
			if err := c.mayAddInput(ctx, generator.id, ref); err != nil {
				return nil, false, err
			}
		}
		files, err := c.content(ctx, ref)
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
