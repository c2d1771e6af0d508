package teach_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quartet/engine/room"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

// plan returns a teacher in the dialog of a mine race, on a field that "east" and "delta" clear.
func plan(t *testing.T) *scenetest.Player {
	teacher := scenetest.Start(t, games.All()...)
	teacher.App.Follow("#field=.../..e/...&script=alpha")
	teacher.Tap("Menu", "Teach", "A mine race", "My field")
	return teacher
}

// gather returns a class of one student, who is called One, and its link.
func gather(t *testing.T) (teacher, one *scenetest.Player, link string) {
	teacher = plan(t)
	link = teacher.OpenClass("Open the class")
	one = teacher.OtherDevice().Join(link)
	teacher.TapWhenReady("Students", "Student 1")
	teacher.Type("One\n")
	teacher.TapWhenReady("Close")
	one.Await("One")
	return teacher, one, link
}

func clearTheField(student *scenetest.Player) {
	student.TapWhenReady("east", "delta")
	student.Await("The teacher has this.")
}

func TestAClassOutlastsReloadsAndIsKeptWithARowForEachStudentAndRound(t *testing.T) {
	teacher, one, link := gather(t)
	teacher.TapWhenReady("Start round 1")
	clearTheField(one)
	late := teacher.OtherDevice().Join(link)
	late.Await("play from the next round")

	one.Restart()
	teacher.Restart()
	teacher.Await("1 of 1 have a script")
	teacher.TapWhenReady("End this round", "End it anyway", "Reveal this round")
	one.Await("One: 3 points, place 1 of 2")
	teacher.TapWhenReady("Start round 2")
	clearTheField(late)
	teacher.TapWhenReady("More", "Finish the class", "Finish")
	one.Await("The class is over")
	teacher.TapWhenReady("Close the class")
	teacher.Until("the host to stop", func() bool { return !teacher.Net.Listening() })

	teacher.Restart()
	teacher.Folder = t.TempDir()
	teacher.TapWhenReady("Teach", "Past classes")
	teacher.Press("Tab", "Enter")
	teacher.Await("Round 2 of 2")
	teacher.TapWhenReady("Earlier round", "Save results", "Save")
	teacher.Await("Saved results-a-mine-race.csv")
	text, err := os.ReadFile(filepath.Join(teacher.Folder, "results-a-mine-race.csv"))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(text), "\ufeff"))).ReadAll()
	var statuses []string
	for _, row := range rows {
		statuses = append(statuses, row[5])
	}
	if got := strings.Join(statuses, "|"); got != "status|played|not in this round|absent|played" || err != nil {
		t.Fatalf("%v, in\n%s", err, text)
	}
	if script := rows[1][len(rows[1])-1]; script != "east delta" {
		t.Errorf("the script is %q", script)
	}
}

func TestARevealedRoundIsKeptEvenIfTheClassIsNeverFinished(t *testing.T) {
	teacher, _, _ := gather(t)
	teacher.TapWhenReady("Start round 1", "End this round", "End it anyway", "Reveal this round")
	teacher.Await("Par is")
	teacher.Net.Cut(true)
	teacher.Await("Reconnecting")
	teacher.TapWhenReady("More", "Give up the class", "Give it up", "Your games")
	teacher.Await("1 round")
}

func TestAClassIsPastOnlyOnceItIsOver(t *testing.T) {
	teacher, _, _ := gather(t)
	teacher.TapWhenReady("Start round 1", "End this round", "End it anyway", "Reveal this round")
	teacher.Await("Par is")
	teacher.TapWhenReady("Menu", "Teach")
	if teacher.Await("Back to"); teacher.Has("Past classes") {
		t.Error("a class that is going on is offered as past")
	}
	teacher.TapWhenReady("Menu")
	teacher.Press("r")
	teacher.TapWhenReady("More", "Finish the class", "Finish", "Close the class", "Teach", "Past classes")
	teacher.Await("A mine race")
}

func TestARaceWithTimeLeftIsNotEndedByOnePress(t *testing.T) {
	teacher, one, _ := gather(t)
	teacher.TapWhenReady("Start round 1")
	clearTheField(one)
	teacher.Await("1 of 1 have a script")
	teacher.TapWhenReady("End this round")
	teacher.Await("left to work")
	teacher.Press("Enter")
	teacher.Wait(1)
	teacher.ExpectNot("End the round already?", "has ended")
}

