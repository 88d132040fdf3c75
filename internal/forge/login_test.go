package forge

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
)

// locate makes no request, so these hosts are only text.
func TestLocate(t *testing.T) {
	for _, tt := range []struct {
		provider                         v1alpha1.ForgeProvider
		production, url, api, repository string
		productions                      bool
	}{
		{"github", "https://github.com/shop/fleet", "", "https://api.github.com", "shop/fleet", true},
		{"github", "https://x:y@GitHub.com/shop/fleet.git/", "https://api.github.com/", "https://api.github.com", "shop/fleet", true},
		{"github", "ssh://git@ssh.github.com:443/shop/fleet.git", "", "https://api.github.com", "shop/fleet", true},
		{"github", "https://shop.ghe.com/shop/fleet", "", "https://api.shop.ghe.com", "shop/fleet", true},
		{"github", "ssh://git@git.example:2222/shop/fleet", "", "https://git.example/api/v3", "shop/fleet", true},
		{"github", "https://git.example/shop/fleet", "https://git.example/api/v3/", "https://git.example/api/v3", "shop/fleet", true},
		{"github", "https://git.example/shop/fleet", "http://git.example", "http://git.example/api/v3", "shop/fleet", false},
		{"github", "https://git.example/shop/fleet", "https://git.example:8443", "https://git.example:8443/api/v3", "shop/fleet", false},
		{"github", "https://mirror.example/shop/fleet", "https://github.com", "https://api.github.com", "shop/fleet", false},
		{"gitlab", "https://gitlab.com/shop/ops/fleet.git", "", "https://gitlab.com/api/v4", "shop/ops/fleet", true},
		{"gitlab", "https://git.example/lab/shop/fleet.git", "https://git.example/lab", "https://git.example/lab/api/v4", "shop/fleet", true},
		{"gitlab", "ssh://git@git.example/lab/fleet.git", "https://git.example/lab/api/v4", "https://git.example/lab/api/v4", "lab/fleet", true},
		{"gitea", "http://git.example:3000/tea/shop/fleet.git", "", "http://git.example:3000/tea/api/v1", "shop/fleet", true},
		{"forgejo", "ssh://git@ssh.example/shop/fleet.git", "https://git.example/forge/", "https://git.example/forge/api/v1", "shop/fleet", false},
	} {
		at, err := locate(v1alpha1.PullRequestFilter{Provider: tt.provider, URL: tt.url}, tt.production)
		if err != nil || at.api.String() != tt.api || at.repository != tt.repository || at.productions != tt.productions {
			t.Errorf("%+v: got %s, %s, %v, %v", tt, at.api, at.repository, at.productions, err)
		}
	}
	for _, production := range []string{"https://git.example/fleet", "https://git.example/../user", "https://git.example/a/b%3Fc", "https://u:" + token + "@[/a/b"} {
		if _, err := locate(v1alpha1.PullRequestFilter{Provider: "github"}, production); err == nil || strings.Contains(err.Error(), token) {
			t.Errorf("%s: got %v", production, err)
		}
	}
}

