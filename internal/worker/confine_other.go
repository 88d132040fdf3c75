//go:build !linux || !(amd64 || arm64)

package worker

// confine has no kernel support here, where only the kubectl plugin runs. The
// limits on time and memory, and the checks before each job, still hold.
func confine(int64, string) error { return nil }
