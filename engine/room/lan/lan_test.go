package lan

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"testing"
)

func on(name, network string) adapter {
	return adapter{name: name, network: netip.MustParsePrefix(network)}
}

func tunnel(name, network string) adapter { return adapter{name, netip.MustParsePrefix(network), true} }

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	for want, machine := range map[string][]adapter{
		"[192.168.1.5]":                        {on("docker0", "172.17.0.1/16"), on("br-0123456789ab", "172.18.0.1/16"), on("wlan0", "192.168.1.5/24")},
		"[10.2.3.4 192.168.9.2]":               {tunnel("utun3", "192.168.9.2/32"), tunnel("tailscale0", "100.64.0.7/32"), on("en0", "10.2.3.4/16")},
		"[172.20.10.2 192.168.56.1]":           {on("vEthernet (WSL)", "172.28.0.1/20"), on("Ethernet 2", "192.168.56.1/24"), on("Wi-Fi", "172.20.10.2/28")},
		"[192.168.0.7 10.8.0.6]":               {on("Ethernet 3", "10.8.0.6/24"), on("vEthernet (WSL (Hyper-V firewall))", "172.28.0.1/20"), on("Wi-Fi", "192.168.0.7/24")},
		"[203.0.113.9 10.5.0.2 169.254.10.11]": {on("eth1", "169.254.10.11/16"), on("ProtonVPN", "10.5.0.2/16"), on("br-lan", "203.0.113.9/24")},
		"[]":                                   {on("virbr0", "192.168.122.1/24")},
	} {
		if got := fmt.Sprint(addressesOf(machine)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyThoseNearbyAreNeighbours(t *testing.T) {
	campus := func() []adapter { return []adapter{on("eth0", "203.0.113.9/25"), tunnel("ppp0", "198.51.100.7/8")} }
	for peer, want := range map[string]bool{
		"127.0.0.1": true, "192.168.1.20": true, "10.0.0.3": true, "169.254.3.4": true, "::ffff:172.16.0.9": true, "203.0.113.100": true,
		"203.0.113.200": false, "198.51.100.8": false, "192.0.2.1": false, "::ffff:192.0.2.1": false, "2001:db8::1": false,
	} {
		if got := isNeighbour(netip.MustParseAddr(peer), campus); got != want {
			t.Errorf("%s: got %v", peer, got)
		}
	}
}

// queue is a listener whose connections are pipes, which claim to come from anywhere.
type queue struct {
	net.Listener
	waiting []net.Conn
}

type claim struct {
	net.Conn
	peer string
}

func (c claim) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.peer)) }

func (q *queue) Accept() (net.Conn, error) {
	conn := q.waiting[0]
	q.waiting = q.waiting[1:]
	return conn, nil
}

func TestAStrangerIsHungUpOnAndTheNextPeerIsTaken(t *testing.T) {
	near, far := net.Pipe()
	listener := Only(&queue{waiting: []net.Conn{claim{near, "[2001:db8::1]:5000"}, claim{nil, "192.168.1.20:5000"}}})
	conn, err := listener.Accept()
	if err != nil || conn.RemoteAddr().String() != "192.168.1.20:5000" {
		t.Fatalf("accepted %v, %v", conn, err)
	}
	if _, err := far.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the stranger read %v", err)
	}
}
