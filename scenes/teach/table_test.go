package teach_test

import (
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

// playTable returns a teacher, and students who are in round 1 of a classic.
func playTable(t *testing.T, classic string, count int) (teacher *scenetest.Player, students []*scenetest.Player) {
	teacher = scenetest.Start(t, games.All()...)
	teacher.Tap("Teach", "A table", classic)
	link := teacher.OpenClass("Open the class")
	for range count {
		student := teacher.OtherDevice().Join(link)
		student.Await("You are in")
		students = append(students, student)
	}
	teacher.TapWhenReady("Start round 1")
	for _, student := range students {
		student.Await("Choose a card")
	}
	return teacher, students
}

func choose(student *scenetest.Player, move string) {
	student.TapWhenReady(move)
	student.Await("You chose " + move + ". You can still change it")
}

func TestTheLastChoiceCountsThroughADoubleTapAndAReload(t *testing.T) {
	teacher, students := playTable(t, "Prisoner's dilemma", 2)
	students[0].DoubleTap("Cooperate")
	choose(students[0], "Defect")
	students[0].Restart()
	students[0].Await("You chose Defect")
	choose(students[1], "Cooperate")
	teacher.Await("2 of 2 have chosen")
	teacher.TapWhenReady("Reveal this round")
	students[0].Await("You chose Defect and earned 5")
	students[1].Await("You chose Cooperate and earned 0")
	teacher.Await("Round 1: 2 choices.")
}

func TestTheMixLeavesOutTheAbsentAndTheOddOnesPartner(t *testing.T) {
	teacher, students := playTable(t, "Stag hunt", 3)
	choose(students[0], "Stag")
	choose(students[1], "Hare")
	teacher.TapWhenReady("Reveal this round")
	teacher.Await("Round 1: 2 choices. Left out: 1 absent, 1 computer partner.")
	students[2].Await("was played for you, for no points")
}

func TestTheTableCanBeChangedBetweenRounds(t *testing.T) {
	teacher, students := playTable(t, "Prisoner's dilemma", 1)
	choose(students[0], "Defect")
	teacher.TapWhenReady("Reveal this round", "Change", "Matching pennies", "Use this", "Start round 2")
	choose(students[0], "Heads")
	teacher.TapWhenReady("Reveal this round")
	teacher.Await("Round 2: 1 choice.")
}
