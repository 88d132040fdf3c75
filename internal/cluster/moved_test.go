package cluster

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/secrets"
)

func TestAMovingApplierTakesItsObjectsAlong(t *testing.T) {
	moving := files{
		"old/team.yaml":     kustomizationOf("team"),
		"old/space.yaml":    kustomizationOf("space", "targetNamespace:"),
		"old/orphaned.yaml": kustomizationOf("orphaned", "deletionPolicy: Orphan"),
	}
	b := newBed(t, root, moving.with(files{
		"root/all.yaml": kustomizationOf("old") + kustomizationOf("new"), "old/a.yaml": configMap("old", ""), "new/a.yaml": configMap("new", ""),
		"team/all.yaml": kustomizationOf("deep") + configMap("a", ""), "space/a.yaml": namespace("NS-a"), "orphaned/a.yaml": configMap("c", ""),
		"deep/all.yaml": configMap("b", "") + configMap("name: kept, labels: {kustomize.toolkit.fluxcd.io/prune: disabled}", ""),
	}))
	request := b.request()
	request.Release = types.NamespacedName{}
	for name, want := range map[string]string{"team": "Prune (2 ConfigMap, 1 Kustomization)", "space": "DataLoss (1 Namespace), and the data of Namespace/", "orphaned": ""} {
		file := name + ".yaml"
		scan, err := b.state(request, secrets.Real, files{"old/" + file: deleted, "new/" + file: moving["old/"+file]}).Scan(b.ctx)
		b.must(err)
		code, objects, _ := strings.Cut(want, " ")
		if got := strings.Join(codes(scan.Findings), " "); got != code || want != "" && !strings.Contains(scan.Findings[0].Message, objects) {
			t.Errorf("%s: got %v, want %s", name, scan.Findings, want)
		}
	}
}

func TestAMoveNamesTheNestedAppliersWhoseNamesArePublic(t *testing.T) {
	team := kustomizationOf("team", "postBuild: {substituteFrom: [{kind: Secret, name: variables}]}")
	b := newBed(t, root+"---\n{apiVersion: v1, kind: Secret, metadata: {name: variables, namespace: NS}, stringData: {WHO: heron}}\n", files{
		"root/all.yaml": kustomizationOf("old") + kustomizationOf("new"), "old/team.yaml": team, "old/a.yaml": configMap("old", ""), "new/a.yaml": configMap("new", ""),
		"team/all.yaml": kustomizationOf("deep") + strings.ReplaceAll(kustomizationOf("heron"), "name: heron", `name: "${WHO}"`), "deep/a.yaml": configMap("a", ""), "heron/a.yaml": configMap("b", ""),
	})
	request := b.request()
	request.Release = types.NamespacedName{}
	for _, mode := range []secrets.Mode{secrets.Real, secrets.Control} {
		scan, err := b.state(request, mode, files{"old/team.yaml": deleted, "new/team.yaml": team}).Scan(b.ctx)
		b.must(err)
		if len(scan.Moves) != 1 || len(scan.Moves[0].Nested) != 1 || scan.Moves[0].Nested[0].Name != "deep" {
			t.Errorf("mode %v: the moves are %v, want one that names only deep", mode, scan.Moves)
		}
	}
}

func TestTwoAppliersThatBringOneObjectMustAgree(t *testing.T) {
	b := newBed(t, root, files{"root/all.yaml": kustomizationOf("one") + kustomizationOf("two"), "one/a.yaml": configMap("one", ""), "two/a.yaml": configMap("two", "")})
	request := b.request()
	request.Release = types.NamespacedName{}
	for second, want := range map[string]string{"color: red": "", "color: blue": "NotModelled"} {
		scan, err := b.state(request, secrets.Real, files{"one/b.yaml": configMap("shared", "color: red"), "two/b.yaml": configMap("shared", second)}).Scan(b.ctx)
		b.must(err)
		if got := strings.Join(codes(scan.Findings), " "); got != want {
			t.Errorf("with %s: got %v, want %q", second, scan.Findings, want)
		}
	}
}
