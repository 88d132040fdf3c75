package page

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/ui"
)

var mayGetConfigMaps = rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"configmaps"}, Verbs: []string{"get"}}

// serveLocally returns the address that the plugin would print, and its holder.
func serveLocally(t *testing.T, config *rest.Config, namespaces ...string) (address string, holder visitor) {
	t.Helper()
	page, err := ui.ListenLocally(t.Context(), config, 0, namespaces...)
	must(t, err)
	ended := make(chan error)
	go func() { ended <- page.Serve(t.Context()) }()
	t.Cleanup(func() { must(t, <-ended) })
	origin, key, _ := strings.Cut(page.URL(), "/#key=")
	return page.URL(), visitor{t, &http.Client{Timeout: waitLimit}, origin, http.Header{"Authorization": {"Bearer " + key}}}
}

func TestLocalPageNeedsItsKeyAndHost(t *testing.T) {
	t.Parallel()
	p := releasePreview(t, "local", "web", v1alpha1.VerdictChanges, nil)
	_, v := serveLocally(t, plane.Config, "local")
	_, another := serveLocally(t, plane.Config, "local")
	v.awaitList("", addressOf(p))
	port := v.origin[strings.LastIndex(v.origin, ":"):]
	for _, path := range []string{"/api/previews", "/api/previews/" + addressOf(p), "/api/reports/" + addressOf(p)} {
		v.with("Host", "localhost"+port).with("Accept-Encoding", "identity").expect(path, http.StatusOK, "1.1.0")
		for _, key := range []string{"", "Bearer ", another.header.Get("Authorization")} {
			v.with("Authorization", key).expect(path, http.StatusUnauthorized)
		}
		for _, host := range []string{"rebound.test", "127.0.0.1.rebound.test", "localhost.rebound.test"} {
			v.with("Host", host+port).expect(path, http.StatusMisdirectedRequest)
		}
		v.with("Sec-Fetch-Site", "cross-site").expect(path, http.StatusForbidden)
		v.with("Sec-Fetch-Site", "same-site").expect(path, http.StatusForbidden)
	}
	page := v.with("Authorization", "").expect("/previews/"+addressOf(p), http.StatusOK)
	if key := strings.TrimPrefix(v.header.Get("Authorization"), "Bearer "); strings.Contains(page.text, key) || strings.Contains(page.text, "1.1.0") {
		t.Error("the HTML holds the key or a result")
	}
	if policy := page.Header.Get("Content-Security-Policy"); strings.Contains(policy, "unsafe") || !strings.HasPrefix(policy, "default-src 'none'") {
		t.Errorf("the policy is %s", policy)
	}
}

func TestLocalPageHasTheUsersRights(t *testing.T) {
	t.Parallel()
	own, foreign := releasePreview(t, "mine-a", "web", v1alpha1.VerdictChanges, nil), releasePreview(t, "mine-b", "web", v1alpha1.VerdictChanges, nil)
	revoke := grant(t, "mine-a", user("developer"), may("get list watch", "releasepreviews"))
	direct := clientAs(t, user("developer").Name)
	eventually(t, func() string {
		return map[bool]string{true: "the right never came"}[direct.Get(t.Context(), client.ObjectKeyFromObject(own), own.DeepCopy()) != nil]
	})
	_, v := serveLocally(t, configAs(user("developer").Name), "", "mine-a")
	version := v.awaitList("", addressOf(own))
	v.expect("/api/previews", http.StatusOK, "ReleasePreviews are listed only in the namespace mine-a", "no right to list BranchPreviews")
	v.expect("/api/reports/"+addressOf(foreign), http.StatusNotFound)
	v.expect("/api/reports/"+addressOf(own), http.StatusOK, "no right to read ConfigMaps", ".spec.image")
	grant(t, "mine-a", user("developer"), mayGetConfigMaps)
	eventually(t, func() string {
		return map[bool]string{false: "the full report never came"}[strings.Contains(v.get("/api/reports/"+addressOf(own)).text, "whole-web")]
	})
	revoke()
	if got, _ := v.list("", version); len(got) > 0 {
		t.Errorf("the list still has %q", got)
	}
}

// breakableLink leads to the API server. While it is broken, it answers as a load balancer without backends does.
func breakableLink(t *testing.T) (config *rest.Config, setBroken func(bool)) {
	target, err := url.Parse(plane.Config.Host)
	must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.Transport, err = rest.TransportFor(plane.Config)
	must(t, err)
	var broken atomic.Bool
	link := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if broken.Load() {
			http.Error(w, "no backend", http.StatusServiceUnavailable)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(link.Close)
	return &rest.Config{Host: link.URL, QPS: -1}, func(now bool) {
		broken.Store(now)
		link.CloseClientConnections()
	}
}

// An empty list needs no review of rights, so only the watch can tell of the outage.
func TestEmptyListIsNotCurrentInAnOutage(t *testing.T) {
	t.Parallel()
	config, setBroken := breakableLink(t)
	_, v := serveLocally(t, config, "outage")
	v.awaitList("")
	awaitStatus := func(want int) {
		eventually(t, func() string {
			if got := v.get("/api/previews"); got.StatusCode != want {
				return fmt.Sprintf("want %d, got %d: %s", want, got.StatusCode, got.text)
			}
			return ""
		})
	}
	setBroken(true)
	awaitStatus(http.StatusServiceUnavailable)
	p := releasePreview(t, "outage", "web", v1alpha1.VerdictChanges, nil)
	setBroken(false)
	awaitStatus(http.StatusOK)
	v.awaitList("", addressOf(p))
}
