package rps

import (
	"fmt"

	"quartet/engine/rps/kinds"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// machineTab is a match of a machine, drawn or built, against the player or another opponent.
type machineTab struct {
	*bout
	workshop *workshop
	peeking  bool
}

func newMachineTab(env contract.Env) *machineTab {
	s := &machineTab{}
	s.bout = newBout(env, machineKind, func(change session.Change) {
		if change.Opened {
			s.peeking = s.built()
		}
	})
	s.game.Restore()
	s.workshop = newWorkshop(env, s.showWorkshop)
	return s
}

func (s *machineTab) built() bool { return s.game.Setup().Terms[kinds.BuiltTerm] != "" }

func (s *machineTab) machine() machine.Machine { return s.game.State().Machine }

func (s *machineTab) setUp() {
	states := len(s.machine().States)
	askRounds(s.env, s.seen().Length, func(n *graph.Node, r *graph.Rect) {
		ui.Stepper{Label: "States", Value: states, Min: 1, Max: machine.MaxStates, OnChange: func(v int) { states = v }}.Build(n, r.CutTop(ui.Target, ui.Pad))
		r.CutTop(n.Paragraph("A new machine is drawn at random. The more states it has, the harder it is to learn.", *r, ui.Note), 0)
	}, func(rounds int) { s.game.Begin(kinds.DrawnMatch(rounds, states, s.env.Seed())) })
}

// mostSkipped is as many rounds as even the champion plays within a frame.
const mostSkipped = 100

func (s *machineTab) skip() {
	s.skipping = true
	for range mostSkipped {
		if err := s.game.Play(s.game.State().RivalsRound()); err != nil { // the match is over
			break
		}
	}
	s.skipping = false
}

// open reports whether the diagram is uncovered.
func (s *machineTab) open() bool { return s.peeking || s.finished() }

// again draws another machine of the same size, or lets a built one play again.
func (s *machineTab) again() {
	if s.built() {
		s.game.Begin(kinds.BuiltMatch(s.machine(), s.game.Setup().Seats[0], s.seen().Length, s.env.Seed()))
	} else {
		s.game.Begin(kinds.DrawnMatch(s.seen().Length, len(s.machine().States), s.env.Seed()))
	}
}

func (s *machineTab) Build(n *graph.Node) {
	build := ui.Button{Label: ui.Either(s.open(), "Edit", "Build"), Keys: ui.Keys("b"), OnTap: s.openWorkshop}
	s.build(n, screen{
		remark: s.remark(), news: s.news(), choices: s.buildChoices, aside: layout.If(s.open(), s.inside(n)), again: s.again,
		buttons: []ui.Button{newMatchButton(s.setUp), s.arena.HistoryButton(s.transition), s.peekButton(), build},
	})
}

func (s *machineTab) remark() string {
	switch {
	case s.open():
		return s.why()
	case s.seen().Rounds == 0:
		return fmt.Sprintf("A machine of %s. Its diagram is covered until the match ends.", wording.Count(len(s.machine().States), "state"))
	}
	return ""
}

// news names the machine, and says when its diagram is covered or uncovered.
func (s *machineTab) news() string {
	match := fmt.Sprintf("A machine of %s, for %s.", wording.Count(len(s.machine().States), "state"), wording.Count(s.seen().Length, "round"))
	return match + ui.Either(s.open(), " Its diagram is shown.", " Its diagram is covered.")
}

// transition says where a round took the machine, unless that is still covered.
func (s *machineTab) transition(round int) string {
	if !s.open() {
		return ""
	}
	return fmt.Sprintf("state %d → %d", s.game.After(round).MachineState, s.game.After(round+1).MachineState)
}

// peekButton gives the answers once there is nothing left to cover.
func (s *machineTab) peekButton() ui.Button {
	button := ui.Button{ID: "peek", Label: ui.Either(s.peeking, "Cover", "Peek"), Keys: ui.Keys("d"), OnTap: func() { s.peeking = !s.peeking }}
	if s.finished() {
		button.Label = "Answers"
		button.OnTap = func() { s.env.Show(ui.Message(s.env, "What was possible", answers(s.machine(), s.seen().Length))) }
	}
	return button
}

func (s *machineTab) inside(n *graph.Node) layout.Part {
	height := ui.Either(ui.FormOf(n) == ui.Upright, n.Bounds.H*0.33, 150)
	if ui.Roomy(n) {
		return layout.Enlarged(1.4, layout.Sized(350, height, s.buildInside).Growing(1))
	}
	return layout.Sized(300, height, s.buildInside).Growing(1)
}

func (s *machineTab) buildChoices(n *graph.Node, r graph.Rect) {
	switch seen := s.seen(); {
	case s.replays():
		s.buildReplay(n, r, s.replayRemark())
	case s.game.Setup().Seats[0] != timeline.Person:
		label := "Skip to the end"
		if seen.Length-seen.Rounds > mostSkipped {
			label = fmt.Sprintf("Skip %d rounds", mostSkipped)
		}
		ui.Button{ID: "skip", Label: label, OnTap: s.skip}.Build(n, graph.Around(r.Centre(), 220, ui.Target))
	default:
		s.bout.buildChoices(n, r)
	}
}

// replayRemark follows the diagram, unless that is still covered.
func (s *machineTab) replayRemark() string {
	seen := s.seen()
	switch {
	case !s.open():
		return ""
	case seen.Rounds == 0 || seen.Over():
		return fmt.Sprintf("Replay the match. The best possible was %d wins of %[1]d.", seen.Length)
	}
	hands := s.game.Move(seen.Rounds - 1)
	return fmt.Sprintf("Round %d: %v against its %v sent it to state %d.", seen.Rounds, hands[0], hands[1], seen.MachineState)
}

func (s *machineTab) buildInside(n *graph.Node, panel graph.Rect) {
	d := s.arena.Diagram()
	d.Most = arena.StatesThatFit(panel)
	caption := "Inside the machine"
	if !d.Whole() {
		caption = fmt.Sprintf("Around state %d of %d", d.Current, len(d.States))
	}
	r := ui.Panel(n.Pen, panel, caption)
	if !s.built() {
		n.Text(fmt.Sprint("seed ", s.game.Setup().Seed), graph.P(r.Right(), panel.Y+22), ui.Note.Sized(12).Right())
	}
	if r.H > 320 {
		n.Label("An arrow's letter is your move.", r.CutBottom(20, 0), ui.Note.Centred())
	}
	d.Build(n, r)
}
