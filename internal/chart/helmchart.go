package chart

import (
	"cmp"
	"context"
	"path"
	"strconv"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apimeta "k8s.io/apimachinery/pkg/api/meta"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/source"
)

// helmChart is a HelmChart after the merge, beside the live one.
type helmChart struct {
	ref        source.Ref
	spec       sourcev1.HelmChartSpec
	generation int64
	// live is nil if the merge creates the HelmChart.
	live *sourcev1.HelmChart
}

// fromHelmChart predicts the artifact that source-controller makes for a HelmChart.
func (r *resolution) fromHelmChart(ctx context.Context, ref source.Ref) (*Chart, error) {
	wanted, err := r.helmChart(ctx, ref)
	if err != nil {
		return nil, err
	}
	if wanted.spec.Suspend {
		if !wanted.hasArtifact() {
			return nil, notFound("%s is suspended and has no artifact: resume it", ref).About(ref.String())
		}
		r.note(v1alpha1.Suspended, ref, "%s is suspended, so Flux keeps the chart that it has until it is resumed", ref)
		return r.current(ctx, wanted)
	}
	origin := wanted.origin()
	if origin.Kind != sourcev1.HelmRepositoryKind && origin.Kind != sourcev1.GitRepositoryKind && origin.Kind != sourcev1.BucketKind {
		return nil, notFound("the chart's sourceRef.kind is %q, but must be HelmRepository, GitRepository or Bucket", origin.Kind)
	}
	if wanted.spec.Verify != nil && origin.Kind != sourcev1.HelmRepositoryKind {
		return nil, cannotVerify()
	}
	object, err := r.stagedSource(ctx, origin)
	if err != nil {
		return nil, err
	}
	if repository, ok := object.(*sourcev1.HelmRepository); ok {
		return r.fromRepository(ctx, wanted, repository)
	}
	snapshot, err := r.content(ctx, origin, object)
	if err != nil {
		return nil, err
	}
	if wanted.settledOn(snapshot) {
		return r.current(ctx, wanted)
	}
	return r.fromTree(ctx, wanted, snapshot)
}

func (r *resolution) helmChart(ctx context.Context, ref source.Ref) (*helmChart, error) {
	wanted := &helmChart{ref: ref, generation: 1}
	live, err := source.Get(ctx, r.Live, ref)
	if err != nil && !isAbsent(err) {
		return nil, err
	}
	if err == nil {
		wanted.live = live.(*sourcev1.HelmChart)
	}
	if r.Release.Spec.Chart != nil {
		wanted.spec = fromTemplate(r.Release, wanted.live)
	} else {
		staged, err := r.stagedSource(ctx, ref)
		if err != nil {
			return nil, err
		}
		wanted.spec = staged.(*sourcev1.HelmChart).Spec
	}
	wanted.spec = withDefaults(wanted.spec)
	if wanted.live != nil {
		wanted.generation = wanted.live.Generation
		if !equality.Semantic.DeepEqual(wanted.spec, withDefaults(wanted.live.Spec)) {
			wanted.generation++
		}
	}
	return wanted, nil
}

// fromTemplate returns the spec that helm-controller's apply leaves. Fields that
// the template lacks can only have been set by others, so they stay.
func fromTemplate(release *helmv2.HelmRelease, live *sourcev1.HelmChart) sourcev1.HelmChartSpec {
	template := release.Spec.Chart.Spec
	spec := sourcev1.HelmChartSpec{
		Chart:                    template.Chart,
		Version:                  template.Version,
		SourceRef:                sourcev1.LocalHelmChartSourceReference{Kind: template.SourceRef.Kind, Name: template.SourceRef.Name},
		Interval:                 release.Spec.Chart.GetInterval(release.Spec.Interval),
		ReconcileStrategy:        template.ReconcileStrategy,
		ValuesFiles:              template.ValuesFiles,
		IgnoreMissingValuesFiles: template.IgnoreMissingValuesFiles,
	}
	if template.Verify != nil {
		spec.Verify = &sourcev1.HelmChartVerification{Provider: template.Verify.Provider, SecretRef: template.Verify.SecretRef}
	}
	if live != nil {
		spec.Suspend, spec.SourceRef.APIVersion = live.Spec.Suspend, live.Spec.SourceRef.APIVersion
		if spec.Verify != nil && live.Spec.Verify != nil {
			spec.Verify.MatchOIDCIdentity = live.Spec.Verify.MatchOIDCIdentity
		}
	}
	return spec
}

// withDefaults fills in what the API server would.
func withDefaults(spec sourcev1.HelmChartSpec) sourcev1.HelmChartSpec {
	spec.Version = cmp.Or(spec.Version, "*")
	spec.ReconcileStrategy = cmp.Or(spec.ReconcileStrategy, sourcev1.ReconcileStrategyChartVersion)
	if spec.Verify != nil && spec.Verify.Provider == "" {
		spec.Verify = spec.Verify.DeepCopy()
		spec.Verify.Provider = "cosign"
	}
	return spec
}

func (h *helmChart) origin() source.Ref {
	return source.Ref{Kind: h.spec.SourceRef.Kind, Namespace: h.ref.Namespace, Name: h.spec.SourceRef.Name}
}

func (h *helmChart) hasArtifact() bool {
	return h.live != nil && h.live.Status.Artifact != nil
}

// mayKeep reports whether source-controller keeps its artifact if name and version stay.
func (h *helmChart) mayKeep() bool {
	return h.hasArtifact() && h.generation == h.live.Status.ObservedGeneration
}

// settled reports whether the artifact is a successful build of the same spec.
func (h *helmChart) settled() bool {
	return h.mayKeep() && !apimeta.IsStatusConditionFalse(h.live.Status.Conditions, meta.ReadyCondition)
}

// settledOn reports whether source-controller has already seen both the spec and the content.
func (h *helmChart) settledOn(snapshot *source.Snapshot) bool {
	return h.settled() && !snapshot.Changed && h.live.Status.ObservedSourceArtifactRevision == snapshot.Revision
}

// values returns the files that replace values.yaml. Flux takes a lone values.yaml for none.
func (h *helmChart) values() valuesFiles {
	paths := h.spec.ValuesFiles
	if len(paths) == 0 || len(paths) == 1 && path.Clean(paths[0]) == valuesName {
		return valuesFiles{}
	}
	return valuesFiles{Paths: paths, IgnoreMissing: h.spec.IgnoreMissingValuesFiles}
}

// valuesSuffix is what values files add to the version.
func (h *helmChart) valuesSuffix() string {
	if len(h.values().Paths) == 0 {
		return ""
	}
	return strconv.FormatInt(h.generation, 10)
}

// current returns the artifact that the live HelmChart has.
func (r *resolution) current(ctx context.Context, wanted *helmChart) (*Chart, error) {
	snapshot, err := r.Store.Snapshot(wanted.live)
	if err != nil {
		return nil, err
	}
	return r.read(ctx, wanted.ref, snapshot, r.Flux)
}

// kept returns the live artifact if Flux would keep it in place of the given chart, or else nil.
func (r *resolution) kept(ctx context.Context, wanted *helmChart, name, version string) (*Chart, error) {
	if !wanted.mayKeep() {
		return nil, nil
	}
	chart, err := r.current(ctx, wanted)
	if isFinding(err) {
		// The branch may be the one that repairs it.
		return nil, nil
	}
	if err != nil || chart.Name != name || chart.Version != version {
		return nil, err
	}
	return chart, nil
}
