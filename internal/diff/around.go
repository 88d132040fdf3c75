package diff

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
)

// StaticChanges predicts what Flux writes before Helm starts: the definitions under
// crds/ and the target namespace. With update unset, one that exists is left alone.
func (d *Differ) StaticChanges(ctx context.Context, objects []*unstructured.Unstructured, method release.Method, update bool) ([]Change, error) {
	method.Replace = true
	return Each(ctx, objects, func(ctx context.Context, object *unstructured.Unstructured) (change Change, err error) {
		change = Change{Object: object, Static: true}
		if change.Live, err = d.find(ctx, object); d.DeniedToFlux(err) {
			change.Refusal = err
			return change, nil
		} else if err != nil || change.Live != nil && !update {
			return change, err
		}
		write, err := helmWrite(method, nil, object, change.Live)
		if err != nil {
			return change, err
		}
		result, err := d.predict(ctx, write, nil)
		if change.Live == nil {
			change.Action, change.Refusal = v1alpha1.ResourceCreate, result.refusal
			return change, err
		}
		return change.from(change.Live, result), err
	})
}

// CheckStorage fails if Helm cannot write the release's next record.
func (d *Differ) CheckStorage(ctx context.Context, target release.Target, isNew bool) error {
	if isNew {
		if lacks, err := d.lacksNamespace(ctx, target.StorageNamespace); err != nil {
			return err
		} else if lacks {
			return problem.Finding(v1alpha1.Rejected, "Helm cannot store the release: its storageNamespace does not exist, and the merge does not bring it in time. Add the namespace.")
		}
	}
	record := manifest.ObjectOf(map[string]any{"apiVersion": "v1", "kind": "Secret", "metadata": map[string]any{"namespace": target.StorageNamespace}})
	denial, err := d.denial(ctx, record, "create", "update")
	if denial != nil {
		return problem.Finding(v1alpha1.Rejected, "Helm cannot store the release: Flux's account may not create and update Secrets in its storageNamespace. Grant it those rights.")
	}
	return err
}

// CheckHooks returns the hook objects of one event that could not be made. earlier are the objects that Helm has written by then.
func (d *Differ) CheckHooks(ctx context.Context, hooks, earlier []*unstructured.Unstructured, method release.Method) ([]Change, error) {
	siblings := slices.Concat(hooks, earlier)
	for _, hook := range hooks {
		if manifest.KeyOf(hook).GroupKind == manifest.CRD {
			d.templated.CRDs = append(d.templated.CRDs, hook)
		}
	}
	return Each(ctx, hooks, func(ctx context.Context, hook *unstructured.Unstructured) (change Change, err error) {
		change.Object = hook
		switch tooNew, err := d.definedTooLate(hook); {
		case err != nil:
			return change, err
		case tooNew && method.RemembersKinds:
			change.Refusal = ErrKindTooNew
			return change, nil
		case tooNew:
			return change, problem.Finding(v1alpha1.NotModelled, "The release adds a kind and a hook of that kind at once, and Flux may wait for the hook until it times out. Move the CRD to crds/.")
		}
		if !deletedFirst(hook) {
			if change.Live, err = d.find(ctx, hook); err != nil && !d.DeniedToFlux(err) {
				return change, err
			}
		}
		write := apply.Write{Method: apply.Create, Manager: FieldManager, Object: hook, Strict: method.ServerSide}
		switch {
		case change.Live != nil && !method.ServerSide:
			change.Refusal = ErrHookExists
			return change, nil
		case change.Live != nil:
			write.Method, write.Live = apply.ServerSide, change.Live
		}
		result, err := d.predict(ctx, write, siblings)
		change.Refusal = result.refusal
		return change, err
	})
}

// definedTooLate finds an object whose kind only the release's templates or hooks bring.
func (d *Differ) definedTooLate(object *unstructured.Unstructured) (bool, error) {
	kind := object.GroupVersionKind()
	if d.served(object) || d.templated.definition(kind) == nil {
		return false, nil
	}
	earlier, err := d.arrivingDefinition(kind)
	return earlier == nil, err
}

// deletedFirst reports whether Helm clears a hook's place before it makes it. It never deletes a definition.
func deletedFirst(hook *unstructured.Unstructured) bool {
	policies, set := hook.GetAnnotations()["helm.sh/hook-delete-policy"]
	return manifest.KeyOf(hook).GroupKind != manifest.CRD && (!set || strings.Contains(strings.ToLower(policies), "before-hook-creation"))
}
