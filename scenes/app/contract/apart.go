package contract

import (
	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// InviteLabel is what every game calls its way to Env.Invite.
const InviteLabel = "Another device"

// Proposal is a game to be played on two devices.
type Proposal struct {
	// Kind must have a NewBoard, and Terms are among those of its Apart.
	Kind  string
	Terms timeline.Terms
	// About says in a sentence what will be played, and who starts.
	About string
	// Clocks are those to choose from, besides none: three at most.
	Clocks []room.Clock
}

// Table is a room, as the board of its game sees it.
type Table interface {
	// Game returns the moves so far, with this seat's own that are still on their way. It is a
	// kind.Game of the board's kind, to be read only, and is another value after each change.
	Game() kind.Contest
	// Side is this device's seat, or timeline.Watcher.
	Side() int
	Names() [2]string
	// Awaits reports whether the game waits for a side, and MayMove whether this device can move now.
	Awaits(side int) bool
	MayMove() bool
	// Mine is this seat's part of a move, while the other's is awaited.
	Mine() string
	// Move makes this seat's move, or its part of one. If the rules refuse it, it tells the user why.
	Move(text string)
	// Draft is what this seat has prepared for the present game and not yet played. It outlasts a reload.
	Draft() string
	SetDraft(string)
}

// Board shows one kind of game in a room. The room adds all that every game has: who is there, the
// clocks, whose move it is, resigning, take-backs and the result.
type Board interface {
	// Show hears of each new position, and of the first. by is how many moves further on it is, or 0 for
	// another game, a take-back, or a position that needs no animation.
	Show(by int)
	Tick(seconds float64)
	// Layout describes the board, and changes nothing. The room puts its own buttons after those returned,
	// and sets the screen's Actions and Result.
	Layout(n *graph.Node) (layout.Screen, []ui.Button)
	// Settled reports that the last move has been played out, so the result may be told.
	Settled() bool
	// Summary gives the scores of a game that is over, in a sentence.
	Summary() string
}

// Hurried is a Board that has a move to make for its seat just before the clock runs out.
type Hurried interface{ LastMoment() }

// Drafting is a Board or a Desk whose draft is the player's work. The room calls KeepDraft when the game ends
// or is given up, and a class when the student has left the desk's round.
type Drafting interface{ KeepDraft() }
