package forge

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"code.gitea.io/sdk/gitea"
	"github.com/google/go-github/v87/github"
	gitlab "gitlab.com/gitlab-org/api/client-go"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const userAgent = "preview-controller"

// pager reads one page of open requests. They come oldest first, so that a new one shifts no page.
type pager func(page int) (requests []Request, more bool, err error)

func newPager(ctx context.Context, filter v1alpha1.PullRequestFilter, at location, token string, web *http.Client) (pager, error) {
	switch filter.Provider {
	case v1alpha1.ForgeGitHub:
		return gitHubPager(ctx, filter.BaseBranch, at, token, web)
	case v1alpha1.ForgeGitLab:
		return gitLabPager(ctx, "opened", filter.BaseBranch, at, token, web)
	default:
		return giteaPager(ctx, at, token, web)
	}
}

// tokenNeeds says what a token must be to list requests. One that can clone need not be.
func tokenNeeds(provider v1alpha1.ForgeProvider) string {
	switch provider {
	case v1alpha1.ForgeGitHub:
		return "may read pull requests, and is authorised for the organisation's single sign-on"
	case v1alpha1.ForgeGitLab:
		return "has the scope read_api; a deploy token cannot use the API"
	default:
		return "is an access token with the scope read:repository, and not an account's password"
	}
}

// isFork takes a head whose repository is deleted or hidden for a fork's.
func isFork(head, base int64) bool { return head <= 0 || head != base }

func gitHubPager(ctx context.Context, base string, at location, token string, web *http.Client) (pager, error) {
	options := []github.ClientOptionsFunc{
		github.WithHTTPClient(web), github.WithUserAgent(userAgent), github.WithDisableRateLimitCheck(),
		github.WithEnterpriseURLs(at.api.String(), at.api.String()),
	}
	if token != "" {
		options = append(options, github.WithAuthToken(token))
	}
	api, err := github.NewClient(options...)
	owner, name, _ := strings.Cut(at.repository, "/")
	return func(page int) ([]Request, bool, error) {
		pulls, response, err := api.PullRequests.List(ctx, owner, name, &github.PullRequestListOptions{
			State: "open", Base: base, Sort: "created", Direction: "asc", ListOptions: github.ListOptions{Page: page, PerPage: pageSize},
		})
		if err != nil {
			return nil, false, err
		}
		requests := make([]Request, len(pulls))
		for i, pull := range pulls {
			requests[i] = Request{
				Number: int64(pull.GetNumber()), Branch: pull.GetHead().GetRef(), Commit: pull.GetHead().GetSHA(),
				Ref: fmt.Sprintf("refs/pull/%d/head", pull.GetNumber()), base: pull.GetBase().GetRef(),
				Fork: isFork(pull.GetHead().GetRepo().GetID(), pull.GetBase().GetRepo().GetID()), headPath: pull.GetHead().GetRepo().GetFullName(),
			}
			for _, label := range pull.GetLabels() {
				requests[i].labels = append(requests[i].labels, label.GetName())
			}
		}
		return requests, response.NextPage != 0, nil
	}, err
}

// unthrottled replaces the limiter of GitLab's client, which would sleep.
type unthrottled struct{}

func (unthrottled) Wait(context.Context) error { return nil }

// bearer logs in to GitLab with the one header that takes every kind of token: Private-Token takes no OAuth token.
type bearer string

func (bearer) Init(context.Context, *gitlab.Client) error { return nil }

func (b bearer) Header(context.Context) (key, value string, err error) {
	return "Authorization", "Bearer " + string(b), nil
}

func newGitLab(at location, token string, web *http.Client) (*gitlab.Client, error) {
	return gitlab.NewAuthSourceClient(bearer(token), gitlab.WithBaseURL(at.api.String()), gitlab.WithHTTPClient(web),
		gitlab.WithUserAgent(userAgent), gitlab.WithoutRetries(), gitlab.WithCustomLimiter(unthrottled{}))
}

func gitLabPager(ctx context.Context, state, base string, at location, token string, web *http.Client) (pager, error) {
	api, err := newGitLab(at, token, web)
	return func(page int) ([]Request, bool, error) {
		merges, response, err := api.MergeRequests.ListProjectMergeRequests(at.repository, &gitlab.ListProjectMergeRequestsOptions{
			State: &state, TargetBranch: &base, OrderBy: new("created_at"), Sort: new("asc"),
			ListOptions: gitlab.ListOptions{Page: int64(page), PerPage: pageSize},
		}, gitlab.WithContext(ctx))
		if err != nil {
			return nil, false, err
		}
		requests := make([]Request, len(merges))
		for i, merge := range merges {
			requests[i] = Request{
				Number: merge.IID, Branch: merge.SourceBranch, Commit: merge.SHA, Ref: fmt.Sprintf("refs/merge-requests/%d/head", merge.IID),
				Fork: isFork(merge.SourceProjectID, merge.TargetProjectID), headID: merge.SourceProjectID, base: merge.TargetBranch, labels: merge.Labels,
			}
		}
		return requests, response.NextPage != 0 || response.NextLink != "", nil
	}, err
}

func giteaPager(ctx context.Context, at location, token string, web *http.Client) (pager, error) {
	// Without a version the client asks for none; Forgejo's numbers are not Gitea's.
	api, err := gitea.NewClient(strings.TrimSuffix(at.api.String(), giteaAPI), gitea.SetGiteaVersion(""),
		gitea.SetContext(ctx), gitea.SetHTTPClient(web), gitea.SetToken(token), gitea.SetUserAgent(userAgent))
	owner, name, _ := strings.Cut(at.repository, "/")
	seen := 0
	return func(page int) ([]Request, bool, error) {
		pulls, response, err := api.ListRepoPullRequests(owner, name, gitea.ListPullRequestsOptions{
			State: gitea.StateOpen, Sort: "oldest", ListOptions: gitea.ListOptions{Page: page, PageSize: pageSize},
		})
		if err != nil {
			return nil, false, err
		}
		requests := make([]Request, len(pulls))
		for i, pull := range pulls {
			requests[i] = giteaRequest(pull)
		}
		if page == 1 {
			seen = 0
		}
		seen += len(pulls)
		// A server may cap the page size, so a short page is not the last, and may send a count but no links.
		total, _ := strconv.Atoi(response.Header.Get("X-Total-Count"))
		return requests, response.NextPage != 0 || len(pulls) > 0 && seen < total, nil
	}, err
}

func giteaRequest(pull *gitea.PullRequest) Request {
	if pull.Head == nil || pull.Base == nil {
		return Request{}
	}
	request := Request{
		Number: pull.Index, Branch: pull.Head.Ref, Commit: pull.Head.Sha, Ref: fmt.Sprintf("refs/pull/%d/head", pull.Index), base: pull.Base.Ref,
	}
	// A request that has no branch may come by AGit, which needs no right to push to the repository.
	branchless := pull.Head.Ref == request.Ref || pull.Head.Ref == ""
	request.Fork = branchless || isFork(pull.Head.RepoID, pull.Base.RepoID)
	if !branchless && pull.Head.Repository != nil {
		request.headPath = pull.Head.Repository.FullName
	}
	for _, label := range pull.Labels {
		if label != nil {
			request.labels = append(request.labels, label.Name)
		}
	}
	return request
}
