package staged

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const fluxManager = "kustomize-controller"

func (w *World) predict(ctx context.Context, n *node, desired, live *unstructured.Unstructured) (merged, error) {
	id, kind := idOf(desired), desired.GroupVersionKind()
	force := n.spec.Force || marked(desired, "force", "enabled") || marked(live, "force", "enabled")
	if _, err := w.stage.Mapper.RESTMapping(id.GroupKind, kind.Version); meta.IsNoMatchError(err) {
		if _, err := w.stage.Mapper.RESTMapping(id.GroupKind); err == nil {
			return merged{}, n.fails(problem.Finding(v1alpha1.Rejected, "%s has the apiVersion %s, which the cluster does not serve", id, desired.GetAPIVersion()))
		}
		return merged{object: desired, unchecked: true}, nil
	} else if err != nil {
		return merged{}, err
	}
	if id.GroupKind == configMapKind || id.GroupKind == secretKind {
		return w.mergeData(n, desired, live, force)
	}
	if live != nil && live.GroupVersionKind() != kind {
		var err error
		if live, err = w.stage.read(ctx, kind, id); err != nil {
			return merged{}, err
		}
	}
	object, err := w.write(ctx, n, desired, live)
	recreated := live != nil && force && apply.IsImmutable(err)
	if recreated {
		object, err = w.createElsewhere(ctx, desired, id.Namespace)
	} else if live == nil && id.Namespace != "" && apierrors.IsNotFound(err) {
		object, err = w.createInNewNamespace(ctx, n, desired)
	}
	if err != nil {
		return merged{}, explainRefusal(n, id, err)
	}
	return merged{object: object, recreated: recreated}, nil
}

func (w *World) write(ctx context.Context, n *node, desired, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	write := apply.Write{Method: apply.ServerSide, Manager: fluxManager, Object: desired, Live: live}
	if live != nil && n.id == folderID {
		// Nothing says who applies a plain folder, so its spec replaces the live one.
		write.Method, write.Strict, write.Object = apply.Replace, true, live.DeepCopy()
		for key, value := range desired.Object {
			if key != "metadata" {
				write.Object.Object[key] = value
			}
		}
		if field[bool](live, "spec", "suspend") && field[any](desired, "spec", "suspend") == nil {
			put(write.Object.Object, []string{"spec", "suspend"}, true)
		}
		return w.stage.Predictor.Predict(ctx, write)
	}
	object, err := w.stage.Predictor.Predict(ctx, write)
	if err != nil || live == nil || !w.undoManualEdits(object, desired, live, false) {
		return object, err
	}
	// A second pass restores the defaults of the fields that went.
	write.Method, write.Object = apply.Replace, object
	return w.stage.Predictor.Predict(ctx, write)
}

// createElsewhere validates and defaults an object that cannot be created under its own name yet.
func (w *World) createElsewhere(ctx context.Context, desired *unstructured.Unstructured, namespace string) (*unstructured.Unstructured, error) {
	trial := desired.DeepCopy()
	trial.SetNamespace(namespace)
	trial.SetName("release-preview-dry-run")
	object, err := w.stage.Predictor.Predict(ctx, apply.Write{Method: apply.Create, Manager: fluxManager, Object: trial, Strict: true})
	if err == nil {
		object.SetNamespace(desired.GetNamespace())
		object.SetName(desired.GetName())
	}
	return object, err
}

func (w *World) createInNewNamespace(ctx context.Context, n *node, desired *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	namespace, err := w.resolve(ctx, ID{GroupKind: namespaceKind, Name: desired.GetNamespace()})
	if err != nil {
		return nil, err
	}
	if namespace.object == nil {
		return nil, n.fails(problem.Finding(v1alpha1.Rejected, "the namespace of %s does not exist, and the merge does not add it", idOf(desired)))
	}
	return w.createElsewhere(ctx, desired, cmp.Or(w.stage.Namespace, w.stage.production.Namespace))
}

