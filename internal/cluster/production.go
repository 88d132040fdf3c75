package cluster

import (
	"context"
	"path"
	"slices"

	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// A branch answers only for what it changes. This file tells the faults that production has already from the branch's own.

const alreadyInProduction = "; the cause is already in production"

// afterFailedBuild turns a build that fails as production's does, and whose inputs the branch leaves alone, into an idle one.
func (c *State) afterFailedBuild(ctx context.Context, n *node, failure error) (*output, error) {
	if c.branch == nil || n.live == nil || !isFailure(failure) || !n.writes() {
		return nil, failure
	}
	// While Flux is ready, it may be the fakes that fail on both sides.
	if c.MetSecrets() && !isUnready(n.live) && c.secrets.Mode() != secrets.Real {
		return nil, failure
	}
	if before := c.productionFailure(ctx, n); before == nil || before.Error() != failure.Error() {
		return nil, failure
	}
	if c.specChanges(ctx, n) || c.filesChange(ctx, n) {
		cause := *problem.From(failure)
		cause.Message += alreadyInProduction
		return nil, &cause
	}
	out := &output{node: n, provenance: n.provenance, idle: true, broken: failure}
	out.linked = true
	out.note(v1alpha1.ProductionNotReady, n.id, "this fails in production too: %v", failure)
	return out, nil
}

func isFailure(err error) bool {
	return err != nil && problem.From(err).Code != "" && problem.From(err).Code.Severity() == v1alpha1.SeverityFailure
}

// productionFailure returns why Flux cannot build a Kustomization from production's sources, or nil.
func (c *State) productionFailure(ctx context.Context, n *node) error {
	if _, err := inProduction(ctx, c, func(p *State) (*output, error) { return p.build(ctx, n.id) }); isFailure(err) {
		return err
	}
	return nil
}

// specChanges compares with production's build of the Kustomization, which has the same fakes.
func (c *State) specChanges(ctx context.Context, n *node) bool {
	if !n.changed {
		return false
	}
	before, err := inProduction(ctx, c, func(p *State) (*node, error) { return p.node(ctx, n.id) })
	return err != nil || before.gone != n.gone || !equal(before.spec, n.spec) || n.applier != nil && !sameContent(before.fate.object, n.fate.object)
}

// filesChange looks at the whole folder too, since a build that fails has not read all of it.
func (c *State) filesChange(ctx context.Context, n *node) bool {
	if n.applier != nil {
		return false
	}
	key := func(c *State) (string, error) {
		from, err := c.contentFor(ctx, n)
		if err != nil {
			return "", nil //nolint:nilerr // Without a source there are no files.
		}
		raw, err := c.kustomize(ctx, n, from.snapshot)
		if err != nil {
			return "", err
		}
		if raw.Problem == nil || path.Join("/", n.spec.Path) == "/" && raw.Inputs.Scanned != "" {
			return raw.Key, nil
		}
		tree, err := from.snapshot.Tree(ctx)
		if err != nil {
			return "", err
		}
		return raw.Key + tree.DirDigest(n.spec.Path), nil
	}
	after, afterErr := key(c)
	before, beforeErr := inProduction(ctx, c, key)
	return afterErr != nil || beforeErr != nil || before != after
}

// checkDependencies notes what keeps a Kustomization waiting for good, and whether the branch brings that about or ends it.
func (c *State) checkDependencies(ctx context.Context, n *node, notes *provenance) error {
	var after provenance
	if err := c.findBlockers(ctx, n, &after); err != nil || len(after.findings) == 0 && (n.live == nil || !isUnready(n.live)) {
		return err
	}
	before, _ := inProduction(ctx, c, func(p *State) (before provenance, err error) {
		if n, err := p.node(ctx, n.id); err == nil {
			_ = p.findBlockers(ctx, n, &before) // What cannot be found there counts as the branch's.
		}
		return before, nil
	})
	if len(after.findings) == 0 && len(before.findings) > 0 && !n.gone && !n.idle() {
		notes.note(v1alpha1.Repairs, n.id, "%s waits for good in production, and the merge ends that", n.id)
	}
	for _, blocker := range after.findings {
		if slices.Contains(before.findings, blocker) && blocker.Code == v1alpha1.Blocked {
			if out, err := c.build(ctx, n.id); err == nil && !c.editsOf(ctx, out).any {
				blocker = v1alpha1.NewFinding(v1alpha1.ProductionNotReady, blocker.Object, blocker.Message)
			} else {
				blocker.Message += alreadyInProduction
			}
		}
		notes.add(provenance{findings: []v1alpha1.Finding{blocker}})
	}
	return ctx.Err()
}

// isUnready reports whether a live object's Ready condition is False.
func isUnready(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(entries(live, "status", "conditions"), func(condition *unstructured.Unstructured) bool {
		return field[string](condition, "type") == meta.ReadyCondition && field[string](condition, "status") == string(metav1.ConditionFalse)
	})
}
