package mines

import (
	"math"
	"slices"
	"strings"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

func wordColour(word string, before []string) (graph.Colour, bool) {
	action, known := mines.ParseAction(word)
	var step mines.Step
	for _, earlier := range before {
		if other, ok := mines.ParseAction(earlier); ok {
			step = append(step, other)
		}
	}
	if _, blocked := step.Blocks(action); blocked {
		known = false
	}
	return ui.Either(known, actionColour(action), ui.Danger), !known
}

func (b *bench) buildEditor(n *graph.Node, r graph.Rect, m moment) {
	lit := ui.Either(b.drafting, b.line, b.transport.current()-1)
	ui.TextBox{Name: "Script", Buffer: b.buffer, Window: b.env, Fits: fitsScript, TakeFocus: b.invited == b.buffer, Syntax: &ui.Syntax{
		Word: wordColour, Follow: max(0, lit),
		Band: func(line int) graph.Colour {
			switch {
			case b.fault != nil && line == b.fault.Line-1, m.Ending == mines.MinePassed && line == m.Steps()-1:
				return ui.Danger.Alpha(0.22)
			case line == lit:
				return ui.Amber.Alpha(0.18)
			}
			return graph.Colour{}
		},
	}}.Build(n, r)
	if b.buffer.String() == "" {
		n.Block("Type one step on each line, or fly with the buttons below.", graph.R(r.X+ui.Pad, r.Y+36, r.W-2*ui.Pad, min(64, r.H-40)), ui.Note.Centred())
	}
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
			p.Fill(graph.Around(middle.Add(place(cell).Mul(pitch)), pitch-1, pitch-1), 2, ui.Either(slices.Contains(action.Offsets(), cell), colour, ui.Background))
		}
	}
}

// palette is the buttons that write the script, in four columns or six. In flight they have keys too.
func (b *bench) palette(columns int) layout.Part {
	const gap = 4
	rows := 12 / columns
	return layout.Sized(float64(columns)*(ui.Target+gap), float64(rows)*(ui.Target+2+gap)-gap, func(n *graph.Node, r graph.Rect) {
		b.buildPalette(n.Child("palette", r), r.Grid(columns, rows, gap), columns)
	})
}

func (b *bench) buildPalette(n *graph.Node, cells []graph.Rect, columns int) {
	inFlight := func(keys ...graph.Key) []graph.Key { return ui.Either(b.flying, keys, nil) }
	words := func(actions [4]mines.Action, keys string) (buttons []ui.Button) {
		for i, key := range strings.Fields(keys) {
			buttons = append(buttons, ui.Button{
				Label: actions[i].String(), About: shapeOf(actions[i]), Icon: actionIcon(actions[i]), Tint: actionColour(actions[i]),
				Keys: inFlight(graph.Key(key)), OnTap: func() { b.write(actions[i]) },
			})
		}
		return buttons
	}
	patterns, moves := words(mines.Patterns(), "a b g d"), words(mines.Moves(), "Up Down Left Right")
	tools := []ui.Button{
		{Label: "End the step", Icon: ui.NewLineIcon, Keys: inFlight("Enter"), OnTap: b.endStep},
		{Label: "Erase", Icon: ui.EraseIcon, Keys: inFlight("Backspace"), Disabled: b.buffer.Caret() == 0 && b.buffer.Selected() == "", OnTap: b.buffer.EraseWord},
		ui.UndoButton(b).As(ui.UndoIcon),
		{Label: "Fly", About: "steer by keys: the arrows move, and A, B, G and D fire", Small: true, Look: ui.Either(b.flying, ui.Chosen, ui.Plain), Keys: append(inFlight("Escape"), "f"), OnTap: func() {
			b.flying = !b.flying
			b.buffer.MoveTo(math.MaxInt, false)
			n.Stage.Blur()
		}},
	}
	buttons := slices.Concat(patterns, moves, tools)
	if columns == 6 {
		buttons = slices.Concat(patterns, tools[:2], moves, tools[2:])
	}
	for i, button := range buttons {
		button.Build(n, cells[i])
	}
	ui.RedoButton(b).BuildKeys(n)
}
