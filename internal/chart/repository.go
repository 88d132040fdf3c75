package chart

import (
	"context"
	"net/url"
	"regexp"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/source"
)

const ociPrefix = "oci://"

// validChartName is the rule that source-controller applies to charts in a HelmRepository.
var validChartName = regexp.MustCompile(`^([a-z0-9-]+/?\.?)+$`)

// repository is a place that charts are pulled from.
type repository struct {
	*sourcev1.HelmRepository
	// index is the one that source-controller holds, if any.
	index *source.Snapshot
}

func (r repository) isOCI() bool { return r.Spec.Type == sourcev1.HelmRepositoryTypeOCI }

func repositoryRef(object *sourcev1.HelmRepository) source.Ref {
	return source.Ref{Kind: sourcev1.HelmRepositoryKind, Namespace: object.Namespace, Name: object.Name}
}

// fromRepository predicts a chart that comes from a HelmRepository.
func (r *resolution) fromRepository(ctx context.Context, wanted *helmChart, object *sourcev1.HelmRepository) (*Chart, error) {
	if !validChartName.MatchString(wanted.spec.Chart) {
		return nil, notFound("the chart name %q may hold only lower-case letters, digits, dashes, dots and slashes", wanted.spec.Chart)
	}
	from, err := r.openRepository(ctx, object)
	if err != nil {
		return nil, err
	}
	untouched, err := r.untouched(ctx, wanted, from)
	if err != nil {
		return nil, err
	}
	if untouched {
		return r.current(ctx, wanted)
	}
	chart, err := r.pull(ctx, wanted, from)
	return chart, within(err, "chart %s in %s", wanted.spec.Chart, wanted.origin())
}

func (r *resolution) openRepository(ctx context.Context, object *sourcev1.HelmRepository) (from repository, err error) {
	from.HelmRepository = object
	if from.isOCI() != strings.HasPrefix(object.Spec.URL, ociPrefix) {
		return from, notFound("%s must have both type: oci and an %s URL, or neither", repositoryRef(object), ociPrefix)
	}
	if !from.isOCI() {
		from.index, err = r.content(ctx, repositoryRef(object), object)
	}
	return from, err
}

// untouched reports whether the merge changes nothing that decides the chart.
func (r *resolution) untouched(ctx context.Context, wanted *helmChart, from repository) (bool, error) {
	if !from.isOCI() {
		return wanted.settledOn(from.index), nil
	}
	if !wanted.settled() {
		return false, nil
	}
	live, err := source.Get(ctx, r.Live, wanted.origin())
	if isAbsent(err) {
		return false, nil
	}
	return err == nil && live.(*sourcev1.HelmRepository).Spec.URL == from.Spec.URL, err
}

func (r *resolution) pull(ctx context.Context, wanted *helmChart, from repository) (*Chart, error) {
	chosen, err := r.find(ctx, from, wanted.spec.Chart, wanted.spec.Version)
	if err != nil {
		return nil, err
	}
	if wanted.spec.Verify != nil {
		if !from.isOCI() {
			return nil, cannotVerify()
		}
		r.noteSignature(wanted.ref)
	}
	version, err := withSuffix(chosen.Version, wanted.valuesSuffix())
	if err != nil {
		return nil, err
	}
	if chart, err := r.kept(ctx, wanted, chosen.Name, version); chart != nil || err != nil {
		return chart, err
	}
	fetched, err := r.fetchChart(ctx, from, chosen)
	if err != nil {
		return nil, err
	}
	values := wanted.values()
	order := buildOrder{Archive: fetched.data, Values: values, AsIs: len(values.Paths) == 0}
	pkg, err := r.pack(ctx, lru.Key("download", fetched.digest, values), func() (packaged, error) {
		return buildJob.Call(ctx, r.Workers, order, nil)
	})
	if err != nil {
		return nil, within(err, "version %s", chosen.Version)
	}
	if order.AsIs {
		// helm-controller reads the package, whatever the repository calls it.
		version = pkg.Version
	}
	return pkg.chart(version), nil
}

func cannotVerify() error {
	return buildFailed("only charts from a HelmRepository of type oci can be verified: remove verify")
}

// fetchDependency downloads a dependency, through a HelmRepository of the namespace if one has its URL.
func (r *resolution) fetchDependency(ctx context.Context, namespace string, wanted dependency) (*download, error) {
	address := normalized(wanted.Repository)
	if !strings.HasPrefix(address, ociPrefix) && !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://") {
		return nil, buildFailed("its repository must be an http, https, oci or file URL; Flux knows no repository aliases")
	}
	from, err := r.repositoryAt(ctx, namespace, address)
	if err != nil {
		return nil, err
	}
	chosen, err := r.find(ctx, from, wanted.Name, wanted.Version)
	if err != nil {
		return nil, err
	}
	return r.fetchChart(ctx, from, chosen)
}

func (r *resolution) repositoryAt(ctx context.Context, namespace, address string) (from repository, err error) {
	var list sourcev1.HelmRepositoryList
	if err := r.Staged.List(ctx, &list, client.InNamespace(namespace)); err != nil {
		return from, err
	}
	for i := range list.Items {
		candidate := &list.Items[i]
		if normalized(candidate.Spec.URL) == address && (from.HelmRepository == nil || candidate.Name < from.Name) {
			from.HelmRepository = candidate
		}
	}
	if from.HelmRepository == nil {
		from.HelmRepository = &sourcev1.HelmRepository{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "(implied)"},
			Spec:       sourcev1.HelmRepositorySpec{URL: address},
		}
	}
	// For a dependency, the URL alone decides the protocol.
	from.HelmRepository = from.DeepCopy()
	from.Spec.Type = sourcev1.HelmRepositoryTypeDefault
	if strings.HasPrefix(address, ociPrefix) {
		from.Spec.Type = sourcev1.HelmRepositoryTypeOCI
	} else if from.GetArtifact() != nil {
		from.index, err = r.Staged.Snapshot(ctx, repositoryRef(from.HelmRepository))
	}
	return from, err
}

// normalized makes URLs equal that differ only in trailing slashes. It is empty for an invalid one.
func normalized(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	parsed.Path, parsed.RawPath = strings.TrimRight(parsed.Path, "/"), strings.TrimRight(parsed.RawPath, "/")
	return parsed.String()
}
