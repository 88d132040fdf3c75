package lab

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	eventGroup   = "event.toolkit.fluxcd.io"
	repeatWindow = 5 * time.Minute
)

// notificationStandIn stands in for notification-controller. It refuses repeats, and matches Alerts as
// Flux does. It comments and sets statuses on a stand-in for GitHub. To the lab's webhook it delivers
// in the generic provider's format, whatever the Provider's type.
type notificationStandIn struct {
	lab *Lab

	mu   sync.Mutex
	seen map[string]time.Time
}

func (s *notificationStandIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var event Event
	if err := json.NewDecoder(r.Body).Decode(&event); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if s.repeats(event) {
		w.WriteHeader(http.StatusTooManyRequests)
		return
	}
	var alerts notificationv1.AlertList
	if err := s.lab.Client.List(context.WithoutCancel(r.Context()), &alerts); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	for _, alert := range alerts.Items {
		if !s.selects(r.Context(), alert, event) {
			continue
		}
		if err := s.deliver(r.Context(), alert, event); err != nil {
			s.reportFailure(alert, event, err)
		}
	}
	w.WriteHeader(http.StatusAccepted)
}

// reportFailure is, as in Flux, the only sign of a failed delivery.
func (s *notificationStandIn) reportFailure(alert notificationv1.Alert, event Event, err error) {
	subject := event.InvolvedObject
	_ = s.lab.Client.Create(context.Background(), &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: alert.Namespace, GenerateName: alert.Name + "-"},
		InvolvedObject: corev1.ObjectReference{Kind: notificationv1.AlertKind, Namespace: alert.Namespace, Name: alert.Name},
		Type:           corev1.EventTypeWarning, Reason: "NotificationDispatchFailed", LastTimestamp: metav1.Now(),
		Message: fmt.Sprintf("failed to send notification for %s/%s/%s: %v", subject.Kind, subject.Namespace, subject.Name, err),
	})
}

func (s *notificationStandIn) repeats(event Event) bool {
	subject := event.InvolvedObject
	group := subject.GroupVersionKind().Group
	key := fmt.Sprintf("%q", []string{subject.Kind, subject.Namespace, subject.Name, event.Message,
		event.Metadata[group+"/originRevision"], event.Metadata[group+"/revision"], event.Metadata[group+"/token"]})

	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.seen, func(_ string, at time.Time) bool { return time.Since(at) > repeatWindow })
	if _, found := s.seen[key]; found {
		return true
	}
	if s.seen == nil {
		s.seen = map[string]time.Time{}
	}
	s.seen[key] = time.Now()
	return false
}

func (s *notificationStandIn) selects(ctx context.Context, alert notificationv1.Alert, event Event) bool {
	if alert.Spec.Suspend || alert.Spec.EventSeverity != "info" && alert.Spec.EventSeverity != event.Severity {
		return false
	}
	matches := func(expression string) bool {
		matched, _ := regexp.MatchString(expression, event.Message)
		return matched
	}
	if included := alert.Spec.InclusionList; len(included) > 0 && !slices.ContainsFunc(included, matches) || slices.ContainsFunc(alert.Spec.ExclusionList, matches) {
		return false
	}
	subject := event.InvolvedObject
	for _, source := range alert.Spec.EventSources {
		if source.Kind == subject.Kind && cmp.Or(source.Namespace, alert.Namespace) == subject.Namespace &&
			slices.Contains([]string{"*", subject.Name}, source.Name) && (source.MatchLabels == nil || s.hasLabels(ctx, subject, source.MatchLabels)) {
			return true
		}
	}
	return false
}

func (s *notificationStandIn) hasLabels(ctx context.Context, subject corev1.ObjectReference, wanted labels.Set) bool {
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(subject.GroupVersionKind())
	err := s.lab.Client.Get(context.WithoutCancel(ctx), client.ObjectKey{Namespace: subject.Namespace, Name: subject.Name}, object)
	return err == nil && wanted.AsSelector().Matches(labels.Set(object.Labels))
}

func (s *notificationStandIn) deliver(request context.Context, alert notificationv1.Alert, event Event) error {
	ctx := context.WithoutCancel(request)
	var provider notificationv1.Provider
	if err := s.lab.Client.Get(ctx, client.ObjectKey{Namespace: alert.Namespace, Name: alert.Spec.ProviderRef.Name}, &provider); err != nil {
		return err
	}
	if provider.Spec.Suspend {
		return nil
	}
	own := underPrefix(event.Metadata, event.InvolvedObject.GroupVersionKind().Group)
	for _, internal := range []string{"checksum", "digest", "token"} {
		delete(own, internal)
	}
	event.Metadata = underPrefix(event.Metadata, eventGroup)
	maps.Copy(event.Metadata, alert.Spec.EventMetadata)
	maps.Copy(event.Metadata, own)
	if !strings.HasPrefix(provider.Spec.Address, s.lab.Webhook.URL+"/") {
		return s.deliverToGitHub(request, provider, event, func(err error) { s.reportFailure(alert, event, err) })
	}
	body, err := json.Marshal(event)
	if err != nil {
		return err
	}
	_, err = send(ctx, http.MethodPost, provider.Spec.Address, "application/json", body)
	return err
}

func underPrefix(metadata map[string]string, group string) map[string]string {
	found := map[string]string{}
	for key, value := range metadata {
		if short, ok := strings.CutPrefix(key, group+"/"); ok {
			found[short] = value
		}
	}
	return found
}
