package mines

import (
	"strconv"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

const stepHeight = 24

// stepList shows a script as the editor would, but with no caret. The step that is lit counts from 0, and may be -1 for none.
func stepList(id string, script mines.Script, lit int) ui.List {
	const numberWidth = 18
	row := func(n *graph.Node, i int, r graph.Rect) {
		if len(script) == 0 {
			n.Label("No steps", r, ui.Note)
			return
		}
		if i == lit {
			n.Fill(r.Inset(-6, 0), 5, ui.Amber.Alpha(0.18))
		}
		n.Label(strconv.Itoa(i+1), r.CutLeft(numberWidth, ui.Gap), ui.Note.Right())
		for _, action := range script[i] {
			word := action.String()
			n.Label(word, r.CutLeft(ui.Code.Width(word+" "), 0), ui.Code.In(sea.ActionColour(action)))
		}
	}
	return ui.List{ID: id, Count: max(1, len(script)), RowHeight: stepHeight, Follow: max(0, lit), Row: row}
}
