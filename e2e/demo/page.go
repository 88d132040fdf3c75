package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/releasepreview/releasepreview/e2e/process"
)

var pageAddress = regexp.MustCompile(`(?m)^(http://\S+)\n`)

// page is the plugin's page, which runs until it is stopped.
type page struct {
	address string
	// pluginDir holds kubectl-preview.
	pluginDir string
	stop      func()
}

func (d *demo) startPage(ctx context.Context) (*page, error) {
	step("Building the plugin, and running kubectl preview ui")
	plugin, err := d.lab.Build(ctx, "kubectl-preview")
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "demo-page-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	command := exec.Command(plugin, "ui", "--kubeconfig", d.lab.Kubeconfig)
	command.Env = append(os.Environ(), d.lab.Offline()...)
	running, err := process.Start(command, filepath.Join(dir, "log"))
	if err != nil {
		return nil, err
	}
	p := &page{pluginDir: filepath.Dir(plugin), stop: running.Kill}
	if err := running.WaitReady(ctx, func() error {
		found := pageAddress.FindStringSubmatch(running.Log())
		if found == nil {
			return fmt.Errorf("%s has printed no address", filepath.Base(plugin))
		}
		p.address = found[1]
		return nil
	}); err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}
