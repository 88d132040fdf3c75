// Package lab is the test bed: a real control plane, local Git, chart and
// registry servers, and the real controller binary under the shipped RBAC.
//
// With FLUX_BIN set, the four real Flux controllers deploy production, and a
// Fleet can be merged to see what they do. Without it, production is restored
// from snapshots of what they wrote, and stand-ins serve artifacts and route
// events. Nothing here imports the product's internal packages, so the product
// never supplies its own expected result.
package lab

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"github.com/go-logr/logr"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
)

const (
	// Namespace is where Flux and the controller run.
	Namespace = "flux-system"
	// ServiceAccount is the controller's identity.
	ServiceAccount = "preview-controller"

	fieldManager = "lab"
	waitLimit    = 5 * time.Minute
)

// Lab is one cluster and the servers around it.
type Lab struct {
	*controlplane.ControlPlane
	// Client has full access and no cache.
	Client client.Client
	// Root is the project's checkout.
	Root string
	// Sources serves /git/<name>, /helm/<name> and an OCI registry. Its host replaces LAB_HOST.
	Sources *Server
	// Artifacts is where the URLs in the sources' statuses lead.
	Artifacts *Server
	// Events is the address of notification-controller, or of its stand-in.
	Events *Server
	// Webhook is the endpoint of every Provider.
	Webhook *Server

	// rendering is set by StartRendering.
	rendering bool
	proxy     *Server
	dir       string
	charts    *chartStore
	artifacts *fileStore
	pushed    sync.Map // what PushArtifact served, by image
	sent      inbox
	delivered inbox
	cleanups  []func()

	operatorOnce sync.Once
	operatorErr  error
}

// Start brings up everything but the controller; see StartController.
func Start(ctx context.Context) (*Lab, error) { return start(ctx, false) }

func start(ctx context.Context, rendering bool) (*Lab, error) {
	ctrllog.SetLogger(logr.Discard())
	l := &Lab{rendering: rendering, charts: newChartStore(), artifacts: &fileStore{}}
	if err := l.start(ctx); err != nil {
		l.Stop()
		return nil, err
	}
	return l, nil
}

// Stop ends everything that the lab started, and removes its files.
func (l *Lab) Stop() {
	for _, cleanup := range slices.Backward(l.cleanups) {
		cleanup()
	}
	l.cleanups = nil
}

// RealFlux reports whether the real Flux controllers run, rather than stand-ins.
func (l *Lab) RealFlux() bool { return controlplane.FluxBin() != "" }

// Helm4 reports whether the HelmRelease CRD is that of a helm-controller built on Helm 4.
func (l *Lab) Helm4(ctx context.Context) (bool, error) {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := l.Client.Get(ctx, client.ObjectKey{Name: "helmreleases.helm.toolkit.fluxcd.io"}, &crd); err != nil {
		return false, err
	}
	return slices.ContainsFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		_, found := v.Schema.OpenAPIV3Schema.Properties["spec"].Properties["install"].Properties["serverSideApply"]
		return found
	}), nil
}

func (l *Lab) start(ctx context.Context) (err error) {
	if l.Root, err = controlplane.ModuleRoot(); err != nil {
		return err
	}
	if l.dir, err = os.MkdirTemp("", "lab-"); err != nil {
		return err
	}
	l.onStop(func() { _ = os.RemoveAll(l.dir) })
	l.proxy = l.serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "the lab is offline", http.StatusForbidden)
	}))
	if err := l.startCluster(ctx); err != nil {
		return err
	}
	if err := l.serveSources(); err != nil {
		return err
	}
	l.Webhook = l.serve(l.delivered.record(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})))

	if l.RealFlux() {
		return l.startFlux(ctx)
	}
	l.Artifacts = l.serve(l.artifacts)
	l.Events = l.serve(l.sent.record(&notificationStandIn{lab: l}))
	return l.runStandIns(l.addSourceStandIns)
}

func (l *Lab) startCluster(ctx context.Context) (err error) {
	l.ControlPlane, err = controlplane.Start(controlplane.Options{
		AuditUsers: []string{controlplane.ServiceAccountUser(Namespace, ServiceAccount)},
	})
	if err != nil {
		return err
	}
	l.onStop(l.ControlPlane.Stop)
	l.Config.WarningHandler = rest.NoWarnings{}

	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, v1alpha1.AddToScheme,
		helmv2.AddToScheme, kustomizev1.AddToScheme, notificationv1.AddToScheme, sourcev1.AddToScheme)
	if err := builder.AddToScheme(scheme); err != nil {
		return err
	}
	if l.Client, err = client.New(l.Config, client.Options{Scheme: scheme, FieldOwner: fieldManager}); err != nil {
		return err
	}
	return l.Apply(ctx, "{apiVersion: v1, kind: Namespace, metadata: {name: "+Namespace+"}}")
}

func (l *Lab) onStop(cleanup func()) { l.cleanups = append(l.cleanups, cleanup) }

func (l *Lab) path(parts ...string) string {
	return filepath.Join(append([]string{l.dir}, parts...)...)
}

// environment is all that a child process inherits: none of the user's credentials or proxies.
func (l *Lab) environment(kubeconfig string) []string {
	return append(l.Offline(),
		"PATH="+os.Getenv("PATH"), "HOME="+l.dir, "TMPDIR="+l.dir,
		"KUBECONFIG="+kubeconfig, "RUNTIME_NAMESPACE="+Namespace, "AWS_EC2_METADATA_DISABLED=true", "NOTIFICATIONS_DISABLED=true",
	)
}

// Offline returns variables that keep a Go program on loopback. It hands every other request
// to a proxy of the lab's, which refuses it, and so does not even look the host's name up.
func (l *Lab) Offline() []string {
	return []string{"HTTP_PROXY=" + l.proxy.URL, "HTTPS_PROXY=" + l.proxy.URL}
}

// Eventually calls check until it succeeds. If time runs out, it returns check's last complaint.
func Eventually(ctx context.Context, check func() error) error {
	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	var last error
	for pause := 20 * time.Millisecond; ; pause = min(pause*3/2, 500*time.Millisecond) {
		err := check()
		if err == nil {
			return nil
		}
		if last == nil || !errors.Is(err, context.DeadlineExceeded) {
			last = err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("gave up waiting: %w", last)
		case <-time.After(pause):
		}
	}
}
