// Command preview-ui serves the page in a cluster, to viewers who sign in with OpenID Connect.
package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/fluxcd/pkg/runtime/logger"
	"github.com/spf13/pflag"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/releasepreview/releasepreview/internal/ui"
	"github.com/releasepreview/releasepreview/internal/ui/login"
	"github.com/releasepreview/releasepreview/internal/version"
)

const (
	name = "preview-ui"

	// These come in the environment, from the same Secret. Arguments can be read by whoever can list a node's processes.
	clientSecretVariable = "OIDC_CLIENT_SECRET"
	authoritiesVariable  = "OIDC_CA_CERTIFICATES"
)

type options struct {
	address, externalURL string
	login                login.Options
	log                  logger.Options
	printVersion         bool
}

func parseFlags() *options {
	o, flags := &options{}, pflag.CommandLine
	flags.StringVar(&o.address, "addr", ":9080", "Address of the page and of /healthz.")
	flags.StringVar(&o.externalURL, "external-url", "", "Where browsers reach the page. The provider must allow the redirect to <external-url>/auth/callback.")
	flags.StringVar(&o.login.Issuer, "oidc-issuer-url", "", "The provider's issuer.")
	flags.StringVar(&o.login.ClientID, "oidc-client-id", "", "The page's client at the provider. Its secret, if it has one, is in "+clientSecretVariable+".")
	flags.StringSliceVar(&o.login.Scopes, "oidc-scopes", []string{"email", "profile"}, "Scopes to ask for, besides openid.")
	flags.StringVar(&o.login.Claims.Username, "oidc-username-claim", "email", "The claim that gives the user's name for RBAC.")
	flags.StringVar(&o.login.Claims.UsernamePrefix, "oidc-username-prefix", "", "Text to put before the user's name.")
	flags.StringVar(&o.login.Claims.Groups, "oidc-groups-claim", "groups", "The claim that gives the user's groups for RBAC.")
	flags.StringVar(&o.login.Claims.GroupsPrefix, "oidc-groups-prefix", "", "Text to put before each group.")
	flags.BoolVar(&o.printVersion, "version", false, "Print the version and exit.")
	o.log.BindFlags(flags)
	pflag.Parse()
	return o
}

func main() {
	o := parseFlags()
	if o.printVersion {
		fmt.Println(name, version.String())
		return
	}
	logger.SetLogger(logger.NewLogger(o.log))
	if err := run(signals.SetupSignalHandler(), o); err != nil {
		log.Log.Error(err, "the page stopped")
		os.Exit(1)
	}
}

func run(ctx context.Context, o *options) error {
	if err := o.complete(); err != nil {
		return err
	}
	door, err := login.New(ctx, o.login)
	if err != nil {
		return err
	}
	cluster, err := config.GetConfig()
	if err != nil {
		return err
	}
	// The API server's fairness rules limit us.
	cluster.QPS, cluster.UserAgent = -1, name+"/"+version.String()
	page, err := ui.Shared(ctx, cluster, o.login.ExternalURL.Path, door)
	if err != nil {
		return fmt.Errorf("listing previews: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("/", page)
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	listener, err := net.Listen("tcp", o.address)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	log.Log.Info("starting", "version", version.String(), "url", o.login.ExternalURL.String())
	return ui.Serve(ctx, listener, mux)
}

// complete checks the flags, and adds what the environment holds.
func (o *options) complete() (err error) {
	if o.login.ExternalURL, err = login.ParseURL(o.externalURL); err != nil {
		return fmt.Errorf("--external-url: %w", err)
	}
	if _, err := login.ParseURL(o.login.Issuer); err != nil {
		return fmt.Errorf("--oidc-issuer-url: %w", err)
	}
	// Kubernetes leaves a reference as it is if the Secret lacks the key.
	if o.login.ClientID == "" || strings.HasPrefix(o.login.ClientID, "$(") {
		return fmt.Errorf("--oidc-client-id: %q is no client's ID", o.login.ClientID)
	}
	o.login.ClientSecret = strings.TrimSpace(os.Getenv(clientSecretVariable))
	transport := http.DefaultTransport.(*http.Transport).Clone()
	if certificates := os.Getenv(authoritiesVariable); certificates != "" {
		transport.TLSClientConfig = &tls.Config{RootCAs: x509.NewCertPool()}
		if !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM([]byte(strings.TrimPrefix(certificates, "\ufeff"))) {
			return errors.New(authoritiesVariable + " holds no PEM certificate")
		}
	}
	o.login.Client = &http.Client{Transport: transport, Timeout: 15 * time.Second}
	return nil
}
