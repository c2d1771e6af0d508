package rps

import (
	"cmp"
	"fmt"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// workshop edits a machine on its diagram.
type workshop struct {
	*session.Editor[design]
	selected int
	// pointing is the move whose arrow the next tap on a state redirects, or nil.
	pointing *rps.Move
}

// newWorkshop calls show when a machine comes from a link or from Your games.
func newWorkshop(env contract.Env, show func()) *workshop {
	w := &workshop{Editor: session.NewEditor(env, "rps/workshop", machineFormat.Format)}
	w.OnChange = func(bool) { w.selected, w.pointing = min(w.selected, len(w.Now().States)-1), nil }
	w.OnAdopt = func(contract.Purpose) { show() }
	w.Restore()
	return w
}

func (w *workshop) holds(m machine.Machine) bool {
	return w.Now().Start == m.Start && slices.Equal(w.Now().States, m.States)
}

func (w *workshop) set(m machine.Machine) { w.Do(design{Machine: m, title: w.Now().title}) }

// startingDesign is the match's machine, unless that is still a secret.
func (s *machineTab) startingDesign() design {
	if _, loading := s.game.Loading(); loading || !s.open() {
		return blankDesign()
	}
	return design{Machine: s.machine(), untouched: true}
}

// openWorkshop starts from the match's machine, unless the workshop has work of the player's.
func (s *machineTab) openWorkshop() {
	if start := s.startingDesign(); s.workshop.Now().untouched && !s.workshop.holds(start.Machine) {
		s.workshop.Replace(start)
	}
	s.showWorkshop()
}

func (s *machineTab) showWorkshop() {
	w, start := s.workshop, s.startingDesign()
	afresh := ui.Either(len(start.States) == 1 && start.States[0] == machine.State{}, "Start afresh", "Copy the match's")
	s.env.Show(&ui.Dialog{Title: cmp.Or(w.Now().title, "Build a machine"), Width: 800, Body: w.build, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: "Share", Icon: ui.ShareIcon, OnTap: func() { s.env.Share(w.Link()) }},
			{Label: afresh, Disabled: w.holds(start.Machine), OnTap: func() { w.Replace(start) }},
			{Label: "Let it play…", Look: ui.Primary, OnTap: func() { s.game.WhenReady(func() { s.chooseRival(w.Now().Machine) }) }},
		}
	}})
}

func (s *machineTab) chooseRival(m machine.Machine) {
	rivals, chosen := append([]string{string(timeline.Person)}, opponents.Names()...), 0
	askRounds(s.env, s.seen().Length, func(n *graph.Node, r *graph.Rect) {
		n.Label("Its opponent", r.CutTop(24, 4), ui.Caption)
		cells := r.CutTop(4*(ui.Target+4), 0).Grid(2, 4, 4)
		for i, name := range rivals {
			ui.Checkbox{Label: ui.Either(i == 0, "You", wording.Capital(name)), Round: true, On: i == chosen, OnChange: func(bool) { chosen = i }}.Build(n, cells[i])
		}
	}, func(rounds int) {
		s.env.Dismiss()
		record := machineMatch(m, rounds, s.env.Seed())
		record.Seats[0], record.Terms[builtTerm] = timeline.Seat(rivals[chosen]), "yes"
		s.game.Begin(record)
	})
}

func (w *workshop) edit(change func(*machine.State)) {
	state := w.Now().States[w.selected]
	if change(&state); state != w.Now().States[w.selected] {
		w.set(w.Now().With(w.selected, state))
	}
}

func (w *workshop) tap(state int) {
	if w.pointing == nil {
		w.selected = state
		return
	}
	w.edit(func(s *machine.State) { s.Next[*w.pointing] = state })
	w.pointing = nil
}

func (w *workshop) build(n *graph.Node) float64 {
	r, m := n.Bounds, w.Now().Machine
	var canvas graph.Rect
	if r.W > 640 {
		canvas = r.CutLeft(r.W-336, ui.Pad)
		canvas.H = ui.Either(ui.FormOf(n) == ui.Short, 236.0, 372)
	} else {
		canvas = r.CutTop(240, ui.Gap)
	}
	ui.Glass(n.Pen, canvas)
	inside := canvas.Inset(ui.Gap, ui.Gap)
	d := diagram{Machine: m, current: w.selected, previous: -1, most: statesThatFit(canvas), onTap: w.tap}
	advice := ui.Either(d.whole(), "Tap a state to edit it. ▶ marks the start.", fmt.Sprintf("Only this state's neighbours fit. Reach all %d by number.", len(d.States)))
	if w.pointing != nil {
		advice = fmt.Sprintf("Tap the state that %v should lead to.", *w.pointing)
	}
	n.Block(advice, inside.CutBottom(32, 0), ui.Note.In(ui.Either(w.pointing != nil, ui.Amber, ui.Muted)).Centred())
	d.build(n, inside)

	state, last := m.States[w.selected], len(m.States)-1
	row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
	ui.Stepper{Label: "State", Value: w.selected, Max: last, Fine: true, OnChange: func(v int) { w.selected = v }}.Build(n, row())
	ui.Choice{ID: "plays", Prefix: "Plays ", Options: []string{"Rock", "Paper", "Scissors"}, Chosen: int(state.Move),
		OnChoose: func(i int) { w.edit(func(s *machine.State) { s.Move = rps.Move(i) }) }}.Build(n, row())
	for _, move := range rps.Moves() {
		line, armed := row(), w.pointing != nil && *w.pointing == move
		ui.Stepper{ID: move.String(), Value: state.Next[move], Max: last, Fine: true, OnChange: func(v int) { w.edit(func(s *machine.State) { s.Next[move] = v }) }}.Build(n, line)
		ui.Button{Label: fmt.Sprintf("On %v, go to", move), Small: true, Look: ui.Either(armed, ui.Chosen, ui.Plain), OnTap: func() { w.pointing = ui.Either(armed, nil, &move) }}.
			Build(n, line.CutLeft(line.W-168, 0))
	}
	r.CutTop(ui.Gap, 0)
	ui.Row(n, row(),
		ui.Button{Label: "Add state", Disabled: last+1 == machine.MaxStates, OnTap: func() {
			w.selected = last + 1
			w.set(m.With(w.selected, machine.State{Move: state.Move.Counter(), Next: [3]int{w.selected, w.selected, w.selected}}))
		}},
		ui.Button{Label: "Remove", Disabled: last == 0, OnTap: func() { w.set(m.Without(w.selected)) }},
		ui.Button{Label: "Start here", Disabled: m.Start == w.selected, OnTap: func() { w.set(machine.Machine{States: m.States, Start: w.selected}) }},
	)
	ui.Row(n, row(), ui.UndoButton(w), ui.RedoButton(w))
	return max(r.Y, canvas.Bottom()) - n.Bounds.Y
}
