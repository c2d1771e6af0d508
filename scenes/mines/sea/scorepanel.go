package sea

import (
	"fmt"
	"strconv"

	"quartet/engine/mines"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// DrawScore shows the score's arithmetic as far as the run has come.
func DrawScore(p graph.Pen, panel graph.Rect, m Moment) {
	rows := ui.Panel(p, panel, "").Grid(1, 4, 0)
	row := func(r graph.Rect, label, value string, labelStyle, valueStyle graph.Style) {
		p.Say(label+": "+value, r)
		p.Muted().Label(value, r.CutRight(min(valueStyle.Width(value), r.W*0.6), ui.Gap), valueStyle.Right())
		p.Muted().Label(label, r, labelStyle)
	}
	term := func(r graph.Rect, count int, noun string, each, total int, sign string) {
		label := fmt.Sprintf("%s × %d", wording.Count(count, noun), each)
		if total < count*each {
			label = wording.Count(count, noun) + ", capped"
		}
		if total == 0 {
			sign = ""
		}
		row(r, label, sign+strconv.Itoa(total), ui.Body.Sized(14), ui.Strong)
	}
	t := m.tally
	term(rows[0], t.Mines, "mine", mines.MinePoints, t.Earned(), "")
	term(rows[1], t.Volleys, "volley", mines.VolleyCost, t.VolleyPenalty(), "−")
	term(rows[2], t.Moves, "move", mines.MoveCost, t.MovePenalty(), "−")
	total := rows[3].Moved(graph.P(0, 4))
	p.Fill(graph.R(total.X, total.Y-2, total.W, 1), 0, ui.Ink.Alpha(0.2))
	switch {
	case m.Faulty:
		p.Label("No result yet", total, ui.Strong.In(ui.Danger))
	case m.Ended():
		row(total, "Result", m.Result(), ui.Strong, ui.Title.Sized(22).In(m.verdictColour()))
	default:
		row(total, "If cleared now", strconv.Itoa(t.Score()), ui.Strong, ui.Title.Sized(28).In(ui.Amber))
	}
}

func (m Moment) verdictColour() graph.Colour {
	switch m.Ending {
	case mines.Cleared:
		return ui.Good
	case mines.ClearedEarly:
		return ui.Amber
	}
	return ui.Danger
}
