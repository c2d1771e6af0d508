//go:build !js

package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"

	"quartet/engine/catalogue"
	"quartet/engine/room/host"
	"quartet/engine/room/lan"
	"quartet/engine/room/wire"
	"quartet/scenes/app/rooms"
)

// desktopNetwork reaches other hosts, and can be one.
type desktopNetwork struct {
	wire.Network
	// folder holds the rooms, and the ports that their links name.
	folder string
	// loopbackOnly keeps a test's host off the network, and off the usual port.
	loopbackOnly bool

	mutex sync.Mutex
	// web is nil if there is no web build.
	web  fs.FS
	port uint16
	// These are set while this window is the host.
	host      *host.Host
	server    *http.Server
	listeners []net.Listener
}

// NewNetwork returns this machine's network. It opens nothing until it is asked to.
func NewNetwork() rooms.Network {
	return &desktopNetwork{folder: filepath.Join(folder(), "rooms"), loopbackOnly: os.Getenv("QUARTET_LOOPBACK") != ""}
}

func (*desktopNetwork) SiteHost() string { return "" }

// Serve makes this window the host, unless another window of the game is. Then it says where that one listens.
func (n *desktopNetwork) Serve() (rooms.Serving, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.host == nil {
		if err := n.start(); err != nil {
			return rooms.Serving{}, err
		}
	}
	serving := rooms.Serving{Local: hostAddress(loopback, n.port)}
	addresses := []netip.Addr{loopback}
	if !n.loopbackOnly {
		addresses = lan.Addresses()
	}
	for _, address := range addresses {
		serving.Public = append(serving.Public, hostAddress(address, n.port))
	}
	if n.web == nil {
		serving.NoWeb = host.NoWeb
	}
	return serving, nil
}

func hostAddress(address netip.Addr, port uint16) string {
	return "http://" + netip.AddrPortFrom(address, port).String()
}

// start sets web and port, and also host and server if no other window has the rooms.
func (n *desktopNetwork) start() error {
	if err := os.MkdirAll(n.folder, 0o700); err != nil {
		return fmt.Errorf("the rooms cannot be kept: %w", err)
	}
	// With this, a window that finds the rooms in use also finds their port written down.
	unlock, err := lockedfile.MutexAt(filepath.Join(n.folder, "starting.lock")).Lock()
	if err != nil {
		return fmt.Errorf("the rooms cannot be kept: %w", err)
	}
	defer unlock()

	n.web = host.PackagedWeb()
	ports := portsFile(filepath.Join(n.folder, "ports.json"))
	opened, err := host.Open(host.Options{Data: n.folder, Kinds: catalogue.Kinds(), Activities: catalogue.Activities(), Web: host.Web(n.web)})
	if errors.Is(err, host.ErrInUse) {
		if used := ports.read(); len(used) > 0 && !isFree(used[0]) {
			n.port = used[0]
			return nil
		}
	}
	if err != nil {
		return err
	}
	listeners, err := ports.listen(n.loopbackOnly)
	if err != nil {
		opened.Close()
		return err
	}
	server := opened.Server()
	n.host, n.server, n.listeners, n.port = opened, server, listeners, portOf(listeners[0])
	for _, listener := range listeners {
		go func() { _ = server.Serve(lan.Only(listener)) }() // it ends when it is closed
	}
	return nil
}

func (n *desktopNetwork) StopServing() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.host == nil {
		return
	}
	// The ports are free before the rooms are, so that a window which takes over gets the same ones.
	// The server alone would miss a listener that its goroutine has not yet handed to it.
	closeAll(n.listeners)
	n.server.Close()
	n.host.Close()
	n.host, n.server, n.listeners = nil, nil, nil
}
