package kustomize

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/kyaml/kio"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// This file gives Kustomize, in a worker, the remotes that the parent has loaded.

var errNotLoaded = errors.New("the remote file has not been loaded")

// find returns nil for a remote that is not loaded yet, and notes that the file wants it.
func (b *build) find(remote Remote, file string) *loadedRemote {
	if i := slices.IndexFunc(b.Remotes, func(loaded loadedRemote) bool { return loaded.Remote == remote }); i >= 0 {
		return &b.Remotes[i]
	}
	if !slices.ContainsFunc(b.wanted, func(want wantedRemote) bool { return want.Remote == remote }) {
		b.wanted = append(b.wanted, wantedRemote{remote, b.files.name(file)})
	}
	return nil
}

// notLoaded is the problem of a build that lacks a remote. The address is not quoted, as it may hold a token.
func (b *build) notLoaded() *problem.Error {
	return problem.Unable(v1alpha1.RefusedReason, "%s names a remote base or file, and downloads are turned off", b.wanted[0].NamedIn)
}

// remoteFile returns nil data for a file that the server does not have.
func (b *build) remoteFile(address *url.URL, file string) (data []byte, err error) {
	loaded := b.find(Remote{URL: address.String()}, file)
	switch {
	case loaded == nil:
		return nil, errNotLoaded
	case loaded.Digest == "":
		return nil, nil
	default:
		return os.ReadFile(filepath.Join(loaded.Dir, source.RemoteFileName))
	}
}

// RoundTrip answers Kustomize's requests for files, also those that only a transformer's configuration names.
func (b *build) RoundTrip(request *http.Request) (*http.Response, error) {
	data, err := b.remoteFile(request.URL, b.files.last)
	if err != nil {
		return nil, err
	}
	response := &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(data)), Request: request}
	if data == nil {
		response.StatusCode = http.StatusNotFound
	}
	return response, nil
}

// followRemote returns the local path that takes the place of a remote base, or "" for any other remote.
// Like Kustomize, it takes an address for a file first, and for a base if it holds no objects.
func (b *build) followRemote(file, reference string, mayBeFolder bool) (string, error) {
	name := b.files.name(file)
	isFile := !mayBeFolder || namesManifest.MatchString(reference)
	if address, err := url.Parse(reference); err == nil && httpAddress.MatchString(reference) && (isFile || !namesRepository.MatchString(reference)) {
		data, err := b.remoteFile(address, file)
		switch {
		case errors.Is(err, errNotLoaded):
			return "", nil
		case err != nil:
			return "", err
		case data == nil && isFile:
			return "", failure("%s names a remote file that %.260q does not have", name, address.Host)
		case isFile || holdsObjects(data):
			return "", nil
		}
	}
	repository, folder, ok := parseBase(reference)
	switch {
	case !mayBeFolder || !ok || !filepath.IsLocal(filepath.Join(".", folder)):
		return "", failure("%s has an address that is neither that of a file nor that of a folder in a Git repository", name)
	case b.NoRemoteBases:
		return "", failure("%s names a remote base, and kustomize-controller runs with --no-remote-bases", name)
	}
	loaded := b.find(repository, file)
	if loaded == nil {
		return "", nil
	}
	target := filepath.Join(loaded.Dir, folder)
	if !b.files.Exists(target) {
		return "", failure("%s names the folder %.200q of a remote base, which does not have it", name, folder)
	}
	if err := b.inspect(target); err != nil {
		return "", err
	}
	return filepath.Rel(filepath.Dir(file), target)
}

func holdsObjects(data []byte) bool {
	nodes, err := kio.FromBytes(data)
	return err == nil && len(nodes) > 0 && nodes[0].GetKind() != ""
}

// restoreOrigin names the repository again in the origin annotation of an object from a remote base.
func (b *build) restoreOrigin(folder string, object *resource.Resource) error {
	if len(b.files.bases) == 0 {
		return nil
	}
	origin, err := object.GetOrigin()
	if err != nil || origin == nil {
		return err
	}
	for _, path := range []*string{&origin.Path, &origin.ConfiguredIn} {
		target := filepath.Join(folder, *path)
		if i := slices.IndexFunc(b.Remotes, func(remote loadedRemote) bool { return remote.IsBase && remote.Dir == b.files.baseOf(target) }); i >= 0 {
			origin.Repo, origin.Ref = b.Remotes[i].URL, b.Remotes[i].Ref
			if *path, err = filepath.Rel(b.Remotes[i].Dir, target); err != nil {
				return err
			}
			return object.SetOrigin(origin)
		}
	}
	return nil
}
