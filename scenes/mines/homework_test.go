package mines

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quartet/engine/mines/homework"
	"quartet/engine/text/textfile"
	"quartet/scenes/dev/scenetest"
)

const reef = "#game=homework&title=Reef&briefing=Clear+it.&field=..c&name=reef"

// setHomework fills in the form afresh, for the field in the Sandbox.
func setHomework(p *scenetest.Player, title, briefing string) {
	p.Tap("Save", "Set as homework")
	for box, text := range map[string]string{"Title": title, "Briefing": briefing} {
		p.Wait(0.4)
		p.Reach(box)
		p.Press("Ctrl+A", "Backspace")
		p.Type(text)
	}
	p.Tap("Set it")
}

// saveWith presses a button, accepts the name that is offered, and returns the file, which must have that name.
func saveWith(p *scenetest.Player, button, name string) textfile.File {
	p.T.Helper()
	p.Folder = p.T.TempDir()
	p.Wait(0.4)
	p.Reach(button)
	p.Press("Enter")
	p.Await("Saved " + name)
	file, err := textfile.Open(filepath.Join(p.Folder, name))
	if err != nil {
		p.T.Fatal(err)
	}
	return file
}

// answer opens a homework for the first time, and writes its script.
func answer(p *scenetest.Player, link, script string) {
	p.T.Helper()
	p.App.Follow(link)
	p.Wait(0.4)
	p.Tap("OK", "Script")
	p.Press("Ctrl+A")
	p.Type(script)
	p.Press("Escape")
}

func expectScript(p *scenetest.Player, want string) {
	p.T.Helper()
	p.Settle()
	if got := p.App.Open("mines").All()[3].View.(*homeworkTab).Now().Script; got != want {
		p.T.Fatalf("the script is %q, not %q", got, want)
	}
}

func TestHomeworkGoesFromTheTeacherToAStudentAndBack(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(teacher *scenetest.Player) {
		teacher.App.Follow("#field=..c&script=east;delta")
		setHomework(teacher, "Week 3: Récif", "Clear it.\nBy Friday.")
		teacher.Expect("save week_3_recif.field")
		handout := saveWith(teacher, "Save the file", "week_3_recif-homework.txt")
		if field := saveWith(teacher, "Save the field", "week_3_recif.field"); field.Text != "..c\n" {
			t.Errorf("the field is %q", field.Text)
		}
		if strings.Contains(handout.Text, "delta") {
			t.Errorf("the teacher's script is in %s", handout.Text)
		}

		student := scenetest.Start(teacher.T, Game())
		student.App.Resize(teacher.App.Stage().Pixels(), 1)
		student.App.Drop([]textfile.File{handout})
		student.Expect("Week 3: Récif", "Clear it. By Friday.")
		student.Tap("OK", "gamma", "Hand in")
		student.Expect("scores pass (5)")
		if script := saveWith(student, "Save the script", "week_3_recif.script"); script.Text != "gamma\n" {
			t.Errorf("the script is %q", script.Text)
		}
	})
}

func TestHomeworkHasNoWayToTheSolver(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow(reef + "&script=gamma&tab=Sandbox")
	p.Tap("OK")
	for _, control := range []string{"Hint", "Best script", "Paint", "Save", "Hand out"} {
		if p.Has(control) {
			t.Errorf("there is a %s", control)
		}
	}
	p.Press("h", "p", "Ctrl+Z")
	p.ExpectNot("Searching", "Hint:")
	expectScript(p, "")
	p.Tap("Sandbox")
	p.Expect("0 mines")
}

func TestEachHomeworkKeepsItsOwnScript(t *testing.T) {
	scripts := map[string]string{
		reef: "gamma",
		strings.Replace(reef, "Reef", "Shoal", 1):       "east",
		strings.Replace(reef, "..c", "c..", 1):          "west",
		strings.Replace(reef, "Clear+it", "Hurry", 1):   "north",
		strings.Replace(reef, "name=reef", "name=b", 1): "south",
	}
	p := scenetest.Open(t, Game())
	for link, script := range scripts {
		answer(p, link, script)
	}
	answer(p, reef+"2", "beta")
	for range 2 {
		for link, script := range scripts {
			p.App.Follow(link)
			p.Press("Ctrl+Z") // which must not lead to the homework before
			expectScript(p, script)
		}
		p.Restart()
	}
	if kept := len(p.App.Library().Cards()); kept != len(scripts)+1 {
		t.Errorf("Your games has %d entries", kept)
	}
	p.OpenListed("Shoal", "Continue")
	p.Expect("1 east")
}

func TestACorrectedHomeworkOpensWithTheStudentsScript(t *testing.T) {
	for _, correction := range [][2]string{{"Reef", "Shoal"}, {"..c", "c.."}, {"Clear+it", "Hurry"}} {
		corrected := strings.Replace(reef, correction[0], correction[1], 1)
		p := scenetest.Open(t, Game())
		answer(p, reef, "east")
		p.App.Follow(corrected)
		p.Expect("Your script is carried over from “Reef”")
		p.Restart()
		expectScript(p, "east")
		p.Tap("delta")

		for _, kept := range [][2]string{{reef, "east"}, {corrected, "east delta"}} {
			p.App.Follow(kept[0])
			expectScript(p, kept[1])
			p.ExpectNot("carried over")
		}
		p.App.Follow(reef + "2")
		expectScript(p, "")
		p.ExpectNot("carried over")
	}
}

func TestASecondWindowFindsTheScriptAndOverwritesNothing(t *testing.T) {
	p := scenetest.Open(t, Game())
	answer(p, reef, "east")
	other := p.SecondWindow()
	other.App.Follow(reef)
	other.Tap("delta")
	other.App.SaveNow()
	p.Until("the other window's step", func() bool { return p.Sees("east delta") })
	p.App.Follow(reef)
	expectScript(p, "east delta")
}

