package notify

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/process"
	"github.com/releasepreview/releasepreview/internal/report"
)

// services stands in for chat services and for GitHub's comment and status API.
type services struct {
	url string
	mu  sync.Mutex
	// bodies holds what was written, by webhook name or by "comment POST", "comment PATCH" and "status".
	bodies  map[string][]string
	comment string
}

func (s *services) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	key, answer := strings.Split(r.URL.Path, "/")[1], "{}"
	switch reading := r.Method == http.MethodGet; {
	case r.URL.Path == "/api/v3/user":
		answer = `{"login":"bot"}`
	case reading && strings.HasSuffix(r.URL.Path, "/issues/7/comments") && s.comment != "":
		answer = `[{"id":1,"user":{"login":"bot"},` + s.comment[1:] + `]`
	case reading:
		answer = "[]"
	case strings.Contains(r.URL.Path, "/comments"):
		key, s.comment = "comment "+r.Method, string(body)
	case strings.Contains(r.URL.Path, "/statuses/"):
		key, body = "status", append(body, filepath.Base(r.URL.Path)...)
	}
	s.bodies[key] = append(s.bodies[key], string(body))
	_, _ = io.WriteString(w, answer)
}

func (s *services) got(key string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.bodies[key])
}

// await returns the nth request, since notification-controller sends in the background.
func (s *services) await(t *testing.T, key string, n int) string {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); len(s.got(key)) < n; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s got %d requests, want %d", key, len(s.got(key)), n)
		}
	}
	return s.got(key)[n-1]
}

func (s *services) webhook(_ *alert, p *provider) { p.Spec.Address = s.url + "/" + p.Name }

func (s *services) forge(_ *alert, p *provider) {
	p.Spec.Address, p.Spec.SecretRef = s.url+"/shop/fleet", &meta.LocalObjectReference{Name: "forge"}
}

func startController(b *bed) string {
	addresses, err := process.FreeAddresses(3)
	b.must(err)
	cmd := exec.Command(filepath.Join(controlplane.FluxBin(), "notification-controller"),
		"--events-addr="+addresses[0], "--health-addr="+addresses[1], "--receiverAddr="+addresses[2], "--metrics-addr=0")
	cmd.Env = []string{"KUBECONFIG=" + plane.Kubeconfig, "RUNTIME_NAMESPACE=default"}
	controller, err := process.Start(cmd, filepath.Join(b.TempDir(), "log"))
	b.must(err)
	b.Cleanup(func() {
		if controller.Kill(); b.Failed() {
			b.Log(controller.Log())
		}
	})
	ctx, cancel := context.WithTimeout(b.Context(), 2*time.Minute)
	defer cancel()
	b.must(controller.WaitReady(ctx, func() error {
		for _, address := range []string{addresses[0], addresses[2]} {
			connection, err := net.Dial("tcp", address)
			if err != nil {
				return err
			}
			_ = connection.Close()
		}
		return nil
	}))
	return "http://" + addresses[0]
}

func TestRealController(t *testing.T) {
	if controlplane.FluxBin() == "" {
		t.Skip("FLUX_BIN is not set")
	}
	s := &services{bodies: map[string][]string{}}
	server := httptest.NewServer(s)
	defer server.Close()
	s.url = server.URL

	// The Alerts come first, so that the controller starts with all of them in its cache.
	beds := map[string]*bed{}
	for _, name := range []string{"generic", "slack", "discord", "msteams", "matching", "repeats", "forge"} {
		beds[name] = newBed(t)
	}
	for _, name := range []string{"generic", "slack", "discord", "msteams"} {
		beds[name].alert(name, name, s.webhook)
	}
	for name, tc := range matching {
		beds["matching"].alert(name, "generic", tc.tweak, s.webhook)
	}
	beds["repeats"].alert("repeats", "generic", s.webhook)
	forge := beds["forge"]
	forge.must(cluster.Create(t.Context(), &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: forge.namespace, Name: "forge"}, StringData: map[string]string{"token": "test"},
	}))
	forge.alert("comment", "githubpullrequestcomment", on(branchKind), s.forge)
	forge.alert("status", "github", s.forge, func(_ *alert, p *provider) { p.Spec.CommitStatusExpr = "'releasepreview/' + event.metadata.cluster" })
	forge.alert("bystander", "slack", s.webhook)

	address := startController(forge)
	for name, b := range beds {
		b.options.Address = address
		t.Run(name, func(t *testing.T) {
			b := &bed{T: t, Notifier: b.Notifier, namespace: b.namespace}
			switch name {
			case "matching":
				checkMatching(b, s)
			case "repeats":
				checkRepeats(b, s)
			case "forge":
				checkForge(b, s)
			default:
				checkPayload(b, s, name)
			}
		})
	}
}

