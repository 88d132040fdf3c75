package watch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/kube"
)

// bed is a real API server, read through the caches that an Index vouches for, and without them.
type bed struct {
	*testing.T
	admin            client.Client
	index            *Index
	cached, uncached *kube.Clusters
	// requests counts the cached side's requests about ConfigMaps.
	requests atomic.Int32
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

func newBed(t *testing.T) *bed {
	b := &bed{T: t}
	log.SetLogger(logr.Discard())
	plane, err := controlplane.Start(controlplane.Options{SkipCRDs: true})
	b.must(err)
	t.Cleanup(plane.Stop)
	mgr, err := manager.New(plane.Config, manager.Options{Scheme: kube.NewScheme(), Metrics: metricsserver.Options{BindAddress: "0"}})
	b.must(err)
	index, err := NewIndex(t.Context(), mgr)
	b.must(err)
	b.index = index
	go func() { _ = mgr.Start(t.Context()) }()
	<-mgr.Elected()
	counted := rest.CopyConfig(plane.Config)
	counted.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) {
			if strings.Contains(request.URL.Path, "/configmaps") {
				b.requests.Add(1)
			}
			return next.RoundTrip(request)
		})
	})
	b.admin, b.cached, b.uncached = mgr.GetClient(), kube.NewClusters(counted, mgr.GetScheme(), index), kube.NewClusters(plane.Config, mgr.GetScheme(), nil)
	return b
}

