package source

import (
	"net/url"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
)

// remoteSpec is what the spec of a Git, OCI or Helm repository says about reaching it.
type remoteSpec struct {
	ref Ref
	url string
	// subject, if set, names in errors what is no source object.
	subject string

	secret, certSecret, proxySecret string
	serviceAccount, provider        string
	insecure, passCredentials       bool
}

func specOf(obj sourcev1.Source) remoteSpec {
	spec := remoteSpec{ref: RefOf(obj)}
	switch typed := obj.(type) {
	case *sourcev1.GitRepository:
		s := typed.Spec
		spec.url, spec.secret, spec.proxySecret = s.URL, nameOf(s.SecretRef), nameOf(s.ProxySecretRef)
		spec.serviceAccount, spec.provider = s.ServiceAccountName, s.Provider
	case *sourcev1.OCIRepository:
		s := typed.Spec
		spec.url, spec.secret, spec.certSecret, spec.proxySecret = s.URL, nameOf(s.SecretRef), nameOf(s.CertSecretRef), nameOf(s.ProxySecretRef)
		spec.serviceAccount, spec.provider, spec.insecure = s.ServiceAccountName, s.Provider, s.Insecure
	case *sourcev1.HelmRepository:
		s := typed.Spec
		spec.url, spec.secret, spec.certSecret, spec.passCredentials = s.URL, nameOf(s.SecretRef), nameOf(s.CertSecretRef), s.PassCredentials
		if s.Type == sourcev1.HelmRepositoryTypeOCI {
			spec.provider, spec.insecure = s.Provider, s.Insecure
		}
	}
	if spec.provider == sourcev1.GenericOCIProvider {
		spec.provider = ""
	}
	return spec
}

func nameOf(ref *meta.LocalObjectReference) string {
	if ref == nil {
		return ""
	}
	return ref.Name
}

// logsIn reports whether the source tells the server who it is.
func (s remoteSpec) logsIn() bool {
	parsed, err := url.Parse(s.url)
	return s.secret != "" || s.serviceAccount != "" || s.provider != "" || err == nil && parsed.User != nil
}

// repository is the URL in a form that is equal for equal repositories, or "" if it is not valid.
func (s remoteSpec) repository() string {
	parsed, err := url.Parse(s.url)
	if err != nil {
		return ""
	}
	return parsed.Scheme + "://" + strings.ToLower(parsed.Hostname()) + ":" + portOf(parsed) +
		strings.TrimRight(parsed.EscapedPath(), "/") + "?" + parsed.RawQuery
}

// borrow returns the staged spec with production's credentials in place of its
// own. It takes only the sorts that it asks for, as Flux would use no others.
func (s remoteSpec) borrow(live remoteSpec) remoteSpec {
	borrowed := remoteSpec{ref: s.ref, url: withoutUser(s.url), insecure: s.insecure}
	if s.logsIn() && live.logsIn() {
		borrowed.url, borrowed.secret, borrowed.serviceAccount, borrowed.provider = live.url, live.secret, live.serviceAccount, live.provider
		// The branch must not widen where, or how openly, credentials travel.
		borrowed.insecure = s.insecure && live.insecure
		borrowed.passCredentials = s.passCredentials && live.passCredentials
	}
	if s.certSecret != "" {
		borrowed.certSecret = live.certSecret
	}
	if s.proxySecret != "" {
		borrowed.proxySecret = live.proxySecret
	}
	return borrowed
}

// closest picks the live source of the same repository whose credentials are
// most like those that s asks for. It is the zero value if there is none.
func (s remoteSpec) closest(live []remoteSpec, sameNameOnly bool) remoteSpec {
	var best remoteSpec
	bestRank := -1
	for _, candidate := range live {
		if candidate.repository() != s.repository() || sameNameOnly && candidate.ref != s.ref {
			continue
		}
		rank := 0
		for _, alike := range []bool{
			candidate.logsIn() == s.logsIn(),
			candidate.secret == s.secret && candidate.serviceAccount == s.serviceAccount && candidate.provider == s.provider,
			candidate.certSecret == s.certSecret && candidate.proxySecret == s.proxySecret,
			candidate.ref == s.ref,
		} {
			if rank *= 2; alike {
				rank++
			}
		}
		if rank > bestRank || rank == bestRank && candidate.ref.Name < best.ref.Name {
			best, bestRank = candidate, rank
		}
	}
	return best
}

func withoutUser(raw string) string {
	parsed, err := url.Parse(raw)
	if err != nil {
		return raw
	}
	parsed.User = nil
	return parsed.String()
}
