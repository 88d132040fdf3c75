package source

import (
	"archive/tar"
	"bytes"
	"compress/flate"
	"context"
	_ "crypto/sha512" // Flux can be set to digest with SHA-384 or SHA-512.
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/klauspost/compress/gzip"
	"github.com/opencontainers/go-digest"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Snapshot stands for the source's artifact, which is downloaded on first use.
func (s *Store) Snapshot(obj sourcev1.Source) (*Snapshot, error) {
	if obj.GetArtifact() == nil {
		return nil, notReady(obj, "has no artifact yet")
	}
	artifact := obj.GetArtifact().DeepCopy()
	subject := "the artifact of " + RefOf(obj).String()
	return &Snapshot{
		Revision: artifact.Revision,
		Digest:   artifact.Digest,
		Tree: func(ctx context.Context) (*Tree, error) {
			return s.obtainIn(ctx, subject, "artifact "+artifact.Digest, subject, func(b *builder) error {
				return s.spool(
					func(w io.Writer) error { return s.download(ctx, artifact, subject, w) },
					func(r io.ReadSeeker) error { return b.untar(r, false) })
			})
		},
		Archive: func(ctx context.Context) ([]byte, error) {
			return s.archives.Load(ctx, "artifact "+artifact.Digest, func() ([]byte, int, error) {
				var data bytes.Buffer
				if err := s.download(ctx, artifact, subject, &data); err != nil {
					return nil, 0, err
				}
				return data.Bytes(), data.Cap(), nil
			})
		},
	}, nil
}

// spool holds a download on disk, so that it is verified whole before it is read.
func (s *Store) spool(write func(io.Writer) error, read func(io.ReadSeeker) error) error {
	file, err := os.CreateTemp(filepath.Join(s.options.Dir, "downloads"), "")
	if err != nil {
		return err
	}
	defer func() {
		_ = file.Close()
		_ = os.Remove(file.Name())
	}()
	if err := write(file); err != nil {
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return read(file)
}

func (s *Store) download(ctx context.Context, artifact *meta.Artifact, subject string, w io.Writer) error {
	want, err := digest.Parse(artifact.Digest)
	if err != nil {
		return problem.Unable(v1alpha1.ArtifactFailedReason, "%s has the digest %.150q, which is not a valid sha256, sha384 or sha512 digest", subject, artifact.Digest)
	}
	limit := s.options.MaxDownloadBytes
	if artifact.Size != nil && *artifact.Size > limit {
		return downloadTooLarge(subject, limit)
	}
	body, err := s.options.Fetch(ctx, artifact.URL)
	if err != nil {
		return failed(ctx, v1alpha1.ArtifactFailedReason, "download "+subject, err)
	}
	defer func() { _ = body.Close() }()
	verifier := want.Verifier()
	if err := copyAtMost(io.MultiWriter(w, verifier), body, limit, subject); err != nil {
		return failed(ctx, v1alpha1.ArtifactFailedReason, "download "+subject, err)
	}
	if !verifier.Verified() {
		return problem.Unable(v1alpha1.ArtifactFailedReason, "%s does not match its digest %s; reconcile the source", subject, want)
	}
	return nil
}

// fetchInCluster honours the variables by which Flux's controllers run outside a cluster.
func fetchInCluster(client *http.Client) func(context.Context, string) (io.ReadCloser, error) {
	return func(ctx context.Context, url string) (io.ReadCloser, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		if err != nil {
			return nil, err
		}
		override := os.Getenv("SOURCE_CONTROLLER_LOCALHOST")
		if strings.HasPrefix(request.URL.Host, "source-watcher") {
			override = os.Getenv("SOURCE_WATCHER_LOCALHOST")
		}
		if strings.HasPrefix(request.URL.Host, "render-controller") {
			override = os.Getenv("RENDER_CONTROLLER_LOCALHOST")
		}
		if override != "" {
			request.URL.Host, request.Host = override, override
		}
		return openBody(client, request)
	}
}

func openBody(client *http.Client, request *http.Request) (io.ReadCloser, error) {
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, statusError(response.StatusCode)
	}
	return response.Body, nil
}

// untar accepts what Flux does: files and folders, and in a registry's layer
// also symbolic links, which are left out.
func (b *builder) untar(archive io.Reader, skipLinks bool) error {
	err := b.untarEntries(archive, skipLinks)
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	for _, malformed := range []error{gzip.ErrHeader, gzip.ErrChecksum, tar.ErrHeader, tar.ErrFieldTooLong, io.EOF, io.ErrUnexpectedEOF} {
		if corrupt || errors.Is(err, malformed) {
			return problem.Unable(v1alpha1.ArtifactFailedReason, "%s is not a complete tar.gz archive", b.subject)
		}
	}
	return err
}

func (b *builder) untarEntries(archive io.Reader, skipLinks bool) error {
	unzipped, err := gzip.NewReader(archive)
	if err != nil {
		return err
	}
	// Headers and repeated folders add nothing to the tree, but still take time.
	const headerBytes = 2048
	limits := b.store.options
	stream := &io.LimitedReader{R: unzipped, N: limits.MaxUnpackedBytes + int64(limits.MaxFiles+1)*headerBytes}
	entries := tar.NewReader(stream)
	for {
		header, err := entries.Next()
		if err == nil {
			err = b.addMember(header, entries, skipLinks)
		} else if errors.Is(err, io.EOF) && stream.N > 0 {
			return nil
		}
		if stream.N <= 0 {
			return b.exceeds("%s of content", size(limits.MaxUnpackedBytes))
		}
		if err != nil {
			return err
		}
	}
}

func (b *builder) addMember(header *tar.Header, content io.Reader, skipLinks bool) error {
	switch mode := header.FileInfo().Mode(); {
	case mode.IsDir():
		return b.addDir(header.Name)
	case mode.IsRegular():
		return b.addFile(header.Name, header.Size, content)
	case mode&fs.ModeSymlink != 0 && skipLinks:
		return b.count(0)
	default:
		return problem.Unable(v1alpha1.ArtifactFailedReason, "%s holds %.200q, which is neither a regular file nor a folder", b.subject, header.Name)
	}
}
