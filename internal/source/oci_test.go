package source

import (
	"archive/tar"
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-containerregistry/pkg/name"
	ociregistry "github.com/google/go-containerregistry/pkg/registry"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	ociremote "github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
)

// testRegistry holds the chart "team/app", whose layer is chartOf(tag), under several tags.
func testRegistry(t *testing.T) (handler http.Handler, digests map[string]string) {
	handler = ociregistry.New(ociregistry.Logger(log.New(io.Discard, "", 0)))
	host := serve(t, handler).Listener.Addr().String()
	digests = map[string]string{}
	for _, tag := range []string{"1.0.0", "1.1.0_build", "1.2.0-rc.1", "v2.0.0", "latest"} {
		image := must(mutate.AppendLayers(empty.Image,
			static.NewLayer(tarball(files{"first": tag}, &tar.Header{Name: "link", Typeflag: tar.TypeSymlink, Linkname: "first"}), "application/x-first"),
			static.NewLayer(chartOf(tag), chartLayerType)))
		check(t, ociremote.Write(must(name.NewTag(host+"/team/app:"+tag)), image))
		digests[tag] = must(image.Digest()).String()
	}
	return handler, digests
}

func chartOf(tag string) []byte { return tarball(files{"app/Chart.yaml": tag, "app/logo.png": ""}) }

func ociURL(t *testing.T, handler http.Handler) string {
	return "oci://" + serve(t, handler).Listener.Addr().String()
}

func TestOCIRepository(t *testing.T) {
	handler, digests := testRegistry(t)
	address := ociURL(t, handler) + "/team/app"
	type ref = sourcev1.OCIRepositoryRef
	extract := &sourcev1.OCILayerSelector{MediaType: chartLayerType}
	for _, test := range []struct {
		ref      *ref
		selector *sourcev1.OCILayerSelector
		tag      string
		want     files
		class    string
	}{
		{tag: "latest", want: files{"first": "latest"}},
		{ref: &ref{Digest: digests["1.0.0"], Tag: "latest"}, want: files{"first": "1.0.0"}},
		{ref: &ref{SemVer: "1.x", Tag: "latest"}, tag: "1.0.0", want: files{"first": "1.0.0"}},
		{ref: &ref{SemVer: ">=0.0.0-0", SemverFilter: "-rc"}, tag: "1.2.0-rc.1", want: files{"first": "1.2.0-rc.1"}},
		{ref: &ref{SemVer: "1.x"}, selector: extract, tag: "1.1.0_build", want: files{"app/Chart.yaml": "1.1.0_build"}},
		{
			ref: &ref{SemVer: "*"}, selector: &sourcev1.OCILayerSelector{MediaType: chartLayerType, Operation: "copy"},
			tag: "v2.0.0", want: files{"app/Chart.yaml": "v2.0.0", "app/logo.png": ""},
		},
		{ref: &ref{Tag: "9.9.9"}, class: notFoundClass},
		{ref: &ref{Tag: "../../other/manifests/latest"}, class: notFoundClass},
		{ref: &ref{SemVer: ">=9"}, class: notFoundClass},
		{selector: &sourcev1.OCILayerSelector{MediaType: "text/plain"}, class: notFoundClass},
		{ref: &ref{SemVer: "*", SemverFilter: "("}, class: string(v1alpha1.BuildFailed)},
	} {
		repo := &sourcev1.OCIRepository{Spec: sourcev1.OCIRepositorySpec{URL: address, Reference: test.ref, LayerSelector: test.selector, Insecure: true}}
		snapshot, err := newDownloader(t, "127.0.0.1").Snapshot(t.Context(), Access{}, repo)
		if test.class != "" {
			wantProblem(t, err, test.class, "OCIRepository/")
			continue
		}
		check(t, err)
		want := test.tag + "@" + digests[test.tag]
		if test.tag == "" {
			want = test.ref.Digest
		}
		if snapshot.Revision != want {
			t.Errorf("%+v: revision %s, want %s", test.ref, snapshot.Revision, want)
		}
		wantContent(t, snapshot, test.want)
		archive := must(snapshot.Archive(t.Context()))
		wantContent(t, must(newStore(t, StoreOptions{Fetch: serving(archive)}).Snapshot(withArtifact("", archive))), test.want)
	}
}

