package learn

import (
	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/save"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
)

// Exercise is an attempt at a challenge, on the game's own board. It passes the player's answers to the
// attempt, and plays them out. The runner has the words, the hints, the stars and the saving.
type Exercise interface {
	// Show puts an attempt on the board at once, as after Try again.
	Show(challenge.Attempt)
	// Attempt returns it, with the answers that have been given since.
	Attempt() challenge.Attempt
	Status() Status
	// Screen returns the Stage, and the Seats if there are any. An Aside joins the runner's words, and Actions its buttons.
	Screen(n *graph.Node) layout.Screen
	Tick(seconds float64)
}

// Marker is an Exercise that shows on its board what a hint speaks of. The empty hint takes that away.
type Marker interface{ Mark(challenge.Hint) }

// Status is how an attempt stands on the board.
type Status struct {
	// Verdict is on the answers that have been played out so far.
	challenge.Verdict
	// Busy is set while an answer is being judged or played out.
	Busy bool
	// Refusal says why the board did not take the last input as an answer.
	Refusal string
	// Replay, if set, plays a wrong answer out again.
	Replay func()
}

// scratch is the Env of an exercise. Its library is thrown away, so an exercise can use a session
// without anything reaching Your games or earning a tab's records.
type scratch struct {
	contract.Env
	library *library.Library
}

func newScratch(env contract.Env) scratch {
	return scratch{env, library.Open(new(save.Memory), nil, func(string) {})}
}

func (s scratch) Library() *library.Library { return s.library }
func (scratch) Persons() [2]string          { return [2]string{} }
