// Package source fetches, verifies, unpacks and caches what Flux's sources hold.
package source

import (
	"context"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Ref names a Flux source.
type Ref struct {
	Kind      string
	Namespace string
	Name      string
}

func (r Ref) String() string { return r.Kind + "/" + r.Namespace + "/" + r.Name }

// Key returns the name under which a client reads the source.
func (r Ref) Key() types.NamespacedName {
	return types.NamespacedName{Namespace: r.Namespace, Name: r.Name}
}

// Snapshot is the content of a source, in production or after the merge.
type Snapshot struct {
	// Revision is what the source's artifact would report, such as main@sha1:….
	Revision string
	// Changed is set where the content is not production's current artifact.
	Changed bool
	// Tree unpacks the content on first use.
	Tree func(ctx context.Context) (*Tree, error)
	// Archive returns the artifact as stored: a chart, for an OCIRepository that
	// holds one, or a HelmRepository's index. It is nil for a merge result or a local folder.
	Archive func(ctx context.Context) ([]byte, error)
	// Digest identifies the content.
	Digest string
	// Origin is set for a merge result that stands for an artifact which is built from Git.
	Origin *Origin
}

// View is a cluster together with the content of its sources.
type View interface {
	client.Reader
	Snapshot(ctx context.Context, ref Ref) (*Snapshot, error)
}
