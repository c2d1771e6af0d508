// Package lan knows this machine's local network: where it can be reached there, and who is on it.
package lan

import (
	"net"
	"net/netip"
)

// adapter is one of this machine's IPv4 addresses, with the network around it.
type adapter struct {
	name    string
	network netip.Prefix
	// tunnel is set for a link to one other machine, as most VPNs are.
	tunnel bool
}

// adapters lists those that are connected. It asks the system, and sends nothing.
func adapters() []adapter {
	var found []adapter
	interfaces, _ := net.Interfaces() // a machine that cannot say is on no network
	for _, face := range interfaces {
		if face.Flags&net.FlagRunning == 0 || face.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil && network.Addr().Is4() {
				found = append(found, adapter{face.Name, network, face.Flags&net.FlagPointToPoint != 0})
			}
		}
	}
	return found
}
