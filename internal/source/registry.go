package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	ociv1 "github.com/google/go-containerregistry/pkg/v1"
	ociremote "github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

// registry is one repository of an OCI registry.
type registry struct {
	*remote
	downloader *Downloader
	repository name.Repository
}

type manifest struct {
	// digest is that of the tag, which may stand for an index.
	digest string
	layers []ociv1.Descriptor
}

// Limits on what a registry's client would otherwise hold in memory.
const (
	maxListingBytes = 8 << 20
	maxTags         = 100_000
)

var validTag = regexp.MustCompile(`^\w[\w.-]{0,127}$`)

func (d *Downloader) newRegistry(r *remote, path string) (*registry, bool) {
	var options []name.Option
	if r.spec.insecure {
		options = append(options, name.Insecure)
	}
	// A host without a dot or a port would be read as a user of Docker Hub.
	repository, err := name.NewRepository(r.url.Host+"/"+strings.Trim(path, "/"), options...)
	host, hostErr := name.NewRegistry(r.url.Host, options...)
	if err != nil || hostErr != nil || r.url.Scheme != "oci" || repository.RegistryStr() != host.RegistryStr() {
		return nil, false
	}
	return &registry{remote: r, downloader: d, repository: repository}, true
}

// client reads no answer that is longer than limit.
func (r *registry) client(limit int64) (*ociremote.Puller, error) {
	return ociremote.NewPuller(
		ociremote.WithTransport(limitedTransport{r.remote, limit}),
		ociremote.WithAuth(r.registryAuth(r.repository.RegistryStr(), r.repository.RepositoryStr())),
		ociremote.WithRetryBackoff(ociremote.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Steps: 2}),
	)
}

type limitedTransport struct {
	remote *remote
	limit  int64
}

func (t limitedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.remote.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, t.limit)
	}
	return response, err
}

func (r *registry) failed(ctx context.Context, what string, err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return downloadTooLarge("an answer of "+r.subject(), tooLarge.Limit)
	}
	if answer, ok := errors.AsType[*transport.Error](err); ok {
		err = statusError(answer.StatusCode)
		// A 404 from the token server, or for a layer that a manifest lists, proves nothing.
		if answer.StatusCode == http.StatusNotFound && answer.Request != nil {
			if path := answer.Request.URL.Path; strings.Contains(path, "/manifests/") || strings.HasSuffix(path, "/tags/list") {
				return r.missing(what)
			}
		}
	}
	return r.remote.failed(ctx, "the "+what, err)
}

func (r *registry) tags(ctx context.Context) ([]string, error) {
	return r.downloader.tags.load(ctx, r.key+r.repository.Name(), func() ([]string, int, error) {
		tags, err := r.listTags(ctx)
		if err != nil {
			return nil, 0, r.failed(ctx, "tags for "+r.repository.RepositoryStr(), err)
		}
		return tags, 32 * len(tags), nil
	})
}

func (r *registry) listTags(ctx context.Context) ([]string, error) {
	client, err := r.client(maxListingBytes)
	if err != nil {
		return nil, err
	}
	pages, err := client.Lister(ctx, r.repository)
	if err != nil {
		return nil, err
	}
	var tags []string
	for pages.HasNext() {
		page, err := pages.Next(ctx)
		if err != nil {
			return nil, err
		}
		if tags = append(tags, page.Tags...); len(tags) > maxTags {
			return nil, tooMany(r.subject(), maxTags, "tags")
		}
	}
	return tags, nil
}

// manifest looks up a tag, or a digest such as sha256:….
func (r *registry) manifest(ctx context.Context, identifier string) (*manifest, error) {
	var reference name.Reference = r.repository.Tag(identifier)
	what := fmt.Sprintf("tag %.200q for %s", identifier, r.repository.RepositoryStr())
	if _, err := ociv1.NewHash(identifier); err == nil {
		reference, what = r.repository.Digest(identifier), "digest "+identifier
	} else if !validTag.MatchString(identifier) {
		return nil, notFound("%s has no %s: that is not a valid tag or digest", r.subject(), what)
	}
	return r.downloader.manifests.load(ctx, r.key+reference.Name(), func() (*manifest, int, error) {
		found, err := r.readManifest(ctx, reference)
		if err != nil {
			return nil, 0, r.failed(ctx, what, err)
		}
		return found, 512 * len(found.layers), nil
	})
}

func (r *registry) readManifest(ctx context.Context, reference name.Reference) (*manifest, error) {
	client, err := r.client(maxListingBytes)
	if err != nil {
		return nil, err
	}
	descriptor, err := client.Get(ctx, reference)
	if err != nil {
		return nil, err
	}
	image, err := descriptor.Image()
	if err != nil {
		return nil, err
	}
	parsed, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	found := &manifest{digest: descriptor.Digest.String()}
	for _, layer := range parsed.Layers {
		found.layers = append(found.layers, ociv1.Descriptor{MediaType: layer.MediaType, Size: layer.Size, Digest: layer.Digest})
	}
	return found, nil
}

// layerKey names the remote too: a manifest can list a digest that its registry does not hold.
func (r *registry) layerKey(layer ociv1.Descriptor) string {
	return "layer " + r.key + r.repository.Name() + layer.Digest.String()
}

func (r *registry) layerBytes(ctx context.Context, layer ociv1.Descriptor) ([]byte, error) {
	return r.downloader.store.archives.Load(ctx, r.layerKey(layer), func() ([]byte, int, error) {
		var data bytes.Buffer
		if err := r.download(ctx, layer, &data); err != nil {
			return nil, 0, err
		}
		return data.Bytes(), data.Cap(), nil
	})
}

// download fails unless the content matches the layer's digest.
func (r *registry) download(ctx context.Context, layer ociv1.Descriptor, w io.Writer) error {
	limit := r.downloader.store.options.MaxDownloadBytes
	if layer.Size > limit {
		return downloadTooLarge("the layer of "+r.subject(), limit)
	}
	if err := r.copyLayer(ctx, layer, w, limit); err != nil {
		return r.failed(ctx, "layer "+layer.Digest.String(), err)
	}
	return nil
}

func (r *registry) copyLayer(ctx context.Context, layer ociv1.Descriptor, w io.Writer, limit int64) error {
	client, err := r.client(limit)
	if err != nil {
		return err
	}
	blob, err := client.Layer(ctx, r.repository.Digest(layer.Digest.String()))
	if err != nil {
		return err
	}
	content, err := blob.Compressed()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	_, err = io.Copy(w, content)
	return err
}
