package keyservice

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/fluxcd/pkg/auth"
	"github.com/fluxcd/pkg/auth/generic"
	"github.com/golang-jwt/jwt/v5"

	"github.com/releasepreview/releasepreview/internal/sops"
)

const vaultEntry = "sops.vault-token"

// vault uses the transit engine of Vault or OpenBao.
func (s *Service) vault(ctx context.Context, as sops.Identity, key sops.MasterKey) ([]byte, error) {
	server := key.Fields["vault_address"]
	address, err := url.JoinPath(server, "v1", key.Fields["engine_path"], "decrypt", key.Fields["key_name"])
	if err != nil {
		return nil, errBadKey
	}
	token, err := s.vaultToken(ctx, as, server)
	if err != nil {
		return nil, err
	}
	answer, err := post[struct{ Data struct{ Plaintext []byte } }](ctx, s, address, map[string]any{"ciphertext": key.Encrypted}, withHeader("X-Vault-Token", token))
	return answer.Data.Plaintext, err
}

// vaultToken follows kustomize-controller's order: the Secret, a login if any is configured, the environment.
func (s *Service) vaultToken(ctx context.Context, as sops.Identity, server string) (string, error) {
	if token := strings.TrimSpace(string(as.Secret[vaultEntry])); token != "" {
		return token, nil
	}
	if as.VaultLogins != nil {
		return s.vaultLogin(ctx, as, server)
	}
	if token := os.Getenv("VAULT_TOKEN"); token != "" {
		return token, nil
	}
	return "", errors.New("the decryption Secret has no " + vaultEntry + ", and no other login is configured")
}

// vaultLogin trades a ServiceAccount's token for one of Vault's, under the role NAMESPACE_NAME.
func (s *Service) vaultLogin(ctx context.Context, as sops.Identity, server string) (string, error) {
	address, err := url.JoinPath(server, "v1", as.VaultLogins[server])
	if err != nil || as.VaultLogins[server] == "" {
		return "", errors.New("kustomize-controller's --sops-vault-configmap has no login path for its address")
	}
	issued, err := auth.GetAccessToken(ctx, generic.Provider{}, s.workloadIdentity(as, auth.WithAudiences(server))...)
	token, isToken := issued.(*generic.Token)
	var claims jwt.RegisteredClaims
	if err == nil && isToken {
		_, _, err = jwt.NewParser().ParseUnverified(token.Token, &claims)
	}
	if err != nil || !isToken {
		return "", loginFailed(as, vaultEntry)
	}
	role := strings.Replace(strings.TrimPrefix(claims.Subject, "system:serviceaccount:"), ":", "_", 1)
	type login struct {
		Auth struct {
			ClientToken string `json:"client_token"`
		}
	}
	answer, err := post[login](ctx, s, address, map[string]any{"role": role, "jwt": token.Token}, func(*http.Request, []byte) error { return nil })
	if err != nil || answer.Auth.ClientToken == "" {
		return "", errors.New("the login under the role " + role + " failed")
	}
	return answer.Auth.ClientToken, nil
}
