//go:build unix

// Package browser drives Chromium for tests, over its debugging pipe, so no port is opened.
package browser

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

var screenshots = flag.String("screenshots", "", "folder in which browser tests leave screenshots")

const waitLimit = 90 * time.Second

// Browser is one tab of a Chromium with a new profile. It can reach 127.0.0.1 alone, which every name under .test also stands for.
type Browser struct {
	t       *testing.T
	in      *os.File
	out     *bufio.Reader
	id      int
	session string
}

// Start skips the test if there is no Chromium, or fails it if the variable CI is set.
// The test fails if a page throws an error, or breaks its Content-Security-Policy.
func Start(t *testing.T) *Browser {
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal("chromium is not on PATH; install it, since CI must test the page")
	} else if err != nil {
		t.Skip("chromium is not on PATH")
	}
	// Its helpers may still write while the folder is removed, which t.TempDir takes for a failure.
	profile, err := os.MkdirTemp("", "chromium-")
	b := &Browser{t: t}
	b.must(err)
	args := []string{"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--no-proxy-server", "--remote-debugging-pipe", "--user-data-dir=" + profile,
		"--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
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
		_ = os.RemoveAll(profile)
	})
	b.must(theirIn.Close())
	b.must(theirOut.Close())
	b.must(out.SetReadDeadline(time.Now().Add(10 * time.Minute)))
	b.in, b.out = in, bufio.NewReader(out)

	target := b.call("Target.createTarget", `{"url":"about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", fmt.Sprintf(`{"targetId":%q,"flatten":true}`, target)).SessionID
	b.call("Runtime.enable", `{}`)
	b.call("Page.enable", `{}`)
	b.call("Emulation.setFocusEmulationEnabled", `{"enabled":true}`)
	b.call("Page.addScriptToEvaluateOnNewDocument", `{"source":`+Quote(
		`addEventListener("securitypolicyviolation", (e) => { throw new Error("the policy blocked " + e.violatedDirective + " " + e.blockedURI); })`)+`}`)
	b.Desktop()
	return b
}

// Quote returns a text as a JavaScript string.
func Quote(text string) string {
	data, _ := json.Marshal(text) // Strings always encode.
	return string(data)
}

func (b *Browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

type answer struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value, Description string }
	FrameTree           struct {
		ChildFrames []struct{ Frame struct{ URL string } }
	}
}

func (b *Browser) call(method, params string) answer {
	b.t.Helper()
	result, err := b.try(method, params)
	b.must(err)
	return result
}

func (b *Browser) try(method, params string) (answer, error) {
	b.t.Helper()
	b.id++
	_, err := fmt.Fprintf(b.in, `{"id":%d,"method":%q,"sessionId":%q,"params":%s}`+"\x00", b.id, method, b.session, params)
	b.must(err)
	for {
		data, err := b.out.ReadBytes(0)
		b.must(err)
		var reply struct {
			ID            int
			Method        string
			Result        answer
			Params, Error json.RawMessage
		}
		b.must(json.Unmarshal(data[:len(data)-1], &reply))
		switch {
		case reply.Method == "Runtime.exceptionThrown":
			b.t.Errorf("the page threw %s", reply.Params)
		case reply.Error != nil:
			return answer{}, fmt.Errorf("%s: %s", method, reply.Error)
		case reply.ID == b.id:
			return reply.Result, nil
		}
	}
}

// Eval returns an expression's value as text, after waiting for it if it is a promise. An error is returned as text too.
func (b *Browser) Eval(expression string) string {
	b.t.Helper()
	got, err := b.try("Runtime.evaluate", `{"awaitPromise":true,"expression":`+Quote("(async () => String(await ("+expression+")))()")+`}`)
	if err != nil {
		return err.Error()
	}
	return got.Result.Value + got.Result.Description
}

// Expect compares an expression's present value.
func (b *Browser) Expect(expression, want string) {
	b.t.Helper()
	if got := b.Eval(expression); got != want {
		b.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// Await waits until an expression has a value.
func (b *Browser) Await(expression, want string) {
	b.t.Helper()
	for deadline := time.Now().Add(waitLimit); ; time.Sleep(40 * time.Millisecond) {
		got := b.Eval(expression)
		if got == want {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("%s stays %q, want %q; the page reads:\n%.1500s", expression, got, want, b.Eval(`location + "\n" + document.body.innerText`))
		}
	}
}

// Open loads an address afresh, even if only its hash is new.
func (b *Browser) Open(address string) {
	b.t.Helper()
	b.call("Page.navigate", `{"url":"about:blank"}`)
	b.Await(`location.href`, "about:blank")
	b.call("Page.navigate", `{"url":`+Quote(address)+`}`)
	b.Await(`location.href !== "about:blank" && document.readyState`, "complete")
}

// Press types keys, each a character or a name such as Enter.
func (b *Browser) Press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		typed, code := key, 0
		if len(key) > 1 {
			typed, code = map[string]string{"Enter": "\r"}[key], map[string]int{"Tab": 9, "Enter": 13, "Escape": 27}[key]
		}
		b.call("Input.dispatchKeyEvent", fmt.Sprintf(`{"type":"keyDown","key":%q,"text":%q,"windowsVirtualKeyCode":%d}`, key, typed, code))
	}
}

// Search replaces the page's search, as with a keyboard.
func (b *Browser) Search(text string) {
	b.t.Helper()
	b.Press("Escape", "/")
	b.call("Input.insertText", `{"text":`+Quote(text)+`}`)
	b.Press("Enter")
}

// Click clicks the first element that matches the selector and holds the text. The element must be displayed.
func (b *Browser) Click(selector, text string) {
	b.t.Helper()
	b.Expect(fmt.Sprintf(`([...document.querySelectorAll(%s)].find((e) => e.checkVisibility() && e.textContent.includes(%s)).click(), "clicked")`,
		Quote(selector), Quote(text)), "clicked")
}

// Frames returns the address that each frame of the page has loaded, for those of the page's own site.
func (b *Browser) Frames() (addresses []string) {
	for _, child := range b.call("Page.getFrameTree", `{}`).FrameTree.ChildFrames {
		addresses = append(addresses, child.Frame.URL)
	}
	return addresses
}

// Desktop gives the tab the screen of a laptop.
func (b *Browser) Desktop() {
	b.call("Emulation.setDeviceMetricsOverride", `{"width":1200,"height":800,"deviceScaleFactor":1,"mobile":false}`)
}

// Phone gives the tab the screen of a small phone.
func (b *Browser) Phone() {
	b.call("Emulation.setDeviceMetricsOverride", `{"width":375,"height":740,"deviceScaleFactor":1,"mobile":true}`)
}

// PreferDark sets the system's colour scheme.
func (b *Browser) PreferDark(dark bool) {
	b.call("Emulation.setEmulatedMedia", fmt.Sprintf(`{"features":[{"name":"prefers-color-scheme","value":%q}]}`, map[bool]string{true: "dark", false: "light"}[dark]))
}

// TrustAnyCertificate is for the test's own TLS servers.
func (b *Browser) TrustAnyCertificate() {
	b.call("Security.setIgnoreCertificateErrors", `{"ignore":true}`)
}

// Screenshot saves the screen if -screenshots names a folder.
func (b *Browser) Screenshot(name string) {
	if *screenshots != "" {
		b.Eval(`new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))`)
		b.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), b.call("Page.captureScreenshot", `{}`).Data, 0o644))
	}
}
