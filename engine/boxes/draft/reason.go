package draft

import (
	"cmp"
	"fmt"
	"slices"

	"quartet/engine/boxes"
)

// Cause is the way in which a pick loses points.
type Cause int

// The causes, of which all but the last two say more than the scores do.
const (
	GivesBlue  Cause = iota // the other player gets one more turn in a blue box
	LosesBlue               // the picker gets one fewer
	GivesToken              // the other player gets a token that they would not have had
	SpendsSoon              // the same token would have scored more later
	FeedsBox                // the other player scores more with no larger a token, for what the box holds
	SpoilsBox               // the picker scores less with no smaller a token, likewise
	ScoresLess              // the pick itself scores less than the best one
	CostsLater              // none of those
)

// Reason says why a pick was a mistake. It compares two endings with best play: after the pick, and after the best one.
type Reason struct {
	Cause Cause
	// Played and Better are the turn that shows the cause, in each ending.
	Played, Better boxes.Turn
	// Pick counts from 0 to that turn, and mistake to the pick that is explained.
	Pick, mistake int
	// forgone is what the mistake scored less at once, where it also hands the best token over.
	forgone float64
}

// Finished returns the game played to its end, with best play on both sides.
func (g Game) Finished() Game {
	for !g.Over() {
		g, _ = g.Pick(g.Best().Index)
	}
	return g
}

// Why explains one of the game's picks, counted from 0, unless it lost nothing. Of the turns that go worse for
// the picker it takes the costliest that has a cause beyond the scores, if that accounts for enough of the loss.
func (g Game) Why(pick int) (Reason, bool) {
	const enough = 1.0 / 3
	verdict := g.Judge(pick)
	if verdict.Lost() == 0 {
		return Reason{}, false
	}
	better, _ := g.Until(pick).Pick(verdict.Best.Index)
	both := endings{g.Until(pick + 1).Finished().turns, better.Finished().turns, pick}
	var reasons []Reason
	for turn := pick; turn < len(g.deal); turn++ {
		reasons = append(reasons, Reason{Cause: both.causeAt(turn), Played: both.played[turn], Better: both.better[turn], Pick: turn, mistake: pick})
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return cmp.Compare(b.cost(), a.cost()) })
	for _, reason := range reasons {
		if reason.Cause == GivesToken && reason.Played.Token.Cmp(better.LastTurn().Token) == 0 {
			reason.forgone = max(0, verdict.Best.Score-verdict.Picked.Score)
		}
		if reason.Cause < ScoresLess && reason.cost() > 0 && reason.cost()+reason.forgone >= enough*verdict.Lost() {
			return reason, true
		}
	}
	return reasons[0], true
}

// cost returns how many points worse the turn goes for the player who made the mistake.
func (r Reason) cost() float64 {
	gain := r.Played.Score.Sub(r.Better.Score).Float()
	if (r.Pick-r.mistake)%2 == 0 {
		return -gain
	}
	return gain
}

// endings are the turns of a whole game with a mistake, and with the best pick in its place.
type endings struct {
	played, better []boxes.Turn
	mistake        int
}

// causeAt names the difference between the endings at a turn that goes worse for the player who made the mistake.
// A blue box or a token that only comes at another time is not given or lost.
func (e endings) causeAt(turn int) Cause {
	played, better := e.played[turn], e.better[turn]
	own := (turn-e.mistake)%2 == 0
	sameColour, larger := played.Colour() == better.Colour(), played.Token.Cmp(better.Token)
	moreBlue := e.more(played.Player, func(t boxes.Turn) bool { return t.Colour() == boxes.Blue })
	moreOfToken := e.more(played.Player, func(t boxes.Turn) bool { return t.Token.Cmp(played.Token) == 0 })
	spent := e.played[e.mistake]
	switch {
	case turn == e.mistake:
		return ScoresLess
	case !own && !sameColour && played.Colour() == boxes.Blue && moreBlue > 0:
		return GivesBlue
	case own && !sameColour && played.Colour() == boxes.Green && moreBlue < 0:
		return LosesBlue
	case !own && larger > 0 && moreOfToken > 0:
		return GivesToken
	case own && larger < 0 && better.Token.Cmp(spent.Token) == 0 && better.Score.Cmp(spent.Score) > 0:
		return SpendsSoon
	case !own && sameColour && larger <= 0:
		return FeedsBox
	case own && sameColour && larger >= 0:
		return SpoilsBox
	}
	return CostsLater
}

// more returns how many more turns of some kind a player has after the mistake than after the best pick.
func (e endings) more(player boxes.Player, counts func(boxes.Turn) bool) (more int) {
	for turn := int(player); turn < len(e.played); turn += 2 {
		if counts(e.played[turn]) {
			more++
		}
		if counts(e.better[turn]) {
			more--
		}
	}
	return more
}

// Words tells the reason, given what the picker's opponent is called. It does not call any pick the best,
// so a puzzle can show it.
func (r Reason) Words(opponent string) string {
	var cause string
	switch r.Cause {
	case GivesBlue:
		cause = "leaves the blue box to " + opponent
	case LosesBlue:
		cause = "gives up a turn in a blue box"
	case GivesToken:
		cause = fmt.Sprintf("leaves the %v to %s", r.Played.Token, opponent)
	case SpendsSoon:
		cause = fmt.Sprintf("spends the %v too soon", r.Better.Token)
	case FeedsBox:
		cause = fmt.Sprintf("leaves a richer %v box to %s", r.Played.Colour(), opponent)
	case SpoilsBox:
		cause = fmt.Sprintf("leaves a poorer %v box for later", r.Played.Colour())
	case ScoresLess:
		return fmt.Sprintf("This is too little now: another token scores %s at once.", r.Better.Score.Brief())
	case CostsLater:
		cause = "costs points later"
	}
	if r.forgone > 0 {
		cause = "scores " + Size(r.forgone) + " less now, and " + cause
	}
	turn := fmt.Sprint("pick ", r.Pick+1)
	if r.Pick == r.mistake+1 {
		turn = "the reply"
	}
	return fmt.Sprintf("This %s: with best play, %s scores %s and not %s.", cause, turn, spell(r.Played), spell(r.Better))
}

func spell(turn boxes.Turn) string {
	return fmt.Sprintf("%s (%v in %v)", turn.Score.Brief(), turn.Token, turn.Colour())
}
