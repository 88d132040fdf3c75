package forge

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
)

func TestFilters(t *testing.T) {
	type filter = v1alpha1.PullRequestFilter
	for name, tt := range map[string]struct {
		filter filter
		want   []int64
	}{
		"defaults":        {filter{BaseBranch: "main"}, []int64{1, 2, 3}},
		"another base":    {filter{BaseBranch: "release/1"}, []int64{4}},
		"all labels":      {filter{BaseBranch: "main", Labels: []string{"preview", "a, b"}}, []int64{3}},
		"excluded labels": {filter{BaseBranch: "main", ExcludeLabels: []string{"a, b", "other"}}, []int64{1, 2}},
		"forks":           {filter{BaseBranch: "main", Forks: true}, []int64{1, 2, 3, 6, 7}},
		"none":            {filter{BaseBranch: "unused"}, nil},
	} {
		eachForge(t, name, func(b *bed) {
			b.forge.Put(
				forges.Pull{Number: 1, Branch: "one", Base: "main"},
				forges.Pull{Number: 2, Branch: "two", Base: "main", Labels: []string{"preview"}},
				forges.Pull{Number: 3, Branch: "three", Base: "main", Labels: []string{"a, b", "preview"}},
				forges.Pull{Number: 4, Branch: "four", Base: "release/1"},
				forges.Pull{Number: 5, Branch: "five", Base: "main", Closed: true},
				forges.Pull{Number: 6, Branch: "main", Base: "main", Fork: "guest/fleet"},
				forges.Pull{Number: 7, Branch: "seven", Base: "main", Orphan: true},
			)
			tt.filter.Provider = b.query.Filter.Provider
			b.query.Filter = tt.filter
			if got := b.numbers(); !slices.Equal(got, tt.want) {
				b.Errorf("got %v, want %v", got, tt.want)
			}
		})
	}
}

