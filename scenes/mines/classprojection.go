package mines

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

const unreadableField = "This round's field cannot be read. It may be from a newer Quartet."

// classProjection is a class's race on the projector. It is given no script or score until the reveal.
type classProjection struct {
	env     contract.Env
	lecture contract.Lecture
	// round and revealed are as last shown.
	round    int
	revealed bool
	heat     heat
	// entries are the revealed round's scripts, the best first. absent counts those who had none.
	entries []entry
	absent  int
	// playing, if set, takes the place of the chart.
	playing *lanes
}

// entry is a student's script in a revealed round.
type entry struct {
	student int
	run     *mines.Run
}

func newClassProjection(env contract.Env, lecture contract.Lecture) contract.Projection {
	return &classProjection{env: env, lecture: lecture}
}

func (p *classProjection) Show() {
	class := p.lecture.Class()
	revealed := class.Present != nil && !class.Open()
	if class.Round == p.round && revealed == p.revealed {
		return
	}
	*p = classProjection{env: p.env, lecture: p.lecture, round: class.Round, revealed: revealed, heat: heatOf(class.Present)}
	if !revealed || p.heat.field == nil {
		return
	}
	for _, group := range class.Present.Groups {
		for _, place := range group.Places {
			if run := p.heat.run(place.Move); run != nil {
				p.entries = append(p.entries, entry{place.Student, run})
			} else {
				p.absent++
			}
		}
	}
	slices.SortStableFunc(p.entries, func(a, b entry) int { return b.run.Score() - a.run.Score() })
}

// Tick has no timer to move: the projector is built again whenever its own changes.
func (p *classProjection) Tick(seconds float64) {
	if p.playing != nil {
		p.playing.transport.Tick(seconds)
	}
}

func (p *classProjection) Build(n *graph.Node, r graph.Rect) {
	switch {
	case p.round == 0:
		buildRaceRules(n, r)
	case p.heat.field == nil:
		n.Block(unreadableField, r, ui.Title.Centred())
	case !p.revealed:
		p.buildRound(n, r)
	case p.playing != nil:
		layout.Enlarged(graph.Clamp(min(r.W/420, r.H/340), 1, 1.6), layout.Fill(0, p.playing.build)).Build(n, r)
	default:
		p.buildScores(n, r)
	}
}

func buildRaceRules(n *graph.Node, r graph.Rect) {
	rules := []string{
		"Everyone gets the same field of mines.",
		"Write a script that clears it, before time is up.",
		"Volleys and moves cost points. Speed earns none.",
	}
	size := graph.Clamp(min(r.W/24, r.H/9), 15, 32)
	if r.H > 11*size {
		picture := r.CutTop(r.H-6.6*size, ui.Gap)
		sea.Picture(art.Framed(n.Pen, picture), 0.3)
	}
	for i, row := range r.Grid(1, len(rules), 0) {
		n.Label(strconv.Itoa(i+1), row.CutLeft(1.3*size, 0), ui.Title.Sized(1.3*size).In(ui.Amber))
		n.Block(rules[i], row, ui.Title.Sized(size))
	}
}

// buildRound shows the field, with the timer above it or beside it.
func (p *classProjection) buildRound(n *graph.Node, r graph.Rect) {
	const hurry = 30 * time.Second
	class := p.lecture.Class()
	left := timerOf(class, p.lecture.Since())
	face, colour := wording.Clock(left), art.Amber.Light
	switch {
	case class.Phase == room.Closed:
		face = "Stop"
	case class.Paused:
		colour = ui.Muted
	case left <= hurry:
		colour = ui.Danger
	}
	var timer graph.Rect
	if r.W > 1.5*r.H {
		timer = r.CutLeft(0.4*r.W, ui.Gap)
	} else {
		timer = r.CutTop(0.2*r.H, ui.Gap)
	}
	n.Label(face, timer, ui.Title.Sized(math.Floor(min(0.85*timer.H, timer.W/3))).In(colour).Centred())
	sea.BuildField(n, r, p.heat.field)
}

func (p *classProjection) buildScores(n *graph.Node, r graph.Rect) {
	size := graph.Clamp(min(r.W/15, r.H/11), 18, 42)
	chart := scoreChart{best: noBest, bestName: "par"}
	for _, one := range p.entries {
		chart.scores = append(chart.scores, one.run.Score())
	}
	if p.heat.best != nil {
		chart.best, chart.bestName = p.heat.best.Score(), ui.Either(p.heat.proven, "par", "solver")
	}
	summary := p.summary()
	n.Child("scores", graph.Rect{}).News = p.heat.par() + ". " + summary
	n.Heading().Label(p.heat.par(), r.CutTop(1.2*size, 0), ui.Title.Sized(size).In(art.Amber.Light).Centred())
	style := ui.Title.Sized(max(14, 0.6*size)).Centred()
	n.Paragraph(summary, r.CutTop(style.Height(summary, r.W), ui.Gap), style)
	chart.draw(n.Pen, r, max(13, 0.66*size))
}

// summary says how the class did.
func (p *classProjection) summary() string {
	passed, level := 0, 0
	for _, one := range p.entries {
		if one.run.Passes() {
			passed++
		}
		if p.heat.best != nil && one.run.Score() >= p.heat.best.Score() {
			level++
		}
	}
	words := fmt.Sprintf("%d of %d cleared the field", passed, len(p.entries)+p.absent)
	if p.heat.proven {
		words += fmt.Sprintf(", %d at par", level)
	}
	if p.absent > 0 {
		words += fmt.Sprintf(". %d had no script", p.absent)
	}
	return words + "."
}

func (p *classProjection) Buttons() []ui.Button {
	if !p.revealed {
		return nil
	}
	pick := ui.Button{Label: "Play a run", Disabled: len(p.entries) == 0 && p.heat.best == nil, OnTap: p.showRuns}
	if p.playing == nil {
		return []ui.Button{pick}
	}
	return []ui.Button{pick, {Label: "Scores", OnTap: func() { p.playing = nil }}}
}

// showRuns lists the runs that can be played: the solver's, and then the students' from the best.
func (p *classProjection) showRuns() {
	var all []lane
	if p.heat.best != nil {
		all = append(all, p.heat.bestLane())
	}
	for _, one := range p.entries {
		student := p.lecture.Class().Student(one.student)
		if !student.Removed {
			all = append(all, lane{student.Name + ui.Either(student.Computer, " (computer)", ""), kind.Nobody, one.run})
		}
	}
	rows := ui.List{ID: "runs", Count: len(all), RowHeight: 52, Row: func(list *graph.Node, i int, r graph.Rect) {
		one, row := all[i], list.Child(i, r.Inset(0, 3))
		row.Behaviour = graph.Behaviour{Name: one.name, Focusable: true, OnTap: ui.Dismissing(p.env, func() { p.play(one) })}
		row.Description = one.run.Result()
		pen, line := ui.Face(row, 10, ui.Background), row.Bounds.Inset(12, 0)
		pen.Label(one.run.Result(), line.CutRight(96, ui.Gap), ui.Heading.In(ui.Either(one.run.Passes(), ui.Amber, ui.Muted)).Right())
		pen.Label(one.name, line, ui.Heading)
	}}
	p.env.Show(&ui.Dialog{Title: "Play which run?", Width: 520, Body: func(n *graph.Node) float64 { return layout.Place(n, layout.Rows(n.Stage, rows)) }})
}

func (p *classProjection) play(one lane) {
	p.playing = newLanes(p.env, one)
	p.playing.play()
}
