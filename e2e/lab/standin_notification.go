package lab

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	eventGroup   = "event.toolkit.fluxcd.io"
	repeatWindow = 5 * time.Minute
)

// notificationStandIn stands in for notification-controller. It refuses
// repeats, matches Alerts by kind, name and severity, and delivers to the lab's
// webhook in the generic provider's format, whatever the Provider's type.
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
		if alertSelects(alert, event) {
			// As in Flux, the sender never learns of a failed delivery.
			_ = s.deliver(context.WithoutCancel(r.Context()), alert, event)
		}
	}
	w.WriteHeader(http.StatusAccepted)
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

func alertSelects(alert notificationv1.Alert, event Event) bool {
	if alert.Spec.Suspend || alert.Spec.EventSeverity != "info" && alert.Spec.EventSeverity != event.Severity {
		return false
	}
	subject := event.InvolvedObject
	for _, source := range alert.Spec.EventSources {
		if source.Kind == subject.Kind && cmp.Or(source.Namespace, alert.Namespace) == subject.Namespace &&
			slices.Contains([]string{"*", subject.Name}, source.Name) {
			return true
		}
	}
	return false
}

func (s *notificationStandIn) deliver(ctx context.Context, alert notificationv1.Alert, event Event) error {
	var provider notificationv1.Provider
	if err := s.lab.Client.Get(ctx, client.ObjectKey{Namespace: alert.Namespace, Name: alert.Spec.ProviderRef.Name}, &provider); err != nil {
		return err
	}
	if provider.Spec.Suspend || !strings.HasPrefix(provider.Spec.Address, s.lab.Webhook.URL+"/") {
		return nil
	}
	own := underPrefix(event.Metadata, event.InvolvedObject.GroupVersionKind().Group)
	for _, internal := range []string{"checksum", "digest", "token"} {
		delete(own, internal)
	}
	event.Metadata = underPrefix(event.Metadata, eventGroup)
	maps.Copy(event.Metadata, alert.Spec.EventMetadata)
	maps.Copy(event.Metadata, own)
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
