package chart

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/source"
)

// packaged is a chart archive that Helm can load, with the version that it holds.
type packaged struct {
	Name, Version, AppVersion string
	Digest                    string
	Archive                   []byte
}

func (p *packaged) chart(version string) *Chart {
	return &Chart{Name: p.Name, Version: version, AppVersion: p.AppVersion, Digest: p.Digest, Archive: p.Archive}
}

func (r *Resolver) pack(ctx context.Context, key string, build func() (packaged, error)) (*packaged, error) {
	return r.packages.Load(ctx, key, func() (*packaged, int, error) {
		pkg, err := build()
		return &pkg, len(pkg.Archive) + len(pkg.Name) + len(pkg.Version) + len(pkg.AppVersion), err
	})
}

// open loads a snapshot that is a packaged chart.
func (r *Resolver) open(ctx context.Context, snapshot *source.Snapshot) (*packaged, error) {
	if key, ok := r.artifacts.Get(snapshot.Digest); ok {
		if pkg, ok := r.packages.Get(key); ok {
			return pkg, nil
		}
	}
	data, err := archiveOf(ctx, snapshot)
	if err != nil {
		return nil, err
	}
	var key string
	if !snapshot.Changed {
		key = fingerprint(data)
	}
	if key == "" {
		key = digestOf(data)
	}
	r.artifacts.Put(snapshot.Digest, key, len(key))
	return r.pack(ctx, key, func() (packaged, error) {
		pkg, err := inspectJob.Call(ctx, r.Workers, data, nil)
		pkg.Archive = data
		return pkg, err
	})
}

// archiveOf returns a snapshot as the archive that Flux would store.
func archiveOf(ctx context.Context, snapshot *source.Snapshot) ([]byte, error) {
	if snapshot.Archive != nil {
		return snapshot.Archive(ctx)
	}
	tree, err := snapshot.Tree(ctx)
	if err != nil {
		return nil, err
	}
	var files []file
	var budget sizeBudget
	for _, name := range slices.Sorted(maps.Keys(tree.Files)) {
		data, err := tree.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if err := budget.spend(int64(len(data))); err != nil {
			return nil, err
		}
		files = append(files, file{name, data})
	}
	return compress(files)
}

// fingerprint hashes the files of an archive, whatever their order and times, for
// source-controller stamps each HelmChart's copy of a chart anew. It keeps no content
// in memory, and returns "" for an archive that is broken or past the limits.
func fingerprint(data []byte) string {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return ""
	}
	reader := tar.NewReader(io.LimitReader(unzipped, maxUnpackedBytes))
	entries := map[string][]byte{}
	buffer := make([]byte, 32<<10)
	for range maxFiles {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) && endsCleanly(unzipped) {
			return lru.Key("files", entries)
		}
		if err != nil || header.Typeflag != tar.TypeReg && header.Typeflag != tar.TypeDir || len(header.Name) > maxNameBytes {
			return ""
		}
		hash := sha256.New()
		if _, err := io.CopyBuffer(hash, reader, buffer); err != nil {
			return ""
		}
		name := hex.EncodeToString([]byte(header.Name))
		entries[name] = hash.Sum(append(entries[name], header.Typeflag))
	}
	return ""
}

// endsCleanly reports whether no more than a tar's padding is left.
func endsCleanly(rest io.Reader) bool {
	const padding = 20 * 512
	_, err := io.CopyN(io.Discard, rest, padding+1)
	return errors.Is(err, io.EOF)
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256:" + hex.EncodeToString(sum[:])
}
