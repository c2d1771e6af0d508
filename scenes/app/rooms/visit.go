package rooms

import (
	"fmt"
	"slices"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/classes"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/sounds"
)

// visit is this device's stay in one room: its ticket, its connection, and the game as it stands.
type visit struct {
	lobby *Lobby
	id    string
	ticket
	// guest is nil while there is no wish to be connected.
	guest *guest.Guest
	state guest.State

	// Position has no Game until there is a view that makes sense. unreadable says why the last one did not.
	Position   guest.Position
	unreadable error
	kind       contract.Kind
	game       *contract.Game

	// classScreen takes the place of board in a live class, and keptStudents are as they were last put in Your games.
	classScreen  classes.Screen
	keptStudents []room.Student

	board contract.Board
	// endedAt is when the game was seen to end, once its board had settled.
	endedAt float64
	ending  bool
	// movedAt is when this seat last moved, and allowedUntil the end of the pause after it allowed a take-back.
	movedAt, allowedUntil float64
	// shownAt is when it was last brought to the screen, in this window.
	shownAt time.Time
	// probed is set once probe has asked what the address is, and noHost if it is a site with no rooms.
	probe          task.Task
	probed, noHost bool
	clock          clockWatch
	// address is which of this device's own is on the invitation.
	address int
}

func (v *visit) window() Window { return v.lobby.window }

func (v *visit) connect() {
	if v.guest != nil && v.state.Status != guest.Ended {
		return
	}
	v.state = guest.State{}
	changed := func() { v.window().Stage().Post(v.refresh) }
	if v.Host == "" {
		v.lobby.own.want(true)
	}
	v.guest = guest.Enter(v.lobby.networkTo(v.Host), v.Host, v.Code, room.Join{Name: v.joiningName(), Key: v.Key}, changed)
	for _, move := range v.Unsent {
		v.guest.Send(move)
	}
	v.state.Pending = v.Unsent
	v.locate()
}

// joiningName is empty for a seat that has a name, which may have been given on another device.
func (v *visit) joiningName() string {
	if v.View != nil || v.Class != nil {
		return ""
	}
	return v.lobby.name()
}

func (v *visit) disconnect() {
	if v.guest != nil {
		v.guest.Close()
	}
	v.guest = nil
}

func (v *visit) connected() bool { return v.guest != nil && v.state.Status == guest.Connected }
func (v *visit) seated() bool    { return v.Position.Game != nil && v.Position.Side != timeline.Watcher }

func (v *visit) teaches() bool { return v.Class != nil && v.Class.Teaches() }

// known reports whether there is anything to show: a game or a class that makes sense.
func (v *visit) known() bool { return v.game != nil }

// other is the opponent of a guest who is seated.
func (v *visit) other() room.Player { return v.View.Players[1-v.Position.Side] }
func (v *visit) otherName() string  { return v.Position.Names[1-v.Position.Side] }

// vacant reports that a seat is still free.
func (v *visit) vacant() bool { return slices.Contains(v.Position.Names[:], "") }

// deserted reports that the game is over and the opponent has left, so nothing more can happen.
func (v *visit) deserted() bool { return v.seated() && v.View.Over && v.other().Gone }

// sending reports whether an action is on its way.
func (v *visit) sending(action room.Action) bool {
	return slices.ContainsFunc(v.state.Pending, func(request room.Request) bool { return request.Do == action })
}

// send ties a request to the position on the screen.
func (v *visit) send(request room.Request) {
	if v.guest == nil {
		return
	}
	request.Epoch = new(v.View.Epoch)
	if request.After == nil {
		request.After = new(v.Position.Game.Len())
	}
	v.guest.Send(request)
	v.refresh()
}

func (v *visit) do(action room.Action) {
	if !v.sending(action) {
		v.send(room.Request{Do: action})
	}
}

// refresh takes in all that has happened on the connection.
func (v *visit) refresh() {
	if v.guest == nil || !slices.Contains(v.lobby.rooms, v) {
		return
	}
	before, refusals := v.moment(), v.state.Refusals
	v.state = v.guest.State()
	v.doubtSite()
	if v.state.Refusals != refusals && v.lobby.front == v && v.state.Status != guest.Ended {
		v.window().Play(sounds.Refuse)
		v.window().Notify(wording.Sentence(v.state.Refusal))
	}
	if v.View == nil && (v.Class != nil || v.state.Class != nil) {
		v.refreshClass()
	} else {
		v.refreshGame(before)
	}
	v.window().Stage().Invalidate()
}

// noteUnsent brings the ticket's unanswered moves up to date, and reports whether they have changed.
func (v *visit) noteUnsent() bool {
	before := len(v.Unsent)
	v.Unsent = slices.DeleteFunc(slices.Clone(v.state.Pending), func(request room.Request) bool { return request.Move == "" })
	return len(v.Unsent) != before
}

// noteMoved starts the wait after which the screen says that a move has not arrived.
func (v *visit) noteMoved() {
	stage := v.window().Stage()
	v.movedAt = stage.Now()
	stage.After(slowSending, stage.Invalidate)
}

func (v *visit) refreshGame(before moment) {
	isNews := v.state.View != nil && v.state.View != v.View
	v.locate()
	if (v.noteUnsent() || isNews) && v.unreadable == nil {
		v.keepIfOver()
		v.save()
	}
	switch {
	case v.Position.Game == nil:
	case v.lobby.joining == v:
		v.lobby.enter(v)
		if v.seated() && !v.vacant() && v.lobby.name() == "" {
			v.window().Notify("You play as " + v.Position.Names[v.Position.Side] + ". Room lets you choose a name.")
		}
	case before.view != nil:
		v.tell(before)
	}
	if v.deserted() {
		v.disconnect()
	}
}

// locate loads the latest view. One that makes no sense leaves the last good one in its place.
func (v *visit) locate() {
	if v.Class != nil {
		v.locateClass()
		return
	}
	view := v.state.View
	if view == nil {
		view = v.View
	}
	if view == nil {
		return
	}
	its, game, known := v.window().KindNamed(guest.KindOf(view))
	if !known || its.NewBoard == nil {
		v.unreadable = fmt.Errorf("there is no game %s for two devices; the room may be from a newer Quartet", textfile.Quote(guest.KindOf(view)))
		return
	}
	position, err := guest.Locate(its.Kind, view, v.state.Pending)
	if err == nil && v.Position.Game != nil && its.ID != v.kind.ID {
		err = fmt.Errorf("it is now a game of %s", game.Title)
	}
	v.unreadable = err
	if err == nil {
		v.View, v.Position, v.kind, v.game = view, position, its, game
	}
}

func (v *visit) newBoard() {
	v.board = v.kind.NewBoard(v.window(), table{v})
	v.board.Show(0)
	v.ending, v.endedAt = false, graph.Never
}
