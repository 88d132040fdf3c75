package page

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"reflect"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/reportstore"
)

const revision = "staging@sha1:1a2b3c4d5e6f1a2b3c4d5e6f1a2b3c4d5e6f1a2b"

var staging = v1alpha1.SourceReference{Kind: "GitRepository", Name: "staging"}

func create(t *testing.T, object, owner client.Object) {
	t.Helper()
	must(t, client.IgnoreAlreadyExists(admin.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: object.GetNamespace()}})))
	if owner != nil {
		must(t, controllerutil.SetControllerReference(owner, object, admin.Scheme()))
	}
	must(t, admin.Create(t.Context(), object))
}

func addressOf(object client.Object) string {
	return object.GetNamespace() + "/" + strings.ToLower(reflect.TypeOf(object).Elem().Name()) + "/" + object.GetName()
}

// bump is a release's new image tag. Only its full report has the text "whole-" and its name.
func bump(namespace, name string, verdict v1alpha1.Verdict, tag string) report.Release {
	body := func(tag string) json.RawMessage {
		return fmt.Appendf(nil, `{"kind":"Deployment","metadata":{"labels":{"app":"whole-%s"}},"spec":{"image":"registry.example/web:%s"}}`, name, tag)
	}
	r := report.Release{Namespace: namespace, Name: name, Bodies: []report.Body{{Before: body("1.0.0"), After: body(tag)}}, Result: v1alpha1.Result{
		Revision: revision, Basis: v1alpha1.BasisMerge, Verdict: verdict, Action: v1alpha1.ActionUpgrade, Digest: tag,
		Production: &v1alpha1.Production{State: v1alpha1.StateInSync, ReleaseVersion: 7},
		Chart:      &v1alpha1.ChartChange{Name: "web", Version: v1alpha1.Transition{From: "1.0.0", To: tag}},
		Values:     []v1alpha1.ValueChange{{FieldChange: v1alpha1.FieldChange{Path: ".image.tag", From: `"1.0.0"`, To: `"` + tag + `"`}}},
		Images:     []v1alpha1.ImageChange{{Name: "registry.example/web", Transition: v1alpha1.Transition{From: "1.0.0", To: tag}}},
		Resources: []v1alpha1.ResourceChange{{
			ResourceID: v1alpha1.ResourceID{APIVersion: "apps/v1", Kind: "Deployment", Namespace: namespace, Name: name}, Action: v1alpha1.ResourceUpdate,
			Fields: []v1alpha1.FieldChange{{Path: ".spec.image", From: `"1.0.0"`, To: `"` + tag + `"`}},
		}},
	}}
	if code, found := map[v1alpha1.Verdict]v1alpha1.FindingCode{v1alpha1.VerdictRisky: v1alpha1.Recreate, v1alpha1.VerdictWillFail: v1alpha1.ImmutableField}[verdict]; found {
		r.Findings = []v1alpha1.Finding{v1alpha1.NewFinding(code, r.Resources[0].String(), "Its selector cannot change.")}
	}
	r.Summary = report.Summary(r.Result)
	return r
}

func ready(object client.Object) v1alpha1.CommonStatus {
	return v1alpha1.CommonStatus{ObservedGeneration: object.GetGeneration(), Conditions: []metav1.Condition{
		{Type: "Ready", Status: metav1.ConditionTrue, Reason: "Succeeded", LastTransitionTime: metav1.Now()},
	}}
}

func releasePreview(t *testing.T, namespace, name string, verdict v1alpha1.Verdict, owner client.Object) *v1alpha1.ReleasePreview {
	t.Helper()
	p := &v1alpha1.ReleasePreview{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec:       v1alpha1.ReleasePreviewSpec{SourceRef: staging, ReleaseRef: v1alpha1.ObjectReference{Name: name}},
	}
	create(t, p, owner)
	publish(t, p, bump(namespace, name, verdict, "1.1.0"))
	return p
}

// publish stores a result as the controller does.
func publish(t *testing.T, p *v1alpha1.ReleasePreview, release report.Release) {
	t.Helper()
	ref, err := reportstore.Save(t.Context(), admin, p, p.Status.ReportRef, report.ForRelease(release))
	must(t, err)
	p.Status.CommonStatus, p.Status.Result, p.Status.ReportRef = ready(p), report.FitStatus(release.Result), ref
	must(t, admin.Status().Update(t.Context(), p))
}

// branchPreview makes one with a ReleasePreview for each of the releases.
func branchPreview(t *testing.T, namespace, name string, verdict v1alpha1.Verdict, owner client.Object, releases ...string) *v1alpha1.BranchPreview {
	t.Helper()
	p := &v1alpha1.BranchPreview{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Spec: v1alpha1.BranchPreviewSpec{SourceRef: staging, ChangeRequest: "42"}}
	create(t, p, owner)
	doc := report.Document{Kind: v1alpha1.BranchPreviewKind, Cluster: "prod-eu", Verdict: verdict, Digest: "branch"}
	p.Status = v1alpha1.BranchPreviewStatus{CommonStatus: ready(p), Cluster: doc.Cluster, Revision: revision, Verdict: verdict, Digest: doc.Digest}
	for _, release := range releases {
		releasePreview(t, namespace, release, verdict, p)
		doc.Releases = append(doc.Releases, bump(namespace, release, verdict, "1.1.0"))
		p.Status.Releases = append(p.Status.Releases, v1alpha1.AffectedRelease{Namespace: namespace, Name: release, Verdict: verdict, PreviewRef: &v1alpha1.ObjectReference{Name: release}})
	}
	ref, err := reportstore.Save(t.Context(), admin, p, nil, doc)
	must(t, err)
	p.Status.Summary, p.Status.ReportRef = report.BranchSummary(doc), ref
	must(t, admin.Status().Update(t.Context(), p))
	return p
}

