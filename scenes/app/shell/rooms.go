package shell

import (
	"time"

	"quartet/scenes/app/contract"
	"quartet/scenes/kit/ui"
)

// Invite implements contract.Env.
func (a *App) Invite(proposal contract.Proposal) { a.lobby.Invite(proposal) }

// OpenClass and ClassButtons implement contract.Env.
func (a *App) OpenClass(activity *contract.Activity) { a.lobby.OpenClass(activity) }
func (a *App) ClassButtons() []ui.Button             { return a.lobby.ClassButtons() }

// Disconnect is told that the window has gone for good. Its seats in rooms are kept, and what its views are working on ends.
func (a *App) Disconnect() {
	a.lobby.Disconnect()
	a.closeViews()
}

// roomsWindow is the app as rooms see it. It implements rooms.Window.
type roomsWindow struct{ *App }

func (w roomsWindow) KindNamed(id string) (its contract.Kind, game *contract.Game, known bool) {
	owned, known := w.kindNamed(id)
	return owned.Kind, owned.game, known
}

func (w roomsWindow) GameWith(activity string) (game *contract.Game, known bool) {
	for i, game := range w.games {
		if game.Activity != nil && game.Activity.ID == activity {
			return &w.games[i], true
		}
	}
	return nil, false
}

// ShowRoom gives the game no tab but the room, so that no hint or solver is at hand.
func (w roomsWindow) ShowRoom(game *contract.Game, screen contract.View) {
	tabs := contract.Tabs{{Title: contract.InviteLabel, View: screen}}
	w.leave()
	w.current = &openGame{Game: game, scene: tabs, tabs: tabs}
}

func (w roomsWindow) ShowMenu()                     { w.leave() }
func (w roomsWindow) Profile() (name, host *string) { return &w.Names[0], &w.RoomHost }
func (w roomsWindow) ShowSettings()                 { w.showSettings() }
func (w roomsWindow) Page() string                  { return w.host.Address() }
func (w roomsWindow) Now() time.Time                { return w.Clock() }
