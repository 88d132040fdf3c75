package planner

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/caution"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

const (
	// registryTime is what one preview spends on all its registries together.
	registryTime = 10 * time.Second
	maxWorkloads = 2000
)

// reviewer is what the parts of one review share.
type reviewer struct {
	*merge
	// faked is the cluster after the merge, with fakes: no name or key in it that Flux makes depends on a secret's value.
	faked func() *cluster.State
	// registryDeadline starts to run with the first image.
	registryDeadline func() time.Time
	// awaitsImage is set if a registry may soon answer otherwise.
	awaitsImage atomic.Bool
}

func (m *merge) newReviewer() *reviewer {
	return &reviewer{
		merge:            m,
		faked:            sync.OnceValue(func() *cluster.State { return m.base.Branch(m.merged.Snapshot, secrets.New(secrets.Fake)) }),
		registryDeadline: sync.OnceValue(func() time.Time { return time.Now().Add(registryTime) }),
	}
}

func (v *reviewer) recheck() time.Duration {
	if v.awaitsImage.Load() {
		return imageRecheck
	}
	return 0
}

// reviewedCluster implements caution.Cluster.
type reviewedCluster struct {
	*reviewer
	// applierOf returns production as the account sees it that applies an object, or nil.
	applierOf func(report.Object) *kube.Cluster
}

var (
	errNotReadable = errors.New("the preview's identity may not read that")
	errNoAnswer    = errors.New("the cluster gave no usable answer")
	errNoLogin     = errors.New("the registry denies having it, but was asked without the pod's pull Secret")
)

// inOwnWords drops an error's text, which may quote a live object.
func inOwnWords(err error) error {
	if apierrors.IsForbidden(err) || problem.From(err).Reason == v1alpha1.AccessDeniedReason {
		return errNotReadable
	}
	return errNoAnswer
}

func like(kind schema.GroupVersionKind, namespace, name string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(kind)
	object.SetNamespace(namespace)
	object.SetName(name)
	return object
}

func (c reviewedCluster) Input(ctx context.Context, asker report.Object, key manifest.Key) (caution.Input, error) {
	applier := c.applierOf(asker)
	if applier == nil {
		return caution.Input{}, errNotReadable
	}
	if len(validation.IsDNS1123Subdomain(key.Name)) > 0 {
		return caution.Input{}, nil
	}
	// This read also shows that the account may know the answer.
	object, err := applier.Find(ctx, like(key.WithVersion("v1"), key.Namespace, key.Name))
	var after client.Reader = applier
	if err == nil && applier.Identity.KubeConfig == nil {
		after = c.faked()
		// A right guess at a name that holds a secret must look like a wrong one.
		if object, err = c.faked().Object(ctx, key); object != nil && c.faked().NamedBySecret(ctx, key) {
			object = nil
		}
	}
	switch {
	case err != nil:
		return caution.Input{}, inOwnWords(err)
	case object != nil:
		return caution.InputOf(object.Object), nil
	case key.GroupKind == manifest.Secret:
		return promisedSecret(ctx, applier, after, key)
	}
	return caution.Input{}, nil
}

// promisedSecret looks for an object whose operator has yet to write a Secret.
func promisedSecret(ctx context.Context, applier *kube.Cluster, after client.Reader, secret manifest.Key) (caution.Input, error) {
	for _, kind := range secrets.PromiserKinds {
		mapping, err := applier.APIs.Mapping(kind)
		if err != nil {
			continue // The cluster lacks this operator.
		}
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(mapping.GroupVersionKind.GroupVersion().WithKind(kind.Kind + "List"))
		if err := after.List(ctx, list, client.InNamespace(secret.Namespace)); err != nil {
			return caution.Input{}, inOwnWords(err)
		}
		for _, object := range list.Items {
			if key, in, found := caution.Promised(object.Object); found && key == secret {
				return in, nil
			}
		}
	}
	return caution.Input{}, nil
}

var workloadKinds = []schema.GroupVersionKind{
	{Group: "apps", Version: "v1", Kind: "Deployment"}, {Group: "apps", Version: "v1", Kind: "StatefulSet"},
	{Group: "apps", Version: "v1", Kind: "DaemonSet"}, {Group: "batch", Version: "v1", Kind: "CronJob"},
}

