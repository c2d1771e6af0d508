package ui

import (
	"strings"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// Result is the card that ends a game. It can be put away, to see what lies under it.
type Result struct {
	Title, Detail string
	Tones         art.Tones
	// Emblem draws above the title, as t counts the seconds since the card appeared, up to two.
	Emblem func(p graph.Pen, r graph.Rect, t float64)
	// Next is the one obvious step, and Other, if it has a label, a second.
	Next, Other Button
	// More go in a row under those.
	More []Button
	// Cheers throws confetti.
	Cheers bool
	// Since is when the game ended, or graph.Never if that was not just now. The card waits a moment, so that the last move is seen.
	Since float64
}

// ResultDelay is how long a Result waits, in seconds.
const ResultDelay = 0.7

// Build places the card in the middle of r, or as near as keeps it in the window.
func (c Result) Build(parent *graph.Node, r graph.Rect) {
	const seconds = 2
	n := parent.Child("result", r)
	putAway := graph.State[bool](n)
	t := seconds * n.Stage.Progress(c.Since+ResultDelay, seconds)
	if *putAway || t == 0 {
		c.Next.BuildKeys(n)
		return
	}
	window := graph.Rect{W: n.Stage.Size().X, H: n.Stage.Size().Y}.Inset(Gap, Gap)
	width, emblemHeight := min(360, window.W), Either(FormOf(n) == Short, 60.0, 84)
	detail := Body.In(Muted).Centred()
	height := 2*Pad + emblemHeight + 40 + detail.Height(c.Detail, width-2*Pad) + 12 + Target
	if len(c.More) > 0 {
		height += Gap + Target
	}
	excess := graph.Clamp(r.Y+height-window.Bottom(), 0, emblemHeight/2) // in a low window the emblem makes room
	height, emblemHeight = height-excess, emblemHeight-excess
	card := graph.Around(r.Centre(), width, height)
	if r.H < height+130 && r.W < 520 { // it would cut through what it leaves in view, so it covers all
		card = card.Union(r)
	}
	card.X = graph.Clamp(card.X, window.X, window.Right()-card.W)
	card.Y = graph.Clamp(card.Y, r.Y, window.Bottom()-card.H)

	entered := graph.Span(t, 0, Slow)
	n = n.Child("card", card)
	n.Pen = n.Faded(3 * entered).With(graph.Shift(pt(0, 28*(1-graph.Overshoot(entered)))))
	n.OnPointer = func(graph.Pointer) {} // a press on the card reaches nothing under it
	n.News = strings.TrimSpace(wording.Sentence(c.Title) + " " + c.Detail)
	Pane(n.Pen, card, c.Tones.Body)
	inside := graph.Around(card.Centre(), width, height).Inset(Pad, Pad)
	emblem := inside.CutTop(emblemHeight, 0)
	n.Clipped(card.Inset(3, 3)).Additive().Glow(emblem.Centre(), 120, c.Tones.Body.Alpha(0.3))
	c.Emblem(n.Pen, emblem, t)
	n.Label(c.Title, inside.CutTop(40, 0), Title.Sized(28).In(c.Tones.Light).Centred())
	n.Paragraph(c.Detail, inside, detail)
	c.Next.Look = Primary
	if t > 0.6 { // sooner, it would be an Enter that was meant for the game
		c.Next.Keys = append(Keys("Enter"), c.Next.Keys...)
	}
	buttons := []Button{c.Other, c.Next}
	if c.Other.Label == "" {
		buttons = buttons[1:]
	}
	var more graph.Rect
	if len(c.More) > 0 {
		more = inside.CutBottom(Target, Gap)
	}
	Row(n, inside.CutBottom(Target, 0), buttons...)
	Row(n, more, c.More...)
	closer := Button{Label: "Put away", Icon: CloseIcon, Look: Quiet, Keys: Keys("Escape"), OnTap: func() { *putAway = true }}
	closer.Build(n, graph.R(card.Right()-Target-4, card.Y+4, Target, Target))
	if c.Cheers {
		confetti(n.Pen, emblem.Centre(), t/seconds, c.Tones)
	}
}

// FaceEmblem is a Result's emblem of one or two faces, which hop as they appear.
func FaceEmblem(faces ...art.Face) func(graph.Pen, graph.Rect, float64) {
	return func(p graph.Pen, r graph.Rect, t float64) {
		for i, slot := range graph.Around(r.Centre(), 1.1*r.H*float64(len(faces)), r.H).Columns(len(faces), 0) {
			faces[i].Draw(p, slot.At(0.5, 0.54).Plus(0, -10*graph.Pulse(graph.Span(t, 0.3, 0.7))), r.H*0.45)
		}
	}
}

// Verdict fills in a Result for a winner, or for a tie if winner is -1. People are cheered, and computers are not.
func Verdict(cards [2]ScoreCard, winner int) Result {
	if winner < 0 {
		return Result{Tones: art.Steel, Emblem: FaceEmblem(cards[0].Face, cards[1].Face)}
	}
	face := cards[winner].Face
	face.Mood = art.Glad
	return Result{Tones: art.Side(winner), Emblem: FaceEmblem(face), Cheers: face.Who == art.Person}
}

func confetti(p graph.Pen, from graph.Pt, t float64, tones art.Tones) {
	burst := graph.Burst{Seed: 1, Count: 48, From: from, Reach: 230, Fall: 220, Heading: -1.57, Spread: 1.4}
	burst.Draw(p, t, func(p graph.Pen, bit graph.Particle) {
		spin := graph.Polar(5*bit.Size, bit.Spin)
		p.Line(bit.At.Sub(spin), bit.At.Add(spin), 4, [...]graph.Colour{tones.Body, tones.Light, Ink, Good}[bit.Index%4])
	})
}
