package helmrelease

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// apiVersions are parts of the apiVersion of each kind that makes other objects, or that feeds one which does.
var apiVersions = []string{".fluxcd.io/v", "fluxcd.controlplane.io/v", v1alpha1.GroupVersion.Group + "/v"}

// maxSearched bounds the bytes that are unpacked from one chart. A larger one is taken to nest.
const maxSearched = 64 << 20

// nestingCharts holds the answer for each chart's digest.
var nestingCharts = lru.New[bool]("nesting-charts", 256<<10)

// Nests implements applier.Installer. A chart cannot render an apiVersion that is neither in its files nor in its values.
func (a Applier) Nests(ctx context.Context, in applier.Reader, spec *unstructured.Unstructured) (bool, error) {
	request, c, err := a.chartOf(ctx, in, spec)
	if err != nil {
		return false, err
	}
	if inline := request.Release.Spec.Values; inline != nil && namesAPIVersion(inline.Raw) {
		return true, nil
	}
	for _, from := range request.Release.Spec.ValuesFrom {
		// Looking for a missing one would ask this of every other release.
		if from.Kind != "ConfigMap" || from.Optional && !a.exists(ctx, from.Kind, spec.GetNamespace(), from.Name) {
			continue
		}
		values, err := in.Input(ctx, manifest.NewKey(schema.GroupKind{Kind: from.Kind}, spec.GetNamespace(), from.Name))
		if err == nil && values.Object != nil && namesAPIVersion([]byte(fieldpath.JSON(values.Object.Object["data"]))) {
			return true, nil
		}
	}
	return nestingCharts.Load(ctx, c.Digest, func() (bool, int, error) {
		budget := int64(maxSearched)
		return archiveNests(c.Archive, &budget), len(c.Digest), nil
	})
}

func (a Applier) exists(ctx context.Context, kind, namespace, name string) bool {
	like := &unstructured.Unstructured{}
	like.SetGroupVersionKind(schema.GroupVersionKind{Version: "v1", Kind: kind})
	like.SetNamespace(namespace)
	like.SetName(name)
	live, _ := a.Live.Find(ctx, like)
	return live != nil
}

func namesAPIVersion(text []byte) bool {
	return slices.ContainsFunc(apiVersions, func(part string) bool { return bytes.Contains(text, []byte(part)) })
}

// archiveNests searches a packaged chart and its packaged subcharts, and says yes of what it cannot read.
func archiveNests(archive []byte, budget *int64) bool {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return true
	}
	for files := tar.NewReader(unzipped); ; {
		header, err := files.Next()
		if err != nil {
			return err != io.EOF //nolint:errorlint // The reader returns it unwrapped.
		}
		if *budget -= header.Size + 512; *budget < 0 {
			return true
		}
		if strings.EqualFold(path.Ext(header.Name), ".md") {
			continue
		}
		data, err := io.ReadAll(files)
		if err != nil || namesAPIVersion(data) || path.Ext(header.Name) == ".tgz" && archiveNests(data, budget) {
			return true
		}
	}
}
