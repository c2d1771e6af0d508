package lecture_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
)

func TestAChoiceThatWasSentInTimeCountsWithinTheAllowance(t *testing.T) {
	r := race(t, 2)
	r.do(room.Start)
	r.wait(60)
	same(t, "phase", r.seen().Phase, room.Closed)
	r.wait(15)
	r.refused(r.moveWith(1, "gamma", 0), "not taking moves")
	r.refused(r.move(1, "gamma"), "not taking moves")
	r.must(r.moveWith(1, "gamma", 500))
	r.wait(1)
	r.refused(r.moveWith(2, "gamma", 500), "not taking moves")

	r = table(t, 2)
	r.do(room.Start, room.End)
	r.wait(15)
	r.must(r.move(1, "0"))
	r.wait(1)
	r.refused(r.move(2, "0"), "not taking moves")
}

func TestPauseStopsEveryClock(t *testing.T) {
	for move, r := range map[string]*rig{"gamma": race(t, 2), "0001": tournament(t)} {
		r.do(room.Start)
		id := r.seen().Present.Groups[0].Places[0].Student
		r.wait(10)
		running := text(r.seen())
		r.do(room.Pause)
		r.sleep(id)
		r.wait(100)
		r.join(id, "")
		same(t, "ticking", r.seen().Ticking, false)
		r.do(room.Resume)
		same(t, "view", text(r.seen()), running)
		same(t, "time has gone", strings.Contains(running, `"left":50000`), true)
		r.must(r.move(id, move))
	}
}

func TestPauseRefusesMovesButTakesScripts(t *testing.T) {
	for move, r := range map[string]*rig{"0": table(t, 2), "0001": tournament(t)} {
		r.do(room.Start)
		r.do(room.Pause)
		r.refused(r.move(r.seen().Present.Groups[0].Places[0].Student, move), "paused")
	}
	r := race(t, 1)
	r.do(room.Start)
	r.do(room.Pause)
	r.must(r.move(1, "gamma"))
	r.do(room.Reveal)
	same(t, "points", r.seen().Students[0].Points, "5")
}

func TestNobodyLosesTimeWhileTheHostIsDownOrAsleep(t *testing.T) {
	r := race(t, 2)
	r.do(room.Start)
	r.wait(22)
	r.restart()
	r.wait(100)
	r.join(1, "")
	r.wait(9)
	same(t, "left while one is not back", *r.seen().Left, 40_000)
	r.join(2, "")
	r.wait(1)
	same(t, "left", *r.seen().Left, 39_000)

	r.now = r.now.Add(time.Hour)
	r.sleep(2)
	r.wait(11)
	same(t, "left after a stall, and a wait for one who does not return", *r.seen().Left, 38_000)
}

func TestAGameInTurnsHasAClockForEachPlaceAndOutlastsARestart(t *testing.T) {
	r := tournament(t)
	r.do(room.Start)
	first, second := r.starter()
	r.refused(r.move(second, "0001"), timeline.ErrNotYourTurn.Error())
	r.wait(12)
	again := r.request(first, "0001")
	r.must(r.moveWith(first, "0001", 50_000))
	r.restart()
	r.join(first, "")
	r.join(second, "")
	r.must(r.class.Move(key(first), again))
	again.Move = "0102"
	r.refused(r.class.Move(key(second), again), "has changed")
	r.wait(3)
	same(t, "clocks", [2]int64{r.place(first).Left, r.place(second).Left}, [2]int64{52_000, 57_000})

	r.class.TimeOut(key(second), 1)
	r.wait(57 + 14)
	same(t, "phase within the allowance", r.seen().Phase, room.Playing)
	r.wait(1)
	same(t, "phase", r.seen().Phase, room.Closed)
	same(t, "points before the reveal", r.view(first).You.Points, "")
	r.do(room.Reveal)
	same(t, "points", r.view(first).You.Points+r.view(second).You.Points, "10")
}

func TestAStudentWhoSaysThatTheirTimeIsUpLosesAtOnce(t *testing.T) {
	r := tournament(t)
	r.do(room.Start)
	first, second := r.starter()
	r.wait(60)
	r.class.TimeOut(key(first), 1)
	same(t, "the other's points", r.place(second).Points, "1")
}

func TestTheComputerMovesForAStudentWhoIsAwayOnTheirTurn(t *testing.T) {
	r := tournament(t)
	r.do(room.Start)
	first, second := r.starter()
	r.wait(20)
	r.sleep(first)
	r.wait(9)
	same(t, "still awaited", r.place(first).Awaited, true)
	r.wait(1)
	group, _ := r.group(second)
	same(t, "made for them", fmt.Sprint(group.MadeFor, group.Places[0].Absent), "[0] true")

	r.sleep(second)
	r.wait(40)
	same(t, "phase", r.seen().Phase, room.Closed)
	same(t, "points", r.place(first).Points+r.place(second).Points, "00")
}

func TestAThoughtIsDroppedIfItsStudentHasComeBack(t *testing.T) {
	r := tournament(t)
	r.do(room.Start)
	first, _ := r.starter()
	r.sleep(first)
	r.wait(9)
	r.now = r.now.Add(time.Second)
	r.settle()
	thought := r.class.Thoughts()[0]
	same(t, "due again", len(r.class.Thoughts()), 0)
	r.must(thought.Make(t.Context()))
	r.join(first, "")
	r.must(r.class.Take(thought))
	same(t, "their turn", r.place(first).Awaited && !r.place(first).Absent, true)
}

func TestEndingATournamentsRoundJudgesItsGames(t *testing.T) {
	r := tournament(t)
	r.do(room.Start, room.End)
	first, second := r.starter()
	idle, waiting := r.place(first), r.place(second)
	same(t, "who had no turn", waiting.Done && !waiting.Absent && waiting.Points == "1/2", true)
	same(t, "who had one and drew nothing", idle.Done && !idle.Awaited && idle.Absent && idle.Points == "0", true)
	r.refused(r.move(first, "0001"), timeline.ErrOver.Error())
}
