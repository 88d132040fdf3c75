package source

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/opencontainers/go-digest"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// This file fetches what Flux's controllers load by its address alone, with no source object and no login:
// Kustomize's remote files and bases, and the schemas that a chart's own refers to. The host rules apply as to any download.

// maxPublicFileBytes is above the largest bundles of CRDs that projects publish.
const maxPublicFileBytes = 32 << 20

// openPublic never quotes the address, which may hold a token.
func (d *Downloader) openPublic(ctx context.Context, access Access, subject, address string) (*remote, error) {
	parsed, err := url.Parse(address)
	switch {
	case err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https":
		return nil, problem.Unable(v1alpha1.RefusedReason, "%s is not at an HTTP or HTTPS address, and a preview loads no other", subject)
	case parsed.User != nil:
		return nil, problem.Unable(v1alpha1.RefusedReason, "%s has credentials in its address, and a preview takes none from a branch", subject)
	}
	return d.open(ctx, access, remoteSpec{ref: Ref{Kind: sourcev1.GitRepositoryKind, Namespace: access.Namespace}, url: address, subject: subject}, false)
}

// PublicFile downloads a file, which subject names in errors. The bytes are shared, so must not be changed.
func (d *Downloader) PublicFile(ctx context.Context, access Access, subject, address string) ([]byte, error) {
	r, err := d.openPublic(ctx, access, subject, address)
	if err != nil {
		return nil, err
	}
	return d.publicFiles.load(ctx, r.key+subject, func() ([]byte, int, error) {
		data, err := r.get(ctx, r.url, min(maxPublicFileBytes, d.store.options.MaxDownloadBytes))
		switch {
		case errors.Is(err, statusError(http.StatusNotFound)):
			return nil, 0, notFound("%s is not found on %.260q", subject, r.url.Host)
		case err != nil:
			return nil, 0, r.failed(ctx, "the content", err)
		}
		return data, cap(data), nil
	})
}

// RemoteFileName is the one file in the snapshot of a remote file.
const RemoteFileName = "file"

// RemoteFile returns a file that a kustomization names by its address.
func (d *Downloader) RemoteFile(ctx context.Context, access Access, address string) (*Snapshot, error) {
	data, err := d.PublicFile(ctx, access, "a remote file", address)
	if err != nil {
		return nil, err
	}
	return &Snapshot{Digest: digest.FromBytes(data).String(), Tree: func(ctx context.Context) (*Tree, error) {
		return d.store.FromFiles(ctx, map[string][]byte{RemoteFileName: data})
	}}, nil
}

// RemoteBase returns all files of a Git repository at a tag, branch or commit, or at its HEAD if ref is empty.
func (d *Downloader) RemoteBase(ctx context.Context, access Access, address, ref string) (*Snapshot, error) {
	r, err := d.openPublic(ctx, access, "a remote base", address)
	if err != nil {
		return nil, err
	}
	refs, err := d.knownRefs(ctx, r)
	if err != nil {
		return nil, err
	}
	wanted, found := refs.find(ref)
	if !found {
		return nil, r.missing(fmt.Sprintf("tag or branch %.200q", ref))
	}
	key := lru.Key("remote base", r.spec.mirrorKey(), wanted.commit.String())
	return &Snapshot{Revision: wanted.String(), Digest: "sha256:" + key, Tree: func(ctx context.Context) (*Tree, error) {
		return d.store.obtain(ctx, key, r.subject(), func(b *builder) error {
			return d.withCommit(ctx, r, wanted, func(m *mirror) error {
				files, err := m.files(wanted.commit, r.subject(), d.store.options)
				if err != nil {
					return err
				}
				return b.addAll(gitBlobs{mirror: m}.entries(files))
			})
		})
	}}, nil
}

// find reads a name as `git fetch` does.
func (refs gitRefs) find(name string) (revision, bool) {
	if name == "" {
		name = "HEAD"
	}
	for _, prefix := range []string{"", "refs/", tagPrefix, branchPrefix} {
		if ref, found := refs[prefix+name]; found {
			return revision{prefix + name, ref.commit}, true
		}
	}
	return revision{commit: plumbing.NewHash(name)}, plumbing.IsHash(name)
}