func (c reviewedCluster) Workloads(ctx context.Context, asker report.Object) (workloads []caution.Workload, _ error) {
	applier := c.applierOf(asker)
	if applier == nil {
		return nil, errNotReadable
	}
	for _, kind := range workloadKinds {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
		if err := applier.List(ctx, list, client.InNamespace(asker.Namespace), client.Limit(maxWorkloads)); err != nil {
			return nil, inOwnWords(err)
		}
		for _, live := range list.Items {
			// An operator rewrites its own workloads, perhaps because of this very merge.
			if metav1.GetControllerOf(&live) == nil && live.GetDeletionTimestamp() == nil {
				workloads = append(workloads, caution.Workload{Key: manifest.KeyOf(&live), Content: live.Object, Name: func() string { return c.nameOf(ctx, applier, &live) }})
			}
		}
	}
	return workloads, nil
}

// nameOf gives only the kind, unless the name is known to be in Git.
func (c reviewedCluster) nameOf(ctx context.Context, applier *kube.Cluster, live *unstructured.Unstructured) string {
	if key := manifest.KeyOf(live); applier.Identity.KubeConfig == nil && c.faked().NamedInGit(ctx, key) {
		return key.String()
	}
	return "a " + live.GetKind() + " in its namespace"
}

func (c reviewedCluster) Image(ctx context.Context, asker report.Object, image string) (bool, error) {
	ctx, cancel := context.WithDeadline(ctx, c.registryDeadline())
	defer cancel()
	// Whether a host is allowed depends on every source in the cluster, and none of them should wake the preview.
	unwatched, _ := kube.RecordReads(ctx)
	sources, err := c.options.Clusters.As(unwatched, kube.Identity{}, false)
	if err != nil {
		return false, errNoAnswer
	}
	query := source.ImageQuery{Image: image, Fresh: c.Fresh, PullSecrets: c.productionsPullSecrets(ctx, asker, source.RegistryOf(image))}
	found, err := c.images.Has(ctx, source.Access{Live: sources, Namespace: c.Namespace}, query)
	if err == nil && !found || err != nil && problem.From(err).Reason == v1alpha1.DownloadFailedReason {
		c.awaitsImage.Store(true)
	}
	// Some registries deny having what they do not show to strangers.
	if err == nil && !found && slices.ContainsFunc(c.pullSecretNames(ctx, asker, asker.After()), func(name string) bool {
		return !slices.ContainsFunc(query.PullSecrets, func(used *corev1.Secret) bool { return used.Name == name })
	}) {
		return false, errNoLogin
	}
	return found, err
}

// productionsPullSecrets returns those of the live workload, and only for a registry that it pulls from already.
// So the branch chooses neither the Secret nor where it goes. The report must show that registry too, or the answer would confirm a guess at it.
func (c reviewedCluster) productionsPullSecrets(ctx context.Context, asker report.Object, registry string) (found []*corev1.Secret) {
	pullsFrom := func(content map[string]any) bool {
		return slices.ContainsFunc(caution.ImagesOf(content), func(image string) bool { return registry != "" && source.RegistryOf(image) == registry })
	}
	applier := c.applierOf(asker)
	if c.withholds() || applier == nil || report.IsVeiled(asker.String()) || !pullsFrom(asker.Before()) {
		return nil
	}
	live, err := applier.Find(ctx, like(schema.FromAPIVersionAndKind(asker.APIVersion, asker.Kind), asker.Namespace, asker.Name))
	if err != nil || live == nil || !pullsFrom(live.Object) {
		return nil
	}
	for _, name := range c.pullSecretNames(ctx, asker, live.Object) {
		if secret := (&corev1.Secret{}); applier.Get(ctx, client.ObjectKey{Namespace: asker.Namespace, Name: name}, secret) == nil {
			found = append(found, secret)
		}
	}
	return found
}

// pullSecretNames returns a pod's own or else, as the API server fills them in, those of its live account.
func (c reviewedCluster) pullSecretNames(ctx context.Context, asker report.Object, content map[string]any) (names []string) {
	names, accountName := caution.LoginOf(content)
	key, applier := client.ObjectKey{Namespace: asker.Namespace, Name: cmp.Or(accountName, "default")}, c.applierOf(asker)
	if account := (&corev1.ServiceAccount{}); len(names) == 0 && applier != nil && applier.Get(ctx, key, account) == nil {
		for _, reference := range account.ImagePullSecrets {
			names = append(names, reference.Name)
		}
	}
	return names
}
