package source

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"
	"sync"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// DefaultAllowedHosts are the main public chart hosts and registries, with the
// hosts that they send clients to for tokens and content. It has no wildcard
// under which anyone can run a server of their own.
var DefaultAllowedHosts = append([]string{
	"github.com", "*.github.io", "*.githubusercontent.com", "ghcr.io",
	"gitlab.com", "registry.gitlab.com", "charts.gitlab.io", "cdn.registry.gitlab-static.net",
	"docker.io", "*.docker.io", "production.cloudflare.docker.com", "production.cloudfront.docker.com",
	"docker-images-prod.6aa30f8b08e16409b46e0173d6de2f56.r2.cloudflarestorage.com",
	"quay.io", "*.quay.io",
	"registry.k8s.io", "cdn.registry.k8s.io", "*.pkg.dev", "gcr.io", "*.gcr.io", "storage.googleapis.com",
	"public.ecr.aws", "d2glxqk2uabbnd.cloudfront.net", "d5l0dvt14r5h8.cloudfront.net",
	"mcr.microsoft.com", "*.data.mcr.microsoft.com",
	"charts.bitnami.com", "repo.broadcom.com", "charts.jetstack.io", "charts.external-secrets.io", "external-secrets.io",
	"helm.releases.hashicorp.com", "helm.cilium.io", "helm.elastic.co", "charts.longhorn.io", "charts.rook.io",
}, kubernetesRegistryMirrors()...)

// kubernetesRegistryMirrors are where registry.k8s.io sends clients in AWS. Anyone can make a bucket, so each is named in full.
func kubernetesRegistryMirrors() []string {
	hosts := []string{"d1be1w964nk82h.cloudfront.net", "767373bbdcb8270361b96548387bf2a9ad0d48758c35-eu-west-2.s3.dualstack.eu-west-2.amazonaws.com"}
	for _, region := range []string{
		"af-south-1", "ap-east-1", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-1",
		"ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1",
		"eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
		"me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2", "us-west-1", "us-west-2",
	} {
		hosts = append(hosts, fmt.Sprintf("prod-registry-k8s-io-%s.s3.dualstack.%[1]s.amazonaws.com", region))
	}
	return hosts
}

// hostPolicy says where one download may go, redirects and token servers included.
type hostPolicy struct {
	allowed []string
	live    client.Reader

	mu sync.Mutex
	// inUse holds the addresses of the live sources found so far, and unsearched where to look for more.
	inUse      map[string]bool
	unsearched []sourceScope
}

// sourceScope is the sources of one kind in one namespace, or in all.
type sourceScope struct{ kind, namespace string }

func newHostPolicy(allowed []string, access Access, source Ref) *hostPolicy {
	p := &hostPolicy{allowed: allowed, live: access.Live, inUse: map[string]bool{}}
	// The nearest come first: they usually settle it, and may be all that can be listed.
	for _, namespace := range slices.Compact([]string{source.Namespace, access.Namespace, metav1.NamespaceAll}) {
		for _, kind := range []string{source.Kind, sourcev1.HelmRepositoryKind, sourcev1.OCIRepositoryKind, sourcev1.GitRepositoryKind} {
			if scope := (sourceScope{kind, namespace}); !slices.Contains(p.unsearched, scope) {
				p.unsearched = append(p.unsearched, scope)
			}
		}
	}
	return p
}

func (p *hostPolicy) check(ctx context.Context, subject string, target *url.URL) error {
	if slices.ContainsFunc(p.allowed, func(pattern string) bool { return MatchHost(pattern, target) }) {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for ; !p.inUse[address(target)]; p.unsearched = p.unsearched[1:] {
		if len(p.unsearched) == 0 {
			return problem.Unable(v1alpha1.RefusedReason,
				"%s leads to %.260q, which no production source uses; add it to --allowed-source-hosts", subject, target.Host).About(subject)
		}
		specs, err := listSpecs(ctx, p.live, p.unsearched[0].kind, p.unsearched[0].namespace)
		if err != nil && !apierrors.IsForbidden(err) {
			return problem.From(err)
		}
		for _, spec := range specs {
			if parsed, err := url.Parse(spec.url); err == nil && parsed.Host != "" {
				p.inUse[address(parsed)] = true
			}
		}
	}
	return nil
}

func listSpecs(ctx context.Context, live client.Reader, kind, namespace string) ([]remoteSpec, error) {
	var list client.ObjectList
	switch kind {
	case sourcev1.GitRepositoryKind:
		list = &sourcev1.GitRepositoryList{}
	case sourcev1.OCIRepositoryKind:
		list = &sourcev1.OCIRepositoryList{}
	default:
		list = &sourcev1.HelmRepositoryList{}
	}
	if err := live.List(ctx, list, client.InNamespace(namespace)); apimeta.IsNoMatchError(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("listing sources of kind %s: %w", kind, err)
	}
	var specs []remoteSpec
	err := apimeta.EachListItem(list, func(item runtime.Object) error {
		specs = append(specs, specOf(item.(sourcev1.Source)))
		return nil
	})
	return specs, err
}

// address is a host with its port. The usual ports of HTTP, HTTPS and SSH count as one.
func address(target *url.URL) string {
	host := strings.ToLower(target.Hostname())
	switch port := target.Port(); port {
	case "", "22", "80", "443":
		return host
	default:
		return net.JoinHostPort(host, port)
	}
}

func portOf(target *url.URL) string {
	switch {
	case target.Port() != "":
		return target.Port()
	case target.Scheme == "http":
		return "80"
	case target.Scheme == "ssh":
		return "22"
	default:
		return "443"
	}
}

// MatchHost reports whether an item of --allowed-source-hosts covers target.
func MatchHost(pattern string, target *url.URL) bool {
	pattern = strings.ToLower(strings.TrimSpace(pattern))
	if host, port, err := net.SplitHostPort(pattern); err == nil {
		if port != portOf(target) {
			return false
		}
		pattern = host
	}
	host := strings.ToLower(target.Hostname())
	if strings.HasPrefix(pattern, "*.") {
		return strings.HasSuffix(host, pattern[1:])
	}
	return pattern == "*" || strings.Trim(pattern, "[]") == host
}
