package controllers

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestBranchPatterns(t *testing.T) {
	branches := []string{"fix", "fix/a", "fix/a/b", "prefix", "release-1", "release-x"}
	for pattern, want := range map[v1alpha1.BranchPattern]string{
		"fix": "fix", "fix/*": "fix/a", "fix/**": "fix fix/a fix/a/b", "*": "fix prefix release-1 release-x",
		"**/b": "fix/a/b", "release-[0-9]": "release-1", "{fix,release-?}": "fix release-1 release-x",
	} {
		filter := v1alpha1.BranchFilter{Include: []v1alpha1.BranchPattern{pattern}}
		got := slices.DeleteFunc(slices.Clone(branches), func(branch string) bool { return !selectsBranch(filter, branch) })
		if strings.Join(got, " ") != want {
			t.Errorf("%s selects %v, want %s", pattern, got, want)
		}
	}
}

func TestFollowedBranch(t *testing.T) {
	for ref, want := range map[*sourcev1.GitRepositoryRef]string{
		nil: "master", {Branch: "main"}: "main", {Branch: "main", Name: "refs/heads/live"}: "live",
		{Branch: "main", Tag: "v1"}: "", {SemVer: "1.x"}: "", {Name: "refs/tags/v1"}: "", {Commit: "abc", Branch: "main"}: "main", {Commit: "abc"}: "",
	} {
		if got := followedBranch(&sourcev1.GitRepository{Spec: sourcev1.GitRepositorySpec{Reference: ref}}); got != want {
			t.Errorf("%+v follows %q, want %q", ref, got, want)
		}
	}
}

func TestTrackedNamesAreValidAndDistinct(t *testing.T) {
	long := strings.Repeat("a", 62)
	seen := map[string]bool{}
	for _, tracker := range []string{"a", "a-b", "a.b", long + "a", long + "b"} {
		names := []string{requestObjectName(tracker, 1), requestObjectName(tracker, 999999999999)}
		for _, branch := range []string{"c", "b-c", "b/c", "B/c", "pr-1", "日本", "中国", "_", long + "/x", long + "/y"} {
			names = append(names, branchObjectName(tracker, branch))
		}
		for _, name := range names {
			if faults := slices.Concat(validation.IsDNS1123Subdomain(name), validation.IsValidLabelValue(name)); len(faults) > 0 || seen[name] {
				t.Errorf("%s is taken or invalid: %v", name, faults)
			}
			seen[name] = true
		}
	}
}

func TestTrackerStatusKeepsBranchNamesSmallAndInert(t *testing.T) {
	for _, unit := range []string{"<", "\x1b[2J", "\u202e", "é", `"`} {
		head := trackedHead{name: strings.Repeat("n", 63), branch: strings.Repeat(unit, 300), number: 999999999999, fork: true}
		encoded, err := json.Marshal(slices.Repeat([]v1alpha1.TrackedBranch{head.status()}, 200))
		if err != nil || len(encoded) > 60<<10 || strings.ContainsAny(head.status().Branch, "\x1b\u202e") {
			t.Errorf("%q gives %q, and %d bytes: %v", unit, head.status().Branch, len(encoded), err)
		}
	}
}
