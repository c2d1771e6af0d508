package rooms

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"quartet/engine/library"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/scenes/app/classes"
	"quartet/scenes/app/contract"
)

// Window is what rooms need of the shell.
type Window interface {
	contract.Env
	// KindNamed returns a kind of game, and the game that it belongs to. GameWith returns the game of an activity.
	KindNamed(id string) (its contract.Kind, game *contract.Game, known bool)
	GameWith(activity string) (game *contract.Game, known bool)
	// ShowRoom gives a room's screen the window, with a game's scenery. ShowMenu takes it back.
	ShowRoom(game *contract.Game, screen contract.View)
	ShowMenu()
	OnMenu() bool
	ShowSettings()
	// Profile returns the settings that rooms use, which may be changed.
	Profile() (name, host *string)
	// Page is the address of the page, or empty on a desktop.
	Page() string
	Now() time.Time
	SaveNow()
}

// Lobby holds the rooms that this device has a ticket to. With none, it contacts nothing.
type Lobby struct {
	window  Window
	network Network
	rooms   []*visit
	// front is the room on the screen, and joining the one whose first view is awaited.
	front, joining *visit
	// leaving holds the rooms that were given up, until their hosts have heard of it.
	leaving []*visit
	// opener is that of the latest dialog which asks for a room.
	opener *opener

	own ownHost
	// serving is where this device's own host is, and cannotServe why there is none.
	serving     Serving
	cannotServe error
}

// NewLobby returns a lobby that has yet to Resume.
func NewLobby(window Window, network Network) *Lobby {
	l := &Lobby{window: window, network: network}
	l.own.network = network
	l.own.report = func(serving Serving, err error) {
		window.Stage().Post(func() { l.serving, l.cannotServe = serving, err })
	}
	return l
}

// Resume takes the seats of the saved tickets again, and shows a room that was on the screen a moment ago.
func (l *Lobby) Resume() {
	const lately = 30 * time.Minute
	last, _ := library.Read[shown](l.window.Library(), shownKey)
	l.PickUp()
	for _, v := range l.rooms {
		if v.id == last.ID && l.window.Now().Sub(last.At) < lately {
			l.enter(v)
		}
	}
}

// PickUp follows the tickets in the save, which another window may have added to or taken from.
func (l *Lobby) PickUp() {
	saves := l.window.Library()
	for _, v := range slices.Clone(l.rooms) {
		if saves.Size(ticketPrefix+v.id) == 0 {
			l.drop(v)
			v.disconnect()
		}
	}
	for _, key := range saves.Keys(ticketPrefix) {
		id := strings.TrimPrefix(key, ticketPrefix)
		if !slices.ContainsFunc(l.rooms, func(v *visit) bool { return v.id == id }) {
			library.Restore(saves, key, func(saved ticket) error { return l.restore(id, saved) })
		}
	}
}

func (l *Lobby) restore(id string, saved ticket) error {
	if err := saved.check(); err != nil {
		return err
	}
	v := &visit{lobby: l, id: id, ticket: saved}
	if saved.spent(l.window.Now()) {
		v.erase()
		return nil
	}
	l.rooms = append(l.rooms, v)
	v.locate()
	if v.seated() && !v.deserted() || v.teaches() && !v.Told {
		v.connect()
	}
	return nil
}

// add makes a ticket. It is saved before the host hears of its key, so that no reload can lose the seat.
func (l *Lobby) add(invitation room.Invitation) *visit {
	v := &visit{lobby: l, id: library.NewID()}
	v.ticket = ticket{Host: invitation.Host, Code: invitation.Code, Key: cmp.Or(invitation.Key, room.NewKey())}
	l.rooms = append(l.rooms, v)
	v.save()
	l.window.SaveNow()
	return v
}

// drop takes a room off the list, and off the screen.
func (l *Lobby) drop(v *visit) {
	l.rooms = slices.DeleteFunc(l.rooms, func(other *visit) bool { return other == v })
	if l.front == v {
		l.window.ShowMenu()
	}
	l.window.Stage().Invalidate()
}

// enter shows a room, as soon as it is known what game it holds.
func (l *Lobby) enter(v *visit) {
	l.Hide() // first, since it may be this room that is on the screen
	if !v.deserted() {
		v.connect()
	}
	switch {
	case !v.known():
		l.showJoining(v)
		return
	case v.Class != nil:
		v.classScreen = classes.New(l.window, v.game.Activity, line{v})
		v.classScreen.Show()
		l.window.ShowRoom(classes.Setting(*v.game), v.classScreen)
	default:
		v.newBoard()
		l.window.ShowRoom(v.game, screen{v})
	}
	l.front, v.shownAt = v, time.Now()
	l.NoteShown()
}

// NoteShown saves which room is on the screen, if one is.
func (l *Lobby) NoteShown() {
	if v := cmp.Or(l.front, l.joining); v != nil && !v.noHost {
		l.window.Library().Set(shownKey, shown{v.id, l.window.Now()})
	}
}

// Hide is told that the screen is about to show something else. A player or a teacher stays connected,
// and so does a student between rounds, to hear of the next.
func (l *Lobby) Hide() {
	v := l.front
	if v == nil {
		return
	}
	l.front = nil
	l.window.Library().Delete(shownKey)
	betweenRounds := v.Class != nil && !v.Class.Open()
	if !v.seated() && !v.teaches() && !betweenRounds {
		v.disconnect()
	}
}

// Showing reports whether a room is on the screen.
func (l *Lobby) Showing() bool { return l.front != nil }

// Tick runs the clocks, whatever is on the screen.
func (l *Lobby) Tick() {
	for _, v := range l.rooms {
		v.watchClock()
	}
	l.serveIfNeeded()
}

func (l *Lobby) serveIfNeeded() {
	isOwn := func(v *visit) bool { return v.Host == "" && v.guest != nil }
	asking := l.opener != nil && l.opener.ownHost && l.opener.asking.Running()
	l.own.want(asking || slices.ContainsFunc(l.rooms, isOwn) || slices.ContainsFunc(l.leaving, isOwn))
}

// Disconnect is for a window that has closed. Every seat is kept.
func (l *Lobby) Disconnect() {
	for _, v := range slices.Concat(l.rooms, l.leaving) {
		v.disconnect()
	}
	if l.own.wanted.Swap(false) {
		l.own.stopIfUnwanted()
	}
}

// networkTo returns the way to a host, which is this device's own if it is empty.
func (l *Lobby) networkTo(host string) guest.Network {
	if host == "" {
		return &l.own
	}
	return l.network
}

// usualHost is where new rooms are made. It is empty for this device's own.
func (l *Lobby) usualHost() string {
	_, chosen := l.window.Profile()
	return cmp.Or(*chosen, l.network.SiteHost())
}

func (l *Lobby) name() string { return l.window.Persons()[0] }
