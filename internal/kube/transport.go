package kube

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"k8s.io/client-go/rest"
)

// ErrWrite is returned for a request that could change production.
var ErrWrite = errors.New("a preview never writes to production")

// WithoutWrites returns a configuration whose clients can only read and make dry runs.
func WithoutWrites(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return writeGuard{next} })
	// Warnings can quote an object's fields.
	config.WarningHandler, config.WarningHandlerWithContext = nil, rest.NoWarnings{}
	return config
}

type writeGuard struct{ next http.RoundTripper }

func (g writeGuard) RoundTrip(request *http.Request) (*http.Response, error) {
	if !harmless(request) {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, fmt.Errorf("%w: refused %s", ErrWrite, request.Method)
	}
	return g.next.RoundTrip(request)
}

func harmless(request *http.Request) bool {
	switch request.Method {
	case http.MethodGet, http.MethodHead:
		// An upgraded GET is how exec and port-forward start.
		return request.Header.Get("Upgrade") == ""
	case http.MethodPost, http.MethodPut, http.MethodPatch:
		return slices.Equal(request.URL.Query()["dryRun"], []string{"All"}) && !reachesPastTheServer(request.URL.Path)
	default:
		return false
	}
}

// reachesPastTheServer finds the subresources that ignore dryRun.
func reachesPastTheServer(path string) bool {
	parts := strings.Split(path, "/")
	for i := 1; i+2 < len(parts); i++ {
		if slices.Contains([]string{"pods", "services", "nodes"}, parts[i]) && parts[i-1] != "namespaces" &&
			slices.Contains([]string{"proxy", "exec", "attach", "portforward"}, parts[i+2]) {
			return true
		}
	}
	return false
}
