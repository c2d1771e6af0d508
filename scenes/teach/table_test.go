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
	teacher.EndRound("Reveal this round")
	teacher.Await("Round 1: 2 choices. Left out: 1 absent, 1 computer partner.")
	students[2].Await("was played for you, for no points")
}

func TestTheTableCanBeChangedBetweenRounds(t *testing.T) {
	teacher, students := playTable(t, "Prisoner's dilemma", 1)
	choose(students[0], "Defect")
	teacher.EndRound("Reveal this round")
	teacher.TapWhenReady("Change", "Matching pennies", "Use this", "Start round 2")
	choose(students[0], "Heads")
	teacher.EndRound("Reveal this round")
	teacher.Await("Round 2: 1 choice.")
}

func TestARoundInWhichFewHaveChosenIsNotEndedByEnterAlone(t *testing.T) {
	teacher, students := playTable(t, "Chicken", 1)
	teacher.Until("the button", func() bool { return teacher.Has("Reveal this round") })
	teacher.Press("Enter")
	teacher.Expect("So far 0 of 1 have chosen")
	teacher.Press("Enter")
	choose(students[0], "Swerve")
	teacher.Await("1 of 1 have chosen")
	teacher.TapWhenReady("Reveal this round")
	teacher.Await("Round 1 revealed")
}

func TestAStudentsOpenTableGivesWayToTheReveal(t *testing.T) {
	teacher, students := playTable(t, "Chicken", 1)
	choose(students[0], "Swerve")
	students[0].TapWhenReady("The table")
	students[0].Expect("From your side")
	teacher.EndRound("Reveal this round")
	students[0].Await("You chose Swerve and earned")
	students[0].ExpectNot("From your side")
}

func TestAStudentsHelpIsOfTheClassAndLeadsNowhereElse(t *testing.T) {
	_, students := playTable(t, "Chicken", 1)
	students[0].TapWhenReady("Help")
	students[0].Expect("Each round you have a partner")
	students[0].ExpectNot("Rock", "Learn by playing")
}

func TestLeadersWhoAreLevelAndCutOffAreCountedAndAllCanBeShown(t *testing.T) {
	teacher, _ := playTable(t, "Chicken", 5)
	teacher.EndRound("Reveal this round")
	teacher.Await("and 2 more with 0")
	teacher.TapWhenReady("All")
	teacher.Expect("Standings")
}
