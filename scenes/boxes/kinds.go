package boxes

import (
	"fmt"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/scenes/app/session"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
)

var classicKind = &session.GameKind[boxes.Played, boxes.Number]{
	Rulebook: kinds.Classic, Title: "Boxes: Classic", Pause: table.Pause,
	Describe: func(game boxes.Played, _ kind.Result, players kind.Players) string {
		return table.Verdict(game.Last.After, players.Names) + ", with " + wording.Count(game.Turns, "token")
	},
	Picture: func(p graph.Pen, game boxes.Played) { table.DrawSmall(p, game.Last.After) },
}

var draftKind = &session.GameKind[draft.Game, int]{
	Rulebook: kinds.Draft, Title: "Boxes: Draft", Pause: table.Pause, NewBoard: newDraftBoard,
	Describe: func(game draft.Game, result kind.Result, players kind.Players) string {
		if !result.Over {
			return fmt.Sprintf("Unfinished: %d of %d tokens picked", len(game.Picks()), len(game.Deal()))
		}
		return table.Verdict(game.Table(), players.Names)
	},
	Picture: func(p graph.Pen, game draft.Game) { table.DrawSmall(p, game.Table()) },
}

// progress counts the levels that have been beaten.
func progress(records *library.Library) (words string, share float64) {
	for _, level := range draft.Levels() {
		margin, held := kinds.BestMargin(records, level)
		if held {
			words = fmt.Sprintf("Best: %+d against %v", margin, level)
		}
		if kinds.Beaten(records, level) {
			share += 1 / float64(len(draft.Levels()))
		}
	}
	return words, share
}
