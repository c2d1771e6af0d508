package sheet

import (
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	s := Sheet{Columns: []string{"name", "n"}, Rows: [][]any{{"=1+1", -2}, {"007", nil}, {"3-4", 0.5}, {"a,\"b\"\x1b", 1}, {"2nd", 2}}}
	var csv, text strings.Builder
	if err := s.WriteCSV(&csv); err != nil || csv.String() != "name,n\n'=1+1,-2\n'007,\n'3-4,0.5\n\"a,\"\"b\"\"\x1b\",1\n2nd,2\n" {
		t.Errorf("got %q, %v", &csv, err)
	}
	if err := s.WriteText(&text); err != nil || strings.Contains(text.String(), "\x1b") || !strings.Contains(text.String(), "007            -\n") {
		t.Errorf("got %q, %v", &text, err)
	}
}
