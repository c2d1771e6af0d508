package arena

import (
	"quartet/engine/rps"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Cards are the three moves, to choose from.
type Cards struct {
	// Keyed lets each move's letter press its card.
	Keyed    bool
	Side     int
	Disabled bool
	OnChoose func(rps.Move)
	// Chosen, if set, says which is lit.
	Chosen func(rps.Move) bool
}

// Build places them in a row.
func (c Cards) Build(parent *graph.Node, r graph.Rect) {
	for i, card := range r.Columns(3, ui.Gap) {
		move := rps.Move(i)
		n := parent.Child(move, card)
		n.Behaviour = graph.Behaviour{Name: wording.Capital(move.String()), Focusable: true, Disabled: c.Disabled, OnTap: func() { c.OnChoose(move) }}
		tones, ink := art.Slate, ui.Ink
		chosen := c.Chosen != nil && c.Chosen(move)
		if chosen {
			tones, ink = art.Side(c.Side), ui.Background
		}
		off := n.Switch("disabled", c.Disabled && !chosen, ui.Smooth)
		p := ui.Raised(n, tones, off).Faded(1 - 0.5*off)
		inside := card.Inset(ui.Gap, 6)
		p.Label(n.Name, inside.CutBottom(min(26, card.H/3.6), 0), ui.Heading.Sized(min(19, card.H/4.6)).In(ink).Centred())
		drawMove(p, inside, move, c.Side)
		if c.Keyed {
			n.Keys = ui.Keys(graph.Key(move.Letter()))
		}
		if c.Keyed && card.W > 150 {
			ui.KeyCap(p.Muted(), graph.P(card.X+8, card.Y+22), move.Initial())
		}
	}
}
