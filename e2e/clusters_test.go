package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// joinKubeconfigs has the contexts eu and us, and down, whose server speaks no TLS.
func joinKubeconfigs(t *testing.T, eu, us string) string {
	joined := clientcmdapi.NewConfig()
	for name, file := range map[string]string{"eu": eu, "us": us, "down": us} {
		config, err := clientcmd.LoadFromFile(file)
		must(t, err)
		current := config.Contexts[config.CurrentContext]
		joined.Clusters[name], joined.AuthInfos[name] = config.Clusters[current.Cluster], config.AuthInfos[current.AuthInfo]
		joined.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: name}
	}
	broken := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	t.Cleanup(broken.Close)
	joined.Clusters["down"].Server = "https://" + broken.Listener.Addr().String()
	path := filepath.Join(t.TempDir(), "kubeconfig")
	must(t, clientcmd.WriteToFile(*joined, path))
	return path
}

const forgeAlerts = `apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata: {name: comments, namespace: review}
spec: {type: githubpullrequestcomment, address: "%[1]s/owner/repository", secretRef: {name: forge}}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata: {name: statuses, namespace: review}
spec: {type: github, address: "%[1]s/owner/repository", secretRef: {name: forge}, commitStatusExpr: "'releasepreview/' + event.metadata.cluster"}
---
{apiVersion: v1, kind: Secret, metadata: {name: forge, namespace: review}, stringData: {token: forge-token}}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: comments, namespace: review}
spec: {providerRef: {name: comments}, eventSources: [{kind: GitRepository, name: both}]}
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata: {name: statuses, namespace: review}
spec: {providerRef: {name: statuses}, eventSources: [{kind: GitRepository, name: both}], inclusionList: ["^Commit status of"]}`

// testTwoClusters runs the fleet on a second control plane too, whose controller has a name and a page, and talks to a forge.
func (f reviewFleet) testTwoClusters(t *testing.T) {
	ctx, user := t.Context(), f.plugin(t)
	controller(t)
	second, err := lab.Start(context.Background())
	must(t, err)
	t.Cleanup(second.Stop)
	_, err = second.StartController(ctx, lab.ControllerOptions{Flags: []string{"--cluster-name=prod-us", "--external-url=https://previews.example.com/us/", "--notify-quiet-period=100ms"}})
	must(t, err)
	scenario, err := lab.LoadScenario(filepath.Join("testdata", "fleets", "review.txtar"))
	must(t, err)
	us, err := second.Deploy(ctx, scenario)
	must(t, err)
	forge := &forges.StandIn{API: forges.GitHub, Repository: "owner/repository", Token: "forge-token"}
	server := httptest.NewServer(forge)
	t.Cleanup(server.Close)
	must(t, second.Apply(ctx, fmt.Sprintf(forgeAlerts, server.URL)))
	user.kubeconfig = joinKubeconfigs(t, bed.Kubeconfig, second.Kubeconfig)

	unrelated := lab.Change{Write: lab.Files{"README.md": "For another cluster."}}
	f.preview(t, "both", "", unrelated)
	must(t, us.OpenBranch(ctx, "both", lab.ProductionBranch, unrelated))
	preview := us.NewBranchPreview("both", "both")
	preview.Spec.ChangeRequest, preview.Spec.Template.Notify = "7", &v1alpha1.Notify{CommitStatus: true}
	must(t, second.Client.Create(ctx, preview))
	awaitForge := func(state, comment string) {
		t.Helper()
		must(t, second.AwaitBranchPreview(ctx, preview, func() error {
			statuses, comments := forge.Statuses(), forge.Comments()
			if len(statuses) == 0 || preview.Status.LastNotifiedDigest != preview.Status.Digest || len(comments) != min(len(comment), 1) || comment != "" && !strings.Contains(comments[0].Body, comment) {
				return fmt.Errorf("want the comment %q, got %v and the statuses %v: %v", comment, comments, statuses, preview.Status.Conditions)
			}
			if last := statuses[len(statuses)-1]; last.State != state || !strings.HasSuffix(preview.Status.Revision, last.Commit) {
				return fmt.Errorf("want the status %s, got %v", state, statuses)
			}
			return nil
		}))
	}
	push := func(change lab.Change) string {
		revision, err := f.Push(ctx, "both", change)
		must(t, err)
		_, err = us.Push(ctx, "both", change)
		must(t, err)
		return revision
	}
	awaitForge("success", "")

	revision := push(f.edit(lab.ReleaseFile, appValues, appValues+"\n    replicas: 3"))
	user.run(t, "wait", "bp/both", "--revision", revision, "--contexts", "eu,us").want(t, 0, "The same in 2 of 2 clusters: eu, us\n  Changes: bp/both")
	awaitForge("success", "prod-us · Changes: merging both")
	expectText(t, forge.Comments()[0].Body, "[Open the report](https://previews.example.com/us/previews/review/branchpreview/both)")
	if preview.Status.Cluster != "prod-us" {
		t.Errorf("the status has the cluster %q", preview.Status.Cluster)
	}
	user.run(t, "diff", "bp/both", "--context", "us").want(t, 1, "prod-us · Changes: merging both")
	all := user.run(t, "diff", "bp/both", "--contexts", "*")
	if all.want(t, 2, "Unknown in down\nChanges, the same in 2 of 3 clusters: eu, us\n", "down · Unknown: "); strings.Count(all.stdout, "Changes: merging") != 1 {
		t.Errorf("equal results are not shown once: %s", all)
	}
	user.run(t, "wait", "bp/both", "--revision", revision, "--contexts", "us,down").want(t, 2, "In down\n  Unknown: ", "In us\n  Changes: ")
	user.inClone(t, "both", nil).run(t, "diff", "app", "--path", ".", "--contexts", "eu,us", "-o", "markdown").want(t, 1, "- Changes, the same in 2 of 2 clusters")
	type row struct {
		Name, Verdict string
		Contexts      []string
	}
	// The waits above had the preview computed again, and it is listed as Unknown while that takes long.
	must(t, lab.Eventually(ctx, func() error {
		list := user.run(t, "list", "--contexts", "*", "-o", "json")
		var rows []row
		must(t, json.Unmarshal([]byte(list.stdout), &rows))
		for _, want := range []string{"{ Unknown [down]}", "{both Changes [eu us]}"} {
			if list.want(t, 2); !slices.ContainsFunc(rows, func(r row) bool { return fmt.Sprint(r) == want }) {
				return fmt.Errorf("the list lacks %s: %v", want, rows)
			}
		}
		return nil
	}))

	// A policy alone turns the commit status, and one failing cluster fails wait.
	must(t, second.Client.Patch(ctx, preview, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"template":{"policy":{"failOn":"Changes"}}}}`))))
	awaitForge("failure", "Changes: merging both")
	user.run(t, "wait", "bp/both", "--revision", revision, "--contexts", "eu,us", "--fail-on", "willfail").want(t, 1, "In eu\n", "In us\n")

	// A cluster that was affected says when it no longer is.
	push(f.edit(lab.ReleaseFile, "", ""))
	awaitForge("success", "NoChanges: merging both")
	for _, post := range us.Sent() {
		if post.Metadata["event.toolkit.fluxcd.io/cluster"] != "prod-us" {
			t.Errorf("an event does not name its cluster: %+v", post)
		}
	}
}