func TestOCICharts(t *testing.T) {
	handler, _ := testRegistry(t)
	c, d := newCluster(t), newDownloader(t)
	c.secret("login", files{"username": "flux", "password": password})
	repo := &sourcev1.HelmRepository{ObjectMeta: c.named("charts"), Spec: sourcev1.HelmRepositorySpec{
		Type: "oci", URL: ociURL(t, withPassword(handler)) + "/team", Insecure: true, SecretRef: &meta.LocalObjectReference{Name: "login"},
	}}
	c.create(repo)
	if got, want := must(d.OCITags(t.Context(), c.access(), repo, "app")), []string{"1.2.0-rc.1", "1.1.0+build", "1.0.0"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !bytes.Equal(must(d.OCIChart(t.Context(), c.access(), repo, "app", "1.1.0+build")), chartOf("1.1.0_build")) {
		t.Error("got another chart")
	}
	_, err := d.OCITags(t.Context(), c.access(), repo, "absent")
	wantProblem(t, err, notFoundClass, "team/absent")
	_, err = d.OCIChart(t.Context(), c.access(), repo, "../other/app", "1.0.0")
	wantProblem(t, err, v1alpha1.RefusedReason, "leads out of")
	_, err = NewDownloader(newStore(t, StoreOptions{MaxDownloadBytes: 10}), DownloaderOptions{}).OCIChart(t.Context(), c.access(), repo, "app", "1.0.0")
	wantProblem(t, err, v1alpha1.LimitExceededReason, "download limit")
	repo.Spec.URL += "/moved"
	_, err = d.OCITags(t.Context(), c.access(), repo, "app")
	wantProblem(t, err, v1alpha1.RefusedReason, "needs credentials")
}

// cloudStandIn gives every identity the test's password.
type cloudStandIn struct {
	asked atomic.Int32
	// account is that of the last login.
	account string
}

func (c *cloudStandIn) Login(_ context.Context, identity Identity) (Login, error) {
	c.account = identity.ServiceAccount
	c.asked.Add(1)
	return Login{Username: "flux", Password: password}, nil
}

func TestRegistryCredentials(t *testing.T) {
	handler, _ := testRegistry(t)
	address := ociURL(t, withPassword(handler))
	host := strings.TrimPrefix(address, "oci://")
	pull := fmt.Sprintf(`{"auths": {%q: {"username": "flux", "password": "wrong"}, %q: {"username": "flux", "password": %q}}}`, host, "https://"+host+"/team", password)
	for name, spec := range map[string]sourcev1.OCIRepositorySpec{
		"pull secret":     {SecretRef: &meta.LocalObjectReference{Name: "pull"}},
		"service account": {ServiceAccountName: "puller"},
		"provider":        {Provider: "aws"},
	} {
		t.Run(name, func(t *testing.T) {
			c, cloud := newCluster(t), &cloudStandIn{}
			c.secret("pull", files{corev1.DockerConfigJsonKey: pull})
			c.create(&corev1.ServiceAccount{ObjectMeta: c.named("puller"), ImagePullSecrets: []corev1.LocalObjectReference{{Name: "pull"}}})
			spec.URL, spec.Insecure = address+"/team/app", true
			repo := &sourcev1.OCIRepository{ObjectMeta: c.named("app"), Spec: spec}
			d := NewDownloader(newStore(t, StoreOptions{}), DownloaderOptions{AllowedHosts: []string{host}, CloudAuth: cloud, Flux: flux.Installation{Namespace: c.namespace}})

			_, err := d.Snapshot(t.Context(), c.access(), repo)
			wantProblem(t, err, v1alpha1.RefusedReason, "needs credentials")
			if cloud.asked.Load() > 0 {
				t.Error("the branch chose an identity")
			}
			c.create(repo)
			wantContent(t, must(d.Snapshot(t.Context(), c.access(), repo)), files{"first": "latest"})
		})
	}
}

func TestCloudIdentityIsSourceControllers(t *testing.T) {
	handler, _ := testRegistry(t)
	address, c, cloud := ociURL(t, withPassword(handler)), newCluster(t), &cloudStandIn{}
	labels := map[string]string{"app": flux.SourceController}
	c.create(&appsv1.Deployment{ObjectMeta: c.named(flux.SourceController), Spec: appsv1.DeploymentSpec{
		Selector: &metav1.LabelSelector{MatchLabels: labels},
		Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: corev1.PodSpec{
			Containers: []corev1.Container{{Name: "manager", Image: "sc", Args: []string{"--default-service-account=tenant"}}},
		}},
	}})
	c.create(&corev1.ServiceAccount{ObjectMeta: c.named("named")})
	d := NewDownloader(newStore(t, StoreOptions{}), DownloaderOptions{CloudAuth: cloud, Flux: flux.Installation{Namespace: c.namespace}})
	for named, want := range map[string]string{"": "tenant", "named": "named"} {
		repo := &sourcev1.OCIRepository{ObjectMeta: c.named("as-" + want), Spec: sourcev1.OCIRepositorySpec{URL: address + "/team/app", Insecure: true, Provider: "aws", ServiceAccountName: named}}
		c.create(repo)
		if must(d.Snapshot(t.Context(), c.access(), repo)); cloud.account != want {
			t.Errorf("a source with the account %q logged in as %q", named, cloud.account)
		}
	}
	charts := &sourcev1.HelmRepository{ObjectMeta: c.named("charts"), Spec: sourcev1.HelmRepositorySpec{Type: "oci", URL: address + "/team", Insecure: true, Provider: "aws"}}
	c.create(charts)
	if must(d.OCITags(t.Context(), c.access(), charts, "app")); cloud.account != "" {
		t.Errorf("a HelmRepository logged in as %q, and Flux uses its own identity", cloud.account)
	}
}

