package planner

import (
	"cmp"
	"context"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/values"
)

// Causes are the commits that a release's inputs come from, by the names that a value's source has.
type Causes map[string]cause

type cause struct {
	source   source.Ref
	revision string
	// fetched is when the source got the revision, or zero if it has moved on.
	fetched time.Time
}

// Causes reads them as they are now, so is best called as an upgrade starts. What cannot be read is left out.
func (p *Planner) Causes(ctx context.Context, object *helmv2.HelmRelease) Causes {
	own, err := p.options.Clusters.As(ctx, kube.Identity{}, false)
	if err != nil {
		return nil
	}
	causes := Causes{values.SourceInline: appliedFrom(ctx, own, object), values.SourceChart: packagedFrom(ctx, own, object)}
	for _, from := range object.Spec.ValuesFrom {
		holder := client.Object(&corev1.ConfigMap{})
		if from.Kind == "Secret" {
			holder = &corev1.Secret{}
		}
		if own.Get(ctx, client.ObjectKey{Namespace: object.Namespace, Name: from.Name}, holder) == nil {
			causes[from.Kind+"/"+from.Name] = appliedFrom(ctx, own, holder)
		}
	}
	return causes
}

// applierOf returns the Kustomization that an object's labels name, if its inventory agrees.
func applierOf(ctx context.Context, live *kube.Cluster, object client.Object) *kustomizev1.Kustomization {
	applier, labels := &kustomizev1.Kustomization{}, object.GetLabels()
	key := client.ObjectKey{Namespace: labels[kustomizev1.GroupVersion.Group+"/namespace"], Name: labels[kustomizev1.GroupVersion.Group+"/name"]}
	if key.Name == "" || live.Get(ctx, key, applier) != nil || !inventoryHas(applier, object) {
		return nil
	}
	return applier
}

func inventoryHas(applier *kustomizev1.Kustomization, object metav1.Object) bool {
	id := object.GetNamespace() + "_" + object.GetName() + "_"
	switch object.(type) {
	case *corev1.Secret:
		id += "_Secret"
	case *corev1.ConfigMap:
		id += "_ConfigMap"
	case *sourcev1.OCIRepository:
		id += sourcev1.GroupVersion.Group + "_" + sourcev1.OCIRepositoryKind
	default:
		id += helmv2.GroupVersion.Group + "_" + helmv2.HelmReleaseKind
	}
	for _, entry := range cmp.Or(applier.Status.Inventory, &kustomizev1.ResourceInventory{}).Entries {
		if entry.ID == id {
			return true
		}
	}
	return false
}

func sourceOf(applier *kustomizev1.Kustomization) source.Ref {
	from := applier.Spec.SourceRef
	return source.Ref{Kind: from.Kind, Namespace: cmp.Or(from.Namespace, applier.Namespace), Name: from.Name}
}

func appliedFrom(ctx context.Context, live *kube.Cluster, object client.Object) cause {
	applier := applierOf(ctx, live, object)
	if applier == nil {
		return cause{}
	}
	// lastAppliedRevision waits for health checks, and so for the upgrade itself.
	return causeAt(ctx, live, sourceOf(applier), applier.Status.LastAttemptedRevision)
}

func packagedFrom(ctx context.Context, live *kube.Cluster, object *helmv2.HelmRelease) cause {
	if ref := object.Spec.ChartRef; ref != nil && ref.Kind == sourcev1.OCIRepositoryKind {
		repository := &sourcev1.OCIRepository{}
		err := live.Get(ctx, client.ObjectKey{Namespace: cmp.Or(ref.Namespace, object.Namespace), Name: ref.Name}, repository)
		// Only a pinned chart changes by a commit.
		if pin := repository.Spec.Reference; err != nil || pin == nil || pin.SemVer != "" && pin.Digest == "" {
			return cause{}
		}
		return appliedFrom(ctx, live, repository)
	}
	var key client.ObjectKey
	if key.Namespace, key.Name = object.Status.GetHelmChart(); object.Spec.ChartRef != nil && object.Spec.ChartRef.Kind == sourcev1.HelmChartKind {
		key = client.ObjectKey{Namespace: cmp.Or(object.Spec.ChartRef.Namespace, object.Namespace), Name: object.Spec.ChartRef.Name}
	}
	chart := &sourcev1.HelmChart{}
	if key.Name == "" || live.Get(ctx, key, chart) != nil || chart.Spec.SourceRef.Kind != sourcev1.GitRepositoryKind {
		return cause{}
	}
	return causeAt(ctx, live, source.Ref{Kind: sourcev1.GitRepositoryKind, Namespace: chart.Namespace, Name: chart.Spec.SourceRef.Name}, chart.Status.ObservedSourceArtifactRevision)
}

func causeAt(ctx context.Context, live *kube.Cluster, ref source.Ref, revision string) cause {
	found := cause{source: ref, revision: revision}
	if from, err := source.Get(ctx, live, ref); err == nil && from.GetArtifact() != nil && from.GetArtifact().Revision == revision {
		found.fetched = from.GetArtifact().LastUpdateTime.Time
	}
	return found
}

// first returns the first of the inputs that comes from a commit. One fetched after the upgrade began did not cause it.
func (c Causes) first(began time.Time, inputs ...string) cause {
	for _, input := range inputs {
		if found := c[input]; found.revision != "" && !found.fetched.After(began) {
			return found
		}
	}
	return cause{}
}

// stageOf opens production for a look at one release, with no branch.
func (m *merge) stageOf(ctx context.Context, object *helmv2.HelmRelease) (*cluster.Base, error) {
	// No source is replaced, so any that exists will do.
	var ref source.Ref
	if applier := applierOf(ctx, m.own, object); applier != nil {
		ref = sourceOf(applier)
	} else if chart := object.Spec.ChartRef; chart != nil {
		ref = source.Ref{Kind: chart.Kind, Namespace: cmp.Or(chart.Namespace, object.Namespace), Name: chart.Name}
	} else if chart := object.Spec.Chart; chart != nil {
		from := chart.Spec.SourceRef
		ref = source.Ref{Kind: from.Kind, Namespace: cmp.Or(from.Namespace, object.Namespace), Name: from.Name}
	}
	return m.simulator.Open(ctx, cluster.Request{
		Live: m.own, Predictor: m.own.APIs.Local, Mapper: m.own.APIs.Mapper, Flux: m.flux,
		Namespace: m.Namespace, Release: m.Release, ProductionRef: &ref, Appliers: m.appliers(),
	})
}
