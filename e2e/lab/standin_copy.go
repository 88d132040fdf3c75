package lab

import (
	"context"
	"encoding/json"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"
)

// IgnoredLabel keeps the lab's real Flux away from an object, as another shard's label would.
const IgnoredLabel = "lab.releasepreview.dev/ignored"

// Original is an object that real Flux wrote. Its copies stand in for a fleet that Flux would take too long to deploy.
type Original struct {
	resource       schema.GroupResource
	object, record string
}

// NewOriginal takes a live object, which it changes.
func (l *Lab) NewOriginal(object *unstructured.Unstructured) (o Original, err error) {
	kind := object.GroupVersionKind()
	mapping, err := l.Client.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return o, err
	}
	o.resource = mapping.Resource.GroupResource()
	if isHelmRecord(object) {
		record, err := takeRecord(object)
		if o.record = string(record); err != nil {
			return o, err
		}
	}
	if strings.HasSuffix(kind.Group, ".toolkit.fluxcd.io") {
		if err := unstructured.SetNestedField(object.Object, "true", "metadata", "labels", IgnoredLabel); err != nil {
			return o, err
		}
	}
	if kind.Kind == helmv2.HelmReleaseKind {
		// A copy's record has another digest, and Flux verifies none behind a snapshot without an API version.
		history, _, _ := unstructured.NestedFieldNoCopy(object.Object, "status", "history")
		snapshots, _ := history.([]any)
		for _, snapshot := range snapshots {
			delete(snapshot.(map[string]any), "apiVersion")
		}
	}
	object.SetResourceVersion("")
	text, err := object.MarshalJSON()
	o.object = string(text)
	return o, err
}

// WriteCopy stores a copy in which text is replaced, in Helm's record too.
func (l *Lab) WriteCopy(ctx context.Context, o Original, replacer *strings.Replacer) error {
	object := &unstructured.Unstructured{}
	if err := json.Unmarshal([]byte(replacer.Replace(o.object)), object); err != nil {
		return err
	}
	object.SetUID(uuid.NewUUID())
	if o.record != "" {
		if err := putRecord(object, []byte(replacer.Replace(o.record))); err != nil {
			return err
		}
	}
	return l.Restore(ctx, o.resource, object)
}
