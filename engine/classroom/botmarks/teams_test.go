package botmarks

import (
	"testing"

	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/handins"
)

func TestATeamHasOneMark(t *testing.T) {
	project, _ := builds.Find([]handins.File{{Name: "bot.py", Data: []byte("import socket")}})
	var candidates []*candidate
	for i, team := range []string{"A", "A", "B", "", ""} {
		mark := &Mark{Student: handins.Student{ID: string(rune('1' + i)), Team: team}}
		mark.Status, mark.Result.Mark = OK, i
		candidates = append(candidates, &candidate{mark: mark, project: project})
	}
	g := grader{Options: Options{Out: t.TempDir()}}
	if err := g.shareInTeams(candidates); err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{0, 0, 2, 3, 4} {
		if got := candidates[i].mark.Result.Mark; got != want {
			t.Errorf("student %d has %d, want %d", i+1, got, want)
		}
	}
}
