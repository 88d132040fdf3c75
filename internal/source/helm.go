package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/opencontainers/go-digest"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	chartLayerType       = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
	legacyChartLayerType = "application/tar+gzip"
)

// HTTPGet downloads an index or a chart. A relative URL starts at the repository's.
// The bytes are shared, so must not be changed.
func (d *Downloader) HTTPGet(ctx context.Context, access Access, repo *sourcev1.HelmRepository, rawURL string) ([]byte, error) {
	r, err := d.openStaged(ctx, access, specOf(repo))
	if err != nil {
		return nil, err
	}
	target, err := url.Parse(rawURL)
	if err == nil && !target.IsAbs() {
		target = r.url.JoinPath("/").ResolveReference(target)
		target.RawQuery = r.url.RawQuery
	}
	if err != nil || target.Scheme != "http" && target.Scheme != "https" {
		return nil, notFound("%s gives an address that is not an HTTP URL, which Flux cannot download", r.subject())
	}
	target.User = nil
	if err := r.hosts.check(ctx, r.subject(), target); err != nil {
		return nil, err
	}
	return d.files.load(ctx, r.key+target.String(), func() ([]byte, int, error) {
		data, err := r.get(ctx, target, d.store.options.MaxDownloadBytes)
		file := fmt.Sprintf("file %.200q", path.Base(target.Path))
		switch {
		case errors.Is(err, statusError(http.StatusNotFound)):
			return nil, 0, r.missing(file)
		case err != nil:
			return nil, 0, r.failed(ctx, "the "+file, err)
		}
		return data, cap(data), nil
	})
}

func (r *remote) get(ctx context.Context, target *url.URL, limit int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return nil, err
	}
	if r.login != (Login{}) && (r.spec.passCredentials || sameOrigin(r.url, target)) {
		request.SetBasicAuth(r.login.Username, r.login.Password)
	}
	body, err := openBody(&http.Client{Transport: r}, request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = body.Close() }()
	var data bytes.Buffer
	if err := copyAtMost(&data, body, limit, "a file of "+r.subject()); err != nil {
		return nil, err
	}
	return bytes.Clone(data.Bytes()), nil // Without the buffer's slack, as it will be cached.
}

func (d *Downloader) indexSnapshot(ctx context.Context, access Access, repo *sourcev1.HelmRepository) (*Snapshot, error) {
	if repo.Spec.Type == sourcev1.HelmRepositoryTypeOCI {
		return nil, invalid(RefOf(repo), "is of type oci, so has no index")
	}
	index, err := d.HTTPGet(ctx, access, repo, "index.yaml")
	if err != nil {
		return nil, err
	}
	sum := digest.FromBytes(index).String()
	return &Snapshot{
		Revision: sum,
		Digest:   sum,
		Changed:  true,
		Archive:  func(context.Context) ([]byte, error) { return index, nil },
		Tree: func(ctx context.Context) (*Tree, error) {
			return d.store.FromFiles(ctx, map[string][]byte{"index.yaml": index})
		},
	}, nil
}

// OCITags lists a chart's versions as Helm does: the tags that are strict
// semantic versions, with "+" in place of "_", highest first.
func (d *Downloader) OCITags(ctx context.Context, access Access, repo *sourcev1.HelmRepository, chart string) ([]string, error) {
	registry, err := d.openChart(ctx, access, repo, chart)
	if err != nil {
		return nil, err
	}
	tags, err := registry.tags(ctx)
	if err != nil {
		return nil, err
	}
	var versions []*semver.Version
	for _, tag := range tags {
		if version, err := semver.StrictNewVersion(strings.ReplaceAll(tag, "_", "+")); err == nil {
			versions = append(versions, version)
		}
	}
	slices.SortStableFunc(versions, func(a, b *semver.Version) int { return b.Compare(a) })
	names := make([]string, len(versions))
	for i, version := range versions {
		names[i] = version.String()
	}
	return names, nil
}

// OCIChart downloads one version of a chart. The bytes are shared, so must not be changed.
func (d *Downloader) OCIChart(ctx context.Context, access Access, repo *sourcev1.HelmRepository, chart, version string) ([]byte, error) {
	registry, err := d.openChart(ctx, access, repo, chart)
	if err != nil {
		return nil, err
	}
	found, err := registry.manifest(ctx, strings.ReplaceAll(version, "+", "_"))
	if err != nil {
		return nil, err
	}
	for _, layer := range found.layers {
		if layer.MediaType == chartLayerType || layer.MediaType == legacyChartLayerType {
			return registry.layerBytes(ctx, layer)
		}
	}
	return nil, notFound("%s holds something other than a chart under %s:%s", registry.subject(), chart, version)
}

func (d *Downloader) openChart(ctx context.Context, access Access, repo *sourcev1.HelmRepository, chart string) (*registry, error) {
	r, err := d.openStaged(ctx, access, specOf(repo))
	if err != nil {
		return nil, err
	}
	// A name with ".." would carry the credentials to another repository.
	if slices.Contains(strings.Split(chart, "/"), "..") {
		return nil, problem.Unable(v1alpha1.RefusedReason, "the chart name %.200q leads out of %s; name the repository that holds the chart", chart, r.subject())
	}
	registry, ok := d.newRegistry(r, path.Join(r.url.Path, chart))
	if !ok {
		return nil, notFound("%.200q is not a valid name for a chart in %s", chart, r.subject())
	}
	return registry, nil
}
