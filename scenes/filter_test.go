package scenes

import (
	"cmp"
	"testing"

	"quartet/engine/timeline"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
)

func TestYourGamesIsFilteredAndKeepsARecordAgainstEachOpponent(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	keep := func(id string, persons [2]string, record timeline.Record) {
		record.Kind = cmp.Or(record.Kind, "triangles")
		p.App.Library().Put(id, record, persons, false)
	}
	wonBySecond := func(first, second timeline.Seat) timeline.Record {
		return timeline.Record{Setup: timeline.Setup{Seats: [2]timeline.Seat{first, second}}, Moves: tour.WonGame}
	}
	keep("won", [2]string{}, wonBySecond("hare", timeline.Person))
	keep("lost", [2]string{}, wonBySecond(timeline.Person, "hare"))
	keep("bo", [2]string{"Ann", "Bo"}, wonBySecond(timeline.Person, timeline.Person))
	keep("ann", [2]string{"Bo", "Ann"}, wonBySecond(timeline.Person, timeline.Person))
	keep("bo again", [2]string{"Ann", "Bo"}, wonBySecond(timeline.Person, timeline.Person))
	secondTry, unfinished := wonBySecond("hare", timeline.Person), wonBySecond(timeline.Person, "fox")
	secondTry.Origin, unfinished.Moves = timeline.Retried, "0011,2233"
	keep("retried", [2]string{}, secondTry)
	keep("unfinished", [2]string{}, unfinished)

	p.Tap("Your games", "Opponents")
	p.Await("You against Hare 1 won, 0 tied, 1 lost")
	p.Expect("Ann against Bo 1 won, 0 tied, 2 lost")
	p.ExpectNot("You against Fox")
	p.Tap("Ann against Bo")
	p.Await("The filter shows 3 of 7.")
	p.Tap("Filter", "Lost", "Done")
	p.Await("The filter shows 2 of 7.")
	p.Tap("Show all", "Filter", "Won", "Done")
	p.Await("The filter shows 1 of 7.")
	p.Tap("Filter", "Unfinished", "Done")
	p.Await("Unfinished: 0–0 after 2 lines")
	p.Tap("Game 1", "Delete", "Delete for good")
	p.Await("The filter shows 0 of 6.")
	p.Tap("Filter", "Any result", "Boxes", "Done")
	p.Await("The filter shows 0 of 6.")
	p.Tap("Show all")
	p.Await("6 in all")
}
