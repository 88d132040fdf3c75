package cli

import (
	"context"
	"fmt"
	"strconv"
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
	// turns holds each turn after which another was asked for, by the key of that request.
	turns map[string]*pastTurn
	// refused is set once the user turns out not to have the right.
	refused bool
}

func (c *cluster) newRefresher() (*refresher, error) {
	writer, err := c.writer()
	return &refresher{writer: writer, requested: map[types.UID]string{}, turns: map[string]*pastTurn{}}, err
}

// request takes previews that have no request pending, and asks once for each. It reports whether it has asked for any.
func (r *refresher) request(ctx context.Context, previews []preview) (asked bool, err error) {
	for _, p := range previews {
		if p.turn != nil && !r.refused {
			pending, err := r.requestTurn(ctx, p.turn)
			if asked = asked || pending; err != nil {
				return asked, err
			}
			continue
		}
		// Another's later request serves too. One that was removed before it was handled does not.
		_, annotated := meta.ReconcileAnnotationValue(p.GetAnnotations())
		if value, made := r.requested[p.GetUID()]; r.refused || made && (annotated || p.LastHandledReconcileAt == value) {
			continue
		}
		value := time.Now().Format(time.RFC3339Nano)
		switch err := r.annotate(ctx, p.Object, meta.ReconcileRequestAnnotation, strconv.Quote(value)); {
		case apierrors.IsNotFound(err):
			asked = true // Its turn has just ended, which the next look will show.
		case err != nil:
			return asked, err
		case !r.refused:
			r.requested[p.GetUID()], asked = value, true
		}
	}
	return asked, nil
}

// annotate sets an annotation to a JSON value. A refusal is no error.
func (r *refresher) annotate(ctx context.Context, object client.Object, key, value string) error {
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%s}}}`, key, value)
	err := r.writer.Patch(ctx, object.DeepCopyObject().(client.Object), client.RawPatch(types.MergePatchType, patch))
	// An admission policy that forbids the request answers Invalid.
	if apierrors.IsForbidden(err) || apierrors.IsInvalid(err) {
		r.refused = true
		return nil
	}
	return err
}
