package lab

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/fluxcd/pkg/apis/meta"
	corev1 "k8s.io/api/core/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const alerting = `apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata: {name: chat, namespace: %[1]s}
spec: {type: generic, address: "%[2]s"}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: previews, namespace: %[1]s}
spec:
  providerRef: {name: chat}
  eventSources: [{kind: GitRepository, name: %[3]s}]
`

// Subscribe routes events about the staging source to the webhook, with an unpatched Alert.
func (f *Fleet) Subscribe(ctx context.Context) error {
	return f.lab.Apply(ctx, fmt.Sprintf(alerting, f.Name, f.WebhookURL(), StagingSource))
}

// NewPreview returns the smallest ReleasePreview of the fleet's release, with
// the scenario's preview.yaml laid over its spec. It does not create it.
func (f *Fleet) NewPreview() (*v1alpha1.ReleasePreview, error) {
	preview := &v1alpha1.ReleasePreview{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.Name, Name: f.Release.Name},
		Spec: v1alpha1.ReleasePreviewSpec{
			SourceRef:  v1alpha1.SourceReference{Kind: "GitRepository", Name: StagingSource},
			ReleaseRef: v1alpha1.ObjectReference{Name: ReleaseName},
		},
	}
	return preview, yaml.UnmarshalStrict([]byte(f.Preview), &preview.Spec)
}

// AwaitPreview reads preview again until the controller has finished with its
// spec and any reconcile request, and check, unless nil, accepts it.
func (l *Lab) AwaitPreview(ctx context.Context, preview *v1alpha1.ReleasePreview, check func() error) error {
	key := client.ObjectKeyFromObject(preview)
	return Eventually(ctx, func() error {
		var latest v1alpha1.ReleasePreview
		if err := l.Client.Get(ctx, key, &latest); err != nil {
			return err
		}
		*preview = latest
		ready := apimeta.FindStatusCondition(latest.Status.Conditions, meta.ReadyCondition)
		switch {
		case ready == nil || ready.Status == metav1.ConditionUnknown || ready.ObservedGeneration != latest.Generation:
			return fmt.Errorf("ReleasePreview %s has no answer: %v", key, ready)
		case latest.Status.LastHandledReconcileAt != latest.Annotations[meta.ReconcileRequestAnnotation]:
			return fmt.Errorf("ReleasePreview %s has not handled a reconcile request", key)
		case check != nil:
			return check()
		}
		return sawItsSource(key, ready)
	})
}

// sawItsSource passes over a first answer that comes while the controller's watch on sources trails its watch on previews.
func sawItsSource(key client.ObjectKey, ready *metav1.Condition) error {
	if ready.Reason == v1alpha1.SourceNotReadyReason || ready.Reason == v1alpha1.SourceNotFoundReason {
		return fmt.Errorf("the preview %s has not seen its source: %s", key, ready.Message)
	}
	return nil
}

// AwaitRevision is AwaitPreview for the answer about one revision.
func (l *Lab) AwaitRevision(ctx context.Context, preview *v1alpha1.ReleasePreview, revision string) error {
	return l.AwaitPreview(ctx, preview, func() error {
		if preview.Status.Revision != revision {
			return fmt.Errorf("the preview is of %q, not %s: %v", preview.Status.Revision, revision, preview.Status.Conditions)
		}
		return nil
	})
}

// Recheck requests a reconciliation and waits for its answer.
func (l *Lab) Recheck(ctx context.Context, preview *v1alpha1.ReleasePreview) error {
	if _, err := l.RequestReconcile(ctx, preview); err != nil {
		return err
	}
	return l.AwaitPreview(ctx, preview, AnyAnswer)
}

// AnyAnswer is a check that, unlike nil, also accepts an answer without a source.
func AnyAnswer() error { return nil }

// Report returns a preview's stored report, joined and unzipped, or nil if it has none.
func (l *Lab) Report(ctx context.Context, preview *v1alpha1.ReleasePreview) ([]byte, error) {
	return l.StoredReport(ctx, preview.Namespace, preview.Status.ReportRef)
}

// StoredReport is Report for any kind of preview.
func (l *Lab) StoredReport(ctx context.Context, namespace string, ref *v1alpha1.ReportReference) ([]byte, error) {
	if ref == nil {
		return nil, nil
	}
	var zipped []byte
	for i := range ref.Parts {
		var part corev1.ConfigMap
		if err := l.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: fmt.Sprintf("%s-%d", ref.Name, i)}, &part); err != nil {
			return nil, err
		}
		for _, key := range slices.Sorted(maps.Keys(part.BinaryData)) {
			zipped = append(zipped, part.BinaryData[key]...)
		}
	}
	return gunzip(zipped)
}

// Outputs returns, by name, every text in which the controller could have shown something of a preview.
func (f *Fleet) Outputs(ctx context.Context, controller *Controller, preview *v1alpha1.ReleasePreview) (map[string]string, error) {
	status, err := json.Marshal(preview.Status)
	if err != nil {
		return nil, err
	}
	report, err := f.lab.Report(ctx, preview)
	if err != nil {
		return nil, fmt.Errorf("reading the report: %w", err)
	}
	metrics, err := controller.Metrics(ctx)
	if err != nil {
		return nil, err
	}
	var events corev1.EventList
	if err := f.lab.Client.List(ctx, &events, client.InNamespace(f.Name)); err != nil {
		return nil, err
	}
	// Flux's own events may quote secrets, and are not the controller's doing.
	flux := []string{"source-controller", "kustomize-controller", "helm-controller"}
	events.Items = slices.DeleteFunc(events.Items, func(e corev1.Event) bool {
		return slices.Contains(flux, e.Source.Component) || slices.Contains(flux, e.ReportingController)
	})
	return map[string]string{
		"status": string(status), "report": string(report), "log": controller.Log(), "metrics": metrics,
		"Kubernetes events": fmt.Sprint(events.Items), "notifications": fmt.Sprint(f.Sent(), f.Delivered()),
	}, nil
}
