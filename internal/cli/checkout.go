package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/plan"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

// checkout is a local folder, and the Git work tree around it.
type checkout struct {
	dir, root string
	// repository is nil outside a work tree.
	repository *git.Repository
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
			c.root = top
			// The files are enough for a preview, so a repository that cannot be read is no error.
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

// contains reports whether HEAD descends from the commit in a revision.
func (c *checkout) contains(revision string) bool {
	_, hash, _ := strings.Cut(flux.DigestOf(revision), ":")
	if c.repository == nil || !plumbing.IsHash(hash) {
		return false
	}
	deployed, err := c.repository.CommitObject(plumbing.NewHash(hash))
	if err != nil {
		return false
	}
	head, err := c.repository.Head()
	if err != nil {
		return false
	}
	tip, err := c.repository.CommitObject(head.Hash())
	if err != nil {
		return false
	}
	descends, err := deployed.IsAncestor(tip)
	return err == nil && descends
}

// describe says whether the checkout is what a merge would give, and words the report's advice as flags.
func (c *checkout) describe(doc report.Document, productionRevision string) report.Document {
	if c.contains(productionRevision) {
		doc.Basis, doc.BasisReason = v1alpha1.BasisMerge, ""
	} else if c.repository != nil && strings.Contains(productionRevision, "sha1:") {
		doc.BasisReason = "the checkout lacks production's commit; pull or rebase first"
	}
	for i := range doc.Releases {
		doc.Releases[i].Basis, doc.Releases[i].Error = doc.Basis, inFlags(doc.Releases[i].Error)
	}
	return doc
}

// addCheckout settles which source the folder stands for, and packs it as that source would be.
func (w *workbench) addCheckout(ctx context.Context, request *plan.Request) (*checkout, error) {
	c, err := openCheckout(w.options.path)
	if err != nil {
		return nil, err
	}
	w.progress.step("source")
	ref, err := w.sourceOf(ctx, *request, c)
	if err != nil {
		return nil, w.explain(ctx, *request, err)
	}
	production, err := source.Get(ctx, w.cluster, ref)
	if err != nil {
		return nil, err
	}
	// An artifact or a bucket may have been filled from any folder of a repository.
	root := c.dir
	var ignore *string
	switch typed := production.(type) {
	case *sourcev1.GitRepository:
		root, ignore = c.root, typed.Spec.Ignore
		if _, err := os.Lstat(filepath.Join(root, ".git")); err != nil {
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
func (w *workbench) sourceOf(ctx context.Context, request plan.Request, c *checkout) (source.Ref, error) {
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

func (w *workbench) warnIfAppliedByHand(ctx context.Context, request plan.Request) {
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
