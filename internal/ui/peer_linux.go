package ui

import (
	"encoding/binary"
	"net/netip"
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

// ownedByAnother reports whether the kernel knows the peer's socket as that of another user, root aside.
//
// The key is not enough on Linux: a click on the address starts the browser with it as an argument, which every user can read.
// Where the kernel does not know the socket, as for a browser on the Windows side of WSL, the key decides alone.
func ownedByAnother(peer, local netip.AddrPort) bool {
	owner, err := socketOwner(peer, local)
	// Others could cause any further error, such as by using up this process's files.
	if err != nil {
		return !slices.Contains([]error{unix.ENOENT, unix.EPROTONOSUPPORT, unix.EAFNOSUPPORT, unix.EOPNOTSUPP}, err)
	}
	return owner != 0 && owner != os.Geteuid()
}

// socketID is inet_diag_sockid of sock_diag(7).
type socketID struct {
	SourcePort, DestinationPort [2]byte
	Source, Destination         [16]byte
	Interface                   uint32
	Cookie                      [2]uint32
}

// socketQuery is a netlink message with an inet_diag_req_v2.
type socketQuery struct {
	Header           unix.NlMsghdr
	Family, Protocol uint8
	_                [2]byte
	States           uint32
	ID               socketID
}

// socketAnswer is a netlink message with an inet_diag_msg.
type socketAnswer struct {
	Header unix.NlMsghdr
	_      [4]byte
	ID     socketID
	_      [3]uint32
	UID    uint32
}

// socketOwner asks for one socket, also an IPv6 one with a mapped address. /proc/net/tcp can skip lines while sockets come and go.
func socketOwner(source, destination netip.AddrPort) (uid int, err error) {
	const anything = ^uint32(0)
	query := socketQuery{Family: unix.AF_INET, Protocol: unix.IPPROTO_TCP, States: anything, ID: socketID{Cookie: [2]uint32{anything, anything}}}
	query.Header = unix.NlMsghdr{Len: uint32(binary.Size(query)), Type: unix.SOCK_DIAG_BY_FAMILY, Flags: unix.NLM_F_REQUEST}
	binary.BigEndian.PutUint16(query.ID.SourcePort[:], source.Port())
	binary.BigEndian.PutUint16(query.ID.DestinationPort[:], destination.Port())
	copy(query.ID.Source[:], source.Addr().Unmap().AsSlice())
	copy(query.ID.Destination[:], destination.Addr().Unmap().AsSlice())
	// The kernel finds a socket that is bound to a device only through that device.
	const loopback = 1
	query.ID.Interface = loopback

	message, err := binary.Append(nil, binary.NativeEndian, query)
	if err != nil {
		return 0, err
	}
	fd, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, unix.NETLINK_SOCK_DIAG)
	if err != nil {
		return 0, err
	}
	defer func() { _ = unix.Close(fd) }()
	if _, err := unix.Write(fd, message); err != nil {
		return 0, err
	}
	var answer socketAnswer
	reply := make([]byte, 1024)
	if _, err := unix.Read(fd, reply); err != nil {
		return 0, err
	}
	_, err = binary.Decode(reply, binary.NativeEndian, &answer)
	if answer.Header.Type == unix.NLMSG_ERROR {
		return 0, unix.Errno(-int32(binary.NativeEndian.Uint32(reply[unix.SizeofNlMsghdr:])))
	}
	return int(answer.UID), err
}
