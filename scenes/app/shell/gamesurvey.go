package shell

import (
	"context"
	"maps"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/scenes/kit/task"
)

// gameSurvey learns how each of Your games went. That means loading them all, so it waits until it is asked.
type gameSurvey struct {
	app   *App
	found map[string]surveyed
	task  task.Task
	// wanted is set once it has been asked, and revision is the library's when it last began.
	wanted   bool
	revision int
}

type surveyed struct {
	kind.Standing
	revision int
}

// update looks at the games that are new or have changed, and calls done when it knows them.
func (s *gameSurvey) update(cards []library.Card, done func()) {
	games := s.app.library
	if !s.wanted || s.task.Running() || s.revision == games.Changes() {
		return
	}
	s.revision = games.Changes()
	var waiting []*gameRow
	for _, card := range cards {
		if known, has := s.found[card.ID]; !card.Work && (!has || known.revision != games.Revision(card.ID)) {
			waiting = append(waiting, s.app.newGameRow(card))
		}
	}
	s.task.Start(s.app.stage, func(ctx context.Context) func() {
		found := map[string]surveyed{}
		for _, row := range waiting {
			found[row.ID] = surveyed{row.standing(ctx, games), row.revision}
			if task.Breathe(ctx) != nil {
				break
			}
		}
		return func() {
			maps.Copy(s.found, found)
			done()
		}
	})
}

// standing is no contest for a game that cannot be opened.
func (r *gameRow) standing(ctx context.Context, games *library.Library) kind.Standing {
	record, err := games.Game(r.ID)
	if err != nil || r.problem != nil {
		return kind.Standing{}
	}
	content, err := r.kind.Load(ctx, record, nil)
	if game, isGame := content.(interface{ Standing([2]string) kind.Standing }); err == nil && isGame {
		return game.Standing(r.Persons)
	}
	return kind.Standing{}
}

func (s *gameSurvey) busy() bool {
	return s.wanted && (s.task.Running() || s.revision != s.app.library.Changes())
}

// pairing is two who have met in one kind of game.
type pairing struct{ kind, person, opponent string }

func (p pairing) String() string {
	if p.person == "" {
		return "You against " + p.opponent
	}
	return p.person + " against " + p.opponent
}

func (s *gameSurvey) pairingOf(card library.Card) pairing {
	found := s.found[card.ID]
	return pairing{card.Kind, found.Person, found.Opponent}
}

// opponentRecord counts a pairing's games by their outcome.
type opponentRecord struct {
	pairing
	games [kind.Lost + 1]int
}

// records lists those who have finished a game, in the order of the cards.
func (s *gameSurvey) records(cards []library.Card) (records []*opponentRecord) {
	byPairing := map[pairing]*opponentRecord{}
	for _, card := range cards {
		outcome, pair := s.found[card.ID].Outcome, s.pairingOf(card)
		if outcome == kind.NoContest || outcome == kind.Unfinished {
			continue
		}
		if byPairing[pair] == nil {
			byPairing[pair] = &opponentRecord{pairing: pair}
			records = append(records, byPairing[pair])
		}
		byPairing[pair].games[outcome]++
	}
	return records
}
