package arena

import (
	"math"
	"strings"

	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Showdown is a round on any table: two cards that lie face down, and then turn over.
type Showdown struct {
	Game nash.Game
	// Moves are the row and the column. They are not looked at while Turned is 0.
	Moves [2]int
	// Unpaid marks a side that earns nothing, whatever the table says.
	Unpaid [2]bool
	// Turned goes from 0 to 1 as the cards turn over and settle. Lift raises them before that, from 0 to 1.
	Turned, Lift float64
}

// Draw puts the cards side by side in the middle of r.
func (s Showdown) Draw(p graph.Pen, r graph.Rect) {
	height := min(0.9*r.H, 0.56*r.W, 280)
	width := min(0.42*r.W, max(0.8*height, 150))
	turn := graph.Span(s.Turned, 0, 0.4)
	for side := range 2 {
		away := float64(2*side - 1)
		centre := r.Centre().Plus(away*(width/2+0.035*r.W+10*graph.Wobble(s.Turned)), -0.07*height*s.Lift)
		card := graph.Around(centre, max(4, width*math.Abs(math.Cos(math.Pi*turn))), height)
		tones, corner := art.Side(side), min(20, height/8, card.W/2)
		p.Glow(centre, 0.75*max(width, height), tones.Body.Alpha(0.2+0.35*graph.Pulse(s.Turned)))
		p.Fill(card.Inset(-3, -3).Moved(graph.P(0, 5)), corner+3, art.Night.Alpha(0.5))
		p.Fill(card.Inset(-3, -3), corner+3, art.Ink)
		if turn < 0.5 {
			drawCardBack(p, card, corner, tones)
			continue
		}
		p.Blend(card, corner, graph.White, tones.Light)
		p.Outline(card, corner, 4, tones.Body)
		if turn == 1 {
			s.drawFace(p, card, side)
		}
	}
}

func drawCardBack(p graph.Pen, card graph.Rect, corner float64, tones art.Tones) {
	p.Blend(card, corner, tones.Body, tones.Shade)
	if card.W < 40 {
		return
	}
	p.Outline(card.Inset(8, 8), 0.6*corner, 2, tones.Light.Alpha(0.8))
	p.Quad(card.At(0.5, 0.18), card.At(0.82, 0.5), card.At(0.5, 0.82), card.At(0.18, 0.5), tones.Shade.Alpha(0.6))
	p.Figure(art.Sparkle, card.Centre(), min(card.W, card.H)/42, 0, tones.Light)
}

// drawFace writes a side's move, over what it earned.
func (s Showdown) drawFace(p graph.Pen, card graph.Rect, side int) {
	r := card.Inset(8, min(10, card.H/16))
	earned := r.CutBottom(max(20, 0.22*r.H), 2)
	p.Fill(earned, min(12, earned.H/2), art.Ink)
	utility := s.Game.Utilities(s.Moves[0], s.Moves[1])[side]
	p.Label(ui.Either(s.Unpaid[side], "0", Signed(utility)), earned.Inset(4, 0), ui.Title.Sized(math.Floor(0.75*earned.H)).In(art.Side(side).Light).Centred())
	if r.H >= 80 {
		drawEmblem(p, r.CutTop(0.55*r.H, 0), s.Game, side, s.Moves[side])
	}
	DrawName(p, s.Game.Moves[side][s.Moves[side]], r, ui.Title.Sized(30).In(art.Ink).Centred())
}

// drawCards stands in for drawHands on a table of other moves.
func (a *Arena) drawCards(n *graph.Node, r graph.Rect) {
	cards := Showdown{Game: a.Seen().Lab.Game}
	switch {
	case a.pumping:
		cards.Lift = math.Abs(math.Sin(pumps * math.Pi * n.Stage.Progress(a.pumpedAt, pumps*pumpTime)))
	case a.shown > 0:
		cards.Moves = [2]int{int(a.last()[0]), int(a.last()[1])}
		cards.Turned = n.Stage.Progress(a.revealedAt, impactTime)
	}
	cards.Draw(n.Muted(), r)
}

// cardCommentary is the commentary on a table of other moves, where a round has no winner but may have had a better reply.
func (v View) cardCommentary() (headline, detail string, colour graph.Colour) {
	game := v.Seen().Lab.Game
	switch {
	case v.pumping:
		return strings.Join([]string{"One…", "two…", "three…"}[:v.pumpsHeard+1], " "), "", ui.Ink
	case v.shown == 0 && (v.Watching || !v.Choosing):
		return "The start of the match", game.Name(), ui.Ink
	case v.shown == 0:
		return "Choose your move", game.Name() + ". Your opponent's move is already locked in", ui.Ink
	case v.repliedBest(0):
		return "That was a best reply!", game.Name(), art.Amber.Light
	}
	met := make([]int, len(game.Moves[1]))
	met[v.last()[1]] = 1
	return "Best reply: " + game.Moves[0][game.BestReplies(0, nash.MixOf(met))[0]], game.Name(), ui.Ink
}

func (a *Arena) repliedBest(side int) bool {
	return a.Seen().Lab.IsBestReply(side, int(a.last()[0]), int(a.last()[1]))
}

// hasHands reports whether the match is played with hands, and not with cards.
func (a *Arena) hasHands() bool { return a.Seen().Lab.HasHands() }
