// Package rendered turns a RenderedChart into the objects of its artifact. render-controller
// publishes them, and a preview predicts them with the same code.
package rendered

import (
	"cmp"
	"fmt"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/source"
)

// Refusal is why nothing new is published. It comes again until an input changes.
type Refusal struct {
	// Reason is that of the Ready condition.
	Reason, Message string
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a Refusal.
func Refuse(reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}

// AsRelease returns the HelmRelease with the same settings, through which the chart, the values and the release's name are found.
func AsRelease(object *v1alpha1.RenderedChart) *helmv2.HelmRelease {
	spec := object.Spec
	return &helmv2.HelmRelease{ObjectMeta: object.ObjectMeta, Spec: helmv2.HelmReleaseSpec{
		ChartRef: &spec.ChartRef, ReleaseName: spec.ReleaseName, TargetNamespace: spec.TargetNamespace,
		Values: spec.Values, ValuesFrom: spec.ValuesFrom, PostRenderers: spec.PostRenderers,
	}}
}

// ChartSettings are those under which the chart is read. Its version is the one that helm-controller would give it.
func ChartSettings(installed flux.Settings) flux.Settings {
	installed.Helm = flux.Controller{Gates: map[string]bool{
		flux.GateExternalArtifact: true, flux.GateDisableChartDigestTracking: installed.Helm.Gates[flux.GateDisableChartDigestTracking],
	}}
	return installed
}

// ChartSource returns the source that holds the chart, if the lockdown allows it.
func ChartSource(object *v1alpha1.RenderedChart, lockdown flux.Lockdown) (source.Ref, error) {
	given := object.Spec.ChartRef
	ref := source.Ref{Kind: given.Kind, Namespace: cmp.Or(given.Namespace, object.Namespace), Name: given.Name}
	if lockdown.NoCrossNamespaceRefs && ref.Namespace != object.Namespace {
		return ref, Refuse(v1alpha1.AccessDeniedReason, "spec.chartRef names the namespace %s, which --no-cross-namespace-refs forbids: use a source in %s", ref.Namespace, object.Namespace)
	}
	return ref, nil
}

// Account returns the account whose rights limit what a RenderedChart reads. Without a name nothing does.
func Account(object *v1alpha1.RenderedChart, lockdown flux.Lockdown) types.NamespacedName {
	return types.NamespacedName{Namespace: object.Namespace, Name: cmp.Or(object.Spec.ServiceAccountName, lockdown.DefaultServiceAccount)}
}

// CheckProducer refuses an ExternalArtifact unless it is that of the RenderedChart with its name.
// Were another producer's taken over, its Kustomization would prune all that it has applied.
func CheckProducer(artifact *sourcev1.ExternalArtifact) error {
	if ref := artifact.Spec.SourceRef; ref != nil && ref.APIVersion == v1alpha1.GroupVersion.String() && ref.Kind == v1alpha1.RenderedChartKind && ref.Name == artifact.Name {
		return nil
	}
	return Refuse(v1alpha1.ArtifactConflictReason, "the ExternalArtifact %s/%s belongs to another producer; delete it, or give the RenderedChart another name", artifact.Namespace, artifact.Name)
}
