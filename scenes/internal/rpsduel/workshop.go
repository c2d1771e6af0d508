package rpsduel

import (
	"fmt"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/opponents"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// workshop edits a machine on its diagram.
type workshop struct {
	machine machine.Machine
	// copied is the machine that it began as.
	copied   machine.Machine
	selected int
	// pointing is the move whose arrow the next tap on a state redirects, or nil.
	pointing *rps.Move
}

func (w *workshop) holds(m machine.Machine) bool {
	return w.machine.Start == m.Start && slices.Equal(w.machine.States, m.States)
}

// openWorkshop starts from the match's machine, unless that is still a secret or would replace the player's work.
func (s *machineTab) openWorkshop() {
	start := ui.Either(s.open(), s.machine, machine.Machine{States: []machine.State{{}}})
	fresh := workshop{machine: start, copied: start}
	if s.workshop == nil || s.workshop.holds(s.workshop.copied) {
		s.workshop = new(fresh)
	}
	w := s.workshop
	s.env.Show(&ui.Dialog{Title: "Build a machine", Width: 800, Body: w.build, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: ui.Either(s.open(), "Copy the match's", "Start afresh"), Disabled: w.holds(start), OnTap: func() { *w = fresh }},
			{Label: "Let it play…", Look: ui.Primary, OnTap: func() { s.chooseRival(w.machine) }},
		}
	}})
}

func (s *machineTab) chooseRival(m machine.Machine) {
	rivals, chosen := append([]string{""}, opponents.Names()...), 0
	askRounds(s.env, s.duel.match.Length(), func(n *graph.Node, r *graph.Rect) {
		n.Label("Its opponent", r.CutTop(24, 4), ui.Caption)
		cells := r.CutTop(4*(ui.Target+4), 0).Grid(2, 4, 4)
		for i, name := range rivals {
			ui.Checkbox{Label: ui.Either(name == "", "You", ui.Capital(name)), Round: true, On: i == chosen, OnChange: func(bool) { chosen = i }}.Build(n, cells[i])
		}
	}, func(rounds int) {
		s.env.Dismiss()
		s.start(m, true, rivals[chosen], rounds, s.env.Seed())
	})
}

func (w *workshop) edit(change func(*machine.State)) {
	state := w.machine.States[w.selected]
	change(&state)
	w.machine = w.machine.With(w.selected, state)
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
	r := n.Bounds
	var canvas graph.Rect
	if r.W > 640 {
		canvas = r.CutLeft(r.W-336, ui.Pad)
		canvas.H = 372
	} else {
		canvas = r.CutTop(240, ui.Gap)
	}
	n.Outline(canvas, ui.Corner, 1, ui.Rule)
	inside := canvas.Inset(ui.Gap, ui.Gap)
	d := diagram{Machine: w.machine, current: w.selected, previous: -1, most: statesThatFit(canvas), onTap: w.tap}
	advice := ui.Either(d.whole(), "Tap a state to edit it. ▶ marks the start.", fmt.Sprintf("Only this state's neighbours fit. Reach all %d by number.", len(d.States)))
	if w.pointing != nil {
		advice = fmt.Sprintf("Tap the state that %v should lead to.", *w.pointing)
	}
	n.Label(advice, inside.CutBottom(20, 0), ui.Note.In(ui.Either(w.pointing != nil, ui.Amber, ui.Muted)).Centred())
	d.build(n, inside)

	state, last := w.machine.States[w.selected], len(w.machine.States)-1
	row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
	ui.Stepper{Label: "State", Value: w.selected, Max: last, Fine: true, OnChange: func(v int) { w.selected = v }}.Build(n, row())
	ui.Choice{ID: "plays", Prefix: "Plays ", Options: []string{"Rock", "Paper", "Scissors"}, Chosen: int(state.Move),
		OnChoose: func(i int) { w.edit(func(s *machine.State) { s.Move = rps.Move(i) }) }}.Build(n, row())
	for _, move := range rps.Moves() {
		line, armed := row(), w.pointing != nil && *w.pointing == move
		ui.Stepper{ID: move.String(), Value: state.Next[move], Max: last, Fine: true, OnChange: func(v int) { w.edit(func(s *machine.State) { s.Next[move] = v }) }}.Build(n, line)
		ui.Button{Label: fmt.Sprintf("On %v, go to", move), Small: true, Look: ui.Either(armed, ui.Primary, ui.Plain), OnTap: func() { w.pointing = ui.Either(armed, nil, &move) }}.
			Build(n, line.CutLeft(line.W-176, 0))
	}
	r.CutTop(ui.Gap, 0)
	ui.Row(n, row(),
		ui.Button{Label: "Add state", Disabled: last+1 == machine.MaxStates, OnTap: func() {
			w.selected = last + 1
			w.machine = w.machine.With(w.selected, machine.State{Move: state.Move.Counter(), Next: [3]int{w.selected, w.selected, w.selected}})
		}},
		ui.Button{Label: "Remove", Disabled: last == 0, OnTap: func() { w.machine, w.selected = w.machine.Without(w.selected), min(w.selected, last-1) }},
		ui.Button{Label: "Start here", Disabled: w.machine.Start == w.selected, OnTap: func() { w.machine.Start = w.selected }},
	)
	return max(r.Y, canvas.Bottom()) - n.Bounds.Y
}
