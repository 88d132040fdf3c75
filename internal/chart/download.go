package chart

import (
	"context"
	"time"

	repov1 "helm.sh/helm/v4/pkg/repo/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

// freshFor is the longest that an answer is reused which a server may change.
const freshFor = 5 * time.Second

type download struct {
	data   []byte
	digest string
}

// find returns the version that Flux would choose.
func (r *resolution) find(ctx context.Context, from repository, name, wanted string) (published, error) {
	if from.isOCI() {
		return r.findTag(ctx, from, name, wanted)
	}
	if from.index != nil {
		versions, err := r.listed(ctx, from.index.Digest, name, from.index.Archive)
		if err != nil {
			return published{}, err
		}
		chosen, err := choose(versions, wanted)
		// Production's index may be older than the version, and Flux retries when it is refreshed.
		if !problem.Is(err, v1alpha1.ChartNotFound) || from.index.Changed || from.Spec.Suspend {
			return chosen, err
		}
	}
	versions, err := r.indexes.Load(ctx, r.remoteKey(from, "", name), func() ([]published, int, error) {
		index, err := r.get(ctx, from, "index.yaml")
		if source.IsNotFound(err) {
			return nil, 0, notFound("the repository has no index.yaml: check its URL")
		}
		if err != nil {
			return nil, 0, err
		}
		versions, err := r.listed(ctx, digestOf(index), name, func(context.Context) ([]byte, error) { return index, nil })
		return versions, costOf(versions), err
	})
	if err != nil {
		return published{}, err
	}
	return choose(versions, wanted)
}

// listed returns a chart's versions in the index with the given digest.
func (r *Resolver) listed(ctx context.Context, digest, name string, read func(context.Context) ([]byte, error)) ([]published, error) {
	if read == nil {
		return nil, problem.Unable(v1alpha1.InternalErrorReason, "the repository has no index")
	}
	return r.indexes.Load(ctx, digest+" "+name, func() ([]published, int, error) {
		index, err := read(ctx)
		if err != nil {
			return nil, 0, err
		}
		versions, err := indexJob.Call(ctx, r.Workers, indexQuery{Index: index, Chart: name}, nil)
		return versions, costOf(versions), err
	})
}

func (r *resolution) findTag(ctx context.Context, from repository, name, wanted string) (published, error) {
	if isExact(wanted) {
		return published{Name: name, Version: wanted}, nil
	}
	versions, err := r.indexes.Load(ctx, r.remoteKey(from, "", name), func() ([]published, int, error) {
		tags, err := r.Downloader.OCITags(ctx, r.access(), from.HelmRepository, name)
		if err != nil && !source.IsNotFound(err) {
			return nil, 0, err
		}
		versions := make([]published, len(tags))
		for i, tag := range tags {
			versions[i] = published{Name: name, Version: tag}
		}
		return versions, costOf(versions), nil
	})
	if err != nil {
		return published{}, err
	}
	return choose(versions, wanted)
}

func (r *resolution) fetchChart(ctx context.Context, from repository, chosen published) (*download, error) {
	key := r.remoteKey(from, chosen.Digest, chosen.Name, chosen.Version, chosen.URL)
	return r.downloads.Load(ctx, key, func() (*download, int, error) {
		var data []byte
		var err error
		switch {
		case from.isOCI():
			data, err = r.Downloader.OCIChart(ctx, r.access(), from.HelmRepository, chosen.Name, chosen.Version)
		case chosen.URL == "":
			err = notFound("the index gives no URL for version %s", chosen.Version)
		default:
			data, err = r.get(ctx, from, chosen.URL)
		}
		if source.IsNotFound(err) {
			err = notFound("the repository has no package for version %s: publish it, or correct the version", chosen.Version)
		}
		if err != nil {
			return nil, 0, err
		}
		return &download{data: data, digest: digestOf(data)}, len(data), nil
	})
}

// get downloads an address, which may be relative to the repository.
func (r *resolution) get(ctx context.Context, from repository, address string) ([]byte, error) {
	resolved, err := repov1.ResolveReferenceURL(normalized(from.Spec.URL), address)
	if err != nil {
		// The error would quote the URL, which may hold a password.
		return nil, buildFailed("the repository's URL, or the chart's in its index, is not valid")
	}
	return r.Downloader.HTTPGet(ctx, r.access(), from.HelmRepository, resolved)
}

func (r *resolution) access() source.Access {
	return source.Access{Live: r.Live, Namespace: r.Release.Namespace}
}

// remoteKey names a server's answer. It includes who asked, so that nobody is served
// what another's credentials fetched, and it expires unless a digest pins the answer.
func (r *resolution) remoteKey(from repository, digest string, question ...string) string {
	var period int64
	if digest == "" {
		period = r.now().Truncate(freshFor).Unix()
	}
	return lru.Key(r.access().Namespace, from.Namespace, from.Name, from.Spec, digest, period, question)
}
