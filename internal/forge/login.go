package forge

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/auth/githubapp"
	"github.com/fluxcd/pkg/runtime/secrets"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// login is how to reach a forge, and as whom.
type login struct {
	token string
	tls   *tls.Config
	proxy *url.URL
	// account is equal for logins that share a rate limit.
	account string
}

func (c *Client) login(ctx context.Context, q Query, at location) (l login, err error) {
	secret, err := c.tokenSecret(ctx, q, at)
	if err != nil {
		return l, err
	}
	if l.tls, err = c.certificates(ctx, q, secret); err != nil {
		return l, err
	}
	if l.proxy, err = c.proxy(ctx, q); err != nil {
		return l, err
	}
	if len(secret.Data[githubapp.KeyAppID]) > 0 && q.Filter.Provider == v1alpha1.ForgeGitHub {
		l.account = lru.Key(secret.Data, fmt.Sprint(l.proxy))
		l.token, err = c.appLogin(ctx, secret, at, l)
		return l, err
	}
	l.token = tokenIn(secret)
	if l.token == "" && q.Filter.SecretRef != nil {
		return l, unusable(secret, "has no token under password or bearerToken")
	}
	if remote, err := url.Parse(q.Production.Spec.URL); err == nil && l.token == "" && remote.Scheme != "ssh" && mayBorrow(q, at) {
		l.token, _ = remote.User.Password()
	}
	if strings.ContainsFunc(l.token, func(r rune) bool { return r < ' ' || r > '~' }) {
		return l, problem.Unable(v1alpha1.AccessDeniedReason, "the forge's token has a line break or another character that no token has")
	}
	l.account = lru.Key(l.token, fmt.Sprint(l.proxy))
	return l, nil
}

// mayBorrow reports whether production's credentials would stay in their namespace and on their host.
func mayBorrow(q Query, at location) bool {
	return at.productions && q.Production.Namespace == q.Namespace
}

// tokenSecret returns an empty Secret if the forge is to be asked without one.
func (c *Client) tokenSecret(ctx context.Context, q Query, at location) (*corev1.Secret, error) {
	own, productions := q.Filter.SecretRef, q.Production.Spec.SecretRef
	for _, named := range []*meta.LocalObjectReference{own, q.Filter.CertSecretRef} {
		if named != nil && productions != nil && *named == *productions && q.Production.Namespace == q.Namespace && !at.productions {
			return nil, problem.Unable(v1alpha1.RefusedReason,
				"Secret/%s/%s holds production's credentials, which go only to production's host; give %s a Secret of its own", q.Namespace, named.Name, at.site.Host)
		}
	}
	switch {
	case own != nil:
		return c.secret(ctx, q.Namespace, own.Name)
	case productions != nil && mayBorrow(q, at) && !strings.HasPrefix(q.Production.Spec.URL, "ssh:"):
		return c.secret(ctx, q.Namespace, productions.Name)
	default:
		return &corev1.Secret{}, nil
	}
}

// tokenIn reads only keys that a GitRepository would send too. The key "token" is not among
// them: it would let a tracker send out a ServiceAccount's or a Provider's.
func tokenIn(secret *corev1.Secret) string {
	password := string(secret.Data["password"])
	if len(secret.Data["identity"]) > 0 {
		password = "" // It is the passphrase of an SSH key.
	}
	return strings.TrimSpace(strings.TrimPrefix(cmp.Or(string(secret.Data["bearerToken"]), password), "\ufeff"))
}

func (c *Client) secret(ctx context.Context, namespace, name string) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	secret.Namespace, secret.Name = namespace, name
	err := c.live.Get(ctx, client.ObjectKeyFromObject(secret), secret)
	if apierrors.IsNotFound(err) {
		return nil, unusable(secret, "does not exist")
	}
	return secret, err
}

// unusable never quotes a parser's error, which may quote the secret.
func unusable(secret *corev1.Secret, fault string) error {
	return problem.Unable(v1alpha1.AccessDeniedReason, "Secret/%s/%s, which is needed to reach the forge, %s", secret.Namespace, secret.Name, fault)
}

func (c *Client) certificates(ctx context.Context, q Query, secret *corev1.Secret) (config *tls.Config, err error) {
	if named := q.Filter.CertSecretRef; named != nil {
		if secret, err = c.secret(ctx, q.Namespace, named.Name); err != nil {
			return nil, err
		}
	} else if !slices.ContainsFunc([]string{"ca.crt", "caFile", "tls.crt", "certFile"}, func(key string) bool { return len(secret.Data[key]) > 0 }) {
		return nil, nil
	}
	if config, err = secrets.TLSConfigFromSecret(ctx, secret, secrets.WithSystemCertPool()); err != nil {
		return nil, unusable(secret, "holds no valid certificate")
	}
	return config, nil
}

func (c *Client) proxy(ctx context.Context, q Query) (*url.URL, error) {
	named := q.Production.Spec.ProxySecretRef
	if named == nil || q.Production.Namespace != q.Namespace {
		return nil, nil
	}
	secret, err := c.secret(ctx, q.Namespace, named.Name)
	if err != nil {
		return nil, err
	}
	proxy, err := secrets.ProxyURLFromSecret(ctx, secret)
	if err != nil {
		return nil, unusable(secret, "holds no valid proxy address")
	}
	return proxy, nil
}

// appLogin asks the forge itself for a token, so that the App's signature goes nowhere else.
func (c *Client) appLogin(ctx context.Context, secret *corev1.Secret, at location, l login) (string, error) {
	issuer, err := url.Parse(cmp.Or(strings.TrimSpace(string(secret.Data[githubapp.KeyAppBaseURL])), "https://api.github.com"))
	if err != nil || !sameOrigin(issuer, at.api) {
		return "", unusable(secret, "is of a GitHub App on another host; set its "+githubapp.KeyAppBaseURL+" to "+at.api.String())
	}
	if cached, ok := c.appTokens.Get(l.account); ok && time.Now().Before(cached.until) {
		return cached.text, nil
	}
	data := maps.Clone(secret.Data)
	data[githubapp.KeyAppBaseURL] = []byte(at.api.String())
	_, token, err := githubapp.GetCredentials(ctx, githubapp.WithAppData(data), githubapp.WithTLSConfig(l.tls), githubapp.WithProxyURL(l.proxy))
	if err != nil {
		return "", unusable(secret, "is of a GitHub App for which "+at.api.Host+" gave no token")
	}
	// The token lasts for an hour.
	c.appTokens.Put(l.account, expiring{text: token, until: time.Now().Add(30 * time.Minute)}, len(token))
	return token, nil
}
