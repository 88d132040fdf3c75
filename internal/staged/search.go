package staged

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// search returns the build that would newly apply an object, or nil.
func (w *World) search(ctx context.Context, s *state) (found *output, err error) {
	if out, err := w.searchFolder(ctx, s.id); out != nil || err != nil {
		return out, err
	}
	for _, id := range sortedIDs(w.outputs) {
		if out := w.outputs[id].value; out != nil && id != folderID && out.find(s.id) != nil {
			return out, nil
		}
	}
	if w.branch == nil {
		return nil, nil
	}
	if s.id.GroupKind == kustomizationKind && s.live != nil && s.dropper == nil {
		if owned, err := w.stage.owns(ctx, s.live); err != nil || !owned {
			return nil, err
		}
		// Every preview passes through a root, and most commits cannot put one under another Kustomization.
		if !w.editsLayout(ctx) {
			return nil, nil
		}
	}
	starts, err := w.roots(ctx, s.id == w.stage.releaseID() && s.live == nil)
	if err != nil {
		return nil, err
	}
	var doubt error
	err = w.walk(ctx, starts, func(id ID) bool {
		out, err := w.supplies(ctx, id, s.id)
		if err != nil && doubt == nil && w.hides(ctx, id, s, err) {
			doubt = err
		}
		found = out
		return out == nil
	})
	if found != nil || err != nil {
		return found, err
	}
	return nil, doubt
}

// editsLayout reports whether the branch adds or changes a kustomization file, or a file that holds a Kustomization.
func (w *World) editsLayout(ctx context.Context) bool {
	production, err := w.artifact(ctx, w.stage.production)
	if err != nil {
		return true
	}
	edits, err := w.stage.stager.layouts.Load(ctx, production.Digest+w.branch.Digest, func() (bool, int, error) {
		before, beforeErr := production.Tree(ctx)
		after, afterErr := w.branch.Tree(ctx)
		if err := cmp.Or(beforeErr, afterErr); err != nil {
			return false, 0, err
		}
		for name, digest := range after.Files {
			if before.Files[name] == digest {
				continue
			}
			data, err := after.ReadFile(name)
			if err != nil || strings.HasPrefix(strings.ToLower(path.Base(name)), "kustomization") || bytes.Contains(data, []byte(kustomizationKind.Group+"/v")) {
				return true, 0, err
			}
		}
		return false, 0, nil
	})
	return edits || err != nil
}

// hides reports whether a Kustomization's failure leaves it open what becomes of an object.
func (w *World) hides(ctx context.Context, failed ID, s *state, err error) bool {
	if s.live != nil && s.dropper == nil {
		return false
	}
	// A broken build applies nothing. But if it may hold the release, that is the news.
	if cause := problem.From(err); cause.Code.Severity() == v1alpha1.SeverityFailure && s.id != w.stage.releaseID() {
		return false
	}
	if s.id == w.stage.releaseID() && !w.stage.mayLearnAbsence(ctx) {
		return false
	}
	_, before := inProduction(ctx, w, func(p *World) (*output, error) { return p.build(ctx, failed) })
	return before == nil || before.Error() != err.Error()
}

func (w *World) searchFolder(ctx context.Context, id ID) (*output, error) {
	if w.stage.Path == "" || id.Namespace != w.stage.Release.Namespace || id.GroupKind == kustomizationKind {
		return nil, nil
	}
	out, err := w.build(ctx, folderID)
	if w.branch == nil && problem.Is(err, v1alpha1.BuildFailed) {
		return nil, nil // The branch may add the folder.
	}
	if err != nil || out.find(id) == nil {
		return nil, err
	}
	return out, nil
}

// supplies returns a Kustomization's build if it holds the object.
func (w *World) supplies(ctx context.Context, kustomization, id ID) (*output, error) {
	out, err := w.buildIf(ctx, kustomization, func(o *kustomize.Object) bool { return mayBe(o, id) })
	if out == nil || out.find(id) == nil {
		return nil, err
	}
	return out, nil
}

// buildIf finishes a build only if the merge touches it and it holds an object of interest.
// Otherwise it returns nil, having read none of the Kustomization's variables.
func (w *World) buildIf(ctx context.Context, id ID, wanted func(*kustomize.Object) bool) (*output, error) {
	n, err := w.node(ctx, id)
	if err != nil || n.gone || n.idle() {
		return nil, err
	}
	from, err := w.contentFor(ctx, n)
	if err != nil {
		return nil, err
	}
	if !from.linked && !from.snapshot.Changed && !n.changed {
		return nil, nil
	}
	raw, err := w.kustomize(ctx, n, from.snapshot)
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
	return w.build(ctx, id)
}

// mayBe reports whether an object could have this identity once it is substituted and decrypted.
func mayBe(o *kustomize.Object, id ID) bool {
	return o.GroupKind == id.GroupKind && (o.Name == id.Name || strings.Contains(o.Name, "$") || (o.Hashed && secrets.BaseName(o.Name) == secrets.BaseName(id.Name)))
}
