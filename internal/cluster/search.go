package cluster

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// search returns the build that would newly apply an object, or nil.
func (c *State) search(ctx context.Context, s *fate) (found *output, err error) {
	if out, err := c.searchFolder(ctx, s.id); out != nil || err != nil {
		return out, err
	}
	for _, id := range sortedIDs(c.outputs) {
		if out := c.outputs[id].value; out != nil && id != folderID && out.node.writes() && out.find(s.id) != nil {
			return out, nil
		}
	}
	if c.branch == nil {
		return nil, nil
	}
	if c.base.writes(s.id.GroupKind) && s.live != nil && s.previousApplier == nil {
		if owned, err := c.base.tenant.Owns(ctx, s.live); err != nil || !owned {
			return nil, err
		}
		// Every preview passes through a root, and most commits cannot put one under another Kustomization.
		if !c.editsLayout(ctx) {
			return nil, nil
		}
	}
	starts, err := c.roots(ctx, s.id == c.base.releaseID() && s.live == nil)
	if err != nil {
		return nil, err
	}
	var doubt error
	visit := func(id manifest.Key) bool {
		out, err := c.supplies(ctx, id, s.id)
		if err != nil && doubt == nil && c.hides(ctx, id, s, err) {
			doubt = err
		}
		found = out
		return out == nil
	}
	if err = c.walk(ctx, starts, visit); found == nil && err == nil && s.live == nil && c.base.applierOf(releaseKind) != nil && c.base.isRead(s.id) {
		err = c.walk(ctx, c.changes(ctx).writers, visit)
	}
	if found != nil || err != nil {
		return found, err
	}
	return nil, doubt
}

// editsLayout reports whether the branch adds or changes a kustomization file, or a file that holds a Kustomization.
func (c *State) editsLayout(ctx context.Context) bool {
	production, err := c.artifact(ctx, c.base.production)
	if err != nil {
		return true
	}
	edits, err := c.base.simulator.layouts.Load(ctx, production.Digest+c.branch.Digest, func() (bool, int, error) {
		before, beforeErr := production.Tree(ctx)
		after, afterErr := c.branch.Tree(ctx)
		if err := cmp.Or(beforeErr, afterErr); err != nil {
			return false, 0, err
		}
		for name, digest := range after.Files {
			if before.Files[name] == digest {
				continue
			}
			data, err := after.ReadFile(name)
			if err != nil || strings.HasPrefix(strings.ToLower(path.Base(name)), "kustomization") || slices.ContainsFunc(c.base.writerKinds(), func(kind schema.GroupKind) bool { return bytes.Contains(data, []byte(kind.Group+"/v")) }) {
				return true, 0, err
			}
		}
		return false, 0, nil
	})
	return edits || err != nil
}

// hides reports whether a Kustomization's failure leaves it open what becomes of an object.
func (c *State) hides(ctx context.Context, failed manifest.Key, s *fate, err error) bool {
	if s.live != nil && s.previousApplier == nil {
		return false
	}
	// A broken build applies nothing. But if it may hold the release, that is the news.
	if cause := problem.From(err); cause.Code.Severity() == v1alpha1.SeverityFailure && s.id != c.base.releaseID() {
		return false
	}
	if s.id == c.base.releaseID() && !c.base.mayLearnAbsence(ctx) {
		return false
	}
	_, before := inProduction(ctx, c, func(p *State) (*output, error) { return p.build(ctx, failed) })
	return before == nil || before.Error() != err.Error()
}

func (c *State) searchFolder(ctx context.Context, id manifest.Key) (*output, error) {
	if c.base.Path == "" || id.Namespace != c.base.Release.Namespace || id.GroupKind == kustomizationKind {
		return nil, nil
	}
	out, err := c.build(ctx, folderID)
	if c.branch == nil && problem.Is(err, v1alpha1.BuildFailed) {
		return nil, nil // The branch may add the folder.
	}
	if err != nil || out.find(id) == nil {
		return nil, err
	}
	return out, nil
}

// supplies returns a Kustomization's build if it holds the object.
func (c *State) supplies(ctx context.Context, kustomization, id manifest.Key) (*output, error) {
	out, err := c.buildIf(ctx, kustomization, func(o *kustomize.Object) bool { return mayBe(o, id) })
	if out == nil || out.find(id) == nil {
		return nil, err
	}
	return out, nil
}

// buildIf finishes a build only if the merge touches it and it holds an object of interest.
// Otherwise it returns nil, having read none of the Kustomization's variables.
func (c *State) buildIf(ctx context.Context, id manifest.Key, wanted func(*kustomize.Object) bool) (*output, error) {
	n, err := c.node(ctx, id)
	if err != nil || n.gone || n.idle() {
		return nil, err
	}
	if n.applier != nil {
		out, err := c.build(ctx, id)
		if err != nil || !out.linked && !n.changed || !slices.ContainsFunc(out.objects, func(o kustomize.Object) bool { return wanted(&o) }) {
			return nil, err
		}
		return out, nil
	}
	from, err := c.contentFor(ctx, n)
	if err != nil {
		return nil, err
	}
	if !from.linked && !from.snapshot.Changed && !n.changed {
		return nil, nil
	}
	raw, err := c.kustomize(ctx, n, from.snapshot)
	if err != nil {
		return nil, err
	}
	matches := raw.Problem != nil
	for i := 0; i < len(raw.Objects) && !matches; i++ {
		matches = wanted(&raw.Objects[i])
	}
	if !matches {
		return nil, nil
	}
	return c.build(ctx, id)
}

// mayBe reports whether an object could have this identity once it is substituted and decrypted.
func mayBe(o *kustomize.Object, id manifest.Key) bool {
	return o.GroupKind == id.GroupKind && (o.Name == id.Name || strings.Contains(o.Name, "$") || (o.Hashed && secrets.BaseName(o.Name) == secrets.BaseName(id.Name)))
}
