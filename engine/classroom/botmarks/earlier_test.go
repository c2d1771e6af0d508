package botmarks

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/engine/classroom"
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
	marks := grade("one_LATE_101_8_notes.txt", "101 no program 0 true, 102 no program 0 true, 103 no program 0 true, 104 missing 0 false")
	if !strings.Contains(marks[2].Reason, "essay.txt") || !strings.Contains(heard, `"One" (id "101") was 7, and is now 0`) || !strings.Contains(heard, "may have been edited") {
		t.Errorf("got %q, and heard\n%s", marks[2].Reason, heard)
	}
}
