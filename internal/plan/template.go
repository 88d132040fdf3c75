package plan

import (
	"cmp"
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/source"
)

// TemplateOptions say what Template returns.
type TemplateOptions struct {
	// ShowSecrets turns masking off.
	ShowSecrets bool
	// Hooks adds the chart's hooks, after its objects.
	Hooks bool
}

// Manifests are a release's objects, in an order in which they can be applied.
type Manifests struct {
	Objects []*unstructured.Unstructured
	// Placeholders counts the values that were replaced or left out.
	Placeholders int
	// Withheld are the objects that are left out, since nothing in them can be told from a secret.
	Withheld []v1alpha1.ResourceID
	Findings []v1alpha1.Finding
}

// Template renders a release as Flux would on its next install or upgrade: from
// request.Local, or without one from production. The error's message is masked.
func (p *Planner) Template(ctx context.Context, request Request, options TemplateOptions) (Manifests, error) {
	t := &templating{run: p.newRun(request), TemplateOptions: options, ofProduction: request.Local == nil}
	t.Options.DiffMode = v1alpha1.DiffModeReadOnly
	err := within(ctx, request, t.compute)
	if err != nil {
		t.rememberSecrets()
		failure := *problem.From(err)
		failure.Message, failure.Object = t.text(failure.Message), t.text(failure.Object)
		return Manifests{}, &failure
	}
	return t.manifests, nil
}

// ReplacedSource returns the source that a local folder would replace.
func (p *Planner) ReplacedSource(ctx context.Context, request Request) (source.Ref, error) {
	request.Local = &source.Snapshot{}
	m := &merge{Planner: p, Request: request}
	if err := within(ctx, request, m.open); err != nil {
		return source.Ref{}, problem.From(err)
	}
	return m.stage.ProductionRef(), nil
}

// templating is a run that renders whether or not Flux would, and compares nothing.
type templating struct {
	*run
	TemplateOptions
	ofProduction bool
	manifests    Manifests
}

func (t *templating) compute(ctx context.Context) error {
	for _, step := range []namedStep{
		{"source", t.openSource},
		{"stage", t.stageWorld},
		{"production", t.readProduction},
		{"decide", t.decideToRender},
		{"render", t.render},
		{"mask", t.collect},
	} {
		if err := t.step(step.name, func() error { return step.work(ctx) }); err != nil {
			return err
		}
	}
	return nil
}

func (t *templating) openSource(ctx context.Context) error {
	if t.ofProduction {
		// Nothing takes the place of a source, so this is never read.
		t.Local = &source.Snapshot{}
	}
	return t.open(ctx)
}

func (t *templating) stageWorld(ctx context.Context) error {
	if !t.ofProduction {
		return t.stageRelease(ctx)
	}
	primary, shadow := t.standIns()
	t.branch = &side{world: t.stage.Production(primary), set: primary}
	t.shadow = &side{world: t.stage.Production(shadow), set: shadow}
	t.live = &helmv2.HelmRelease{}
	if err := t.own.Get(ctx, t.Release, t.live); err != nil {
		return err
	}
	if t.branch.load(ctx) != nil {
		return t.stagingFailure(ctx)
	}
	return nil
}

func (t *templating) decideToRender(ctx context.Context) error {
	if t.branch.err != nil {
		return t.stagingFailure(ctx)
	}
	object := t.branch.object()
	if object == nil {
		return problem.Unable(v1alpha1.ReleaseNotFoundReason, "the HelmRelease %s would be removed, so it has no manifests", t.Release)
	}
	t.keepStagingFindings(ctx)
	if err := t.checkIdentity(); err != nil {
		return err
	}
	if err := t.resolveChart(ctx); err != nil {
		return err
	}
	if t.branch.compose(ctx) != nil {
		return t.stagingFailure(ctx)
	}
	if err := t.decideAction(ctx); err != nil {
		return err
	}
	if !t.applies() && t.history.Last != nil {
		t.facts.Action, t.method = v1alpha1.ActionUpgrade, release.UpgradeMethod(object, t.history, t.flux)
	} else if !t.applies() {
		t.facts.Action = v1alpha1.ActionInstall
	}
	if t.method.CRDs == helmv2.Skip {
		// The objects need the definitions that the install brought.
		t.method.CRDs = release.InstallMethod(object, t.flux).CRDs
	}
	return nil
}

func (t *templating) collect(ctx context.Context) error {
	// Production's world may hand out a live object with its secrets already substituted.
	t.branch.lookedUpSecret = t.branch.lookedUpSecret || t.ofProduction
	t.coverBranch(ctx)
	if t.branch.metSecrets() {
		t.coverChart(ctx)
	}
	// A random value is this render's own, and a manifest needs one.
	t.gate.Varied = nil
	t.gate.Live.AddRendered(t.production.stored...)
	t.rememberSecrets()

	crds, err := t.crdsAsApplied()
	if err != nil {
		return err
	}
	for _, change := range t.inOrder(crds) {
		if t.ShowSecrets {
			t.manifests.Objects = append(t.manifests.Objects, change.Object)
		} else if err := t.manifests.addMasked(t.gate, change); err != nil {
			return err
		}
	}
	if t.facts.ChartNotBumped != "" {
		t.note(v1alpha1.ChartNotBumped, "The chart's files change and its version does not, so Flux keeps the chart that it has. Raise the version in Chart.yaml.")
	}
	for _, found := range findings.Sorted(t.found) {
		found.Message, found.Object = t.text(found.Message), t.text(found.Object)
		t.manifests.Findings = append(t.manifests.Findings, found)
	}
	return ctx.Err()
}

// inOrder puts definitions and namespaces before what needs them, and keeps Helm's order for the rest.
func (t *templating) inOrder(crds []*unstructured.Unstructured) (all []diff.Change) {
	add := func(static bool, objects ...*unstructured.Unstructured) {
		for _, object := range objects {
			all = append(all, diff.Change{Object: object, Action: v1alpha1.ResourceCreate, Static: static})
		}
	}
	object, rendered := t.branch.object(), manifest.Index(t.rendered.objects)
	for _, crd := range crds {
		// Kustomize refuses an object that comes twice.
		if key := manifest.KeyOf(crd); rendered[key] == nil {
			rendered[key] = crd
			add(true, crd)
		}
	}
	if namespace := diff.NewNamespace(t.target.Namespace); object.Spec.TargetNamespace != "" && object.GetInstall().CreateNamespace && rendered[manifest.KeyOf(namespace)] == nil {
		add(t.namespaceIsPublic(), namespace)
	}
	add(false, t.rendered.objects...)
	if t.Hooks {
		add(false, t.rendered.hooks...)
	}
	slices.SortStableFunc(all, func(a, b diff.Change) int { return cmp.Compare(applyRank(a), applyRank(b)) })
	return all
}

func (t *templating) namespaceIsPublic() bool {
	if !t.branch.metSecrets() {
		return true
	}
	return t.shadow.release != nil && t.shadow.object() != nil && t.shadow.object().Spec.TargetNamespace == t.target.Namespace
}

func applyRank(change diff.Change) int {
	switch change.Key().GroupKind {
	case manifest.CRD:
		return 0
	case manifest.Namespace:
		return 1
	default:
		return 2
	}
}
