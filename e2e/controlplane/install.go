package controlplane

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
)

const kubernetesVersion = "1.34"

// ModuleRoot returns the directory of the project's go.mod.
func ModuleRoot() (string, error) {
	path, err := run("", "go", "env", "GOMOD")
	if err != nil {
		return "", err
	}
	if filepath.Base(path) != "go.mod" {
		return "", errors.New("run this from inside the project's checkout")
	}
	return filepath.Dir(path), nil
}

// binaries returns a directory with kube-apiserver, etcd and kubectl, installing them on first use.
func binaries() (string, error) {
	if dir := os.Getenv("KUBEBUILDER_ASSETS"); dir != "" {
		return dir, nil
	}
	dir, err := cached("kubernetes-"+kubernetesVersion+"-"+runtime.GOARCH, func(dir string) error {
		condaErr := installWithMicromamba(dir)
		if condaErr == nil {
			return nil
		}
		if err := installWithSetupEnvtest(dir); err != nil {
			return fmt.Errorf("set KUBEBUILDER_ASSETS to a folder with kube-apiserver, etcd and kubectl: %w", errors.Join(condaErr, err))
		}
		return nil
	})
	return filepath.Join(dir, "bin"), err
}

func installWithMicromamba(dir string) error {
	_, err := run("", "micromamba", "create", "--yes", "--quiet", "--prefix", dir, "--channel", "conda-forge",
		"kubernetes-server="+kubernetesVersion, "kubernetes-client="+kubernetesVersion, "etcd")
	return err
}

func installWithSetupEnvtest(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	tool, err := goTool("setup-envtest")
	if err != nil {
		return err
	}
	assets, err := run("", tool, "use", kubernetesVersion+".x", "--bin-dir", dir, "--print", "path")
	if err != nil {
		return err
	}
	return os.Symlink(assets, filepath.Join(dir, "bin"))
}

// goTool builds a tool of tools/go.mod and returns its path.
func goTool(name string) (string, error) {
	root, err := ModuleRoot()
	if err != nil {
		return "", err
	}
	return run(filepath.Join(root, "tools"), "go", "tool", "-n", name)
}

// cached returns a directory in the user's cache, which fill creates once
// even when several test packages ask at the same time.
func cached(name string, fill func(dir string) error) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	dir := filepath.Join(cache, "releasepreview", name)
	if err := os.MkdirAll(filepath.Dir(dir), 0o750); err != nil {
		return "", err
	}
	lock := flock.New(dir + ".lock")
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer func() { _ = lock.Unlock() }()

	complete := filepath.Join(dir, ".complete")
	if _, err := os.Stat(complete); err == nil {
		return dir, nil
	}
	fmt.Fprintf(os.Stderr, "Setting up %s (first use only)\n", dir)
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	if err := fill(dir); err != nil {
		return "", fmt.Errorf("setting up %s: %w", name, err)
	}
	return dir, os.WriteFile(complete, nil, 0o600)
}

func run(dir, name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
