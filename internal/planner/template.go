package planner

import (
	"cmp"
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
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
	// Masked are the objects that hold a secret, as far as they may be shown. Applying one would overwrite the secret.
	Masked []*unstructured.Unstructured
	// Withheld are the objects in which nothing can be told from a secret.
	Withheld []v1alpha1.ResourceID
	Findings []v1alpha1.Finding
}

// Template renders a release as Flux would on its next install or upgrade: from
// request.Local, or without one from production. The error's message is masked.
func (p *Planner) Template(ctx context.Context, request Request, options TemplateOptions) (Manifests, error) {
	t := &templating{releasePlanner: p.newRun(request), TemplateOptions: options, ofProduction: request.Local == nil}
	t.Options.DiffMode, t.rendersAnyway = v1alpha1.DiffModeReadOnly, true
	err := within(ctx, request, t.compute)
	t.varied = nil // A random value is this render's own, and a manifest needs one.
	if t.redactor = t.newRedactor(err); err != nil {
		return Manifests{}, t.redactor.Problem()
	}
	return t.collect()
}

// ReplacedSource returns the source that a local folder would replace.
func (p *Planner) ReplacedSource(ctx context.Context, request Request) (source.Ref, error) {
	request.Local = &source.Snapshot{}
	m := &merge{Planner: p, Request: request}
	if err := within(ctx, request, m.open); err != nil {
		return source.Ref{}, problem.From(err)
	}
	return m.base.ProductionRef(), nil
}

// templating is a run that renders whether or not Flux would, and compares nothing.
type templating struct {
	*releasePlanner
	TemplateOptions
	ofProduction bool
}

func (t *templating) compute(ctx context.Context) error {
	return t.steps(ctx, []namedStep{
		{"source", t.ownWords(t.openSource)},
		{"stage", t.stageWorld},
		{"production", t.ownWords(t.readProduction)},
		{"decide", t.decideToRender},
		{"render", t.render},
	})
}

func (t *templating) openSource(ctx context.Context) error {
	if t.ofProduction {
		// Nothing takes the place of a source, so this is never read.
		t.Local = &source.Snapshot{}
	}
	return t.open(ctx)
}

func (t *templating) stageWorld(ctx context.Context) error {
	if t.ofProduction {
		t.stateOf = t.base.Production
	} else if t.ShowSecrets {
		t.stateOf = func(source *secrets.Source) *cluster.State { return t.base.Branch(t.merged.Snapshot, source).Trusted() }
	}
	err := t.stageRelease(ctx)
	// Production's state may hand out a live object with its secrets already substituted.
	t.branch.inheritsSecrets = t.ofProduction
	return err
}

func (t *templating) decideToRender(ctx context.Context) error {
	t.trusted = t.ofProduction || t.ShowSecrets
	if err := t.chooseSecrets(ctx); err != nil {
		return err
	}
	object := t.branch.object()
	if object == nil {
		t.failedOnInput = false
		return problem.Unable(v1alpha1.ReleaseNotFoundReason, "the HelmRelease %s would be removed, so it has no manifests", t.Release)
	}
	if err := t.decideFromInputs(ctx); err != nil {
		return err
	}
	if t.facts.ChartNotBumped != "" {
		t.note(v1alpha1.ChartNotBumped, "The chart's files change and its version does not, so Flux keeps the chart that it has. Raise the version in Chart.yaml.")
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

func (t *templating) collect() (manifests Manifests, err error) {
	crds, err := t.crdsAsApplied()
	if err != nil {
		return manifests, err
	}
	for _, change := range t.inOrder(crds) {
		if t.ShowSecrets || t.redactor.IsPublic(change) {
			manifests.Objects = append(manifests.Objects, change.Object)
		} else if masked, known := t.redactor.Object(change); known {
			manifests.Masked = append(manifests.Masked, masked)
		} else {
			manifests.Withheld = append(manifests.Withheld, t.redactor.ID(change))
		}
	}
	found, _ := t.redactor.Findings()
	manifests.Findings = findings.Sorted(found)
	return manifests, nil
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
		add(false, namespace)
	}
	add(false, t.rendered.objects...)
	if t.Hooks {
		add(false, t.rendered.hooks...)
	}
	slices.SortStableFunc(all, func(a, b diff.Change) int { return cmp.Compare(applyRank(a), applyRank(b)) })
	return all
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
