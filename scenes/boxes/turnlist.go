package boxes

import (
	"fmt"

	"quartet/engine/boxes"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// turnList is the turns that have landed.
type turnList struct {
	count int
	at    func(i int) boxes.Turn
}

// part lists each turn's formula with its numbers filled in. Tapping one shows it in full.
func (l turnList) part(env contract.Env) layout.Part {
	if l.count == 0 {
		return layout.Text("Each turn's arithmetic will appear here.", ui.Body.In(ui.Muted).Centred())
	}
	return layout.Rows(env.Stage(), ui.List{ID: "turns", Count: l.count, RowHeight: ui.Target, Follow: l.count - 1, Row: func(list *graph.Node, i int, r graph.Rect) {
		turn := l.at(i)
		n := list.Child(i, r.Inset(-6, 0))
		n.Focusable, n.OnTap = true, func() { env.Show(ui.Message(env, "Player "+turn.Player.String()+"'s turn", spellOut(turn))) }
		n.Spoken = fmt.Sprintf("Turn %d: Player %v scored %s, which is %s", i+1, turn.Player, show(turn.Score), turn.Formula())
		p := ui.Face(n, 10, graph.Colour{})
		player, score := ui.Strong.In(ui.SideColour(int(turn.Player))), "+"+show(turn.Score)
		p.Label(turn.Player.String(), r.CutLeft(16, ui.Gap), player)
		p.Label(score, r.CutRight(min(player.Width(score), r.W/2), ui.Gap), player.Right())
		p.Label(turn.Formula(), r, ui.Body)
	}})
}

func spellOut(turn boxes.Turn) string {
	box := turn.After.Boxes[turn.Box]
	return "The token " + turn.Token.String() + " went to a " + box.Colour.String() + " box, which then weighed " + box.Weight.String() +
		".\n\n" + turn.Formula() + " = " + turn.Score.Exact() + "\n\nThe total is now exactly " + turn.After.Scores[turn.Player].Exact() + "."
}

// drawLatest shows a player's last few turns, each as its token and its score.
func (l turnList) drawLatest(p graph.Pen, r graph.Rect, side int) {
	const rows = 2
	last := l.count - 1 - (l.count-1-side+2)%2
	if last >= 0 {
		p.Label("Latest turns", r.CutTop(14, 0), ui.Note.Sized(12).Centred())
	}
	for row, cell := range r.Inset(4, 2).Grid(1, rows, 0) {
		if i := last - 2*(rows-1-row); i >= 0 {
			turn := l.at(i)
			p.Disc(cell.CutLeft(12, 4).Centre(), 5, tonesOf(turn.After.Boxes[turn.Box].Colour).Body)
			p.Label("+"+show(turn.Score), cell.CutRight(cell.W*0.6, 0), ui.Caption.In(ui.SideColour(side)).Right())
			p.Label(show(turn.Token), cell, ui.Note)
		}
	}
}

// scoreCards shows the totals, and whose turn it is or who won. A score that is still flying has not been added.
// It also returns the view of the table, which learns from the cards where they are.
func (t *toss) scoreCards(turns turnList, table boxes.Table, over bool, names [2]string) (*[2]ui.ScoreCard, *tableView) {
	view := &tableView{table: table, names: names, next: !over, landedAt: t.landedAt}
	scores, cards := table.Scores, new([2]ui.ScoreCard)
	if turns.count > 0 {
		view.landed = new(turns.at(turns.count - 1))
		if scorer := view.landed.Player; t.host.Stage().Progress(t.landedAt, scoringTime) < 1 {
			scores[scorer] = scores[scorer].Sub(view.landed.Score)
		}
	}
	for side, score := range scores {
		cards[side] = ui.ScoreCard{Face: art.Face{Side: side}, Name: names[side], Score: show(score)}
		cards[side].Extra = func(p graph.Pen, r graph.Rect) { turns.drawLatest(p, r, side) }
		if view.landed != nil && int(view.landed.Player) == side {
			cards[side].OnPlace = func(at graph.Pt) { view.scoreAt = at }
		}
	}
	if leader, led := table.Leader(); !over {
		cards[table.Mover].Lit, cards[table.Mover].Note, cards[table.Mover].Mood = true, "To play", art.Thinking
	} else if led {
		cards[leader].Lit, cards[leader].Note, cards[leader].Mood, cards[1-leader].Mood = true, "Winner", art.Glad, art.Sad
	}
	return cards, view
}

// result returns the card that ends a game, for the caller to give its buttons.
func (t *toss) result(cards *[2]ui.ScoreCard, table boxes.Table) ui.Result {
	leader, led := table.Leader()
	card := ui.Verdict(*cards, ui.Either(led, int(leader), -1))
	card.Title, card.Since = verdict(table, [2]string{cards[0].Name, cards[1].Name}), t.landedAt+ui.Smooth
	card.Detail = fmt.Sprintf("%s scored %s, and %s %s.", cards[0].Name, cards[0].Score, cards[1].Name, cards[1].Score)
	return card
}
