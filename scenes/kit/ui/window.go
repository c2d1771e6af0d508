package ui

import (
	"quartet/scenes/kit/graph"
	"quartet/sounds"
)

// Window is what widgets need of the program around them.
type Window interface {
	Stage() *graph.Stage
	// Play sounds an effect in the middle, and Sound wherever and however a cue says.
	Play(sounds.Effect)
	Sound(sounds.Cue)
	// Notify shows a message for a few seconds.
	Notify(message string)
	// Show opens a dialog above everything, and Dismiss closes the topmost.
	Show(*Dialog)
	Dismiss()
	// Copy puts text on the clipboard, and once it is there shows the notice, if there is one.
	Copy(text, notice string)
	// Paste asks for what is on the clipboard to be pasted.
	Paste()
}
