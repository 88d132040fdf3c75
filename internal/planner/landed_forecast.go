package planner

import (
	"context"
	"maps"
	"slices"
	"strconv"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/values"
)

// These keep a status's predictions within about 2 KiB.
const (
	keptPredictions    = 2
	maxPredictedValues = 20
	maxSkippedObjects  = 20
	fingerprintLength  = 8
)

// Forecast is what a preview expects of the release's next upgrade.
type Forecast struct {
	prediction v1alpha1.Prediction
	// merged is set if production's source has the branch already.
	merged bool
	// atRest is set if Flux has acted on all that production's source has.
	atRest bool
}

// Forecast is Preview, and also sums the result up for the Landed event.
func (p *Planner) Forecast(ctx context.Context, request Request) (Outcome, Forecast) {
	r, outcome := guessing(ctx, request, p.preview)
	if outcome.Problem != nil || r.live == nil || !r.production.history.Installed() {
		return outcome, Forecast{}
	}
	return outcome, Forecast{prediction: r.prediction(outcome.Document.Releases[0].Result), merged: !r.merged.Snapshot.Changed, atRest: r.atRest()}
}

// ForecastOf makes a forecast from a preview's status, which has no manifest to compare.
func (p *Planner) ForecastOf(ctx context.Context, result v1alpha1.Result, object *helmv2.HelmRelease) Forecast {
	own, err := p.options.Clusters.As(ctx, kube.Identity{}, false)
	production := result.Production
	if err != nil || production == nil || production.ReleaseVersion == 0 {
		return Forecast{}
	}
	from := v1alpha1.RecordID{Installation: Installation(object), ReleaseVersion: production.ReleaseVersion}
	applier := applierOf(ctx, own, object)
	return Forecast{
		prediction: brief(from, result), merged: flux.DigestOf(result.Revision) == flux.DigestOf(production.Revision),
		atRest: resting(object, production.State) && applier != nil && applier.Status.LastAppliedRevision == production.Revision,
	}
}

// Update returns the predictions to remember. From a merge until the upgrade ends, the preview
// describes production's own commits, and must not replace the one that the reviewers saw.
func (f Forecast) Update(known []v1alpha1.Prediction) []v1alpha1.Prediction {
	next := f.prediction
	if next.Installation == "" {
		return known
	}
	kept := slices.DeleteFunc(slices.Clone(known), func(p v1alpha1.Prediction) bool { return p.Installation != next.Installation })
	if i := slices.IndexFunc(kept, func(p v1alpha1.Prediction) bool { return p.RecordID == next.RecordID }); i >= 0 {
		sameCommit := kept[i].Revision == next.Revision
		// A chart that is still being packaged looks like rest too.
		awaited := f.merged && sameCommit && kept[i].Action == v1alpha1.ActionUpgrade
		if awaited || !f.atRest && (f.merged || sameCommit) {
			return kept
		}
		kept = slices.Delete(kept, i, i+1)
	}
	if !f.merged && next.Verdict != v1alpha1.VerdictUnknown {
		kept = append(kept, next)
	}
	return kept[max(0, len(kept)-keptPredictions):]
}

func resting(object *helmv2.HelmRelease, state v1alpha1.ProductionState) bool {
	return !release.InProgress(object) && state != v1alpha1.StateOutOfSync && state != v1alpha1.StateLocked
}

func (r afterProduction) atRest() bool {
	if !resting(r.live, r.production.status.State) {
		return false
	}
	if r.branch.release == nil || r.branch.release.Applier == nil {
		return true
	}
	applier := r.branch.release.Applier
	return sourceOf(applier) != r.base.ProductionRef() || applier.Status.LastAppliedRevision == r.productionRevision
}

// Installation tells apart the lives of a release, in each of which Helm counts from 1. It is "" before the first.
func Installation(object *helmv2.HelmRelease) string {
	latest := LatestSnapshot(object)
	if latest == nil {
		return ""
	}
	return fingerprint(object.UID, latest.Name, latest.Namespace, strconv.FormatInt(latest.FirstDeployed.Unix(), 10))
}

// LatestSnapshot leaves the history's order alone, unlike Flux's own method, so the object may be shared.
func LatestSnapshot(object *helmv2.HelmRelease) *helmv2.Snapshot {
	if len(object.Status.History) == 0 {
		return nil
	}
	return slices.MaxFunc(object.Status.History, func(a, b *helmv2.Snapshot) int { return a.Version - b.Version })
}

func fingerprint(parts ...any) string { return lru.Key(parts...)[:fingerprintLength] }

func (r *releasePreview) prediction(result v1alpha1.Result) v1alpha1.Prediction {
	p := brief(v1alpha1.RecordID{Installation: Installation(r.live), ReleaseVersion: r.production.history.Current.Version}, result)
	// With fakes, what the render leaves out for them is no prediction, and a match could confirm a guess.
	if result.Action == v1alpha1.ActionUpgrade && r.rendered != nil && !r.usedFakes(r.rendered.input) {
		r.predictManifest(&p)
	}
	return p
}

func brief(from v1alpha1.RecordID, result v1alpha1.Result) v1alpha1.Prediction {
	p := v1alpha1.Prediction{RecordID: from, Revision: result.Revision, Verdict: result.Verdict, Action: result.Action}
	if result.Action != v1alpha1.ActionUpgrade {
		return p
	}
	if result.Chart != nil {
		p.ChartVersion = result.Chart.Version.To
	}
	for _, change := range result.Values {
		// Helm does not store the defaults of subcharts, so only the manifest can confirm those.
		if change.Source != values.SourceChart {
			p.Values = append(p.Values, valueFingerprint(change.FieldChange))
		}
	}
	p.MoreValues = result.Truncated || len(p.Values) > maxPredictedValues
	p.Values = p.Values[:min(len(p.Values), maxPredictedValues)]
	return p
}

// valueFingerprint is that of the path, followed by that of the new content if it is shown.
func valueFingerprint(change v1alpha1.FieldChange) string {
	if change.Masked || change.Volatile || change.Omitted || report.HasMarker(change.To) {
		return fingerprint(change.Path)
	}
	return fingerprint(change.Path) + fingerprint(change.To)
}

// predictManifest digests the objects that depend on neither secrets nor chance.
func (r *releasePreview) predictManifest(p *v1alpha1.Prediction) {
	var skipped []string
	for _, object := range r.rendered.objects {
		change := diff.Change{Object: object}
		if r.redactor.ID(change) != manifest.IDOf(object) {
			return
		}
		if manifest.KeyOf(object).GroupKind == manifest.Secret || !r.redactor.IsPublic(change) {
			skipped = append(skipped, nameFingerprint(object))
		}
	}
	names, content := manifestDigests(r.rendered.objects, skipped)
	if p.Objects = names; len(skipped) <= maxSkippedObjects {
		p.Manifest, p.Skipped = content, skipped
	}
}

func nameFingerprint(object *unstructured.Unstructured) string {
	return fingerprint(manifest.IDOf(object).String(), manifest.KeyOf(object).Group)
}

func manifestDigests(objects []*unstructured.Unstructured, skipped []string) (names, content string) {
	byName := map[string]map[string]any{}
	for _, object := range objects {
		byName[nameFingerprint(object)] = object.Object
	}
	names = fingerprint(slices.Sorted(maps.Keys(byName)))
	for _, name := range skipped {
		delete(byName, name)
	}
	return names, fingerprint(byName)
}
