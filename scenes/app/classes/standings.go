package classes

import (
	"cmp"
	"fmt"
	"slices"

	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// ranked returns the students who have points, the best first.
func (f frame) ranked() []room.Student {
	ranked := slices.DeleteFunc(slices.Clone(f.lecture.Class().Students), func(s room.Student) bool { return s.Rank == 0 })
	slices.SortStableFunc(ranked, func(a, b room.Student) int { return cmp.Compare(a.Rank, b.Rank) })
	return ranked
}

// leaders lists as many of the first as fit. The last are shown only if the teacher asks, so that nobody is shown up.
func (f frame) leaders() layout.Part {
	const most, noteHeight = 8, 26
	return layout.Fill(ui.Target+5*48+noteHeight, func(n *graph.Node, r graph.Rect) {
		ranked, title := f.ranked(), r.CutTop(ui.Target, 0)
		all := ui.Button{Label: "All", About: "the whole class's standings", Look: ui.Quiet, Disabled: len(ranked) == 0, OnTap: f.showStandings}
		all.Build(n, title.CutRight(all.Width(), 4))
		n.Heading().Label("Leaders", title, ui.Title)
		if len(ranked) == 0 {
			n.Paragraph("Points come with the first reveal. Speed earns none.", r, ui.Body.Sized(18).In(ui.Muted))
			return
		}
		height := graph.Clamp(r.H/6, 44, 72)
		shown := max(1, min(len(ranked), most, int((r.H-noteHeight)/height), max(3, len(ranked)/2)))
		for _, student := range ranked[:shown] {
			drawLeader(n.Pen, r.CutTop(height, 0), student)
		}
		last := ranked[shown-1]
		if level := slices.DeleteFunc(ranked[shown:], func(s room.Student) bool { return s.Rank != last.Rank }); len(level) > 0 {
			words := fmt.Sprintf("and %d more with %s", len(level), results.Brief(last.Points))
			n.Label(words, r.CutTop(noteHeight, 0), ui.Strong.Sized(18).In(ui.Amber).Centred())
		}
	})
}

func drawLeader(p graph.Pen, r graph.Rect, student room.Student) {
	size := graph.Clamp(r.W/11, 15, 23)
	FaceOf(student).Draw(p, r.CutLeft(1.9*size, 6).Centre(), 0.9*size)
	points, style := results.Brief(student.Points), ui.Title.Sized(size+1).In(ui.Amber).Right()
	p.Label(points, r.CutRight(min(style.Width(points)+1, r.W/2), 6), style)
	if student.Computer {
		p.Label("computer", r.CutBottom(r.H/2-4, 0).Moved(graph.P(0, -4)), ui.Caption)
		r = r.Moved(graph.P(0, 2))
	}
	p.Label(student.Name, r, ui.Title.Sized(size))
}

func (f frame) showStandings() {
	f.env.Show(&ui.Dialog{Title: "Standings", Width: 520, Body: func(n *graph.Node) float64 {
		ranked := f.ranked()
		rows := ui.List{ID: "standings", Count: len(ranked), RowHeight: 52, Steady: true, Row: func(list *graph.Node, i int, r graph.Rect) {
			list.Label(fmt.Sprint(ranked[i].Rank), r.CutLeft(44, ui.Gap), ui.Title.In(ui.Muted).Right())
			drawLeader(list.Pen, r, ranked[i])
		}}
		return layout.Place(n, layout.Rows(n.Stage, rows))
	}})
}
