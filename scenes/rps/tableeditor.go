package rps

import (
	"fmt"
	"math/big"
	"slices"

	"quartet/engine/rps/kinds"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
	"quartet/scenes/rps/tableform"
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
	chooser    tableform.Chooser
}

// solve is told that there is a new table.
func (e *tableEditor) solve() {
	e.equilibria, e.shown = e.lab().Equilibria(), 0
	if e.selected.row >= len(e.lab().Moves[0]) || e.selected.column >= len(e.lab().Moves[1]) {
		e.selected = cell{}
	}
}

// fitsFields reports whether the page has room for a field for each utility, under the moves' whole names.
func (e *tableEditor) fitsFields() bool {
	moves := e.lab().Moves
	tooLong := func(name string) bool { return ui.Caption.Sized(11).Width(name) > 58 }
	return max(len(moves[0]), len(moves[1])) <= 3 && !slices.ContainsFunc(slices.Concat(moves[0], moves[1]), tooLong)
}

// height is what the page needs.
func (e *tableEditor) height() float64 {
	if e.fitsFields() {
		return 0
	}
	return 2*ui.Target + arena.Grid{Game: e.lab().Game}.Height() - 40
}

func (e *tableEditor) utility(c cell) *big.Rat {
	return e.lab().Utilities(c.row, c.column)[c.side]
}

func (e *tableEditor) replace(game nash.Game) { e.change(e.lab().On(game), true, true) }

func (e *tableEditor) lock(on bool) {
	if !on || e.lab().ZeroSum() {
		e.game.Note(kinds.UnlockedTerm, ui.Either(on, "", "yes"))
		return
	}
	game := e.lab().Game
	game.CPU = game.Human.Negated()
	ui.Confirm(e.env, "Make it zero-sum?", "The CPU's utilities would be replaced by the opposites of yours.", "Replace them", func() {
		e.replace(game.Retitled())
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
	lab.Game = lab.Retitled()
	e.change(lab, e.locked(), false)
}

func (e *tableEditor) build(n *graph.Node, r graph.Rect) {
	e.buildPager(n, r.CutTop(ui.Target, 0))
	e.buildControls(n, r.CutBottom(ui.Target, 4))
	game, equilibrium := e.lab().Game, e.equilibria[e.shown]
	shares := [2]nash.Mix{equilibrium.Human, equilibrium.CPU}
	n.Announce(fmt.Sprintf("At this equilibrium you play %s. The CPU plays %s.", arena.ByMove(game, 0, shares[0]), arena.ByMove(game, 1, shares[1])), r)
	if e.fitsFields() {
		e.buildFields(n, r, shares)
		return
	}
	arena.Grid{Game: game, Who: [2]string{"You", "CPU"}, BestReplies: true, Shares: shares}.Build(n, r)
}

func (e *tableEditor) buildFields(n *graph.Node, r graph.Rect, shares [2]nash.Mix) {
	r.H = min(r.H, 280)
	announce(n, "cell", fmt.Sprintf("The cell holds %s. %s.", arena.Short(e.utility(e.selected)), e.describe(e.selected)))
	game := e.lab().Game
	rows, columns := len(game.Moves[0]), len(game.Moves[1])
	heads := r.CutTop(52, 0)
	labels := graph.Clamp(r.W-2*float64(columns)*ui.Target-12, 36, 64)
	n.Child("exact", heads).Behaviour = graph.Behaviour{Name: "Exact equilibrium", Focusable: true, OnTap: e.showExact}
	corner := heads.CutLeft(labels, 0)
	p := n.Muted()
	p.Label(ui.Either(labels < 48, "CPU", "CPU →"), corner.CutTop(26, 0).Inset(2, 0), ui.Caption.In(ui.Blue).Right())
	p.Label(ui.Either(labels < 48, "You", "You ↓"), corner.Inset(2, 0), ui.Caption.In(ui.Amber))
	for side, places := range [2][]graph.Rect{r.CutLeft(labels, 0).Grid(1, rows, 4), heads.Columns(columns, 6)} {
		names := game.Moves[side]
		if places[0].W < ui.Either(game.HasHands(), 48.0, 58) {
			names = arena.Initials(names)
		}
		for move, place := range places {
			drawHeader(p, place, names[move], move, shares[side], ui.SideColour(side))
		}
	}
	for i, pair := range r.Inset(0, 2).Grid(columns, rows, 4) {
		for side, slot := range pair.Columns(2, 1) {
			e.buildCell(n, slot, cell{side, i / columns, i % columns})
		}
	}
}

// drawHeader gives a move's share as a percentage, and as a fraction too where all of those fit.
func drawHeader(p graph.Pen, r graph.Rect, name string, move int, mix nash.Mix, colour graph.Colour) {
	fractions, exactly := mix.Strings(), ui.Note.Sized(12).Centred()
	lines := graph.Around(r.Centre(), r.W, 48).Grid(1, 3, 0)
	p.Label(name, lines[0], ui.Caption.In(ui.Ink).Centred())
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
			text += fmt.Sprintf("\n%s %s", e.lab().Called(side, move), share)
		}
	}
	e.env.Show(ui.Message(e.env, "The equilibrium, exactly", text))
}

