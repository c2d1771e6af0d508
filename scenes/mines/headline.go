package mines

import (
	"fmt"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// headline is a line under the stage.
type headline struct {
	text   string
	colour graph.Colour
}

// headlines says the most pressing thing: a mistake, a hint, the result or a warning.
// A hint goes beside a mistake or a failure, and never in its place.
func (b *workbench) headlines(m sea.Moment) []headline {
	var line headline
	line.text, line.colour = m.Headline()
	wrong := m.Ended() && !m.Passes()
	if b.onBoard() {
		line.text, line.colour = m.DraftHeadline(b.draft)
		wrong = b.draft.Sunk()
	}
	switch {
	case b.viewingBest():
		line = headline{b.best.headline(), art.Blue.Light}
	case b.fault != nil:
		line, wrong = headline{fmt.Sprintf("Line %d: %s", b.fault.Line, b.fault.Problem), ui.Danger}, true
	case line.text != "":
	case b.flying:
		line = headline{"Arrows move, A B G D fire, Enter ends the step", ui.Muted}
	case b.goal != "" && b.Now().Script == "":
		line = headline{b.goal, ui.Amber}
	case b.onBoard() && b.Now().Field.Count() > 0:
		line = headline{"Tap a cell to fly there. Each mine counts its steps left.", ui.Muted}
	case len(m.Script) == 0:
		line = headline{"No script yet", ui.Muted}
	}
	hint := headline{b.hint, art.Blue.Light}
	switch {
	case b.hint == "":
		return []headline{line}
	case wrong:
		return []headline{line, hint}
	}
	return []headline{hint}
}

// headlinesBesideCard leaves a failure to the card that tells of it.
func (b *workbench) headlinesBesideCard(m sea.Moment) []headline {
	if b.failShown {
		return []headline{{b.hint, art.Blue.Light}}
	}
	return b.headlines(m)
}

// buildFoot takes room from the bottom of the stage for the headlines, and during a run for the way back to the board.
func (b *workbench) buildFoot(n *graph.Node, stage *graph.Rect, lines []headline) {
	const height = 38
	room := stage.CutBottom(height*float64(len(lines)), 4)
	if !b.onBoard() && !b.watching {
		plan := ui.Button{Label: "Plan", About: "go back to the planning board", Keys: ui.Keys("e"), OnTap: b.plan}
		slot := room.CutLeft(plan.Width(), 4)
		plan.Build(n, graph.R(slot.X, slot.Bottom()-ui.Target+2, slot.W, ui.Target))
	}
	for i, r := range room.Grid(1, len(lines), 2) {
		line := lines[i]
		if line.text == "" {
			continue
		}
		n.Child(fmt.Sprint("headline ", i), r).News = line.text
		style := ui.Strong.Sized(16).In(line.colour).Centred()
		r = graph.Around(r.Centre(), min(r.W, style.Width(line.text)+2*ui.Pad), r.H)
		ui.Glass(n.Pen, r)
		n.Block(line.text, r.Inset(ui.Gap, 1), style)
	}
}
