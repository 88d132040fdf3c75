package source

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/fluxcd/pkg/version"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	ociv1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/releasepreview/releasepreview/internal/lru"
)

func (d *Downloader) ociSnapshot(ctx context.Context, access Access, repo *sourcev1.OCIRepository) (*Snapshot, error) {
	r, err := d.openStaged(ctx, access, specOf(repo))
	if err != nil {
		return nil, err
	}
	registry, ok := d.newRegistry(r, r.url.Path)
	if !ok {
		return nil, invalid(r.spec.ref, "has a spec.url that is not of the form oci://host/repository, without a tag")
	}
	identifier, err := registry.resolve(ctx, repo)
	if err != nil {
		return nil, err
	}
	found, err := registry.manifest(ctx, identifier)
	if err != nil {
		return nil, err
	}
	mediaType := repo.GetLayerMediaType()
	index := slices.IndexFunc(found.layers, func(layer ociv1.Descriptor) bool { return mediaType == "" || string(layer.MediaType) == mediaType })
	if index < 0 {
		return nil, notFound("%s has no layer in %s that spec.layerSelector accepts", r.subject(), identifier)
	}
	snapshot := registry.copied(found.layers[index])
	if repo.GetLayerOperation() != sourcev1.OCILayerCopy {
		snapshot = registry.extracted(found.layers[index], repo.Spec.Ignore)
	}
	snapshot.Revision, snapshot.Changed = found.digest, true
	if identifier != found.digest {
		snapshot.Revision = identifier + "@" + found.digest
	}
	return snapshot, nil
}

// resolve returns the digest or tag that spec.ref means.
func (r *registry) resolve(ctx context.Context, repo *sourcev1.OCIRepository) (string, error) {
	switch ref := repo.Spec.Reference; {
	case ref != nil && ref.Digest != "":
		return ref.Digest, nil
	case ref != nil && ref.SemVer != "":
		return r.highestTag(ctx, ref, repo.GetLayerMediaType() == chartLayerType)
	case ref != nil && ref.Tag != "":
		return ref.Tag, nil
	default:
		return "latest", nil
	}
}

func (r *registry) highestTag(ctx context.Context, ref *sourcev1.OCIRepositoryRef, isChart bool) (string, error) {
	constraint, err := semver.NewConstraint(ref.SemVer)
	if err != nil {
		return "", invalid(r.spec.ref, "has a spec.ref.semver that is not a valid range")
	}
	filter, err := regexp.Compile(ref.SemverFilter)
	if err != nil {
		return "", invalid(r.spec.ref, "has a spec.ref.semverFilter that is not a valid regular expression")
	}
	tags, err := r.tags(ctx)
	if err != nil {
		return "", err
	}
	var best *semver.Version
	var bestTag string
	for _, tag := range tags {
		text := tag
		if isChart {
			text = strings.ReplaceAll(tag, "_", "+")
		}
		candidate, err := version.ParseVersion(text)
		if err == nil && filter.MatchString(tag) && constraint.Check(candidate) && (best == nil || candidate.GreaterThan(best)) {
			best, bestTag = candidate, tag
		}
	}
	if best == nil {
		return "", r.missing(fmt.Sprintf("tag in the range %.200q", ref.SemVer))
	}
	return bestTag, nil
}

func (r *registry) unpack(ctx context.Context, layer ociv1.Descriptor, skipLinks bool) (*Tree, error) {
	store := r.downloader.store
	return store.obtain(ctx, lru.Key(r.layerKey(layer), skipLinks), "the layer of "+r.subject(), func(b *builder) error {
		return store.spool(
			func(w io.Writer) error { return r.download(ctx, layer, w) },
			func(archive io.ReadSeeker) error { return b.untar(archive, skipLinks) })
	})
}

// copied is a layer that becomes the artifact as it is.
func (r *registry) copied(layer ociv1.Descriptor) *Snapshot {
	return &Snapshot{
		Digest:  layer.Digest.String(),
		Archive: func(ctx context.Context) ([]byte, error) { return r.layerBytes(ctx, layer) },
		Tree:    func(ctx context.Context) (*Tree, error) { return r.unpack(ctx, layer, false) },
	}
}

// extracted is a layer that Flux unpacks, filters and packs again.
func (r *registry) extracted(layer ociv1.Descriptor, ignore *string) *Snapshot {
	store, key := r.downloader.store, lru.Key("extracted", r.layerKey(layer), ignore)
	snapshot := &Snapshot{Digest: "sha256:" + key}
	snapshot.Tree = func(ctx context.Context) (*Tree, error) {
		return store.obtain(ctx, key, "the layer of "+r.subject(), func(b *builder) error {
			ctx, release := context.WithCancel(ctx)
			defer release()
			whole, err := r.unpack(ctx, layer, true)
			if err != nil {
				return err
			}
			return b.addFiltered(whole.entries(), ignore)
		})
	}
	snapshot.Archive = store.packed(key, snapshot.Tree)
	return snapshot
}

func (t *Tree) entries() []entry {
	var entries []entry
	for _, dir := range t.dirs {
		entries = append(entries, entry{path: dir, isDir: true})
	}
	for _, name := range t.paths() {
		entries = append(entries, diskEntry(name, t.onDisk(name)))
	}
	return entries
}

// packed returns the Archive of a snapshot whose artifact Flux would pack from a tree.
func (s *Store) packed(key string, obtain func(context.Context) (*Tree, error)) func(context.Context) ([]byte, error) {
	return func(ctx context.Context) ([]byte, error) {
		return s.archives.Load(ctx, key, func() ([]byte, int, error) {
			ctx, release := context.WithCancel(ctx)
			defer release()
			tree, err := obtain(ctx)
			if err != nil {
				return nil, 0, err
			}
			data, err := tree.pack()
			return data, cap(data), err
		})
	}
}

func (t *Tree) pack() ([]byte, error) {
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	archive := tar.NewWriter(zipped)
	for _, name := range t.paths() {
		content, err := t.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: int64(len(content))}); err != nil {
			return nil, err
		}
		if _, err := archive.Write(content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), zipped.Close())
	return data.Bytes(), err
}
