package planner

import (
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/release"
)

// historyOf has one record, or none for "".
func historyOf(status string) release.History {
	if status == "" {
		return release.History{}
	}
	record := &release.Record{Status: status}
	return release.History{Last: record, Current: record}
}

func codeOf(err error) v1alpha1.FindingCode {
	if err == nil {
		return ""
	}
	return problem.From(err).Code
}

func TestOnlyAPrunedReleaseThatFluxRemembersIsUninstalled(t *testing.T) {
	remembered := &helmv2.HelmRelease{Status: helmv2.HelmReleaseStatus{StorageNamespace: "apps", History: helmv2.Snapshots{{Name: "web"}}}}
	suspended := remembered.DeepCopy()
	suspended.Spec.Suspend = true
	for name, test := range map[string]struct {
		live   *helmv2.HelmRelease
		pruned bool
		status string
		want   v1alpha1.Action
	}{
		"deployed":            {remembered, true, "deployed", v1alpha1.ActionUninstall},
		"failed":              {remembered, true, "failed", v1alpha1.ActionUninstall},
		"uninstalled already": {remembered, true, "uninstalled", v1alpha1.ActionNone},
		"kept":                {remembered, false, "deployed", v1alpha1.ActionNone},
		"suspended":           {suspended, true, "deployed", v1alpha1.ActionNone},
		"not in its status":   {&helmv2.HelmRelease{}, true, "deployed", v1alpha1.ActionNone},
		"absent":              {nil, true, "", v1alpha1.ActionNone},
	} {
		if got := decideRemoval(test.live, test.pruned, historyOf(test.status)); got.action != test.want || got.suspended != (test.live == suspended) {
			t.Errorf("%s: the action is %s, and suspended is %t", name, got.action, got.suspended)
		}
	}
}

func TestHelmRefusesSomeHistories(t *testing.T) {
	for _, test := range []struct {
		action  v1alpha1.Action
		status  string
		replace bool
		want    v1alpha1.FindingCode
	}{
		{v1alpha1.ActionInstall, "", false, ""},
		{v1alpha1.ActionInstall, "uninstalled", false, v1alpha1.RenderFailed},
		{v1alpha1.ActionInstall, "uninstalled", true, ""},
		{v1alpha1.ActionUpgrade, "failed", false, ""},
		{v1alpha1.ActionUpgrade, "pending-upgrade", false, ""},
		{v1alpha1.ActionUpgrade, "uninstalling", false, v1alpha1.RenderFailed},
		{v1alpha1.ActionNone, "uninstalling", false, ""},
	} {
		object := &helmv2.HelmRelease{Spec: helmv2.HelmReleaseSpec{Install: &helmv2.Install{Replace: test.replace}}}
		if got := codeOf(decision{action: test.action, history: historyOf(test.status)}.historyFailure(object)); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestAReinstallNeedsAFreeName(t *testing.T) {
	old := release.Target{Name: "web", Namespace: "apps", StorageNamespace: "apps"}
	renamed, retargeted := old, old
	renamed.Name, retargeted.Namespace = "shop", "other"
	for _, test := range []struct {
		target               release.Target
		status               string
		keepHistory, replace bool
		want                 v1alpha1.FindingCode
	}{
		{renamed, "", true, false, ""},
		{renamed, "deployed", false, true, v1alpha1.NotModelled},
		{renamed, "uninstalled", false, false, v1alpha1.RenderFailed},
		{renamed, "uninstalled", false, true, ""},
		{retargeted, "deployed", false, false, ""},
		{retargeted, "deployed", true, false, v1alpha1.RenderFailed},
		{retargeted, "deployed", true, true, ""},
	} {
		object := &helmv2.HelmRelease{Spec: helmv2.HelmReleaseSpec{Install: &helmv2.Install{Replace: test.replace}, Uninstall: &helmv2.Uninstall{KeepHistory: test.keepHistory}}}
		if got := codeOf(decision{target: test.target, history: historyOf(test.status)}.reinstallFailure(object, old)); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
