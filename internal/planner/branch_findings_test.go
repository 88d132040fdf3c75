package planner

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/release"
)

func TestAReleaseRacesWhoeverRemovesWhatItKeeps(t *testing.T) {
	secret, records := manifest.NewKey(manifest.Secret, "apps", "login"), release.Target{Name: "web", StorageNamespace: "apps"}
	one := &previewed{
		Candidate: cluster.Candidate{NamespacedName: types.NamespacedName{Namespace: "apps", Name: "new"}},
		holds:     []manifest.Key{secret}, keeps: release.Target{Name: "web", Namespace: "elsewhere", StorageNamespace: "apps"},
	}
	for _, test := range []struct{ deleter, uninstaller, want string }{
		{"", "", ""},
		{"HelmRelease apps/new", "HelmRelease apps/new", ""},
		{"Kustomization apps/base", "", "Kustomization apps/base deletes objects that this release installs (1 of them)"},
		{"HelmRelease apps/old", "HelmRelease apps/old", "HelmRelease apps/old uninstalls the Helm release that this one takes over"},
	} {
		found := removals{map[manifest.Key]string{secret: test.deleter}, map[release.Target]string{records: test.uninstaller}}.races(one)
		if test.want == "" && len(found) > 0 || test.want != "" && (len(found) != 1 || found[0].Code != v1alpha1.Race || !strings.HasPrefix(found[0].Message, test.want)) {
			t.Errorf("%+v: got %v", test, found)
		}
	}
}
