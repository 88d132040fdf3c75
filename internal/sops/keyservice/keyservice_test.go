package keyservice

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/releasepreview/releasepreview/internal/sops"
)

const dataKey = "thirty-two bytes of a data key?>"

// clouds stands in for the key services, their login servers and the metadata endpoints, as their API docs describe them.
// A decryption succeeds only for the one login that the test expects.
type clouds struct {
	login       atomic.Value
	decryptions atomic.Int32
}

func (c *clouds) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	c.ServeHTTP(recorder, request)
	response := recorder.Result()
	response.Request = request
	return response, nil
}

func (c *clouds) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var body []byte
	if r.Body != nil {
		body, _ = io.ReadAll(r.Body)
	}
	answer := func(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }
	decrypt := func(header, question, format string, encoding *base64.Encoding) {
		if c.decryptions.Add(1); !strings.Contains(r.Header.Get(header), c.login.Load().(string)) || string(body) != question {
			http.Error(w, "denied to "+r.Header.Get(header), http.StatusForbidden)
			return
		}
		answer(format, encoding.EncodeToString([]byte(dataKey)))
	}
	w.Header().Set("Content-Type", "application/json")
	switch address := r.URL.Host + r.URL.Path; {
	case address == "vault.invalid/v1/team/sops/decrypt/fleet":
		decrypt("X-Vault-Token", `{"ciphertext":"wrapped"}`, `{"data":{"plaintext":%q}}`, base64.StdEncoding)
	case r.URL.Host == "moved.invalid":
		http.Redirect(w, r, "https://vault.invalid/v1/team/sops/decrypt/fleet", http.StatusTemporaryRedirect)
	case address == "kms.eu-west-1.amazonaws.com/" && r.Header.Get("X-Amz-Target") == "TrentService.Decrypt":
		decrypt("Authorization", `{"CiphertextBlob":"wrapped","EncryptionContext":{"team":"shop"},"KeyId":"arn:aws:kms:eu-west-1:111122223333:key/fleet"}`, `{"Plaintext":%q}`, base64.StdEncoding)
	case address == "shop.vault.azure.net/keys/fleet/v1/decrypt":
		decrypt("Authorization", `{"alg":"RSA-OAEP-256","value":"wrapped"}`, `{"value":%q}`, base64.RawURLEncoding)
	case address == "cloudkms.googleapis.com/v1/projects/shop/locations/global/keyRings/sops/cryptoKeys/fleet:decrypt":
		decrypt("Authorization", `{"ciphertext":"wrapped"}`, `{"plaintext":%q}`, base64.StdEncoding)

	case address == "sts.eu-west-1.amazonaws.com/" && strings.Contains(r.Header.Get("Authorization"), "=from-secret/") && strings.Contains(string(body), "role%2Freader"):
		answer(`<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>from-role</AccessKeyId><SecretAccessKey>s</SecretAccessKey>` +
			`<SessionToken>t</SessionToken><Expiration>2099-01-01T00:00:00Z</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>`)
	case address == "login.invalid/token":
		answer(`{"access_token":"from-secret","expires_in":3600}`)
	case address == "login.microsoftonline.com/common/discovery/instance":
		answer(`{"tenant_discovery_endpoint":"https://login.microsoftonline.com/shop/v2.0/.well-known/openid-configuration"}`)
	case address == "login.microsoftonline.com/shop/v2.0/.well-known/openid-configuration":
		answer(`{"token_endpoint":"%[1]s/token","authorization_endpoint":"%[1]s/authorize","issuer":"%[1]s/v2.0"}`, "https://login.microsoftonline.com/shop")
	case address == "login.microsoftonline.com/shop/token" && strings.Contains(string(body), "vault.azure.net%2F.default"):
		answer(`{"access_token":"from-secret","expires_in":3600}`)

	case r.URL.Path == "/latest/api/token":
		w.Header().Set("X-Aws-Ec2-Metadata-Token-Ttl-Seconds", "60")
		answer("session")
	case r.URL.Path == "/latest/meta-data/iam/security-credentials/":
		answer("node")
	case r.URL.Path == "/latest/meta-data/iam/security-credentials/node":
		answer(`{"Code":"Success","AccessKeyId":"from-metadata","SecretAccessKey":"s","Token":"t","Expiration":"2099-01-01T00:00:00Z"}`)
	case r.URL.Path == "/azure/identity":
		answer(`{"access_token":"from-metadata%s","expires_on":"4070908800","token_type":"Bearer"}`, r.URL.Query().Get("client_id"))
	case strings.HasPrefix(r.URL.Path, "/computeMetadata/") && strings.HasSuffix(r.URL.Path, "/token"):
		answer(`{"access_token":"from-metadata","expires_in":3600,"token_type":"Bearer"}`)
	default:
		http.NotFound(w, r)
	}
}

