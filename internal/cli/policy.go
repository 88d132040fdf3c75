package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/policy"
)

// readPolicy reads the file of --policy, or standard input for "-".
func (a *app) readPolicy(name string) (*v1alpha1.Policy, error) {
	in := a.In
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, fmt.Errorf("--policy: %w", err)
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	read, err := policy.Read(in)
	if err != nil {
		return nil, fmt.Errorf("--policy %s: %w", name, err)
	}
	return read, nil
}

// isWithin reports whether a file lies in a folder, by its name or by where a link leads.
func isWithin(folder, file string) bool {
	for _, resolve := range []func(string) (string, error){func(name string) (string, error) { return name, nil }, filepath.EvalSymlinks} {
		absolute := func(name string) string {
			name, _ = filepath.Abs(name)
			name, _ = resolve(name)
			return name
		}
		if relative, err := filepath.Rel(absolute(folder), absolute(file)); err == nil && filepath.IsLocal(relative) {
			return true
		}
	}
	return false
}
