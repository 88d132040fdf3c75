package staged

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Survey is what a whole branch does.
type Survey struct {
	// Releases may be affected; any other release is not.
	Releases []Candidate
	// Objects are what Kustomizations create, update or prune, HelmReleases aside.
	Objects []Change
	// Moves are the objects, releases too, that pass from one Kustomization to another.
	Moves []Move
	// Findings name what could not be surveyed, or would fail. The rest is surveyed all the same.
	Findings []v1alpha1.Finding
}

// Candidate is a release that is worth a preview of its own.
type Candidate struct {
	types.NamespacedName
	// Kustomization is the one that applies or drops it, if the merge touches one.
	Kustomization  types.NamespacedName
	Added, Removed bool
	// Digest is that of its built object, if the merge edits that. It may depend on secrets.
	Digest string
}

// Change is one plain object's. Its objects are copies, and hold Secrets' data unmasked.
type Change struct {
	ID            ID
	Kustomization types.NamespacedName
	Action        v1alpha1.ResourceAction
	// Live is nil for a Create, and Predicted for a Delete. Where secrets
	// were replaced, Live is production's object with the same replacements.
	Live, Predicted *unstructured.Unstructured
	// Recreated is set for an Update that Flux forces by deleting the object first.
	Recreated bool
	// FromSecrets is set unless all that Flux has put in Live is known to be free of secrets.
	FromSecrets bool
	// Faked is set if the object was built with fakes.
	Faked bool
	// Ciphertexts are digests of the changed, encrypted values that it is made from.
	Ciphertexts []string
}

// Move is a change of owner. Objects has the object too only if more than its owner labels change.
type Move struct {
	ID       ID
	From, To types.NamespacedName
	// MayBePruned is set if From could delete the object before To applies it.
	MayBePruned bool
}

// surveyor collects one Survey.
type surveyor struct {
	*World
	survey       Survey
	notes        trail
	seen         map[ID]bool
	changed      map[ID]bool
	visited      map[ID]bool
	releases     map[ID]Candidate
	unknownKinds []*state
}

// Survey walks the owned Kustomizations, or those that the request names and all below them.
func (w *World) Survey(ctx context.Context) (*Survey, error) {
	return settle(ctx, w, func() (*Survey, error) {
		v := &surveyor{World: w, seen: map[ID]bool{}, changed: map[ID]bool{}, visited: map[ID]bool{}, releases: map[ID]Candidate{}}
		if w.branch == nil {
			return &Survey{}, nil
		}
		if err := v.run(ctx); err != nil {
			return nil, err
		}
		for _, id := range sortedIDs(v.releases) {
			v.survey.Releases = append(v.survey.Releases, v.releases[id])
		}
		slices.SortFunc(v.survey.Objects, func(a, b Change) int { return a.ID.compare(b.ID) })
		slices.SortFunc(v.survey.Moves, func(a, b Move) int { return a.ID.compare(b.ID) })
		v.survey.Findings = v.notes.findings
		return &v.survey, nil
	})
}

func (v *surveyor) run(ctx context.Context) error {
	starts, err := v.roots(ctx, true)
	if err != nil {
		return err
	}
	var fatal error
	err = v.walk(ctx, starts, func(id ID) bool {
		v.visited[id] = true
		fatal = v.report(id, v.kustomization(ctx, id))
		return fatal == nil
	})
	if err := cmp.Or(fatal, err); err != nil {
		return err
	}
	if err := v.findReleases(ctx); err != nil {
		return err
	}
	v.checkKinds()
	if !v.notes.linked {
		return problem.Unable(v1alpha1.NotLinkedReason, "no Kustomization or release that this preview covers reads %s; check spec.productionSourceRef", v.stage.production)
	}
	return v.checkProductionSource(ctx, &v.notes)
}

