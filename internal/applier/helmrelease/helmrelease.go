// Package helmrelease renders a HelmRelease for the sake of whatever else in the merge needs its objects.
// It is run with fakes, so nothing of that release's can leak into another's result.
package helmrelease

import (
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

const ownerLabels applier.OwnerLabels = "helm.toolkit.fluxcd.io/"

// Applier implements applier.Installer for one preview.
type Applier struct {
	Charts   *chart.Resolver
	Renderer *helm.Renderer
	// Live is production as the program itself sees it.
	Live *kube.Cluster
	Flux flux.Settings
	// Lookup answers the chart of a live release as its account sees the cluster.
	Lookup func(ctx context.Context, live *helmv2.HelmRelease, source *secrets.Source) (helm.Lookup, error)
}

// Kind implements applier.Applier.
func (Applier) Kind() schema.GroupKind {
	return helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind).GroupKind()
}

// Claim implements applier.Claimant.
func (Applier) Claim(live *unstructured.Unstructured) (types.NamespacedName, bool) {
	return ownerLabels.Claim(live)
}

// chartOf returns a release's chart, and the request that found it.
func (a Applier) chartOf(ctx context.Context, in applier.Reader, spec *unstructured.Unstructured) (chart.Request, *chart.Chart, error) {
	request := chart.Request{Live: a.Live, Staged: in, Release: &helmv2.HelmRelease{}, Flux: a.Flux}
	if runtime.DefaultUnstructuredConverter.FromUnstructured(spec.Object, request.Release) != nil {
		return request, nil, problem.Finding(v1alpha1.Rejected, "%s has a field of the wrong type", manifest.KeyOf(spec))
	}
	if live := (&helmv2.HelmRelease{}); a.Live.Get(ctx, client.ObjectKeyFromObject(spec), live) == nil {
		request.Production = live
	}
	c, err := a.Charts.Resolve(ctx, request)
	return request, c, err
}

// Run implements applier.Applier.
func (a Applier) Run(ctx context.Context, in applier.Reader, spec *unstructured.Unstructured) (made applier.Output, err error) {
	request, c, err := a.chartOf(ctx, in, spec)
	if err != nil {
		return made, err
	}
	object, policy := request.Release, request.Release.GetInstall().CRDs
	if request.Production != nil {
		policy = object.GetUpgrade().CRDs
	}
	composed, err := values.Compose(ctx, in, object, in.SecretSource)
	if err != nil {
		return made, err
	}
	input := Input(object, c, composed.Values, a.Flux)
	// Fakes seldom suit a schema, and the release's own preview checks it.
	if input.SkipSchema = true; object.Status.History.Latest() != nil {
		input.Revision = object.Status.History.Latest().Version + 1
	}
	r := &renderer{Applier: a, in: in, chart: c, live: request.Production}
	objects, output, err := r.render(ctx, input)
	if err != nil {
		return made, err
	}
	varied := manifest.Index(objects)
	if output.Volatile {
		input.Vary = true
		again, _, _ := r.render(ctx, input) // After a failure, none is sure.
		varied = manifest.Index(again)
	}
	unsure := r.guessed || output.ResolvedHosts || object.GetUpgrade().PreserveValues
	for _, one := range objects {
		other := varied[manifest.KeyOf(one)]
		made.Objects = append(made.Objects, applier.Object{Unstructured: one, Unsure: unsure || other == nil || !fieldpath.Equal(one.Object, other.Object)})
	}
	if objects = nil; policy != helmv2.Skip {
		objects, err = a.definitions(ctx, c, output.CRDFiles)
	}
	if object.GetInstall().CreateNamespace && object.Spec.TargetNamespace != "" {
		objects = append(objects, diff.NewNamespace(object.Spec.TargetNamespace))
	}
	for _, one := range objects {
		made.Objects = append(made.Objects, applier.Object{Unstructured: one})
	}
	return made, err
}

// renderer renders one release.
type renderer struct {
	Applier
	in    applier.Reader
	chart *chart.Chart
	// live is nil for a new release, which has no account to look anything up with. guessed is set if its chart tried.
	live    *helmv2.HelmRelease
	guessed bool
}

func (r *renderer) render(ctx context.Context, input helm.Release) ([]*unstructured.Unstructured, *helm.Output, error) {
	apis := r.Live.APIs
	capabilities := helm.Capabilities{GitVersion: apis.GitVersion, Major: apis.Major, Minor: apis.Minor, APIVersions: apis.Versions()}
	output, err := r.Renderer.Render(ctx, Packaged(r.chart), input, capabilities, func(ctx context.Context, query helm.Query) (helm.Answer, error) {
		if r.live == nil {
			r.guessed = true
			return helm.Answer{}, nil
		}
		lookup, err := r.Lookup(ctx, r.live, r.in.Secrets())
		if err != nil {
			return helm.Answer{}, err
		}
		return lookup(ctx, query)
	})
	if err != nil {
		return nil, nil, err
	}
	differ := &diff.Differ{Cluster: r.Live, Merge: diff.NothingArrives}
	objects, err := differ.Objects(output.Objects, input.Namespace)
	return objects, output, err
}

// definitions returns the CRDs in some of a chart's files under crds/.
func (a Applier) definitions(ctx context.Context, c *chart.Chart, files []string) (objects []*unstructured.Unstructured, _ error) {
	if len(files) == 0 {
		return objects, nil
	}
	facts, err := a.Renderer.Inspect(ctx, Packaged(c))
	if err != nil {
		return nil, err
	}
	for _, name := range files {
		crds, err := facts.CRDs[name].Objects.Decode()
		if err != nil {
			return nil, err
		}
		objects = append(objects, slices.DeleteFunc(crds, func(o *unstructured.Unstructured) bool { return manifest.KeyOf(o).GroupKind != manifest.CRD })...)
	}
	return objects, nil
}

// Packaged returns a chart as the renderer takes it.
func Packaged(c *chart.Chart) helm.Chart {
	return helm.Chart{Digest: c.Digest, Archive: c.Archive, LoadSchema: c.LoadSchema}
}

// Input describes an install of a release.
func Input(object *helmv2.HelmRelease, c *chart.Chart, values map[string]any, settings flux.Settings) helm.Release {
	target := release.TargetOf(object)
	return helm.Release{
		Helm4: settings.Helm4, ChartVersion: c.Version, Name: target.Name, Namespace: target.Namespace, Revision: 1, Values: values,
		PostRenderers: object.Spec.PostRenderers, CommonMetadata: object.Spec.CommonMetadata, PostRenderStrategy: release.PostRenderStrategy(object, settings),
		OwnerName: object.Name, OwnerNamespace: object.Namespace,
	}
}
