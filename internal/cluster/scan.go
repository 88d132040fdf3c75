package cluster

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/tenancy"
)

// Scan is what a whole branch does.
type Scan struct {
	// Releases may be affected; any other release is not.
	Releases []Candidate
	// Kustomizations, and Writers, have something to do, or fail. They are where State.Reconciliations starts.
	Kustomizations []manifest.Key
	// Failing do not build, or wait for good.
	Failing []manifest.Key
	// Changing are those of them that change an object.
	Changing []manifest.Key
	// Moves are the objects, releases too, that pass from one Kustomization to another.
	Moves []kustomization.Move
	// Findings name what could not be scanned, or would fail. The rest is scanned all the same.
	Findings []v1alpha1.Finding
}

// Candidate is a release that is worth a preview of its own.
type Candidate struct {
	types.NamespacedName
	Added, Removed bool
	// Digest is that of its built object, if the merge edits that. It may depend on secrets.
	Digest string
}

// scanner collects one Scan.
type scanner struct {
	*State
	scan     Scan
	notes    provenance
	seen     map[manifest.Key]bool
	changed  map[manifest.Key]bool
	visited  map[manifest.Key]bool
	releases map[manifest.Key]Candidate
	// pruned are the namespaces that go.
	pruned map[string]bool
}

// Scan walks the owned Kustomizations, or those that the request names and all below them.
func (c *State) Scan(ctx context.Context) (*Scan, error) {
	return settle(ctx, c, func() (*Scan, error) {
		v := &scanner{State: c, seen: map[manifest.Key]bool{}, changed: map[manifest.Key]bool{}, visited: map[manifest.Key]bool{}, releases: map[manifest.Key]Candidate{}, pruned: map[string]bool{}}
		if c.branch == nil {
			return &Scan{}, nil
		}
		if err := v.run(ctx); err != nil {
			return nil, err
		}
		for _, id := range sortedIDs(v.releases) {
			v.scan.Releases = append(v.scan.Releases, v.releases[id])
		}
		slices.SortFunc(v.scan.Moves, func(a, b kustomization.Move) int { return a.Key.Compare(b.Key) })
		v.scan.Findings = v.notes.findings
		return &v.scan, nil
	})
}

func (v *scanner) run(ctx context.Context) error {
	starts, err := v.roots(ctx, true)
	if err != nil {
		return err
	}
	expanded, awaitOwners := map[manifest.Key]bool{}, v.base.prefetchOwners(ctx)
	for more := true; more; {
		err := v.visit(ctx, starts)
		awaitOwners()
		if err := cmp.Or(err, v.findReleases(ctx)); err != nil {
			return err
		}
		if starts, more = v.expandReleases(ctx, expanded); len(expanded) > maxKustomizations && more {
			return problem.Unable(v1alpha1.LimitExceededReason, "the merge involves more than %d releases, and they render yet more", maxKustomizations)
		}
	}
	if !v.notes.linked {
		return problem.Unable(v1alpha1.NotLinkedReason, "no Kustomization or release that this preview covers reads %s; check spec.productionSourceRef", v.base.production)
	}
	return cmp.Or(v.noteOtherArtifacts(ctx, &v.notes), v.checkProductionSource(ctx, &v.notes))
}

func (v *scanner) visit(ctx context.Context, starts []manifest.Key) error {
	var fatal error
	err := v.walk(ctx, starts, func(id manifest.Key) bool {
		if v.visited[id] {
			return true
		}
		v.visited[id] = true
		fatal = v.report(id, v.kustomization(ctx, id))
		if slices.ContainsFunc(v.notes.findings, func(f v1alpha1.Finding) bool {
			return f.Object == id.String() && f.Severity == v1alpha1.SeverityFailure
		}) {
			v.scan.Failing = append(v.scan.Failing, id)
		}
		return fatal == nil
	})
	return cmp.Or(fatal, err)
}

