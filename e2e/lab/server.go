package lab

import (
	"io"
	"log"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"

	"github.com/google/go-containerregistry/pkg/registry"
)

// Server is an HTTP server on loopback that a test can take down.
type Server struct {
	// URL is http://Host.
	URL string
	// Host includes the port.
	Host string

	down atomic.Bool
}

// SetDown makes the server answer 503 to everything, or work again.
func (s *Server) SetDown(down bool) { s.down.Store(down) }

func (l *Lab) serve(handler http.Handler) *Server {
	s := &Server{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.down.Load() {
			http.Error(w, "down for a test", http.StatusServiceUnavailable)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	l.onStop(server.Close)
	s.URL, s.Host = server.URL, server.Listener.Addr().String()
	return s
}

func (l *Lab) serveSources() error {
	git, err := exec.LookPath("git")
	if err != nil {
		return err
	}
	if err := os.Mkdir(l.path("git"), 0o750); err != nil {
		return err
	}
	quiet := log.New(io.Discard, "", 0)
	mux := http.NewServeMux()
	mux.Handle("/git/", &cgi.Handler{
		Path: git, Args: []string{"http-backend"}, Root: "/git", Logger: quiet, Stderr: io.Discard,
		// Git accepts a push only from a named user.
		Env: []string{"GIT_PROJECT_ROOT=" + l.path("git"), "GIT_HTTP_EXPORT_ALL=1", "GIT_CONFIG_NOSYSTEM=1", "REMOTE_USER=lab"},
	})
	mux.Handle("/helm/", &l.charts.files)
	mux.Handle("/v2/", registry.New(registry.Logger(quiet)))
	l.Sources = l.serve(mux)
	return nil
}

// fileStore serves files from memory, by URL path.
type fileStore struct{ files sync.Map }

func (s *fileStore) put(path string, data []byte) { s.files.Store(path, data) }

func (s *fileStore) get(path string) ([]byte, bool) {
	value, _ := s.files.Load(path)
	data, found := value.([]byte)
	return data, found
}

func (s *fileStore) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	data, found := s.get(r.URL.Path)
	if !found {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(data)
}
