package controlplane

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// FluxBin returns the folder that holds real Flux controllers and their crds/,
// or "" if the environment names none.
func FluxBin() string { return os.Getenv("FLUX_BIN") }

func (cp *ControlPlane) installCRDs() error {
	root, err := ModuleRoot()
	if err != nil {
		return err
	}
	flux, err := fluxCRDs(root)
	if err != nil {
		return err
	}
	if err := cp.installCRDsFrom(flux); err != nil {
		return fmt.Errorf("installing Flux's CRDs: %w", err)
	}
	if err := cp.installCRDsFrom(filepath.Join(root, "config", "crd", "bases")); err != nil {
		return fmt.Errorf("installing config/crd/bases: %w", err)
	}
	return nil
}

func (cp *ControlPlane) installCRDsFrom(dir string) error {
	_, err := envtest.InstallCRDs(cp.Config, envtest.CRDInstallOptions{
		Paths: []string{dir}, ErrorIfPathMissing: true, MaxTime: startTimeout, PollInterval: 100 * time.Millisecond,
	})
	return err
}

// fluxCRDs returns a directory of Flux's CRDs: those of the real controllers,
// or else ones generated from the API versions in go.mod.
func fluxCRDs(root string) (string, error) {
	if bin := FluxBin(); bin != "" {
		return filepath.Join(bin, "crds"), nil
	}
	packages := []string{
		"github.com/fluxcd/helm-controller/api/v2",
		"github.com/fluxcd/kustomize-controller/api/v1",
		"github.com/fluxcd/notification-controller/api/v1beta3",
		"github.com/fluxcd/source-controller/api/v1",
	}
	versions, err := run(root, "go", append([]string{"list", "-find", "-f", "{{.ImportPath}}@{{.Module.Version}}"}, packages...)...)
	if err != nil {
		return "", err
	}
	return cached(fmt.Sprintf("flux-crds-%.6x", sha256.Sum256([]byte(versions))), func(dir string) error {
		tool, err := goTool("controller-gen")
		if err != nil {
			return err
		}
		args := []string{"crd:maxDescLen=0", "output:crd:dir=" + dir}
		for _, name := range packages {
			args = append(args, "paths="+name)
		}
		_, err = run(root, tool, args...)
		return err
	})
}
