package mines

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// course has no puzzles, since those are the missions, among which the day's challenge opens too.
var course = &learn.Course{Game: "mines", Lessons: learn.Lessons[flight](assets.MinesLessons)}

// flight is a field for which the learner writes a script, from a few pieces.
type flight struct {
	// Field has a slash between its rows.
	Field string
	// Pieces are what the buttons add: each a step, or several with semicolons between them.
	Pieces []string
	// Answer is a right choice of pieces. No more than so many are taken.
	Answer []string
	// Slice shows the slice large, and the cuboid small.
	Slice bool
	// Score shows the score's arithmetic, where there is room.
	Score bool
}

func (f flight) sheet(pieces []string) sheet {
	field, _ := fieldOf(timeline.Terms{fieldTerm: f.Field}) // a test has flown it
	var script strings.Builder
	for _, piece := range pieces {
		script.WriteString(strings.ReplaceAll(piece, "; ", "\n") + "\n")
	}
	return sheet{Mission: missions.Mission{Field: field}, script: script.String()}
}

func (f flight) run(pieces []string) *mines.Run {
	s := f.sheet(pieces)
	script, _ := mines.ParseScript(textfile.File{Text: s.script})
	return mines.Play(s.Field, script)
}

func (f flight) Picture(p graph.Pen) { f.sheet(nil).preview().Picture(p) }

// pieceMark stands between the pieces of saved work.
const pieceMark = "|"

func (f flight) Start(env contract.Env, work string) learn.Exercise {
	e := &flying{flight: f, bench: newBench(env, "lesson", sandboxFormat), goal: f.run(f.Answer).Score()}
	e.sliceLarge = f.Slice
	e.Replace(f.sheet(nil))
	for piece := range strings.SplitSeq(work, pieceMark) {
		if slices.Contains(f.Pieces, piece) && !e.ended() {
			e.add(piece)
		}
	}
	e.transport.jump(e.transport.Steps())
	return e
}

// flying is a flight being tried. Any script that scores as much as the answer is right.
type flying struct {
	flight
	*bench
	goal   int
	chosen []string
	note   string
}

func (e *flying) ended() bool {
	return len(e.chosen) == len(e.Answer) || e.transport.Ending != mines.MinesLeft
}

func (e *flying) write(pieces []string) {
	e.chosen, e.note = pieces, ""
	e.Do(sheet{Mission: e.Now().Mission, script: e.sheet(pieces).script})
	e.read()
	e.drafting = false
}

// add flies on from wherever the vessel is, so that quick presses follow one another.
func (e *flying) add(piece string) {
	time := e.transport.time
	e.write(append(e.chosen, piece))
	e.transport.time, e.transport.playing = time, true
}

func (e *flying) Retry() {
	e.write(nil)
	e.transport.jump(0)
}

func (e *flying) Work() string {
	if e.ended() && e.transport.Score() < e.goal {
		return ""
	}
	return strings.Join(e.chosen, pieceMark)
}

func (e *flying) Hint() {
	e.note = "Start again with Take back."
	if len(e.chosen) < len(e.Answer) && slices.Equal(e.chosen, e.Answer[:len(e.chosen)]) {
		e.note = fmt.Sprintf("Try %s.", e.Answer[len(e.chosen)])
	}
}

func (e *flying) Tick(seconds float64) { e.transport.tick(seconds) }

func (e *flying) Verdict() learn.Verdict {
	t := &e.transport
	switch {
	case !e.ended():
		return learn.Verdict{Text: e.note, Hinted: e.note != ""}
	case t.time < float64(t.Steps()):
		return learn.Verdict{Standing: learn.Busy}
	case t.Score() >= e.goal:
		return learn.Verdict{Standing: learn.Right}
	}
	return learn.Verdict{Standing: learn.Wrong, Text: e.failure()}
}

