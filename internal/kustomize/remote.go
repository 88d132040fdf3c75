package kustomize

import (
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// A worker has no network. It names the remotes that a build lacks; the parent downloads them and has it build again.

// maxRemotes bounds those of one build, since each may name more.
const maxRemotes = 100

// Remote is a file, or the Git repository of a base, that a kustomization names by its address.
type Remote struct {
	URL    string
	IsBase bool
	// Ref is a base's tag, branch or commit, and may be empty.
	Ref string
}

// Remotes says how a build gets what lies outside its source.
type Remotes struct {
	// NoBases is kustomize-controller's --no-remote-bases, under which files still load.
	NoBases bool
	// Load may be nil; every remote is then refused.
	Load func(context.Context, Remote) (*source.Snapshot, error)
}

// wantedRemote is one that a build lacked, with the file that names it.
type wantedRemote struct {
	Remote
	NamedIn string
}

// loadedRemote is one that the parent has asked its server for.
type loadedRemote struct {
	Remote
	// Digest is empty for a file that the server does not have.
	Digest string
	// Dir holds the content. It differs from run to run, so is no part of a key.
	Dir string `json:"-"`

	snapshot *source.Snapshot
}

// load adds to the input what a build lacked. If that fails, it returns the problem that the build then has.
func (r Remotes) load(ctx context.Context, in *buildInput, wanted []wantedRemote) *problem.Error {
	if len(in.Remotes)+len(wanted) > maxRemotes {
		return problem.Unable(v1alpha1.LimitExceededReason, "it names more than %d remote bases and files, the limit", maxRemotes)
	}
	for _, want := range wanted {
		loaded := loadedRemote{Remote: want.Remote}
		snapshot, err := r.Load(ctx, want.Remote)
		if err == nil {
			loaded.Digest, loaded.snapshot = snapshot.Digest, snapshot
			_, err = snapshot.Tree(ctx)
		}
		switch {
		case source.IsNotFound(err) && want.IsBase:
			return failure("in %s, %v", want.NamedIn, err)
		case err != nil && !source.IsNotFound(err):
			cause := problem.From(err)
			return &problem.Error{Code: cause.Code, Reason: cause.Reason, Message: fmt.Sprintf("in %s, %s", want.NamedIn, cause.Message)}
		}
		in.Remotes = append(slices.Clip(in.Remotes), loaded)
	}
	return nil
}

// unpacked returns the remotes with their folders, which last until ctx ends.
func unpacked(ctx context.Context, remotes []loadedRemote) ([]loadedRemote, error) {
	remotes = slices.Clone(remotes)
	for i, remote := range remotes {
		if remote.snapshot != nil {
			tree, err := remote.snapshot.VerifiedTree(ctx)
			if err != nil {
				return nil, err
			}
			remotes[i].Dir = tree.Dir
		}
	}
	return remotes, nil
}

var (
	remoteAddress = regexp.MustCompile(`(?i)^(git::)?((https?|ssh|file)://|[a-z][a-z0-9-]*@[^/:]+[/:]|github\.com[/:])`)
	httpAddress   = regexp.MustCompile(`^https?://`)
	// namesManifest and namesRepository tell a file from a base without asking the server.
	namesManifest   = regexp.MustCompile(`(?i)^[^?]*\.(ya?ml|json)(\?|$)`)
	namesRepository = regexp.MustCompile(`^https?://[^?]*(//|\.git(/|\?|$)|/_git/|\?(.*&)?(ref|version)=)`)
	// repositoryEnds are the ways in which an address sets a repository apart from the folder in it, in Kustomize's order.
	repositoryEnds = []*regexp.Regexp{
		regexp.MustCompile(`^(.*?_git/[^/]*)(.*)$`), regexp.MustCompile(`^(.*?)//(.*)$`), regexp.MustCompile(`^(.*?\.git)(.*)$`), regexp.MustCompile(`^([^/]+/[^/]+)(.*)$`),
	}
)

// parseBase splits the address of a remote base into its repository and the folder there.
func parseBase(reference string) (repository Remote, folder string, ok bool) {
	address, query, _ := strings.Cut(reference, "?")
	if strings.HasPrefix(strings.ToLower(address), "git::") {
		address = address[len("git::"):]
	}
	if strings.HasPrefix(strings.ToLower(address), "github.com") {
		address = "https://github.com/" + address[len("github.com/"):]
	}
	values, _ := url.ParseQuery(query) // Kustomize passes over what does not parse, too.
	repository = Remote{URL: address, IsBase: true, Ref: values.Get("ref")}
	if repository.Ref == "" {
		repository.Ref = values.Get("version")
	}
	scheme, rest, hasScheme := strings.Cut(address, "://")
	if !hasScheme {
		return repository, "", true // An address for SSH, which the downloader refuses.
	}
	host, path, _ := strings.Cut(rest, "/")
	for _, end := range repositoryEnds {
		if parts := end.FindStringSubmatch(path); parts != nil {
			repository.URL = strings.ToLower(scheme) + "://" + host + "/" + parts[1]
			return repository, strings.Trim(parts[2], "/"), parts[1] != ""
		}
	}
	return repository, "", false
}
