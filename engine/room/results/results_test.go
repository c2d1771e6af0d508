package results

import (
	"reflect"
	"strings"
	"testing"

	"quartet/engine/room"
)

// twoRounds has a latecomer, an odd one out, an absence, and a name that a spreadsheet would run.
func twoRounds() Results {
	class := room.Class{Activity: "table", Title: "Stag hunt", Phase: room.Revealed, Size: 3, Students: []room.Student{
		{ID: 1, Name: "=1+1", Here: true}, {ID: 2, Name: "Blue Hare", Computer: true}, {ID: 3, Name: "Red Owl"},
	}}
	pair := func(places ...room.Place) room.Group { return room.Group{Places: places, Over: true} }
	return Of(class, []room.Round{
		{Number: 1, Title: "Chicken", Groups: []room.Group{
			pair(room.Place{Student: 1, Says: "Dare", Points: "1/2", Role: "rows"}, room.Place{Student: 2, Says: "Swerve", Points: "-1"}),
		}},
		{Number: 2, Title: "Stag hunt", Groups: []room.Group{
			pair(room.Place{Student: 2, Says: "Stag", Points: "4"}, room.Place{Student: 1, Says: "Stag", Absent: true}),
			pair(room.Place{Student: 3, Says: "Hare", Points: "3"}, room.Place{Says: "Stag", Points: "0"}),
		}},
	})
}

func TestTheTableHasARowForEachStudentAndRound(t *testing.T) {
	var text strings.Builder
	if err := twoRounds().Table().WriteCSV(&text); err != nil {
		t.Fatal(err)
	}
	const want = `round,title,student,name,computer,status,role,partner,played,points,total,moves
1,Chicken,1,'=1+1,no,played,rows,Blue Hare,Dare,0.5,0.5,
1,Chicken,2,Blue Hare,yes,played,,'=1+1,Swerve,-1,-1,
1,Chicken,3,Red Owl,no,not in this round,,,,,0,
2,Stag hunt,1,'=1+1,no,absent,,Blue Hare,Stag,0,0.5,
2,Stag hunt,2,Blue Hare,yes,played,,'=1+1,Stag,4,3,
2,Stag hunt,3,Red Owl,no,played,,Computer,Hare,3,3,
`
	if got := strings.ReplaceAll(text.String(), "\r", ""); got != want {
		t.Errorf("it is\n%s", got)
	}
}

func TestTheFileIsNamedAfterWhatWasPlayed(t *testing.T) {
	for title, want := range map[string]string{
		"Stag hunt":   "results-stag-hunt.csv",
		`../C:\con*?`: "results-c-con.csv",
		"Café, 囚徒困境!": "results-café-囚徒困境.csv",
		"?":           "results.csv",
	} {
		if got := (Results{Class: room.Class{Title: title}}).FileName(); got != want {
			t.Errorf("%q is saved as %q", title, got)
		}
	}
	if got := twoRounds().FileName(); got != "results-rehearsal-chicken-and-1-more.csv" {
		t.Errorf("a rehearsal of two tables is saved as %q", got)
	}
}

func TestAnEarlierRoundHasItsOwnStandings(t *testing.T) {
	whole := twoRounds()
	for rounds, want := range map[int][]int{1: {1, 2, 0}, 2: {3, 1, 1}} {
		var ranks []int
		for _, student := range whole.Until(rounds).Class.Students {
			ranks = append(ranks, student.Rank)
		}
		if !reflect.DeepEqual(ranks, want) {
			t.Errorf("after round %d the ranks are %v", rounds, ranks)
		}
	}
	if !reflect.DeepEqual(whole, twoRounds()) {
		t.Error("looking back has changed the results")
	}
}

func TestResultsAreReadBackWhole(t *testing.T) {
	read, err := Kind.Read(t.Context(), Kind.Work(twoRounds()).Record())
	if err != nil || !reflect.DeepEqual(read, twoRounds()) {
		t.Errorf("they are %+v, %v", read, err)
	}
}

func TestBriefPoints(t *testing.T) {
	for points, want := range map[string]string{"": "0", "7": "7", "-1/3": "-0.33", "-1/1000": "0", "1/0": "0", "1e999999999": "0"} {
		if got := Brief(points); got != want {
			t.Errorf("%q is %q", points, got)
		}
	}
}

func TestAClassIsListedByWhatWasPlayedAndAsARehearsalIfItWasOne(t *testing.T) {
	if title := Kind.Work(twoRounds()).Record().Title; title != "Rehearsal: Chicken, and 1 more" {
		t.Error(title)
	}
}