// report turns a problem into a finding. It returns the errors that another try may cure.
func (v *scanner) report(about manifest.Key, err error) error {
	if err == nil {
		return nil
	}
	if _, refused := errors.AsType[*refusal](err); refused {
		return nil // The Kustomization's dry runs say whether the real object is refused too.
	}
	cause := problem.From(err)
	switch cause.Reason {
	case v1alpha1.ClusterErrorReason, v1alpha1.InternalErrorReason, v1alpha1.ArtifactFailedReason:
		return err
	case "":
	default:
		cause = problem.Finding(v1alpha1.NotModelled, "%s", cause.Message).About(cause.Object)
	}
	if cause.Object == "" {
		cause = cause.About(about.String())
	}
	v.notes.add(provenance{linked: true, findings: []v1alpha1.Finding{v1alpha1.NewFinding(cause.Code, cause.Object, cause.Message)}})
	return nil
}

func (v *scanner) kustomization(ctx context.Context, id manifest.Key) error {
	n, err := v.node(ctx, id)
	if err != nil {
		return err
	}
	v.noteUnseenChange(ctx, n.fate, &v.notes)
	if !n.gone && n.applier == nil && !v.touches(ctx, n) {
		return nil
	}
	out, err := v.build(ctx, id)
	if err != nil {
		return err
	}
	v.notes.linked = v.notes.linked || out.linked
	if out.from != nil && (out.from.previewed || out.from.withheld) {
		v.note(out.from.provenance)
	}
	if out.noted || n.opaque {
		v.note(out.provenance)
	}
	if out.broken != nil {
		v.note(out.provenance)
		return nil
	}
	if out.idle {
		return v.idle(ctx, out)
	}
	ids := v.edited(ctx, out)
	for _, applied := range tenancy.Inventory(n.live) {
		if out.find(applied) == nil && !out.standsFor[applied] && n.spec.KubeConfig == nil {
			ids = append(ids, applied)
		}
	}
	if len(ids) == 0 && !n.changed && !isUnready(n.live) && !v.anyVariables(ctx, n, v.renderedAnew) {
		return nil
	}
	v.scan.Kustomizations = append(v.scan.Kustomizations, id)
	v.note(out.provenance)
	prefetch(ids, func(id manifest.Key) { _, _ = v.base.live(ctx, v.scoped(id)) })
	v.prefetchReleases(ctx, out, ids)
	for _, id := range ids {
		if err := v.report(id, v.object(ctx, n, v.scoped(id))); err != nil {
			return err
		}
	}
	return v.checkDependencies(ctx, n, &v.notes)
}

// touches reports whether the merge may change a Kustomization's spec, files or variables.
func (v *scanner) touches(ctx context.Context, n *node) bool {
	from, err := v.contentFor(ctx, n)
	if n.changed || (err == nil && (from.linked || from.snapshot.Changed)) {
		return true
	}
	if err != nil && problem.From(err).Reason != v1alpha1.SourceNotReadyReason {
		return true
	}
	return v.anyVariables(ctx, n, v.differs) || v.anyVariables(ctx, n, v.renderedAnew)
}

// anyVariables reports whether an object that a Kustomization substitutes from passes the test, or cannot be worked out.
func (v *scanner) anyVariables(ctx context.Context, n *node, test func(context.Context, *fate) bool) bool {
	if n.spec.PostBuild == nil {
		return false
	}
	for _, reference := range n.spec.PostBuild.SubstituteFrom {
		if s, err := v.resolve(ctx, variablesID(n, reference)); err != nil || test(ctx, s) || v.promiseChanges(ctx, s.id) {
			return true
		}
	}
	return false
}

// idle reports a suspended or remote Kustomization, if the merge changes what it would apply.
func (v *scanner) idle(ctx context.Context, out *output) error {
	n := out.node
	if !n.idle() || (!n.changed && !v.filesChange(ctx, n)) {
		return nil
	}
	v.note(out.provenance)
	v.scan.Kustomizations = append(v.scan.Kustomizations, n.id)
	if !n.spec.Suspend {
		v.notes.note(v1alpha1.NotModelled, n.id, "the branch changes what %s applies to another cluster, through spec.kubeConfig; preview it there", n.id)
	}
	return ctx.Err()
}

// note keeps what a scan reports of a provenance. A release's Race is left to Moves, which has all the objects that move together.
func (v *scanner) note(t provenance) {
	v.notes.add(provenance{linked: t.linked, findings: slices.DeleteFunc(slices.Clone(t.findings), func(f v1alpha1.Finding) bool { return f.Code == v1alpha1.Race })})
}
