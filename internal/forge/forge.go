// Package forge lists the open pull requests of a GitRepository on GitHub, GitLab, Gitea and Forgejo.
// A listing is whole or it is an error, and no error quotes what a server or a Secret said.
package forge

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	pageSize = 100
	maxPages = 100
)

// Request is an open pull request. Its title and description are never read.
type Request struct {
	Number int64
	// Branch is its author's text.
	Branch string
	// Commit is the head. It is empty while GitLab prepares a new request.
	Commit string
	// Ref is the forge's own name for the head, in the target repository.
	Ref  string
	Fork bool
	// ForkURL is production's URL with the fork's path, so on production's host.
	// It is empty if the fork is deleted or hidden.
	ForkURL string

	// The head's repository has a path, or on GitLab only an ID.
	headPath string
	headID   int64
	base     string
	labels   []string
}

// Query asks for the requests that a tracker selects.
type Query struct {
	// Namespace is the tracker's. No Secret is read from any other.
	Namespace  string
	Production *sourcev1.GitRepository
	// Filter must have a BaseBranch.
	Filter v1alpha1.PullRequestFilter
	// Known are the numbers that the caller would take for closed if they were missing.
	Known []int64
}

// expiring is a cached answer.
type expiring struct {
	text  string
	until time.Time
}

// Client is safe for concurrent use. Trackers that share a token share its pauses.
type Client struct {
	live                 client.Reader
	allowedHosts         []string
	transport            *http.Transport
	pauses               *lru.Cache[time.Time]
	appTokens, forkPaths *lru.Cache[expiring]
	pages                *lru.Cache[knownPage]
}

// New returns a Client that reads Secrets and GitRepositories from live.
func New(live client.Reader, allowedHosts []string) *Client {
	return &Client{
		live: live, allowedHosts: allowedHosts, transport: http.DefaultTransport.(*http.Transport).Clone(),
		pauses: lru.New[time.Time]("forge-pauses", 1<<20), appTokens: lru.New[expiring]("forge-logins", 1<<20),
		forkPaths: lru.New[expiring]("forge-forks", 1<<20), pages: lru.New[knownPage]("forge-pages", 8<<20),
	}
}

// Open returns the open requests that pass the filter, by rising number. It never waits for a
// rate limit: the error is then a *Paused.
func (c *Client) Open(ctx context.Context, q Query) ([]Request, error) {
	at, err := locate(q.Filter, q.Production.Spec.URL)
	if err != nil {
		return nil, err
	}
	if err := c.checkHost(ctx, q.Namespace, at); err != nil {
		return nil, err
	}
	login, err := c.login(ctx, q, at)
	if err != nil {
		return nil, err
	}
	return c.open(ctx, q, at, login)
}

func (c *Client) open(ctx context.Context, q Query, at location, login login) ([]Request, error) {
	gate := c.newGate(q.Filter.Provider, at, login)
	web := &http.Client{Transport: gate}
	read, err := newPager(ctx, q.Filter, at, login.token, web)
	if err != nil {
		return nil, gate.explain(err)
	}
	found := map[int64]Request{}
	pages, err := readAll(read, found)
	lacksKnown := func() bool {
		return slices.ContainsFunc(q.Known, func(number int64) bool { return found[number].Number == 0 })
	}
	// While GitLab tries to merge a request it is "locked", and it is open again if that fails.
	locks := q.Filter.Provider == v1alpha1.ForgeGitLab
	if err == nil && locks && lacksKnown() {
		var readLocked pager
		if readLocked, err = gitLabPager(ctx, "locked", q.Filter.BaseBranch, at, login.token, web); err == nil {
			_, err = readAll(readLocked, found)
		}
	}
	// Pages shift when a request closes between two of them, and an open one can slip through. So can one that is unlocked meanwhile.
	if err == nil && (pages > 1 || locks) && lacksKnown() {
		_, err = readAll(read, found)
	}
	if err != nil {
		return nil, gate.explain(err)
	}
	var selected []Request
	for _, number := range slices.Sorted(maps.Keys(found)) {
		request := found[number]
		if !request.passes(q.Filter) {
			continue
		}
		if request.Fork {
			if request.ForkURL, err = c.forkURL(ctx, gate, login.token, request); err != nil {
				return nil, gate.explain(err)
			}
		}
		selected = append(selected, request)
	}
	return selected, nil
}

func readAll(read pager, into map[int64]Request) (pages int, err error) {
	for page := 1; page <= maxPages; page++ {
		requests, more, err := read(page)
		if err != nil {
			return page, fmt.Errorf("page %d: %w", page, err)
		}
		for _, request := range requests {
			if request.Number < 1 || request.Number >= 1e12 || request.base == "" {
				return page, errors.New("an item is not a pull request")
			}
			into[request.Number] = request
		}
		if !more {
			return page, nil
		}
	}
	return maxPages, problem.Unable(v1alpha1.LimitExceededReason, "the repository has more than %d pages of open pull requests, the limit", maxPages)
}

func (r Request) passes(filter v1alpha1.PullRequestFilter) bool {
	has := func(label string) bool { return slices.Contains(r.labels, label) }
	lacks := func(label string) bool { return !has(label) }
	return r.base == filter.BaseBranch && (filter.Forks || !r.Fork) &&
		!slices.ContainsFunc(filter.Labels, lacks) && !slices.ContainsFunc(filter.ExcludeLabels, has)
}
