package draft

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/engine/boxes"
)

// ending replays a game's tokens by the exact rules, after best picks to its end.
func ending(g Game) []boxes.Turn {
	var tokens []boxes.Number
	for _, index := range g.Finished().picks {
		tokens = append(tokens, boxes.Whole(int64(g.deal[index])))
	}
	return boxes.Play(tokens)
}

// count returns how many of a player's turns have some words in their description.
func count(turns []boxes.Turn, player boxes.Player, words string) (n int) {
	for _, turn := range turns {
		if turn.Player == player && strings.Contains(spell(turn), words) {
			n++
		}
	}
	return n
}

var reasonWords = regexp.MustCompile(`^This (.*): with best play, (the reply|pick \d+) scores (.*) and not (.*)\.$`)

// holds checks all that is said of a game's last pick, from the words alone.
func holds(words string, game Game) bool {
	mistake := len(game.picks) - 1
	instead, _ := game.Until(mistake).Pick(game.Until(mistake).Best().Index)
	played, better := ending(game), ending(instead)
	said := reasonWords.FindStringSubmatch(words)
	if said == nil {
		return words == "This is too little now: another token scores "+better[mistake].Score.Brief()+" at once." &&
			better[mistake].Score.Cmp(played[mistake].Score) > 0
	}
	turn := mistake + 1
	if number, err := strconv.Atoi(strings.TrimPrefix(said[2], "pick ")); err == nil {
		turn = number - 1
	}
	got, missed := played[turn], better[turn]
	theirs := got.Player != played[mistake].Player
	if turn <= mistake || said[3] != spell(got) || said[4] != spell(missed) || got.Score.Cmp(missed.Score) != map[bool]int{true: 1, false: -1}[theirs] {
		return false
	}
	extra := func(words string) int { return count(played, got.Player, words) - count(better, got.Player, words) }
	forgone, _ := better[mistake].Score.Sub(played[mistake].Score).Rounded(2)
	// withSameToken is what the box of the better ending would have scored for the token that was played.
	withSameToken := better[turn-1].After.Drop(got.Token)
	return map[string]bool{
		"leaves the blue box to them":                                 theirs && got.Colour() == boxes.Blue && missed.Colour() == boxes.Green && extra("blue") > 0,
		"gives up a turn in a blue box":                               !theirs && got.Colour() == boxes.Green && missed.Colour() == boxes.Blue && extra("blue") < 0,
		"leaves the " + got.Token.String() + " to them":               theirs && extra("("+got.Token.String()+" in") > 0,
		"spends the " + played[mistake].Token.String() + " too soon":  !theirs && missed.Token.Cmp(played[mistake].Token) == 0 && missed.Score.Cmp(played[mistake].Score) > 0,
		"leaves a richer " + got.Colour().String() + " box to them":   theirs && got.Colour() == missed.Colour() && got.Score.Cmp(withSameToken.Score) > 0,
		"leaves a poorer " + got.Colour().String() + " box for later": !theirs && got.Colour() == missed.Colour() && got.Score.Cmp(withSameToken.Score) < 0,
		"costs points later":                                          true,
	}[strings.TrimPrefix(said[1], "scores "+forgone+" less now, and ")]
}

func TestEveryFactInAReasonIsTrue(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for _, size := range []struct{ tokens, largest, mistakes int }{{6, 9, 2500}, {8, 25, 1000}} {
		var causes [CostsLater + 1]int
		mistakes := 0
		for mistakes < size.mistakes {
			for game := randomDeal(size.tokens, size.largest, chance); !game.Over(); {
				game, _ = game.Pick(anyToken(game.position().options(), chance).Index)
				last := len(game.picks) - 1
				reason, mistaken := game.Why(last)
				if mistaken != (game.Judge(last).Lost() > 0) || mistaken && !holds(reason.Words("them"), game) {
					t.Fatalf("%v, picks %v: %q", game.deal, game.picks, reason.Words("them"))
				}
				if mistaken {
					mistakes++
					causes[reason.Cause]++
				}
			}
		}
		beyond := 100 * (mistakes - causes[ScoresLess] - causes[CostsLater]) / mistakes
		t.Logf("%d tokens: %d%% of %d mistakes have a reason beyond the scores; by cause %v", size.tokens, beyond, mistakes, causes)
		if beyond < 75 || slices.Contains(causes[:], 0) {
			t.Error("too few have a reason, or a cause is untested")
		}
	}
}
