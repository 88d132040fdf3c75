// Package helmrelease renders a HelmRelease for the sake of whatever else in the merge needs its objects.
// It uses fakes and an empty cluster, so nothing of that release's can leak into another's result.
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
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/values"
)

// Applier implements applier.Applier for one preview.
type Applier struct {
	Charts   *chart.Resolver
	Renderer *helm.Renderer
	// Live is production as the program itself sees it.
	Live *kube.Cluster
	Flux flux.Settings
}

// Kind implements applier.Applier.
func (Applier) Kind() schema.GroupKind {
	return helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind).GroupKind()
}

// Claim implements applier.Applier.
func (Applier) Claim(live *unstructured.Unstructured) (types.NamespacedName, bool) {
	labels, prefix := live.GetLabels(), helmv2.GroupVersion.Group+"/"
	name := types.NamespacedName{Namespace: labels[prefix+"namespace"], Name: labels[prefix+"name"]}
	return name, name.Name != ""
}

// Run implements applier.Applier. A release that is suspended, or for another cluster, makes nothing here.
func (a Applier) Run(ctx context.Context, in applier.Reader, spec *unstructured.Unstructured) (applier.Output, error) {
	var none applier.Output
	object := &helmv2.HelmRelease{}
	if runtime.DefaultUnstructuredConverter.FromUnstructured(spec.Object, object) != nil {
		return none, problem.Finding(v1alpha1.Rejected, "%s has a field of the wrong type", manifest.KeyOf(spec))
	}
	if object.Spec.Suspend || object.Spec.KubeConfig != nil {
		return none, nil
	}
	request := chart.Request{Live: a.Live, Staged: in, Release: object, Flux: a.Flux}
	policy := object.GetInstall().CRDs
	if live := (&helmv2.HelmRelease{}); a.Live.Get(ctx, client.ObjectKeyFromObject(object), live) == nil {
		request.Production, policy = live, object.GetUpgrade().CRDs
	}
	c, err := a.Charts.Resolve(ctx, request)
	if err != nil {
		return none, err
	}
	composed, err := values.Compose(ctx, in, object, in.SecretSource)
	if err != nil {
		return none, err
	}
	input := Input(object, c, composed.Values, a.Flux)
	// Fakes seldom suit a schema.
	if input.SkipSchema = composed.FromSecret; object.Status.History.Latest() != nil {
		input.Revision = object.Status.History.Latest().Version + 1
	}
	lookedUp, apis := false, a.Live.APIs
	capabilities := helm.Capabilities{GitVersion: apis.GitVersion, Major: apis.Major, Minor: apis.Minor, APIVersions: apis.Versions()}
	output, err := a.Renderer.Render(ctx, Packaged(c), input, capabilities, func(context.Context, helm.Query) (helm.Answer, error) {
		lookedUp = true
		return helm.Answer{}, nil
	})
	if err != nil {
		return none, err
	}
	differ := &diff.Differ{Cluster: a.Live, Merge: diff.NothingArrives}
	objects, err := differ.Objects(output.Objects, input.Namespace)
	if err == nil && policy != helmv2.Skip {
		objects, err = a.withDefinitions(ctx, objects, c, output.CRDFiles)
	}
	if object.GetInstall().CreateNamespace && object.Spec.TargetNamespace != "" {
		objects = append(objects, diff.NewNamespace(object.Spec.TargetNamespace))
	}
	exact := !composed.FromSecret && !lookedUp && !output.Volatile && !output.ResolvedHosts && !object.GetUpgrade().PreserveValues
	return applier.Output{Objects: objects, Exact: exact}, err
}

// withDefinitions adds the CRDs in some of a chart's files under crds/.
func (a Applier) withDefinitions(ctx context.Context, objects []*unstructured.Unstructured, c *chart.Chart, files []string) ([]*unstructured.Unstructured, error) {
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
