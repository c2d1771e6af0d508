package lecture_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"quartet/engine/catalogue"
	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/timeline"
)

func TestOnlyTheTeacherCommandsAndRecalls(t *testing.T) {
	r := table(t, 2)
	r.do(room.Start, room.Reveal)
	for _, verb := range []room.Verb{room.Start, room.Pause, room.Resume, room.End, room.Reveal, room.Change, room.Remove, room.Rename, room.Finish} {
		r.refused(r.class.Command(key(1), room.Command{Do: verb, Round: 1, Student: 2, Name: "X"}, nil), "only the teacher")
	}
	_, err := r.class.Recall(key(1), 1)
	r.refused(err, "only the teacher")
	same(t, "saved", r.settle(), "")

	r.do(room.Start)
	_, err = r.class.Recall(teacher, 2)
	r.refused(err, "not been revealed")
	r.refused(r.class.Move(teacher, room.Request{Move: "0", Round: 2}), "does not play")
	r.refused(r.command(room.Command{Do: room.Change}), "reveal this round first")
}

func TestACommandThatIsSentAgainOrIsForAnotherRoundChangesNothing(t *testing.T) {
	r := table(t, 4)
	commands := []room.Command{
		{Do: room.Change}, {Do: room.Start}, {Do: room.Pause}, {Do: room.Resume}, {Do: room.Rename, Student: 1, Name: "Ann"},
		{Do: room.Remove, Student: 2}, {Do: room.End}, {Do: room.Reveal}, {Do: room.Finish},
	}
	for _, command := range commands {
		command.Round = r.seen().Round + 1
		r.must(r.class.Command(teacher, command, nil))
		same(t, "saved by "+string(command.Do)+" for another round", r.settle(), "")
		command.Round--
		r.must(r.class.Command(teacher, command, nil))
		same(t, string(command.Do)+" did something", r.settle() != "", true)
		r.must(r.class.Command(teacher, command, nil))
		same(t, "saved by a second "+string(command.Do), r.settle(), "")
	}
}

func TestAStudentWhoSleepsKeepsTheirSeatAndIsPairedUntilTheyHaveMissedTwoRounds(t *testing.T) {
	r := table(t, 2)
	r.do(room.Start)
	r.must(r.move(1, "1"))
	before := text(r.view(1))
	r.sleep(1)
	same(t, "here, to the partner", r.view(2).Student(1).Here, false)
	r.join(1, "")
	same(t, "view", text(r.view(1)), before)

	r.sleep(1)
	for round, want := range []bool{true, true, false} {
		r.do(room.Reveal, room.Start)
		same(t, fmt.Sprint("paired in round ", round+2), r.plays(1), want)
	}
	r.join(1, "")
	r.do(room.Reveal, room.Start)
	same(t, "paired once back", r.plays(1), true)
}

func TestALatecomerJoinsTheNextRound(t *testing.T) {
	r := table(t, 2)
	r.do(room.Start)
	r.join(3, "")
	r.refused(r.move(3, "0"), "not in this round")
	r.do(room.Reveal)
	same(t, "rank", r.view(3).You.Rank, 0)
	r.do(room.Start)
	r.must(r.move(3, "0"))
	r.do(room.Finish)
	same(t, "rounds revealed", r.seen().Told, 2)
	same(t, "after the finish", r.class.Join(key(4), ""), lecture.ErrFinished)
}

func TestEachInTurnIsTheOddOneOutAndPlaysTheComputer(t *testing.T) {
	r, odd := table(t, 5), map[int]bool{}
	for range 5 {
		r.do(room.Start)
		r.wait(2)
		for id := 1; id <= 5; id++ {
			if partner := r.partner(id); partner.Student == 0 && partner.Done {
				odd[id] = true
			}
		}
		r.do(room.Reveal)
	}
	same(t, "odd ones out", len(odd), 5)
}