// mergeData applies a ConfigMap or Secret here, so that its content reaches no webhook or audit log.
func (w *World) mergeData(n *node, desired, live *unstructured.Unstructured, force bool) (merged, error) {
	id := idOf(desired)
	if id.GroupKind == secretKind {
		for key, value := range field[map[string]any](desired, "data") {
			text, _ := value.(string)
			if _, err := base64.StdEncoding.DecodeString(text); err != nil {
				return merged{}, n.fails(problem.Finding(v1alpha1.Rejected, "the API server would refuse %s: its data.%s is not base64", id, key))
			}
		}
		desired.Object["type"] = cmp.Or(field[string](desired, "type"), field[string](live, "type"), "Opaque")
	}
	if live == nil {
		return merged{object: desired}, nil
	}
	object := live.DeepCopy()
	if n.id == folderID {
		delete(object.Object, "data")
	}
	w.undoManualEdits(object, desired, live, true)
	for _, path := range [][]string{{"data"}, {"binaryData"}, {"metadata", "labels"}, {"metadata", "annotations"}} {
		for key, value := range field[map[string]any](desired, path...) {
			put(object.Object, child(path, key), value)
		}
		if len(field[map[string]any](object, path...)) == 0 {
			remove(object.Object, path)
		}
	}
	for _, key := range []string{"type", "immutable"} {
		if value, ok := desired.Object[key]; ok {
			object.Object[key] = value
		}
	}
	// In a control run the data always differs, and with fakes no answer may depend on whether a Secret's does.
	mayCompare := !w.secrets.IsControl() && !w.secrets.IsFake()
	if sameField(object, live, "type") && (!field[bool](live, "immutable") || !mayCompare || sameContent(object, live)) {
		return merged{object: object}, nil
	}
	if force {
		return merged{object: desired, recreated: true}, nil
	}
	return merged{}, immutable(n, id)
}

func immutable(n *node, id ID) error {
	return n.fails(problem.Finding(v1alpha1.ImmutableField, "the branch changes an immutable field of %s; keep the old value, since renaming the object or spec.force deletes it, with any data that it holds", id))
}

var (
	fieldFault  = regexp.MustCompile(`(\.[\w.\[\]="-]+): (field not declared in schema|expected \w+)|(unknown field) "([\w.\[\]-]+)"`)
	ruleMessage = regexp.MustCompile(`^Invalid value: (?:"object": )?([a-zA-Z][\w .,']+)$`)
)

// explainRefusal names the fields that the API server refused. Its own text quotes their values.
func explainRefusal(n *node, id ID, err error) error {
	status, isStatus := errors.AsType[*apierrors.StatusError](err)
	if !isStatus || !apply.IsRefusal(err) {
		return err
	}
	faults := map[string]bool{}
	for _, match := range fieldFault.FindAllStringSubmatch(err.Error(), 5) {
		faults[strings.TrimPrefix(match[1]+match[4], ".")+": "+match[2]+match[3]] = true
	}
	switch {
	case apply.IsImmutable(err):
		return immutable(n, id)
	case strings.Contains(err.Error(), "denied the request"), strings.Contains(err.Error(), "denied request"):
		faults["an admission policy or webhook denies it"] = true
	case apierrors.IsInvalid(err) && status.ErrStatus.Details != nil:
		for _, cause := range status.ErrStatus.Details.Causes {
			if cause.Field != "" && cause.Field != "<nil>" {
				faults[cause.Field+": "+faultOf(cause)] = true
			}
		}
	}
	listed := slices.Sorted(maps.Keys(faults))
	return n.fails(problem.Finding(v1alpha1.Rejected, "the API server would refuse %s: %s", id, cmp.Or(strings.Join(listed[:min(len(listed), 5)], "; "), "it is invalid")))
}

func faultOf(cause metav1.StatusCause) string {
	if match := ruleMessage.FindStringSubmatch(cause.Message); match != nil {
		return match[1]
	}
	if _, supported, ok := strings.Cut(cause.Message, `": supported values: `); ok && cause.Type == metav1.CauseTypeFieldValueNotSupported && !strings.Contains(supported, "supported values") {
		return "must be one of " + supported
	}
	kind, _, _ := strings.Cut(cause.Message, ":")
	return strings.ToLower(kind)
}
