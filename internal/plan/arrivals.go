package plan

import (
	"context"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/values"
)

// arrivals finds the namespaces and definitions that the rest of the merge brings, other releases' charts included.
func (r *run) arrivals(ctx context.Context) (diff.Arrivals, error) {
	brought, err := r.branch.world.ForCode().Arriving(ctx)
	if err != nil {
		return diff.Arrivals{}, err
	}
	arrivals := diff.Arrivals{Namespaces: brought.Namespaces, CRDs: brought.CRDs}
	for _, other := range brought.Releases {
		if client.ObjectKeyFromObject(other) == r.Release || other.Spec.Suspend {
			continue
		}
		if other.GetInstall().CreateNamespace && other.Spec.TargetNamespace != "" {
			arrivals.Namespaces = append(arrivals.Namespaces, other.Spec.TargetNamespace)
		}
		objects, err := r.objectsOfOther(ctx, other)
		// A release that cannot be installed brings nothing, and has a preview of its own to say why.
		if err != nil && problem.From(err).Code == "" {
			return arrivals, problem.Finding(v1alpha1.NotModelled,
				"The release needs a namespace or kind that the cluster lacks, and the chart of another release in the merge, which may bring it, cannot be read. Merge that one first.")
		}
		for _, object := range objects {
			switch manifest.KeyOf(object).GroupKind {
			case manifest.Namespace:
				arrivals.Namespaces = append(arrivals.Namespaces, object.GetName())
			case manifest.CRD:
				arrivals.CRDs = append(arrivals.CRDs, object)
			}
		}
	}
	return arrivals, nil
}

// objectsOfOther renders with fakes and an empty cluster, so that nothing of that release's can leak into this one's result.
func (r *run) objectsOfOther(ctx context.Context, other *helmv2.HelmRelease) ([]*unstructured.Unstructured, error) {
	world := r.branch.world.ForCode()
	request := chart.Request{Live: r.own, Staged: world, Release: other, Flux: r.flux}
	if live := (&helmv2.HelmRelease{}); r.own.Get(ctx, client.ObjectKeyFromObject(other), live) == nil {
		request.Production = live
	}
	c, err := r.charts.Resolve(ctx, request)
	if err != nil {
		return nil, err
	}
	composed, err := values.Compose(ctx, world, other, world.SecretSource)
	if err != nil {
		return nil, err
	}
	input := r.inputFor(other, c, composed.Values)
	input.SkipSchema = true
	output, err := r.renderer.Render(ctx, packaged(c), input, r.capabilities(), func(context.Context, helm.Query) (helm.Answer, error) { return helm.Answer{}, nil })
	if err != nil {
		return nil, err
	}
	objects, err := output.Objects.Decode()
	policy := other.GetInstall().CRDs
	if request.Production != nil {
		policy = other.GetUpgrade().CRDs
	}
	if err != nil || policy == helmv2.Skip || len(output.CRDFiles) == 0 {
		return objects, err
	}
	crds, err := r.definitions(ctx, c, output.CRDFiles)
	return append(objects, crds...), err
}
