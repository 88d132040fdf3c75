// Package ui serves the page: a live list of previews, and the report of each.
//
// The HTML holds no data. Its script asks api/ for that, and every answer is
// limited to the previews that the API server says the viewer may get.
package ui

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"net"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/report"
)

var (
	//go:embed web/ui.css
	uiCSS string
	//go:embed web/live.js
	liveJS string
	//go:embed web/list.js
	listJS string
	//go:embed web/preview.js
	previewJS string
)

// Viewer is a person as RBAC knows them.
type Viewer struct {
	Name   string
	Groups []string
}

// Login knows who sends a request. It serves auth/login and auth/logout.
type Login interface {
	http.Handler
	Viewer(*http.Request) (Viewer, bool)
}

type server struct {
	reader client.Reader
	index  *index
	access *access
	// viewerOf returns false for a stranger.
	viewerOf func(*http.Request) (Viewer, bool)

	reports *lru.Cache[[]byte]
	// A report can take ten times its size in memory, so each of these lanes builds one at a time.
	// Large ones have their own, and hold up no other.
	quickLane, wholeLane *semaphore.Weighted
}

// settings is what the script is told about its server.
type settings struct {
	// Base is the path before every route, without a slash at its end.
	Base string `json:"base"`
	// Login is set if viewers sign in. Otherwise they hold a key.
	Login bool `json:"login"`
}

// Shared returns the page for many viewers, below the path base. config needs the rights in config/ui.
func Shared(ctx context.Context, config *rest.Config, base string, login Login) (http.Handler, error) {
	c, err := newClient(config)
	if err != nil {
		return nil, err
	}
	s, err := newServer(ctx, c, []string{allNamespaces}, viewerReview(c), login.Viewer)
	if err != nil {
		return nil, err
	}
	mux, err := s.routes(settings{Base: base, Login: true})
	if err != nil {
		return nil, err
	}
	mux.Handle(base+"/auth/", login)
	return withHeaders(mux), nil
}

func newClient(config *rest.Config) (client.WithWatch, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), authorizationv1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	return client.NewWithWatch(config, client.Options{Scheme: scheme})
}

func newServer(ctx context.Context, c client.WithWatch, namespaces []string, review review, viewerOf func(*http.Request) (Viewer, bool)) (*server, error) {
	const cachedReportBytes = 32 << 20
	index, err := newIndex(ctx, c, namespaces)
	return &server{
		reader: c, index: index, access: newAccess(review), viewerOf: viewerOf,
		reports: lru.New[[]byte]("page", cachedReportBytes), quickLane: semaphore.NewWeighted(1), wholeLane: semaphore.NewWeighted(1),
	}, err
}

func (s *server) routes(settings settings) (*http.ServeMux, error) {
	var html bytes.Buffer
	frame := report.Frame{Style: uiCSS, Script: liveJS + listJS + previewJS, Fetches: true}
	if err := report.WriteFrame(&html, frame, "Previews", "Loading…", settings); err != nil {
		return nil, err
	}
	policy := frame.Policy() + "; frame-ancestors 'none'"
	page := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(html.Bytes())
	}
	const preview = "{namespace}/{kind}/{name}"
	mux := http.NewServeMux()
	for path, handler := range map[string]http.HandlerFunc{
		"/{$}":                     page,
		"/previews/" + preview:     page,
		"/api/previews":            s.live(s.list),
		"/api/previews/" + preview: s.live(s.row),
		"/api/reports/" + preview:  s.once(s.report),
	} {
		mux.Handle("GET "+settings.Base+path, handler)
	}
	return mux, nil
}

// withHeaders keeps other sites from framing, embedding or holding a handle on any answer, and caches from storing it.
func withHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Cache-Control":                "no-store",
			"Content-Security-Policy":      "default-src 'none'; frame-ancestors 'none'",
			"Cross-Origin-Opener-Policy":   "same-origin",
			"Cross-Origin-Resource-Policy": "same-origin",
			"Referrer-Policy":              "same-origin",
			"X-Content-Type-Options":       "nosniff",
			"X-Frame-Options":              "DENY",
		} {
			w.Header().Set(name, value)
		}
		next.ServeHTTP(w, r)
	})
}

// fromOtherSite goes by a header that browsers set and scripts cannot. Another port or subdomain counts as another site.
func fromOtherSite(r *http.Request) bool {
	return !slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site"))
}

// Serve serves until the context ends. Every request can be repeated, so those under way are cut off.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
