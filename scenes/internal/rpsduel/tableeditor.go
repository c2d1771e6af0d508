package rpsduel

import (
	"fmt"
	"math/big"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// longestCell keeps any typed decimal within nash.MaxLength once it is saved as a fraction.
const longestCell = 24

// cell is one player's utility for a pair of moves.
type cell struct{ side, row, column int }

// tableEditor edits the utilities, and shows an equilibrium on their headers.
type tableEditor struct {
	env        ui.Env
	table      nash.Table
	equilibria []nash.Equilibrium
	shown      int
	zeroSum    bool
	// typed holds the text of the cell being edited, and of any that is not a number.
	typed    map[cell]string
	selected cell
	onChange func()
}

func (e *tableEditor) utility(c cell) **big.Rat {
	return &ui.Either(c.side == 0, &e.table.Human, &e.table.CPU)[c.row][c.column]
}

func (e *tableEditor) load(table nash.Table) {
	e.table, e.typed, e.zeroSum = table, map[cell]string{}, isZeroSum(table)
	e.changed()
}

func isZeroSum(table nash.Table) bool { return table.CPU.String() == table.Human.Negated().String() }

func (e *tableEditor) lock(on bool) {
	if !on || isZeroSum(e.table) {
		e.zeroSum = on
		return
	}
	ui.Confirm(e.env, "Make it zero-sum?", "The CPU's utilities would be replaced by the opposites of yours.", "Replace them", func() {
		e.load(nash.Table{Human: e.table.Human, CPU: e.table.Human.Negated()})
	})
}

func (e *tableEditor) changed() {
	e.equilibria, e.shown = e.table.Equilibria(), 0
	e.onChange()
}

func (e *tableEditor) set(c cell, value *big.Rat) {
	if *e.utility(c) = value; e.zeroSum {
		other := cell{1 - c.side, c.row, c.column}
		*e.utility(other) = new(big.Rat).Neg(value)
		delete(e.typed, other)
	}
	e.changed()
}

func (e *tableEditor) build(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "").Inset(-ui.Gap, -4)
	e.buildPager(n, r.CutTop(40, 0))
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
	text, edited := e.typed[c]
	_, err := nash.ParseUtility(text)
	invalid := edited && err != nil
	n := ui.Field{
		Name: fmt.Sprintf("%s: %v against %v", [2]string{"You", "CPU"}[c.side], rps.Move(c.row), rps.Move(c.column)),
		Text: ui.Either(edited, text, short(*e.utility(c))), Colour: ui.SideColour(c.side), Invalid: invalid, Limit: longestCell,
		OnChange: func(text string) {
			e.typed[c] = text
			if value, err := nash.ParseUtility(text); err == nil {
				e.set(c, value)
			}
		},
	}.Build(parent, r)
	if n.Focused() {
		e.selected = c
	} else if c == e.selected && !invalid {
		n.Outline(r, 6, 1, ui.Muted)
	}
}

func (e *tableEditor) buildPager(n *graph.Node, r graph.Rect) {
	text, style := "Utilities, and their one equilibrium", ui.Caption
	if count := len(e.equilibria); count > 1 {
		text = fmt.Sprintf("Equilibrium %d of %d%s", e.shown+1, count, ui.Either(e.shown == 0, ", which the CPU plays", ""))
		ui.Button{Label: "Next equilibrium", Icon: ui.Icon(ui.BackIcon).Mirrored(), Keys: ui.Keys("e"), OnTap: func() { e.shown = (e.shown + 1) % count }}.
			Build(n, r.CutRight(ui.Target, 0))
	}
	if typed, edited := e.typed[e.selected]; edited {
		if _, err := nash.ParseUtility(typed); err != nil {
			text, style = "Not a number, so it is still "+short(*e.utility(e.selected)), style.In(ui.Danger)
		}
	}
	n.Label(text, r.Inset(ui.Gap, 0), style)
}

func (e *tableEditor) buildControls(n *graph.Node, r graph.Rect) {
	nudge := func(by int64) func() {
		return func() {
			delete(e.typed, e.selected)
			e.set(e.selected, new(big.Rat).Add(*e.utility(e.selected), big.NewRat(by, 1)))
		}
	}
	ui.Checkbox{Label: "Zero-sum", On: e.zeroSum, OnChange: e.lock}.Build(n, r.CutLeft(120, ui.Gap))
	ui.Row(n, r,
		ui.Button{Label: "Lower the cell", Icon: ui.MinusIcon, OnTap: nudge(-1)},
		ui.Button{Label: "Raise the cell", Icon: ui.PlusIcon, OnTap: nudge(1)},
		ui.Button{Label: "Reset", OnTap: func() { e.load(nash.Standard()) }},
	)
}
