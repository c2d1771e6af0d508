package rooms

import (
	"fmt"
	"slices"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/classes"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// refreshClass is refresh for a room that is a live class.
func (v *visit) refreshClass() {
	before := v.Class
	if v.state.Class != nil {
		v.Class = v.state.Class
	}
	v.locateClass()
	if v.unreadable != nil {
		v.Class = before
		return
	}
	told := v.Told
	if v.Class.Teaches() {
		v.keepClass()
	}
	v.Told = v.classIsOver()
	// A teacher's view changes with every choice, but a reload needs only the phase.
	isNews := v.Class != before && (!v.Class.Teaches() || before == nil || v.Class.Phase != before.Phase)
	if v.noteUnsent() || isNews || v.Told != told {
		v.save()
	}
	switch {
	case v.lobby.joining == v:
		v.lobby.enter(v)
	case v.lobby.front == v:
		v.classScreen.Show()
	case !v.Class.Teaches() && before != nil && v.Class.Round != before.Round && v.Class.Open():
		v.callBack()
	}
	if v.Told && !v.Class.Teaches() {
		v.disconnect()
	}
}

// callBack tells a student who is elsewhere, such as in Review, that a round has begun.
// They count as away until they come back, so that they hold nobody up.
func (v *visit) callBack() {
	v.window().Play(sounds.Page)
	v.disconnect()
	window := v.window()
	dialog := ui.Message(window, fmt.Sprintf("Round %d has begun", v.Class.Round), "Your class is playing. The menu also leads back to it.")
	dialog.Actions = func() []ui.Button {
		back := ui.EnterButton("Back to the class", func() { v.lobby.enter(v) })
		back.Disabled = !slices.Contains(v.lobby.rooms, v) // another window has left it
		return []ui.Button{{Label: "Stay here", OnTap: window.Dismiss}, back}
	}
	window.Show(dialog)
}

// locateClass finds the game whose activity the class plays.
func (v *visit) locateClass() {
	game, known := v.window().GameWith(v.Class.Activity)
	v.unreadable = nil
	if !known {
		v.unreadable = fmt.Errorf("there is no activity %s; the class may be from a newer Quartet", textfile.Quote(v.Class.Activity))
		return
	}
	v.game = game
}

// classIsOver reports that nothing more is to come: the class has finished, or this student has been removed.
func (v *visit) classIsOver() bool {
	if v.Class.Teaches() {
		return v.Class.Phase == room.Finished && v.Kept == v.Class.Told
	}
	return v.Class.Phase == room.Finished || v.Class.You.Removed
}

// keepClass puts the revealed rounds in Your games as they come, so that none is lost with the host.
func (v *visit) keepClass() {
	if len(v.state.Rounds) == 0 || len(v.state.Rounds) < v.Class.Told || v.state.Class == nil {
		return
	}
	kept := results.Of(*v.Class, v.state.Rounds)
	if len(kept.Rounds) == v.Kept && slices.Equal(kept.Class.Students, v.keptStudents) {
		return
	}
	v.Kept, v.keptStudents = len(kept.Rounds), kept.Class.Students
	v.window().Library().Put(v.id, results.Kind.Work(kept).Record(), [2]string{}, false)
}

// classStanding says in a few words what the way back to a class leads to.
func (v *visit) classStanding() string {
	switch {
	case v.Told:
		return "Finished class " + room.Spaced(v.Code)
	case v.Class.Teaches():
		return "Your class " + room.Spaced(v.Code)
	}
	return "Back to class " + room.Spaced(v.Code)
}

// line is a visit as the screens of a class see it. It implements classes.Line.
type line struct{ visit *visit }

func (l line) Class() *room.Class      { return l.visit.Class }
func (l line) Rounds() []room.Round    { return l.visit.state.Rounds }
func (l line) Connected() bool         { return l.visit.connected() }
func (l line) Trouble() string         { return l.visit.trouble() }
func (l line) Pending() []room.Request { return l.visit.state.Pending }
func (l line) Draft() string           { return l.visit.draftFor(l.Class().Round) }
func (l line) SetDraft(text string)    { l.visit.setDraft(l.Class().Round, text) }
func (l line) Rename(name string)      { l.visit.rename(name) }
func (l line) Hide()                   { l.visit.window().ShowMenu() }
func (l line) ShowSettings()           { l.visit.window().ShowSettings() }
func (l line) Leave()                  { l.visit.leave() }

func (l line) Since() time.Duration {
	if l.visit.state.Class == nil || !l.Class().Ticking {
		return 0
	}
	return time.Since(l.visit.state.HeardAt)
}

func (l line) Send(request room.Request) {
	if v := l.visit; v.guest != nil {
		v.noteMoved()
		v.guest.Send(request)
		v.refresh()
	}
}

func (l line) Door() classes.Door {
	v := l.visit
	door := classes.Door{Code: v.Code, Link: v.link(""), TeachersLink: v.link(v.Key), Address: v.typedHost(), Advice: v.reach()}
	door.Blocked = v.obstacle() != ""
	if v.Host == "" && len(v.lobby.serving.Public) != 1 {
		door.Other = v.nextAddress
	}
	return door
}
