package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

// peer is Helm with the helm-diff plugin, in a home of their own.
type peer struct {
	dir, helm, kubeconfig string
}

const pluginManifest = "name: diff\nversion: 0.0.0\nplatformCommand: [{command: %q}]\n"

func installPeer(ctx context.Context, dir, helm, helmDiff string) (p peer, err error) {
	p.dir = dir
	if p.helm, err = executable(helm); err != nil {
		return p, err
	}
	if helmDiff, err = executable(helmDiff); err != nil {
		return p, err
	}
	plugin := filepath.Join(dir, "plugins", "diff")
	if err := errors.Join(os.MkdirAll(plugin, 0o750), os.WriteFile(filepath.Join(plugin, "plugin.yaml"), fmt.Appendf(nil, pluginManifest, helmDiff), 0o600)); err != nil {
		return p, err
	}
	_, err = p.run(ctx, "diff", "version")
	return p, err
}

func executable(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func (p peer) run(ctx context.Context, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, p.helm, args...)
	cmd.Stderr = &stderr
	cmd.Env = []string{"PATH=" + filepath.Dir(p.helm), "HOME=" + p.dir, "TMPDIR=" + p.dir, "HELM_PLUGINS=" + filepath.Join(p.dir, "plugins"), "KUBECONFIG=" + p.kubeconfig}
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return string(out), nil
}

// withValues runs a command on a release with the values of a push, and fails unless they show in its output.
func (p peer) withValues(ctx context.Context, release client.ObjectKey, c *chart, push int, command ...string) error {
	file := filepath.Join(p.dir, "values.yaml")
	if err := os.WriteFile(file, []byte(c.values(push)), 0o600); err != nil {
		return err
	}
	out, err := p.run(ctx, append(command, release.Name, c.path, "--namespace", release.Namespace, "--values", file)...)
	if changed := c.changedValue(push); err == nil && !strings.Contains(out, changed) {
		return fmt.Errorf("helm %s does not show the value %s", command[0], changed)
	}
	return err
}
