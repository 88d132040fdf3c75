//go:build unix

package report

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

var screenshots = flag.String("screenshots", "", "folder in which TestPage leaves screenshots")

// browser drives Chromium over its debugging pipe, so no port is opened.
type browser struct {
	t       *testing.T
	in      *os.File
	out     *bufio.Reader
	id      int
	session string
}

func startBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	args := []string{"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe",
		"--user-data-dir=" + t.TempDir()}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	b := &browser{t: t}
	theirIn, in, err := os.Pipe()
	b.must(err)
	out, theirOut, err := os.Pipe()
	b.must(err)
	cmd := exec.Command(path, append(args, "about:blank")...)
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{theirIn, theirOut}, &syscall.SysProcAttr{Setpgid: true}
	b.must(cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})
	b.must(theirIn.Close())
	b.must(theirOut.Close())
	b.must(out.SetReadDeadline(time.Now().Add(5 * time.Minute)))
	b.in, b.out = in, bufio.NewReader(out)

	target := b.call("Target.createTarget", `{"url":"about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", fmt.Sprintf(`{"targetId":%q,"flatten":true}`, target)).SessionID
	b.call("Emulation.setDeviceMetricsOverride", `{"width":1200,"height":800,"deviceScaleFactor":1,"mobile":false}`)
	return b
}

func (b *browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

type answer struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value, Description string }
}

func (b *browser) call(method, params string) answer {
	b.t.Helper()
	b.id++
	_, err := fmt.Fprintf(b.in, `{"id":%d,"method":%q,"sessionId":%q,"params":%s}`+"\x00", b.id, method, b.session, params)
	b.must(err)
	for {
		data, err := b.out.ReadBytes(0)
		b.must(err)
		var reply struct {
			ID     int
			Result answer
			Error  json.RawMessage
		}
		b.must(json.Unmarshal(data[:len(data)-1], &reply))
		if reply.Error != nil {
			b.t.Fatalf("%s: %s", method, reply.Error)
		}
		if reply.ID == b.id {
			return reply.Result
		}
	}
}

func (b *browser) eval(expression string) string {
	result := b.call("Runtime.evaluate", `{"expression":`+quoted("String("+expression+")")+`}`).Result
	return result.Value + result.Description
}

func (b *browser) expect(expression, want string) {
	b.t.Helper()
	if got := b.eval(expression); got != want {
		b.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func (b *browser) open(name string, doc Document) {
	var content strings.Builder
	b.must(HTML(&content, doc))
	path := filepath.Join(b.t.TempDir(), name+".html")
	b.must(os.WriteFile(path, []byte(content.String()), 0o600))
	b.call("Page.navigate", `{"url":`+quoted("file://"+path)+`}`)
	for b.eval(`location.pathname.endsWith("/`+name+`.html") && document.readyState`) != "complete" {
		time.Sleep(20 * time.Millisecond)
	}
}

func (b *browser) press(keys ...string) {
	for _, key := range keys {
		typed := key
		if len(key) > 1 {
			typed = ""
		}
		b.call("Input.dispatchKeyEvent", fmt.Sprintf(`{"type":"keyDown","key":%q,"text":%q}`, key, typed))
	}
}

func (b *browser) filter(text string) {
	b.press("Escape", "/")
	b.call("Input.insertText", `{"text":`+quoted(text)+`}`)
	b.press("Enter")
}

func (b *browser) screenshot(name string) {
	if *screenshots != "" {
		b.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), b.call("Page.captureScreenshot", `{}`).Data, 0o644))
	}
}

func TestPage(t *testing.T) {
	const (
		releases = `document.querySelectorAll("#tree > li").length`
		current  = `document.querySelector("[aria-current]").lastChild.data`
		rows     = `document.querySelectorAll(".current tr").length`
	)
	b := startBrowser(t)

	small := bump("shop", "checkout")
	small.Verdict, small.Findings = v1alpha1.VerdictRisky, risky().Findings[1:]
	small.Resources, small.Bodies = append(small.Resources, risky().Resources[4]), append(small.Bodies, risky().Bodies[4])
	b.open("small", branch(v1alpha1.VerdictRisky, finish(small), bump("shop", "catalog"), bump("blog", "site")))
	b.screenshot("small")
	b.expect(`[...document.querySelectorAll("details")[0].querySelectorAll("mark")].map(m => m.textContent)`, "0,1")
	b.expect(current, "shop/checkout")
	b.press("j", "j", "j", "j")
	b.expect(current, "Service/checkout")
	b.expect(rows, "0")
	b.press("o")
	b.expect(rows, "2")
	b.press("n")
	b.expect(current, "blog/site")
	b.press("k")
	b.expect(current, "PersistentVolumeClaim/carts")
	b.press("/", "c", "a", "t", "a", "l")
	b.expect(releases, "1")
	b.filter("20gi")
	b.expect(current, "shop/checkout")
	b.filter("blog service")
	b.expect(`document.querySelectorAll("details").length`, "1")
	b.filter("no such thing")
	b.press("j", "k", "o")
	b.expect(`document.querySelector("main").textContent`, "Nothing matches the filter.")
	b.press("Escape", "d")
	b.expect(releases, "3")
	b.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(18, 21, 27)")

	large := wholeBranch(500)
	large.Releases = append(large.Releases, huge())
	large.Releases[len(large.Releases)-1].Name = "files"
	b.open("large", large)
	b.expect(releases, "505")
	b.filter("files")
	b.expect(`document.querySelectorAll("details").length > 2500 && document.querySelectorAll("tr").length < 1000`, "true")
	b.expect(`document.querySelectorAll(".finding").length + " and " + document.querySelector("summary").textContent`, "4 and 2499 more findings")
	b.press("d")
	b.screenshot("large")
	b.filter("file-2499")
	b.press("j")
	b.expect(`document.querySelector(".current .added").textContent`, "new")
	b.eval(`document.querySelector(".current .more button").click()`)
	b.expect(rows, "52")

	h := hostile{rand.New(rand.NewPCG(5, 6))}
	r := h.release()
	r.Name = "</script><img src=x>"
	b.open("hostile", named(r))
	b.expect(`document.querySelector("h2").textContent.includes("</script><img src=x>") && !document.querySelector("img")`, "true")
}
