package cluster

import (
	"context"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/apis/meta"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/rendered"
)

// prerequisitesChange reports whether the merge may change a Producer's keys, or give it the right or the kind for
// want of which it fails. All that it has held back is then published.
func (c *inputCheck) prerequisitesChange(ctx context.Context, producer *unstructured.Unstructured) bool {
	if id, encrypts := encryptionSecretOf(producer); encrypts && c.changes(ctx, id) {
		return true
	}
	for _, condition := range entries(producer, "status", "conditions") {
		if field[string](condition, "type") != meta.ReadyCondition {
			continue
		}
		switch message := field[string](condition, "message"); {
		case field[string](condition, "reason") == v1alpha1.AccessDeniedReason:
			return slices.ContainsFunc([]string{"RoleBinding", "ClusterRoleBinding", "Role", "ClusterRole"}, func(kind string) bool {
				return c.writesAny(ctx, schema.GroupKind{Group: rbacv1.GroupName, Kind: kind}, func(object *unstructured.Unstructured) bool {
					return mayGrant(object, producer.GetNamespace())
				})
			})
		case strings.Contains(message, rendered.KindNotServed):
			return c.writesAny(ctx, crdKind, func(crd *unstructured.Unstructured) bool {
				return strings.Contains(message, " "+field[string](crd, "spec", "names", "kind")+" of "+field[string](crd, "spec", "group")+"/")
			})
		}
	}
	return false
}

// mayGrant reports whether a role or binding can give a right to an account of a namespace.
func mayGrant(object *unstructured.Unstructured, namespace string) bool {
	return !strings.HasSuffix(object.GetKind(), "Binding") || slices.ContainsFunc(entries(object, "subjects"), func(subject *unstructured.Unstructured) bool {
		if subject.GetKind() != rbacv1.ServiceAccountKind {
			return strings.HasPrefix(field[string](subject, "name"), "system:")
		}
		own := field[string](subject, "namespace")
		return own == namespace || own == "" && object.GetNamespace() == namespace
	})
}

// writesAny reports whether the merge adds or changes an object of a kind that matters. It errs on the side of yes.
func (c *inputCheck) writesAny(ctx context.Context, kind schema.GroupKind, matters func(*unstructured.Unstructured) bool) bool {
	ids, err := c.idsOfKind(ctx, kind, "")
	return err != nil || slices.ContainsFunc(ids, func(id manifest.Key) bool {
		if !c.isBuilt(id) {
			return false
		}
		s, err := c.resolve(ctx, id)
		return err != nil || s.object != nil && matters(s.object) && c.differs(ctx, s)
	})
}

func (c *State) isBuilt(id manifest.Key) bool {
	for _, built := range c.outputs {
		if built.value != nil && built.value.find(id) != nil {
			return true
		}
	}
	return false
}
