package chart

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// Options are what a Resolver works with.
type Options struct {
	Store      *source.Store
	Downloader *source.Downloader
	// Workers must serve Jobs, and be able to read the store's trees.
	Workers *worker.Pool
}

// Resolver finds charts, and remembers them by content. It is safe for concurrent use.
type Resolver struct {
	Options
	now func() time.Time

	packages  *lru.Cache[*packaged]
	artifacts *lru.Cache[string]
	outlines  *lru.Cache[*outline]
	inputs    *lru.Cache[*inputs]
	indexes   *lru.Cache[[]published]
	downloads *lru.Cache[*download]
}

// Jobs returns the work that a Resolver gives to its workers.
func Jobs() []worker.Handler {
	return []worker.Handler{inspectJob, outlineJob, buildJob, indexJob}
}

// NewResolver returns a Resolver with empty caches.
func NewResolver(options Options) *Resolver {
	return &Resolver{
		Options:   options,
		now:       time.Now,
		packages:  lru.New[*packaged]("chart_packages", 64<<20),
		artifacts: lru.New[string]("chart_artifacts", 4<<20),
		outlines:  lru.New[*outline]("chart_outlines", 2<<20),
		inputs:    lru.New[*inputs]("chart_inputs", 4<<20),
		indexes:   lru.New[[]published]("chart_indexes", 16<<20),
		downloads: lru.New[*download]("chart_downloads", 32<<20),
	}
}

// resolution is one call of Resolve.
type resolution struct {
	*Resolver
	Request
	findings []v1alpha1.Finding
}

func (r *resolution) note(code v1alpha1.FindingCode, ref source.Ref, format string, args ...any) {
	r.findings = append(r.findings, v1alpha1.NewFinding(code, ref.String(), fmt.Sprintf(format, args...)))
}

// Resolve returns the chart that helm-controller would read after the merge.
func (r *Resolver) Resolve(ctx context.Context, request Request) (*Chart, error) {
	ref, err := chartSource(request.Release, request.Flux)
	if err != nil {
		return nil, err
	}
	run := &resolution{Resolver: r, Request: request}
	var chart *Chart
	if ref.Kind == sourcev1.HelmChartKind {
		chart, err = run.fromHelmChart(ctx, ref)
	} else {
		chart, err = run.fromArtifact(ctx, ref)
	}
	if err != nil {
		return nil, err
	}
	chart.Findings, chart.LoadSchema = run.findings, r.schemaLoader(request.Live, request.Release)
	return chart, nil
}

func (r *Resolver) schemaLoader(live client.Reader, release *helmv2.HelmRelease) func(context.Context, string) ([]byte, error) {
	if r.Downloader == nil {
		return nil
	}
	return func(ctx context.Context, address string) ([]byte, error) {
		schema, err := r.Downloader.PublicFile(ctx, source.Access{Live: live, Namespace: release.Namespace}, "a remote $ref of the chart's schema", address)
		if err != nil && !source.IsNotFound(err) {
			return nil, problem.From(err).About("")
		}
		return schema, nil
	}
}

// Deployed returns the chart that production's helm-controller reads now. Its
// errors are never findings, since the branch has no part in them.
func (r *Resolver) Deployed(ctx context.Context, live client.Reader, release *helmv2.HelmRelease, settings flux.Settings) (*Chart, error) {
	chart, err := r.deployed(ctx, live, release, settings)
	if isFinding(err) {
		return nil, problem.Unable(v1alpha1.SourceNotReadyReason, "production has no usable chart: %v", err)
	}
	if err == nil {
		chart.LoadSchema = r.schemaLoader(live, release)
	}
	return chart, err
}

func (r *Resolver) deployed(ctx context.Context, live client.Reader, release *helmv2.HelmRelease, settings flux.Settings) (*Chart, error) {
	ref, err := chartSource(release, settings)
	if err != nil {
		return nil, err
	}
	snapshot, err := r.productionSnapshot(ctx, live, ref)
	if err != nil {
		return nil, err
	}
	return r.read(ctx, ref, snapshot, settings)
}

func (r *Resolver) productionSnapshot(ctx context.Context, live client.Reader, ref source.Ref) (*source.Snapshot, error) {
	object, err := source.Get(ctx, live, ref)
	if err != nil {
		return nil, err
	}
	return r.Store.Snapshot(object)
}

// chartSource names the object whose artifact helm-controller reads, if it may.
func chartSource(release *helmv2.HelmRelease, settings flux.Settings) (source.Ref, error) {
	var ref source.Ref
	var field string
	switch spec := release.Spec; {
	case (spec.Chart == nil) == (spec.ChartRef == nil):
		return ref, notFound("the release must set exactly one of spec.chart and spec.chartRef")
	case spec.Chart != nil:
		field = "spec.chart.spec.sourceRef"
		ref = source.Ref{Kind: sourcev1.HelmChartKind, Namespace: spec.Chart.GetNamespace(release.Namespace), Name: release.GetHelmChartName()}
	default:
		field = "spec.chartRef"
		ref = source.Ref{Kind: spec.ChartRef.Kind, Namespace: cmp.Or(spec.ChartRef.Namespace, release.Namespace), Name: spec.ChartRef.Name}
	}
	switch {
	case ref.Kind != sourcev1.HelmChartKind && ref.Kind != sourcev1.OCIRepositoryKind && ref.Kind != sourcev1.ExternalArtifactKind:
		return ref, notFound("%s.kind is %q, but must be OCIRepository, HelmChart or ExternalArtifact", field, ref.Kind)
	case settings.Helm.NoCrossNamespaceRefs && ref.Namespace != release.Namespace:
		return ref, notFound("%s names the namespace %s, but helm-controller runs with --no-cross-namespace-refs: use a source in %s",
			field, ref.Namespace, release.Namespace)
	case ref.Kind == sourcev1.ExternalArtifactKind && !settings.Helm.Gates[flux.GateExternalArtifact]:
		return ref, notFound("%s names %s, but helm-controller's %s feature gate is off", field, ref, flux.GateExternalArtifact)
	}
	return ref, nil
}

func notFound(format string, args ...any) *problem.Error {
	return problem.Finding(v1alpha1.ChartNotFound, format, args...)
}

func buildFailed(format string, args ...any) *problem.Error {
	return problem.Finding(v1alpha1.BuildFailed, format, args...)
}

func isFinding(err error) bool {
	known, ok := errors.AsType[*problem.Error](err)
	return ok && known.Code != ""
}

// isAbsent reports whether source.Get found no such object.
func isAbsent(err error) bool {
	known, ok := errors.AsType[*problem.Error](err)
	return ok && known.Reason == v1alpha1.SourceNotFoundReason
}

// within says where a problem arose, and keeps its class.
func within(err error, format string, args ...any) error {
	known, ok := errors.AsType[*problem.Error](err)
	if !ok {
		return err
	}
	placed := *known
	placed.Message = fmt.Sprintf(format, args...) + ": " + known.Message
	return &placed
}
