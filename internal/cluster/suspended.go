package cluster

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// literalPaths returns the parts of a live object that its suspended Kustomization has in production's Git as they are, now or at the
// commit that it last wrote. No secret went into those, though the Kustomization has some and its build cannot stand for the object.
func (c *State) literalPaths(ctx context.Context, live *unstructured.Unstructured) (paths [][]string) {
	owner, _ := c.base.tenant.Owner(ctx, live)
	if owned, _ := c.base.tenant.Owns(ctx, owner); !owned || owner.GetKind() != kustomizationKind.Kind || !field[bool](owner, "spec", "suspend") {
		return nil
	}
	var versions []*unstructured.Unstructured
	for _, state := range []*State{c, c.base.productionAt(ctx, writtenRevision(c.base.readsProduction(ctx, manifest.KeyOf(owner))), c.secrets)} {
		if state == nil {
			continue
		}
		if written := state.asWritten(ctx, owner, manifest.KeyOf(live)); written != nil {
			versions = append(versions, written)
		}
	}
	var visit func(path []string)
	visit = func(path []string) {
		value, found := lookup(live.Object, path...)
		if found && slices.ContainsFunc(versions, func(written *unstructured.Unstructured) bool {
			literal, isWritten := lookup(written.Object, path...)
			return isWritten && equal(value, literal)
		}) {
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

// asWritten returns one of a Kustomization's objects before decryption and substitution, or nil.
func (c *State) asWritten(ctx context.Context, owner *unstructured.Unstructured, id manifest.Key) *unstructured.Unstructured {
	n := &node{id: manifest.KeyOf(owner)}
	if decodeKustomization(owner, &n.spec, &provenance{}) != nil {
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
	if entry := (&output{node: n, objects: raw.Objects}).find(id); entry != nil {
		written, _ := entry.Parse()
		return written
	}
	return nil
}
