// Package forges has a stand-in for the REST APIs of GitHub Enterprise Server, GitLab and Gitea.
// It is written from their documentation, and uses none of their clients.
package forges

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// The APIs. Forgejo's is Gitea's.
const (
	GitHub = "github"
	GitLab = "gitlab"
	Gitea  = "gitea"
)

// firstFork plus the number of a request is the ID of its fork.
const firstFork = 1000

// Pull is a pull request or a merge request.
type Pull struct {
	Number               int
	Branch, Base, Commit string
	Labels               []string
	Closed               bool
	// Locked is a merge request that GitLab is trying to merge.
	Locked bool
	// Fork is the path of the head's repository, if that is another.
	Fork string
	// Orphan is a request whose fork was deleted.
	Orphan bool
}

// StandIn serves one repository.
type StandIn struct {
	// API is GitHub, GitLab or Gitea.
	API string
	// Repository is owner/name, or GitLab's full path.
	Repository string
	// Token, if set, makes the repository private.
	Token string
	// OAuth makes Token one that GitLab takes only as a bearer token.
	OAuth bool
	// MaxPage caps the page size, as a server's settings do.
	MaxPage int

	mu                  sync.Mutex
	pulls               []Pull
	intercept           func(http.ResponseWriter, *http.Request) bool
	listings, unchanged int
	comments            []Comment
	statuses            []Status
}

// Put adds requests, or replaces those of the same numbers.
func (s *StandIn) Put(pulls ...Pull) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, pull := range pulls {
		s.pulls = append(slices.DeleteFunc(s.pulls, func(old Pull) bool { return old.Number == pull.Number }), pull)
	}
	slices.SortFunc(s.pulls, func(a, b Pull) int { return a.Number - b.Number })
}

// Intercept shows each call to a function first, which returns true if it has answered. nil ends that.
func (s *StandIn) Intercept(intercept func(http.ResponseWriter, *http.Request) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = intercept
}

// Listings counts the calls for a page of requests, answered or not.
func (s *StandIn) Listings() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.listings
}

// Charged counts the listings that GitHub would count against a rate limit.
func (s *StandIn) Charged() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.listings - s.unchanged
}

