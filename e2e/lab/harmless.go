package lab

import (
	"net/http"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
)

// WritesToProduction returns the controller's requests that would change an object that is not its own.
// Its own are those that the same log shows it creating as such, whatever their names.
func WritesToProduction(requests []controlplane.AuditEvent) (writes []controlplane.AuditEvent) {
	// The log is in the order of the answers, which a write may overtake by a moment.
	own := map[string]bool{}
	for _, request := range requests {
		if request.Verb == "create" && request.ResponseStatus.Code == http.StatusCreated && !request.IsDryRun() && createsItsOwn(request) {
			own[target(request)] = true
		}
	}
	for _, request := range requests {
		if request.IsWrite() && !request.IsDryRun() && !isQuestion(request) && !writesItsOwn(request, own) {
			writes = append(writes, request)
		}
	}
	return writes
}

func target(request controlplane.AuditEvent) string {
	object := request.ObjectRef
	return strings.Join([]string{object.APIGroup, object.Resource, object.Namespace, object.Name}, "/")
}

// isQuestion is true of access reviews, which store nothing.
func isQuestion(request controlplane.AuditEvent) bool {
	return request.ObjectRef.APIGroup == "authorization.k8s.io"
}

func writesItsOwn(request controlplane.AuditEvent, own map[string]bool) bool {
	switch {
	case request.ImpersonatedUser.Username != "":
		return false
	case request.Verb == "create":
		return createsItsOwn(request)
	case request.ObjectRef.APIGroup == v1alpha1.GroupVersion.Group && !strings.HasPrefix(request.Verb, "delete"):
		// The status and finalizers of a user's preview or tracker.
		return true
	}
	return own[target(request)]
}

// createsItsOwn is true of an Event, the controller's Lease, and an object that a preview or tracker controls.
func createsItsOwn(request controlplane.AuditEvent) bool {
	object := request.ObjectRef
	return object.Resource == "events" ||
		object.Resource == "leases" && object.Namespace == Namespace && strings.Contains(object.Name, ServiceAccount) ||
		request.RequestObject != nil && slices.ContainsFunc(request.RequestObject.Metadata.OwnerReferences, func(owner metav1.OwnerReference) bool {
			return owner.APIVersion == v1alpha1.GroupVersion.String()
		})
}
