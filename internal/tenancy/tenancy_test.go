package tenancy

import (
	"context"
	"fmt"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/manifest"
)

// objects stands in for production.
type objects map[manifest.Key]*unstructured.Unstructured

func (o objects) Object(_ context.Context, key manifest.Key) (*unstructured.Unstructured, error) {
	return o[key], nil
}

func (o objects) Objects(_ context.Context, kind schema.GroupKind, namespace string) (found []*unstructured.Unstructured, _ error) {
	for key, object := range o {
		if key.GroupKind == kind && key.Namespace == namespace {
			found = append(found, object)
		}
	}
	return found, nil
}

func TestLabelsAndInventoryMustAgree(t *testing.T) {
	parse := func(kind, name, owner, rest string) *unstructured.Unstructured {
		namespace, name, _ := strings.Cut(name, "/")
		ownerNamespace, ownerName, _ := strings.Cut(owner, "/")
		object := &unstructured.Unstructured{}
		text := fmt.Sprintf("---\n{%s, metadata: {name: '%s', namespace: '%s', labels: {kustomize.toolkit.fluxcd.io/name: '%s', kustomize.toolkit.fluxcd.io/namespace: '%s'}}, %s}",
			kind, name, namespace, ownerName, ownerNamespace, rest)
		if err := yaml.Unmarshal([]byte(text), &object.Object); err != nil {
			t.Fatal(err)
		}
		return object
	}
	const kustomization, role = "apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization", "apiVersion: rbac.authorization.k8s.io/v1, kind: Role"
	inventory := func(id string) string { return "status: {inventory: {entries: [{id: " + id + "}]}}" }
	tenant := Tenant{Namespace: "team", Owners: NewOwners(), Live: objects(manifest.Index([]*unstructured.Unstructured{
		parse(kustomization, "team/root", "", inventory("shop_apps_kustomize.toolkit.fluxcd.io_Kustomization")),
		parse(kustomization, "shop/apps", "team/root", inventory("shop_a__b_rbac.authorization.k8s.io_Role")),
		parse(kustomization, "team/remote", "", "spec: {kubeConfig: {}}, "+inventory("bank_far_rbac.authorization.k8s.io_Role")),
	}))}
	for name, test := range map[string]struct {
		object      *unstructured.Unstructured
		owns, reach bool
	}{
		"in the namespace":           {parse(role, "team/any", "", ""), true, true},
		"through an ancestor":        {parse(role, "shop/a:b", "shop/apps", ""), true, true},
		"labels alone":               {parse(role, "shop/other", "shop/apps", ""), false, true},
		"inventory alone":            {parse(role, "shop/a:b", "", ""), false, true},
		"applied to another cluster": {parse(role, "bank/far", "team/remote", ""), false, false},
	} {
		owns, err := tenant.Owns(t.Context(), test.object)
		if refusal := tenant.MayUse(t.Context(), manifest.Key{}, test.object); err != nil || owns != test.owns || (refusal == nil) != test.reach {
			t.Errorf("%s: owns is %t (%v), and its use gives %v", name, owns, err, refusal)
		}
	}
}

func TestOnlyLiveObjectsChooseTheAccount(t *testing.T) {
	own := types.NamespacedName{Namespace: "team", Name: "preview"}
	release := func(account string) *helmv2.HelmRelease {
		return &helmv2.HelmRelease{ObjectMeta: metav1.ObjectMeta{Namespace: "shop"}, Spec: helmv2.HelmReleaseSpec{ServiceAccountName: account}}
	}
	applier := &types.NamespacedName{Namespace: "team", Name: "sync"}
	for _, test := range []struct {
		lockdown string
		live     *helmv2.HelmRelease
		applier  *types.NamespacedName
		want     string
	}{
		{"", release("deploy"), applier, "shop/deploy true"},
		{"", release(""), applier, "team/preview false"},
		{"default", release(""), nil, "shop/default true"},
		{"", nil, applier, "team/sync false"},
		{"default", nil, nil, "shop/default false"},
	} {
		accounts := Accounts{Flux: flux.Settings{Helm: flux.Controller{DefaultServiceAccount: test.lockdown}}, Own: own}
		if got := fmt.Sprint(accounts.ForRelease("shop", test.live, test.applier)); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}
