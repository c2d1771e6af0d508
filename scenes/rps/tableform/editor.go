package tableform

import (
	"fmt"
	"maps"
	"math/big"
	"strconv"

	"quartet/engine/rps/nash"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// editor lays a draft out.
type editor struct {
	*draft
	window ui.Window
}

// Edit opens the present table's size, names and utilities.
func (c *Chooser) Edit() {
	if now := c.Now(); c.draft == nil || !maps.Equal(c.draft.from.Terms(), now.Terms()) {
		c.draft = newDraft(now)
	}
	c.show("Edit the table", c.draft.game, editor{c.draft, c.Window}.layout)
}

var linkNotes = map[link]string{
	separate:  "Each player has utilities of their own.",
	zeroSum:   "The column player gets the opposite of what the row player gets.",
	symmetric: "Both have the same moves and utilities: a row is your own move, and a column the other's.",
}

var lineWords = [2]string{"row", "column"}

func (e editor) layout() layout.Part {
	title := ui.Field{
		Name: "Title", Window: e.window, Text: e.title, Placeholder: "Tap to give it a title", Colour: ui.Ink, Limit: nash.LongestTitle,
		OnApply: func(text string) { e.title = nash.Tidy(text) },
	}
	links := ui.Choice{ID: "link", Options: []string{"Separate", "Zero-sum", "Symmetric"}, Chosen: int(e.link), OnChoose: func(i int) { e.link = link(i) }}
	return layout.Column(
		layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { title.Build(n, r) }),
		layout.Sized(0, ui.Target, links.Build),
		layout.Text(linkNotes[e.link], ui.Note),
		pair(e.moves(0), layout.If(e.link != symmetric, e.moves(1))),
		pair(e.utilities(0), layout.If(e.link == separate, e.utilities(1))),
	)
}

// pair puts two parts side by side where each then has room for six cells, and otherwise one above the other.
func pair(first, second layout.Part) layout.Part {
	const wide = 640
	stacked := layout.Column(first, second)
	if second.Build == nil {
		return stacked
	}
	return layout.Part{
		Height: func(width float64) float64 {
			if width < wide {
				return stacked.Height(width)
			}
			return max(first.Height((width-ui.Pad)/2), second.Height((width-ui.Pad)/2))
		},
		Build: func(n *graph.Node, r graph.Rect) {
			if r.W < wide {
				stacked.Build(n, r)
				return
			}
			halves := r.Columns(2, ui.Pad)
			first.Build(n, halves[0])
			second.Build(n, halves[1])
		},
	}
}

// moves sets how many a side has, and their names.
func (e editor) moves(side int) layout.Part {
	const pitch = ui.Target + 3
	count := e.size[side]
	return layout.Sized(0, pitch*float64(count+1), func(n *graph.Node, r graph.Rect) {
		ui.Stepper{
			Label: wording.Capital(lineWords[side]) + "s", Value: count, Min: nash.MinMoves, Max: nash.MaxMoves,
			OnChange: func(size int) { e.size[side] = size },
		}.Build(n, r.CutTop(ui.Target, 3))
		for move := range count {
			row := r.CutTop(ui.Target, 3)
			drawNumber(n, row.CutLeft(20, 0), side, move)
			ui.Field{
				Name: fmt.Sprintf("Name of %s %d", lineWords[side], move+1), Window: e.window, Text: e.names[side][move],
				Colour: art.Side(side).Light, Limit: nash.LongestName, OnApply: func(text string) { e.names[side][move] = nash.Tidy(text) },
			}.Build(n, row)
		}
	})
}

func drawNumber(n *graph.Node, r graph.Rect, side, move int) {
	n.Muted().Label(strconv.Itoa(move+1), r, ui.Caption.In(ui.SideColour(side)).Centred())
}

func (e editor) utilities(side int) layout.Part {
	const gap = 3
	rows, columns := e.size[0], e.columns()
	return layout.Sized(0, 44+(ui.Target+gap)*float64(rows), func(n *graph.Node, r graph.Rect) {
		n.Label(fmt.Sprintf("What the %s player gets", lineWords[side]), r.CutTop(24, 0), ui.Strong.In(ui.SideColour(side)))
		heads := r.CutTop(20, 0)
		heads.CutLeft(20, 0)
		for column, head := range heads.Columns(columns, gap) {
			drawNumber(n, head, 1, column)
		}
		for row := range rows {
			line := r.CutTop(ui.Target, gap)
			drawNumber(n, line.CutLeft(20, 0), 0, row)
			for column, cell := range line.Columns(columns, gap) {
				name := fmt.Sprintf("For the %s player: row %d, column %d", lineWords[side], row+1, column+1)
				utility := &e.cells[side][row][column]
				UtilityField(e.window, name, side, utility, func(value *big.Rat) { utility.Set(value) }).Build(n, cell)
			}
		}
	})
}

// UtilityField edits one of a side's utilities.
func UtilityField(window ui.Window, name string, side int, utility *big.Rat, set func(*big.Rat)) ui.Field {
	return ui.Field{
		Name: name, Window: window, Text: arena.Exact(utility), Brief: arena.Short(utility), Colour: ui.SideColour(side), Limit: nash.MaxLength,
		Check: func(text string) error {
			_, err := nash.ParseUtility(text)
			return err
		},
		OnApply: func(text string) {
			value, _ := nash.ParseUtility(text) // Check has passed it
			set(value)
		},
	}
}
