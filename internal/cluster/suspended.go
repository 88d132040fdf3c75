package cluster

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// literalPaths returns the parts of a live object that its suspended Kustomization has in production's Git as they are.
// No secret went into those, though the Kustomization has some and its build cannot stand for the object.
func (c *State) literalPaths(ctx context.Context, live *unstructured.Unstructured) (paths [][]string) {
	written := c.asWritten(ctx, live)
	if written == nil {
		return nil
	}
	var visit func(path []string)
	visit = func(path []string) {
		value, found := lookup(live.Object, path...)
		if literal, isWritten := lookup(written.Object, path...); !found || !isWritten {
			return
		} else if equal(value, literal) {
			paths = append(paths, path)
			return
		}
		for key := range field[map[string]any](live, path...) {
			visit(child(path, key))
		}
	}
	visit([]string{"spec"})
	visit([]string{"data"})
	visit([]string{"binaryData"})
	return paths
}

// asWritten returns an object before decryption and substitution, or nil unless a suspended Kustomization of the preview's applies it.
func (c *State) asWritten(ctx context.Context, live *unstructured.Unstructured) *unstructured.Unstructured {
	owner, _ := c.base.tenant.Owner(ctx, live)
	if owned, _ := c.base.tenant.Owns(ctx, owner); !owned || owner.GetKind() != kustomizationKind.Kind || !field[bool](owner, "spec", "suspend") {
		return nil
	}
	n := &node{id: manifest.KeyOf(owner)}
	if decodeSpec(owner, &n.spec, &provenance{}) != nil {
		return nil
	}
	// Its own patches may hold a secret from above.
	if secret, err := c.base.madeWithSecrets(ctx, owner, map[manifest.Key]bool{}); secret || err != nil {
		n.spec.Patches, n.spec.Images, n.spec.Components = nil, nil, nil
	}
	from, err := c.artifact(ctx, n.sourceRef())
	if err != nil {
		return nil
	}
	raw, err := c.kustomize(ctx, n, from)
	if err != nil {
		return nil
	}
	if entry := (&output{node: n, objects: raw.Objects}).find(manifest.KeyOf(live)); entry != nil {
		written, _ := entry.Parse()
		return written
	}
	return nil
}
