// Package rooms is the window's side of games between devices: inviting, joining, and the screen around a game's board.
package rooms

import "quartet/engine/room/guest"

// Network is how a window reaches other devices. It contacts nothing until it is asked to.
type Network interface {
	guest.Network
	// SiteHost returns the host that a page is to use: the one that its site names, or else the site itself.
	// It is empty on a desktop, which can Serve instead.
	SiteHost() string
	// Serve lets others on the local network join this device's rooms, until StopServing. Both may be slow,
	// and may be called from any goroutine. Serve may be called again, and then says where the host is now.
	Serve() (Serving, error)
	StopServing()
}

// Serving is where this device's own host can be reached. Each address is as room.ParseHost returns it.
type Serving struct {
	// Local is for this window.
	Local string
	// Public are for other devices, the likeliest first. There is none if this device is on no network.
	Public []string
	// NoWeb, if it is not empty, says that the host has no web build to give to a browser, and how to get one.
	NoWeb string
}
