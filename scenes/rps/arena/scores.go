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
	case v.conceded():
		face.Mood = ui.Either(side == v.Standing.Leader, art.Glad, art.Sad)
	case v.shown > 0 && !v.hasHands():
		face.Mood = ui.Either(v.repliedBest(side), art.Glad, art.Calm)
	case v.shown > 0:
		result := v.last().Result()
		if seen := v.Seen(); seen.Over() {
			result = seen.Tally.Result()
		}
		face.Mood = byResult(ui.Either(side == 0, result, -result), art.Glad, art.Calm, art.Sad)
	}
	return face
}

// cornerWidth is what a player has of an arena's width, and portraitWidth what their face takes of that.
func cornerWidth(arena float64) float64  { return min(250, arena*0.31) }
func portraitWidth(size float64) float64 { return 84 * size }

// nameRow is the height of a row under the faces, for names that are too long to go beside them.
func (v View) nameRow(width, size float64) float64 {
	smallest, names := ui.Caption.Sized(11), v.Players.Names
	if max(smallest.Width(names[0]), smallest.Width(names[1])) > cornerWidth(width)-portraitWidth(size)-6 {
		return 18
	}
	return 0
}

func (v View) drawScores(p graph.Pen, r graph.Rect, size float64) {
	seen := v.Seen()
	scores := [2]string{strconv.Itoa(seen.Tally.Wins), strconv.Itoa(seen.Tally.Losses)}
	if v.ByUtility {
		sums := seen.Scores()
		scores = [2]string{Short(sums[0]), Short(sums[1])}
	}
	width := cornerWidth(r.W)
	nameRow := r.CutBottom(v.nameRow(r.W, size), 0)
	names := [2]graph.Rect{nameRow.CutLeft(width, 0), nameRow.CutRight(width, 0)}
	corners := [2]graph.Rect{r.CutLeft(width, 4), r.CutRight(width, 4)}
	portraits := [2]graph.Rect{corners[0].CutLeft(portraitWidth(size), 6), corners[1].CutRight(portraitWidth(size), 6)}
	for side, corner := range corners {
		v.face(side).Draw(p, portraits[side].At(0.5, 0.56), 42*size)
		score, name := ui.Shout.Sized(66*size).In(ui.SideColour(side)), ui.Caption.In(ui.Ink)
		score.Align, name.Align = float64(side), float64(side)
		p.Say(v.Players.Names[side]+": "+scores[side], corner)
		if nameRow.H == 0 {
			names[side] = corner.CutBottom(16, 0)
		}
		p.Muted().Label(v.Players.Names[side], names[side], name)
		p.Muted().Label(scores[side], corner, score)
	}
	p.Label(v.roundHeading(r.W), r.CutTop(0.36*r.H, 0), ui.Strong.Centred())
	v.drawLatest(p, r)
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
	if seen.Tally.Ties > 0 && v.hasHands() && ui.Caption.Width(withTies) < width {
		return withTies
	}
	return heading
}
