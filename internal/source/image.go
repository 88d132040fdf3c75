package source

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	ociremote "github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	corev1 "k8s.io/api/core/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// How long a registry has to answer, and how long each kind of answer stands.
const (
	imageTimeout     = 4 * time.Second
	keepImageFound   = 10 * time.Minute
	keepImageMissing = 5 * time.Second
	keepImageFailure = time.Minute
)

// Images asks registries whether they have container images, under the Downloader's rules for hosts.
type Images struct {
	downloader *Downloader
	answers    *lru.Cache[answer[bool]]
	hosts      *memo[bool]
	turns      turns
}

// NewImages returns an Images with an empty cache.
func NewImages(d *Downloader) *Images {
	return &Images{downloader: d, answers: lru.New[answer[bool]]("images", 1<<20), hosts: newMemo[bool]("image-hosts", 64<<10, keepImageMissing, keepImageMissing)}
}

// ImageQuery is a question about one image, whose name must hold no secret.
type ImageQuery struct {
	Image string
	// PullSecrets must be ones that production itself uses for the image's registry.
	PullSecrets []*corev1.Secret
	// Fresh takes nothing from the cache but that an image exists.
	Fresh bool
}

// ErrInvalidImage is returned for a text that no registry could be asked about.
var ErrInvalidImage = errors.New("it is not a valid image name")

// RegistryOf returns the host that serves an image, or "" for an invalid name.
func RegistryOf(image string) string {
	reference, err := name.ParseReference(image)
	if err != nil {
		return ""
	}
	return reference.Context().RegistryStr()
}

// Has returns an error, in our own words, unless the registry gave a clear answer.
func (i *Images) Has(ctx context.Context, access Access, query ImageQuery) (bool, error) {
	reference, err := name.ParseReference(query.Image)
	if err != nil {
		return false, ErrInvalidImage
	}
	like := Ref{Kind: sourcev1.OCIRepositoryKind, Namespace: access.Namespace}
	r := &remote{
		spec: remoteSpec{ref: like}, url: &url.URL{Scheme: "https", Host: reference.Context().RegistryStr()},
		transport: i.downloader.transport, hosts: newHostPolicy(i.downloader.options.AllowedHosts, access, like),
	}
	// The search goes through every source of the cluster, and a fleet has many images from one registry.
	if _, err := i.hosts.load(ctx, access.Namespace+"/"+r.url.Host, func() (bool, int, error) { return true, 64, r.hosts.check(ctx, "", r.url) }); err != nil {
		return false, whyNotAsked(err, "the registry")
	}
	r.pullSecrets = query.PullSecrets
	auth := r.registryAuth(r.url.Host, reference.Context().RepositoryStr())
	login, _ := auth.Authorization() // A fixed login has no error.
	key := lru.Key(reference.Name(), login)
	release, err := i.turns.take(ctx, key)
	if err != nil {
		return false, errImageTime
	}
	defer release()
	if known, ok := i.answers.Get(key); ok && time.Now().Before(known.expires) && (known.value || !query.Fresh) {
		return known.value, known.err
	}
	found, err := askRegistry(ctx, r, auth, reference)
	keep := keepImageMissing
	switch {
	case ctx.Err() != nil:
		return false, errImageTime
	case err != nil:
		keep = keepImageFailure
	case found:
		keep = keepImageFound
	}
	i.answers.Put(key, answer[bool]{found, err, time.Now().Add(keep)}, 256)
	return found, err
}

var errImageTime = problem.Unable(v1alpha1.DownloadFailedReason, "the time for asking registries ran out")

func whyNotAsked(err error, host string) error {
	if problem.From(err).Reason != v1alpha1.RefusedReason {
		return problem.Unable(v1alpha1.DownloadFailedReason, "the cluster's sources, which say what hosts are allowed, could not be listed")
	}
	return problem.Unable(v1alpha1.RefusedReason, "%s is not in --allowed-source-hosts", host)
}

// askRegistry sends HEAD, which registries do not count as a pull.
func askRegistry(ctx context.Context, r *remote, auth authn.Authenticator, reference name.Reference) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, imageTimeout)
	defer cancel()
	var through http.RoundTripper = limitedTransport{r, 1 << 20}
	if auth != authn.Anonymous {
		through = encryptedTransport{through}
	}
	_, err := ociremote.Head(reference, ociremote.WithContext(ctx), ociremote.WithTransport(through), ociremote.WithAuth(auth),
		ociremote.WithRetryBackoff(ociremote.Backoff{Steps: 1}), ociremote.WithRetryStatusCodes())
	if err == nil {
		return true, nil
	}
	if refusal := r.refusal.Load(); refusal != nil {
		return false, whyNotAsked(refusal, fmt.Sprintf("a host to which %s sends its clients", r.url.Host))
	}
	if answer, ok := errors.AsType[*transport.Error](err); ok {
		// A 404 from the token server proves nothing.
		if answer.StatusCode == http.StatusNotFound && answer.Request != nil && strings.Contains(answer.Request.URL.Path, "/manifests/") {
			return false, nil
		}
		if slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden}, answer.StatusCode) {
			return false, problem.Unable(v1alpha1.AccessDeniedReason, "the registry wants a login that the preview does not have")
		}
		err = statusError(answer.StatusCode)
	}
	return false, problem.Unable(v1alpha1.DownloadFailedReason, "%s", cause(err))
}

// encryptedTransport keeps a login off plain HTTP, on which the client falls back for private addresses.
type encryptedTransport struct{ http.RoundTripper }

func (t encryptedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != "https" && !net.ParseIP(request.URL.Hostname()).IsLoopback() {
		return nil, http.ErrSchemeMismatch
	}
	return t.RoundTripper.RoundTrip(request)
}
