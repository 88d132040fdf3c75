package source

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/ssh/knownhosts"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/capability"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/sideband"
	"github.com/go-git/go-git/v5/plumbing/transport"
	githttp "github.com/go-git/go-git/v5/plumbing/transport/http"
	gitssh "github.com/go-git/go-git/v5/plumbing/transport/ssh"
	"golang.org/x/crypto/ssh"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Azure DevOps and CodeCommit serve only clients that take up their offer of multi_ack, which go-git hides.
// The library has no other switch, and Flux sets this one too.
func init() { transport.UnsupportedCapabilities = []capability.Capability{capability.ThinPack} }

// gitRefs maps the full names that a server lists to what they point at.
type gitRefs map[string]gitRef

type gitRef struct {
	// object is what to ask for, and commit what it leads to. They differ for an annotated tag.
	object, commit plumbing.Hash
}

// gitSession is one connection, good for one listing and one pack.
type gitSession struct {
	remote       *remote
	session      transport.UploadPackSession
	capabilities *capability.List
	refs         gitRefs
}

func (r *remote) connectGit(ctx context.Context, limit int64) (*gitSession, error) {
	session, err := r.dialGit(ctx, limit)
	if err != nil {
		return nil, r.gitFailed(ctx, err)
	}
	s := &gitSession{remote: r, session: session, refs: gitRefs{}}
	listed, err := session.AdvertisedReferencesContext(ctx)
	if errors.Is(err, transport.ErrEmptyRemoteRepository) {
		return s, nil
	}
	if err != nil {
		s.close()
		return nil, r.gitFailed(ctx, err)
	}
	s.capabilities = listed.Capabilities
	for name, hash := range listed.References {
		s.refs[name] = gitRef{object: hash, commit: cmp.Or(listed.Peeled[name], hash)}
	}
	if listed.Head != nil {
		s.refs["HEAD"] = gitRef{object: *listed.Head, commit: *listed.Head}
	}
	return s, nil
}

func (s *gitSession) close() { _ = s.session.Close() }

func (r *remote) dialGit(ctx context.Context, limit int64) (transport.UploadPackSession, error) {
	endpoint, err := transport.NewEndpoint(r.url.String())
	if err != nil || r.url.Scheme == "oci" {
		return nil, invalid(r.spec.ref, "has a spec.url that is not a Git URL")
	}
	if r.url.Scheme == "ssh" {
		return r.dialSSH(ctx, endpoint)
	}
	var auth transport.AuthMethod
	if r.login.Username != "" || r.login.Password != "" {
		auth = &githttp.BasicAuth{Username: r.login.Username, Password: r.login.Password}
	} else if r.login.BearerToken != "" {
		auth = &githttp.TokenAuth{Token: r.login.BearerToken}
	}
	return githttp.NewClient(&http.Client{Transport: limitedTransport{r, limit}}).NewUploadPackSession(endpoint, auth)
}

