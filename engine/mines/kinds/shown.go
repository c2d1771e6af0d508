package kinds

import (
	"slices"
	"strings"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/mines"
	"quartet/engine/timeline"
)

// shownPrefix starts the key of a record that the solver's script was shown. The field and the script follow,
// and its value is the digits of the date.
// They are records so that no window's save can undo another's, and go by field since the sample shares a mission's.
const shownPrefix = "mines/shown/"

func shownOn(field *mines.Field) string { return shownPrefix + field.OneLine() + " " }

// wordsOf is the same for a script and its copy, however that is spaced, broken into lines or remarked on.
func wordsOf(script string) string {
	return strings.Join(strings.Fields(strings.ToLower(mines.WithoutRemarks(script))), " ")
}

// NoteShown remembers that the player has seen the solver's script for the plan's field, unless they had written it already.
func (p Plan) NoteShown(records *library.Library, today daily.Day, solvers mines.Script) {
	words := wordsOf(solvers.String())
	if p.BySolver || words != wordsOf(p.Script) {
		records.Raise(shownOn(p.Field)+words, int(today.Seed()))
	}
}

// shownLately reports whether a script was shown today or yesterday. After that, to recall it is to have
// learnt it: some fields have no other way to par, and one look must not cost their stars for good.
func shownLately(records *library.Library, today daily.Day, key string) bool {
	shown, _ := records.Record(key)
	return shown >= int(today.Plus(-1).Seed())
}

// WasShown reports whether the player has lately seen the solver's script for the plan's field.
func (p Plan) WasShown(records *library.Library, today daily.Day) bool {
	return slices.ContainsFunc(records.RecordKeys(shownOn(p.Field)), func(key string) bool { return shownLately(records, today, key) })
}

// Author is the plan's Origin, but is the solver for a copy of a script that the player has lately been shown.
func (p Plan) Author(records *library.Library, today daily.Day) timeline.Origin {
	if shownLately(records, today, shownOn(p.Field)+wordsOf(p.Script)) {
		return timeline.Solver
	}
	return p.Origin()
}
