package rps

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// impactTime is how long hands take to meet and settle, in seconds.
const impactTime = 0.8

func resultColour(result rps.Result) graph.Colour {
	return [...]graph.Colour{art.Blue.Light, ui.Ink, art.Amber.Light}[result+1]
}

func initial(move rps.Move) string { return strings.ToUpper(move.String()[:1]) }

// buildArena shows the scores, the hands and what just happened. A remark replaces the usual second line.
func (b *bout) buildArena(n *graph.Node, r graph.Rect, remark string) {
	whole, size := r, graph.Clamp(min(r.H/480, r.W/620), 0.58, 1)
	top := r.CutTop(92*size, 0)
	headline, detail, colour := b.commentary()
	if remark != "" && !b.pumping && !b.seen().Over() {
		detail = remark
	}
	detailRow, headlineRow := r.CutBottom(ui.Either(r.W < 560, 40.0, 24), 0), r.CutBottom(52*size, 0)
	corners := graph.R(r.X, r.Y, r.W, ui.Target)
	if r.H > r.W*0.6 { // there is room for the corners' buttons above the hands
		r.CutTop(ui.Target, 0)
	}
	b.announce(n, detail)
	b.drawHands(n, r, whole)
	b.drawScores(n.Pen, top, size)
	n.Label(headline, headlineRow, ui.Shout.Sized(44*size).In(colour).Centred())
	n.Block(detail, detailRow, ui.Body.Sized(16).Centred())
	if b.sealed() && !b.pumping {
		b.buildSeal(n, corners.CutRight(64, 0))
	}
	b.buildLookBack(n, corners.CutLeft(64, 0))
}

// announce says how the last round went, once that has been revealed.
func (b *bout) announce(n *graph.Node, remark string) {
	seen, names := b.seen(), b.game.Names()
	if b.pumping || seen.Rounds == 0 {
		return
	}
	last := b.game.Move(seen.Rounds - 1)
	decided := victory(last.Result(), "round", names)
	n.Child("news", graph.Rect{}).News = fmt.Sprintf("Round %d: %s %v, %s %v. %s. %s",
		seen.Rounds, names[0], last[0], names[1], last[1], decided, ui.Either(remark == decided, "", remark))
}

// drawHands lets the sleeves reach the window's edges, or else those of the arena, which has something beside it.
func (b *bout) drawHands(n *graph.Node, r, arena graph.Rect) {
	window := n.Stage.Size()
	right := ui.Either(arena.Right() > window.X-48, window.X+64, arena.Right()+ui.Gutter(n))
	scale := math.Floor(32*min(r.W/700, r.H/290, 1.25)) / 32
	p := n.Clipped(graph.R(-64, 0, right+64, window.Y)).At(r.At(0.5, 0.54), max(scale, 0.1))
	hands, t := b.hands(), n.Stage.Progress(b.revealedAt, impactTime)
	for side := range hands {
		hands[side].side, hands[side].sleeve = side, r.W/2/max(scale, 0.1)+200
	}
	if b.pumping || b.seen().Rounds == 0 {
		hands[0].draw(p)
		hands[1].draw(p)
		return
	}
	last := b.game.Move(b.seen().Rounds - 1)
	winner := ui.Either(last.Result() == rps.Loss, 1, 0)
	if last.Result() != rps.Tie && last[winner] == rps.Rock {
		p = p.Shaken(14, graph.Span(t, 0.05, 0.6))
	}
	drawBurst(p, last.Result(), t)
	hands[1-winner].draw(p)
	if hands[winner].draw(p); last.Result() != rps.Tie {
		drawDebris(p, last[winner], graph.P(float64(1-2*winner)*190, 0), t)
	}
}

// hands returns the two as they are now: winding up and pumping, or meeting as their moves have them do.
func (b *bout) hands() (hands [2]hand) {
	stage, rest := b.env.Stage(), graph.P(-215, 0)
	if b.pumping || b.seen().Rounds == 0 {
		t := ui.Either(b.pumping, stage.Progress(b.pumpedAt, pumps*pumpTime), 0)
		windUp := graph.P(-50*graph.Pulse(t*t), 0)
		fist := hand{move: rps.Rock, at: rest.Add(windUp), swing: (0.12 + 0.06*t) * math.Abs(math.Sin(pumps*math.Pi*t))}
		return [2]hand{fist, fist}
	}
	last, t := b.game.Move(b.seen().Rounds-1), stage.Progress(b.revealedAt, impactTime)
	lunge := graph.Pulse(graph.EaseOut(t))
	for side, move := range last {
		h := hand{move: move, at: rest, swell: 0.08 * graph.Wobble(t)}
		switch result := rps.Judge(move, last[1-side]); {
		case result == rps.Tie:
			h.at.X += 70 * graph.Wobble(math.Sqrt(t))
		case result == rps.Loss:
			h.at.X, h.swing = h.at.X-24*graph.EaseOut(t)-30*lunge, -0.035*graph.EaseOut(t)+0.03*graph.Wobble(t)
		case move == rps.Rock:
			h.at.X, h.swing = h.at.X+70*graph.EaseOut(t)+90*lunge, 0.06*graph.Wobble(t)
		case move == rps.Paper:
			h.at.X, h.swing = h.at.X+60*graph.EaseOut(t)+190*lunge, 0.06*lunge
		default:
			h.at.X += 30*graph.EaseOut(t) + 60*math.Abs(math.Sin(2*math.Pi*t))*(1-t)
		}
		hands[side] = h
	}
	return hands
}