func (r *remote) dialSSH(ctx context.Context, endpoint *transport.Endpoint) (transport.UploadPackSession, error) {
	auth, err := r.sshAuth()
	if err != nil {
		return nil, err
	}
	if r.proxy != nil {
		endpoint.Proxy.URL = r.proxy.String()
	}
	// go-git's SSH handshake takes no context.
	type dialed struct {
		session transport.UploadPackSession
		err     error
	}
	done := make(chan dialed)
	go func() {
		session, err := gitssh.NewClient(nil).NewUploadPackSession(endpoint, auth)
		select {
		case done <- dialed{session, err}:
		case <-ctx.Done():
			if err == nil {
				_ = session.Close()
			}
		}
	}()
	select {
	case result := <-done:
		return result.session, result.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// sshKey uses the Secret's key and known hosts, never those of the process.
type sshKey struct {
	*gitssh.PublicKeys
	hostKeyAlgorithms []string
}

func (k sshKey) ClientConfig() (*ssh.ClientConfig, error) {
	return &ssh.ClientConfig{
		User:              k.User,
		Auth:              []ssh.AuthMethod{ssh.PublicKeys(k.Signer)},
		HostKeyCallback:   k.HostKeyCallback,
		HostKeyAlgorithms: k.hostKeyAlgorithms,
		Timeout:           connectTimeout,
	}, nil
}

func (r *remote) sshAuth() (transport.AuthMethod, error) {
	if r.lacksLogin {
		return nil, r.needsCredentials()
	}
	key, keyErr := gitssh.NewPublicKeys(cmp.Or(r.login.Username, "git"), r.data["identity"], r.login.Password)
	checkHost, algorithms, hostsErr := knownhosts.New(r.data["known_hosts"])
	if keyErr != nil || hostsErr != nil || len(algorithms) == 0 {
		return nil, problem.Unable(v1alpha1.AccessDeniedReason,
			"%s uses SSH, so needs a Secret with a valid identity and known_hosts", r.subject()).About(r.subject())
	}
	key.HostKeyCallback = checkHost
	if slices.Contains(algorithms, ssh.KeyAlgoRSA) {
		algorithms = append([]string{ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256}, algorithms...)
	}
	return sshKey{key, algorithms}, nil
}

func (r *remote) gitFailed(ctx context.Context, err error) error {
	if unexpected, ok := errors.AsType[*plumbing.UnexpectedError](err); ok {
		err = unexpected.Err
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return downloadTooLarge("the history of "+r.subject(), tooLarge.Limit)
	}
	if answer, ok := errors.AsType[*githttp.Err](err); ok {
		err = statusError(answer.StatusCode())
	}
	switch {
	case errors.Is(err, transport.ErrAuthenticationRequired):
		err = statusError(http.StatusUnauthorized)
	case errors.Is(err, transport.ErrAuthorizationFailed):
		err = statusError(http.StatusForbidden)
	case errors.Is(err, transport.ErrRepositoryNotFound):
		err = statusError(http.StatusNotFound)
	case strings.Contains(err.Error(), "knownhosts:"):
		return problem.Unable(v1alpha1.AccessDeniedReason, "the host key of %s is not in its Secret's known_hosts", r.subject()).About(r.subject())
	case strings.Contains(err.Error(), "ssh: unable to authenticate"):
		return problem.Unable(v1alpha1.AccessDeniedReason, "the server of %s refused its SSH key", r.subject()).About(r.subject())
	}
	return r.failed(ctx, "the commits", err)
}

// download writes the pack that leads from haves to wants, or only their trees if shallow.
func (s *gitSession) download(ctx context.Context, wants, haves []plumbing.Hash, shallow bool, w io.Writer, limit int64) error {
	request := packp.NewUploadPackRequestFromCapabilities(s.capabilities)
	request.Wants, request.Haves = wants, slices.Clone(haves)
	var extra []capability.Capability
	if s.capabilities.Supports(capability.NoProgress) {
		extra = append(extra, capability.NoProgress)
	}
	if shallow && s.capabilities.Supports(capability.Shallow) {
		request.Depth = packp.DepthCommits(1)
		extra = append(extra, capability.Shallow)
	}
	for _, wanted := range extra {
		if err := request.Capabilities.Set(wanted); err != nil {
			return err
		}
	}
	response, err := s.session.UploadPack(ctx, request)
	if err != nil {
		return s.remote.gitFailed(ctx, err)
	}
	defer func() { _ = response.Close() }()
	var pack io.Reader = response
	if request.Capabilities.Supports(capability.Sideband64k) {
		pack = sideband.NewDemuxer(sideband.Sideband64k, response)
	} else if request.Capabilities.Supports(capability.Sideband) {
		pack = sideband.NewDemuxer(sideband.Sideband, response)
	}
	if err := copyAtMost(w, pack, limit, "the history of "+s.remote.subject()); err != nil {
		return s.remote.gitFailed(ctx, err)
	}
	return nil
}