func TestHeads(t *testing.T) {
	eachForge(t, "fork", func(b *bed) {
		b.forge.Put(forges.Pull{Number: 8, Branch: "fix/it", Base: "main", Commit: "abc", Fork: "guest/copy"})
		b.query.Filter.Forks = true
		ref := "refs/pull/8/head"
		if b.forge.API == forges.GitLab {
			ref = "refs/merge-requests/8/head"
		}
		got, err := b.client.Open(b.Context(), b.query)
		if err != nil || len(got) != 1 || got[0].Branch != "fix/it" || got[0].Commit != "abc" || got[0].Ref != ref || !got[0].Fork ||
			got[0].ForkURL != b.server.URL+"/guest/copy.git" {
			b.Errorf("got %+v, %v", got, err)
		}
	})
	for _, path := range []string{"../../x", "//elsewhere.example/x", "a/b?c", "a/b#c", "one"} {
		eachForge(t, "an unusable fork", func(b *bed) {
			b.forge.Put(forges.Pull{Number: 1, Branch: "topic", Base: "main", Fork: path})
			b.query.Filter.Forks = true
			if got, err := b.client.Open(b.Context(), b.query); err != nil || len(got) != 1 || got[0].ForkURL != "" {
				b.Errorf("%s gave %+v, %v", path, got, err)
			}
		})
	}
	t.Run("GitLab withholds a fork", func(t *testing.T) {
		b := newBed(t, forges.GitLab)
		b.forge.Put(forges.Pull{Number: 1, Branch: "topic", Base: "main", Fork: "guest/copy"})
		b.query.Filter.Forks = true
		refuse := func(status int) {
			b.forge.Intercept(onPage("", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
		}
		refuse(http.StatusBadGateway)
		b.fails(v1alpha1.DownloadFailedReason, "502")
		refuse(http.StatusNotFound)
		if got, err := b.client.Open(b.Context(), b.query); err != nil || len(got) != 1 || got[0].ForkURL != "" {
			t.Errorf("got %+v, %v", got, err)
		}
	})
	t.Run("AGit counts as a fork", func(t *testing.T) {
		b := newBed(t, forges.Gitea)
		b.query.Filter.Provider = v1alpha1.ForgeForgejo
		b.forge.Put(forges.Pull{Number: 1, Branch: "refs/pull/1/head", Base: "main"}, forges.Pull{Number: 2, Branch: "two", Base: "main"})
		if got := b.numbers(); !slices.Equal(got, []int64{2}) {
			t.Errorf("got %v", got)
		}
	})
}

func onPage(page string, answer http.HandlerFunc) func(http.ResponseWriter, *http.Request) bool {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Query().Get("page") != page {
			return false
		}
		answer(w, r)
		return true
	}
}

func TestAFailedPageFailsTheListing(t *testing.T) {
	const failed, denied = v1alpha1.DownloadFailedReason, v1alpha1.AccessDeniedReason
	for name, tt := range map[string]struct {
		status             int
		body, reason, text string
	}{
		"server error":     {500, token, failed, "500 Internal Server Error"},
		"revoked token":    {401, `{"message":"` + token + `"}`, denied, "401"},
		"forbidden":        {403, "{}", denied, "403"},
		"hidden":           {404, "[]", denied, "404"},
		"no content":       {204, "", failed, "204"},
		"empty":            {200, "", failed, "not a list"},
		"null":             {200, "null", failed, "not a list"},
		"login page":       {200, "<html>", failed, "not a list"},
		"cut short":        {200, `[{"id":1`, failed, "not a list"},
		"null item":        {200, "[null]", failed, "not a list"},
		"some other thing": {200, `[{"name":"x"}]`, failed, "no usable answer"},
	} {
		for _, page := range []string{"1", "2"} {
			eachForge(t, name+" on page "+page, func(b *bed) {
				b.openPulls(1, 2, 3)
				b.forge.Intercept(onPage(page, func(w http.ResponseWriter, _ *http.Request) {
					w.WriteHeader(tt.status)
					_, _ = io.WriteString(w, tt.body)
				}))
				b.fails(tt.reason, tt.text)
				if got := strconv.Itoa(b.forge.Listings()); got != page {
					b.Errorf("%s calls, so the client retried", got)
				}
			})
		}
	}
	eachForge(t, "dropped connection", func(b *bed) {
		b.forge.Intercept(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
		b.fails(failed, "cannot list the pull requests of shop/fleet")
	})
	eachForge(t, "endless pages", func(b *bed) {
		for number := range 2*maxPages + 1 {
			b.openPulls(number + 1)
		}
		b.fails(v1alpha1.LimitExceededReason, "100 pages")
	})
}

func TestShiftingPagesLoseNoKnownRequest(t *testing.T) {
	eachForge(t, "the first closes between pages", func(b *bed) {
		b.openPulls(1, 2, 3, 4)
		b.query.Known = []int64{3}
		b.forge.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
			if r.URL.Query().Get("page") == "2" {
				b.forge.Put(forges.Pull{Number: 1, Base: "main", Closed: true})
			}
			return false
		})
		if got := b.numbers(); !slices.Contains(got, 3) {
			b.Errorf("got %v, and 3 is still open", got)
		}
	})
}

func TestGitLab(t *testing.T) {
	t.Run("an OAuth token", func(t *testing.T) {
		b := newBed(t, forges.GitLab)
		b.openPulls(1)
		if b.forge.OAuth = true; len(b.numbers()) != 1 {
			t.Error("the request is missing")
		}
	})
	t.Run("a request that is being merged is not closed yet", func(t *testing.T) {
		b := newBed(t, forges.GitLab)
		b.forge.Put(forges.Pull{Number: 1, Branch: "one", Base: "main", Locked: true}, forges.Pull{Number: 2, Branch: "two", Base: "main", Closed: true})
		if b.query.Known = []int64{1, 2}; !slices.Equal(b.numbers(), []int64{1}) {
			t.Errorf("got %v", b.numbers())
		}
	})
	t.Run("a token that can only clone", func(t *testing.T) {
		b := newBed(t, forges.GitLab)
		b.secrets["team/git"]["password"] = "gldt-deploy"
		b.fails(v1alpha1.AccessDeniedReason, "a deploy token cannot")
	})
}

