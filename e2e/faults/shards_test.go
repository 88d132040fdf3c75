package faults

import (
	"strconv"
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func TestShardsAndFailover(t *testing.T) {
	t.Parallel()
	l := follow(t, "null-default")
	replica := func() *lab.Controller {
		started, err := controller.Sibling(t.Context(), "--report-upgrades", "--watch-label-selector="+shardLabel+"=b", "--enable-leader-election",
			"--leader-election-lease-duration=10m", "--leader-election-renew-deadline=5m", "--leader-election-retry-period=300ms")
		must(t, err)
		t.Cleanup(started.Kill)
		return started
	}
	leader := replica()
	revision := l.push(t, l.withTag("2.0.0"))
	preview := l.create(t, func(p *v1alpha1.ReleasePreview) { p.Labels = map[string]string{shardLabel: "b"} })
	awaitTag(t, preview, revision, "2.0.0")
	l.awaitHeard(t, preview)
	standby := replica()
	series := `releasepreview_verdict{kind="ReleasePreview",name="app",namespace=` + strconv.Quote(l.Name) + `,verdict="Changes"}`
	awaitMetric(t, leader, series, 1)
	for name, other := range map[string]*lab.Controller{"the standby": standby, "the other shard": controller} {
		if _, found := metric(t, other, series); found {
			t.Errorf("%s reports the preview too", name)
		}
	}

	leader.Kill()
	expireLease(t)
	awaitTag(t, preview, l.push(t, l.withTag("3.0.0")), "3.0.0")
	awaitMetric(t, standby, series, 1)
	if sent := ours(l.Sent(), sourceKind, "Preview"); len(sent) != 2 {
		t.Errorf("want one message for each of two results, got %v", sent)
	}

	// The release is the first shard's, and its preview the second's.
	l.merge(t, lab.StagingBranch)
	l.expect(t, want{2, l.upgrade(t, "3.0.0"), "true", []string{tagChange("1.0.0", "3.0.0")}}, sourceKind, releaseKind)
	l.awaitHeard(t, preview)
	l.checkOnce(t, sourceKind, releaseKind)
}

// expireLease stands in for the wait. A lease that was short from the start would be lost on a busy machine.
func expireLease(t *testing.T) {
	t.Helper()
	var leases coordinationv1.LeaseList
	must(t, bed.Client.List(t.Context(), &leases, client.InNamespace(lab.Namespace)))
	for _, lease := range leases.Items {
		if strings.HasPrefix(lease.Name, lab.ServiceAccount+"-leader-election") {
			must(t, bed.Client.Patch(t.Context(), &lease, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"leaseDurationSeconds":1}}`))))
			return
		}
	}
	t.Fatal("the leader holds no Lease")
}
