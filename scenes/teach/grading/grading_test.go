package grading_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/disk"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/teach/grading"
)

const canvasList = "Student,ID,Section,Lab one (55),Lab two (56)\nPoints Possible,,,10,10\nAnn,101,A,7,\nBea,102,A,,\nCy,103,A,,\n"

// teacher has a desktop, with a field, a class list and a download of scripts.
type teacher struct {
	*scenetest.Player
	home string
}

func newTeacher(t *testing.T) teacher {
	p := teacher{Player: scenetest.Start(t, games.All()...)}
	p.home = p.OnDesktop()
	p.write("reef.field", "..c\n")
	p.write("class.csv", canvasList)
	p.zip("scripts.zip", "ann_101_1_reef.script", "east\ndelta\n", "bea_102_2_reef.script", "east\nfire\n")
	return p
}

func (p teacher) path(name string) string { return filepath.Join(p.home, name) }

func (p teacher) zip(name string, files ...string) { scenetest.WriteZip(p.T, p.path(name), files...) }

func (p teacher) write(name, text string) {
	if err := os.WriteFile(p.path(name), []byte(text), 0o644); err != nil {
		p.T.Fatal(err)
	}
}

func (p teacher) read(name string) string {
	p.T.Helper()
	data, err := os.ReadFile(p.path(name))
	if err != nil {
		p.T.Fatal(err)
	}
	return string(data)
}

func (p teacher) drop(names ...string) {
	p.T.Helper()
	var paths []string
	for _, name := range names {
		paths = append(paths, p.path(name))
	}
	if !p.App.DropPaths(paths) {
		p.T.Fatalf("%v was not taken", names)
	}
	p.Wait(0.5)
}

// tap waits for each control, since most follow from work off the game loop.
func (p teacher) tap(names ...string) {
	p.T.Helper()
	for _, name := range names {
		p.Until(name, func() bool { return p.Has(name) })
		p.Wait(0.4)
		p.Reach(name)
	}
}

// expectTidyAtEverySize is for the states that the tour cannot stop at.
func (p teacher) expectTidyAtEverySize() {
	p.T.Helper()
	for _, size := range slices.Backward(scenetest.Sizes) {
		p.App.Resize(size, 1)
		p.ExpectTidy()
	}
}

func (p teacher) awaitEnd() {
	p.T.Helper()
	p.Until("the job to end", func() bool { return p.Has("Grade again") })
}

func (p teacher) grade(names ...string) {
	p.T.Helper()
	p.drop(names...)
	p.tap("Grade")
	p.awaitEnd()
}

func (p teacher) gradeAtConsole(out string) {
	o := scriptmarks.Options{
		Fields: []string{p.path("reef.field")}, Paths: []string{p.path("scripts.zip")},
		ByStudent: true, ClassList: p.path("class.csv"), Column: "Lab one", Out: p.path(out),
	}
	if _, err := scriptmarks.Grade(p.T.Context(), disk.FS{}, o, nil); err != nil {
		p.T.Fatal(err)
	}
}

func (p teacher) awaitBrowsed(name string) {
	p.T.Helper()
	p.Until(name, func() bool { return p.Machine.Browsed(p.path(name)) })
}

