package swiss

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/room/results"
	"quartet/engine/timeline"
	"quartet/engine/triangles/classgame"
)

func rulesFor(t testing.TB, size string) lecture.Turns {
	t.Helper()
	read, err := Activity.Read(timeline.Terms{"size": size})
	if err != nil {
		t.Fatal(err)
	}
	return read.(lecture.Turns)
}

func idsUpTo(count int) (ids []int) {
	for id := range count {
		ids = append(ids, id+1)
	}
	return ids
}

// pairRounds pairs so many rounds, whose games chance decides.
func pairRounds(students, rounds int, seed uint64) (past []room.Round) {
	chance := timeline.Chance(seed)
	for range rounds {
		groups := rules{}.Pair(lecture.NewHall(idsUpTo(students), past, chance))
		for _, group := range groups {
			points := [][2]string{{"1", "0"}, {"0", "1"}, {"1/2", "1/2"}}[chance.IntN(3)]
			group.Places[0].Points, group.Places[1].Points = points[0], points[1]
		}
		past = append(past, room.Round{Groups: groups})
	}
	return past
}

func TestEveryonePlaysSomeoneNewAndTakesTurnsToStart(t *testing.T) {
	for _, students := range []int{1, 2, 3, 4, 5, 6, 7, 10, 13, 30, 31, 500} {
		rounds := min((students+1)/2, 7) // until then, a pairing with no repeat always exists
		for seed := range uint64(1 + 100/students) {
			hall := lecture.NewHall(idsUpTo(students), pairRounds(students, rounds, seed), timeline.Chance(seed))
			for _, e := range entrantsOf(hall) {
				if len(hall.History(e.id)) != rounds || len(e.met) != rounds || e.met[e.id] > 0 || max(e.starts, -e.starts) > 3 {
					t.Fatalf("%d students, seed %d: after %d rounds there is %+v", students, seed, rounds, *e)
				}
			}
		}
	}
}

func TestASmallClassPlaysOnOnceAllHaveMet(t *testing.T) {
	for _, students := range []int{1, 2, 3, 5, 9} {
		hall := lecture.NewHall(idsUpTo(students), pairRounds(students, 2*students, 1), timeline.Chance(1))
		for _, e := range entrantsOf(hall) {
			if len(hall.History(e.id)) != 2*students || e.met[computer] != 2*(students%2) || students == 2 && e.starts != 0 {
				t.Errorf("%d students: there is %+v", students, *e)
			}
		}
	}
}

func TestWinnersMeetWinnersAndTheLastPlaysTheComputer(t *testing.T) {
	won := func(winner, loser int) room.Group {
		return room.Group{Places: []room.Place{{Student: winner, Points: "1"}, {Student: loser, Points: "0"}}}
	}
	past := []room.Round{{Groups: []room.Group{won(1, 2), won(3, 4), won(computer, 5)}}}
	for seed := range uint64(20) {
		pairs := pair(lecture.NewHall(idsUpTo(5), past, timeline.Chance(seed)))
		odd := pairs[2][0] + pairs[2][1]
		if pairs[0] != [2]int{1, 3} && pairs[0] != [2]int{3, 1} || odd != 2 && odd != 4 {
			t.Errorf("seed %d pairs %v", seed, pairs)
		}
	}
}

func newGroup() room.Group {
	return room.Group{Places: []room.Place{{Student: 1, Awaited: true}, {Student: 2}}}
}

func awaited(group room.Group) int {
	return slices.IndexFunc(group.Places, func(place room.Place) bool { return place.Awaited })
}

func TestWhatAGameEarns(t *testing.T) {
	const whole, begun = "0001,0102,0010,0212,1020,1222,2021,2122,0111,1011,0011,1112,1121,0112,1021,1122", "0001,0010,1001"
	for name, c := range map[string]struct {
		moves   string
		madeFor []int
		end     func(lecture.Turns, *room.Group)
		want    string
		winner  int
	}{
		"played out":  {moves: whole, want: "1 won 8–0; 0 lost 0–8"},
		"one made":    {moves: whole, madeFor: []int{0}, want: "1 won 8–0; 0 lost 0–8"},
		"mostly made": {moves: whole, madeFor: []int{0, 2, 4, 6, 8, 10}, want: "0 won 8–0, mostly played by the computer; 0 lost 0–8"},
		"ended early": {
			moves: begun, end: lecture.Turns.Score,
			want: "1 won 1–0 as it stood when the round was ended; 0 lost 0–1 as it stood when the round was ended",
		},
		"ended level": {
			moves: "0001,0010", end: lecture.Turns.Score, winner: kind.Nobody,
			want: "1/2 tied 0–0 as it stood when the round was ended; 1/2 tied 0–0 as it stood when the round was ended",
		},
		"out of time while ahead": {
			moves: begun, end: func(r lecture.Turns, group *room.Group) { r.Forfeit(group, 0) }, winner: 1,
			want: "0 lost on time; 1 won on time",
		},
	} {
		r, group := rulesFor(t, "3x3"), newGroup()
		group.MadeFor = c.madeFor
		for move := range strings.SplitSeq(c.moves, ",") {
			if err := r.Play(&group, awaited(group), move); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if c.end != nil {
			c.end(r, &group)
		}
		first, second := group.Places[0], group.Places[1]
		got := fmt.Sprintf("%s %s; %s %s", first.Points, first.Says, second.Points, second.Says)
		if winner := classgame.Winner(classgame.Replay(r.Setup().Terms, group.Moves), group); got != c.want || winner != c.winner {
			t.Errorf("%s: seat %d wins, with %s", name, winner, got)
		}
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	r, group := rulesFor(t, "3x3"), newGroup()
	for move, seat := range map[string]int{"0001": 1, "0002": 0, "": 0, "3334": 0} {
		if err := r.Play(&group, seat, move); err == nil || !reflect.DeepEqual(group, newGroup()) {
			t.Errorf("%q from seat %d leaves %+v: %v", move, seat, group, err)
		}
	}
}

// rehearse has computer students play a round to its end.
func rehearse(t testing.TB, size string, students int, seed uint64) room.Round {
	r, chance := rulesFor(t, size), timeline.Chance(seed)
	round := room.Round{Terms: r.Setup().Terms, Groups: r.Pair(lecture.NewHall(idsUpTo(students), nil, chance))}
	for i := range round.Groups {
		for group := &round.Groups[i]; !group.Over; {
			seat := awaited(*group)
			move, err := r.Think(t.Context(), lecture.Turn{Group: *group, Seat: seat, Computer: group.Places[seat].Student != computer, Rand: chance})
			if err = cmp.Or(err, r.Play(group, seat, move)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return round
}

func TestARehearsalGivesAPointAGameAndHasMistakesToShow(t *testing.T) {
	round := rehearse(t, "3x4", 29, 1)
	for _, group := range round.Groups {
		if results.Points(group.Places[0].Points)+results.Points(group.Places[1].Points) != 1 || awaited(group) >= 0 {
			t.Errorf("a game ends as %+v", group)
		}
	}
	if tally, err := classgame.TallyOf(t.Context(), round, func(float64) {}); len(tally) < 3 {
		t.Errorf("there are %d kinds of mistake: %v", len(tally), err)
	}
}

func BenchmarkPairing500(b *testing.B) {
	hall := lecture.NewHall(idsUpTo(500), pairRounds(500, 9, 1), timeline.Chance(1))
	for b.Loop() {
		pair(hall)
	}
}

func BenchmarkEveryMoveOf150Games(b *testing.B) {
	for b.Loop() {
		rehearse(b, "4x4", 300, 1)
	}
}
