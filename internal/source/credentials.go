package source

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/runtime/secrets"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/google/go-containerregistry/pkg/authn"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// CloudAuth exchanges an identity for a login. Package cloudauth implements it,
// so that only the programs compile the clouds' SDKs.
type CloudAuth interface {
	Login(ctx context.Context, identity Identity) (Login, error)
}

// Identity is who a live source with a spec.provider fetches as.
type Identity struct {
	Source Ref
	// Provider is aws, azure, gcp or github.
	Provider string
	URL      string
	// ServiceAccount is in the source's namespace. If empty, the process's own identity is meant.
	ServiceAccount string
	// SecretData holds a GitHub App's key.
	SecretData map[string][]byte
	TLS        *tls.Config
	Proxy      *url.URL
}

// Login is a user and password, or a token.
type Login struct {
	Username, Password string
	BearerToken        string
}

// credentials are the contents of what a live source refers to.
type credentials struct {
	login Login
	// data is that of spec.secretRef.
	data        map[string][]byte
	pullSecrets []*corev1.Secret
	tls         *tls.Config
	proxy       *url.URL
	// fingerprint keeps apart the cached answers to different credentials.
	fingerprint string
}

// secretReader reads the objects that one source refers to.
type secretReader struct {
	live   client.Reader
	source Ref
	read   []map[string][]byte
}

func (s *secretReader) get(ctx context.Context, kind, name string, into client.Object) error {
	err := s.live.Get(ctx, client.ObjectKey{Namespace: s.source.Namespace, Name: name}, into)
	if apierrors.IsNotFound(err) {
		return s.unusable(kind, name, "does not exist")
	}
	if err != nil {
		return problem.From(fmt.Errorf("reading the credentials of %s: %w", s.source, err))
	}
	return nil
}

// secret returns an empty Secret for an empty name.
func (s *secretReader) secret(ctx context.Context, name string) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	if name == "" {
		return secret, nil
	}
	err := s.get(ctx, "Secret", name, secret)
	s.read = append(s.read, secret.Data)
	return secret, err
}

// unusable never quotes a parser's error, which may quote the secret.
func (s *secretReader) unusable(kind, name, fault string) error {
	return problem.Unable(v1alpha1.AccessDeniedReason, "%s/%s/%s, which %s logs in with, %s",
		kind, s.source.Namespace, name, s.source, fault).About(s.source.String())
}

func (d *Downloader) readCredentials(ctx context.Context, live client.Reader, spec remoteSpec, user *url.Userinfo) (c credentials, err error) {
	reader := &secretReader{live: live, source: spec.ref}
	secret, err := reader.secret(ctx, spec.secret)
	if err != nil {
		return c, err
	}
	c.data, c.login = secret.Data, loginFrom(spec, secret.Data, user)
	if c.tls, err = reader.tlsConfig(ctx, spec.certSecret, secret); err != nil {
		return c, err
	}
	if c.proxy, err = reader.proxyURL(ctx, spec.proxySecret); err != nil {
		return c, err
	}
	isGit := spec.ref.Kind == sourcev1.GitRepositoryKind
	if !isGit {
		if c.pullSecrets, err = reader.pullSecrets(ctx, spec.serviceAccount, secret); err != nil {
			return c, err
		}
	}
	// For a registry, Flux prefers any pull secret to the provider.
	usesCloud := spec.provider != "" && len(c.pullSecrets) == 0
	if usesCloud {
		if spec.serviceAccount, err = d.cloudAccount(ctx, live, spec); err != nil {
			return c, err
		}
	}
	c.fingerprint = lru.Key(reader.read, spec.provider, spec.serviceAccount)
	if usesCloud {
		c.login, err = d.cloudLogin(ctx, spec, c)
	}
	return c, err
}

// cloudAccount returns the ServiceAccount whose cloud identity source-controller takes on, or "" for its own.
func (d *Downloader) cloudAccount(ctx context.Context, live client.Reader, spec remoteSpec) (string, error) {
	// A HelmRepository always logs in as the controller, and a GitHub App with its key.
	if spec.serviceAccount != "" || spec.ref.Kind == sourcev1.HelmRepositoryKind || spec.provider == sourcev1.GitProviderGitHub || d.options.CloudAuth == nil {
		return spec.serviceAccount, nil
	}
	controller, err := flux.DetectSource(ctx, live, d.options.Flux)
	if err != nil {
		return "", problem.From(err)
	}
	return controller.DefaultServiceAccount, nil
}

func loginFrom(spec remoteSpec, data map[string][]byte, user *url.Userinfo) Login {
	if spec.ref.Kind == sourcev1.OCIRepositoryKind {
		return Login{} // It takes pull secrets only.
	}
	if token, ok := data["bearerToken"]; ok && spec.ref.Kind == sourcev1.GitRepositoryKind {
		return Login{BearerToken: string(token)}
	}
	login := Login{Username: string(data["username"]), Password: string(data["password"])}
	if login.Username == "" || strings.HasPrefix(spec.url, "ssh:") {
		login.Username = user.Username()
	}
	if login.Password == "" {
		login.Password, _ = user.Password()
	}
	return login
}

