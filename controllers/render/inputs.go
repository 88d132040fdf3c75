package render

import (
	"cmp"
	"context"
	"errors"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/helm"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/values"
)

// render returns the state that the present inputs lead to. It writes nothing.
func (p *publication) render(ctx context.Context, last rendered.State, resets bool) (next rendered.State, err error) {
	ctx, cancel := context.WithTimeout(ctx, p.object.GetTimeout())
	defer cancel()
	settings, err := p.fluxSettings(ctx)
	if err != nil {
		return next, err
	}
	lockdown := settings.Tighten(p.Lockdown)
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = &timeoutError{err}
		} else if failure := outcomeOf(err); lockdown.Assumed && failure.reason == v1alpha1.AccessDeniedReason {
			err = problem.Unable(failure.reason, "%s (a lockdown is assumed, since namespace %s has no Deployment %s; set --flux-namespace)", failure.message, p.FluxNamespace, flux.KustomizeController)
		}
	}()
	reader := newTenantReader(p, rendered.Account(p.object, lockdown))
	packaged, origin, err := p.chart(ctx, reader, settings, lockdown)
	if err != nil {
		return next, err
	}
	keys, err := p.keys(ctx)
	if err != nil {
		return next, err
	}
	var adoption *rendered.Adoption
	if last.Revision == "" && p.object.Status.GeneratedValues == 0 {
		adoption = &rendered.Adoption{Find: reader.counterpart, MayReplace: resets}
	}
	result, err := p.objects(ctx, reader, rendered.Input{Object: p.object, Chart: packaged, Last: last.Result, Adoption: adoption}, len(keys) > 0)
	if err != nil {
		return next, err
	}
	next, err = last.Next(result, packaged.Version, keys)
	next.OriginRevision = origin
	return next, err
}

func (r *Reconciler) fluxSettings(ctx context.Context) (flux.Settings, error) {
	installation := flux.Installation{Namespace: r.FluxNamespace}
	watched, err := r.Clusters.As(ctx, kube.Identity{}, false)
	if err != nil {
		return flux.Settings{}, err
	}
	key := watched.State(ctx, &appsv1.Deployment{}, installation.Deployments()...)
	if key == "" {
		return flux.Detect(ctx, watched, installation)
	}
	return r.settings.Load(ctx, key, func() (flux.Settings, int, error) {
		settings, err := flux.Detect(ctx, watched, installation)
		return settings, 1 << 10, err
	})
}

// chart also returns the commit that the chart came from, if its source tells.
func (p *publication) chart(ctx context.Context, reader *tenantReader, settings flux.Settings, lockdown flux.Lockdown) (_ *chart.Chart, origin string, err error) {
	ref, err := rendered.ChartSource(p.object, lockdown)
	if err == nil && ref.Namespace != p.object.Namespace {
		err = reader.authorizeKind(ctx, sourcev1.GroupVersion.WithKind(ref.Kind), ref.Key())
	}
	if err != nil {
		return nil, "", err
	}
	holder, err := source.Get(ctx, p.live, ref)
	if err == nil {
		err = source.Current(holder)
	}
	if err != nil {
		return nil, "", err
	}
	origin = holder.GetArtifact().Metadata[originRevisionKey]
	if built, ok := holder.(*sourcev1.HelmChart); ok && built.Spec.SourceRef.Kind == sourcev1.GitRepositoryKind {
		origin = built.Status.ObservedSourceArtifactRevision
	}
	packaged, err := p.Charts.Deployed(ctx, p.live, rendered.AsRelease(p.object), rendered.ChartSettings(settings))
	return packaged, origin, err
}

// keys are read with the controller's own rights, as kustomize-controller reads them. No chart sees them.
func (p *publication) keys(ctx context.Context) (sops.Keys, error) {
	encryption := p.object.Spec.Encryption
	if encryption == nil {
		return nil, nil
	}
	var secret corev1.Secret
	if err := p.live.Direct().Get(ctx, client.ObjectKey{Namespace: p.object.Namespace, Name: encryption.SecretRef.Name}, &secret); client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	return rendered.ParseKeys(encryption.SecretRef.Name, secret.Data)
}

// complete adds the values and the cluster to an input, with the data of Secrets read through a source.
func (p *publication) complete(ctx context.Context, input rendered.Input, reader *tenantReader, through *secrets.Source) (rendered.Input, error) {
	composed, err := values.Compose(ctx, reader, rendered.AsRelease(p.object), values.Using(through))
	if problem.Is(err, v1alpha1.RenderFailed) {
		return input, problem.Unable(v1alpha1.ValuesErrorReason, "%v", err)
	} else if err != nil {
		return input, err
	}
	apis := p.live.APIs
	input.Values, input.Cluster = composed.Values, rendered.Cluster{
		Capabilities: helm.Capabilities{GitVersion: apis.GitVersion, Major: apis.Major, Minor: apis.Minor, APIVersions: apis.Versions()},
		Mapper:       apis.Mapper, Unavailable: apis.Unavailable, Lookup: reader.lookup(through),
		Applied: func(ctx context.Context) ([]manifest.Key, error) { return rendered.Applied(ctx, p.Client, p.name()) },
	}
	return input, nil
}

func (p *publication) objects(ctx context.Context, reader *tenantReader, input rendered.Input, encrypted bool) (rendered.Result, error) {
	actual, err := p.complete(ctx, input, reader, secrets.New(secrets.Real))
	if err != nil {
		return rendered.Result{}, err
	}
	fakes := secrets.New(secrets.Fake)
	control, err := p.complete(ctx, input, reader, fakes)
	if err != nil {
		return rendered.Result{}, err
	}
	control.Values, control.Adoption = fakes.WithoutCredentials(control.Values), nil
	result, err := rendered.Render(ctx, p.Renderer, actual)
	handled := reader.handled()
	handled.AddValues(actual.Values)
	if err == nil {
		// With the same draws, a random name is the same in both.
		control.Last.Draws = result.Draws
		handled.Control = func() (rendered.Result, error) { return rendered.Render(ctx, p.Renderer, control) }
		return result, cmp.Or(result.CheckSecrecy(handled, encrypted), ctx.Err())
	}
	if !isChartFault(err) || !handled.Secret && !reader.adopts && len(input.Last.Draws) == 0 && !secrets.HasCredentials(actual.Values) {
		return result, err
	}
	control.Last.Draws = nil
	_, controlErr := rendered.Render(ctx, p.Renderer, control)
	return result, withoutSecrets(err, publicFacts{failure: controlErr, values: control.Values, templates: templatesOf(input.Chart.Archive), holdsToken: handled.HoldsToken})
}

// isChartFault is true of the errors whose words a chart can choose.
func isChartFault(err error) bool {
	refusal, refused := errors.AsType[*rendered.Refusal](err)
	if refused {
		return refusal.Reason == v1alpha1.RenderFailedReason || refusal.Reason == v1alpha1.HooksRefusedReason
	}
	return problem.Is(err, v1alpha1.RenderFailed)
}
