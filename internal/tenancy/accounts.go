package tenancy

import (
	"cmp"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/flux"
)

// Accounts decides which ServiceAccount a preview acts as. Only live objects have a say: a branch never chooses.
type Accounts struct {
	Flux flux.Settings
	// Own is the preview's account, for where Flux has none. Without a name, the program acts as itself.
	Own types.NamespacedName
}

// ForRelease returns the account for a release in a namespace: that of the live release or, for a new one, the one that its nearest live
// applier lends. Both may be nil. isFlux is set if Flux is sure to act as the same account.
func (a Accounts) ForRelease(namespace string, live *helmv2.HelmRelease, lent *types.NamespacedName) (account types.NamespacedName, isFlux bool) {
	switch {
	case live != nil:
		account = a.OfRelease(live)
		isFlux = account.Name != ""
	case lent != nil:
		account = *lent
	default:
		account = types.NamespacedName{Namespace: namespace, Name: a.Flux.Helm.DefaultServiceAccount}
	}
	if account.Name == "" {
		return a.Own, false
	}
	return account, isFlux
}

// OfRelease returns the account that Flux uses for a release. Without a name, Flux acts as itself.
func (a Accounts) OfRelease(release *helmv2.HelmRelease) types.NamespacedName {
	return types.NamespacedName{Namespace: release.Namespace, Name: cmp.Or(release.Spec.ServiceAccountName, a.Flux.Helm.DefaultServiceAccount)}
}
