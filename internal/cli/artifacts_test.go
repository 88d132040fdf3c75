package cli

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"k8s.io/client-go/rest"
)

// The servers here stand in for the API server's proxy and for a forwarded port.
func TestArtifactRoutes(t *testing.T) {
	echo := func(name string) *httptest.Server {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = fmt.Fprintf(w, "%s %s [%s]", name, r.URL.Path, r.Header.Get("Authorization"))
		}))
		t.Cleanup(server.Close)
		return server
	}
	apiServer, forwarded := echo("proxy"), echo("direct")
	address := forwarded.Listener.Addr().String()
	const inCluster, proxied = "http://source-controller.flux-system.svc.cluster.local.", "proxy /k8s/api/v1/namespaces/flux-system/services/"
	for _, test := range []struct{ name, flag, variable, url, want string }{
		{"service", "", "", inCluster + "/git/a.tar.gz", proxied + "source-controller:80/proxy/git/a.tar.gz [Bearer token]"},
		{"port", "", "", "http://source-controller-shard1.flux-system.svc:9090/a", proxied + "source-controller-shard1:9090/proxy/a [Bearer token]"},
		{"dots", "", "", inCluster + "/../../a", proxied + "source-controller:80/proxy/a [Bearer token]"},
		{"flag", "http://" + address + "/", "", inCluster + "/a", "direct /a []"},
		{"variable", "", address, inCluster + "/a", "direct /a []"},
		{"another service", address, "", "http://source-watcher.flux-system.svc/a", proxied + "source-watcher:80/proxy/a [Bearer token]"},
		{"no service", "", "", forwarded.URL + "/a", "direct /a []"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Setenv(sourceControllerVariable, test.variable)
			t.Setenv(sourceWatcherVariable, "")
			route, err := newArtifacts(&rest.Config{Host: apiServer.URL + "/k8s", BearerToken: "token"}, test.flag)
			if err != nil {
				t.Fatal(err)
			}
			body, err := route.fetch(t.Context(), test.url)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = body.Close() }()
			if got, err := io.ReadAll(body); err != nil || string(got) != test.want {
				t.Errorf("want %s, got %s, %v", test.want, got, err)
			}
		})
	}
}
