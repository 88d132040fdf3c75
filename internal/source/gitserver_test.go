package source

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"
)

// gitRepo is a work tree that real Git edits and serves.
type gitRepo struct {
	t   testing.TB
	dir string
	// packs counts the downloads of commits over HTTP.
	packs atomic.Int32
}

var gitEnv = []string{
	"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
	"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
}

func newGitRepo(t testing.TB) *gitRepo {
	g := &gitRepo{t: t, dir: t.TempDir()}
	g.git("init", "-b", "main")
	return g
}

func (g *gitRepo) command(args ...string) *exec.Cmd {
	cmd := exec.Command("git", append([]string{"-c", "gc.auto=0", "-c", "maintenance.auto=false"}, args...)...)
	cmd.Dir, cmd.Env = g.dir, append(os.Environ(), gitEnv...)
	return cmd
}

func (g *gitRepo) git(args ...string) string {
	g.t.Helper()
	out, err := g.command(args...).CombinedOutput()
	if err != nil {
		g.t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return string(bytes.TrimSpace(out))
}

func (g *gitRepo) write(content files) {
	for name, text := range content {
		path := filepath.Join(g.dir, name)
		check(g.t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(g.t, os.WriteFile(path, []byte(text), 0o600))
	}
}

func (g *gitRepo) commit(content files) string {
	g.t.Helper()
	g.write(content)
	g.git("add", "-A")
	g.git("commit", "--allow-empty", "-m", "Change things\n\nAnd say why.")
	return g.git("rev-parse", "HEAD")
}

func (g *gitRepo) handler() http.Handler {
	backend := &cgi.Handler{
		Path: must(exec.LookPath("git")), Args: []string{"http-backend"}, Stderr: io.Discard,
		Env: append([]string{"GIT_PROJECT_ROOT=" + g.dir, "GIT_HTTP_EXPORT_ALL=1"}, gitEnv...),
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			g.packs.Add(1)
		}
		backend.ServeHTTP(w, r)
	})
}

func serve(t testing.TB, handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func withPassword(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, given, _ := r.BasicAuth(); user != "flux" || given != password {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			http.Error(w, "the password is "+password, http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// serveSSH returns the URL, and the data of a Secret that opens it.
func (g *gitRepo) serveSSH() (string, files) {
	_, hostKey, _ := ed25519.GenerateKey(nil)
	_, userKey, _ := ed25519.GenerateKey(nil)
	config := &ssh.ServerConfig{PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if !bytes.Equal(key.Marshal(), must(ssh.NewPublicKey(userKey.Public())).Marshal()) {
			return nil, errors.New("unknown key")
		}
		return nil, nil
	}}
	host := must(ssh.NewSignerFromKey(hostKey))
	config.AddHostKey(host)
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	g.t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go g.uploadPack(conn, config)
		}
	}()
	return "ssh://git@" + listener.Addr().String() + "/fleet", files{
		"identity":    string(pem.EncodeToMemory(must(ssh.MarshalPrivateKey(userKey, "")))),
		"known_hosts": knownhosts.Line([]string{listener.Addr().String()}, host.PublicKey()),
	}
}

func (g *gitRepo) uploadPack(conn net.Conn, config *ssh.ServerConfig) {
	_, channels, global, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(global)
	for offered := range channels {
		channel, requests, err := offered.Accept()
		if err != nil {
			return
		}
		if request := <-requests; request != nil && strings.Contains(string(request.Payload), "git-upload-pack") {
			_ = request.Reply(true, nil)
			cmd := g.command("upload-pack", ".")
			cmd.Stdin, cmd.Stdout = channel, channel
			_ = cmd.Run()
		}
		_ = channel.Close()
	}
}
