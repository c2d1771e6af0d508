package ui

import (
	"io"
	"math/rand/v2"

	"quartet/engine/save"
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
	// Saves holds what outlasts the window.
	Saves() *save.Store
	// PlayerName returns the name that is set for the person on side 0 or 1, or else usual.
	PlayerName(side int, usual string) string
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
	// Record sums up the player's bests in a few words, or is empty.
	Record func(*save.Store) string
	// Link reads the game's part of a link, and returns what to do to its scene, or nil if there is none.
	Link func(values map[string]string) (func(Scene), error)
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

// Saver is a Scene with progress to keep. Save is called soon after anything may have changed.
type Saver interface{ Save() }

// Restore gives a saved entry to load, and reports whether it was loaded. load changes nothing when it fails.
func Restore[T any](env Env, key string, load func(T) error) bool {
	var saved T
	found, err := env.Saves().Get(key, &saved)
	if found && err == nil {
		err = load(saved)
	}
	if err != nil {
		env.Saves().Reject(key, err)
	}
	return found && err == nil
}

// FileTaker is a Scene that can open files. It reports whether they were meant for it.
type FileTaker interface{ TakeFiles([]textfile.File) bool }
