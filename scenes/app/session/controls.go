package session

import (
	"fmt"
	"math"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// BackButton and ForwardButton step through the moves, and ReplayButton lets them step by themselves.
func (g *Game[State, Move]) BackButton(keys ...graph.Key) ui.Button {
	return ui.Button{Label: "Back", Repeats: true, Icon: ui.StepBackIcon, Keys: keys, Disabled: g.Shown() == 0, OnTap: func() { g.Seek(g.Shown() - 1) }}
}

func (g *Game[State, Move]) ForwardButton(keys ...graph.Key) ui.Button {
	return ui.Button{Label: "Forward", Repeats: true, Icon: ui.StepIcon, Keys: keys, Disabled: g.AtEnd(), OnTap: func() { g.Seek(g.Shown() + 1) }}
}

func (g *Game[State, Move]) ReplayButton(keys ...graph.Key) ui.Button {
	button := ui.Button{ID: "replay", Label: "Replay", Icon: ui.PlayIcon, Keys: keys, Disabled: g.Len() == 0, OnTap: g.ToggleReplay}
	if g.replaying {
		button.Label, button.Icon = "Pause", ui.PauseIcon
	}
	return button
}

// BuildEnds lets Home and End go to the ends of the line.
func (g *Game[State, Move]) BuildEnds(parent *graph.Node) {
	parent.Child("ends", graph.Rect{}).OnShortcut = func(key graph.Key) bool {
		moves, used := map[graph.Key]int{"Home": 0, "End": g.Len()}[key]
		if used {
			g.Seek(moves)
		}
		return used
	}
}

// Replay is BuildReplay as a part that takes the spare width of a row.
func (g *Game[State, Move]) Replay() layout.Part {
	return layout.Sized(ui.Either(g.Lines() > 1, 290.0, 240), ui.Target, g.BuildReplay).Growing(1)
}

// BuildReplay places all the controls of a replay in a row, with their keys.
func (g *Game[State, Move]) BuildReplay(parent *graph.Node, r graph.Rect) {
	n := parent.Child("replay", r)
	for _, button := range []ui.Button{g.ReplayButton(" "), g.BackButton("Left"), g.ForwardButton("Right")} {
		button.Build(n, r.CutLeft(ui.Target+4, 4))
	}
	if g.Lines() > 1 {
		g.VariationsButton().Build(n, r.CutRight(ui.Target+4, 4))
	}
	ui.Slider{Name: "Moves", Value: float64(g.Shown()), Max: float64(g.Len()), Step: 1, OnChange: func(moves float64) { g.Seek(int(math.Round(moves))) }}.Build(n, r)
	g.BuildEnds(n)
}

func variationsIcon(p graph.Pen, c graph.Colour) {
	p.Line(graph.P(-5, -7), graph.P(-5, 7), 2, c)
	p.Path(2, c, graph.P(-5, 4), graph.P(5, -1), graph.P(5, -6))
	for _, end := range []graph.Pt{{X: -5, Y: -7}, {X: -5, Y: 7}, {X: 5, Y: -6}} {
		p.Disc(end, 2.8, c)
	}
}

// VariationsButton lists the game's lines, to choose one.
func (g *Game[State, Move]) VariationsButton() ui.Button {
	button := layout.Drawer(g.env, "Variations", "Variations", 480, func() layout.Part {
		return layout.Rows(g.env.Stage(), ui.List{ID: "lines", Count: g.Lines(), RowHeight: 60, Follow: g.Place().Line, Row: g.buildLine})
	})
	button.Look = ui.ChosenIf(g.Place().Line != g.Main())
	return button.As(variationsIcon)
}

// LineName says which of the game's lines one is.
func (g *Game[State, Move]) LineName(line int) string {
	if line == g.Main() {
		return "Main line"
	}
	return fmt.Sprint("Variation ", ui.Either(line < g.Main(), line+1, line))
}

func (g *Game[State, Move]) buildLine(list *graph.Node, line int, r graph.Rect) {
	n, end := list.Child(line, r.Inset(0, 3)), g.loaded.End(line)
	n.Behaviour = graph.Behaviour{Name: g.LineName(line), Focusable: true, OnTap: ui.Dismissing(g.env, func() { g.goTo(end, false) })}
	p := ui.Face(n, 10, ui.Background)
	if line == g.Place().Line {
		p.Outline(n.Bounds, 10, 2, ui.Amber)
	}
	r = n.Bounds.Inset(12, 6)
	top, length := r.CutTop(r.H/2, 0), wording.Count(end.Moves, "move")
	if fork := g.loaded.Fork(line); line != 0 && line != g.Main() {
		length = fmt.Sprintf("from move %d, %s", fork+1, length)
	}
	p.Label(n.Name, top, ui.Strong)
	p.Label(length, top, ui.Note.Right())
	p.Label(g.book.describeLine(g.loaded, line, g.persons()), r, ui.Note)
}
