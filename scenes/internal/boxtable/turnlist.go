package boxtable

import (
	"quartet/engine/boxes"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// buildTurns lists each turn's formula with its numbers filled in. Tapping one shows it in full.
func buildTurns(env contract.Env, n *graph.Node, r graph.Rect, count int, turnAt func(int) boxes.Turn) {
	if count == 0 {
		n.Block("Each turn's arithmetic will appear here.", r, ui.Body.In(ui.Muted).Centred())
	}
	ui.List{ID: "turns", Count: count, RowHeight: 28, Follow: count - 1, Row: func(list *graph.Node, i int, r graph.Rect) {
		turn := turnAt(i)
		n := list.Child(i, r.Inset(-6, 0))
		n.OnTap = func() { env.Show(ui.Message(env, "Player "+turn.Player.String()+"'s turn", spellOut(turn))) }
		p := ui.Face(n, 6, ui.Rule.Alpha(0))
		player, score := ui.Strong.Sized(14).In(ui.SideColour(int(turn.Player))), "+"+show(turn.Score)
		p.Label(turn.Player.String(), r.CutLeft(14, 6), player)
		p.Label(score, r.CutRight(min(player.Width(score), r.W/2), ui.Gap), player.Right())
		p.Label(turn.Formula(), r, ui.Body.Sized(14))
	}}.Build(n, r)
}

func spellOut(turn boxes.Turn) string {
	box := turn.After.Boxes[turn.Box]
	return "The token " + turn.Token.String() + " went to a " + box.Colour.String() + " box, which then weighed " + box.Weight.String() +
		".\n\n" + turn.Formula() + " = " + turn.Score.Exact() + "\n\nThe total is now exactly " + turn.After.Scores[turn.Player].Exact() + "."
}

// scoreCards shows the totals, and whose turn it is or who won.
func scoreCards(table boxes.Table, over bool, names [2]string) (cards [2]ui.ScoreCard) {
	leader, led := table.Leader()
	for i, score := range table.Scores {
		cards[i] = ui.ScoreCard{Side: i, Name: names[i], Score: show(score)}
	}
	if !over {
		cards[table.Mover].Lit, cards[table.Mover].Note = true, "Next token"
	} else if led {
		cards[leader].Lit, cards[leader].Note = true, "Winner"
	}
	return cards
}