func TestHomeworkIsGradedAsAtTheConsoleAndItsUploadWarnsOfMarksThatItReplaces(t *testing.T) {
	p := newTeacher(t)
	p.App.Follow("#field=..c")
	p.tap("Set as homework")
	p.Type("Reef")
	p.tap("Set it", "Close", "Menu", "Teach", "Grading")
	p.Await("Reef: 1 mine, handed in as reef.script")
	p.tap("Choose a download", "scripts.zip", "Choose")
	p.Await("From Canvas, with the work of 2 students. It looks like mine scripts.")
	p.tap("Choose a class list", "class.csv", "Choose")
	p.Await("Choose the assignment's column")
	if p.Has("Grade") {
		t.Fatal("it would grade with no column")
	}
	p.tap("Choose the column", "Lab one (55)", "Grade")
	p.awaitEnd()
	p.Expect("2 of 3 students marked", "2 to look at", "Does not run", "fire", "nothing was handed in")
	if p.Find("Bea").Y > p.Find("Cy").Y || p.Find("Cy").Y > p.Find("Ann").Y {
		t.Error("what needs a look is not on top")
	}
	p.gradeAtConsole("console")
	for _, name := range []string{"grades.csv", "upload.csv"} {
		if got, want := p.read("Quartet marks/reef/"+name), p.read("console/"+name); got != want {
			t.Errorf("%s has\n%s\nand the console's\n%s", name, got, want)
		}
	}
	p.tap("Open the pages")
	p.awaitBrowsed("Quartet marks/reef/index.html")
	p.tap("Save the file to upload")
	p.Expect(`"Ann" (id "101") has the mark "7" on the site`)
	p.tap("Save upload.csv", "Save")
	p.Await("Saved reef-upload.csv")
	if p.read("reef-upload.csv") != p.read("console/upload.csv") {
		t.Error("another file was saved")
	}
}

func TestAnotherDownloadNeverReplacesAnAssignmentUnasked(t *testing.T) {
	p := newTeacher(t)
	p.grade("scripts.zip", "reef.field")
	first := p.read("Quartet marks/reef/grades.csv")
	p.zip("scripts.zip", "ann_101_7_reef.script", "north\n")
	p.drop("scripts.zip", "reef.field")
	p.Press("Enter")
	p.tap("Grade")
	p.awaitEnd()
	if p.read("Quartet marks/reef/grades.csv") != first || p.read("Quartet marks/reef 2/grades.csv") == first {
		t.Error("the second assignment has no folder of its own")
	}
}

func TestAConsolesFolderIsListedAfterARestartAndTakesLateWork(t *testing.T) {
	p := newTeacher(t)
	p.gradeAtConsole("console")
	p.drop("console")
	p.Await("2 of 3 students marked")
	p.Restart()
	p.write("reef.field", "the folder has kept the field")
	p.zip("late.zip", "cy_LATE_103_3_reef.script", "east\ndelta\n")
	p.tap("Teach", "console", "Grade again", "Another download", "late.zip", "Choose")
	p.Await("This download is added")
	p.tap("Grade")
	p.awaitEnd()
	p.Expect("3 of 3 students marked", "late; reef scores")
	if !strings.Contains(p.read("console/upload.csv"), "Lab one (55)") {
		t.Error("the column was forgotten")
	}
}

func TestAFolderThatKeptNoSummaryShowsItsMarks(t *testing.T) {
	p := newTeacher(t)
	p.gradeAtConsole("old")
	if err := os.RemoveAll(p.path("old/saved")); err != nil {
		t.Fatal(err)
	}
	p.drop("old")
	p.Await("2 of 3 students marked")
	p.tap("Ann")
	p.Expect("Grade again to play the scripts")
}

func TestADamagedFolderOfMarksIsNotTakenForADownload(t *testing.T) {
	p := newTeacher(t)
	p.gradeAtConsole("marks")
	p.write("marks/saved/class/register.json", "{")
	p.drop("marks")
	p.Await("this is damaged")
}

func TestAScriptPlaysBesideTheTeachersWorkAndLeadsBackToItsRow(t *testing.T) {
	p := newTeacher(t)
	var files []string
	for i := range 40 {
		files = append(files, fmt.Sprintf("S%02d/reef.script", i), "east\ndelta\n")
	}
	p.zip("scripts.zip", files...)
	p.App.Follow("#field=c..&script=west;gamma")
	own := p.Link()
	p.grade("scripts.zip", "reef.field")
	p.App.SaveNow()
	kept := len(p.App.Library().Cards())
	p.Press("PageDown", "PageDown")
	p.Wait(1)
	place := p.Find("S22")
	p.tap("S22", "Play reef")
	p.Await("S22, reef")
	p.Expect("east", "delta")
	p.Wait(3)
	p.Press("Escape")
	p.Wait(1)
	if now := p.Find("S22"); math.Abs(now.Y-place.Y) > place.H || len(p.App.Library().Cards()) != kept {
		t.Errorf("the row went from %v to %v, and Your games from %d to %d", place, now, kept, len(p.App.Library().Cards()))
	}

	p.tap("S22", "Play reef", "north", "Back to marks")
	if len(p.App.Library().Cards()) != kept+1 {
		t.Error("the script that the teacher changed is not in Your games")
	}
	p.App.Open("mines")
	p.Wait(1)
	if now := p.Link(); now != own {
		t.Errorf("the Sandbox had %s, and has %s", own, now)
	}
}