func TestCredentials(t *testing.T) {
	const denied, refused, anonymous = v1alpha1.AccessDeniedReason, v1alpha1.RefusedReason, "if the repository is private"
	own := func(data map[string]string) func(*bed) {
		return func(b *bed) { b.secrets["team/forge"], b.query.Filter.SecretRef = data, named("forge") }
	}
	// Production moves to another server, which is never called.
	elsewhere := func(b *bed) {
		git := httptest.NewServer(http.NotFoundHandler())
		b.Cleanup(git.Close)
		b.query.Production.Spec.URL, b.query.Filter.URL = git.URL+"/shop/fleet", b.server.URL
	}
	allowed := func(b *bed) { b.client = New(b.secrets, []string{b.server.Listener.Addr().String()}) }
	inURL := func(b *bed) {
		spec := &b.query.Production.Spec
		spec.SecretRef, spec.URL = nil, strings.Replace(spec.URL, "://", "://git:"+token+"@", 1)
	}
	good := own(map[string]string{"password": token})
	for name, tt := range map[string]struct {
		setup        []func(*bed)
		reason, text string
		calls        int
	}{
		"production's":                      {calls: 1},
		"in production's URL":               {setup: []func(*bed){inURL}, calls: 1},
		"saved by an editor":                {setup: []func(*bed){own(map[string]string{"bearerToken": "\ufeff" + token + "\r\n"})}, calls: 1},
		"its own, on another host":          {setup: []func(*bed){elsewhere, allowed, good}, calls: 1},
		"a host that is not allowed":        {[]func(*bed){elsewhere, good}, refused, "--allowed-source-hosts", 0},
		"production's stays on its host":    {[]func(*bed){elsewhere, allowed}, denied, anonymous, 1},
		"production's URL stays there too":  {[]func(*bed){elsewhere, allowed, inURL}, denied, anonymous, 1},
		"production's, by name":             {[]func(*bed){elsewhere, allowed, func(b *bed) { b.query.Filter.SecretRef = named("git") }}, refused, "only to production's host", 0},
		"another namespace's":               {[]func(*bed){func(b *bed) { b.secrets["other/git"], b.query.Namespace = b.secrets["team/git"], "other" }}, denied, anonymous, 1},
		"a key that no GitRepository sends": {[]func(*bed){own(map[string]string{"token": token})}, denied, "password or bearerToken", 0},
		"an SSH key's passphrase":           {[]func(*bed){own(map[string]string{"identity": "key", "password": token})}, denied, "password or bearerToken", 0},
		"two lines":                         {[]func(*bed){own(map[string]string{"password": token + "\nX: y"})}, denied, "line break", 0},
		"a missing Secret":                  {[]func(*bed){func(b *bed) { b.query.Filter.SecretRef = named("gone") }}, denied, "Secret/team/gone", 0},
	} {
		eachForge(t, name, func(b *bed) {
			for _, setup := range tt.setup {
				setup(b)
			}
			if tt.reason == "" {
				b.numbers()
			} else {
				b.fails(tt.reason, tt.text)
			}
			if got := b.forge.Listings(); got != tt.calls {
				b.Errorf("%d calls, want %d", got, tt.calls)
			}
		})
	}
}

func TestSelfHosted(t *testing.T) {
	eachForge(t, "with its own CA and a sub-path", func(b *bed) {
		server := httptest.NewUnstartedServer(http.StripPrefix("/forge", b.forge))
		server.Config.ErrorLog = log.New(io.Discard, "", 0)
		server.StartTLS()
		defer server.Close()
		b.query.Production.Spec.URL, b.query.Filter.URL = server.URL+"/forge/shop/fleet", server.URL+"/forge"
		b.fails(v1alpha1.DownloadFailedReason, "certSecretRef")

		b.secrets["team/ca"], b.query.Filter.CertSecretRef = map[string]string{"ca.crt": token}, named("ca")
		b.fails(v1alpha1.AccessDeniedReason, "no valid certificate")

		authority := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
		b.secrets["team/ca"]["ca.crt"] = authority
		b.numbers()

		b.secrets["team/git"]["ca.crt"], b.query.Filter.CertSecretRef = authority, nil
		b.numbers()
	})
}

func TestGitHubApp(t *testing.T) {
	b := newBed(t, forges.GitHub)
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the App signed in elsewhere") }))
	defer other.Close()
	b.secrets["team/git"] = map[string]string{
		"githubAppID": "1", "githubAppInstallationID": "2", "githubAppBaseURL": other.URL,
		"githubAppPrivateKey": string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})),
	}
	b.fails(v1alpha1.AccessDeniedReason, "on another host")

	var issued atomic.Int32
	b.forge.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/api/v3/app/installations/2/access_tokens" {
			return false
		}
		issued.Add(1)
		w.WriteHeader(http.StatusCreated)
		_, _ = fmt.Fprintf(w, `{"token":%q,"expires_at":%q}`, token, time.Now().Add(time.Hour).Format(time.RFC3339))
		return true
	})
	b.secrets["team/git"]["githubAppBaseURL"] = b.server.URL + "/api/v3"
	b.numbers()
	b.numbers()
	if issued.Load() != 1 {
		t.Errorf("%d tokens were issued for two listings", issued.Load())
	}
}
