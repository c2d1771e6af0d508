package shell

import (
	"time"

	"quartet/scenes/app/contract"
)

// Invite implements contract.Env.
func (a *App) Invite(proposal contract.Proposal) { a.lobby.Invite(proposal) }

// Disconnect is told that the window has gone for good. Its seats in rooms are kept.
func (a *App) Disconnect() { a.lobby.Disconnect() }

// roomsWindow is the app as rooms see it. It implements rooms.Window.
type roomsWindow struct{ *App }

func (w roomsWindow) KindNamed(id string) (its contract.Kind, game string, known bool) {
	owned, known := w.kindNamed(id)
	if !known {
		return its, "", false
	}
	return owned.Kind, owned.game.Title, true
}

// ShowRoom gives the game no tab but the room, so that no hint or solver is at hand.
func (w roomsWindow) ShowRoom(kind string, screen contract.View) {
	owned, _ := w.kindNamed(kind)
	tabs := contract.Tabs{{Title: contract.InviteLabel, View: screen}}
	w.leave()
	w.current = &openGame{Game: owned.game, scene: tabs, tabs: tabs}
}

func (w roomsWindow) ShowMenu()                     { w.leave() }
func (w roomsWindow) Profile() (name, host *string) { return &w.Names[0], &w.RoomHost }
func (w roomsWindow) Page() string                  { return w.host.Address() }
func (w roomsWindow) Now() time.Time                { return w.Clock() }
