package arena

import (
	"math"
	"strconv"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// NamedCards are the rows of any table, to choose from. Each has its number as a key.
type NamedCards struct {
	Game     nash.Game
	Disabled bool
	OnChoose func(move int)
	Chosen   func(move int) bool
	// Says, if set, returns lines to go with a move's name.
	Says func(move int) []string
}

// CardsAcross returns how many of some cards go in a row.
func CardsAcross(n *graph.Node, count int) int {
	besideTable := ui.FormOf(n) == ui.Wide && !ui.Roomy(n)
	if count > 3 && ui.FormOf(n) == ui.Upright || count > 4 && besideTable {
		return (count + 1) / 2
	}
	return count
}

// Build places them in a row or two, or with their lines in a tall space, one above another.
func (c NamedCards) Build(parent *graph.Node, r graph.Rect) {
	names := c.Game.Moves[0]
	across := CardsAcross(parent, len(names))
	if c.Says != nil && ui.FormOf(parent) == ui.Upright {
		across = 1
	}
	for move, card := range r.Grid(across, (len(names)+across-1)/across, ui.Gap)[:len(names)] {
		n := parent.Child(move, card)
		n.Behaviour = graph.Behaviour{Name: names[move], Focusable: true, Disabled: c.Disabled, OnTap: func() { c.OnChoose(move) }}
		n.Keys = ui.Keys(graph.Key(strconv.Itoa(move + 1)))
		chosen := c.Chosen(move)
		tones, ink := ui.Either(chosen, art.Amber, art.Slate), ui.Either(chosen, ui.Background, ui.Ink)
		off := n.Switch("disabled", c.Disabled && !chosen, ui.Smooth)
		p := ui.Raised(n, tones, off).Faded(1 - 0.4*off)
		if c.Says != nil {
			c.drawWithLines(p, card.Inset(12, 10), move, ink)
		} else {
			c.drawPlain(p, card.Inset(4, 6), move, ink)
		}
		if card.W > 150 && !n.Stage.ByTouch() && ui.FormOf(n) == ui.Wide {
			ui.KeyCap(p.Muted(), graph.P(card.X+8, card.Y+22), string(n.Keys[0]))
		}
	}
}

func (c NamedCards) drawPlain(p graph.Pen, r graph.Rect, move int, ink graph.Colour) {
	if r.H >= 70 {
		drawEmblem(p, r.CutTop(0.45*r.H, 0), c.Game, 0, move)
	}
	DrawName(p, c.Game.Moves[0][move], r, ui.Title.Sized(20).In(ink).Centred())
}

func (c NamedCards) drawWithLines(p graph.Pen, r graph.Rect, move int, ink graph.Colour) {
	lines := c.Says(move)
	size := graph.Clamp(r.H/float64(len(lines)+2)/1.7, 15, 22)
	r = graph.Around(r.Centre(), r.W, min(r.H, 2.8*size*float64(len(lines)+2)))
	top := r.CutTop(r.H*1.7/(float64(len(lines))+1.7), 0)
	title := ui.Title.Sized(1.7 * size).In(ink)
	emblem := min(top.H, 3.4*size)
	top = graph.Around(top.Centre(), min(top.W, emblem+ui.Gap+title.Width(c.Game.Moves[0][move])+2), top.H)
	drawEmblem(p, top.CutLeft(emblem, ui.Gap), c.Game, 0, move)
	DrawName(p, c.Game.Moves[0][move], top, title)
	for i, row := range r.Grid(1, len(lines), 0) {
		p.Block(lines[i], row, ui.Body.Sized(size).In(ink).Centred())
	}
}

// drawEmblem pictures a move: by its hand if it is one, and otherwise by its initial on a ball.
func drawEmblem(p graph.Pen, r graph.Rect, game nash.Game, side, move int) {
	if game.HasHands() {
		drawMove(p, r, rps.Move(move), side)
		return
	}
	radius := 0.42 * min(r.W, r.H)
	p.Disc(r.Centre(), 1.12*radius, art.Ink)
	art.Ball(p, r.Centre(), radius, art.Side(side))
	style := ui.Title.Sized(math.Floor(max(smallestText, 1.2*radius))).In(art.Ink).Centred()
	p.Muted().Text(Initials(game.Moves[side])[move], r.Centre(), style)
}
