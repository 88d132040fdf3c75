package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// pluginServesThePage reads a report of the real controller. The page itself is tested in page/.
func pluginServesThePage(t *testing.T, u pluginUser) {
	// This stands in for the program that opens a browser on Linux. It keeps its arguments.
	programs, scratch := t.TempDir(), t.TempDir()
	opener := filepath.Join(programs, "xdg-open")
	must(t, os.WriteFile(opener, []byte("#!/bin/sh\nprintf %s \"$*\" >\"$0.arguments\"\n"), 0o700))
	cmd := exec.CommandContext(t.Context(), u.binary, "ui", "bp/staging", "--open", "-n", u.fleet.Name)
	cmd.Env = []string{"KUBECONFIG=" + u.kubeconfig, "HOME=" + t.TempDir(), "TMPDIR=" + scratch, "PATH=" + programs}
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	address, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	page, key, _ := strings.Cut(strings.TrimSpace(address), "#key=")
	origin, preview, _ := strings.Cut(page, "/previews/")
	if preview != u.fleet.Name+"/branchpreview/staging" {
		t.Errorf("the address is %s", address)
	}

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, origin+"/api/reports/"+preview, nil)
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	if text, _ := io.ReadAll(response.Body); !strings.Contains(string(text), "apiVersion: apps/v1") || strings.Contains(string(text), `"partial"`) {
		t.Errorf("%s: %s", response.Status, text)
	}

	must(t, lab.Eventually(t.Context(), func() error {
		arguments, _ := os.ReadFile(opener + ".arguments")
		file := strings.TrimPrefix(string(arguments), "file://")
		content, _ := os.ReadFile(file)
		if info, err := os.Stat(file); err != nil || info.Mode() != 0o600 || strings.Contains(file, key) || !strings.Contains(string(content), key) {
			return fmt.Errorf("the browser got %q, which holds %q", arguments, content)
		}
		return nil
	}))
	u.run(t, "ui", "--port", origin[strings.LastIndex(origin, ":")+1:]).want(t, 2, "--port", "in use")
	must(t, cmd.Process.Signal(os.Interrupt))
	must(t, cmd.Wait())
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("%s is left behind", left[0].Name())
	}
}
