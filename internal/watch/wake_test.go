package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/apply"
	"github.com/releasepreview/releasepreview/internal/kube"
)

type question func(context.Context, *kube.Cluster) error

// follow asks a question until every watch that it starts has caught up, and follows what it has read.
func (b *bed) follow(account string, ask question) (woken *atomic.Bool) {
	var topics []Topic
	b.eventually(func() error {
		ctx, reads := kube.RecordReads(b.Context())
		cluster, err := b.cached.As(ctx, kube.Identity{ServiceAccount: types.NamespacedName{Namespace: "apps", Name: account}}, false)
		b.must(err)
		err = ask(ctx, cluster)
		if topics = reads.Topics(); slices.Contains(topics, Topic{Kind: kube.ClockTopic}) {
			return errors.New("a watch has not caught up")
		}
		return err
	})
	woken = &atomic.Bool{}
	b.index.Changes.Subscribe(func(Topic) { woken.Store(true) }).Follow(b.index.Changes.Mark(), topics...)
	return woken
}

func (b *bed) expectWoken(woken *atomic.Bool) {
	b.Helper()
	b.eventually(func() error {
		if !woken.Load() {
			return errors.New("the reader was not woken")
		}
		return nil
	})
}

func (b *bed) find(text string) question {
	return func(ctx context.Context, cluster *kube.Cluster) error {
		_, err := cluster.Find(ctx, b.parse(text))
		return err
	}
}

func (b *bed) predict(namespace string) question {
	return func(ctx context.Context, cluster *kube.Cluster) error {
		object := b.parse(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: new, namespace: ` + namespace + `}}`)
		_, err := cluster.Predict(ctx, apply.Write{Method: apply.ServerSide, Manager: "test", Object: object})
		return err
	}
}

func withStatusToo(ask question) question {
	return func(ctx context.Context, cluster *kube.Cluster) error { return ask(kube.StatusMatters(ctx), cluster) }
}

func (b *bed) setStatus(text, status string) {
	b.must(b.admin.Status().Patch(b.Context(), b.parse(text), client.RawPatch(types.MergePatchType, []byte(`{"status": `+status+`}`))))
}

func definition(group, kind string) string {
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[3]ss.%[1]s}, spec: {group: %[1]s, scope: Cluster,
	  names: {kind: %[2]s, plural: %[3]ss}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`, group, kind, strings.ToLower(kind))
}

const (
	web = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: apps}, spec: {replicas: %d, selector: {matchLabels: {a: b}},
	  template: {metadata: {labels: {a: b}}, spec: {containers: [{name: web, image: web}]}}}}`
	service = `{apiVersion: v1, kind: Service, metadata: {name: web, namespace: apps}, spec: {type: LoadBalancer, ports: [{port: 80, targetPort: %d}]}}`
)

func TestEveryReadWakesItsReader(t *testing.T) {
	t.Parallel()
	b := newBed(t)
	const limits = `{apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: policies}, data: {most: "%d"}}`
	b.apply(`{apiVersion: v1, kind: Namespace, metadata: {name: apps}}`, `{apiVersion: v1, kind: Namespace, metadata: {name: policies}}`,
		fmt.Sprintf(web, 1), fmt.Sprintf(service, 1), fmt.Sprintf(limits, 1), definition("kyverno.io", "ClusterPolicy"),
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: limited}, spec: {validations: [{expression: "true"}],
		  paramKind: {apiVersion: v1, kind: ConfigMap}, matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [UPDATE]}]}}}`,
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: limited},
		  spec: {policyName: limited, validationActions: [Deny], paramRef: {name: limits, namespace: policies, parameterNotFoundAction: Allow}}}`)

	t.Log("status alone wakes only a lookup")
	// Managed fields tell the time in seconds.
	time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
	for object, status := range map[string]string{
		fmt.Sprintf(web, 1):     `{"replicas": %d}`,
		fmt.Sprintf(service, 1): `{"loadBalancer": {"ingress": [{"hostname": "lb%d"}]}}`,
	} {
		plain := b.follow("", b.find(object))
		for i := range 3 {
			lookup := b.follow("", withStatusToo(b.find(object)))
			b.setStatus(object, fmt.Sprintf(status, i+1))
			b.expectWoken(lookup)
		}
		if plain.Load() {
			t.Errorf("a new status woke the reader of %s", object)
		}
	}

	for _, test := range []struct {
		name, account string
		ask           question
		change        string
	}{
		{name: "an edit", ask: b.find(fmt.Sprintf(web, 1)), change: fmt.Sprintf(web, 2)},
		{name: "an edit without a generation", ask: b.find(fmt.Sprintf(service, 1)), change: fmt.Sprintf(service, 2)},
		{name: "another in the same second", ask: b.find(fmt.Sprintf(service, 1)), change: fmt.Sprintf(service, 3)},
		{name: "a label", ask: b.find(fmt.Sprintf(web, 2)), change: strings.Replace(fmt.Sprintf(web, 2), "name: web,", "name: web, labels: {c: d},", 1)},
		{name: "an object that was missing", ask: b.find(fmt.Sprintf(settings, "")), change: fmt.Sprintf(settings, "")},
		{name: "a list", change: strings.ReplaceAll(fmt.Sprintf(web, 1), "web", "api"), ask: func(ctx context.Context, cluster *kube.Cluster) error {
			return cluster.List(ctx, &appsv1.DeploymentList{}, client.InNamespace("apps"))
		}},
		{name: "a list past the caches", change: strings.ReplaceAll(fmt.Sprintf(service, 1), "web", "api"), ask: func(ctx context.Context, cluster *kube.Cluster) error {
			list := &unstructured.UnstructuredList{}
			list.SetGroupVersionKind(schema.GroupVersionKind{Version: "v1", Kind: "ServiceList"})
			return cluster.Direct().List(ctx, list)
		}},
		{name: "a kind that was not served", change: definition("example.com", "Widget"), ask: func(_ context.Context, cluster *kube.Cluster) error {
			cluster.APIs.Serves("example.com/v1/Widget")
			return nil
		}},
		{name: "a right", account: "app", change: fmt.Sprintf(role, "apps", "get"), ask: func(ctx context.Context, cluster *kube.Cluster) error {
			if b.find(fmt.Sprintf(settings, ""))(ctx, cluster) == nil {
				return errors.New("the account may read already")
			}
			return nil
		}},
	} {
		t.Log(test.name)
		woken := b.follow(test.account, test.ask)
		b.apply(test.change)
		b.expectWoken(woken)
	}

	for _, change := range []string{
		fmt.Sprintf(limits, 2),
		`{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: pinned}}`,
	} {
		// Each policy is announced a second time, which must not pass for the next one.
		b.eventually(func() error {
			before := b.index.Policies("apps")
			if time.Sleep(policyLag + 100*time.Millisecond); b.index.Policies("apps").Admission != before.Admission {
				return errors.New("admission is still changing")
			}
			return nil
		})
		t.Log(change)
		woken := b.follow("", b.predict("apps"))
		b.apply(change)
		b.expectWoken(woken)
	}
}
