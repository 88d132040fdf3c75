//go:build !linux

package process

import "syscall"

// Only Linux can tie a child's life to its parent's; elsewhere Kill must be called.
func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true}
}
