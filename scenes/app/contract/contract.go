// Package contract is all that a game and the shell know of each other.
package contract

import (
	"io"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// Env is what a game may ask of the program around it.
type Env interface {
	ui.Window
	// OpenFile and SaveFile let the user choose a file. They do nothing if the user thinks better of it.
	// write is called off the game loop.
	OpenFile(take func(textfile.File))
	SaveFile(name string, write func(io.Writer) error)
	// Desktop is nil in a browser.
	Desktop() Desktop
	// Library holds what outlasts the window.
	Library() *library.Library
	// Persons returns the names that are set for the people on each side. They may be empty.
	Persons() [2]string
	// Seed draws a seed short enough to show.
	Seed() uint64
	// Turn brings a tab to the front.
	Turn(TabID)
	// Reopen opens a record of Your games, in the tab that takes it.
	Reopen(id string, purpose Purpose)
	// Visit shows a link's record and leads back. The user's own tabs stay as they are, and only what they change is kept.
	Visit(Outing)
	// Share offers a link to a record, and LinkTo returns that link.
	Share(timeline.Record)
	LinkTo(timeline.Record) string
	// Invite offers a game to someone on another device. It asks what is still to be chosen, such as the clock.
	Invite(Proposal)
	// OpenClass asks for an activity's terms, and starts a live class.
	OpenClass(*Activity)
	// ClassButtons lead back to the classes that are going on. A button's ID is that of its class in Your games.
	ClassButtons() []ui.Button
	// Today returns the date where the user is, and ShowToday shows that day's four challenges.
	Today() daily.Day
	ShowToday()
	// DayButton leads on from a game's challenge for a day: to today's four, or to the rest of a day that is played late.
	DayButton(day daily.Day, game string) ui.Button
}

// Game is a game as the menu and the help present it.
type Game struct {
	ID, Title, Tagline string
	// Picture illustrates the game in a space of art.PictureWidth by PictureHeight. As t goes from 0 to 1 it plays a move.
	Picture func(p graph.Pen, t float64)
	// Sky is the colour behind the picture, at its top and its bottom.
	Sky [2]graph.Colour
	// Backdrop, if set, draws the place in which the game is played. It is drawn once for each size of window.
	Backdrop func(p graph.Pen, window graph.Rect)
	// Theme is the music of that place. A game that names none has the menu's.
	Theme sounds.Theme
	Rules []string
	Keys  [][2]string
	// Kinds are the kinds of record that its tabs hold.
	Kinds []Kind
	Open  func(Env) Scene
	// Owns, if set, tells at a glance whether a file is plainly this game's. The Scene is then a FileTaker.
	Owns func(textfile.File) bool
	// OwnsPath, if set, tells the same of a path that is dropped on a desktop. One of the Views is then a PathTaker.
	OwnsPath func(path string) bool
	// Progress, if set, sums up the player's records in a few words, and as a share of all.
	Progress func(*library.Library) (words string, share float64)
	// Course is set if the Scene is a Teacher. Today then says what the game's part of Today's four asks.
	Course *challenge.Course
	Today  string
	// Activity, if set, is what it offers to a live class.
	Activity *Activity
	// Aside is set for a screen that is no game, and has a button on the menu in place of a card.
	Aside bool
	// Featured, if set, names the Teacher's puzzles on the game's card in the menu.
	Featured string
}

// Scene is a game that has been opened. It lives on while the menu is shown.
type Scene interface{ All() Tabs }

// FileTaker is a Scene or a View that can open files. The View in front is asked first. It reports whether they were meant for it.
type FileTaker interface{ TakeFiles([]textfile.File) bool }

// Teacher is a Scene with lessons and a daily challenge.
type Teacher interface {
	// Teach shows the lesson, puzzle, mission or rival of an ID, if there is one. The empty ID is the first lesson that is not finished.
	Teach(id string) bool
	Challenge(daily.Day)
}

// A Teacher also knows these IDs, of its journey and of its list of puzzles.
const JourneyID, PuzzlesID = "journey", "puzzles"

// Teaching is a Teacher's View. Taught returns the ID that brings back what it shows, or "" if none does.
type Teaching interface{ Taught() string }

// Tabs is the simplest Scene.
type Tabs []Tab

func (t Tabs) All() Tabs { return t }

// TabID names a tab in saves and links, so it stays the same when the tab's title changes.
type TabID string

// Tab is one of a game's screens.
type Tab struct {
	ID    TabID
	Title string
	View  View
	// Slots hold all that the tab keeps. The first is what Share shares.
	Slots []Slot
	// Private is set if what the tab shows cannot be shared.
	Private bool
	// OnShow, if set, is told when the user turns to the tab.
	OnShow func()
	// Hidden, if set, reports that the tab has nothing to show, and is left out of the bar. The first tab never is.
	Hidden func() bool
}

// View lays a tab out in n's bounds, and changes nothing. It is not asked to while one of its slots is loading.
type View interface{ Build(n *graph.Node) }

// Ticker is a View that runs by itself. Time passes for it only while it is shown and uncovered.
type Ticker interface{ Tick(seconds float64) }

// Live is a Ticker whose clocks are other people's too, so time passes for it under a dialog as well.
type Live interface {
	Ticker
	Live()
}

// Tinted is a View that changes the light on its game's backdrop. Each change repaints the whole window.
type Tinted interface{ Tint() graph.Colour }

// Immersive is a View that at times wants the whole window, with no header. It must then offer a way out.
type Immersive interface {
	Immersed() bool
	// Emerge gives the window back.
	Emerge()
}
