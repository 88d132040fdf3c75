package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/version"
)

// cluster is the user's cluster, through a client that can only read and make dry runs.
type cluster struct {
	client.Client
	// config has no such guard.
	config    *rest.Config
	namespace string
}

func (a *app) connect() (*cluster, error) {
	loader := a.kubeconfig.ToRawKubeConfigLoader()
	config, err := a.kubeconfig.ToRESTConfig()
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w%s", err, a.suggestContext())
	}
	// Without a context, client-go falls back on this address.
	if raw, err := loader.RawConfig(); err == nil && len(raw.Clusters) == 0 && *a.kubeconfig.APIServer == "" && config.Host == "http://localhost:8080" {
		return nil, errors.New("no cluster is configured; set KUBECONFIG or --kubeconfig")
	}
	// The API server's fairness rules limit us, as they do the controller.
	config.QPS, config.UserAgent = -1, "kubectl-preview/"+version.String()
	c := &cluster{config: config}
	if c.namespace, _, err = loader.Namespace(); err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}
	c.Client, err = client.New(kube.WithoutWrites(config), client.Options{Scheme: kube.NewScheme()})
	return c, err
}

// writer returns a client without the guard against writes.
func (c *cluster) writer() (client.Client, error) {
	return client.New(c.config, client.Options{Scheme: c.Scheme(), Mapper: c.RESTMapper()})
}

func (a *app) contexts() (names []string) {
	raw, _ := a.kubeconfig.ToRawKubeConfigLoader().RawConfig()
	for name := range raw.Contexts {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

func (a *app) suggestContext() string {
	if typed := *a.kubeconfig.Context; typed != "" && !slices.Contains(a.contexts(), typed) {
		return suggest(typed, a.contexts())
	}
	return ""
}

// listWidely lists in every namespace, or in the given one for a user who may see no more.
func (c *cluster) listWidely(ctx context.Context, list client.ObjectList, namespace string, options ...client.ListOption) error {
	err := c.List(ctx, list, options...)
	if apierrors.IsForbidden(err) {
		return c.List(ctx, list, append(options, client.InNamespace(namespace))...)
	}
	return err
}

// names returns the objects of a kind for a suggestion, so a failure returns none.
func (c *cluster) names(ctx context.Context, kind schema.GroupVersionKind, prefix, namespace string) (all []named) {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	_ = c.listWidely(ctx, list, namespace)
	for _, item := range list.Items {
		all = append(all, named{prefix, item.Namespace, item.Name})
	}
	return all
}

// missing says that an object does not exist, and which one may have been meant.
func (c *cluster) missing(ctx context.Context, kind schema.GroupVersionKind, key types.NamespacedName) error {
	return fmt.Errorf("no %s %q in namespace %q%s", kind.Kind, key.Name, key.Namespace,
		suggestObject(named{"", key.Namespace, key.Name}, c.names(ctx, kind, "", key.Namespace)))
}

func releaseKind() schema.GroupVersionKind {
	return helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind)
}

// parseKey reads NAME or NAMESPACE/NAME.
func parseKey(text, namespace string) (types.NamespacedName, error) {
	key := types.NamespacedName{Namespace: namespace, Name: text}
	if before, after, qualified := strings.Cut(text, "/"); qualified {
		key = types.NamespacedName{Namespace: before, Name: after}
	}
	if key.Namespace == "" || key.Name == "" || strings.Contains(key.Name, "/") {
		return key, fmt.Errorf("%q is neither NAME nor NAMESPACE/NAME", text)
	}
	return key, nil
}

// releaseKey reads a HelmRelease's name, also as kubectl spells it.
func (c *cluster) releaseKey(text string) (types.NamespacedName, error) {
	if kind, name, _ := strings.Cut(text, "/"); slices.Contains([]string{"hr", "helmrelease", "helmreleases", "helmrelease.helm.toolkit.fluxcd.io"}, strings.ToLower(kind)) && name != "" {
		text = name
	}
	return parseKey(text, c.namespace)
}
