package ui

import (
	"io"
	"math/rand/v2"

	"quartet/engine/textfile"
	"quartet/scenes/internal/graph"
	"quartet/sounds"
)

// Env is what a game may ask of the program around it.
type Env interface {
	Stage() *graph.Stage
	Play(sounds.Effect)
	// Notify shows a message for a few seconds.
	Notify(message string)
	// Show opens a dialog above everything, and Dismiss closes the topmost.
	Show(*Dialog)
	Dismiss()
	// Copy puts text on the clipboard, and Paste asks for what is there to be pasted.
	Copy(text string)
	Paste()
	// OpenFile and SaveFile let the user choose a file. They do nothing if the user thinks better of it.
	OpenFile(take func(textfile.File))
	SaveFile(name string, write func(io.Writer) error)
	// Seed draws a seed short enough to show.
	Seed() uint64
}

// Seeded returns the source of chance for a seed, the same one that quartet-cli's --seed gives.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Game is one of the four, as the menu and the help present it.
type Game struct {
	ID, Title, Tagline string
	// Picture illustrates the game in a space of PictureWidth by PictureHeight. As t goes from 0 to 1 it plays a move.
	Picture func(p graph.Pen, t float64)
	Rules   []string
	Keys    [][2]string
	Open    func(Env) Scene
}

// The size of a Game's Picture.
const PictureWidth, PictureHeight = 240.0, 180.0

// Scene is a game that has been opened. It lives on while the menu is shown.
type Scene interface {
	// Build lays the scene out in n's bounds.
	Build(n *graph.Node)
}

// Ticker is a Scene that runs by itself. Time passes for it only while it is shown and uncovered.
type Ticker interface{ Tick(seconds float64) }

// FileTaker is a Scene that can open files. It reports whether they were meant for it.
type FileTaker interface{ TakeFiles([]textfile.File) bool }
