package rps

import (
	"fmt"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// machineTab is a match of a machine, drawn or built, against the player or another opponent.
type machineTab struct {
	*bout
	workshop *workshop
	peeking  bool
}

func newMachineTab(env contract.Env) *machineTab {
	s := &machineTab{}
	s.bout = newBout(env, machineBook, func(change session.Change) {
		if change.Opened {
			s.peeking = s.built()
		}
	})
	s.game.Restore()
	s.workshop = newWorkshop(env, s.showWorkshop)
	return s
}

func (s *machineTab) built() bool { return s.game.Setup().Terms[builtTerm] != "" }

func (s *machineTab) machine() machine.Machine { return s.game.State().Machine }

// stateAfter returns where the machine stands after some rounds.
func (s *machineTab) stateAfter(rounds int) int { return s.game.After(rounds).MachineState }

func (s *machineTab) setUp() {
	states := len(s.machine().States)
	askRounds(s.env, s.seen().Length, func(n *graph.Node, r *graph.Rect) {
		ui.Stepper{Label: "States", Value: states, Min: 1, Max: machine.MaxStates, OnChange: func(v int) { states = v }}.Build(n, r.CutTop(ui.Target, ui.Pad))
		r.CutTop(n.Paragraph("A new machine is drawn at random. The more states it has, the harder it is to learn.", *r, ui.Note), 0)
	}, func(rounds int) { s.game.Begin(drawnMatch(rounds, states, s.env.Seed())) })
}

// mostSkipped is as many rounds as even the champion plays within a frame.
const mostSkipped = 100

func (s *machineTab) skip() {
	s.skipping = true
	for range mostSkipped {
		if s.game.Play(s.game.State().RivalsRound()) != nil { // the match is over
			break
		}
	}
	s.skipping = false
}

func (s *machineTab) open() bool { return s.peeking || s.finished() }

// again draws another machine of the same size, or lets a built one play again.
func (s *machineTab) again() {
	record := drawnMatch(s.seen().Length, len(s.machine().States), s.env.Seed())
	if s.built() {
		record = machineMatch(s.machine(), s.seen().Length, record.Seed)
		record.Seats, record.Terms[builtTerm] = s.game.Setup().Seats, "yes"
	}
	s.game.Begin(record)
}

func (s *machineTab) Build(n *graph.Node) {
	first := ui.Button{ID: "peek", Label: ui.Either(s.peeking, "Cover", "Peek"), Keys: ui.Keys("d"), OnTap: func() { s.peeking = !s.peeking }}
	if s.finished() {
		first.Label, first.OnTap = "Answers", func() { s.env.Show(ui.Message(s.env, "What was possible", s.lessons())) }
	}
	history := s.historyButton(func(round int) string {
		return ui.Either(s.open(), fmt.Sprintf("state %d → %d", s.stateAfter(round), s.stateAfter(round+1)), "")
	})
	inside := layout.Sized(300, ui.Either(ui.FormOf(n) == ui.Upright, n.Bounds.H*0.33, 150), s.buildInside).Growing(1)
	if ui.Roomy(n) {
		inside.Width = 350
		inside = layout.Enlarged(1.4, inside)
	}
	remark := ui.Either(s.open(), s.why(), "")
	if !s.open() && s.seen().Rounds == 0 {
		remark = fmt.Sprintf("A machine of %s. Its diagram is covered until the match ends.", wording.Count(len(s.machine().States), "state"))
	}
	s.build(n, screen{
		remark: remark, choices: s.buildChoices, aside: layout.If(s.open(), inside), again: s.again,
		buttons: []ui.Button{newMatchButton(s.setUp), history, first, {Label: ui.Either(s.open(), "Edit", "Build"), Keys: ui.Keys("b"), OnTap: s.openWorkshop}},
	})
}

func (s *machineTab) buildChoices(n *graph.Node, r graph.Rect) {
	switch seen := s.seen(); {
	case s.replays():
		s.buildReplay(n, r, s.replayRemark())
	case s.game.Setup().Seats[0] != timeline.Person:
		label := ui.Either(seen.Length-seen.Rounds > mostSkipped, fmt.Sprintf("Skip %d rounds", mostSkipped), "Skip to the end")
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

func (s *machineTab) lessons() string {
	const mostListed = 12
	list := func(count int, item func(int) string, joint string) string {
		items := make([]string, min(count, mostListed))
		for i := range items {
			items[i] = item(i)
		}
		return strings.Join(items, joint) + ui.Either(count > mostListed, joint+"…", "")
	}
	rounds := s.seen().Length
	answer := s.machine().Answer(min(rounds, mostListed))
	text := fmt.Sprintf("A machine leaves nothing to chance, so all %s could have been won: %s\n", wording.Count(rounds, "round"), list(rounds, func(i int) string { return initial(answer[i]) }, " "))
	for _, move := range rps.Moves() {
		loop := s.machine().LoopAgainst(move)
		text += fmt.Sprintf("\nAlways %v: %s it loops through state %s. On each lap you win %d, tie %d and lose %d.\n", move,
			ui.Either(loop.After == 0, "from the start", "after "+wording.Count(loop.After, "round")),
			list(len(loop.States), func(i int) string { return fmt.Sprint(loop.States[i]) }, " → "), loop.Lap.Wins, loop.Lap.Ties, loop.Lap.Losses)
	}
	return strings.TrimSpace(text)
}

func (s *machineTab) buildInside(n *graph.Node, panel graph.Rect) {
	seen := s.seen()
	d := diagram{Machine: seen.Machine, current: seen.MachineState, previous: -1, most: statesThatFit(panel)}
	if seen.Rounds > 0 {
		d.previous = s.stateAfter(seen.Rounds - 1)
	}
	caption := "Inside the machine"
	if !d.whole() {
		caption = fmt.Sprintf("Around state %d of %d", d.current, len(d.States))
	}
	r := ui.Panel(n.Pen, panel, caption)
	if !s.built() {
		n.Text(fmt.Sprint("seed ", s.game.Setup().Seed), graph.P(r.Right(), panel.Y+22), ui.Note.Sized(12).Right())
	}
	if r.H > 320 {
		n.Label("An arrow's letter is your move.", r.CutBottom(20, 0), ui.Note.Centred())
	}
	d.build(n, r)
}