// tlsConfig reads certSecretRef, or else any certificates in secretRef.
func (s *secretReader) tlsConfig(ctx context.Context, name string, secret *corev1.Secret) (config *tls.Config, err error) {
	if name != "" {
		if secret, err = s.secret(ctx, name); err != nil {
			return nil, err
		}
	} else if !slices.ContainsFunc([]string{"ca.crt", "caFile", "tls.crt", "certFile"}, func(key string) bool { return len(secret.Data[key]) > 0 }) {
		return nil, nil
	}
	if config, err = secrets.TLSConfigFromSecret(ctx, secret, secrets.WithSystemCertPool()); err != nil {
		return nil, s.unusable("Secret", secret.Name, "holds no valid certificate")
	}
	return config, nil
}

func (s *secretReader) proxyURL(ctx context.Context, name string) (*url.URL, error) {
	secret, err := s.secret(ctx, name)
	if name == "" || err != nil {
		return nil, err
	}
	proxy, err := secrets.ProxyURLFromSecret(ctx, secret)
	if err != nil {
		return nil, s.unusable("Secret", name, "holds no valid proxy address")
	}
	return proxy, nil
}

func (s *secretReader) pullSecrets(ctx context.Context, serviceAccount string, own *corev1.Secret) ([]*corev1.Secret, error) {
	var all []*corev1.Secret
	if own.Name != "" {
		all = append(all, own)
	}
	var account corev1.ServiceAccount
	if serviceAccount != "" {
		if err := s.get(ctx, "ServiceAccount", serviceAccount, &account); err != nil {
			return nil, err
		}
	}
	for _, ref := range account.ImagePullSecrets {
		secret, err := s.secret(ctx, ref.Name)
		if err != nil {
			return nil, err
		}
		all = append(all, secret)
	}
	return all, nil
}

func (d *Downloader) cloudLogin(ctx context.Context, spec remoteSpec, c credentials) (Login, error) {
	if d.options.CloudAuth == nil {
		return Login{}, problem.Unable(v1alpha1.RefusedReason,
			"%s logs in through the provider %s, and this program has no cloud identity", spec.ref, spec.provider).About(spec.ref.String())
	}
	return d.logins.load(ctx, lru.Key(spec.ref, spec.url, c.fingerprint), func() (Login, int, error) {
		login, err := d.options.CloudAuth.Login(ctx, Identity{
			Source: spec.ref, Provider: spec.provider, URL: withoutUser(spec.url),
			ServiceAccount: spec.serviceAccount, SecretData: c.data, TLS: c.tls, Proxy: c.proxy,
		})
		if err != nil && ctx.Err() == nil {
			// An SDK's error holds request IDs, and sometimes the token that was refused.
			err = problem.Unable(v1alpha1.AccessDeniedReason,
				"the provider %s gave no credentials for %s; give previews the identity that source-controller uses for it",
				spec.provider, spec.ref).About(spec.ref.String())
		}
		return login, len(login.Password) + len(login.BearerToken), err
	})
}

// registryAuth picks the pull secret entry for a repository: the most specific one, as the kubelet does.
func (r *remote) registryAuth(host, repository string) authn.Authenticator {
	config := authn.AuthConfig{Username: r.login.Username, Password: r.login.Password, RegistryToken: r.login.BearerToken}
	best := -1
	for _, secret := range r.pullSecrets {
		entries := dockerAuths(secret)
		for _, scope := range slices.Sorted(maps.Keys(entries)) {
			rating := matchScope(scope, host, repository)
			if r.spec.ref.Kind == sourcev1.HelmRepositoryKind {
				rating = matchDockerHost(scope, r.url.Host)
			}
			if rating > best {
				config, best = entries[scope], rating
			}
		}
	}
	if config == (authn.AuthConfig{}) {
		return authn.Anonymous
	}
	return authn.FromConfig(config)
}

// matchDockerHost rates an entry as Docker does, whose rule Flux follows for a HelmRepository: the path is ignored, and the bare host wins.
func matchDockerHost(scope, host string) int {
	switch scopeHost, _ := splitScope(scope); {
	case scope == host:
		return 1
	case scopeHost == host:
		return 0
	default:
		return -1
	}
}

func splitScope(scope string) (host, prefix string) {
	host, prefix, _ = strings.Cut(strings.TrimPrefix(strings.TrimPrefix(scope, "https://"), "http://"), "/")
	return host, prefix
}

// dockerAuths finds no entries in a malformed Secret, so the registry's refusal is what gets reported.
func dockerAuths(secret *corev1.Secret) map[string]authn.AuthConfig {
	var file struct {
		Auths map[string]authn.AuthConfig `json:"auths"`
	}
	if json.Unmarshal(secret.Data[corev1.DockerConfigJsonKey], &file) != nil {
		_ = json.Unmarshal(secret.Data[corev1.DockerConfigKey], &file.Auths)
	}
	return file.Auths
}

// matchScope rates how closely an entry such as https://*.example.com/team fits, or returns -1.
func matchScope(scope, host, repository string) int {
	scopeHost, prefix := splitScope(scope)
	prefix = strings.Trim(strings.TrimPrefix(strings.TrimPrefix(prefix+"/", "v1/"), "v2/"), "/")
	labels := func(host string) string {
		if host == "docker.io" || host == "registry-1.docker.io" {
			host = "index.docker.io"
		}
		return strings.ReplaceAll(host, ".", "/")
	}
	matched, _ := path.Match(labels(scopeHost), labels(host))
	if !matched && scopeHost != host || !strings.HasPrefix(repository, prefix) {
		return -1
	}
	return len(scopeHost) + len(prefix)
}
