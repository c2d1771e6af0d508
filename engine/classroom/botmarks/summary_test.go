package botmarks

import (
	"strings"
	"testing"

	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/markfolder"
)

func TestABotThatDoesNotRunIsShownWithTheEndOfWhatItPrinted(t *testing.T) {
	output := strings.Repeat("noise\n", 50) + "No module named 'numpy'\n"
	rows := rowsOf([]Mark{
		{Outcome: Outcome{Status: NoConnection, Result: exam.Result{Output: output}}},
		{Outcome: Outcome{Status: BuildFailed, BuildLog: "bot.c:1: error"}},
	})
	for i, want := range []string{strings.Repeat("noise\n", 5) + "No module named 'numpy'", "bot.c:1: error"} {
		if row := rows[i]; row.Printed != want || row.Concern != markfolder.Broken || row.Mark != "0" {
			t.Errorf("row %d is %+v", i, row)
		}
	}
}
