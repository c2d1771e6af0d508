package boxes

import (
	"fmt"
	"slices"
	"testing"

	"quartet/engine/boxes"
	"quartet/engine/boxes/course"
	"quartet/engine/boxes/draft"
	"quartet/engine/challenge"
	"quartet/engine/text/textfile"
	"quartet/scenes/dev/scenetest"
)

func pickToken(p *scenetest.Player, index int) {
	name := fmt.Sprint("Token ", index+1)
	p.Until("a turn", func() bool { return p.Has(name) })
	p.Tap(name, name)
}

// winDraft tries two first picks that the solver says do not win, and then wins.
func winDraft(p *scenetest.Player, deal []int) {
	p.T.Helper()
	game, _ := draft.New(deal)
	if len(game.Winners()) != 1 {
		p.T.Fatalf("%v has the winning picks %v", deal, game.Winners())
	}
	losers := slices.DeleteFunc(game.Options(), func(option draft.Option) bool { return option.Margin > 0 })
	for _, option := range losers[:2] {
		pickToken(p, option.Index)
		p.ExpectWrong(fmt.Sprintf("Taking %d scores", deal[option.Index]))
	}
	for !game.Over() {
		pick := draft.Perfect.Choose(game.Options(), nil).Index
		if len(game.Picks())%2 == 0 {
			pick = game.Winners()[0].Index // which need not be the best
			pickToken(p, pick)
		}
		game, _ = game.Pick(pick)
	}
	p.Await("You win by")
}

func dealOf(step challenge.Challenge) []int { return step.Begin("").(course.Drafting).Won.Deal() }

func TestEveryLessonIsPlayedThroughAndTheRulesAgreeWithEachVerdict(t *testing.T) {
	scenetest.PlayLessons(t, Game(), 3, func(p *scenetest.Player, step challenge.Challenge) {
		goal := step.Goal.(course.Goal)
		if goal.Ask == course.AskWin {
			winDraft(p, dealOf(step))
			return
		}
		tokens, _ := boxes.ReadTokens(t.Context(), textfile.File{Text: step.Start.Moves})
		turn := boxes.Play(tokens)[len(tokens)-1]
		choices, right := goal.Choices, turn.Score.Exact()
		if goal.Ask == course.AskBox {
			choices, right = []string{"Box 1", "Box 2", "Box 3", "Box 4"}, fmt.Sprint("Box ", turn.Box+1)
		}
		for _, choice := range slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return choice == right }) {
			p.Tap(choice)
			p.ExpectWrong("It went to")
		}
		p.Tap(right)
	})
}

func TestTwelveDraftsHaveOneWinningFirstPick(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Journey", "All drafts", "Start draft 1")
	for _, puzzle := range course.Boxes.Puzzles() {
		winDraft(p, dealOf(puzzle.Steps[0]))
		p.Expect("1 star")
		p.Wait(0.1)
		p.Press("Enter")
	}
	p.Expect("12 of 12 drafts won")
}

func TestADraftsReviewValuesEveryPickAndOpensOnTheOneThatDecidedIt(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow("#game=draft&deal=2,3,6&moves=1,3,2")
		p.Wait(3)
		p.Tap("Review game")
		// A scores 2² and pair(3, 3) = 24 against 6², or with best play 6² and pair(2, 2) = 12 against 3².
		p.Expect("With best play from the start, Player A wins by 39. Pick 1 decided it: Player A turned a win into a loss.", "Player A took 2, which loses by 8. This scores 32 less now, and leaves the 6 to Player B: with best play, the reply scores 36 (6 in green) and not 9 (3 in green). From here, taking 6 wins by 39.")
		p.Tap("Forward")
		p.Expect("Pick 2: Player B took 6, which was best.")
		pickToken(p, 1)
		p.ExpectNot("With best play")
	})
}
