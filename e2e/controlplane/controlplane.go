// Package controlplane starts a real kube-apiserver and etcd on loopback, with
// RBAC on and the CRDs of Flux and of this project installed.
//
// There is no kubelet and no controller manager: pods never run, and nothing
// collects garbage, finishes deleting a namespace or aggregates ClusterRoles.
package controlplane

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"github.com/releasepreview/releasepreview/e2e/process"
)

const startTimeout = 5 * time.Minute

// Options adjust a control plane. The zero value suits most tests.
type Options struct {
	// AuditUsers turns the audit log on for the requests of these users.
	AuditUsers []string
	// SkipCRDs starts a plain cluster, which is quicker.
	SkipCRDs bool
	// APIServerFlags are added to kube-apiserver's command line.
	APIServerFlags []string
}

// ControlPlane is a running kube-apiserver and its etcd.
type ControlPlane struct {
	// Config gives full access, without client-side rate limits.
	Config *rest.Config
	// Kubeconfig is the path of a file that holds Config.
	Kubeconfig string
	// BinDir holds kube-apiserver, etcd and kubectl.
	BinDir string

	dir, etcdURL    string
	apiServerFlags  []string
	etcd, apiServer *process.Process
}

// Start returns once the API server is ready and serves every CRD.
func Start(opts Options) (*ControlPlane, error) {
	binDir, err := binaries()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "controlplane-")
	if err != nil {
		return nil, err
	}
	cp := &ControlPlane{BinDir: binDir, dir: dir}
	if err := cp.start(opts); err != nil {
		cp.Stop()
		return nil, err
	}
	return cp, nil
}

// Stop ends both servers and removes their data.
func (cp *ControlPlane) Stop() {
	cp.apiServer.Kill()
	cp.etcd.Kill()
	_ = os.RemoveAll(cp.dir)
}

// StopAPIServer begins an outage, which StartAPIServer ends. No data is lost.
func (cp *ControlPlane) StopAPIServer() { cp.apiServer.Kill() }

// StartAPIServer starts the API server and waits until it is ready.
func (cp *ControlPlane) StartAPIServer() error {
	probe, err := discovery.NewDiscoveryClientForConfig(cp.Config)
	if err != nil {
		return err
	}
	cmd := exec.Command(filepath.Join(cp.BinDir, "kube-apiserver"), cp.apiServerFlags...)
	cmd.Env = append(os.Environ(), "GOGC=400")
	if cp.apiServer, err = process.Start(cmd, cp.path("kube-apiserver.log")); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), startTimeout)
	defer cancel()
	return cp.apiServer.WaitReady(ctx, func() error {
		return errors.Join(
			probe.RESTClient().Get().AbsPath("/readyz").Do(ctx).Error(),
			probe.RESTClient().Get().AbsPath("/api/v1/namespaces/default").Do(ctx).Error())
	})
}

// Kubectl returns a kubectl command with full access.
func (cp *ControlPlane) Kubectl(args ...string) *exec.Cmd {
	flags := []string{"--kubeconfig", cp.Kubeconfig, "--cache-dir", cp.path("kubectl")}
	return exec.Command(filepath.Join(cp.BinDir, "kubectl"), append(flags, args...)...)
}

func (cp *ControlPlane) start(opts Options) error {
	addresses, err := process.FreeAddresses(3)
	if err != nil {
		return err
	}
	etcdURL, peerURL, apiAddress := "http://"+addresses[0], "http://"+addresses[1], addresses[2]
	cp.etcdURL = etcdURL
	if err := cp.startEtcd(etcdURL, peerURL); err != nil {
		return err
	}
	if err := cp.writeCredentials(apiAddress); err != nil {
		return err
	}
	audit, err := cp.auditFlags(opts.AuditUsers)
	if err != nil {
		return err
	}
	cp.apiServerFlags = append(append(cp.baseFlags(etcdURL, apiAddress), audit...), opts.APIServerFlags...)
	if err := cp.StartAPIServer(); err != nil || opts.SkipCRDs {
		return err
	}
	return cp.installCRDs()
}

func (cp *ControlPlane) startEtcd(clientURL, peerURL string) (err error) {
	cp.etcd, err = process.Start(exec.Command(filepath.Join(cp.BinDir, "etcd"),
		"--data-dir="+cp.path("etcd"), "--unsafe-no-fsync", "--log-level=warn",
		"--listen-client-urls="+clientURL, "--advertise-client-urls="+clientURL,
		"--listen-peer-urls="+peerURL, "--initial-advertise-peer-urls="+peerURL,
		"--initial-cluster=default="+peerURL,
	), cp.path("etcd.log"))
	return err
}

func (cp *ControlPlane) baseFlags(etcdURL, address string) []string {
	host, port, _ := net.SplitHostPort(address)
	return []string{
		"--etcd-servers=" + etcdURL,
		"--bind-address=" + host, "--secure-port=" + port,
		"--advertise-address=" + host, "--endpoint-reconciler-type=none",
		"--tls-cert-file=" + cp.path("tls.crt"), "--tls-private-key-file=" + cp.path("tls.key"),
		"--token-auth-file=" + cp.path("tokens.csv"), "--authorization-mode=RBAC",
		"--service-account-issuer=https://" + address,
		"--service-account-key-file=" + cp.path("accounts.key"),
		"--service-account-signing-key-file=" + cp.path("accounts.key"),
		"--service-cluster-ip-range=10.96.0.0/16", "--allow-privileged",
		// Both plugins rely on the controller manager: to make accounts, and to lift finalizers.
		"--disable-admission-plugins=ServiceAccount,StorageObjectInUseProtection",
		"--enable-priority-and-fairness=false", "--profiling=false",
	}
}

func (cp *ControlPlane) writeCredentials(address string) error {
	cert, key, err := certutil.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	if err != nil {
		return err
	}
	accountsKey, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return err
	}
	token := rand.Text()
	for name, data := range map[string][]byte{
		"tls.crt": cert, "tls.key": key, "accounts.key": accountsKey,
		"tokens.csv": fmt.Appendf(nil, "%s,admin,admin,system:masters\n", token),
	} {
		if err := os.WriteFile(cp.path(name), data, 0o600); err != nil {
			return err
		}
	}
	cp.Config = &rest.Config{
		Host: "https://" + address, BearerToken: token, QPS: -1,
		TLSClientConfig: rest.TLSClientConfig{CAData: cert},
	}
	cp.Kubeconfig, err = cp.writeKubeconfig("admin", token)
	return err
}

func (cp *ControlPlane) path(name string) string { return filepath.Join(cp.dir, name) }
