package diff

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// concurrentRequests stays well below what the API server's fairness rules queue for one user.
const concurrentRequests = 8

// Differ predicts writes to one cluster during one computation.
type Differ struct {
	Cluster *kube.Cluster
	Mode    v1alpha1.DiffMode
	// Admission lists quotas, policies and webhooks, which Flux's account seldom may. If it is nil, only dry runs speak for them.
	Admission client.Reader
	// Own is what the release brings before its objects are applied.
	Own Arrivals
	// Merge returns what the rest of the merge brings. It is asked only when something is missing or refused.
	Merge func() (Arrivals, error)
	// IsSensitive, if set, tells which of Helm's writes are Sensitive.
	IsSensitive func(apply.Write) bool

	// templated are the definitions that the release's templates and hooks have added or changed so far.
	templated Arrivals
	denied    atomic.Bool
	decoder   manifest.Decoder
	// deleteRules are read on first use.
	deleteRules []admissionv1.RuleWithOperations
	readRules   sync.Once
}

// WithMerge returns a Differ for another view of the merge. It remembers that a dry run was denied.
func (d *Differ) WithMerge(merge func() (Arrivals, error)) *Differ {
	next := &Differ{Cluster: d.Cluster, Mode: d.Mode, Admission: d.Admission, Merge: merge, IsSensitive: d.IsSensitive}
	next.denied.Store(d.denied.Load())
	return next
}

// ModeUsed returns ReadOnly if any prediction had to do without a dry run for want of rights.
func (d *Differ) ModeUsed() v1alpha1.DiffMode {
	if d.Mode == v1alpha1.DiffModeReadOnly || d.denied.Load() {
		return v1alpha1.DiffModeReadOnly
	}
	return v1alpha1.DiffModeServerSide
}

// Objects decodes a manifest. It gives namespaced objects a namespace if they lack one, and takes it from the others.
// Their content is shared, so must not be changed: most of a release's objects are the same in its record and in each render.
func (d *Differ) Objects(encoded manifest.Encoded, namespace string) ([]*unstructured.Unstructured, error) {
	objects, err := d.decoder.Decode(encoded)
	path := fieldpath.Keys("metadata", "namespace")
	for i, object := range objects {
		if !d.namespaced(object.GroupVersionKind()) {
			objects[i] = manifest.ObjectOf(fieldpath.Without(object.Object, path))
		} else if object.GetNamespace() == "" {
			objects[i] = withNamespace(object, namespace)
		}
	}
	return objects, err
}

func withNamespace(object *unstructured.Unstructured, namespace string) *unstructured.Unstructured {
	object = manifest.ObjectOf(maps.Clone(object.Object))
	if metadata, ok := object.Object["metadata"].(map[string]any); ok {
		object.Object["metadata"] = maps.Clone(metadata)
	}
	object.SetNamespace(namespace)
	return object
}

func (d *Differ) namespaced(kind schema.GroupVersionKind) bool {
	if mapping, err := d.Cluster.APIs.Mapping(kind.GroupKind()); err == nil {
		return mapping.Scope.Name() == meta.RESTScopeNameNamespace
	}
	// A failure here shows again when the object is predicted.
	crd, _ := d.arrivingDefinition(kind)
	return crd == nil || manifest.DefinitionOf(crd).Namespaced
}

func (d *Differ) served(object *unstructured.Unstructured) bool {
	return d.Cluster.APIs.Serves(object.GetAPIVersion() + "/" + object.GetKind())
}

func (d *Differ) arrivingDefinition(kind schema.GroupVersionKind) (*unstructured.Unstructured, error) {
	if crd := d.Own.definition(kind); crd != nil {
		return crd, nil
	}
	merge, err := d.Merge()
	return merge.definition(kind), err
}

func (d *Differ) namespaceArrives(name string) (bool, error) {
	if slices.Contains(d.Own.Namespaces, name) {
		return true, nil
	}
	merge, err := d.Merge()
	return slices.Contains(merge.Namespaces, name), err
}

// find returns the live object, or nil. A version that is not served yet is read at one that is.
func (d *Differ) find(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	mapping, unknown := d.Cluster.APIs.Mapping(object.GroupVersionKind().GroupKind())
	if unknown != nil || object.GetName() == "" || !addressable(object) {
		return nil, nil //nolint:nilerr // No object exists of a kind that the cluster does not know.
	}
	if !d.served(object) {
		object = object.DeepCopy()
		object.SetGroupVersionKind(mapping.GroupVersionKind)
	}
	return d.Cluster.Find(ctx, object)
}

// Each runs work on every object at once, within the limit. It keeps their order, and drops those with nothing to report.
func Each[T any](ctx context.Context, objects []T, work func(context.Context, T) (Change, error)) ([]Change, error) {
	changes := make([]Change, len(objects))
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	// A goroutine for each object would spend much of its time growing its stack.
	for range min(concurrentRequests, len(objects)) {
		group.Go(func() (err error) {
			defer func() {
				// Libraries panic on some malformed objects, and nothing above can recover on this goroutine.
				if recover() != nil {
					err = problem.Unable(v1alpha1.InternalErrorReason, "comparing an object failed unexpectedly")
				}
			}()
			for i := int(taken.Add(1)) - 1; i < len(objects) && err == nil; i = int(taken.Add(1)) - 1 {
				changes[i], err = work(ctx, objects[i])
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(changes, func(c Change) bool {
		return c.Action == "" && c.Refusal == nil && !c.Foreign && !c.Kept && !c.Recreated
	}), nil
}