func (e *tableEditor) describe(c cell) string {
	whose := [2]string{"Your", "The CPU's"}[c.side]
	return fmt.Sprintf("%s utility, your %s against its %s", whose, e.lab().Called(0, c.row), e.lab().Called(1, c.column))
}

func (e *tableEditor) buildCell(parent *graph.Node, r graph.Rect, c cell) {
	game := e.lab().Game
	name := fmt.Sprintf("%s: %s against %s", [2]string{"You", "CPU"}[c.side], game.Called(0, c.row), game.Called(1, c.column))
	field := tableform.UtilityField(e.env, name, c.side, e.utility(c), func(value *big.Rat) { e.set(c, value) })
	field.OnEnter = func() { e.selected = c }
	n := field.Build(parent, r)
	n.Spoken = e.describe(c)
	if !game.HasHands() && game.IsBestReply(c.side, c.row, c.column) {
		n.Spoken += ", a best reply"
		arena.Underline(n.Pen, r.Centre(), min(ui.Strong.Width(field.Brief), r.W-4), 20, c.side)
	}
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
	if !e.lab().HasHands() {
		text = "Best replies are underlined. The shares are the equilibrium's."
	}
	if count := len(e.equilibria); count > 1 {
		text = fmt.Sprintf("Equilibrium %d of %d", e.shown+1, count)
		if e.shown == 0 && slices.Equal(e.lab().Ticked, []opponents.Strategy{opponents.Equilibrium}) {
			text += ", which the CPU plays"
		}
		arena.NextEquilibriumButton(&e.shown, count).Build(n, r.CutRight(ui.Target, 0))
	}
	n.Block(text, r, ui.Note)
}

func (e *tableEditor) buildControls(n *graph.Node, r graph.Rect) {
	nudge := func(by int64) func() {
		return func() { e.set(e.selected, new(big.Rat).Add(e.utility(e.selected), big.NewRat(by, 1))) }
	}
	if !e.fitsFields() {
		ui.Row(n, r, ui.Button{Label: "Edit", OnTap: e.chooser.Edit}, ui.Button{Label: "Exact equilibrium", OnTap: e.showExact})
		return
	}
	last := ui.Button{Label: "Reset", Disabled: e.lab().Standard(), OnTap: func() { e.replace(nash.StandardGame()) }}
	if !e.lab().HasHands() {
		last = ui.Button{Label: "Edit", About: "the size and the names", OnTap: e.chooser.Edit}
	}
	ui.Checkbox{Label: "Zero-sum", On: e.locked(), OnChange: e.lock}.Build(n, r.CutLeft(120, ui.Gap))
	ui.Row(n, r,
		ui.Button{Label: "Lower the cell", Repeats: true, About: e.describe(e.selected), Icon: ui.MinusIcon, OnTap: nudge(-1)},
		ui.Button{Label: "Raise the cell", Repeats: true, About: e.describe(e.selected), Icon: ui.PlusIcon, OnTap: nudge(1)},
		last,
	)
}
