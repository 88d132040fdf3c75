// Package applier says what the simulated cluster needs to know of a kind of object that makes other objects.
//
// Kustomizations are the cluster's own business, since their builds decide which other appliers exist.
// The folder kustomization has what follows a build. Any other applier has a folder here, and this interface.
package applier

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

// An Applier is a kind of object that makes other objects.
type Applier interface {
	Kind() schema.GroupKind
	// Claim returns the applier that a live object's labels name. Anyone can write such labels.
	Claim(live *unstructured.Unstructured) (name types.NamespacedName, claimed bool)
	// Run returns what one applier makes, given its object and its inputs as they are after the merge.
	// A problem with a finding's code says that Flux would fail too, and make nothing.
	Run(ctx context.Context, in Reader, spec *unstructured.Unstructured) (Output, error)
}

// Reader is the cluster after the merge. Its secrets are fakes.
type Reader interface {
	source.View
	// SecretSource returns the source through which one entry of a Secret must be read.
	SecretSource(ctx context.Context, secret types.NamespacedName, key string) (*secrets.Source, error)
}

// Output is what an applier makes.
type Output struct {
	// Objects have their namespaces, unless the cluster does not know their kind.
	Objects []*unstructured.Unstructured
	// Exact is set if Flux will make just these: no fake, live object or chance had a part in them.
	Exact bool
}
