package forge

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	maxPageBytes = 32 << 20
	// A forge that names no time gets the pause that GitHub asks for.
	defaultPause = time.Minute
	maxPause     = 24 * time.Hour
)

// Paused is the error for a forge's rate limit.
type Paused struct {
	Host  string
	Until time.Time
}

func (p *Paused) Error() string {
	return fmt.Sprintf("%s limits the rate of requests, and is left alone until %s", p.Host, p.Until.UTC().Format(time.RFC3339))
}

// gate is the transport of one listing. It keeps every request on the API's origin, heeds rate
// limits, and lets only a list through: the clients would read an empty answer as "none are open".
type gate struct {
	provider  v1alpha1.ForgeProvider
	at        location
	anonymous bool
	next      http.RoundTripper
	pauses    *lru.Cache[time.Time]
	pauseKey  string
	// pages is nil except for GitHub.
	pages *lru.Cache[knownPage]
	// lookup is set once the pages are read. One object is then asked for, which may be missing.
	lookup bool
	// failure outlives the clients that flatten an error to its text.
	failure error
}

func (c *Client) newGate(provider v1alpha1.ForgeProvider, at location, l login) *gate {
	transport := c.transport
	if l.tls != nil || l.proxy != nil {
		transport = transport.Clone()
		transport.DisableKeepAlives = true // Nobody is left to close them.
		transport.TLSClientConfig = l.tls
		if l.proxy != nil {
			transport.Proxy = http.ProxyURL(l.proxy)
		}
	}
	g := &gate{provider: provider, at: at, anonymous: l.token == "", next: transport, pauses: c.pauses, pauseKey: lru.Key(at.api.String(), l.account)}
	if provider == v1alpha1.ForgeGitHub {
		g.pages = c.pages
	}
	return g
}

func (g *gate) RoundTrip(request *http.Request) (response *http.Response, err error) {
	defer func() { g.failure = err }()
	if !sameOrigin(request.URL, g.at.api) {
		return nil, g.failed(v1alpha1.RefusedReason, "it redirects to another address; set spec.pullRequests.url")
	}
	if until, _ := g.pauses.Get(g.pauseKey); time.Now().Before(until) {
		return nil, &Paused{Host: g.at.api.Host, Until: until}
	}
	request = request.Clone(request.Context())
	if g.anonymous {
		request.Header.Del("Authorization")
	}
	var known knownPage
	if g.pages != nil {
		if known, _ = g.pages.Get(pageKey(request)); known.etag != "" {
			request.Header.Set("If-None-Match", known.etag)
		}
	}
	if response, err = g.next.RoundTrip(request); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxPageBytes+1))
	_ = response.Body.Close()
	if response.StatusCode == http.StatusNotModified && known.etag != "" {
		body = known.recall(response)
	}
	if err == nil {
		err = g.check(response, body)
	}
	if err != nil {
		return nil, err
	}
	g.remember(request, response, body)
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

func (g *gate) check(response *http.Response, body []byte) error {
	status := response.StatusCode
	if pause := pauseFor(response, body); pause > 0 {
		until := time.Now().Add(pause)
		g.pauses.Put(g.pauseKey, until, 0)
		if status != http.StatusOK {
			return &Paused{Host: g.at.api.Host, Until: until}
		}
	}
	answered := fmt.Sprintf("it answered %d %s", status, http.StatusText(status))
	denied := status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusNotFound
	switch {
	case g.lookup && (status == http.StatusNotFound || status == http.StatusForbidden):
		return errHidden
	case denied && g.anonymous:
		return g.failed(v1alpha1.AccessDeniedReason, answered+"; if the repository is private, set spec.pullRequests.secretRef")
	case denied:
		return g.failed(v1alpha1.AccessDeniedReason, answered+"; check the provider and URL, and that the token "+tokenNeeds(g.provider))
	case status/100 == 3 && response.Header.Get("Location") != "":
		return nil // A renamed repository. The next request passes this gate too.
	case status != http.StatusOK:
		return g.failed(v1alpha1.DownloadFailedReason, answered)
	case len(body) > maxPageBytes:
		return g.failed(v1alpha1.LimitExceededReason, fmt.Sprintf("a page is larger than the limit of %d MiB", maxPageBytes>>20))
	case !g.lookup && !isList(body):
		return g.failed(v1alpha1.DownloadFailedReason, "its answer is not a list; check the provider and URL")
	}
	return nil
}

// isList accepts only an array of objects. GitLab's client panics on a null in one.
func isList(body []byte) bool {
	var items []*struct{}
	return json.Unmarshal(body, &items) == nil && items != nil && !slices.Contains(items, nil)
}

// pauseFor returns how long an answer asks to be left alone. The last good answer of a quota asks too.
func pauseFor(response *http.Response, body []byte) time.Duration {
	header, status := response.Header, response.StatusCode
	// Times are measured on the server's clock, which need not agree with ours.
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	within := func(pause time.Duration) time.Duration { return min(max(pause, time.Second), maxPause) }
	if after := header.Get("Retry-After"); status >= http.StatusBadRequest {
		if seconds, err := strconv.ParseInt(after, 10, 32); err == nil {
			return within(time.Duration(seconds) * time.Second)
		}
		if until, err := http.ParseTime(after); err == nil {
			return within(until.Sub(now))
		}
	}
	either := func(name string) string { return cmp.Or(header.Get("X-"+name), header.Get(name)) }
	if reset, err := strconv.ParseInt(either("RateLimit-Reset"), 10, 64); err == nil && either("RateLimit-Remaining") == "0" {
		return within(time.Unix(reset, 0).Sub(now))
	}
	if status == http.StatusTooManyRequests || status == http.StatusForbidden && bytes.Contains(bytes.ToLower(body), []byte("rate limit")) {
		return defaultPause
	}
	return 0
}

func (g *gate) failed(reason, why string) error {
	return problem.Unable(reason, "cannot list the pull requests of %s at %s: %s", g.at.repository, g.at.api.Host, why)
}

// explain puts an error in our own words. The clients' quote bodies, which may echo the token.
func (g *gate) explain(err error) error {
	err = cmp.Or(g.failure, err)
	if paused, ok := errors.AsType[*Paused](err); ok {
		return paused
	}
	if known, ok := errors.AsType[*problem.Error](err); ok {
		return known
	}
	why := "it gave no usable answer"
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		why = "the host name does not resolve"
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		why = "its certificate is not trusted; set spec.pullRequests.certSecretRef"
	} else if errno, ok := errors.AsType[syscall.Errno](err); ok {
		why = errno.Error()
	} else if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() {
		why = "it did not answer in time"
	}
	return g.failed(v1alpha1.DownloadFailedReason, why)
}
