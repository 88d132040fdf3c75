package controllers

import (
	"context"
	"errors"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/prometheus/client_golang/prometheus"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// The outcomes of an upgrade.
const (
	landedMatched     = "matched"
	landedMismatched  = "mismatched"
	landedUnpreviewed = "unpreviewed"
)

var landedTotal = prometheus.NewCounterVec(prometheus.CounterOpts{
	Name: "releasepreview_landed_total",
	Help: "Upgrades that were reported, by how they compare with their preview: matched, mismatched or unpreviewed.",
}, []string{"outcome"})

var (
	verdictGauge = prometheus.NewDesc("releasepreview_verdict", "1 for the verdict that a preview has now.",
		[]string{"kind", "namespace", "name", "verdict"}, nil)
	readyGauge = prometheus.NewDesc("releasepreview_ready", "0 if Ready is False, otherwise 1.",
		[]string{"kind", "namespace", "name"}, nil)
	undeliveredGauge = prometheus.NewDesc("releasepreview_undelivered", "1 if notification-controller has yet to accept a preview's result.",
		[]string{"kind", "namespace", "name"}, nil)
	driftGauge = prometheus.NewDesc("releasepreview_drifted_objects", "Objects of the previewed release that differ from Helm's stored manifest. Absent where that is not known.",
		[]string{"kind", "namespace", "name", "release_namespace", "release"}, nil)
)

func registerMetrics(mgr ctrl.Manager) error {
	// A rate sees the first mismatch only if there was a zero before it.
	for _, outcome := range []string{landedMatched, landedMismatched, landedUnpreviewed} {
		landedTotal.WithLabelValues(outcome)
	}
	return errors.Join(metrics.Registry.Register(landedTotal), metrics.Registry.Register(previewCollector{mgr.GetCache(), mgr.Elected()}))
}

// previewCollector reads the cache at each scrape, so no series outlives its preview or its verdict.
type previewCollector struct {
	cache client.Reader
	// elected is closed on the leader. A standby would double every sum.
	elected <-chan struct{}
}

func (previewCollector) Describe(into chan<- *prometheus.Desc) {
	for _, description := range []*prometheus.Desc{verdictGauge, readyGauge, undeliveredGauge, driftGauge} {
		into <- description
	}
}

func (c previewCollector) Collect(into chan<- prometheus.Metric) {
	select {
	case <-c.elected:
	default:
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	var releases v1alpha1.ReleasePreviewList
	var branches v1alpha1.BranchPreviewList
	// Only a cache that is still filling fails, and the other metrics should be served meanwhile.
	if errors.Join(c.cache.List(ctx, &releases, client.UnsafeDisableDeepCopy), c.cache.List(ctx, &branches, client.UnsafeDisableDeepCopy)) != nil {
		return
	}
	for i := range releases.Items {
		preview := &releases.Items[i]
		if preview.Spec.Suspend {
			continue
		}
		collectCommon(into, v1alpha1.ReleasePreviewKind, preview, preview.Status.Verdict, preview.Status.Conditions)
		if totals, release := preview.Status.Totals, releaseOf(preview); totals != nil && knowsDrift(preview.Status.Production) {
			into <- prometheus.MustNewConstMetric(driftGauge, prometheus.GaugeValue, float64(totals.Drifted),
				v1alpha1.ReleasePreviewKind, preview.Namespace, preview.Name, release.Namespace, release.Name)
		}
	}
	for i := range branches.Items {
		if preview := &branches.Items[i]; !preview.Spec.Suspend {
			collectCommon(into, v1alpha1.BranchPreviewKind, preview, preview.Status.Verdict, preview.Status.Conditions)
		}
	}
}

// knowsDrift is false where there is no deployed manifest that the live objects should match.
func knowsDrift(production *v1alpha1.Production) bool {
	return production != nil && production.State != v1alpha1.StateUnknown && production.State != v1alpha1.StateAbsent && production.State != v1alpha1.StateLocked
}

func collectCommon(into chan<- prometheus.Metric, kind string, preview metav1.Object, verdict v1alpha1.Verdict, conditions []metav1.Condition) {
	if verdict == "" {
		return
	}
	flag := func(gauge *prometheus.Desc, set bool, more ...string) {
		value := 0.0
		if set {
			value = 1
		}
		into <- prometheus.MustNewConstMetric(gauge, prometheus.GaugeValue, value, append([]string{kind, preview.GetNamespace(), preview.GetName()}, more...)...)
	}
	notified := apimeta.FindStatusCondition(conditions, v1alpha1.NotifiedCondition)
	flag(verdictGauge, true, string(verdict))
	flag(readyGauge, !apimeta.IsStatusConditionFalse(conditions, meta.ReadyCondition))
	flag(undeliveredGauge, notified != nil && notified.Reason == v1alpha1.DeliveryFailedReason)
}