func TestAnAbsentStudentHoldsUpNobodyAndEarnsNothing(t *testing.T) {
	r := newRig(t, room.ClassOrder{Activity: "table", Terms: timeline.Terms{"human": "1,2;3,4", "cpu": "1,3;2,4"}}, 2)
	r.do(room.Start)
	r.must(r.move(1, "1"))
	r.do(room.Reveal)
	absent := r.place(2)
	same(t, "absent", absent.Absent && absent.Points == "0" && absent.Says != "", true)
	same(t, "the partner's points", r.view(1).You.Points, map[string]string{"0": "3", "1": "4"}[absent.Move])
	same(t, "the partner is absent", r.place(1).Absent, false)
}

func TestAChoiceCanBeChangedUntilTheEndAndASecondTapDoesNoHarm(t *testing.T) {
	r := table(t, 2)
	r.do(room.Start)
	for _, move := range []string{"0", "0", "1", "1"} {
		r.must(r.move(1, move))
		same(t, "choice", r.place(1).Move, move)
	}
	r.refused(r.move(1, "2"), "from 0 to 1")
	again := r.request(1, "1")
	r.do(room.End)
	r.refused(r.move(1, "0"), "not taking moves")
	r.do(room.Reveal)
	r.must(r.class.Move(key(1), again))
	r.refused(r.move(2, "0"), "not taking moves")
	r.do(room.Start)
	r.must(r.class.Move(key(1), again))
	same(t, "the next round has it", r.place(1).Done, false)
}

func TestSpeedEarnsNothing(t *testing.T) {
	r := race(t, 2)
	r.do(room.Start)
	r.must(r.move(1, "gamma"))
	r.wait(59)
	r.must(r.move(2, "gamma"))
	r.do(room.Reveal)
	first, last := r.view(1).You, r.view(2).You
	same(t, "points and ranks", fmt.Sprint(first.Points, last.Points, first.Rank, last.Rank), "551 1")
}

func TestNothingThatOthersReceiveDependsOnAMoveBeforeTheReveal(t *testing.T) {
	heard := func(moves ...string) (all []string) {
		r := newRig(t, room.ClassOrder{Activity: "table", Terms: dilemma, Computers: 1}, 2)
		r.do(room.Start, room.Reveal, room.Start)
		for _, move := range moves {
			r.must(r.move(2, move))
		}
		r.wait(2)
		r.do(room.End)
		for _, group := range r.seen().Present.Groups {
			same(t, "the moves that the teacher sees", group.Places[0].Move+group.Places[1].Move, "")
		}
		return []string{text(r.seen()), text(r.view(3))}
	}
	same(t, "views", text(heard("0")), text(heard("0", "1")))
}

func TestParIsASecretUntilTheRevealAndNotTheTeachersToSet(t *testing.T) {
	r := newRig(t, room.ClassOrder{Activity: "race", Terms: timeline.Terms{"field": "z", "par": "99"}}, 1)
	r.do(room.Start, room.End)
	same(t, "par was shown", strings.Contains(text(r.seen())+text(r.view(1)), `"par"`), false)
	r.do(room.Reveal)
	same(t, "par", r.view(1).Present.Terms["par"], "5")
}

func TestADrawForOtherTermsStartsNoRound(t *testing.T) {
	r := race(t, 1)
	draw := r.class.Draw()
	r.must(draw.Make(t.Context(), 1))
	r.must(r.command(room.Command{Do: room.Change, Terms: timeline.Terms{"field": "y"}}))
	same(t, "start", r.class.Command(teacher, room.Command{Do: room.Start}, draw), lecture.ErrNeedsDraw)
}

func TestAChoiceSavesOnlyItsGroupAndIsToldToFew(t *testing.T) {
	r := table(t, 10)
	r.do(room.Start)
	first, second := r.starter()
	r.class.News()
	r.must(r.move(first, "0"))
	same(t, "saved", r.settle(), "group 0")
	same(t, "news", text(r.class.News()), text(lecture.News{Keys: map[string]bool{key(first): true, key(second): true}, Teacher: true}))
	r.must(r.move(first, "1"))
	same(t, "saved after a change of mind", r.settle(), "group 0")
	same(t, "news of it", text(r.class.News()), text(lecture.News{Keys: map[string]bool{key(first): true}}))
}