func tracker(t *testing.T, namespace, name string) *v1alpha1.BranchTracker {
	t.Helper()
	p := &v1alpha1.BranchTracker{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	must(t, json.Unmarshal([]byte(`{"productionSourceRef": {"kind": "GitRepository", "name": "fleet"}, "branches": {"include": ["*"]}}`), &p.Spec))
	create(t, p, nil)
	p.Status = v1alpha1.BranchTrackerStatus{CommonStatus: ready(p), Summary: "1 branch"}
	must(t, admin.Status().Update(t.Context(), p))
	return p
}

func user(name string) rbacv1.Subject {
	return rbacv1.Subject{Kind: rbacv1.UserKind, Name: "sso:" + name + "@example.com"}
}

func group(name string) rbacv1.Subject { return rbacv1.Subject{Kind: rbacv1.GroupKind, Name: name} }

// may is a rule with verbs and resources, each separated by spaces.
func may(verbs, resources string, names ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{v1alpha1.GroupVersion.Group}, Verbs: strings.Fields(verbs), Resources: strings.Fields(resources), ResourceNames: names}
}

// grant gives rights in a namespace, or everywhere for "".
func grant(t *testing.T, namespace string, subject rbacv1.Subject, rules ...rbacv1.PolicyRule) (revoke func()) {
	t.Helper()
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{GenerateName: "viewer-"}, Rules: rules}
	must(t, admin.Create(t.Context(), role))
	meta, ref := metav1.ObjectMeta{Namespace: namespace, Name: role.Name}, rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name}
	var binding client.Object = &rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: []rbacv1.Subject{subject}}
	if namespace == "" {
		binding = &rbacv1.ClusterRoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: []rbacv1.Subject{subject}}
	}
	must(t, admin.Create(t.Context(), binding))
	return func() { must(t, admin.Delete(t.Context(), binding)) }
}

// visitor makes requests to a page as its script does.
type visitor struct {
	t      *testing.T
	client *http.Client
	origin string
	header http.Header
}

type reply struct {
	*http.Response
	text string
}

func stranger(t *testing.T) visitor {
	jar, err := cookiejar.New(nil)
	must(t, err)
	return visitor{t, &http.Client{Transport: network, Jar: jar, Timeout: waitLimit}, site, http.Header{}}
}

func (v visitor) with(header, value string) visitor {
	v.header = v.header.Clone()
	v.header.Set(header, value)
	return v
}

// do takes a path below the page, or a whole URL.
func (v visitor) do(method, address string) reply {
	v.t.Helper()
	if strings.HasPrefix(address, "/") {
		address = v.origin + address
	}
	request, err := http.NewRequestWithContext(v.t.Context(), method, address, nil)
	must(v.t, err)
	request.Header, request.Host = v.header.Clone(), v.header.Get("Host")
	response, err := v.client.Do(request)
	must(v.t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	must(v.t, err)
	return reply{response, string(text)}
}

func (v visitor) get(address string) reply {
	v.t.Helper()
	return v.do(http.MethodGet, address)
}

func (v visitor) expect(address string, status int, parts ...string) reply {
	v.t.Helper()
	got := v.get(address)
	if got.StatusCode != status || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(got.text, part) }) {
		v.t.Errorf("%s: want %d with %q, got %d: %.600s", address, status, parts, got.StatusCode, got.text)
	}
	return got
}

// beginLogin returns the provider's link for a person.
func (v visitor) beginLogin(name string, who person, query string) string {
	v.t.Helper()
	provider.people.Store(name, who)
	return v.expect("/auth/login"+query, http.StatusOK, "Provider").Request.URL.String() + "&as=" + name
}

func signIn(t *testing.T, name string, who person) visitor {
	t.Helper()
	v := stranger(t)
	v.expect(v.beginLogin(name, who, ""), http.StatusOK, "<title>Previews")
	return v
}

// list returns the addresses in the list that start with the prefix, sorted, once its version is another than after.
func (v visitor) list(prefix, after string) (addresses []string, version string) {
	v.t.Helper()
	got := v.get("/api/previews?after=" + after)
	for got.StatusCode == http.StatusNoContent {
		got = v.get("/api/previews?after=" + after)
	}
	var answer struct {
		Version string
		Data    struct {
			Rows []struct{ Namespace, Kind, Name string }
		}
	}
	if err := json.Unmarshal([]byte(got.text), &answer); err != nil {
		v.t.Fatalf("%d: %s", got.StatusCode, got.text)
	}
	for _, row := range answer.Data.Rows {
		if strings.HasPrefix(row.Namespace, prefix) {
			addresses = append(addresses, row.Namespace+"/"+row.Kind+"/"+row.Name)
		}
	}
	slices.Sort(addresses)
	return addresses, answer.Version
}

func (v visitor) awaitList(prefix string, want ...string) (version string) {
	v.t.Helper()
	slices.Sort(want)
	eventually(v.t, func() string {
		var got []string
		if got, version = v.list(prefix, ""); !slices.Equal(got, want) {
			return fmt.Sprintf("the list has %q, want %q", got, want)
		}
		return ""
	})
	return version
}