func TestStopSaysSoAndGradeAgainFinishesWhileAnotherScreenIsShown(t *testing.T) {
	p := newTeacher(t)
	p.drop("scripts.zip", "reef.field")
	p.Until("the survey", func() bool { return p.Has("Grade") })
	release := p.Slowly(func() { p.Tap("Grade") })
	p.Wait(0.5)
	p.expectTidyAtEverySize()
	p.Tap("Stop")
	release()
	p.Expect("Stopped.", "no marks yet")
	p.expectTidyAtEverySize()
	p.Restart()
	p.tap("Teach", "reef")
	p.Await("did not finish")
	p.tap("Grade again")
	p.Until("the survey", func() bool { return p.Has("Grade") })
	release = p.Slowly(func() { p.Tap("Grade") })
	p.Tap("Menu")
	release()
	p.Await("The marks of “reef” are ready")
	p.tap("Teach")
	p.Await("2 of 2 students marked")
}

func TestBadInputIsRefusedInTheWindowsWords(t *testing.T) {
	p := newTeacher(t)
	p.write("all.7z", "7z")
	p.zip("loose.zip", "a.script", "north", "b.script", "north")
	p.write("bad.csv", "no,header\n")
	for _, c := range [][]string{{"choose the course site's whole download", "all.7z"}, {"no student's work is here", "loose.zip"}, {"no header", "scripts.zip", "bad.csv"}} {
		p.App.Open("teach")
		p.App.Turn("Grading")
		p.drop(c[1:]...)
		p.Await(c[0])
		p.ExpectNot("--", "command")
		if p.Has("Grade") {
			t.Errorf("%v can be graded", c[1:])
		}
	}
}

func TestAStarterKitIsSavedAsAZip(t *testing.T) {
	p := newTeacher(t)
	p.tap("Teach", "Grading", "Starter kits", "Java", "Save")
	p.Await("Saved triangles-java.zip")
	data := p.read("triangles-java.zip")
	kit, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil || len(kit.File) != 2 || kit.File[0].Name != "Bot.java" {
		t.Errorf("the kit is %v, %v", kit, err)
	}
}

// The bots have no Python here, so that nothing is run: a real window runs real ones, in cmd/internal/uitest.
func TestBotsThatCannotBeConfinedRunOnlyWithConsent(t *testing.T) {
	usual := *grading.CanConfine
	*grading.CanConfine = func() error { return errors.New("programs can be confined only on Linux") }
	t.Cleanup(func() { *grading.CanConfine = usual })
	t.Setenv("PATH", "")
	p := newTeacher(t)
	p.zip("bots.zip", "Ann/bot.py", "import socket\n", "Bea/bot.py", "import socket\n")
	p.drop("bots.zip")
	p.Await("It looks like Triangles bots")
	p.tap("Grade")
	p.Expect("They could read, change or send anything that you can")
	p.expectTidyAtEverySize()
	p.Press("Enter")
	if _, err := os.Stat(p.path("Quartet marks")); err == nil || !p.Has("Grade") {
		t.Fatal("Enter was no safe answer")
	}
	p.tap("Grade", "Run them anyway")
	p.awaitEnd()
	p.Expect("0 of 2 students marked", "Not graded", "no working python3 is installed")
	p.tap("1 warning")
	p.Expect("The bots run unconfined")
	p.tap("Close", "Tournament", "Run the tournament")
	p.Expect("Run the bots unprotected?")
}
