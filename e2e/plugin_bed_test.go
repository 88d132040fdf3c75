package e2e

import (
	"bytes"
	"context"
	"encoding/pem"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/client-go/rest"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

var updatePluginGolden = flag.Bool("update-plugin", false, "rewrite the plugin's golden files")

var buildPlugin = sync.OnceValues(func() (string, error) { return bed.Build(context.Background(), "kubectl-preview") })

// pluginUser runs the built plugin with one kubeconfig, in the namespace of testdata/fleets/plugin.txtar.
type pluginUser struct {
	binary, kubeconfig string
	fleet              *lab.Fleet
	// dir is the working folder.
	dir string
}

// pluginRun is what a user sees of one command.
type pluginRun struct {
	stdout, stderr string
	code           int
}

func (r pluginRun) String() string {
	return fmt.Sprintf("exit %d\n-- stdout --\n%s-- stderr --\n%s", r.code, r.stdout, r.stderr)
}

func (u pluginUser) run(t *testing.T, args ...string) pluginRun {
	t.Helper()
	return u.exec(t, u.binary, append([]string{"-n", u.fleet.Name}, args...)...)
}

func (u pluginUser) exec(t *testing.T, program string, args ...string) pluginRun {
	t.Helper()
	var stdout, stderr bytes.Buffer
	home, scratch := t.TempDir(), t.TempDir()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = u.dir, &stdout, &stderr
	cmd.Env = append(bed.Offline(), "KUBECONFIG="+u.kubeconfig, "HOME="+home, "TMPDIR="+scratch, "PATH="+filepath.Dir(u.binary))
	if _, exited := errors.AsType[*exec.ExitError](cmd.Run()); !exited && cmd.ProcessState == nil {
		t.Fatalf("%s did not start", cmd)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("%s left %s behind", cmd, left[0].Name())
	}
	return pluginRun{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// withRights returns a user who holds the given RBAC rules in every namespace, and no others.
func (u pluginUser) withRights(t *testing.T, name, rules string) pluginUser {
	t.Helper()
	must(t, bed.Apply(t.Context(), fmt.Sprintf(`apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: plugin-%[1]s}
rules: %[2]s
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: plugin-%[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: plugin-%[1]s}
subjects: [{kind: ServiceAccount, namespace: %[3]s, name: %[1]s}]
`, name, rules, u.fleet.Name)))
	var err error
	u.kubeconfig, err = bed.ServiceAccountKubeconfig(t.Context(), u.fleet.Name, name)
	must(t, err)
	must(t, lab.Eventually(t.Context(), func() error {
		return bed.Kubectl("auth", "can-i", "get", "releasepreviews", "--as", "system:serviceaccount:"+u.fleet.Name+":"+name).Run()
	}))
	return u
}

// inClone returns the user in a fresh clone of a branch, with some files written over.
func (u pluginUser) inClone(t *testing.T, branch string, files lab.Files) pluginUser {
	t.Helper()
	u.dir = filepath.Join(t.TempDir(), "fleet")
	clone := exec.CommandContext(t.Context(), "git", "clone", "--quiet", "--branch", branch, u.fleet.Repository.URL, u.dir)
	clone.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	if out, err := clone.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for name, content := range files {
		must(t, os.WriteFile(filepath.Join(u.dir, name), []byte(content), 0o600))
	}
	return u
}

// expect compares a run with testdata/plugin/<name>.golden, less what differs between labs.
func (u pluginUser) expect(t *testing.T, name string, got pluginRun) {
	t.Helper()
	text := strings.ReplaceAll(got.String(), bed.Sources.Host, "LAB_HOST")
	for _, rule := range [][2]string{
		{`AGE +SUMMARY`, "AGE SUMMARY"},
		{` +(\d+[sm])+   +`, " AGE "},
		{"`(\\d+[sm])+`", "AGE"},
		{`"created": "[^"]+"`, `"created": "TIME"`},
		{`Kubernetes v.*`, "Kubernetes VERSION, kubectl-preview VERSION"},
		{`Helm [34]\b`, "Helm N"},
		{`(?m)^  ! .* and this plugin .*\n`, ""},
		// All of the page but its data is tested in a browser, in internal/report.
		{`(?s)<!doctype html>.*<script id="data" type="application/json">(.*?)</script>.*</html>`, "… $1 …"},
	} {
		text = regexp.MustCompile(rule[0]).ReplaceAllString(text, rule[1])
	}
	path := filepath.Join("testdata", "plugin", name+".golden")
	if *updatePluginGolden {
		must(t, os.MkdirAll(filepath.Dir(path), 0o750))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	want, err := os.ReadFile(path)
	must(t, err)
	if difference := cmp.Diff(string(want), text); difference != "" {
		t.Errorf("%s differs (-want +got); -update-plugin rewrites it:\n%s", path, difference)
	}
}

func (r pluginRun) want(t *testing.T, code int, parts ...string) {
	t.Helper()
	if r.code != code {
		t.Errorf("want exit %d, got %s", code, r)
	}
	for _, part := range parts {
		if !strings.Contains(r.stdout+r.stderr, part) {
			t.Errorf("want %q, got %s", part, r)
		}
	}
}

// requestRecorder passes requests on to the API server, and keeps all but the reads.
type requestRecorder struct {
	// flags send the plugin through it.
	flags []string

	mu     sync.Mutex
	writes []*url.URL
}

func recordRequests(t *testing.T) *requestRecorder {
	t.Helper()
	target, err := url.Parse(bed.Config.Host)
	must(t, err)
	proxy, recorder := httputil.NewSingleHostReverseProxy(target), &requestRecorder{}
	proxy.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(bed.Config))
	must(t, err)
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			recorder.mu.Lock()
			recorder.writes = append(recorder.writes, r.URL)
			recorder.mu.Unlock()
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	authority := filepath.Join(t.TempDir(), "ca.crt")
	must(t, os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	recorder.flags = []string{"--server", server.URL, "--certificate-authority", authority}
	return recorder
}

func (r *requestRecorder) take() []*url.URL {
	r.mu.Lock()
	defer r.mu.Unlock()
	writes := r.writes
	r.writes = nil
	return writes
}
