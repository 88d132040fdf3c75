package chart

import (
	"context"
	"strings"

	"github.com/Masterminds/semver/v3"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/source"
)

// suffixLength is how much of a commit or digest Flux puts into a version.
const suffixLength = 12

// fromArtifact resolves a chartRef to an OCIRepository or ExternalArtifact.
func (r *resolution) fromArtifact(ctx context.Context, ref source.Ref) (*Chart, error) {
	object, err := r.stagedSource(ctx, ref)
	if err != nil {
		return nil, err
	}
	snapshot, err := r.content(ctx, ref, object)
	if err != nil {
		return nil, err
	}
	return r.read(ctx, ref, snapshot, r.Flux)
}

// read loads an artifact that is a chart, and versions it as helm-controller does.
func (r *Resolver) read(ctx context.Context, ref source.Ref, snapshot *source.Snapshot, settings flux.Settings) (*Chart, error) {
	pkg, err := r.open(ctx, snapshot)
	if err != nil {
		return nil, within(err, "the artifact of %s", ref)
	}
	tracksDigest := ref.Kind == sourcev1.OCIRepositoryKind ||
		ref.Kind == sourcev1.ExternalArtifactKind && strings.Contains(snapshot.Revision, ":")
	if !tracksDigest {
		return pkg.chart(pkg.Version), nil
	}
	// The revision is checked even where the gate keeps it out of the version.
	version, err := withDigest(pkg.Version, snapshot.Revision)
	if err != nil {
		return nil, within(err, "%s", ref)
	}
	if settings.Helm.Gates[flux.GateDisableChartDigestTracking] {
		version = pkg.Version
	}
	return pkg.chart(version), nil
}

// withDigest adds the digest of a revision, such as 1.2.3@sha256:…, to a chart's version.
func withDigest(version, revision string) (string, error) {
	parsed, err := semver.NewVersion(version)
	if err != nil {
		return "", buildFailed("the chart's version %q is not a semantic version", version)
	}
	tag, _, _ := strings.Cut(revision, "@")
	// A tag cannot hold a plus sign, so Helm writes an underscore.
	if tagged, err := semver.NewVersion(strings.ReplaceAll(tag, "_", "+")); err == nil && !tagged.Equal(parsed) {
		return "", buildFailed("the tag %s holds version %s of the chart, and helm-controller requires the two to match", tag, version)
	}
	_, digest, _ := strings.Cut(revision, ":")
	if len(digest) < suffixLength || strings.Contains(digest, ":") {
		return "", buildFailed("the revision %q does not end in a digest, which helm-controller requires", revision)
	}
	return withSuffix(version, digest[:suffixLength])
}

// withSuffix replaces a version's build metadata, unless the suffix is empty.
func withSuffix(version, suffix string) (string, error) {
	if suffix == "" {
		return version, nil
	}
	parsed, err := semver.NewVersion(version)
	if err != nil {
		return "", buildFailed("the chart's version %q is not a semantic version", version)
	}
	suffixed, err := parsed.SetMetadata(suffix)
	if err != nil {
		return "", buildFailed("%q cannot be added to the chart's version: %v", suffix, err)
	}
	return suffixed.String(), nil
}