// newClouds also points every lookup of the pod's own identity at the stand-in.
func newClouds(t *testing.T) *clouds {
	c := &clouds{}
	metadata := httptest.NewServer(c)
	t.Cleanup(metadata.Close)
	for name, value := range map[string]string{
		"HOME": t.TempDir(), "HTTP_PROXY": metadata.URL, "HTTPS_PROXY": metadata.URL, "NO_PROXY": "", "no_proxy": "",
		"AWS_EC2_METADATA_SERVICE_ENDPOINT": metadata.URL, "GCE_METADATA_HOST": metadata.Listener.Addr().String(),
		"IDENTITY_ENDPOINT": metadata.URL + "/azure/identity", "IDENTITY_HEADER": "header",
	} {
		t.Setenv(name, value)
	}
	for _, name := range strings.Fields(`VAULT_TOKEN GOOGLE_APPLICATION_CREDENTIALS AWS_ACCESS_KEY_ID AWS_PROFILE AWS_CONFIG_FILE AWS_SHARED_CREDENTIALS_FILE
		AWS_WEB_IDENTITY_TOKEN_FILE AWS_CONTAINER_CREDENTIALS_FULL_URI AWS_CONTAINER_CREDENTIALS_RELATIVE_URI AWS_EC2_METADATA_DISABLED AWS_ENDPOINT_URL_KMS
		AWS_CA_BUNDLE AZURE_CLIENT_ID AZURE_TENANT_ID AZURE_FEDERATED_TOKEN_FILE`) {
		t.Setenv(name, "") // This has the old value put back.
		if err := os.Unsetenv(name); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func masterKey(kind string, fields ...string) sops.MasterKey {
	key := sops.MasterKey{Kind: kind, Encrypted: "wrapped", Fields: map[string]string{}}
	maps.Copy(key.Fields, map[string]map[string]string{
		sops.Vault:         {"vault_address": "https://vault.invalid", "engine_path": "team/sops", "key_name": "fleet"},
		sops.AWSKMS:        {"arn": "arn:aws:kms:eu-west-1:111122223333:key/fleet", "context__map_team": "shop"},
		sops.AzureKeyVault: {"vault_url": "https://shop.vault.azure.net", "name": "fleet", "version": "v1"},
		sops.GCPKMS:        {"resource_id": "projects/shop/locations/global/keyRings/sops/cryptoKeys/fleet"},
	}[kind])
	if len(fields) > 0 {
		key.Fields[fields[0]] = fields[1]
	}
	return key
}

func TestDecrypt(t *testing.T) {
	c := newClouds(t)
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	google, _ := json.Marshal(map[string]string{"type": "service_account", "token_uri": "https://login.invalid/token",
		"private_key": string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(private)}))})
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`{"tenant": "shop", "appId": "app", "password": "p"}` + "\r\n")
	const awsKeys = "aws_access_key_id: from-secret\naws_secret_access_key: s"
	entries := map[string]string{sops.Vault: vaultEntry, sops.AWSKMS: awsEntry, sops.AzureKeyVault: azureEntry, sops.GCPKMS: gcpEntry}
	for name, test := range map[string]struct {
		key          sops.MasterKey
		entry, login string
		fails        string
	}{
		"Vault token":            {key: masterKey(sops.Vault), entry: "from-secret\r\n", login: "from-secret"},
		"AWS keys":               {key: masterKey(sops.AWSKMS), entry: awsKeys, login: "=from-secret/"},
		"AWS role":               {key: masterKey(sops.AWSKMS, "role", "arn:aws:iam::111122223333:role/reader"), entry: awsKeys, login: "=from-role/"},
		"AWS metadata":           {key: masterKey(sops.AWSKMS), login: "=from-metadata/"},
		"Azure client secret":    {key: masterKey(sops.AzureKeyVault), entry: "{tenantId: shop, clientId: app, clientSecret: p}", login: "Bearer from-secret"},
		"Azure CLI's, in UTF-16": {key: masterKey(sops.AzureKeyVault), entry: wide, login: "Bearer from-secret"},
		"Azure managed identity": {key: masterKey(sops.AzureKeyVault), entry: "clientId: -chosen", login: "Bearer from-metadata-chosen"},
		"Azure metadata":         {key: masterKey(sops.AzureKeyVault), login: "Bearer from-metadata"},
		"Google account key":     {key: masterKey(sops.GCPKMS), entry: string(google), login: "Bearer from-secret"},
		"Google metadata":        {key: masterKey(sops.GCPKMS), login: "Bearer from-metadata"},

		"denied":            {key: masterKey(sops.Vault), entry: "from-secret", login: "another", fails: "Vault: the server answered 403 Forbidden"},
		"no token":          {key: masterKey(sops.Vault), fails: "no sops.vault-token"},
		"a redirect":        {key: masterKey(sops.Vault, "vault_address", "https://moved.invalid"), entry: "from-secret", fails: "answered 307"},
		"not Azure's host":  {key: masterKey(sops.AzureKeyVault, "vault_url", "https://shop.vault.azure.net.invalid"), fails: "does not name a valid key"},
		"a host in an ARN":  {key: masterKey(sops.AWSKMS, "arn", "arn:aws:kms:a.invalid/:1:key/a"), fails: "does not name a valid key"},
		"a broken entry":    {key: masterKey(sops.AWSKMS), entry: "[from-secret", fails: "sops.aws-kms of the decryption Secret is not valid"},
		"a file to be read": {key: masterKey(sops.GCPKMS), entry: `{"type": "external_account"}`, fails: "read its own files"},
		"another kind":      {key: masterKey("hckms"), fails: "not supported"},
	} {
		t.Run(name, func(t *testing.T) {
			c.login.Store(test.login)
			as, service := sops.Identity{Secret: map[string][]byte{}}, New(Options{Transport: c})
			if test.entry != "" {
				as.Secret[entries[test.key.Kind]] = []byte(test.entry)
			}
			got, err := service.Decrypt(t.Context(), as, test.key)
			if test.fails == "" && (err != nil || string(got) != dataKey) {
				t.Errorf("got %q, %v", got, err)
			}
			if test.fails != "" && (err == nil || !strings.Contains(err.Error(), test.fails) || strings.Contains(err.Error(), "from-secret")) {
				t.Errorf("got %v, want %q", err, test.fails)
			}
			before := c.decryptions.Load()
			if again, _ := service.Decrypt(t.Context(), as, test.key); string(again) != string(got) || c.decryptions.Load() != before {
				t.Error("the answer was not remembered")
			}
		})
	}
}
