package render

import (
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
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/sops"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/values"
)

// render returns the state that the present inputs lead to. It writes nothing.
func (p *publication) render(ctx context.Context, last rendered.State) (next rendered.State, err error) {
	ctx, cancel := context.WithTimeout(ctx, p.object.GetTimeout())
	defer cancel()
	settings, err := p.fluxSettings(ctx)
	if err != nil {
		return next, err
	}
	lockdown := settings.Tighten(p.Lockdown)
	reader := newTenantReader(p, rendered.Account(p.object, lockdown))
	packaged, origin, err := p.chart(ctx, reader, settings, lockdown)
	if err != nil {
		return next, err
	}
	keys, err := p.keys(ctx)
	if err != nil {
		return next, err
	}
	result, err := p.objects(ctx, reader, packaged, last.Result, len(keys) > 0)
	if err != nil {
		return next, err
	}
	next, err = last.Next(result, packaged.Version, keys)
	next.OriginRevision = origin
	return next, err
}

func (r *Reconciler) fluxSettings(ctx context.Context) (flux.Settings, error) {
	installation := flux.Installation{Namespace: r.Namespace}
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

func (p *publication) objects(ctx context.Context, reader *tenantReader, packaged *chart.Chart, last rendered.Result, encrypted bool) (rendered.Result, error) {
	apis := p.live.APIs
	input := func(through *secrets.Source) (rendered.Input, error) {
		composed, err := values.Compose(ctx, reader, rendered.AsRelease(p.object), values.Using(through))
		if problem.Is(err, v1alpha1.RenderFailed) {
			return rendered.Input{}, problem.Unable(v1alpha1.ValuesErrorReason, "%v", err)
		} else if err != nil {
			return rendered.Input{}, err
		}
		return rendered.Input{Object: p.object, Chart: packaged, Values: composed.Values, Last: last, Cluster: rendered.Cluster{
			Capabilities: helm.Capabilities{GitVersion: apis.GitVersion, Major: apis.Major, Minor: apis.Minor, APIVersions: apis.Versions()},
			Mapper:       apis.Mapper, Unavailable: apis.Unavailable, Lookup: reader.lookup(through),
		}}, nil
	}
	actual, err := input(secrets.New(secrets.Real))
	if err != nil {
		return rendered.Result{}, err
	}
	fakes := secrets.New(secrets.Fake)
	control, err := input(fakes)
	if err != nil {
		return rendered.Result{}, err
	}
	result, err := rendered.Render(ctx, p.Renderer, actual)
	if err == nil {
		return result, result.CheckSecrecy(reader.handled(fakes), encrypted)
	}
	if !isChartFault(err) || !reader.readSecret && len(last.Draws) == 0 && !secrets.HasCredentials(actual.Values) {
		return result, err
	}
	control.Values, control.Last.Draws = fakes.WithoutCredentials(control.Values), nil
	_, controlErr := rendered.Render(ctx, p.Renderer, control)
	return result, withoutSecrets(err, controlErr)
}

// isChartFault is true of the errors whose words a chart can choose.
func isChartFault(err error) bool {
	refusal, refused := errors.AsType[*rendered.Refusal](err)
	if refused {
		return refusal.Reason == v1alpha1.RenderFailedReason || refusal.Reason == v1alpha1.HooksRefusedReason
	}
	return problem.Is(err, v1alpha1.RenderFailed)
}
