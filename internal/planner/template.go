package planner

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
	"github.com/releasepreview/releasepreview/internal/redact"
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
	// Masked are the objects that hold a secret, as far as they may be shown. Applying one would overwrite the secret.
	Masked []*unstructured.Unstructured
	// Withheld are the objects in which nothing can be told from a secret.
	Withheld []v1alpha1.ResourceID
	Findings []v1alpha1.Finding
}

// Template renders a release as Flux would on its next install or upgrade: from
// request.Local, or without one from production. The error's message is masked.
func (p *Planner) Template(ctx context.Context, request Request, options TemplateOptions) (Manifests, error) {
	request.Options.DiffMode, request.template = v1alpha1.DiffModeReadOnly, &options
	if request.ofProduction = request.Local == nil; request.ofProduction {
		// Nothing takes the place of a source, so this is never read.
		request.Local = &source.Snapshot{}
	}
	r := p.newReleasePreview(request)
	err := within(ctx, request, r.computeTemplate)
	if r.compared != nil {
		r.compared.shown.varied = nil // A random value is this render's own, and a manifest needs one.
	}
	redactor := r.newRedactor(err)
	if err != nil {
		return Manifests{}, redactor.Problem()
	}
	return r.manifests(redactor)
}

// ReplacedSource returns the source that a local folder would replace.
func (p *Planner) ReplacedSource(ctx context.Context, request Request) (ref source.Ref, _ error) {
	request.Local = &source.Snapshot{}
	if err := within(ctx, request, func(ctx context.Context) error {
		m, err := p.open(ctx, request)
		if err == nil {
			ref = m.base.ProductionRef()
		}
		return err
	}); err != nil {
		return ref, problem.From(err)
	}
	return ref, nil
}

// computeTemplate renders whether or not Flux would, and predicts no write.
func (r *releasePreview) computeTemplate(ctx context.Context) error {
	r.failure = r.steps(append(r.firstSteps(ctx),
		namedStep{"decide", func() (err error) {
			r.afterDecision, err = r.afterProduction.decideToRender(ctx)
			return err
		}},
		namedStep{"render", func() (err error) {
			r.afterRender, err = r.afterDecision.render(ctx)
			return err
		}},
	)...)
	return r.mask(ctx, &prefetch{})
}

func (p afterProduction) decideToRender(ctx context.Context) (afterDecision, error) {
	r, err := p.chooseSecrets(ctx)
	if err != nil {
		return r, err
	}
	object := r.branch.object()
	if object == nil {
		return r, public(problem.Unable(v1alpha1.ReleaseNotFoundReason, "the HelmRelease %s would be removed, so it has no manifests", r.Release))
	}
	if r, err = r.decideFromInputs(ctx); err != nil {
		return r, err
	}
	if r.chart.NotBumped {
		r.notes = r.notes.with(v1alpha1.ChartNotBumped, "The chart's files change and its version does not, so Flux keeps the chart that it has. Raise the version in Chart.yaml.")
	}
	if !r.applies() && r.history.Last != nil {
		r.action, r.method = v1alpha1.ActionUpgrade, release.UpgradeMethod(object, r.history, r.flux)
	} else if !r.applies() {
		r.action = v1alpha1.ActionInstall
	}
	if r.method.CRDs == helmv2.Skip {
		// The objects need the definitions that the install brought.
		r.method.CRDs = release.InstallMethod(object, r.flux).CRDs
	}
	return r, nil
}

func (r afterRender) manifests(redactor *redact.Redactor) (manifests Manifests, err error) {
	crds, err := r.crdsAsApplied()
	if err != nil {
		return manifests, err
	}
	for _, change := range r.inOrder(crds) {
		if r.template.ShowSecrets || redactor.IsPublic(change) {
			manifests.Objects = append(manifests.Objects, change.Object)
		} else if masked, known := redactor.Object(change); known {
			manifests.Masked = append(manifests.Masked, masked)
		} else {
			manifests.Withheld = append(manifests.Withheld, redactor.ID(change))
		}
	}
	found, _ := redactor.Findings()
	manifests.Findings = findings.Sorted(found)
	return manifests, nil
}

// inOrder puts definitions and namespaces before what needs them, and keeps Helm's order for the rest.
func (r afterRender) inOrder(crds []*unstructured.Unstructured) (all []diff.Change) {
	add := func(static bool, objects ...*unstructured.Unstructured) {
		for _, object := range objects {
			all = append(all, diff.Change{Object: object, Action: v1alpha1.ResourceCreate, Static: static})
		}
	}
	object, rendered := r.branch.object(), manifest.Index(r.rendered.objects)
	for _, crd := range crds {
		// Kustomize refuses an object that comes twice.
		if key := manifest.KeyOf(crd); rendered[key] == nil {
			rendered[key] = crd
			add(true, crd)
		}
	}
	if namespace := diff.NewNamespace(r.target.Namespace); object.Spec.TargetNamespace != "" && object.GetInstall().CreateNamespace && rendered[manifest.KeyOf(namespace)] == nil {
		add(false, namespace)
	}
	add(false, r.rendered.objects...)
	if r.template.Hooks {
		add(false, r.rendered.hooks...)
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