func TestSharedHomeworkIsTheSameHomeworkWithNoScript(t *testing.T) {
	p := scenetest.Open(t, Game())
	answer(p, reef, "gamma")
	if p.Tap("Share"); p.Has("Title") {
		t.Error("it can be retitled, which would make it another homework")
	}
	p.Tap("Copy link")
	fromScreen := p.Clipboard
	p.OpenListed("Reef", "Share")
	p.Tap("Copy link")
	if fromScreen != reef || p.Clipboard != reef {
		t.Errorf("the links are %s and %s", fromScreen, p.Clipboard)
	}
}

func TestTheHomeworkTabIsThereOnlyWithHomework(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.ExpectNot("Homework")
	answer(p, reef, "gamma")
	p.Restart()
	p.Tap("Mine clearing")
	p.Expect("Homework", "1 gamma")
	p.OpenListed("Reef", "Delete")
	p.Tap("Delete for good", "Menu", "Mine clearing")
	p.ExpectNot("Homework")
	p.Press("t", "t", "t", "t")
	p.Expect("Sample mission")
}

func TestAScriptFileGoesIntoTheHomeworkOnlyWithConsent(t *testing.T) {
	p := scenetest.Open(t, Game())
	answer(p, reef, "west")
	p.Folder = t.TempDir()
	if err := os.WriteFile(filepath.Join(p.Folder, "reef.script"), []byte("gamma\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Tap("Open", "reef.script", "Open", "Cancel")
	expectScript(p, "west")
	drop(p, "gamma\n")
	p.Tap("Replace")
	p.Await("pass (5)")
	p.Tap("Undo")
	expectScript(p, "west")
	drop(p, "a.b.c")
	p.Expect("5×1, 3 mines", "Best script")
}

func TestHandInSaysWhatIsWrongWithAScript(t *testing.T) {
	p := scenetest.Open(t, Game())
	answer(p, reef, "gamma\nnorht")
	p.Tap("Hand in")
	p.Expect("mistake on line 2, so it scores 0")
}

func TestAHandInScoresWhatTheScreenSaid(t *testing.T) {
	p := scenetest.Open(t, Game())
	answer(p, reef, "gamma\n ")
	p.Tap("Hand in")
	p.Expect("pass (5)")
	if saved := saveWith(p, "Save the script", "reef.script"); saved.Text != "gamma\n" {
		t.Errorf("%q has a step more", saved.Text)
	}
}

func TestTheFormKeepsItsWordsAndRefusesWhatCannotBeSet(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("#field=a.a.a.a.a")
	p.Await("No script can pass")
	setHomework(p, " ", "Some words")
	p.Expect("Give the homework a title", "Best script. No script can pass")
	p.Tap("Title")
	p.Type(strings.Repeat("x", 60))
	p.Tap("Set it")
	p.Expect("61 of 60", "A title has at most 60")
	p.Restart()
	p.Tap("Mine clearing", "Set as homework")
	p.Expect("Some words")
}

func TestTheNameIsTheFieldsUnlessOneIsTypedAndAClashIsPointedOut(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Drop([]textfile.File{textfile.New("Lab 1.field", "..c")})
	setHomework(p, "First", "")
	p.Expect("save Lab_1.field")
	p.App.Drop([]textfile.File{textfile.New("lab 1.field", "c..")})
	setHomework(p, "Second", "")
	p.Expect("You have set “First” on another field")
	p.Tap("Cancel", "Name of its files")
	p.Type("../lab 2")
	p.Press("Ctrl+Enter")
	p.Expect("save lab_2.field")

	p.Restart()
	p.OpenListed("First", "Continue")
	p.Tap("OK", "Hand out")
	p.Expect("Each student hands in Lab_1.script", "save Lab_1.field")
}

func TestSettingAHomeworkTwiceMakesOne(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("#field=..c")
	setHomework(p, "Reef", " Two  lines \n\nof words\n")
	p.Tap("Share the link", "Copy link", "Close", "gamma", "Sandbox", "Set as homework", "Set it")
	expectScript(p, "gamma")
	p.Restart()
	p.App.Follow(p.Clipboard)
	expectScript(p, "gamma")
}

func TestABrokenHomeworkLinkChangesNothing(t *testing.T) {
	for link, problem := range map[string]string{
		"#game=homework&title=Reef&field=..c":                                 "all of the link was copied",
		"#game=homework&field=.c&name=reef":                                   "middle",
		reef + "&briefing=" + strings.Repeat("é", homework.LongestBriefing+1): "at most 2000 characters",
	} {
		p := scenetest.Open(t, Game())
		p.App.Follow(link)
		p.Await("That link is broken")
		p.Expect(problem)
		p.ExpectNot("Homework")
	}
}

func TestTheLongestWordsFitEveryWindow(t *testing.T) {
	title, briefing := strings.Repeat("Minefields", 6), strings.Repeat("Clear it. ", homework.LongestBriefing/10)
	link := "#game=homework&field=..c&title=" + title + "&briefing=" + briefing + "&name=" + title
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow(link)
		p.Settle()
		p.ExpectTidy()
		p.Tap("OK", "gamma")
		p.ExpectTidy()
		p.Tap("Hand in")
		p.ExpectTidy()
	})
}

func TestLongNamesStayWholeBesideTheSandboxsButtons(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Drop([]textfile.File{textfile.New("week_3_the_great_reef.field", "..c"), textfile.New("week_3_the_great_reef.script", "gamma")})
	p.ExpectTidy()
}
