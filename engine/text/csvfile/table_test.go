package csvfile

import (
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	for _, c := range []struct {
		cell      any
		csv, text string
	}{
		{"2nd", "2nd", "2nd"},
		{"Twö", "Twö", "Twö"},
		{"=1+1", "'=1+1", "=1+1"},
		{"\u00a0@A1", "'\u00a0@A1", "\u00a0@A1"},
		{"＝1+1", "'＝1+1", "＝1+1"},
		{"a;=1", `"a;=1"`, "a;=1"},
		{"007", "'007", "007"},
		{"3-4", "'3-4", "3-4"},
		{`a,"b"`, `"a,""b"""`, `a,"b"`},
		{"a\x1b[2J", `"""a\x1b[2J"""`, `"a\x1b[2J"`},
		{"\t=1", `"""\t=1"""`, `"\t=1"`},
		{"a\u202eb", `"""a\u202eb"""`, `"a\u202eb"`},
		{"a\u2028b", `"""a\u2028b"""`, `"a\u2028b"`},
		{"a\x9bb", `"""a\x9bb"""`, `"a\x9bb"`},
		{ID("101"), "101", "101"},
		{ID("=1+1"), "'=1+1", "=1+1"},
		{-2, "-2", "-2"},
		{0.5, "0.5", "0.5"},
		{nil, "", "-"},
	} {
		table := Table{Columns: []string{"a"}, Rows: [][]any{{c.cell}}}
		var csv, text strings.Builder
		if err := table.WriteCSV(&csv); err != nil || csv.String() != "a\n"+c.csv+"\n" {
			t.Errorf("%q as CSV: got %q, %v", c.cell, &csv, err)
		}
		if err := table.WriteText(&text); err != nil || text.String() != "a\n"+c.text+"\n" {
			t.Errorf("%q as text: got %q, %v", c.cell, &text, err)
		}
	}
}

func TestHeadingsStayText(t *testing.T) {
	var csv strings.Builder
	if err := (Table{Columns: []string{"=reef", "1"}}).WriteCSV(&csv); err != nil || csv.String() != "'=reef,1\n" {
		t.Errorf("got %q, %v", &csv, err)
	}
}