func TestAHelmRepositorysPullSecretMatchesByHost(t *testing.T) {
	handler, _ := testRegistry(t)
	address := ociURL(t, withPassword(handler))
	host := strings.TrimPrefix(address, "oci://")
	entry := func(scope, password string) string {
		return fmt.Sprintf(`%q: {"username": "flux", "password": %q}`, scope, password)
	}
	for name, entries := range map[string]string{
		"another path":       entry("https://"+host+"/elsewhere", password),
		"the bare host wins": entry(host, password) + "," + entry(host+"/team", "wrong"),
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			c.secret("pull", files{corev1.DockerConfigJsonKey: `{"auths": {` + entries + `}}`})
			repo := &sourcev1.HelmRepository{ObjectMeta: c.named("charts"), Spec: sourcev1.HelmRepositorySpec{
				Type: "oci", URL: address + "/team", Insecure: true, SecretRef: &meta.LocalObjectReference{Name: "pull"},
			}}
			c.create(repo)
			if tags, err := newDownloader(t).OCITags(t.Context(), c.access(), repo, "app"); err != nil || len(tags) == 0 {
				t.Errorf("got %v, %v", tags, err)
			}
		})
	}
}

func TestRegistryDetours(t *testing.T) {
	handler, _ := testRegistry(t)
	var reached atomic.Int32
	// The registry's client itself refuses a detour to a private address in figures.
	detour := strings.Replace(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if reached.Add(1); r.URL.Path == "/token" {
			_, _ = io.WriteString(w, `{"token": "granted"}`)
			return
		}
		handler.ServeHTTP(w, r)
	})).URL, "127.0.0.1", "localhost", 1)
	for name, registry := range map[string]http.HandlerFunc{
		"content network": func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "/blobs/") {
				http.Redirect(w, r, detour+r.URL.Path, http.StatusTemporaryRedirect)
				return
			}
			handler.ServeHTTP(w, r)
		},
		"token server": func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bearer granted" {
				w.Header().Set("WWW-Authenticate", `Bearer realm="`+detour+`/token"`)
				w.WriteHeader(http.StatusUnauthorized)
				return
			}
			handler.ServeHTTP(w, r)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			repo := &sourcev1.HelmRepository{ObjectMeta: c.named("charts"), Spec: sourcev1.HelmRepositorySpec{Type: "oci", URL: ociURL(t, registry) + "/team", Insecure: true}}
			c.create(repo)
			reached.Store(0)
			_, err := newDownloader(t).OCIChart(t.Context(), c.access(), repo, "app", "1.0.0")
			wantProblem(t, err, v1alpha1.RefusedReason, "--allowed-source-hosts")
			if reached.Load() > 0 {
				t.Error("an unlisted host was reached")
			}
			if !bytes.Equal(must(newDownloader(t, "localhost").OCIChart(t.Context(), c.access(), repo, "app", "1.0.0")), chartOf("1.0.0")) {
				t.Error("got another chart")
			}
		})
	}
}
