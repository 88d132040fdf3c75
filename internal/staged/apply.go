package staged

import (
	"bytes"
	"context"

	"github.com/fluxcd/pkg/ssa/jsondiff"
	"github.com/fluxcd/pkg/ssa/normalize"
	ssautil "github.com/fluxcd/pkg/ssa/utils"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// merged is a built object laid over the live one.
type merged struct {
	// object is nil if a marker stops the apply.
	object    *unstructured.Unstructured
	recreated bool
	// unchecked is set if the cluster does not know the kind yet.
	unchecked bool
}

// apply works out what kustomize-controller's apply of an entry would store.
func (w *World) apply(ctx context.Context, s *state, out *output, entry *kustomize.Object) (*state, error) {
	if w.guards() && out.isCode(entry) {
		return w.fakedState(ctx, s.id)
	}
	s.supplier, s.entry, s.tainted = out, entry, out.taints(entry)
	if entry.Sealed {
		var err error
		if entry, err = w.unseal(ctx, out, entry, s); w.guards() && problem.Is(err, v1alpha1.NotModelled) {
			return w.fakedState(ctx, s.id)
		} else if err != nil {
			return nil, err
		}
	}
	result, err := w.mergeOnce(ctx, s, out, entry)
	if err != nil {
		return nil, err
	}
	if s.skipped = result.object == nil; s.skipped {
		if s.id.GroupKind == releaseKind {
			s.note(v1alpha1.Suspended, s.id, "a reconcile or ssa marker on %s stops %s from applying it", s.id, out.node)
		}
		return w.leaveLive(ctx, s)
	}
	if s.unchecked = result.unchecked; s.unchecked {
		s.note(v1alpha1.NotChecked, s.id, "%s was not validated, as the cluster does not know its kind yet", s.id)
	}
	s.object, s.recreated = result.object, result.recreated
	return s, w.keepIgnored(ctx, s, out.node)
}

func (w *World) merge(ctx context.Context, s *state, out *output, entry *kustomize.Object) (merged, error) {
	desired, err := out.desired(s.id, entry)
	if err != nil {
		return merged{}, err
	}
	if out.node.id != folderID && (excluded(desired) || excluded(s.live) || (s.live != nil && marked(desired, "ssa", "IfNotPresent"))) {
		return merged{}, nil
	}
	result, err := w.predict(ctx, out.node, desired, s.live)
	if err != nil {
		return merged{}, err
	}
	if !result.recreated {
		inherit(result.object, s.live)
	}
	return result, nil
}

// inherit gives a staged object the live one's status, and the generation that it would have.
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
func (o *output) desired(id ID, entry *kustomize.Object) (*unstructured.Unstructured, error) {
	renamed := *entry
	for built, actual := range o.renames {
		renamed.JSON = bytes.ReplaceAll(renamed.JSON, []byte(built), []byte(actual))
	}
	object, err := renamed.Parse()
	if err != nil {
		return nil, err
	}
	object.SetNamespace(id.Namespace)
	n, objects := o.node, []*unstructured.Unstructured{object}
	if n.id != folderID {
		ssautil.SetCommonMetadata(objects, map[string]string{markerPrefix + "name": n.id.Name, markerPrefix + "namespace": n.id.Namespace}, nil)
	}
	if err := normalize.Unstructured(object); err != nil {
		return nil, n.fails(problem.Finding(v1alpha1.BuildFailed, "%s does not fit its kind", id))
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "creationTimestamp")
	if common := n.spec.CommonMetadata; common != nil {
		ssautil.SetCommonMetadata(objects, common.Labels, common.Annotations)
	}
	ssautil.RemoveCABundleFromCRD(object)
	return object, nil
}

// keepIgnored puts the live values back at the paths of spec.ignore.
func (w *World) keepIgnored(ctx context.Context, s *state, n *node) error {
	if s.live == nil || s.recreated || len(n.spec.Ignore) == 0 {
		return nil
	}
	live, err := w.leaveLive(ctx, &state{id: s.id, live: s.live})
	if err != nil {
		return err
	}
	object := s.object.DeepCopy()
	for _, rule := range n.spec.Ignore {
		var selector *jsondiff.Selector
		if t := rule.Target; t != nil {
			selector = &jsondiff.Selector{Group: t.Group, Version: t.Version, Kind: t.Kind, Name: t.Name, Namespace: t.Namespace,
				AnnotationSelector: t.AnnotationSelector, LabelSelector: t.LabelSelector}
		}
		matcher, err := jsondiff.NewSelectorRegex(selector)
		if err != nil {
			return n.fails(problem.Finding(v1alpha1.BuildFailed, "a target in spec.ignore is not a valid selector"))
		}
		if !matcher.MatchUnstructured(s.object) {
			continue
		}
		for _, pointer := range rule.Paths {
			path := splitPointer(pointer)
			if len(path) == 0 {
				s.object = live.object
				return nil
			}
			if value, found := lookup(live.object.Object, path...); found {
				put(object.Object, path, runtime.DeepCopyJSONValue(value))
			} else {
				remove(object.Object, path)
			}
		}
	}
	inherit(object, s.live)
	s.object = object
	return nil
}
