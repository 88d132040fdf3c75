package rendered

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

// Cluster is what a chart can learn of the cluster.
type Cluster struct {
	Capabilities helm.Capabilities
	Mapper       meta.RESTMapper
	// Unavailable are the group versions whose kinds cannot be listed now.
	Unavailable []string
	// MayGainKinds lets an object of a kind that is not served pass as namespaced. A merge may bring its CRD.
	MayGainKinds bool
	// Lookup answers a query about a kind that is served. The query has no namespace if the kind has none.
	Lookup func(ctx context.Context, kind *meta.RESTMapping, query helm.Query) (helm.Answer, error)
	// Applied, if set, names what Kustomizations have applied from the artifact. It is asked where Input.Last has no objects.
	Applied func(ctx context.Context) ([]manifest.Key, error)
}

// Input is everything that decides an artifact's objects.
type Input struct {
	Object  *v1alpha1.RenderedChart
	Chart   *chart.Chart
	Values  map[string]any
	Cluster Cluster
	// Last is what was published before. It is the zero value at first.
	Last Result
	// Seed is for a preview, whose generated values only stand for the real ones, and must be the same each time.
	Seed string
	// Adoption is set if generated values are to be taken from the live objects.
	Adoption *Adoption
}

// Result is a whole render.
type Result struct {
	// Definitions come from crds/, so hold nothing of the values.
	Definitions Objects `json:"definitions,omitempty"`
	// Templated are all the other objects.
	Templated Objects `json:"templated,omitempty"`
	Draws     []Draw  `json:"draws,omitempty"`
}

// Objects returns the definitions, and then the rest.
func (r Result) Objects() []*unstructured.Unstructured {
	return slices.Concat(r.Definitions, r.Templated)
}

// Render returns the objects to publish. An error is a Refusal, a finding of the chart, or the cluster's.
func Render(ctx context.Context, renderer *helm.Renderer, in Input) (Result, error) {
	r := &run{Input: in, renderer: renderer, packaged: helm.Chart{Digest: in.Chart.Digest, Archive: in.Chart.Archive}, answers: map[helm.Query]helm.Answer{}}
	var err error
	if r.facts, err = renderer.Inspect(ctx, r.packaged); err != nil {
		return Result{}, err
	}
	r.define(slices.Collect(maps.Keys(r.facts.CRDs)))
	result, err := r.keepingDraws(ctx)
	if err != nil {
		return Result{}, err
	}
	hides, err := r.hideSelfDropping(ctx, result)
	if hides && err == nil {
		result, err = r.keepingDraws(ctx)
	}
	if r.Adoption != nil && err == nil {
		result, err = r.adopt(ctx, result)
	}
	if err != nil {
		return Result{}, err
	}
	return result, r.checkPruning(ctx, result)
}

// run is one call of Render, which may execute the templates several times.
type run struct {
	Input
	renderer *helm.Renderer
	packaged helm.Chart
	facts    *helm.Facts
	// defined are the kinds in crds/, and capabilities include them.
	defined      []manifest.Definition
	capabilities helm.Capabilities
	// answers keep the cluster the same for every execution.
	answers    map[helm.Query]helm.Answer
	executions int
	// hidden are the objects that lookups do not find.
	hidden []manifest.Key
}

// define has the chart see the kinds of some of its crds/ files, as under helm-controller, which applies those first. It reports whether that is news.
func (r *run) define(files []string) (changed bool) {
	before := r.capabilities.APIVersions
	r.defined, r.capabilities = nil, r.Cluster.Capabilities
	added := slices.Clone(r.Cluster.Unavailable)
	for _, file := range files {
		for _, kind := range r.facts.CRDs[file].Kinds {
			r.defined = append(r.defined, kind)
			for _, version := range kind.Versions {
				added = append(added, kind.Group+"/"+version, kind.Group+"/"+version+"/"+kind.Kind)
			}
		}
	}
	if len(added) > 0 {
		added = append(added, r.capabilities.APIVersions...)
		slices.Sort(added)
		r.capabilities.APIVersions = slices.Compact(added)
	}
	return !slices.Equal(before, r.capabilities.APIVersions)
}

// execute runs the templates once. The calls on the tape are replayed, and any others drawn anew.
func (r *run) execute(ctx context.Context, tape helm.Tape) (Result, helm.Tape, error) {
	target := release.TargetOf(AsRelease(r.Object))
	input := helm.Release{
		Helm4: true, Unreleased: true, ChartVersion: r.Chart.Version, Name: target.Name, Namespace: target.Namespace, Revision: 1,
		Values: r.Values, SkipSchema: r.Object.Spec.DisableSchemaValidation, PostRenderers: r.Object.Spec.PostRenderers, PostRenderStrategy: "combined",
		OwnerName: r.Object.Name, OwnerNamespace: r.Object.Namespace, Tape: tape, FreshDraws: r.Seed == "",
	}
	if r.executions++; r.Seed != "" {
		input.Seed = lru.Key(r.Seed, r.Last.Draws, r.executions)
	}
	output, err := r.renderer.Render(ctx, r.packaged, input, r.capabilities, r.lookup)
	// Only a render tells which subcharts are on, and so whose definitions count.
	if err == nil && r.define(output.CRDFiles) {
		output, err = r.renderer.Render(ctx, r.packaged, input, r.capabilities, r.lookup)
	}
	if err != nil {
		return Result{}, nil, err
	}
	result, err := r.objects(output, target.Namespace)
	return result, output.Tape, err
}

func (r *run) lookup(ctx context.Context, query helm.Query) (answer helm.Answer, err error) {
	kind := schema.FromAPIVersionAndKind(query.APIVersion, query.Kind)
	mapping, err := r.Cluster.Mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		if _, known := slices.BinarySearch(r.capabilities.APIVersions, query.APIVersion); !known || slices.Contains(r.Cluster.Unavailable, query.APIVersion) {
			answer.Failure = "the cluster does not serve " + query.APIVersion
		}
		return answer, nil
	}
	if mapping.Scope.Name() != meta.RESTScopeNameNamespace {
		query.Namespace = ""
	}
	answer, known := r.answers[query]
	if !known {
		if answer, err = r.Cluster.Lookup(ctx, mapping, query); err == nil {
			r.answers[query] = answer
		}
	}
	return r.withoutHidden(query, answer), err
}
