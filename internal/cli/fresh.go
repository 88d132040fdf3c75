package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// catchUp is how long the controller is given to act on what changed before wait began, where it cannot be asked.
const catchUp = 10 * time.Second

// refresher has previews computed again, so that wait judges the cluster as it is now.
type refresher struct {
	writer client.Client
	// requested holds the value of each request that was made.
	requested map[types.UID]string
	// refused is set once the user turns out not to have the right.
	refused bool
}

func (c *cluster) newRefresher() (*refresher, error) {
	writer, err := c.writer()
	return &refresher{writer: writer, requested: map[types.UID]string{}}, err
}

// request takes previews that have no request pending, and asks once for each. It reports whether it has asked for any.
func (r *refresher) request(ctx context.Context, previews []preview) (asked bool, err error) {
	for _, p := range previews {
		// Another's later request serves too. One that was removed before it was handled does not.
		_, annotated := meta.ReconcileAnnotationValue(p.GetAnnotations())
		if value, made := r.requested[p.GetUID()]; r.refused || made && (annotated || p.LastHandledReconcileAt == value) {
			continue
		}
		value := time.Now().Format(time.RFC3339Nano)
		patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, meta.ReconcileRequestAnnotation, value)
		switch err := r.writer.Patch(ctx, p.DeepCopyObject().(client.Object), client.RawPatch(types.MergePatchType, patch)); {
		// An admission policy that forbids the request answers Invalid.
		case apierrors.IsForbidden(err), apierrors.IsInvalid(err):
			r.refused = true
		case err != nil:
			return asked, err
		default:
			r.requested[p.GetUID()], asked = value, true
		}
	}
	return asked, nil
}
