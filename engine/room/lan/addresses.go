package lan

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
)

var (
	// inwardName matches the adapters that lead only to this machine's own containers and virtual machines.
	inwardName = regexp.MustCompile(`^(docker|br-[0-9a-f]{12}|veth|virbr|lx[cd]br|podman|cni|vboxnet|vmnet|VirtualBox|VMware|vEthernet \((WSL|Default Switch))`)
	// virtualName matches those that may lead to a friend, but seldom do.
	virtualName = regexp.MustCompile(`(?i)^(u?tun|tap|wg|zt|ppp|bridge|vEthernet)|vpn|wireguard|tailscale|zerotier|hamachi`)
	homeNetwork = netip.MustParsePrefix("192.168.0.0/16")
)

// Addresses returns those by which another device may reach this one, the likeliest first. It sends nothing.
func Addresses() []netip.Addr { return addressesOf(adapters()) }

func addressesOf(all []adapter) []netip.Addr {
	usable := slices.DeleteFunc(slices.Clone(all), func(a adapter) bool {
		return inwardName.MatchString(a.name) || a.tunnel && !a.network.Addr().IsPrivate() // whose peers are not admitted
	})
	slices.SortStableFunc(usable, func(a, b adapter) int { return cmp.Compare(a.doubt(), b.doubt()) })
	var addresses []netip.Addr
	for _, a := range usable {
		addresses = append(addresses, a.network.Addr())
	}
	return addresses
}

// doubt is lowest for the adapter that a friend's phone most likely shares a network with.
func (a adapter) doubt() int {
	address := a.network.Addr()
	switch {
	case address.IsLinkLocalUnicast(): // no router has given it an address
		return 4
	case a.tunnel || virtualName.MatchString(a.name):
		return 3
	case address.As4()[3] == 1: // the router's own number, so this machine made the network up
		return 2
	case !homeNetwork.Contains(address):
		return 1
	}
	return 0
}
