package cluster

import (
	"context"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// An apply keeps some of the live object: the paths of spec.ignore, and the fields of other managers.
// No build made that text, so none has replaced the secrets in it. This file does.

// ignoredMark stands for a value at a path of spec.ignore.
const ignoredMark = "\x00ignored"

// keepLive completes an applied object by what stays of the live one.
func (c *State) keepLive(ctx context.Context, s *fate, out *output, entry *kustomize.Object) error {
	if s.live == nil || s.recreated {
		return nil
	}
	ignore, err := kustomization.NewIgnore(&out.node.spec)
	if err != nil {
		return out.node.fails(problem.Finding(v1alpha1.BuildFailed, "a target in spec.ignore is not a valid selector"))
	}
	if err := c.keepIgnored(ctx, s, ignore); err != nil {
		return err
	}
	if !c.base.inWriterGroup(s.id.GroupKind) || out.node.id == folderID {
		return nil
	}
	built, err := out.desired(s.id, entry)
	if err != nil {
		return err
	}
	if len(unbuiltLeaves(s.object, built)) == 0 && len(ignore) == 0 {
		return nil
	}
	// The schema's defaults are no text of the live object's.
	if fresh, err := c.predict(ctx, out.node, built, nil); err == nil {
		built = fresh.object
	}
	built.Object["metadata"] = s.object.Object["metadata"]
	return c.hideUnbuilt(ctx, s, ignore.Keep(built, marked(s.live)))
}

// keepIgnored puts the live values back at the paths of spec.ignore.
func (c *State) keepIgnored(ctx context.Context, s *fate, ignore kustomization.Ignore) error {
	if len(ignore) == 0 {
		return nil
	}
	live, err := c.leaveLive(ctx, &fate{id: s.id, live: s.live})
	if err != nil {
		return err
	}
	if live.tainted && !sameContent(ignore.Keep(s.object, marked(s.live)), s.object) {
		s.tainted = true
	}
	s.object = ignore.Keep(s.object, live.object).DeepCopy()
	inherit(s.object, s.live)
	return nil
}

// hideUnbuilt makes secrets of the inputs that a build lacks. Other text has no
// replacement that still works, so a Writer that could give it away is opaque.
func (c *State) hideUnbuilt(ctx context.Context, s *fate, built *unstructured.Unstructured) error {
	paths := unbuiltLeaves(s.object, built)
	if len(paths) == 0 {
		return nil
	}
	filledIn, err := c.base.madeWithSecrets(ctx, s.live, map[manifest.Key]bool{})
	if err != nil {
		return err
	}
	var holdsSecret, holdsText bool
	s.object = s.object.DeepCopy()
	for _, path := range paths {
		value, name := field[any](s.object, path...), path[len(path)-1]
		isSecret := filledIn && field[string](built, path...) == ignoredMark
		switch {
		case !isSecret && secrets.IsSetting(fieldpath.Keys(name), value, true):
		case c.base.isInputField(s.id.GroupKind, path[1]):
			s.tainted = true
			c.metSecrets.Store(true)
			put(s.object.Object, path, c.secrets.Value(originOf(s.id, name), value))
		default:
			holdsSecret, holdsText = holdsSecret || isSecret, true
		}
	}
	writer, isWriter := c.base.applierOf(s.id.GroupKind).(applier.Writer)
	if !holdsText || !isWriter {
		return nil
	}
	if s.opaque = holdsSecret; !s.opaque && c.branch != nil {
		before, code := c.baseline(ctx, s), writer.Code(s.object)
		s.opaque = !equal(code, writer.Code(before)) || !equal(code, writer.Code(built)) && !sameContent(s.object, before)
	}
	return nil
}

// unbuiltLeaves returns the paths of the texts and numbers in an object's spec that its build does not have.
func unbuiltLeaves(object, built *unstructured.Unstructured) (paths [][]string) {
	var visit func(path []string, value, own any)
	visit = func(path []string, value, own any) {
		descend := func(step string, item any) {
			ownItem, _ := lookup(own, step)
			visit(child(path, step), item, ownItem)
		}
		switch typed := value.(type) {
		case nil, bool:
		case map[string]any:
			for key, item := range typed {
				descend(key, item)
			}
		case []any:
			for i, item := range typed {
				descend(strconv.Itoa(i), item)
			}
		default:
			if len(path) > 1 && !fieldpath.Equal(value, own) {
				paths = append(paths, path)
			}
		}
	}
	visit([]string{"spec"}, object.Object["spec"], built.Object["spec"])
	return paths
}

// marked returns an object with ignoredMark for each text and number. Which paths are ignored must not be told from their values, or a guess could be confirmed.
func marked(object *unstructured.Unstructured) *unstructured.Unstructured {
	return manifest.ObjectOf(mapLeaves(object.Object, func(leaf any) any {
		if _, isFlag := leaf.(bool); isFlag || leaf == nil {
			return leaf
		}
		return ignoredMark
	}))
}
