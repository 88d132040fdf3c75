package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/yaml"
)

func controllerOutput(t *testing.T, args ...string) (string, error) {
	t.Helper()
	controller(t) // Starting it builds it.
	binary, err := bed.Build(t.Context(), "preview-controller")
	must(t, err)
	out, err := exec.CommandContext(t.Context(), binary, args...).CombinedOutput()
	return string(out), err
}

func TestFlagsAreDocumented(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(filepath.Join(bed.Root, "docs", "install.md"))
	must(t, err)
	documented := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(--[a-z-]+)` \\|([^|]*)\\|").FindAllStringSubmatch(string(page), -1) {
		documented[row[1]] = strings.TrimSpace(row[2])
	}

	help, err := controllerOutput(t, "--help")
	flags := regexp.MustCompile(`(?m)^ +(--[a-z-]+) .*?(?:\(default "?(.*?)"?\))?$`).FindAllStringSubmatch(help, -1)
	if len(flags) == 0 {
		t.Fatalf("--help lists no flag: %v\n%s", err, help)
	}
	for _, flag := range flags {
		name, standard := flag[1], flag[2]
		cell, found := documented[name]
		delete(documented, name)
		// A default that is long, or that depends on the machine, is described in words.
		inWords := cell != "" && !strings.HasPrefix(cell, "`")
		if !found {
			t.Errorf("docs/install.md lacks %s", name)
		} else if !inWords && strings.Trim(cell, "`") != standard {
			t.Errorf("the default of %s is %q, but docs/install.md says %q", name, standard, cell)
		}
	}
	for name := range documented {
		t.Errorf("docs/install.md has %s, but the controller does not", name)
	}
}

func TestControllerAcceptsTheShippedArguments(t *testing.T) {
	t.Parallel()
	manifest, err := os.ReadFile(filepath.Join(bed.Root, "config", "read-only", "deployment.yaml"))
	must(t, err)
	var deployment appsv1.Deployment
	must(t, yaml.UnmarshalStrict(manifest, &deployment))
	out, err := controllerOutput(t, append(deployment.Spec.Template.Spec.Containers[0].Args, "--version")...)
	if err != nil || !strings.HasPrefix(out, "preview-controller ") {
		t.Errorf("%v\n%s", err, out)
	}
}
