package lab

import (
	"context"
	"fmt"
	"path"
	"strings"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/yaml"
)

// standInRetry is how soon a stand-in tries again after a failure.
const standInRetry = 300 * time.Millisecond

// chartStandIn stands in for source-controller's HelmCharts: an exact version from a HelmRepository, or a folder in Git without dependencies.
type chartStandIn struct{ lab *Lab }

func (s chartStandIn) Reconcile(ctx context.Context, chart *sourcev1.HelmChart) (result reconcile.Result, _ error) {
	patch := client.MergeFrom(chart.DeepCopy())
	if err := s.build(ctx, chart); err != nil {
		conditions.MarkFalse(chart, meta.ReadyCondition, meta.FailedReason, "%v", err)
		result.RequeueAfter = standInRetry
	} else {
		conditions.MarkTrue(chart, meta.ReadyCondition, meta.SucceededReason, "packaged")
	}
	chart.Status.ObservedGeneration, chart.Status.LastHandledReconcileAt = chart.Generation, chart.Annotations[meta.ReconcileRequestAnnotation]
	return result, client.IgnoreNotFound(s.lab.Client.Status().Patch(ctx, chart, patch))
}

func (s chartStandIn) build(ctx context.Context, chart *sourcev1.HelmChart) error {
	files, revision, err := s.files(ctx, chart)
	if err != nil {
		return err
	}
	var metadata indexEntry
	if err := yaml.Unmarshal([]byte(files["Chart.yaml"]), &metadata); err != nil || metadata.Name == "" {
		return fmt.Errorf("%s holds no chart", chart.Spec.Chart)
	}
	version := metadata.Version
	if _, commit, _ := strings.Cut(revision, ":"); chart.Spec.ReconcileStrategy == sourcev1.ReconcileStrategyRevision {
		version += "+" + commit[:12]
	}
	// As in Flux, new files under an old version are not packaged.
	if chart.GetArtifact().HasRevision(version) && chart.Status.ObservedGeneration == chart.Generation {
		return nil
	}
	packaged := Files{}
	for name, content := range files {
		if name == "Chart.yaml" {
			content = strings.Replace(content, "version: "+metadata.Version, "version: "+version, 1)
		}
		packaged[metadata.Name+"/"+name] = content
	}
	archive, err := Archive(packaged)
	chart.Status.Artifact = s.lab.storeArtifact(sourcev1.HelmChartKind, chart, fetched{revision: version, extension: ".tgz", data: archive})
	chart.Status.ObservedChartName, chart.Status.ObservedSourceArtifactRevision = metadata.Name, revision
	return err
}

func (s chartStandIn) files(ctx context.Context, chart *sourcev1.HelmChart) (_ Files, revision string, _ error) {
	from := client.ObjectKey{Namespace: chart.Namespace, Name: chart.Spec.SourceRef.Name}
	if chart.Spec.SourceRef.Kind == sourcev1.GitRepositoryKind {
		var repository sourcev1.GitRepository
		if err := s.lab.Client.Get(ctx, from, &repository); err != nil {
			return nil, "", err
		}
		files, err := Download(ctx, repository.GetArtifact())
		if err != nil {
			return nil, "", err
		}
		return files.below(chart.Spec.Chart), repository.GetArtifact().Revision, nil
	}
	var repository sourcev1.HelmRepository
	if err := s.lab.Client.Get(ctx, from, &repository); err != nil {
		return nil, "", err
	}
	archive, err := get(ctx, fmt.Sprintf("%s/%s-%s.tgz", repository.Spec.URL, chart.Spec.Chart, chart.Spec.Version))
	if err != nil {
		return nil, "", err
	}
	files, err := unpack(archive)
	return files.below(chart.Spec.Chart), "", err
}

func (f Files) below(folder string) Files {
	files := Files{}
	for name, content := range f {
		if inner, found := strings.CutPrefix("/"+name, strings.TrimSuffix(path.Join("/", folder), "/")+"/"); found {
			files[inner] = content
		}
	}
	return files
}

// releaseStandIn stands in for the one thing that helm-controller does for a suspended HelmRelease: letting it go, without an uninstall.
type releaseStandIn struct{ client client.Client }

func (s releaseStandIn) Reconcile(ctx context.Context, release *helmv2.HelmRelease) (reconcile.Result, error) {
	if release.DeletionTimestamp == nil || !release.Spec.Suspend {
		return reconcile.Result{}, nil
	}
	release.Finalizers = nil
	return reconcile.Result{}, client.IgnoreNotFound(s.client.Update(ctx, release))
}
