package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// checkHarmless runs after all tests, over every request that the controller made in any of them.
func checkHarmless() error {
	requests, err := bed.AuditLog()
	if err != nil {
		return err
	}
	for _, request := range requests {
		if touchesProduction(request) {
			return fmt.Errorf("the controller wrote to production: %s %s", request.Verb, request.RequestURI)
		}
	}
	return nil
}

func touchesProduction(request controlplane.AuditEvent) bool {
	object := request.ObjectRef
	own := object.APIGroup == v1alpha1.GroupVersion.Group || object.Resource == "events" ||
		object.Resource == "leases" && strings.HasPrefix(object.Name, lab.ServiceAccount) ||
		object.Resource == "configmaps" && strings.Contains(object.Name, "-report-") ||
		// A BranchTracker makes a source for each branch.
		object.Resource == "gitrepositories" && !slices.Contains([]string{lab.ProductionSource, lab.StagingSource}, object.Name)
	return request.IsWrite() && !request.IsDryRun() && (!own || request.ImpersonatedUser.Username != "")
}

func TestAuditLogWouldShowAWrite(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "audited")
	createPreview(t, fleet)
	requests, err := bed.AuditLog()
	must(t, err)
	i := slices.IndexFunc(requests, func(request controlplane.AuditEvent) bool {
		return request.IsDryRun() && request.ObjectRef.Namespace == fleet.Name
	})
	if i < 0 {
		t.Fatal("the audit log has none of the preview's dry runs")
	}
	write := requests[i]
	write.RequestURI = strings.Replace(write.RequestURI, "dryRun=All", "", 1)
	if touchesProduction(requests[i]) || !touchesProduction(write) {
		t.Errorf("%s is not told apart from the same request without dryRun", requests[i].RequestURI)
	}
}
