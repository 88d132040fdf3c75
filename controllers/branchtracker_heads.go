package controllers

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5/plumbing"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/forge"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	listingTimeout = time.Minute
	// maxShownBranch keeps the status of 200 previews under 64 KiB.
	maxShownBranch = 100
)

// trackedHead is a branch or a pull request that a tracker selects.
type trackedHead struct {
	// name is that of its objects.
	name           string
	branch, commit string
	ref            sourcev1.GitRepositoryRef
	// url is empty for production's.
	url string
	// number is 0 for a plain branch.
	number int64
	fork   bool
}

func (h trackedHead) changeRequest() string {
	if h.number == 0 {
		return ""
	}
	return strconv.FormatInt(h.number, 10)
}

func (h trackedHead) String() string {
	if h.number != 0 {
		return "#" + h.changeRequest()
	}
	return strconv.Quote(h.status().Branch)
}

func (h trackedHead) status() v1alpha1.TrackedBranch {
	var shown strings.Builder
	room := maxShownBranch
	for _, r := range h.branch {
		if !unicode.IsPrint(r) {
			r = utf8.RuneError
		}
		if room -= utf8.RuneLen(r); strings.ContainsRune(`<>&"\`, r) {
			room -= len(`u003c`) // JSON spells these out.
		}
		if room < 0 {
			shown.WriteRune('…')
			break
		}
		shown.WriteRune(r)
	}
	return v1alpha1.TrackedBranch{Branch: shown.String(), ChangeRequest: h.changeRequest(), Fork: h.fork, Name: h.name}
}

func (r *BranchTrackerReconciler) findHeads(ctx context.Context, tracker *v1alpha1.BranchTracker, production *sourcev1.GitRepository, made trackedObjects) (heads []trackedHead, err error) {
	ctx, cancel := context.WithTimeout(ctx, listingTimeout)
	defer cancel()
	if tracker.Spec.PullRequests != nil {
		heads, err = r.findRequests(ctx, tracker, production, made)
	} else {
		heads, err = r.findBranches(ctx, tracker, production)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, problem.Unable(v1alpha1.DownloadFailedReason, "the server of %s did not answer in time", source.RefOf(production))
	}
	if known, ok := errors.AsType[*problem.Error](err); ok && known.Reason == "" {
		// What would be a finding about a branch is here a fault of production's source.
		return nil, problem.Unable(v1alpha1.SourceNotReadyReason, "%s", known.Message)
	}
	return heads, err
}

func (r *BranchTrackerReconciler) findRequests(ctx context.Context, tracker *v1alpha1.BranchTracker, production *sourcev1.GitRepository, made trackedObjects) ([]trackedHead, error) {
	query := forge.Query{Namespace: tracker.Namespace, Production: production, Filter: *tracker.Spec.PullRequests}
	if query.Filter.BaseBranch = cmp.Or(query.Filter.BaseBranch, followedBranch(production)); query.Filter.BaseBranch == "" {
		return nil, problem.Unable(v1alpha1.InvalidSpecReason, "%s follows no branch, so set spec.pullRequests.baseBranch", source.RefOf(production))
	}
	for _, preview := range made.previews {
		if number, err := strconv.ParseInt(preview.Spec.ChangeRequest, 10, 64); err == nil {
			query.Known = append(query.Known, number)
		}
	}
	requests, err := r.forges.Open(ctx, query)
	var heads []trackedHead
	for _, request := range requests {
		head := trackedHead{
			name: requestObjectName(tracker.Name, request.Number), branch: request.Branch, commit: request.Commit,
			number: request.Number, fork: request.Fork, ref: sourcev1.GitRepositoryRef{Name: request.Ref},
		}
		// Flux finds the forge's own ref only if some branch holds its commit, so that is the last resort.
		if (!request.Fork || request.ForkURL != "") && fetchableBranch(request.Branch) {
			head.url, head.ref = request.ForkURL, sourcev1.GitRepositoryRef{Branch: request.Branch}
		}
		heads = append(heads, head)
	}
	return heads, err
}

func (r *BranchTrackerReconciler) findBranches(ctx context.Context, tracker *v1alpha1.BranchTracker, production *sourcev1.GitRepository) ([]trackedHead, error) {
	filter := cmp.Or(tracker.Spec.Branches, &v1alpha1.BranchFilter{})
	for _, pattern := range slices.Concat(filter.Include, filter.Exclude) {
		if !doublestar.ValidatePattern(string(pattern)) {
			return nil, problem.Unable(v1alpha1.InvalidSpecReason, "spec.branches has %q, which is not a valid pattern: check its brackets and braces", pattern)
		}
	}
	branches, err := r.Downloader.Branches(ctx, r.Client, production)
	if err != nil {
		return nil, err
	}
	if len(branches) == 0 {
		return nil, problem.Unable(v1alpha1.DownloadFailedReason, "the server of %s lists no branch at all", source.RefOf(production))
	}
	var heads []trackedHead
	for branch, commit := range branches {
		if branch != followedBranch(production) && fetchableBranch(branch) && selectsBranch(*filter, branch) {
			heads = append(heads, trackedHead{
				name: branchObjectName(tracker.Name, branch), branch: branch, commit: commit, ref: sourcev1.GitRepositoryRef{Branch: branch},
			})
		}
	}
	return heads, nil
}

func selectsBranch(filter v1alpha1.BranchFilter, branch string) bool {
	matches := func(pattern v1alpha1.BranchPattern) bool { return doublestar.MatchUnvalidated(string(pattern), branch) }
	return (len(filter.Include) == 0 || slices.ContainsFunc(filter.Include, matches)) && !slices.ContainsFunc(filter.Exclude, matches)
}

// fetchableBranch reports whether a GitRepository can hold the name, and Flux's Git client accepts it.
func fetchableBranch(branch string) bool {
	return utf8.ValidString(branch) && plumbing.NewBranchReferenceName(branch).Validate() == nil
}

// followedBranch returns the branch that a source follows, or "". The order is Flux's.
func followedBranch(repository *sourcev1.GitRepository) string {
	switch ref := cmp.Or(repository.Spec.Reference, &sourcev1.GitRepositoryRef{}); {
	case ref.Commit != "":
		return ref.Branch
	case strings.HasPrefix(ref.Name, "refs/heads/"):
		return strings.TrimPrefix(ref.Name, "refs/heads/")
	case ref.Name != "" || ref.Tag != "" || ref.SemVer != "":
		return ""
	default:
		return cmp.Or(ref.Branch, "master")
	}
}

var unfitForName = regexp.MustCompile(`[^a-z0-9]+`)

func requestObjectName(tracker string, number int64) string {
	suffix := fmt.Sprintf("-pr-%d", number)
	if room := validation.DNS1123LabelMaxLength - len(suffix); len(tracker) > room {
		return hashedObjectName(tracker, room) + suffix
	}
	return tracker + suffix
}

func branchObjectName(tracker, branch string) string {
	// No tracker's name has a slash, so no two pairs give the same text.
	return hashedObjectName(tracker+"/"+branch, validation.DNS1123LabelMaxLength)
}

// hashedObjectName makes a DNS label of any text that starts with a letter or digit.
func hashedObjectName(text string, room int) string {
	suffix := fmt.Sprintf("-%.5x", sha256.Sum256([]byte(text)))
	slug := unfitForName.ReplaceAllString(strings.ToLower(text), "-")
	return strings.TrimRight(slug[:min(len(slug), room-len(suffix))], "-") + suffix
}