// report turns a problem into a finding. It returns the errors that another try may cure.
func (v *surveyor) report(about ID, err error) error {
	if err == nil {
		return nil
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
	v.notes.add(trail{linked: true, findings: []v1alpha1.Finding{v1alpha1.NewFinding(cause.Code, cause.Object, cause.Message)}})
	return nil
}

func (v *surveyor) kustomization(ctx context.Context, id ID) error {
	n, err := v.node(ctx, id)
	if err != nil {
		return err
	}
	if !n.gone && !v.touches(ctx, n) {
		return nil
	}
	out, err := v.build(ctx, id)
	if err != nil {
		return v.unlessBrokenAlready(ctx, n, err)
	}
	v.notes.linked = v.notes.linked || out.linked
	if out.from != nil && out.from.previewed {
		v.notes.add(out.from.trail)
	}
	if out.idle {
		return v.idle(ctx, out)
	}
	ids := v.edited(ctx, out)
	for _, applied := range inventoryOf(n.live) {
		if out.find(applied) == nil && !out.standsFor[applied] && n.spec.KubeConfig == nil {
			ids = append(ids, applied)
		}
	}
	if len(ids) == 0 && !n.changed && !v.anyVariables(ctx, n, v.renderedAnew) {
		return nil
	}
	v.notes.add(out.trail)
	for _, id := range ids {
		if err := v.report(id, v.object(ctx, n, v.scoped(id))); err != nil {
			return err
		}
	}
	return v.checkDependencies(ctx, n, &v.notes)
}

// touches reports whether the merge may change a Kustomization's spec, files or variables.
func (v *surveyor) touches(ctx context.Context, n *node) bool {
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
func (v *surveyor) anyVariables(ctx context.Context, n *node, test func(context.Context, *state) bool) bool {
	if n.spec.PostBuild == nil {
		return false
	}
	for _, reference := range n.spec.PostBuild.SubstituteFrom {
		if s, err := v.resolve(ctx, variablesID(n, reference)); err != nil || test(ctx, s) {
			return true
		}
	}
	return false
}

// unlessBrokenAlready drops a failure that production has too, if the branch leaves the Kustomization's inputs alone.
func (v *surveyor) unlessBrokenAlready(ctx context.Context, n *node, failure error) error {
	_, before := inProduction(ctx, v.World, func(p *World) (*output, error) { return p.build(ctx, n.id) })
	if n.changed || before == nil || before.Error() != failure.Error() || problem.From(failure).Code.Severity() != v1alpha1.SeverityFailure || v.filesChange(ctx, n) {
		return failure
	}
	v.notes.linked = true
	v.notes.note(v1alpha1.ProductionNotReady, n.id, "this fails in production too: %v", failure)
	return nil
}

func (v *surveyor) filesChange(ctx context.Context, n *node) bool {
	key := func(w *World) (string, error) {
		from, err := w.contentFor(ctx, n)
		if err != nil {
			return "", nil // Without a source there are no files.
		}
		raw, err := w.kustomize(ctx, n, from.snapshot)
		if err != nil {
			return "", err
		}
		return raw.Key, nil
	}
	after, afterErr := key(v.World)
	before, beforeErr := inProduction(ctx, v.World, key)
	return afterErr != nil || beforeErr != nil || before != after
}

// idle reports a suspended or remote Kustomization, if the merge changes what it would apply.
func (v *surveyor) idle(ctx context.Context, out *output) error {
	n := out.node
	if !n.idle() || (!n.changed && !v.filesChange(ctx, n)) {
		return nil
	}
	v.notes.add(out.trail)
	if !n.spec.Suspend {
		v.notes.note(v1alpha1.NotModelled, n.id, "the branch changes what %s applies to another cluster, through spec.kubeConfig; preview it there", n.id)
	}
	return ctx.Err()
}

// checkKinds fails the objects whose kind nothing in the merge can bring.
func (v *surveyor) checkKinds() {
	for _, s := range v.unknownKinds {
		defined := slices.ContainsFunc(v.survey.Objects, func(c Change) bool {
			return c.ID.GroupKind == crdKind && field[string](c.Predicted, "spec", "group") == s.id.Group && field[string](c.Predicted, "spec", "names", "kind") == s.id.Kind
		})
		if !defined && len(v.releases) == 0 && len(v.stage.Kustomizations) == 0 {
			v.notes.note(v1alpha1.Rejected, s.supplier.node.id, "%s: the cluster does not know the kind of %s, and the merge does not add it", s.supplier.node, s.id)
		}
	}
}
