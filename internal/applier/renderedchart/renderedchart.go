// Package renderedchart predicts the artifact of a RenderedChart, with render-controller's own code.
// It is run with fakes, and never reads that controller's state, so no branch meets a generated password.
package renderedchart

import (
	"context"
	"errors"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// Applier implements applier.Producer for one preview.
type Applier struct {
	Charts   *chart.Resolver
	Renderer *helm.Renderer
	// Live is production as the program itself sees it.
	Live          *kube.Cluster
	Flux          flux.Settings
	FluxNamespace string
	// As connects as the account of a live release, and Lookup answers its chart.
	As     func(ctx context.Context, live *helmv2.HelmRelease) (*kube.Cluster, error)
	Lookup func(ctx context.Context, live *helmv2.HelmRelease, source *secrets.Source) (helm.Lookup, error)
	// Redact, if set, gives a control run other values where the preview's options name them.
	Redact func(ctx context.Context, values map[string]any, c *chart.Chart, source *secrets.Source) (map[string]any, error)

	draws drawMemory
}

// Kind implements applier.Applier.
func (*Applier) Kind() schema.GroupKind {
	return v1alpha1.GroupVersion.WithKind(v1alpha1.RenderedChartKind).GroupKind()
}

// ProducesArtifact implements applier.Producer.
func (*Applier) ProducesArtifact() {}

// run is one call of Run.
type run struct {
	*Applier
	in     applier.Reader
	object *v1alpha1.RenderedChart
	// live is nil for a new RenderedChart.
	live     *v1alpha1.RenderedChart
	lockdown flux.Lockdown

	lookedUpSecret bool
	findings       []v1alpha1.Finding
}

// Run implements applier.Applier.
func (a *Applier) Run(ctx context.Context, in applier.Reader, spec *unstructured.Unstructured) (applier.Output, error) {
	r := &run{Applier: a, in: in}
	if err := r.load(ctx, spec); err != nil {
		return applier.Output{}, err
	}
	result, err := r.predict(ctx)
	if refusal, refused := errors.AsType[*rendered.Refusal](err); refused {
		err = problem.Finding(v1alpha1.RenderFailed, "%s", refusal.Message)
	}
	if err != nil {
		return applier.Output{}, err
	}
	files, err := result.PredictedFiles(r.object.Spec.Encryption != nil)
	return applier.Output{Files: files, Findings: r.findings}, err
}

func (r *run) load(ctx context.Context, spec *unstructured.Unstructured) (err error) {
	if r.object, err = decode(spec); err != nil {
		return err
	}
	own, err := r.in.Input(ctx, manifest.KeyOf(spec))
	if err == nil && own.Live != nil {
		r.live, err = decode(own.Live)
	}
	if err != nil {
		return err
	}
	if r.live != nil && r.live.Spec.Encryption != nil {
		// Production's artifact is ciphertext throughout, so must be rendered again to be compared with.
		r.in.Secrets()
	}
	lockdown, err := flux.DetectRender(ctx, r.Live, r.FluxNamespace)
	r.lockdown = r.Flux.Tighten(lockdown)
	return err
}

func decode(object *unstructured.Unstructured) (*v1alpha1.RenderedChart, error) {
	typed := &v1alpha1.RenderedChart{}
	if runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed) != nil {
		return nil, problem.Finding(v1alpha1.Rejected, "%s has a field of the wrong type", manifest.KeyOf(object))
	}
	return typed, nil
}

// predict takes the controller's steps, in its order.
func (r *run) predict(ctx context.Context) (result rendered.Result, err error) {
	if err := r.checkArtifact(ctx); err != nil {
		return result, err
	}
	ref, err := rendered.ChartSource(r.object, r.lockdown)
	if err == nil {
		err = r.noteDenials(ctx, ref)
	}
	if err != nil {
		return result, err
	}
	request := chart.Request{Live: r.Live, Staged: r.in, Release: rendered.AsRelease(r.object), Flux: rendered.ChartSettings(r.Flux)}
	if r.live != nil {
		request.Production = rendered.AsRelease(r.live)
	}
	c, err := r.Charts.Resolve(ctx, request)
	if err != nil {
		return result, err
	}
	if r.findings = append(r.findings, c.Findings...); c.NotBumped {
		r.note(v1alpha1.ChartNotBumped, findings.NotBumped(c.Version))
	}
	if err := r.checkKey(ctx); err != nil {
		return result, err
	}
	composed, err := values.Compose(ctx, r.in, request.Release, r.in.SecretSource)
	if err != nil {
		return result, err
	}
	if result, err = r.render(ctx, c, composed); err != nil {
		return result, err
	}
	if err := r.checkState(result); err != nil {
		return result, err
	}
	if r.live == nil && result.Generated() > 0 {
		r.noteAdoption(ctx, result)
	}
	return result, result.CheckSecrecy(rendered.Handled{Secret: composed.FromSecret || r.lookedUpSecret}, r.object.Spec.Encryption != nil)
}

func (r *run) note(code v1alpha1.FindingCode, message string) {
	finding := v1alpha1.NewFinding(code, manifest.NewKey(r.Kind(), r.object.Namespace, r.object.Name).String(), message)
	if !slices.Contains(r.findings, finding) {
		r.findings = append(r.findings, finding)
	}
}

// asLiveRelease is what names the account that reads for the chart. A branch never chooses it.
func (r *run) asLiveRelease() *helmv2.HelmRelease {
	release := rendered.AsRelease(r.live)
	release.Spec.ServiceAccountName = rendered.Account(r.live, r.lockdown).Name
	return release
}
