package renderedchart

import (
	"context"
	"regexp"
	"strings"

	"github.com/fluxcd/pkg/runtime/conditions"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// render gives a failure only if the real secrets would meet it too.
func (r *run) render(ctx context.Context, c *chart.Chart, composed *values.Composed) (rendered.Result, error) {
	own, err := r.forThisRun(ctx, composed.Values, c)
	if err != nil {
		return rendered.Result{}, err
	}
	input := r.input(r.object, c, own)
	result, err := r.withDraws(ctx, input)
	if problem.Is(err, v1alpha1.RenderFailed) && onlyFakesBreakSchema(err, composed, own) {
		input.Object = withoutSchema(r.object)
		result, err = r.withDraws(ctx, input)
	}
	if problem.Is(err, v1alpha1.RenderFailed) && (composed.FromSecret || r.lookedUpSecret) && (composed.Incomplete || r.in.Secrets().Quotes(err.Error()) || r.failsInProductionToo(ctx)) {
		err = problem.Finding(v1alpha1.NotModelled, "the chart does not render with fakes in the place of its secrets: %v", err)
	}
	return result, err
}

// forThisRun has a control run find where the credentials and the redacted values go. They are in Git, so no secret from the branch.
func (r *run) forThisRun(ctx context.Context, own map[string]any, c *chart.Chart) (map[string]any, error) {
	if r.Redact == nil && !secrets.HasCredentials(own) || !r.in.Secrets().IsControl() {
		return own, nil
	}
	if own = r.in.Secrets().WithoutCredentials(own); r.Redact == nil {
		return own, nil
	}
	return r.Redact(ctx, own, c, r.in.Secrets())
}

func (r *run) input(object *v1alpha1.RenderedChart, c *chart.Chart, values map[string]any) rendered.Input {
	apis := r.Live.APIs
	return rendered.Input{Object: object, Chart: c, Values: values, Cluster: rendered.Cluster{
		Capabilities: helm.Capabilities{GitVersion: apis.GitVersion, Major: apis.Major, Minor: apis.Minor, APIVersions: apis.Versions()},
		Mapper:       apis.Mapper, Unavailable: apis.Unavailable, MayGainKinds: true, Lookup: r.lookup,
		Applied: func(ctx context.Context) ([]manifest.Key, error) {
			if r.live == nil {
				return nil, nil
			}
			return rendered.Applied(ctx, r.Live, client.ObjectKeyFromObject(r.live))
		},
	}}
}

func (r *run) lookup(ctx context.Context, kind *meta.RESTMapping, query helm.Query) (helm.Answer, error) {
	if r.live == nil {
		r.note(v1alpha1.NotChecked, "The RenderedChart is new, so the preview has no account for its chart's lookups, and they found nothing.")
		return helm.Answer{}, nil
	}
	lookup, err := r.Lookup(ctx, r.asLiveRelease(), r.in.Secrets())
	if err != nil {
		return helm.Answer{}, err
	}
	answer, err := lookup(ctx, query)
	items, isList := answer.Object["items"].([]any)
	if kind.GroupVersionKind.GroupKind() == manifest.Secret && answer.Object != nil && (!isList || len(items) > 0) {
		r.lookedUpSecret = true
	}
	return answer, err
}

func withoutSchema(object *v1alpha1.RenderedChart) *v1alpha1.RenderedChart {
	object = object.DeepCopy()
	object.Spec.DisableSchemaValidation = true
	return object
}

var schemaComplaint = regexp.MustCompile(`- at '([^']*)': (validation failed)?`)

// onlyFakesBreakSchema is true if each value that the schema refuses is from a Secret, or one that this run has replaced in its own values.
func onlyFakesBreakSchema(err error, composed *values.Composed, own map[string]any) bool {
	complaints := schemaComplaint.FindAllStringSubmatch(err.Error(), -1)
	for _, complaint := range complaints {
		path := fieldpath.Keys(strings.Split(complaint[1], "/")[1:]...)
		// A list comes whole from one layer.
		for len(path) > 0 && !fieldpath.Has(own, path) {
			path = path.Parent()
		}
		value, _ := fieldpath.Get(own, path)
		written, _ := fieldpath.Get(composed.Values, path)
		_, isMapping := value.(map[string]any)
		isFake := !isMapping && (strings.HasPrefix(composed.SourceOf(path), "Secret/") || !fieldpath.Equal(value, written))
		if isHeading := complaint[2] != ""; !isHeading && !isFake {
			return false
		}
	}
	return len(complaints) > 0
}

// failsInProductionToo reports whether the fakes break a render that works with the real secrets.
func (r *run) failsInProductionToo(ctx context.Context) bool {
	if r.live == nil || !conditions.IsReady(r.live) {
		return false
	}
	release := rendered.AsRelease(r.live)
	c, chartErr := r.Charts.Deployed(ctx, r.Live, release, rendered.ChartSettings(r.Flux))
	// Only the outcome of this render is used, and its inputs are production's own.
	composed, valuesErr := values.Compose(ctx, r.Live, release, values.Using(secrets.New(secrets.Fake)))
	if chartErr != nil || valuesErr != nil {
		return true
	}
	input := r.input(withoutSchema(r.live), c, composed.Values)
	input.Seed = "production"
	_, err := rendered.Render(ctx, r.Renderer, input)
	return err != nil
}