func checkPayload(b *bed, s *services, name string) {
	b.send(b.message(1, "6.6.1"))
	want := map[string]string{
		"generic": valuesDiff,
		"slack":   "```\n" + valuesDiff + "\n```",
		"discord": "```diff\n" + valuesDiff + "\n```",
		"msteams": ".image.tag\n\n\u200b- 6.6.0\n\n\u200b+ 6.6.1",
	}[name]
	encoded, _ := json.Marshal(want)
	if got := s.await(b.T, name, 1); !strings.Contains(got, strings.Trim(string(encoded), `"`)) || !strings.Contains(got, revision("staging", 1)) || strings.Contains(got, "token") {
		b.Errorf("got %s", got)
	}

	m := crowded(b.message(2, "``` <!channel> @everyone"))
	m.Document.Revision = revision("@here", 2)
	b.send(m)
	got := s.await(b.T, name, 2)
	for _, ping := range []string{`\u003c!channel`, "@everyone", "@here"} {
		if strings.Contains(got, ping) {
			b.Errorf("%s got through: %s", ping, got)
		}
	}
	if name == "msteams" && len(got) > 13000 {
		b.Errorf("%d bytes", len(got))
	}
	if name == "discord" {
		var payload struct {
			Attachments []struct {
				Text   string
				Author string `json:"author_name"`
				Fields []struct{ Title, Value string }
			}
		}
		b.must(json.Unmarshal([]byte(got), &payload))
		embed := payload.Attachments[0]
		if text, all := report.SizeOf(embed.Text).Chars, report.SizeOf(fmt.Sprint(embed)).Chars; text > 4096 || all > 6000 || len(embed.Fields) > 25 {
			b.Errorf("%d characters of text, %d in all, %d fields", text, all, len(embed.Fields))
		}
	}
}

func checkMatching(b *bed, s *services) {
	// The second event gives a wrongly matched first one time to show.
	for n := 1; n <= 2; n++ {
		outcome, _ := b.send(b.message(n, "6.6.1"))
		for _, name := range outcome.alerts {
			s.await(b.T, filepath.Base(name), n)
		}
	}
	for name, tc := range matching {
		if heard := len(s.got(name)) > 0; heard != (tc.why == "") {
			b.Errorf("%s: heard is %v", name, heard)
		}
	}
}

func checkRepeats(b *bed, s *services) {
	twin := b.message(3, "A")
	twin.Preview.SetName("twin")
	// A, B, A on three commits; another preview's same result; then B, A on the last commit.
	for i, m := range []Message{b.message(1, "A"), b.message(2, "B"), b.message(3, "A"), twin, b.message(3, "B"), b.message(3, "A")} {
		b.send(m)
		s.await(b.T, "repeats", i+1)
	}
	// notification-controller may have dropped the first, so an attempt must not be refused as its repeat.
	b.send(b.message(3, "A"))
	s.await(b.T, "repeats", 7)
}

func checkForge(b *bed, s *services) {
	failing := b.pullRequest(1, "6.6.1")
	failing.Document.Verdict = v1alpha1.VerdictWillFail
	b.send(failing)
	var comment struct{ Body string }
	b.must(json.Unmarshal([]byte(s.await(b.T, "comment POST", 1)), &comment))
	if !strings.Contains(comment.Body, "<details>") || !strings.Contains(comment.Body, "```diff\n"+valuesDiff) {
		b.Errorf("the comment is %s", comment.Body)
	}
	if got := s.await(b.T, "status", 1); !strings.Contains(got, `"failure"`) || !strings.Contains(got, "preview will fail") || !strings.HasSuffix(got, fmt.Sprintf("%040d", 1)) {
		b.Errorf("the status is %s", got)
	}
	id, err := b.clusterID(b.Context())
	if b.must(err); !strings.Contains(s.got("status")[0], `"context":"releasepreview/`+id+`"`) {
		b.Errorf("the status does not name the cluster %s: %s", id, s.got("status"))
	}
	s.await(b.T, "bystander", 1)

	b.sendLanded(failing)
	if got := s.await(b.T, "bystander", 2); !strings.Contains(got, "Landed") {
		b.Errorf("chat got %s", got)
	}

	quiet := b.pullRequest(2, "")
	quiet.Document.Verdict, quiet.Document.Releases = v1alpha1.VerdictNoChanges, nil
	b.send(quiet, RoleComment, RoleStatus)
	if got := s.await(b.T, "comment PATCH", 1); !strings.Contains(got, "no changes") {
		b.Errorf("the comment became %s", got)
	}
	if got := s.await(b.T, "status", 2); !strings.Contains(got, `"success"`) {
		b.Errorf("the status is %s", got)
	}
	if comments, chat := len(s.got("comment POST")), len(s.got("bystander")); comments != 1 || chat != 2 {
		b.Errorf("%d comments and %d chat messages, want 1 and 2", comments, chat)
	}
}
