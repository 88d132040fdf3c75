package keyservice

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"

	fluxgcp "github.com/fluxcd/pkg/auth/gcp"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/google"

	"github.com/releasepreview/releasepreview/internal/sops"
)

const gcpEntry = "sops.gcp-kms"

var gcpKey = regexp.MustCompile(`^projects/[\w.:-]+/locations/[\w-]+/keyRings/[\w-]+/cryptoKeys/[\w-]+$`)

func (s *Service) gcp(ctx context.Context, as sops.Identity, key sops.MasterKey) ([]byte, error) {
	name := key.Fields["resource_id"]
	if !gcpKey.MatchString(name) {
		return nil, errBadKey
	}
	tokens := fluxgcp.NewTokenSource(ctx, s.workloadIdentity(as)...)
	if entry, found := as.Secret[gcpEntry]; found {
		var err error
		if tokens, err = s.gcpTokens(ctx, entry); err != nil {
			return nil, err
		}
	}
	token, err := tokens.Token()
	if err != nil {
		return nil, loginFailed(as, gcpEntry)
	}
	answer, err := post[struct{ Plaintext []byte }](ctx, s, "https://cloudkms.googleapis.com/v1/"+name+":decrypt",
		map[string]any{"ciphertext": key.Encrypted}, withHeader("Authorization", "Bearer "+token.AccessToken))
	return answer.Plaintext, err
}

func (s *Service) gcpTokens(ctx context.Context, entry []byte) (oauth2.TokenSource, error) {
	var file struct{ Type google.CredentialsType }
	if json.Unmarshal(entry, &file) != nil {
		return nil, invalidEntry(gcpEntry)
	}
	// The other types name a file or program that yields a token, and a server to send that to.
	if file.Type != google.ServiceAccount && file.Type != google.AuthorizedUser {
		return nil, errors.New(gcpEntry + " holds no key of a service account or user, and would have a preview read its own files")
	}
	credentials, err := google.CredentialsFromJSONWithType(context.WithValue(ctx, oauth2.HTTPClient, s.http), entry, file.Type, "https://www.googleapis.com/auth/cloudkms")
	if err != nil {
		return nil, invalidEntry(gcpEntry)
	}
	return credentials.TokenSource, nil
}
