package cluster

import (
	"bytes"
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// merged is a built object laid over the live one.
type merged struct {
	// object is nil if a marker stops the apply.
	object    *unstructured.Unstructured
	recreated bool
	// emptied are the maps that are null after the first apply, and as in object after the second.
	emptied []fieldpath.Path
}

// apply works out what kustomize-controller's apply of an entry would store.
func (c *State) apply(ctx context.Context, s *fate, out *output, entry *kustomize.Object) (*fate, error) {
	if c.guards() && out.isCode(entry) {
		return c.fakedState(ctx, s.id)
	}
	s.applier, s.entry, s.tainted = out, entry, out.taints(entry)
	s.add(provenance{via: []manifest.Key{s.id}})
	if facts := out.factsOf(entry); facts.tainted {
		c.metSecrets.Store(true)
	}
	if entry.Sealed {
		var err error
		if entry, err = c.unseal(ctx, out, entry, s); c.guards() && problem.Is(err, v1alpha1.NotModelled) {
			return c.fakedState(ctx, s.id)
		} else if err != nil {
			return nil, err
		}
	}
	result, err := c.mergeOnce(ctx, s, out, entry)
	if refused, ok := errors.AsType[*refusal](err); ok {
		return c.afterRefusal(ctx, s, refused)
	}
	if err != nil {
		return nil, err
	}
	if s.skipped = result.object == nil; s.skipped {
		if s.id.GroupKind == releaseKind {
			s.note(v1alpha1.Suspended, s.id, "a reconcile or ssa marker on %s stops %s from applying it", s.id, out.node)
		}
		// One that moves keeps its old Kustomization's labels, so is pruned.
		if s.previousApplier != nil && s.kept == "" && c.neverApplies(out, s.id, entry) {
			s.applier, s.entry, s.tainted, s.skipped = nil, nil, false, false
			return s, nil
		}
		return c.leaveAsBuilt(ctx, s)
	}
	s.object, s.recreated, s.emptied = result.object, result.recreated, result.emptied
	if err := c.keepLive(ctx, s, out, entry); err != nil {
		return nil, err
	}
	if redirects, err := c.redirectsSecret(ctx, s); err != nil {
		return nil, err
	} else if redirects {
		return c.fakedState(ctx, s.id)
	}
	return s, nil
}

// neverApplies reports whether a marker stops an object even where it does not exist.
func (c *State) neverApplies(out *output, id manifest.Key, entry *kustomize.Object) bool {
	desired, err := out.desired(id, entry)
	return err == nil && c.base.input(out.node).Skips(desired, nil)
}

func (c *State) merge(ctx context.Context, s *fate, out *output, entry *kustomize.Object) (merged, error) {
	desired, err := out.desired(s.id, entry)
	if err != nil {
		return merged{}, err
	}
	if out.node.id != folderID && c.base.input(out.node).Skips(desired, s.live) {
		return merged{}, nil
	}
	result, err := c.predict(ctx, out.node, desired, s.live)
	if err != nil {
		return merged{}, err
	}
	if !result.recreated {
		result.object, result.emptied = apply.Reapplied(result.object, desired)
		inherit(result.object, s.live)
	}
	return result, nil
}

// inherit gives a new object the live one's status, and the generation that it would have.
func inherit(object, live *unstructured.Unstructured) {
	if live == nil {
		return
	}
	if status, ok := live.Object["status"]; ok {
		object.Object["status"] = runtime.DeepCopyJSONValue(status)
	}
	if generation := live.GetGeneration(); generation > 0 {
		if !sameContent(object, live) {
			generation++
		}
		object.SetGeneration(generation)
	}
}

// desired returns the object that Flux would send.
func (o *output) desired(id manifest.Key, entry *kustomize.Object) (*unstructured.Unstructured, error) {
	renamed := *entry
	for built, actual := range o.renames {
		renamed.JSON = bytes.ReplaceAll(renamed.JSON, []byte(built), []byte(actual))
	}
	object, err := renamed.Parse()
	if err != nil {
		return nil, err
	}
	object.SetNamespace(id.Namespace)
	if o.node.applier != nil {
		return object, nil
	}
	var owner types.NamespacedName
	if o.node.id != folderID {
		owner = o.node.id.NamespacedName()
	}
	if kustomization.Prepare(object, owner, &o.node.spec) != nil {
		return nil, o.node.fails(problem.Finding(v1alpha1.BuildFailed, "%s does not fit its kind", id))
	}
	return object, nil
}
