package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

// checkout is a local folder, and the Git work tree around it.
type checkout struct {
	dir, root  string
	isWorkTree bool
	// repository is nil outside a work tree, or if it cannot be read.
	repository *git.Repository
	// production is the source that it stands for.
	production sourcev1.Source
	// merged is set once the request holds its merge with production.
	merged bool
}

func openCheckout(dir string) (*checkout, error) {
	absolute, err := filepath.Abs(dir)
	if err == nil {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	if err != nil {
		return nil, fmt.Errorf("--path: %w", err)
	}
	c := &checkout{dir: absolute, root: absolute}
	for top := absolute; ; top = filepath.Dir(top) {
		if _, err := os.Lstat(filepath.Join(top, ".git")); err == nil {
			c.root, c.isWorkTree = top, true
			// Only the merge needs more than the files, and reports a repository that cannot be read.
			c.repository, _ = git.PlainOpenWithOptions(top, &git.PlainOpenOptions{EnableDotGitCommonDir: true})
			return c, nil
		} else if top == filepath.Dir(top) {
			return c, nil
		}
	}
}

// repositoryPath is equal for the HTTPS, SSH and scp-like addresses of a repository.
func repositoryPath(address string) string {
	host, path := "", strings.ToLower(address)
	if parts := regexp.MustCompile(`^(?:[a-z+]+://(?:[^/]*@)?([^/:]*)(?::\d+)?/|(?:[^/]*@)?([^/:]+):)(.*)$`).FindStringSubmatch(path); parts != nil {
		host, path = parts[1]+parts[2], parts[3]
	}
	return host + "/" + strings.TrimSuffix(strings.Trim(path, "/"), ".git")
}

func (c *checkout) remotes() (paths []string) {
	if c.repository == nil {
		return nil
	}
	remotes, _ := c.repository.Remotes()
	for _, remote := range remotes {
		for _, address := range remote.Config().URLs {
			paths = append(paths, repositoryPath(address))
		}
	}
	return paths
}

// mergeCheckout replaces the request's files with what merging them would give, where there is a history to merge by.
func (w *workbench) mergeCheckout(ctx context.Context, c *checkout, request *planner.Request) error {
	production, isGit := c.production.(*sourcev1.GitRepository)
	if !isGit || !c.isWorkTree {
		return nil
	}
	w.progress.show("Merging " + c.root + " into production")
	// The merged files last as long as their context does.
	ctx, cancel := context.WithCancelCause(ctx)
	limit := time.AfterFunc(w.options.timeout, func() { cancel(errors.New("the merge with production took longer than --timeout")) })
	defer limit.Stop()
	merged, err := w.downloader.MergeCheckout(ctx, w.cluster, production, c.root, request.Local)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	if len(merged.Conflicts) > 0 {
		return problem.Finding(v1alpha1.MergeConflict, "The checkout conflicts with production in %s. Pull or rebase, and resolve that first.", findings.Few(merged.Conflicts, 10))
	}
	request.Local, c.merged = merged.Snapshot, true
	return nil
}

// describe says whether the checkout was merged, and words the report's advice as flags.
func (c *checkout) describe(doc report.Document) report.Document {
	if c.merged {
		doc.Basis, doc.BasisReason = v1alpha1.BasisMerge, ""
	}
	for i := range doc.Releases {
		doc.Releases[i].Basis, doc.Releases[i].Error = doc.Basis, inFlags(doc.Releases[i].Error)
	}
	return doc
}

// addCheckout settles which source the folder stands for, and packs it as that source would be.
func (w *workbench) addCheckout(ctx context.Context, request *planner.Request) (*checkout, error) {
	c, err := openCheckout(w.options.path)
	if err != nil {
		return nil, err
	}
	w.progress.step("source")
	ref, err := w.sourceOf(ctx, *request, c)
	if err != nil {
		return nil, w.explain(ctx, *request, err)
	}
	if c.production, err = source.Get(ctx, w.cluster, ref); err != nil {
		return nil, err
	}
	// An artifact or a bucket may have been filled from any folder of a repository.
	root := c.dir
	var ignore *string
	switch typed := c.production.(type) {
	case *sourcev1.GitRepository:
		root, ignore = c.root, typed.Spec.Ignore
		if !c.isWorkTree {
			w.warn("%s is in no Git work tree, so it is taken to be the root of the repository", w.options.path)
		}
		if len(typed.Spec.Include) > 0 {
			w.warn("%s includes other repositories; their files count as removed unless the checkout holds them too", ref)
		}
	case *sourcev1.OCIRepository:
		ignore = typed.Spec.Ignore
	case *sourcev1.Bucket:
		ignore = typed.Spec.Ignore
	}
	if request.Path != "" {
		if err := checkFolder("--folder", filepath.Join(root, request.Path)); err != nil {
			return nil, err
		}
	}
	w.warnIfAppliedByHand(ctx, *request)
	w.progress.show("Reading " + root)
	request.ProductionSource = &ref
	request.Local, err = w.store.FromDir(ctx, root, ignore)
	return c, err
}

// sourceOf takes the planner's choice, unless the checkout's remotes point to another source of production.
func (w *workbench) sourceOf(ctx context.Context, request planner.Request, c *checkout) (source.Ref, error) {
	inferred, err := w.planner.ReplacedSource(ctx, request)
	remotes := c.remotes()
	if request.ProductionSource != nil || len(remotes) == 0 || err == nil && inferred.Kind != sourcev1.GitRepositoryKind {
		return inferred, err
	}
	var repositories sourcev1.GitRepositoryList
	if w.cluster.listWidely(ctx, &repositories, w.options.flux.namespace) != nil {
		return inferred, err
	}
	var cloned []source.Ref
	for _, repository := range repositories.Items {
		if slices.Contains(remotes, repositoryPath(repository.Spec.URL)) {
			cloned = append(cloned, source.RefOf(&repository))
		}
	}
	if err == nil && slices.Contains(cloned, inferred) {
		return inferred, nil
	}
	used := w.sourcesInUse(ctx)
	cloned = slices.DeleteFunc(cloned, func(ref source.Ref) bool { return !used[ref] })
	switch {
	case len(cloned) == 1:
		return cloned[0], nil
	case len(cloned) > 1:
		return inferred, fmt.Errorf("the checkout could stand for %s or %s; choose one with --source", cloned[0], cloned[1])
	case err == nil:
		w.warn("no remote of the checkout is the URL of %s, which it is taken to stand for; --source names another", inferred)
	}
	return inferred, err
}

// sourcesInUse tells production's sources from those that only follow a branch for a preview.
func (w *workbench) sourcesInUse(ctx context.Context) map[source.Ref]bool {
	used := map[source.Ref]bool{}
	var kustomizations kustomizev1.KustomizationList
	var releases helmv2.HelmReleaseList
	// What cannot be listed leaves the choice to the planner.
	_ = w.cluster.listWidely(ctx, &kustomizations, w.options.flux.namespace)
	_ = w.cluster.listWidely(ctx, &releases, w.cluster.namespace)
	for _, k := range kustomizations.Items {
		from := k.Spec.SourceRef
		used[source.Ref{Kind: from.Kind, Namespace: cmp.Or(from.Namespace, k.Namespace), Name: from.Name}] = true
	}
	for i := range releases.Items {
		used[chartSource(&releases.Items[i])] = true
	}
	return used
}

func chartSource(release *helmv2.HelmRelease) source.Ref {
	if from := release.Spec.ChartRef; from != nil {
		return source.Ref{Kind: from.Kind, Namespace: cmp.Or(from.Namespace, release.Namespace), Name: from.Name}
	}
	if release.Spec.Chart == nil {
		return source.Ref{}
	}
	from := release.Spec.Chart.Spec.SourceRef
	return source.Ref{Kind: from.Kind, Namespace: cmp.Or(from.Namespace, release.Namespace), Name: from.Name}
}

func (w *workbench) warnIfAppliedByHand(ctx context.Context, request planner.Request) {
	var live helmv2.HelmRelease
	if request.Release.Name == "" || request.Path != "" || w.cluster.Get(ctx, request.Release, &live) != nil {
		return
	}
	for label := range live.Labels {
		if strings.HasSuffix(label, ".toolkit.fluxcd.io/name") || strings.HasSuffix(label, ".fluxcd.controlplane.io/name") {
			return
		}
	}
	w.warn("no Kustomization applies the HelmRelease %s, so edits to its own file are not seen; --folder names the folder that holds it", request.Release)
}
