package botmarks

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/engine/classroom"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
)

func TestLateBotsAreAddedToAReleasedFolder(t *testing.T) {
	o := Options{HandIns: "in", Out: t.TempDir()}
	o.Unconfined = true
	if err := os.CopyFS(o.Out, os.DirFS("testdata/released")); err != nil {
		t.Fatal(err)
	}
	if _, err := markfolder.Take(o.Out, markfolder.Purpose{Job: markfolder.Scripts, Stems: []string{"reef"}}, nil); !errors.Is(err, markfolder.ErrTaken) {
		t.Errorf("scripts got %v", err)
	}
	heard := ""
	grade := func(handedIn, want string) []Mark {
		t.Helper()
		result, err := Grade(t.Context(), fstest.MapFS{"in/" + handedIn: {Data: []byte("words")}}, o, func(p classroom.Progress) { heard += fmt.Sprintln(p.Warning) })
		var got []string
		for _, mark := range result.Marks {
			got = append(got, fmt.Sprint(mark.ID, " ", mark.Status, " ", mark.Result.Mark, " ", mark.Late))
		}
		if err != nil || strings.Join(got, ", ") != want {
			t.Fatalf("got %q, %v", got, err)
		}
		return result.Marks
	}
	grade("three_LATE_103_7_essay.txt", "101 ok 7 false, 102 no program 0 true, 103 no program 0 true, 104 missing 0 false")
	marks := grade("one_LATE_101_8_notes.txt", "101 ok 7 false, 102 no program 0 true, 103 no program 0 true, 104 missing 0 false")
	if !strings.Contains(marks[2].Reason, "essay.txt") || strings.Contains(heard, "Replaced") || !strings.Contains(heard, "may have been edited") {
		t.Errorf("got %q, and heard\n%s", marks[2].Reason, heard)
	}
}

func TestALateFileLeavesTheBotToBeMarked(t *testing.T) {
	const bot = "import socket, plan\n"
	for _, c := range []struct {
		first, second string
		late          bool
	}{
		{"one_101_1_bot.py", "one_LATE_101_2_report.pdf", false},
		{"one_101_1_bot.py", "one_LATE_101_2_plot.py", false},
		{"one_101_1_bot.py", "one_LATE_101_2_plan.py", true},
		{"One_101_assignsubmission_file/bot.py", "One_101_assignsubmission_file/plot.py", false},
	} {
		folder, err := markfolder.Take(t.TempDir(), markfolder.Purpose{Job: markfolder.Bots}, nil)
		if err != nil {
			t.Fatal(err)
		}
		join(t, folder, c.first, bot)
		if mark := join(t, folder, c.second, "print(1)\n"); mark.Entry != "bot.py" || mark.Late != c.late {
			t.Errorf("after %s, the entry is %q, and late is %v", c.second, mark.Entry, mark.Late)
		}
		folder.Release()
	}
}

// join adds a download of one file to a folder, and inspects its student's work.
func join(t *testing.T, folder *markfolder.Folder, name, text string) Mark {
	t.Helper()
	files := fstest.MapFS{"in/" + name: {Data: []byte(text)}}
	class, err := handins.ReadClass(t.Context(), files, "in", handins.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	entries, err := folder.Join(class, files, "in", builds.HasBot)
	if err != nil {
		t.Fatal(err)
	}
	mark, _ := Inspect(studentsOf(entries)[0])
	return mark
}

func TestABotSavedAsADocumentIsNotGraded(t *testing.T) {
	mark, _ := Inspect(handins.Student{HandedIn: true, Files: []handins.File{{Name: "bot.py.txt", Original: "bot.py.txt"}}})
	if mark.Status != NotGraded || !strings.Contains(mark.Reason, "bot.py.txt") {
		t.Errorf("got %s: %s", mark.Status, mark.Reason)
	}
}
