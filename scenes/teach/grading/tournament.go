package grading

import (
	"context"
	"fmt"

	"quartet/engine/classroom"
	"quartet/engine/classroom/assignment"
	"quartet/engine/classroom/tournament"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// showTournament is a dialog on the folder's tournament, which goes on when that is closed.
func (m *marksPage) showTournament() {
	dialog := m.dialog("Tournament", 640, m.tournamentBody)
	dialog.Actions = func() []ui.Button {
		report := tournament.Report(assignment.TournamentFolder(m.marks.Path))
		run := ui.Button{Label: "Run the tournament", Look: ui.Primary, Disabled: m.busy(), OnTap: func() { m.withConsent(m.runTournament) }}
		open := ui.Button{Label: "Open the report", Disabled: m.marks.Standings == nil, OnTap: func() { m.browse(report) }}
		if m.marks.Standings != nil {
			run.Look, open.Look = ui.Plain, ui.Primary
		}
		return []ui.Button{run, open}
	}
}

func (m *marksPage) runTournament(unconfined bool) {
	folder, recipe := m.marks.Path, m.marks.Recipe
	m.start(&job{folder: folder, isTournament: true}, func(ctx context.Context, listener classroom.Listener) error {
		return assignment.PlayTournament(ctx, folder, recipe, unconfined, listener)
	})
}

func (m *marksPage) tournamentBody() layout.Part {
	about := "Every bot plays every other, once from each side. It changes no mark. Running it again plays only the games of new or changed bots."
	parts := []layout.Part{layout.Text(about, ui.Note)}
	j := m.ownJob()
	if j != nil && j.isTournament {
		parts = append(parts, m.status())
	} else {
		parts = append(parts, layout.Text(m.busyWords(), ui.Body.In(art.Amber.Light)))
	}
	if m.marks.Standings != nil && m.marks.Ranked.Before(m.marks.Changed) {
		parts = append(parts, layout.Text("You have graded again since. Run the tournament again to include any new work.", ui.Body.In(art.Amber.Light)))
	}
	if m.marks.Standings != nil {
		parts = append(parts, standingsRow(ui.Caption, "", "In the last finished tournament", "Points", "W–T–L"))
	}
	for _, s := range m.marks.Standings {
		name := textfile.Plain(s.Name)
		if s.Disqualifications > 0 {
			name += ", forfeited " + wording.Count(s.Disqualifications, "game")
		}
		parts = append(parts, standingsRow(ui.Body, fmt.Sprint(s.Rank), name, fmt.Sprint(s.Points), fmt.Sprintf("%d–%d–%d", s.Wins, s.Ties, s.Losses)))
	}
	if j != nil && j.isTournament {
		parts = append(parts, warningList(j.warnings))
	}
	return layout.Column(parts...)
}

func standingsRow(style graph.Style, rank, name, points, record string) layout.Part {
	return layout.Sized(0, 22, func(n *graph.Node, r graph.Rect) {
		n.Label(rank, r.CutLeft(28, ui.Gap), style)
		n.Label(record, r.CutRight(80, ui.Gap), style.Right())
		n.Label(points, r.CutRight(48, ui.Gap), style.Right())
		n.Label(clipped(name, style, r.W), r, style)
	})
}
