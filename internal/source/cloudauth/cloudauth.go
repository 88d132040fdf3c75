// Package cloudauth logs in to registries and Git servers through the providers
// that Flux supports: AWS, Azure, Google Cloud and GitHub Apps.
package cloudauth

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/fluxcd/pkg/auth"
	"github.com/fluxcd/pkg/auth/githubapp"
	authutils "github.com/fluxcd/pkg/auth/utils"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/source"
)

// Options configure a Broker.
type Options struct {
	// Client requests tokens for the ServiceAccounts that sources name. Without it,
	// such sources are refused.
	Client client.Client
}

// Broker implements source.CloudAuth with Flux's own library.
type Broker struct{ options Options }

// New returns a Broker.
func New(options Options) *Broker {
	if options.Client != nil {
		auth.EnableObjectLevelWorkloadIdentity() // The library has no other switch.
	}
	return &Broker{options}
}

// Login exchanges an identity for short-lived credentials.
func (b *Broker) Login(ctx context.Context, identity source.Identity) (source.Login, error) {
	if identity.Provider == sourcev1.GitProviderGitHub {
		return gitHubLogin(ctx, identity)
	}
	var options []auth.Option
	if account := identity.ServiceAccount; account != "" {
		if b.options.Client == nil {
			return source.Login{}, errors.New("no client to request a ServiceAccount's token with")
		}
		options = append(options, auth.WithClient(b.options.Client),
			auth.WithServiceAccountNamespace(identity.Source.Namespace), auth.WithServiceAccountName(account))
	}
	if identity.Proxy != nil {
		options = append(options, auth.WithProxyURL(*identity.Proxy))
	}
	if identity.Source.Kind == sourcev1.GitRepositoryKind {
		return gitLogin(ctx, identity, options)
	}
	return registryLogin(ctx, identity, options)
}

func gitHubLogin(ctx context.Context, identity source.Identity) (source.Login, error) {
	username, password, err := githubapp.GetCredentials(ctx,
		githubapp.WithAppData(identity.SecretData), githubapp.WithTLSConfig(identity.TLS), githubapp.WithProxyURL(identity.Proxy))
	return source.Login{Username: username, Password: password}, err
}

func gitLogin(ctx context.Context, identity source.Identity, options []auth.Option) (source.Login, error) {
	repository, err := url.Parse(identity.URL)
	if err != nil {
		return source.Login{}, err
	}
	credentials, err := authutils.GetGitCredentials(ctx, identity.Provider, append(options, auth.WithGitURL(*repository))...)
	if err != nil {
		return source.Login{}, err
	}
	return source.Login{Username: credentials.Username, Password: credentials.Password, BearerToken: credentials.BearerToken}, nil
}

func registryLogin(ctx context.Context, identity source.Identity, options []auth.Option) (source.Login, error) {
	repository := strings.TrimPrefix(identity.URL, sourcev1.OCIRepositoryPrefix)
	authenticator, err := authutils.GetArtifactRegistryCredentials(ctx, identity.Provider, repository, options...)
	if err != nil {
		return source.Login{}, err
	}
	config, err := authenticator.Authorization()
	if err != nil {
		return source.Login{}, err
	}
	return source.Login{Username: config.Username, Password: config.Password, BearerToken: config.RegistryToken}, nil
}
