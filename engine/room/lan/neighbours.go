package lan

import (
	"net"
	"net/netip"
	"slices"
)

// Only returns a listener that takes no peer from beyond the local network, even if this machine has a public address.
func Only(listener net.Listener) net.Listener {
	return choosyListener{listener, func(peer netip.Addr) bool { return isNeighbour(peer, adapters) }}
}

// isNeighbour reports whether a peer is on this machine or its local network, and not somewhere on the internet.
// A campus may give out public addresses, so a network that an adapter is on counts too.
func isNeighbour(peer netip.Addr, adapters func() []adapter) bool {
	peer = peer.Unmap()
	if peer.IsLoopback() || peer.IsPrivate() || peer.IsLinkLocalUnicast() {
		return true
	}
	return slices.ContainsFunc(adapters(), func(a adapter) bool { return !a.tunnel && a.network.Contains(peer) })
}

// choosyListener hangs up on each peer that it does not admit, before a byte is read.
type choosyListener struct {
	net.Listener
	admits func(peer netip.Addr) bool
}

func (l choosyListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if peer, ok := conn.RemoteAddr().(*net.TCPAddr); ok && l.admits(peer.AddrPort().Addr()) {
			return conn, nil
		}
		conn.Close()
	}
}
