package source

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// remote is a repository together with the means to reach it. As an
// http.RoundTripper it is the one gate that every request of a download passes.
type remote struct {
	spec remoteSpec
	// url has no user or password.
	url *url.URL
	credentials
	// lacksLogin is set where Flux would log in and we cannot, so that nothing
	// which the server withholds can be called missing.
	lacksLogin bool
	// key is equal for remotes that get the same answers.
	key string

	hosts     *hostPolicy
	transport http.RoundTripper
	// refusal outlives the clients that flatten an error to its text.
	refusal atomic.Pointer[problem.Error]
}

// openStaged prepares to fetch a source as the branch has it.
func (d *Downloader) openStaged(ctx context.Context, access Access, staged remoteSpec) (*remote, error) {
	if staged.ref.Namespace == "" {
		staged.ref.Namespace = access.Namespace
	}
	namespace := staged.ref.Namespace
	var twin remoteSpec
	if namespace != "" && (staged.logsIn() || staged.certSecret != "" || staged.proxySecret != "") {
		live, err := listSpecs(ctx, access.Live, staged.ref.Kind, namespace)
		if err != nil {
			return nil, problem.From(err)
		}
		twin = staged.closest(live, access.Namespace != "" && access.Namespace != namespace)
	}
	spec := staged.borrow(twin)
	r, err := d.open(ctx, access, spec, twin.url != "")
	if err != nil {
		return nil, err
	}
	r.lacksLogin = staged.logsIn() && !spec.logsIn() || staged.certSecret != "" && spec.certSecret == ""
	r.key = lru.Key(r.key, r.lacksLogin)
	return r, nil
}

// open prepares to fetch with the credentials that spec names. A live source's own host is allowed.
func (d *Downloader) open(ctx context.Context, access Access, spec remoteSpec, live bool) (*remote, error) {
	parsed, err := url.Parse(spec.url)
	if err != nil || parsed.Hostname() == "" || !slices.Contains([]string{"http", "https", "ssh", "oci"}, parsed.Scheme) {
		return nil, invalid(spec.ref, "has a spec.url that is not a valid URL")
	}
	user := parsed.User
	parsed.User = nil
	r := &remote{spec: spec, url: parsed, transport: d.transport, hosts: newHostPolicy(d.options.AllowedHosts, access, spec.ref)}
	r.hosts.inUse[address(parsed)] = live
	if err := r.hosts.check(ctx, r.subject(), parsed); err != nil {
		return nil, err
	}
	if r.credentials, err = d.readCredentials(ctx, access.Live, spec, user); err != nil {
		return nil, err
	}
	r.key = lru.Key(spec.ref, spec.url, spec.insecure, spec.passCredentials, r.fingerprint)
	if r.tls != nil || r.proxy != nil || spec.insecure {
		custom := d.transport.Clone()
		custom.DisableKeepAlives = true // Nobody is left to close them.
		custom.TLSClientConfig = r.tls
		if r.tls == nil && spec.insecure {
			custom.TLSClientConfig = &tls.Config{InsecureSkipVerify: true} // What spec.insecure means to Flux.
		}
		if r.proxy != nil {
			custom.Proxy = http.ProxyURL(r.proxy)
		}
		r.transport = custom
	}
	return r, nil
}

func (r *remote) subject() string { return cmp.Or(r.spec.subject, r.spec.ref.String()) }

func (r *remote) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := r.hosts.check(request.Context(), r.subject(), request.URL); err != nil {
		r.refusal.Store(problem.From(err))
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, err
	}
	first := request
	for first.Response != nil {
		first = first.Response.Request
	}
	if !keepsCredentials(first.URL, request.URL) {
		// Go itself would pass them on to other ports, to subdomains and to plain HTTP.
		request = request.Clone(request.Context())
		request.Header.Del("Authorization")
		request.Header.Del("Referer")
	}
	return r.transport.RoundTrip(request)
}

func keepsCredentials(from, to *url.URL) bool {
	upgraded := from.Scheme == "http" && to.Scheme == "https" && address(from) == address(to)
	return upgraded || sameOrigin(from, to)
}

func sameOrigin(a, b *url.URL) bool {
	return a.Scheme == b.Scheme && strings.EqualFold(a.Hostname(), b.Hostname()) && portOf(a) == portOf(b)
}

// failed classifies an error met while fetching what, such as "the index".
func (r *remote) failed(ctx context.Context, what string, err error) error {
	if refusal := r.refusal.Load(); refusal != nil && ctx.Err() == nil {
		return refusal
	}
	status, _ := errors.AsType[statusError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	denied := status == http.StatusUnauthorized || status == http.StatusForbidden
	switch {
	case r.lacksLogin && (denied || untrusted || status == http.StatusNotFound):
		return r.needsCredentials()
	case denied:
		return problem.Unable(v1alpha1.AccessDeniedReason,
			"cannot fetch %s of %s: %v; check its URL and credentials", what, r.subject(), status).About(r.subject())
	default:
		return failed(ctx, v1alpha1.DownloadFailedReason, "fetch "+what+" of "+r.subject(), err)
	}
}

// missing reports that the server has no such thing, if its word can be taken.
func (r *remote) missing(what string) error {
	if r.lacksLogin {
		return r.needsCredentials()
	}
	return notFound("%s has no %s", r.subject(), what)
}

func (r *remote) needsCredentials() error {
	return problem.Unable(v1alpha1.RefusedReason,
		"%s needs credentials, and previews take them only from a live source with the same namespace and URL; merge the source on its own first",
		r.subject()).About(r.subject())
}