func (e *flying) failure() string {
	t := &e.transport
	last := t.Frames[t.Steps()]
	switch t.Ending {
	case mines.MinePassed:
		mine, _ := t.Passed()
		return fmt.Sprintf("The mine that began as %c was %d km down, and step %d sank to it. It is marked *.", mines.Letter(mine.Depth), mine.Depth, t.Steps())
	case mines.MinesLeft:
		return fmt.Sprintf("That left %d of %s. A volley hits only the cells of its pattern, around the vessel.", last.Left, wording.Count(last.Tally.Mines, "mine"))
	case mines.ClearedEarly:
		return fmt.Sprintf("The field was clear after step %d, but the script went on. With steps to spare it scores only 1.", t.Steps())
	}
	return fmt.Sprintf("It scores %d: %d for the mines, less %d for volleys and %d for moves. Another scores %d.",
		t.Score(), last.Tally.Earned(), last.Tally.VolleyPenalty(), last.Tally.MovePenalty(), e.goal)
}

func (e *flying) Screen(n *graph.Node) layout.Screen {
	m := e.moment()
	m.unfinished = !e.ended()
	views := layout.Fill(0, func(n *graph.Node, r graph.Rect) { e.buildViews(n, r, m) })
	return layout.Screen{Stage: layout.Column(views, layout.Sized(0, 32, e.drawScript), e.buttons(n)).Build}
}

func (e *flying) buildViews(n *graph.Node, r graph.Rect, m moment) {
	side := graph.Clamp(min(r.W*0.42, r.H-72), 112, 240)
	column := r.CutRight(side, ui.Gap)
	e.buildSecondView(n, column.CutTop(min(column.H, side+ui.Pad), ui.Gap), m)
	e.drawPatterns(n.Pen, &column)
	if e.Score && column.H >= 124 && side >= 170 {
		drawScore(n.Pen, ui.Panel(n.Pen, column.CutTop(124, 0), ""), m)
	}
	if e.sliceLarge {
		buildSlice(n, ui.Panel(n.Pen, r, sliceCaption(m)), m)
	} else {
		e.lookout.build(n, r, m)
	}
}

// drawPatterns shows those that the buttons name in words alone, and takes the room for that from the top of r.
func (e *flying) drawPatterns(p graph.Pen, r *graph.Rect) {
	var named []mines.Action
	for _, pattern := range mines.Patterns() {
		if slices.ContainsFunc(e.Pieces, func(piece string) bool { return piece != pattern.String() && strings.Contains(piece, pattern.String()) }) {
			named = append(named, pattern)
		}
	}
	if named == nil || r.H < ui.Target {
		return
	}
	row := r.CutTop(ui.Target+4, ui.Gap)
	ui.Glass(p, row)
	for i, cell := range row.Columns(len(named), 0) {
		actionIcon(named[i])(p.At(cell.Centre(), min(1, cell.W/46)), actionColour(named[i]))
	}
}

func (e *flying) drawScript(n *graph.Node, r graph.Rect) {
	text := "Script: " + cmp.Or(strings.Join(e.chosen, "; "), "…")
	if t := &e.transport; e.ended() && t.time == float64(t.Steps()) {
		text += ui.Either(t.Passes(), " → "+wording.Count(t.Score(), "point"), " → it fails")
	}
	n.Block(text, r, ui.Code.Centred())
}

func (e *flying) buttons(n *graph.Node) layout.Part {
	var parts []layout.Part
	for _, piece := range e.Pieces {
		button := ui.Button{Label: piece, Small: !ui.Roomy(n), Disabled: e.ended(), OnTap: func() { e.add(piece) }}
		if action, isWord := mines.ParseAction(piece); isWord {
			button.Icon, button.Tint, button.About = actionIcon(action), actionColour(action), shapeOf(action)
		}
		parts = append(parts, layout.Sized(max(56, button.Width()), ui.Target+4, func(n *graph.Node, r graph.Rect) { button.Build(n, r) }))
	}
	if len(e.Answer) > 1 {
		parts = append(parts, layout.Button(ui.Button{Label: "Take back", Small: true, Disabled: len(e.chosen) == 0 || e.ended(), OnTap: e.Retry}))
	}
	return layout.Enlarged(ui.Either(ui.Roomy(n), 1.35, 1), layout.Flow(parts...))
}
