package e2e

import (
	"errors"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const forgeToken = "forge-7c41e09b"

// tracking is a namespace with a Git repository, its GitRepository "fleet", and one tracker.
// The tracker's interval is long, so it looks only when it is asked or a source changes.
type tracking struct {
	*testing.T
	lab        *lab.Lab
	namespace  string
	repository *lab.Repository
	tracker    v1alpha1.BranchTracker
}

func newTracking(t *testing.T, in *lab.Lab, namespace string) *tracking {
	repository, err := in.NewRepository(t.Context(), namespace)
	must(t, err)
	k := &tracking{T: t, lab: in, namespace: namespace, repository: repository}
	_, err = repository.Commit(t.Context(), "main", "", lab.Change{Write: lab.Files{"README.md": "Production.\n"}})
	must(t, err)
	must(t, in.Apply(t.Context(), "{apiVersion: v1, kind: Namespace, metadata: {name: "+namespace+"}}"))
	k.source("name: fleet", "ref: {branch: main}")
	return k
}

func (k *tracking) apply(version, kind, metadata, rest string) {
	k.Helper()
	must(k.T, k.lab.Apply(k.Context(), fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {namespace: %s, %s}, %s}", version, kind, k.namespace, metadata, rest)))
}

func (k *tracking) source(metadata, spec string) {
	k.Helper()
	k.apply(sourcev1.GroupVersion.String(), "GitRepository", metadata, fmt.Sprintf("spec: {interval: 1h, url: %q, %s}", k.repository.URL, spec))
}

func (k *tracking) track(metadata, spec string) {
	k.Helper()
	if !strings.Contains(spec, "productionSourceRef") {
		spec += ", productionSourceRef: {kind: GitRepository, name: fleet}"
	}
	k.apply(v1alpha1.GroupVersion.String(), "BranchTracker", "name: fleet, "+metadata, "spec: {interval: 1h, "+spec+"}")
	k.tracker.Namespace, k.tracker.Name = k.namespace, "fleet"
}

func (k *tracking) push(branch string) string {
	k.Helper()
	old, _ := k.repository.Git(k.Context(), "rev-parse", "--verify", "refs/heads/"+branch)
	commit, err := k.repository.Commit(k.Context(), branch, "main", lab.Change{Write: lab.Files{"README.md": branch + old}})
	must(k.T, err)
	return commit
}

func (k *tracking) deleteRef(ref string) {
	_, err := k.repository.Git(k.Context(), "update-ref", "-d", ref)
	must(k.T, err)
}

// serveForge starts a stand-in. It is on another port than Git, so a GitRepository makes its host known.
func (k *tracking) serveForge(api string) (*forges.StandIn, string) {
	forge := &forges.StandIn{API: api, Repository: "git/" + k.namespace, Token: forgeToken, MaxPage: 2}
	server := httptest.NewServer(forge)
	k.Cleanup(server.Close)
	k.apply(sourcev1.GroupVersion.String(), "GitRepository", "name: on-"+api, fmt.Sprintf("spec: {interval: 1h, suspend: true, url: %q}", server.URL+"/git/other"))
	return forge, server.URL
}

// look has the tracker look at the server, and checks Ready's reason and message.
func (k *tracking) look(reason, text string) {
	k.Helper()
	token, err := k.lab.RequestReconcile(k.Context(), &k.tracker)
	must(k.T, err)
	k.eventually(func() error {
		var latest v1alpha1.BranchTracker
		if err := k.get(k.tracker.Name, &latest); err != nil {
			return err
		}
		k.tracker = latest
		ready := apimeta.FindStatusCondition(latest.Status.Conditions, meta.ReadyCondition)
		if latest.Status.LastHandledReconcileAt != token || ready.Reason != reason || !strings.Contains(ready.Message, text) {
			return fmt.Errorf("the condition is %+v, want %s with %q", ready, reason, text)
		}
		return nil
	})
}

func (k *tracking) eventually(check func() error) {
	k.Helper()
	must(k.T, lab.Eventually(k.Context(), check))
}

func (k *tracking) get(name string, into client.Object) error {
	return k.lab.Client.Get(k.Context(), client.ObjectKey{Namespace: k.namespace, Name: name}, into)
}

func (k *tracking) patch(object client.Object, patch string) {
	k.Helper()
	must(k.T, k.lab.Client.Patch(k.Context(), object, client.RawPatch(types.MergePatchType, []byte(patch))))
}

// made returns the tracker's objects by the ref that they follow, and checks that those are the wanted ones.
func (k *tracking) made(want ...string) (map[string]*sourcev1.GitRepository, map[string]*v1alpha1.BranchPreview) {
	k.Helper()
	var repositories sourcev1.GitRepositoryList
	var all v1alpha1.BranchPreviewList
	must(k.T, k.lab.Client.List(k.Context(), &repositories, client.InNamespace(k.namespace)))
	must(k.T, k.lab.Client.List(k.Context(), &all, client.InNamespace(k.namespace)))
	all.Items = slices.DeleteFunc(all.Items, func(p v1alpha1.BranchPreview) bool {
		return !metav1.IsControlledBy(&p, &k.tracker) || p.DeletionTimestamp != nil
	})
	sources, previews := map[string]*sourcev1.GitRepository{}, map[string]*v1alpha1.BranchPreview{}
	var refs []string
	for _, repository := range repositories.Items {
		if !metav1.IsControlledBy(&repository, &k.tracker) || repository.DeletionTimestamp != nil {
			continue
		}
		ref := repository.Spec.Reference.Branch + repository.Spec.Reference.Name
		sources[ref], refs = &repository, append(refs, ref)
		if i := slices.IndexFunc(all.Items, func(p v1alpha1.BranchPreview) bool { return p.Spec.SourceRef.Name == repository.Name }); i >= 0 {
			previews[ref] = &all.Items[i]
		}
	}
	slices.Sort(refs)
	if !slices.Equal(refs, slices.Sorted(slices.Values(want))) || len(previews) != len(want) || len(all.Items) != len(want) {
		k.Fatalf("sources for %q, %d previews of them and %d in all; want %q", refs, len(previews), len(all.Items), want)
	}
	return sources, previews
}

func (k *tracking) awaitCommit(name, commit string) {
	k.Helper()
	k.eventually(func() error {
		var repository sourcev1.GitRepository
		if err := k.get(name, &repository); err != nil {
			return err
		}
		if artifact := repository.GetArtifact(); artifact == nil || !strings.HasSuffix(artifact.Revision, commit) {
			return fmt.Errorf("%s is not at %s: %v", name, commit, repository.Status.Conditions)
		}
		return nil
	})
}

func (k *tracking) deleteTracker() {
	k.Helper()
	must(k.T, k.lab.Client.Delete(k.Context(), &k.tracker))
	k.eventually(func() error {
		// No garbage collector runs, so this is the controller's doing.
		for _, tracked := range k.tracker.Status.Previews {
			if err := errors.Join(k.gone(tracked.Name, &v1alpha1.BranchPreview{}), k.gone(tracked.Name, &sourcev1.GitRepository{})); err != nil {
				return err
			}
		}
		return k.gone(k.tracker.Name, &v1alpha1.BranchTracker{})
	})
}

func (k *tracking) gone(name string, kind client.Object) error {
	if err := k.get(name, kind); err != nil {
		return client.IgnoreNotFound(err)
	}
	return fmt.Errorf("%T %s is still there", kind, name)
}

func (k *tracking) named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: k.namespace, Name: name}
}
