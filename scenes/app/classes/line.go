// Package classes shows a live class: the teacher's projector, and a student's phone. A game's
// contract.Activity fills the middle of each.
package classes

import (
	"slices"
	"time"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/ui"
)

// Line is this device's connection to a live class.
type Line interface {
	contract.Lecture
	// Trouble says what is wrong with the connection, if anything is.
	Trouble() string
	Send(room.Request)
	// Pending returns the requests that the host has not answered.
	Pending() []room.Request
	// Draft is what a student has prepared in the latest round.
	Draft() string
	SetDraft(string)
	// Rename gives the student a real name.
	Rename(string)
	Door() Door
	// Hide shows the menu, and Leave also gives the class up.
	Hide()
	Leave()
	// ShowSettings is for the projector, which has no header to hold them.
	ShowSettings()
}

// Door is how others get into a class.
type Door struct {
	Code, Link string
	// Address can be typed, with a slash and the code after it. Advice says who can reach it.
	Address, Advice string
	// Blocked is set if phones cannot get in, which the Advice then explains.
	Blocked bool
	// TeachersLink holds the teacher's key, and so must never be drawn.
	TeachersLink string
	// Other, if set, goes on to this device's address on another network.
	Other func()
}

// Screen is a projector or a student's screen.
type Screen interface {
	contract.View
	contract.Live
	// Show hears of each change to the class, and is called before the first Build.
	Show()
}

// New returns the screen of whoever is on a line.
func New(env contract.Env, activity *contract.Activity, line Line) Screen {
	if line.Class().Teaches() {
		return newProjector(env, activity, line)
	}
	return &student{env: env, activity: activity, line: line}
}

// Setting returns a game as it stands around a class: with the activity's help, and no lesson to be led away to.
func Setting(game contract.Game) *contract.Game {
	game.Title, game.Course = "Live class", nil
	if game.Activity.Rules != nil {
		game.Rules, game.Keys = game.Activity.Rules, nil
	}
	return &game
}

// FaceOf returns a student's portrait.
func FaceOf(student room.Student) art.Face {
	animals := []art.Who{art.Owl, art.Mole, art.Hare, art.Bear, art.Fox, art.Mouse, art.Badger, art.Raven, art.Otter} // as room.Animals
	i := slices.Index(room.Animals, student.Animal)
	if student.Computer || i < 0 {
		return art.Face{Who: art.Robot, Side: student.ID & 1}
	}
	return art.Face{Who: animals[i], Side: student.ID & 1}
}

// timeLeft returns what a round's timer shows, if it has one that is still to run out.
func timeLeft(lecture contract.Lecture) (left time.Duration, timed bool) {
	class := lecture.Class()
	if class.Left == nil || class.Phase != room.Playing {
		return 0, false
	}
	return max(0, time.Duration(*class.Left)*time.Millisecond-lecture.Since()), true
}

// timer redraws a screen whenever its timer's face changes.
type timer struct{ face string }

func (t *timer) tick(env contract.Env, line Line) {
	face := ""
	if left, timed := timeLeft(line); timed {
		face = ui.Either(line.Connected(), wording.Clock(left), wording.UnknownClock)
	}
	if face != t.face {
		t.face = face
		env.Stage().Invalidate()
	}
}
