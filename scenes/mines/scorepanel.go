package mines

import (
	"fmt"
	"strconv"

	"quartet/engine/mines"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// drawScore shows the score's arithmetic as far as the run has come.
func drawScore(p graph.Pen, r graph.Rect, m moment) {
	rows := r.Grid(1, 4, 0)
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
	case m.faulty:
		p.Label("No result yet", total, ui.Strong.In(ui.Danger))
	case m.ended():
		row(total, "Result", m.Result(), ui.Strong, ui.Title.Sized(22).In(m.verdictColour()))
	default:
		row(total, "If cleared now", strconv.Itoa(t.Score()), ui.Strong, ui.Title.Sized(28).In(ui.Amber))
	}
}

func (m moment) verdictColour() graph.Colour {
	return [...]graph.Colour{mines.Cleared: ui.Good, mines.ClearedEarly: ui.Amber, mines.MinePassed: ui.Danger, mines.MinesLeft: ui.Danger}[m.Ending]
}

// headline says how the run ended, or warns of a mine. It is empty when there is nothing to say.
func (m moment) headline() (string, graph.Colour) {
	if m.ended() && m.Ending == mines.MinePassed {
		passed, _ := m.Passed()
		return fmt.Sprintf("Fail: step %d sank to the mine marked * (%s)", m.Steps(), m.bearing(passed)), ui.Danger
	}
	if m.ended() {
		return ui.Either(m.Passes(), "Pass: ", "Fail: ") + m.Reason(), m.verdictColour()
	}
	if mine, urgent := m.urgent(m.done); urgent && m.mineAt(mine.At) > 0 {
		return fmt.Sprintf("Warning: %s left to clear the mine %s", wording.Count(mine.Depth-m.done, "step"), m.bearing(mine)), ui.Danger
	}
	return "", graph.Colour{}
}
