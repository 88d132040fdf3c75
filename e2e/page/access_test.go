package page

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
)

func configAs(name string, groups ...string) *rest.Config {
	config := rest.CopyConfig(plane.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: name, Groups: groups}
	return config
}

func clientAs(t *testing.T, name string, groups ...string) client.Client {
	c, err := client.New(configAs(name, groups...), client.Options{Scheme: admin.Scheme(), Mapper: admin.RESTMapper()})
	must(t, err)
	return c
}

// The API server itself says what each viewer may get.
func TestViewersSeeWhatTheyMayGet(t *testing.T) {
	t.Parallel()
	var all []client.Object
	for _, namespace := range []string{"rbac-a", "rbac-b"} {
		all = append(all, tracker(t, namespace, "web"), branchPreview(t, namespace, "web", v1alpha1.VerdictChanges, nil),
			releasePreview(t, namespace, "web", v1alpha1.VerdictRisky, nil), releasePreview(t, namespace, "db", v1alpha1.VerdictChanges, nil))
	}
	grant(t, "", user("everywhere"), may("get", "*"))
	grant(t, "rbac-a", user("tenant"), may("get", "*"))
	grant(t, "rbac-b", group("team-b"), may("get", "releasepreviews"))
	grant(t, "", user("branches"), may("get", "branchpreviews"))
	grant(t, "rbac-a", user("by-name"), may("get", "releasepreviews", "web"))
	grant(t, "", user("lister"), may("list watch", "*"))
	signIn(t, "everywhere", person{}).awaitList("rbac-", addresses(all)...)

	for name, c := range map[string]struct {
		groups []string
		sees   int
	}{
		"everywhere": {sees: 8}, "tenant": {sees: 4}, "member": {[]string{"other", "team-b"}, 2}, "branches": {[]string{"team-b"}, 4},
		"by-name": {sees: 1}, "lister": {}, "nobody": {},
	} {
		t.Run(name, func(t *testing.T) {
			v, direct := signIn(t, name, inGroups(c.groups...)), clientAs(t, user(name).Name, c.groups...)
			missing := v.expect("/api/previews/rbac-a/releasepreview/missing", http.StatusNotFound).text
			var want []string
			for _, object := range all {
				address := addressOf(object)
				if err := direct.Get(t.Context(), client.ObjectKeyFromObject(object), object.DeepCopyObject().(client.Object)); apierrors.IsForbidden(err) {
					v.expect("/api/previews/"+address, http.StatusNotFound, missing)
					v.expect("/api/reports/"+address, http.StatusNotFound, missing)
					continue
				}
				want = append(want, address)
				v.expect("/api/previews/"+address, http.StatusOK)
				if _, ok := object.(*v1alpha1.ReleasePreview); ok {
					v.expect("/api/reports/"+address, http.StatusOK, "whole-"+object.GetName())
				}
			}
			slices.Sort(want)
			if got, _ := v.list("rbac-", ""); !slices.Equal(got, want) || len(want) != c.sees {
				t.Errorf("the list has %q, and the API server gives %q, which should be %d", got, want, c.sees)
			}
		})
	}

	signIn(t, "usurper", inGroups("system:masters")).awaitList("")
	for _, path := range []string{"previews", "previews/rbac-a/releasepreview/web", "reports/rbac-a/releasepreview/web"} {
		stranger(t).with("Impersonate-User", "admin").with("Authorization", "Bearer "+plane.Config.BearerToken).expect("/api/"+path, http.StatusUnauthorized)
		signIn(t, "tenant", person{}).with("Sec-Fetch-Site", "same-site").expect("/api/"+path, http.StatusForbidden)
	}
	for _, address := range []string{"rbac-a/configmap/web", "rbac-a/releasepreview/..%2F..%2F..%2Frbac-b%2Freleasepreviews%2Fweb", "rbac-a/releasepreview/web%2Fstatus", "%20/releasepreview/web"} {
		signIn(t, "tenant", person{}).expect("/api/reports/"+address, http.StatusNotFound)
	}
}

func addresses(objects []client.Object) (all []string) {
	for _, object := range objects {
		all = append(all, addressOf(object))
	}
	return all
}

