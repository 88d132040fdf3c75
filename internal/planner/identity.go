package planner

import (
	"cmp"
	"context"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/tenancy"
)

func (m *merge) accounts() tenancy.Accounts {
	return tenancy.Accounts{Flux: m.flux, Own: types.NamespacedName{Namespace: m.Namespace, Name: cmp.Or(m.Options.ServiceAccountName, m.options.DefaultServiceAccount)}}
}

// clusterFor connects as Flux does for the live release, or for a new one with the account that its live applier lends. Both may be nil.
func (m *merge) clusterFor(ctx context.Context, live *helmv2.HelmRelease, lent *types.NamespacedName) (*kube.Cluster, error) {
	var identity kube.Identity
	identity.ServiceAccount, identity.IsFlux = m.accounts().ForRelease(m.Release.Namespace, live, lent)
	if live != nil && live.Spec.KubeConfig != nil {
		remote, err := m.kubeConfig(ctx, live.Namespace, live.Spec.KubeConfig)
		if err != nil {
			return nil, err
		}
		return m.options.Clusters.As(ctx, kube.Identity{ServiceAccount: m.accounts().OfRelease(live), KubeConfig: remote, IsFlux: true}, m.Fresh)
	}
	if identity.ServiceAccount.Name == "" || m.options.AsUser {
		return m.own, nil
	}
	return m.options.Clusters.As(ctx, identity, m.Fresh)
}

func (m *merge) kubeConfig(ctx context.Context, namespace string, reference *meta.KubeConfigReference) ([]byte, error) {
	if reference.SecretRef == nil {
		return nil, problem.Finding(v1alpha1.NotModelled, "The release reaches its cluster through kubeConfig.configMapRef, and a preview cannot take on that cloud identity. Use kubeConfig.secretRef.")
	}
	var secret corev1.Secret
	err := m.own.Get(ctx, types.NamespacedName{Namespace: namespace, Name: reference.SecretRef.Name}, &secret)
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, err
	}
	keys := []string{"value", "value.yaml"}
	if reference.SecretRef.Key != "" {
		keys = []string{reference.SecretRef.Key}
	}
	for _, key := range keys {
		if data := secret.Data[key]; len(data) > 0 {
			return data, nil
		}
	}
	return nil, problem.Unable(v1alpha1.ClusterErrorReason, "the Secret %s/%s that kubeConfig names is missing, or has no key %s", namespace, reference.SecretRef.Name, keys[0])
}

// checkIdentity reports a branch that asks for another cluster or account than the one that we act as.
func (r afterDecision) checkIdentity() (afterDecision, error) {
	staged := r.branch.object().Spec
	var live helmv2.HelmReleaseSpec
	if r.live != nil {
		live = r.live.Spec
	}
	if lru.Key(staged.KubeConfig) != lru.Key(live.KubeConfig) {
		return r, problem.Finding(v1alpha1.NotModelled, "The branch sets or changes kubeConfig, and a preview only connects to the cluster that production uses. Review this change by hand.")
	}
	if r.live == nil {
		if flux := r.newAccount(); flux.Name != "" {
			r.cluster.Identity.IsFlux = flux == r.cluster.Identity.ServiceAccount
		}
		r.found = slices.Concat(r.found, r.uncheckedAccount())
	} else if staged.ServiceAccountName != live.ServiceAccountName {
		r.cluster.Identity.IsFlux = false
		r.notes = r.notes.with(v1alpha1.NotChecked, "The branch changes serviceAccountName, and the preview acts as production's account. Check that the new one has the rights that the release needs.")
	}
	return r, nil
}

// newAccount is the one that Flux will install a new release as.
func (r afterStage) newAccount() types.NamespacedName {
	return types.NamespacedName{Namespace: r.Release.Namespace, Name: cmp.Or(r.branch.object().Spec.ServiceAccountName, r.flux.Helm.DefaultServiceAccount)}
}

// uncheckedAccount says that a new release's rights were not checked, unless Flux will use the account that we act as.
func (r afterProduction) uncheckedAccount() []v1alpha1.Finding {
	flux := r.newAccount()
	if r.live != nil || flux.Name == "" || flux == r.cluster.Identity.ServiceAccount {
		return nil
	}
	return []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.NotChecked, "",
		"Flux will install the release as ServiceAccount "+flux.String()+", and the preview acts as another. Check that this account has the rights that the release needs.")}
}

// admissionReader returns who lists the quotas and policies in the release's cluster.
func (r afterProduction) admissionReader() client.Reader {
	if r.cluster.Identity.KubeConfig != nil {
		return r.cluster
	}
	return r.own
}

// clusterForKustomization connects as the live Kustomization does, or for a new one as its nearest live ancestor.
func (m *merge) clusterForKustomization(ctx context.Context, r cluster.Reconciliation) (*kube.Cluster, error) {
	cluster, err := m.clusterFor(ctx, nil, r.Lent)
	if err == nil && r.Account.Name != "" && r.Account == cluster.Identity.ServiceAccount {
		cluster.Identity.IsFlux = true
	}
	return cluster, err
}
