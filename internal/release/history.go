package release

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Target is where a release lives.
type Target struct {
	Name, Namespace, StorageNamespace string
}

// TargetOf returns the target that a HelmRelease's spec asks for.
func TargetOf(release *helmv2.HelmRelease) Target {
	const limit, hashLength = 53, 12
	name := release.GetReleaseName()
	if len(name) > limit {
		sum := sha256.Sum256([]byte(name))
		name = name[:limit-hashLength-1] + "-" + hex.EncodeToString(sum[:])[:hashLength]
	}
	return Target{name, release.GetReleaseNamespace(), release.GetStorageNamespace()}
}

// DeployedTarget returns the target of the release that helm-controller last made, if it remembers one.
func DeployedTarget(release *helmv2.HelmRelease) (Target, bool) {
	latest := release.Status.History.Latest()
	if latest == nil || release.Status.StorageNamespace == "" {
		return TargetOf(release), false
	}
	return Target{latest.Name, latest.Namespace, release.Status.StorageNamespace}, true
}

// History holds the records that an upgrade looks at. Both are nil if there is none.
type History struct {
	Last *Record
	// Current is what Helm upgrades from: the last deployed record, or else Last.
	Current *Record
}

// Installed reports whether Helm holds objects for the release.
func (h History) Installed() bool { return h.Last != nil && h.Last.Status != statusUninstalled }

// Settled reports whether the last record was deployed, so that live objects should match it.
func (h History) Settled() bool { return h.Last != nil && h.Last.Status == statusDeployed }

// NeverDeployed reports whether Helm upgrades from a record that failed. It then keeps track only of the last try's objects.
func (h History) NeverDeployed() bool { return h.Installed() && h.Current.Status != statusDeployed }

// Upgradable reports whether Helm finds a record to upgrade from. Flux first marks a pending one as failed.
func (h History) Upgradable() bool {
	return h.Current != nil && (h.Current.pending() || slices.Contains([]string{statusDeployed, statusFailed, statusSuperseded}, h.Current.Status))
}

// Storage reads Helm's records, and keeps them decoded.
type Storage struct {
	records *lru.Cache[*Record]
	// allowed remembers which identity could read which Secret.
	allowed *lru.Cache[struct{}]
}

// NewStorage returns an empty cache of records.
func NewStorage() *Storage {
	return &Storage{lru.New[*Record]("helm-records", 32<<20), lru.New[struct{}]("helm-record-rights", 2<<20)}
}

// History reads a release's last and current records.
func (s *Storage) History(ctx context.Context, cluster *kube.Cluster, target Target) (history History, err error) {
	secrets, err := newestFirst(ctx, cluster, target)
	if err != nil || len(secrets) == 0 {
		return history, err
	}
	if history.Last, err = s.read(ctx, cluster, &secrets[0]); err != nil {
		return history, err
	}
	history.Current = history.Last
	if i := slices.IndexFunc(secrets, func(secret metav1.PartialObjectMetadata) bool { return secret.Labels["status"] == statusDeployed }); i > 0 && !history.Settled() {
		history.Current, err = s.read(ctx, cluster, &secrets[i])
	}
	return history, err
}

// Version reads one record, and returns nil if Helm no longer has it.
func (s *Storage) Version(ctx context.Context, cluster *kube.Cluster, target Target, version int) (*Record, error) {
	secrets, err := newestFirst(ctx, cluster, target)
	i := slices.IndexFunc(secrets, func(secret metav1.PartialObjectMetadata) bool { return versionOf(secret) == version })
	if err != nil || i < 0 {
		return nil, err
	}
	return s.read(ctx, cluster, &secrets[i])
}

func newestFirst(ctx context.Context, cluster *kube.Cluster, target Target) ([]metav1.PartialObjectMetadata, error) {
	secrets, err := cluster.HelmRecords(ctx, target.StorageNamespace, target.Name)
	slices.SortFunc(secrets, func(a, b metav1.PartialObjectMetadata) int { return versionOf(b) - versionOf(a) })
	return secrets, err
}

func versionOf(secret metav1.PartialObjectMetadata) int {
	version, _ := strconv.Atoi(secret.Labels["version"])
	return version
}

func (s *Storage) read(ctx context.Context, cluster *kube.Cluster, listed *metav1.PartialObjectMetadata) (*Record, error) {
	content := string(listed.UID) + "@" + listed.ResourceVersion
	if _, allowed := s.allowed.Get(cluster.Scope() + content); allowed && cluster.Scope() != "" {
		if record, ok := s.records.Get(content); ok {
			return record, nil
		}
	}
	var secret corev1.Secret
	if err := cluster.Direct().Get(ctx, client.ObjectKeyFromObject(listed), &secret); err != nil {
		return nil, err
	}
	content = string(secret.UID) + "@" + secret.ResourceVersion
	s.allowed.Put(cluster.Scope()+content, struct{}{}, 0)
	return s.records.Load(ctx, content, func() (*Record, int, error) {
		record, err := decodeRecord(secret.Data["release"])
		if err != nil {
			return nil, 0, problem.Unable(v1alpha1.ClusterErrorReason, "Helm's record %s/%s cannot be read: %v", secret.Namespace, secret.Name, err)
		}
		return record, record.size(), nil
	})
}
