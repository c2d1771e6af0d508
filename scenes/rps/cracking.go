package rps

import (
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/rps/machine"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/kit/undo"
	"quartet/scenes/rps/arena"
	"quartet/sounds"
)

// cracking is a winning against a covered machine, with a notebook and a restart.
type cracking struct {
	winning
	env contract.Env
	// sketches holds the sketch's earlier and later forms, and lastEdit the cell that its latest step changed.
	sketches *undo.History[machine.Sketch]
	lastEdit *arena.Cell
	// inView is a state that the table shows, and held the row that has been edited since it was chosen.
	inView int
	held   *arena.Row
	// open says whether a phone shows the notebook in place of the hands.
	open bool
	// news tells a screen reader of the last change to the sketch.
	news string
}

func (e *cracking) Show(attempt challenge.Attempt) {
	e.winning.Show(attempt)
	e.sketches, e.lastEdit = undo.New(e.attempt.Sketch, nil), nil
	e.open = e.attempt.Sketch.Begun()
	e.view(0)
	e.viewWhatIsWanted()
}

func (e *cracking) Tick(seconds float64) {
	pumping := e.arena.Pumping()
	e.winning.Tick(seconds)
	if !pumping || e.arena.Pumping() {
		return
	}
	e.lastEdit = nil
	if known := e.known(); known.Gap != nil && known.Gap.Round == len(known.Rounds)-1 { // the round has raised a new question
		e.viewWhatIsWanted()
	}
}

// known leaves out the round that the hands are pumping for, so that the sketch does not give it away.
func (e *cracking) known() *arena.Case {
	rounds := e.attempt.Rounds()[:e.arena.Seen().Rounds]
	return &arena.Case{Sketch: e.attempt.Sketch, Rounds: rounds, Findings: e.attempt.Sketch.Explain(rounds)}
}

func (e *cracking) viewWhatIsWanted() {
	if cell, found := e.known().Wanted(); found {
		e.view(cell.State)
	}
}

func (e *cracking) view(state int) { e.inView, e.held = state, nil }

func (e *cracking) toggleNotebook() {
	e.open = !e.open
	e.viewWhatIsWanted()
}

// edit joins the taps that go through one cell's choices into one step.
func (e *cracking) edit(cell arena.Cell, row arena.Row, sketch machine.Sketch) {
	switch {
	case slices.Equal(sketch, e.attempt.Sketch):
		return
	case e.lastEdit != nil && *e.lastEdit == cell:
		e.sketches.Amend(sketch)
	default:
		e.sketches.Do(sketch)
	}
	e.takeSketch(cell.Say(sketch), sounds.Tap)
	e.lastEdit, e.held = &cell, &row
}

func (e *cracking) takeSketch(news string, sound sounds.Effect) {
	e.attempt.Sketch, e.lastEdit, e.news = e.sketches.Now(), nil, news
	e.env.Play(sound)
}

func (e *cracking) CanUndo() bool { return e.sketches.CanUndo() }
func (e *cracking) CanRedo() bool { return e.sketches.CanRedo() }

func (e *cracking) Undo() {
	e.sketches.Undo()
	e.takeSketch("Undone. "+e.change(), sounds.Rewind)
	e.viewWhatIsWanted()
}

func (e *cracking) Redo() {
	e.sketches.Redo()
	e.takeSketch("Redone. "+e.change(), sounds.Page)
	e.viewWhatIsWanted()
}

// change describes the states in which the history's sketch differs from the attempt's.
func (e *cracking) change() string {
	var changed []string
	for i, state := range e.sketches.Now() {
		if state != e.attempt.Sketch[i] {
			changed = append(changed, arena.DescribeState(i, state))
		}
	}
	return strings.Join(changed, " ")
}

func (e *cracking) clear() {
	e.sketches.Do(machine.BlankSketch(len(e.attempt.Sketch)))
	e.takeSketch("The sketch is cleared.", sounds.Page)
	e.view(0)
}

// restartButton takes a restart back until the next round, since one ends a run of wins.
func (e *cracking) restartButton() ui.Button {
	button := ui.Button{ID: "restart", Label: "Restart", Keys: ui.Keys("n"), Disabled: !e.attempt.CanRestart()}
	button.About = "put the machine back in its first state; your rounds and sketch stay"
	restarted := e.attempt.JustRestarted()
	if restarted {
		button.Label, button.About = "Undo restart", ""
		button.Keys, button.Disabled = ui.Keys("z"), false
	}
	button.OnTap = func() {
		if restarted {
			e.winning.Show(e.attempt.Unrestarted())
		} else {
			e.winning.Show(e.attempt.Restarted())
		}
		e.env.Play(sounds.Rewind)
	}
	return button
}

func (e *cracking) Screen(n *graph.Node) layout.Screen {
	if e.Status().Standing == challenge.Right {
		return e.winning.Screen(n)
	}
	view, onPhone := e.lesson(), ui.FormOf(n) != ui.Wide
	view.Case = e.known()
	if e.open || !onPhone {
		view.Notebook = &arena.Notebook{
			Case: view.Case, InView: e.inView, Held: e.held, OnView: e.view, OnEdit: e.edit,
			Tools: []ui.Button{
				ui.UndoButton(e).As(ui.UndoIcon), ui.RedoButton(e).As(ui.RedoIcon),
				{Label: "Clear the sketch", Icon: ui.EraseIcon, Disabled: !e.attempt.Sketch.Begun(), OnTap: e.clear},
			},
		}
	} else if !e.attempt.Sketch.Begun() {
		view.Invitation = &ui.Button{Label: "Work it out in the Notebook", Small: true, OnTap: e.toggleNotebook}
	}
	announce(n, "sketch", e.news)
	notebook := ui.Button{Label: "Notebook", Small: true, Look: ui.ChosenIf(e.open), Keys: ui.Keys("d"), OnTap: e.toggleNotebook}
	restart := e.restartButton()
	restart.Small = !ui.Roomy(n)
	restarting := layout.Button(restart)
	restarting.Width = ui.Either(restart.Small, 88.0, 128) // the same for both its labels
	screen := view.Screen(n)
	screen.Actions = layout.Row(layout.If(onPhone, layout.Button(notebook)), restarting)
	return screen
}
