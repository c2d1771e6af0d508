package rooms

import (
	"fmt"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// players speaks to this device's seat as "you".
func (v *visit) players() kind.Players {
	players := kind.Players{Names: v.Position.Names}
	if v.seated() {
		players.Names[v.Position.Side], players.You[v.Position.Side] = "You", true
	}
	return players
}

func (v *visit) outcome() kind.Result { return v.Position.Game.ResultOf(0) }

func (v *visit) verdict() string {
	if winner := v.outcome().Leader; winner != kind.Nobody {
		return v.players().Does(winner, "win")
	}
	return "A tie"
}

// result is the card that ends a game.
func (v *visit) result() ui.Result {
	outcome := v.outcome()
	card := ui.Verdict([2]ui.ScoreCard{{Face: art.Face{Side: 0}}, {Face: art.Face{Side: 1}}}, outcome.Leader)
	card.Title, card.Since = v.verdict(), v.endedAt
	card.Cheers = card.Cheers && (!v.seated() || outcome.Leader == v.Position.Side)
	var sentences []string
	if outcome.Conceded != "" {
		sentences = append(sentences, outcome.Conceded.Words(v.players().Names[1-outcome.Leader])+".")
	} else {
		sentences = append(sentences, v.board.Summary())
	}
	if v.View.Game > 0 {
		sentences = append(sentences, v.series()+".")
	}
	if v.isKept() {
		sentences = append(sentences, "The game is in Your games.")
	}
	card.Detail = strings.Join(sentences, " ")
	card.Next = v.reviewButton()
	if v.seated() && !v.deserted() {
		card.Next, card.Other = v.rematchButton(), card.Next
	}
	return card
}

func (v *visit) series() string {
	wins := [2]int{v.View.Players[0].Wins, v.View.Players[1].Wins}
	leader := ui.Either(wins[1] > wins[0], 1, 0)
	score := fmt.Sprintf("%d–%d", wins[leader], wins[1-leader])
	if v.View.Ties > 0 {
		score += ", with " + wording.Count(v.View.Ties, "tie")
	}
	if wins[0] == wins[1] {
		return "The series is level at " + score
	}
	return v.players().Does(leader, "lead") + " the series " + score
}

// soundConcession ends a game that no move ended. A board sounds the others.
func (v *visit) soundConcession() {
	if outcome := v.outcome(); outcome.Conceded != "" {
		v.window().Play(ui.Either(outcome.Leader == 1-v.Position.Side, sounds.Defeat, sounds.Victory))
	}
}