func (b *bed) must(err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

func (b *bed) parse(text string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	b.must(yaml.Unmarshal([]byte(text), object))
	return object
}

func (b *bed) apply(texts ...string) {
	for _, text := range texts {
		b.must(b.admin.Apply(b.Context(), client.ApplyConfigurationFromUnstructured(b.parse(text)), client.FieldOwner("test"), client.ForceOwnership))
	}
}

// eventually gives watches, and the server's own, time to catch up.
func (b *bed) eventually(check func() error) {
	b.Helper()
	deadline := time.Now().Add(time.Minute)
	for err := check(); err != nil; err = check() {
		if time.Sleep(20 * time.Millisecond); time.Now().After(deadline) {
			b.Fatal(err)
		}
	}
}

const (
	settings = `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: apps}, data: {%s}}`
	role     = `{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: app, namespace: %s}, rules: [{apiGroups: [""], resources: [configmaps], verbs: [%s]}]}`
)

// ask reads a ConfigMap, copied and shared, and predicts a write to it.
func (b *bed) ask(ctx context.Context, clusters *kube.Clusters, account string, fresh bool) (summary string, objects []*unstructured.Unstructured) {
	cluster, err := clusters.As(ctx, kube.Identity{ServiceAccount: types.NamespacedName{Namespace: "apps", Name: account}}, fresh)
	b.must(err)
	wanted, shared := b.parse(fmt.Sprintf(settings, "a: one")), b.parse(`{apiVersion: v1, kind: ConfigMap}`)
	live, err := cluster.Find(ctx, wanted)
	sharedErr := cluster.Get(ctx, client.ObjectKeyFromObject(wanted), shared, client.UnsafeDisableDeepCopy)
	// A role may take effect between the two reads.
	if err != nil || live == nil || sharedErr != nil {
		return fmt.Sprintf("read: %s", apierrors.ReasonForError(sharedErr)), nil
	}
	predicted, err := cluster.Predict(ctx, apply.Write{Method: apply.ServerSide, Manager: "test", Object: wanted, Live: live})
	if err != nil {
		return fmt.Sprintf("write: %s", apierrors.ReasonForError(err)), []*unstructured.Unstructured{live, shared}
	}
	return fmt.Sprint(live.Object["data"], " to ", predicted.Object["data"]), []*unstructured.Unstructured{live, shared, predicted}
}

// expect waits until the cached answer is the wanted one, and equals that without caches.
func (b *bed) expect(want string) {
	b.Helper()
	b.eventually(func() error {
		cold, coldObjects := b.ask(b.Context(), b.uncached, "app", false)
		b.ask(b.Context(), b.cached, "app", false)
		warm, warmObjects := b.ask(b.Context(), b.cached, "app", false)
		if cold != want || warm != want || !reflect.DeepEqual(coldObjects, warmObjects) {
			return fmt.Errorf("want %q; got %q %v, and without caches %q %v", want, warm, warmObjects, cold, coldObjects)
		}
		return nil
	})
}

// expectListed waits until the ConfigMaps' names and labels are listed as wanted, with no request.
func (b *bed) expectListed(want ...string) {
	b.Helper()
	b.eventually(func() error {
		cluster, err := b.cached.As(b.Context(), kube.Identity{}, false)
		b.must(err)
		b.requests.Store(0)
		list := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMapList"}}
		b.must(cluster.List(b.Context(), list, client.InNamespace("apps"), client.UnsafeDisableDeepCopy))
		var got []string
		for _, item := range list.Items {
			got = append(got, fmt.Sprint(item.Name, " ", item.Labels))
		}
		if n := b.requests.Load(); n > 0 || !slices.Equal(got, want) {
			return fmt.Errorf("got %q with %d requests, want %q", got, n, want)
		}
		return nil
	})
}

func (b *bed) requestsFor(account string, fresh bool) int32 {
	b.requests.Store(0)
	b.ask(b.Context(), b.cached, account, fresh)
	return b.requests.Load()
}

func TestCachedAnswersFollowTheCluster(t *testing.T) {
	t.Parallel()
	b := newBed(t)
	b.apply(`{apiVersion: v1, kind: Namespace, metadata: {name: apps}}`, `{apiVersion: v1, kind: Namespace, metadata: {name: other}}`, fmt.Sprintf(role, "apps", "get, patch"),
		`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: app, namespace: apps},
		  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}, subjects: [{kind: ServiceAccount, name: app}]}`)
	b.expect("read: NotFound")
	b.apply(fmt.Sprintf(settings, "a: two"))
	b.expect("map[a:two] to map[a:one]")
	b.apply(fmt.Sprintf(settings, "a: one"))
	b.expect("map[a:one] to map[a:one]")

	b.eventually(func() error {
		if n := b.requestsFor("app", false); n > 0 {
			return fmt.Errorf("%d requests although nothing has changed", n)
		}
		return nil
	})
	if n := b.requestsFor("app", true); n != 3 {
		t.Errorf("a fresh look made %d of 3 requests", n)
	}
	if got, _ := b.ask(t.Context(), b.cached, "stranger", false); got != "read: Forbidden" {
		t.Errorf("another account got %q", got)
	}
	scope := func() string {
		cluster, err := b.cached.As(t.Context(), kube.Identity{}, false)
		b.must(err)
		return cluster.Scope()
	}
	round := 0
	b.eventually(func() error {
		b.requestsFor("app", false)
		before := scope()
		round++
		b.apply(fmt.Sprintf(role, "other", fmt.Sprint("verb", round)))
		b.eventually(func() error {
			if scope() == before {
				return errors.New("a new Role has not changed the scope")
			}
			return nil
		})
		if n := b.requestsFor("app", false); n > 0 {
			return fmt.Errorf("a Role in another namespace cost %d requests", n)
		}
		return nil
	})

	b.expectListed("settings map[]")
	b.apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: more, namespace: apps}}`)
	b.expectListed("more map[]", "settings map[]")
	b.apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: more, namespace: apps, labels: {a: b}}}`)
	b.expectListed("more map[a:b]", "settings map[]")
	b.must(b.admin.Delete(t.Context(), b.parse(`{apiVersion: v1, kind: ConfigMap, metadata: {name: more, namespace: apps}}`)))
	b.expectListed("settings map[]")

	b.apply(fmt.Sprintf(role, "apps", "get"))
	b.expect("write: Forbidden")
	b.apply(fmt.Sprintf(role, "apps", "list"))
	b.expect("read: Forbidden")
	b.apply(fmt.Sprintf(role, "apps", "get, patch"))
	b.expect("map[a:one] to map[a:one]")
	b.apply(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: frozen}, spec: {validations: [{expression: "false"}],
		  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [UPDATE]}]}}}`,
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: frozen}, spec: {policyName: frozen, validationActions: [Deny]}}`)
	b.expect("write: Invalid")
	b.must(b.admin.Delete(t.Context(), b.parse(fmt.Sprintf(settings, ""))))
	b.expect("read: NotFound")
}