// sealed reports whether the round to come is one whose move the computer has locked.
func (b *bout) sealed() bool { return b.game.AtEnd() && b.game.State().Seal() != "" }

// face reacts to the last round, or to the whole match once it is over.
func (b *bout) face(side int) art.Face {
	face, seen := art.Face{Side: side, Who: art.Robot}, b.seen()
	switch b.game.Setup().Seats[side] {
	case timeline.Person:
		face.Who = art.Person
	case duel.Champion:
		face.Who = art.Sage
	case duel.Strategies:
		face.Who = art.Owl
	}
	switch {
	case b.pumping:
		face.Mood = art.Thinking
	case seen.Rounds > 0:
		result := ui.Either(seen.Over(), seen.Tally.Result(), b.game.Move(seen.Rounds-1).Result())
		face.Mood = [...]art.Mood{art.Sad, art.Calm, art.Glad}[1+ui.Either(side == 0, result, -result)]
	}
	return face
}

func (b *bout) drawScores(p graph.Pen, r graph.Rect, size float64) {
	seen := b.seen()
	scores := [2]string{strconv.Itoa(seen.Tally.Wins), strconv.Itoa(seen.Tally.Losses)}
	if b.byUtility {
		sums := seen.Scores()
		scores = [2]string{short(sums[0]), short(sums[1])}
	}
	width := min(250, r.W*0.31)
	for side, corner := range []graph.Rect{r.CutLeft(width, 4), r.CutRight(width, 4)} {
		portrait := ui.Either(side == 0, corner.CutLeft, corner.CutRight)(84*size, 6)
		b.face(side).Draw(p, portrait.At(0.5, 0.56), 42*size)
		score, name := ui.Shout.Sized(66*size).In(ui.SideColour(side)), ui.Caption.In(ui.Ink)
		score.Align, name.Align = float64(side), float64(side)
		p.Say(b.game.Names()[side]+": "+scores[side], corner)
		p.Muted().Label(b.game.Names()[side], corner.CutBottom(16, 0), name)
		p.Muted().Label(scores[side], corner, score)
	}
	b.drawRounds(p, r, size)
}

func (b *bout) drawRounds(p graph.Pen, r graph.Rect, size float64) {
	// A replay names the round that it shows, and a match the one to be played.
	seen := b.seen()
	heading := fmt.Sprint("Round ", ui.Either(b.game.Watching(), max(1, b.game.Shown()), min(seen.Rounds+1, seen.Length)))
	if seen.Length != rps.MaxRounds {
		heading += fmt.Sprint(" of ", seen.Length)
	}
	if ties := " · " + wording.Count(seen.Tally.Ties, "tie"); seen.Tally.Ties > 0 && ui.Caption.Width(heading+ties) < r.W {
		heading += ties
	}
	p.Label(heading, r.CutTop(r.H/2, 0), ui.Strong.Centred())
	pitch := 27 * size
	count := min(seen.Length, int(r.W/pitch), 15)
	first := graph.Clamp(seen.Rounds+1-count, 0, seen.Length-count)
	for i := range count {
		at := r.At(0.5, 0.25).Plus(pitch*(float64(i)-float64(count-1)/2), 0)
		if first+i >= seen.Rounds {
			p.Disc(at, 0.27*pitch, ui.Ink.Alpha(0.2))
		} else {
			drawResult(p, at, 0.37*pitch, b.game.Move(first+i).Result())
		}
	}
}

// drawResult draws the winner's bead, with a hole for the second player's, or a dash for a tie.
func drawResult(p graph.Pen, at graph.Pt, radius float64, result rps.Result) {
	switch result {
	case rps.Tie:
		p.Line(at.Plus(-0.6*radius, 0), at.Plus(0.6*radius, 0), 0.6*radius, ui.Muted)
	case rps.Win:
		art.Ball(p, at, radius, art.Amber)
	case rps.Loss:
		ui.Mark(p, at, radius, 1)
	}
}

func (b *bout) commentary() (headline, detail string, colour graph.Colour) {
	seen, names := b.seen(), b.game.Names()
	switch {
	case b.pumping:
		return strings.Join([]string{"Rock…", "paper…", "scissors…"}[:b.pumpsHeard+1], " "), "", ui.Ink
	case seen.Rounds == 0 && (b.game.Watching() || !b.game.PersonToMove()):
		return "The start of the match", "", ui.Ink
	case seen.Rounds == 0:
		return "Choose your hand", ui.Either(b.sealed(), "Your opponent's move is already locked in", ""), ui.Ink
	}
	last := b.game.Move(seen.Rounds - 1)
	decided := victory(last.Result(), "round", names)
	if seen.Over() {
		decided = victory(seen.Tally.Result(), "match", names)
	}
	return rps.Describe(last[0], last[1]) + "!", decided, resultColour(last.Result())
}
