// Package keyservice decrypts SOPS data keys with the services that kustomize-controller supports:
// Vault and OpenBao, AWS KMS, Azure Key Vault and Google Cloud KMS. Each takes one request, which is
// made here; the logins are those of Flux's library and of the clouds' own.
package keyservice

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/fluxcd/pkg/auth"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/sops"
)

const (
	timeout = 15 * time.Second
	// A preview decrypts a file several times, and each of a branch's releases does so again.
	keepKey, keepFailure = 5 * time.Minute, 20 * time.Second
	maxAnswerBytes       = 1 << 20
)

// Options configure a Service.
type Options struct {
	// Client requests tokens for ServiceAccounts.
	Client client.Client
	// Transport, if set, replaces the default one for requests to key services.
	Transport http.RoundTripper
}

// Service implements sops.KeyService.
type Service struct {
	cluster client.Client
	http    *http.Client
	answers *lru.Cache[answer]
}

type answer struct {
	key     []byte
	err     error
	expires time.Time
}

// New returns a Service that has asked nothing yet.
func New(options Options) *Service {
	auth.EnableObjectLevelWorkloadIdentity() // The library has no other switch.
	// A redirect would take the credentials to a host that nobody has vouched for.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Service{cluster: options.Client, http: &http.Client{Transport: options.Transport, CheckRedirect: stay}, answers: lru.New[answer]("data-keys", 1<<20)}
}

// Decrypt sends the identity's credentials to the address in the key, so the caller must trust that.
func (s *Service) Decrypt(ctx context.Context, as sops.Identity, key sops.MasterKey) ([]byte, error) {
	service, supported := services[key.Kind]
	if !supported {
		return nil, fmt.Errorf("keys of the kind %.20s are not supported", key.Kind)
	}
	id := lru.Key(as, key)
	if known, ok := s.answers.Get(id); ok && time.Now().Before(known.expires) {
		return known.key, known.err
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	plain, err := service.decrypt(s, limited, as, key)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	keep := keepKey
	if err != nil {
		keep, err = keepFailure, fmt.Errorf("%s: %w", service.name, err)
	}
	s.answers.Put(id, answer{plain, err, time.Now().Add(keep)}, 256)
	return plain, err
}

// services return errors in their own words only: those of clients and servers may quote credentials.
var services = map[string]struct {
	name    string
	decrypt func(*Service, context.Context, sops.Identity, sops.MasterKey) ([]byte, error)
}{
	sops.Vault:         {"Vault", (*Service).vault},
	sops.AWSKMS:        {"AWS KMS", (*Service).aws},
	sops.AzureKeyVault: {"Azure Key Vault", (*Service).azure},
	sops.GCPKMS:        {"Google Cloud KMS", (*Service).gcp},
}

var errBadKey = errors.New("the file does not name a valid key")

func invalidEntry(name string) error {
	return fmt.Errorf("the entry %s of the decryption Secret is not valid", name)
}

// loginFailed says whose login that was.
func loginFailed(as sops.Identity, entry string) error {
	switch {
	case as.Secret[entry] != nil:
		return fmt.Errorf("the login with %s failed", entry)
	case as.ServiceAccount != "":
		return fmt.Errorf("the login as the ServiceAccount %s/%s failed", as.Namespace, as.ServiceAccount)
	default:
		return errors.New("the login as the controller's own pod failed; give it the identity that kustomize-controller has")
	}
}

// workloadIdentity selects the ServiceAccount, or else the pod's own identity.
func (s *Service) workloadIdentity(as sops.Identity, more ...auth.Option) []auth.Option {
	options := append([]auth.Option{auth.WithClient(s.cluster)}, more...)
	if as.ServiceAccount != "" {
		options = append(options, auth.WithServiceAccountNamespace(as.Namespace), auth.WithServiceAccountName(as.ServiceAccount))
	}
	return options
}

// post sends JSON, once authorize has completed the request, and decodes the answer.
func post[Answer any](ctx context.Context, s *Service, address string, question map[string]any, authorize func(request *http.Request, body []byte) error) (answer Answer, err error) {
	body, err := json.Marshal(question)
	if err != nil {
		return answer, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return answer, errBadKey
	}
	request.Header.Set("Content-Type", "application/json")
	if err := authorize(request, body); err != nil {
		return answer, err
	}
	response, err := s.http.Do(request)
	if err != nil {
		return answer, errors.New("the server cannot be reached, or its certificate is not trusted")
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return answer, fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&answer) != nil {
		return answer, errors.New("the server gave no usable answer")
	}
	return answer, nil
}

func withHeader(name, value string) func(*http.Request, []byte) error {
	return func(request *http.Request, _ []byte) error {
		request.Header.Set(name, value)
		return nil
	}
}
