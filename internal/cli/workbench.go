package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// fluxOptions say where Flux is.
type fluxOptions struct{ namespace, artifactAddress string }

func (o *fluxOptions) bindNamespace(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.namespace, "flux-namespace", "flux-system", "Namespace of the Flux controllers.")
}

func (o *fluxOptions) bind(cmd *cobra.Command) {
	o.bindNamespace(cmd)
	cmd.Flags().StringVar(&o.artifactAddress, "source-controller-addr", "",
		"HOST:PORT that leads to source-controller, in place of the API server's proxy. $"+sourceControllerVariable+" by default.")
}

// localOptions are the flags of the commands that run the planner themselves.
type localOptions struct {
	flux                 fluxOptions
	path, folder, source string
	kustomizations       []string
	allowedHosts         []string
	timeout              time.Duration
}

func (o *localOptions) bind(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.path, "path", "", "A local checkout, or any folder inside it.")
	flags.StringVar(&o.source, "source", "", "The source that the checkout stands for, as [KIND/][NAMESPACE/]NAME. It is inferred if unambiguous.")
	flags.StringArrayVar(&o.kustomizations, "kustomization", nil, "Look only at this Kustomization, [NAMESPACE/]NAME, and those below it. Repeat it for more.")
	flags.StringVar(&o.folder, "folder", "", "For a release that no Kustomization applies: its folder, from the checkout's root.")
	flags.StringSliceVar(&o.allowedHosts, "allowed-source-hosts", nil, "Hosts to download from, besides production's and the main public chart hosts.")
	flags.DurationVar(&o.timeout, "timeout", 5*time.Minute, "How long the computation may take.")
	o.flux.bind(cmd)
	completeFlag(cmd, "path", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return nil, cobra.ShellCompDirectiveFilterDirs
	})
}

// workbench is the controller's planner, run with the user's credentials in a temporary folder.
type workbench struct {
	*app
	cluster    *cluster
	options    *localOptions
	planner    *planner.Planner
	store      *source.Store
	downloader *source.Downloader
	close      func()
}

func (a *app) openWorkbench(o *localOptions) (*workbench, error) {
	if o.timeout <= 0 {
		return nil, errors.New("--timeout must be more than 0")
	}
	c, err := a.connect()
	if err != nil {
		return nil, err
	}
	artifacts, err := newArtifacts(c.config, o.flux.artifactAddress)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "kubectl-preview-")
	if err != nil {
		return nil, err
	}
	store, err := source.NewStore(source.StoreOptions{Dir: dir, Fetch: artifacts.fetch})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	workers := worker.NewPool(worker.Options{ReadRoot: store.TreeRoot()})
	downloader := source.NewDownloader(store, source.DownloaderOptions{AllowedHosts: slices.Concat(o.allowedHosts, source.DefaultAllowedHosts)})
	return &workbench{
		app: a, cluster: c, options: o, store: store, downloader: downloader,
		planner: planner.New(planner.Options{
			Clusters: kube.NewClusters(c.config, c.Scheme(), nil), Store: store, Workers: workers, AsUser: true,
			Downloader: downloader, Flux: flux.Installation{Namespace: o.flux.namespace},
		}),
		close: func() {
			workers.Close()
			_ = os.RemoveAll(dir)
		},
	}, nil
}

// request asks about the release in args, or about the whole tree if there is none.
func (w *workbench) request(args []string) (request planner.Request, err error) {
	o := w.options
	request = planner.Request{Path: o.folder, Progress: w.progress.step, Options: v1alpha1.PreviewOptions{Timeout: &metav1.Duration{Duration: o.timeout}}}
	if len(args) > 0 {
		if request.Release, err = w.cluster.releaseKey(args[0]); err != nil {
			return request, err
		}
	}
	for _, text := range o.kustomizations {
		key, err := parseKey(text, o.flux.namespace)
		if err != nil {
			return request, fmt.Errorf("--kustomization: %w", err)
		}
		request.Kustomizations = append(request.Kustomizations, key)
	}
	if o.source != "" {
		ref, err := parseSource(o.source, o.flux.namespace)
		request.ProductionSource = &ref
		return request, err
	}
	return request, nil
}

func parseSource(text, namespace string) (source.Ref, error) {
	kind := sourcev1.GitRepositoryKind
	for _, known := range []string{sourcev1.GitRepositoryKind, sourcev1.OCIRepositoryKind, sourcev1.BucketKind} {
		if typed, rest, qualified := strings.Cut(text, "/"); qualified && strings.EqualFold(typed, known) {
			kind, text = known, rest
			break
		}
	}
	key, err := parseKey(text, namespace)
	if err != nil {
		err = fmt.Errorf("--source: %w", err)
	}
	return source.Ref{Kind: kind, Namespace: key.Namespace, Name: key.Name}, err
}

// explain looks for a mistyped name behind the planner's failure.
func (w *workbench) explain(ctx context.Context, request planner.Request, err error) error {
	failure, classified := errors.AsType[*problem.Error](err)
	if !classified {
		return err
	}
	if ref := request.ProductionSource; ref != nil && failure.Reason == v1alpha1.SourceNotFoundReason {
		if err := w.checkExists(ctx, "--source", sourcev1.GroupVersion.WithKind(ref.Kind), ref.Key()); err != nil {
			return err
		}
	}
	for _, key := range request.Kustomizations {
		if err := w.checkExists(ctx, "--kustomization", kustomizev1.GroupVersion.WithKind(kustomizev1.KustomizationKind), key); err != nil {
			return err
		}
	}
	key := request.Release
	unplaced := failure.Reason == v1alpha1.ReleaseNotFoundReason || failure.Reason == v1alpha1.NotLinkedReason || failure.Reason == v1alpha1.InvalidSpecReason
	if key.Name == "" || !unplaced || !w.cluster.lacks(ctx, releaseKind(), key) {
		return err
	}
	hint := suggestObject(named{"", key.Namespace, key.Name}, w.cluster.names(ctx, releaseKind(), "", key.Namespace))
	switch {
	case hint != "" && failure.Reason == v1alpha1.ReleaseNotFoundReason:
		return fmt.Errorf("no HelmRelease %q in namespace %q, in the cluster or in the checkout%s", key.Name, key.Namespace, hint)
	case failure.Reason != v1alpha1.ReleaseNotFoundReason:
		return fmt.Errorf("no HelmRelease %q in namespace %q%s If it is new: %s", key.Name, key.Namespace, cmp.Or(hint, "."), inFlags(failure.Message))
	}
	return err
}

func (c *cluster) lacks(ctx context.Context, kind schema.GroupVersionKind, key types.NamespacedName) bool {
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(kind)
	return apierrors.IsNotFound(c.Get(ctx, key, object))
}

// checkExists spells its suggestion as the flag takes it.
func (w *workbench) checkExists(ctx context.Context, flag string, kind schema.GroupVersionKind, key types.NamespacedName) error {
	if !w.cluster.lacks(ctx, kind, key) {
		return nil
	}
	hint := ""
	if meant, found := nearestObject(named{"", key.Namespace, key.Name}, w.cluster.names(ctx, kind, "", key.Namespace)); found {
		hint = didYouMean(meant.namespace + "/" + meant.name)
	}
	return fmt.Errorf("%s: no %s %q in namespace %q%s", flag, kind.Kind, key.Name, key.Namespace, hint)
}
