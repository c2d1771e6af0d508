package course

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/challenge"
	"quartet/engine/timeline"
)

// Drafting is an attempt to win a draft as A, against best play. An answer is a pick as links have it,
// and any that still wins is right.
type Drafting struct {
	// Won is the game as far as no pick has thrown the win away.
	Won draft.Game
	// Played is the same, unless a pick has. It then goes on from that pick to the end, with best play on both sides.
	Played draft.Game
	// why explains that pick.
	why string
}

func beginDrafting(start timeline.Record, work string) (Drafting, error) {
	dealt, err := kinds.Draft.Load(context.Background(), start, nil)
	if err != nil {
		return Drafting{}, err
	}
	d := Drafting{Won: dealt.State(), Played: dealt.State()}
	picks := strings.Fields(work)
	for i := 0; i < len(picks); i += 2 { // the opponent's picks follow from the player's
		index, _ := strconv.Atoi(picks[i])
		if next, err := d.pick(index); err == nil && next.why == "" {
			d = next
		}
	}
	return d, nil
}

// Answer implements challenge.Attempt.
func (d Drafting) Answer(_ context.Context, pick string) (challenge.Attempt, error) {
	index, err := draft.Rules{}.Parse(pick)
	if err != nil {
		return nil, err
	}
	return d.pick(index)
}

// pick fails once the attempt is right or wrong, since no token is then left on the table.
func (d Drafting) pick(index int) (Drafting, error) {
	game, err := d.Played.Pick(index)
	if err != nil {
		return d, err
	}
	before := len(d.Won.Picks())
	margin := game.Judge(before).Picked.Margin
	if margin > 0 {
		game = withBestPick(game)
		return Drafting{Won: game, Played: game}, nil
	}
	return Drafting{Won: d.Won, Played: game.Finished(), why: explain(game, margin)}, nil
}

func withBestPick(game draft.Game) draft.Game {
	if !game.Over() {
		game, _ = game.Pick(game.Best().Index)
	}
	return game
}

// explain says why a game's last pick loses, and how the game then ends.
func explain(game draft.Game, margin float64) string {
	const opponent = "your opponent"
	text := fmt.Sprintf("Taking %v scores %s.", game.LastTurn().Token, game.LastTurn().Score.Brief())
	if reason, mistaken := game.Why(len(game.Picks()) - 1); mistaken {
		text += " " + reason.Words(opponent)
	}
	return text + " In the end " + draft.Outlook(margin, [2]string{"you", opponent}) + "."
}

// Verdict implements challenge.Attempt.
func (d Drafting) Verdict() challenge.Verdict {
	switch scores := d.Won.Table().Scores; {
	case d.why != "":
		return challenge.Verdict{Standing: challenge.Wrong, Text: d.why}
	case d.Won.Over():
		return challenge.Verdict{Standing: challenge.Right, Text: "You win by " + scores[boxes.A].Sub(scores[boxes.B]).Brief() + "."}
	case len(d.Won.Picks()) > 0:
		return challenge.Verdict{Text: "Good: you can still win. Pick again."}
	}
	return challenge.Verdict{}
}

// Hint implements challenge.Attempt.
func (d Drafting) Hint(context.Context, int) (challenge.Hint, error) {
	best := d.Won.Best().Index
	return challenge.Hint{Text: fmt.Sprintf("Pick the ringed token, %d.", d.Won.Deal()[best]), Answer: draft.Rules{}.Format(best)}, nil
}

// Accepted implements challenge.Attempt.
func (d Drafting) Accepted() int { return (len(d.Won.Picks()) + 1) / 2 }

// Work implements challenge.Attempt. It is both sides' picks, as places in the deal from 0.
func (d Drafting) Work() string { return spaced(d.Won.Picks()) }