func TestAnUnchangedListCostsNoneOfGitHubsQuota(t *testing.T) {
	b := newBed(t, forges.GitHub)
	b.forge.MaxPage = pageSize
	b.openPulls(1, 2)
	for range 3 {
		if got := b.numbers(); len(got) != 2 || b.forge.Charged() != 1 {
			t.Fatalf("got %v, for %d requests of the quota", got, b.forge.Charged())
		}
	}
	// The last of these leaves the first page as it was.
	for _, count := range []int{3, pageSize, pageSize + 1} {
		for number := range count {
			b.openPulls(number + 1)
		}
		if got := b.numbers(); len(got) != count {
			t.Errorf("got %d of %d requests", len(got), count)
		}
	}
}

func TestRedirects(t *testing.T) {
	eachForge(t, "renamed repository", func(b *bed) {
		b.openPulls(1)
		b.forge.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Query().Has("moved") {
				return false
			}
			http.Redirect(w, r, r.RequestURI+"&moved", http.StatusMovedPermanently)
			return true
		})
		if got := b.numbers(); len(got) != 1 {
			b.Errorf("got %v", got)
		}
	})
	eachForge(t, "another server", func(b *bed) {
		other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { b.Error("the redirect was followed") }))
		defer other.Close()
		b.forge.Intercept(onPage("1", http.RedirectHandler(other.URL, http.StatusFound).ServeHTTP))
		b.fails(v1alpha1.RefusedReason, "redirects")
	})
}

func TestRateLimits(t *testing.T) {
	// The server's clock is years behind ours.
	now := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	reset := strconv.FormatInt(now.Add(40*time.Minute).Unix(), 10)
	for name, tt := range map[string]struct {
		status  int
		headers map[string]string
		body    string
		want    time.Duration
	}{
		"GitHub's primary":   {403, map[string]string{"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset}, "{}", 40 * time.Minute},
		"GitHub's secondary": {403, map[string]string{"Retry-After": "600", "X-RateLimit-Remaining": "9", "X-RateLimit-Reset": reset}, "{}", 10 * time.Minute},
		"without a time":     {403, nil, `{"message":"You have exceeded a secondary rate limit."}`, time.Minute},
		"GitLab's":           {429, map[string]string{"RateLimit-Remaining": "0", "RateLimit-Reset": reset}, "Retry later", 40 * time.Minute},
		"a proxy's":          {429, nil, "", time.Minute},
		"until a date":       {503, map[string]string{"Retry-After": now.Add(time.Hour).Format(http.TimeFormat)}, "", time.Hour},
		"for years":          {429, map[string]string{"Retry-After": "999999999"}, "", 24 * time.Hour},
		"the quota's last":   {200, map[string]string{"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset}, "[]", 40 * time.Minute},
	} {
		eachForge(t, name, func(b *bed) {
			b.forge.Intercept(onPage("1", func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Date", now.Format(http.TimeFormat))
				for key, value := range tt.headers {
					w.Header().Set(key, value)
				}
				w.WriteHeader(tt.status)
				_, _ = io.WriteString(w, tt.body)
			}))
			before := time.Now()
			if _, err := b.client.Open(b.Context(), b.query); (err == nil) != (tt.status == http.StatusOK) {
				b.Errorf("the first listing gave %v", err)
			}
			after := time.Now()
			_, err := b.client.Open(b.Context(), b.query)
			paused, ok := errors.AsType[*Paused](err)
			if !ok || paused.Until.Before(before.Add(tt.want)) || paused.Until.After(after.Add(tt.want)) || b.forge.Listings() != 1 {
				b.Fatalf("got %v after %d calls, want a pause of %v after one", err, b.forge.Listings(), tt.want)
			}

			b.forge.Intercept(nil)
			b.secrets["team/git"]["password"] = "another"
			b.fails(v1alpha1.AccessDeniedReason, "401") // Another token is not paused.
		})
	}
}
