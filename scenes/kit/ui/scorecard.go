package ui

import (
	"strings"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// The heights of a ScoreCard's two shapes.
const LowCardHeight, TallCardHeight = 56.0, 320.0

// ScoreCard shows a player and their score, lit while it is their turn.
type ScoreCard struct {
	art.Face
	Name, Note, Score string
	Lit               bool
	// Extra, if set, draws under the score of a tall card.
	Extra func(p graph.Pen, r graph.Rect)
	// Footnote goes under a tall card.
	Footnote string
	// Says goes in a bubble over a tall card.
	Says string
	// OnPlace, if set, is told where the score is, for what flies to it.
	OnPlace func(graph.Pt)
}

// pane draws the card's glass, and returns how far its score has jumped on changing.
func (c ScoreCard) pane(parent *graph.Node, r graph.Rect) (n *graph.Node, jump float64) {
	type cardKey int
	type change struct {
		score string
		at    float64
	}
	n = parent.Child(cardKey(c.Side), r)
	n.Pen = n.Muted()
	n.Description = strings.TrimSpace(c.Name + ": " + c.Score + ". " + c.Note)
	last := graph.State[change](n)
	if last.score != c.Score {
		*last = change{c.Score, Either(last.score == "", graph.Never, n.Stage.Now())}
	}
	colour, lit := SideColour(c.Side), n.Switch("lit", c.Lit, Quick)
	glow := glass.Mix(colour.Mix(art.Night, 0.55).Alpha(0.75), lit)
	n.Blend(r, Corner, glow, glass)
	n.Outline(r, Corner, graph.Lerp(1.5, 3, lit), glassEdge.Mix(colour, lit))
	return n, graph.Pulse(n.Stage.Progress(last.at, Slow))
}

func (c ScoreCard) drawScore(p graph.Pen, r graph.Rect, style graph.Style, jump float64) {
	tones := art.Side(c.Side)
	p.Label(c.Score, r.Moved(pt(0, -0.12*style.Size*jump)), style.In(tones.Body.Mix(tones.Light, jump)))
	if c.OnPlace != nil {
		c.OnPlace(r.Centre())
	}
}

// BuildTall places a card that stands beside the game.
func (c ScoreCard) BuildTall(parent *graph.Node, r graph.Rect) {
	n, jump := c.pane(parent, r)
	lit := n.Switch("lit", c.Lit, Quick)
	n.Label(c.Footnote, graph.R(r.X, r.Bottom()+4, r.W, 28), Heading.In(SideColour(c.Side)).Centred())
	if c.Says != "" {
		height := speechStyle.Height(c.Says, r.W-2*speechMargin) + 2*speechMargin
		height = min(height, r.Y-14-parent.Bounds.Y)
		buildBubble(parent, c.Says, graph.R(r.X, r.Y-height-14, r.W, height), r.At(0.5, 0).Plus(0, -3))
	}
	r = r.Inset(12, 14)
	c.Draw(n.Pen, r.CutTop(76, 2).At(0.5, 0.55).Plus(0, -6*jump), 36)
	n.Label(c.Name, r.CutTop(30, 0), Title.Sized(23).Centred())
	note := r.CutBottom(34, Gap)
	if c.Note != "" {
		n.Fill(note, note.H/2, SideColour(c.Side).Alpha(lit))
		n.Label(c.Note, note.Inset(6, 0), Strong.In(Muted.Mix(Background, lit)).Centred())
	}
	if c.Extra != nil {
		c.Extra(n.Pen, r.CutBottom(r.H-88, 0))
	}
	c.drawScore(n.Pen, r, Title.Sized(84).Centred(), jump)
}

// BuildLow places a card in a strip.
func (c ScoreCard) BuildLow(parent *graph.Node, r graph.Rect) {
	n, jump := c.pane(parent, r)
	r = r.Inset(Gap, 0)
	score, name := Title.Sized(34).Right(), Strong.Sized(16)
	roomForFace := r.W-score.Sized(22).Width(c.Score) > 110 // a long score shrinks before the face goes
	const faceAndGaps, smallestName = 44, 11
	roomForName := r.W-faceAndGaps-min(score.Width(c.Score), r.W/2) >= name.Sized(smallestName).Width(c.Name)
	if roomForFace && roomForName {
		c.Draw(n.Pen, r.CutLeft(34, 4).At(0.5, 0.52), 17)
	} else {
		Mark(n.Pen, r.CutLeft(12, 4).Centre(), 6, c.Side)
	}
	scoreWidth := min(score.Width(c.Score)+1, max(r.W*0.5, r.W-name.Width(c.Name)-Gap))
	c.drawScore(n.Pen, r.CutRight(scoreWidth, 4), score, jump)
	noted := n.Switch("noted", c.Note != "", Quick)
	n.Label(c.Name, r.Moved(pt(0, -9*noted)), name)
	n.Faded(noted).Label(c.Note, r.Moved(pt(0, 11)), Caption.Sized(13).In(art.Side(c.Side).Light))
}

// BuildSaying places the face and its bubble side by side, for where the card itself is low.
func (c ScoreCard) BuildSaying(parent *graph.Node, r graph.Rect) {
	radius := min(28, r.H/2-2)
	r = graph.Around(r.Centre(), min(r.W, speechStyle.Width(c.Says)+2*speechMargin+2*radius+26), 2*radius+4)
	face := r.CutLeft(2*radius+4, 14)
	c.Draw(parent.Pen, face.Centre(), radius)
	buildBubble(parent, c.Says, r, face.At(1, 0.5).Plus(3, 0))
}
