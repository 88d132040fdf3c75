package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// timePlugin times the whole process of a local preview, which starts with nothing cached.
func (b *bench) timePlugin(ctx context.Context) error {
	c := b.generated[0]
	f := b.fleets[c.name]
	r := f.releases[0]
	plugin, err := b.lab.Build(ctx, "kubectl-preview")
	if err != nil {
		return err
	}
	checkout, err := os.MkdirTemp(b.peer.dir, "checkout-")
	if err != nil {
		return err
	}
	if _, err := f.repository.Git(ctx, "clone", "--quiet", f.repository.URL, checkout); err != nil {
		return err
	}
	ours := func() error {
		f.pushes++
		if err := os.WriteFile(filepath.Join(checkout, r.file()), []byte(f.manifest(r, f.pushes)), 0o600); err != nil {
			return err
		}
		cmd := exec.CommandContext(ctx, plugin, "diff", r.Name, "--namespace", r.Namespace, "--path", checkout, "--source-controller-addr", b.lab.Artifacts.Host)
		cmd.Env = append(b.lab.Offline(), "HOME="+b.peer.dir, "TMPDIR="+b.peer.dir, "KUBECONFIG="+b.lab.Kubeconfig)
		// It exits with 1 if it found changes.
		if out, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), c.changedValue(f.pushes)) {
			return fmt.Errorf("%s does not show the new value: %w\n%s", cmd, err, out)
		}
		return nil
	}
	took, err := medians(b.samples, timed(ours), b.helmDiffOf(ctx, f, c))
	if err == nil {
		b.add(ratio("kubectl preview diff --path, whole process", took[0], took[1], "the peer", 0.5))
	}
	return err
}
