//go:build e2e

package uitest

import (
	"bytes"
	"encoding/csv"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/assets/starters"
	"quartet/engine/triangles/launch"
	"quartet/scenes/dev/scenetest"
)

const gradebook = "Student,ID,Section,Lab (55)\nPoints Possible,,,10\nAnn,101,A,\nBea,102,A,\nCy,103,A,\nDi,104,A,\n"

func choosePath(u User, button, name string) {
	u.Tap(button)
	u.Find("File name")
	u.Type(name)
	u.Tap("Choose")
}

// beginGrading leaves the window with a download, its class list and the column chosen.
func beginGrading(t *testing.T, home, findings string) User {
	write(t, home, "class.csv", gradebook)
	u, _ := openWindow(t, home)
	u.Tap("Teach", "Grading")
	choosePath(u, "Choose a download", "work.zip")
	u.Expect(findings)
	choosePath(u, "Choose a class list", "class.csv")
	u.Tap("Choose the column", "Lab (55)")
	return u
}

// expectConsolesMarks grades the same work at the console, into the folder "console". Only the time for a move may differ.
func expectConsolesMarks(t *testing.T, home, windows string, args ...string) {
	args = append(args, "--class", "class.csv", "--column", "Lab", "--out", "console", "work.zip")
	console := exec.Command(filepath.Join(dist, "unpacked", "quartet-cli"), args...)
	console.Dir = home
	if output, err := console.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for _, name := range []string{"grades.csv", "upload.csv"} {
		got, want := untimed(t, filepath.Join(windows, name)), untimed(t, filepath.Join(home, "console", name))
		if !reflect.DeepEqual(got, want) {
			t.Errorf("the window's %s has\n%q\nand the console's\n%q", name, got, want)
		}
	}
}

func untimed(t *testing.T, path string) [][]string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || len(rows) < 5 {
		t.Fatalf("%s has %q: %v", path, rows, err)
	}
	if timed := slices.Index(rows[0], "move_ms"); timed >= 0 {
		for _, row := range rows {
			row[timed] = ""
		}
	}
	return rows
}

func TestWindowGradesScriptsAsTheConsoleDoes(t *testing.T) {
	home := t.TempDir()
	write(t, home, "reef.field", "..c\n")
	scenetest.WriteZip(t, filepath.Join(home, "work.zip"), "ann_101_1_reef.script", "east\ndelta\n", "bea_102_2_reef.script", "fire\n",
		"cy_LATE_103_3_reef.script", "north\n", "cy_LATE_103_4_video.mp4", strings.Repeat("larger than any text file ", 1<<20))
	u := beginGrading(t, home, "From Canvas, with the work of 3 students. It looks like mine scripts.")
	choosePath(u, "Add a field", "reef.field")
	u.Tap("Grade")
	u.Expect("3 of 4 students marked")
	u.Tap("Ann", "Play reef")
	u.Expect("Ann, reef", "pass")
	u.Tap("Back to marks")
	u.Find("Grade again")
	expectConsolesMarks(t, home, filepath.Join(home, "Quartet marks", "reef"), "mines", "grade", "--by-student", "--field", "reef.field")
}

func TestWindowGradesBotsAsTheConsoleDoesAndRanksThem(t *testing.T) {
	home := t.TempDir()
	kit, err := starters.Kits()[0].Files()
	if err != nil {
		t.Fatal(err)
	}
	steady := func(choice string) string {
		return strings.Replace(string(kit["bot.py"]), "random.choice(", choice+"(", 1)
	}
	scenetest.WriteZip(t, filepath.Join(home, "work.zip"),
		"ann_101_1_bot.py", steady("min"), "bea_102_2_bot.py", steady("max"), "cy_103_3_notes.md", "I ran out of time.")
	u := beginGrading(t, home, "It looks like Triangles bots.")
	args := []string{"triangles", "grade", "--no-games"}
	consent := func() {}
	if launch.CanConfine() != nil {
		args, consent = append(args, "--unconfined"), func() { u.Tap("Run them anyway") }
	}
	u.Tap("Grade")
	consent()
	u.Expect("3 of 4 students marked")
	u.Tap("Ann", "Review the worst")
	u.Expect("Ann, position")
	u.Tap("Back to marks")
	u.Find("Grade again")
	u.Tap("Tournament", "Run the tournament")
	consent()
	u.Find("Open the report")
	u.Expect("W–T–L", "Left out: Cy")

	// Each folder of marks draws its own exam, so the console is given the window's.
	marks := filepath.Join(home, "Quartet marks", "Bots")
	paper, err := os.ReadFile(filepath.Join(marks, "exam.json"))
	u.check(errors.Join(err, os.Mkdir(filepath.Join(home, "console"), 0o755)))
	write(t, filepath.Join(home, "console"), "exam.json", string(paper))
	expectConsolesMarks(t, home, marks, args...)
}
