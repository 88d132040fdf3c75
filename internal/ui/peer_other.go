//go:build !linux

package ui

import "net/netip"

// ownedByAnother leaves it to the key: macOS hands an address to the browser without a command line,
// and Windows shows no user the command lines of another.
func ownedByAnother(_, _ netip.AddrPort) bool { return false }
