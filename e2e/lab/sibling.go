package lab

import (
	"context"
	"os"

	"github.com/releasepreview/releasepreview/e2e/process"
)

// Sibling runs another controller beside this one, with the same rights and the given flags.
func (c *Controller) Sibling(ctx context.Context, flags ...string) (*Controller, error) {
	addresses, err := process.FreeAddresses(2)
	if err != nil {
		return nil, err
	}
	sibling := &Controller{lab: c.lab, binary: c.binary, kubeconfig: c.kubeconfig, flags: flags, metricsAt: addresses[0], healthAt: addresses[1]}
	if sibling.dir, err = os.MkdirTemp(c.lab.dir, "controller-"); err != nil {
		return nil, err
	}
	return sibling, sibling.Restart(ctx)
}
