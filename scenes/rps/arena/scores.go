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
	if seen.Tally.Ties > 0 && ui.Caption.Width(withTies) < width {
		return withTies
	}
	return heading
}
