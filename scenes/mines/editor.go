package mines

import (
	"math"
	"slices"
	"strings"

	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// wordColour colours a word of a script, given those before it on its line.
func wordColour(word string, before []string) (colour graph.Colour, wrong bool) {
	action, known := mines.ParseAction(word)
	var step mines.Step
	for _, earlier := range before {
		if other, ok := mines.ParseAction(earlier); ok {
			step = append(step, other)
		}
	}
	if _, blocked := step.Blocks(action); blocked || !known {
		return ui.Danger, true
	}
	return sea.ActionColour(action), false
}

func (b *workbench) buildEditor(n *graph.Node, r graph.Rect, m sea.Moment) {
	lit := b.remarks.LineOf(b.transport.Current() - 1)
	if b.planning {
		lit = b.line
	}
	ui.TextBox{Name: "Script", Buffer: b.buffer, Window: b.env, Fits: kinds.CheckScriptSize, Invited: b.invited == b.buffer, Syntax: &ui.Syntax{
		Word: wordColour, Remark: mines.RemarkMark, Follow: max(0, lit),
		Band: func(line int) graph.Colour {
			switch {
			case b.fault != nil && line == b.fault.Line-1, m.Ending == mines.MinePassed && line == b.remarks.LineOf(m.Steps()-1):
				return ui.Danger.Alpha(0.22)
			case line == lit && !b.viewingBest():
				return ui.Amber.Alpha(0.18)
			}
			return graph.Colour{}
		},
	}}.Build(n, r)
	if b.buffer.String() == "" {
		n.Block("Tap the board or the buttons, or type a step on each line.", graph.R(r.X+ui.Pad, r.Y+36, r.W-2*ui.Pad, min(64, r.H-40)), ui.Note.Centred())
	}
}

// palette is the buttons that write the script, in four columns or six. In flight they have keys too.
func (b *workbench) palette(columns int, pointed *pointer) layout.Part {
	const gap = 4
	rows := 12 / columns
	return layout.Sized(float64(columns)*(ui.Target+gap), float64(rows)*(ui.Target+2+gap)-gap, func(n *graph.Node, r graph.Rect) {
		b.buildPalette(n.Child("palette", r), r.Grid(columns, rows, gap), columns, pointed)
	})
}

func (b *workbench) buildPalette(n *graph.Node, cells []graph.Rect, columns int, pointed *pointer) {
	inFlight := func(keys ...graph.Key) []graph.Key { return ui.Either(b.flying, keys, nil) }
	words := func(actions [4]mines.Action, keys string) (buttons []ui.Button) {
		for i, key := range strings.Fields(keys) {
			button := sea.ActionButton(actions[i])
			button.Keys = inFlight(graph.Key(key))
			button.OnTap = func() { b.write(actions[i]) }
			buttons = append(buttons, button)
		}
		return buttons
	}
	patterns, moves := words(mines.Patterns(), "a b g d"), words(mines.Moves(), "Up Down Left Right")
	tools := []ui.Button{
		{Label: "End the step", Repeats: true, Icon: ui.NewLineIcon, Keys: inFlight("Enter"), OnTap: b.endStep},
		{Label: "Erase", Repeats: true, Icon: ui.EraseIcon, Keys: inFlight("Backspace"), Disabled: b.buffer.Caret() == 0 && b.buffer.Selected() == "", OnTap: b.buffer.EraseWord},
		ui.UndoButton(b).As(ui.UndoIcon),
		{
			Label: "Fly", About: "steer by keys: the arrows move, and A, B, G and D fire", Small: true,
			Look: ui.ChosenIf(b.flying), Keys: append(inFlight("Escape"), "f"), OnTap: b.toggleFlying,
		},
	}
	if n.Stage.ByTouch() && !b.flying { // a finger has no keys to steer by, nor to select all with
		fly := &tools[len(tools)-1]
		fly.BuildKeys(n)
		*fly = ui.Button{Label: "Clear", About: "empty the script", Small: true, Disabled: b.buffer.String() == "", OnTap: b.clearScript}
	}
	buttons := slices.Concat(patterns, moves, tools)
	if columns == 6 {
		buttons = slices.Concat(patterns, tools[:2], moves, tools[2:])
	}
	for i, button := range buttons {
		built := button.Build(n, cells[i])
		action, isWord := mines.ParseAction(button.Label)
		if !isWord || !b.onBoard() || b.obstacle() != "" {
			continue
		}
		pointed.note(built, action)
		if action.Fires() {
			built.Spoken += "; now " + sea.Clears(b.draft, action)
			sea.DrawHits(n.Pen, cells[i], len(b.draft.Try(action).Hit))
		}
	}
	ui.RedoButton(b).BuildKeys(n)
}

func (b *workbench) toggleFlying() {
	b.flying = !b.flying
	b.buffer.MoveTo(math.MaxInt, false)
	b.env.Stage().Blur()
}

func (b *workbench) clearScript() {
	b.buffer.Set("")
	b.env.Notify("The script is cleared. Undo brings it back.")
}
