package rpsduel

import (
	"fmt"
	"math/big"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/nash"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// cell is one player's utility for a pair of moves.
type cell struct{ side, row, column int }

// in returns where a table holds the cell.
func (c cell) in(table *nash.Table) **big.Rat {
	return &ui.Either(c.side == 0, &table.Human, &table.CPU)[c.row][c.column]
}

// tableEditor edits the utilities, and shows an equilibrium on their headers.
type tableEditor struct {
	*terms
	equilibria []nash.Equilibrium
	shown      int
	selected   cell
}

// solve is told that there is a new table.
func (e *tableEditor) solve() { e.equilibria, e.shown = e.lab().Table.Equilibria(), 0 }

func (e *tableEditor) utility(c cell) *big.Rat { return *c.in(new(e.lab().Table)) }

func (e *tableEditor) replace(table nash.Table) {
	lab := e.lab()
	lab.Table = table
	e.change(lab, true, true)
}

func (e *tableEditor) lock(on bool) {
	if !on || e.lab().ZeroSum() {
		e.game.Note(unlockedTerm, ui.Either(on, "", "yes"))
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
	if *c.in(&lab.Table) = value; e.locked() {
		*cell{1 - c.side, c.row, c.column}.in(&lab.Table) = new(big.Rat).Neg(value)
	}
	e.change(lab, e.locked(), false)
}

func (e *tableEditor) build(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "").Inset(-ui.Gap, -4)
	e.buildPager(n, r.CutTop(ui.Target, 0))
	e.buildControls(n, r.CutBottom(ui.Target, 4))
	r.H = min(r.H, 280)
	equilibrium := e.equilibria[e.shown]
	heads := r.CutTop(56, 0)
	corner := heads.CutLeft(68, 0)
	n.Label("CPU →", corner.CutTop(28, 0).Inset(6, 0), ui.Caption.In(ui.Blue).Right())
	n.Label("You ↓", corner.Inset(6, 0), ui.Caption.In(ui.Amber))
	rows := r.CutLeft(68, 0).Grid(1, 3, 4)
	for move, column := range heads.Columns(3, 6) {
		drawHeader(n.Pen, column, rps.Move(move), equilibrium.CPU, ui.Blue)
		drawHeader(n.Pen, rows[move], rps.Move(move), equilibrium.Human, ui.Amber)
	}
	for i, pair := range r.Inset(0, 2).Grid(3, 3, 5) {
		for side, slot := range pair.Columns(2, 1) {
			e.buildCell(n, slot, cell{side, i / 3, i % 3})
		}
	}
}

func drawHeader(p graph.Pen, r graph.Rect, move rps.Move, mix nash.Mix, colour graph.Colour) {
	lines := graph.Around(r.Centre(), r.W, 48).Grid(1, 3, 0)
	p.Label(ui.Capital(move.String()), lines[0], ui.Caption.In(ui.Ink).Centred())
	p.Label(mix.Strings()[move], lines[1], ui.Caption.In(colour).Centred())
	p.Label(fmt.Sprintf("%.1f%%", 100*mix.Floats()[move]), lines[2], ui.Note.Sized(11).Centred())
}

func (e *tableEditor) buildCell(parent *graph.Node, r graph.Rect, c cell) {
	n := ui.Field{
		Name: fmt.Sprintf("%s: %v against %v", [2]string{"You", "CPU"}[c.side], rps.Move(c.row), rps.Move(c.column)), Window: e.env,
		Text: exact(e.utility(c)), Brief: short(e.utility(c)), Colour: ui.SideColour(c.side), Limit: nash.MaxLength,
		Check:   func(text string) error { _, err := nash.ParseUtility(text); return err },
		OnApply: func(text string) { value, _ := nash.ParseUtility(text); e.set(c, value) },
		OnEnter: func() { e.selected = c },
	}.Build(parent, r)
	if c == e.selected && !n.Focused() {
		n.Outline(r, 6, 1, ui.Muted)
	}
}

func (e *tableEditor) buildPager(n *graph.Node, r graph.Rect) {
	for _, button := range []ui.Button{ui.RedoButton(e).As(ui.RedoIcon), ui.UndoButton(e).As(ui.UndoIcon)} {
		button.Look = ui.Quiet
		button.Build(n, r.CutRight(ui.Target, 0))
	}
	text := "Utilities, and their one equilibrium"
	if count := len(e.equilibria); count > 1 {
		text = fmt.Sprintf("Equilibrium %d of %d%s", e.shown+1, count, ui.Either(e.shown == 0, ", which the CPU plays", ""))
		ui.Button{Label: "Next equilibrium", Icon: ui.Icon(ui.BackIcon).Mirrored(), Keys: ui.Keys("e"), OnTap: func() { e.shown = (e.shown + 1) % count }}.
			Build(n, r.CutRight(ui.Target, 0))
	}
	n.Block(text, r.Inset(ui.Gap, 0), ui.Caption)
}

func (e *tableEditor) buildControls(n *graph.Node, r graph.Rect) {
	nudge := func(by int64) func() {
		return func() { e.set(e.selected, new(big.Rat).Add(e.utility(e.selected), big.NewRat(by, 1))) }
	}
	ui.Checkbox{Label: "Zero-sum", On: e.locked(), OnChange: e.lock}.Build(n, r.CutLeft(120, ui.Gap))
	standard := e.lab().Terms()[duel.HumanTerm] == ""
	ui.Row(n, r,
		ui.Button{Label: "Lower the cell", Icon: ui.MinusIcon, OnTap: nudge(-1)},
		ui.Button{Label: "Raise the cell", Icon: ui.PlusIcon, OnTap: nudge(1)},
		ui.Button{Label: "Reset", Disabled: standard, OnTap: func() { e.replace(nash.Standard()) }},
	)
}
