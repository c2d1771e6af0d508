package census_test

import (
	"fmt"
	"testing"

	"quartet/engine/room"
	"quartet/engine/rps/census"
	"quartet/engine/rps/nash"
)

var dilemma, pennies, chicken = nash.Classics()[0], nash.Classics()[1], nash.Classics()[3]

func round(number int, table nash.Classic) room.Round {
	return room.Round{Number: number, Terms: table.Terms(), Groups: []room.Group{
		{Places: []room.Place{{Student: 1, Move: "0"}, {Student: 2, Move: "1"}}},
		{Places: []room.Place{{Student: 3, Move: "0", Absent: true}, {Student: 4, Move: "1"}}},
		{Places: []room.Place{{Student: 5, Move: "1"}, {Move: "0"}}},
	}}
}

func TestOnlyStudentsOwnChoicesCountAndEachTableHasItsRounds(t *testing.T) {
	var got []string
	for _, c := range census.Take([]room.Round{round(1, dilemma), round(2, pennies), round(3, dilemma)}) {
		got = append(got, fmt.Sprint(c.Title, c.Rounds, c.Rounds[0].Choices()))
	}
	const want = "[Matching pennies[{2 [[1 1] [0 2]] 1 1}] 4 Prisoner's dilemma[{1 [[1 3]] 1 1} {3 [[1 3]] 1 1}] 4]"
	if fmt.Sprint(got) != want {
		t.Error(got)
	}
}

func TestOneMixIsSetBesideEquilibriaWithOneMix(t *testing.T) {
	targets := census.Census{Game: chicken.Game}.Targets()
	if len(targets) != 1 || fmt.Sprint(targets[0].Human.Strings()) != "[9/10 1/10]" {
		t.Error(targets)
	}
}
