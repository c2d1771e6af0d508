package minefield

import (
	"strconv"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// buildScript lists the steps with the current one lit. Those that the run never reaches are dim.
func buildScript(n *graph.Node, r graph.Rect, t *transport) {
	if len(t.Script) == 0 {
		n.Block("The script is empty. Drop a script file on this window.", r, ui.Note.Centred())
	}
	numberWidth := ui.Note.Width(strconv.Itoa(len(t.Script))) + 4
	ui.List{ID: "script", Count: len(t.Script), RowHeight: 28, Follow: t.current() - 1, Row: func(list *graph.Node, i int, r graph.Rect) {
		n := list.Child(i, r.Inset(-6, 0))
		n.OnTap = func() { t.seek(i + 1) }
		p := ui.Face(n, 6, ui.Rule.Alpha(0))
		p.Fill(n.Bounds, 6, ui.Amber.Alpha(0.18*n.Switch("lit", i == t.current()-1, ui.Quick)))
		if i >= t.Steps() {
			p = p.Faded(0.4)
		}
		p.Label(strconv.Itoa(i+1), r.CutLeft(numberWidth, 12), ui.Note.Right())
		if len(t.Script[i]) == 0 {
			p.Label("(only drops)", r, ui.Note)
		}
		for _, action := range t.Script[i] {
			p.Text(action.String(), r.CutLeft(ui.Code.Width(action.String()+" "), 0).At(0, 0.5), ui.Code.In(actionColour(action)))
		}
	}}.Build(n, r)
}
