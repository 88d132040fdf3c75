//go:build linux && (amd64 || arm64)

package worker

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

type attempt struct{ Verb, Target string }

func (a attempt) make() error {
	switch a.Verb {
	case "read":
		_, err := os.ReadFile(a.Target)
		return err
	case "write":
		return os.WriteFile(a.Target, nil, 0o600)
	case "run":
		cmd := exec.Command(a.Target)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr, os.Stderr
		return cmd.Run()
	default:
		connection, err := net.Dial(a.Verb, a.Target)
		if err != nil {
			return err
		}
		return connection.Close()
	}
}

func try(readsFiles bool) Job[attempt, string] {
	return Job[attempt, string]{Name: "attempt", ReadsFiles: readsFiles, Run: func(a attempt, _ Ask) (string, error) {
		err := a.make()
		if err == nil {
			return "allowed", nil
		} else if errors.Is(err, os.ErrPermission) {
			return "denied", nil
		}
		return "", err
	}}
}

func init() { testJobs = append(testJobs, try(false)) }

func TestConfinement(t *testing.T) {
	root, elsewhere := t.TempDir(), t.TempDir()
	inside, outside, link := filepath.Join(root, "script"), filepath.Join(elsewhere, "file"), filepath.Join(root, "link")
	port, portErr := net.Listen("tcp", "127.0.0.1:0")
	socket, socketErr := net.Listen("unix", filepath.Join(elsewhere, "s"))
	if err := errors.Join(portErr, socketErr, os.WriteFile(inside, []byte("#!/bin/sh\n"), 0o700), os.WriteFile(outside, nil, 0o600), os.Symlink(outside, link)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = port.Close(), socket.Close() })
	_, _, noLandlock := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	pool := newPool(t, Options{ReadRoot: root})

	for _, test := range []struct {
		name string
		attempt
		needsLandlock bool
		// builds says what a job with ReadsFiles meets. Any other is denied everything.
		builds string
	}{
		{"TCP", attempt{"tcp", port.Addr().String()}, false, "denied"},
		{"Unix socket", attempt{"unix", socket.Addr().String()}, false, "denied"},
		{"program", attempt{"run", inside}, false, "denied"},
		{"file in the root", attempt{"read", inside}, false, "allowed"},
		{"file outside", attempt{"read", outside}, true, "denied"},
		{"link to the outside", attempt{"read", link}, true, "denied"},
		{"new file", attempt{"write", filepath.Join(root, "new")}, true, "denied"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if err := test.make(); err != nil {
				t.Fatalf("it fails without confinement too: %v", err)
			}
			if got, err := try(false).Call(t.Context(), pool, test.attempt, nil); got != "denied" {
				t.Errorf("a render: %s %v", got, err)
			}
			if test.needsLandlock && noLandlock != 0 {
				t.Skip("this kernel has no Landlock to confine a build")
			}
			if got, err := try(true).Call(t.Context(), pool, test.attempt, nil); got != test.builds {
				t.Errorf("a build: %s %v", got, err)
			}
		})
	}
}
