package tour

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/room/results"
	"quartet/engine/timeline"
	"quartet/engine/triangles/swiss"
	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
)

// showPastTournament opens a class in which computer students played two rounds of Triangles. A live one would take a minute.
func showPastTournament(p *scenetest.Player) {
	class := room.Class{Activity: swiss.Activity.ID}
	var ids []int
	for i, animal := range room.Animals {
		ids = append(ids, i+1)
		class.Students = append(class.Students, room.Student{ID: i + 1, Name: "Silver " + animal, Animal: animal})
	}
	read, _ := swiss.Activity.Read(nil) // the usual terms
	rules, chance := read.(lecture.Turns), timeline.Chance(1)
	var rounds []room.Round
	for number := 1; number <= 2; number++ {
		groups := rules.Pair(lecture.NewHall(ids, rounds, chance))
		for i := range groups {
			playOut(p, rules, &groups[i], chance)
		}
		rounds = append(rounds, room.Round{Number: number, Title: rules.Setup().Title, Terms: rules.Setup().Terms, Groups: groups})
	}
	class.Title, class.Size = rules.Setup().Title, len(ids)
	p.App.Library().Put("past", results.Kind.Work(results.Of(class, rounds)).Record(), [2]string{}, false)
	p.App.Reopen("past", contract.Look)
}

func playOut(p *scenetest.Player, rules lecture.Turns, group *room.Group, chance *rand.Rand) {
	for !group.Over {
		seat := slices.IndexFunc(group.Places, func(place room.Place) bool { return place.Awaited })
		move, err := rules.Think(context.Background(), lecture.Turn{Group: *group, Seat: seat, Computer: true, Rand: chance})
		if err = cmp.Or(err, rules.Play(group, seat, move)); err != nil {
			p.T.Fatalf("%v", err)
		}
	}
}
