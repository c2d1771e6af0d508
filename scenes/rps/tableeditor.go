package rps

import (
	"fmt"
	"math/big"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/kinds"
	"quartet/engine/rps/nash"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// cell is one player's utility for a pair of moves.
type cell struct{ side, row, column int }

// with returns a copy of a table in which the cell has another value.
func (c cell) with(table nash.Table, value *big.Rat) nash.Table {
	if c.side == 0 {
		table.Human = table.Human.With(c.row, c.column, value)
	} else {
		table.CPU = table.CPU.With(c.row, c.column, value)
	}
	return table
}

// tableEditor edits the utilities, and shows an equilibrium on their headers.
type tableEditor struct {
	*labTerms
	equilibria []nash.Equilibrium
	shown      int
	selected   cell
}

// solve is told that there is a new table.
func (e *tableEditor) solve() { e.equilibria, e.shown = e.lab().Table.Equilibria(), 0 }

func (e *tableEditor) utility(c cell) *big.Rat {
	return e.game.State().Utilities(duel.Hands{rps.Move(c.row), rps.Move(c.column)})[c.side]
}

func (e *tableEditor) replace(table nash.Table) {
	lab := e.lab()
	lab.Table = table
	e.change(lab, true, true)
}

func (e *tableEditor) lock(on bool) {
	if !on || e.lab().ZeroSum() {
		e.game.Note(kinds.UnlockedTerm, ui.Either(on, "", "yes"))
		return
	}
	human := e.lab().Table.Human
	ui.Confirm(e.env, "Make it zero-sum?", "The CPU's utilities would be replaced by the opposites of yours.", "Replace them", func() {
		e.replace(nash.Table{Human: human, CPU: human.Negated()})
	})
}

func (e *tableEditor) set(c cell, value *big.Rat) {
	if value.Cmp(e.utility(c)) == 0 {
		return
	}
	lab := e.lab()
	lab.Table = c.with(lab.Table, value)
	if e.locked() {
		lab.Table = cell{1 - c.side, c.row, c.column}.with(lab.Table, new(big.Rat).Neg(value))
	}
	e.change(lab, e.locked(), false)
}

func (e *tableEditor) build(n *graph.Node, r graph.Rect) {
	e.buildPager(n, r.CutTop(ui.Target, 0))
	e.buildControls(n, r.CutBottom(ui.Target, 4))
	r.H = min(r.H, 280)
	announce(n, "cell", fmt.Sprintf("The cell holds %s. %v.", arena.Short(e.utility(e.selected)), e.selected))
	equilibrium := e.equilibria[e.shown]
	heads := r.CutTop(52, 0)
	labels := graph.Clamp(r.W-6*ui.Target-12, 36, 64)
	n.Child("exact", heads).Behaviour = graph.Behaviour{Name: "Exact equilibrium", Focusable: true, OnTap: e.showExact}
	n.Announce(fmt.Sprintf("At this equilibrium you play %s. The CPU plays %s.", arena.ByMove(equilibrium.Human), arena.ByMove(equilibrium.CPU)), r)
	corner := heads.CutLeft(labels, 0)
	p := n.Muted()
	p.Label(ui.Either(labels < 48, "CPU", "CPU →"), corner.CutTop(26, 0).Inset(2, 0), ui.Caption.In(ui.Blue).Right())
	p.Label(ui.Either(labels < 48, "You", "You ↓"), corner.Inset(2, 0), ui.Caption.In(ui.Amber))
	rows := r.CutLeft(labels, 0).Grid(1, 3, 4)
	for move, column := range heads.Columns(3, 6) {
		drawHeader(p, column, rps.Move(move), equilibrium.CPU, ui.Blue)
		drawHeader(p, rows[move], rps.Move(move), equilibrium.Human, ui.Amber)
	}
	for i, pair := range r.Inset(0, 2).Grid(3, 3, 4) {
		for side, slot := range pair.Columns(2, 1) {
			e.buildCell(n, slot, cell{side, i / 3, i % 3})
		}
	}
}

// drawHeader gives a move's share as a percentage, and as a fraction too where all three fit.
func drawHeader(p graph.Pen, r graph.Rect, move rps.Move, mix nash.Mix, colour graph.Colour) {
	fractions, exactly := mix.Strings(), ui.Note.Sized(12).Centred()
	lines := graph.Around(r.Centre(), r.W, 48).Grid(1, 3, 0)
	p.Label(ui.Either(r.W < 48, move.Initial(), wording.Capital(move.String())), lines[0], ui.Caption.In(ui.Ink).Centred())
	p.Label(fmt.Sprintf("%.1f%%", 100*mix.Floats()[move]), lines[1].Inset(2, 0), ui.Strong.Sized(16).In(colour).Centred())
	if !slices.ContainsFunc(fractions, func(one string) bool { return exactly.Width(one) > r.W }) {
		p.Label(fractions[move], lines[2], exactly)
	}
}

// showExact gives the equilibrium's fractions, however long they are.
func (e *tableEditor) showExact() {
	equilibrium, text := e.equilibria[e.shown], ""
	for side, mix := range []nash.Mix{equilibrium.Human, equilibrium.CPU} {
		text += [2]string{"You play", "\n\nThe CPU plays"}[side]
		for move, share := range mix.Strings() {
			text += fmt.Sprintf("\n%v %s", rps.Move(move), share)
		}
	}
	e.env.Show(ui.Message(e.env, "The equilibrium, exactly", text))
}

func (c cell) String() string {
	return fmt.Sprintf("%s utility, your %v against its %v", [2]string{"Your", "The CPU's"}[c.side], rps.Move(c.row), rps.Move(c.column))
}

func (e *tableEditor) buildCell(parent *graph.Node, r graph.Rect, c cell) {
	n := ui.Field{
		Name: fmt.Sprintf("%s: %v against %v", [2]string{"You", "CPU"}[c.side], rps.Move(c.row), rps.Move(c.column)), Window: e.env,
		Text: arena.Exact(e.utility(c)), Brief: arena.Short(e.utility(c)), Colour: ui.SideColour(c.side), Limit: nash.MaxLength,
		Check: func(text string) error {
			_, err := nash.ParseUtility(text)
			return err
		},
		OnApply: func(text string) {
			value, _ := nash.ParseUtility(text) // Check has passed it
			e.set(c, value)
		},
		OnEnter: func() { e.selected = c },
	}.Build(parent, r)
	n.Spoken = c.String()
	if c == e.selected && !n.Focused() {
		n.Outline(r, 6, 1, ui.Muted)
	}
}

func (e *tableEditor) buildPager(n *graph.Node, r graph.Rect) {
	for _, button := range []ui.Button{ui.RedoButton(e).As(ui.RedoIcon), ui.UndoButton(e).As(ui.UndoIcon)} {
		button.Look = ui.Quiet
		button.Build(n, r.CutRight(ui.Target, 0))
	}
	text := "Utilities and their equilibrium. Tap the top row for exact shares."
	if count := len(e.equilibria); count > 1 {
		text = fmt.Sprintf("Equilibrium %d of %d%s", e.shown+1, count, ui.Either(e.shown == 0, ", which the CPU plays", ""))
		ui.Button{Label: "Next equilibrium", Repeats: true, Icon: ui.Icon(ui.BackIcon).Mirrored(), Keys: ui.Keys("e"), OnTap: func() { e.shown = (e.shown + 1) % count }}.
			Build(n, r.CutRight(ui.Target, 0))
	}
	n.Block(text, r, ui.Note)
}

func (e *tableEditor) buildControls(n *graph.Node, r graph.Rect) {
	nudge := func(by int64) func() {
		return func() { e.set(e.selected, new(big.Rat).Add(e.utility(e.selected), big.NewRat(by, 1))) }
	}
	ui.Checkbox{Label: "Zero-sum", On: e.locked(), OnChange: e.lock}.Build(n, r.CutLeft(120, ui.Gap))
	ui.Row(n, r,
		ui.Button{Label: "Lower the cell", Repeats: true, About: e.selected.String(), Icon: ui.MinusIcon, OnTap: nudge(-1)},
		ui.Button{Label: "Raise the cell", Repeats: true, About: e.selected.String(), Icon: ui.PlusIcon, OnTap: nudge(1)},
		ui.Button{Label: "Reset", Disabled: e.lab().Standard(), OnTap: func() { e.replace(nash.Standard()) }},
	)
}
