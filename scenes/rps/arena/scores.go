package arena

import (
	"fmt"
	"strconv"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

func faceOf(seat timeline.Seat, side int) art.Face {
	face := art.Face{Side: side, Who: art.Robot}
	switch seat {
	case timeline.Person:
		face.Who = art.Person
	case duel.Champion:
		face.Who = art.Sage
	case duel.Strategies:
		face.Who = art.Owl
	}
	return face
}

// face reacts to the last round, or to the whole match once it is over.
func (v View) face(side int) art.Face {
	face := faceOf(v.Seats[side], side)
	switch {
	case v.pumping:
		face.Mood = art.Thinking
	case v.shown > 0:
		result := v.last().Result()
		if seen := v.Seen(); seen.Over() {
			result = seen.Tally.Result()
		}
		face.Mood = byResult(ui.Either(side == 0, result, -result), art.Glad, art.Calm, art.Sad)
	}
	return face
}

func (v View) drawScores(p graph.Pen, r graph.Rect, size float64) {
	seen := v.Seen()
	scores := [2]string{strconv.Itoa(seen.Tally.Wins), strconv.Itoa(seen.Tally.Losses)}
	if v.ByUtility {
		sums := seen.Scores()
		scores = [2]string{Short(sums[0]), Short(sums[1])}
	}
	width := min(250, r.W*0.31)
	corners := [2]graph.Rect{r.CutLeft(width, 4), r.CutRight(width, 4)}
	portraits := [2]graph.Rect{corners[0].CutLeft(84*size, 6), corners[1].CutRight(84*size, 6)}
	for side, corner := range corners {
		v.face(side).Draw(p, portraits[side].At(0.5, 0.56), 42*size)
		score, name := ui.Shout.Sized(66*size).In(ui.SideColour(side)), ui.Caption.In(ui.Ink)
		score.Align, name.Align = float64(side), float64(side)
		p.Say(v.Players.Names[side]+": "+scores[side], corner)
		p.Muted().Label(v.Players.Names[side], corner.CutBottom(16, 0), name)
		p.Muted().Label(scores[side], corner, score)
	}
	p.Label(v.roundHeading(r.W), r.CutTop(r.H/2, 0), ui.Strong.Centred())
	v.drawBeads(p, r, 27*size)
}

// roundHeading names the round to be played, or in a replay the one that is shown.
func (v View) roundHeading(width float64) string {
	seen := v.Seen()
	round := min(seen.Rounds+1, seen.Length)
	if v.Watching {
		round = max(1, v.shown)
	}
	heading := fmt.Sprint("Round ", round)
	if seen.Length != rps.MaxRounds {
		heading += fmt.Sprint(" of ", seen.Length)
	}
	withTies := heading + " · " + wording.Count(seen.Tally.Ties, "tie")
	if seen.Tally.Ties > 0 && ui.Caption.Width(withTies) < width {
		return withTies
	}
	return heading
}

// drawBeads has one for each of the latest rounds, and dots for those to come.
func (a *Arena) drawBeads(p graph.Pen, r graph.Rect, pitch float64) {
	seen := a.Seen()
	count := min(seen.Length, int(r.W/pitch), 15)
	first := graph.Clamp(seen.Rounds+1-count, 0, seen.Length-count)
	for i := range count {
		at := r.At(0.5, 0.25).Plus(pitch*(float64(i)-float64(count-1)/2), 0)
		if first+i >= seen.Rounds {
			p.Disc(at, 0.27*pitch, ui.Ink.Alpha(0.2))
		} else {
			drawResult(p, at, 0.37*pitch, a.rounds.Move(first+i).Result())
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
