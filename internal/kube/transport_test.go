package kube

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"
)

// The guard decides before a request leaves, so a server that only counts is enough.
func TestWriteGuard(t *testing.T) {
	var arrived atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { arrived.Add(1) }))
	defer server.Close()
	guarded, err := rest.HTTPClientFor(WithoutWrites(&rest.Config{Host: server.URL}))
	if err != nil {
		t.Fatal(err)
	}
	for line, passes := range map[string]bool{
		"GET /api/v1/namespaces/a/secrets/b":                          true,
		"POST /api/v1/namespaces/a/secrets?dryRun=All":                true,
		"PUT /api/v1/namespaces/a/secrets/b?dryRun=All":               true,
		"PATCH /api/v1/namespaces/a/secrets/b?force=true&dryRun=All":  true,
		"PATCH /api/v1/namespaces/a/services/proxy?dryRun=All":        true,
		"PATCH /api/v1/namespaces/pods/configmaps/exec?dryRun=All":    true,
		"POST /api/v1/namespaces/a/secrets":                           false,
		"PUT /api/v1/namespaces/a/secrets/b?dryRun=":                  false,
		"PATCH /api/v1/namespaces/a/secrets/b?dryrun=All":             false,
		"PATCH /api/v1/namespaces/a/secrets/b?dryRun=&dryRun=All":     false,
		"PATCH /api/v1/namespaces/a/secrets/b%3FdryRun=All":           false,
		"DELETE /api/v1/namespaces/a/secrets/b?dryRun=All":            false,
		"POST /api/v1/namespaces/a/pods/b/exec?dryRun=All":            false,
		"POST /api/v1/namespaces/a/services/b/proxy/reset?dryRun=All": false,
		"PUT /api/v1/nodes/b/proxy?dryRun=All":                        false,
		"GET /api/v1/namespaces/a/pods/b/exec websocket":              false,
	} {
		parts := strings.Fields(line)
		request, err := http.NewRequestWithContext(t.Context(), parts[0], server.URL+parts[1], strings.NewReader("{}"))
		if err != nil {
			t.Fatal(err)
		}
		request.Header["Upgrade"] = parts[2:]
		response, err := guarded.Do(request)
		if err == nil {
			_ = response.Body.Close()
		}
		if reached := arrived.Swap(0) == 1; reached != passes || errors.Is(err, ErrWrite) == passes {
			t.Errorf("%s: reached the server: %t; error: %v", line, reached, err)
		}
	}
}
