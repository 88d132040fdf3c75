package forge

import (
	"context"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/forges"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const token = "tok-3f9a1c"

// secretsStandIn stands in for a cluster that has only Secrets, by namespace/name.
type secretsStandIn map[string]map[string]string

func (s secretsStandIn) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	data, found := s[key.String()]
	if !found {
		return apierrors.NewNotFound(corev1.Resource("secrets"), key.Name)
	}
	secret := into.(*corev1.Secret)
	secret.Data = map[string][]byte{}
	for name, value := range data {
		secret.Data[name] = []byte(value)
	}
	return nil
}

func (secretsStandIn) List(context.Context, client.ObjectList, ...client.ListOption) error {
	return nil
}

// bed is a private repository with pages of two, and a tracker that borrows production's token.
type bed struct {
	*testing.T
	forge   *forges.StandIn
	server  *httptest.Server
	secrets secretsStandIn
	client  *Client
	query   Query
}

func newBed(t *testing.T, api string) *bed {
	b := &bed{
		T: t, forge: &forges.StandIn{API: api, Repository: "shop/fleet", Token: token, MaxPage: 2},
		secrets: secretsStandIn{"team/git": {"username": "git", "password": token}},
	}
	b.server = httptest.NewServer(b.forge)
	t.Cleanup(b.server.Close)
	production := &sourcev1.GitRepository{Spec: sourcev1.GitRepositorySpec{URL: b.server.URL + "/shop/fleet.git", SecretRef: named("git")}}
	production.Namespace = "team"
	b.client = New(b.secrets, nil)
	b.query = Query{Namespace: "team", Production: production, Filter: v1alpha1.PullRequestFilter{Provider: v1alpha1.ForgeProvider(api), BaseBranch: "main"}}
	return b
}

func eachForge(t *testing.T, name string, test func(*bed)) {
	for _, api := range []string{forges.GitHub, forges.GitLab, forges.Gitea} {
		t.Run(api+"/"+name, func(t *testing.T) { test(newBed(t, api)) })
	}
}

func named(name string) *meta.LocalObjectReference { return &meta.LocalObjectReference{Name: name} }

func (b *bed) openPulls(numbers ...int) {
	for _, number := range numbers {
		b.forge.Put(forges.Pull{Number: number, Branch: "topic", Base: "main"})
	}
}

func (b *bed) numbers() (numbers []int64) {
	b.Helper()
	requests, err := b.client.Open(b.Context(), b.query)
	if err != nil {
		b.Fatal(err)
	}
	for _, request := range requests {
		numbers = append(numbers, request.Number)
	}
	return numbers
}

func (b *bed) fails(reason, text string) {
	b.Helper()
	requests, err := b.client.Open(b.Context(), b.query)
	if err == nil || requests != nil {
		b.Fatalf("got %v and %v, want only an error", requests, err)
	}
	if got := problem.From(err); got.Reason != reason || !strings.Contains(got.Message, text) || strings.Contains(err.Error(), token) {
		b.Errorf("got %s: %v, want %s with %q and without the token", got.Reason, err, reason, text)
	}
}
