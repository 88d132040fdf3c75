//go:build linux && (amd64 || arm64)

package worker

import (
	"fmt"
	"os"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// dataUsed returns what RLIMIT_DATA counts already: mostly the program's own data, little of which is ever touched.
func dataUsed() (int64, error) {
	text, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return 0, err
	}
	var other, pages int64
	_, err = fmt.Sscan(string(text), &other, &other, &other, &other, &other, &pages)
	return pages * int64(os.Getpagesize()), err
}

// confine gives up, for good, what a job does not need. Without a readRoot no file can be opened.
func confine(memory int64, readRoot string) error {
	used, err := dataUsed()
	if err != nil {
		return fmt.Errorf("limiting memory: %w", err)
	}
	limit := uint64(used + memory)
	if err := unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit}); err != nil {
		return fmt.Errorf("limiting memory: %w", err)
	}
	// A core dump would hold secrets.
	if err := unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}); err != nil {
		return fmt.Errorf("turning core dumps off: %w", err)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("dropping privileges: %w", err)
	}
	denied := []uint32{unix.SYS_SOCKET, unix.SYS_EXECVE, unix.SYS_EXECVEAT, unix.SYS_PTRACE, unix.SYS_IO_URING_SETUP, unix.SYS_OPENAT2}
	if readRoot == "" {
		denied = append(denied, unix.SYS_OPENAT)
	} else if err := readOnlyBelow(readRoot); err != nil {
		return fmt.Errorf("restricting files to %s: %w", readRoot, err)
	}
	return denySyscalls(denied)
}

// readOnlyBelow uses Landlock where the kernel has it. Elsewhere the jobs' own confined file systems remain.
func readOnlyBelow(root string) error {
	const everyAccessOfABI1 = 1<<13 - 1
	attributes := unix.LandlockRulesetAttr{Handled_access_fs: everyAccessOfABI1}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attributes)), unsafe.Sizeof(attributes.Handled_access_fs), 0)
	if errno != 0 {
		return nil
	}
	defer func() { _ = unix.Close(int(ruleset)) }()
	folder, err := unix.Open(root, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(folder) }()
	rule := unix.LandlockPathBeneathAttr{Allowed_access: unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR, Parent_fd: int32(folder)}
	if _, _, errno = unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return errno
	}
	_, _, errno = syscall.AllThreadsSyscall(unix.SYS_PRCTL, unix.PR_SET_NO_NEW_PRIVS, 1, 0)
	if errno == 0 {
		_, _, errno = syscall.AllThreadsSyscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0)
	}
	// A program that is linked with cgo cannot reach all its threads.
	if errno != 0 && errno != unix.ENOTSUP {
		return errno
	}
	return nil
}

func denySyscalls(numbers []uint32) error {
	const (
		load         = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		ifEqual      = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
		numberOffset = 0
		archOffset   = 4
	)
	arch := uint32(unix.AUDIT_ARCH_X86_64)
	if runtime.GOARCH == "arm64" {
		arch = unix.AUDIT_ARCH_AARCH64
	}
	deny := unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
	filter := []unix.SockFilter{{Code: load, K: archOffset}, {Code: ifEqual, K: arch, Jt: 1}, deny, {Code: load, K: numberOffset}}
	for _, number := range numbers {
		filter = append(filter, unix.SockFilter{Code: ifEqual, K: number, Jf: 1}, deny)
	}
	filter = append(filter, unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW})
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	thread, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return fmt.Errorf("installing the seccomp filter: %w", errno)
	}
	if thread != 0 {
		return fmt.Errorf("installing the seccomp filter: thread %d did not take it", thread)
	}
	return nil
}
