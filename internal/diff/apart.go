package diff

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"

	"github.com/releasepreview/releasepreview/internal/apply"
)

// An update is checked apart where a dry run would hold it against a secret in the live object.
// The server's answer for an immutable field would tell a right guess at that from a wrong one.

// refusalApart returns the refusal that an update meets whatever the live object's secrets are. control, which
// may be nil, is production's write of the object. A cause that it meets too lies in the fakes, or applies only to new objects.
func (d *Differ) refusalApart(ctx context.Context, update apply.Write, control *apply.Write) (refusal, err error) {
	if refusal, err = d.denial(ctx, update.Object, verbsOf(update)...); refusal != nil || err != nil {
		return refusal, err
	}
	for _, check := range []func(context.Context, apply.Write) (prediction, error){d.mergedAlone, d.asNew} {
		result, err := check(ctx, update)
		var excused prediction
		if err == nil && result.refusal != nil && control != nil {
			excused, err = check(ctx, *control)
		}
		if err != nil || apply.AddsCause(result.refusal, excused.refusal) {
			return result.refusal, err
		}
	}
	return nil, nil
}

// mergedAlone finds where a workload clashes with the defaults and other fields that stay from the live one.
// Other kinds are left out, since the server prepares some from their old state.
func (d *Differ) mergedAlone(ctx context.Context, update apply.Write) (prediction, error) {
	if group := update.Object.GroupVersionKind().Group; group != appsv1.GroupName && group != batchv1.GroupName {
		return prediction{}, nil
	}
	update.Standalone = true
	return d.locally(ctx, update)
}

// asNew has the object validated and admitted as if it did not exist.
func (d *Differ) asNew(ctx context.Context, update apply.Write) (prediction, error) {
	create := apply.Write{Method: apply.Create, Manager: update.Manager, Object: update.Object, Strict: update.Method == apply.ServerSide, Replaces: true, Sensitive: true}
	result, err := d.predict(ctx, create, nil)
	if apply.IsDenied(result.refusal) {
		return prediction{}, err // An update needs no right to create.
	}
	return result, err
}
