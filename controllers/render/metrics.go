package render

import (
	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

// Ready is the gauge that says which RenderedCharts fail.
var Ready = prometheus.NewGaugeVec(prometheus.GaugeOpts{
	Name: "releasepreview_rendered_chart_ready",
	Help: "0 if a RenderedChart's Ready is False, otherwise 1. Absent while it is suspended.",
}, []string{"namespace", "name"})

func recordMetrics(object *v1alpha1.RenderedChart) {
	switch {
	case object.Spec.Suspend:
		Ready.DeleteLabelValues(object.Namespace, object.Name)
	case conditions.IsFalse(object, meta.ReadyCondition):
		Ready.WithLabelValues(object.Namespace, object.Name).Set(0)
	default:
		Ready.WithLabelValues(object.Namespace, object.Name).Set(1)
	}
}

func forgetMetrics(name types.NamespacedName) { Ready.DeleteLabelValues(name.Namespace, name.Name) }

func referenceTo(name types.NamespacedName) corev1.ObjectReference {
	return corev1.ObjectReference{Kind: v1alpha1.RenderedChartKind, Namespace: name.Namespace, Name: name.Name}
}
