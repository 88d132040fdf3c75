package kube

import (
	"context"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/packed"
)

// predictionsPerObject leaves room for production's manifest and several branches.
const predictionsPerObject = 16

// Predict implements apply.Predictor by dry run. The result has no managed fields, and may share content with write.Live.
func (c *Cluster) Predict(ctx context.Context, write apply.Write) (*unstructured.Unstructured, error) {
	namespace := write.Object.GetNamespace()
	c.reads.addGroup(write.Object.GroupVersionKind().Group)
	c.recordAdmission(ctx, namespace)
	if write.Live == nil {
		c.reads.add(Topic{Kind: AdmissionTopic, Namespace: namespace}.WithStatus())
	}
	predicted, err := c.predict(ctx, write)
	return predicted, c.recordAccess(namespace, err)
}

// KnowsUnchanged reports whether Find and then Predict would both answer from their caches, that a write changes nothing.
// It stands for those two, and spares decoding the live object, which the write need not have.
func (c *Cluster) KnowsUnchanged(ctx context.Context, write apply.Write) bool {
	if c.index == nil {
		return false
	}
	kind, name := write.Object.GroupVersionKind(), client.ObjectKeyFromObject(write.Object)
	c.recordRead(ctx, write.Object, name)
	c.reads.addGroup(kind.Group)
	c.recordAdmission(ctx, name.Namespace)
	_ = c.recordAccess(name.Namespace, nil)
	read := c.newRead(ctx, kind, name)
	if _, known := read.known(); !known || read.current.version == "" {
		return false
	}
	delta, known := c.clusters.predictions.Get(c.predictionKey(write, read.current.version))
	return known && delta.Size() == 0
}

// predictionKey takes the live object's version, or "" if there is none.
func (c *Cluster) predictionKey(write apply.Write, version string) string {
	policies := c.policies(write.Object.GetKind(), client.ObjectKeyFromObject(write.Object))
	return lru.ObjectKey(c.cacheKey, c.epoch, policies.Access, policies.Admission, string(write.Method), write.Manager, write.Object.Object, version, string(write.PatchType), string(write.Patch), write.Strict)
}

func (c *Cluster) predict(ctx context.Context, write apply.Write) (*unstructured.Unstructured, error) {
	if c.index == nil {
		return c.dryRun(ctx, write)
	}
	version := ""
	if write.Live != nil {
		version = write.Live.GetResourceVersion()
	}
	key := c.predictionKey(write, version)
	if c.fresh {
		return c.dryRunAndKeep(ctx, write, key)
	}
	// The previews of one Kustomization's releases all ask about the same objects, and at the same time.
	delta, known, done := c.clusters.predictions.Await(ctx, key)
	defer done()
	if !known {
		return c.dryRunAndKeep(ctx, write, key)
	}
	content, err := delta.On(liveContent(write))
	return withoutManagedFields(&unstructured.Unstructured{Object: content}), err
}

// dryRunAndKeep holds the result as its difference from the live object. Most writes change nothing, and that takes no room to remember.
func (c *Cluster) dryRunAndKeep(ctx context.Context, write apply.Write, key string) (*unstructured.Unstructured, error) {
	predicted, err := c.dryRun(ctx, write)
	if err != nil {
		// An earlier success no longer stands, whatever the watches say.
		c.clusters.predictions.Remove(key)
		return nil, err
	}
	delta, err := packed.NewDelta(liveContent(write), predicted.Object)
	if err != nil {
		return nil, err
	}
	object := lru.Group{Name: write.Object.GetKind() + "/" + client.ObjectKeyFromObject(write.Object).String(), Size: predictionsPerObject}
	c.clusters.predictions.PutIn(object, key, delta, delta.Size())
	return predicted, nil
}

// liveContent is nil for an object that the server does not have.
func liveContent(write apply.Write) map[string]any {
	if write.Live == nil || write.Live.GetResourceVersion() == "" {
		return nil
	}
	return withoutManagedFields(write.Live).Object
}

func (c *Cluster) dryRun(ctx context.Context, write apply.Write) (*unstructured.Unstructured, error) {
	predicted, err := apply.DryRun{Client: c.connection.client}.Predict(ctx, write)
	if err != nil {
		return nil, err
	}
	return withoutManagedFields(predicted), nil
}

func withoutManagedFields(object *unstructured.Unstructured) *unstructured.Unstructured {
	content := maps.Clone(object.Object)
	if metadata, ok := content["metadata"].(map[string]any); ok {
		metadata = maps.Clone(metadata)
		delete(metadata, "managedFields")
		content["metadata"] = metadata
	}
	return &unstructured.Unstructured{Object: content}
}