func TestTheQuestionAboutEndingFollowsTheRound(t *testing.T) {
	teacher, one, _ := gather(t)
	teacher.TapWhenReady("More", "Copy your own link", "Start round 1", "End this round")
	teacher.Await("So far 0 of 1 have a script")
	clearTheField(one)
	teacher.Await("So far 1 of 1 have a script")

	other := teacher.OtherDevice().Join(teacher.Clipboard)
	other.TapWhenReady("End this round", "End it anyway")
	if teacher.Await("has ended meanwhile"); teacher.Has("End it anyway") {
		t.Error("a round that has ended can be ended")
	}
}

func TestTheTimerRunsUnderADialog(t *testing.T) {
	teacher, _, _ := gather(t)
	teacher.TapWhenReady("Start round 1")
	header := regexp.MustCompile(`Round 1 +\d+:\d\d`)
	timer := func() string { return header.FindString(strings.Join(teacher.App.Stage().Outline().Text, "|")) }
	teacher.Until("the timer", func() bool { return timer() != "" })
	teacher.TapWhenReady("Students")
	before := timer()
	teacher.Until("the timer to go on", func() bool { return timer() != before })
}

func TestASecondPressDoesNotTakeTheNextStep(t *testing.T) {
	teacher, _, _ := gather(t)
	teacher.TapWhenReady("Start round 1")
	teacher.Await("have a script")
	if teacher.Has("End this round") {
		t.Error("the round can be ended by the press that started it")
	}
}

func TestAStudentIsToldOfAPause(t *testing.T) {
	teacher, one, _ := gather(t)
	teacher.TapWhenReady("Start round 1", "Pause")
	one.Await("The teacher has paused the round")
	teacher.TapWhenReady("Resume")
	one.Until("the round to go on", func() bool { return !one.Sees("paused") })
	clearTheField(one)
}

func TestARemovedStudentIsToldAndStaysOutAfterAReload(t *testing.T) {
	teacher, one, link := gather(t)
	teacher.TapWhenReady("Students", "Remove One", "Remove")
	one.Await("has removed you")
	one.Restart()
	one.App.Follow(link)
	one.Await("has removed you")
	teacher.Await("Nobody has joined yet")
}

func TestAStudentsOwnNameIsShownOnlyIfTheTeacherAsks(t *testing.T) {
	for _, asks := range []bool{false, true} {
		teacher := plan(t)
		if asks {
			teacher.Reach("Ask for real names")
		}
		link, student := teacher.OpenClass("Open the class"), teacher.OtherDevice()
		student.App.Names[0] = "Nickname"
		student.Join(link)
		if asks {
			student.TapWhenReady("Your real name")
			student.Type("Student Number One\n")
		}
		teacher.TapWhenReady("Students")
		teacher.Until("the student", func() bool { return teacher.Has("Student 1") && teacher.Sees("Student Number One") == asks })
		teacher.ExpectNot("Nickname")
	}
}

func TestTheTeachersKeyIsNeverOnTheProjectorButRunsTheClassFromElsewhere(t *testing.T) {
	teacher, one, link := gather(t)
	teacher.TapWhenReady("More", "Copy your own link")
	own, _ := room.ParseInvitation(teacher.Clipboard)
	remote := teacher.OtherDevice().Join(teacher.Clipboard)
	remote.TapWhenReady("Start round 1")
	one.Await("Round 1")
	teacher.TapWhenReady("More")
	if shown := fmt.Sprint(teacher.App.Stage().Outline(), teacher.App.Stage().Mirror(), link); own.Key == "" || strings.Contains(shown, own.Key[:8]) {
		t.Errorf("the key %q is in %s", own.Key, shown)
	}
}

func TestAStudentWhoGaveNoRealNameIsAskedAgainAfterTheRound(t *testing.T) {
	teacher := plan(t)
	teacher.Reach("Ask for real names")
	student := teacher.OtherDevice().Join(teacher.OpenClass("Open the class"))
	teacher.Await("1 here, 1 with no name yet")
	teacher.TapWhenReady("Start round 1")
	student.Await("Give your real name after this round")
	teacher.TapWhenReady("End this round", "End it anyway", "Reveal this round")
	student.Await("Your teacher asks for your real name")
}

func TestTheMenuLeadsBackToTheClassThatWasJustLeft(t *testing.T) {
	teacher := plan(t)
	teacher.OpenClass("Open the class")
	teacher.TapWhenReady("Menu", "Teach", "A table")
	second, _ := room.ParseInvitation(teacher.OpenClass("Open the class"))
	teacher.TapWhenReady("Menu", "Your class "+room.Spaced(second.Code))
	teacher.Expect("Prisoner's dilemma")
}
