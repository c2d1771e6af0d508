package scenetest

import (
	"context"
	"errors"
	"net"
	"sync"

	"quartet/engine/catalogue"
	"quartet/engine/room/guest"
	"quartet/engine/room/host"
	"quartet/engine/room/wire"
	"quartet/scenes/app/rooms"
)

var errOffline = errors.New("there is no network")

// Network is a desktop's, on loopback. It reaches nothing until its player goes Online.
type Network struct {
	mutex sync.Mutex
	// folder holds its own host's rooms. It is empty until the player goes Online.
	folder string
	// address is where that host listens, which stays the same when it is started again.
	address string
	stop    func()
	cut     bool
	sockets []guest.Socket
	// Site, if set, makes it a page's network, with that site as its host.
	Site string
	// Uses counts the times that it was asked to reach anything.
	Uses int
}

// Network implements shell.Host.
func (h *Host) Network() rooms.Network { return &h.Net }

func (n *Network) SiteHost() string { return n.Site }

func (n *Network) use() error {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.Uses++
	if n.folder == "" || n.cut {
		return errOffline
	}
	return nil
}

func (n *Network) Post(ctx context.Context, address string, body []byte) ([]byte, error) {
	if err := n.use(); err != nil {
		return nil, err
	}
	return wire.Network{}.Post(ctx, address, body)
}

func (n *Network) Dial(ctx context.Context, address string) (guest.Socket, error) {
	if err := n.use(); err != nil {
		return nil, err
	}
	socket, err := wire.Network{}.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.cut {
		socket.Close()
	}
	n.sockets = append(n.sockets, socket)
	return socket, nil
}

// Cut takes the network away, or gives it back.
func (n *Network) Cut(cut bool) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.cut = cut
	if cut {
		for _, socket := range n.sockets {
			socket.Close()
		}
	}
}

func (n *Network) Serve() (rooms.Serving, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.folder == "" {
		return rooms.Serving{}, errOffline
	}
	if n.stop == nil {
		if err := n.listen(); err != nil {
			return rooms.Serving{}, err
		}
	}
	return rooms.Serving{Local: "http://" + n.address, Public: []string{"http://" + n.address}}, nil
}

func (n *Network) listen() error {
	listener, err := net.Listen("tcp", n.address)
	if err != nil {
		return err
	}
	rooms, err := host.Open(host.Options{Data: n.folder, Kinds: catalogue.Kinds(), Activities: catalogue.Activities()})
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := rooms.Server()
	go func() { _ = server.Serve(listener) }() // it ends when it is closed
	n.address = listener.Addr().String()
	n.stop = func() { _ = errors.Join(listener.Close(), server.Close(), rooms.Close()) }
	return nil
}

func (n *Network) StopServing() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.stop != nil {
		n.stop()
	}
	n.stop = nil
}

// Listening reports whether its own host is running.
func (n *Network) Listening() bool {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return n.stop != nil
}

// Online gives the player a network, until the test ends.
func (p *Player) Online() *Player {
	p.Net.mutex.Lock()
	defer p.Net.mutex.Unlock()
	if p.Net.folder == "" {
		p.Net.folder, p.Net.address = p.T.TempDir(), "127.0.0.1:0"
		p.T.Cleanup(func() {
			p.App.Disconnect()
			p.Net.StopServing()
		})
	}
	return p
}

// Invite goes on from the dialog "Invite a friend" to the invitation, and returns its link.
func (p *Player) Invite() string {
	p.T.Helper()
	p.openRoom("Invite")
	p.Await("Waiting for your friend")
	p.Wait(0.4)
	p.Tap("Copy link")
	return p.Clipboard
}

// OtherDevice returns somebody else, on the same network and with the same size of window.
func (p *Player) OtherDevice() *Player {
	other := Start(p.T, p.games...).Online()
	other.App.Resize(p.App.Stage().Pixels(), 1)
	return other
}

// Join follows a link to a class, or to a room whose first seat is taken, and waits until that is on the screen.
func (p *Player) Join(link string) *Player {
	p.T.Helper()
	p.Online().App.Follow(link)
	p.Until("the room", func() bool { return !p.App.OnMenu() && !p.Sees("Connecting") })
	p.Wait(0.4)
	return p
}

// InviteFriend is Invite, and then waits until another device has joined. It returns that one, and the link.
// Time passes for each player only in its own Wait, Await and Until.
func (p *Player) InviteFriend() (friend *Player, link string) {
	p.T.Helper()
	link = p.Invite()
	friend = p.OtherDevice().Join(link)
	p.Until("the friend", func() bool { return !p.Has("Cancel invitation") })
	p.Wait(0.4)
	return friend, link
}

// OpenClass goes on from an activity's dialog, by "Open the class" or "Rehearse", to the projector. It returns the students' link.
func (p *Player) OpenClass(button string) string {
	p.T.Helper()
	p.openRoom(button)
	p.Await("Join now")
	p.TapWhenReady("More", "Copy the students' link")
	return p.Clipboard
}

// openRoom presses a button that asks this device's own host for a room, and allows that.
func (p *Player) openRoom(button string) {
	p.T.Helper()
	p.Online().Wait(0.4)
	p.Tap(button)
	p.Wait(0.4)
	if p.Has("Let them join") {
		p.Tap("Let them join")
	}
}

// TapWhenReady is Tap for controls that may be waiting for a host.
func (p *Player) TapWhenReady(names ...string) {
	p.T.Helper()
	for _, name := range names {
		p.Wait(0.4)
		p.Until(name, func() bool { return p.Has(name) })
		p.Tap(name)
	}
}

// EndRound presses a teacher's button that ends a round, and insists if most students are still playing.
func (p *Player) EndRound(button string) {
	p.T.Helper()
	if p.TapWhenReady(button); p.Has("End it anyway") {
		p.TapWhenReady("End it anyway")
	}
}
