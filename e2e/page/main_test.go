// Package page tests the page on a real API server: the preview-ui binary with the rights and arguments of config/ui, and the plugin's local page.
// No controller runs. The tests write statuses and reports themselves, so these can be hostile.
package page

import (
	"context"
	"crypto/tls"
	"encoding/pem"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/process"
)

const (
	pageNamespace = "flux-system"
	pageAccount   = "preview-ui"
	waitLimit     = 2 * time.Minute
)

// All tests share these. Each has namespaces and users of its own.
var (
	plane    *controlplane.ControlPlane
	admin    client.Client
	provider *providerStandIn
	// binary is preview-ui, and site its external URL.
	binary, site string
	// network reaches the provider and the site, and nothing else.
	network http.RoundTripper
)

func TestMain(m *testing.M) {
	ctrllog.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func run(m *testing.M) (code int, err error) {
	dir, err := os.MkdirTemp("", "page-")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "preview-ui")
	built := make(chan error, 1)
	go func() {
		built <- combined(exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "../../cmd/preview-ui"))
	}()

	if plane, err = controlplane.Start(controlplane.Options{AuditUsers: []string{controlplane.ServiceAccountUser(pageNamespace, pageAccount)}}); err != nil {
		return 0, err
	}
	defer plane.Stop()
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme), <-built,
		combined(plane.Kubectl("create", "namespace", pageNamespace)),
		combined(plane.Kubectl("label", "namespace", pageNamespace, "pod-security.kubernetes.io/warn=restricted")),
		combined(plane.Kubectl("apply", "--server-side", "--warnings-as-errors", "--kustomize", "../../config/ui")),
		// The tests mostly wait.
		flag.Set("test.parallel", "12"),
	); err != nil {
		return 0, err
	}
	if admin, err = client.New(plane.Config, client.Options{Scheme: scheme}); err != nil {
		return 0, err
	}
	addresses, err := process.FreeAddresses(1)
	if err != nil {
		return 0, err
	}
	ingress := startIngress(addresses[0])
	defer ingress.Close()
	provider = startProvider()
	defer provider.Close()
	page, err := startPage(addresses[0], filepath.Join(dir, "log"))
	defer page.Kill()
	if err != nil {
		return 0, err
	}
	if code = m.Run(); strings.Contains(page.Log(), clientSecret) || strings.Contains(page.Log(), "panic") {
		return 0, fmt.Errorf("the page has logged its secret, or a panic:\n%s", page.Log())
	}
	return code, nil
}

func combined(cmd *exec.Cmd) error {
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

// startIngress stands in for what ends TLS before the page. Its host is another site than the provider's.
func startIngress(backend string) *httptest.Server {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: backend})
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	ingress := httptest.NewUnstartedServer(proxy)
	ingress.Config.ErrorLog = proxy.ErrorLog
	ingress.StartTLS()
	site = strings.Replace(ingress.URL, "127.0.0.1", "previews.test", 1) + "/ops"
	network = &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: ingress.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs, ServerName: "127.0.0.1"},
		DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(address)
			return new(net.Dialer).DialContext(ctx, "tcp", "127.0.0.1:"+port)
		},
	}
	return ingress
}

// startPage does what the kubelet would with the Deployment and its Secret.
func startPage(address, logPath string) (*process.Process, error) {
	ctx, cancel := context.WithTimeout(context.Background(), waitLimit)
	defer cancel()
	var deployment appsv1.Deployment
	kubeconfig, err := plane.ServiceAccountKubeconfig(ctx, pageNamespace, pageAccount)
	if err = errors.Join(err, admin.Get(ctx, client.ObjectKey{Namespace: pageNamespace, Name: "preview-ui"}, &deployment)); err != nil {
		return nil, err
	}
	cmd := exec.Command(binary, deployment.Spec.Template.Spec.Containers[0].Args...)
	cmd.Env = []string{"KUBECONFIG=" + kubeconfig}
	for _, variable := range deployment.Spec.Template.Spec.Containers[0].Env {
		cmd.Env = append(cmd.Env, variable.Name+"="+variable.Value)
	}
	for name, value := range map[string]string{
		"EXTERNAL_URL": site + "/", "OIDC_ISSUER_URL": provider.URL, "OIDC_CLIENT_ID": clientID, "OIDC_CLIENT_SECRET": clientSecret + "\r\n",
		"OIDC_CA_CERTIFICATES": "\ufeff" + string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: provider.Certificate().Raw})),
	} {
		cmd.Env = append(cmd.Env, name+"="+value)
		for i := range cmd.Args {
			cmd.Args[i] = strings.ReplaceAll(cmd.Args[i], "$("+name+")", value)
		}
	}
	cmd.Args = append(cmd.Args, "--addr="+address, "--oidc-username-prefix=sso:", "--log-level=debug")
	page, err := process.Start(cmd, logPath)
	if err != nil {
		return nil, err
	}
	return page, page.WaitReady(ctx, func() error {
		response, err := http.Get("http://" + address + "/healthz")
		if err != nil {
			return err
		}
		return response.Body.Close()
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually calls check until it has no complaint.
func eventually(t *testing.T, check func() (complaint string)) {
	t.Helper()
	for deadline := time.Now().Add(waitLimit); ; time.Sleep(100 * time.Millisecond) {
		complaint := check()
		if complaint == "" {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(complaint)
		}
	}
}
