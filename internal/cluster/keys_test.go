package cluster

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"filippo.io/age"
	"filippo.io/age/armor"
	authenticationv1 "k8s.io/api/authentication/v1"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/sops/keyservice"
)

// serveVault stands in for Vault. Its transit key is the test's age key, and its login has the API server review the token.
func (b *bed) serveVault(requests *atomic.Int32) string {
	identities, err := age.ParseIdentities(strings.NewReader(b.fixture("test.agekey")))
	b.must(err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		var asked struct{ Role, JWT, Ciphertext string }
		_ = json.NewDecoder(r.Body).Decode(&asked)
		review := &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: asked.JWT, Audiences: []string{"http://" + r.Host}}}
		if r.URL.Path == "/v1/auth/cluster/login" && asked.Role == b.ns+"_reader" && shared.client.Create(r.Context(), review) == nil && review.Status.Authenticated {
			_, _ = io.WriteString(w, `{"auth": {"client_token": "granted"}}`)
			return
		}
		plain, err := age.Decrypt(armor.NewReader(strings.NewReader(asked.Ciphertext)), identities...)
		if err != nil || r.URL.Path != "/v1/sops/decrypt/fleet" || r.Header.Get("X-Vault-Token") != "granted" {
			http.Error(w, "denied", http.StatusForbidden)
			return
		}
		key, _ := io.ReadAll(plain)
		_, _ = fmt.Fprintf(w, `{"data": {"plaintext": %q}}`, base64.StdEncoding.EncodeToString(key))
	}))
	b.Cleanup(server.Close)
	return server.URL
}

// Whether an encrypted text is code is decided before it is opened, and a key service may fail once.
func TestWhatCannotBeDecryptedIsCode(t *testing.T) {
	b := newBed(t, root+secret("keys", "sops.vault-token: granted")+secret("variables", "TOKEN: plum-otter"),
		nested.with(files{"root/apps.yaml": kustomizationOf("apps", decrypts, "postBuild: {substituteFrom: [{kind: Secret, name: variables}]}")}))
	state := b.state(b.request(), secrets.Real, files{"apps/secret.yaml": "sops:secret2.yaml"})
	out, err := settle(b.ctx, state, func() (*output, error) { return state.build(b.ctx, manifest.NewKey(kustomizationKind, b.ns, "apps")) })
	b.must(err)
	if !out.isCode(out.find(manifest.NewKey(secretKind, b.ns, "private"))) {
		t.Error("it would be substituted with real secrets")
	}
}

func TestKeyService(t *testing.T) {
	for name, decryption := range map[string]string{"token": decrypts, "account": "decryption: {provider: sops, serviceAccountName: reader}"} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t, root+secret("keys", "sops.vault-token: granted")+object("v1", "ServiceAccount", "reader", ""), nested.with(files{"root/apps.yaml": kustomizationOf("apps", decryption)}))
			var known, foreign atomic.Int32
			vault, other := b.serveVault(&known), b.serveVault(&foreign)
			encrypted := func(fixture, address string) string {
				return strings.NewReplacer("    age:\n", "    hc_vault:\n", "          recipient:", "          vault_address: "+address+"\n          engine_path: sops\n          key_name: fleet\n          created_at:").Replace(b.fixture(fixture))
			}
			b.merge(files{"elsewhere/old.yaml": encrypted("secret1.yaml", vault)})
			b.apply("operator", configMap("vaults", fmt.Sprintf(`config.yaml: "instances: [{address: '%s', loginPath: auth/cluster/login}, {address: '%s', loginPath: auth/cluster/login}]"`, vault, other)))
			request, options := b.request(), shared.simulator.options
			request.Flux.Kustomize.SOPSVaultConfigMap, options.KeyService = b.ns+"/vaults", keyservice.New(keyservice.Options{Client: shared.client})
			base, err := New(options).Open(b.ctx, request)
			b.must(err)
			added := func(address string) (password string, findings []string) {
				state := base.Branch(b.push(files{"apps/secret.yaml": encrypted("secret2.yaml", address)}), secrets.New(secrets.Real))
				s, err := settle(b.ctx, state, func() (*fate, error) { return state.resolve(b.ctx, manifest.NewKey(secretKind, b.ns, "private")) })
				b.must(err)
				password, _ = dataEntry(s.object, "PASSWORD")
				return password, codes(s.findings)
			}
			if password, findings := added(vault); password != newSecret || len(findings) > 0 || known.Load() == 0 {
				t.Errorf("with production's key: %q, %v", password, findings)
			}
			if password, findings := added(other); password == newSecret || !slices.Equal(findings, []string{"NotChecked"}) || foreign.Load() > 0 {
				t.Errorf("with a key that the branch chose: %q, %v, after %d requests", password, findings, foreign.Load())
			}
		})
	}
}
