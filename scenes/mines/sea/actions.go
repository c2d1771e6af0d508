package sea

import (
	"slices"
	"strconv"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// ActionColour tells patterns from moves.
func ActionColour(action mines.Action) graph.Colour {
	return ui.Either(action.Fires(), ui.Amber, graph.Hex(0x8FDCFF))
}

// ActionButton returns a button that shows and says what an action does.
func ActionButton(action mines.Action) ui.Button {
	return ui.Button{Label: action.String(), Repeats: true, About: shapeOf(action), Icon: actionIcon(action), Tint: ActionColour(action)}
}

// actionIcon shows a pattern's cells or a move's direction, above its word.
func actionIcon(action mines.Action) ui.Icon {
	return func(p graph.Pen, colour graph.Colour) {
		const pitch = 6
		middle := graph.P(0, -7)
		p.Text(action.String(), graph.P(0, 11), ui.Caption.Sized(12).In(colour).Centred())
		if !action.Fires() {
			way := place(action.Shift())
			p.Line(middle.Sub(way.Mul(6)), middle, 2, colour)
			p.Arrowhead(middle.Add(way.Mul(7)), way, 8, colour)
			return
		}
		for i := range 9 {
			cell := mines.Point{X: i%3 - 1, Y: i/3 - 1}
			hit := slices.Contains(action.Offsets(), cell)
			p.Fill(graph.Around(middle.Add(place(cell).Mul(pitch)), pitch-1, pitch-1), 2, ui.Either(hit, colour, ui.Background))
		}
	}
}

// shapeOf says which cells a pattern hits. It is empty for a move.
func shapeOf(action mines.Action) string {
	return map[mines.Action]string{
		mines.Alpha: "hits the four diagonal neighbours",
		mines.Beta:  "hits one cell north, south, east and west",
		mines.Gamma: "hits straight below, and one cell east and west",
		mines.Delta: "hits straight below, and one cell north and south",
	}[action]
}

// DrawActions shows some actions side by side, on glass.
func DrawActions(p graph.Pen, row graph.Rect, actions []mines.Action) {
	ui.Glass(p, row)
	for i, cell := range row.Columns(len(actions), 0) {
		actionIcon(actions[i])(p.At(cell.Centre(), min(1, cell.W/46)), ActionColour(actions[i]))
	}
}

// DrawHits puts on the corner of a pattern's button how many mines it would clear, if any.
func DrawHits(p graph.Pen, button graph.Rect, hits int) {
	if hits == 0 {
		return
	}
	at := button.At(1, 0).Plus(-8, 7)
	p.Disc(at, 9, ui.Good)
	p.Muted().Text(strconv.Itoa(hits), at, ui.Caption.Sized(13).In(ui.Background).Centred())
}