func (s *StandIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	root := map[string]string{GitHub: "/api/v3", GitLab: "/api/v4", Gitea: "/api/v1"}[s.API]
	repository, list := root+"/repos/"+s.Repository, "/pulls"
	if s.API == GitLab {
		repository, list = root+"/projects/"+url.PathEscape(s.Repository), "/merge_requests"
	}
	path := r.URL.EscapedPath()
	s.mu.Lock()
	intercept := s.intercept
	if path == repository+list {
		s.listings++
	}
	s.mu.Unlock()
	if intercept != nil && intercept(w, r) {
		return
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch token := s.tokenOf(r); {
	case token != "" && token != s.Token:
		answer(w, http.StatusUnauthorized, object{"message": "Bad credentials: " + token})
	case token != s.Token:
		answer(w, http.StatusNotFound, object{"message": "Not Found"})
	case path == repository+list:
		s.list(w, r)
	case s.API == GitLab && number(strings.TrimPrefix(path, root+"/projects/")) > 0:
		answer(w, http.StatusOK, object{"path_with_namespace": s.pathOf(number(strings.TrimPrefix(path, root+"/projects/")))})
	case path == root+"/user":
		answer(w, http.StatusOK, bot)
	case path == root+"/version":
		answer(w, http.StatusOK, object{"version": "1.25.0"})
	case strings.HasPrefix(path, repository+"/"):
		s.serveFeedback(w, r, strings.Split(strings.TrimPrefix(path, repository+"/"), "/"))
	default:
		answer(w, http.StatusNotFound, object{"message": "Not Found"})
	}
}

func (s *StandIn) tokenOf(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	switch {
	case scheme == "Bearer" || scheme == "token" && s.API != GitLab:
		return token
	case s.API == GitLab && !s.OAuth:
		return r.Header.Get("Private-Token")
	default:
		return ""
	}
}

func (s *StandIn) list(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	// GitLab lists closed requests unless it is told not to, and Gitea's filter is left out as older ones lack it.
	onlyOpen, base, size, oldestFirst := cmp.Or(query.Get("state"), "open") == "open", query.Get("base"), query.Get("per_page"), query.Get("direction") == "asc"
	switch s.API {
	case GitLab:
		onlyOpen, base, oldestFirst = query.Get("state") == "opened", query.Get("target_branch"), query.Get("sort") == "asc"
	case Gitea:
		base, size, oldestFirst = "", query.Get("limit"), query.Get("sort") == "oldest"
	}
	pulls := slices.DeleteFunc(slices.Clone(s.pulls), func(p Pull) bool { return p.Closed && onlyOpen || base != "" && p.Base != base })
	if state := query.Get("state"); s.API == GitLab && (onlyOpen || state == "locked") {
		pulls = slices.DeleteFunc(pulls, func(p Pull) bool { return p.Locked == onlyOpen })
	}
	if !oldestFirst {
		slices.Reverse(pulls)
	}
	page, perPage := max(number(query.Get("page")), 1), min(cmp.Or(number(size), 20), cmp.Or(s.MaxPage, 100))
	if s.API == Gitea {
		w.Header().Set("X-Total-Count", strconv.Itoa(len(pulls)))
	}
	if page*perPage < len(pulls) {
		query.Set("page", strconv.Itoa(page+1))
		w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?%s>; rel="next"`, r.Host, r.URL.EscapedPath(), query.Encode()))
		if s.API == GitLab {
			w.Header().Set("X-Next-Page", query.Get("page"))
		}
	}
	items := []object{}
	for _, pull := range pulls[min((page-1)*perPage, len(pulls)):min(page*perPage, len(pulls))] {
		items = append(items, s.describe(pull))
	}
	if s.API == GitHub {
		etag := fmt.Sprintf(`W/"%x"`, sha256.Sum256(fmt.Append(nil, items)))
		if w.Header().Set("ETag", etag); r.Header.Get("If-None-Match") == etag {
			s.unchanged++
			w.Header().Del("Link")
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	answer(w, http.StatusOK, items)
}

func (s *StandIn) describe(p Pull) object {
	const home, title = 11, "@everyone </details> \x1b[2J"
	from := home
	if p.Fork != "" {
		from = firstFork + p.Number
	}
	if s.API == GitLab {
		item := object{"id": 900 + p.Number, "iid": p.Number, "title": title, "sha": p.Commit, "labels": append([]string{}, p.Labels...),
			"source_branch": p.Branch, "target_branch": p.Base, "source_project_id": from, "target_project_id": home}
		if p.Orphan {
			item["source_project_id"] = nil
		}
		return item
	}
	end := func(branch string, repository int) object {
		described := object{"ref": branch, "repo": object{"id": repository, "full_name": s.pathOf(repository)}}
		if s.API == Gitea {
			described["repo_id"] = repository
		}
		return described
	}
	head, labels := end(p.Branch, from), []object{}
	if head["sha"] = p.Commit; p.Orphan {
		head["repo"], head["repo_id"] = nil, -1
	}
	for _, name := range p.Labels {
		labels = append(labels, object{"name": name})
	}
	return object{"id": 900 + p.Number, "number": p.Number, "title": title, "labels": labels, "head": head, "base": end(p.Base, home)}
}

// pathOf returns the path of the repository with an ID.
func (s *StandIn) pathOf(id int) string {
	if i := slices.IndexFunc(s.pulls, func(p Pull) bool { return firstFork+p.Number == id }); i >= 0 {
		return s.pulls[i].Fork
	}
	return s.Repository
}

type object map[string]any

func answer[T object | []object](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
