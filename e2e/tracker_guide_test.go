package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// guided is a tracker, with its Alerts, made as the guide says.
type guided struct {
	*tracking
	fleet *lab.Fleet
	forge *forges.StandIn
}

// followGuide changes only the names and addresses, and the types that the guide's table gives.
func followGuide(t *testing.T, fleet *lab.Fleet, api string) guided {
	text, err := os.ReadFile("../docs/guide-pull-requests.md")
	must(t, err)
	k := &tracking{T: t, lab: bed, namespace: fleet.Name, repository: fleet.Repository}
	forge, url := k.serveForge(api)
	row := regexp.MustCompile("\\| `" + api + "`[^|]* \\| `(\\w+)` \\| `(\\w+)` \\|").FindStringSubmatch(string(text))
	adapt := strings.NewReplacer(
		"name: flux-system", "name: "+lab.ProductionSource, "flux-system", fleet.Name,
		"https://github.com/example/fleet", url+"/"+forge.Repository, "provider: github", "provider: "+api+"\n    url: "+url,
		"type: githubpullrequestcomment", "type: "+row[1], "type: github", "type: "+row[2],
		"name: fleet,", "name: "+api+",", "tracker: fleet", "tracker: "+api, "preview-", api+"-", "forge-token", api+"-token", `"$TOKEN"`, forgeToken, "\\\n", "",
	)
	for _, block := range regexp.MustCompile("(?s)```(sh|yaml)\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		if typed := adapt.Replace(block[2]); block[1] == "yaml" {
			must(t, bed.Apply(t.Context(), typed))
		} else {
			must(t, bed.Kubectl(strings.Fields(typed)[1:]...).Run())
		}
	}
	k.tracker.ObjectMeta = k.named(api)
	return guided{k, fleet, forge}
}

// awaitComment checks the forge. Without real Flux, it checks the last event that asks for a comment.
func (g guided) awaitComment(text string) {
	g.Helper()
	g.eventually(func() error {
		comments := g.forge.Comments()
		for _, event := range g.events("change_request", "7") {
			comments = []forges.Comment{{Number: 7, Body: event.Message}}
		}
		if len(comments) != 1 || comments[0].Number != 7 || !strings.Contains(comments[0].Body, text) {
			return fmt.Errorf("%s has the comments %v, want one with %q", g.forge.API, comments, text)
		}
		return nil
	})
}

// statuses returns "COMMIT passes" or "COMMIT fails" for each status that was set.
func (g guided) statuses() (all []string) {
	outcome := map[bool]string{true: " passes", false: " fails"}
	for _, status := range g.forge.Statuses() {
		all = append(all, status.Commit+outcome[status.State == "success"])
	}
	for _, event := range g.events("commit_status", "update") {
		_, commit, _ := strings.Cut(event.Metadata["source.toolkit.fluxcd.io/revision"], "sha1:")
		all = append(all, commit+outcome[event.Severity == "info"])
	}
	return all
}

func (g guided) events(key, value string) []lab.Post {
	return slices.DeleteFunc(g.fleet.Sent(), func(p lab.Post) bool {
		return bed.RealFlux() || p.InvolvedObject.Name != g.tracker.Name+"-pr-7" ||
			p.Metadata["source.toolkit.fluxcd.io/"+key] != value && p.Metadata["event.toolkit.fluxcd.io/"+key] != value
	})
}

func TestTrackerGuide(t *testing.T) {
	t.Parallel()
	controller(t)
	fleet := deployFleet(t, "tracker-guide")
	production, err := fleet.Repository.Git(t.Context(), "rev-parse", lab.ProductionBranch)
	must(t, err)
	all := []guided{followGuide(t, fleet, forges.GitHub), followGuide(t, fleet, forges.GitLab), followGuide(t, fleet, forges.Gitea)}

	const release = "apps/release.yaml"
	for _, step := range []struct{ memory, comment, status string }{
		{"memory: 512Mi", "+ 512Mi", "passes"},
		{"memory: 1Gi", "+ 1Gi", "passes"},
		{"misspelt: 1Gi", "WillFail", "fails"},
		{"", "no changes", ""}, // The branch is reset to production's commit.
		{"memory: 2Gi", "+ 2Gi", "passes"},
		{"memory: 256Mi # as before", "no changes", "passes"},
	} {
		t.Logf("pushing %q", step.memory)
		commit := production
		if step.memory != "" {
			change := lab.Change{Write: lab.Files{release: strings.Replace(fleet.Main.Write[release], "memory: 256Mi", step.memory, 1)}}
			commit, err = fleet.Repository.Commit(t.Context(), "topic", lab.ProductionBranch, change)
			must(t, err)
		}
		must(t, fleet.Repository.SetBranch(t.Context(), "topic", commit))
		for _, g := range all {
			g.forge.Put(forges.Pull{Number: 7, Branch: "topic", Base: lab.ProductionBranch, Commit: commit})
			g.look(meta.SucceededReason, "1 preview")
		}
		for _, g := range all {
			g.awaitComment(step.comment)
			g.eventually(func() error {
				if got := g.statuses(); step.status != "" && !slices.Contains(got, commit+" "+step.status) {
					return fmt.Errorf("%s has the statuses %q, want that %s %s", g.forge.API, got, commit, step.status)
				}
				return nil
			})
		}
	}

	t.Log("the request is merged, and production moving is enough for the trackers to notice")
	for _, g := range all {
		g.forge.Put(forges.Pull{Number: 7, Base: lab.ProductionBranch, Closed: true})
	}
	_, err = fleet.Repository.Merge(t.Context(), lab.ProductionBranch, "topic")
	must(t, err)
	must(t, fleet.Fetch(t.Context(), lab.ProductionBranch))
	for _, g := range all {
		if got := fmt.Sprint(g.statuses()); strings.Contains(got, production) {
			t.Errorf("%s has a status on production's commit %s: %s", g.forge.API, production, got)
		}
		g.eventually(func() error { return g.gone(g.tracker.Name+"-pr-7", &sourcev1.GitRepository{}) })
		g.made()
		g.deleteTracker()
	}
	all[0].eventually(func() error {
		var children v1alpha1.ReleasePreviewList
		if must(t, bed.Client.List(t.Context(), &children, client.InNamespace(fleet.Name))); len(children.Items) > 0 {
			return fmt.Errorf("%d ReleasePreviews are left", len(children.Items))
		}
		return nil
	})
}
