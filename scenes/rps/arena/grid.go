package arena

import (
	"fmt"
	"math"
	"slices"

	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Grid shows a table to be read, as large as there is room for.
type Grid struct {
	Game nash.Game
	// Who says in a word or two who has the rows, and who the columns.
	Who [2]string
	// Lit holds a row and a column to pick out, counted from 1.
	Lit [2]int
	// BestReplies has those underlined.
	BestReplies bool
	// Shares, if set, go under the moves' names.
	Shares [2]nash.Mix
}

// Height is about what it needs on a phone.
func (g Grid) Height() float64 {
	rows, columns := len(g.Game.Moves[0]), len(g.Game.Moves[1])
	return 64 + 38*float64(rows) + ui.Either(max(rows, columns) > 3, 56.0, 0)
}

// gridFrame is where a grid's parts go.
type gridFrame struct {
	corner graph.Rect
	heads  [2][]graph.Rect
	names  [2]headings
	cells  []graph.Rect
	// size is that of the largest text.
	size float64
}

func (g Grid) frame(r graph.Rect) (f gridFrame) {
	const gap, tallestRow = 3, 150
	rows, columns := len(g.Game.Moves[0]), len(g.Game.Moves[1])
	r = graph.Around(r.Centre(), r.W, min(r.H, r.W*0.3*(float64(rows)+0.8), tallestRow*(float64(rows)+0.8)))
	f.size = graph.Clamp(min(r.W/float64(columns+1)/4, r.H/float64(rows+1)/2.2), 14, 46)
	top := r.CutTop(max(r.H*0.8/(float64(rows)+0.8), 26+g.shareHeight(f.size)), gap)
	width := max(r.W*1.2/(float64(columns)+1.2), 64)
	f.corner = top.CutLeft(width, gap)
	f.heads = [2][]graph.Rect{r.CutLeft(width, gap).Grid(1, rows, gap), top.Columns(columns, gap)}
	f.cells = r.Grid(columns, rows, gap)
	for side, heads := range f.heads {
		place := heads[0].Inset(1, 0)
		place.H -= g.shareHeight(f.size)
		f.names[side] = newHeadings(g.Game.Moves[side], place, ui.Strong.Sized(0.8*f.size+2).In(art.Side(side).Light).Centred())
	}
	return f
}

func (g Grid) shareHeight(size float64) float64 {
	if g.Shares[0] == nil {
		return 0
	}
	return size
}

// Build draws it in the middle of r, over a key to any names that have no room.
func (g Grid) Build(parent *graph.Node, r graph.Rect) {
	n := parent.Child("grid", r)
	n.Spoken = g.inWords()
	p := n.Muted()
	f := g.frame(r)
	if f.names[0].key+f.names[1].key != "" {
		g.drawKey(p, &r, f.size)
		f = g.frame(r)
	}
	who := ui.Caption.Sized(max(smallestText, min(0.6*f.size, f.corner.H/2.6)))
	p.Label(g.Who[1]+" →", f.corner.CutTop(f.corner.H/2, 0), who.In(ui.Blue).Right())
	p.Label(g.Who[0]+" ↓", f.corner, who.In(ui.Amber))
	for side, heads := range f.heads {
		for move, head := range heads {
			if g.Shares[side] != nil {
				p.Label(Percent(g.Shares[side].Floats()[move]), head.CutBottom(f.size, 0), ui.Caption.Sized(0.85*f.size).In(ui.Ink).Centred())
			}
			p.Block(f.names[side].words[move], head.Inset(1, 0), f.names[side].style)
		}
	}
	for i, cell := range f.cells {
		g.drawCell(p, cell, i/len(f.heads[1]), i%len(f.heads[1]), f.size)
	}
}

// drawKey takes the bottom of r for what both sides' initials stand for.
func (g Grid) drawKey(p graph.Pen, r *graph.Rect, size float64) {
	moves, style := g.Game.Moves, ui.Caption.Sized(max(12, 0.8*size)).Centred()
	write := func(names []string, colour graph.Colour) {
		key := keyTo(names)
		p.Block(key, r.CutBottom(style.Height(key, r.W), 4), style.In(colour))
	}
	if slices.Equal(moves[0], moves[1]) {
		write(moves[0], ui.Ink)
		return
	}
	write(moves[1], art.Blue.Light)
	write(moves[0], art.Amber.Light)
}

// drawCell puts the two utilities side by side, or in a narrow cell the row's under the column's.
func (g Grid) drawCell(p graph.Pen, r graph.Rect, row, column int, size float64) {
	inRow, inColumn := g.Lit[0] == row+1, g.Lit[1] == column+1
	p.Fill(r, min(12, r.H/5), ui.Background.Mix(art.Slate.Body, ui.Either(inRow || inColumn, 0.9, 0.35)))
	if inRow && (inColumn || g.Lit[1] == 0) {
		p.Outline(r, min(12, r.H/5), 2, art.Amber.Light)
	}
	utilities, style := g.Game.Utilities(row, column), ui.Strong.Sized(math.Floor(min(size, 0.75*r.H))).Centred()
	places, least := r.Inset(2, 0).Columns(2, 2), style.Sized(max(smallestText, 0.7*style.Size))
	if max(least.Width(Short(utilities[0])), least.Width(Short(utilities[1]))) > places[0].W && r.H >= 26 {
		places = r.Inset(1, 1).Grid(1, 2, 0)
		slices.Reverse(places)
		style.Size = max(smallestText, math.Floor(min(size, 0.36*r.H)))
	}
	for side, place := range places {
		text := Short(utilities[side])
		p.Label(text, place, style.In(ui.SideColour(side)))
		if g.BestReplies && g.Game.IsBestReply(side, row, column) {
			Underline(p, place.Centre(), min(style.Width(text), place.W), style.Size, side)
		}
	}
}

// Underline marks a side's utility as a best reply, given the middle, the width and the size of its text.
func Underline(p graph.Pen, middle graph.Pt, width, size float64, side int) {
	p.Fill(graph.Around(middle.Plus(0, 0.55*size), width+2, max(1.5, size/12)), 1, ui.SideColour(side))
}

func (g Grid) inWords() string {
	words := fmt.Sprintf("%s. Utilities for %s, and then for %s.", g.Game.Name(), g.Who[0], g.Who[1])
	for row, own := range g.Game.Moves[0] {
		for column, other := range g.Game.Moves[1] {
			utilities := g.Game.Utilities(row, column)
			words += fmt.Sprintf(" %s against %s: %s, %s.", own, other, Short(utilities[0]), Short(utilities[1]))
		}
	}
	return words
}
