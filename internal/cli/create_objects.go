package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	notificationv1 "github.com/fluxcd/notification-controller/api/v1"
	notificationv1beta3 "github.com/fluxcd/notification-controller/api/v1beta3"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const shardLabel = "sharding.fluxcd.io/key"

// designPreview returns the GitRepository, the Alert if there is a Provider for one, and the ReleasePreview.
func (w *workbench) designPreview(ctx context.Context, o *createOptions, args []string) ([]client.Object, error) {
	request, err := w.request(args)
	if err != nil {
		return nil, err
	}
	var release helmv2.HelmRelease
	if err := w.cluster.Get(ctx, request.Release, &release); apierrors.IsNotFound(err) && request.ProductionSource == nil {
		return nil, fmt.Errorf("%w (--source previews a new release)", w.cluster.missing(ctx, releaseKind(), request.Release))
	} else if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	ref, err := w.planner.ReplacedSource(ctx, request)
	if err != nil {
		return nil, w.explain(ctx, request, err)
	}
	if ref.Kind != sourcev1.GitRepositoryKind {
		return nil, fmt.Errorf("production comes from %s, which has no branches; write a source for the staging artifact and a ReleasePreview by hand", ref)
	}
	var production sourcev1.GitRepository
	if err := w.cluster.Get(ctx, ref.Key(), &production); err != nil {
		return nil, err
	}
	if at := production.Spec.Reference; at != nil && (at.Branch == o.branch || at.Name == "refs/heads/"+o.branch) {
		return nil, fmt.Errorf("%s follows %q itself; --branch is the one that you will merge into it", ref, o.branch)
	}
	if regexp.MustCompile(`^https?://[^/]*@`).MatchString(production.Spec.URL) {
		return nil, fmt.Errorf("the URL of %s holds credentials, which would be copied; move them to its secretRef first", ref)
	}
	staging := stagingSource(&production, o.branch)
	objects := []client.Object{staging}
	provider, err := w.chooseProvider(ctx, staging.Namespace, o.provider)
	if err != nil {
		return nil, err
	} else if provider != "" {
		objects = append(objects, alertOn(staging, provider))
	}
	home := w.owningNamespace(ctx, &release, staging.Namespace)
	preview := &v1alpha1.ReleasePreview{
		ObjectMeta: metav1.ObjectMeta{Namespace: home, Name: cmp.Or(o.name, request.Release.Name)},
		Spec: v1alpha1.ReleasePreviewSpec{
			SourceRef:  v1alpha1.SourceReference{Kind: ref.Kind, Name: staging.Name, Namespace: unless(home, staging.Namespace)},
			ReleaseRef: v1alpha1.ObjectReference{Name: request.Release.Name, Namespace: unless(home, request.Release.Namespace)},
		},
	}
	if request.ProductionSource != nil {
		preview.Spec.ProductionSourceRef = &v1alpha1.SourceReference{Kind: ref.Kind, Name: ref.Name, Namespace: unless(home, ref.Namespace)}
	}
	return append(objects, preview), nil
}

// unless leaves out a namespace that goes without saying.
func unless(implied, namespace string) string {
	if namespace == implied {
		return ""
	}
	return namespace
}

// stagingSource lives beside production's, whose Secrets it needs.
func stagingSource(production *sourcev1.GitRepository, branch string) *sourcev1.GitRepository {
	staging := &sourcev1.GitRepository{
		ObjectMeta: metav1.ObjectMeta{Namespace: production.Namespace, Name: derivedName(production.Name, branch)},
		Spec:       *production.Spec.DeepCopy(),
	}
	if shard, sharded := production.Labels[shardLabel]; sharded {
		staging.Labels = map[string]string{shardLabel: shard}
	}
	// A branch's commits are often signed only as they are merged.
	staging.Spec.Reference, staging.Spec.Verification, staging.Spec.Suspend = &sourcev1.GitRepositoryRef{Branch: branch}, nil, false
	staging.Spec.Interval = metav1.Duration{Duration: time.Minute}
	return staging
}

// derivedName joins two texts into a DNS label. A hash keeps apart those that had to be altered.
func derivedName(first, second string) string {
	const maxLength, hashLength = 63, 6
	joined := first + "-" + second
	name := strings.Trim(regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(joined), "-"), "-")
	if name == joined && len(name) <= maxLength {
		return name
	}
	return fmt.Sprintf("%s-%.*x", strings.TrimRight(name[:min(len(name), maxLength-hashLength-1)], "-"), hashLength/2, sha256.Sum256([]byte(joined)))
}

func alertOn(staging *sourcev1.GitRepository, provider string) *notificationv1beta3.Alert {
	return &notificationv1beta3.Alert{
		ObjectMeta: metav1.ObjectMeta{Namespace: staging.Namespace, Name: derivedName(staging.Name, provider)},
		Spec: notificationv1beta3.AlertSpec{
			ProviderRef:  meta.LocalObjectReference{Name: provider},
			EventSources: []notificationv1.CrossNamespaceObjectReference{{Kind: sourcev1.GitRepositoryKind, Name: staging.Name}},
			// source-controller's own message on each push.
			ExclusionList: []string{"^stored artifact"},
		},
	}
}

// chooseProvider returns "" if none was named and there is no obvious one.
func (w *workbench) chooseProvider(ctx context.Context, namespace, wanted string) (string, error) {
	var providers notificationv1beta3.ProviderList
	if err := w.cluster.List(ctx, &providers, client.InNamespace(namespace)); err != nil && (wanted != "" || !apimeta.IsNoMatchError(err)) {
		return "", err
	}
	var all, chat []string
	for _, provider := range providers.Items {
		all = append(all, provider.Name)
		forge := slices.ContainsFunc([]string{"git", "bitbucket", "azuredevops"}, func(prefix string) bool { return strings.HasPrefix(provider.Spec.Type, prefix) })
		if !forge && !provider.Spec.Suspend {
			chat = append(chat, provider.Name)
		}
	}
	switch {
	case wanted != "" && !slices.Contains(all, wanted):
		return "", fmt.Errorf("--provider: no Provider %q in namespace %q%s", wanted, namespace, suggest(wanted, all))
	case wanted != "":
		return wanted, nil
	case len(chat) == 1:
		return chat[0], nil
	case len(chat) == 0:
		w.warn("no Alert is written, since namespace %q has no chat Provider; create one, and run this again", namespace)
	default:
		w.warn("no Alert is written; choose one of %s with --provider", strings.Join(chat, ", "))
	}
	return "", nil
}

// owningNamespace returns where a preview may see the release: the source's
// namespace if a Kustomization above the release is there, else that of the topmost one.
func (w *workbench) owningNamespace(ctx context.Context, release *helmv2.HelmRelease, preferred string) string {
	var current client.Object = release
	seen := map[types.NamespacedName]bool{}
	for current.GetNamespace() != preferred {
		labels, group := current.GetLabels(), kustomizev1.GroupVersion.Group
		key, parent := types.NamespacedName{Namespace: labels[group+"/namespace"], Name: labels[group+"/name"]}, &kustomizev1.Kustomization{}
		if key.Name == "" || seen[key] || w.cluster.Get(ctx, key, parent) != nil {
			break
		}
		current, seen[key] = parent, true
	}
	return cmp.Or(current.GetNamespace(), preferred)
}
