package cluster

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

// asInput returns an object as valuesFrom and substituteFrom see it. An entry of a ConfigMap that is not in Git, and that
// production does not read either, is a secret: else a branch could print any ConfigMap of the namespace by naming it.
func (c *State) asInput(ctx context.Context, s *fate) (object *unstructured.Unstructured, secret []string, err error) {
	if s.id.GroupKind != configMapKind || s.live == nil || s.tainted && (s.applier == nil || s.skipped) {
		return s.object, nil, nil
	}
	built := s.asBuilt()
	for key := range field[map[string]any](s.object, "data") {
		if _, isBuilt := dataEntry(built, key); !isBuilt && field[string](s.object, "data", key) == field[string](s.live, "data", key) {
			secret = append(secret, key)
		}
	}
	var binary []string
	for key, value := range field[map[string]any](s.object, "binaryData") {
		if field[any](built, "binaryData", key) == nil && value == field[any](s.live, "binaryData", key) {
			binary = append(binary, key)
		}
	}
	if len(secret)+len(binary) == 0 {
		return s.object, nil, nil
	}
	isRead, err := c.base.readEntries(ctx, s.id)
	if err != nil {
		return nil, nil, err
	}
	object = s.object.DeepCopy()
	secret = slices.DeleteFunc(secret, func(key string) bool {
		if isRead(key) {
			return true
		}
		text, holdsSecret := c.secrets.BesideSettings(originOf(s.id, key), field[string](s.object, "data", key))
		put(object.Object, []string{"data", key}, text)
		return !holdsSecret
	})
	// Flux reads no binaryData, but a ResourceSet copies it.
	for _, key := range binary {
		path := []string{"binaryData", key}
		put(object.Object, path, replaceSecret(c.secrets, s.id, path, field[any](object, path...)))
	}
	if secret = append(secret, binary...); len(secret) > 0 {
		c.metSecrets.Store(true)
	}
	return object, secret, nil
}

// readEntries tells which entries of a ConfigMap a live Kustomization or HelmRelease reads.
func (st *Base) readEntries(ctx context.Context, id manifest.Key) (func(key string) bool, error) {
	names := func(from *unstructured.Unstructured) bool {
		return from.GetKind() == id.Kind && field[string](from, "name") == id.Name
	}
	kustomizations, err := st.list(ctx, kustomizationKind, id.Namespace)
	if ignoreForbidden(err) != nil {
		return nil, err
	}
	for _, kustomization := range kustomizations {
		if slices.ContainsFunc(entries(kustomization, "spec", "postBuild", "substituteFrom"), names) {
			return func(string) bool { return true }, nil
		}
	}
	releases, err := st.list(ctx, releaseKind, id.Namespace)
	var keys []string
	for _, release := range releases {
		for _, from := range entries(release, "spec", "valuesFrom") {
			if names(from) {
				keys = append(keys, cmp.Or(field[string](from, "valuesKey"), "values.yaml"))
			}
		}
	}
	return func(key string) bool { return slices.Contains(keys, key) }, ignoreForbidden(err)
}
