package main

import (
	"bytes"
	"encoding/pem"
	"io"
	"os"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

const certificateFile = "etc/ssl/certs/ca-certificates.crt"

// imageArchive returns an OCI image layout, as a tar file, with one image for each platform.
func (r release) imageArchive(controllers map[platform][]entry) ([]byte, error) {
	var index v1.ImageIndex = empty.Index
	for _, target := range r.platforms {
		executables, found := controllers[target]
		if !found {
			continue
		}
		image, err := r.imageFor(target, executables)
		if err != nil {
			return nil, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{
			Add: image, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: target.os, Architecture: target.arch}},
		})
	}

	dir, err := os.MkdirTemp("", "image-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	folder, err := layout.Write(dir, empty.Index)
	if err != nil {
		return nil, err
	}
	if err := folder.AppendIndex(index, layout.WithAnnotations(map[string]string{
		"org.opencontainers.image.ref.name": r.version,
		"io.containerd.image.name":          r.image + ":" + r.version,
	})); err != nil {
		return nil, err
	}
	entries, err := readEntries(dir)
	if err != nil {
		return nil, err
	}
	return packTar(entries)
}

func (r release) imageFor(target platform, executables []entry) (v1.Image, error) {
	image := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	image, err := mutate.ConfigFile(image, &v1.ConfigFile{
		OS: target.os, Architecture: target.arch, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			// The kubelet can check runAsNonRoot only against a number.
			User:       "65532:65532",
			Entrypoint: []string{"/" + controller},
			Env:        []string{"HOME=/tmp", "SSL_CERT_FILE=/" + certificateFile},
			Labels: map[string]string{
				"org.opencontainers.image.source":   homepage,
				"org.opencontainers.image.version":  r.version,
				"org.opencontainers.image.licenses": "Apache-2.0",
			},
		},
	})
	if err != nil {
		return nil, err
	}
	for _, entries := range [][]entry{baseFiles(), executables} {
		zipped, err := packTarGzip(entries)
		if err != nil {
			return nil, err
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(zipped)), nil }
		layer, err := tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer))
		if err != nil {
			return nil, err
		}
		if image, err = mutate.AppendLayers(image, layer); err != nil {
			return nil, err
		}
	}
	return image, nil
}

// baseFiles is all that the controller needs of an operating system.
func baseFiles() []entry {
	return []entry{
		{"etc/", 0o755, nil},
		{"etc/group", 0o644, []byte("root:x:0:\nnonroot:x:65532:\n")},
		{"etc/passwd", 0o644, []byte("root:x:0:0::/:/sbin/nologin\nnonroot:x:65532:65532::/tmp:/sbin/nologin\n")},
		{"etc/ssl/", 0o755, nil},
		{"etc/ssl/certs/", 0o755, nil},
		{certificateFile, 0o644, rootCertificates()},
		{"tmp/", 0o1777, nil},
	}
}

// rootCertificates returns Mozilla's roots at the version in go.mod, not those of the machine that builds.
func rootCertificates() []byte {
	var certificates []byte
	for root := range bundle.Roots() {
		// A PEM file cannot say that a root is distrusted from some date on.
		if root.Constraint == nil {
			certificates = append(certificates, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return certificates
}
