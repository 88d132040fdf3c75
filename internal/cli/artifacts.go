package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"k8s.io/client-go/rest"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// Flux's own controllers read these variables when they run outside a cluster.
const (
	sourceControllerVariable = "SOURCE_CONTROLLER_LOCALHOST"
	sourceWatcherVariable    = "SOURCE_WATCHER_LOCALHOST"
	renderControllerVariable = "RENDER_CONTROLLER_LOCALHOST"
)

// answerTimeout ends a request that a network policy has silently dropped.
const answerTimeout = 15 * time.Second

// artifacts downloads production's artifacts from outside the cluster.
type artifacts struct {
	server *url.URL
	// proxy carries the user's credentials, so it goes to the API server alone.
	proxy, direct *http.Client
	// controllerAddress and watcherAddress, if set, are used in place of the proxy.
	controllerAddress, watcherAddress string
}

func newArtifacts(config *rest.Config, address string) (*artifacts, error) {
	a := &artifacts{direct: &http.Client{}, watcherAddress: os.Getenv(sourceWatcherVariable)}
	address = cmp.Or(address, os.Getenv(sourceControllerVariable))
	a.controllerAddress = strings.TrimSuffix(strings.TrimPrefix(address, "http://"), "/")
	if parsed, err := url.Parse("http://" + a.controllerAddress); err != nil || parsed.Host != a.controllerAddress {
		return nil, fmt.Errorf("the address of source-controller, %q, is not HOST:PORT", address)
	}
	transport, err := rest.TransportFor(kube.WithoutWrites(config))
	if err != nil {
		return nil, err
	}
	a.proxy = &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	a.server, _, err = rest.DefaultServerUrlFor(config)
	return a, err
}

// service is the Service that an artifact's URL names.
type service struct{ namespace, name, port string }

func serviceOf(address *url.URL) (service, bool) {
	labels := strings.Split(address.Hostname(), ".")
	// NAME.NAMESPACE cannot be told from a domain, unless the name is one of Flux's.
	short := len(labels) == 2 && strings.HasPrefix(labels[0], "source-")
	if !short && (len(labels) < 3 || labels[2] != "svc") {
		return service{}, false
	}
	return service{namespace: labels[1], name: labels[0], port: cmp.Or(address.Port(), "80")}, true
}

func (a *artifacts) fetch(ctx context.Context, location string) (io.ReadCloser, error) {
	address, err := url.Parse(location)
	if err != nil {
		return nil, problem.Unable(v1alpha1.ArtifactFailedReason, "a source reports an artifact whose URL cannot be read")
	}
	override, remedy := a.controllerAddress, "add --source-controller-addr localhost:9090"
	if strings.HasPrefix(address.Host, "source-watcher") {
		override, remedy = a.watcherAddress, "set "+sourceWatcherVariable+"=localhost:9090"
	}
	if strings.HasPrefix(address.Host, "render-controller") {
		override, remedy = os.Getenv(renderControllerVariable), "set "+renderControllerVariable+"=localhost:9090"
	}
	target, inCluster := serviceOf(address)
	if override != "" || !inCluster {
		address.Host = cmp.Or(override, address.Host)
		body, err := get(ctx, a.direct, address)
		if err != nil && ctx.Err() == nil {
			return nil, problem.Unable(v1alpha1.ArtifactFailedReason, "cannot download production's artifact from %s: %v", address.Host, err)
		}
		return body, err
	}
	// JoinPath resolves dots, so the artifact's path is cleaned first and cannot leave the proxy.
	file := (&url.URL{Path: "/"}).JoinPath(address.Path).Path
	body, err := get(ctx, a.proxy, a.server.JoinPath("api/v1/namespaces", target.namespace, "services", target.name+":"+target.port, "proxy", file))
	if err == nil || ctx.Err() != nil {
		return body, err
	}
	forward := fmt.Sprintf(`run "kubectl port-forward -n %s svc/%s 9090:%s" and %s`, target.namespace, target.name, target.port, remedy)
	if status, _ := errors.AsType[statusError](err); status == http.StatusForbidden {
		return nil, problem.Unable(v1alpha1.AccessDeniedReason,
			"downloading production's artifacts takes the right to get services/proxy in namespace %q; ask for it, or %s", target.namespace, forward)
	}
	return nil, problem.Unable(v1alpha1.ArtifactFailedReason,
		"cannot download production's artifact through the API server's proxy to %s/%s: %v; if a network policy keeps the API server out, %s", target.namespace, target.name, err, forward)
}

type statusError int

func (s statusError) Error() string {
	return fmt.Sprintf("it answered %d %s", int(s), http.StatusText(int(s)))
}

// get returns errors that quote no URL, since one may be signed.
func get(ctx context.Context, client *http.Client, address *url.URL) (io.ReadCloser, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		cancel(nil)
		return nil, errors.New("its URL is not valid")
	}
	silence := time.AfterFunc(answerTimeout, func() { cancel(fmt.Errorf("no answer within %s", answerTimeout)) })
	response, err := client.Do(request)
	silence.Stop()
	if err == nil && response.StatusCode == http.StatusOK {
		return cancellingBody{response.Body, cancel}, nil
	}
	defer cancel(nil)
	if err == nil {
		_ = response.Body.Close()
		return nil, statusError(response.StatusCode)
	}
	if dialing, ok := errors.AsType[*net.OpError](err); ok {
		return nil, dialing.Err
	}
	return nil, cmp.Or(context.Cause(ctx), errors.Unwrap(err), err)
}

type cancellingBody struct {
	io.ReadCloser
	cancel context.CancelCauseFunc
}

func (b cancellingBody) Close() error {
	defer b.cancel(nil)
	return b.ReadCloser.Close()
}
