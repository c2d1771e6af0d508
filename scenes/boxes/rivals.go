package boxes

import (
	"fmt"

	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/timeline"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/ui"
)

// challenge deals a draft of the present size, in which the person picks first.
func (s *draftTab) challenge(level draft.Level) {
	s.deal(dealSizes[s.size()], s.freshSeed(), [2]timeline.Seat{timeline.Person, level.Seat()})
}

func (s *draftTab) showLadder() { s.env.Show(ui.Ladder(s.rungs)) }

func (s *draftTab) rungs() (rungs []ui.Rung) {
	records, next := s.env.Library(), draft.Random
	for _, level := range draft.Levels() {
		rung := ui.Rung{
			Name: level.String(), Habit: level.Habit(), Who: table.WhoIs(level), Beaten: kinds.Beaten(records, level),
			OnTap: ui.Dismissing(s.env, func() { s.challenge(level) }),
		}
		if margin, played := kinds.BestMargin(records, level); played {
			rung.Record = "Best: " + signed(float64(margin))
		}
		if rung.Beaten {
			next = level + 1
		}
		rungs = append(rungs, rung)
	}
	if next <= draft.Perfect {
		rungs[next].Next = true
	}
	return rungs
}

// offerRivals adds the ladder to the card that ends a person's game against a rival, and after a win the next rival.
func (s *draftTab) offerRivals(card *ui.Result) {
	person, seat, solo := s.game.Setup().Solo()
	if !solo {
		return
	}
	ladder := ui.Button{Label: "All rivals", OnTap: s.showLadder}
	rival, _ := draft.LevelOf(seat)
	if s.game.Result().Leader != person || rival == draft.Perfect {
		card.More = []ui.Button{ladder}
		return
	}
	next := rival + 1
	card.More = []ui.Button{card.Next, ladder}
	card.Next = ui.Button{Label: "Play " + next.String(), OnTap: func() { s.challenge(next) }}
	if s.game.NoAward() == "" { // a phone has no room for both
		card.Detail += fmt.Sprintf("\nNext rival: %v. %s", next, next.Habit())
	}
}
