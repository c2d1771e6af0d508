package kinds

import (
	"strings"

	"quartet/engine/library"
	"quartet/engine/mines"
	"quartet/engine/timeline"
)

// shownPrefix starts the key of a record that the solver's script was shown. The field and the script follow.
// They are records so that no window's save can undo another's, and go by field since the sample shares a mission's.
const shownPrefix = "mines/shown/"

func shownOn(field *mines.Field) string { return shownPrefix + field.OneLine() + " " }

// wordsOf is the same for a script and its copy, however that is spaced or broken into lines.
func wordsOf(script string) string {
	return strings.Join(strings.Fields(strings.ToLower(script)), " ")
}

// NoteShown remembers that the player has seen the solver's script for the plan's field, unless they had written it already.
func (p Plan) NoteShown(records *library.Library, solvers mines.Script) {
	words := wordsOf(solvers.String())
	if p.BySolver || words != wordsOf(p.Script) {
		records.Raise(shownOn(p.Field)+words, 1)
	}
}

// WasShown reports whether NoteShown has remembered a script for the plan's field.
func (p Plan) WasShown(records *library.Library) bool {
	return len(records.RecordKeys(shownOn(p.Field))) > 0
}

// Author is the plan's Origin, but is the solver for a copy of a script that the player has been shown.
func (p Plan) Author(records *library.Library) timeline.Origin {
	_, copied := records.Record(shownOn(p.Field) + wordsOf(p.Script))
	if copied {
		return timeline.Solver
	}
	return p.Origin()
}
