package process

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Children counts a process's children, and the memory that they hold for themselves. It needs Linux's /proc.
// It looks twice, so that one which ends and one which then starts are not taken to have been there at once.
func Children(pid int) (count int, bytes int64) {
	var found []string
	paths, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range paths {
		if status, _ := os.ReadFile(path); strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", pid)) {
			found = append(found, path)
		}
	}
	for _, path := range found {
		status, _ := os.ReadFile(path)
		var kibibytes int64
		if _, rest, there := strings.Cut(string(status), "RssAnon:"); there {
			_, _ = fmt.Sscan(rest, &kibibytes)
			count, bytes = count+1, bytes+kibibytes<<10
		}
	}
	return count, bytes
}