func TestEveryoneInTheFullestClassHasAnAnimalOfTheirOwn(t *testing.T) {
	r := table(t, lecture.MostStudents)
	r.refused(r.class.Join("another", ""), "all the students")
	for id := lecture.MostStudents + 1; id <= lecture.MostJoins; id++ {
		r.must(r.class.Command(teacher, room.Command{Do: room.Remove, Student: id - lecture.MostStudents}, nil))
		r.must(r.class.Join(key(id), "Ann"))
	}
	r.must(r.command(room.Command{Do: room.Remove, Student: lecture.MostJoins}))
	r.refused(r.class.Join("another", ""), "all the students")
	names := map[string]bool{}
	for _, student := range r.seen().Students {
		names[student.Name] = true
		if !slices.Contains(room.Animals, student.Animal) || !strings.HasSuffix(student.Name, " "+student.Animal) || student.Named {
			t.Fatalf("%+v has no made-up name", student)
		}
	}
	same(t, "names", len(names), lecture.MostJoins)
}

func TestRealNamesAreUniqueAndTheTeachersIsFinal(t *testing.T) {
	r := newRig(t, room.ClassOrder{Activity: "table", RealNames: true}, 2)
	same(t, "named", r.view(1).You.Named, false)
	r.join(1, " Ann\n")
	r.join(2, "ann")
	r.join(2, "ann")
	r.join(1, "")
	same(t, "names", r.view(1).You.Name+"/"+r.view(2).You.Name, "Ann/ann (2)")
	r.must(r.command(room.Command{Do: room.Rename, Student: 2, Name: "Bob"}))
	r.restart()
	r.join(2, "ann")
	same(t, "name", r.view(2).You.Name, "Bob")
	r.refused(r.command(room.Command{Do: room.Rename, Student: 2, Name: " "}), "empty")
	r.refused(r.command(room.Command{Do: room.Rename, Student: 3, Name: "Cat"}), "no such student")
}

func TestARemovedStudentStaysOutAndTheComputerTakesTheirPlace(t *testing.T) {
	for _, r := range []*rig{table(t, 2), tournament(t)} {
		r.do(room.Start)
		removed, partner := r.starter()
		r.must(r.command(room.Command{Do: room.Remove, Student: removed}))
		r.wait(2)
		group, _ := r.group(partner)
		same(t, "the computer has moved", group.Places[0].Student == 0 && (group.Places[0].Done || len(group.Moves) > 0), true)
		r.restart()
		r.join(removed, "")
		r.refused(r.move(removed, "0"), "removed")
		r.do(room.Reveal, room.Start)
		same(t, "out", r.view(removed).You.Removed && !r.plays(removed) && r.seen().Size == 1, true)

		r.must(r.command(room.Command{Do: room.Remove, Student: partner}))
		r.do(room.Reveal)
		same(t, "groups with nobody in them", len(r.seen().Present.Groups), 0)
		r.refused(r.command(room.Command{Do: room.Start}), "no student")
	}
}

func TestLimits(t *testing.T) {
	r := table(t, 1)
	for words, order := range map[string]room.ClassOrder{
		"teacher's key":     {Activity: "table"},
		"no activity":       {Key: teacher, Activity: "chess"},
		"computer students": {Key: teacher, Activity: "table", Computers: lecture.MostComputers + 1},
		"partners":          {Key: teacher, Activity: "table", Terms: timeline.Terms{"partners": "few"}},
		"terms may have":    {Key: teacher, Activity: "table", Terms: timeline.Terms{"x": strings.Repeat("x", lecture.LongestTerms)}},
	} {
		_, err := lecture.New(catalogue.Activities(), order, strings.ToUpper, 1)
		r.refused(err, words)
	}
	for range lecture.MostRounds {
		r.do(room.Start)
		r.refused(r.move(1, strings.Repeat("0", lecture.LongestMove)), "at most")
		r.do(room.Reveal)
	}
	r.refused(r.command(room.Command{Do: room.Start}), "all the rounds")
}

func TestAClassThatLacksAPartIsRefused(t *testing.T) {
	r := table(t, 2)
	r.do(room.Start, room.Reveal, room.Start)
	same(t, "parts", len(r.disk), 5)
	for name := range r.disk {
		damaged := maps.Clone(r.disk)
		delete(damaged, name)
		_, err := lecture.Load(catalogue.Activities(), damaged)
		same(t, "refused without "+name, err != nil, true)
	}
}
