package page

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

// dialAs connects to a port of 127.0.0.1 through a socket that belongs to a user. An IPv6 socket uses the mapped address.
func dialAs(uid, family int, port uint16) (net.Conn, error) {
	fd, err := unix.Socket(family, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	file, loopback := os.NewFile(uintptr(fd), "socket"), netip.MustParseAddr("127.0.0.1")
	defer func() { _ = file.Close() }()
	var to unix.Sockaddr = &unix.SockaddrInet4{Addr: loopback.As4(), Port: int(port)}
	if family == unix.AF_INET6 {
		to = &unix.SockaddrInet6{Addr: loopback.As16(), Port: int(port)}
	}
	err = errors.Join(file.Chown(uid, uid), unix.SetNonblock(fd, true))
	if connecting := unix.Connect(fd, to); err != nil || connecting != nil && !errors.Is(connecting, unix.EINPROGRESS) {
		return nil, errors.Join(err, connecting)
	}
	return net.FileConn(file)
}

func TestAnotherUserIsRefusedEvenWithTheKey(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can make a socket for another user")
	}
	const nobody = 65534
	_, v := serveLocally(t, plane.Config, "none")
	for _, family := range []int{unix.AF_INET, unix.AF_INET6} {
		if fd, err := unix.Socket(family, unix.SOCK_STREAM, 0); err != nil || unix.Close(fd) != nil {
			t.Logf("this kernel has no sockets of the family %d", family)
			continue
		}
		for uid, want := range map[int]int{0: http.StatusOK, nobody: http.StatusForbidden} {
			v.client = &http.Client{Transport: &http.Transport{DisableKeepAlives: true, DialContext: func(_ context.Context, _, address string) (net.Conn, error) {
				return dialAs(uid, family, netip.MustParseAddrPort(address).Port())
			}}}
			v.expect("/api/previews", want)
		}
	}
}
