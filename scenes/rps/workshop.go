package rps

import (
	"cmp"
	"fmt"

	"quartet/engine/rps"
	"quartet/engine/rps/kinds"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// workshop edits a machine on its diagram.
type workshop struct {
	*session.Editor[kinds.Design]
	selected int
	// pointing is the move whose arrow the next tap on a state redirects, or nil.
	pointing *rps.Move
}

// newWorkshop calls show when a machine comes from a link or from Your games.
func newWorkshop(env contract.Env, show func()) *workshop {
	w := &workshop{Editor: session.NewEditor(env, "rps/workshop", kinds.Workshop)}
	w.OnChange = func(bool) {
		w.selected = min(w.selected, len(w.Now().States)-1)
		w.pointing = nil
	}
	w.OnAdopt = func(contract.Purpose) { show() }
	w.Restore()
	return w
}

func (w *workshop) set(m machine.Machine) { w.Do(kinds.Design{Machine: m, Title: w.Now().Title}) }

// startingDesign is the match's machine, unless that is still a secret.
func (s *machineTab) startingDesign() kinds.Design {
	if s.game.Loading() || !s.open() {
		return kinds.BlankDesign()
	}
	return kinds.Design{Machine: s.machine(), Untouched: true}
}

// openWorkshop starts from the match's machine, unless the workshop has work of the player's.
func (s *machineTab) openWorkshop() {
	now, start := s.workshop.Now(), s.startingDesign()
	if now.Untouched && !now.Equal(start.Machine) {
		s.workshop.Replace(start)
	}
	s.showWorkshop()
}

func (s *machineTab) showWorkshop() {
	w, start := s.workshop, s.startingDesign()
	afresh := ui.Either(start.Equal(kinds.BlankDesign().Machine), "Start afresh", "Copy the match's")
	s.env.Show(&ui.Dialog{Title: cmp.Or(w.Now().Title, "Build a machine"), Width: 800, Body: w.build, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: "Share", Icon: ui.ShareIcon, OnTap: func() { s.env.Share(w.Link()) }},
			{Label: afresh, Disabled: w.Now().Equal(start.Machine), OnTap: func() { w.Replace(start) }},
			{Label: "Let it play…", Look: ui.Primary, OnTap: func() { s.game.WhenReady(func() { s.chooseRival(w.Now().Machine) }) }},
		}
	}})
}

func (s *machineTab) chooseRival(m machine.Machine) {
	rivals := append([]string{string(timeline.Person)}, opponents.Names()...)
	chosen := timeline.Person
	askRounds(s.env, s.seen().Length, func(n *graph.Node, r *graph.Rect) {
		n.Label("Its opponent", r.CutTop(24, 4), ui.Caption)
		cells := r.CutTop(4*(ui.Target+4), 0).Grid(2, 4, 4)
		for i, name := range rivals {
			seat := timeline.Seat(name)
			label := ui.Either(seat == timeline.Person, "You", wording.Capital(name))
			if seat == chosen {
				announce(n, "opponent", "Its opponent: "+label+".")
			}
			ui.Checkbox{Label: label, Round: true, On: seat == chosen, OnChange: func(bool) { chosen = seat }}.Build(n, cells[i])
		}
	}, func(rounds int) {
		s.env.Dismiss()
		s.game.Begin(kinds.BuiltMatch(m, chosen, rounds, s.env.Seed()))
	})
}

// state returns the selected one.
func (w *workshop) state() machine.State { return w.Now().States[w.selected] }

func (w *workshop) setState(state machine.State) {
	if state != w.state() {
		w.set(w.Now().With(w.selected, state))
	}
}

func (w *workshop) setMove(move int) {
	w.setState(machine.State{Move: rps.Move(move), Next: w.state().Next})
}

func (w *workshop) setNext(move rps.Move, to int) {
	state := w.state()
	state.Next[move] = to
	w.setState(state)
}

