package cloudauth_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/source/cloudauth"
)

func TestGoogleRegistry(t *testing.T) {
	metadata := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Metadata-Flavor", "Google")
		if !strings.HasSuffix(r.URL.Path, "/token") {
			http.NotFound(w, r)
			return
		}
		_, _ = io.WriteString(w, `{"access_token":"mock-token","expires_in":3600,"token_type":"Bearer"}`)
	}))
	defer metadata.Close()
	t.Setenv("GCE_METADATA_HOST", metadata.Listener.Addr().String())
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", "")
	t.Setenv("HOME", t.TempDir())

	for _, test := range []struct {
		name, url, account string
		want               source.Login
	}{
		{name: "own identity", url: "oci://europe-docker.pkg.dev/shop/charts", want: source.Login{Username: "oauth2accesstoken", Password: "mock-token"}},
		{name: "not Google's registry", url: "oci://registry.example.com/shop/charts"},
		{name: "an account is never replaced by our own identity", url: "oci://europe-docker.pkg.dev/shop/charts", account: "puller"},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := cloudauth.New(cloudauth.Options{}).Login(t.Context(), source.Identity{
				Source:   source.Ref{Kind: "OCIRepository", Namespace: "apps", Name: "charts"},
				Provider: "gcp", URL: test.url, ServiceAccount: test.account,
			})
			if wantErr := test.want == (source.Login{}); got != test.want || (err != nil) != wantErr {
				t.Errorf("got %+v, %v; want %+v", got, err, test.want)
			}
		})
	}
}

func TestGitHubApp(t *testing.T) {
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/app/installations/7/access_tokens") || !strings.HasPrefix(r.Header.Get("Authorization"), "Bearer ey") {
			http.NotFound(w, r)
			return
		}
		w.WriteHeader(http.StatusCreated)
		_, _ = io.WriteString(w, `{"token":"installation-token","expires_at":"2099-01-01T00:00:00Z"}`)
	}))
	defer api.Close()
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	got, err := cloudauth.New(cloudauth.Options{}).Login(t.Context(), source.Identity{
		Source:   source.Ref{Kind: "GitRepository", Namespace: "apps", Name: "fleet"},
		Provider: "github",
		SecretData: map[string][]byte{
			"githubAppID":             []byte("3"),
			"githubAppInstallationID": []byte("7"),
			"githubAppBaseURL":        []byte(api.URL),
			"githubAppPrivateKey":     pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}),
		},
	})
	if want := (source.Login{Username: "x-access-token", Password: "installation-token"}); got != want || err != nil {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}
