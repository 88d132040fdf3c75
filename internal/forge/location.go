package forge

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	gitHubAPI = "/api/v3"
	gitLabAPI = "/api/v4"
	giteaAPI  = "/api/v1"
)

// location is where a repository's requests are listed.
type location struct {
	// site is the forge's address, and api the root of its API. Neither ends in a slash.
	site, api *url.URL
	// remote is production's URL.
	remote *url.URL
	// repository is owner/name, or GitLab's full path.
	repository string
	// productions is set if the forge is the server that production fetches from.
	productions bool
}

func locate(filter v1alpha1.PullRequestFilter, productionURL string) (location, error) {
	remote, err := url.Parse(productionURL)
	if err != nil || remote.Hostname() == "" {
		return location{}, problem.Unable(v1alpha1.InvalidSpecReason, "production's spec.url is not a valid URL")
	}
	home, path := siteOf(remote), strings.TrimSuffix(strings.Trim(remote.Path, "/"), ".git")
	at := location{site: home, remote: remote}
	if filter.URL != "" {
		if at.site, err = parseSite(filter); err != nil {
			return location{}, err
		}
	}
	at.productions = sameOrigin(at.site, home) ||
		remote.Scheme == "ssh" && at.site.Scheme == "https" && at.site.Hostname() == home.Hostname()

	parts := strings.Split(path, "/")
	switch {
	case !isRepositoryPath(path):
		return location{}, problem.Unable(v1alpha1.InvalidSpecReason, "production's spec.url does not end in a repository's owner and name")
	case filter.Provider != v1alpha1.ForgeGitLab:
		at.repository = strings.Join(parts[len(parts)-2:], "/")
		if filter.URL == "" && remote.Scheme != "ssh" {
			at.site.Path = strings.TrimSuffix("/"+path, "/"+at.repository)
		}
	case remote.Scheme == "ssh":
		at.repository = path
	default:
		// Groups nest, so only spec.pullRequests.url tells a sub-path from a group.
		at.repository = strings.TrimPrefix(strings.TrimPrefix("/"+path, at.site.Path+"/"), "/")
	}
	at.api = apiOf(filter.Provider, *at.site)
	return at, nil
}

func isRepositoryPath(path string) bool {
	odd := func(part string) bool {
		return part == "" || part == "." || part == ".." || url.PathEscape(part) != part
	}
	return strings.Contains(path, "/") && !slices.ContainsFunc(strings.Split(path, "/"), odd)
}

// siteOf returns the web address of a Git URL's server.
func siteOf(remote *url.URL) *url.URL {
	if remote.Scheme != "ssh" {
		return &url.URL{Scheme: remote.Scheme, Host: strings.ToLower(remote.Host)}
	}
	host := strings.ToLower(remote.Hostname())
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	overPort443 := map[string]string{"ssh.github.com": "github.com", "altssh.gitlab.com": "gitlab.com"}
	return &url.URL{Scheme: "https", Host: cmp.Or(overPort443[host], host)}
}

// parseSite takes the address of the API as well as that of the site.
func parseSite(filter v1alpha1.PullRequestFilter) (*url.URL, error) {
	given, err := url.Parse(filter.URL)
	if err != nil || given.Hostname() == "" {
		return nil, problem.Unable(v1alpha1.InvalidSpecReason, "spec.pullRequests.url is not a valid URL")
	}
	site := &url.URL{Scheme: given.Scheme, Host: strings.ToLower(given.Host), Path: strings.TrimRight(given.Path, "/")}
	for _, suffix := range []string{gitHubAPI, gitLabAPI, giteaAPI} {
		site.Path = strings.TrimSuffix(site.Path, suffix)
	}
	if host, ok := strings.CutPrefix(site.Host, "api."); ok && hostedByGitHub(host) {
		site.Host = host
	}
	return site, nil
}

func hostedByGitHub(host string) bool {
	return host == "github.com" || strings.HasSuffix(host, ".ghe.com")
}

func apiOf(provider v1alpha1.ForgeProvider, site url.URL) *url.URL {
	switch {
	case provider == v1alpha1.ForgeGitHub && hostedByGitHub(site.Host):
		return &url.URL{Scheme: "https", Host: "api." + site.Host}
	case provider == v1alpha1.ForgeGitHub:
		site.Path += gitHubAPI
	case provider == v1alpha1.ForgeGitLab:
		site.Path += gitLabAPI
	default:
		site.Path += giteaAPI
	}
	return &site
}

func sameOrigin(a, b *url.URL) bool {
	return a.Scheme == b.Scheme && strings.EqualFold(a.Hostname(), b.Hostname()) && portOf(a) == portOf(b)
}

func portOf(target *url.URL) string {
	return cmp.Or(target.Port(), map[string]string{"http": "80", "https": "443"}[target.Scheme])
}

// checkHost lets a tracker reach only what the admin allows, or what its namespace already reaches.
func (c *Client) checkHost(ctx context.Context, namespace string, at location) error {
	if at.productions || slices.ContainsFunc(c.allowedHosts, func(pattern string) bool { return source.MatchHost(pattern, at.site) }) {
		return nil
	}
	var sources sourcev1.GitRepositoryList
	if err := c.live.List(ctx, &sources, client.InNamespace(namespace)); err != nil {
		return fmt.Errorf("listing GitRepositories: %w", err)
	}
	for _, repository := range sources.Items {
		if remote, err := url.Parse(repository.Spec.URL); err == nil && sameOrigin(siteOf(remote), at.site) {
			return nil
		}
	}
	return problem.Unable(v1alpha1.RefusedReason,
		"spec.pullRequests.url leads to %q, which no GitRepository in this namespace uses; add it to --allowed-source-hosts", at.site.Host)
}
