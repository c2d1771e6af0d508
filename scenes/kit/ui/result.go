package ui

import (
	"strings"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// Result is the card that ends a game. A layout.Screen puts it beside the board, until it is put away.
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

// ResultCard is a Result that is on the screen.
type ResultCard struct {
	Result
	node *graph.Node
	// age is the seconds since it appeared, up to resultSeconds.
	age float64
	// Low leaves out the emblem's row, for a phone or a crowded column.
	Low bool
}

const resultSeconds = 2

// resultKey keeps a card that was put away from hiding the next one.
type resultKey struct{ since float64 }

// Card reports whether the card is to be placed. Until it appears, and once it is put away, it only listens for its keys.
func (c Result) Card(parent *graph.Node) (ResultCard, bool) {
	n := parent.Child(resultKey{c.Since}, graph.Rect{})
	age := resultSeconds * n.Stage.Progress(c.Since+ResultDelay, resultSeconds)
	if *graph.State[bool](n) || age == 0 {
		c.Next.BuildKeys(n)
		return ResultCard{}, false
	}
	return ResultCard{Result: c, node: n, age: age}, true
}

// entered goes from 0 to 1 as the card comes in.
func (c ResultCard) entered() float64 { return graph.Span(c.age, 0, Slow) }

// measures returns the card's margin, the height of its emblem and title, and the style of its detail.
func (c ResultCard) measures() (margin, head float64, detail graph.Style) {
	if c.Low {
		return Gap + 2, 38, Body.Sized(14).In(Muted).Centred()
	}
	return Pad, 84 + 40, Body.In(Muted).Centred()
}

// Height returns what the card needs at some width.
func (c ResultCard) Height(width float64) float64 {
	margin, head, detail := c.measures()
	height := 2*margin + head + detail.Height(c.Detail, width-2*margin) + Gap + Target
	if len(c.More) > 0 {
		height += Gap + Target
	}
	return height
}

// Place builds the card in r.
func (c ResultCard) Place(r graph.Rect) {
	n := c.node.Child("card", r)
	n.Pen = n.Faded(3 * c.entered()).With(graph.Shift(pt(0, 28*(1-graph.Overshoot(c.entered())))))
	n.News = strings.TrimSpace(wording.Sentence(c.Title) + " " + c.Detail)
	Pane(n.Pen, r, c.Tones.Body)
	margin, head, detail := c.measures()
	inside := r.Inset(margin, margin)
	c.drawHead(n, inside.CutTop(head, 0))
	n.Paragraph(c.Detail, inside, detail)
	c.buildButtons(n, inside)
	putAway := graph.State[bool](c.node)
	closer := Button{Label: "Put away", Icon: CloseIcon, Look: Quiet, Keys: Keys("Escape"), OnTap: func() { *putAway = true }}
	closer.Build(n, graph.R(r.Right()-Target-2, r.Y+2, Target, Target))
}

// drawHead has the emblem above the title, or on a low card beside it.
func (c ResultCard) drawHead(n *graph.Node, r graph.Rect) {
	var emblem graph.Rect
	title := Title.Sized(28).In(c.Tones.Light).Centred()
	if c.Low {
		r.CutRight(Target-Gap, 0)
		emblem, title = r.CutLeft(2.4*r.H, 0).Inset(0, 3), title.Sized(21)
	} else {
		emblem = r.CutTop(r.H-40, 0)
	}
	n.Clipped(n.Bounds.Inset(3, 3)).Additive().Glow(emblem.Centre(), 1.4*emblem.H, c.Tones.Body.Alpha(0.3))
	if c.Cheers {
		confetti(n.Pen, emblem.Centre(), c.age/resultSeconds, c.Tones)
	}
	const drawnHeight = 84 // an emblem is drawn at one size, and scaled
	scale := emblem.H / drawnHeight
	c.Emblem(n.At(emblem.Centre(), scale), graph.Around(graph.Pt{}, emblem.W/scale, drawnHeight), c.age)
	n.Heading().Label(c.Title, r, title)
}

func (c ResultCard) buildButtons(n *graph.Node, r graph.Rect) {
	c.Next.Look = Primary
	if c.age > 0.6 { // sooner, it would be an Enter that was meant for the game
		c.Next.Keys = append(Keys("Enter"), c.Next.Keys...)
	}
	buttons := []Button{c.Other, c.Next}
	if c.Other.Label == "" {
		buttons = buttons[1:]
	}
	var more graph.Rect
	if len(c.More) > 0 {
		more = r.CutBottom(Target, Gap)
	}
	Row(n, r.CutBottom(Target, 0), buttons...)
	Row(n, more, c.More...)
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

// ConcededTo turns the card of a game's scores into that of a win by the other's concession, which the words tell.
func (c Result) ConcededTo(cards [2]ScoreCard, winner int, words string) Result {
	card := Verdict(cards, winner)
	card.Title = cards[winner].Name + " wins"
	card.Detail = words + ". " + c.Detail
	card.Since = c.Since
	return card
}

func confetti(p graph.Pen, from graph.Pt, t float64, tones art.Tones) {
	burst := graph.Burst{Seed: 1, Count: 48, From: from, Reach: 230, Fall: 220, Heading: -1.57, Spread: 1.4}
	burst.Draw(p, t, func(p graph.Pen, bit graph.Particle) {
		spin := graph.Polar(5*bit.Size, bit.Spin)
		p.Line(bit.At.Sub(spin), bit.At.Add(spin), 4, [...]graph.Colour{tones.Body, tones.Light, Ink, Good}[bit.Index%4])
	})
}