// addState selects a new state, which leads only to itself.
func (w *workshop) addState() {
	added := len(w.Now().States)
	state := machine.State{Move: w.state().Move.Counter(), Next: [3]int{added, added, added}}
	w.selected = added
	w.set(w.Now().With(added, state))
}

func (w *workshop) tap(state int) {
	if w.pointing == nil {
		w.selected = state
		return
	}
	w.setNext(*w.pointing, state)
	w.pointing = nil
}

func (w *workshop) build(n *graph.Node) float64 {
	r := n.Bounds
	var canvas graph.Rect
	if r.W > 640 {
		canvas = r.CutLeft(r.W-336, ui.Pad)
		canvas.H = ui.Either(ui.FormOf(n) == ui.Short, 236.0, 372)
	} else {
		canvas = r.CutTop(240, ui.Gap)
	}
	w.buildCanvas(n, canvas)

	m := w.Now().Machine
	announce(n, "machine", fmt.Sprintf("%s, starting in %d.", wording.Count(len(m.States), "state"), m.Start))
	announce(n, "state", arena.DescribeState(w.selected, w.state()))
	last := len(m.States) - 1
	row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
	ui.Stepper{Label: "State", Value: w.selected, Max: last, Fine: true, OnChange: func(v int) { w.selected = v }}.Build(n, row())
	ui.Choice{ID: "plays", Prefix: "Plays ", Options: []string{"Rock", "Paper", "Scissors"}, Chosen: int(w.state().Move), OnChoose: w.setMove}.Build(n, row())
	for _, move := range rps.Moves() {
		w.buildArrow(n, row(), move)
	}
	r.CutTop(ui.Gap, 0)
	ui.Row(n, row(),
		ui.Button{Label: "Add state", Repeats: true, Disabled: len(m.States) == machine.MaxStates, OnTap: w.addState},
		ui.Button{Label: "Remove", Disabled: last == 0, OnTap: func() { w.set(m.Without(w.selected)) }},
		ui.Button{Label: "Start here", Disabled: m.Start == w.selected, OnTap: func() { w.set(machine.Machine{States: m.States, Start: w.selected}) }},
	)
	ui.Row(n, row(), ui.UndoButton(w), ui.RedoButton(w))
	return max(r.Y, canvas.Bottom()) - n.Bounds.Y
}

func (w *workshop) buildCanvas(n *graph.Node, canvas graph.Rect) {
	d := arena.Diagram{Machine: w.Now().Machine, Current: w.selected, Most: arena.StatesThatFit(canvas), OnTap: w.tap}
	advice, colour := "Tap a state to edit it. ▶ marks the start.", ui.Muted
	switch {
	case w.pointing != nil:
		advice, colour = fmt.Sprintf("Tap the state that %v should lead to.", *w.pointing), ui.Amber
	case !d.Whole():
		advice = fmt.Sprintf("Only this state's neighbours fit. Reach all %d by number.", len(d.States))
	}
	if w.pointing != nil {
		announce(n, "pointing", advice)
	}
	ui.Glass(n.Pen, canvas)
	inside := canvas.Inset(ui.Gap, ui.Gap)
	n.Block(advice, inside.CutBottom(32, 0), ui.Note.In(colour).Centred())
	d.Build(n, inside)
}

// buildArrow sets where a move leads: by number, or by a tap on the diagram.
func (w *workshop) buildArrow(n *graph.Node, r graph.Rect, move rps.Move) {
	last := len(w.Now().States) - 1
	ui.Stepper{ID: move.String(), Value: w.state().Next[move], Max: last, Fine: true, OnChange: func(to int) { w.setNext(move, to) }}.Build(n, r)
	button := ui.Button{Label: fmt.Sprintf("On %v, go to", move), Small: true, Look: ui.Plain, OnTap: func() { w.pointing = &move }}
	if w.pointing != nil && *w.pointing == move {
		button.Look = ui.Chosen
		button.OnTap = func() { w.pointing = nil }
	}
	button.Build(n, r.CutLeft(r.W-168, 0))
}
