package lab

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
)

// Event is what notification-controller accepts, and what its generic provider sends on.
type Event struct {
	InvolvedObject      corev1.ObjectReference `json:"involvedObject"`
	Severity            string                 `json:"severity"`
	Timestamp           string                 `json:"timestamp"`
	Message             string                 `json:"message"`
	Reason              string                 `json:"reason"`
	Metadata            map[string]string      `json:"metadata,omitempty"`
	ReportingController string                 `json:"reportingController"`
}

// Post is one request to the events address or to the webhook.
type Post struct {
	// Event is empty if Body has another provider's format.
	Event
	Path, Body string
}

// Sent returns what the controller posted about objects in the fleet's
// namespace, including repeats that notification-controller refused.
func (f *Fleet) Sent() []Post { return f.lab.SentAbout(f.Name) }

// SentAbout is Sent for any namespace.
func (l *Lab) SentAbout(namespace string) []Post {
	return l.sent.matching(func(p Post) bool { return p.InvolvedObject.Namespace == namespace })
}

// Delivered returns what reached WebhookURL or a path below it.
func (f *Fleet) Delivered() []Post {
	return f.lab.delivered.matching(func(p Post) bool { return strings.HasPrefix(p.Path+"/", "/"+f.Name+"/") })
}

// WebhookURL is the address to give the fleet's Providers.
func (f *Fleet) WebhookURL() string { return f.lab.Webhook.URL + "/" + f.Name }

type inbox struct {
	mu    sync.Mutex
	posts []Post
}

func (i *inbox) record(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		post := Post{Path: r.URL.Path, Body: string(body)}
		_ = json.Unmarshal(body, &post.Event)
		i.mu.Lock()
		i.posts = append(i.posts, post)
		i.mu.Unlock()
		r.Body = io.NopCloser(bytes.NewReader(body))
		next.ServeHTTP(w, r)
	})
}

func (i *inbox) matching(keep func(Post) bool) []Post {
	i.mu.Lock()
	defer i.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(i.posts), func(p Post) bool { return !keep(p) })
}
