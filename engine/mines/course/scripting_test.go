package course

import (
	"testing"

	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/missions"
)

func TestAHintNamesTheLineWhereRemarksShiftIt(t *testing.T) {
	field, _ := mines.ParseOneLine("c....")
	for script, want := range map[string]string{
		"# me\n":                      "Hint: for step 1, write west beta.",
		"# me\neast\neast\n":          "Hint: for par, step 1 should be west beta (line 2).",
		"# me\nwest gamma\nnorth\n":   "Hint: delete all that follows step 1 (line 2).",
		"# me\nwest gamma # go\n\n\n": "Hint: the field is clear, at par.",
	} {
		plan := kinds.Plan{Field: field, Script: script, Mission: missions.Mission{Par: 3}}
		if hint, err := (Scripting{plan}).Hint(t.Context(), 0); err != nil || hint.Text != want {
			t.Errorf("%q: got %q, %v", script, hint.Text, err)
		}
	}
}