func TestLiveUpdatesFollowRights(t *testing.T) {
	t.Parallel()
	own, foreign := releasePreview(t, "live-a", "web", v1alpha1.VerdictChanges, nil), releasePreview(t, "live-b", "web", v1alpha1.VerdictChanges, nil)
	revoke := grant(t, "live-a", user("follower"), may("get", "*"))
	v := signIn(t, "follower", person{})
	version := v.awaitList("", addressOf(own))
	next := func(want ...string) {
		t.Helper()
		var got []string
		if got, version = v.list("", version); !slices.Equal(got, want) {
			t.Fatalf("the next list has %q, want %q", got, want)
		}
	}

	publish(t, foreign, bump("live-b", "web", v1alpha1.VerdictWillFail, "2.0.0"))
	grant(t, "live-b", user("neighbour"), may("get", "*"))
	neighbour := signIn(t, "neighbour", person{})
	eventually(t, func() string {
		return map[bool]string{false: "the neighbour's result never came"}[strings.Contains(neighbour.get("/api/previews").text, "WillFail")]
	})
	if _, now := v.list("", ""); now != version {
		t.Error("another's preview changed the version")
	}

	must(t, admin.Create(t.Context(), &v1alpha1.ReleasePreview{ObjectMeta: metav1.ObjectMeta{Namespace: "live-a", Name: "new"}, Spec: own.Spec}))
	next("live-a/releasepreview/new", addressOf(own))
	v.expect("/api/previews/live-a/releasepreview/new", http.StatusOK, `"verdict":"Unknown"`, "has not seen it yet")
	v.expect("/api/reports/"+addressOf(own), http.StatusOK, "1.1.0")

	revoke()
	next()
	v.expect("/api/reports/"+addressOf(own), http.StatusNotFound)
	grant(t, "live-b", user("follower"), may("get", "releasepreviews", "web"))
	next(addressOf(foreign))
}

func TestStatusReachesOnlyItsOwnReport(t *testing.T) {
	t.Parallel()
	const namespace = "forged"
	mine, victim := releasePreview(t, namespace, "mine", v1alpha1.VerdictChanges, nil), releasePreview(t, namespace, "victim", v1alpha1.VerdictChanges, nil)
	grant(t, namespace, user("forger"), may("get", "releasepreviews", "mine", "shown"), may("get", "branchpreviews"))
	v := signIn(t, "forger", person{})
	v.awaitList("", addressOf(mine))
	expectStatusAlone := func(object client.Object, parts ...string) {
		t.Helper()
		if got := v.expect("/api/reports/"+addressOf(object), http.StatusOK, append(parts, `"partial"`)...); strings.Contains(got.text, "whole-") || strings.Contains(got.text, "Deployment/forged/hidden") {
			t.Errorf("another's report came: %s", got.text)
		}
	}

	// The digests are equal.
	ownRef := mine.Status.ReportRef
	mine.Status.ReportRef = victim.Status.ReportRef
	must(t, admin.Status().Update(t.Context(), mine))
	expectStatusAlone(mine, "does not own it", "Deployment/forged/mine")

	var part, victims corev1.ConfigMap
	must(t, admin.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: ownRef.Name + "-0"}, &part))
	must(t, admin.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: victim.Status.ReportRef.Name + "-0"}, &victims))
	part.OwnerReferences, part.Data, part.BinaryData, mine.Status.ReportRef = victims.OwnerReferences, victims.Data, victims.BinaryData, ownRef
	must(t, admin.Update(t.Context(), &part))
	must(t, admin.Status().Update(t.Context(), mine))
	expectStatusAlone(mine, "does not own it")

	branch := branchPreview(t, namespace, "branch", v1alpha1.VerdictChanges, nil, "shown", "hidden")
	branch.Status.ReportRef = nil
	must(t, admin.Status().Update(t.Context(), branch))
	expectStatusAlone(branch, "Deployment/forged/shown", "details are not available")

	events, err := plane.AuditLog()
	must(t, err)
	var read []string
	for _, event := range events {
		if event.ObjectRef.Resource == "configmaps" && event.ObjectRef.Namespace == namespace {
			read = append(read, event.ObjectRef.Name)
		}
	}
	if !slices.Equal(read, []string{part.Name}) {
		t.Errorf("the page asked for the ConfigMaps %q", read)
	}
}

func TestRightsOfThePage(t *testing.T) {
	t.Parallel()
	rights := func(account string) (all []string) {
		review := &authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: pageNamespace}}
		must(t, clientAs(t, controlplane.ServiceAccountUser(pageNamespace, account)).Create(t.Context(), review))
		for _, rule := range review.Status.ResourceRules {
			all = append(all, strings.Join(rule.Verbs, ",")+" "+strings.Join(rule.Resources, ","))
		}
		return slices.Sorted(slices.Values(all))
	}
	anyones := rights("default")
	want := []string{"create subjectaccessreviews", "get configmaps", "get,list,watch releasepreviews,branchpreviews,branchtrackers"}
	if diff := cmp.Diff(want, slices.DeleteFunc(rights(pageAccount), func(right string) bool { return slices.Contains(anyones, right) })); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}
