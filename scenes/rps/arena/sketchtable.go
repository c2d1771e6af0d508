package arena

import (
	"fmt"
	"slices"
	"strconv"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// Cell is a place in a sketch's table. A row is a state: its move, and then its arrow for each of the player's.
type Cell struct{ State, Column int }

const (
	moveColumn, tableColumns = 0, 4
	tableHeadHeight          = 30
)

func arrowCell(state int, on rps.Move) Cell { return Cell{state, 1 + int(on)} }

// on returns the player's move that an arrow's cell is for.
func (c Cell) on() rps.Move { return rps.Move(c.Column - 1) }

func (c Cell) String() string {
	if c.Column == moveColumn {
		return fmt.Sprintf("Hand of state %d", c.State)
	}
	return fmt.Sprintf("After %v in state %d", c.on(), c.State)
}

// value returns a cell's move or state, and how many there are to choose from.
func (b *Notebook) value(c Cell) (value, choices int) {
	if c.Column == moveColumn {
		return int(b.Sketch[c.State].Move), int(rps.Scissors) + 1
	}
	return b.Sketch[c.State].Next[c.on()], len(b.Sketch)
}

func (b *Notebook) fill(c Cell, row, value int) {
	state := b.Sketch[c.State]
	if c.Column == moveColumn {
		state.Move = rps.Move(value)
	} else {
		state.Next[c.on()] = value
	}
	b.OnEdit(c, Row{c.State, row}, b.Sketch.With(c.State, state))
}

// Wanted returns the blank that the rounds come to first, if there is one.
func (c *Case) Wanted() (cell Cell, found bool) {
	switch {
	case c.Gap == nil || c.Contradiction != nil:
		return Cell{}, false
	case c.Gap.Arrow:
		return arrowCell(c.Gap.State, c.Rounds[c.Gap.Round].Yours), true
	}
	return Cell{c.Gap.State, moveColumn}, true
}

// suspects reports whether a cell is the contradicted move, or the arrow that led to it.
func (c *Case) suspects(cell Cell) bool {
	if c.Contradiction == nil {
		return false
	}
	way, came := c.wayInto(c.Contradiction.Round)
	return cell == Cell{c.Contradiction.State, moveColumn} || came && cell == way
}

// Row is a state, and its place among the table's rows.
type Row struct{ State, Place int }

// rowsIn returns how many rows a table of some height has.
func (b *Notebook) rowsIn(height float64) int {
	return graph.Clamp(int((height-tableHeadHeight)/ui.Target), 1, len(b.Sketch))
}

// statesIn returns the states for some rows. The one being edited stays under the finger, since a cell may
// take several taps, and the one that the verdict asks about comes on next to it.
func (b *Notebook) statesIn(rows int) []int {
	states := make([]int, rows)
	for row := range states {
		states[row] = max(0, b.InView-rows+1) + row
	}
	if b.Held == nil || rows == len(b.Sketch) {
		return states
	}
	held := min(b.Held.Place, rows-1)
	if row := slices.Index(states, b.Held.State); row >= 0 {
		states[row] = states[held]
	}
	states[held] = b.Held.State
	if wanted, found := b.Wanted(); found && rows > 1 && !slices.Contains(states, wanted.State) {
		states[(held+1)%rows] = wanted.State
	}
	return states
}

// table is for beside the page. It shows one row in a short window, and in a wide one as many as fit.
func (b *Notebook) table(n *graph.Node) layout.Part {
	part := layout.Sized(0, tableHeadHeight+ui.Target, b.buildTable)
	if ui.FormOf(n) == ui.Wide {
		return part.Growing(1)
	}
	return part
}

func (b *Notebook) buildTable(parent *graph.Node, r graph.Rect) {
	n := parent.Child("sketch", r)
	rows := b.rowsIn(r.H + 0.5) // rounding must not cost a row
	states := b.statesIn(rows)
	// The table lies at the bottom, where it stays still as the words above it change.
	drawInstructions(n.Pen, r.CutTop(max(0, r.H-tableHeadHeight-ui.Target*float64(rows)), 0))
	heads := r.CutTop(tableHeadHeight, 0).Columns(1+tableColumns, 4)
	for i, head := range []string{"State", "It\nplays", "If you\nplay R", "If you\nplay P", "If you\nplay S"} {
		n.Muted().Block(head, heads[i], marginal.In(ui.Ink).Centred())
	}
	nodes := make([][tableColumns]*graph.Node, rows)
	for row := range rows {
		places := r.CutTop(ui.Target, 0).Columns(1+tableColumns, 4)
		b.buildRowHead(n, places[0], states, row)
		for column := range tableColumns {
			cell := Cell{states[row], column}
			nodes[row][column] = n.Child([2]int{row, column}, places[1+column])
			b.buildCell(nodes[row][column], cell, row)
			nodes[row][column].OnKey = func(key graph.Key) bool {
				dx, dy, isArrow := key.Arrow()
				if !isArrow {
					return b.typeIn(cell, row, key)
				}
				state := graph.Clamp(cell.State+dy, 0, len(b.Sketch)-1)
				top := graph.Clamp(max(0, b.InView-rows+1), state-rows+1, state)
				b.OnView(top + rows - 1)
				nodes[state-top][graph.Clamp(column+dx, 0, tableColumns-1)].Focus()
				return true
			}
		}
	}
}

// drawInstructions writes at the bottom of r, if there is room.
func drawInstructions(p graph.Pen, r graph.Rect) {
	const text = "A row is a state: the hand that it plays, and the state that your hand sends it to. Tap a cell to try its next choice."
	const titleHeight = 28
	height := ui.Note.Height(text, r.W) + ui.Gap
	if r.H >= height+titleHeight {
		p.Paragraph(text, r.CutBottom(height, 0), ui.Note)
		p.Label("Notebook", r.CutBottom(titleHeight, 0), ui.Heading)
	}
}

// buildRowHead names a row's state. Where some rows are hidden, the last one's is a button that brings on
// the state that the verdict asks about, or else the next.
func (b *Notebook) buildRowHead(n *graph.Node, r graph.Rect, states []int, row int) {
	state := states[row]
	number := strconv.Itoa(state)
	if row < len(states)-1 || len(states) == len(b.Sketch) {
		now := state == b.Now
		art.Ball(n.Pen, r.Centre(), 15, ui.Either(now, art.Blue, art.Slate))
		n.Muted().Label(number, r, ui.Strong.In(ui.Either(now, ui.Background, ui.Ink)).Centred())
		return
	}
	icon := func(p graph.Pen, ink graph.Colour) {
		p.Muted().Text(number, graph.P(-8, 0), ui.Strong.In(ink).Centred())
		p.Path(2, ink, graph.P(4, -2), graph.P(9, 3), graph.P(14, -2))
	}
	wanted, found := b.Wanted()
	hidden, next := found && !slices.Contains(states, wanted.State), (state+1)%len(b.Sketch)
	if hidden && b.Held != nil {
		next = wanted.State
	}
	button := ui.Button{Label: "Next state", Icon: icon, Repeats: true, OnTap: func() { b.OnView(next) }}.Build(n, r)
	button.News = "The table shows state " + number + "."
	if hidden {
		button.Outline(r, 14, 2, ui.Amber)
	}
}

// typeIn takes a state's number for an arrow, and either key that erases.
func (b *Notebook) typeIn(cell Cell, row int, key graph.Key) bool {
	if key == "Backspace" || key == "Delete" {
		b.fill(cell, row, machine.Blank)
		return true
	}
	to, err := strconv.Atoi(string(key))
	if err != nil || to >= len(b.Sketch) || cell.Column == moveColumn {
		return false
	}
	b.fill(cell, row, to)
	return true
}

// Say puts a cell into words.
func (c Cell) Say(sketch machine.Sketch) string {
	if c.Column == moveColumn {
		return fmt.Sprintf("%v: %s", c, spokenMove(sketch[c.State].Move))
	}
	return fmt.Sprintf("%v: go to %s", c, spokenState(sketch[c.State].Next[c.on()]))
}

// buildCell makes a node a button that goes through the cell's choices, and then back to blank.
func (b *Notebook) buildCell(n *graph.Node, cell Cell, row int) {
	value, choices := b.value(cell)
	next := ui.Either(value+1 < choices, value+1, machine.Blank)
	n.Behaviour = graph.Behaviour{Name: cell.String(), Focusable: true, Repeats: true, OnTap: func() { b.fill(cell, row, next) }}
	n.Spoken = cell.Say(b.Sketch)
	r := n.Bounds.Inset(0, 2)
	n.Fill(r, 10, ui.Either(value == machine.Blank, ui.Background, ui.Rule))
	n.Outline(r, 10, 1, ui.Rule)
	p := ui.Face(n, 10, graph.Colour{}).Muted()
	if wanted, found := b.Wanted(); found && wanted == cell {
		p.Outline(r, 10, 2, ui.Amber)
		n.Spoken += ", needed next"
	}
	if b.suspects(cell) {
		p.Outline(r, 10, 2, ui.Danger)
		ui.CloseIcon(p.At(r.At(1, 0).Plus(-9, 9), 0.5), ui.Danger)
		n.Spoken += ", in doubt"
	}
	switch {
	case value == machine.Blank:
		p.Label(writtenBlank, r, ui.Strong.In(ui.Muted).Centred())
	case cell.Column == moveColumn:
		p.Label(rps.Move(value).String(), r.Inset(3, 0), ui.Caption.In(art.Blue.Light).Centred())
	default:
		p.Label("→ "+stateName(value), r, ui.Strong.Centred())
	}
}
