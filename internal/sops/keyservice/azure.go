package keyservice

import (
	"context"
	"encoding/base64"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"
	fluxazure "github.com/fluxcd/pkg/auth/azure"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/sops"
)

const azureEntry = "sops.azure-kv"

var (
	// azureVault matches only Azure's own domains, since the token is good for every vault under one.
	azureVault = regexp.MustCompile(`^https://[a-z0-9-]+\.((vault|managedhsm)\.(azure\.net|azure\.cn|usgovcloudapi\.net))(:443)?/?$`)
	azureName  = regexp.MustCompile(`^[A-Za-z0-9-]*$`)
)

func (s *Service) azure(ctx context.Context, as sops.Identity, key sops.MasterKey) ([]byte, error) {
	vault, name, version := azureVault.FindStringSubmatch(strings.ToLower(key.Fields["vault_url"])), key.Fields["name"], key.Fields["version"]
	if vault == nil || !azureName.MatchString(name+version) {
		return nil, errBadKey
	}
	address, err := url.JoinPath(vault[0], "keys", name, version, "decrypt")
	if err != nil {
		return nil, errBadKey
	}
	credential := fluxazure.NewTokenCredential(ctx, s.workloadIdentity(as)...)
	if entry, found := as.Secret[azureEntry]; found {
		if credential, err = s.azureCredential(entry); err != nil {
			return nil, invalidEntry(azureEntry)
		}
	}
	token, err := credential.GetToken(ctx, policy.TokenRequestOptions{Scopes: []string{"https://" + vault[1] + "/.default"}})
	if err != nil {
		return nil, loginFailed(as, azureEntry)
	}
	answer, err := post[struct{ Value string }](ctx, s, address+"?api-version=7.5",
		map[string]any{"alg": "RSA-OAEP-256", "value": key.Encrypted}, withHeader("Authorization", "Bearer "+token.Token))
	if err != nil {
		return nil, err
	}
	return base64.RawURLEncoding.DecodeString(strings.TrimRight(answer.Value, "="))
}

// azureEntryFields are Flux's own, and those that `az ad sp create-for-rbac` prints.
type azureEntryFields struct {
	TenantID            string `json:"tenantId"`
	ClientID            string `json:"clientId"`
	ClientSecret        string `json:"clientSecret"`
	Certificate         string `json:"clientCertificate"`
	CertificatePassword string `json:"clientCertificatePassword"`
	SendChain           bool   `json:"clientCertificateSendChain"`
	AuthorityHost       string `json:"authorityHost"`

	Tenant   string `json:"tenant"`
	AppID    string `json:"appId"`
	Password string `json:"password"`
}

func (s *Service) azureCredential(entry []byte) (azcore.TokenCredential, error) {
	// PowerShell saves the file as UTF-16.
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), entry)
	var f azureEntryFields
	if err := errors.Join(err, yaml.Unmarshal(text, &f)); err != nil {
		return nil, err
	}
	options := azcore.ClientOptions{Transport: s.http}
	options.Cloud.ActiveDirectoryAuthorityHost = f.AuthorityHost
	switch isApplication := f.TenantID != "" && f.ClientID != ""; {
	case isApplication && f.ClientSecret != "":
		return azidentity.NewClientSecretCredential(f.TenantID, f.ClientID, f.ClientSecret, &azidentity.ClientSecretCredentialOptions{ClientOptions: options})
	case isApplication && f.Certificate != "":
		certificates, key, err := azidentity.ParseCertificates([]byte(f.Certificate), []byte(f.CertificatePassword))
		if err != nil {
			return nil, err
		}
		return azidentity.NewClientCertificateCredential(f.TenantID, f.ClientID, certificates, key,
			&azidentity.ClientCertificateCredentialOptions{ClientOptions: options, SendCertificateChain: f.SendChain})
	case f.Tenant != "" && f.AppID != "" && f.Password != "":
		return azidentity.NewClientSecretCredential(f.Tenant, f.AppID, f.Password, &azidentity.ClientSecretCredentialOptions{ClientOptions: options})
	case f.ClientID != "":
		return azidentity.NewManagedIdentityCredential(&azidentity.ManagedIdentityCredentialOptions{ClientOptions: options, ID: azidentity.ClientID(f.ClientID)})
	default:
		return nil, errors.New("it names no identity")
	}
}
