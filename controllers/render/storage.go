package render

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/artifact/config"
	"github.com/opencontainers/go-digest"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/rendered"
)

// originRevisionKey is where Flux looks for the commit behind an artifact.
const originRevisionKey = "org.opencontainers.image.revision"

// Storage keeps the files that Flux's artifact server serves, laid out as source-controller does.
// Flux's own storage package builds only with an unreleased go-digest.
type Storage struct {
	options   config.Options
	baseURL   string
	algorithm digest.Algorithm
}

type storageError struct{ error }

// NewStorage checks the options, and makes the folder.
func NewStorage(options config.Options) (*Storage, error) {
	s := &Storage{options: options, algorithm: digest.Algorithm(options.ArtifactDigestAlgo)}
	if !s.algorithm.Available() {
		return nil, fmt.Errorf("--artifact-digest-algo is %q, but must be sha256, sha384 or sha512", options.ArtifactDigestAlgo)
	}
	address, err := options.GetAdvertisedAddress()
	if err != nil {
		return nil, fmt.Errorf("--storage-addr: %w", err)
	}
	if s.baseURL = address; !strings.Contains(address, "://") {
		s.baseURL = "http://" + address
	}
	if err := os.MkdirAll(options.StoragePath, 0o700); err != nil {
		return nil, fmt.Errorf("--storage-path: %w", err)
	}
	return s, nil
}

func folderOf(owner types.NamespacedName) string {
	return path.Join("renderedchart", owner.Namespace, owner.Name)
}

func (s *Storage) local(name string) string {
	return filepath.Join(s.options.StoragePath, filepath.FromSlash(name))
}

// ensure returns a state's artifact, and writes its file unless the announced one is that, and whole.
func (s *Storage) ensure(owner types.NamespacedName, state rendered.State, announced *meta.Artifact) (artifact *meta.Artifact, written bool, err error) {
	_, hash, _ := strings.Cut(state.Revision, ":")
	name := path.Join(folderOf(owner), hash+".tar.gz")
	data, err := os.ReadFile(s.local(name))
	if written = err != nil || announced == nil || announced.Path != name || announced.Digest != s.algorithm.FromBytes(data).String(); written {
		if data, err = archive(state); err != nil {
			return nil, false, err
		}
		if err := writeWhole(s.local(name), data); err != nil {
			return nil, false, err
		}
	}
	artifact = &meta.Artifact{
		Path: name, URL: s.baseURL + "/" + name, Revision: state.Revision,
		Digest: s.algorithm.FromBytes(data).String(), Size: new(int64(len(data))), LastUpdateTime: metav1.Now().Rfc3339Copy(),
	}
	if state.OriginRevision != "" {
		artifact.Metadata = map[string]string{originRevisionKey: state.OriginRevision}
	}
	if announced.HasRevision(artifact.Revision) && announced.HasDigest(artifact.Digest) {
		artifact.LastUpdateTime = announced.LastUpdateTime
	}
	return artifact, written, nil
}

// archive gives the same bytes for the same state, so a restart keeps the digest.
func archive(state rendered.State) ([]byte, error) {
	files, err := state.Files()
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	writer := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := writer.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: int64(len(files[name]))}); err != nil {
			return nil, err
		}
		if _, err := writer.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err = errors.Join(writer.Close(), zipped.Close())
	return data.Bytes(), err
}

func writeWhole(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(name+".tmp", data, 0o600); err != nil {
		return err
	}
	return os.Rename(name+".tmp", name)
}

// collect removes an owner's earlier files, but for the few recent ones that a consumer may be about to fetch.
func (s *Storage) collect(current *meta.Artifact) error {
	folder := s.local(path.Dir(current.Path))
	entries, err := os.ReadDir(folder)
	var earlier []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && entry.Name() != path.Base(current.Path) {
			earlier = append(earlier, info)
		}
	}
	slices.SortFunc(earlier, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, file := range earlier {
		if i+1 >= s.options.ArtifactRetentionRecords || time.Since(current.LastUpdateTime.Time) > s.options.ArtifactRetentionTTL {
			err = errors.Join(err, os.Remove(filepath.Join(folder, file.Name())))
		}
	}
	return err
}

func (s *Storage) remove(owner types.NamespacedName) error {
	return os.RemoveAll(s.local(folderOf(owner)))
}
