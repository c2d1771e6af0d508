//go:build !js

package platform

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"

	"quartet/engine/text/textfile"
)

const (
	usualPort = 7474
	// mostPorts is how many ports are remembered.
	mostPorts = 4
)

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// portsFile is the path of a list of the ports that links to this device have named. New links name the first.
type portsFile string

// read returns nothing if the file is missing or damaged.
func (f portsFile) read() []uint16 {
	var ports []uint16
	data, _ := os.ReadFile(string(f))
	if err := json.Unmarshal(data, &ports); err != nil {
		return nil
	}
	return ports
}

// listen takes each remembered port that is free, so that a link works again once another program has given its port
// back. If none is free it takes any other. The first listener's port is the one for new links.
func (f portsFile) listen(loopbackOnly bool) ([]net.Listener, error) {
	address, ports := netip.IPv4Unspecified(), f.read()
	if loopbackOnly {
		address = loopback
	} else if len(ports) == 0 {
		ports = []uint16{usualPort}
	}
	var listeners []net.Listener
	for _, port := range ports {
		if !isFree(port) {
			continue
		}
		if listener, err := listenAt(address, port); err == nil {
			listeners = append(listeners, listener)
		}
	}
	if len(listeners) == 0 {
		listener, err := listenAt(address, 0)
		if err != nil {
			return nil, fmt.Errorf("this device does not let the game listen: %w", err)
		}
		listeners = append(listeners, listener)
	}
	if err := f.putFirst(portOf(listeners[0]), ports); err != nil {
		closeAll(listeners)
		return nil, err
	}
	return listeners, nil
}

// putFirst writes only if the list changes, so that a full disk does not keep players from the rooms that they have.
func (f portsFile) putFirst(first uint16, others []uint16) error {
	ports := append([]uint16{first}, slices.DeleteFunc(others, func(port uint16) bool { return port == first })...)
	ports = ports[:min(len(ports), mostPorts)]
	if slices.Equal(ports, f.read()) {
		return nil
	}
	return textfile.Replace(string(f), func(w io.Writer) error { return json.NewEncoder(w).Encode(ports) })
}

// isFree asks about loopback. macOS and Windows let one program have a port there and another have it on every address,
// and the window's own connection would then go to the other program.
func isFree(port uint16) bool {
	listener, err := listenAt(loopback, port)
	if err != nil {
		return false
	}
	listener.Close()
	return true
}

func listenAt(address netip.Addr, port uint16) (net.Listener, error) {
	return net.Listen("tcp4", netip.AddrPortFrom(address, port).String())
}

func portOf(listener net.Listener) uint16 { return listener.Addr().(*net.TCPAddr).AddrPort().Port() }

func closeAll(listeners []net.Listener) {
	for _, listener := range listeners {
		listener.Close()
	}
}
