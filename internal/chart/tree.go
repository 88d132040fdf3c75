package chart

import (
	"context"
	"path"
	"strings"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/source"
)

// inputs is what a GitRepository or Bucket contributes to a chart.
type inputs struct {
	*outline
	path     string
	isFolder bool
	// digest covers the chart's files, its local dependencies and its values files.
	digest string
}

// fromTree predicts a chart that lives in a GitRepository or Bucket.
func (r *resolution) fromTree(ctx context.Context, wanted *helmChart, snapshot *source.Snapshot) (*Chart, error) {
	in, err := r.inputsOf(ctx, wanted, snapshot)
	if err != nil {
		return nil, err
	}
	suffix := treeSuffix(wanted, snapshot)
	version, err := withSuffix(in.Version, suffix)
	if err != nil {
		return nil, err
	}
	chart, err := r.kept(ctx, wanted, in.Name, version)
	if err != nil {
		return nil, err
	}
	if chart != nil {
		if snapshot.Changed {
			chart.NotBumped, err = r.differsFromProduction(ctx, wanted, in)
		}
		return chart, err
	}
	pkg, err := r.buildFromTree(ctx, wanted, snapshot, in, in.isFolder || suffix != "")
	if err != nil {
		return nil, within(err, "chart %s in %s", in.path, wanted.origin())
	}
	return pkg.chart(version), nil
}

func treeSuffix(wanted *helmChart, snapshot *source.Snapshot) string {
	if wanted.spec.ReconcileStrategy != sourcev1.ReconcileStrategyRevision {
		return wanted.valuesSuffix()
	}
	hash := snapshot.Revision[strings.LastIndexAny(snapshot.Revision, ":/")+1:]
	if len(hash) < suffixLength || strings.Trim(hash, "0123456789abcdef") != "" {
		// A local folder has no commit yet, but will get one that differs from production's.
		hash = lru.Key(snapshot.Digest)
	}
	return strings.TrimSuffix(hash[:suffixLength]+"."+wanted.valuesSuffix(), ".")
}

// differsFromProduction compares with production's source, not with its chart:
// an edit that was merged earlier without a new version is not this branch's.
func (r *resolution) differsFromProduction(ctx context.Context, wanted *helmChart, in *inputs) (bool, error) {
	snapshot, err := r.productionSnapshot(ctx, r.Live, wanted.origin())
	var before *inputs
	if err == nil {
		before, err = r.inputsOf(ctx, wanted, snapshot)
	}
	if isFinding(err) || isAbsent(err) {
		return true, nil
	}
	return err == nil && before.digest != in.digest, err
}

func (r *Resolver) inputsOf(ctx context.Context, wanted *helmChart, snapshot *source.Snapshot) (*inputs, error) {
	if path.IsAbs(wanted.spec.Chart) || wanted.spec.Chart == "" {
		return nil, notFound("the chart %q must be a path relative to the root of %s", wanted.spec.Chart, wanted.origin())
	}
	chartPath, values := confined(wanted.spec.Chart), wanted.values()
	in, err := r.inputs.Load(ctx, lru.Key(snapshot.Digest, wanted.spec.Chart, values), func() (*inputs, int, error) {
		tree, err := snapshot.VerifiedTree(ctx)
		if err != nil {
			return nil, 0, err
		}
		in, err := r.readInputs(ctx, tree, chartPath, values)
		if err != nil {
			return nil, 0, err
		}
		return in, in.cost() + len(chartPath) + len(in.digest), nil
	})
	return in, within(err, "chart %s in %s", chartPath, wanted.origin())
}

func (r *Resolver) readInputs(ctx context.Context, tree *source.Tree, chartPath string, values valuesFiles) (*inputs, error) {
	_, isFile := tree.Files[chartPath]
	if _, ok := tree.Files[path.Join(chartPath, metadataName)]; !ok && !isFile {
		return nil, notFound("no such package, and no folder with a %s; check the path, and that the source does not ignore it", metadataName)
	}
	files := digestAt(tree, chartPath)
	found, err := r.outlines.Load(ctx, lru.Key(isFile, files), func() (*outline, int, error) {
		found, err := outlineJob.Call(ctx, r.Workers, location{Root: tree.Dir, Path: chartPath}, nil)
		return &found, found.cost(), err
	})
	if err != nil {
		return nil, err
	}
	if found.Files != "" {
		files = found.Files
	}
	var parts []string
	for _, dependency := range found.Missing {
		if dependency.isLocal() {
			parts = append(parts, digestAt(tree, dependency.localPath(chartPath)))
		}
	}
	for _, file := range values.Paths {
		parts = append(parts, file, digestAt(tree, confined(file)))
	}
	return &inputs{outline: found, path: chartPath, isFolder: !isFile, digest: lru.Key(isFile, files, parts, values.IgnoreMissing)}, nil
}

func (r *resolution) buildFromTree(ctx context.Context, wanted *helmChart, snapshot *source.Snapshot, in *inputs, repackage bool) (*packaged, error) {
	archives, digests := map[string][]byte{}, map[string]string{}
	for _, dependency := range in.Missing {
		if dependency.isLocal() {
			continue
		}
		fetched, err := r.fetchDependency(ctx, wanted.ref.Namespace, dependency)
		if err != nil {
			return nil, within(err, "dependency %s", dependency.key())
		}
		archives[dependency.key()], digests[dependency.key()] = fetched.data, fetched.digest
	}
	return r.pack(ctx, lru.Key("tree", in.digest, digests, repackage), func() (packaged, error) {
		tree, err := snapshot.VerifiedTree(ctx)
		if err != nil {
			return packaged{}, err
		}
		order := buildOrder{Location: location{Root: tree.Dir, Path: in.path}, Values: wanted.values(), Dependencies: archives, AsIs: !repackage}
		return buildJob.Call(ctx, r.Workers, order, nil)
	})
}

// confined resolves a path as Flux does: at the root, ".." leads nowhere.
func confined(name string) string {
	return path.Clean("." + path.Clean("/"+name))
}

func digestAt(tree *source.Tree, name string) string {
	if digest, ok := tree.Files[name]; ok {
		return "file " + digest
	}
	return "folder " + tree.DirDigest(name)
}
