// Package art holds the colours and the drawings that the games share.
package art

import "quartet/scenes/kit/graph"

// Tones are the three of a thing that is lit from the upper left.
type Tones struct{ Light, Body, Shade graph.Colour }

func tones(light, body, shade uint32) Tones {
	return Tones{graph.Hex(light), graph.Hex(body), graph.Hex(shade)}
}

var (
	Amber  = tones(0xFFE3A3, 0xFFB13D, 0xC9670F)
	Blue   = tones(0xC4EBFF, 0x45B5FF, 0x1560C4)
	Good   = tones(0xC8FFE4, 0x4FDCA0, 0x128A62)
	Danger = tones(0xFFC9CC, 0xFF6473, 0xB4233F)
	Steel  = tones(0xFFFFFF, 0xB9C4DC, 0x566180)
	Brass  = tones(0xFFF3C9, 0xE3B45A, 0x7A5218)
	Slate  = tones(0x6A74A2, 0x394068, 0x1D2240)

	// Ink outlines figures, and Night is the deepest shadow.
	Ink   = graph.Hex(0x15122B)
	Night = graph.Hex(0x07061A)
)

// Side returns the tones of player 0 or 1.
func Side(side int) Tones { return [2]Tones{Amber, Blue}[side] }

func (t Tones) Downwards() graph.Paint { return graph.Downwards(t.Light, t.Body, t.Shade) }
func (t Tones) Rounded() graph.Paint   { return graph.Rounded(t.Light, t.Body, t.Shade) }

// Each makes a drawing for a key when it is first asked for, and then keeps it. It is for the game loop.
func Each[K comparable](draw func(K) *graph.Art) func(K) *graph.Art {
	drawn := map[K]*graph.Art{}
	return func(key K) *graph.Art {
		if drawn[key] == nil {
			drawn[key] = draw(key)
		}
		return drawn[key]
	}
}
