package shell

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// gameFilter narrows Your games. The zero filter lets all through.
type gameFilter struct {
	game    *contract.Game
	outcome kind.Outcome
	pairing pairing
}

// outcomeNames are by kind.Outcome. Filtering by no contest stands for any outcome.
var outcomeNames = []string{kind.NoContest: "Any result", kind.Unfinished: "Unfinished", kind.Won: "Won", kind.Tied: "Tied", kind.Lost: "Lost"}

func (f gameFilter) String() string {
	var words []string
	if f.game != nil {
		words = append(words, f.game.Title)
	}
	if f.pairing.opponent != "" {
		words = append(words, f.pairing.String())
	}
	if f.outcome != kind.NoContest {
		words = append(words, outcomeNames[f.outcome])
	}
	return strings.Join(words, " · ")
}

func (l *gameList) passes(card library.Card) bool {
	f, found := l.filter, l.survey.found[card.ID]
	if f.game != nil && !slices.ContainsFunc(f.game.Kinds, func(k contract.Kind) bool { return k.ID == card.Kind }) {
		return false
	}
	if f.pairing.opponent != "" {
		return f.pairing == l.survey.pairingOf(card) && (f.outcome == kind.NoContest || f.outcome == found.Outcome)
	}
	// Between two people, one's win is the other's loss, so it is neither until a pairing says whose.
	ambiguous := found.Person != "" && (f.outcome == kind.Won || f.outcome == kind.Lost)
	return f.outcome == kind.NoContest || f.outcome == found.Outcome && !ambiguous
}

func (l *gameList) setFilter(filter gameFilter) {
	l.filter = filter
	l.survey.wanted = l.survey.wanted || filter.outcome != kind.NoContest
	l.jumpTo, l.jumps, l.top = 0, l.jumps+1, 0
	l.applyFilter()
}

func (l *gameList) buildFilterBar(n *graph.Node, r graph.Rect) {
	filtered := l.filter != gameFilter{}
	for _, button := range []ui.Button{
		{Label: "Filter", Look: ui.ChosenIf(filtered), Keys: ui.Keys("f"), OnTap: l.showFilter},
		{Label: "Opponents", Keys: ui.Keys("o"), OnTap: l.showOpponents},
	} {
		button.Build(n, r.CutLeft(button.Width(), ui.Gap))
	}
	if filtered {
		all := ui.Button{Label: "Show all", Icon: ui.CloseIcon, Look: ui.Quiet, OnTap: func() { l.setFilter(gameFilter{}) }}
		all.Build(n, r.CutRight(ui.Target, 0))
		n.Block(l.filter.String(), r, ui.Note.In(ui.Ink))
	}
}

func (l *gameList) showFilter() {
	a := l.app
	a.Show(&ui.Dialog{Title: "Filter", Width: 440, Actions: ui.Submit(a, "Done", func() {}), Body: func(n *graph.Node) float64 {
		columns := n.Bounds.Columns(2, ui.Gap)
		option := func(column int, label string, chosen bool, filter gameFilter) {
			box := ui.Checkbox{Label: label, Round: true, On: chosen, OnChange: func(bool) { l.setFilter(filter) }}
			box.Build(n, columns[column].CutTop(ui.Target, 0))
		}
		option(0, "Any game", l.filter.game == nil, gameFilter{outcome: l.filter.outcome})
		for i := range a.games {
			option(0, a.games[i].Title, l.filter.game == &a.games[i], gameFilter{game: &a.games[i], outcome: l.filter.outcome})
		}
		for outcome, name := range outcomeNames {
			filter := l.filter
			filter.outcome = kind.Outcome(outcome)
			option(1, name, filter == l.filter, filter)
		}
		return max(columns[0].Y, columns[1].Y) - n.Bounds.Y
	}})
}

// showOpponents lists the record against each. Choosing one shows those games.
func (l *gameList) showOpponents() {
	l.survey.wanted = true
	l.app.Show(&ui.Dialog{Title: "Your opponents", Width: 480, Body: func(n *graph.Node) float64 {
		note := "These count your own finished games that are listed here."
		switch {
		case l.survey.busy() || !l.complete:
			note = "Looking through your games…"
		case len(l.records) == 0:
			note = "Finish a game against somebody, and your record against them will be here."
		}
		n.News = note
		list := ui.List{ID: "opponents", Count: len(l.records), RowHeight: 56, Steady: true, Row: l.buildRecord}
		return layout.Place(n, layout.Column(layout.If(list.Count > 0, layout.Rows(n.Stage, list)), layout.Text(note, ui.Note)))
	}})
}

func (l *gameList) buildRecord(list *graph.Node, i int, r graph.Rect) {
	record := l.records[i]
	owned, _ := l.app.kindNamed(record.kind)
	choose := func() { l.setFilter(gameFilter{game: owned.game, pairing: record.pairing}) }
	n := list.Child(i, r.Inset(0, 2))
	n.Behaviour = graph.Behaviour{Name: record.String(), Focusable: true, OnTap: ui.Dismissing(l.app, choose)}
	p, lines := ui.Face(n, 10, ui.Ink.Alpha(0.06)), r.Inset(10, 6).Grid(1, 2, 0)
	p.Label(record.String(), lines[0], ui.Strong)
	tally := fmt.Sprintf("%d won, %d tied, %d lost", record.games[kind.Won], record.games[kind.Tied], record.games[kind.Lost])
	p.Label(tally, lines[1].CutLeft(ui.Body.Sized(14).Width(tally)+2, ui.Gap), ui.Body.Sized(14))
	p.Label(owned.game.Title, lines[1], ui.Note.Right())
}
