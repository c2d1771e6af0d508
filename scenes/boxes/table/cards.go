package table

import (
	"fmt"

	"quartet/engine/boxes"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// ScoreCards shows the totals, and whose turn it is or who won. A score that is still flying has not been added.
// It also returns the view of the table, which learns from the cards where they are.
func (t *Toss) ScoreCards(turns Turns, table boxes.Table, over bool, names [2]string) (*[2]ui.ScoreCard, *View) {
	view := t.ViewOf(table)
	view.names, view.Next = names, !over
	scores, cards := table.Scores, new([2]ui.ScoreCard)
	if turns.Count > 0 {
		view.Landed = new(turns.At(turns.Count - 1))
		if scorer := view.Landed.Player; t.host.Stage().Progress(t.landedAt, scoringTime) < 1 {
			scores[scorer] = scores[scorer].Sub(view.Landed.Score)
		}
	}
	for side, score := range scores {
		cards[side] = ui.ScoreCard{Face: art.Face{Side: side}, Name: names[side], Score: score.Brief()}
		cards[side].Extra = func(p graph.Pen, r graph.Rect) { turns.drawLatest(p, r, side) }
		if view.Landed != nil && int(view.Landed.Player) == side {
			cards[side].OnPlace = func(at graph.Pt) { view.ScoreAt = at }
		}
	}
	switch leader, led := table.Leader(); {
	case !over:
		mover := &cards[table.Mover]
		mover.Lit, mover.Note, mover.Mood = true, "To play", art.Thinking
	case led:
		crown(cards, int(leader))
	}
	return cards, view
}

func crown(cards *[2]ui.ScoreCard, side int) {
	winner, loser := &cards[side], &cards[1-side]
	winner.Lit, winner.Note, winner.Mood = true, "Winner", art.Glad
	loser.Lit, loser.Note, loser.Mood = false, "", art.Sad
}

// Result returns the card that ends a game, for the caller to give its buttons.
func (t *Toss) Result(cards *[2]ui.ScoreCard, table boxes.Table) ui.Result {
	leader, led := table.Leader()
	card := ui.Verdict(*cards, ui.Either(led, int(leader), -1))
	names := [2]string{cards[0].Name, cards[1].Name}
	card.Title = Verdict(table, names)
	card.Since = t.landedAt + ui.Smooth
	card.Detail = Scores(names, [2]string{cards[0].Score, cards[1].Score})
	return card
}

// Scores says what each player scored.
func Scores(names, scores [2]string) string {
	return fmt.Sprintf("%s scored %s, and %s scored %s.", names[0], scores[0], names[1], scores[1])
}

// Verdict says who is ahead at a table, and by how much.
func Verdict(table boxes.Table, names [2]string) string {
	leader, led := table.Leader()
	if !led {
		return "A tie at " + table.Scores[leader].Brief()
	}
	return names[leader] + " wins by " + table.Scores[leader].Sub(table.Scores[1-leader]).Brief()
}
