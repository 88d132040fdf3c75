package controlplane

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
)

// Restore writes an object straight into etcd, as restoring a backup would.
// Unlike a create, this keeps its generation, status and managed fields.
func (cp *ControlPlane) Restore(ctx context.Context, resource schema.GroupResource, object *unstructured.Unstructured) error {
	value, err := object.MarshalJSON()
	if err != nil {
		return err
	}
	key := path.Join("/registry", storagePrefix(resource), object.GetNamespace(), object.GetName())
	body, err := json.Marshal(map[string][]byte{"key": []byte(key), "value": value})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, cp.etcdURL+"/v3/kv/put", bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("storing %s: %s: %s", key, response.Status, reply)
	}
	return err
}

func storagePrefix(resource schema.GroupResource) string {
	switch resource.String() {
	case "services":
		return "services/specs"
	case "endpoints":
		return "services/endpoints"
	case "ingresses.networking.k8s.io":
		return "ingress"
	}
	if scheme.Scheme.IsGroupRegistered(resource.Group) && resource.Resource != "customresourcedefinitions" {
		return resource.Resource
	}
	return path.Join(resource.Group, resource.Resource)
}
